#include "base/code.h"
#include "base/random.h"
#include "challenge/campaign.h"
#include "machine/blueprint_file.h"
#include "machine/pack.h"
#include "replay/packing.h"
#include "replay/reel.h"
#include "replay/rerun.h"
#include "replay/verify.h"
#include "support/quoted.h"

#define SCRIPTED_ROVER                                                                             \
    PART("core", 0, 0, 0, "")                                                                      \
    PART("beam", 0, 0, 1, "")                                                                      \
    PART("beam", 0, 0, -1, "")                                                                     \
    PART("wheel", 2, 0, 1, ",'id':'a'")                                                            \
    PART("wheel", -2, 0, 1, ",'id':'b','rot':4")                                                   \
    PART("wheel", 2, 0, -1, ",'id':'c'")                                                           \
    PART("wheel", -2, 0, -1, ",'id':'d','rot':4")                                                  \
    PART("computer", 0, 1, 0,                                                                      \
         ",'config':{'program':{'version':1,'language':'lua','source':'local n = 0 "               \
         "function tick() n = n + 1 local push = math.min(1, n / 200 + math.random() / 10) "       \
         "parts.a.throttle = push parts.c.throttle = push "                                        \
         "parts.b.throttle = push parts.d.throttle = push end'}}")

static Json *member(Json *object, const char *key) {
    return (Json *)json_get(object, key);
}

static void assert_refused(const Replay *replay, const char *reason) {
    Judgement judgement = replay_verify(replay);
    assert_false(judgement.verified);
    assert_contains(judgement.reason, reason);
}

// As someone would who had read this source: it makes the fingerprints fit again.
static void forge_seals(Replay *replay) {
    for (int seal = 0; seal < SEAL_COUNT; seal++) {
        replay->seals[seal] = replay_seal(replay, (Seal)seal);
    }
}

// Destroys the file.
static void assert_found_out(Json *file, const char *reason, const char *reason_if_resealed) {
    Replay replay = reel_read(file);
    assert_refused(&replay, reason);
    forge_seals(&replay);
    assert_refused(&replay, reason_if_resealed);
    replay_destroy(&replay);
    json_destroy(file);
}

static int record_a_win(void **state) {
    Replay replay = reel_replay(SHOVE, ROVER, "0:+W 0.5:+A 0.55:-A", 20);
    *state = reel_file(&replay);
    replay_destroy(&replay);
    return 0;
}

static int forget_it(void **state) {
    json_destroy(*state);
    return 0;
}

static Json *changed(const Json *file, const char *key, Json *value) {
    Json *copy = json_copy(file);
    json_set(copy, key, value);
    return copy;
}

static void an_honest_replay_verifies_from_its_file_and_from_its_code(void **state) {
    Bytes code = {0};
    Document document;
    assert_true(code_write(&code, DOCUMENT_REPLAY, *state, NULL));
    assert_true(document_parse(&document, code.data, code.size, NULL));
    assert_int_equal(document.kind, DOCUMENT_REPLAY);
    Replay replay = reel_read(document.root);
    Judgement judgement = replay_verify(&replay);
    assert_true(judgement.verified);
    assert_string_equal(judgement.reason, "");
    assert_int_equal(judgement.origin, ORIGIN_CUSTOM);
    assert_int_equal(judgement.result.outcome, OUTCOME_WON);
    assert_int_equal(judgement.result.cost, 16);
    assert_int_equal(judgement.result.parts, 7);
    assert_near(judgement.result.seconds, replay.inputs.ticks / 60.0, 1e-6);
    replay_destroy(&replay);
    document_destroy(&document);
    bytes_destroy(&code);
}

