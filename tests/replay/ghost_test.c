#include "base/random.h"
#include "replay/ghost.h"
#include "replay/reel.h"
#include "replay/rerun.h"
#include "replay/verify.h"

#define WINDING "0:+W 3:+A 4:-A 7:+D 9:-D 12:-W 12:+S 14:-S 15:+W 16:+A"

static void a_ghost_keeps_within_centimetres_of_its_run(void **state) {
    Tape *tape = reel_tape(reel_setup(SHOVE, ROVER));
    reel_drive(tape, "0:+W 1.5:+A 4:-A 5:+D", 10.05f);
    Replay replay = tape_replay(tape);
    Ghost ghost;
    assert_true(ghost_create(&ghost, &replay, NULL));
    assert_int_equal(ghost.poses.count, 6);
    for (uint32_t tick = 0; tick <= tape_length(tape); tick++) {
        Pose real[6];
        tape_seek(tape, tick);
        game_poses(tape_game(tape), real);
        ghost_place(&ghost, tick);
        bool is_sample = tick % TRACK_STRIDE == 0 || tick == tape_length(tape);
        for (int i = 0; i < 6; i++) {
            Vec3 pivot = ghost.track.anchors.items[i].pivot;
            Pose seen = ghost.poses.items[i];
            assert_near(vec3_distance(pose_apply(seen, pivot), pose_apply(real[i], pivot)), 0,
                        is_sample ? 0.025 : 0.1);
            assert_true(!is_sample ||
                        scalar_abs(quat_dot(seen.rotation, real[i].rotation)) > 0.9999f);
        }
    }
    ghost_destroy(&ghost);
    replay_destroy(&replay);
    tape_destroy(tape);
}

static void a_replay_of_another_engine_says_so_and_can_still_be_watched(void **state) {
    Replay replay = reel_replay(SHOVE, ROVER, "0:+W", 20);
    text_copy(replay.engine, sizeof replay.engine, "0.9");
    Judgement judgement = replay_verify(&replay);
    assert_false(judgement.verified);
    assert_false(judgement.played);
    assert_contains(judgement.reason, "recorded by engine version 0.9");

    Ghost ghost;
    assert_true(ghost_create(&ghost, &replay, NULL));
    ghost_place(&ghost, replay.inputs.ticks);
    assert_near(ghost.poses.items[0].position.z, 10, 0.15); // the crate, at the edge of the bay
    ghost_destroy(&ghost);
    replay_destroy(&replay);
}

static void a_run_that_started_a_second_late_is_a_second_behind_its_ghost(void **state) {
    Replay replay = reel_replay(OPEN_GROUND, ROVER, "1:+W", 8);
    Tape *tape = reel_tape(reel_setup(OPEN_GROUND, ROVER));
    reel_drive(tape, "2:+W", 5);
    Vec3 core = machine_part_pose(challenge_machine(challenge_of(tape_game(tape))), 0).position;
    Ghost ghost;
    float behind = 0;
    assert_true(ghost_create(&ghost, &replay, NULL));
    assert_true(ghost_lead(&ghost, 300, core, &behind));
    assert_near(behind, 1, 0.03);
    assert_false(ghost_lead(&ghost, 300, vec3(50, 0, 0), &behind));
    ghost_destroy(&ghost);
    tape_destroy(tape);
    replay_destroy(&replay);
}

static size_t file_size(Tape *tape) {
    Replay replay = tape_replay(tape);
    Bytes text = {0};
    assert_int_equal(replay.inputs.ticks, 3600);
    assert_true(replay_write_text(&text, &replay, NULL));
    size_t size = text.size;
    bytes_destroy(&text);
    replay_destroy(&replay);
    tape_destroy(tape);
    return size;
}

static void a_minute_of_a_rover_is_under_20_kb_by_keys_or_by_a_shaky_stick(void **state) {
    Tape *tape = reel_tape(reel_setup(OPEN_GROUND, ROVER));
    for (int lap = 0; lap < 3; lap++) {
        reel_drive(tape, WINDING, 20);
    }
    assert_between(file_size(tape), 1000, 20000);

    tape = reel_tape(reel_setup(OPEN_GROUND, ROVER));
    Random random = {1};
    for (int tick = 0; tick < 3600; tick++) {
        InputFrame frame = {0};
        int steering = (int)(240 * scalar_sin((float)tick / 50)) + random_below(&random, 9) - 4;
        frame.controls.depth[KEY_W] = (uint8_t)(200 + random_below(&random, 9));
        frame.controls.depth[steering > 0 ? KEY_D : KEY_A] = (uint8_t)int_max(steering, -steering);
        tape_step(tape, &frame);
    }
    assert_between(file_size(tape), 1000, 20000);
}

