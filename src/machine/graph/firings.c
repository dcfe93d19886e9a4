#include "machine/graph/firings.h"

void firing_log_record(FiringLog *log, const Machine *machine, uint32_t tick) {
    const Graph *graph = machine ? computer_graph(machine) : NULL;
    if (!graph) {
        return;
    }
    int subjects = graph->states.count + graph_node_count(graph);
    while (log->firing.count < subjects) {
        ARRAY_PUSH(&log->firing, false);
    }
    bool *firing = log->firing.items;
    for (int state = 0; state < graph->states.count; state++) {
        int node_count = graph->states.items[state].nodes.count;
        bool may_change = firing[0] || computer_fired(machine, state, -1);
        for (int node = -1; may_change && node < node_count; node++) {
            if (firing[node + 1] != computer_fired(machine, state, node)) {
                firing[node + 1] = !firing[node + 1];
                ARRAY_PUSH(&log->changes, (FiringChange){tick, (int16_t)state, (int16_t)node});
            }
        }
        firing += node_count + 1;
    }
}

void firing_log_destroy(FiringLog *log) {
    ARRAY_FREE(&log->changes);
    ARRAY_FREE(&log->firing);
}

FiringSpans firing_spans(const FiringChange *changes, int count, int state, int node,
                         uint32_t last_tick) {
    FiringSpans spans = {0};
    bool is_open = false;
    for (int i = 0; i < count && changes[i].tick <= last_tick; i++) {
        if (changes[i].state != state || changes[i].node != node) {
            continue;
        }
        if (is_open) {
            spans.items[spans.count - 1].last = changes[i].tick - 1;
        } else {
            ARRAY_PUSH(&spans, (FiringSpan){changes[i].tick, last_tick});
        }
        is_open = !is_open;
    }
    return spans;
}
