#include "screens/program/program.h"

#include "screens/shell/chrome.h"

#define COLOUR_BACKDROP COLOUR(0x223246)
#define COLOUR_BAR COLOUR(0x16212e)

static const float PANEL_WIDTH = 320;
static const float DOT_PITCH = 24;

static void destroy(void *state) {
    Program *program = state;
    for (int i = 0; language_at(i); i++) {
        if (program->pane_states[i] && language_at(i)->destroy) {
            language_at(i)->destroy(program->pane_states[i]);
        }
        memory_free(program->pane_states[i]);
    }
    seeds_destroy(&program->seeds);
    outlook_destroy(&program->outlook);
    *program = (Program){.outlook = program->outlook};
}

// Another design starts with nothing of the last: no selection, no forecast, no seed.
static void follow_design(Program *program, const Shell *shell) {
    if (program->job_serial != shell->job.serial) {
        destroy(program);
        program->job_serial = shell->job.serial;
        program->path = BOUNDS_EMPTY;
        program->outlook.seed = 1;
        program->outlook.last_tick = forecast_horizon(&shell->job.level);
    }
}

static void enter(void *state, Shell *shell) {
    Program *program = state;
    follow_design(program, shell);
    editor_set_gesture(&shell->job.editor, false); // the click that left the studio began one
    shell->job.programming = true;
    program->pane = NULL;
    seeds_close(&program->seeds);
}

void program_test(const Program *program, Shell *shell) {
    shell->next_seed = program->outlook.seed;
    chrome_start_test(shell);
}

// ---- The top row

static void draw_bar(Ui *ui, Rect bar) {
    canvas_box(ui->canvas, bar, (BoxStyle){.fill = COLOUR_BAR, .radius = RADIUS_PANEL});
}

static bool draw_crumb(Shell *shell, Rect *row, float most) {
    Ui *ui = &shell->ui;
    const char *name = shell->job.level.name;
    float own = ui_text_width(ui, "Program", TEXT_NAME());
    float lead = ui_text_width(ui, name, TEXT_NAME()) + 30;
    lead = 72 + own + lead <= most ? lead : 0;
    Rect crumb = cut_left(row, 72 + own + lead);
    bool clicked = chrome_way_back(ui, &crumb, "Back to the studio", NULL);
    if (lead > 0) {
        ui_text_left(ui, &crumb, name, TEXT_NAME(.colour = COLOUR_MUTED), 7);
        ui_icon_left(ui, &crumb, ICON_NEXT, 16, COLOUR_INK, 7);
    }
    ui_text(ui, crumb, "Program", TEXT_NAME());
    return clicked;
}

static void draw_tabs(Shell *shell, Rect *row) {
    const float tab_width = 66;
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    const Pane *shown = language_of(&editor->blueprint);
    if (!shown) {
        return;
    }
    int count = 0;
    while (language_at(count)) {
        count++;
    }
    cut_left(row, 8);
    Rect bar = cut_left(row, (float)count * tab_width + 10);
    draw_bar(ui, bar);
    for (int i = 0; i < count; i++) {
        const Pane *pane = language_at(i);
        WidgetId id = ui_id("language.%s", pane->id);
        Button tab = {id.text,
                      pane->label,
                      pane->hint,
                      .look = BUTTON_BARE_DARK,
                      .chosen = pane == shown,
                      .text = TEXT_TAB()};
        if (ui_button(ui, rect_column(rect_inset(bar, 6, 6), i, count, 2), &tab) && !tab.chosen) {
            pane->adopt(editor, blueprint_first_with(&editor->blueprint, TRAIT_COMPUTER));
        }
    }
}

static void draw_history_and_help(Shell *shell, Rect *row) {
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    cut_left(row, 8);
    Rect bar = cut_left(row, 3 * SIZE_BUTTON + 16);
    cut_left(row, 8);
    draw_bar(ui, bar);
    bar = rect_inset(bar, 6, 6);
    WidgetId undo_hint = ui_id("Undo (%s)", shell_shortcut_label(shell, HOTKEY_UNDO).text);
    WidgetId redo_hint = ui_id("Redo (%s)", shell_shortcut_label(shell, HOTKEY_REDO).text);
    Button undo = {"undo",
                   "Undo",
                   undo_hint.text,
                   ICON_UNDO,
                   .icon_only = true,
                   .look = BUTTON_BARE_DARK,
                   .disabled = !history_can_undo(&editor->history)};
    Button redo = {"redo",
                   "Redo",
                   redo_hint.text,
                   ICON_REDO,
                   .icon_only = true,
                   .look = BUTTON_BARE_DARK,
                   .disabled = !history_can_redo(&editor->history)};
    if (ui_button(ui, rect_column(bar, 0, 3, 2), &undo)) {
        editor_undo(editor);
    }
    if (ui_button(ui, rect_column(bar, 1, 3, 2), &redo)) {
        editor_redo(editor);
    }
    help_button(shell, rect_column(bar, 2, 3, 2), BUTTON_BARE_DARK);
}

