#include "base/random.h"
#include "machine/blueprint_file.h"
#include "machine/presets.h"
#include "replay/reel.h"
#include "replay/verify.h"
#include "script/scripted.h"

#define BUSY_YARD                                                                                  \
    "'spawn':[0,2,0],'groundSize':200,'props':[{'id':'crate','pos':[0,0.5,4],'size':[1,1,1]},"     \
    "{'id':'ball','pos':[0.3,6,0.2],'radius':0.4}],'pieces':[{'pos':[0,1,-7],'size':[12,2,1]}]"

static const Key usual_keys[] = {KEY_W, KEY_A, KEY_S, KEY_D, KEY_E, KEY_Q,    KEY_R,
                                 KEY_F, KEY_G, KEY_Z, KEY_X, KEY_B, KEY_SPACE};

// A core, and parts of any type, each put beside another and turned at random.
static Setup random_setup(const Catalogue *catalogue, uint32_t seed) {
    Random random = {seed};
    Blueprint blueprint = {0};
    if (seed % 3 == 0) {
        assert_true(preset_load(&blueprint, preset_id((int)(seed / 3) % preset_count()).text,
                                catalogue, NULL));
    } else {
        Part core = part_make(catalogue_find(catalogue, "core"), (Cell){0, 0, 0}, 0);
        blueprint_add(&blueprint, &core);
    }
    for (int tries = seed % 3 ? 40 : 0; tries > 0; tries--) {
        Cell cell = blueprint.parts.items[random_below(&random, blueprint.parts.count)].cell;
        int way = random_below(&random, 6), step = way % 2 ? 1 : -1;
        cell = (Cell){cell.x + (way / 2 == 0) * step, cell.y + (way / 2 == 1) * step,
                      cell.z + (way / 2 == 2) * step};
        const PartType *type =
            catalogue_at(catalogue, random_below(&random, catalogue_count(catalogue)));
        Part part = part_make(type, cell, (Rotation)random_below(&random, 24));
        if (blueprint_fits(&blueprint, &part, -1, NULL)) {
            blueprint_add(&blueprint, &part);
        }
    }
    Setup setup = reel_setup(BUSY_YARD, ROVER);
    json_destroy(setup.machine);
    setup.machine = blueprint_write(&blueprint);
    setup.seed = seed;
    setup.attempt = seed % 4;
    setup.fun = true;
    blueprint_destroy(&blueprint);
    return setup;
}

static void fidget(Random *random, InputFrame *frame) {
    frame->respawn = random_below(random, 400) == 0;
    if (random_below(random, 6) == 0) {
        const int depths[] = {0, KEY_FULLY_DOWN, random_below(random, 256)};
        frame->controls.depth[usual_keys[random_below(random, COUNT_OF(usual_keys))]] =
            (uint8_t)depths[random_below(random, 3)];
    }
}

static void assert_verifies(Tape *tape, bool assisted) {
    Replay made = tape_replay(tape);
    Json *file = reel_file(&made);
    Replay replay = reel_read(file);
    Judgement judgement = replay_verify(&replay);
    assert_string_equal(judgement.verified ? "" : judgement.reason, "");
    assert_int_equal(replay.assisted, assisted);
    assert_int_equal(replay.inputs.ticks, tape_end(tape));
    json_destroy(file);
    replay_destroy(&replay);
    replay_destroy(&made);
}

enum {
    TICKS = 400
};

// The straight run is a game of its own, which is only ever stepped.
static void seeking_anywhere_in_any_order_gives_the_hash_of_the_straight_run(void **state) {
    Catalogue *catalogue = catalogue_create();
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Setup setup = random_setup(catalogue, seed);
        Staging straight;
        assert_true(staging_create(&straight, &setup, NULL));
        Tape *tape = tape_create(&setup, seed % 2 ? KEYFRAME_BUDGET : 400000, NULL);
        Scripted *script = scripted_create(&(ScriptedDef){challenge_of(straight.game)});
        uint64_t hashes[TICKS + 1] = {game_hash(straight.game)};
        Random random = {seed};
        InputFrame frame = {0};
        for (int tick = 1; tick <= TICKS; tick++) {
            fidget(&random, &frame);
            tape_step(tape, &frame);
            scripted_step(script, &frame);
            hashes[tick] = game_hash(straight.game);
        }
        Replay replay = tape_replay(tape);
        Tape *opened = tape_open(&replay, KEYFRAME_BUDGET, NULL);
        for (int i = 0; i < 60; i++) {
            Tape *which = i % 3 ? tape : opened;
            int length = (int)tape_length(which);
            uint32_t tick = (uint32_t)(i < 2 ? i * length : random_below(&random, length + 1));
            while (!tape_seek_within(which, tick, 50)) {
                tape_explore(which, 20);
            }
            assert_int_equal(tape_tick(which), tick);
            assert_int_equal(game_hash(tape_game(which)), hashes[tick]);
        }
        assert_verifies(tape, false);
        tape_destroy(opened);
        tape_destroy(tape);
        replay_destroy(&replay);
        scripted_destroy(script);
        staging_destroy(&straight);
        setup_destroy(&setup);
    }
    catalogue_destroy(catalogue);
}

