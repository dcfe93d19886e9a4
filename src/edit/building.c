#include "edit/building.h"

#include "edit/groups.h"
#include "edit/wiring.h"

static void select_what_is_settable(const Plan *plan, Editor *editor, int first) {
    const PartType *type = plan->parts.items[0].part.type;
    bool settable = plan->source || type->setting_count > 0 || type->actuator.kind != ACTUATOR_NONE;
    editor_select_only(editor, -1);
    for (int i = plan->parts.count - 1; i >= 0 && settable; i--) {
        if (!plan->parts.items[i].twin) {
            editor_select(editor, first + i, true);
        }
    }
}

Built building_carry_out(const Plan *plan, Editor *editor) {
    bool was_in_gesture = editor->history.in_gesture;
    editor_set_gesture(editor, true);
    Built built = {.first = plan_carry_out(plan, editor)};

    const PartType *type = plan->parts.items[0].part.type;
    bool controls = type->traits & TRAIT_CONTROLLER;
    if (!plan->source && (controls || type->thruster.force > 0)) {
        int linked = wiring_link(editor, LINK_FRESH_ROTORS);
        built.rotors_linked = controls ? linked : 0;
    }
    select_what_is_settable(plan, editor, built.first);
    if (plan->source && plan->source->name[0] && plan->source->groups.count == 0 &&
        editor->selected_count > 0) {
        group_create(editor, plan->source->name, NULL);
    }
    editor_set_gesture(editor, was_in_gesture);
    return built;
}
