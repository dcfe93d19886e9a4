// What a WorldView is made of. Private to this folder.
#pragma once

#include "render/lookup.h"
#include "scene/trails.h"
#include "scene/world/chunk_mesh.h"
#include "scene/world/world_view.h"

// Where a machine's or a crate's poses start among those of a tick.
typedef struct {
    uint32_t id, builds;
    int first;
} Watched;

typedef struct {
    ARRAY(Pose) poses; // the game's
    ARRAY(Watched) crates, vehicles;
} WorldMoment;

typedef struct {
    uint64_t hash;
    ChunkModels *models;
    int last_used;
} ChunkLook;

// The models of the chunks that have been seen lately, by their content.
typedef struct {
    ARRAY(ChunkLook) looks;
    Lookup lookup;
    int frame;
} ChunkLooks;

struct WorldView {
    const World *world;
    WorldMoment before, now;
    float phases[WORLD_MOST_PLAYERS]; // of each player's gait
    Trails trails;
    ARRAY(Tread) treads; // for each part of the machine that leaves tracks
    uint32_t tracked;
    int player; // who is watching
    GameEvents unheard;
    float camera_share; // of its distance that the eye keeps
    ChunkLooks chunks;
};

// world_view.c: each by its index in the world's list
Pose watched_crate(const WorldView *view, int index, float fraction);
Pose watched_body(const WorldView *view, int vehicle, int body, float fraction);

// landscape.c: the weather, the ground, the sea and the blocks. Set the stage's camera first.
void landscape_draw(Brush brush, ChunkLooks *chunks, const World *world, float seconds);
void landscape_forget(ChunkLooks *chunks);

// preview.c
void world_preview_draw(Brush brush, const WorldPreview *preview);
