// The Lua tab of the program screen: the text, what it did at the playhead, and the verbs to read.

#include "edit/code/script_edits.h"
#include "edit/code/vocabulary.h"
#include "machine/program.h"
#include "screens/program/script/hindsight.h"
#include "screens/program/script/linking.h"
#include "screens/program/script/typist.h"
#include "screens/shell/chrome.h"
#include "screens/shell/script_file.h"
#include "script/parts.h"
#include "script/tokens.h"

#define SCRIPT_ID "script"
#define VERBS_ID "verbs.text"

// After so long with no typing, an error is shown and the next letter begins a step of undo.
static const float SECONDS_OF_PAUSE = 0.8f;

static const float STEP_LABEL = 64, NAMED_TOOL = 84; // widths

typedef struct {
    Page page, verbs;
    Typist typist;
    Hindsight hindsight;
    Readout readout;
    Linking linking;

    uint32_t revision; // the editor's, when the text was last taken from it or given to it
    Bytes source;      // as the machine holds it
    PartNames names;
    ScriptFault misspelt; // why it is not Lua
    Typed last_typed;
    float seconds_idle;
    uint32_t tick; // of the last pass
    int shown_line;
    bool shows_verbs;
    bool shows_readout; // on a compact screen, which has no room to spare
} ScriptPane;

// ---- The text ----

static void note_source(ScriptPane *pane, const Editor *editor) {
    pane->revision = editor->revision;
    pane->source.size = 0;
    program_source(&editor->blueprint, &pane->source);
    script_compiles((const char *)pane->source.data, &pane->misspelt);
    parts_names(&editor->blueprint, &pane->names);
}

// After an undo, or a change to a linked file.
static void follow_editor(ScriptPane *pane, Shell *shell) {
    if (pane->page.buffer && pane->revision == shell->job.editor.revision) {
        return;
    }
    note_source(pane, &shell->job.editor);
    Bytes text = {0};
    code_expand_tabs(&text, (const char *)pane->source.data);
    const char *after = (const char *)text.data;
    const char *before = pane->page.buffer ? page_text(&pane->page) : NULL;
    if (!text_equal(before, after)) {
        pane->page.wants_caret = before && pane->page.has_caret;
        page_set_text(&pane->page, &shell->ui, after,
                      before ? code_end_of_change(before, after) : 0);
    }
    bytes_destroy(&text);
    pane->last_typed = TYPED_NOTHING;
    pane->seconds_idle = SECONDS_OF_PAUSE;
    pane->typist.is_offering = false;
}

static void store(ScriptPane *pane, Editor *editor, Typed typed) {
    const char *text = page_text(&pane->page);
    int caret = page_caret(&pane->page);
    bool starts_word = typed == TYPED_LETTER && caret > 1 && text[caret - 2] == ' ';
    bool amends = typed != TYPED_CHANGE && typed == pane->last_typed && !starts_word &&
                  pane->seconds_idle < SECONDS_OF_PAUSE;
    script_edits_set(editor, text, amends);
    if (pane->revision != editor->revision) {
        pane->last_typed = typed;
        pane->seconds_idle = 0;
        note_source(pane, editor);
    }
}

static void answer(ScriptPane *pane, Shell *shell, Typed typed) {
    Editor *editor = &shell->job.editor;
    if (typed == TYPED_UNDO || typed == TYPED_REDO) {
        (typed == TYPED_UNDO ? editor_undo : editor_redo)(editor);
        follow_editor(pane, shell);
    } else if (typed == TYPED_REFUSED) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", pane->typist.refusal.message);
    } else if (typed == TYPED_MOVE) {
        pane->last_typed = typed;
    } else if (typed) {
        store(pane, editor, typed);
    }
}

static bool is_part(void *state, const char *name, int size) {
    const ScriptPane *pane = state;
    ARRAY_EACH (known, &pane->names) {
        if (strncmp(known->name, name, (size_t)size) == 0 && !known->name[size]) {
            return true;
        }
    }
    return false;
}

static LineNote note_of_line(void *state, int line) {
    ScriptPane *pane = state;
    Logbook *logbook = &pane->hindsight.logbook;
    return (LineNote){logbook_count_until(logbook, pane->tick, line),
                      logbook_count_in(logbook, pane->tick, line) > 0};
}

