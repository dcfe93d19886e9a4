#include "app/ui_script/step.h"

#include "base/text.h"
#include "platform/files.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_WAIT = 3600, // seconds
    PATIENCE = 120,      // seconds for which `until` waits
};

typedef struct {
    const Step *step;
    Puppet *puppet;
    Vec2 points[2]; // its targets
    Error *error;
} Taking;

struct StepKind {
    const char *name, *usage;
    // A letter for each: target, button, chord of keys, gamepad control, number, seconds, or the
    // rest of the line as text.
    const char *operands;
    ExitStatus (*take)(const Taking *taking);
};

// ---- Carrying out

static ExitStatus click(const Taking *taking) {
    puppet_click(taking->puppet, taking->points[0], taking->step->button);
    return STATUS_FINE;
}

static ExitStatus move(const Taking *taking) {
    puppet_move(taking->puppet, taking->points[0]);
    return STATUS_FINE;
}

static ExitStatus drag(const Taking *taking) {
    puppet_drag(taking->puppet, taking->points[0], taking->points[1], taking->step->button);
    return STATUS_FINE;
}

static ExitStatus wheel(const Taking *taking) {
    puppet_wheel(taking->puppet, taking->step->number);
    return STATUS_FINE;
}

static ExitStatus press(const Taking *taking) {
    for (int i = 0; i < STEP_KEY_LIMIT && taking->step->keys[i]; i++) {
        puppet_key(taking->puppet, taking->step->keys[i], true);
    }
    return STATUS_FINE;
}

static ExitStatus release(const Taking *taking) {
    for (int i = STEP_KEY_LIMIT - 1; i >= 0; i--) {
        if (taking->step->keys[i]) {
            puppet_key(taking->puppet, taking->step->keys[i], false);
        }
    }
    return STATUS_FINE;
}

static ExitStatus tap(const Taking *taking) {
    press(taking);
    return release(taking);
}

static ExitStatus work_pad(const Taking *taking) {
    float value = scalar_clamp(taking->step->number, -1, 1);
    puppet_send(taking->puppet,
                (Event){.kind = EVENT_PAD, .pad = taking->step->pad, .value = value});
    return STATUS_FINE;
}

static void send_finger(const Taking *taking, float value) {
    taking->puppet->pointer = taking->points[0];
    puppet_send(
        taking->puppet,
        (Event){.kind = EVENT_FINGER, .finger = (int64_t)taking->step->number, .value = value});
}

static ExitStatus touch(const Taking *taking) {
    send_finger(taking, 1);
    return STATUS_FINE;
}

static ExitStatus lift(const Taking *taking) {
    send_finger(taking, 0);
    return STATUS_FINE;
}

static ExitStatus touch_and_lift(const Taking *taking) {
    touch(taking);
    return lift(taking);
}

static ExitStatus type(const Taking *taking) {
    puppet_send(taking->puppet, (Event){.kind = EVENT_TEXT, .text = taking->step->text});
    return STATUS_FINE;
}

static ExitStatus paste(const Taking *taking) {
    puppet_send(taking->puppet, (Event){.kind = EVENT_PASTE, .text = taking->step->text});
    return STATUS_FINE;
}

static ExitStatus drop(const Taking *taking) {
    Bytes bytes = {0};
    bytes_append_text(&bytes, "");
    bool read = file_read(taking->step->text, &bytes, taking->error);
    if (read) {
        puppet_send(taking->puppet, (Event){.kind = EVENT_DROP,
                                            .name = taking->step->text,
                                            .text = (const char *)bytes.data,
                                            .size = bytes.size});
    }
    bytes_destroy(&bytes);
    return read ? STATUS_FINE : STATUS_BAD_INPUT;
}

static ExitStatus pause_for(const Taking *taking) {
    puppet_wait(taking->puppet, (int)scalar_round(taking->step->number * 60));
    return STATUS_FINE;
}

static ExitStatus shoot(const Taking *taking) {
    Image image = {0};
    Bytes png = {0};
    bool taken = loop_capture(taking->puppet->loop, &image, taking->error);
    if (taken) {
        image_append_png(&image, &png);
        taken = file_write(taking->step->text, png.data, png.size, taking->error);
    }
    image_destroy(&image);
    bytes_destroy(&png);
    return taken ? STATUS_FINE : STATUS_BAD_INPUT;
}

static bool is_shown(const Taking *taking) {
    return ui_shows(loop_inspect(taking->puppet->loop), taking->step->text);
}

static ExitStatus expect(const Taking *taking) {
    if (is_shown(taking)) {
        return STATUS_FINE;
    }
    error_set(taking->error, "\"%s\" is not on the screen", text_excerpt(taking->step->text).text);
    return STATUS_FAILED;
}

