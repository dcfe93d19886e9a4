// Where a running graph has got to, as a document:
//
//     {"state": "carry", "ticks": 192, "memories": [
//         {"name": "laps", "kind": "number", "value": [3, 0, 0]},
//         {"state": "carry", "node": "n7", "value": [0.41, 3.98, 1]}]}

#include "machine/running/state.h"

// What tells this memory from the others.
static Json *write_name(const Schedule *schedule, const Recollection *memory) {
    const Node *node = memory->node;
    Json *entry = json_new_object();
    if (node->type->role == NODE_MEMORY && node->subject[0]) {
        json_set(entry, "name", json_new_text(node->subject));
    } else {
        json_set(entry, "state", json_new_text(schedule->graph.states.items[memory->state].id));
        json_set(entry, "node", json_new_text(node->id));
    }
    if (node->type->variant) {
        json_set(entry, "kind", json_new_text(node->type->variant));
    }
    return entry;
}

Json *computer_write(const Machine *machine) {
    const Computer *computer = &machine->computer;
    const ComputerPlace *place = computer->place.items;
    if (!place) {
        return NULL;
    }
    const Schedule *schedule = &computer->schedule;
    bool is_leaving = place->next != place->state;
    Json *json = json_new_object();
    if (place->next >= 0) {
        json_set(json, "state", json_new_text(schedule->graph.states.items[place->next].id));
    }
    json_set(json, "ticks", json_new_number(is_leaving ? 0 : place->ticks));
    Json *memories = json_set(json, "memories", json_new_list());
    for (int i = 0; i < computer->memories.count; i++) {
        const Recollection *memory = &schedule->memories.items[i];
        GraphValue value = computer->memories.items[i];
        if (value.x != 0 || value.y != 0 || value.z != 0) {
            Json *entry = json_push(memories, write_name(schedule, memory));
            Json *list = json_set(entry, "value", json_new_list());
            json_push(list, json_new_number(value.x));
            json_push(list, json_new_number(value.y));
            json_push(list, json_new_number(value.z));
        }
    }
    return json;
}

static bool has_name(const Json *entry, const Json *name) {
    JSON_EACH (member, name) {
        if (!text_equal(json_text(member), json_text(json_get(entry, json_key(member))))) {
            return false;
        }
    }
    return true;
}

static GraphValue read_memory(const Json *list, const Json *name) {
    GraphValue value = {0};
    int looked_at = 0;
    for (const Json *entry = json_first(list); entry && looked_at < GRAPH_MAX_NODES;
         entry = json_next(entry), looked_at++) {
        if (has_name(entry, name)) {
            const Json *x = json_first(json_get(entry, "value"));
            json_number(x, &value.x);
            json_number(json_next(x), &value.y);
            json_number(json_next(json_next(x)), &value.z);
            break;
        }
    }
    return value;
}

void computer_read(Machine *machine, const Json *json) {
    Computer *computer = &machine->computer;
    if (!computer->place.items || json_type(json) != JSON_OBJECT) {
        return;
    }
    const Schedule *schedule = &computer->schedule;
    int state = graph_find_state(&schedule->graph, json_text(json_get(json, "state")));
    bool is_known = state >= 0 && !schedule->graph.states.items[state].decides;
    double ticks = 0;
    if (is_known || schedule->start < 0) {
        json_number(json_get(json, "ticks"), &ticks);
    }
    state = is_known ? state : schedule->start;
    *computer->place.items = (ComputerPlace){
        state, state, ticks > 0 && ticks <= UINT32_MAX ? (uint32_t)ticks : 0, .winner_state = -1};
    ARRAY_COPY(&computer->values, &schedule->values);
    for (int i = 0; i < computer->memories.count; i++) {
        const Recollection *memory = &schedule->memories.items[i];
        Json *name = write_name(schedule, memory);
        bool is_live =
            memory->lasts || memory->state == state || memory->state == schedule->decider;
        computer->memories.items[i] =
            is_live ? read_memory(json_get(json, "memories"), name) : (GraphValue){0};
        json_destroy(name);
    }
}