// ---- A pass

static void draw_backdrop(Ui *ui) {
    canvas_box(ui->canvas, ui->area, (BoxStyle){.fill = COLOUR_BACKDROP});
    for (int i = 0; DOT_PITCH * (float)i < ui->area.height; i++) {
        float y = DOT_PITCH * ((float)i + 0.5f);
        canvas_line(ui->canvas, vec2(DOT_PITCH / 2, y), vec2(ui->area.width, y),
                    (LineStyle){COLOUR_DARK_WELL, 2.5f, .gap = DOT_PITCH});
    }
}

// Returns the state of the pane that is in view, if one is.
static void *choose_pane(Program *program, Shell *shell) {
    const Pane *before = program->pane;
    const Pane *pane = program->pane = language_of(&shell->job.editor.blueprint);
    if (!pane) {
        return NULL;
    }
    int index = 0;
    while (language_at(index) != pane) {
        index++;
    }
    if (!program->pane_states[index]) {
        program->pane_states[index] = memory_zeroed(1, pane->size);
    }
    if (pane != before && pane->enter) {
        pane->enter(program->pane_states[index], shell);
    }
    return program->pane_states[index];
}

static void run_pane(Program *program, Shell *shell, PanePass *asked) {
    Outlook *outlook = &program->outlook;
    asked->computer = blueprint_first_with(&shell->job.editor.blueprint, TRAIT_COMPUTER);
    void *pane_state = choose_pane(program, shell);
    outlook_follow(outlook, shell, program->pane ? program->pane->take_note : NULL);
    if (!program->pane) {
        program_offer_computer(shell, asked->area);
        return;
    }
    asked->forecast = &outlook->forecast;
    asked->forecast_serial = outlook->serial;
    asked->tick = outlook_tick(outlook);
    asked->challenge = outlook_challenge(outlook);
    program->pane->pass(pane_state, asked);
    if (asked->only_rearranged) {
        outlook->revision = shell->job.editor.revision;
    }
    if (asked->seeks) {
        outlook_seek(outlook, asked->seek_tick);
    }
}

static void answer_keys(Program *program, Shell *shell) {
    Ui *ui = &shell->ui;
    int stride = ui->modifiers & MODIFIER_SHIFT ? BY_TICKS_PER_SECOND : 1;
    if (ui_key(ui, KEY_ESCAPE)) {
        shell->next = SCREEN_STUDIO;
    } else if (shell_hotkey(shell, HOTKEY_TEST)) {
        program_test(program, shell);
    } else if (shell_shortcut(shell, HOTKEY_UNDO, false)) {
        editor_undo(&shell->job.editor);
    } else if (shell_shortcut(shell, HOTKEY_UNDO, true) ||
               shell_shortcut(shell, HOTKEY_REDO, false)) {
        editor_redo(&shell->job.editor);
    } else if (ui_key(ui, KEY_SPACE) || shell_hotkey(shell, HOTKEY_PAUSE)) {
        outlook_play_or_pause(&program->outlook);
    } else if (shell_hotkey(shell, HOTKEY_STEP_BACK)) {
        outlook_step(&program->outlook, -stride);
    } else if (shell_hotkey(shell, HOTKEY_STEP_ON)) {
        outlook_step(&program->outlook, stride);
    }
}

static void pass(void *state, Shell *shell) {
    const float tools_room = 598; // for the tabs, undo, help and a pane's own buttons
    Program *program = state;
    Ui *ui = &shell->ui;
    follow_design(program, shell);
    float margin = ui_fit(ui, SIZE_MARGIN, 8);
    Rect rest = rect_inset(ui->area, margin, margin);
    bool is_wide = program->is_wide && !ui->compact;
    Rect panel =
        cut_right(&rest, is_wide ? scalar_round(0.42f * rest.width) : ui_fit(ui, PANEL_WIDTH, 272));
    cut_right(&rest, margin);
    draw_backdrop(ui);

    Rect row = cut_top(&rest, SIZE_BAR);
    cut_top(&rest, margin);
    if (draw_crumb(shell, &row, row.width - tools_room)) {
        shell->next = SCREEN_STUDIO;
    }
    draw_tabs(shell, &row);
    draw_history_and_help(shell, &row);

    PanePass asked = {shell, rest, row};
    run_pane(program, shell, &asked);
    program_draw_panel(program, shell, panel, &asked);
    answer_keys(program, shell);
    for (int i = 0; language_at(i); i++) {
        if (language_at(i) == program->pane && program->pane->pass_over) {
            program->pane->pass_over(program->pane_states[i], shell);
        }
    }
    seeds_pass(program, shell);
}

const Screen program_screen = {sizeof(Program),      enter, pass, destroy, .keeps_job = true,
                               .help = &program_help};
