#include "machine/cell_map.h"

static CellSlot *slot_for(const CellMap *map, Cell cell) {
    uint32_t hash = (uint32_t)cell.x * 0x9e3779b1U + (uint32_t)cell.y * 0x85ebca77U +
                    (uint32_t)cell.z * 0xc2b2ae3dU;
    uint32_t index = (hash ^ (hash >> 15)) & map->mask;
    while (map->slots[index].value && !cell_equal(map->slots[index].cell, cell)) {
        index = (index + 1) & map->mask;
    }
    return &map->slots[index];
}

CellMap cell_map_sized_for(const Blueprint *blueprint) {
    uint32_t cells = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        Cell size = part->type->size;
        cells += (uint32_t)(size.x * size.y * size.z);
    }
    uint32_t slots = 16;
    while (slots < 2 * cells) {
        slots *= 2;
    }
    return (CellMap){memory_zeroed(slots, sizeof(CellSlot)), slots - 1};
}

CellMap cell_map_of(const Blueprint *blueprint) {
    CellMap map = cell_map_sized_for(blueprint);
    for (int i = 0; i < blueprint->parts.count; i++) {
        cell_map_add(&map, part_cells(&blueprint->parts.items[i]), i);
    }
    return map;
}

void cell_map_destroy(CellMap *map) {
    memory_free(map->slots);
    *map = (CellMap){0};
}

int cell_map_get(const CellMap *map, Cell cell) {
    return slot_for(map, cell)->value - 1;
}

void cell_map_add(CellMap *map, CellBox cells, int value) {
    for (int i = 0; i < cell_box_count(cells); i++) {
        Cell cell = cell_box_at(cells, i);
        CellSlot *slot = slot_for(map, cell);
        if (!slot->value) {
            *slot = (CellSlot){cell, value + 1};
        }
    }
}
