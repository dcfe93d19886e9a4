// The things of a course that stand somewhere, and so can be pointed at and moved: the entries of
// every list of the layout that have a "pos", and the start mark.
#pragma once

#include "edit/level/slot.h"

#define COURSE_GRID 0.5f // metres

typedef struct {
    const Field *list; // one of item_list; NULL for the start mark
    int index;
} Item;

typedef ARRAY(Item) Items;

#define ITEM_START ((Item){NULL, 0})

static inline bool item_equal(Item a, Item b) {
    return a.list == b.list && a.index == b.index;
}

bool item_list_is_placed(const Field *row);
const Field *item_list(int index); // each such list, as a member of a Layout; then NULL
bool item_needs_air(Item item);
Items items_of(const Level *level); // the start first; release with ARRAY_FREE
bool item_exists(const Level *level, Item item);
bool item_is_in(Item item, const char *list);

SlotPath item_path(Item item);                    // "props.2", or "spawn"
Snippet item_name(const Level *level, Item item); // its id, or else "piece 3"
// Its member with that key, or NULL. The start mark has only "pos" and "rotY".
void *item_member(const Level *level, Item item, const char *key);
Vec3 *item_position(const Level *level, Item item);
float *item_heading(const Level *level, Item item); // its angle about the upright, or NULL

typedef struct {
    Item item;
    Pose pose;
    Vec3 size;
    bool hollow; // a zone or a wind: what lies inside it can be pointed at
    bool bears;  // things can stand on it
} ItemBox;

// Scenery is as large as it is drawn, which is not known here: it gets a box of a metre.
ItemBox item_box(const Level *level, Item item);
Bounds item_bounds(const ItemBox *box);

// To a thousandth, so that sums of steps stay short in a file.
float grid_tidy(float value);
Vec3 grid_tidy_point(Vec3 point);
float grid_snap(float value);
