#include "screens/shell/fingers.h"

#include "base/text.h"

#include <math.h>

static const float NOTCHES_A_DOUBLING = 5; // of the distance between two fingers
static const float TAP_SLACK = 12;         // units: a finger is less steady than a mouse

// The fingers that are not on keys, taken together.
typedef struct {
    int count;
    Vec2 middle;
    float spread;
} Grip;

static Grip grip_of(const Fingers *fingers) {
    Grip grip = {0};
    Vec2 first = {0};
    for (const Finger *finger = fingers->items; finger < fingers->items + fingers->count;
         finger++) {
        if (!finger->on_keys) {
            first = grip.count++ == 0 ? finger->at : first;
            grip.middle = vec2_lerp(grip.middle, finger->at, 1 / (float)grip.count);
            grip.spread += vec2_distance(first, finger->at);
        }
    }
    return grip;
}

static Key key_under(const Ui *ui, Vec2 at) {
    ARRAY_EACH (widget, &ui->widgets) {
        if (widget->enabled && text_starts_with(widget->id.text, FINGER_KEY_PREFIX) &&
            rect_holds(widget->visible, vec2_scale(at, 1 / ui->scale))) {
            return key_from_code(widget->id.text + strlen(FINGER_KEY_PREFIX));
        }
    }
    return KEY_NONE;
}

static void add(FingerEvents *out, Event event, Vec2 at) {
    event.x = at.x;
    event.y = at.y;
    out->items[out->count++] = event;
}

static void press(FingerEvents *out, Finger *finger, Key key) {
    if (key != finger->key && finger->key != KEY_NONE) {
        add(out, (Event){.kind = EVENT_KEY_UP, .key = finger->key}, finger->at);
    }
    if (key != finger->key && key != KEY_NONE) {
        add(out, (Event){.kind = EVENT_KEY_DOWN, .key = key}, finger->at);
    }
    finger->key = key;
}

static void point(FingerEvents *out, Fingers *fingers, Ui *ui, Grip before, bool cancelled) {
    Grip now = grip_of(fingers);
    if (now.count == before.count) {
        add(out, (Event){.kind = EVENT_MOUSE_MOVE}, now.middle);
        if (now.count == 2 && now.spread > 0 && before.spread > 0) {
            float notches = NOTCHES_A_DOUBLING * log2f(now.spread / before.spread);
            add(out, (Event){.kind = EVENT_WHEEL, .wheel = notches}, now.middle);
        }
        return;
    }
    bool clicks = before.count == 1 && now.count == 0 && !fingers->gesturing && !cancelled;
    fingers->gesturing = now.count > 1 || (fingers->gesturing && now.count > 0);
    ui->finger_down = now.count == 1 && !fingers->gesturing;
    if (clicks) {
        add(out, (Event){.kind = EVENT_MOUSE_UP}, before.middle);
    } else {
        // Whatever was held is let go with no click, in a pass of its own.
        ui->active = 0;
        ui->pressed_at = ui->pointer; // or the last press would seem to have become a swipe
        add(out, (Event){.kind = EVENT_KEY_UP}, before.middle);
    }
    if (now.count > before.count) {
        static const MouseButton buttons[] = {MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE};
        add(out, (Event){.kind = EVENT_MOUSE_DOWN, .button = buttons[int_min(now.count, 3) - 1]},
            now.middle);
    } else if (now.count == 0) {
        add(out, (Event){.kind = EVENT_MOUSE_MOVE}, vec2(-1, -1)); // nothing stays hovered
    }
}

FingerEvents fingers_follow(Fingers *fingers, Ui *ui, const Event *event) {
    FingerEvents out = {0};
    Vec2 at = {event->x, event->y};
    Grip before = grip_of(fingers);
    bool touches = event->value > 0;
    int index = 0;
    while (index < fingers->count && fingers->items[index].id != event->finger) {
        index++;
    }
    if (index == fingers->count) {
        if (!touches || index == FINGER_LIMIT) {
            return out;
        }
        fingers->items[fingers->count++] =
            (Finger){event->finger, at, at, key_under(ui, at) != KEY_NONE};
    }
    Finger *finger = &fingers->items[index];
    bool has_set_off = vec2_distance(finger->at, finger->landed) > 0 ||
                       vec2_distance(at, finger->landed) > TAP_SLACK * ui->scale;
    finger->at = touches && has_set_off ? at : finger->at;
    bool on_keys = finger->on_keys;
    if (on_keys) {
        press(&out, finger, touches ? key_under(ui, at) : KEY_NONE);
    }
    if (!touches) {
        *finger = fingers->items[--fingers->count];
    }
    if (!on_keys) {
        point(&out, fingers, ui, before, event->value < 0);
    }
    return out;
}
