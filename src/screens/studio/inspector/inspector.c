#include "edit/aim.h"
#include "scene/pictures.h"
#include "screens/studio/inspector/sections.h"

Rect inspect_row(Inspection *inspection, float height, float gap) {
    Rect row = cut_top(&inspection->rest, ui_target(inspection->ui, height) + 2 * gap);
    return rect_inset(row, 0, gap);
}

static void draw_heading(Inspection *inspection) {
    Ui *ui = inspection->ui;
    const Editor *editor = inspection->editor;
    const PartType *type = inspection->part.type;
    bool alike = true;
    int cost = 0;
    float mass = 0;
    for (int i = 0; i < editor->selected.count; i++) {
        const Part *part = &editor->blueprint.parts.items[i];
        if (editor->selected.items[i]) {
            alike = alike && part->type == type;
            cost += part_cost(part);
            mass += part->type->mass;
        }
    }
    Rect row = cut_top(&inspection->rest, 48);
    Rect frame = cut_left(&row, 59);
    ui_well(ui, frame, COLOUR_WELL);
    if (inspection->shell->will_be_drawn) {
        canvas_picture(ui->canvas, frame,
                       scene_part_picture(inspection->shell->scene, type,
                                          (int)(frame.width * ui->scale),
                                          (int)(frame.height * ui->scale)),
                       (PictureStyle){0});
    }
    cut_left(&row, 10);
    int count = editor->selected_count;
    WidgetId name = count == 1 ? ui_id("%s", type->name)
                    : alike    ? ui_id("%s ×%d", type->name, count)
                               : ui_id("%d parts", count);
    ui_text(ui, cut_top(&row, 28), name.text, TEXT_NAME());
    ui_text(ui, cut_top(&row, 16), ui_id("%s kg · costs %d", chrome_amount(mass).text, cost).text,
            TEXT_BODY(.colour = COLOUR_MUTED));
}

static void draw_fault(Inspection *inspection) {
    const PartLink *link = &inspection->editor->structure.links.items[inspection->editor->lead];
    if (link->seized || link->disconnected) {
        cut_top(&inspection->rest, 8);
        ui_paragraph(inspection->ui, &inspection->rest,
                     link->seized
                         ? "Seized: both sides of its joint are bolted together. Leave a "
                           "gap between its load and the frame."
                         : "Disconnected: nothing joins it to the core, so it will fall off.",
                     TEXT_SMALL_STRONG(.colour = COLOUR_WARNING_TEXT));
    }
}

// In the colour in which it is drawn over the machine.
static void draw_envelope(Inspection *inspection) {
    const Editor *editor = inspection->editor;
    EnvelopeWords words = envelope_words(&editor->blueprint, &editor->structure, editor->lead);
    if (words.text[0]) {
        cut_top(&inspection->rest, 8);
        ui_paragraph(inspection->ui, &inspection->rest, words.text,
                     TEXT_SMALL_STRONG(.colour = COLOUR_READS_TEXT));
    }
}

static void draw_aims(Inspection *inspection) {
    static const struct {
        Face face;
        const char *id, *label;
    } aims[] = {{FACE_POS_Z, "aim.forward", "Forward"}, {FACE_POS_X, "aim.left", "Left"},
                {FACE_POS_Y, "aim.up", "Up"},           {FACE_NEG_Z, "aim.back", "Back"},
                {FACE_NEG_X, "aim.right", "Right"},     {FACE_NEG_Y, "aim.down", "Down"}};
    Ui *ui = inspection->ui;
    Editor *editor = inspection->editor;
    Rect row = {0};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        row = i % 3 ? row : inspect_row(inspection, 28, 2);
        Button button = {aims[i].id, aims[i].label, .text = TEXT_SMALL_STRONG(),
                         .chosen = aim_of(&inspection->part) == aims[i].face};
        Error why_not;
        if (ui_button(ui, rect_column(row, i % 3, 3, 4), &button) &&
            !aim_selected(editor, aims[i].face, &why_not)) {
            notice_show(&inspection->shell->notice, NOTICE_BAD, "%s", why_not.message);
        }
    }
}

