#include "app/ui_script/puppet.h"

#include "platform/clock.h"

#include <ctype.h>

enum {
    DRAG_FRAMES = 8
};

void puppet_wait(Puppet *puppet, int frames) {
    for (int i = 0; i < frames; i++) {
        double due = clock_seconds() + 1.0 / 60;
        loop_frame(puppet->loop, 1.0f / 60);
        if (puppet->meanwhile) {
            puppet->meanwhile(puppet->context);
        }
        if (loop_is_shared(puppet->loop)) {
            clock_sleep(due - clock_seconds());
        }
    }
}

static unsigned modifiers_of(const KeySet *down) {
    static const struct {
        Key key;
        unsigned modifier;
    } keys[] = {{KEY_SHIFT_LEFT, MODIFIER_SHIFT},     {KEY_SHIFT_RIGHT, MODIFIER_SHIFT},
                {KEY_CONTROL_LEFT, MODIFIER_CONTROL}, {KEY_CONTROL_RIGHT, MODIFIER_CONTROL},
                {KEY_META_LEFT, MODIFIER_CONTROL},    {KEY_META_RIGHT, MODIFIER_CONTROL},
                {KEY_ALT_LEFT, MODIFIER_ALT},         {KEY_ALT_RIGHT, MODIFIER_ALT}};
    unsigned modifiers = 0;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        modifiers |= keys_has(down, keys[i].key) ? keys[i].modifier : 0;
    }
    return modifiers;
}

static void push(Puppet *puppet, Event event) {
    event.x = puppet->pointer.x;
    event.y = puppet->pointer.y;
    event.modifiers = modifiers_of(&puppet->down);
    events_push(window_events(puppet->window), event);
}

void puppet_send(Puppet *puppet, Event event) {
    push(puppet, event);
    puppet_wait(puppet, 1);
}

void puppet_move(Puppet *puppet, Vec2 to) {
    puppet->pointer = to;
    puppet_send(puppet, (Event){.kind = EVENT_MOUSE_MOVE});
}

void puppet_click(Puppet *puppet, Vec2 at, MouseButton button) {
    puppet_move(puppet, at);
    puppet_send(puppet, (Event){.kind = EVENT_MOUSE_DOWN, .button = button});
    puppet_send(puppet, (Event){.kind = EVENT_MOUSE_UP, .button = button});
}

void puppet_drag(Puppet *puppet, Vec2 from, Vec2 to, MouseButton button) {
    puppet_move(puppet, from);
    puppet_send(puppet, (Event){.kind = EVENT_MOUSE_DOWN, .button = button});
    for (int frame = 1; frame <= DRAG_FRAMES; frame++) {
        puppet_move(puppet, vec2_lerp(from, to, (float)frame / DRAG_FRAMES));
    }
    puppet_send(puppet, (Event){.kind = EVENT_MOUSE_UP, .button = button});
}

void puppet_wheel(Puppet *puppet, float notches) {
    puppet_send(puppet, (Event){.kind = EVENT_WHEEL, .wheel = notches});
}

void puppet_key(Puppet *puppet, Key key, bool down) {
    const char *label = key == KEY_SPACE ? " " : key_label(key);
    char letter = key >= KEY_A && key <= KEY_Z ? (char)tolower(label[0]) : '\0';
    keys_set(&puppet->down, key, down);
    push(puppet,
         (Event){.kind = down ? EVENT_KEY_DOWN : EVENT_KEY_UP, .key = key, .letter = letter});

    unsigned modifiers = modifiers_of(&puppet->down);
    if (down && modifiers & MODIFIER_CONTROL && letter == 'v') {
        window_request_paste(puppet->window);
    } else if (down && !(modifiers & ~(unsigned)MODIFIER_SHIFT) && strlen(label) == 1) {
        char typed[] = {letter && !modifiers ? letter : label[0], '\0'};
        push(puppet, (Event){.kind = EVENT_TEXT, .text = typed});
    }
    puppet_wait(puppet, 1);
}
