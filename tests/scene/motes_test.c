// The specks in a cave's air, as they are put on the stage of a run.
#include "scene/run.h"
#include "support/caves.h"
#include "support/check.h"
#include "support/trial.h"

#define MOTE_TINT 0xfff6dcU
#define VENT(angle) ",'settle':1,'vents':[{'pos':[0,16,44],'width':8,'angle':" #angle "}]"

typedef ARRAY(Vec3) Places;

typedef struct {
    int drawn, carried; // the latter to where the wind at their place would take them
    int near_vent;
    Vec3 pace; // the mean of those near the vent
} Drift;

static void find_motes(Places *out, Scene *scene, RunView *view) {
    ChaseCamera chase = chase_camera_create(run_view_subject(view, 1), CHASE_BEHIND);
    scene_begin_frame(scene, 0);
    const Stage *stage = scene_run(scene, view, chase_camera_view(&chase), 1);
    out->count = 0;
    ARRAY_EACH (instance, &stage->instances) {
        if (instance->layer == LAYER_BLOB && instance->tint >> 8 == MOTE_TINT) {
            ARRAY_PUSH(out, instance->transform.position);
        }
    }
}

static Vec3 nearest(const Places *places, Vec3 to) {
    Vec3 best = vec3_all(1e6f);
    ARRAY_EACH (place, places) {
        best = vec3_length(vec3_sub(*place, to)) < vec3_length(vec3_sub(best, to)) ? *place : best;
    }
    return best;
}

// From one tick's picture to the next, half a second into a run.
static Drift drift_in(const char *level) {
    Trial trial = trial_start(&(TrialDef){level, PART("core", 0, 0, 0, "")});
    RunView *view = run_view_create(trial.challenge);
    Scene *scene = scene_create();
    Places before = {0}, winds = {0}, after = {0};
    for (int tick = 0; tick < 30; tick++) {
        trial_step(&trial);
        run_view_tick(view);
    }
    find_motes(&before, scene, view);
    ARRAY_EACH (place, &before) {
        ARRAY_PUSH(&winds, air_velocity(challenge_air(trial.challenge), *place));
    }
    trial_step(&trial);
    run_view_tick(view);
    find_motes(&after, scene, view);

    Drift drift = {before.count};
    for (int i = 0; i < before.count; i++) {
        Vec3 from = before.items[i];
        Vec3 pace = vec3_scale(vec3_sub(nearest(&after, from), from), BY_TICKS_PER_SECOND);
        drift.carried += vec3_length(vec3_sub(pace, winds.items[i])) < 0.01f;
        if (vec2_length(vec2(from.y - 16, from.z - 44)) < 3) {
            drift.near_vent++;
            drift.pace = vec3_lerp(drift.pace, pace, 1 / (float)drift.near_vent);
        }
    }
    ARRAY_FREE(&before);
    ARRAY_FREE(&winds);
    ARRAY_FREE(&after);
    scene_destroy(scene);
    run_view_destroy(view);
    trial_end(&trial);
    return drift;
}

static void motes_go_the_way_that_a_vent_blows_and_hang_in_still_air(void **state) {
    static const struct {
        const char *level;
        Vec3 way;
    } cases[] = {
        {BARE_CAVERN(ADRIFT, VENT(90), ""), {0, 1, 0}},
        {BARE_CAVERN(ADRIFT, VENT(0), ""), {0, 0, 1}},
        {BARE_CAVERN(ADRIFT, VENT(180), ""), {0, 0, -1}},
        {BARE_CAVERN(ADRIFT, ",'settle':0", ""), {0, 0, 0}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Drift drift = drift_in(cases[i].level);
        assert_true(drift.drawn > MOTE_COUNT / 2 && drift.near_vent > 0);
        assert_between(drift.carried, 0.98 * drift.drawn, drift.drawn); // a few meet the rock
        if (vec3_is_zero(cases[i].way)) {
            assert_near(vec3_length(drift.pace), 0, 0.001);
        } else {
            assert_between(vec3_dot(drift.pace, cases[i].way), 2, 10); // the vent's speed is 8 m/s
            assert_between(vec3_dot(vec3_unit(drift.pace), cases[i].way), 0.9, 1.001);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motes_go_the_way_that_a_vent_blows_and_hang_in_still_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
