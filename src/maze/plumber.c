// The drops' network starts as a tree, whose root is the first drop. The gate cuts the route from
// the second, no loop goes round it, and the switch is on the root's side. A valve in the tree
// points to the root, and never lies between that and the switch. So wherever the drops get to,
// pipes still lead to the switch and to the root.
#include "maze/plumber.h"

#include "base/array.h"

enum {
    TRIES = 60,       // at each thing that is placed by chance
    BRANCH_ODDS = 5,  // one run in so many starts from an old cell, and not from the last
    SMALLEST_RICH = 3 // size that has loops and decoys
};

typedef struct {
    uint8_t back;      // the way to the root
    bool is_on_route;  // from another drop to the root
    bool is_past_gate; // from the root
    bool leads_to_switch;
    bool is_start;
    int16_t depth;
} Joint;

typedef struct {
    Pipes *pipes;
    Random *random;
    int count, tree_count; // of `cells`
    int16_t cells[MAZE_CELL_LIMIT];
    Joint joints[MAZE_CELL_LIMIT];
} Works;

static Way any_way(Works *works) {
    return (Way)random_below(works->random, WAY_COUNT);
}

static int any_of_tree(Works *works) {
    return works->cells[random_below(works->random, works->tree_count)];
}

static bool is_free(const Works *works, int cell) {
    return cell >= 0 && !works->pipes->links[cell];
}

static bool is_bare(const Works *works, int cell) {
    return !works->joints[cell].is_start && works->pipes->fittings[cell].kind == FITTING_NONE;
}

static int parent_of(const Works *works, int cell) {
    return pipes_next(works->pipes, cell, (Way)works->joints[cell].back);
}

// ---- Pipes

// In a large cube pipes mostly keep a cell apart, which spreads them out and lets the eye in.
static bool has_room(Works *works, int cell) {
    if (!is_free(works, cell)) {
        return false;
    }
    int neighbours = 0;
    for (Way way = WAY_RIGHT; way < WAY_COUNT; way++) {
        int other = pipes_neighbour(works->pipes, cell, way);
        neighbours += other >= 0 && !is_free(works, other);
    }
    return neighbours <= 1 ||
           random_below(works->random, int_max(4 * works->pipes->size - 12, 1)) == 0;
}

// Straight runs from `root` and from each other, through at most `wanted` more cells.
static void grow(Works *works, int root, int wanted) {
    Pipes *pipes = works->pipes;
    int first = works->count, last = first + wanted, tip = root;
    Way heading = WAY_NONE;
    works->cells[works->count++] = (int16_t)root;
    for (int tries = 0; works->count < last && tries < TRIES * wanted; tries++) {
        Way way = any_way(works);
        int length = 1 + random_below(works->random, 1 + pipes->size * 2 / 5),
            before = works->count;
        while (length-- > 0 && way != heading && works->count < last &&
               has_room(works, pipes_neighbour(pipes, tip, way))) {
            tip = pipes_lay(pipes, tip, way);
            works->cells[works->count++] = (int16_t)tip;
        }
        bool has_grown = works->count > before;
        heading = has_grown ? way : heading;
        if (random_below(works->random, has_grown ? BRANCH_ODDS : 2 * BRANCH_ODDS) == 0) {
            tip = works->cells[first + random_below(works->random, works->count - first)];
            heading = WAY_NONE;
        }
    }
}

// Puts the tree's cells in order of their depth from `root`.
static void hang_from(Works *works, int root) {
    int count = 0;
    works->cells[count++] = (int16_t)root;
    works->joints[root] = (Joint){WAY_NONE};
    for (int i = 0; i < count; i++) {
        int cell = works->cells[i];
        for (Way way = WAY_RIGHT; way < WAY_COUNT; way++) {
            if (works->pipes->links[cell] >> way & 1 && way != works->joints[cell].back) {
                int next = pipes_next(works->pipes, cell, way);
                works->joints[next] = (Joint){(uint8_t)way_opposite(way),
                                              .depth = (int16_t)(works->joints[cell].depth + 1)};
                works->cells[count++] = (int16_t)next;
            }
        }
    }
}

static bool add_loop(Works *works) {
    Pipes *pipes = works->pipes;
    int from = any_of_tree(works), length = 1;
    Way way = any_way(works);
    int to = pipes_neighbour(pipes, from, way);
    for (; is_free(works, to) && length <= pipes->size / 3; length++) {
        to = pipes_neighbour(pipes, to, way);
    }
    if (to < 0 || is_free(works, to) || pipes->links[from] >> way & 1 || !is_bare(works, from) ||
        !is_bare(works, to) || works->joints[from].is_past_gate != works->joints[to].is_past_gate) {
        return false;
    }
    for (int cell = from; cell != to;) {
        works->joints[cell].is_past_gate = works->joints[from].is_past_gate;
        cell = pipes_lay(pipes, cell, way);
    }
    return true;
}

static bool add_decoy(Works *works) {
    int cell = random_below(works->random, pipes_cell_count(works->pipes));
    if (!is_free(works, cell)) {
        return false;
    }
    grow(works, cell, works->pipes->size + 1);
    works->count -= is_free(works, cell);
    return !is_free(works, cell);
}

// ---- Drops

// Somewhere that it rests, among the tree's cells from the `first` on.
static int find_perch(Works *works, int first) {
    for (int tries = 0; tries < TRIES; tries++) {
        int cell = works->cells[first + random_below(works->random, works->tree_count - first)];
        if (!(works->pipes->links[cell] >> WAY_DOWN & 1) && !works->joints[cell].is_on_route) {
            return cell;
        }
    }
    return -1;
}

