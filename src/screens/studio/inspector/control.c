// What works a part: its binding, and any keys among its settings.
#include "screens/studio/inspector/sections.h"
#include "ui/menu.h"
#include "ui/typing.h"

// Key fields go two to a row.
typedef struct {
    Rect row;
    int count;
} KeyGrid;

static bool draw_key(Inspection *inspection, KeyGrid *grid, const char *id, const char *label,
                     Key *key) {
    grid->row = grid->count % 2 ? grid->row : rect_inset(inspect_row(inspection, 28, 0), -3, 0);
    WidgetDef def = {id, label, "Click, then press a key. Backspace leaves it with none."};
    return ui_key_field(inspection->ui, rect_column(grid->row, grid->count++ % 2, 2, 0), &def, key);
}

static bool draw_mode(Inspection *inspection, Rect row, Binding *binding) {
    MenuItem items[BINDING_MODE_COUNT];
    for (int mode = 0; mode < BINDING_MODE_COUNT; mode++) {
        const BindingModeInfo *info = binding_mode_info((BindingMode)mode);
        items[mode] = menu_item(info->name, info->label);
    }
    int mode = (int)binding->mode;
    if (!ui_drop_down(inspection->ui, row, "binding.mode", items, BINDING_MODE_COUNT, &mode) ||
        mode == (int)binding->mode) {
        return false;
    }
    *binding = wiring_in_mode(&inspection->editor->blueprint, &inspection->part, (BindingMode)mode);
    return true;
}

static bool is_sensor(const Part *candidate, const Part *inspected) {
    (void)inspected;
    return wiring_is_source(candidate, BINDING_SENSOR);
}

static bool draw_sensor(Inspection *inspection, Binding *binding) {
    bool changed = inspect_other_part(inspection, &(WidgetDef){"binding.source", "Reads"},
                                      "Nothing", is_sensor, binding->source);
    Rect row = inspect_row(inspection, 28, 0);
    WidgetDef def = {"binding.invert", "On until it trips"};
    if (ui_switch(inspection->ui, row, &def, binding->invert)) {
        binding->invert = !binding->invert;
        changed = true;
    }
    ui_text(inspection->ui, row, def.label, TEXT_STRONG());
    return changed;
}

static bool draw_side(Inspection *inspection, Binding *binding) {
    static const int sides[] = {0, 1, -1};
    const MenuItem items[] = {menu_item("automatic", "Its own"), menu_item("left", "Left"),
                              menu_item("right", "Right")};
    int index = binding->side == 0 ? 0 : binding->side > 0 ? 1 : 2;
    Rect row = inspect_row(inspection, 26, 2);
    ui_text_left(inspection->ui, &row, "Steers as side", TEXT_STRONG(), 8);
    bool picked = ui_drop_down(inspection->ui, row, "binding.side", items, COUNT_OF(items), &index);
    binding->side = sides[index];
    return picked;
}

static bool draw_binding_keys(Inspection *inspection, KeyGrid *grid, Binding *binding) {
    static const char *const names[BINDING_KEY_COUNT] = {"pos", "neg", "left", "right"};
    static const char *const steering[] = {"Right", "Left"};
    const BindingModeInfo *mode = binding_mode_info(binding->mode);
    bool steers = inspection->part.type->actuator.kind == ACTUATOR_STEER && mode->key_count == 2;
    bool changed = false;
    for (int i = 0; i < mode->key_count; i++) {
        changed |= draw_key(inspection, grid, ui_id("binding.%s", names[i]).text,
                            steers ? steering[i] : mode->key_labels[i], &binding->keys[i]);
    }
    return changed;
}

static void draw_setting_keys(Inspection *inspection, KeyGrid *grid) {
    const PartType *type = inspection->part.type;
    for (int i = 0; i < type->setting_count; i++) {
        const Setting *setting = &type->settings[i];
        if (setting->kind != SETTING_KEY) {
            continue;
        }
        Key key = keymap_key(&inspection->studio->survey.keymap, &inspection->part, setting->role);
        if (draw_key(inspection, grid, ui_id("binding.%s", setting->key).text, setting->label,
                     &key)) {
            editor_set(inspection->editor, setting->role, key);
        }
    }
}

static bool has_setting_keys(const PartType *type) {
    for (int i = 0; i < type->setting_count; i++) {
        if (type->settings[i].kind == SETTING_KEY) {
            return true;
        }
    }
    return false;
}

void inspect_control(Inspection *inspection) {
    Ui *ui = inspection->ui;
    bool bindable = inspection->part.type->actuator.kind != ACTUATOR_NONE;
    if (!bindable && !has_setting_keys(inspection->part.type)) {
        return;
    }
    ui_rule(ui, &inspection->rest, 10);
    Rect row = bindable ? inspect_row(inspection, 26, 0) : cut_top(&inspection->rest, 14);
    cut_top(&inspection->rest, 4);
    ui_label(ui, row, "Control");
    KeyGrid grid = {0};
    if (!bindable) {
        draw_setting_keys(inspection, &grid);
        return;
    }

    Binding binding = keymap_binding(&inspection->studio->survey.keymap, &inspection->part);
    bool changed = draw_mode(inspection, row, &binding);
    if (binding_mode_info(binding.mode)->key_count < 2) {
        ui_paragraph(ui, &inspection->rest, binding_mode_info(binding.mode)->blurb,
                     TEXT_SMALL(.colour = COLOUR_MUTED));
    }
    changed |= draw_binding_keys(inspection, &grid, &binding);
    draw_setting_keys(inspection, &grid);
    if (binding.mode == BINDING_SENSOR) {
        changed |= draw_sensor(inspection, &binding);
    } else if (binding.mode == BINDING_DRIVE && inspection->studio->tool == TOOL_SELECT) {
        changed |= draw_side(inspection, &binding);
    }
    if (changed) {
        editor_bind(inspection->editor, &binding);
    }
}
