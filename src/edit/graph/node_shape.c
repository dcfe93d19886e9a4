#include "edit/graph/node_shape.h"

// Generous widths of an average letter, and of what stands beside the words.
#define TITLE_LETTER 7.4f
#define TITLE_MARGINS 46.0f
#define LABEL_LETTER 6.6f
#define ROW_MARGINS 30.0f
#define NUMBER_ROOM 58.0f
#define VECTOR_ROOM 96.0f
#define LEAST_WIDTH 128.0f
#define MOST_WIDTH 260.0f

#define COMMENT_LETTER 7.0f
#define COMMENT_LINE 18.0f
#define COMMENT_MARGINS 24.0f
#define COMMENT_MOST_WIDTH 640.0f

static float letters_in(const char *text) {
    float count = 0;
    while (text_next(&text)) {
        count++;
    }
    return count;
}

static NodeShape comment_shape(const char *text) {
    float length = COMMENT_LETTER * letters_in(text);
    float width = scalar_clamp(length, 2 * LEAST_WIDTH, COMMENT_MOST_WIDTH);
    float lines = scalar_max(1, scalar_ceil(length / width));
    for (; *text; text++) {
        lines += (float)(*text == '\n');
    }
    return (NodeShape){width + COMMENT_MARGINS, lines * COMMENT_LINE + COMMENT_MARGINS};
}

static float widest_row(const Sockets *sockets, float vector_room) {
    float widest = 0;
    for (int i = 0; i < sockets->count; i++) {
        const Socket *socket = &sockets->items[i];
        widest = scalar_max(widest, LABEL_LETTER * letters_in(socket->label) + ROW_MARGINS +
                                        (socket->kind == PORT_VEC3 ? vector_room : NUMBER_ROOM));
    }
    return widest;
}

NodeShape node_shape(const Graph *graph, const Node *node, const Blueprint *blueprint) {
    if (node->type->role == NODE_COMMENT) {
        return comment_shape(graph_kept(graph, node->text));
    }
    Sockets inputs = node_inputs(node, blueprint), outputs = node_outputs(node, blueprint);
    float title = TITLE_LETTER * letters_in(node_title(node, blueprint).text) + TITLE_MARGINS;
    float rows = scalar_max(widest_row(&inputs, NUMBER_ROOM), widest_row(&outputs, VECTOR_ROOM));
    float width = scalar_clamp(scalar_max(title, rows), LEAST_WIDTH, MOST_WIDTH);
    int row_count = int_max(1, inputs.count + outputs.count + (node->type->role == NODE_GOTO));
    return (NodeShape){4 * scalar_ceil(width / 4),
                       NODE_HEADING + 2 * NODE_PADDING + NODE_ROW * (float)row_count};
}
