// Where everything was, ten times a second, to about a centimetre. It is only for the eye: it draws
// ghosts, a run while its state catches up, and a replay that this engine can no longer play.
#pragma once

#include "replay/kind.h"

enum {
    TRACK_STRIDE = 6,          // ticks between samples, doubled as often as the limit demands
    TRACK_POSE_LIMIT = 200000, // in all of its samples
};

// Zeroed, it is empty.
typedef struct {
    uint32_t stride;
    uint32_t ticks;        // that it covers; the last sample of a closed track is at this one
    ARRAY(Anchor) anchors; // one for each of the game's poses
    ARRAY(Pose) poses;     // sample by sample
} Track;

// With the game at its first tick.
Track track_begin(const ReplayKind *kind, Game *game, uint32_t stride);
void track_observe(Track *track, const Game *game); // after each step
void track_cut(Track *track, uint32_t ticks);
void track_destroy(Track *track);

// Fills a pose for each anchor. `tick` may lie between two, or past the end.
void track_poses(const Track *track, double tick, Pose *out);

// Appends it up to the game's tick, which it must have observed. The bytes are the same on every
// platform.
void track_pack(Bytes *out, const Track *track, const Game *game);
bool track_unpack(Track *out, const Bytes *packed); // false if it is damaged
