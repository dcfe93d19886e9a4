// Each cluster of linked nodes is laid out by itself. A node stands one column to the left of the
// nearest that it feeds. Then the columns are swept to and fro, each node moving to where its wires
// would be level, and nodes that want the same place share the difference. A cluster is kept as
// low as its tallest column, or level wires would lead down it like stairs.

#include "edit/graph/tidy.h"

#include "edit/graph/node_shape.h"
#include "machine/graph/flow.h"

#define COLUMN_GAP 44.0f
#define ROW_GAP 18.0f
#define CLUSTER_GAP 32.0f
#define PAGE_WIDTH 860.0f // clusters stand side by side while they fit in this
#define SWEEPS 5          // odd, so that the last goes leftwards and lines up the sources

// A wire, from one of its ends.
typedef struct {
    int other;
    bool is_output;
    float lift; // this node's top less the other's, when the wire is level
} Tie;

typedef struct {
    NodeShape shape;
    ARRAY(Tie) ties;
    int cluster; // the least index in it
    int column;  // counted leftwards
    enum {
        UNSEEN,
        OPEN,
        DONE
    } visit;
    float x, y, wanted;
} Item;

typedef ARRAY(Item *) Column;

static void tie_up(Item *items, const Flow *flow) {
    ARRAY_EACH (wire, &flow->wires) {
        if (wire->from >= 0 && wire->to >= 0 && wire->from != wire->to) {
            int output_row = flow->nodes.items[wire->from].inputs.count + int_max(wire->output, 0);
            float lift = node_row_middle(int_max(wire->input, 0)) - node_row_middle(output_row);
            ARRAY_PUSH(&items[wire->from].ties, (Tie){wire->to, true, lift});
            ARRAY_PUSH(&items[wire->to].ties, (Tie){wire->from, false, -lift});
        }
    }
}

static void join_cluster(Item *items, int index, int cluster) {
    if (items[index].cluster < 0) {
        items[index].cluster = cluster;
        ARRAY_EACH (tie, &items[index].ties) {
            join_cluster(items, tie->other, cluster);
        }
    }
}

// A wire that would close a cycle is passed over.
static void choose_column(Item *items, int index) {
    Item *item = &items[index];
    if (item->visit != UNSEEN) {
        return;
    }
    item->visit = OPEN;
    ARRAY_EACH (tie, &item->ties) {
        if (tie->is_output && items[tie->other].visit != OPEN) {
            choose_column(items, tie->other);
            item->column = int_max(item->column, items[tie->other].column + 1);
        }
    }
    item->visit = DONE;
}

// One that feeds nothing would stand at the far right, and its wire pass behind others to get
// there.
static void draw_end_in(Item *item, const Item *items) {
    int nearest = GRAPH_MAX_NODES;
    ARRAY_EACH (tie, &item->ties) {
        if (tie->is_output) {
            return;
        }
        nearest = int_min(nearest, items[tie->other].column);
    }
    item->column = item->ties.count > 0 ? int_max(nearest - 1, 0) : 0;
}

static void sort_by_wanted_middle(Column *column) {
    for (int i = 1; i < column->count; i++) {
        Item *item = column->items[i];
        float middle = item->wanted + item->shape.height / 2;
        int place = i;
        for (; place > 0; place--) {
            const Item *above = column->items[place - 1];
            if (above->wanted + above->shape.height / 2 <= middle) {
                break;
            }
            column->items[place] = column->items[place - 1];
        }
        column->items[place] = item;
    }
}

// The nearest places to those wanted, in order and apart: neighbours that would overlap are pooled
// into one run, which moves as a whole.
static void stack(Column *column, float room) {
    typedef struct {
        int count;
        float top, height;
    } Run;
    ARRAY(Run) runs = {0};
    ARRAY_EACH (item, column) {
        Run run = {1, (*item)->wanted, (*item)->shape.height + ROW_GAP};
        run.top = scalar_clamp(run.top, 0, room - run.height);
        for (; runs.count > 0; runs.count--) {
            Run above = runs.items[runs.count - 1];
            if (above.top + above.height <= run.top) {
                break;
            }
            float share = (float)run.count / (float)(run.count + above.count);
            run = (Run){run.count + above.count,
                        scalar_lerp(above.top, run.top - above.height, share),
                        run.height + above.height};
            run.top = scalar_clamp(run.top, 0, room - run.height);
        }
        ARRAY_PUSH(&runs, run);
    }
    Item **item = column->items;
    ARRAY_EACH (run, &runs) {
        float y = scalar_round(run->top);
        for (int i = 0; i < run->count; i++, item++) {
            (*item)->y = y;
            y += (*item)->shape.height + ROW_GAP;
        }
    }
    ARRAY_FREE(&runs);
}

