#include "profile/replay_shelf.h"

#include <inttypes.h>
#include <stdlib.h>

static const struct {
    const char *id, *label;
} roles[REPLAY_ROLE_COUNT] = {
    [REPLAY_BEST] = {"best", "Your best"},  [REPLAY_ASSISTED_BEST] = {"assisted", "Assisted best"},
    [REPLAY_KEPT] = {"kept", "Kept"},       [REPLAY_SENT] = {"sent", "Sent to you"},
    [REPLAY_RECENT] = {"recent", "Recent"},
};

const char *replay_role_label(ReplayRole role) {
    return roles[role].label;
}

// A file that someone has put in the folder under a name of their own counts as sent.
static ShelvedReplay entry_named(const char *name) {
    ShelvedReplay entry = {.role = REPLAY_SENT};
    text_copy(entry.name.text, sizeof entry.name.text, name);
    for (int role = 0; role < REPLAY_ROLE_COUNT; role++) {
        size_t length = strlen(roles[role].id);
        if (text_starts_with(name, roles[role].id) && name[length] == '-') {
            char *end = NULL;
            entry.role = (ReplayRole)role;
            entry.level = strtoull(name + length + 1, &end, 16);
            long number = *end == '-' ? strtol(end + 1, NULL, 10) : 0;
            entry.number = number > 0 && number < INT32_MAX / 2 ? (int)number : 0;
        }
    }
    return entry;
}

static int compare_newest_first(const void *a, const void *b) {
    const ShelvedReplay *first = a, *second = b;
    return first->number != second->number ? second->number - first->number
                                           : strcmp(first->name.text, second->name.text);
}

ShelvedReplays replay_shelf_list(const Profile *profile) {
    ShelvedReplays list = {0};
    Paths names = store_names(&profile->store, SHELF_REPLAYS);
    ARRAY_EACH (name, &names) {
        ARRAY_PUSH(&list, entry_named(name->text));
    }
    ARRAY_FREE(&names);
    if (list.count > 1) {
        qsort(list.items, (size_t)list.count, sizeof *list.items, compare_newest_first);
    }
    return list;
}

bool replay_shelf_read(Replay *out, const Profile *profile, const char *name, Problems *problems) {
    *out = (Replay){0};
    Json *json = store_read(&profile->store, SHELF_REPLAYS, name, problems);
    Error error;
    bool read = json && replay_read(out, json, &error);
    if (json && !read) {
        store_set_aside(&profile->store, SHELF_REPLAYS, name, error.message, problems);
    }
    json_destroy(json);
    return read;
}

bool replay_shelf_find(Replay *out, const Profile *profile, ReplayRole role, uint64_t level,
                       Problems *problems) {
    *out = (Replay){0};
    ShelvedReplays list = replay_shelf_list(profile);
    bool found = false;
    ARRAY_EACH (entry, &list) {
        found = found || (entry->role == role && entry->level == level &&
                          replay_shelf_read(out, profile, entry->name.text, problems));
    }
    ARRAY_FREE(&list);
    return found;
}

static bool is_a_best(ReplayRole role) {
    return role == REPLAY_BEST || role == REPLAY_ASSISTED_BEST;
}

static bool is_outdone(const Replay *replay, ReplayRole role, const Replay *held) {
    const RunResult *ours = &replay->result, *theirs = &held->result;
    if (is_a_best(role)) {
        return theirs->score != ours->score ? theirs->score > ours->score
                                            : theirs->seconds <= ours->seconds;
    }
    bool same = theirs->hash == ours->hash && theirs->seconds == ours->seconds &&
                text_equal(held->engine, replay->engine);
    for (int seal = 0; seal < SEAL_COUNT; seal++) {
        same = same && replay_seal(held, (Seal)seal) == replay_seal(replay, (Seal)seal);
    }
    return same;
}

