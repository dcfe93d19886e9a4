#include "replay/setup.h"

#include "base/hash.h"
#include "machine/pack.h"

const ReplayKind *replay_kind_named(const char *id) {
    static const ReplayKind *const kinds[] = {
#define GAME_KIND(name) &name##_replay_kind,
#include "replay/kinds.inc"
#undef GAME_KIND
        NULL,
    };
    int i = 0;
    while (kinds[i] && !text_equal(kinds[i]->id, id)) {
        i++;
    }
    return kinds[i];
}

static Json *copy_if_any(const Json *json) {
    return json ? json_copy(json) : NULL;
}

Setup setup_copy(const Setup *setup) {
    Setup copy = *setup;
    copy.level = copy_if_any(setup->level);
    copy.machine = copy_if_any(setup->machine);
    copy.packs = copy_if_any(setup->packs);
    return copy;
}

void setup_destroy(Setup *setup) {
    json_destroy(setup->level);
    json_destroy(setup->machine);
    json_destroy(setup->packs);
    *setup = (Setup){0};
}

// A fraction is taken as the float that the game makes of it.
static uint64_t bits_of(double number) {
    double value = number > -4e15 && number < 4e15 && number == (double)(int64_t)number
                       ? number + 0.0
                       : (double)(float)number;
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than JSON_DEPTH_LIMIT
uint64_t setup_fingerprint(const Json *document) {
    JsonType type = json_type(document);
    uint64_t hash = 0;
    double number = 0;
    bool flag = false;
    if (type == JSON_TEXT) {
        hash = hash_bytes(0, json_text(document), strlen(json_text(document)));
    } else if (type == JSON_NUMBER && json_number(document, &number)) {
        hash = bits_of(number);
    } else if (type == JSON_FLAG && json_flag(document, &flag)) {
        hash = flag;
    }
    JSON_EACH (member, document) {
        const char *key = json_key(member);
        uint64_t inner = hash_bytes(setup_fingerprint(member), key, strlen(key));
        hash = type == JSON_LIST ? hash_mix(hash, inner) : hash + inner;
    }
    return document ? hash_mix(hash_mix(hash, type), hash >> 32) : 0;
}

bool setup_is_wording(const char *key) {
    static const char *const wording[] = {"brief", "hint", "secondHint", "chapter", "proof"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(wording); i++) {
        found = found || text_equal(key, wording[i]);
    }
    return found;
}

uint64_t setup_level_key(const Json *level) {
    uint64_t hash = 0;
    JSON_EACH (member, level) {
        const char *key = json_key(member);
        hash += setup_is_wording(key) ? 0 : hash_bytes(setup_fingerprint(member), key, strlen(key));
    }
    return hash;
}

bool staging_create(Staging *out, const Setup *setup, Error *error) {
    *out = (Staging){.catalogue = catalogue_create()};
    bool fine = true;
    int index = 0;
    JSON_EACH (json, setup->packs) {
        Pack pack = {0};
        fine = fine && (pack_read(&pack, json, PACK_IMPORTED, NULL, error) ||
                        error_prefix(error, "%s", text_numbered("pack", index).text));
        if (fine) {
            catalogue_install(out->catalogue, &pack);
        }
        index++;
    }
    out->game = fine ? setup->kind->create(setup, out->catalogue, error) : NULL;
    if (!out->game) {
        staging_destroy(out);
    }
    return out->game != NULL;
}

void staging_destroy(Staging *staging) {
    game_destroy(staging->game);
    if (staging->catalogue) {
        catalogue_destroy(staging->catalogue);
    }
    *staging = (Staging){0};
}

// By a count and not by the clock, so that a scripted game goes the same way on any computer.
int staging_ticks_a_frame(const Staging *staging, const ReplayKind *kind) {
    const int microseconds = 8000;
    int effort =
        kind->effort ? kind->effort(staging->game) : 5 + 3 * game_pose_count(staging->game);
    return int_max(microseconds / int_max(effort, 1), 8);
}
