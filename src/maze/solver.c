// Dijkstra's search over positions, in which any with fewer drops comes first.
#include "maze/solver.h"

#include "base/hash.h"

enum {
    LEAN_COST = 3,
    DROP_COST = 1 << 12, // more than any solution
    FIRST_TABLE_SIZE = 256,
};

typedef struct {
    Position position;
    int32_t parent;
    uint16_t cost;
    Move move; // from the parent
} Node;

typedef struct {
    const Pipes *pipes;
    ARRAY(Node) nodes;
    ARRAY(uint64_t) heap; // priority << 32 | node
    int32_t *table;       // a node + 1 for each position, by open addressing
    int table_size;
} Search;

// ---- A move

Position position_at_start(const Pipes *pipes) {
    Position position = {{-1, -1, -1}, WAY_DOWN};
    for (int i = 0; i < pipes->drop_count; i++) {
        position.cells[i] = (int16_t)pipes->starts[i];
    }
    return position;
}

Way solver_exit(const Pipes *pipes, Position position, Move move, int cell) {
    unsigned exits = pipes_exits(pipes, cell, position.gate_is_open);
    return move.leans && exits >> position.down & 1 ? (Way)position.down
           : exits >> move.way & 1                  ? (Way)move.way
                                                    : WAY_NONE;
}

// Runs every drop to its stop, with the gate as it stands throughout. False if one is drained.
// `tally` may be NULL.
static bool run_drops(const Pipes *pipes, Position *position, Move move, Solution *tally) {
    Position before = *position;
    int farthest = 0;
    for (int i = 0; i < MAZE_DROP_LIMIT; i++) {
        int cell = before.cells[i], count = 0;
        Way way = cell < 0 ? WAY_NONE : solver_exit(pipes, before, move, cell);
        for (; way != WAY_NONE; way = solver_exit(pipes, before, move, cell), count++) {
            if (tally) {
                Fitting fitting = pipes->fittings[cell];
                tally->junctions += pipes_degree(pipes, cell) > 2;
                tally->passes_valve |= fitting.kind == FITTING_INLET && fitting.way == way;
            }
            cell = pipes_next(pipes, cell, way);
            if (pipes->fittings[cell].kind == FITTING_DRAIN) {
                return false;
            }
            position->gate_is_open |= pipes->fittings[cell].kind == FITTING_SWITCH;
        }
        position->cells[i] = (int16_t)cell;
        farthest = int_max(farthest, count);
    }
    if (tally) {
        tally->cells += farthest;
    }
    return true;
}

static void order_pair(int16_t *cells) {
    int16_t high = (int16_t)int_max(cells[0], cells[1]), low = (int16_t)int_min(cells[0], cells[1]);
    cells[0] = high;
    cells[1] = (int16_t)(low == high ? -1 : low);
}

// Highest first, and each cell once: drops in one cell have merged.
static void tidy(Position *position) {
    for (int round = 0; round < 2; round++) {
        order_pair(position->cells);
        order_pair(position->cells + 1);
    }
}

static uint64_t bits_of(Position position) {
    uint64_t bits = 0;
    memcpy(&bits, &position, sizeof bits);
    return bits;
}

// False if it drains a drop, or if where one stops would hang on just when the gate opens.
static bool make_move(const Pipes *pipes, Position *position, Move move, Solution *tally) {
    Position early = *position;
    if (!run_drops(pipes, position, move, tally)) {
        return false;
    }
    if (position->gate_is_open && !early.gate_is_open) {
        early.gate_is_open = true;
        if (!run_drops(pipes, position, move, tally) || !run_drops(pipes, &early, move, NULL) ||
            bits_of(early) != bits_of(*position)) {
            return false;
        }
    }
    position->down = move.leans ? position->down : move.way;
    tidy(position);
    return true;
}

// ---- The search

static int32_t *slot_of(const Search *search, Position position) {
    uint64_t bits = bits_of(position), mask = (uint64_t)search->table_size - 1;
    uint64_t slot = hash_mix(0, bits) >> 20 & mask;
    while (search->table[slot] &&
           bits_of(search->nodes.items[search->table[slot] - 1].position) != bits) {
        slot = (slot + 1) & mask;
    }
    return &search->table[slot];
}

