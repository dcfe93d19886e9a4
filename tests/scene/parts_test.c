#include "base/random.h"
#include "base/text.h"
#include "machine/pack.h"
#include "machine/presets.h"
#include "scene/inspect.h"
#include "scene/parts/parts.h"
#include "scene/pictures.h"
#include "scene/studio.h"
#include "scene/workshop.h"
#include "support/check.h"

#define BOLT_HEAD 0.04f // metres that a bolt may stand proud of a collider, for each cell of size

typedef struct {
    Catalogue *catalogue;
    Scene *scene;
} Bench;

static int open_bench(void **state) {
    Bench *bench = memory_zeroed(1, sizeof *bench);
    *bench = (Bench){catalogue_create(), scene_create()};
    *state = bench;
    return 0;
}

static int close_bench(void **state) {
    Bench *bench = *state;
    scene_destroy(bench->scene);
    catalogue_destroy(bench->catalogue);
    memory_free(bench);
    return 0;
}

static Part part_named(const Bench *bench, const char *id, Cell cell) {
    return part_make(catalogue_find(bench->catalogue, id), cell, 0);
}

static const Stage *drawn(Bench *bench, const Part *part, const PartMotion *motion) {
    Stage *stage = &scene_new_sheet(bench->scene)->stage;
    parts_draw(scene_brush(bench->scene, stage), part, motion);
    return stage;
}

static void assert_fits_its_collider(Bench *bench, const PartType *type, float slack) {
    Part part = part_make(type, (Cell){0, 0, 0}, 0);
    const Stage *stage = drawn(bench, &part, NULL);
    assert_stage_is_sound(stage);
    Bounds room = parts_type_bounds(type);
    Bounds outline = stage_outline(stage, LAYER_SOLID);
    // An axle reaches back to the face that its wheel is bolted to, and the core has an aerial.
    room.low.x = type->radius > 0 ? scalar_min(room.low.x, -CELL_SIZE / 2) : room.low.x;
    room.high.y += type->look == LOOK_CORE ? (float)type->size.y * CELL_SIZE / 2 : 0;
    if (!bounds_contain(bounds_grow(room, slack), outline)) {
        fail_msg("%s (%s) sticks out of its collider", type->id, part_look_names[type->look]);
    }
    assert_between(vec3_length(bounds_half_size(outline)) / vec3_length(bounds_half_size(room)),
                   0.6, 1.2);
}

static void every_part_fills_its_collider_and_no_more(void **state) {
    Bench *bench = *state;
    for (int i = 0; i < catalogue_count(bench->catalogue); i++) {
        assert_fits_its_collider(bench, catalogue_at(bench->catalogue, i), BOLT_HEAD);
    }
}

static void so_does_a_pack_part_of_any_look_size_and_direction(void **state) {
    static const char *const axes[] = {"[1,0,0]",  "[-1,0,0]", "[0,1,0]",
                                       "[0,-1,0]", "[0,0,1]",  "[0,0,-1]"};
    Random random = {4};
    for (int trial = 0; trial < 150; trial++) {
        int draws[5];
        for (int i = 0; i < 5; i++) {
            draws[i] = random_below(&random, i < 3 ? 5 : 6);
        }
        char text[400];
        text_format(
            text, sizeof text,
            "{\"id\":\"p\",\"parts\":[{\"id\":\"a\",\"look\":\"%s\",\"size\":[%d,%d,%d],"
            "\"articulated\":true,\"axis\":%s,\"attach\":[%s],\"thruster\":{\"axis\":%s}}]}",
            part_look_names[trial % (LOOK_SENSOR + 1)], draws[0] + 1, draws[1] + 1, draws[2] + 1,
            axes[draws[3]], axes[draws[4]], axes[draws[4]]);
        Json *json = json_parse(text, strlen(text), NULL);
        Pack pack = {0};
        assert_true(pack_read(&pack, json, PACK_IMPORTED, NULL, NULL));
        assert_int_equal(pack.types.items[0].look, trial % (LOOK_SENSOR + 1));
        int longest = 1 + int_max(draws[0], int_max(draws[1], draws[2]));
        assert_fits_its_collider(*state, &pack.types.items[0], BOLT_HEAD * (float)longest);
        pack_destroy(&pack);
        json_destroy(json);
    }
}

