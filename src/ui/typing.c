#include "ui/typing.h"

#include "base/text.h"
#include "ui/menu.h"

static const float LINE_HEIGHT = 18;
static const float GUTTER = 40;

static bool is_typist(Ui *ui, const char *id) {
    bool is = ui->typist == ui_key_of(id);
    ui->typist_seen = ui->typist_seen || is;
    return is;
}

static void become_typist(Ui *ui, const char *id) {
    ui->typist = ui_key_of(id);
    ui->typist_seen = true;
}

static bool event_is(const Ui *ui, EventKind kind) {
    return ui->has_event && ui->event.kind == kind;
}

static bool pressed_elsewhere(const Ui *ui) {
    return event_is(ui, EVENT_MOUSE_DOWN) && ui->hot != ui->typist;
}

static bool takes_key(Ui *ui, Key key) {
    bool pressed = event_is(ui, EVENT_KEY_DOWN) && ui->event.key == key;
    ui->has_event = ui->has_event && !pressed;
    return pressed;
}

static void copy_selection(Ui *ui, TextBuffer *buffer, bool cutting) {
    Bytes selection = {0};
    text_buffer_append_selection(buffer, &selection);
    if (selection.size > 0 && ui->window) {
        window_copy(ui->window, (const char *)selection.data);
    }
    if (cutting) {
        text_buffer_insert(buffer, "");
    }
    bytes_destroy(&selection);
}

// False if the text was refused.
static bool type_into(Ui *ui, TextBuffer *buffer) {
    const Event *event = &ui->event;
    if (event_is(ui, EVENT_TEXT) || event_is(ui, EVENT_PASTE)) {
        ui_take(ui);
        return text_buffer_insert(buffer, event->text);
    }
    if (event_is(ui, EVENT_KEY_DOWN)) {
        ui_take(ui);
        if (event->modifiers == MODIFIER_CONTROL &&
            (event->letter == 'c' || event->letter == 'x')) {
            copy_selection(ui, buffer, event->letter == 'x');
        } else {
            text_buffer_press(buffer, event);
        }
    }
    return true;
}

static float width_to(Ui *ui, const char *line, size_t bytes, TextStyle style) {
    style.length = (int)bytes;
    return bytes ? ui_text_width(ui, line, style) : 0;
}

// `marks` count from the start of `text`, of which this line is the bytes from `start` to `end`.
static void draw_marked_line(Ui *ui, Rect row, const char *text, size_t start, size_t end,
                             const TextMarks *marks, TextStyle style) {
    const char *line = text + start;
    Rect band = rect_centred(row, row.width, scalar_min(row.height, style.size + 5));
    if (marks && marks->from < marks->to && marks->from <= end && marks->to > start) {
        float left = width_to(ui, line, marks->from > start ? marks->from - start : 0, style);
        float right = width_to(ui, line, (marks->to < end ? marks->to : end) - start, style);
        canvas_box(ui->canvas, (Rect){row.x + left, band.y, right - left + 1, band.height},
                   (BoxStyle){.fill = COLOUR_CHOSEN_PALE});
    }
    style.length = (int)(end - start);
    style.colour = COLOUR_INK;
    style.align = ALIGN_LEFT;
    if (end > start) {
        canvas_text(ui->canvas, vec2(row.x, rect_centre(row).y), line, style);
    }
    if (marks && marks->caret >= start && marks->caret <= end) {
        float x = row.x + width_to(ui, line, marks->caret - start, style);
        canvas_box(ui->canvas, (Rect){x - 0.5f, band.y, 1.5f, band.height},
                   (BoxStyle){.fill = COLOUR_INK});
    }
}

static void draw_open_box(Ui *ui, Rect rect) {
    canvas_box(
        ui->canvas, rect,
        (BoxStyle){
            .fill = COLOUR_WHITE, .radius = RADIUS_CHIP, .border = COLOUR_INK, .border_width = 2});
}

void ui_ask_for_keyboard(const Ui *ui) {
    Vec2 at = ui->pressed_at;
    ARRAY_EACH (widget, &ui->widgets) {
        if (widget->key == ui->typist && !rect_holds(widget->rect, at)) {
            at = rect_centre(widget->rect);
        }
    }
    window_want_text(ui->window, ui->typist && !ui->wants_a_key, at.x * ui->scale,
                     at.y * ui->scale);
}

