// Machines among each other.

#include "machine/computer.h"
#include "support/check.h"
#include "world/site.h"

// A rover's frame and wheels, with more parts, and something said about each wheel.
static const char *rover_with(char *out, size_t size, const char *parts, const char *wheel) {
    text_format(out, size,
                "{\"parts\": [{\"type\": \"core\", \"cell\": [0, 1, 0]},"
                "{\"type\": \"panel\", \"cell\": [0, 0, 0]}, %s,"
                "{\"id\": \"a\", \"type\": \"wheel\", \"cell\": [2, 0, 1], \"config\": %s},"
                "{\"id\": \"b\", \"type\": \"wheel\", \"cell\": [2, 0, -1], \"config\": %s},"
                "{\"type\": \"wheel\", \"cell\": [-2, 0, 1], \"rot\": 4, \"config\": %s},"
                "{\"type\": \"wheel\", \"cell\": [-2, 0, -1], \"rot\": 4, \"config\": %s}]}",
                parts, wheel, wheel, wheel, wheel);
    return out;
}

static void drive(Site *site, uint32_t id, Key key) {
    site_order(site, (Order){ORDER_BOARD, .id = id});
    site_press(site, 0, key, true);
}

static VehicleCondition condition_of(const Site *site, uint32_t id) {
    return vehicle_condition(site->world, site_vehicle(site, id));
}

static void a_machine_drives_off_the_way_that_it_was_put_down(void **state) {
    for (int yaw = -45; yaw < 400; yaw += 135) {
        Site site = site_create(400);
        uint32_t rover = site_deploy(&site, "rover", vec3(10, 0, -5), (float)yaw);
        drive(&site, rover, KEY_W);
        site_run(&site, 2);
        Vec3 way = vec3_unit(site_velocity(&site, rover));
        assert_near(way.x, scalar_sin((float)yaw * RADIANS_PER_DEGREE), 0.01);
        assert_near(way.z, scalar_cos((float)yaw * RADIANS_PER_DEGREE), 0.01);
        site_destroy(&site);
    }
}

static void a_parked_machine_sleeps_until_another_drives_into_it(void **state) {
    Site site = site_create(400);
    uint32_t parked = site_deploy(&site, "rover", vec3(0, 0, 8), 0);
    uint32_t driven = site_deploy(&site, "rover", vec3_all(0), 0);
    site_run(&site, 3);
    assert_false(by_world_is_awake(site.game->physics));
    assert_true(site_vehicle(&site, parked)->record.rests);
    drive(&site, driven, KEY_W);
    site_run(&site, 1);
    assert_int_equal(condition_of(&site, driven), VEHICLE_MOVING);
    assert_int_equal(condition_of(&site, parked), VEHICLE_PARKED);
    site_run(&site, 1);
    assert_true(site_position(&site, parked).z > 8.05f);
    assert_true(site_position(&site, parked).z - site_position(&site, driven).z > 1.5f);
    site_press(&site, 0, KEY_W, false);
    site_run(&site, 8);
    assert_false(by_world_is_awake(site.game->physics));
    site_destroy(&site);
}

static void every_ready_made_machine_falls_asleep_when_it_is_left(void **state) {
    const char *presets[] = {"car",        "catapult", "forklift", "gantry",     "grab-arm",
                             "quadcopter", "rocket",   "rover",    "tower-crane"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        Site site = site_create(400);
        uint32_t id = site_deploy(&site, presets[i], vec3_all(0), 30);
        site_run(&site, 20);
        if (!site_vehicle(&site, id)->record.rests) {
            fail_msg("%s is still awake", presets[i]);
        }
        site_destroy(&site);
    }
}

static void a_sleeping_machine_falls_when_its_ground_goes(void **state) {
    Site site = site_create(400);
    site_fill(&site, (Cell){-3, 5, -3}, (Cell){3, 5, 3}, OF_TIMBER);
    uint32_t rover = site_deploy(&site, "rover", vec3(0, 6, 0), 0);
    site_run(&site, 3);
    assert_int_equal(condition_of(&site, rover), VEHICLE_PARKED);
    site_fill(&site, (Cell){-3, 5, -3}, (Cell){3, 5, 3}, 0);
    assert_true(site_velocity(&site, rover).y < -0.1f);
    site_run(&site, 4);
    assert_near(site_position(&site, rover).y, 0.42, 0.02);
    site_destroy(&site);
}

