#include "edit/wiring.h"

#include "base/text.h"
#include "machine/program.h"

// "One way" says little away from the inspector, and the part's name says more.
static const char *meaning_of(const Part *part, const KeyUse *use) {
    const BindingModeInfo *mode = binding_mode_info(part_binding(part)->mode);
    for (int i = 0; i < mode->key_count && part_binding(part)->mode != BINDING_DRIVE; i++) {
        if (text_equal(use->action, mode->key_labels[i])) {
            return part->type->name;
        }
    }
    return use->action;
}

const KeyEntry *wiring_find(const KeyList *list, Key key) {
    ARRAY_EACH (entry, list) {
        if (entry->key == key) {
            return entry;
        }
    }
    return NULL;
}

static bool is_written_by(const Graph *graph, const Blueprint *blueprint, const Part *part) {
    bool is_written = false;
    ARRAY_EACH (state, &graph->states) {
        ARRAY_EACH (node, &state->nodes) {
            is_written |= node->type->role == NODE_WRITE && node_part(node, blueprint) == part;
        }
    }
    return is_written;
}

// A coupling that lets go as a jet lights is a rocket's next stage.
static bool is_staging(const KeyUses *uses, const KeyUse *use, const Blueprint *blueprint) {
    bool lights = false;
    ARRAY_EACH (other, uses) {
        lights |= other->key == use->key &&
                  blueprint->parts.items[other->part].type->actuator.kind == ACTUATOR_THRUST;
    }
    return lights && blueprint->parts.items[use->part].type->actuator.kind == ACTUATOR_RELEASE;
}

// A part that the graph works does not answer its key, so it clashes with no other.
static void find_clashes(KeyList *list, const KeyUses *uses, const Blueprint *blueprint) {
    Graph graph = {0};
    if (program_language(blueprint) == PROGRAM_GRAPH) {
        program_graph(blueprint, &graph, NULL);
    }
    ARRAY_EACH (entry, list) {
        bool is_first = true;
        ARRAY_EACH (use, uses) {
            const Part *part = &blueprint->parts.items[use->part];
            if (use->key != entry->key || entry->clash || is_written_by(&graph, blueprint, part) ||
                is_staging(uses, use, blueprint)) {
                continue;
            }
            const char *meaning = meaning_of(part, use);
            entry->meaning = is_first ? meaning : entry->meaning;
            entry->clash = text_equal(entry->meaning, meaning) ? NULL : meaning;
            is_first = false;
        }
    }
    graph_destroy(&graph);
}

KeyList wiring_keys(const Blueprint *blueprint) {
    KeyList list = {0};
    KeyUses uses = keymap_uses(blueprint);
    ARRAY_EACH (use, &uses) {
        if (!wiring_find(&list, use->key)) {
            ARRAY_PUSH(&list,
                       (KeyEntry){use->key, meaning_of(&blueprint->parts.items[use->part], use)});
        }
    }
    find_clashes(&list, &uses, blueprint);
    ARRAY_FREE(&uses);
    return list;
}

bool wiring_is_source(const Part *source, BindingMode mode) {
    if (mode == BINDING_FLIGHT) {
        return source->type->traits & TRAIT_CONTROLLER;
    }
    return mode == BINDING_SENSOR && part_type_can_trip(source->type);
}

Binding wiring_in_mode(const Blueprint *blueprint, const Part *part, BindingMode mode) {
    static const Key driving[BINDING_KEY_COUNT] = {KEY_W, KEY_S, KEY_A, KEY_D};
    static const Key otherwise[BINDING_KEY_COUNT] = {KEY_R, KEY_F};
    const Binding *present = part_binding(part), *usual = &part->type->actuator.binding;
    Binding binding = {.mode = mode};
    for (int i = 0; i < binding_mode_info(mode)->key_count; i++) {
        Key key = present->keys[i] ? present->keys[i] : usual->keys[i];
        binding.keys[i] = mode == BINDING_DRIVE ? driving[i] : key ? key : otherwise[i];
    }
    ARRAY_EACH (source, &blueprint->parts) {
        if (mode == BINDING_SENSOR && !binding.source[0] && wiring_is_source(source, mode)) {
            memcpy(binding.source, source->id, sizeof binding.source);
        }
    }
    return binding;
}

static bool awaits_link(const Part *part, Linking which) {
    if (part->type->thruster.force <= 0 || part_binding(part)->mode == BINDING_FLIGHT) {
        return false;
    }
    return which == LINK_ALL_THRUSTERS || (!part->rebound && part->type->thruster.spin > 0);
}

int wiring_unlinked(const Blueprint *blueprint, Linking which) {
    int count = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        count += awaits_link(part, which);
    }
    return blueprint_first_with(blueprint, TRAIT_CONTROLLER) < 0 ? 0 : count;
}

int wiring_link(Editor *editor, Linking which) {
    Blueprint *blueprint = &editor->blueprint;
    int count = wiring_unlinked(blueprint, which);
    if (count == 0) {
        return 0;
    }
    for (int i = 0; i < blueprint->parts.count; i++) {
        Part part = blueprint->parts.items[i];
        if (awaits_link(&part, which)) {
            part_bind(&part, &(Binding){.mode = BINDING_FLIGHT});
            history_change(&editor->history, blueprint, i, &part);
        }
    }
    editor_finish_step(editor);
    return count;
}