// A recent run is always stored, since the newest is the one that is replayed after an edit.
static bool is_needless(const Profile *profile, const ShelvedReplays *list,
                        const ShelvedReplay *fresh, const Replay *replay) {
    bool needless = false;
    ARRAY_EACH (entry, list) {
        Replay held;
        if (!needless && entry->role == fresh->role && entry->level == fresh->level &&
            entry->role != REPLAY_RECENT &&
            replay_shelf_read(&held, profile, entry->name.text, NULL)) {
            needless = is_outdone(replay, fresh->role, &held);
            replay_destroy(&held);
        }
    }
    return needless;
}

static void remove_displaced(const Profile *profile, const ShelvedReplays *list,
                             const ShelvedReplay *fresh) {
    int recent = 1;
    ARRAY_EACH (entry, list) {
        if (entry->role == fresh->role &&
            (is_a_best(entry->role)
                 ? entry->level == fresh->level
                 : entry->role == REPLAY_RECENT && ++recent > RECENT_REPLAY_LIMIT) &&
            store_check_version(&profile->store, SHELF_REPLAYS, entry->name.text, REPLAY_VERSION,
                                NULL)) {
            store_remove(&profile->store, SHELF_REPLAYS, entry->name.text, NULL);
        }
    }
}

bool replay_shelf_add(const Profile *profile, ReplayRole role, const Replay *replay, Error *error) {
    ShelvedReplays list = replay_shelf_list(profile);
    ShelvedReplay fresh = {.role = role,
                           .level = setup_level_key(replay->setup.level),
                           .number = list.count ? list.items[0].number + 1 : 1};
    text_format(fresh.name.text, sizeof fresh.name.text, "%s-%016" PRIx64 "-%06d", roles[role].id,
                fresh.level, fresh.number);
    Bytes text = {0};
    bool needless = is_needless(profile, &list, &fresh, replay);
    bool stored = !needless && replay_write_text(&text, replay, error) &&
                  store_write_text(&profile->store, SHELF_REPLAYS, fresh.name.text, &text, error);
    if (stored) {
        remove_displaced(profile, &list, &fresh);
    }
    bytes_destroy(&text);
    ARRAY_FREE(&list);
    return stored || needless;
}

// ---- In a profile

enum {
    EXPORT_SIZE_LIMIT = 2 << 20 // bytes, so that the whole still fits a share code
};

Json *replay_shelf_export(const Profile *profile, Problems *problems) {
    Json *out = json_new_list();
    ShelvedReplays list = replay_shelf_list(profile);
    size_t size = 0;
    int left_out = 0;
    ARRAY_EACH (entry, &list) {
        Json *json = entry->role == REPLAY_RECENT
                         ? NULL
                         : store_read(&profile->store, SHELF_REPLAYS, entry->name.text, problems);
        Bytes text = {0};
        if (json) {
            json_write(&text, json, JSON_COMPACT);
        }
        if (json && size + text.size <= EXPORT_SIZE_LIMIT) {
            Json *item = json_push(out, json_new_object());
            json_set(item, "role", json_new_text(roles[entry->role].id));
            json_set(item, "replay", json);
            size += text.size;
        } else if (json) {
            json_destroy(json);
            left_out++;
        }
        bytes_destroy(&text);
    }
    if (left_out) {
        problems_add(problems, NULL, "%d of your replays did not fit. Share those one by one.",
                     left_out);
    }
    ARRAY_FREE(&list);
    return out;
}

void replay_shelf_import(const Profile *profile, const Json *list, Problems *problems) {
    int index = 0;
    JSON_EACH (item, list) {
        ReplayRole role = REPLAY_KEPT;
        for (int i = 0; i < REPLAY_RECENT; i++) {
            role =
                text_equal(json_text(json_get(item, "role")), roles[i].id) ? (ReplayRole)i : role;
        }
        Replay replay;
        Error error;
        if (!replay_read(&replay, json_get(item, "replay"), &error) ||
            !replay_shelf_add(profile, role, &replay, &error)) {
            problems_add(problems, text_numbered("replay", index).text, "%s", error.message);
        }
        replay_destroy(&replay);
        index++;
    }
}
