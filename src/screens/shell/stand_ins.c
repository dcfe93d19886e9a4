#include "screens/shell/stand_ins.h"

static const float LEANS = 0.6f, RETURNS = 0.35f; // of a stick's travel

static bool is_moved(const Shell *shell, int hotkey) {
    return shell_key(shell, (Hotkey)hotkey) != hotkey_info((Hotkey)hotkey)->usual;
}

// While a machine has the key that one was moved to, its usual key serves.
static Key menu_key(const Shell *shell, Key pressed) {
    bool usual_serves = shell->screen == SCREEN_TITLE || shell->screen == SCREEN_SETTINGS;
    Key meant = pressed;
    for (int i = 0; i <= HOTKEY_MENU_NEXT; i++) {
        Key key = shell_key(shell, (Hotkey)i), usual = hotkey_info((Hotkey)i)->usual;
        if (key == usual || (pressed != key && pressed != usual) || shell_machine_has(shell, key)) {
            continue;
        }
        if (pressed == key) {
            return usual;
        }
        meant = usual_serves ? meant : KEY_NONE;
    }
    return meant;
}

static void translate_shortcut(StandIns *stand_ins, Shell *shell, Event *event) {
    char pressed = event->letter;
    bool stands_in = false;
    for (int i = HOTKEY_COPY; i <= HOTKEY_PASTE; i++) {
        char usual = (char)('a' + hotkey_info((Hotkey)i)->usual - KEY_A);
        if (is_moved(shell, i) && event->key == shell_key(shell, (Hotkey)i)) {
            event->letter = usual;
            stands_in = true;
        } else if (is_moved(shell, i) && pressed == usual && !stands_in) {
            event->letter = '\0';
        }
    }
    stand_ins->drops_paste = pressed == 'v' && event->letter != 'v';
    if (pressed != 'v' && event->letter == 'v') {
        window_request_paste(shell->ui.window);
    }
}

// Over a 3D view the stick belongs to the camera.
static Key stick_key(StandIns *stand_ins, const Shell *shell, const Event *event) {
    static const Key arrows[2][2] = {{KEY_LEFT, KEY_RIGHT}, {KEY_UP, KEY_DOWN}};
    int axis = event->pad == PAD_LEFT_Y;
    Key before = stand_ins->leaning[axis];
    if (scalar_abs(event->value) > LEANS) {
        stand_ins->leaning[axis] = arrows[axis][event->value > 0];
    } else if (scalar_abs(event->value) < RETURNS) {
        stand_ins->leaning[axis] = KEY_NONE;
    }
    const Ui *ui = &shell->ui;
    bool in_menu = ui->navigated && !shell->driving && (ui->veils > 0 || !shell->job.is_open);
    return in_menu && stand_ins->leaning[axis] != before ? stand_ins->leaning[axis] : KEY_NONE;
}

static bool translate_pad(StandIns *stand_ins, Shell *shell, Event *event) {
    PadControl control = event->pad;
    Event press = {.kind = EVENT_KEY_DOWN};
    if (control == PAD_LEFT_X || control == PAD_LEFT_Y) {
        press.key = stick_key(stand_ins, shell, event);
    } else if (event->value <= 0) {
        return false;
    } else if ((control == PAD_LEFT_BUMPER || control == PAD_RIGHT_BUMPER) && !shell->driving) {
        press.key = KEY_TAB;
        press.modifiers = control == PAD_LEFT_BUMPER ? MODIFIER_SHIFT : 0;
    } else {
        press.key = shell->pressed = driver_menu_key(control, shell->driving);
    }
    *event = press;
    shell->ui.by_pad |= press.key != KEY_NONE;
    return press.key != KEY_NONE;
}

bool stand_ins_translate(StandIns *stand_ins, Shell *shell, Event *event) {
    shell->pressed = KEY_NONE;
    shell->pad_pressed = event->kind == EVENT_PAD;
    if (event->kind == EVENT_PAD) {
        return translate_pad(stand_ins, shell, event);
    }
    bool dropped = event->kind == EVENT_PASTE && stand_ins->drops_paste;
    stand_ins->drops_paste = false;
    shell->ui.by_pad &= event->kind != EVENT_KEY_DOWN && event->kind != EVENT_MOUSE_DOWN;
    if (event->kind != EVENT_KEY_DOWN || shell->ui.typist) {
        return !dropped;
    }
    shell->pressed = event->key;
    if (event->modifiers & MODIFIER_CONTROL) {
        translate_shortcut(stand_ins, shell, event);
    } else {
        event->key = menu_key(shell, event->key);
    }
    return true;
}