static void any_inputs_come_back_from_their_file_frame_for_frame(void **state) {
    for (uint32_t seed = 1; seed <= 20; seed++) {
        Random random = {seed};
        Inputs inputs = {0}, read;
        InputFrame frames[200] = {0};
        PortWrite writes[200][2];
        for (int i = 0; i < COUNT_OF(frames); i++) {
            frames[i].controls = frames[int_max(i - 1, 0)].controls;
            frames[i].controls.depth[random_below(&random, seed % 2 ? KEY_COUNT : 9)] =
                (uint8_t)(random_below(&random, seed % 3 ? 2 : 256) * KEY_FULLY_DOWN);
            frames[i].respawn = random_below(&random, 20) == 0;
            frames[i].finish = random_below(&random, 20) == 0;
            writes[i][0] = (PortWrite){3, 1, (float)random_below(&random, 2)};
            writes[i][1] = (PortWrite){i, 0, random_between(&random, -1e6f, 1e6f)};
            frames[i].writes = writes[i];
            frames[i].write_count = random_below(&random, 3);
            frames[i].orders = (const uint8_t *)writes[i];
            frames[i].orders_size = (size_t)int_max(random_below(&random, 20) - 15, 0);
            inputs_append(&inputs, &frames[i]);
        }
        Json *json = inputs_write(&inputs);
        assert_true(inputs_read(&read, json, inputs.ticks, NULL));
        assert_int_equal(inputs_hash(&read), inputs_hash(&inputs));
        InputCursor cursor = {0};
        for (int i = 0; i < 300; i++) {
            int tick = i < COUNT_OF(frames) ? i : random_below(&random, COUNT_OF(frames));
            const InputFrame got = inputs_frame(&read, &cursor, (uint32_t)tick),
                             *put = &frames[tick];
            assert_memory_equal(&got.controls, &put->controls, sizeof got.controls);
            assert_true(got.respawn == put->respawn && got.finish == put->finish);
            assert_true(
                inputs_same_writes(got.writes, got.write_count, put->writes, put->write_count));
            assert_int_equal(got.orders_size, put->orders_size);
            assert_true(!got.orders_size || memcmp(got.orders, put->orders, got.orders_size) == 0);
        }
        json_destroy(json);
        inputs_destroy(&read);
        inputs_destroy(&inputs);
    }
}

// ---- The same driving, on another machine

static uint32_t first_difference(const Replay *before, const char *parts, Outcome *outcome) {
    Setup setup = reel_setup(SHOVE, parts);
    setup.seed = 99;
    Rerun *rerun = rerun_driving(&setup, before, NULL);
    while (!rerun_advance(rerun)) {
    }
    uint32_t difference = 0;
    Tape *tape = rerun_finish(rerun, &difference);
    assert_int_equal(tape_tick(tape), 0);
    Replay after = tape_replay(tape);
    assert_int_equal(after.setup.seed, before->setup.seed);
    assert_true(after.assisted && replay_verify(&after).verified);
    *outcome = after.result.outcome;
    replay_destroy(&after);
    tape_destroy(tape);
    setup_destroy(&setup);
    return difference;
}

static void a_change_first_shows_when_the_changed_part_is_used(void **state) {
    Replay before = reel_replay(SHOVE, ROVER PART("piston", 0, 1, 0, ""), "1:+W 2:+E", 20);
    Outcome outcome;
    assert_int_equal(first_difference(&before, ROVER PART("piston", 0, 1, 0, ""), &outcome),
                     RERUN_SAME);
    assert_int_equal(outcome, OUTCOME_WON);
    assert_between(first_difference(&before,
                                    ROVER PART("piston", 0, 1, 0, ",'config':{'stroke':0.4}"),
                                    &outcome),
                   121, 160);
    assert_between(first_difference(&before,
                                    PART("core", 0, 0, 0, "") PART("beam", 0, 0, 1, "")
                                        PART("wheel", 2, 0, 1, ""),
                                    &outcome),
                   1, 70);
    assert_int_equal(outcome, OUTCOME_UNFINISHED);
    replay_destroy(&before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_keeps_within_centimetres_of_its_run),
        cmocka_unit_test(a_replay_of_another_engine_says_so_and_can_still_be_watched),
        cmocka_unit_test(a_run_that_started_a_second_late_is_a_second_behind_its_ghost),
        cmocka_unit_test(a_minute_of_a_rover_is_under_20_kb_by_keys_or_by_a_shaky_stick),
        cmocka_unit_test(any_inputs_come_back_from_their_file_frame_for_frame),
        cmocka_unit_test(a_change_first_shows_when_the_changed_part_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