// ---- One line

static void edit_line(Ui *ui, Rect inside, Touch touch, TextStyle style) {
    const char *typed = text_buffer_text(ui->typed);
    TextMarks marks = text_buffer_marks(ui->typed);
    Rect row = inside;
    row.x -= scalar_max(width_to(ui, typed, marks.caret, style) + 2 - inside.width, 0);
    if (touch.held) {
        text_buffer_point(ui->typed, vec2(ui->pointer.x - row.x, 1),
                          !event_is(ui, EVENT_MOUSE_DOWN));
    }
    ui_push_clip(ui, rect_grown(inside, 2));
    draw_marked_line(ui, row, typed, 0, strlen(typed), &marks, style);
    ui_pop_clip(ui);
    text_append(&ui->words, "%s\n", typed);
}

static bool follow_keys(Ui *ui, const TextField *field, char *text, size_t size) {
    bool given_up = takes_key(ui, KEY_ESCAPE);
    bool done = takes_key(ui, KEY_ENTER) || takes_key(ui, KEY_NUMPAD_ENTER) ||
                takes_key(ui, KEY_TAB) || pressed_elsewhere(ui);
    bool is_typed = event_is(ui, EVENT_TEXT) || event_is(ui, EVENT_PASTE);
    uint32_t revision = text_buffer_revision(ui->typed);
    bool fitted = type_into(ui, ui->typed);
    ui->overfull = is_typed ? !fitted : ui->overfull && revision == text_buffer_revision(ui->typed);
    if (done || given_up) {
        ui->typist = 0;
    }
    bool changed = (done || field->live) && !text_equal(text, text_buffer_text(ui->typed));
    if (changed) {
        text_copy(text, size, text_buffer_text(ui->typed));
    }
    return changed;
}

bool ui_text_field(Ui *ui, Rect rect, const TextField *field, char *text, size_t size) {
    TextStyle style = field->text.size > 0 ? field->text : TEXT_STRONG();
    Touch touch = ui_touch(
        ui, rect, &(WidgetDef){.id = field->id, .label = field->label, .hint = field->hint});
    ui->cursor = touch.hovered ? CURSOR_TEXT : ui->cursor;
    bool changed = false;
    if (is_typist(ui, field->id)) {
        changed = follow_keys(ui, field, text, size);
    } else if (touch.clicked || field->starts) {
        become_typist(ui, field->id);
        text_buffer_destroy(ui->typed);
        ui->typed = text_buffer_create(
            &(TextBufferDef){text, (int)(size - 1) / 3, false, ui->canvas, style, LINE_HEIGHT});
        text_buffer_select_all(ui->typed);
        ui->overfull = false;
        touch.held = false;
    }

    bool typing = is_typist(ui, field->id);
    if (typing) {
        draw_open_box(ui, rect);
    } else {
        Colour well = field->bare ? colour_faded(COLOUR_WELL, touch.glow)
                                  : colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow);
        canvas_box(ui->canvas, rect, (BoxStyle){.fill = well, .radius = RADIUS_CHIP});
    }
    if (typing && ui->overfull) {
        text_format(ui->hint, sizeof ui->hint, "There is room for %d characters",
                    (int)(size - 1) / 3);
        ui->hinted = rect;
    }
    if (touch.focused && !typing) {
        ui_outline(ui, rect, RADIUS_CHIP, SIZE_FOCUS);
    }
    Rect inside = rect_inset(rect, 6, 0);
    if (field->icon) {
        ui_icon_left(ui, &inside, field->icon, 14, COLOUR_MUTED, 5);
    }
    if (typing) {
        edit_line(ui, inside, touch, style);
    } else if (text[0] || !field->placeholder) {
        ui_text(ui, inside, field->secret && text[0] ? "········" : text, style);
    } else {
        style.colour = COLOUR_MUTED;
        ui_text(ui, inside, field->placeholder, style);
    }
    return changed;
}

// ---- Many lines

