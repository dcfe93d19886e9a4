// On foot.

#include "support/check.h"
#include "world/site.h"

static const Vec3 north = {0, 0, 1}, still = {0};

static Site on_foot_at(Vec3 feet) {
    Site site = site_create(400);
    site_order(&site, (Order){ORDER_WALK, .stand = {feet}});
    return site;
}

static float pace_over_a_second(Site *site) {
    Vec3 from = site_feet(site);
    site_run(site, 1);
    return vec3_distance(site_feet(site), from);
}

static void a_person_walks_runs_and_stops(void **state) {
    Site site = on_foot_at(vec3_all(0));
    site_stride(&site, vec3(0.6f, 0, -0.8f), 0);
    site_run(&site, 0.5f);
    assert_near(pace_over_a_second(&site), 3.5, 0.02);
    assert_near(site_feet(&site).x / site_feet(&site).z, -0.75, 0.01);
    site_stride(&site, north, STRIDE_RUNS);
    site_run(&site, 0.5f);
    assert_near(pace_over_a_second(&site), 7, 0.02);
    assert_near(world_player(site.world, 0)->stand.yaw, 0, 0.1);
    site_stride(&site, still, 0);
    site_run(&site, 0.25f);
    assert_near(pace_over_a_second(&site), 0, 1e-4);
    assert_near(site_feet(&site).y, 0, 0.01);
    site_destroy(&site);
}

static void a_block_takes_a_jump_and_two_are_a_wall(void **state) {
    Site site = on_foot_at(vec3_all(0));
    site_fill(&site, (Cell){-2, 0, 2}, (Cell){2, 0, 9}, OF_STONE);
    site_fill(&site, (Cell){-2, 1, 6}, (Cell){2, 2, 9}, OF_STONE);
    site_stride(&site, north, 0);
    site_run(&site, 2);
    assert_near(site_feet(&site).z, 2 - WALKER_RADIUS, 0.02);
    site_stride(&site, north, STRIDE_JUMPS);
    site_run(&site, 6);
    site_stride(&site, north, 0);
    site_run(&site, 1);
    assert_near(site_feet(&site).z, 6 - WALKER_RADIUS, 0.02);
    assert_near(site_feet(&site).y, 1, 0.01);
    site_destroy(&site);
}

static void a_person_climbs_half_steps_and_steep_ramps_without_jumping(void **state) {
    Site site = on_foot_at(vec3_all(0));
    for (int i = 0; i < 4; i++) {
        site_fill(&site, (Cell){-2, i / 2, 2 + i}, (Cell){2, i / 2, 20},
                  block_make(OF_STONE, (BlockShape){BLOCK_LEVEL, .high = i % 2 ? 4 : 2,
                                                    .low = i % 2 ? 4 : 2}));
    }
    for (int i = 0; i < 3; i++) {
        site_fill(&site, (Cell){-2, 2 + i, 7 + i}, (Cell){2, 2 + i, 20}, OF_STONE);
        site_fill(&site, (Cell){-2, 2 + i, 7 + i}, (Cell){2, 2 + i, 7 + i},
                  block_make(OF_STONE, (BlockShape){BLOCK_SLOPE, 0, 0, 4}));
    }
    site_stride(&site, north, 0);
    site_run(&site, 4.5f);
    assert_near(site_feet(&site).y, 5, 0.01);
    site_destroy(&site);
}

static void a_person_rides_a_moving_machine_and_lands_on_it_after_a_jump(void **state) {
    const char *flatbed =
        "{\"parts\": [{\"type\": \"core\", \"cell\": [0, 1, 4]},"
        "{\"type\": \"panel\", \"cell\": [0, 0, 0]}, {\"type\": \"panel\", \"cell\": [0, 0, 3]},"
        "{\"type\": \"panel\", \"cell\": [0, 0, -3]},"
        "{\"type\": \"wheel\", \"cell\": [2, 0, 3]}, {\"type\": \"wheel\", \"cell\": [2, 0, -3]},"
        "{\"type\": \"wheel\", \"cell\": [-2, 0, 3], \"rot\": 4},"
        "{\"type\": \"wheel\", \"cell\": [-2, 0, -3], \"rot\": 4}]}";
    Site site = site_create(400);
    uint32_t truck = site_deploy(&site, flatbed, vec3_all(0), 0);
    site_order(&site, (Order){ORDER_WALK, .stand = {{0, 0, -0.5f}}});
    site_order(&site, (Order){ORDER_JOIN, 1, .name = "Driver"});
    site_order(&site, (Order){ORDER_BOARD, 1, .id = truck});
    site_press(&site, 1, KEY_W, true);
    site_run(&site, 3);
    site_stride(&site, still, STRIDE_JUMPS);
    site_stride(&site, still, 0);
    site_run(&site, 0.3f);
    assert_true(site_feet(&site).y > 1.5f);
    site_run(&site, 1);
    site_press(&site, 1, KEY_A, true);
    site_run(&site, 3);
    Vec3 aboard = pose_unapply(vehicle_pose(site_vehicle(&site, truck)), site_feet(&site));
    assert_true(vec3_length(site_feet(&site)) > 15);
    assert_true(vec3_distance(aboard, vec3(0, 0.25f, -0.5f)) < 0.15f);
    site_destroy(&site);
}

