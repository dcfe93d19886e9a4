// Turns the player's keys, wherever they have put them, their gamepad and their drags into the
// inputs of "maze/cube.h".
#include "screens/maze/maze_screen.h"

static const float TURN_A_VIEW = 4;    // radians, for a drag as long as the view is high
static const float PAID_A_TICK = 0.5f; // of what is owed, which smooths a pointer's jerks
static const float FORGIVEN = 0.1f;    // radians still owed, at which a released cube flies on

// A gamepad presses the usual keys.
static const Hotkey hotkeys[] = {HOTKEY_MAZE_AWAY,  HOTKEY_MAZE_TOWARDS,   HOTKEY_MAZE_LEFT,
                                 HOTKEY_MAZE_RIGHT, HOTKEY_MAZE_ROLL_LEFT, HOTKEY_MAZE_ROLL_RIGHT,
                                 HOTKEY_MAZE_ROLL,  HOTKEY_MAZE_LEAN};

Hotkey hands_hotkey_for(Key key) {
    int i = 0;
    while (i + 1 < COUNT_OF(hotkeys) && hotkey_info(hotkeys[i])->usual != key) {
        i++;
    }
    return hotkeys[i];
}

static void press(Controls *controls, Key key, int depth) {
    controls->depth[key] = (uint8_t)int_max(controls->depth[key], depth);
}

static bool is_given_away(const Shell *shell, Key key) {
    bool is_given = false;
    for (int i = 0; i < HOTKEY_COUNT; i++) {
        is_given |= shell_key(shell, (Hotkey)i) == key && key != hotkey_info((Hotkey)i)->usual &&
                    hotkey_info((Hotkey)i)->where & hotkey_info(HOTKEY_MAZE_AWAY)->where;
    }
    return is_given;
}

static Controls controls_of(const Shell *shell) {
    static const Key seconds[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SHIFT_RIGHT};
    Driver keyboard = {shell->driver.down, shell->driver.tapped}, gamepad = shell->driver;
    gamepad.down = gamepad.tapped = (KeySet){0};
    Controls keys = driver_controls(&keyboard), pad = driver_controls(&gamepad), out = {0};
    for (int i = 0; i < COUNT_OF(hotkeys); i++) {
        Key usual = hotkey_info(hotkeys[i])->usual;
        press(&out, usual, int_max(keys.depth[shell_key(shell, hotkeys[i])], pad.depth[usual]));
    }
    for (int i = 0; i < COUNT_OF(seconds); i++) {
        press(&out, seconds[i], is_given_away(shell, seconds[i]) ? 0 : keys.depth[seconds[i]]);
    }
    // The right stick tips and rolls.
    press(&out, KEY_W, pad.depth[KEY_R]);
    press(&out, KEY_S, pad.depth[KEY_F]);
    press(&out, KEY_Q, pad.depth[KEY_Z]);
    press(&out, KEY_E, pad.depth[KEY_X]);
    // A thumb never pushes quite straight, so a stick counts only along its main way.
    int tip = int_max(out.depth[KEY_W], out.depth[KEY_S]);
    int side = int_max(int_max(out.depth[KEY_A], out.depth[KEY_D]),
                       int_max(out.depth[KEY_Q], out.depth[KEY_E]));
    if (tip < side) {
        out.depth[KEY_W] = out.depth[KEY_S] = 0;
    } else if (side < tip) {
        out.depth[KEY_A] = out.depth[KEY_D] = out.depth[KEY_Q] = out.depth[KEY_E] = 0;
    }
    return out;
}

void hands_follow_pointer(Hands *hands, Ui *ui, Touch touch, bool may_turn) {
    hands->is_held = may_turn && touch.held && !touch.released;
    if (!may_turn) {
        hands->owed = vec3_all(0);
    } else if (touch.held) {
        Vec2 drag = vec2_scale(touch.drag, TURN_A_VIEW / ui->area.height);
        bool rolls = ui->button != MOUSE_LEFT || ui->modifiers & MODIFIER_SHIFT;
        hands->owed = vec3_add(hands->owed, vec3(drag.y, rolls ? 0 : drag.x, rolls ? -drag.x : 0));
    }
}

bool hands_are_turning(const Hands *hands, const Shell *shell) {
    Controls controls = controls_of(shell);
    controls.depth[KEY_SHIFT_LEFT] = controls.depth[KEY_SHIFT_RIGHT] = controls.depth[KEY_SPACE] =
        0;
    return memcmp(&controls, &(Controls){0}, sizeof controls) != 0 ||
           vec3_length(hands->owed) > (hands->is_held ? 0.02f : FORGIVEN);
}

void hands_steer(void *state, Shell *shell, InputFrame *frame) {
    Hands *hands = state;
    frame->controls = controls_of(shell);
    frame->controls.depth[KEY_F] = hands->is_loose ? KEY_FULLY_DOWN : 0;
    if (!hands->is_held && vec3_length(hands->owed) <= FORGIVEN) {
        hands->owed = vec3_all(0);
        return;
    }
    hands->grip = cube_grip(vec3_scale(hands->owed, PAID_A_TICK * BY_TICKS_PER_SECOND));
    hands->owed = vec3_add_scaled(hands->owed, grip_spin(hands->grip), -seconds_from_ticks(1));
    frame->orders = (const uint8_t *)&hands->grip;
    frame->orders_size = sizeof hands->grip;
}