// What is half typed is not yet a mistake.
static const ScriptFault *fault_to_show(const ScriptPane *pane) {
    const ScriptFault *fault =
        script_fault_is_set(&pane->misspelt) ? &pane->misspelt : &pane->hindsight.logbook.fault;
    bool is_typing = pane->seconds_idle < SECONDS_OF_PAUSE || pane->typist.is_offering;
    return script_fault_is_set(fault) && !is_typing ? fault : NULL;
}

// ---- Under the text ----

// The verb that the caret is on, or between whose brackets it is; or NULL.
static const Word *verb_at_caret(const Page *page) {
    const char *text = page_text(page);
    int caret = page_caret(page);
    const Word *calls[16] = {0};
    int depth = 0;
    const Word *word = NULL;
    for (Token token = tokens_next(text, code_line_start(text, caret));
         token.kind && token.start < caret; token = tokens_next(text, token.end)) {
        if (tokens_equal(text, token, "(") && depth + 1 < COUNT_OF(calls)) {
            calls[++depth] = word;
        } else if (tokens_equal(text, token, ")") && depth > 0 && token.end < caret) {
            depth--;
        }
        word = vocabulary_find(text + token.start, token.end - token.start);
    }
    return word ? word : calls[depth];
}

static void draw_fault(ScriptPane *pane, PanePass *pass, Rect *card, const ScriptFault *fault) {
    Ui *ui = &pass->shell->ui;
    Error words;
    script_fault_tell(fault, &words);
    words.message[0] = fault->line ? 'L' : words.message[0];
    bool is_running = fault != &pane->misspelt;
    WidgetId time = ui_id("at %s", chrome_stopwatch(seconds_from_ticks(fault->tick)).text);
    TextStyle style = TEXT_STRONG(.colour = COLOUR_WHITE);
    float width = card->width - 48 - (is_running ? 70.0f : 0);
    Rect box = cut_bottom(card, ui_paragraph_height(ui, width, words.message, style) + 16);
    Touch touch = ui_touch(ui, box, &(WidgetDef){"script.error", words.message, "Go to it"});
    canvas_box(ui->canvas, box,
               (BoxStyle){.fill = colour_mix(COLOUR(0x8f2630), COLOUR_BAN, touch.glow),
                          .radius = RADIUS_PANEL,
                          .square_corners = CORNERS_TOP});
    box = rect_inset(box, 12, 8);
    ui_icon_left(ui, &box, ICON_WARNING, 16, COLOUR_WHITE, 8);
    if (is_running) {
        ui_text(ui, cut_right(&box, 70), time.text,
                TEXT_VALUE_SMALL(.colour = COLOUR_WHITE, .align = ALIGN_RIGHT));
    }
    ui_paragraph(ui, &box, words.message, style);
    if (touch.clicked) {
        page_go_to_line(&pane->page, fault->line);
        page_take_keys(&pane->page, ui, SCRIPT_ID);
        pass->seeks = is_running;
        pass->seek_tick = fault->tick;
    }
}

static void draw_status(const ScriptPane *pane, Shell *shell, Rect *card) {
    Ui *ui = &shell->ui;
    Rect row = cut_bottom(card, 34);
    canvas_box(ui->canvas, (Rect){row.x, row.y, row.width, 1},
               (BoxStyle){.fill = COLOUR_DARK_WELL});
    row = rect_inset(row, 12, 0);
    const Word *verb = pane->page.has_caret ? verb_at_caret(&pane->page) : NULL;
    const char *linked = script_file_linked(shell);
    TextStyle plain = TEXT_SMALL(.colour = COLOUR_MUTED_ON_DARK);
    if (pane->shows_verbs) {
        ui_text(ui, row, "The verbs are plain Lua. Read them, and copy what you like.", plain);
    } else if (verb) {
        ui_text_left(ui, &row, ui_id("%s(%s)", verb->name, verb->arguments).text,
                     TEXT_VALUE_SMALL(.colour = COLOUR_CODE_FUNCTION), 10);
        ui_text(ui, row, verb->blurb, plain);
    } else if (linked) {
        ui_text(ui, row, ui_id("Follows %s", text_excerpt(path_name(linked)).text).text, plain);
    } else if (!script_fault_is_set(&pane->misspelt) &&
               !script_fault_is_set(&pane->hindsight.logbook.fault)) {
        ui_icon_left(ui, &row, ICON_TICK, 14, COLOUR_GOAL_ON_DARK, 6);
        ui_text(ui, row, "No problems", TEXT_SMALL_STRONG(.colour = COLOUR_GOAL_ON_DARK));
    }
}

