#include "ui/focus.h"

#include "base/text.h"

static bool takes_focus(const Widget *widget) {
    return widget->role == WIDGET_CONTROL && widget->enabled;
}

static const Widget *holder_of_focus(const Ui *ui) {
    ARRAY_EACH (widget, &ui->widgets) {
        if (widget->key == ui->focus && takes_focus(widget)) {
            return widget;
        }
    }
    return NULL;
}

const Widget *ui_focused(const Ui *ui) {
    return ui->focus_shown ? holder_of_focus(ui) : NULL;
}

static const float OUT_OF_LINE = 1000; // farther than anything that is in line

static float breadth_of(Rect rect, Vec2 way) {
    return scalar_abs(way.y * rect.width + way.x * rect.height);
}

// What is in line comes first, so that a grid is crossed in rows.
static const Widget *nearest_towards(const Ui *ui, const Widget *from, Vec2 way) {
    const Widget *nearest = from;
    float least = 1e9f;
    Vec2 start = rect_centre(from->rect);
    float edge = scalar_abs(way.x * from->rect.width + way.y * from->rect.height) / 2;

    ARRAY_EACH (widget, &ui->widgets) {
        Vec2 centre = rect_centre(widget->rect);
        float ahead = (centre.x - start.x) * way.x + (centre.y - start.y) * way.y;
        float aside = scalar_abs((centre.x - start.x) * way.y + (centre.y - start.y) * way.x);
        float reach = (breadth_of(from->rect, way) + breadth_of(widget->rect, way)) / 2;
        float distance = ahead + (aside < reach ? aside / 100 : OUT_OF_LINE + aside);
        if (takes_focus(widget) && ahead > edge && distance < least - 0.01f) {
            least = distance;
            nearest = widget;
        }
    }
    return nearest;
}

// Tab goes through every control in turn, so it reaches those that lie on a card too.
static const Widget *next_in_turn(const Ui *ui, const Widget *from, int way) {
    int count = ui->widgets.count, at = (int)(from - ui->widgets.items);
    do {
        at = (at + way + count) % count;
    } while (!takes_focus(&ui->widgets.items[at]));
    return &ui->widgets.items[at];
}

void ui_navigate(Ui *ui, const char *first) {
    static const struct {
        Key key;
        Vec2 way;
    } arrows[] = {{KEY_LEFT, {-1, 0}}, {KEY_RIGHT, {1, 0}}, {KEY_UP, {0, -1}}, {KEY_DOWN, {0, 1}}};

    if (ui_behind_veil(ui)) {
        return;
    }
    const Widget *holder = holder_of_focus(ui);
    ARRAY_EACH (widget, &ui->widgets) {
        if (!holder && takes_focus(widget) && text_equal(widget->id.text, first)) {
            holder = widget;
        }
    }
    if (!holder) {
        return;
    }
    ui->navigated = true;
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        if (ui_key(ui, arrows[i].key)) {
            holder = nearest_towards(ui, holder, arrows[i].way);
            ui->focus_shown = true;
        }
    }
    if (ui_key(ui, KEY_TAB)) {
        holder = next_in_turn(ui, holder, ui->modifiers & MODIFIER_SHIFT ? -1 : 1);
        ui->focus_shown = true;
    }
    ui->focus = holder->key;
}