static void no_two_parts_share_a_mesh_for_their_main_body(void **state) {
    Bench *bench = *state;
    Lookup seen = {0};
    for (int i = 0; i < catalogue_count(bench->catalogue); i++) {
        Part part = part_make(catalogue_at(bench->catalogue, i), (Cell){0, 0, 0}, 0);
        const Mesh *largest = &(Mesh){0};
        const Stage *stage = drawn(bench, &part, NULL);
        ARRAY_EACH (instance, &stage->instances) {
            const Mesh *mesh = &instance->model->meshes[DETAIL_FINE];
            largest = mesh->indices.count > largest->indices.count ? mesh : largest;
        }
        assert_int_equal(lookup_find(&seen, largest->key), -1);
        lookup_set(&seen, largest->key, i);
    }
    lookup_destroy(&seen);
}

static void a_jet_burns_longer_with_the_throttle_and_not_at_all_without(void **state) {
    Part jet = part_named(*state, "thruster", (Cell){0, 0, 0});
    assert_int_equal(stage_count_in(drawn(*state, &jet, &(PartMotion){0}), LAYER_GLASS), 0);
    float half =
        stage_outline(drawn(*state, &jet, &(PartMotion){.signal = 0.5f}), LAYER_GLASS).low.y;
    float full = stage_outline(drawn(*state, &jet, &(PartMotion){.signal = 1}), LAYER_GLASS).low.y;
    assert_between(half, -1.2, -0.8);
    assert_between(full, -1.9, half - 0.4);
}

static void a_sensor_s_beam_goes_where_it_is_aimed_and_stops_at_what_it_sees(void **state) {
    Part sensor = part_named(*state, "sensor", (Cell){0, 0, 0});
    part_set(&sensor, SETTING_AIM, 90);
    Bounds beam = stage_outline(drawn(*state, &sensor, &(PartMotion){.distance = 4}), LAYER_GLASS);
    assert_near(beam.high.x, 4.275, 0.06);
    assert_near(beam.high.z, 0, 0.06);
}

static void a_painted_part_takes_its_paint(void **state) {
    Part block = part_named(*state, "block", (Cell){0, 0, 0});
    assert_int_equal(drawn(*state, &block, NULL)->instances.items[0].tint,
                     COLOUR(block.type->colour));
    block.painted = true;
    block.paint = 0x123456;
    assert_int_equal(drawn(*state, &block, NULL)->instances.items[0].tint, COLOUR(0x123456));
}

static void a_rack_picture_stays_the_same_as_time_passes(void **state) {
    Bench *bench = *state;
    for (int i = 0; i < catalogue_count(bench->catalogue); i++) {
        const PartType *type = catalogue_at(bench->catalogue, i);
        uint64_t first = scene_part_picture(bench->scene, type, 76, 62)->key;
        scene_begin_frame(bench->scene, 0.31f);
        assert_int_equal(scene_part_picture(bench->scene, type, 76, 62)->key, first);
        assert_int_not_equal(scene_part_picture(bench->scene, type, 152, 124)->key, first);
    }
}

// How far the picture reaches from its middle towards the nearest edge, which is at 1.
static float reach_of(const Picture *picture, float width, float height) {
    float reach = 0;
    ARRAY_EACH (instance, &picture->stage.instances) {
        ARRAY_EACH (vertex, &instance->model->meshes[DETAIL_ROUGH].vertices) {
            Vec2 at = {0, 0};
            assert_true(camera_project(&picture->stage.camera, (Rect){0, 0, width, height},
                                       transform_apply(instance->transform, vertex->position),
                                       &at));
            reach = scalar_max(reach, scalar_abs(2 * at.x / width - 1));
            reach = scalar_max(reach, scalar_abs(2 * at.y / height - 1));
        }
    }
    return reach;
}

static void a_part_or_a_machine_fills_its_picture_and_none_of_it_is_cut_off(void **state) {
    Bench *bench = *state;
    for (int i = 0; i < catalogue_count(bench->catalogue); i++) {
        const PartType *type = catalogue_at(bench->catalogue, i);
        assert_between(reach_of(scene_part_picture(bench->scene, type, 76, 62), 76, 62), 0.9, 0.97);
    }
    for (int i = 0; i < preset_count(); i++) {
        Blueprint blueprint;
        assert_true(preset_load(&blueprint, preset_id(i).text, bench->catalogue, NULL));
        const Picture *picture = scene_machine_picture(bench->scene, &blueprint, 220, 132);
        assert_between(reach_of(picture, 220, 132), 0.8, 0.97);
        blueprint_destroy(&blueprint);
    }
}

