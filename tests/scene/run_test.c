#include "scene/inspect.h"
#include "scene/run.h"
#include "support/check.h"
#include "support/trial.h"

typedef struct {
    Trial trial;
    RunView *view;
    Scene *scene;
} Showing;

static Showing showing_start(const TrialDef *def) {
    Showing showing = {trial_start(def), NULL, scene_create()};
    assert_non_null(showing.trial.challenge);
    showing.view = run_view_create(showing.trial.challenge);
    return showing;
}

static void showing_run(Showing *showing, float seconds) {
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds); tick++) {
        trial_step(&showing->trial);
        run_view_tick(showing->view);
    }
}

static const Stage *showing_stage(const Showing *showing, float fraction) {
    ChaseCamera chase = chase_camera_create(run_view_subject(showing->view, 1), CHASE_BEHIND);
    scene_begin_frame(showing->scene, 0);
    return scene_run(showing->scene, showing->view, chase_camera_view(&chase), fraction);
}

static void showing_end(Showing *showing) {
    scene_destroy(showing->scene);
    run_view_destroy(showing->view);
    trial_end(&showing->trial);
}

// Around every solid of one colour that lies within `reach` of a point, along the ground.
static Bounds outline_of(const Stage *stage, Colour tint, Vec3 near, float reach) {
    Stage chosen = {0};
    ARRAY_EACH (instance, &stage->instances) {
        Vec3 apart = vec3_sub(instance->transform.position, near);
        if (instance->tint == tint && vec2_length(vec2(apart.x, apart.z)) < reach) {
            stage_add(&chosen, *instance);
        }
    }
    Bounds bounds = stage_outline(&chosen, LAYER_SOLID);
    stage_destroy(&chosen);
    return bounds;
}

static void a_moving_rover_is_drawn_further_on_in_every_frame_at_any_rate(void **state) {
    Showing showing = showing_start(&(TrialDef){"", ROVER, "0:+W"});
    showing_run(&showing, 3);
    float last = 0;
    uint32_t ticks = 0;
    for (int frame = 0; frame < 72; frame++) {
        float due = (float)frame * 60 / 144;
        for (; (float)ticks <= due; ticks++) {
            showing_run(&showing, seconds_from_ticks(1));
        }
        const Stage *stage = showing_stage(&showing, due + 1 - (float)ticks);
        float z = outline_of(stage, COLOUR_YELLOW, trial_core(&showing.trial), 2).high.z;
        if (frame > 0) {
            assert_near(z - last, 4.6 / 144, 0.003);
        }
        last = z;
    }
    showing_end(&showing);
}

static void wheels_leave_tracks_behind_them_and_a_respawn_wipes_them(void **state) {
    Showing showing = showing_start(&(TrialDef){"'spawn': [0, 0.45, 0]", ROVER, "1:+W 3:-W"});
    showing_run(&showing, 1);
    assert_int_equal(stage_count_in(showing_stage(&showing, 1), LAYER_DECAL), 0);
    showing_run(&showing, 2);
    Bounds tracks = stage_outline(showing_stage(&showing, 1), LAYER_DECAL);
    assert_near(tracks.low.z, -0.5, 0.2);
    assert_near(tracks.high.z, trial_core(&showing.trial).z + 0.5, 0.2);
    assert_near(tracks.high.x, 1.14, 0.05);
    assert_near(tracks.high.y, 0, 0.01);

    trial_respawn(&showing.trial);
    run_view_tick(showing.view);
    assert_near(run_view_subject(showing.view, 0).pose.position.z, 0, 0.01);
    assert_int_equal(stage_count_in(showing_stage(&showing, 0), LAYER_DECAL), 0);
    showing_end(&showing);
}

static void a_piston_s_barrel_stays_down_while_its_rod_reaches_the_load(void **state) {
    Showing showing = showing_start(&(TrialDef){"'spawn': [0, 0.26, 0]", JACK, "0:+E"});
    showing_run(&showing, 3);
    const Stage *stage = showing_stage(&showing, 1);
    Bounds painted = outline_of(stage, COLOUR_ORANGE, vec3(-0.25f, 0, 0), 1);
    Bounds rod = outline_of(stage, COLOUR_WHITE, bounds_centre(painted), 0.1f);
    assert_near(painted.low.y, 0.5, 0.02);
    assert_near(painted.high.y, 1 + 1.2, 0.05);
    assert_between(rod.low.y, 0.5, 0.8);
    assert_between(rod.high.y, 2.1, 2.2);
    showing_end(&showing);
}

static void a_rope_is_drawn_from_the_winch_to_its_hook(void **state) {
    Showing showing = showing_start(&(TrialDef){
        "'spawn': [0, 5.76, 0], 'pieces': [{'pos': [0, 3, -0.75], 'size': [4, 6, 1.9]}]",
        PART("core", 0, 1, -3, "") PART("ballast", 0, 0, -3, "") PART("panel", 0, 0, -1, "")
            PART("block", 0, 0, 1, "") PART("block", 0, 0, 2, "") PART(
                "winch", 0, 0, 3, ",'config':{'binding':{'mode':'axis','pos':'KeyR','neg':'KeyF'}}")
                PART("hook", 0, -1, 3, ""),
        "0:+F 2:-F"});
    showing_run(&showing, 3);
    const Machine *machine = challenge_machine(showing.trial.challenge);
    Vec3 winch = machine_part_pose(machine, 5).position;
    Vec3 hook = machine_part_pose(machine, 6).position;
    Bounds rope = outline_of(showing_stage(&showing, 1), COLOUR_SLATE, winch, 0.1f);
    assert_true(winch.y - hook.y > 1.5f);
    assert_near(rope.high.y, winch.y, 0.02);
    assert_between(rope.low.y, hook.y - 0.02, hook.y + 0.26);
    showing_end(&showing);
}

