// What replays need to know of a kind of game, beyond "game/game.h". To add a kind, describe it in
// kinds/ and give it a row in kinds.inc. Only `id`, `create` and `facts` are required.
#pragma once

#include "base/json.h"
#include "base/text.h"
#include "game/game.h"
#include "machine/catalogue.h"

typedef struct Setup Setup; // replay/setup.h

// What stays the same for the whole of a run.
typedef struct {
    Id level_id;
    char level_name[TEXT_SIZE(60)], machine_name[TEXT_SIZE(80)];
    int cost, parts;
    bool one_go;      // no rewind or slow motion until the run is over
    int subject;      // the pose that stands for the player
    int course_poses; // so many of the first poses are the level's, whatever the machine
} RunFacts;

// How a pose is best kept in a track.
typedef struct {
    Vec3 pivot;  // the point, in its own frame, that moves most simply: a wheel's hub
    int carrier; // a pose that it mostly moves with, and that has no carrier itself; or -1
} Anchor;

// A number that can be plotted.
typedef struct {
    char id[112];                 // "p6.spin"
    char source[96], label[96];   // "Wheel 2", "Spin"
    const char *unit;             // SI
    int part, reading, component; // for the kind's `read`
} Channel;

typedef ARRAY(Channel) Channels;

typedef enum {
    ORIGIN_CUSTOM,
    ORIGIN_BUILT_IN,
    ORIGIN_ALTERED, // it has a built-in level's id, and not its content
} Origin;

// A player that the documents bring with them, such as a machine's script. It lives outside the
// game's state, and what it does is recorded as input.
typedef struct {
    void *(*start)(Game *game); // NULL if this game has none
    // Before the step at the game's tick, which may be earlier than the last that it was asked
    // about. What it puts in `frame` is good until the next call.
    void (*fill)(void *program, Game *game, InputFrame *frame);
    bool (*fault)(const void *program, Error *why); // true if it has gone wrong
    void (*stop)(void *program);
} ProgramKind;

// How a level is shown to be winnable.
typedef struct {
    // Puts the proof's machine and seed in `setup`, which has the level. NULL if it has no proof.
    void *(*start)(Setup *setup, const Json *level);
    void (*press)(void *proof, Game *game, InputFrame *frame); // before each step in turn
    void (*stop)(void *proof);
} ProofKind;

typedef struct {
    const char *id; // a replay's "game"
    Game *(*create)(const Setup *setup, const Catalogue *catalogue, Error *error);
    RunFacts (*facts)(Game *game);
    void (*anchors)(Game *game, Anchor *out); // one for each pose
    // For ORIGIN_ALTERED, `difference` gets what differs.
    Origin (*origin)(const Json *level, Error *difference);
    bool (*made_contact)(Game *game); // the player ran into something in the last step
    void (*channels)(Game *game, Channels *out);
    float (*read)(Game *game, const Channel *channel);
    Vec3 (*locate)(Game *game, const Channel *channel); // its source, in the world
    int (*effort)(Game *game); // roughly, microseconds a tick; by default from its count of poses
    ProgramKind program;
    ProofKind proof;
} ReplayKind;

#define GAME_KIND(name) extern const ReplayKind name##_replay_kind;
#include "replay/kinds.inc"
#undef GAME_KIND

const ReplayKind *replay_kind_named(const char *id); // NULL if there is none