static void a_person_pushes_a_light_crate_but_not_a_heavy_one(void **state) {
    for (int heavy = 0; heavy < 2; heavy++) {
        Site site = on_foot_at(vec3_all(0));
        uint32_t crate = site_crate(&site, vec3(0, 0.4f, 2), CRATE_BOX, heavy ? 200 : 10);
        site_run(&site, 2);
        site_stride(&site, north, 0);
        site_run(&site, 2);
        if (heavy) {
            assert_near(site_position(&site, crate).z, 2, 0.01);
        } else {
            assert_true(site_position(&site, crate).z > 5);
        }
        assert_true(site_feet(&site).z < site_position(&site, crate).z);
        site_destroy(&site);
    }
}

static void a_belt_carries_a_person_and_ice_lets_one_slide(void **state) {
    Site site = on_foot_at(vec3(0.5f, 1, 0.5f));
    site_fill(&site, (Cell){0, 0, 0}, (Cell){9, 0, 0},
              block_make(OF_RUBBER, (BlockShape){BLOCK_BELT, 1, 4, 4}));
    site_run(&site, 1);
    assert_near(pace_over_a_second(&site), BELT_SPEED, 0.01);
    site_fill(&site, (Cell){-2, 0, 1}, (Cell){12, 0, 40}, OF_ICE);
    site_stride(&site, north, 0);
    site_run(&site, 3);
    site_stride(&site, still, 0);
    assert_true(pace_over_a_second(&site) > 2);
    site_destroy(&site);
}

static void a_person_gets_into_the_nearest_machine_and_out_on_its_free_side(void **state) {
    Site site = on_foot_at(vec3(0, 0, -6));
    uint32_t rover = site_deploy(&site, "rover", vec3_all(0), 0);
    site_deploy(&site, "rover", vec3(-4, 0, 1), 0);
    site_fill(&site, (Cell){2, 0, -3}, (Cell){2, 4, 3}, OF_BRICK);
    assert_int_equal(world_vehicle_in_reach(site.world, 0), 0);
    site_stride(&site, north, 0);
    site_run(&site, 1);
    site_stride(&site, still, 0);
    assert_int_equal(world_vehicle_in_reach(site.world, 0), rover);
    site_order(&site, (Order){ORDER_BOARD, .id = rover});
    assert_int_equal(world_player(site.world, 0)->stance, STANCE_DRIVING);
    site_order(&site, (Order){ORDER_ALIGHT});
    site_run(&site, 1);
    assert_int_equal(site_vehicle(&site, rover)->record.driver, -1);
    assert_near(site_feet(&site).y, 0, 0.01);
    assert_between(site_feet(&site).x, -2.2, -1.3);

    site_order(&site, (Order){ORDER_BOARD, .id = rover});
    site_order(&site, (Order){ORDER_REMOVE, .id = rover});
    assert_int_equal(world_player(site.world, 0)->stance, STANCE_WALKING);
    site_destroy(&site);
}

static void a_magnet_does_not_take_hold_of_a_person(void **state) {
    Site site = site_create(400);
    uint32_t lift = site_deploy(&site, "forklift", vec3_all(0), 0);
    const Machine *machine = site_vehicle(&site, lift)->machine;
    int magnet = blueprint_find(machine_blueprint(machine), "magnet");
    Vec3 ahead = vec3_add(machine_part_pose(machine, magnet).position, vec3(0, -0.4f, 0.9f));
    site_order(&site, (Order){ORDER_WALK, .stand = {ahead}});
    site_order(&site, (Order){ORDER_WRITE, .id = lift, .write = {magnet, 0, 1}});
    site_run(&site, 1);
    assert_int_equal(machine_held(machine, magnet).generation, 0);
    site_order(&site, (Order){ORDER_HOVER});
    site_crate(&site, vec3(ahead.x, 0.4f, ahead.z + 0.1f), CRATE_BOX, 5);
    site_run(&site, 1);
    assert_int_not_equal(machine_held(machine, magnet).generation, 0);
    site_destroy(&site);
}

static void a_person_who_walks_off_the_edge_comes_back_at_the_spawn(void **state) {
    Site site = on_foot_at(vec3(0, 0, 198));
    site_stride(&site, north, 0);
    site_run(&site, 1.5f);
    assert_true(site_feet(&site).y < -2);
    site_stride(&site, still, 0);
    site_run(&site, 4);
    assert_true(vec3_length(site_feet(&site)) < 0.02f);
    site_destroy(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_person_walks_runs_and_stops),
        cmocka_unit_test(a_block_takes_a_jump_and_two_are_a_wall),
        cmocka_unit_test(a_person_climbs_half_steps_and_steep_ramps_without_jumping),
        cmocka_unit_test(a_person_rides_a_moving_machine_and_lands_on_it_after_a_jump),
        cmocka_unit_test(a_person_pushes_a_light_crate_but_not_a_heavy_one),
        cmocka_unit_test(a_belt_carries_a_person_and_ice_lets_one_slide),
        cmocka_unit_test(a_person_gets_into_the_nearest_machine_and_out_on_its_free_side),
        cmocka_unit_test(a_magnet_does_not_take_hold_of_a_person),
        cmocka_unit_test(a_person_who_walks_off_the_edge_comes_back_at_the_spawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
