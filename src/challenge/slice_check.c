#include "challenge/slice_check.h"

#include "course/air/cave.h"
#include "machine/grid.h"

#define START_ROOM 0.1f // metres from the start to the rock
#define WAY_ROOM 0.5f   // from the middle of a passage to its walls, for it to count as one
#define OVER_PAD 1.0f

static int cell_at_point(Vec3 point) {
    return int_clamp(scalar_to_int(point.y / SLICE_CELL), 0, SLICE_ROWS - 1) * SLICE_COLUMNS +
           int_clamp(scalar_to_int(point.z / SLICE_CELL), 0, SLICE_COLUMNS - 1);
}

// Marks the cells that can be flown to. Near the start, any open one will do.
static bool *find_reachable(const Cave *cave, Vec3 start) {
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool *reached = memory_zeroed((size_t)SLICE_COLUMNS * SLICE_ROWS, sizeof(bool));
    ARRAY(int) pending = {0};
    ARRAY_PUSH(&pending, cell_at_point(start));
    while (pending.count > 0) {
        int from = pending.items[--pending.count];
        for (int i = 0; i < COUNT_OF(steps); i++) {
            int x = int_clamp(from % SLICE_COLUMNS + steps[i][0], 0, SLICE_COLUMNS - 1);
            int y = int_clamp(from / SLICE_COLUMNS + steps[i][1], 0, SLICE_ROWS - 1);
            int cell = y * SLICE_COLUMNS + x;
            Vec3 place = vec3(start.x, SLICE_CELL * (float)y, SLICE_CELL * (float)x);
            float room = vec3_distance(place, start) < 2 ? 0 : WAY_ROOM;
            if (!reached[cell] && cave->depths[cell] < -room) {
                reached[cell] = true;
                ARRAY_PUSH(&pending, cell);
            }
        }
    }
    ARRAY_FREE(&pending);
    return reached;
}

static void check_ways(const Level *level, const Cave *cave, Problems *problems) {
    const Slice *slice = &level->layout.slice;
    bool *reached = find_reachable(cave, level->spawn);
    ARRAY_EACH (objective, &level->objectives) {
        int pad = LAYOUT_FIND(&slice->pads, objective->pad);
        if (pad >= 0 && !objective->fails &&
            !reached[cell_at_point(
                vec3_add(slice->pads.items[pad].position, vec3(0, OVER_PAD, 0)))]) {
            problems_add(problems, "spawn",
                         "the start is blocked: rock walls it off from the pad \"%s\"",
                         objective->pad);
        }
    }
    memory_free(reached);
}

static bool check_buried(const Cave *cave, Vec3 point, float room, const char *place,
                         const char *what, Problems *problems) {
    bool is_buried = cave_depth(cave, point) > -room;
    if (is_buried) {
        problems_add(problems, place, "%s in the rock at row %d, tile %d of the cave", what,
                     slice_row_at(point) + 1, slice_column_at(point) + 1);
    }
    return is_buried;
}

// Any other machine is measured as it starts.
static bool check_start_buried(const Level *level, const Cave *cave, Problems *problems) {
    CellBox cells =
        level->machine ? (CellBox){0} : (CellBox){{0, 0, -2}, {0, 3, 2}}; // the lander's
    for (int i = 0; i < cell_box_count(cells); i++) {
        if (check_buried(cave, vec3_add(level->spawn, cell_centre(cell_box_at(cells, i))),
                         START_ROOM, "spawn", "the start is blocked: the machine would be",
                         problems)) {
            return true;
        }
    }
    return false;
}

static void check_breeze(const Slice *slice, Problems *problems) {
    int entry = slice->breeze > 0 ? 0 : CAVE_COLUMNS - 1;
    bool has_way_in = false, has_way_out = false;
    for (int row = 0; row < CAVE_ROWS; row++) {
        for (int column = 0; column < CAVE_COLUMNS; column++) {
            bool is_edge = row % (CAVE_ROWS - 1) == 0 || column % (CAVE_COLUMNS - 1) == 0;
            if (is_edge && !slice_is_rock(slice, column, row)) {
                *(column == entry ? &has_way_in : &has_way_out) = true;
            }
        }
    }
    if (!has_way_in) {
        problems_add(problems, "air", "breeze: the %s edge is all rock, so it has no way in",
                     entry ? "right" : "left");
    } else if (!has_way_out) {
        problems_add(problems, "air", "breeze: the other edges are all rock, so it has no way out");
    }
}

void slice_check(const Level *level, Problems *problems) {
    const Layout *layout = &level->layout;
    Cave cave;
    cave_create(&cave, &layout->slice);
    if (!slice_holds(level->spawn, 0)) {
        problems_add(problems, "spawn",
                     "the machine would start outside the cave, which is Z 0 to "
                     "64 and Y 0 to 32");
    } else if (!check_start_buried(level, &cave, problems)) {
        check_ways(level, &cave, problems);
    }
    for (int i = 0; i < layout->props.count; i++) {
        check_buried(&cave, layout->props.items[i].position, 0, text_numbered("prop", i).text,
                     "it starts", problems);
    }
    for (int i = 0; i < layout->slice.vents.count; i++) {
        check_buried(&cave, layout->slice.vents.items[i].position, -WAY_ROOM,
                     text_numbered("air: vent", i).text, "it is buried", problems);
    }
    if (layout->slice.breeze != 0) {
        check_breeze(&layout->slice, problems);
    }
    cave_destroy(&cave);
}
