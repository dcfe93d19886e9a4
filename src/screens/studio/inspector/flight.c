// The flight controller's mixer: what it has measured of each thruster, and the player's overrides.
#include "screens/studio/inspector/sections.h"

static const struct {
    SettingRole role;
    const char *heading;
} gains[] = {{SETTING_GAIN_CLIMB, "Climb"},
             {SETTING_GAIN_PITCH, "Pitch"},
             {SETTING_GAIN_YAW, "Yaw"},
             {SETTING_GAIN_ROLL, "Roll"}};

static float gain_of(const MixerRow *row, int gain) {
    return (const float[]){row->climb, row->pitch, row->yaw, row->roll}[gain];
}

static void draw_overrides(Inspection *inspection, const Mixer *mixer) {
    const PartType *type = inspection->part.type;
    const MixerRow *row = mixer_row(mixer, inspection->editor->lead);
    if (!row) {
        ui_paragraph(inspection->ui, &inspection->rest,
                     "No flight controller has it. Put one on this machine.",
                     TEXT_SMALL_STRONG(.colour = COLOUR_WARNING_TEXT));
        return;
    }
    for (int gain = 0; gain < COUNT_OF(gains); gain++) {
        int index = part_type_setting(type, gains[gain].role);
        if (index >= 0) {
            inspect_number(inspection, &type->settings[index], gain_of(row, gain));
        }
    }
}

static void draw_table(Inspection *inspection, const Mixer *mixer) {
    const float name_width = 52;
    Ui *ui = inspection->ui;
    Rect heading = cut_top(&inspection->rest, 20);
    cut_left(&heading, name_width);
    for (int gain = 0; gain < COUNT_OF(gains); gain++) {
        ui_text(ui, rect_column(heading, gain, COUNT_OF(gains), 0), gains[gain].heading,
                TEXT_SMALL(.colour = COLOUR_MUTED, .align = ALIGN_RIGHT));
    }
    ARRAY_EACH (mixed, &mixer->rows) {
        const Part *part = &inspection->editor->blueprint.parts.items[mixed->part];
        Rect row = inspect_row(inspection, 20, 0);
        Touch touch = ui_touch(ui, row,
                               &(WidgetDef){ui_id("mixer.%s", part->id).text, part->type->name,
                                            "Select it, to override these"});
        ui_well(ui, rect_inset(row, -4, 0), colour_faded(COLOUR_WELL, touch.glow));
        ui_text(ui, cut_left(&row, name_width), part->type->name, TEXT_SMALL_STRONG());
        for (int gain = 0; gain < COUNT_OF(gains); gain++) {
            Colour ink = part_is_set(part, gains[gain].role) ? COLOUR_WARNING_TEXT : COLOUR_INK;
            ui_text(ui, rect_column(row, gain, COUNT_OF(gains), 0),
                    chrome_amount(gain_of(mixed, gain)).text,
                    TEXT_VALUE_SMALL(.colour = ink, .align = ALIGN_RIGHT));
        }
        if (touch.clicked) {
            editor_select_only(inspection->editor, mixed->part);
        }
    }
}

static void draw_controller(Inspection *inspection, const Mixer *mixer) {
    Ui *ui = inspection->ui;
    if (mixer->rows.count > 0) {
        float weight = mixer->mass * -inspection->shell->job.level.layout.gravity;
        inspect_figure(inspection, "Lift", ui_id("%s N", chrome_amount(mixer->lift).text).text);
        inspect_figure(inspection, "Weight", ui_id("%s N", chrome_amount(weight).text).text);
        draw_table(inspection, mixer);
    }
    const struct {
        bool able;
        const char *words;
    } abilities[] = {{mixer->can_pitch, "It has no pitch authority."},
                     {mixer->can_roll, "It has no roll authority."},
                     {mixer->can_yaw, "It has no yaw authority."}};
    for (int i = 0; i < COUNT_OF(abilities) && mixer->rows.count > 0; i++) {
        if (!abilities[i].able) {
            ui_paragraph(ui, &inspection->rest, abilities[i].words,
                         TEXT_SMALL_STRONG(.colour = COLOUR_WARNING_TEXT));
        }
    }
    int unlinked = wiring_unlinked(&inspection->editor->blueprint, LINK_ALL_THRUSTERS);
    if (unlinked > 0) {
        WidgetId label = ui_id("Link %d more thruster%s", unlinked, chrome_plural(unlinked));
        cut_top(&inspection->rest, 6);
        if (ui_button(ui, inspect_row(inspection, 30, 0), &(Button){"mixer.link", label.text})) {
            wiring_link(inspection->editor, LINK_ALL_THRUSTERS);
        }
    } else if (mixer->rows.count == 0) {
        ui_paragraph(ui, &inspection->rest, "Add rotors, and it will fly them.",
                     TEXT_BODY(.colour = COLOUR_MUTED));
    }
}

void inspect_flight(Inspection *inspection) {
    const Part *part = &inspection->part;
    bool controls = part->type->traits & TRAIT_CONTROLLER;
    if (!controls &&
        (part->type->thruster.force <= 0 || part_binding(part)->mode != BINDING_FLIGHT)) {
        return;
    }
    survey_update(&inspection->studio->survey, inspection->shell);
    ui_rule(inspection->ui, &inspection->rest, 10);
    ui_label(inspection->ui, cut_top(&inspection->rest, 14), "Mixer");
    cut_top(&inspection->rest, 4);
    (controls ? draw_controller : draw_overrides)(inspection, &inspection->studio->survey.mixer);
}