static void draw_turns(Inspection *inspection) {
    static const struct {
        const char *id, *label;
        Hotkey key;
        Rotation turn;
    } turns[] = {{"turn.yaw", "Turn", HOTKEY_TURN, ROTATION_YAW},
                 {"turn.pitch", "Tip", HOTKEY_TIP, ROTATION_PITCH},
                 {"turn.roll", "Roll", HOTKEY_ROLL, ROTATION_ROLL}};
    Ui *ui = inspection->ui;
    Rect row = inspect_row(inspection, 28, 2);
    for (int i = 0; i < COUNT_OF(turns); i++) {
        WidgetId hint =
            ui_id("A quarter turn (%s)", shell_key_label(inspection->shell, turns[i].key).text);
        Button button = {turns[i].id, turns[i].label,  hint.text,
                         ICON_RETRY,  .icon_size = 13, .text = TEXT_SMALL_STRONG()};
        Error why_not;
        if (ui_button(ui, rect_column(row, i, 3, 4), &button) &&
            !editor_turn(inspection->editor, turns[i].turn, &why_not)) {
            notice_show(&inspection->shell->notice, NOTICE_BAD, "%s", why_not.message);
        }
    }
}

static void draw_actions(Inspection *inspection) {
    static const Button actions[] = {
        {"selection.duplicate", "Duplicate", NULL, ICON_COPY},
        {"selection.group", "Group", NULL, ICON_GROUP},
        {"selection.save", "Save to the rack", NULL, ICON_PLUS},
        {"selection.frame", "Frame", "Frame the selection", ICON_FRAME},
        {"selection.delete", "Delete", NULL, ICON_TRASH},
    };
    Studio *studio = inspection->studio;
    Shell *shell = inspection->shell;
    Rect row = inspect_row(inspection, 28, 0);
    bool clicked[COUNT_OF(actions)];
    for (int i = 0; i < COUNT_OF(actions); i++) {
        Button button = actions[i];
        button.icon_only = true;
        clicked[i] = ui_button(inspection->ui, rect_column(row, i, COUNT_OF(actions), 4), &button);
    }
    if (clicked[0]) {
        studio_duplicate(studio, shell);
    } else if (clicked[1]) {
        studio_group(studio, shell);
    } else if (clicked[2]) {
        studio_save_assembly(studio, shell,
                             ui_id("Assembly %d", studio->rack.assemblies.count + 1).text);
    } else if (clicked[3]) {
        studio_frame(studio, inspection->editor);
    } else if (clicked[4]) {
        studio_delete_selected(shell);
    }
}

static void inspect_selection(Inspection *inspection) {
    Ui *ui = inspection->ui;
    Rect *rest = &inspection->rest;
    const PartType *type = inspection->part.type;
    draw_heading(inspection);
    if (inspection->studio->tool == TOOL_SELECT) {
        cut_top(rest, 8);
        draw_actions(inspection);
    }
    if (inspection->editor->lead < 0) {
        return; // one of those has just taken it away
    }
    draw_fault(inspection);
    draw_envelope(inspection);
    if (type->traits & TRAIT_COMPUTER) {
        cut_top(rest, 10);
        Button open = {"computer.program", "Edit its program", .icon = ICON_NODES, .chosen = true};
        if (ui_button(ui, cut_top(rest, SIZE_BUTTON), &open)) {
            inspection->shell->next = SCREEN_PROGRAM;
        }
    }
    inspect_settings(inspection);
    inspect_control(inspection);
    inspect_flight(inspection);
    if (!inspection->shell->job.level.rules.machine_locked) {
        ui_rule(ui, rest, 10);
        ui_label(ui, cut_top(rest, 14), "Faces");
        cut_top(rest, 4);
        if (aim_applies(type)) {
            draw_aims(inspection);
        }
        draw_turns(inspection);
    }
    if (inspection->studio->tool != TOOL_SELECT) {
        return;
    }
    ui_rule(ui, rest, 10);
    if (studio_draw_swatches(inspection->studio, ui, rest)) {
        studio_paint_selected(inspection->studio, inspection->editor);
    }
}

void studio_draw_inspector(Studio *studio, Shell *shell, Rect room) {
    Editor *editor = &shell->job.editor;
    Inspection inspection = {studio, shell, &shell->ui, editor};
    const PartType *type = editor_lead(editor) ? editor_lead(editor)->type : NULL;
    if (type != studio->inspected) {
        studio->inspected = type;
        studio->inspector.scroll = (Scroll){0};
    }
    inspection.rest = ui_sheet_begin(&shell->ui, &studio->inspector, room);
    if (editor_lead(editor)) {
        inspection.part = *editor_lead(editor);
        inspect_selection(&inspection);
    } else {
        inspect_machine(&inspection);
    }
    ui_sheet_end(&shell->ui, &studio->inspector, "inspector.scroll", inspection.rest);
}
