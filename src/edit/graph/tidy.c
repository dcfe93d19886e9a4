// Each cluster of linked nodes is laid out by itself. A node that feeds nothing stands as far left
// as it can, and any other one column to the left of the nearest that it feeds. Then the columns
// are swept to and fro, each node moving to where its wires would be level, and nodes that want the
// same place share the difference. A cluster is kept as low as its tallest column, or level wires
// would lead down it like stairs.

#include "edit/graph/tidy.h"

#include "edit/graph/node_shape.h"
#include "machine/graph/flow.h"

#define COLUMN_GAP 44.0f
#define ROW_GAP 18.0f
#define CLUSTER_GAP 32.0f
#define PAGE_WIDTH 1000.0f // clusters stand side by side while they fit in this
#define LANE_PLAY 56.0f    // more height for each, so that its ends can come level with it
#define MOST_LANES 1000
#define SWEEPS 5 // odd, so that the last goes leftwards and lines up the sources

// A wire, from one of its ends.
typedef struct {
    int other;
    bool is_output;
    float lift; // this node's top less the other's, when the wire is level
} Tie;

typedef struct {
    NodeShape shape;
    ARRAY(Tie) ties;
    int cluster;       // the least index in it
    int longest_chain; // of the cluster, in its first item
    int column;        // counted leftwards
    enum {
        UNSEEN,
        OPEN,
        DONE
    } visit;
    float x, y, wanted;
} Item;

typedef ARRAY(Item *) Column;

// The heights are from each one's top to the wire.
static void tie_together(Item *items, int from, float from_height, int to, float to_height) {
    ARRAY_PUSH(&items[from].ties, (Tie){to, true, to_height - from_height});
    ARRAY_PUSH(&items[to].ties, (Tie){from, false, from_height - to_height});
}

// Once there are columns, a wire that passes some gets a lane in each, which is laid out as a node
// is. Returns the count of items with those.
static int tie_up(Item *items, const Flow *flow) {
    int count = flow->nodes.count;
    for (int i = 0; i < count; i++) {
        items[i].ties.count = 0;
    }
    ARRAY_EACH (wire, &flow->wires) {
        if (wire->from < 0 || wire->to < 0 || wire->from == wire->to) {
            continue;
        }
        int from = wire->from;
        float height =
            node_row_middle(flow->nodes.items[from].inputs.count + int_max(wire->output, 0));
        while (items[from].column > items[wire->to].column + 1 &&
               count < flow->nodes.count + MOST_LANES) {
            items[count] = (Item){.cluster = items[from].cluster, .column = items[from].column - 1};
            tie_together(items, from, height, count, 0);
            from = count++;
            height = 0;
        }
        tie_together(items, from, height, wire->to, node_row_middle(int_max(wire->input, 0)));
    }
    return count;
}

static void join_cluster(Item *items, int index, int cluster) {
    if (items[index].cluster < 0) {
        items[index].cluster = cluster;
        ARRAY_EACH (tie, &items[index].ties) {
            join_cluster(items, tie->other, cluster);
        }
    }
}

// Raises its column past those of all that it feeds, or else of all that feed it. A wire that would
// close a cycle is passed over.
static void rank(Item *items, int index, bool by_outputs) {
    Item *item = &items[index];
    if (item->visit != UNSEEN) {
        return;
    }
    item->visit = OPEN;
    ARRAY_EACH (tie, &item->ties) {
        if (tie->is_output == by_outputs && items[tie->other].visit != OPEN) {
            rank(items, tie->other, by_outputs);
            item->column = int_max(item->column, items[tie->other].column + 1);
        }
    }
    item->visit = DONE;
}

static void choose_columns(Item *items, int count) {
    for (int i = 0; i < count; i++) {
        rank(items, i, false);
        Item *first = &items[items[i].cluster];
        first->longest_chain = int_max(first->longest_chain, items[i].column);
    }
    for (Item *item = items; item < items + count; item++) {
        bool feeds = false;
        ARRAY_EACH (tie, &item->ties) {
            feeds |= tie->is_output;
        }
        item->column = feeds ? 0 : items[item->cluster].longest_chain - item->column;
        item->visit = UNSEEN;
    }
    for (int i = 0; i < count; i++) {
        rank(items, i, true);
    }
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
        height += ((*item)->shape.height > 0 ? (*item)->shape.height : LANE_PLAY) + ROW_GAP;
    }
    return height;
}

// Leaves its top left corner at the origin, and returns its size.
static NodeShape lay_out_cluster(Item *items, int count, int cluster) {
    ARRAY(Column) columns = {0};
    ARRAY_PUSH(&columns, (Column){0});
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

static void shelve(Shelf *shelf, GraphState *state, Item *items, int count, int cluster) {
    NodeShape size = lay_out_cluster(items, count, cluster);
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
    Item *items = memory_zeroed((size_t)count + MOST_LANES, sizeof *items);
    for (int i = 0; i < count; i++) {
        items[i] = (Item){node_shape(graph, &state->nodes.items[i], blueprint), .cluster = -1};
    }
    Flow flow = flow_of(state, blueprint);
    tie_up(items, &flow);
    for (int i = 0; i < count; i++) {
        join_cluster(items, i, i);
    }
    choose_columns(items, count);
    int with_lanes = tie_up(items, &flow);
    flow_destroy(&flow);
    Shelf shelf = {0};
    for (int comments = 1; comments >= 0; comments--) {
        for (int i = 0; i < count; i++) {
            bool is_comment = state->nodes.items[i].type->role == NODE_COMMENT;
            if (items[i].cluster == i && is_comment == comments) {
                shelve(&shelf, state, items, with_lanes, i);
            }
        }
        shelf = (Shelf){0, shelf.bottom, shelf.bottom};
    }
    for (int i = 0; i < with_lanes; i++) {
        ARRAY_FREE(&items[i].ties);
    }
    memory_free(items);
}
