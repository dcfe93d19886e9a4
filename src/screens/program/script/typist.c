#include "screens/program/script/typist.h"

#include "script/fault.h"
#include "script/source.h"

enum {
    ROWS_OFFERED = 7
};

// Destroys the change.
static Typed make(Typist *typist, Page *page, CodeChange change, Typed what) {
    size_t size = strlen(page_text(page));
    size_t next = size + change.text.size - (size_t)(change.replaced.to - change.replaced.from);
    if (next > SCRIPT_SIZE_LIMIT && next > size) {
        error_set(&typist->refusal, "A script may be %d bytes long", SCRIPT_SIZE_LIMIT);
        what = TYPED_REFUSED;
    } else {
        page_select(page, change.replaced);
        text_buffer_insert(page->buffer, change.text.size ? (const char *)change.text.data : "");
        page_select(page, change.selected);
    }
    bytes_destroy(&change.text);
    return what;
}

static Typed insert(Typist *typist, Page *page, const char *text, Typed what) {
    CodeChange change = {page_selection(page)};
    for (uint32_t character = text_next(&text); character; character = text_next(&text)) {
        if (character == '\t') {
            code_expand_tabs(&change.text, "\t");
        } else if ((character >= ' ' && character != 127) || character == '\n') {
            text_append_character(&change.text, character);
        }
    }
    int caret = change.replaced.from + (int)change.text.size;
    change.selected = (CodeSpan){caret, caret};
    return make(typist, page, change, what);
}

// ---- Completions ----

static void look_for_completions(Typist *typist, const Page *page, const TypistDef *def,
                                 bool was_asked) {
    const Completions *found = &typist->completions;
    const char *text = page_text(page);
    int caret = page_caret(page);
    completions_find(&typist->completions, text, caret, def->blueprint, def->zones);
    bool has_begun = found->typed.from < caret || found->is_quoted ||
                     (caret > 0 && strchr(".:", text[caret - 1]) &&
                      (caret < 2 || text[caret - 2] != text[caret - 1]));
    typist->is_offering = found->items.count > 0 && (was_asked || (has_begun && !found->is_whole));
    typist->chosen = 0;
}

static Typed complete(Typist *typist, Page *page, int index) {
    typist->is_offering = false;
    return make(typist, page, completions_take(&typist->completions, index, page_text(page)),
                TYPED_CHANGE);
}

static Typed choose_by_key(Typist *typist, Page *page, Key key) {
    int count = typist->completions.items.count;
    if (key == KEY_UP || key == KEY_DOWN) {
        typist->chosen = (typist->chosen + (key == KEY_UP ? count - 1 : 1)) % count;
        return TYPED_MOVE;
    }
    if (key == KEY_ESCAPE) {
        typist->is_offering = false;
        return TYPED_MOVE;
    }
    bool takes = key == KEY_TAB || key == KEY_ENTER || key == KEY_NUMPAD_ENTER;
    return takes ? complete(typist, page, typist->chosen) : TYPED_NOTHING;
}

static bool draw_offer(Ui *ui, Rect row, const Completion *item, bool is_chosen) {
    static const Colour colours[] = {
        [COMPLETES_PART] = COLOUR_READS_DEEP,     [COMPLETES_OUTPUT] = COLOUR_READS_DEEP,
        [COMPLETES_INPUT] = COLOUR_MOVES,         [COMPLETES_PLACE] = COLOUR_GOAL,
        [COMPLETES_FUNCTION] = COLOUR_CHOSEN_LIP, [COMPLETES_WORD] = COLOUR_LIP,
    };
    Touch touch = ui_touch(
        ui, row,
        &(WidgetDef){ui_id("complete.%s", item->name).text, item->name, .role = WIDGET_SURFACE});
    ui_well(ui, row, is_chosen ? COLOUR_CHOSEN_PALE : colour_faded(COLOUR_WELL, touch.glow));
    canvas_circle(ui->canvas, rect_centre(cut_left(&row, 20)), 3.5f, colours[item->kind]);
    cut_right(&row, 8);
    ui_text_left(ui, &row, item->name, TEXT_CODE(), 8);
    ui_text(ui, row, item->detail, TEXT_SMALL(.colour = COLOUR_MUTED, .align = ALIGN_RIGHT));
    return touch.held && (!ui->by_finger || touch.released);
}

