// Flying the lander: its keys, its fuel, its load, and how a flight ends.

#include "base/random.h"
#include "support/caves.h"
#include "support/check.h"
#include "support/trial.h"

static Trial fly(const char *level, const char *keys) {
    return trial_start(&(TrialDef){level, .keys = keys, .preset = "lander"});
}

static GameStatus end_of(const char *level, const char *keys) {
    return trial_play(&(TrialDef){level, .keys = keys, .preset = "lander"});
}

static void a_short_drop_lands_and_a_long_one_explodes(void **state) {
    assert_int_equal(end_of(CAVERN(FROM(5.5, 32), "", LAND_ON("home")), "").outcome, OUTCOME_WON);
    GameStatus status = end_of(CAVERN(FROM(6.5, 32), "", LAND_ON("home")), "");
    assert_int_equal(status.outcome, OUTCOME_LOST);
    assert_string_equal(status.reason, "Crashed: the machine hit at more than 3.5 m/s");
    assert_contains(end_of(CAVERN(ON_PAD, "", ""), "0:+W").reason, "Crashed"); // into the roof
}

static void a_drop_explodes_exactly_when_the_gauge_said_that_it_would(void **state) {
    Random random = {3};
    int crashes = 0;
    for (int round = 0; round < 12; round++) {
        char level[400];
        text_format(level, sizeof level, CAVERN("'gravity':-4,'spawn':[0,%s,32]", "", ""),
                    text_of_float(random_between(&random, 5, 7)).text);
        Trial trial = fly(level, "");
        FlightStatus before, now = challenge_flight(trial.challenge);
        do {
            before = now;
            trial_step(&trial);
            now = challenge_flight(trial.challenge);
        } while (now.pad < 0 && !now.crashed);
        assert_int_equal(now.crashed, !before.is_slow);
        crashes += now.crashed;
        trial_end(&trial);
    }
    assert_between(crashes, 2, 10);
}

static void only_the_right_pad_counts_and_only_upright_and_at_rest(void **state) {
    Trial trial = fly(CAVERN(ON_PAD, "", LAND_ON("away")), "");
    assert_int_equal(trial_run(&trial, 2).outcome, OUTCOME_UNFINISHED);
    assert_int_equal(challenge_flight(trial.challenge).landed, 0);
    assert_int_equal(challenge_flight(trial.challenge).target, 1);
    trial_end(&trial);

    // One end on a step.
    trial = trial_start(
        &(TrialDef){CAVERN(FROM(5.1, 32), "",
                           ",'pieces':[{'pos':[0,4.4,30.5],'size':[2,0.8,1.4]}]" LAND_ON("home")),
                    PART("core", 0, 0, 0, "") PART("block", 0, 0, 1, "") PART("block", 0, 0, -1, "")
                        PART("block", 0, 0, 2, "") PART("block", 0, 0, -2, "")});
    assert_int_equal(trial_run(&trial, 4).outcome, OUTCOME_UNFINISHED);
    assert_int_equal(challenge_flight(trial.challenge).pad, 0);
    assert_true(challenge_flight(trial.challenge).tilt > LANDING_TILT);
    trial_end(&trial);

    // Rolling across it.
    trial = trial_start(
        &(TrialDef){BARE_CAVERN(FROM(4.45, 26), ",'pads':[{'id':'home','pos':[0,4,32],'width':16}]",
                                LAND_ON("home")),
                    ROVER, "0:+W"});
    assert_int_equal(trial_run(&trial, 2).outcome, OUTCOME_UNFINISHED);
    assert_int_equal(challenge_flight(trial.challenge).pad, 0);
    trial_end(&trial);
}

