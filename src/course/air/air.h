// A slice brought to life: the air of a cave, blown by its vents. It knows nothing of machines.
//
//     Air *air = air_create(&(AirDef){&layout});
//     air_step(air);
//     Vec3 wind = air_velocity(air, place);
//
// A run has its own (see challenge_air). One made alone needs no physics: that is for a builder.
#pragma once

#include "base/bytes.h"
#include "course/air/cave.h"
#include "course/layout.h"

#include <boltyard/fluid.h>

typedef enum {
    DYE_WIND,
    DYE_EXHAUST,
    DYE_BLAST,
} Dye;

typedef struct Air Air;

typedef struct {
    const Layout *layout; // its slice is copied, and its solid pieces stop the air too
    bool unseen;          // carries no dye, which is quicker and changes nothing else
    bool unsettled;       // starts at rest, and so at once
    bool stilled;         // never moves at all: for finding out what its moving does
} AirDef;

Air *air_create(const AirDef *def);
void air_destroy(Air *air);
// Takes on an edited layout. The air that is moving goes on, and keeps its dye.
void air_reshape(Air *air, const Layout *layout);

void air_step(Air *air);

const Slice *air_slice(const Air *air);
const Cave *air_cave(const Air *air);
const ByFluid *air_fluid(const Air *air); // for by_fluid_dye

Vec3 air_velocity(const Air *air, Vec3 place); // zero in rock and outside the slice

typedef struct {
    Vec3 direction;
    float strength; // 0 to 1 of its speed
    float wait;     // seconds until it next blows, if it is between two periods; or else 0
} VentState;

VentState air_vent(const Air *air, int index);
void air_switch_vent(Air *air, int vent, bool on);

// ---- Touching it. Each acts in the next step ----

// Pushes the air within `radius` of `place` with so many newtons.
void air_push(Air *air, Vec3 place, float radius, Vec3 force, float exhaust);
// Draws it along with something solid.
void air_stir(Air *air, Vec3 place, float radius, Vec3 velocity);
void air_burst(Air *air, Vec3 place); // an explosion, which goes on for half a second

// ---- State, which leaves the dyes out ----

void air_save(const Air *air, Bytes *out);
// On failure nothing has changed. The wind's dye stays as it was, and the others are cleared.
bool air_load(Air *air, ByteReader *reader);
uint64_t air_hash(const Air *air, uint64_t hash);
