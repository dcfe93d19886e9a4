// What a run leaves behind it: tyre tracks, dust and sparks. They are only for the eye. Their time
// is the game's, in ticks, so they stop when it does.
#pragma once

#include "base/random.h"
#include "game/events.h"
#include "scene/course/surfaces.h"
#include "scene/kit/brush.h"

enum {
    TRAIL_PRINTS = 900,
    TRAIL_PUFFS = 160,
};

typedef struct {
    Pose pose;
    float width;
} Print;

typedef struct {
    Vec3 position, velocity;
    float radius; // at its largest; 0 in a free slot
    uint32_t born;
    bool spark;
} Puff;

// Zeroed, there are none. The oldest give way to the newest.
typedef struct {
    Print prints[TRAIL_PRINTS];
    Puff puffs[TRAIL_PUFFS];
    uint32_t prints_made, puffs_made;
    Random random;
} Trails;

// Where a wheel last left its mark. Zeroed, it is off the ground.
typedef struct {
    Vec3 last;
    uint32_t marks;
} Tread;

typedef struct {
    Pose pose;
    float radius, width;
    Vec3 velocity;   // of its hub
    float rim_speed; // m/s, about the hub
} RollingWheel;

void trails_roll(Trails *trails, Tread *tread, RollingWheel wheel, const Surfaces *surfaces,
                 uint32_t tick);
// The same on a floor that has been found already.
void trails_roll_on(Trails *trails, Tread *tread, RollingWheel wheel, Footing floor, uint32_t tick);
void trails_add_event(Trails *trails, const GameEvent *event);
void trails_add_smoke(Trails *trails, Vec3 position, Vec3 velocity, float radius, uint32_t tick);

// At `lag` seconds before `tick`.
void trails_draw(Brush brush, const Trails *trails, uint32_t tick, float lag, bool prints_only);
