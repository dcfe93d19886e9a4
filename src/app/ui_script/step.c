// Carries out a step, as a player would.

#include "app/ui_script/step.h"

#include "base/text.h"
#include "platform/files.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PATIENCE = 120, // seconds for which `until` waits
};

typedef struct {
    const Step *step;
    Puppet *puppet;
    Vec2 points[2]; // its targets
    Error *error;
} Taking;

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

static ExitStatus (*const takers[STEP_KIND_COUNT])(const Taking *taking) = {
    [STEP_CLICK] = click,
    [STEP_CLICK_AT] = click,
    [STEP_MOVE] = move,
    [STEP_DRAG] = drag,
    [STEP_WHEEL] = wheel,
    [STEP_KEY] = tap,
    [STEP_DOWN] = press,
    [STEP_UP] = release,
    [STEP_PAD] = work_pad,
    [STEP_TAP] = touch_and_lift,
    [STEP_TOUCH] = touch,
    [STEP_LIFT] = lift,
    [STEP_TYPE] = type,
    [STEP_PASTE] = paste,
    [STEP_DROP] = drop,
    [STEP_WAIT] = pause_for,
    [STEP_SHOT] = shoot,
    [STEP_EXPECT] = expect,
    [STEP_EXPECT_NOT] = expect_not,
    [STEP_UNTIL] = wait_until,
    [STEP_CLIPBOARD] = save_clipboard,
    [STEP_DUMP] = dump,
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
                (!nearest || llabs(other - wanted) < llabs(nearest - wanted))) {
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
    return step->kind ? takers[step->kind](&taking) : STATUS_FINE;
}
