// Blocks under things that roll, slide and rest on them.

#include "base/random.h"
#include "support/check.h"
#include "world/blocks/solids.h"
#include "world/site.h"

// No two neighbours have the same grip, so none of them merge: a seam at every metre, both ways.
static void lay_patchwork_road(Site *site, int length) {
    static const BlockMaterial patches[] = {OF_STONE, OF_ROAD, OF_MARBLE, OF_GRASS};
    Strokes strokes = {0};
    for (int z = -20; z < length; z++) {
        for (int x = -4; x < 4; x++) {
            Cell cell = {x, 0, z};
            ARRAY_PUSH(&strokes,
                       stroke_fill((CellBox){cell, cell}, (Block)patches[(x & 1) + 2 * (z & 1)]));
        }
    }
    site_order(site, (Order){ORDER_BLOCKS, .data = strokes.items,
                             .size = (size_t)strokes.count * sizeof(Stroke)});
    ARRAY_FREE(&strokes);
}

// The range of a body's height from z = 0 to 64. `pace` is called before each tick.
static float hop_across(Site *site, uint32_t id, ByBody body, void (*pace)(Site *, uint32_t)) {
    float low = 1e9f, high = -1e9f;
    for (int tick = 0; site_position(site, id).z < 64; tick++) {
        assert_true(tick < 1500);
        pace(site, id);
        game_step(site->game, NULL);
        if (site_position(site, id).z >= 0) {
            assert_near(site_velocity(site, id).z, 5, 0.25);
            low = scalar_min(low, by_body_pose(site->game->physics, body).position.y);
            high = scalar_max(high, by_body_pose(site->game->physics, body).position.y);
        }
    }
    print_message("hop: %.4f mm\n", (double)(1000 * (high - low)));
    return high - low;
}

// Against its drag, and level, so that nothing here holds it down.
static void keep_rolling(Site *site, uint32_t ball) {
    float lack = 5 - site_velocity(site, ball).z;
    by_body_add_force(site->game->physics, site_body(site, ball), vec3(0, 0, 100 * lack),
                      site_position(site, ball));
}

static void leave_alone(Site *site, uint32_t id) {
}

static void a_ball_crosses_64_flush_blocks_and_their_chunks_without_a_hop(void **state) {
    for (int lane = 0; lane < 2; lane++) { // along a chunk's border, and down the middle of blocks
        Site site = site_create(400);
        lay_patchwork_road(&site, 70);
        uint32_t ball = site_crate(&site, vec3(0.5f * (float)lane, 1.4f, -15), CRATE_BALL, 5);
        assert_true(hop_across(&site, ball, site_body(&site, ball), keep_rolling) < 0.001f);
        site_destroy(&site);
    }
}

static void a_rover_crosses_64_flush_blocks_and_their_chunks_without_a_hop(void **state) {
    const char *rover =
        "{\"parts\": [{\"type\": \"core\", \"cell\": [0, 1, 0]},"
        "{\"type\": \"panel\", \"cell\": [0, 0, 0]},"
        "{\"type\": \"wheel\", \"cell\": [2, 0, 1], \"config\": {\"power\": 1.09}},"
        "{\"type\": \"wheel\", \"cell\": [2, 0, -1], \"config\": {\"power\": 1.09}},"
        "{\"type\": \"wheel\", \"cell\": [-2, 0, 1], \"rot\": 4, \"config\": {\"power\": 1.09}},"
        "{\"type\": \"wheel\", \"cell\": [-2, 0, -1], \"rot\": 4, \"config\": {\"power\": 1.09}}]}";
    for (int body = 0; body < 5; body += 2) { // the frame, and a wheel on each side
        Site site = site_create(400);
        lay_patchwork_road(&site, 70);
        uint32_t id = site_deploy(&site, rover, vec3(0.25f * (float)body, 1, -15), 0);
        site_order(&site, (Order){ORDER_BOARD, .id = id});
        site_press(&site, 0, KEY_W, true);
        ByBody watched = machine_body(site_vehicle(&site, id)->machine, body);
        assert_true(hop_across(&site, id, watched, leave_alone) < 0.001f);
        site_destroy(&site);
    }
}

static void a_crate_asleep_on_a_pillar_falls_at_once_when_the_pillar_is_erased(void **state) {
    for (int top = 4; top <= 15; top += 11) { // in the pillar's chunk, and in the one above
        Site site = site_create(400);
        site_fill(&site, (Cell){0, 0, 0}, (Cell){0, top, 0}, OF_STONE);
        uint32_t crate = site_crate(&site, vec3(0.5f, (float)top + 1.4f, 0.5f), CRATE_BOX, 5);
        site_run(&site, 2);
        assert_false(by_world_is_awake(site.game->physics));
        site_fill(&site, (Cell){0, 0, 0}, (Cell){0, top, 0}, 0);
        assert_near(site_velocity(&site, crate).y, -9.81 / 60, 0.005);
        site_run(&site, 4);
        assert_near(site_position(&site, crate).y, 0.4, 0.01);
        site_destroy(&site);
    }
}

