// All that a maze is made from, and its document. The same recipe gives the same maze everywhere.
//
//     {"kind": "maze", "version": 1, "size": 6, "seed": 41, "mechanisms": ["valves", "gate"]}
#pragma once

#include "base/fields.h"

enum {
    MAZE_VERSION = 1, // of the document, and so of the generator that it names
    MAZE_LEAST_SIZE_WITH_MECHANISMS = 4,
    MAZE_HASTE_LIMIT = 100,
};

typedef enum {
    MECHANISM_VALVES,
    MECHANISM_GATE,
    MECHANISM_THIRD_DROP,
    MECHANISM_DRAINS,
    MECHANISM_COUNT,
} Mechanism;

extern const char *const mechanism_ids[MECHANISM_COUNT + 1]; // ends with NULL

typedef struct {
    int32_t size;
    uint32_t seed;
    uint32_t mechanisms; // a bit for each
    int32_t haste;       // each step of it cuts the time allowed; the pipes stay the same
    Id id;               // only a built-in level has one
    char name[TEXT_SIZE(40)];
} Recipe;

static inline bool recipe_has(const Recipe *recipe, Mechanism mechanism) {
    return recipe->mechanisms >> mechanism & 1;
}

// Whatever would make it another maze is refused, not clamped. `problems` may be NULL.
bool recipe_read(Recipe *out, const Json *json, Problems *problems, Error *error);
Json *recipe_write(const Recipe *recipe);

bool recipe_same_maze(const Recipe *a, const Recipe *b); // whatever they are called
void recipe_name_plainly(Recipe *recipe);                // "Maze 6×6×6, seed 41"
