// A level's slice of air, as data: its cave, its vents and its pads. "course/air/cave.h" makes the
// rock from it, and "course/air/air.h" sets the air moving.
//
// The slice is the plane X = 0, from Z = 0 to SLICE_WIDTH and from Y = 0 to SLICE_HEIGHT. It is
// seen from −X, so +Z, which is a machine's forward, is to the right. The fluid's x is the world's
// Z.
#pragma once

#include "base/fields.h"

enum {
    CAVE_COLUMNS = 32,
    CAVE_ROWS = 17,      // from the top. The first and the last lie half outside the slice
    SLICE_COLUMNS = 256, // cells of air
    SLICE_ROWS = 128,
    SLICE_VENT_LIMIT = 16,
    SLICE_PAD_LIMIT = 8,
};

#define CAVE_TILE 2.0f // metres
#define SLICE_CELL 0.25f
#define SLICE_WIDTH 64.0f
#define SLICE_HEIGHT 32.0f
#define PAD_THICKNESS 0.75f

typedef char CaveRow[TEXT_SIZE(CAVE_COLUMNS)]; // # is rock, and . is air

// A fan, a hot spring or a geyser: a line across which the air is driven. It is not solid.
typedef struct {
    Id id;
    Vec3 position;
    float angle; // degrees that it blows toward: 0 is right and 90 up
    float width, speed;
    float heat;          // −1 to 1: warm air rises, and cold air sinks
    float period, share; // it blows for this share of each period; with no period, always
    float delay;         // seconds into the run at which a period begins
    float sweep;         // degrees that it swings each way in a period
    bool waits;          // for a trigger
} Vent;

// A flat deck. It is part of the cave's surface, and rock is cleared from just above it.
typedef struct {
    Id id;
    Vec3 position; // the middle of its top
    float width;
    bool refuels;
} Pad;

typedef struct {
    ARRAY(CaveRow) rows; // CAVE_ROWS of them, once tidy
    int32_t seed;        // of the rock's roughness
    float roughness;
    float breeze;  // m/s in by the open part of the left edge; if negative, of the right
    float density; // kg/m³
    float drag;    // a second: how soon the air would come to rest
    float settle;  // seconds for which it has blown when a run begins
    float fuel;    // newton-seconds of thrust; 0 is no limit
    float crash_speed;
    Id sling; // a prop that hangs from the machine, or empty
    float sling_length;
    ARRAY(Vent) vents;
    ARRAY(Pad) pads;
} Slice;

extern const FieldTable slice_table, vent_table, pad_table;

// The `cave` of a file, as a new list of CAVE_ROWS clean rows. It may be a list of rows or one text
// of lines. NULL, with the row and the cause, if it is not a whole bitmap.
Json *slice_clean_cave(const Json *cave, Error *error);
// A slice with no rows gets an empty cave with a wall all round.
void slice_tidy(Slice *slice);

// Tiles past the edge are as the nearest; setting one does nothing.
bool slice_is_rock(const Slice *slice, int column, int row);
void slice_set_rock(Slice *slice, int column, int row, bool is_rock);

static inline Vec3 slice_tile_centre(int column, int row) {
    return vec3(0, SLICE_HEIGHT - CAVE_TILE * (float)row, CAVE_TILE * ((float)column + 0.5f));
}

static inline int slice_column_at(Vec3 point) {
    return scalar_to_int(scalar_floor(point.z / CAVE_TILE));
}

static inline int slice_row_at(Vec3 point) {
    return scalar_to_int(scalar_round((SLICE_HEIGHT - point.y) / CAVE_TILE));
}

// Whether a point is in the slice, or within `margin` of it. Its X does not matter.
static inline bool slice_holds(Vec3 point, float margin) {
    return point.z >= -margin && point.z <= SLICE_WIDTH + margin && point.y >= -margin &&
           point.y <= SLICE_HEIGHT + margin;
}
