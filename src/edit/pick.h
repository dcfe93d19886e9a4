// What a line of sight meets on the grid: a face of a part's cell, or else the build plate.
#pragma once

#include "machine/blueprint.h"

typedef enum {
    PICK_NOTHING,
    PICK_PLATE, // `cell` is the one just under the plate, and `face` its top
    PICK_PART,
} PickKind;

typedef struct {
    PickKind kind;
    int part; // an index, or -1
    Cell cell;
    Face face;
} Pick;

// `origin` and `direction` are in the grid's frame. The plate lies under the cells at y = 0. It is
// only a datum: parts are picked through it, and from below it is not there. Parts that begin
// above layer `top` are sliced away.
Pick pick_along(const Blueprint *blueprint, int top, Vec3 origin, Vec3 direction);

// Where a drag that began on a face has got to: the cell, in the layer of `start`, over the point
// at which the line of sight meets that face's plane. False if it does not meet it.
bool pick_in_layer(Cell start, Face face, Vec3 origin, Vec3 direction, Cell *out);

// Likewise for a drag straight out of the face: the cell of that column nearest the line of sight.
bool pick_in_column(Cell start, Face face, Vec3 origin, Vec3 direction, Cell *out);
