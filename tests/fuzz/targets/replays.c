// Replays: read, judged, drawn as a ghost, and played whatever the judgement.
#include "fuzz/playing.h"
#include "fuzz/target.h"
#include "replay/ghost.h"
#include "replay/packing.h"
#include "replay/tape.h"
#include "replay/verify.h"

enum {
    KEYFRAME_BYTES = 1 << 20
};

static void watch(const Replay *replay) {
    Error error = {""};
    Ghost ghost;
    if (ghost_create(&ghost, replay, &error) || fuzz_refused(&error)) {
        float lead = 0;
        ghost_place(&ghost, 2.5);
        ghost_place(&ghost, replay->inputs.ticks + 1.0);
        ghost_lead(&ghost, 3, ghost_position(&ghost), &lead);
        ghost_destroy(&ghost);
    }
    Tape *tape = tape_open(replay, KEYFRAME_BYTES, &error);
    if (tape || fuzz_refused(&error)) {
        tape_seek_within(tape, tape_length(tape), PLAYED_TICKS);
        tape_seek(tape, tape_tick(tape) / 2);
        playing_require_sound(tape_game(tape));
        tape_destroy(tape);
    }
    Verifier *verifier = verifier_create(replay);
    verifier_advance(verifier);
    verifier_destroy(verifier);
}

// No change to deflated bytes would get past zlib, so an input may give a packed member as a list
// of its bytes.
static void repack(Json *holder, const char *key) {
    if (json_type(holder) != JSON_OBJECT || json_type(json_get(holder, key)) != JSON_LIST) {
        return;
    }
    Bytes bytes = {0};
    bytes_append_text(&bytes, "");
    JSON_EACH (entry, json_get(holder, key)) {
        double number = 0;
        json_number(entry, &number);
        *bytes_extend(&bytes, 1) = (uint8_t)(number >= 0 && number < 255 ? number : 255);
    }
    json_set(holder, key, packing_write(&bytes));
    bytes_destroy(&bytes);
}

static void unpack(Json *holder, const char *key) {
    Bytes bytes = {0};
    if (json_get(holder, key) && packing_read(&bytes, json_get(holder, key), NULL)) {
        Json *list = json_set(holder, key, json_new_list());
        for (size_t i = 0; i < bytes.size; i++) {
            json_push(list, json_new_number(bytes.data[i]));
        }
    }
    bytes_destroy(&bytes);
}

static void convert_packed(Json *root, void (*convert)(Json *holder, const char *key)) {
    Json *inputs = (Json *)json_get(root, "inputs");
    convert(root, "track");
    convert(root, "checks");
    convert(inputs, "sticks");
    convert(inputs, "writes");
    convert(inputs, "orders");
}

static bool take_replay(const uint8_t *data, size_t size) {
    Error error = {""};
    Json *json = json_parse(data, size, &error);
    Replay replay = {0};
    convert_packed(json, repack);
    bool read = json && replay_read(&replay, json, &error);
    if (read) {
        // Anyone can make the engine and the seals match, so what lies behind them is tried too.
        if (size % 8) {
            text_copy(replay.engine, sizeof replay.engine, replay_engine().text);
        }
        for (int seal = 0; seal < SEAL_COUNT && size % 8; seal++) {
            replay.seals[seal] = replay_seal(&replay, (Seal)seal);
        }
        watch(&replay);
        json_destroy(replay_write(&replay, NULL));
    }
    replay_destroy(&replay);
    json_destroy(json);
    return read || fuzz_refused(&error);
}

static void sow_replays(Seeds *seeds) {
    seeds_add_documents(seeds, "replay");
    for (int i = 0, count = seeds->count; i < count; i++) {
        Json *json = json_parse(seeds->items[i].data, seeds->items[i].size, NULL);
        convert_packed(json, unpack);
        seeds_add_json(seeds, json);
        json_destroy(json);
    }
}

const FuzzTarget replay_reader = {"replay", take_replay, sow_replays, .takes_json = true};
