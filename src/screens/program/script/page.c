#include "screens/program/script/page.h"

#include "base/text.h"
#include "script/fault.h"
#include "script/tokens.h"

static const float LINE_HEIGHT = 20;
static const float GUTTER = 48, COUNTS = 52;
static const float SECONDS_DOUBLE_CLICK = 0.4f;
static const Colour COLOUR_SELECTED = 0x2f7fd080U;

void page_set_text(Page *page, Ui *ui, const char *text, int caret) {
    text_buffer_destroy(page->buffer);
    page->buffer = text_buffer_create(
        &(TextBufferDef){text, 2 * SCRIPT_SIZE_LIMIT, true, ui->canvas, TEXT_CODE(), LINE_HEIGHT});
    text_buffer_select(page->buffer, (size_t)caret, (size_t)caret);
}

void page_destroy(Page *page) {
    text_buffer_destroy(page->buffer);
    *page = (Page){0};
}

const char *page_text(const Page *page) {
    return text_buffer_text(page->buffer);
}

int page_caret(const Page *page) {
    return (int)text_buffer_marks(page->buffer).caret;
}

CodeSpan page_selection(const Page *page) {
    TextMarks marks = text_buffer_marks(page->buffer);
    return marks.from < marks.to ? (CodeSpan){(int)marks.from, (int)marks.to}
                                 : (CodeSpan){(int)marks.caret, (int)marks.caret};
}

void page_select(Page *page, CodeSpan span) {
    text_buffer_select(page->buffer, (size_t)span.from, (size_t)span.to);
    page->has_caret = page->wants_caret = true;
}

void page_go_to_line(Page *page, int line) {
    int end = code_line_end(page_text(page), code_start_of_line(page_text(page), line));
    page_select(page, (CodeSpan){end, end});
    page->wanted_line = line;
}

bool page_has_keys(Ui *ui, const char *id) {
    bool has = ui->typist == ui_key_of(id);
    ui->typist_seen |= has;
    return has;
}

void page_take_keys(Page *page, Ui *ui, const char *id) {
    ui->typist = ui_key_of(id);
    ui->typist_seen = page->has_caret = true;
}

// ---- Drawing ----

typedef struct {
    Page *page;
    Ui *ui;
    const PageLook *look;
    const char *text;
    float advance; // of one character
    CodeSpan selected;
    int caret;
    bool has_keys;
    Token token; // the first that ends after the start of the line being drawn
    bool follows_dot, follows_part;
} Drawing;

static float width_of(const Drawing *drawing, int from, int to) {
    int characters = 0;
    for (int i = from; i < to; i++) {
        characters += (drawing->text[i] & 0xc0) != 0x80;
    }
    return drawing->advance * (float)characters;
}

static bool is_part(const Drawing *drawing, Token token) {
    const PageLook *look = drawing->look;
    return token.kind == TOKEN_NAME && !drawing->follows_dot && look->is_part &&
           look->is_part(look->context, drawing->text + token.start, token.end - token.start);
}

static Colour colour_of(const Drawing *drawing) {
    static const Colour colours[] = {
        [TOKEN_NAME] = COLOUR_CODE_PLAIN,      [TOKEN_KEYWORD] = COLOUR_CODE_KEYWORD,
        [TOKEN_CONSTANT] = COLOUR_CODE_NUMBER, [TOKEN_NUMBER] = COLOUR_CODE_NUMBER,
        [TOKEN_STRING] = COLOUR_CODE_STRING,   [TOKEN_COMMENT] = COLOUR_CODE_FAINT,
        [TOKEN_SYMBOL] = COLOUR_MUTED_ON_DARK,
    };
    Token token = drawing->token;
    if (token.kind == TOKEN_NAME && drawing->text[token.end] == '(') {
        return COLOUR_CODE_FUNCTION;
    }
    bool is_port = token.kind == TOKEN_NAME && drawing->follows_dot && drawing->follows_part;
    return is_port || is_part(drawing, token) ? COLOUR_CODE_PART : colours[token.kind];
}

static void pass_token(Drawing *drawing, bool is_drawn) {
    bool is_dot = tokens_equal(drawing->text, drawing->token, ".");
    drawing->follows_part =
        is_dot ? drawing->follows_part : is_drawn && is_part(drawing, drawing->token);
    drawing->follows_dot = is_dot;
    drawing->token = tokens_next(drawing->text, drawing->token.end);
}

