// A look-up from cells to numbers, such as the part in each.
#pragma once

#include "machine/blueprint.h"

typedef struct {
    Cell cell;
    int value; // plus 1, so that 0 is an empty slot
} CellSlot;

typedef struct {
    CellSlot *slots;
    uint32_t mask;
} CellMap;

// From every occupied cell to the first part in it.
CellMap cell_map_of(const Blueprint *blueprint);
// Empty, with room for as many cells as the blueprint's parts fill.
CellMap cell_map_sized_for(const Blueprint *blueprint);
void cell_map_destroy(CellMap *map);

int cell_map_get(const CellMap *map, Cell cell);           // -1 if there is nothing
void cell_map_add(CellMap *map, CellBox cells, int value); // where there is nothing yet