static void a_run_that_was_rewound_and_resumed_verifies_as_assisted(void **state) {
    Catalogue *catalogue = catalogue_create();
    for (uint32_t seed = 13; seed <= 24; seed++) {
        Setup setup = random_setup(catalogue, seed);
        Tape *tape = tape_create(&setup, seed % 2 ? KEYFRAME_BUDGET : 400000, NULL);
        Random random = {seed};
        InputFrame frame = {0};
        for (int leg = 0; leg < 5; leg++) {
            tape_seek(tape, (uint32_t)random_below(&random, (int)tape_length(tape) + !leg));
            for (int ticks = 20 + random_below(&random, 130); ticks > 0; ticks--) {
                fidget(&random, &frame);
                tape_step(tape, &frame);
            }
            assert_int_equal(tape_length(tape), tape_tick(tape));
            assert_int_equal(tape_is_assisted(tape), leg > 0);
        }
        uint64_t hash = game_hash(tape_game(tape));
        tape_seek(tape, tape_length(tape) / 2);
        assert_verifies(tape, true);
        tape_seek(tape, tape_length(tape));
        assert_int_equal(game_hash(tape_game(tape)), hash);
        tape_destroy(tape);
        setup_destroy(&setup);
    }
    catalogue_destroy(catalogue);
}

static void keyframes_thin_out_to_stay_in_their_budget_and_gather_at_the_playhead(void **state) {
    const size_t budget = 1 << 20;
    Setup setup = reel_setup(OPEN_GROUND, ROVER);
    Tape *tape = tape_create(&setup, budget, NULL);
    for (int second = 0; second < 120; second++) {
        reel_drive(tape, "0:+W 0:+A", 1);
        assert_true(tape_keyframes(tape)->size <= budget);
    }
    const Keyframes *keyframes = tape_keyframes(tape);
    assert_true(keyframes->spacing > KEYFRAME_SPACING);
    assert_true(keyframes->size > budget / 3);
    tape_seek(tape, 2 * keyframes->spacing - 1);
    assert_true(tape_seek_within(tape, 2 * keyframes->spacing - 3, KEYFRAME_NEAR_SPACING));
    assert_true(keyframes->size <= budget);
    tape_destroy(tape);
    setup_destroy(&setup);
}

static const Mark *find_mark(const Tape *tape, MarkKind kind) {
    ARRAY_EACH (mark, &tape_journal(tape)->marks) {
        if (mark->kind == kind) {
            return mark;
        }
    }
    return NULL;
}

static void the_first_contact_the_objective_and_the_win_are_marked(void **state) {
    Tape *tape = reel_tape(reel_setup(SHOVE, ROVER));
    reel_drive(tape, "0:+W", 20);
    assert_int_equal(tape_journal(tape)->marks.count, 3);
    assert_int_equal(find_mark(tape, MARK_WON)->tick, tape_length(tape));
    assert_int_equal(find_mark(tape, MARK_GOAL)->tick, tape_length(tape));

    uint32_t contact = find_mark(tape, MARK_CONTACT)->tick;
    const Course *course = challenge_course(challenge_of(tape_game(tape)));
    tape_seek(tape, contact - 2);
    assert_near(course_prop_position(course, tape_game(tape)->physics, 0).z, 5, 0.001);
    tape_seek(tape, contact + 10);
    assert_true(course_prop_position(course, tape_game(tape)->physics, 0).z > 5.05f);

    tape_seek(tape, 20);
    reel_drive(tape, "0:+S", 2);
    assert_int_equal(tape_journal(tape)->marks.count, 0);
    assert_int_equal(tape_end(tape), 140);
    tape_destroy(tape);
}

static void landing_on_a_floor_is_no_contact_and_a_wall_is(void **state) {
    Tape *tape = reel_tape(reel_setup("'spawn':[0,2,0],'deadline':6,'pieces':["
                                      "{'pos':[0,0.5,0],'size':[10,1,20]},"
                                      "{'pos':[0,2,6],'size':[10,2,1]}]",
                                      ROVER));
    reel_drive(tape, "2:+W", 20);
    assert_between(find_mark(tape, MARK_CONTACT)->tick, 150, 300);
    assert_int_equal(find_mark(tape, MARK_LOST)->tick, 360);
    tape_destroy(tape);
}

static void grabs_and_couplings_are_marked(void **state) {
    Tape *tape = reel_tape(reel_setup(
        "'spawn':[0,1.6,0],'props':[{'id':'crate','pos':[0,0.5,0],'size':[2,1,2]}]",
        PART("core", 0, 1, 0, "")
            PART("grabber", 0, 0, 0, ",'rot':1,'config':{'binding':{'mode':'hold','pos':'KeyG'}}")
                PART("coupling", 0, 2, 0, ",'config':{'binding':{'mode':'hold','pos':'KeyB'}}")
                    PART("block", 0, 3, 0, "")));
    reel_drive(tape, "1:+G 2:-G 3:+B", 4);
    assert_int_equal(find_mark(tape, MARK_GRAB)->tick, 61);
    assert_int_equal(find_mark(tape, MARK_DROP)->tick, 121);
    assert_int_equal(find_mark(tape, MARK_COUPLING)->tick, 181);
    tape_destroy(tape);
}

