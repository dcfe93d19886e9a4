#include "ui/widgets.h"

#include <math.h>

static const float BUTTON_GAP = 7;
static const float FINGER_SLACK = 14; // units that it may wander during a tap
static const float WHEEL_NOTCH = 90;  // units that one notch scrolls

static const struct {
    Colour face, hot, ink;
} looks[] = {
    [BUTTON_WELL] = {COLOUR_WELL, COLOUR_WELL_HOT, COLOUR_INK},
    [BUTTON_DARK] = {COLOUR_DARK_WELL, COLOUR_DARK_WELL_HOT, COLOUR_PANEL},
    [BUTTON_BARE] = {COLOUR_PANEL, COLOUR_WELL, COLOUR_INK},
    [BUTTON_BARE_DARK] = {COLOUR_INK, COLOUR_DARK_WELL, COLOUR_PANEL},
    [BUTTON_CHOSEN] = {COLOUR_CHOSEN, COLOUR_CHOSEN_HOT, COLOUR_INK},
};

static TextStyle button_text(const Button *button) {
    return button->text.size > 0 ? button->text : TEXT_STRONG();
}

static float button_icon_size(const Button *button) {
    return button->icon_size > 0 ? button->icon_size : 17;
}

float ui_button_width(Ui *ui, const Button *button) {
    if (button->icon_only) {
        return button_icon_size(button);
    }
    float width = ui_text_width(ui, button->label, button_text(button));
    width += button->icon ? button_icon_size(button) + BUTTON_GAP : 0;
    width += button->icon_after ? 14 + 4 : 0;
    return width + (button->key ? ui_keycap_width(ui, button->key) + BUTTON_GAP : 0);
}

static void draw_button_content(Ui *ui, Rect face, const Button *button, Colour ink) {
    float width = scalar_min(ui_button_width(ui, button), face.width - 4);
    Rect row = rect_centred(face, width, face.height);
    if (button->icon) {
        ui_icon_left(ui, &row, button->icon, button_icon_size(button), ink, BUTTON_GAP);
    }
    if (button->icon_only) {
        return;
    }
    if (button->icon_after) {
        icon_draw(ui->canvas, button->icon_after, rect_centre(cut_right(&row, 14)), 14, ink);
    }
    TextStyle text = button_text(button);
    text.colour = ink;
    ui_text_left(ui, &row, button->label, text, BUTTON_GAP);
    if (button->key) {
        ui_keycap_left(ui, &row, button->key, false, 0);
    }
}

bool ui_button(Ui *ui, Rect rect, const Button *button) {
    const char *hint = button->hint || !button->icon_only ? button->hint : button->label;
    Touch touch = ui_touch(
        ui, rect,
        &(WidgetDef){
            .id = button->id, .label = button->label, .hint = hint, .disabled = button->disabled});
    ButtonLook look = button->chosen ? BUTTON_CHOSEN : button->look;
    bool sunk = touch.held && touch.hovered;
    Rect face = rect;
    if (look == BUTTON_CHOSEN) {
        ui_well(ui, rect, COLOUR_CHOSEN_LIP);
        cut_bottom(&face, sunk ? 0 : SIZE_LIP);
    }
    ui_well(ui, face, colour_mix(looks[look].face, looks[look].hot, touch.glow));
    if (touch.focused) {
        bool on_dark = button->look == BUTTON_DARK || button->look == BUTTON_BARE_DARK;
        canvas_box(ui->canvas, rect_grown(rect, SIZE_FOCUS),
                   (BoxStyle){.border = on_dark ? COLOUR_PANEL : COLOUR_INK,
                              .border_width = SIZE_FOCUS,
                              .radius = RADIUS_BUTTON + SIZE_FOCUS});
    }
    Colour ink = button->disabled ? COLOUR_DISABLED : looks[look].ink;
    draw_button_content(ui, rect_moved(rect, 0, sunk ? 1 : 0), button, ink);
    return touch.clicked;
}

Touch ui_card(Ui *ui, Rect *rect, const WidgetDef *def, PanelTone tone) {
    // The card is touched where it rests, or it would flee from a pointer on its lower edge.
    Rect resting = *rect;
    Touch touch = ui_touch(ui, resting, def);
    float lift = ui->reduced_motion ? 0 : SIZE_LIFT * touch.glow;
    rect->y += touch.held && touch.hovered ? SIZE_LIP - 1 : -lift;
    ui_panel_face(ui, *rect, tone);
    if (touch.hovered || touch.focused) {
        Rect with_lip = *rect;
        with_lip.height += SIZE_LIP;
        ui_outline(ui, with_lip, RADIUS_PANEL, SIZE_FOCUS);
    }
    return touch;
}

