#include "app/documents.h"
#include "base/random.h"
#include "scene/inspect.h"
#include "scene/pictures.h"
#include "scene/run.h"
#include "scene/workshop.h"
#include "support/check.h"

typedef struct {
    Level level;
    Catalogue *catalogue;
    Scene *scene;
} Tour;

static int open_tour(void **state) {
    Tour *tour = memory_zeroed(1, sizeof *tour);
    Problems problems = {0};
    assert_true(documents_level(&tour->level, TESTS_DIR "/scene/everything.json", &problems, NULL));
    assert_int_equal(problems.count, 0);
    tour->catalogue = catalogue_create();
    tour->scene = scene_create();
    *state = tour;
    return 0;
}

static int close_tour(void **state) {
    Tour *tour = *state;
    scene_destroy(tour->scene);
    catalogue_destroy(tour->catalogue);
    level_destroy(&tour->level);
    memory_free(tour);
    return 0;
}

// The stage, once the course has run for so long.
static const Stage *stage_after(const Tour *tour, const Level *level, float seconds) {
    Challenge *challenge = challenge_create(&(ChallengeDef){level, NULL, tour->catalogue, 1}, NULL);
    RunView *view = run_view_create(challenge);
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        game_step(challenge_game(challenge), NULL);
        run_view_tick(view);
    }
    OrbitCamera orbit = orbit_camera_survey(level_view_action(level), level->facing);
    const Stage *stage = scene_run(tour->scene, view, orbit_camera_view(&orbit), 0.5f);
    run_view_destroy(view);
    challenge_destroy(challenge);
    return stage;
}

static void everything_a_course_can_hold_is_drawn_soundly_in_every_mood(void **state) {
    Tour *tour = *state;
    for (int mood = MOOD_DAY; mood <= MOOD_FOG; mood++) {
        Level level = tour->level;
        level.layout.mood = (Mood)mood;
        assert_stage_is_sound(stage_after(tour, &level, 0.4f * (float)mood));
        assert_stage_is_sound(&scene_level_picture(tour->scene, &level, 300, 156)->stage);
    }
}

static void each_kind_of_thing_adds_to_the_picture(void **state) {
    Tour *tour = *state;
    Level level = tour->level;
    Layout *layout = &level.layout;
    int *const counts[] = {
        &layout->pieces.count,      &layout->props.count,  &layout->zones.count,
        &layout->keepouts.count,    &layout->plates.count, &layout->launchers.count,
        &layout->movers.count,      &layout->doors.count,  &layout->winds.count,
        &layout->hoops.count,       &layout->heaps.count,  &layout->opponents.count,
        &layout->terrain.rows.count};
    Surfaces surfaces = surfaces_of(layout);
    Models models = {0};
    int last = 0;
    for (int i = 0; i <= COUNT_OF(counts); i++) {
        Stage stage = {0};
        course_view_draw((Brush){&stage, &models, .place = TRANSFORM_IDENTITY},
                         &(CourseView){&surfaces});
        assert_true(i == 0 || stage.instances.count < last);
        last = stage.instances.count;
        if (i < COUNT_OF(counts)) {
            *counts[i] = 0;
        }
        stage_destroy(&stage);
    }
    assert_int_equal(last, 0);
    models_destroy(&models);
    surfaces_destroy(&surfaces);
}

static void zones_look_like_what_they_are_for(void **state) {
    Tour *tour = *state;
    ZoneLooks looks = level_view_zones(&tour->level, NULL);
    const ZoneLook expected[] = {ZONE_GOAL, ZONE_GOAL, ZONE_DANGER, ZONE_TRIGGER};
    assert_int_equal(looks.count, COUNT_OF(expected));
    assert_memory_equal(looks.items, expected, sizeof expected);
    ARRAY_FREE(&looks);
}

static void the_yard_is_laid_out_around_the_hills_too(void **state) {
    Tour *tour = *state;
    Level level = tour->level;
    level.layout.terrain.position = vec3(-40, 6, 30);
    Bounds course = level_view_bounds(&level);
    assert_near(course.low.x, -44, 1e-5);
    assert_near(course.high.y, 8, 1e-5);
    assert_near(course.high.z, 33, 1e-5);
}

static void a_level_s_fog_is_seen_as_written_but_never_hides_a_whole_course(void **state) {
    Tour *tour = *state;
    Level level = tour->level;
    level.layout.has_fog = true;
    level.layout.fog = (Fog){3, 40, 0x102030};
    const Stage *survey = stage_after(tour, &level, 0);
    assert_true(survey->weather.fog_far >
                vec3_distance(survey->camera.eye, survey->camera.target) + 10);

    Stage *close = &scene_new_sheet(tour->scene)->stage;
    close->camera = (Camera){{0, 3, -18}, level.spawn, 0.6f};
    level_view_draw_yard(scene_brush(tour->scene, close), &level);
    Weather weather = close->weather;
    assert_near(weather.fog_near, 3, 0);
    assert_near(weather.fog_far, 40, 0);
    assert_int_equal(weather.fog, COLOUR(0x102030));
    assert_int_equal(weather.high_sky, COLOUR(0x102030));
}