static float slide_on(BlockMaterial material) {
    Site site = site_create(400);
    site_fill(&site, (Cell){-2, 0, -2}, (Cell){2, 0, 60}, (Block)material);
    uint32_t crate = site_crate(&site, vec3(0, 1.4f, 0), CRATE_BOX, 5);
    by_body_set_velocity(site.game->physics, site_body(&site, crate), vec3(0, 0, 2), vec3_all(0));
    site_run(&site, 3);
    float slid = site_position(&site, crate).z;
    site_destroy(&site);
    return slid;
}

static void a_crate_slides_as_far_as_each_material_lets_it(void **state) {
    const BlockMaterial materials[] = {OF_ICE, OF_GLASS, OF_SAND, OF_STONE};
    for (int i = 0; i < COUNT_OF(materials); i++) {
        float grip = scalar_sqrt(0.85f * block_material_info(materials[i])->friction);
        float expected = 2 * 2 / (2 * 9.81f * grip);
        assert_near(slide_on(materials[i]), expected, 0.1 * expected);
    }
}

static void belts_carry_a_crate_round_a_corner(void **state) {
    Site site = site_create(400);
    site_fill(&site, (Cell){0, 0, 0}, (Cell){0, 0, 19},
              block_make(OF_RUBBER, (BlockShape){BLOCK_BELT, 0, 4, 4}));
    site_fill(&site, (Cell){0, 0, 20}, (Cell){20, 0, 21},
              block_make(OF_RUBBER, (BlockShape){BLOCK_BELT, 1, 3, 3}));
    uint32_t crate = site_crate(&site, vec3(0.5f, 1.4f, 1), CRATE_BOX, 5);
    site_run(&site, 5);
    assert_near(site_velocity(&site, crate).z, BELT_SPEED, 0.02);
    site_run(&site, 14);
    assert_near(site_velocity(&site, crate).x, BELT_SPEED, 0.02);
    assert_true(site_position(&site, crate).x > 5);
    site_destroy(&site);
}

static void a_rover_climbs_a_ramp_that_faces_any_way(void **state) {
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        Site site = site_create(400);
        Cell way = facing_step(facing), side = {3 * way.z * way.z, 0, 3 * way.x * way.x};
        for (int i = 0; i < 24; i++) {
            Cell middle = {way.x * (5 + i), 0, way.z * (5 + i)};
            BlockShape shape = {BLOCK_SLOPE, facing, int_min(i, 4), int_min(i + 1, 4)};
            site_fill(&site, cell_sub(middle, side), cell_add(middle, side),
                      block_make(OF_ROAD, shape));
        }
        uint32_t rover = site_deploy(&site, "rover", vec3_all(0), 90 * (float)facing);
        site_order(&site, (Order){ORDER_BOARD, .id = rover});
        site_press(&site, 0, KEY_W, true);
        site_run(&site, 4);
        assert_near(site_position(&site, rover).y, 1.42, 0.02);
        assert_true(vec3_length(site_velocity(&site, rover)) > 4);
        site_destroy(&site);
    }
}

static Block random_block(Random *random) {
    BlockShape shape = {(BlockForm)random_below(random, BLOCK_FORM_COUNT)};
    shape.facing = random_below(random, FACING_COUNT);
    shape.high = 1 + random_below(random, BLOCK_QUARTERS);
    shape.low = random_below(random, shape.high + 1);
    BlockMaterial material = (BlockMaterial)random_below(random, BLOCK_MATERIALS);
    return random_below(random, 2) ? (Block)material : block_make(material, shape);
}