static void the_camera_comes_in_front_of_a_wall_behind_the_machine(void **state) {
    Showing showing = showing_start(&(TrialDef){
        "'spawn': [0, 0.45, 0], 'pieces': [{'pos': [0, 5, -5], 'size': [30, 10, 1]}]", ROVER});
    ChaseCamera chase = chase_camera_create(run_view_subject(showing.view, 1), CHASE_BEHIND);
    Camera wanted = chase_camera_view(&chase);
    assert_true(wanted.eye.z < -6);
    assert_between(run_view_clear_camera(showing.view, wanted, 0).eye.z, -4.3, -3.9);

    wanted.eye.z = 12;
    assert_near(vec3_distance(run_view_clear_camera(showing.view, wanted, 10).eye, wanted.eye), 0,
                1e-6);
    showing_end(&showing);
}

static void the_camera_glides_round_a_pillar_and_never_backs_into_a_wall(void **state) {
    Showing showing = showing_start(&(TrialDef){"'pieces': [{'pos': [0, 5, -5], 'size': [4, 10, "
                                                "1]}, {'pos': [30, 5, -15], 'size': [9, 10, 1]}]",
                                                ROVER});
    float before = -10, nearest = -10;
    for (int frame = 0; frame < 300; frame++) {
        float x = -4 + (float)frame * 4 / 60;
        Camera wanted = {{x, 3, -10}, {x, 1, 0}, 1};
        float z = run_view_clear_camera(showing.view, wanted, 1.0f / 60).eye.z;
        assert_near(z, before, 1);
        nearest = scalar_max(nearest, z);
        before = z;
    }
    assert_between(nearest, -4.3, -3.9);
    assert_near(before, -10, 0.05);
    for (int frame = 0; frame < 60; frame++) {
        float z = -(float)frame * 10 / 60;
        Camera wanted = {{30, 3, z - 10}, {30, 1, z}, 1};
        assert_between(run_view_clear_camera(showing.view, wanted, 1.0f / 60).eye.z, -14.2, -9.9);
    }
    showing_end(&showing);
}

static void the_camera_goes_with_the_core_when_a_stage_is_dropped(void **state) {
    Showing showing = showing_start(&(TrialDef){
        "'spawn': [0, 0.26, 0]",
        PART("panel", 0, 0, 0, "") PART("coupling", 0, 1, 0, "") PART("core", 0, 2, 0, ""),
        "0.5:+B"});
    showing_run(&showing, 0.4f);
    assert_near(run_view_subject(showing.view, 1).pose.position.y, 0.75, 0.02);
    showing_run(&showing, 0.3f);
    assert_near(
        vec3_distance(run_view_subject(showing.view, 1).pose.position, trial_core(&showing.trial)),
        0, 1e-4);
    showing_end(&showing);
}

static void watching_a_run_does_not_change_it(void **state) {
    TrialDef def = {"'props': [{'pos': [0, 0.5, -4]}]", ROVER, "0:+W 1:+A"};
    Showing showing = showing_start(&def);
    Trial unwatched = trial_start(&def);
    for (int i = 0; i < 8; i++) {
        showing_run(&showing, 0.25f);
        showing_stage(&showing, 0.5f);
        trial_run(&unwatched, 0.25f);
    }
    assert_int_equal(game_hash(showing.trial.game), game_hash(unwatched.game));
    trial_end(&unwatched);
    showing_end(&showing);
}

static void a_sling_goes_with_the_poses_that_are_shown(void **state) {
    (void)state;
    Showing showing = showing_start(
        &(TrialDef){"'spawn': [0, 12, 30], 'props': [{'id': 'parcel', 'pos': [0, 8, 30]}],"
                    "'air': {'settle': 0, 'sling': 'parcel'}",
                    .preset = "lander"});
    FlightStatus flight = challenge_flight(showing.trial.challenge);
    Game *game = challenge_game(showing.trial.challenge);
    Pose poses[16];
    assert_true(game_pose_count(game) <= COUNT_OF(poses));
    game_poses(game, poses);
    for (int i = 0; i < game_pose_count(game); i++) {
        poses[i].position.z += 10;
    }
    run_view_place(showing.view, poses);
    Vec3 from = vec3_add(flight.sling_from, vec3(0, 0, 10));
    Bounds rope = outline_of(showing_stage(&showing, 1), COLOUR_CREAM, from, 0.01f);
    assert_near(rope.low.y, flight.sling_to.y, 0.05);
    showing_end(&showing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moving_rover_is_drawn_further_on_in_every_frame_at_any_rate),
        cmocka_unit_test(wheels_leave_tracks_behind_them_and_a_respawn_wipes_them),
        cmocka_unit_test(a_piston_s_barrel_stays_down_while_its_rod_reaches_the_load),
        cmocka_unit_test(a_rope_is_drawn_from_the_winch_to_its_hook),
        cmocka_unit_test(the_camera_comes_in_front_of_a_wall_behind_the_machine),
        cmocka_unit_test(the_camera_glides_round_a_pillar_and_never_backs_into_a_wall),
        cmocka_unit_test(the_camera_goes_with_the_core_when_a_stage_is_dropped),
        cmocka_unit_test(watching_a_run_does_not_change_it),
        cmocka_unit_test(a_sling_goes_with_the_poses_that_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