// By the wires that go to the columns on one side.
static void level_column(Column *column, const Item *items, bool by_right, float room) {
    for (int i = 0; i < column->count; i++) {
        Item *item = column->items[i];
        float sum = 0, count = 0;
        ARRAY_EACH (tie, &item->ties) {
            const Item *other = &items[tie->other];
            if (by_right ? other->column < item->column : other->column > item->column) {
                sum += other->y + tie->lift;
                count++;
            }
        }
        item->wanted = count > 0 ? sum / count : item->y;
    }
    sort_by_wanted_middle(column);
    stack(column, room);
}

static float height_of(const Column *column) {
    float height = 0;
    ARRAY_EACH (item, column) {
        height += (*item)->shape.height + ROW_GAP;
    }
    return height;
}

// Leaves its top left corner at the origin, and returns its size.
static NodeShape lay_out_cluster(Item *items, int count, int cluster) {
    ARRAY(Column) columns = {0};
    for (Item *item = items; item < items + count; item++) {
        while (item->cluster == cluster && columns.count <= item->column) {
            ARRAY_PUSH(&columns, (Column){0});
        }
        if (item->cluster == cluster) {
            ARRAY_PUSH(&columns.items[item->column], item);
        }
    }
    float room = 0;
    ARRAY_EACH (column, &columns) {
        room = scalar_max(room, height_of(column));
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        bool leftwards = sweep % 2 == 0;
        for (int i = 0; i < columns.count; i++) {
            level_column(&columns.items[leftwards ? i : columns.count - 1 - i], items, leftwards,
                         room);
        }
    }
    float x = 0, top = items[cluster].y, bottom = top;
    for (int i = columns.count - 1; i >= 0; i--) {
        float width = 0;
        ARRAY_EACH (item, &columns.items[i]) {
            (*item)->x = x;
            width = scalar_max(width, (*item)->shape.width);
            top = scalar_min(top, (*item)->y);
            bottom = scalar_max(bottom, (*item)->y + (*item)->shape.height);
        }
        x += width + COLUMN_GAP;
        ARRAY_FREE(&columns.items[i]);
    }
    for (Item *item = items; item < items + count; item++) {
        item->y -= item->cluster == cluster ? top : 0;
    }
    ARRAY_FREE(&columns);
    return (NodeShape){x - COLUMN_GAP, bottom - top};
}

typedef struct {
    float x, y, bottom;
} Shelf;

static void shelve(Shelf *shelf, GraphState *state, Item *items, int cluster) {
    NodeShape size = lay_out_cluster(items, state->nodes.count, cluster);
    if (shelf->x > 0 && shelf->x + size.width > PAGE_WIDTH) {
        *shelf = (Shelf){0, shelf->bottom, shelf->bottom};
    }
    for (int i = cluster; i < state->nodes.count; i++) {
        if (items[i].cluster == cluster) {
            state->nodes.items[i].x = shelf->x + items[i].x;
            state->nodes.items[i].y = shelf->y + items[i].y;
        }
    }
    shelf->x += size.width + CLUSTER_GAP;
    shelf->bottom = scalar_max(shelf->bottom, shelf->y + size.height + CLUSTER_GAP);
}

void tidy_state(Graph *graph, int index, const Blueprint *blueprint) {
    GraphState *state = &graph->states.items[index];
    int count = state->nodes.count;
    Item *items = memory_zeroed((size_t)count + 1, sizeof *items);
    for (int i = 0; i < count; i++) {
        items[i] = (Item){node_shape(graph, &state->nodes.items[i], blueprint), .cluster = -1};
    }
    Flow flow = flow_of(state, blueprint);
    tie_up(items, &flow);
    flow_destroy(&flow);
    for (int i = 0; i < count; i++) {
        join_cluster(items, i, i);
        choose_column(items, i);
    }
    for (int i = 0; i < count; i++) {
        draw_end_in(&items[i], items);
    }
    Shelf shelf = {0};
    for (int comments = 1; comments >= 0; comments--) {
        for (int i = 0; i < count; i++) {
            bool is_comment = state->nodes.items[i].type->role == NODE_COMMENT;
            if (items[i].cluster == i && is_comment == comments) {
                shelve(&shelf, state, items, i);
            }
        }
        shelf = (Shelf){0, shelf.bottom, shelf.bottom};
    }
    for (int i = 0; i < count; i++) {
        ARRAY_FREE(&items[i].ties);
    }
    memory_free(items);
}