static void draw_tokens(Drawing *drawing, Rect row, CodeSpan line) {
    while (drawing->token.kind && drawing->token.end <= line.from) {
        pass_token(drawing, false);
    }
    float x = row.x - drawing->page->sideways;
    for (int at = line.from; drawing->token.kind && drawing->token.start < line.to;) {
        int from = int_max(drawing->token.start, line.from);
        int to = int_min(drawing->token.end, line.to);
        x += width_of(drawing, at, from);
        at = from;
        if (to > from && x < rect_right(row) && x + width_of(drawing, from, to) > row.x) {
            canvas_text(drawing->ui->canvas, vec2(x, rect_centre(row).y), drawing->text + from,
                        TEXT_CODE(.colour = colour_of(drawing), .length = to - from));
        }
        if (drawing->token.end > line.to) {
            break;
        }
        pass_token(drawing, true);
    }
    text_append(&drawing->ui->words, "%.*s\n", line.to - line.from, drawing->text + line.from);
}

static void draw_code(Drawing *drawing, Rect row, CodeSpan line) {
    Ui *ui = drawing->ui;
    float left = row.x - drawing->page->sideways;
    CodeSpan selected = drawing->selected;
    ui_push_clip(ui, rect_inset(row, -2, 0));
    if (selected.from < selected.to && selected.from <= line.to && selected.to > line.from) {
        float from = width_of(drawing, line.from, selected.from);
        float to = width_of(drawing, line.from, int_min(selected.to, line.to + 1));
        canvas_box(ui->canvas, (Rect){left + from, row.y, to - from, row.height},
                   (BoxStyle){.fill = COLOUR_SELECTED});
    }
    draw_tokens(drawing, row, line);
    if (drawing->caret >= line.from && drawing->caret <= line.to) {
        drawing->page->caret = (Rect){left + width_of(drawing, line.from, drawing->caret) - 1,
                                      row.y + 1, 2, row.height - 2};
        canvas_box(ui->canvas, drawing->page->caret,
                   (BoxStyle){.fill = drawing->has_keys ? COLOUR_CHOSEN : 0});
    }
    ui_pop_clip(ui);
}

static WidgetId brief_count(int64_t count) {
    return count < 100000      ? ui_id("%d", (int)count)
           : count < 100000000 ? ui_id("%dk", (int)(count / 1000))
                               : ui_id("%dM", (int)(count / 1000000));
}

// True if it was clicked.
static bool draw_gutter(Drawing *drawing, Rect gutter, int number, LineNote note, bool has_caret) {
    Ui *ui = drawing->ui;
    const PageLook *look = drawing->look;
    Touch touch = ui_touch(ui, gutter,
                           &(WidgetDef){ui_id("%s.%d", look->id, number).text,
                                        brief_count(note.count).text, .role = WIDGET_SURFACE});
    Vec2 mark = {rect_right(gutter) - 9, rect_centre(gutter).y};
    if (number == look->fault_line) {
        icon_draw(ui->canvas, ICON_WARNING, mark, 13, COLOUR_BAN_ON_DARK);
    } else if (number == look->waiting_line && !note.has_run) {
        icon_draw(ui->canvas, ICON_CLOCK, mark, 13, COLOUR_CHOSEN);
    } else if (number == look->next_line) {
        icon_draw(ui->canvas, ICON_PLAY_SOLID, mark, 13, COLOUR_CHOSEN);
    } else if (note.has_run) {
        canvas_box(ui->canvas, (Rect){mark.x - 1.5f, gutter.y, 3, gutter.height},
                   (BoxStyle){.fill = COLOUR_GOAL});
    }
    Colour colour = has_caret || touch.hovered ? COLOUR_CODE_PLAIN : COLOUR_CODE_FAINT;
    canvas_text(ui->canvas, vec2(mark.x - 10, mark.y), ui_id("%d", number).text,
                TEXT_VALUE_SMALL(.colour = colour, .align = ALIGN_RIGHT));
    return touch.clicked;
}

static bool draw_line(Drawing *drawing, Rect row, int number, CodeSpan line) {
    Ui *ui = drawing->ui;
    const PageLook *look = drawing->look;
    LineNote note = look->note ? look->note(look->context, number) : (LineNote){0};
    bool has_caret =
        drawing->page->has_caret && drawing->caret >= line.from && drawing->caret <= line.to;
    Colour band = number == look->fault_line  ? colour_faded(COLOUR_BAN, 0.3f)
                  : number == look->next_line ? colour_faded(COLOUR_CHOSEN, 0.14f)
                  : has_caret                 ? COLOUR_CODE_RAISED
                                              : 0;
    canvas_box(ui->canvas, row, (BoxStyle){.fill = band, .radius = 3});
    bool is_clicked = draw_gutter(drawing, cut_left(&row, GUTTER), number, note, has_caret);
    if (note.count > 0) {
        Rect box = cut_right(&row, COUNTS);
        canvas_text(
            ui->canvas, vec2(rect_right(box) - 4, rect_centre(box).y),
            ui_id("×%s", brief_count(note.count).text).text,
            TEXT_VALUE_SMALL(.colour = note.has_run ? COLOUR_GOAL_ON_DARK : COLOUR_CODE_FAINT,
                             .align = ALIGN_RIGHT));
    }
    draw_code(drawing, row, line);
    return is_clicked;
}