static void marks_are_laid_on_the_very_surfaces_that_the_physics_has(void **state) {
    Tour *tour = *state;
    Level level = tour->level;
    Layout *layout = &level.layout;
    layout->props.count = layout->heaps.count = layout->movers.count = layout->doors.count = 0;
    layout->hoops.count = layout->opponents.count = layout->launchers.count = 0;
    level.objectives.count = level.triggers.count = 0;
    Challenge *challenge =
        challenge_create(&(ChallengeDef){&level, NULL, tour->catalogue, 1}, NULL);
    Surfaces surfaces = surfaces_of(layout);
    Random random = {5};
    int raised = 0;
    for (int trial = 0; trial < 4000; trial++) {
        Vec3 from = {0, 8, 0};
        from.x = random_between(&random, -19, 9);
        from.z = random_between(&random, -9, 21);
        ByHit hit = by_world_ray(challenge_physics(challenge), from, vec3(0, -1, 0), 20, NULL);
        Footing floor = surfaces_below(&surfaces, from, 20);
        assert_true(hit.hit && floor.found);
        assert_near(floor.distance, hit.distance, 1e-3);
        assert_near(vec3_distance(floor.normal, hit.normal), 0, 1e-3);
        raised += floor.point.y > 0.01f;
    }
    assert_true(raised > 400);
    surfaces_destroy(&surfaces);
    challenge_destroy(challenge);
}

static bool has_something_at(const Stage *stage, Vec3 place) {
    bool has = false;
    ARRAY_EACH (instance, &stage->instances) {
        has |= vec3_distance(transform_apply(instance->transform, vec3_all(0)), place) < 1e-3f;
    }
    return has;
}

static void a_card_catches_the_movers_out_on_their_tracks(void **state) {
    Tour *tour = *state;
    const Layout *layout = &tour->level.layout;
    Tableaux *store = &tour->scene->tableaux;
    const Tableau *tableau = tableaux_find(store, layout);
    int mover = course_index(&tableau->course, THING_MOVER, 0);
    Vec3 caught = tableau->poses.items[mover].position;
    assert_true(vec3_distance(caught, layout->movers.items[0].position) > 0.1f);
    assert_true(
        has_something_at(&scene_level_picture(tour->scene, &tour->level, 300, 156)->stage, caught));

    int count = store->count;
    layout->movers.items[0].span *= 2;
    assert_true(vec3_distance(tableaux_find(store, layout)->poses.items[mover].position, caught) >
                0.1f);
    layout->movers.items[0].span /= 2;
    tableaux_find(store, layout);
    assert_int_equal(store->count, count + 1);
    assert_null(tableaux_find(store, &(Layout){0}));
}

static void a_card_keeps_a_carried_load_in_sight_and_no_shed_before_the_start(void **state) {
    Tour *tour = *state;
    Level level;
    assert_true(documents_level(&level, "mail-boat", NULL, NULL));
    Camera camera = scene_level_picture(tour->scene, &level, 320, 180)->stage.camera;
    Vec3 bag = tableaux_find(&tour->scene->tableaux, &level.layout)->poses.items[0].position;
    Rect card = {0, 0, 320, 180};
    Vec2 shown;
    assert_true(camera_project(&camera, card, bag, &shown) && rect_holds(card, shown));
    level_destroy(&level);

    assert_true(documents_level(&level, "milk-round", NULL, NULL));
    Decoration *shed = &level.layout.scenery.items[0];
    assert_false(has_something_at(&scene_level_picture(tour->scene, &level, 320, 180)->stage,
                                  shed->position));
    shed->position.x *= -1;
    assert_true(has_something_at(&scene_level_picture(tour->scene, &level, 320, 180)->stage,
                                 shed->position));
    level_destroy(&level);
}

static void what_grows_in_a_cave_is_rooted_in_its_rock_and_drawn_soundly(void **state) {
    Tour *tour = *state;
    Level level;
    assert_true(documents_level(&level, "last-collection", NULL, NULL));
    for (level.layout.slice.seed = 0; level.layout.slice.seed < 4; level.layout.slice.seed++) {
        assert_stage_is_sound(&scene_level_picture(tour->scene, &level, 300, 156)->stage);
        const Grotto *grotto =
            &rock_maps_find(&tour->scene->rock_maps, &level.layout.slice)->grotto;
        Cave cave;
        cave_create(&cave, &level.layout.slice);
        assert_true(grotto->count > 10);
        for (int i = 0; i < grotto->count; i++) {
            assert_near(cave_depth(&cave, grotto->items[i].root), 0, SLICE_CELL);
        }
        cave_destroy(&cave);
    }
    level_destroy(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_a_course_can_hold_is_drawn_soundly_in_every_mood),
        cmocka_unit_test(each_kind_of_thing_adds_to_the_picture),
        cmocka_unit_test(zones_look_like_what_they_are_for),
        cmocka_unit_test(the_yard_is_laid_out_around_the_hills_too),
        cmocka_unit_test(a_level_s_fog_is_seen_as_written_but_never_hides_a_whole_course),
        cmocka_unit_test(marks_are_laid_on_the_very_surfaces_that_the_physics_has),
        cmocka_unit_test(a_card_catches_the_movers_out_on_their_tracks),
        cmocka_unit_test(a_card_keeps_a_carried_load_in_sight_and_no_shed_before_the_start),
        cmocka_unit_test(what_grows_in_a_cave_is_rooted_in_its_rock_and_drawn_soundly),
    };
    return cmocka_run_group_tests(tests, open_tour, close_tour);
}
