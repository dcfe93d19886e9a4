#include "edit/world/shaping.h"

#include <stdlib.h>

#define FARTHEST_SWEEP 600.0f // m along the ray

static bool adds_blocks(const Shaping *shaping) {
    return shaping->kind != SHAPING_ERASE && shaping->kind != SHAPING_PAINT;
}

static bool lies_level(const Shaping *shaping) {
    return adds_blocks(shaping) && shaping->kind != SHAPING_BLOCK;
}

static int axis_of(Cell step) {
    return step.x ? 0 : step.y ? 1 : 2;
}

static Cell scaled(Cell step, int factor) {
    return (Cell){step.x * factor, step.y * factor, step.z * factor};
}

Sweep sweep_begin(const Shaping *shaping, const Sight *sight) {
    // Begun on the ground, erasing and painting work on what stands there.
    bool outwards = adds_blocks(shaping) || sight->kind == SIGHT_GROUND;
    Cell start = outwards ? sight->beyond : sight->cell;
    Cell deeper =
        outwards ? cell_sub(sight->beyond, sight->cell) : cell_sub(sight->cell, sight->beyond);
    deeper = lies_level(shaping) ? (Cell){0, 1, 0} : deeper;
    return (Sweep){start, start, deeper, vec3_get(sight->point, axis_of(deeper))};
}

void sweep_follow(Sweep *sweep, Vec3 origin, Vec3 direction) {
    int axis = axis_of(sweep->deeper);
    float closing = vec3_get(direction, axis);
    float distance = closing != 0 ? (sweep->level - vec3_get(origin, axis)) / closing : -1;
    if (distance < 0 || distance > FARTHEST_SWEEP) {
        return;
    }
    Cell cell = block_cell_at(vec3_add_scaled(origin, direction, distance));
    CellBox extent = block_extent();
    sweep->to = (Cell){axis == 0 ? sweep->from.x : int_clamp(cell.x, extent.low.x, extent.high.x),
                       axis == 1 ? sweep->from.y : int_clamp(cell.y, extent.low.y, extent.high.y),
                       axis == 2 ? sweep->from.z : int_clamp(cell.z, extent.low.z, extent.high.z)};
}

static CellBox box_between(Cell a, Cell b) {
    return cell_box_join((CellBox){a, a}, (CellBox){b, b});
}

static int facing_of(const Shaping *shaping, const Sweep *sweep) {
    Cell way = cell_sub(sweep->to, sweep->from);
    return way.x || way.z ? facing_nearest(vec3((float)way.x, 0, (float)way.z)) : shaping->facing;
}

static Stroke stroke_of(const Shaping *shaping, const Sweep *sweep, Cell a, Cell b) {
    int depth = lies_level(shaping) ? 1 : int_clamp(shaping->depth, 1, SHAPING_MOST_DEPTH);
    CellBox cells = box_between(a, cell_add(b, scaled(sweep->deeper, depth - 1)));
    if (shaping->kind == SHAPING_PAINT) {
        return stroke_paint(cells, shaping->material);
    }
    // A belt is as low as a block can be, so that wheels and crates get onto it.
    int height = shaping->kind == SHAPING_BELT ? 1 : shaping->kind == SHAPING_STEP ? 2 : 4;
    BlockShape shape = {shaping->kind == SHAPING_BELT ? BLOCK_BELT : BLOCK_LEVEL,
                        facing_of(shaping, sweep), height, height};
    return stroke_fill(cells, block_make(adds_blocks(shaping) ? shaping->material : OF_AIR, shape));
}

// The nearest whole number to length × step ÷ steps.
static int share_of(int length, int step, int steps) {
    return (length < 0 ? -1 : 1) * ((2 * abs(length) * step + steps) / (2 * steps));
}

static void add_line(Strokes *out, const Shaping *shaping, const Sweep *sweep) {
    Cell way = cell_sub(sweep->to, sweep->from);
    int steps = int_max(1, int_max(abs(way.x), int_max(abs(way.y), abs(way.z))));
    Cell first = sweep->from, last = first;
    for (int i = 1; i <= steps; i++) {
        Cell cell =
            cell_add(sweep->from, (Cell){share_of(way.x, i, steps), share_of(way.y, i, steps),
                                         share_of(way.z, i, steps)});
        Cell run = cell_sub(cell, first);
        if ((run.x != 0) + (run.y != 0) + (run.z != 0) > 1) {
            ARRAY_PUSH(out, stroke_of(shaping, sweep, first, last));
            first = cell;
        }
        last = cell;
    }
    ARRAY_PUSH(out, stroke_of(shaping, sweep, first, last));
}

// It is as long as the drag, made up to whole blocks of height, and solid down to its foot.
static void add_ramp(Strokes *out, const Shaping *shaping, const Sweep *sweep) {
    int facing = facing_of(shaping, sweep), rise = int_clamp(shaping->rise, 1, BLOCK_QUARTERS);
    Cell ahead = facing_step(facing), way = cell_sub(sweep->to, sweep->from);
    int dragged = way.x * ahead.x + way.z * ahead.z, per_block = BLOCK_QUARTERS / rise;
    Cell across = shaping->as_line ? (Cell){0} : cell_sub(way, scaled(ahead, dragged));
    for (int i = 0; i < (dragged / per_block + 1) * per_block; i++) {
        Cell foot = cell_add(sweep->from, scaled(ahead, i));
        Cell top = {foot.x, foot.y + i / per_block, foot.z};
        BlockShape slope = {BLOCK_SLOPE, facing, i % per_block * rise, (i % per_block + 1) * rise};
        ARRAY_PUSH(out, stroke_fill(box_between(top, cell_add(top, across)),
                                    block_make(shaping->material, slope)));
        if (top.y > foot.y) {
            Cell under = cell_add((Cell){top.x, top.y - 1, top.z}, across);
            ARRAY_PUSH(out, stroke_fill(box_between(foot, under), (Block)shaping->material));
        }
    }
}

void shaping_strokes(Strokes *out, const Shaping *shaping, const Sweep *sweep) {
    out->count = 0;
    if (shaping->kind == SHAPING_RAMP) {
        add_ramp(out, shaping, sweep);
    } else if (shaping->as_line) {
        add_line(out, shaping, sweep);
    } else {
        ARRAY_PUSH(out, stroke_of(shaping, sweep, sweep->from, sweep->to));
    }
}

CellBox strokes_bounds(const Strokes *strokes) {
    CellBox bounds = stroke_cells(strokes->items);
    ARRAY_EACH (stroke, strokes) {
        bounds = cell_box_join(bounds, stroke_cells(stroke));
    }
    return bounds;
}