static void a_changed_input_is_found_out(void **state) {
    assert_string_equal(json_text(json_get(json_get(*state, "inputs"), "keys")),
                        "0:+KeyW 30:+KeyA 33:-KeyA");
    assert_found_out(changed(*state, "inputs", quoted("{'keys':'0:+KeyW 30:+KeyA 34:-KeyA'}")),
                     "The inputs", "goes another way between 0 and 1 s");
    assert_found_out(changed(*state, "inputs", quoted("{'keys':'0:+W 30:+A 33:-A 70:+D'}")),
                     "The inputs", "goes another way between 1 and 2 s");
    assert_found_out(changed(*state, "ticks", json_new_number(100)), "count of ticks",
                     "another state");
}

static void a_changed_machine_or_level_is_found_out(void **state) {
    Json *file = json_copy(*state);
    json_push(member(member(file, "machine"), "parts"), quoted("{'type':'block','cell':[0,1,0]}"));
    assert_found_out(file, "The machine was changed", "goes another way");

    file = json_copy(*state);
    json_set(member(file, "level"), "gravity", json_new_number(-9));
    assert_found_out(file, "The level was changed", "goes another way");

    file = json_copy(*state);
    json_set(member(file, "level"), "budget", quoted("{'cost':5}"));
    assert_found_out(file, "The level was changed", "could not have started");

    assert_found_out(changed(*state, "seed", json_new_number(2)), "The seed", "goes another way");
}

static void each_false_claim_is_named(void **state) {
    static const struct {
        const char *key, *value, *reason;
    } lies[] = {
        {"time", "1.5", "claims a time of 1.5 s, and that is really"},
        {"outcome", "'lost'", "claims the outcome \"lost\", and that is really \"won\""},
        {"cost", "15", "claims a cost of 15, and that is really 16"},
        {"parts", "6", "count of parts of 6, and that is really 7"},
        {"score", "3", "claims a score of 3"},
        {"hash", "'0123456789abcdef'", "another state than its hash claims"},
    };
    for (int i = 0; i < COUNT_OF(lies); i++) {
        assert_found_out(changed(*state, lies[i].key, quoted("%s", lies[i].value)), lies[i].reason,
                         lies[i].reason);
    }
    Replay other = reel_replay(SHOVE, ROVER, "0:+W", 20);
    assert_found_out(changed(*state, "track", packing_write(&other.track)), "pose track",
                     "pose track");
    other.assisted = true;
    assert_refused(&other, "assisted mark");
    replay_destroy(&other);
}

static Replay proof_of(const Json *level) {
    Rerun *rerun = rerun_proof(&challenge_replay_kind, level, NULL);
    assert_non_null(rerun);
    while (!rerun_advance(rerun)) {
    }
    Tape *tape = rerun_finish(rerun, NULL);
    Replay replay = tape_replay(tape);
    tape_destroy(tape);
    return replay;
}

static void a_built_in_level_is_told_from_an_altered_copy_that_was_honestly_played(void **state) {
    Level level;
    campaign_level(&level, campaign_find("loading-bay"));
    Json *json = level_write(&level);
    json_set(json, "hint", json_new_text("A hint in other words."));
    Replay replay = proof_of(json);
    Judgement judgement = replay_verify(&replay);
    assert_true(judgement.verified);
    assert_int_equal(judgement.origin, ORIGIN_BUILT_IN);
    assert_int_equal(judgement.result.outcome, OUTCOME_WON);
    replay_destroy(&replay);

    json_set((Json *)json_first(json_get(json, "props")), "mass", json_new_number(1.25));
    replay = proof_of(json);
    assert_refused(&replay, "altered copy of a built-in one: it differs from loading-bay in props");
    assert_int_equal(replay_verify(&replay).origin, ORIGIN_ALTERED);
    replay_destroy(&replay);

    json_set(json, "id", json_new_text("my-bay"));
    replay = proof_of(json);
    assert_true(replay_verify(&replay).verified);
    assert_int_equal(replay_verify(&replay).origin, ORIGIN_CUSTOM);
    replay_destroy(&replay);
    json_destroy(json);
    level_destroy(&level);
}