static void grow_table(Search *search) {
    memory_free(search->table);
    search->table_size = int_max(4 * search->table_size, FIRST_TABLE_SIZE);
    search->table = memory_zeroed((size_t)search->table_size, sizeof *search->table);
    for (int i = 0; i < search->nodes.count; i++) {
        *slot_of(search, search->nodes.items[i].position) = i + 1;
    }
}

static void heap_push(Search *search, uint64_t entry) {
    int at = search->heap.count;
    ARRAY_PUSH(&search->heap, entry);
    uint64_t *heap = search->heap.items;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

static uint64_t heap_pop(Search *search) {
    uint64_t *heap = search->heap.items;
    int count = --search->heap.count, at = 0;
    uint64_t least = heap[0], last = heap[count];
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] > last) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

// A win must wait its turn among the positions with two drops, or it might not be the cheapest.
static uint64_t priority_of(const Node *node) {
    return node->cost + (node->position.cells[2] >= 0 ? (uint64_t)DROP_COST : 0);
}

static void reach(Search *search, Node node) {
    if (2 * search->nodes.count >= search->table_size) {
        grow_table(search);
    }
    int32_t *slot = slot_of(search, node.position);
    if (!*slot || !search->nodes.items) {
        ARRAY_PUSH(&search->nodes, node);
        *slot = search->nodes.count;
    } else if (node.cost < search->nodes.items[*slot - 1].cost) {
        search->nodes.items[*slot - 1] = node;
    } else {
        return;
    }
    heap_push(search, priority_of(&node) << 32 | (uint64_t)(*slot - 1));
}

static void expand(Search *search, int index) {
    Node from = search->nodes.items[index];
    for (int i = 0; i < 2 * WAY_COUNT; i++) {
        Move move = {(uint8_t)(i % WAY_COUNT), i >= WAY_COUNT};
        Node node = {from.position, index, (uint16_t)(from.cost + (move.leans ? LEAN_COST : 1)),
                     move};
        if (move.way / 2 != from.position.down / 2 &&
            make_move(search->pipes, &node.position, move, NULL)) {
            reach(search, node);
        }
    }
}

static SolverResult trace_back(Solution *out, const Search *search, int last) {
    const Node *nodes = search->nodes.items;
    int count = 0;
    for (int at = last; at > 0; at = nodes[at].parent) {
        count++;
    }
    if (count > SOLVER_MOVE_LIMIT) {
        return SOLVER_GAVE_UP;
    }
    out->turns = count;
    for (int at = last; at > 0; at = nodes[at].parent) {
        Position position = nodes[nodes[at].parent].position;
        out->moves[--count] = nodes[at].move;
        out->leans += nodes[at].move.leans;
        make_move(search->pipes, &position, nodes[at].move, out);
    }
    return SOLVER_SOLVED;
}

SolverResult solver_solve(Solution *out, const Pipes *pipes, Position from, int most_positions) {
    *out = (Solution){0};
    Search search = {pipes};
    SolverResult result = SOLVER_NO_WAY;
    tidy(&from);
    reach(&search, (Node){from});
    while (search.heap.count > 0 && result == SOLVER_NO_WAY) {
        uint64_t entry = heap_pop(&search);
        int index = (int)(uint32_t)entry;
        const Node *node = &search.nodes.items[index];
        if (node->position.cells[1] < 0) {
            result = trace_back(out, &search, index);
        } else if (search.nodes.count > most_positions) {
            result = SOLVER_GAVE_UP;
        } else if (entry >> 32 == priority_of(node)) {
            expand(&search, index);
        }
    }
    memory_free(search.table);
    ARRAY_FREE(&search.heap);
    ARRAY_FREE(&search.nodes);
    return result;
}

int solution_rating(const Solution *solution) {
    return 3 * solution->turns + 2 * solution->leans + solution->junctions;
}