// ---- The tools ----

// They open at the verb under the caret.
static void open_verbs(ScriptPane *pane, Ui *ui) {
    Bytes library = {0};
    text_append(&library, "%s\n%s\n%s", sandbox_library("verbs"), sandbox_library("machine"),
                sandbox_library("vectors"));
    const char *text = (const char *)library.data;
    const Word *verb = pane->page.has_caret ? verb_at_caret(&pane->page) : NULL;
    const char *found = verb ? strstr(text, ui_id("function %s(", verb->name).text) : NULL;
    if (verb && !found) {
        found = strstr(text, ui_id("function game.%s(", verb->name).text);
    }
    page_set_text(&pane->verbs, ui, text, 0);
    if (found) {
        page_go_to_line(&pane->verbs, code_line_of(text, (int)(found - text)));
    }
    bytes_destroy(&library);
}

static bool draw_tool(Ui *ui, Rect *bar, Button button) {
    button.look = BUTTON_BARE_DARK;
    button.icon_only = ui->compact || !button.text.size;
    float width = button.icon_only ? ui_fit(ui, SIZE_BUTTON + 2, SIZE_TARGET + 2) : NAMED_TOOL;
    return ui_button(ui, cut_left(bar, width), &button);
}

static void draw_step(ScriptPane *pane, PanePass *pass, Rect *bar, bool forward) {
    Ui *ui = &pass->shell->ui;
    Hotkey key = forward ? HOTKEY_SLICE_HIGHER : HOTKEY_SLICE_LOWER;
    const char *label = forward ? "Step to the next line" : "Step back a line";
    WidgetId hint = ui_id("%s (%s)", label, shell_key_label(pass->shell, key).text);
    Button button = {forward ? "step.on" : "step.back", label, hint.text,
                     forward ? ICON_STEP_ON : ICON_STEP_BACK,
                     .disabled = !hindsight_can_step(&pane->hindsight, forward)};
    if (draw_tool(ui, bar, button) || shell_hotkey(pass->shell, key)) {
        hindsight_step(&pane->hindsight, pass, forward);
        pane->shows_verbs = false;
    }
}

static void draw_tools(ScriptPane *pane, PanePass *pass) {
    Shell *shell = pass->shell;
    Ui *ui = &shell->ui;
    bool links = script_file_can_link(shell);
    float pitch = ui_fit(ui, SIZE_BUTTON + 2, SIZE_TARGET + 2);
    float words = ui_fit(ui, STEP_LABEL + NAMED_TOOL - pitch, 0);
    Rect bar = cut_right(&pass->tools, pitch * (float)(3 + links + ui->compact) + words + 12);
    canvas_box(ui->canvas, bar, (BoxStyle){.fill = COLOUR_CODE_PAGE, .radius = RADIUS_PANEL});
    bar = rect_inset(bar, 6, 6);
    if (!ui->compact) {
        ui_text(ui, cut_left(&bar, STEP_LABEL), "BY LINE",
                TEXT_LABEL(.colour = COLOUR_MUTED_ON_DARK, .align = ALIGN_CENTRE));
    }
    draw_step(pane, pass, &bar, false);
    draw_step(pane, pass, &bar, true);
    if (draw_tool(ui, &bar,
                  (Button){"verbs", "Verbs", "Read how fly_to and the rest are written", ICON_BULB,
                           .text = TEXT_TAB(), .chosen = pane->shows_verbs})) {
        pane->shows_verbs = !pane->shows_verbs;
        open_verbs(pane, ui);
    }
    if (links && draw_tool(ui, &bar,
                           (Button){"link", "Use your own editor", .icon = ICON_SHARE,
                                    .chosen = script_file_linked(shell)})) {
        linking_open(&pane->linking, shell);
    }
    if (ui->compact && draw_tool(ui, &bar,
                                 (Button){"readout", "Variables and output", .icon = ICON_EYE,
                                          .chosen = pane->shows_readout})) {
        pane->shows_readout = !pane->shows_readout;
    }
}