static Channel channel_named(Tape *tape, const char *source, const char *label) {
    Channels channels = {0};
    Channel found = {0};
    challenge_channels(tape_game(tape), &channels);
    ARRAY_EACH (channel, &channels) {
        found = text_equal(channel->source, source) && text_equal(channel->label, label) ? *channel
                                                                                         : found;
    }
    ARRAY_FREE(&channels);
    assert_non_null(found.unit);
    return found;
}

static void a_plot_chosen_late_covers_the_run_in_si_units_and_follows_a_rewind(void **state) {
    Tape *tape = reel_tape(reel_setup(OPEN_GROUND, ROVER PART("gps", 0, 1, 0, "")));
    reel_drive(tape, "0:+W 1:+A", 2);
    Channel heading = channel_named(tape, "GPS", "Heading");
    Channel speed = channel_named(tape, "Machine", "Speed");
    assert_string_equal(heading.unit, "rad");
    tape_toggle_plot(tape, &heading);
    tape_toggle_plot(tape, &speed);
    assert_false(tape_explore(tape, 10));
    assert_true(tape_explore(tape, 1000));
    assert_int_equal(tape_tick(tape), 120);
    assert_int_equal(tape_plot(tape, 0)->values.count, 121);

    const Machine *machine = challenge_machine(challenge_of(tape_game(tape)));
    tape_seek(tape, 100);
    Vec3 ahead = quat_rotate(machine_part_pose(machine, 0).rotation, vec3(0, 0, 1));
    assert_true(ahead.x > 0.2f);
    assert_near(tape_plot(tape, 0)->values.items[100], scalar_atan2(ahead.x, ahead.z), 1e-3);
    assert_near(tape_plot(tape, 1)->values.items[100],
                vec3_length(machine_part_velocity(machine, 0)), 1e-6);

    tape_seek(tape, 50);
    reel_drive(tape, "0:+W", 2);
    assert_int_equal(tape_plot(tape, 0)->values.count, 171);
    assert_near(tape_plot(tape, 0)->values.items[100], 0, 0.02);
    tape_toggle_plot(tape, &heading);
    assert_string_equal(tape_plot(tape, 0)->channel.label, "Speed");
    assert_null(tape_plot(tape, 1));
    tape_destroy(tape);
}

static void an_input_port_plots_what_a_key_made_of_it(void **state) {
    Tape *tape = reel_tape(reel_setup(OPEN_GROUND, DRONE));
    Channel climb = channel_named(tape, "Flight Controller", "Climb in");
    tape_toggle_plot(tape, &climb);
    reel_drive(tape, "0.5:+Space 1:-Space", 1.5f);
    for (int tick = 0; tick <= 90; tick++) {
        assert_near(tape_plot(tape, 0)->values.items[tick], tick > 30 && tick <= 60, 0);
    }
    tape_destroy(tape);
}

// As the Maze would be at first: a way to build it, and nothing that is optional.
static void a_kind_of_game_with_only_what_is_required_is_rewound_and_verified(void **state) {
    const ReplayKind bare = {"bare", challenge_replay_kind.create, challenge_replay_kind.facts};
    Setup setup = reel_setup(SHOVE, ROVER);
    setup.kind = &bare;
    Tape *tape = reel_tape(setup);
    reel_drive(tape, "0:+S", 1);
    tape_seek(tape, 10);
    reel_drive(tape, "0:+W", 20);
    Replay replay = tape_replay(tape);
    Judgement judgement = replay_verify(&replay);
    assert_true(judgement.verified);
    assert_int_equal(judgement.result.outcome, OUTCOME_WON);
    assert_null(find_mark(tape, MARK_CONTACT));
    replay_destroy(&replay);
    tape_destroy(tape);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_anywhere_in_any_order_gives_the_hash_of_the_straight_run),
        cmocka_unit_test(a_run_that_was_rewound_and_resumed_verifies_as_assisted),
        cmocka_unit_test(keyframes_thin_out_to_stay_in_their_budget_and_gather_at_the_playhead),
        cmocka_unit_test(the_first_contact_the_objective_and_the_win_are_marked),
        cmocka_unit_test(landing_on_a_floor_is_no_contact_and_a_wall_is),
        cmocka_unit_test(grabs_and_couplings_are_marked),
        cmocka_unit_test(a_plot_chosen_late_covers_the_run_in_si_units_and_follows_a_rewind),
        cmocka_unit_test(an_input_port_plots_what_a_key_made_of_it),
        cmocka_unit_test(a_kind_of_game_with_only_what_is_required_is_rewound_and_verified),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