static void a_proof_by_a_pilot_becomes_a_replay_that_needs_no_pilot(void **state) {
    Setup setup = reel_setup(
        SHOVE ",'proof':{'seed':3,'pilot':['wait(1)','drive_to(zone(\\u0022bay\\u0022))']}", ROVER);
    json_set(member(setup.level, "proof"), "machine", json_copy(setup.machine));
    Replay replay = proof_of(setup.level);
    assert_int_equal(replay.result.outcome, OUTCOME_WON);
    assert_int_equal(replay.setup.seed, 3);
    assert_between(replay.inputs.changes.items[0].tick, 59, 62);
    assert_null(json_get(replay.setup.level, "proof"));
    assert_true(replay_verify(&replay).verified);
    replay_destroy(&replay);
    setup_destroy(&setup);
}

static void a_script_resumes_after_a_rewind_and_is_run_again_to_verify(void **state) {
    Replay straight = reel_replay(SHOVE ",'handsOff':true", SCRIPTED_ROVER, "", 20);
    assert_int_equal(straight.result.outcome, OUTCOME_WON);
    assert_true(straight.inputs.writes.count > 400);

    Tape *tape = reel_tape(setup_copy(&straight.setup));
    reel_drive(tape, "", 2);
    tape_seek(tape, 47);
    reel_drive(tape, "", 20);
    Replay resumed = tape_replay(tape);
    assert_int_equal(resumed.result.hash, straight.result.hash);
    Json *file = reel_file(&resumed);
    Replay read = reel_read(file);
    assert_true(replay_verify(&read).verified);

    read.inputs.writes.items[240].value += 0.001f;
    forge_seals(&read);
    assert_refused(&read, "At 1.00 s the inputs hold writes to the machine's ports that its script "
                          "does not make");
    json_destroy(file);
    replay_destroy(&read);
    replay_destroy(&resumed);
    replay_destroy(&straight);
    tape_destroy(tape);
}

// Its hashes, its track and its seals are all true to the writes.
static void a_hands_off_win_by_writes_that_no_script_made_is_not_verified(void **state) {
    const PortWrite by_hand[] = {{2, 0, 1}, {3, 0, 1}, {5, 0, 1}, {6, 0, 1}};
    Tape *tape = reel_tape(reel_setup(SHOVE ",'handsOff':true", ROVER));
    while (tape_length(tape) < 1200 && !tape_journal(tape)->ended) {
        tape_step(tape, &(InputFrame){.writes = by_hand, .write_count = COUNT_OF(by_hand)});
    }
    Replay replay = tape_replay(tape);
    assert_int_equal(replay.result.outcome, OUTCOME_WON);
    assert_refused(&replay, "no script is there to make");
    assert_int_equal(replay_verify(&replay).result.outcome, OUTCOME_UNFINISHED);
    replay_destroy(&replay);
    tape_destroy(tape);
}

static void a_replay_carries_the_packs_that_its_machine_uses(void **state) {
    Catalogue *catalogue = catalogue_create();
    for (int i = 0; i < 2; i++) {
        Pack pack;
        Json *json = quoted("{'id':'%s','parts':[{'id':'lump','name':'Lump','mass':3}]}",
                            i ? "kit" : "kit-two");
        assert_true(pack_read(&pack, json, PACK_IMPORTED, NULL, NULL));
        catalogue_install(catalogue, &pack);
        json_destroy(json);
    }
    Setup bare = reel_setup(SHOVE, ROVER PART("kit:lump", 0, 1, 0, ""));
    Level level;
    Blueprint blueprint;
    assert_true(level_read(&level, bare.level, NULL, NULL));
    assert_true(blueprint_read(&blueprint, bare.machine, catalogue, NULL, NULL));
    Tape *tape =
        reel_tape(challenge_setup(&(ChallengeDef){&level, &blueprint, catalogue, 1, true}));
    reel_drive(tape, "0:+W", 2);
    Replay replay = tape_replay(tape);
    Judgement judgement = replay_verify(&replay);
    assert_int_equal(json_count(replay.setup.packs), 1);
    assert_true(judgement.verified);
    assert_int_equal(judgement.result.parts, 8);
    assert_string_equal(judgement.reason, "It was played in Fun mode, with the rules off. The "
                                          "machine has parts from a pack");
    replay_destroy(&replay);
    tape_destroy(tape);
    blueprint_destroy(&blueprint);
    level_destroy(&level);
    setup_destroy(&bare);
    catalogue_destroy(catalogue);
}