// Rays from above find, near each corner of each column, the top that its highest block describes.
static void merged_colliders_are_exactly_the_blocks(void **state) {
    Random random = {7};
    Site site = site_create(0);
    for (int i = 0; i < 120; i++) {
        Cell low = {random_below(&random, 20) - 10};
        low.y = random_below(&random, 8) - 4;
        low.z = random_below(&random, 20) - 10;
        Cell size = {random_below(&random, 5)};
        size.y = random_below(&random, 3);
        size.z = random_below(&random, 5);
        Block block = random_block(&random);
        assert_true(block_is_sound(block));
        site_fill(&site, low, cell_add(low, size), block);
    }
    for (int i = 0; i < 26 * 26 * 4; i++) {
        Cell cell = {i / 4 % 26 - 11, 8, i / 4 / 26 - 11};
        while (cell.y > -6 && !blocks_get(world_blocks(site.world), cell)) {
            cell.y--;
        }
        Block block = blocks_get(world_blocks(site.world), cell);
        Vec3 above = {(float)cell.x + (i & 1 ? 0.99f : 0.01f), 20,
                      (float)cell.z + (i & 2 ? 0.99f : 0.01f)};
        Sight sight = world_look(site.world, above, vec3(0, -1, 0), 40, true);
        assert_int_equal(sight.kind, block ? SIGHT_BLOCK : SIGHT_NOTHING);
        if (block) {
            int quarters = block_corner_height(block_shape(block), i & 1, i & 2);
            assert_near(sight.point.y, cell.y + quarters / 4.0, 0.011);
        }
    }
    site_destroy(&site);
}

static void a_solid_chunk_of_many_colours_is_one_collider(void **state) {
    Site site = site_create(0);
    site_fill(&site, (Cell){0, 0, 0}, (Cell){15, 15, 15}, OF_STONE);
    site_fill(&site, (Cell){3, 3, 3}, (Cell){9, 15, 4}, OF_BRICK);
    BlockSolids solids = {0};
    block_solids(&solids, world_blocks(site.world)->entries.items, &(SlopeHulls){0});
    assert_int_equal(solids.count, 1);
    ARRAY_FREE(&solids);
    site_destroy(&site);
}

static void an_edit_rebuilds_only_its_own_chunks(void **state) {
    Site site = site_create(400);
    site_fill(&site, (Cell){-40, 0, -40}, (Cell){40, 0, 40}, OF_ROAD);
    uint32_t far = site_crate(&site, vec3(30, 1.4f, 30), CRATE_BOX, 5);
    site_run(&site, 2);
    WorldPlan before = world_capture(site.world);
    site_fill(&site, (Cell){15, 1, 3}, (Cell){16, 1, 3}, OF_BRICK);
    int changed = 0;
    ARRAY_EACH (old, &before.blocks->entries) {
        const ChunkEntry *now = blocks_find(world_blocks(site.world), old->place);
        bool same = memcmp(&now->scenery, &old->scenery, sizeof old->scenery) == 0;
        assert_int_equal(same, now->chunk == old->chunk);
        changed += !same;
    }
    assert_int_equal(changed, 2);
    assert_int_equal(before.blocks->count, 81 * 81);
    assert_false(by_body_is_awake(site.game->physics, site_body(&site, far)));
    world_plan_destroy(&before);
    site_destroy(&site);
}

static void hills_follow_their_seed_and_have_no_step_to_catch_a_wheel(void **state) {
    Site site = site_of_starter("hills", 5), same = site_of_starter("hills", 5);
    Site other = site_of_starter("hills", 6);
    assert_int_equal(game_hash(site.game), game_hash(same.game));
    assert_int_not_equal(world_blocks(site.world)->hash, world_blocks(other.world)->hash);
    float highest = 0;
    for (int lane = -90; lane < 90; lane += 7) {
        float last = 0;
        for (int i = -1000; i < 1000; i++) {
            Vec3 above = {(float)lane + 0.3f, last + 0.5f, 0.1f * (float)i + 0.05f};
            Sight sight = world_look(site.world, above, vec3(0, -1, 0), 2, true);
            if (blocks_get(world_blocks(site.world), block_cell_at(above)) == OF_TIMBER) {
                break; // a tree
            }
            assert_near(sight.point.y, last, 0.026);
            last = sight.point.y;
            highest = scalar_max(highest, last);
        }
    }
    assert_true(highest > 5);
    site_destroy(&site);
    site_destroy(&same);
    site_destroy(&other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_crosses_64_flush_blocks_and_their_chunks_without_a_hop),
        cmocka_unit_test(a_rover_crosses_64_flush_blocks_and_their_chunks_without_a_hop),
        cmocka_unit_test(a_crate_asleep_on_a_pillar_falls_at_once_when_the_pillar_is_erased),
        cmocka_unit_test(a_crate_slides_as_far_as_each_material_lets_it),
        cmocka_unit_test(belts_carry_a_crate_round_a_corner),
        cmocka_unit_test(a_rover_climbs_a_ramp_that_faces_any_way),
        cmocka_unit_test(merged_colliders_are_exactly_the_blocks),
        cmocka_unit_test(a_solid_chunk_of_many_colours_is_one_collider),
        cmocka_unit_test(an_edit_rebuilds_only_its_own_chunks),
        cmocka_unit_test(hills_follow_their_seed_and_have_no_step_to_catch_a_wheel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
