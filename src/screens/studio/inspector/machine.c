// The machine as a whole: its name, its figures, what is amiss, and where it can be kept.
#include "machine/blueprint_file.h"
#include "screens/shell/sharing.h"
#include "screens/studio/inspector/sections.h"
#include "ui/typing.h"

enum {
    MOST_REMARKS = 4
};

void inspect_figure(Inspection *inspection, const char *name, const char *figure) {
    Rect row = cut_top(&inspection->rest, 21);
    ui_text_right(inspection->ui, &row, figure, TEXT_VALUE(), 8);
    ui_text(inspection->ui, row, name, TEXT_BODY(.colour = COLOUR_MUTED));
}

static void draw_name(Inspection *inspection) {
    Editor *editor = inspection->editor;
    char name[TEXT_SIZE(60)];
    text_copy(name, sizeof name, blueprint_name(&editor->blueprint));
    TextField field = {"machine.name", name, "Rename", .text = TEXT_NAME(), .bare = true};
    if (ui_text_field(inspection->ui, rect_inset(inspect_row(inspection, 28, 0), -6, 0), &field,
                      name, sizeof name)) {
        Blueprint renamed = blueprint_copy(&editor->blueprint);
        text_clean(renamed.name, sizeof name, name);
        editor_load(editor, &renamed);
        blueprint_destroy(&renamed);
    }
}

static void draw_figures(Inspection *inspection) {
    const Survey *survey = &inspection->studio->survey;
    const Blueprint *blueprint = &inspection->editor->blueprint;
    const Level *level = &inspection->shell->job.level;
    inspect_figure(inspection, "Parts", ui_id("%d", blueprint->parts.count).text);
    Snippet mass = chrome_amount(survey->mass);
    inspect_figure(
        inspection, "Mass",
        level->rules.mass_cap > 0
            ? ui_id("%s / %s kg", mass.text, chrome_amount(level->rules.mass_cap).text).text
            : ui_id("%s kg", mass.text).text);
    if (level->rules.height_cap > 0) {
        inspect_figure(
            inspection, "Height",
            ui_id("%d / %d cells", blueprint_height(blueprint), level->rules.height_cap).text);
    }
    float weight = survey->mass * -level->layout.gravity;
    if (survey->thrust.total > 0 && weight > 0) {
        inspect_figure(inspection, "Thrust to weight",
                       ui_id("%s %s",
                             chrome_amount(vec3_length(survey->thrust.force) / weight).text,
                             thrust_way(&survey->thrust))
                           .text);
    }
}

static void draw_remarks(Inspection *inspection) {
    const Survey *survey = &inspection->studio->survey;
    int strays = inspection->editor->blueprint.strays.count;
    TextStyle style = TEXT_SMALL_STRONG(.colour = COLOUR_WARNING_TEXT);
    if (strays > 0) {
        cut_top(&inspection->rest, 6);
        ui_paragraph(inspection->ui, &inspection->rest,
                     ui_id("%d unknown part%s kept aside, until the pack is installed.", strays,
                           strays == 1 ? " is" : "s are")
                         .text,
                     style);
    }
    for (int i = 0; i < survey->remarks.count && i < MOST_REMARKS; i++) {
        cut_top(&inspection->rest, 6);
        Error remark = survey->remarks.items[i];
        remark.message[0] = text_upper(remark.message[0]);
        ui_paragraph(inspection->ui, &inspection->rest, remark.message, style);
    }
}

static void draw_keeping(Inspection *inspection) {
    Ui *ui = inspection->ui;
    Shell *shell = inspection->shell;
    const Blueprint *blueprint = &inspection->editor->blueprint;
    Rect row = cut_top(&inspection->rest, 32);
    if (ui_button(ui, cut_right(&row, SIZE_BUTTON),
                  &(Button){"machine.share", "Share", .icon = ICON_SHARE, .icon_only = true})) {
        sharing_open(shell, DOCUMENT_MACHINE, blueprint_write(blueprint));
    }
    cut_right(&row, 4);
    if (ui_button(ui, row, &(Button){"machine.keep", "Save to the garage", .icon = ICON_GARAGE})) {
        Error error;
        bool saved = collection_add(&shell->profile, SHELF_GARAGE, blueprint, &error);
        notice_show(&shell->notice, NOTICE_GOOD, "%s is in the garage.", blueprint_name(blueprint));
        shell_check_saved(shell, saved, &error);
    }
}

void inspect_machine(Inspection *inspection) {
    draw_name(inspection);
    cut_top(&inspection->rest, 4);
    draw_figures(inspection);
    draw_remarks(inspection);
    cut_top(&inspection->rest, 10);
    draw_keeping(inspection);
}