static void what_cannot_be_read_is_refused_by_its_key(void **state) {
    static const struct {
        const char *key, *value, *cause;
    } faults[] = {
        {"ticks", "1892160000", "ticks: it claims 8760 hours, and a replay holds one hour"},
        {"ticks", "1e300", "a replay holds one hour"},
        {"ticks", "-1", "ticks: this must be a whole number from 0 to 216000"},
        {"version", "2", "this replay (version 2) is from a newer"},
        {"game", "'golf'", "has no game \"golf\""},
        {"level", "[]", "level: this is a list"},
        {"attempt", "4000000000", "attempt: this must be"},
        {"inputs", "{'keys':'0:+W soon:-W'}", "inputs: keys: \"soon:-W\" is not a tick and a key"},
        {"inputs", "{'sticks':'AAAA!'}", "inputs: sticks: this is damaged"},
        {"track", "'AAAA'", "track: this is damaged"},
        {"seals", "{}", "seals: level: this must be 16 hexadecimal digits"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Json *file = changed(*state, faults[i].key, quoted("%s", faults[i].value));
        Replay replay;
        Error error;
        assert_false(replay_read(&replay, file, &error));
        assert_contains(error.message, faults[i].cause);
        json_destroy(file);
    }
}

static void no_jumble_in_a_packed_member_is_verified_or_does_harm(void **state) {
    Replay honest = reel_read(*state);
    for (uint32_t seed = 1; seed <= 60; seed++) {
        Random random = {seed};
        Bytes jumble = {0};
        bytes_append(&jumble, honest.track.data, honest.track.size);
        jumble.data[random_below(&random, seed % 2 ? 12 : (int)jumble.size)] ^=
            (uint8_t)(1 + random_below(&random, 255));
        static const char *const keys[] = {"track", "track", "sticks", "writes", "orders"};
        const char *key = keys[seed % COUNT_OF(keys)];
        Json *file = json_copy(*state);
        json_set(key[0] == 't' ? file : member(file, "inputs"), key, packing_write(&jumble));
        Replay replay;
        if (replay_read(&replay, file, NULL)) {
            assert_false(replay_verify(&replay).verified);
        }
        replay_destroy(&replay);
        json_destroy(file);
        bytes_destroy(&jumble);
    }
    replay_destroy(&honest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_honest_replay_verifies_from_its_file_and_from_its_code),
        cmocka_unit_test(a_changed_input_is_found_out),
        cmocka_unit_test(a_changed_machine_or_level_is_found_out),
        cmocka_unit_test(each_false_claim_is_named),
        cmocka_unit_test(a_built_in_level_is_told_from_an_altered_copy_that_was_honestly_played),
        cmocka_unit_test(a_proof_by_a_pilot_becomes_a_replay_that_needs_no_pilot),
        cmocka_unit_test(a_script_resumes_after_a_rewind_and_is_run_again_to_verify),
        cmocka_unit_test(a_hands_off_win_by_writes_that_no_script_made_is_not_verified),
        cmocka_unit_test(a_replay_carries_the_packs_that_its_machine_uses),
        cmocka_unit_test(what_cannot_be_read_is_refused_by_its_key),
        cmocka_unit_test(no_jumble_in_a_packed_member_is_verified_or_does_harm),
    };
    return cmocka_run_group_tests(tests, record_a_win, forget_it);
}