// The first two are near the ends of the tree's longest path.
static bool place_drops(Works *works) {
    Pipes *pipes = works->pipes;
    hang_from(works, works->cells[0]);
    for (int i = 0; i < pipes->drop_count; i++) {
        int cell = find_perch(works, works->tree_count * (i < 2 ? 3 : 1) / 4);
        if (cell < 0) {
            return false;
        }
        if (i == 0) {
            hang_from(works, cell);
        }
        pipes->starts[i] = cell;
        works->joints[cell].is_start = works->joints[cell].is_on_route = true;
        for (; works->joints[cell].depth > 0; cell = parent_of(works, cell)) {
            works->joints[cell].is_on_route = true;
        }
    }
    return true;
}

// ---- Fittings

static bool fit_pipe(Works *works, int cell, Way way, FittingKind near, FittingKind far) {
    Pipes *pipes = works->pipes;
    if (way == WAY_NONE || !(pipes->links[cell] >> way & 1) || !is_bare(works, cell) ||
        !is_bare(works, pipes_next(pipes, cell, way))) {
        return false;
    }
    pipes->fittings[cell] = (Fitting){(uint8_t)near, (uint8_t)way};
    pipes->fittings[pipes_next(pipes, cell, way)] =
        (Fitting){(uint8_t)far, (uint8_t)way_opposite(way)};
    return true;
}

static bool add_gate(Works *works) {
    int cell = works->pipes->starts[1];
    for (int up = random_below(works->random, works->joints[cell].depth * 2 / 3); up > 0; up--) {
        cell = parent_of(works, cell);
    }
    if (!fit_pipe(works, cell, (Way)works->joints[cell].back, FITTING_GATE, FITTING_GATE)) {
        return false;
    }
    for (int i = 1; i < works->tree_count; i++) {
        int other = works->cells[i];
        works->joints[other].is_past_gate =
            other == cell || works->joints[parent_of(works, other)].is_past_gate;
    }
    return true;
}

// At a dead end, so that it takes a detour.
static bool add_switch(Works *works) {
    int cell = any_of_tree(works);
    if (pipes_degree(works->pipes, cell) > 1 || works->joints[cell].is_past_gate ||
        !is_bare(works, cell)) {
        return false;
    }
    works->pipes->fittings[cell] = (Fitting){FITTING_SWITCH, works->joints[cell].back};
    for (; works->joints[cell].depth > 0; cell = parent_of(works, cell)) {
        works->joints[cell].leads_to_switch = true;
    }
    return true;
}

// On a route, or on a loop, where it may point either way.
static bool add_valve(Works *works) {
    int cell = any_of_tree(works);
    Way way = any_way(works);
    const Joint *joint = &works->joints[cell];
    if (joint->is_on_route && !joint->leads_to_switch && joint->back != WAY_NONE) {
        return fit_pipe(works, cell, (Way)joint->back, FITTING_INLET, FITTING_OUTLET);
    }
    int next = pipes_neighbour(works->pipes, cell, way);
    bool is_loop = next >= 0 && way != joint->back && works->joints[next].depth > 0 &&
                   works->joints[next].back != way_opposite(way);
    return is_loop && fit_pipe(works, cell, way, FITTING_INLET, FITTING_OUTLET);
}

// On a stub off a route.
static bool add_drain(Works *works) {
    int cell = any_of_tree(works);
    Way way = any_way(works);
    if (!works->joints[cell].is_on_route || !is_bare(works, cell) ||
        !is_free(works, pipes_neighbour(works->pipes, cell, way))) {
        return false;
    }
    works->pipes->fittings[pipes_lay(works->pipes, cell, way)] =
        (Fitting){FITTING_DRAIN, (uint8_t)way_opposite(way)};
    return true;
}

// False if some are wanted and none found room.
static bool add_some(Works *works, bool (*add)(Works *), int wanted) {
    int added = 0;
    for (int tries = 0; added < wanted && tries < TRIES * wanted; tries++) {
        added += add(works);
    }
    return added > 0 || wanted == 0;
}

bool plumber_lay(Pipes *out, const Recipe *recipe, Random *random) {
    int size = recipe->size, gates = recipe_has(recipe, MECHANISM_GATE);
    bool is_rich = size >= SMALLEST_RICH;
    *out = (Pipes){size, recipe_has(recipe, MECHANISM_THIRD_DROP) ? 3 : 2};
    Works *works = memory_zeroed(1, sizeof *works);
    works->pipes = out;
    works->random = random;
    // By its face and not its volume, so that a large cube is no harder to see into.
    grow(works, random_below(random, pipes_cell_count(out)), size * size * 8 / 5);
    works->tree_count = works->count;
    bool is_laid =
        place_drops(works) && add_some(works, add_gate, gates) &&
        add_some(works, add_switch, gates) && add_some(works, add_loop, is_rich ? size / 2 : 0) &&
        add_some(works, add_valve, recipe_has(recipe, MECHANISM_VALVES) ? 1 + size / 3 : 0) &&
        add_some(works, add_drain, recipe_has(recipe, MECHANISM_DRAINS) ? size / 2 : 0) &&
        add_some(works, add_decoy, is_rich ? size / 2 : 0);
    memory_free(works);
    return is_laid;
}
