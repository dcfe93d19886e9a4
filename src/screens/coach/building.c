// Advice in the studio.
#include "edit/wiring.h"
#include "screens/coach/advice.h"

static const Part *part_at(const Blueprint *blueprint, Cell cell) {
    int index = blueprint_part_at(blueprint, cell);
    return index >= 0 ? &blueprint->parts.items[index] : NULL;
}

static bool is_in(const Blueprint *blueprint, const Part *part) {
    const Part *other = part_at(blueprint, part->cell);
    // A plain part may lie any way round that fills the same cells.
    return other && other->type == part->type &&
           cell_equal(part_cells(other).low, part_cells(part).low) &&
           cell_equal(part_cells(other).high, part_cells(part).high) &&
           (other->rotation == part->rotation || part->type->actuator.kind == ACTUATOR_NONE);
}

static Cell mirrored(Cell cell) {
    return (Cell){-cell.x, cell.y, cell.z};
}

// Whether some step puts that part on, and if so whether it does so in pairs.
static bool is_placed_by_step(const Lesson *lesson, const Part *part, bool *paired) {
    ARRAY_EACH (step, &lesson->steps) {
        Cell cell = cell_add(step_cell(step), face_step(step->face));
        if (step->kind == STEP_PLACE &&
            (cell_box_holds(part_cells(part), cell) ||
             (step->mirror && cell_box_holds(part_cells(part), mirrored(cell))))) {
            *paired = step->mirror;
            return true;
        }
    }
    return false;
}

static bool advise_taking_back(Advising *advising, const char *trouble, const Part *part) {
    const Shell *shell = advising->shell;
    if (shell->screen != SCREEN_STUDIO) {
        return advise_going(advising, SCREEN_STUDIO);
    }
    bool undoes = history_can_undo(&shell->job.editor.history);
    return advise(advising, undoes ? ASK_CLICK : ASK_RESTART, undoes ? "undo" : "", "A %s %s. %s",
                  part->type->name, trouble,
                  undoes ? "Click Undo." : "Start over: this machine is kept under Machines.");
}

bool advise_mending(Advising *advising) {
    const Blueprint *built = &advising->shell->job.editor.blueprint;
    const Lesson *lesson = advising->lesson;
    bool paired = false;
    ARRAY_EACH (part, &built->parts) {
        if (!is_in(&lesson->finished, part)) {
            return advise_taking_back(advising, "is not where this lesson has it", part);
        }
        if (is_placed_by_step(lesson, part, &paired) && paired &&
            !part_at(built, mirrored(part->cell))) {
            return advise_taking_back(advising, "is on one side only", part);
        }
    }
    ARRAY_EACH (part, &lesson->finished.parts) {
        if (!is_in(built, part) && !is_placed_by_step(lesson, part, &paired)) {
            return advise_taking_back(advising, "has gone missing", part);
        }
    }
    return true;
}

static bool advise_picking(Advising *advising, const PartType *type) {
    const Shell *shell = advising->shell;
    WidgetId id = ui_id("part.%s", type->id);
    const Widget *tile = ui_find(&shell->ui, id.text);
    if (tile && tile->visible.width > tile->rect.width / 2) {
        return advise(advising, ASK_CLICK, id.text, "Pick the %s from the rack.", type->name);
    }
    if (shell->glimpse.rack_tab != (int)type->category) {
        return advise(advising, ASK_CLICK, ui_id("tab.%s", part_category_name(type->category)).text,
                      "Open the rack's %s tab.", part_category_label(type->category));
    }
    const Widget *onwards = advice_widget(&shell->ui, "rack.next");
    return advise(advising, ASK_CLICK, onwards && onwards->enabled ? "rack.next" : "rack.previous",
                  "Look further along the rack for the %s.", type->name);
}

static bool advise_in_view(Advising *advising, WidgetId mark, const char *words) {
    const Ui *ui = &advising->shell->ui;
    if (ui_find(ui, mark.text)) {
        return advise(advising, ASK_CLICK, mark.text, "%s", words);
    }
    return advise(advising, ASK_WAIT, "", "That side is out of sight. Drag with %s to look round.",
                  ui->by_finger ? "two fingers" : "the right button");
}

