#include "replay/reel.h"

#include "support/quoted.h"

Setup reel_setup(const char *level, const char *parts) {
    return (Setup){&challenge_replay_kind, quoted("{%s}", level),
                   quoted("{'name':'Test rig','parts':[%.*s]}", (int)strlen(parts) - 1, parts),
                   .seed = 1};
}

Tape *reel_tape(Setup setup) {
    Error error = {0};
    Tape *tape = tape_create(&setup, KEYFRAME_BUDGET, &error);
    assert_string_equal(error.message, "");
    setup_destroy(&setup);
    return tape;
}

void reel_drive(Tape *tape, const char *keys, float seconds) {
    KeyScript script;
    InputFrame frame = {0};
    assert_true(key_script_parse(&script, keys, NULL));
    for (uint32_t tick = 0; tick < ticks_from_seconds(seconds) &&
                            game_status(tape_game(tape)).outcome == OUTCOME_UNFINISHED;
         tick++) {
        key_script_apply(&script, tick, &frame.controls);
        tape_step(tape, &frame);
    }
    ARRAY_FREE(&script);
}

Replay reel_replay(const char *level, const char *parts, const char *keys, float seconds) {
    Tape *tape = reel_tape(reel_setup(level, parts));
    reel_drive(tape, keys, seconds);
    Replay replay = tape_replay(tape);
    tape_destroy(tape);
    return replay;
}

Json *reel_file(const Replay *replay) {
    Bytes text = {0};
    assert_true(replay_write_text(&text, replay, NULL));
    Json *json = json_parse(text.data, text.size, NULL);
    assert_non_null(json);
    bytes_destroy(&text);
    return json;
}

Replay reel_read(const Json *file) {
    Replay replay;
    Error error = {0};
    replay_read(&replay, file, &error);
    assert_string_equal(error.message, "");
    return replay;
}