static void a_sleeping_machine_s_sensor_and_pad_notice_another_machine(void **state) {
    // Each looks or sticks out ahead, and sets the wheels going.
    const char *feelers[] = {"{\"id\": \"eye\", \"type\": \"sensor\", \"cell\": [0, 0, 2]}",
                             "{\"type\": \"block\", \"cell\": [0, 0, 2]},"
                             "{\"id\": \"eye\", \"type\": \"pressure\", \"cell\": [0, 0, 3]}"};
    for (int i = 0; i < COUNT_OF(feelers); i++) {
        char text[1200];
        Site site = site_create(400);
        const char *bound = "{\"binding\": {\"mode\": \"sensor\", \"source\": \"eye\"}}";
        uint32_t shy =
            site_deploy(&site, rover_with(text, sizeof text, feelers[i], bound), vec3_all(0), 0);
        uint32_t rover = site_deploy(&site, "rover", vec3(0, 0, 20), 180);
        site_run(&site, 3);
        assert_int_equal(condition_of(&site, shy), VEHICLE_PARKED);
        drive(&site, rover, KEY_W);
        const Machine *machine = site_vehicle(&site, shy)->machine;
        int eye = blueprint_find(machine_blueprint(machine), "eye");
        for (int tick = 0; !machine_part_motion(machine, eye).engaged; tick++) {
            assert_true(tick < 400);
            game_step(site.game, NULL);
        }
        assert_true(site_position(&site, rover).z > (i == 0 ? 4 : 1.5f));
        assert_true(
            machine_part_motion(machine, blueprint_find(machine_blueprint(machine), "a")).signal >
            0);
        assert_true(by_body_is_awake(site.game->physics, site_body(&site, shy)));
        site_destroy(&site);
    }
}

static void a_graph_with_nobody_aboard_follows_a_marker_as_that_is_moved(void **state) {
    const char *brain =
        "{\"id\": \"gps\", \"type\": \"gps\", \"cell\": [0, 1, 1]},"
        "{\"type\": \"computer\", \"cell\": [0, 1, -1], \"config\": {\"program\": {\"states\": [{"
        "\"id\": \"go\", \"nodes\": ["
        "{\"id\": \"to\", \"type\": \"waypoint\", \"config\": {\"zone\": \"bay\"}},"
        "{\"id\": \"at\", \"type\": \"read\", \"config\": {\"partId\": \"gps\", \"port\": "
        "\"position\"}},"
        "{\"id\": \"far\", \"type\": \"distance\"}], \"links\": ["
        "{\"from\": {\"node\": \"to\", \"port\": \"position\"},"
        " \"to\": {\"node\": \"far\", \"port\": \"a\"}},"
        "{\"from\": {\"node\": \"at\", \"port\": \"value\"},"
        " \"to\": {\"node\": \"far\", \"port\": \"b\"}}]}]}}}";
    char text[2400];
    Site site = site_create(400);
    uint32_t id = site_deploy(&site, rover_with(text, sizeof text, brain, "{}"), vec3_all(0), 0);
    site_run(&site, 3);
    for (int z = 10; z <= 30; z += 20) {
        site_order(&site, (Order){ORDER_MARK, .stand.at = {0, 0, (float)z + 0.5f}, .name = "bay"});
        GraphValue flat;
        assert_true(computer_output(site_vehicle(&site, id)->machine, 0, 2, 1, &flat));
        assert_near(flat.x, z, 0.05);
    }
    site_destroy(&site);
}

static void a_write_holds_until_it_is_let_go(void **state) {
    Site site = site_create(400);
    uint32_t rover = site_deploy(&site, "rover", vec3_all(0), 0);
    site_run(&site, 3);
    for (int part = 5; part < 9; part++) {
        site_order(&site, (Order){ORDER_WRITE, 9, .id = rover, .write = {part, 0, 0.5f}});
    }
    site_run(&site, 3);
    assert_near(site_velocity(&site, rover).z, 0.5 * 11 * 0.42, 0.1);
    for (int part = 5; part < 9; part++) {
        site_order(&site,
                   (Order){ORDER_WRITE, .id = rover, .write = {part, 0, __builtin_nanf("")}});
    }
    site_run(&site, 4);
    assert_int_equal(condition_of(&site, rover), VEHICLE_PARKED);
    Receipt receipt = site_try(&site, (Order){ORDER_WRITE, .id = rover, .write = {1, 0, 1}});
    assert_contains(receipt.why_not.message, "no such port");
    site_destroy(&site);
}

static void two_players_drive_a_machine_each_and_cannot_take_each_other_s(void **state) {
    Site site = site_create(400);
    uint32_t first = site_deploy(&site, "rover", vec3_all(0), 0);
    uint32_t second = site_deploy(&site, "rover", vec3(10, 0, 0), 0);
    assert_false(site_try(&site, (Order){ORDER_BOARD, 3, .id = second}).done);
    site_order(&site, (Order){ORDER_JOIN, 3, .name = "Second"});
    drive(&site, first, KEY_W);
    assert_contains(site_try(&site, (Order){ORDER_BOARD, 3, .id = first}).why_not.message,
                    "First is driving");
    site_order(&site, (Order){ORDER_BOARD, 3, .id = second});
    site_press(&site, 3, KEY_S, true);
    site_run(&site, 2);
    assert_true(site_velocity(&site, first).z > 4 && site_velocity(&site, second).z < -4);

    site_order(&site, (Order){ORDER_LEAVE, 3});
    site_run(&site, 4);
    assert_int_equal(condition_of(&site, second), VEHICLE_PARKED);
    site_order(&site, (Order){ORDER_JOIN, 3, .name = "Second"});
    assert_int_equal(site_vehicle(&site, second)->record.driver, 3);
    site_destroy(&site);
}