bool advise_placing(Advising *advising) {
    static const char *const faces[FACE_COUNT][2] = {{"left", "side"},   {"right", "side"},
                                                     {"up", "top"},      {"down", "underside"},
                                                     {"front", "front"}, {"back", "back"}};
    const Shell *shell = advising->shell;
    const LessonStep *step = advising->step;
    const Editor *editor = &shell->job.editor;
    const PartType *type = catalogue_find(shell->profile.catalogue, step->part);
    Cell cell = step_cell(step);
    const Part *base = part_at(&editor->blueprint, cell);
    if (!base || part_at(&editor->blueprint, cell_add(cell, face_step(step->face)))) {
        return true;
    }
    if (shell->screen != SCREEN_STUDIO) {
        return advise_going(advising, SCREEN_STUDIO);
    }
    if (step->mirror && !editor->mirror) {
        return advise(advising, ASK_CLICK, "mirror", "Switch Mirror on.");
    }
    if (shell->glimpse.in_hand != type) {
        return advise_picking(advising, type);
    }
    return advise_in_view(
        advising, ui_id("face.%d,%d,%d.%s", cell.x, cell.y, cell.z, faces[step->face][0]),
        ui_id("Click the %s of the %s.", faces[step->face][1], base->type->name).text);
}

// True once the inspector shows that part.
static bool advise_selecting(Advising *advising, const Part *part) {
    const Shell *shell = advising->shell;
    if (shell->screen != SCREEN_STUDIO) {
        return advise_going(advising, SCREEN_STUDIO);
    }
    if (editor_lead(&shell->job.editor) == part) {
        return true;
    }
    if (!shell->glimpse.selecting) {
        return advise(advising, ASK_CLICK, "tool.select", "Take the Select tool.");
    }
    return advise_in_view(advising, ui_id("placed.%s", part->id),
                          ui_id("Click the %s.", part->type->name).text);
}

// Any key will do that nothing else on the machine has, but for the one that came with the part.
bool advise_binding(Advising *advising) {
    const Shell *shell = advising->shell;
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    const Part *part = part_at(blueprint, step_cell(advising->step));
    BindingMode wanted = part_binding(part_at(&advising->lesson->finished, part->cell))->mode;
    const Binding *binding = part_binding(part);
    KeyList keys = wiring_keys(blueprint);
    const KeyEntry *entry = wiring_find(&keys, binding->keys[BINDING_POS]);
    bool clashes = entry && entry->clash,
         bound = entry && !clashes && entry->key != part->type->actuator.binding.keys[BINDING_POS];
    ARRAY_FREE(&keys);
    if (binding->mode == wanted && bound) {
        return true;
    }
    if (!advise_selecting(advising, part)) {
        return false;
    }
    if (binding->mode != wanted) {
        const BindingModeInfo *mode = binding_mode_info(wanted);
        WidgetId line = ui_id("binding.mode.%s", mode->name);
        return advice_widget(&shell->ui, line.text)
                   ? advise(advising, ASK_CLICK, line.text, "Choose %s.", mode->label)
                   : advise(advising, ASK_CLICK, "binding.mode", "Open the list beside Control.");
    }
    // A finger picks the key from a list.
    WidgetId listed = ui_id("binding.pos.%s", advising->step->key);
    if (advice_widget(&shell->ui, listed.text)) {
        return advise(advising, ASK_CLICK, listed.text, "Choose a free key, such as this one.");
    }
    if (shell->ui.typist != ui_key_of("binding.pos")) {
        return advise(advising, ASK_CLICK, "binding.pos", "%sClick its key.",
                      clashes ? "Something else has that key. " : "");
    }
    advise(advising, ASK_PRESS, "binding.pos", "Press a free key, such as");
    advice_add_key(&advising->advice, key_from_code(advising->step->key));
    return false;
}

bool advise_setting(Advising *advising) {
    const LessonStep *step = advising->step;
    const Part *part = part_at(&advising->shell->job.editor.blueprint, step_cell(step));
    for (int i = 0; i < part->type->setting_count; i++) {
        const Setting *setting = &part->type->settings[i];
        // Near enough, so that the slider will do as well as typing.
        if (text_equal(setting->key, step->key) &&
            scalar_abs(part_setting(part, setting->role) * setting->scale - step->value) >
                0.1f * step->value) {
            return advise_selecting(advising, part) &&
                   advise_typing(advising, ui_id("setting.%s.number", setting->key).text,
                                 ui_id("the number beside %s", setting->label).text,
                                 text_of_float(step->value).text);
        }
    }
    return true;
}
