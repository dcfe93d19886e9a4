// What a world holds beside its blocks, in the form that its file, its inputs and its state all
// share: flat, with no padding. The tables give each field's key, range and default.
#pragma once

#include "base/fields.h"
#include "world/limits.h"

enum {
    WORLD_NAME_SIZE = TEXT_SIZE(WORLD_NAME_LENGTH),
    PLAYER_NAME_SIZE = TEXT_SIZE(WORLD_PLAYER_LENGTH),
};

// The range of a field that is a place in the world.
#define WORLD_POINT_RANGE                                                                          \
    .low = {-WORLD_REACH, WORLD_BOTTOM, -WORLD_REACH}, .high = {WORLD_REACH, WORLD_TOP, WORLD_REACH}

// A place and a heading.
typedef struct {
    Vec3 at;
    float yaw; // degrees about +Y: 90 turns +Z to +X
} Stand;

Pose stand_pose(Stand stand);
Stand stand_of_pose(Pose pose);     // keeps only its heading
Stand stand_within(Stand stand);    // the nearest in the extent, with a yaw from 0 to 360
bool world_holds_point(Vec3 point); // false for NaN

typedef enum {
    AUTHORITY_OWNER, // only the owner of a shared world may build in it
    AUTHORITY_OPEN,
} Authority;

// What can be changed while a world runs.
typedef struct {
    Vec3 spawn; // where people arrive on foot
    int32_t authority;
    char name[WORLD_NAME_SIZE];
    bool sea; // drawn around and under everything; nothing floats on it
    char spare[2];
} WorldSettings;

typedef enum {
    CRATE_BOX,
    CRATE_BALL,
} CrateShape;

// A loose thing.
typedef struct {
    int32_t shape;
    float size; // m across
    float mass;
    uint32_t colour;
    int32_t tag; // what a distance sensor reads off it
} CrateKind;

// A named point that programs can steer to.
typedef struct {
    Vec3 position;
    Id name;
    char spare[3];
} Marker;

typedef enum {
    STANCE_ABSENT,   // not in the world
    STANCE_HOVERING, // there, but with no body: building, or looking on
    STANCE_WALKING,
    STANCE_DRIVING,
} Stance;

extern const FieldTable settings_table, crate_kind_table, marker_table;

// Each holds a value from outside to its table, as reading it from a file would.
WorldSettings settings_tidied(const WorldSettings *settings);
CrateKind crate_kind_tidied(const CrateKind *kind);
