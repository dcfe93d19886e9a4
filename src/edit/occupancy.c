#include "edit/occupancy.h"

static size_t slot_of(int x, int y, int z) {
    const CellBox area = BUILD_AREA;
    Cell span = cell_add(cell_sub(area.high, area.low), (Cell){1, 1, 1});
    int slot = ((x - area.low.x) * span.y + y - area.low.y) * span.z + z - area.low.z;
    return (size_t)slot;
}

static CellBox within_area(CellBox cells) {
    const CellBox area = BUILD_AREA;
    return (CellBox){{int_max(cells.low.x, area.low.x), int_max(cells.low.y, area.low.y),
                      int_max(cells.low.z, area.low.z)},
                     {int_min(cells.high.x, area.high.x), int_min(cells.high.y, area.high.y),
                      int_min(cells.high.z, area.high.z)}};
}

Occupancy occupancy_create(void) {
    Cell last = BUILD_AREA.high;
    return (Occupancy){memory_zeroed(slot_of(last.x, last.y, last.z) + 1, sizeof(int16_t))};
}

Occupancy occupancy_of(const Blueprint *blueprint) {
    Occupancy occupancy = occupancy_create();
    for (int i = 0; i < blueprint->parts.count; i++) {
        occupancy_fill(&occupancy, part_cells(&blueprint->parts.items[i]), i);
    }
    return occupancy;
}

void occupancy_destroy(Occupancy *occupancy) {
    memory_free(occupancy->cells);
    occupancy->cells = NULL;
}

void occupancy_fill(Occupancy *occupancy, CellBox cells, int index) {
    cells = within_area(cells);
    for (int x = cells.low.x; x <= cells.high.x; x++) {
        for (int y = cells.low.y; y <= cells.high.y; y++) {
            for (int z = cells.low.z; z <= cells.high.z; z++) {
                occupancy->cells[slot_of(x, y, z)] = (int16_t)(index + 1);
            }
        }
    }
}

int occupancy_first_in(const Occupancy *occupancy, CellBox cells) {
    cells = within_area(cells);
    for (int x = cells.low.x; x <= cells.high.x; x++) {
        for (int y = cells.low.y; y <= cells.high.y; y++) {
            for (int z = cells.low.z; z <= cells.high.z; z++) {
                if (occupancy->cells[slot_of(x, y, z)]) {
                    return occupancy->cells[slot_of(x, y, z)] - 1;
                }
            }
        }
    }
    return -1;
}
