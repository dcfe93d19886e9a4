#include "ui/ui.h"

#include "base/hash.h"
#include "base/text.h"
#include "ui/text_buffer.h"

#include <assert.h>

WidgetId ui_id(const char *format, ...) {
    WidgetId id;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(id.text, sizeof id.text, format, arguments);
    va_end(arguments);
    return id;
}

uint64_t ui_key_of(const char *id) {
    return hash_bytes(1, id, strlen(id));
}

bool ui_create(Ui *out, Window *window, Error *error) {
    *out = (Ui){.canvas = canvas_create(error), .window = window, .scale = 1, .zoom = 1};
    return out->canvas != NULL;
}

void ui_destroy(Ui *ui) {
    canvas_destroy(ui->canvas);
    ARRAY_FREE(&ui->widgets);
    ARRAY_FREE(&ui->lines);
    ARRAY_FREE(&ui->easings);
    ARRAY_FREE(&ui->menu.items);
    text_buffer_destroy(ui->typed);
    bytes_destroy(&ui->words);
}

void ui_point(Ui *ui, float x, float y) {
    Vec2 pointer = vec2(x / ui->scale, y / ui->scale);
    if (pointer.x != ui->pointer.x || pointer.y != ui->pointer.y) {
        ui->focus_shown = false;
    }
    ui->pointer = pointer;
    ui->has_pointer = true;
    float away =
        scalar_abs(pointer.x - ui->pressed_at.x) + scalar_abs(pointer.y - ui->pressed_at.y);
    ui->travel = scalar_max(ui->travel, away);
}

// By the last pass's layout, which is the one that the player is looking at.
static uint64_t topmost_under_pointer(const Ui *ui) {
    for (int i = ui->widgets.count - 1; i >= 0 && ui->has_pointer; i--) {
        const Widget *widget = &ui->widgets.items[i];
        if (widget->role != WIDGET_MARK && rect_holds(widget->visible, ui->pointer)) {
            return widget->key;
        }
    }
    return 0;
}

static bool event_is(const Ui *ui, EventKind kind) {
    return ui->has_event && ui->event.kind == kind;
}

static void follow_pointer(Ui *ui) {
    bool points =
        event_is(ui, EVENT_MOUSE_DOWN) || event_is(ui, EVENT_MOUSE_UP) || event_is(ui, EVENT_WHEEL);
    if (points) {
        ui_point(ui, ui->event.x, ui->event.y);
    }
    if (points || event_is(ui, EVENT_KEY_DOWN) || event_is(ui, EVENT_KEY_UP)) {
        ui->modifiers = ui->event.modifiers;
    }
    uint64_t hot = topmost_under_pointer(ui);
    ui->hot_seconds = hot == ui->hot ? ui->hot_seconds + ui->seconds : 0;
    ui->hot = hot;
    if (event_is(ui, EVENT_MOUSE_DOWN) && !ui->active) {
        ui->active = hot;
        ui->button = ui->event.button;
        ui->pointer_before = ui->pressed_at = ui->pointer;
        ui->travel = 0;
    }
    if (event_is(ui, EVENT_FOCUS_LOST)) {
        ui->active = 0;
        ui->modifiers = 0;
    }
}

// The full layout fills the window, unless that would make its text too small to read.
static float scale_for(float width, float height, float density, float zoom) {
    const float least_legible = 0.85f; // points to a unit
    float full = scalar_min(height / SIZE_SCREEN_HEIGHT, width / SIZE_SCREEN_WIDTH);
    float most = scalar_min(height / SIZE_COMPACT_HEIGHT, width / SIZE_COMPACT_WIDTH);
    float usual = full >= least_legible * density ? full : scalar_min(density, most);
    return scalar_min(usual * zoom, most);
}

float ui_fit(const Ui *ui, float full, float compact) {
    return ui->compact ? compact : full;
}

float ui_target(const Ui *ui, float side) {
    return ui->compact ? scalar_max(side, SIZE_TARGET) : side;
}

