#include "challenge/proof.h"

#define RESPAWN "respawn" // stands in a recording as if it were a key
#define SPARE_TIME 1.1f
#define GOLD_SHARE 0.75f // of par
#define LEAST_PAR 5.0f

static const Field proof_fields[] = {
    {"keys", FIELD_AT(Proof, keys), FIELD_TEXT},
    {"pilot", FIELD_AT(Proof, pilot), FIELD_JSON},
    {"seed", FIELD_AT(Proof, seed), FIELD_JSON},
    {"recording", FIELD_AT(Proof, recording), FIELD_JSON},
    {"machine", FIELD_AT(Proof, machine), FIELD_JSON},
};
const FieldTable proof_table = FIELD_TABLE(Proof, proof_fields);

void proof_destroy(Proof *proof) {
    fields_destroy(&proof_table, proof);
    *proof = (Proof){0};
}

static void drop(Json **json) {
    json_destroy(*json);
    *json = NULL;
}

static bool read_whole(const Json *json, uint32_t most, uint32_t *out) {
    double number = 0;
    if (json_type(json) == JSON_NULL || !json_number(json, &number) || number < 0 ||
        number > most || number != (double)(uint32_t)number) {
        return false;
    }
    *out = (uint32_t)number;
    return true;
}

// ---- The pilot ----

static Json *lines_of(const char *text) {
    Json *lines = json_new_list();
    Bytes line = {0};
    // Each line counts at least a byte, so with this many it is too long, whatever follows.
    for (int count = 0; *text && count <= PROOF_PILOT_LIMIT; count++) {
        size_t length = strcspn(text, "\r\n");
        line.size = 0;
        bytes_append(&line, text, length);
        json_push(lines, json_new_text(length ? (const char *)line.data : ""));
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    bytes_destroy(&line);
    return lines;
}

static void tidy_pilot(Proof *proof, Problems *problems) {
    if (json_text(proof->pilot)) {
        Json *lines = lines_of(json_text(proof->pilot));
        json_destroy(proof->pilot);
        proof->pilot = lines;
    }
    if (json_type(proof->pilot) != JSON_LIST) {
        problems_add(problems, "proof: pilot", "it is %s, not a list of lines, so it is dropped",
                     json_type_name(proof->pilot));
        drop(&proof->pilot);
    }
    size_t size = 0;
    int number = 0;
    JSON_EACH (line, proof->pilot) {
        number++;
        if (!json_text(line)) {
            problems_add(problems, "proof: pilot", "line %d is %s, not text, so it is dropped",
                         number, json_type_name(line));
            drop(&proof->pilot);
            return;
        }
        size += strlen(json_text(line)) + 1;
    }
    if (size > PROOF_PILOT_LIMIT) {
        problems_add(problems, "proof: pilot", "it is longer than %d bytes, so it is dropped",
                     PROOF_PILOT_LIMIT);
        drop(&proof->pilot);
    }
}

Bytes proof_pilot_text(const Proof *proof) {
    Bytes text = {0};
    JSON_EACH (line, proof->pilot) {
        bytes_append_text(&text, json_text(line));
        bytes_append_text(&text, "\n");
    }
    return text;
}

// ---- The seed ----

uint32_t proof_seed(const Proof *proof) {
    uint32_t seed = 1;
    read_whole(proof->seed, UINT32_MAX, &seed);
    return seed;
}

void proof_set_seed(Proof *proof, uint32_t seed) {
    json_destroy(proof->seed);
    proof->seed = json_new_number(seed);
}

static void tidy_seed(Proof *proof, Problems *problems) {
    uint32_t seed = 0;
    if (read_whole(proof->seed, UINT32_MAX, &seed)) {
        proof_set_seed(proof, seed);
    } else {
        problems_add(problems, "proof: seed",
                     "it is not a whole number from 0 to 4294967295, so it is dropped");
        drop(&proof->seed);
    }
}

// ---- The recording ----

typedef struct {
    uint32_t tick, depth;
    Key key; // KEY_NONE for a respawn
} Change;

static bool read_change(const Json *json, Change *out) {
    if (json_type(json) != JSON_LIST || json_count(json) != 3) {
        return false;
    }
    const Json *tick = json_first(json), *key = json_next(tick);
    out->key = json_text(key) ? key_from_typed(json_text(key)) : KEY_NONE;
    return read_whole(tick, UINT32_MAX, &out->tick) &&
           read_whole(json_next(key), KEY_FULLY_DOWN, &out->depth) &&
           (out->key != KEY_NONE || (json_text(key) && text_equal(json_text(key), RESPAWN)));
}

static void tidy_recording(Proof *proof, Problems *problems) {
    const char *place = "proof: recording";
    if (json_type(proof->recording) != JSON_LIST ||
        json_count(proof->recording) > PROOF_RECORDING_LIMIT) {
        problems_add(problems, place, "it is not a list of up to %d changes, so it is dropped",
                     PROOF_RECORDING_LIMIT);
        drop(&proof->recording);
    }
    uint32_t last = 0;
    int number = 0;
    JSON_EACH (entry, proof->recording) {
        Change change = {0};
        number++;
        bool sound = read_change(entry, &change);
        if (!sound || change.tick < last) {
            problems_add(problems, place, "change %d %s, so it is dropped", number,
                         sound ? "is earlier than the one before it"
                               : "is not a tick, a key and a depth, such as [90, \"KeyW\", 255]");
            drop(&proof->recording);
            return;
        }
        last = change.tick;
    }
}

static bool add_change(Proof *proof, uint32_t tick, const char *key, int depth) {
    if (json_count(proof->recording) >= PROOF_RECORDING_LIMIT) {
        return false;
    }
    Json *change = json_push(proof->recording, json_new_list());
    json_push(change, json_new_number(tick));
    json_push(change, json_new_text(key));
    json_push(change, json_new_number(depth));
    return true;
}

bool proof_record(Proof *proof, uint32_t tick, const Controls *before, const InputFrame *input) {
    proof->recording = proof->recording ? proof->recording : json_new_list();
    bool fits = !input->respawn || add_change(proof, tick, RESPAWN, KEY_FULLY_DOWN);
    for (int key = 0; key < KEY_COUNT && fits; key++) {
        if (key != KEY_NONE && input->controls.depth[key] != before->depth[key]) {
            fits = add_change(proof, tick, key_code((Key)key), input->controls.depth[key]);
        }
    }
    return fits;
}

void proof_play(ProofPlayback *playback, uint32_t tick, InputFrame *input) {
    Change change = {0};
    input->respawn = false;
    for (; read_change(playback->next, &change) && change.tick <= tick;
         playback->next = json_next(playback->next)) {
        if (change.key == KEY_NONE) {
            input->respawn = true;
        } else {
            input->controls.depth[change.key] = (uint8_t)change.depth;
        }
    }
}

// ---- The whole ----

void proof_tidy(Proof *proof, Problems *problems) {
    if (proof->pilot) {
        tidy_pilot(proof, problems);
    }
    if (proof->seed) {
        tidy_seed(proof, problems);
    }
    if (proof->recording) {
        tidy_recording(proof, problems);
    }
}

static float rounded_up(float value) {
    return -scalar_floor(-value);
}

float proof_par(float seconds) {
    return scalar_max(rounded_up(rounded_up(seconds * SPARE_TIME) / GOLD_SHARE), LEAST_PAR);
}
