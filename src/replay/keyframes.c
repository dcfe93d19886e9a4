#include "replay/keyframes.h"

enum {
    NEAR_SHARE = 16,
    // A state of so many bytes, as a level with air has, is kept so many times less often.
    BULKY_STATE = 256 << 10,
    BULKY_THINNING = 4,
};

static size_t size_beside(const GameSnapshot *snapshot, const Keyframe *before) {
    return sizeof(Keyframe) + game_snapshot_size(snapshot, before ? &before->snapshot : NULL);
}

static Keyframe take(Keyframes *keyframes, const Game *game, const Keyframe *before) {
    Keyframe keyframe = {game_snapshot(game)};
    keyframe.size = size_beside(&keyframe.snapshot, before);
    keyframes->size += keyframe.size;
    return keyframe;
}

static void drop(Keyframes *keyframes, Keyframe *keyframe) {
    keyframes->size -= keyframe->size;
    game_snapshot_destroy(&keyframe->snapshot);
}

Keyframes keyframes_begin(const Game *game, size_t budget) {
    Keyframes keyframes = {budget, .spacing = KEYFRAME_SPACING};
    Keyframe first = take(&keyframes, game, NULL);
    keyframes.spacing *= first.snapshot.state.size > BULKY_STATE ? BULKY_THINNING : 1;
    ARRAY_PUSH(&keyframes.even, first);
    return keyframes;
}

void keyframes_destroy(Keyframes *keyframes) {
    ARRAY_EACH (keyframe, &keyframes->even) {
        drop(keyframes, keyframe);
    }
    ARRAY_EACH (keyframe, &keyframes->near) {
        drop(keyframes, keyframe);
    }
    ARRAY_FREE(&keyframes->even);
    ARRAY_FREE(&keyframes->near);
}

static void thin(Keyframes *keyframes) {
    Keyframe *even = keyframes->even.items;
    int kept = 1;
    for (int i = 1; i < keyframes->even.count; i++) {
        if (i % 2) {
            drop(keyframes, &even[i]);
            continue;
        }
        // It now answers for what it shared with the one that has gone.
        size_t size = size_beside(&even[i].snapshot, &even[kept - 1]);
        keyframes->size += size - even[i].size;
        even[kept++] = (Keyframe){even[i].snapshot, size};
    }
    keyframes->even.count = kept;
    keyframes->spacing *= 2;
}

static size_t near_size(const Keyframes *keyframes) {
    size_t size = 0;
    ARRAY_EACH (keyframe, &keyframes->near) {
        size += keyframe->size;
    }
    return size;
}

void keyframes_observe(Keyframes *keyframes, const Game *game) {
    if (game->tick % keyframes->spacing != 0) {
        return;
    }
    Keyframe keyframe = take(keyframes, game, &keyframes->even.items[keyframes->even.count - 1]);
    ARRAY_PUSH(&keyframes->even, keyframe);
    size_t room = keyframes->budget - keyframes->budget / NEAR_SHARE;
    while (keyframes->size - near_size(keyframes) > room && keyframes->even.count > 1) {
        thin(keyframes);
    }
}

static uint32_t distance(uint32_t a, uint32_t b) {
    return a > b ? a - b : b - a;
}

static void drop_farthest(Keyframes *keyframes, uint32_t playhead) {
    Keyframe *farthest = keyframes->near.items;
    ARRAY_EACH (keyframe, &keyframes->near) {
        if (distance(keyframe->snapshot.tick, playhead) >
            distance(farthest->snapshot.tick, playhead)) {
            farthest = keyframe;
        }
    }
    drop(keyframes, farthest);
    *farthest = keyframes->near.items[--keyframes->near.count];
}

void keyframes_pass(Keyframes *keyframes, const Game *game, uint32_t playhead) {
    if (game->tick % KEYFRAME_NEAR_SPACING != 0 ||
        playhead - game->tick >= KEYFRAME_NEAR_COUNT * KEYFRAME_NEAR_SPACING ||
        keyframes_before(keyframes, game->tick)->tick == game->tick) {
        return;
    }
    Keyframe keyframe = take(keyframes, game, NULL);
    ARRAY_PUSH(&keyframes->near, keyframe);
    while (keyframes->near.count > KEYFRAME_NEAR_COUNT ||
           near_size(keyframes) > keyframes->budget / NEAR_SHARE) {
        drop_farthest(keyframes, playhead);
    }
}

void keyframes_cut(Keyframes *keyframes, uint32_t ticks) {
    while (keyframes->even.items[keyframes->even.count - 1].snapshot.tick > ticks) {
        drop(keyframes, &keyframes->even.items[--keyframes->even.count]);
    }
    for (int i = keyframes->near.count - 1; i >= 0; i--) {
        if (keyframes->near.items[i].snapshot.tick > ticks) {
            drop(keyframes, &keyframes->near.items[i]);
            ARRAY_REMOVE(&keyframes->near, i);
        }
    }
}

const GameSnapshot *keyframes_before(const Keyframes *keyframes, uint32_t tick) {
    int index = int_min((int)(tick / keyframes->spacing), keyframes->even.count - 1);
    const GameSnapshot *latest = &keyframes->even.items[index].snapshot;
    ARRAY_EACH (keyframe, &keyframes->near) {
        if (keyframe->snapshot.tick <= tick && keyframe->snapshot.tick > latest->tick) {
            latest = &keyframe->snapshot;
        }
    }
    return latest;
}