static TextStyle area_style(void) {
    return TEXT_IN(FONT_VALUE, 12, .align = ALIGN_LEFT);
}

void text_area_set(TextArea *area, Ui *ui, const char *text) {
    text_area_destroy(area);
    area->buffer = text_buffer_create(
        &(TextBufferDef){text, TEXT_AREA_LIMIT, true, ui->canvas, area_style(), LINE_HEIGHT});
}

void text_area_destroy(TextArea *area) {
    text_buffer_destroy(area->buffer);
    *area = (TextArea){0};
}

static size_t line_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

static int lines_before(const char *text, size_t at) {
    int lines = 0;
    for (size_t i = 0; i < at; i++) {
        lines += text[i] == '\n';
    }
    return lines;
}

// A new line starts as far in as the one that it leaves.
static bool break_line(TextBuffer *buffer) {
    const char *text = text_buffer_text(buffer);
    size_t caret = text_buffer_marks(buffer).caret, start = line_start(text, caret);
    int indent = int_min((int)strspn(text + start, " "), (int)(caret - start));
    char inserted[64];
    text_format(inserted, sizeof inserted, "\n%*s", indent, "");
    return text_buffer_insert(buffer, inserted);
}

static void reveal_caret(Ui *ui, TextArea *area, Rect view) {
    const char *text = text_buffer_text(area->buffer);
    size_t caret = text_buffer_marks(area->buffer).caret, start = line_start(text, caret);
    float y = view.y - area->scroll.shown + LINE_HEIGHT * (float)lines_before(text, caret);
    ui_scroll_reveal(&area->scroll, view, (Rect){0, y, 0, LINE_HEIGHT});
    float x = width_to(ui, text + start, caret - start, area_style());
    area->sideways = scalar_clamp(area->sideways, x + 24 + GUTTER - view.width, x - 24);
    area->sideways = scalar_max(area->sideways, 0);
}

static bool edit_page(Ui *ui, TextArea *area, Rect view) {
    if (takes_key(ui, KEY_ESCAPE) || pressed_elsewhere(ui)) {
        ui->typist = 0;
        return true;
    }
    bool waiting = ui->has_event, accepted;
    if (takes_key(ui, KEY_ENTER) || takes_key(ui, KEY_NUMPAD_ENTER)) {
        accepted = break_line(area->buffer);
    } else if (takes_key(ui, KEY_TAB)) {
        accepted = text_buffer_insert(area->buffer, "  ");
    } else {
        accepted = type_into(ui, area->buffer);
    }
    if (waiting && !ui->has_event) {
        reveal_caret(ui, area, view);
    }
    return accepted;
}

static void draw_page(Ui *ui, const TextArea *area, Rect page, bool typing) {
    const char *text = text_buffer_text(area->buffer);
    TextMarks marks = text_buffer_marks(area->buffer);
    size_t start = 0;
    for (int number = 1;; number++) {
        size_t end = start + strcspn(text + start, "\n");
        Rect row = cut_top(&page, LINE_HEIGHT);
        if (ui_in_sight(ui, row)) {
            if (number == area->marked_line) {
                canvas_box(ui->canvas, row, (BoxStyle){.fill = colour_faded(COLOUR_BAN, 0.15f)});
            }
            ui_text(ui, rect_inset(cut_left(&row, GUTTER), 6, 0), ui_id("%d", number).text,
                    TEXT_VALUE_SMALL(.colour = COLOUR_DISABLED, .align = ALIGN_RIGHT));
            ui_push_clip(ui, rect_inset(row, -2, 0));
            draw_marked_line(ui, rect_moved(row, -area->sideways, 0), text, start, end,
                             typing ? &marks : NULL, area_style());
            ui_pop_clip(ui);
        }
        if (!text[end]) {
            return;
        }
        start = end + 1;
    }
}