static ExitStatus expect_not(const Taking *taking) {
    if (!is_shown(taking)) {
        return STATUS_FINE;
    }
    error_set(taking->error, "\"%s\" is on the screen", text_excerpt(taking->step->text).text);
    return STATUS_FAILED;
}

static ExitStatus wait_until(const Taking *taking) {
    const int frames_a_look = 3;
    for (int frame = 0; frame < PATIENCE * 60 && !is_shown(taking); frame += frames_a_look) {
        puppet_wait(taking->puppet, frames_a_look);
    }
    return expect(taking);
}

static ExitStatus save_clipboard(const Taking *taking) {
    Window *window = taking->puppet->window;
    Bytes text = {0};
    Event event;
    puppet_wait(taking->puppet, 1);
    window_request_paste(window);
    while (events_next(window_events(window), &event)) {
        bytes_append_text(&text, event.kind == EVENT_PASTE ? event.text : "");
    }
    bool written = file_write(taking->step->text, text.data, text.size, taking->error);
    bytes_destroy(&text);
    return written ? STATUS_FINE : STATUS_BAD_INPUT;
}

static ExitStatus dump(const Taking *taking) {
    command_print_json(loop_dump(taking->puppet->loop));
    fflush(stdout);
    return STATUS_FINE;
}

static const StepKind kinds[] = {
    {"click", "ID [right|middle]", "tb", click},
    {"click-at", "X Y [right|middle]", "tb", click},
    {"move", "X Y", "t", move},
    {"drag", "X1 Y1 X2 Y2 [right|middle]", "ttb", drag},
    {"wheel", "N", "n", wheel},
    {"key", "KEY", "k", tap},
    {"down", "KEY", "k", press},
    {"up", "KEY", "k", release},
    {"pad", "CONTROL VALUE", "gn", work_pad},
    {"tap", "ID", "t", touch_and_lift},
    {"touch", "X Y FINGER", "tn", touch},
    {"lift", "FINGER", "n", lift},
    {"type", "TEXT", "r", type},
    {"paste", "TEXT", "r", paste},
    {"drop", "FILE", "r", drop},
    {"wait", "SECONDS", "s", pause_for},
    {"shot", "FILE.png", "r", shoot},
    {"expect", "TEXT", "r", expect},
    {"expect-not", "TEXT", "r", expect_not},
    {"until", "TEXT", "r", wait_until},
    {"clipboard", "FILE", "r", save_clipboard},
    {"dump", "", "", dump},
};

// One that lies above or below what is in sight of a list.
static const Widget *find_scrolled_away(const Ui *ui, const char *id) {
    ARRAY_EACH (widget, &ui->widgets) {
        if (widget->in_clip && text_equal(widget->id.text, id) && !ui_find(ui, id)) {
            return widget;
        }
    }
    return NULL;
}

// Turns the wheel over the nearest of its neighbours that is in sight, as a player would.
static void scroll_to(Puppet *puppet, const char *id) {
    const float notch = 90; // units, about
    for (int tries = 0; tries < 3; tries++) {
        const Ui *ui = loop_inspect(puppet->loop);
        const Widget *wanted = find_scrolled_away(ui, id), *nearest = NULL;
        for (int i = 0; wanted && i < ui->widgets.count; i++) {
            const Widget *other = &ui->widgets.items[i];
            if (other->in_clip && other->visible.width > 0 && other->visible.height > 0 &&
                (!nearest || labs(other - wanted) < labs(nearest - wanted))) {
                nearest = other;
            }
        }
        if (!nearest) {
            return;
        }
        Vec2 over = rect_centre(nearest->visible);
        float notches = (over.y - rect_centre(wanted->rect).y) / notch;
        puppet_move(puppet, vec2_scale(over, ui->scale));
        puppet_wheel(puppet, notches);
        puppet_wait(puppet, 45);
    }
}

static bool locate(const Target *target, Puppet *puppet, Vec2 *out, Error *error) {
    *out = target->point;
    if (!target->id.text[0]) {
        return true;
    }
    scroll_to(puppet, target->id.text);
    const Ui *ui = loop_inspect(puppet->loop);
    const Widget *widget = ui_find(ui, target->id.text);
    if (widget) {
        *out = vec2_scale(rect_centre(widget->visible), ui->scale);
        return true;
    }
    Guess guess = {.typed = target->id.text};
    ARRAY_EACH (other, &ui->widgets) {
        if (ui_find(ui, other->id.text)) {
            guess_consider(&guess, other->id.text);
        }
    }
    return error_set(error, "no widget \"%s\" is on the screen%s",
                     text_excerpt(target->id.text).text, guess_hint(&guess).text);
}

