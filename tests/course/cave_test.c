// What is drawn, what the air meets and what bodies hit are one surface.

#include "base/random.h"
#include "course/air/air.h"
#include "support/check.h"

static Layout walled_room(void) {
    Layout layout = {0};
    fields_reset(&layout_table, &layout);
    layout.has_air = true;
    layout.slice.settle = 0;
    layout_tidy(&layout, NULL);
    return layout;
}

static Layout scattered_rock(Random *random) {
    Layout layout = walled_room();
    layout.slice.seed = random_below(random, 9999);
    layout.slice.roughness = random_between(random, 0, 1);
    for (int i = 0; i < CAVE_COLUMNS * CAVE_ROWS; i++) {
        slice_set_rock(&layout.slice, i % CAVE_COLUMNS, i / CAVE_COLUMNS,
                       random_below(random, 3) == 0);
    }
    return layout;
}

static Vec3 cell_middle(int x, int y) {
    return vec3_scale(vec3(0, (float)y + 0.5f, (float)x + 0.5f), SLICE_CELL);
}

// A ray from a cell of air to the next one hits a wall exactly if that one is solid to the air.
static void rays_stop_where_the_air_does_in_any_cave(void **state) {
    Random random = {13};
    for (int round = 0; round < 4; round++) {
        Layout layout = scattered_rock(&random);
        Air *air = air_create(&(AirDef){&layout});
        ByWorld *physics = by_world_create(&(ByWorldDef){0});
        cave_add_walls(air_cave(air), physics);
        int walls = 0;
        for (int i = 0; i < 20000; i++) {
            int x = 1 + random_below(&random, SLICE_COLUMNS - 2);
            int y = 1 + random_below(&random, SLICE_ROWS - 2);
            int step = i % 4 < 2 ? 1 : -1, dx = i % 2 ? step : 0, dy = step - dx;
            if (by_fluid_kind(air_fluid(air), x, y) != BY_FLUID_AIR) {
                continue;
            }
            // A hair off the line of centres, on which the walls' triangles meet.
            Vec3 from = vec3_add(cell_middle(x, y), vec3(0.3f, 1e-4f, 1e-4f));
            ByHit hit =
                by_world_ray(physics, from, vec3(0, (float)dy, (float)dx), SLICE_CELL, NULL);
            assert_int_equal(hit.hit,
                             by_fluid_kind(air_fluid(air), x + dx, y + dy) == BY_FLUID_SOLID);
            if (hit.hit) {
                assert_near(cave_depth(air_cave(air), hit.point), 0, 0.002);
                walls++;
            }
        }
        assert_true(walls > 200);
        by_world_destroy(physics);
        air_destroy(air);
        fields_destroy(&layout_table, &layout);
    }
}

static void each_edge_goes_on_where_it_ends_unless_it_has_left_the_slice(void **state) {
    Layout layout = scattered_rock(&(Random){5});
    Cave cave;
    cave_create(&cave, &layout.slice);
    assert_true(cave.edges.count > 1000);
    ARRAY_EACH (edge, &cave.edges) {
        assert_true(vec3_distance(edge->from, edge->to) > 0);
        if (edge->next < 0) {
            assert_false(slice_holds(edge->to, CAVE_MARGIN - 0.01f));
        } else {
            assert_memory_equal(&edge->to, &cave.edges.items[edge->next].from, sizeof(Vec3));
        }
    }
    cave_destroy(&cave);
    fields_destroy(&layout_table, &layout);
}

// The least and the most height of the floor between two places.
static Bounds floor_of(const Layout *layout, float left, float right) {
    Cave cave;
    Bounds floor = BOUNDS_EMPTY;
    cave_create(&cave, &layout->slice);
    ARRAY_EACH (edge, &cave.edges) {
        if (edge->from.y < 16 && edge->from.z > left && edge->from.z < right) {
            floor = bounds_include(floor, edge->from);
        }
    }
    cave_destroy(&cave);
    return floor;
}

static void noise_roughens_a_floor_by_its_seed_and_leaves_a_pad_flat(void **state) {
    Layout layout = walled_room();
    Bounds rough = floor_of(&layout, 8, 56);
    assert_between(rough.high.y - rough.low.y, 0.3, 1.2);
    layout.slice.seed = 1;
    assert_true(floor_of(&layout, 8, 56).high.y != rough.high.y);

    ARRAY_PUSH(&layout.slice.pads, (Pad){"pad", {0, 2.3f, 30}, 8});
    assert_near(floor_of(&layout, 26.5f, 33.5f).low.y, 2.3, 1e-4);
    assert_near(floor_of(&layout, 26.5f, 33.5f).high.y, 2.3, 1e-4);

    layout.slice.roughness = 0;
    assert_near(floor_of(&layout, 8, 20).low.y, 3, 0.01);
    assert_near(floor_of(&layout, 8, 20).high.y, 3, 0.01);
    fields_destroy(&layout_table, &layout);
}

static void smoothing_rounds_a_lone_tile_and_does_not_lose_it(void **state) {
    Layout layout = walled_room();
    layout.slice.roughness = 0;
    slice_set_rock(&layout.slice, 10, 6, true);
    Cave cave;
    cave_create(&cave, &layout.slice);
    Vec3 centre = slice_tile_centre(10, 6);
    assert_true(cave_depth(&cave, centre) > 0.2f);
    assert_true(cave_depth(&cave, vec3_add(centre, vec3(0, 0.9f, 0.9f))) < 0);
    cave_destroy(&cave);
    fields_destroy(&layout_table, &layout);
}

static void air_that_is_reshaped_goes_on_moving_and_keeps_out_of_the_new_rock(void **state) {
    Layout layout = walled_room();
    ARRAY_PUSH(&layout.slice.vents,
               (Vent){.position = {0, 8, 21}, .angle = 90, .width = 4, .speed = 8});
    layout.slice.settle = 1;
    Air *air = air_create(&(AirDef){&layout});
    Vec3 above = slice_tile_centre(10, 11);
    assert_true(air_velocity(air, above).y > 3);
    for (int i = 0; i < 9; i++) {
        slice_set_rock(&layout.slice, 9 + i % 3, 9 + i / 3, true);
    }
    air_reshape(air, &layout);
    air_step(air);
    assert_true(vec3_is_zero(air_velocity(air, above)));
    assert_true(vec3_length(air_velocity(air, vec3(0, 7.5f, 23.5f))) > 0.5f);
    int stride = 0;
    const float *dye = by_fluid_dye(air_fluid(air), DYE_WIND, &stride);
    assert_near(dye[(int)(above.y / SLICE_CELL) * stride + (int)(above.z / SLICE_CELL)], 0, 0);
    air_destroy(air);
    fields_destroy(&layout_table, &layout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_stop_where_the_air_does_in_any_cave),
        cmocka_unit_test(each_edge_goes_on_where_it_ends_unless_it_has_left_the_slice),
        cmocka_unit_test(noise_roughens_a_floor_by_its_seed_and_leaves_a_pad_flat),
        cmocka_unit_test(smoothing_rounds_a_lone_tile_and_does_not_lose_it),
        cmocka_unit_test(air_that_is_reshaped_goes_on_moving_and_keeps_out_of_the_new_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