bool ui_text_area(Ui *ui, Rect rect, const char *id, TextArea *area) {
    Touch touch = ui_touch(ui, rect, &(WidgetDef){.id = id, .label = "Text"});
    ui->cursor = touch.hovered ? CURSOR_TEXT : ui->cursor;
    Rect view = rect_inset(rect, 4, 8);
    Rect bar = rect_inset(cut_right(&view, 11), 3, 0);
    if (touch.clicked && !touch.held) {
        become_typist(ui, id);                               // by Enter
    } else if (ui->by_finger ? touch.clicked : touch.held) { // a finger may mean to scroll
        become_typist(ui, id);
        Vec2 at = {ui->pointer.x - view.x - GUTTER + area->sideways,
                   ui->pointer.y - view.y + area->scroll.shown};
        bool extends = !event_is(ui, EVENT_MOUSE_DOWN) || ui->modifiers & MODIFIER_SHIFT;
        text_buffer_point(area->buffer, at, extends && !ui->by_finger);
        reveal_caret(ui, area, view);
    }
    bool accepted = !is_typist(ui, id) || edit_page(ui, area, view);
    if (is_typist(ui, id)) {
        draw_open_box(ui, rect);
    } else {
        canvas_box(ui->canvas, rect,
                   (BoxStyle){.fill = COLOUR_WHITE,
                              .radius = RADIUS_CHIP,
                              .border = touch.focused ? COLOUR_INK : COLOUR_RULE,
                              .border_width = touch.focused ? SIZE_FOCUS : 1});
    }
    const char *text = text_buffer_text(area->buffer);
    float height = LINE_HEIGHT * (float)(1 + lines_before(text, strlen(text)));
    draw_page(ui, area, ui_scroll_begin(ui, &area->scroll, view, height), is_typist(ui, id));
    ui_scroll_end(ui, &area->scroll, ui_id("%s.scroll", id).text, bar, height - view.height);
    return accepted;
}

// ---- A key

static bool listen(Ui *ui, Key *key) {
    if (takes_key(ui, KEY_ESCAPE) || pressed_elsewhere(ui)) {
        ui->typist = 0;
        return false;
    }
    if (!event_is(ui, EVENT_KEY_DOWN) || ui->event.key == KEY_NONE || ui->event.repeat) {
        return false;
    }
    ui_take(ui);
    ui->typist = 0;
    *key = ui->event.key == KEY_BACKSPACE ? KEY_NONE : ui->event.key;
    return true;
}

static bool pick_key(Ui *ui, Rect rect, const char *id, bool opens, Key *key) {
    if (!opens) {
        int chosen = ui_menu_choice(ui, id);
        *key = chosen < 0 ? *key : key_from_code(ui->menu.items.items[chosen].id);
        return chosen >= 0;
    }
    ARRAY(MenuItem) items = {0};
    ARRAY_PUSH(&items, menu_item("none", "No key"));
    int current = 0;
    for (int other = 0; other < KEY_COUNT; other++) {
        if (key_code((Key)other) && (other != KEY_ESCAPE || other == *key)) {
            current = other == *key ? items.count : current;
            ARRAY_PUSH(&items, menu_item(key_code((Key)other), ui_key_label(ui, (Key)other).text));
        }
    }
    ui_menu_open(ui, rect, id, items.items, items.count, current);
    ARRAY_FREE(&items);
    return false;
}

bool ui_key_field(Ui *ui, Rect rect, const WidgetDef *def, Key *key) {
    Touch touch = ui_touch(ui, rect, def);
    bool changed = false;
    if (is_typist(ui, def->id)) {
        changed = listen(ui, key);
    } else if (touch.clicked && !ui->by_finger && !ui->by_pad) {
        become_typist(ui, def->id);
    } else if (touch.clicked || ui->menu.owner == ui_key_of(def->id)) {
        changed = pick_key(ui, rect, def->id, touch.clicked, key);
    }
    bool listening = is_typist(ui, def->id);
    ui->wants_a_key |= listening;
    ui_well(ui, rect, listening ? COLOUR_CHOSEN_PALE : colour_faded(COLOUR_WELL, touch.glow));
    if (touch.focused) {
        ui_outline(ui, rect, RADIUS_BUTTON, 2);
    }
    Rect row = rect_inset(rect, 3, 0);
    KeyLabel label = ui_key_label(ui, *key);
    ui_keycap_left(ui, &row, listening ? "?" : *key ? label.text : "–", listening, 6);
    ui_text(ui, row, listening ? "Press a key" : def->label, TEXT_BODY());
    return changed;
}
