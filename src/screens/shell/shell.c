#include "screens/shell/shell.h"

#include "challenge/rules.h"
#include "machine/keymap.h"

void shell_open_job(Shell *shell, int listing) {
    job_open(&shell->job, &shell->profile, listing, &shell->troubles);
    shell->next = SCREEN_STUDIO;
    shell->reenters = true;
}

void shell_take_on(Shell *shell, int listing) {
    shell_open_job(shell, listing);
    if (shell->job.first_visit) {
        job_remember(&shell->job, &shell->profile, &shell->troubles);
        shell->next = SCREEN_TOUR;
    }
}

void shell_take_off(Shell *shell, int listing) {
    Job *job = &shell->job;
    shell_open_job(shell, listing);
    Problems problems = {0};
    if (rules_admit(&job->level, &job->editor.blueprint, shell->profile.catalogue, &problems)) {
        job->from_list = true;
        shell->next = SCREEN_DRIVE;
    } else {
        notice_show(&shell->notice, NOTICE_BAD, "%s", problems.items[0].message);
    }
    problems_destroy(&problems);
}

ScreenId shell_job_list(const Shell *shell) {
    int listing = shell->job.listing;
    return listing != JOB_YARD && listing_is_air_mail(&shell->profile.listings.items[listing])
               ? SCREEN_AIR_MAIL
               : SCREEN_CHALLENGES;
}

ScreenId shell_workplace(const Shell *shell) {
    return shell->job.programming ? SCREEN_PROGRAM : SCREEN_STUDIO;
}

void shell_check_saved(Shell *shell, bool saved, const Error *error) {
    if (!saved) {
        shell->storage_refused = true;
        problems_add(&shell->troubles, "Not saved", "%s", error->message);
    }
}

void shell_save_preferences(Shell *shell) {
    Error error;
    shell_check_saved(shell, profile_save_preferences(&shell->profile, &error), &error);
}

void shell_choose_file(Shell *shell) {
    if (!window_pick_file(shell->ui.window)) {
        chooser_open(&shell->chooser, shell->exports.text);
    }
}

// ---- The game's own keys

Key shell_key(const Shell *shell, Hotkey hotkey) {
    return shell->profile.preferences.hotkeys.keys[hotkey];
}

KeyLabel shell_key_label(const Shell *shell, Hotkey hotkey) {
    Key key = shell_key(shell, hotkey);
    return key == KEY_NONE ? (KeyLabel){"–"} : ui_key_label(&shell->ui, key);
}

bool shell_hotkey(Shell *shell, Hotkey hotkey) {
    Ui *ui = &shell->ui;
    const Event *press = ui_peek(ui, EVENT_KEY_DOWN);
    // A gamepad's button stands for the usual key.
    Key key = press && shell->pad_pressed ? hotkey_info(hotkey)->usual : shell_key(shell, hotkey);
    return press && key != KEY_NONE && key == shell->pressed && ui_key(ui, press->key);
}

bool shell_shortcut(Shell *shell, Hotkey hotkey, bool shifted) {
    Ui *ui = &shell->ui;
    Key key = shell_key(shell, hotkey);
    if (key == hotkey_info(hotkey)->usual) {
        return ui_shortcut(ui, (char)('a' + key - KEY_A), shifted);
    }
    const Event *press = ui_peek(ui, EVENT_KEY_DOWN);
    bool pressed = press && press->key == key &&
                   press->modifiers == (MODIFIER_CONTROL | (shifted ? MODIFIER_SHIFT : 0U));
    if (pressed) {
        ui_take(ui);
    }
    return pressed;
}

WidgetId shell_shortcut_label(const Shell *shell, Hotkey hotkey) {
    Key key = shell_key(shell, hotkey);
    return ui_id("Ctrl+%s", key == hotkey_info(hotkey)->usual
                                ? key_label(key)
                                : shell_key_label(shell, hotkey).text);
}

bool shell_machine_has(const Shell *shell, Key key) {
    if (!shell->driving || !shell->job.is_open) {
        return false;
    }
    KeyUses uses = keymap_uses(&shell->job.editor.blueprint);
    bool has = false;
    ARRAY_EACH (use, &uses) {
        has |= use->key == key;
    }
    ARRAY_FREE(&uses);
    return has;
}

static float depth_of(const Shell *shell, Hotkey hotkey) {
    Driver pad = shell->driver;
    pad.down = pad.tapped = (KeySet){0};
    Controls controls = driver_controls(&pad);
    return keys_has(&shell->driver.down, shell_key(shell, hotkey))
               ? 1
               : controls_depth(&controls, hotkey_info(hotkey)->usual);
}

float shell_axis(const Shell *shell, Hotkey positive, Hotkey negative) {
    return depth_of(shell, positive) - depth_of(shell, negative);
}