bool ui_switch(Ui *ui, Rect row, const WidgetDef *def, bool on) {
    Touch touch = ui_touch(ui, row, def);
    float side = on ? 1 : 0;
    side = ui_ease(ui, def->id, side, side, SECONDS_HOVER);
    Rect track = rect_centred(cut_right(&row, 38), 38, 22);
    Colour off = colour_mix(COLOUR_LIP, COLOUR_DISABLED, touch.glow);
    canvas_box(ui->canvas, track,
               (BoxStyle){.fill = colour_mix(off, COLOUR_GOAL_TEXT, side), .radius = 11});
    canvas_circle(ui->canvas, vec2(track.x + 11 + 16 * side, track.y + 11), 8, COLOUR_WHITE);
    if (touch.focused) {
        ui_outline(ui, track, 11, SIZE_FOCUS);
    }
    return touch.clicked;
}

static float slider_fraction(const Slider *slider, float value) {
    if (slider->max <= slider->min) {
        return 0;
    }
    value = scalar_clamp(value, slider->min, slider->max);
    return slider->curved ? logf(value / slider->min) / logf(slider->max / slider->min)
                          : (value - slider->min) / (slider->max - slider->min);
}

static float slider_value(const Slider *slider, float fraction) {
    if (fraction <= 0 || fraction >= 1) {
        return fraction <= 0 ? slider->min : slider->max;
    }
    if (scalar_abs(fraction - slider_fraction(slider, slider->rest)) < 0.015f) {
        return slider->rest;
    }
    float value = slider->curved ? slider->min * powf(slider->max / slider->min, fraction)
                                 : scalar_lerp(slider->min, slider->max, fraction);
    if (slider->step > 0) {
        // Rounded again in decimal, so that three steps of 0.1 are saved as 0.3.
        double stepped = round((double)value / slider->step) * slider->step;
        value = (float)(round(stepped * 1e4) / 1e4);
    }
    return scalar_clamp(value, slider->min, slider->max);
}

// By a twentieth of its run, or as much more as makes a difference.
static float slider_nudged(const Slider *slider, float value, float way) {
    float nudged = value;
    for (int notches = 1; notches <= 20 && (nudged - value) * way <= 0; notches++) {
        nudged = slider_value(slider, slider_fraction(slider, value) + way * (float)notches / 20);
    }
    return nudged;
}

bool ui_slider(Ui *ui, Rect rect, const Slider *slider, float *value) {
    const float knob = 9;
    Touch touch = ui_touch(ui, rect, &(WidgetDef){.id = slider->id, .label = slider->label});
    Rect run = rect_inset(rect, knob, 0);
    float before = *value;
    // A finger that lands on it may mean to scroll.
    bool meant = !ui->by_finger || touch.released ||
                 scalar_abs(ui->pointer.x - ui->pressed_at.x) > FINGER_SLACK;
    if (touch.held && ui->button == MOUSE_LEFT && meant) {
        *value = slider_value(slider, (ui->pointer.x - run.x) / run.width);
    }

    float way = !touch.focused ? 0 : ui_key(ui, KEY_RIGHT) ? 1 : ui_key(ui, KEY_LEFT) ? -1 : 0;
    *value = way == 0 ? *value : slider_nudged(slider, *value, way);

    Vec2 at = {run.x + run.width * slider_fraction(slider, *value), rect_centre(rect).y};
    Rect track = rect_centred(rect, rect.width, 8);
    ui_meter(ui, track, (at.x - track.x) / track.width, slider->colour, COLOUR_RULE);
    Vec2 notch = {run.x + run.width * slider_fraction(slider, slider->rest), at.y};
    canvas_circle(ui->canvas, notch, 2, notch.x < at.x ? COLOUR_PANEL : COLOUR_DISABLED);
    canvas_circle(ui->canvas, at, knob + touch.glow, COLOUR_INK);
    canvas_circle(ui->canvas, at, knob + touch.glow - 2.5f,
                  touch.held ? COLOUR_CHOSEN : COLOUR_WHITE);
    return *value != before;
}

