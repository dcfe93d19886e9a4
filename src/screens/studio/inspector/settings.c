// A part's settings, laid out from its type's table.
#include "edit/typed_number.h"
#include "screens/studio/inspector/sections.h"
#include "ui/menu.h"
#include "ui/typing.h"

static WidgetId id_of(const Setting *setting) {
    return setting->within ? ui_id("setting.%s.%s", setting->within, setting->key)
                           : ui_id("setting.%s", setting->key);
}

static bool hugs_its_number(const char *unit) {
    return !unit[0] || text_starts_with(unit, "°") || text_equal(unit, "×");
}

static void take_typed(Inspection *inspection, const Setting *setting, const char *typed) {
    Notice *notice = &inspection->shell->notice;
    float low = setting->min * setting->scale, high = setting->max * setting->scale;
    double number = 0;
    Snippet unit; // any will do: the field shows which is meant
    if (!typed[0]) {
        editor_unset(inspection->editor, setting->role);
    } else if (!typed_number_read(typed, &number, &unit)) {
        notice_show(notice, NOTICE_BAD, "%s: \"%s\" is not a number.", setting->label, typed);
    } else {
        if ((float)number < low || (float)number > high) {
            notice_show(notice, NOTICE_WARNING, "%s goes from %s to %s%s%s.", setting->label,
                        chrome_amount(low).text, chrome_amount(high).text,
                        hugs_its_number(setting->unit) ? "" : " ", setting->unit);
        }
        editor_set(inspection->editor, setting->role,
                   scalar_clamp((float)number, low, high) / setting->scale);
    }
}

void inspect_number(Inspection *inspection, const Setting *setting, float value) {
    Ui *ui = inspection->ui;
    WidgetId id = id_of(setting), number_id = ui_id("%s.number", id.text);
    bool is_set = part_is_set(&inspection->part, setting->role);
    value = is_set ? part_setting(&inspection->part, setting->role) : value;

    Rect row = inspect_row(inspection, 22, 0);
    char shown[TEXT_SIZE(16)];
    text_format(shown, sizeof shown, "%s%s%s", chrome_amount(value * setting->scale).text,
                hugs_its_number(setting->unit) ? "" : " ", setting->unit);
    TextField field = {number_id.text, shown, "Click to type it", .bare = true,
                       .text = TEXT_VALUE(.align = ALIGN_RIGHT)};
    row.width += 6;
    if (ui_text_field(ui, cut_right(&row, 96), &field, shown, sizeof shown)) {
        take_typed(inspection, setting, shown);
    }
    ui_text_left(ui, &row, setting->label, TEXT_STRONG(), 4);
    WidgetId reset = ui_id("%s.reset", id.text);
    if (is_set &&
        ui_button(ui, cut_left(&row, ui_target(ui, 22)),
                  &(Button){reset.text, setting->automatic ? "Work it out again" : "Reset",
                            .icon = ICON_RETRY, .icon_size = 12, .icon_only = true,
                            .look = BUTTON_BARE})) {
        editor_unset(inspection->editor, setting->role);
    }

    bool measures =
        setting->automatic || text_equal(setting->unit, "°") || text_equal(setting->unit, "m");
    Slider slider = {id.text,
                     setting->label,
                     setting->min,
                     setting->max,
                     setting->step,
                     setting->fallback,
                     .curved = setting->min > 0 && setting->max >= 25 * setting->min && !measures,
                     .colour = measures ? COLOUR_READS_DEEP : COLOUR_MOVES};
    if (ui_slider(ui, inspect_row(inspection, 22, 0), &slider, &value)) {
        editor_set(inspection->editor, setting->role, value);
    }
}

static void draw_flag(Inspection *inspection, const Setting *setting) {
    Rect row = inspect_row(inspection, 28, 0);
    bool on = part_setting(&inspection->part, setting->role) > 0;
    if (ui_switch(inspection->ui, row, &(WidgetDef){id_of(setting).text, setting->label}, on)) {
        editor_set(inspection->editor, setting->role, on ? 0 : 1);
    }
    ui_text(inspection->ui, row, setting->label, TEXT_STRONG());
}