static void what_falls_off_the_world_is_put_back(void **state) {
    Site site = site_create(20);
    uint32_t rover = site_deploy(&site, "rover", vec3(3, 0, 2), 0);
    uint32_t ball = site_crate(&site, vec3(-5, 0.4f, 0), CRATE_BALL, 5);
    by_body_set_velocity(site.game->physics, site_body(&site, ball), vec3(-9, 0, 0), vec3_all(0));
    drive(&site, rover, KEY_W);
    site_run(&site, 3.5f);
    assert_true(site_position(&site, rover).y < -2 && site_position(&site, ball).y < -2);
    site_press(&site, 0, KEY_W, false);
    site_run(&site, 5);
    assert_true(vec3_distance(site_position(&site, rover), vec3(3, 0.42f, 2)) < 0.05f);
    assert_true(vec3_distance(site_position(&site, ball), vec3(-5, 0.4f, 0)) < 0.05f);
    assert_int_equal(site_vehicle(&site, rover)->record.driver, 0);
    site_destroy(&site);
}

static void a_machine_whose_home_has_gone_is_put_back_on_whatever_is_left(void **state) {
    Site site = site_create(0);
    site_fill(&site, (Cell){30, 0, 30}, (Cell){50, 0, 50}, OF_STONE);
    site_order(&site, (Order){ORDER_SETTINGS, .settings = {.spawn = {40, 1, 40}}});
    uint32_t rover = site_deploy(&site, "rover", vec3_all(0), 0);
    site_run(&site, 7);
    assert_true(vec3_distance(site_position(&site, rover), vec3(40, 1.42f, 40)) < 0.05f);
    site_destroy(&site);
}

static void an_overturned_machine_is_righted_where_it_lies(void **state) {
    Site site = site_create(400);
    uint32_t rover = site_deploy(&site, "rover", vec3(5, 0, 5), 90);
    const Machine *machine = site_vehicle(&site, rover)->machine;
    Pose flip = {{0, 2, 10}, quat_about(vec3_axis(0), PI)};
    for (int i = 0; i < machine_structure(machine)->body_count; i++) {
        ByBody body = machine_body(machine, i);
        by_body_teleport(site.game->physics, body,
                         pose_mul(flip, by_body_pose(site.game->physics, body)));
    }
    site_run(&site, 4);
    assert_int_equal(condition_of(&site, rover), VEHICLE_OVERTURNED);
    site_order(&site, (Order){ORDER_RIGHT, .id = rover});
    site_run(&site, 2);
    assert_int_equal(condition_of(&site, rover), VEHICLE_PARKED);
    assert_true(vec3_distance(site_position(&site, rover), vec3(5, 0.42f, 5)) < 0.6f);
    assert_near(stand_of_pose(vehicle_pose(site_vehicle(&site, rover))).yaw, 90, 3);
    site_destroy(&site);
}

static void a_machine_put_down_inside_something_stands_on_top_of_it(void **state) {
    Site site = site_create(400);
    site_fill(&site, (Cell){-3, 0, -3}, (Cell){3, 2, 3}, OF_BRICK);
    uint32_t rover = site_deploy(&site, "rover", vec3_all(0), 0);
    site_run(&site, 2);
    assert_true(vec3_distance(site_position(&site, rover), vec3(0, 3.42f, 0)) < 0.05f);
    // What only lies under a gantry's beam is not in its way.
    site_fill(&site, (Cell){19, 0, -1}, (Cell){20, 0, 0}, OF_BRICK);
    assert_near(site_position(&site, site_deploy(&site, "gantry", vec3(20, 0, 0), 0)).y, 0.42,
                0.02);
    site_destroy(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_drives_off_the_way_that_it_was_put_down),
        cmocka_unit_test(a_parked_machine_sleeps_until_another_drives_into_it),
        cmocka_unit_test(every_ready_made_machine_falls_asleep_when_it_is_left),
        cmocka_unit_test(a_sleeping_machine_falls_when_its_ground_goes),
        cmocka_unit_test(a_sleeping_machine_s_sensor_and_pad_notice_another_machine),
        cmocka_unit_test(a_graph_with_nobody_aboard_follows_a_marker_as_that_is_moved),
        cmocka_unit_test(a_write_holds_until_it_is_let_go),
        cmocka_unit_test(two_players_drive_a_machine_each_and_cannot_take_each_other_s),
        cmocka_unit_test(what_falls_off_the_world_is_put_back),
        cmocka_unit_test(a_machine_whose_home_has_gone_is_put_back_on_whatever_is_left),
        cmocka_unit_test(an_overturned_machine_is_righted_where_it_lies),
        cmocka_unit_test(a_machine_put_down_inside_something_stands_on_top_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