// ---- A pass ----

static void draw_script(ScriptPane *pane, PanePass *pass, Rect card) {
    Shell *shell = pass->shell;
    const ScriptFault *fault = fault_to_show(pane);
    if (fault) {
        draw_fault(pane, pass, &card, fault);
    } else {
        draw_status(pane, shell, &card);
    }
    const Inspection *seen = pane->hindsight.inspection;
    int next_line = seen ? seen->line : 0;
    if (pane->hindsight.is_stepping && next_line != pane->shown_line) {
        pane->page.wanted_line = next_line;
    }
    pane->shown_line = next_line;
    int waiting_line = logbook_waiting_line(&pane->hindsight.logbook, pass->tick);
    PageLook look = {
        SCRIPT_ID, fault ? fault->line : 0, next_line, waiting_line, is_part, note_of_line, pane};
    if (page_pass(&pane->page, &shell->ui, card, &look)) {
        pane->last_typed = TYPED_MOVE;
        pane->typist.is_offering = false;
    }
    answer(pane, shell, typist_offer(&pane->typist, &pane->page, &shell->ui, card, SCRIPT_ID));
}

static void draw_verbs(ScriptPane *pane, Shell *shell, Rect card) {
    typist_answer(&pane->typist, &pane->verbs, &shell->ui, &(TypistDef){VERBS_ID});
    draw_status(pane, shell, &card);
    page_pass(&pane->verbs, &shell->ui, card, &(PageLook){VERBS_ID});
    pane->shows_verbs = !ui_key(&shell->ui, KEY_ESCAPE);
}

static void pass(void *state, PanePass *pass) {
    ScriptPane *pane = state;
    Shell *shell = pass->shell;
    Ui *ui = &shell->ui;
    pane->seconds_idle += ui->seconds;
    pane->tick = pass->tick;
    follow_editor(pane, shell);
    hindsight_follow(
        &pane->hindsight, pass, (const char *)pane->source.data,
        pane->page.has_caret ? code_line_of(page_text(&pane->page), page_caret(&pane->page)) : 0);
    TypistDef typing = {SCRIPT_ID, &shell->job.editor.blueprint, &shell->job.level.layout.zones};
    answer(pane, shell, typist_answer(&pane->typist, &pane->page, ui, &typing));
    if (!ui->focus_shown && !pane->shows_verbs && ui_key(ui, KEY_ENTER)) {
        page_take_keys(&pane->page, ui, SCRIPT_ID);
    }
    draw_tools(pane, pass);

    Rect card = pass->area;
    if (!ui->compact || pane->shows_readout) {
        readout_pass(&pane->readout, &pane->hindsight, pass, cut_right(&card, 216));
        cut_right(&card, 8);
    }
    canvas_box(ui->canvas, card, (BoxStyle){.fill = COLOUR_CODE_PAGE, .radius = RADIUS_PANEL});
    if (pane->shows_verbs) {
        draw_verbs(pane, shell, card);
    } else {
        draw_script(pane, pass, card);
    }
}

static void pass_over(void *state, Shell *shell) {
    linking_pass(&((ScriptPane *)state)->linking, shell);
}

static bool holds(const Blueprint *blueprint, int computer) {
    (void)computer;
    return program_language(blueprint) == PROGRAM_LUA;
}

static void adopt(Editor *editor, int computer) {
    (void)computer;
    script_edits_adopt(editor);
}

static void take_note(Attempt *attempt, Bytes *note) {
    if (attempt_scripted(attempt)) {
        logbook_write_note(attempt_scripted(attempt), note);
    }
}

static void destroy(void *state) {
    ScriptPane *pane = state;
    page_destroy(&pane->page);
    page_destroy(&pane->verbs);
    typist_destroy(&pane->typist);
    hindsight_destroy(&pane->hindsight);
    bytes_destroy(&pane->source);
    ARRAY_FREE(&pane->names);
}

const Pane script_pane = {
    .id = "lua",
    .label = "Lua",
    .hint = "Write the program as a script",
    .size = sizeof(ScriptPane),
    .holds = holds,
    .adopt = adopt,
    .take_note = take_note,
    .pass = pass,
    .pass_over = pass_over,
    .destroy = destroy,
};