static void the_plate_sinks_under_wheels_and_widens_with_the_machine(void **state) {
    Blueprint blueprint = {0};
    assert_near(studio_plate(parts_bounds(&blueprint)).high.y, -0.25, 1e-6);
    Part wheel = part_named(*state, "wheel", (Cell){14, -2, 0});
    blueprint_add(&blueprint, &wheel);
    assert_near(studio_plate(parts_bounds(&blueprint)).high.y, -1 - 0.42, 1e-5);
    assert_between(studio_plate(parts_bounds(&blueprint)).high.x, 7.5, 10);
    blueprint_destroy(&blueprint);
}

static void the_studio_shows_each_mark_on_its_own_part(void **state) {
    Bench *bench = *state;
    Blueprint blueprint = {0};
    for (int x = 0; x < 3; x++) {
        Part block = part_named(bench, "block", (Cell){2 * x, 0, 0});
        blueprint_add(&blueprint, &block);
    }
    PartMarks marks[] = {{.selected = true}, {.warned = true}, {.hidden = true, .selected = true}};
    PartGhost ghost = {part_named(bench, "block", (Cell){0, 4, 0})};
    StudioView view = {
        {{8, 6, 8}, {0, 0, 0}, 0.5f}, &blueprint, marks, &ghost, 1, true, true, true};
    const Stage *stage = scene_studio(bench->scene, &view);
    assert_stage_is_sound(stage);
    assert_near(bounds_centre(stage_outline(stage, LAYER_OUTLINE)).x, 0, 1e-4);
    assert_near(bounds_centre(stage_outline(stage, LAYER_REFUSED)).x, 1, 1e-4);
    assert_near(bounds_centre(stage_outline(stage, LAYER_GHOST)).y, 2, 1e-4);

    view.camera.eye.y = -6;
    stage = scene_studio(bench->scene, &view);
    assert_int_equal(stage_count_in(stage, LAYER_GRID) + stage_count_in(stage, LAYER_VERGE), 0);
    assert_int_equal(stage_count_in(stage, LAYER_SOLID), 2);
    blueprint_destroy(&blueprint);
}

static void a_ghost_that_dips_into_the_plate_shows_through_it(void **state) {
    Bench *bench = *state;
    Blueprint blueprint = {0};
    PartGhost ghost = {part_named(bench, "wheel", (Cell){0, 0, 0}), .faint = true};
    StudioView view = {{{8, 6, 8}, {0, 0, 0}, 0.5f}, &blueprint, NULL, &ghost, 1};
    assert_near(stage_outline(scene_studio(bench->scene, &view), LAYER_OVERLAY).low.y, -0.42, 0.03);
    ghost.part.cell.y = 1;
    assert_int_equal(stage_count_in(scene_studio(bench->scene, &view), LAYER_OVERLAY), 0);
}

static void models_that_have_gone_out_of_use_do_not_pile_up(void **state) {
    Scene *scene = scene_create();
    for (int frame = 0; frame < 3000; frame++) {
        scene_begin_frame(scene, 0);
        Brush brush = scene_brush(scene, &scene_new_sheet(scene)->stage);
        brush_block(brush, vec3(1, 1, 1 + (float)frame), COLOUR_RED);
    }
    assert_between(scene->models.stored.count, 1, 700);
    assert_int_equal(scene->sheets.count, 1);
    scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_fills_its_collider_and_no_more),
        cmocka_unit_test(so_does_a_pack_part_of_any_look_size_and_direction),
        cmocka_unit_test(no_two_parts_share_a_mesh_for_their_main_body),
        cmocka_unit_test(a_jet_burns_longer_with_the_throttle_and_not_at_all_without),
        cmocka_unit_test(a_sensor_s_beam_goes_where_it_is_aimed_and_stops_at_what_it_sees),
        cmocka_unit_test(a_painted_part_takes_its_paint),
        cmocka_unit_test(a_rack_picture_stays_the_same_as_time_passes),
        cmocka_unit_test(a_part_or_a_machine_fills_its_picture_and_none_of_it_is_cut_off),
        cmocka_unit_test(the_plate_sinks_under_wheels_and_widens_with_the_machine),
        cmocka_unit_test(the_studio_shows_each_mark_on_its_own_part),
        cmocka_unit_test(a_ghost_that_dips_into_the_plate_shows_through_it),
        cmocka_unit_test(models_that_have_gone_out_of_use_do_not_pile_up),
    };
    return cmocka_run_group_tests(tests, open_bench, close_bench);
}
