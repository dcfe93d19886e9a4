// A machine as built: parts on the grid, in the order of placing. Zeroed, it is empty.
// blueprint_file.h reads and writes it, structure.h says how it holds together, and machine.h
// runs it.
//
//     Blueprint blueprint = {0};
//     Part core = part_make(catalogue_find(catalogue, "core"), (Cell){0, 0, 0}, 0);
//     if (blueprint_fits(&blueprint, &core, -1, &error)) {
//         blueprint_add(&blueprint, &core);
//     }
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"
#include "machine/part.h"

#define BLUEPRINT_MAX_PARTS 4000
#define BLUEPRINT_MAX_GROUPS 200
#define BLUEPRINT_MAX_GROUP_DEPTH 8

// A named selection, with no physical effect.
typedef struct {
    char id[GROUP_ID_SIZE], name[161];
    int parent; // 1 + its index, or 0
} PartGroup;

// An entry of the file that could not be placed, such as a part from a pack that is not installed.
// It takes no part in the machine, and is written back as it came.
typedef struct {
    char id[PART_ID_SIZE]; // never given to a new part
    int place;             // in the file's list
    Kept entry;
} StrayPart;

typedef struct {
    char name[241]; // empty is "Untitled machine"
    ARRAY(Part) parts;
    ARRAY(PartGroup) groups;
    ARRAY(StrayPart) strays;
    Kept unread; // the file less its parts, if it held anything that would otherwise be lost
    Bytes kept;  // only ever grows, so a Part that was set aside for undo stays good
} Blueprint;

Blueprint blueprint_copy(const Blueprint *blueprint);
void blueprint_destroy(Blueprint *blueprint);
const char *blueprint_name(const Blueprint *blueprint);

// Whether `part` is inside the build area, clear of other parts, within the limit on parts, and not
// a second of its kind if it is unique. The part at index `ignore` (or -1) does not count.
bool blueprint_fits(const Blueprint *blueprint, const Part *part, int ignore, Error *why_not);
// Appends it unchecked, with a fresh id if its own is empty or taken. Returns its index.
int blueprint_add(Blueprint *blueprint, const Part *part);
// Likewise for a part that belongs to `from`, bringing its program along, but not its group.
int blueprint_add_copy(Blueprint *blueprint, const Blueprint *from, const Part *part);
// Gives a fresh id to each part that has none: for adding many at once, straight to `parts`.
void blueprint_name_parts(Blueprint *blueprint);

// Each gives an index, or -1.
int blueprint_find(const Blueprint *blueprint, const char *id);
int blueprint_part_at(const Blueprint *blueprint, Cell cell);
int blueprint_first_with(const Blueprint *blueprint, PartTrait trait);
int blueprint_source(const Blueprint *blueprint,
                     const Binding *binding); // its sensor or controller

int blueprint_cost(const Blueprint *blueprint);
float blueprint_mass(const Blueprint *blueprint);
Vec3 blueprint_centre_of_mass(const Blueprint *blueprint); // on the grid
CellBox blueprint_cells(const Blueprint *blueprint);       // cell (0, 0, 0) if it is empty
int blueprint_height(const Blueprint *blueprint);          // in cells
bool blueprint_uses_packs(const Blueprint *blueprint);

// Where the grid's origin stands when the machine is put down at `spawn`: the middle of its
// footprint, at the height of the centres of its lowest cells, goes to that pose.
Pose blueprint_grid_pose(const Blueprint *blueprint, Pose spawn);

Kept blueprint_keep(Blueprint *blueprint, const char *json_text);
const char *blueprint_kept(const Blueprint *blueprint, Kept kept); // NULL for 0
