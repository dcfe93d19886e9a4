// A world as it runs. A WorldView watches it tick by tick, and shows it at any moment between the
// last two ticks.
//
//     game_step(world_game(world), &input);
//     world_view_tick(view);
//     canvas_stage(canvas, area, scene_world(scene, view, &(WorldShot){camera, fraction}));
#pragma once

#include "audio/synth.h"
#include "render/stage.h"
#include "scene/cameras.h"
#include "scene/scene.h"
#include "world/world.h"

typedef struct WorldView WorldView;

WorldView *world_view_create(const World *world); // which must outlive it
void world_view_destroy(WorldView *view);
void world_view_tick(WorldView *view);               // after each step
void world_view_follow(WorldView *view, int player); // whose machine leaves tracks; at first 0
// For a world that also changes between ticks: where to draw each of game_poses, at any fraction.
void world_view_place(WorldView *view, const Pose *poses, int count);

Orbit world_first_view(const WorldPlan *plan); // of all of it, or if it is large of its spawn

// A machine or a crate by its id, and a player on foot. False if there is no such thing.
bool world_view_subject(const WorldView *view, uint32_t id, float fraction, ChaseSubject *out);
ChaseSubject world_view_walker(const WorldView *view, int player, float fraction);
// Brings the eye forward of any block between it and `anchor`, and up out of the ground.
Camera world_view_clear_camera(WorldView *view, Camera camera, Vec3 anchor, float seconds);

typedef enum {
    PREVIEW_ADDS,
    PREVIEW_ERASES,
    PREVIEW_PAINTS,
} PreviewKind;

// What the next click would do. Zeroed, nothing.
typedef struct {
    PreviewKind kind;
    bool refused;
    const Stroke *strokes;
    int stroke_count;
    Stand stand; // of whichever of these is given
    const Design *machine;
    const CrateKind *crate;
    bool marker;
} WorldPreview;

typedef struct {
    Camera camera;
    float fraction;
    bool shows_markers;
    uint32_t selected, doomed; // ids: outlined in white, and in red
    WorldPreview preview;
} WorldShot;

const Stage *scene_world(Scene *scene, WorldView *view, const WorldShot *shot);

// The machines nearest to what the camera looks at, and all that has happened since the last call.
void world_view_sound(WorldView *view, Synth *synth, const Camera *camera);