static void a_fast_light_crate_is_no_crash_and_a_heavy_one_is(void **state) {
#define DROPPED(mass) CAVERN(ON_PAD, "", ",'props':[{'pos':[0,14,32],'damping':0,'mass':" mass "}]")
    Trial light = fly(DROPPED("2"), ""), heavy = fly(DROPPED("200"), "");
    assert_int_equal(trial_run(&light, 4).outcome, OUTCOME_UNFINISHED);
    assert_contains(trial_run(&heavy, 4).reason, "Crashed");
    trial_end(&light);
    trial_end(&heavy);
}

static void the_lander_leans_with_a_key_and_stands_up_without(void **state) {
    Trial trial = fly(CAVERN(ADRIFT, "", ""), "0:+D 1.5:-D 3:+A");
    trial_run(&trial, 1.5f);
    assert_near(challenge_flight(trial.challenge).tilt, 40, 3);
    trial_run(&trial, 1.5f);
    assert_near(challenge_flight(trial.challenge).tilt, 0, 3);
    trial_run(&trial, 1.5f);
    assert_near(challenge_flight(trial.challenge).tilt, -40, 3);
    assert_true(vec3_length(challenge_flight(trial.challenge).velocity) < 0.3f);
    trial_end(&trial);
}

static uint64_t hash_after(const TrialDef *def) {
    Trial trial = trial_start(def);
    trial_run(&trial, 1);
    uint64_t hash = game_hash(trial.game);
    trial_end(&trial);
    return hash;
}

static void arrows_and_space_fly_as_wasd_unless_the_machine_has_a_use_for_them(void **state) {
    const char *level = CAVERN(ADRIFT, "", "");
    uint64_t letters =
        hash_after(&(TrialDef){level, .keys = "0:+W 0:+D 0.5:+A", .preset = "lander"});
    assert_true(letters == hash_after(&(TrialDef){level, .keys = "0:+Up 0:+Right 0.5:+Left",
                                                  .preset = "lander"}));
    assert_true(letters ==
                hash_after(&(TrialDef){level, .keys = "0:+Space 0:+D 0.5:+A", .preset = "lander"}));
    assert_true(letters != hash_after(&(TrialDef){level, .preset = "lander"}));

    Trial drone = trial_start(&(TrialDef){CAVERN(FROM(10, 32), "", ""), DRONE, "0:+Space"});
    trial_run(&drone, 1.5f);
    assert_true(trial_core(&drone).y > 12);
    assert_near(trial_core(&drone).z, 32, 0.3);
    trial_end(&drone);
}

static void fuel_goes_by_thrust_and_an_empty_tank_gives_none(void **state) {
    Trial trial = fly(CAVERN(ADRIFT, ",'fuel':110", ""), "0:+W");
    trial_run(&trial, 0.5f);
    assert_near(challenge_flight(trial.challenge).fuel, 0.5, 0.03);
    trial_run(&trial, 0.6f);
    assert_near(challenge_flight(trial.challenge).fuel, 0, 0);
    assert_near(challenge_flight(trial.challenge).burn, 0, 0);
    trial_respawn(&trial);
    assert_near(challenge_flight(trial.challenge).fuel, 1, 0);
    trial_end(&trial);

    trial = trial_start(&(TrialDef){CAVERN(ADRIFT, ",'fuel':10", ""), .keys = "0:+W", .fun = true,
                                    .preset = "lander"});
    trial_run(&trial, 0.5f);
    assert_true(challenge_flight(trial.challenge).burn >= 110);
    trial_end(&trial);
}

static void running_dry_loses_except_on_a_pad_that_refuels(void **state) {
    assert_string_equal(end_of(CAVERN(ON_PAD, ",'fuel':40", LAND_ON("away")), "0:+W").reason,
                        "Out of fuel");
    Trial trial = fly(CAVERN(FROM(4.3, 50), ",'fuel':40", ""), "0:+W 0.5:-W");
    trial_run(&trial, 0.5f);
    assert_near(challenge_flight(trial.challenge).fuel, 0, 0);
    assert_int_equal(trial_run(&trial, 5).outcome, OUTCOME_UNFINISHED);
    assert_near(challenge_flight(trial.challenge).fuel, 1, 1e-3);
    trial_end(&trial);
}

