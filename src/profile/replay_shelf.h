// The replays that the player has. Each is stored as "ROLE-LEVEL-NUMBER", so those of a level are
// found without reading any.
#pragma once

#include "profile/profile.h"
#include "replay/replay.h"

typedef enum {
    REPLAY_BEST, // one for each level, as is the next
    REPLAY_ASSISTED_BEST,
    REPLAY_KEPT,
    REPLAY_SENT,
    REPLAY_RECENT, // the oldest give way
    REPLAY_ROLE_COUNT,
} ReplayRole;

enum {
    RECENT_REPLAY_LIMIT = 12
};

typedef struct {
    ShelfName name;
    ReplayRole role;
    uint64_t level; // setup_level_key
    int number;     // rises with each that is stored
} ShelvedReplay;

typedef ARRAY(ShelvedReplay) ShelvedReplays;

ShelvedReplays replay_shelf_list(const Profile *profile); // newest first; release with ARRAY_FREE
// False if there is none, or if it cannot be read and has been set aside.
bool replay_shelf_read(Replay *out, const Profile *profile, const char *name, Problems *problems);
// The newest of that role on that level.
bool replay_shelf_find(Replay *out, const Profile *profile, ReplayRole role, uint64_t level,
                       Problems *problems);

// Stores nothing if the role has that very run already, or is a best and has one as good.
bool replay_shelf_add(const Profile *profile, ReplayRole role, const Replay *replay, Error *error);

// For a whole profile as one document: all but the recent ones, newest first, as far as they fit.
Json *replay_shelf_export(const Profile *profile, Problems *problems);
void replay_shelf_import(const Profile *profile, const Json *list, Problems *problems);

const char *replay_role_label(ReplayRole role); // "Your best"