void ui_begin(Ui *ui, WindowSize size, float seconds, const Event *event) {
    int width = int_max(size.width, 1), height = int_max(size.height, 1);
    ui->scale = scale_for((float)width, (float)height, size.density, ui->zoom);
    ui->seconds = seconds;
    ui->has_event = event != NULL;
    ui->event = event ? *event : (Event){0};
    follow_pointer(ui);

    canvas_begin(ui->canvas, width, height, ui->scale);
    ui->area = ui->clips[0] = canvas_area(ui->canvas);
    ui->compact =
        ui->area.height < SIZE_SCREEN_HEIGHT - 0.5f || ui->area.width < SIZE_SCREEN_WIDTH - 0.5f;
    ui->clip_depth = 0;
    ui->widgets.count = ui->lines.count = 0;
    ui->words.size = 0;
    bytes_append_text(&ui->words, "\n");
    ui->hint[0] = '\0';
    ui->cursor = CURSOR_ARROW;
    ui->veils_before = ui->veils;
    ui->veils = 0;
    ui->typist_seen = ui->wants_a_key = ui->navigated = ui->clicked = false;
}

static bool lets_go(const Ui *ui) {
    return ui->event.kind == EVENT_MOUSE_UP && ui->event.button == ui->button;
}

void ui_end(Ui *ui) {
    assert(ui->clip_depth == 0);
    if (lets_go(ui)) {
        ui->active = 0;
    }
    ui->typist = ui->typist_seen ? ui->typist : 0;
    ui->pointer_before = ui->pointer;
    for (int i = ui->easings.count - 1; i >= 0; i--) {
        if (!ui->easings.items[i].used) {
            ui->easings.items[i] = ui->easings.items[--ui->easings.count];
        }
    }
    ARRAY_EACH (easing, &ui->easings) {
        easing->used = false;
    }
}

void ui_start_afresh(Ui *ui) {
    ui->focus = ui->active = ui->typist = ui->menu.owner = 0;
    ui->veils = 0;
    ui->easings.count = 0;
}

static float ease(Ui *ui, uint64_t key, float start, float target, float seconds) {
    ARRAY_EACH (easing, &ui->easings) {
        if (easing->key == key) {
            float reach = easing->used ? 0 : ui->seconds / seconds;
            easing->value += scalar_clamp(target - easing->value, -reach, reach);
            easing->used = true;
            return easing->value;
        }
    }
    ARRAY_PUSH(&ui->easings, (Easing){key, start, true});
    return start;
}

float ui_ease(Ui *ui, const char *id, float start, float target, float seconds) {
    return ease(ui, hash_mix(ui_key_of(id), 1), start, target, seconds);
}

static const Widget *add_widget(Ui *ui, Rect rect, const WidgetDef *def) {
    Widget widget = {.key = ui_key_of(def->id),
                     .role = def->role,
                     .rect = rect,
                     .visible = rect_overlap(rect, ui->clips[ui->clip_depth]),
                     .enabled = !def->disabled,
                     .in_clip = ui->clip_depth > 0};
    text_copy(widget.id.text, sizeof widget.id.text, def->id);
    text_copy(widget.label, sizeof widget.label, def->label ? def->label : "");
    ARRAY_PUSH(&ui->widgets, widget);
    return &ui->widgets.items[ui->widgets.count - 1];
}

Touch ui_touch(Ui *ui, Rect rect, const WidgetDef *def) {
    uint64_t key = add_widget(ui, rect, def)->key;
    bool under = ui->hot == key && (!ui->active || ui->active == key);
    if (under && def->hint && !ui->active && (def->disabled || ui->hot_seconds > SECONDS_TOOLTIP)) {
        text_copy(ui->hint, sizeof ui->hint, def->hint);
        ui->hinted = rect;
    }
    if (def->disabled || def->role == WIDGET_MARK) {
        return (Touch){0};
    }

    Touch touch = {.hovered = under, .held = ui->active == key};
    touch.focused = ui->focus == key && ui->focus_shown;
    touch.released = touch.held && lets_go(ui);
    touch.clicked = touch.released && under && ui->button == MOUSE_LEFT;
    if (ui->focus == key && !ui->event.repeat &&
        (ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_NUMPAD_ENTER))) {
        touch.clicked = true;
    }
    ui->clicked |= touch.clicked && def->role == WIDGET_CONTROL;
    if (touch.held) {
        touch.drag =
            vec2(ui->pointer.x - ui->pointer_before.x, ui->pointer.y - ui->pointer_before.y);
    }
    if (under && def->role == WIDGET_CONTROL) {
        ui->cursor = CURSOR_HAND;
    }
    touch.glow = ease(ui, key, 0, under || touch.focused ? 1 : 0, SECONDS_HOVER);
    return touch;
}