ExitStatus step_take(const Step *step, Puppet *puppet, Error *error) {
    Taking taking = {step, puppet, .error = error};
    if (!locate(&step->targets[0], puppet, &taking.points[0], error) ||
        !locate(&step->targets[1], puppet, &taking.points[1], error)) {
        return STATUS_FAILED;
    }
    return step->kind ? step->kind->take(&taking) : STATUS_FINE;
}

// ---- Reading

static WidgetId next_word(const char **cursor) {
    int length = (int)strcspn(*cursor, " \t");
    WidgetId word = ui_id("%.*s", length, *cursor);
    *cursor += length;
    *cursor += strspn(*cursor, " \t");
    return word;
}

static bool read_number(const char **cursor, float low, float high, float *out, Error *error) {
    WidgetId word = next_word(cursor);
    double number = 0;
    if (!text_to_number(word.text, &number) || number < low || number > high) {
        return error_set(error, "\"%s\" is not a number from %s to %s",
                         text_excerpt(word.text).text, text_of_float(low).text,
                         text_of_float(high).text);
    }
    *out = (float)number;
    return true;
}

static bool read_target(const char **cursor, Target *target, Error *error) {
    const float farthest = 100000;
    if (!strchr("+-.0123456789", **cursor)) {
        target->id = next_word(cursor);
        return true;
    }
    return read_number(cursor, -farthest, farthest, &target->point.x, error) &&
           read_number(cursor, -farthest, farthest, &target->point.y, error);
}

static bool read_choice(const char **cursor, const char *const *names, const char *what, int *out,
                        Error *error) {
    WidgetId word = next_word(cursor);
    Guess guess = {.typed = word.text};
    for (*out = 0; names[*out]; ++*out) {
        if (text_equal(names[*out], word.text)) {
            return true;
        }
        guess_consider(&guess, names[*out]);
    }
    return error_set(error, "unknown %s \"%s\"%s", what, text_excerpt(word.text).text,
                     guess_hint(&guess).text);
}

static bool read_chord(const char **cursor, Key *keys, Error *error) {
    WidgetId chord = next_word(cursor);
    const char *rest = chord.text;
    for (int i = 0; *rest; i++) {
        int length = (int)strcspn(rest, "+");
        WidgetId name = ui_id("%.*s", length, rest);
        if (i == STEP_KEY_LIMIT) {
            return error_set(error, "at most %d keys can be pressed together", STEP_KEY_LIMIT);
        }
        keys[i] = key_from_typed(name.text);
        if (keys[i] == KEY_NONE) {
            return error_set(error, "unknown key \"%s\"", text_excerpt(name.text).text);
        }
        rest += length + (rest[length] == '+');
    }
    return true;
}

static bool read_operand(Step *step, const char *letter, const char **cursor, Error *error) {
    static const char *const buttons[] = {"left", "middle", "right", NULL};
    static const char *const pads[PAD_CONTROL_COUNT + 1] = {
        "left-x", "left-y", "right-x", "right-y", "left-trigger", "right-trigger",
        "south",  "east",   "west",    "north",   "left-bumper",  "right-bumper",
        "back",   "start",  "up",      "down",    "left",         "right"};
    int choice = 0;
    bool read = true;
    switch (*letter) {
    case 't':
        return read_target(cursor, &step->targets[letter - step->kind->operands], error);
    case 'b':
        read = read_choice(cursor, buttons, "button", &choice, error);
        step->button = (MouseButton)choice;
        return read;
    case 'g':
        read = read_choice(cursor, pads, "gamepad control", &choice, error);
        step->pad = (PadControl)choice;
        return read;
    case 'k':
        return read_chord(cursor, step->keys, error);
    case 'n':
        return read_number(cursor, -1000, 1000, &step->number, error);
    case 's':
        return read_number(cursor, 0, LONGEST_WAIT, &step->number, error);
    default:
        step->text = *cursor;
        *cursor += strlen(*cursor);
        return true;
    }
}

bool step_read(Step *out, const char *line, Error *error) {
    *out = (Step){0};
    if (!line[0] || line[0] == '#') {
        return true;
    }
    const char *names[COUNT_OF(kinds) + 1] = {0};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        names[i] = kinds[i].name;
    }
    int index = 0;
    if (!read_choice(&line, names, "step", &index, error)) {
        return false;
    }
    out->kind = &kinds[index];
    const char *letter = out->kind->operands;
    for (; *letter && *line; letter++) {
        if (!read_operand(out, letter, &line, error)) {
            return false;
        }
    }
    if (*line || (*letter && *letter != 'b')) {
        return error_set(error, "write it as: %s %s", out->kind->name, out->kind->usage);
    }
    return true;
}