Typed typist_offer(Typist *typist, Page *page, Ui *ui, Rect bounds, const char *id) {
    const Completions *found = &typist->completions;
    typist->is_offering &= page_has_keys(ui, id);
    if (!typist->is_offering || page->caret.height == 0) {
        return TYPED_NOTHING;
    }
    const char *blurb = found->items.items[typist->chosen].blurb;
    float row_height = ui_target(ui, 24);
    int rows = int_min(found->items.count, ui->compact ? 3 : ROWS_OFFERED);
    float typed =
        ui_text_width(ui, "0", TEXT_CODE()) * (float)(found->typed.to - found->typed.from);
    Rect box = {page->caret.x - typed - 23, rect_bottom(page->caret) + 3, 330,
                row_height * (float)rows + 8 + (blurb ? 24.0f : 0)};
    if (rect_bottom(box) > rect_bottom(bounds)) {
        box.y = page->caret.y - box.height - 6;
    }
    box = rect_kept_in(box, bounds);
    ui_panel(ui, box, PANEL_LIGHT);
    box = rect_inset(box, 4, 4);
    int first = int_max(0, typist->chosen + 1 - rows);
    int taken = -1;
    for (int i = first; i < first + rows; i++) {
        if (draw_offer(ui, cut_top(&box, row_height), &found->items.items[i],
                       i == typist->chosen)) {
            taken = i;
        }
    }
    if (blurb) {
        ui_text(ui, rect_inset(box, 8, 0), blurb, TEXT_SMALL(.colour = COLOUR_MUTED));
    }
    return taken < 0 ? TYPED_NOTHING : complete(typist, page, taken);
}

// ---- Keys ----

static void copy(const Page *page, Ui *ui) {
    Bytes selection = {0};
    text_buffer_append_selection(page->buffer, &selection);
    if (selection.size > 0 && ui->window) {
        window_copy(ui->window, (const char *)selection.data);
    }
    bytes_destroy(&selection);
}

// In the indentation it takes a whole level, and with Ctrl a whole word.
static Typed erase(Typist *typist, Page *page, const Event *press) {
    const char *text = page_text(page);
    CodeSpan span = page_selection(page);
    int start = code_line_start(text, span.from);
    int column = span.from - start;
    bool is_back = press->key == KEY_BACKSPACE;
    if (span.from == span.to && is_back && column > 0 && (int)strspn(text + start, " ") >= column) {
        page_select(page, (CodeSpan){span.from - 1 - (column - 1) % INDENT_WIDTH, span.to});
    } else if (span.from == span.to) {
        text_buffer_press(page->buffer, &(Event){.key = is_back ? KEY_LEFT : KEY_RIGHT,
                                                 .modifiers = press->modifiers | MODIFIER_SHIFT});
    }
    return insert(typist, page, "", span.from == span.to ? TYPED_ERASURE : TYPED_CHANGE);
}

static Typed indent(Typist *typist, Page *page, bool outward) {
    CodeSpan span = page_selection(page);
    if (span.from == span.to && !outward) {
        return insert(typist, page, "\t", TYPED_CHANGE);
    }
    return make(typist, page, code_shift(page_text(page), span, !outward), TYPED_CHANGE);
}

static Typed edit_by_key(Typist *typist, Page *page, Ui *ui, const TypistDef *def) {
    const Event *press = &ui->event;
    bool control = (press->modifiers & (MODIFIER_CONTROL | MODIFIER_ALT)) == MODIFIER_CONTROL;
    bool shift = press->modifiers & MODIFIER_SHIFT;
    if (control && (press->letter == 'z' || press->letter == 'y')) {
        return shift || press->letter == 'y' ? TYPED_REDO : TYPED_UNDO;
    }
    if (control && press->letter == 'x') {
        copy(page, ui);
        return insert(typist, page, "", TYPED_CHANGE);
    }
    if (control && press->key == KEY_SLASH) {
        return make(typist, page, code_toggle_comment(page_text(page), page_selection(page)),
                    TYPED_CHANGE);
    }
    if (control && press->key == KEY_SPACE) {
        look_for_completions(typist, page, def, true);
        return TYPED_NOTHING;
    }
    switch (press->key) {
    case KEY_ENTER:
    case KEY_NUMPAD_ENTER:
        return make(typist, page, code_break_line(page_text(page), page_selection(page)),
                    TYPED_CHANGE);
    case KEY_TAB:
        return indent(typist, page, shift);
    case KEY_BACKSPACE:
    case KEY_DELETE:
        return erase(typist, page, press);
    default:
        return TYPED_NOTHING;
    }
}

