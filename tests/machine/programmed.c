#include "machine/programmed.h"

Blueprint programmed_rover(const Catalogue *catalogue, Json *program) {
    Blueprint blueprint = sketch_blueprint(catalogue, PROGRAMMED_ROVER);
    diagram_install(&blueprint, program);
    return blueprint;
}

Rig programmed_rig(const Catalogue *catalogue, Json *program) {
    Blueprint blueprint = programmed_rover(catalogue, program);
    Rig rig = rig_create(catalogue, (RigDef){.blueprint = &blueprint});
    blueprint_destroy(&blueprint);
    return rig;
}

const char *programmed_state(const Rig *rig) {
    return computer_graph(rig->machine)->states.items[computer_status(rig->machine).state].id;
}

GraphValue programmed_output(const Rig *rig, const char *node, int socket) {
    const Graph *graph = computer_graph(rig->machine);
    GraphValue value = {0};
    for (int i = 0; i < graph->states.count; i++) {
        int index = graph_find_node(&graph->states.items[i], node);
        if (computer_output(rig->machine, i, index, socket, &value)) {
            return value;
        }
    }
    fail_msg("%s did not run", node);
    return value;
}

bool programmed_fired(const Rig *rig, const char *node) {
    const Graph *graph = computer_graph(rig->machine);
    bool fired = false;
    for (int i = 0; i < graph->states.count; i++) {
        int index = graph_find_node(&graph->states.items[i], node);
        fired |= index >= 0 && computer_fired(rig->machine, i, index);
    }
    return fired;
}