float ui_scroll_follow(Ui *ui, Scroll *scroll, float limit) {
    limit = scalar_max(limit, 0);
    scroll->wanted = scalar_clamp(scroll->wanted, 0, limit);
    float left = (scroll->wanted - scroll->shown) * expf(-ui->seconds * 4 / SECONDS_SLIDE);
    scroll->shown = scalar_clamp(scroll->wanted - (scalar_abs(left) < 0.5f ? 0 : left), 0, limit);
    return scroll->shown;
}

// A finger that sets off along `way` takes the page with it, and lets go of what it landed on.
static void follow_finger(Ui *ui, Scroll *scroll, Rect view, Vec2 way) {
    if (!ui->finger_down || ui_behind_veil(ui) || !rect_holds(view, ui->pressed_at)) {
        return;
    }
    uint64_t scrolling = ui_key_of("scrolling");
    Vec2 gone = vec2_sub(ui->pointer, ui->pressed_at);
    float along = scalar_abs(gone.x * way.x + gone.y * way.y);
    if (along > FINGER_SLACK && along > scalar_abs(gone.x * way.y + gone.y * way.x)) {
        ui->active = scrolling;
    }
    if (ui->active == scrolling) {
        Vec2 moved = vec2_sub(ui->pointer, ui->pointer_before);
        scroll->shown = scroll->wanted -= moved.x * way.x + moved.y * way.y;
    }
}

void ui_scroll_swipe_across(Ui *ui, Scroll *scroll, Rect view) {
    follow_finger(ui, scroll, view, vec2(1, 0));
}

void ui_scroll_by_arrows(Ui *ui, Scroll *scroll) {
    scroll->wanted += ui_key(ui, KEY_DOWN) ? WHEEL_NOTCH : ui_key(ui, KEY_UP) ? -WHEEL_NOTCH : 0;
}

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float content_height) {
    if (content_height > view.height) {
        follow_finger(ui, scroll, view, vec2(0, 1));
    }
    scroll->wanted -= WHEEL_NOTCH * ui_wheel(ui, view);
    float offset = ui_scroll_follow(ui, scroll, content_height - view.height);
    ui_push_clip(ui, view);
    scroll->view = view;
    scroll->first_widget = ui->widgets.count;
    return (Rect){view.x, view.y - offset, view.width, content_height};
}

// Once for each move of the focus, so that the wheel may still scroll away from it.
static void reveal_focus(const Ui *ui, Scroll *scroll) {
    uint64_t focus = ui->focus_shown ? ui->focus : 0;
    for (int i = scroll->first_widget; i < ui->widgets.count && focus != scroll->revealed; i++) {
        if (ui->widgets.items[i].key == focus) {
            ui_scroll_reveal(scroll, scroll->view, rect_grown(ui->widgets.items[i].rect, 8));
        }
    }
    scroll->revealed = focus;
}

void ui_scroll_end(Ui *ui, Scroll *scroll, const char *id, Rect bar, float overflow) {
    ui_pop_clip(ui);
    if (overflow < 1) {
        return;
    }
    reveal_focus(ui, scroll);
    float length = scalar_max(bar.height * bar.height / (bar.height + overflow), 24);
    Touch touch = ui_touch(ui, rect_inset(bar, -4, 0),
                           &(WidgetDef){.id = id, .label = "Scroll", .role = WIDGET_SURFACE});
    if (touch.held) {
        float along = (ui->pointer.y - bar.y - length / 2) / (bar.height - length);
        scroll->wanted = scroll->shown = overflow * scalar_clamp(along, 0, 1);
    }
    canvas_box(
        ui->canvas, bar,
        (BoxStyle){.fill = scroll->on_dark ? COLOUR_INK : COLOUR_LIP, .radius = bar.width / 2});
    Rect thumb = {bar.x, bar.y + (bar.height - length) * scroll->shown / overflow, bar.width,
                  length};
    canvas_box(
        ui->canvas, thumb,
        (BoxStyle){.fill = scroll->on_dark ? COLOUR_MUTED : COLOUR_INK, .radius = bar.width / 2});
}

void ui_scroll_reveal(Scroll *scroll, Rect view, Rect rect) {
    float top = rect.y + scroll->shown - view.y;
    scroll->wanted = scalar_min(scalar_max(scroll->wanted, top + rect.height - view.height), top);
}