// Home goes to the line's first word, and from there to its start.
static Typed move_by_key(Page *page, Ui *ui) {
    const Event *press = &ui->event;
    const char *text = page_text(page);
    int start = code_line_start(text, page_caret(page));
    int first_word = start + (int)strspn(text + start, " ");
    if (press->key == KEY_ESCAPE) {
        ui->typist = 0;
    } else if (press->modifiers == MODIFIER_CONTROL && press->letter == 'c') {
        copy(page, ui);
    } else if (press->key == KEY_HOME && !press->modifiers && page_caret(page) != first_word) {
        page_select(page, (CodeSpan){first_word, first_word});
    } else if (press->key == KEY_BACKSPACE || press->key == KEY_DELETE ||
               (press->letter && press->letter != 'a') || !text_buffer_press(page->buffer, press)) {
        return TYPED_NOTHING;
    }
    page->wants_caret = press->letter == 0;
    return TYPED_MOVE;
}

static Typed answer_key(Typist *typist, Page *page, Ui *ui, const TypistDef *def) {
    Typed typed = typist->is_offering ? choose_by_key(typist, page, ui->event.key) : TYPED_NOTHING;
    if (typed) {
        return typed;
    }
    typed = def->blueprint ? edit_by_key(typist, page, ui, def) : TYPED_NOTHING;
    typed = typed ? typed : move_by_key(page, ui);
    if (typed == TYPED_ERASURE && typist->is_offering) {
        look_for_completions(typist, page, def, false);
    } else if (typed) {
        typist->is_offering = false;
    }
    return typed;
}

// ---- Text ----

static void settle(Typist *typist, Page *page) {
    CodeChange change;
    if (code_settle_line(page_text(page), page_caret(page), &change)) {
        make(typist, page, change, TYPED_LETTER);
    }
}

static Typed type(Typist *typist, Page *page, const char *text, const TypistDef *def) {
    CodeSpan span = page_selection(page);
    Typed typed = insert(typist, page, text, span.from == span.to ? TYPED_LETTER : TYPED_CHANGE);
    settle(typist, page);
    look_for_completions(typist, page, def, false);
    return typed;
}

static Typed paste(Typist *typist, Page *page, const Event *event) {
    Bytes clean = {0};
    Typed typed = source_clean(&clean, event->text, event->size, &typist->refusal) ||
                          error_prefix(&typist->refusal, "The clipboard")
                      ? insert(typist, page, (const char *)clean.data, TYPED_CHANGE)
                      : TYPED_REFUSED;
    bytes_destroy(&clean);
    typist->is_offering = false;
    return typed;
}

Typed typist_answer(Typist *typist, Page *page, Ui *ui, const TypistDef *def) {
    const Event *event = &ui->event;
    bool is_typing =
        event->kind == EVENT_KEY_DOWN || event->kind == EVENT_TEXT || event->kind == EVENT_PASTE;
    if (!page_has_keys(ui, def->id) || !ui->has_event || !is_typing) {
        return TYPED_NOTHING;
    }
    ui_take(ui);
    if (event->kind == EVENT_KEY_DOWN) {
        return answer_key(typist, page, ui, def);
    }
    bool is_shortcut = event->kind == EVENT_TEXT && ui->modifiers == MODIFIER_CONTROL;
    if (!def->blueprint || is_shortcut) {
        return TYPED_NOTHING;
    }
    return event->kind == EVENT_TEXT ? type(typist, page, event->text, def)
                                     : paste(typist, page, event);
}

void typist_destroy(Typist *typist) {
    completions_destroy(&typist->completions);
    *typist = (Typist){0};
}