void ui_block(Ui *ui, Rect rect) {
    add_widget(ui, rect, &(WidgetDef){.id = "", .role = WIDGET_BLOCKER});
}

float ui_wheel(Ui *ui, Rect rect) {
    if (!ui_peek(ui, EVENT_WHEEL) || !rect_holds(rect, ui->pointer)) {
        return 0;
    }
    ui_take(ui);
    return ui->event.wheel;
}

bool ui_veil(Ui *ui, Colour colour) {
    ARRAY_EACH (widget, &ui->widgets) {
        widget->enabled = false;
    }
    WidgetId id = ++ui->veils == 1 ? ui_id("veil") : ui_id("veil.%d", ui->veils);
    float shown = ui_ease(ui, id.text, 0, 1, SECONDS_SLIDE);
    canvas_box(ui->canvas, ui->area, (BoxStyle){.fill = colour_faded(colour, shown)});
    return ui_touch(ui, ui->area, &(WidgetDef){.id = id.text, .role = WIDGET_SURFACE}).clicked;
}

bool ui_behind_veil(const Ui *ui) {
    return ui->veils < ui->veils_before;
}

void ui_push_clip(Ui *ui, Rect clip) {
    assert(ui->clip_depth + 1 < UI_CLIP_DEPTH);
    ui->clips[ui->clip_depth + 1] = rect_overlap(clip, ui->clips[ui->clip_depth]);
    ui->clip_depth++;
    canvas_push_clip(ui->canvas, clip);
}

void ui_pop_clip(Ui *ui) {
    ui->clip_depth--;
    canvas_pop(ui->canvas);
}

bool ui_in_sight(const Ui *ui, Rect rect) {
    Rect left = rect_overlap(rect, ui->clips[ui->clip_depth]);
    return left.width > 0 && left.height > 0;
}

const Event *ui_peek(const Ui *ui, EventKind kind) {
    bool typing =
        ui->typist && (kind == EVENT_KEY_DOWN || kind == EVENT_TEXT || kind == EVENT_PASTE);
    return event_is(ui, kind) && !ui_behind_veil(ui) && !typing ? &ui->event : NULL;
}

void ui_take(Ui *ui) {
    ui->has_event = false;
}

bool ui_key(Ui *ui, Key key) {
    const Event *press = ui_peek(ui, EVENT_KEY_DOWN);
    if (!press || press->key != key || press->modifiers & (MODIFIER_CONTROL | MODIFIER_ALT)) {
        return false;
    }
    ui_take(ui);
    // Only the arrows are meant to be held down.
    return !press->repeat || (key >= KEY_RIGHT && key <= KEY_UP);
}

bool ui_shortcut(Ui *ui, char letter, bool shifted) {
    const Event *press = ui_peek(ui, EVENT_KEY_DOWN);
    unsigned modifiers = MODIFIER_CONTROL | (shifted ? MODIFIER_SHIFT : 0);
    if (!press || press->letter != letter || press->modifiers != modifiers) {
        return false;
    }
    ui_take(ui);
    return true;
}

KeyLabel ui_key_label(const Ui *ui, Key key) {
    if (ui->window) {
        return window_key_label(ui->window, key);
    }
    KeyLabel label;
    text_copy(label.text, sizeof label.text, key_label(key));
    return label;
}

const Widget *ui_find(const Ui *ui, const char *id) {
    ARRAY_EACH (widget, &ui->widgets) {
        if (widget->role != WIDGET_BLOCKER && text_equal(widget->id.text, id) &&
            widget->visible.width > 0 && widget->visible.height > 0) {
            return widget;
        }
    }
    return NULL;
}

bool ui_shows(const Ui *ui, const char *words) {
    return ui->words.data && strstr((const char *)ui->words.data, words);
}