static void a_machine_blown_out_of_the_cave_is_lost(void **state) {
    GameStatus status =
        end_of(CAVERN("'gravity':0,'spawn':[0,16,6]", "," TUNNEL ",'breeze':-12", ""), "");
    assert_string_equal(status.reason, "The machine left the cave");
}

static void a_slung_parcel_rises_when_its_rope_is_taut_also_after_a_respawn(void **state) {
    Trial trial = fly(CAVERN(ON_PAD, ",'sling':'parcel','slingLength':5",
                             ",'props':[{'id':'parcel','pos':[0,4.5,34.2],'mass':3}]"),
                      "0:+W");
    for (int attempt = 0; attempt < 2; attempt++) {
        trial_run(&trial, 1);
        assert_near(trial_prop(&trial, "parcel").y, 4.5, 0.02);
        trial_run(&trial, 1.5f);
        FlightStatus flight = challenge_flight(trial.challenge);
        assert_true(trial_prop(&trial, "parcel").y > 7);
        assert_between(vec3_distance(flight.sling_from, flight.sling_to), 4, 5.05);
        trial_respawn(&trial);
    }
    trial_end(&trial);
}

#define BUSY                                                                                       \
    CAVERN(ON_PAD, ",'fuel':900,'vents':[{'pos':[0,9,29],'angle':20,'heat':0.5,'period':1}]", "")

static void a_snapshot_goes_on_to_the_same_bits_in_another_game_crash_and_all(void **state) {
    const char *keys = "0:+W 0.5:+D 1:-W";
    Trial first = fly(BUSY, keys), second = fly(BUSY, keys);
    assert_contains(trial_run(&first, 10).reason, "Crashed");
    trial_step(&first);
    Bytes saved = {0};
    game_save(first.game, &saved);
    assert_true(game_load(second.game, saved.data, saved.size, NULL));
    for (int tick = 0; tick < 40; tick++) {
        game_step(first.game, NULL);
        game_step(second.game, NULL);
    }
    assert_true(game_hash(first.game) == game_hash(second.game));
    bytes_destroy(&saved);
    trial_end(&first);
    trial_end(&second);
}

static void a_snapshot_whose_air_is_damaged_changes_nothing(void **state) {
    Trial trial = fly(BUSY, "0.2:+W");
    trial_run(&trial, 0.1f);
    GameSnapshot snapshot = game_snapshot(trial.game);
    trial_run(&trial, 0.5f);
    uint64_t hash = game_hash(trial.game);
    snapshot.state.data[snapshot.state.size / 2] ^= 1;
    assert_false(game_restore(trial.game, &snapshot));
    assert_true(game_hash(trial.game) == hash);
    game_snapshot_destroy(&snapshot);
    trial_end(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_drop_lands_and_a_long_one_explodes),
        cmocka_unit_test(a_drop_explodes_exactly_when_the_gauge_said_that_it_would),
        cmocka_unit_test(only_the_right_pad_counts_and_only_upright_and_at_rest),
        cmocka_unit_test(a_fast_light_crate_is_no_crash_and_a_heavy_one_is),
        cmocka_unit_test(the_lander_leans_with_a_key_and_stands_up_without),
        cmocka_unit_test(arrows_and_space_fly_as_wasd_unless_the_machine_has_a_use_for_them),
        cmocka_unit_test(fuel_goes_by_thrust_and_an_empty_tank_gives_none),
        cmocka_unit_test(running_dry_loses_except_on_a_pad_that_refuels),
        cmocka_unit_test(a_machine_blown_out_of_the_cave_is_lost),
        cmocka_unit_test(a_slung_parcel_rises_when_its_rope_is_taut_also_after_a_respawn),
        cmocka_unit_test(a_snapshot_goes_on_to_the_same_bits_in_another_game_crash_and_all),
        cmocka_unit_test(a_snapshot_whose_air_is_damaged_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