// Returns the line whose number was clicked, or 0.
static int draw_lines(Drawing *drawing, Rect sheet) {
    int clicked = 0;
    CodeSpan line = {0};
    for (int number = 1;; number++) {
        line.to = code_line_end(drawing->text, line.from);
        Rect row = cut_top(&sheet, LINE_HEIGHT);
        if (ui_in_sight(drawing->ui, row) && draw_line(drawing, row, number, line)) {
            clicked = number;
        }
        if (!drawing->text[line.to]) {
            return clicked;
        }
        line.from = line.to + 1;
    }
}

// ---- Pointing ----

static void select_word(Page *page) {
    const char *text = page_text(page);
    CodeSpan word = page_selection(page);
    while (word.from > 0 && tokens_is_name_letter(text[word.from - 1])) {
        word.from--;
    }
    while (tokens_is_name_letter(text[word.to])) {
        word.to++;
    }
    page_select(page, word);
}

// A finger that moves is scrolling, so it places the caret only with a tap.
static bool point(Page *page, Ui *ui, const char *id, Touch touch, Rect view) {
    bool is_down = ui->has_event && ui->event.kind == EVENT_MOUSE_DOWN;
    bool starts = ui->by_finger ? touch.clicked : touch.held && is_down;
    page->since_press += ui->seconds;
    page->holds_word &= touch.held;
    if (!starts && (!touch.held || ui->by_finger || page->holds_word)) {
        return false;
    }
    page_take_keys(page, ui, id);
    Vec2 at = {ui->pointer.x - view.x - GUTTER + page->sideways,
               ui->pointer.y - view.y + page->scroll.shown};
    text_buffer_point(page->buffer, at, !starts || ui->modifiers & MODIFIER_SHIFT);
    page->wants_caret = true;
    if (starts) {
        page->holds_word =
            page->since_press < SECONDS_DOUBLE_CLICK && page->pressed_at == page_caret(page) + 1;
        page->pressed_at = page_caret(page) + 1;
        page->since_press = 0;
    }
    if (page->holds_word) {
        select_word(page);
    }
    return true;
}

static void reveal(const Drawing *drawing, Rect view) {
    const float margin = 24;
    Page *page = drawing->page;
    int line = page->wanted_line ? page->wanted_line : code_line_of(drawing->text, drawing->caret);
    Rect row = {0, view.y - page->scroll.shown + LINE_HEIGHT * (float)(line - 1), 0, LINE_HEIGHT};
    if (page->wanted_line || page->wants_caret) {
        ui_scroll_reveal(&page->scroll, view,
                         rect_grown(row, page->wanted_line ? view.height / 4 : 0));
    }
    if (page->wants_caret) {
        float x = width_of(drawing, code_line_start(drawing->text, drawing->caret), drawing->caret);
        float least = x + margin + GUTTER + COUNTS - view.width;
        page->sideways = least <= 0 ? 0 : scalar_clamp(page->sideways, least, x - margin);
    }
    page->wanted_line = 0;
    page->wants_caret = false;
}

bool page_pass(Page *page, Ui *ui, Rect rect, const PageLook *look) {
    Rect view = rect_inset(rect, 4, 8);
    Rect bar = rect_inset(cut_right(&view, 11), 3, 0);
    if (page_has_keys(ui, look->id) && ui->has_event && ui->event.kind == EVENT_MOUSE_DOWN &&
        !rect_holds(rect, ui->pointer)) {
        ui->typist = 0;
    }
    Touch touch = ui_touch(ui, rect, &(WidgetDef){look->id, "Script", .role = WIDGET_SURFACE});
    ui->cursor = touch.hovered ? CURSOR_TEXT : ui->cursor;
    bool has_pointed = point(page, ui, look->id, touch, view);
    if (ui->modifiers & MODIFIER_SHIFT) {
        page->sideways = scalar_max(page->sideways - 48 * ui_wheel(ui, view), 0);
    }

    const char *text = page_text(page);
    Drawing drawing = {page,
                       ui,
                       look,
                       text,
                       ui_text_width(ui, "0000000000", TEXT_CODE()) / 10,
                       page_selection(page),
                       page_caret(page),
                       page_has_keys(ui, look->id),
                       tokens_next(text, 0)};
    reveal(&drawing, view);
    page->caret = (Rect){0};
    page->scroll.on_dark = true;
    float height = LINE_HEIGHT * (float)(code_line_of(text, (int)strlen(text)) + 1);
    int clicked = draw_lines(&drawing, ui_scroll_begin(ui, &page->scroll, view, height));
    ui_scroll_end(ui, &page->scroll, ui_id("%s.scroll", look->id).text, bar, height - view.height);
    if (clicked) {
        int start = code_start_of_line(text, clicked);
        page_select(page, (CodeSpan){start, start});
    }
    return has_pointed || clicked;
}
