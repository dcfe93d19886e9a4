// The script's variables at the playhead, and what it has printed up to there.

#include "screens/program/script/hindsight.h"
#include "screens/program/script/page.h"
#include "screens/shell/chrome.h"

static const float ROW_HEIGHT = 20;

// Returns the room inside, under the heading.
static Rect draw_card(Ui *ui, Rect card, const char *heading, const char *aside) {
    canvas_box(ui->canvas, card, (BoxStyle){.fill = COLOUR_CODE_PAGE, .radius = RADIUS_PANEL});
    card = rect_inset(card, 12, 8);
    Rect top = cut_top(&card, 22);
    ui_text_left(ui, &top, heading, TEXT_LABEL(.colour = COLOUR_MUTED_ON_DARK), 6);
    ui_text(ui, top, aside, TEXT_SMALL(.colour = COLOUR_CHOSEN_HOT, .align = ALIGN_RIGHT));
    return card;
}

static Rect bar_beside(Rect view) {
    return (Rect){rect_right(view) + 4, view.y, 4, view.height};
}

static void say_nothing_yet(Ui *ui, Rect view, const char *words) {
    cut_top(&view, 4);
    ui_paragraph(ui, &view, words, TEXT_SMALL(.colour = COLOUR_CODE_FAINT));
}

// ---- Variables ----

static bool needs_two_rows(Ui *ui, const Variable *variable, float width) {
    return ui_text_width(ui, variable->name, TEXT_VALUE_SMALL()) + 8 +
               ui_text_width(ui, variable->value, TEXT_VALUE_SMALL()) >
           width;
}

static void draw_variable(Ui *ui, Rect box, const Variable *variable) {
    bool is_port = variable->scope >= VARIABLE_READ;
    ui_touch(ui, box,
             &(WidgetDef){ui_id("variable.%s", variable->name).text, variable->value,
                          variable->value, .role = WIDGET_SURFACE});
    ui_text(ui, (Rect){box.x, box.y, box.width, ROW_HEIGHT}, variable->name,
            TEXT_VALUE_SMALL(.colour = is_port ? COLOUR_CODE_PART : COLOUR_CODE_PLAIN));
    ui_text(ui, cut_bottom(&box, ROW_HEIGHT), variable->value,
            TEXT_VALUE_SMALL(.colour = COLOUR_CODE_NUMBER, .align = ALIGN_RIGHT));
}

// Returns their height. With no `sheet`, it only measures.
static float lay_out_variables(Ui *ui, const Variables *variables, float width, Rect *sheet) {
    static const char *const headings[] = {"", "In the plan", "Globals", "Read in this tick",
                                           "Set in this tick"};
    float height = 0;
    VariableScope scope = VARIABLE_LOCAL;
    ARRAY_EACH (variable, variables) {
        float heading = variable->scope != scope ? ROW_HEIGHT + 2 : 0;
        float own = ROW_HEIGHT + (needs_two_rows(ui, variable, width) ? 15.0f : 0);
        scope = variable->scope;
        height += heading + own;
        if (sheet && heading > 0) {
            ui_text(ui, cut_top(sheet, heading), headings[scope],
                    TEXT_SMALL(.colour = COLOUR_CODE_FAINT));
        }
        if (sheet) {
            draw_variable(ui, cut_top(sheet, own), variable);
        }
    }
    return height;
}

static void draw_variables(Readout *readout, const Hindsight *hindsight, Ui *ui, Rect card) {
    const Inspection *seen = hindsight->inspection;
    WidgetId place =
        !seen || !seen->line
            ? ui_id("%s", "")
            : ui_id(seen->is_waiting ? "waits at line %d" : "before line %d", seen->line);
    Rect view = draw_card(ui, card, "VARIABLES", place.text);
    if (!seen || seen->variables.count == 0) {
        say_nothing_yet(ui, view,
                        hindsight->at.tick == 0
                            ? "Move along the timeline, or step by line, to look inside the script."
                            : "None just here.");
        return;
    }
    float height = lay_out_variables(ui, &seen->variables, view.width, NULL);
    Rect sheet = ui_scroll_begin(ui, &readout->variables, view, height);
    lay_out_variables(ui, &seen->variables, view.width, &sheet);
    ui_scroll_end(ui, &readout->variables, "variables.scroll", bar_beside(view),
                  height - view.height);
}

// ---- Output ----

// What is still to come is shown faintly.
static void draw_printed(const Logbook *logbook, PanePass *pass, Rect row, int index) {
    Ui *ui = &pass->shell->ui;
    const PrintedLine *line = &logbook->printed.items[index];
    char text[240];
    text_format(text, sizeof text, "%.*s", line->size, logbook->text.data + line->start);
    Touch touch = ui_touch(
        ui, row,
        &(WidgetDef){ui_id("printed.%d", index + 1).text, text, text, .role = WIDGET_SURFACE});
    ui_well(ui, row, colour_faded(COLOUR_CODE_RAISED, touch.glow));
    Colour colour = line->tick > pass->tick    ? COLOUR_CODE_FAINT
                    : line->tick == pass->tick ? COLOUR_CHOSEN_HOT
                                               : COLOUR_CODE_PLAIN;
    ui_text_left(ui, &row, chrome_stopwatch(seconds_from_ticks(line->tick)).text,
                 TEXT_VALUE_SMALL(.colour = COLOUR_CODE_FAINT), 8);
    ui_text(ui, row, text, TEXT_VALUE_SMALL(.colour = colour));
    if (touch.clicked) {
        pass->seeks = true;
        pass->seek_tick = line->tick;
    }
}

static void draw_output(Readout *readout, const Logbook *logbook, PanePass *pass, Rect card) {
    Ui *ui = &pass->shell->ui;
    Rect view = draw_card(ui, card, "OUTPUT", "");
    if (logbook->printed.count == 0) {
        say_nothing_yet(ui, view, "Whatever the script gives to print() shows here.");
        return;
    }
    int so_far = logbook_printed_until(logbook, pass->tick);
    if (so_far != readout->printed) {
        float y = view.y - readout->output.shown + ROW_HEIGHT * (float)(so_far - 1);
        ui_scroll_reveal(&readout->output, view, (Rect){0, y, 0, ROW_HEIGHT});
        readout->printed = so_far;
    }
    float height = ROW_HEIGHT * (float)logbook->printed.count;
    Rect sheet = ui_scroll_begin(ui, &readout->output, view, height);
    int first = scalar_to_int(readout->output.shown / ROW_HEIGHT);
    int end = int_min(logbook->printed.count, first + 2 + scalar_to_int(view.height / ROW_HEIGHT));
    for (int i = first; i < end; i++) {
        draw_printed(logbook, pass,
                     (Rect){sheet.x, sheet.y + ROW_HEIGHT * (float)i, sheet.width, ROW_HEIGHT}, i);
    }
    ui_scroll_end(ui, &readout->output, "output.scroll", bar_beside(view), height - view.height);
}

void readout_pass(Readout *readout, const Hindsight *hindsight, PanePass *pass, Rect rect) {
    readout->variables.on_dark = readout->output.on_dark = true;
    Rect output = cut_bottom(&rect, scalar_round(0.32f * rect.height));
    cut_bottom(&rect, 8);
    draw_variables(readout, hindsight, &pass->shell->ui, rect);
    draw_output(readout, &hindsight->logbook, pass, output);
}