static void draw_choice(Inspection *inspection, const Setting *setting) {
    const MenuItem items[] = {menu_item(setting->choices[0].name, setting->choices[0].label),
                              menu_item(setting->choices[1].name, setting->choices[1].label),
                              menu_item("automatic", "Automatic")};
    const float values[] = {setting->kind == SETTING_SIGN ? 1 : 0,
                            setting->kind == SETTING_SIGN ? -1 : 1};
    int index = part_setting(&inspection->part, setting->role) == values[1];
    index = setting->automatic && !part_is_set(&inspection->part, setting->role) ? 2 : index;
    Rect row = inspect_row(inspection, 26, 2);
    ui_text_left(inspection->ui, &row, setting->label, TEXT_STRONG(), 8);
    bool picked = ui_drop_down(inspection->ui, row, id_of(setting).text, items,
                               setting->automatic ? 3 : 2, &index);
    if (picked && index < 2) {
        editor_set(inspection->editor, setting->role, values[index]);
    } else if (picked) {
        editor_unset(inspection->editor, setting->role);
    }
}

bool inspect_other_part(Inspection *inspection, const WidgetDef *def, const char *none,
                        PartFilter suits, char *id) {
    ARRAY(MenuItem) items = {0};
    ARRAY_PUSH(&items, menu_item("none", none));
    int index = 0;
    ARRAY_EACH (part, &inspection->editor->blueprint.parts) {
        if (suits(part, &inspection->part) && !text_equal(part->id, inspection->part.id)) {
            const char *side = part->cell.x > 0 ? ", left" : part->cell.x < 0 ? ", right" : "";
            MenuItem item =
                menu_item(part->id, ui_id("%s %d%s", part->type->name, items.count, side).text);
            index = text_equal(part->id, id) ? items.count : index;
            ARRAY_PUSH(&items, item);
        }
    }
    Rect row = inspect_row(inspection, 26, 2);
    ui_text_left(inspection->ui, &row, def->label, TEXT_STRONG(), 8);
    bool picked = ui_drop_down(inspection->ui, row, def->id, items.items, items.count, &index);
    if (picked) {
        text_copy(id, PART_ID_SIZE, index > 0 ? items.items[index].id : "");
    }
    ARRAY_FREE(&items);
    return picked;
}

static bool can_lead(const Part *candidate, const Part *inspected) {
    (void)inspected;
    return candidate->type->joint.kind == JOINT_REVOLUTE;
}

static void draw_setting(Inspection *inspection, const Setting *setting) {
    if (setting->kind == SETTING_NUMBER) {
        inspect_number(inspection, setting, setting->fallback);
    } else if (setting->kind == SETTING_FLAG) {
        draw_flag(inspection, setting);
    } else if (setting->kind != SETTING_PART) {
        draw_choice(inspection, setting);
    } else if (inspect_other_part(inspection, &(WidgetDef){id_of(setting).text, setting->label},
                                  "The nearest", can_lead, inspection->part.follows)) {
        editor_set_follows(inspection->editor, inspection->part.follows);
    }
}

void inspect_settings(Inspection *inspection) {
    const Part *part = &inspection->part;
    bool any = false;
    for (int i = 0; i < part->type->setting_count; i++) {
        const Setting *setting = &part->type->settings[i];
        // Keys and the mixer's overrides have sections of their own.
        if (setting->kind == SETTING_KEY || setting->within ||
            (setting->imported && !part_is_set(part, setting->role))) {
            continue;
        }
        if (!any) {
            ui_rule(inspection->ui, &inspection->rest, 10);
        }
        any = true;
        draw_setting(inspection, setting);
    }
    char rating[120];
    part_rating_text(part, rating, sizeof rating);
    if (rating[0]) {
        cut_top(&inspection->rest, 2);
        bool dearer = part_cost(part) > part->type->cost;
        ui_paragraph(inspection->ui, &inspection->rest, rating,
                     TEXT_SMALL_STRONG(.colour = dearer ? COLOUR_WARNING_TEXT : COLOUR_MUTED));
    } else if (!any && inspection->editor->selected_count == 1) {
        cut_top(&inspection->rest, 8);
        ui_paragraph(inspection->ui, &inspection->rest, part->type->blurb,
                     TEXT_BODY(.colour = COLOUR_MUTED));
    }
}
