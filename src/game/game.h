// The one interface to every kind of game. The window, the command line, forecasts, replays and
// tests all advance a game by game_step and nothing else. It reads no clock, file or global.
//
//     Game *game = challenge_game(challenge);
//     while (game_status(game).outcome == OUTCOME_UNFINISHED) {
//         game_step(game, &input);
//     }
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "game/events.h"
#include "game/input.h"
#include "machine/port.h"

#include <boltyard/physics.h>

// Raised by any change above the physics that moves a run's hash. With BY_PHYSICS_VERSION, it is
// the engine version that a replay must have been recorded by to be verified.
#define GAME_RULES_VERSION 1

enum {
    REASON_SIZE = 400
};

typedef enum {
    OUTCOME_UNFINISHED,
    OUTCOME_WON,
    OUTCOME_LOST,
} Outcome;

typedef struct {
    Outcome outcome;
    uint32_t clock; // ticks since the start or the last respawn; it stops when the run ends
    bool is_scored;
    int score;
    char reason[REASON_SIZE]; // why it ended, as a sentence for the player
} GameStatus;

const char *outcome_name(Outcome outcome); // "unfinished", "won" or "lost"

typedef struct Game Game;

// What a kind of game supplies. All of its state is the physics world and the bytes of `save`.
typedef struct {
    void (*step)(Game *game, const InputFrame *input);
    GameStatus (*status)(const Game *game);
    int (*pose_count)(const Game *game);
    void (*poses)(const Game *game, Pose *out);
    PortValue (*read_port)(const Game *game, int part, int port);
    uint64_t (*hash)(const Game *game, uint64_t hash);
    void (*save)(const Game *game, Bytes *out);
    bool (*load)(Game *game, ByteReader *reader); // on failure, nothing has changed
    void (*destroy)(Game *game);                  // frees the game itself too

    // For a kind with much state that seldom changes; otherwise NULL. A local snapshot then holds
    // what `freeze` returns, which may share that state, in place of the bytes of `save`.
    void *(*freeze)(const Game *game);
    void (*thaw)(Game *game, const void *frozen);
    void (*release)(void *frozen);
} GameKind;

// The first member of each kind's own struct.
struct Game {
    const GameKind *kind;
    ByWorld *physics;
    uint64_t identity; // a hash of the documents and the seed that it was made from
    uint32_t tick;     // steps taken; a respawn does not reset it
    GameEvents events; // of the last step
};

void game_destroy(Game *game);

// One tick of 1/60 s. `input` may be NULL, for nothing pressed. A game that has ended still moves,
// but its status stays until a respawn.
void game_step(Game *game, const InputFrame *input);

GameStatus game_status(const Game *game);
// Of all that affects the next tick: games that hash alike go on alike.
uint64_t game_hash(const Game *game);

// Everything that moves, in an order that each kind describes and that never changes in a run.
int game_pose_count(const Game *game);
void game_poses(const Game *game, Pose *out);
// An output of the player's machine; zero if there is no such port.
PortValue game_read_port(const Game *game, int part, int port);

// A local snapshot, for rollback and seeking. It shares what has not changed, and may be restored
// any number of times, into any game made from the same documents and seed.
typedef struct {
    uint64_t identity;
    uint32_t tick;
    Bytes state;
    BySnapshot *physics;
    const GameKind *kind;
    void *frozen;
} GameSnapshot;

GameSnapshot game_snapshot(const Game *game);
bool game_restore(Game *game, const GameSnapshot *snapshot); // false if it is another game's
void game_snapshot_destroy(GameSnapshot *snapshot);
// The bytes that it holds, less what it shares with `other`, which may be NULL.
size_t game_snapshot_size(const GameSnapshot *snapshot, const GameSnapshot *other);

// A portable snapshot: bytes that continue in any process on any platform, in a game made from the
// same documents and seed by the same version. A load that fails changes nothing.
void game_save(const Game *game, Bytes *out);
bool game_load(Game *game, const void *data, size_t size, Error *error);
