#include "game/game.h"

#include "base/hash.h"

// A portable snapshot is this, the kind's state, the physics world, and a hash of all three.
typedef struct {
    char mark[4];
    uint32_t version;
    uint64_t identity;
    uint32_t tick, state_size;
} SaveHeader;

#define SAVE_MARK "BYGS"
enum {
    SAVE_VERSION = 1
};

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {"unfinished", "won", "lost"};
    return names[outcome];
}

void game_destroy(Game *game) {
    if (game) {
        ByWorld *physics = game->physics;
        ARRAY_FREE(&game->events);
        game->kind->destroy(game);
        by_world_destroy(physics);
    }
}

void game_step(Game *game, const InputFrame *input) {
    static const InputFrame nothing;
    game->events.count = 0;
    game->kind->step(game, input ? input : &nothing);
    game->tick++;
    ARRAY_EACH (event, &game->events) {
        event->tick = game->tick;
    }
}

GameStatus game_status(const Game *game) {
    return game->kind->status(game);
}

uint64_t game_hash(const Game *game) {
    return game->kind->hash(game, hash_mix(by_world_hash(game->physics), game->tick));
}

int game_pose_count(const Game *game) {
    return game->kind->pose_count(game);
}

void game_poses(const Game *game, Pose *out) {
    game->kind->poses(game, out);
}

PortValue game_read_port(const Game *game, int part, int port) {
    return game->kind->read_port(game, part, port);
}

// ---- Snapshots ----

static bool load_state(Game *game, const uint8_t *state, size_t size, uint32_t tick) {
    if (!game->kind->load(game, &(ByteReader){state, size})) {
        return false;
    }
    game->tick = tick;
    game->events.count = 0;
    return true;
}

GameSnapshot game_snapshot(const Game *game) {
    GameSnapshot snapshot = {game->identity, game->tick, .physics = by_snapshot_take(game->physics),
                             .kind = game->kind};
    if (game->kind->freeze) {
        snapshot.frozen = game->kind->freeze(game);
    } else {
        game->kind->save(game, &snapshot.state);
    }
    return snapshot;
}

bool game_restore(Game *game, const GameSnapshot *snapshot) {
    if (snapshot->identity != game->identity) {
        return false;
    }
    if (snapshot->frozen) {
        game->kind->thaw(game, snapshot->frozen);
        game->tick = snapshot->tick;
        game->events.count = 0;
    } else if (!load_state(game, snapshot->state.data, snapshot->state.size, snapshot->tick)) {
        return false;
    }
    by_snapshot_restore(game->physics, snapshot->physics);
    return true;
}

void game_snapshot_destroy(GameSnapshot *snapshot) {
    if (snapshot->physics) {
        by_snapshot_destroy(snapshot->physics);
    }
    if (snapshot->frozen) {
        snapshot->kind->release(snapshot->frozen);
    }
    bytes_destroy(&snapshot->state);
    *snapshot = (GameSnapshot){0};
}

size_t game_snapshot_size(const GameSnapshot *snapshot, const GameSnapshot *other) {
    return snapshot->state.capacity +
           by_snapshot_size(snapshot->physics, other ? other->physics : NULL);
}

void game_save(const Game *game, Bytes *out) {
    size_t start = out->size;
    SaveHeader header = {.version = SAVE_VERSION, .identity = game->identity, .tick = game->tick};
    memcpy(header.mark, SAVE_MARK, sizeof header.mark);
    bytes_extend(out, sizeof header);
    game->kind->save(game, out);
    header.state_size = (uint32_t)(out->size - start - sizeof header);
    memcpy(out->data + start, &header, sizeof header);

    size_t size = by_world_save(game->physics, NULL, 0);
    by_world_save(game->physics, bytes_extend(out, size), size);
    uint64_t hash = hash_bytes(0, out->data + start, out->size - start);
    bytes_append(out, &hash, sizeof hash);
}

static bool refuse_damaged(Error *error) {
    return error_set(error, "this snapshot is damaged");
}

static bool refuse_version(Error *error) {
    return error_set(error, "this snapshot is from another version of Boltyard");
}

bool game_load(Game *game, const void *data, size_t size, Error *error) {
    SaveHeader header;
    uint64_t hash = 0;
    if (size < sizeof header + sizeof hash || memcmp(data, SAVE_MARK, sizeof header.mark) != 0) {
        return error_set(error, "this is not a snapshot of a game");
    }
    ByteReader reader = {data, size - sizeof hash};
    memcpy(&hash, reader.data + reader.size, sizeof hash);
    bytes_read(&reader, &header, sizeof header);
    if (header.version != SAVE_VERSION) {
        return refuse_version(error);
    }
    const uint8_t *state = bytes_take(&reader, header.state_size);
    if (!state || hash != hash_bytes(0, data, reader.size)) {
        return refuse_damaged(error);
    }
    if (header.identity != game->identity) {
        return error_set(error, "this snapshot is of another level or machine");
    }

    BySnapshot *before = by_snapshot_take(game->physics);
    ByStatus status =
        by_world_load(game->physics, reader.data + reader.offset, reader.size - reader.offset);
    bool loaded = status == BY_OK && load_state(game, state, header.state_size, header.tick);
    if (!loaded) {
        by_snapshot_restore(game->physics, before);
    }
    by_snapshot_destroy(before);
    return loaded || (status == BY_OTHER_VERSION ? refuse_version(error) : refuse_damaged(error));
}
