#include "screens/loop.h"

#include "render/governor.h"
#include "screens/coach/coach.h"
#include "screens/join/invitation.h"
#include "screens/shell/chrome.h"
#include "screens/shell/fingers.h"
#include "screens/shell/help.h"
#include "screens/shell/opening.h"
#include "screens/shell/screening.h"
#include "screens/shell/script_file.h"
#include "screens/shell/sharing.h"
#include "screens/shell/sounds.h"
#include "screens/shell/stand_ins.h"
#include "screens/world/visit.h"
#include "ui/menu.h"
#include "ui/typing.h"

#define SCREEN(id, name) extern const Screen name##_screen;
#include "screens/screens.inc"
#undef SCREEN

static const struct {
    const char *name;
    const Screen *screen;
} screens[SCREEN_COUNT] = {
#define SCREEN(id, name) [id] = {#name, &name##_screen},
#include "screens/screens.inc"
#undef SCREEN
};

struct GameLoop {
    Shell shell;
    Fingers fingers;
    StandIns stand_ins;
    bool key_opened_field;
    void *states[SCREEN_COUNT];
    Sounds sounds;
    Coach coach;
    Renderer *renderer; // made when a picture is first asked for
    Governor governor;
    bool governed; // the last frame was drawn at its quality
    bool full_screen;
    int32_t sound_before; // the key switched it off
    WindowSize size;      // if it is not the window's
    bool real_time;
};

GameLoop *loop_create(const LoopDef *def, Error *error) {
    GameLoop *loop = memory_zeroed(1, sizeof *loop);
    Shell *shell = &loop->shell;
    if (!ui_create(&shell->ui, def->window, error)) {
        memory_free(loop);
        return NULL;
    }
    shell->scene = scene_create();
    shell->synth = synth_create();
    shell->background = background_create(background_cores() - 1); // one is the frame's
    loop->real_time = def->real_time;
    shell->profile = profile_open(def->data_folder, &shell->troubles);
    shell->offline = def->offline;
    shell->next_seed = def->seed;
    shell->exports =
        def->exports ? path_join(def->exports, "") : path_join(def->data_folder, "exports");
    shell->reenters = true;
    for (int i = 0; i < SCREEN_COUNT; i++) {
        loop->states[i] = memory_zeroed(1, screens[i].screen->size);
    }
    return loop;
}

void loop_destroy(GameLoop *loop) {
    Shell *shell = &loop->shell;
    for (int i = 0; i < SCREEN_COUNT; i++) {
        if (screens[i].screen->destroy) {
            screens[i].screen->destroy(loop->states[i]);
        }
        memory_free(loop->states[i]);
    }
    coach_destroy(&loop->coach);
    visit_close(shell);
    job_close(&shell->job, &shell->profile, NULL);
    if (loop->renderer) {
        renderer_destroy(loop->renderer);
    }
    sharing_close(shell);
    chooser_close(&shell->chooser);
    background_destroy(shell->background);
    screening_clear(shell);
    memory_free(shell->maze_outing);
    scene_destroy(shell->scene);
    ui_destroy(&shell->ui);
    profile_close(&shell->profile);
    problems_destroy(&shell->troubles);
    memory_free(loop);
}

bool loop_open(GameLoop *loop, const Document *document, const char *name, Error *error) {
    return opening_document(&loop->shell, document, name, error);
}

// ---- A frame

static void change_screen(GameLoop *loop) {
    Shell *shell = &loop->shell;
    // A screen may turn the player away as they enter it.
    while (shell->next != shell->screen || shell->reenters) {
        ScreenId screen = shell->screen = shell->next;
        shell->reenters = false;
        visit_follow_screen(shell);
        if (!screens[screen].screen->keeps_job) {
            job_close(&shell->job, &shell->profile, &shell->troubles);
        }
        sharing_close(shell);
        chooser_close(&shell->chooser);
        shell->help = screens[screen].screen->help;
        shell->helping = false;
        ui_start_afresh(&shell->ui);
        if (screens[screen].screen->enter) {
            screens[screen].screen->enter(loop->states[screen], shell);
        }
    }
}

// What works on every screen, if the screen has not taken the event for itself.
static void answer_anywhere(Shell *shell) {
    Ui *ui = &shell->ui;
    const Event *paste = ui_peek(ui, EVENT_PASTE), *drop = ui_peek(ui, EVENT_DROP);
    if (drop && script_file_is_named(drop->name)) {
        script_file_take_drop(shell, drop);
    } else if ((paste || drop) && !invitation_take(shell, ui->event.text)) {
        const Event *event = paste ? paste : drop;
        opening_bytes(shell, event->text, event->size,
                      paste ? "The clipboard" : text_excerpt(path_name(event->name)).text);
    }
    if (ui_peek(ui, EVENT_PROBLEM)) {
        shell->storage_refused |= text_starts_with(ui->event.text, "Not saved");
        notice_show(&shell->notice, NOTICE_BAD, "%s", ui->event.text);
    }
    if (ui_peek(ui, EVENT_FOCUS_LOST)) {
        job_save(&shell->job, &shell->profile, &shell->troubles);
        visit_save(shell);
    }
    if (shell_hotkey(shell, HOTKEY_FULL_SCREEN)) {
        shell->profile.preferences.full_screen = !shell->profile.preferences.full_screen;
        shell_save_preferences(shell);
    }
    if (shell->troubles.count > 0) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", shell->troubles.items[0].message);
        problems_destroy(&shell->troubles);
    }
}

static void answer_sound_key(GameLoop *loop) {
    Shell *shell = &loop->shell;
    int32_t *sound = &shell->profile.preferences.sound;
    if (!shell_machine_has(shell, shell_key(shell, HOTKEY_SOUND)) &&
        shell_hotkey(shell, HOTKEY_SOUND)) {
        bool silences = *sound != SOUND_OFF;
        loop->sound_before = silences ? *sound : loop->sound_before;
        *sound = silences ? SOUND_OFF : loop->sound_before;
        notice_show(&shell->notice, NOTICE_GOOD, "Sound %s", silences ? "off" : "on");
        shell_save_preferences(shell);
    }
}

static void run_pass(GameLoop *loop, float seconds, const Event *event) {
    Shell *shell = &loop->shell;
    Ui *ui = &shell->ui;
    if (!loop->real_time) {
        background_finish(shell->background);
    }
    change_screen(loop);
    ui->reduced_motion = shell->profile.preferences.reduced_motion;
    ui->zoom = preferences_zoom(&shell->profile.preferences);
    ui->notes_lines = shell->marks_wanted;
    ui_begin(ui, loop->size.width ? loop->size : window_size(ui->window), seconds, event);
    scene_set_reduced_motion(shell->scene, ui->reduced_motion);
    if (!event) {
        scene_begin_frame(shell->scene, seconds);
        synth_rest(&shell->synth);
    }
    shell->will_be_drawn = event == NULL;
    shell->driving = false;
    shell->notice_bottom = ui->area.height - 80;
    coach_prepare(&loop->coach, shell);
    screens[shell->screen].screen->pass(loop->states[shell->screen], shell);
    chrome_menu_effect(shell);
    sharing_draw(shell);
    chooser_draw(&shell->chooser, ui);
    ui_open_menu(ui);
    help_pass(shell);
    coach_pass(&loop->coach, shell);
    answer_sound_key(loop);
    answer_anywhere(shell);
    ui->notes_lines = false; // what follows floats over the screen
    notice_draw(&shell->notice, ui, shell->notice_bottom);
    ui_hint(ui);
    ui_end(ui);
    sounds_follow(&loop->sounds, &shell->synth, ui, &shell->job, &shell->notice);
}

static void answer(GameLoop *loop, Event event) {
    Shell *shell = &loop->shell;
    driver_follow(&shell->driver, &event);
    if (event.kind == EVENT_MOUSE_MOVE) {
        ui_point(&shell->ui, event.x, event.y);
        return;
    }
    // The key that opens a field must not also be typed into it.
    bool echoes = event.kind == EVENT_TEXT && loop->key_opened_field;
    loop->key_opened_field = false;
    if (echoes || !stand_ins_translate(&loop->stand_ins, shell, &event)) {
        return;
    }
    bool typing = shell->ui.typist;
    run_pass(loop, 0, &event);
    loop->key_opened_field = event.kind == EVENT_KEY_DOWN && !typing && shell->ui.typist;
    if (event.kind == EVENT_MOUSE_UP || shell->ui.veils > 0 || shell->next != shell->screen) {
        // The next event must meet what this one brought about.
        run_pass(loop, 0, &(Event){.kind = EVENT_MOUSE_MOVE});
    }
}

static void take(GameLoop *loop, const Event *event) {
    Ui *ui = &loop->shell.ui;
    if (event->kind != EVENT_FINGER) {
        ui->by_finger &=
            event->kind != EVENT_MOUSE_DOWN &&
            (event->kind != EVENT_KEY_DOWN || ui->typist); // which may be on the screen
        answer(loop, *event);
        return;
    }
    ui->by_finger = true;
    FingerEvents events = fingers_follow(&loop->fingers, ui, event);
    for (int i = 0; i < events.count; i++) {
        answer(loop, events.items[i]);
    }
}

bool loop_frame(GameLoop *loop, float seconds) {
    Shell *shell = &loop->shell;
    Window *window = shell->ui.window;
    bool goes_on = true;
    Event event;
    while (events_next(window_events(window), &event)) {
        goes_on = goes_on && event.kind != EVENT_QUIT;
        take(loop, &event);
    }
    script_file_follow(shell, seconds);
    visit_advance(shell, seconds);
    job_autosave(&shell->job, &shell->profile, seconds, &shell->troubles);
    run_pass(loop, seconds, NULL);
    if (!shell->driving) {
        driver_forget_taps(&shell->driver);
    }
    loop->key_opened_field = false;
    ui_ask_for_keyboard(&shell->ui);
    window_set_cursor(window, shell->ui.cursor);
    if (loop->full_screen != shell->profile.preferences.full_screen) {
        loop->full_screen = !loop->full_screen;
        window_set_fullscreen(window, loop->full_screen);
    }
    return goes_on;
}

Synth *loop_sound(GameLoop *loop) {
    static const float volumes[] = {[SOUND_FULL] = 1, [SOUND_LOW] = 0.35f, [SOUND_OFF] = 0};
    loop->shell.synth.volume = volumes[loop->shell.profile.preferences.sound];
    return &loop->shell.synth;
}

// ---- Pictures

static bool prepare_renderer(GameLoop *loop, Error *error) {
    if (!loop->renderer) {
        loop->renderer = renderer_create(error);
    }
    return loop->renderer != NULL;
}

static QualityLevel chosen_quality(const GameLoop *loop, QualityLevel automatic) {
    int chosen = loop->shell.profile.preferences.picture;
    return chosen == PICTURE_AUTOMATIC ? automatic : (QualityLevel)(chosen - 1);
}

static void set_quality(GameLoop *loop, QualityLevel level) {
    Quality quality = quality_preset(level);
    if (!loop->shell.profile.preferences.shadows) {
        quality.shadow_size = 0;
    }
    renderer_set_quality(loop->renderer, quality);
}

bool loop_draw_at(GameLoop *loop, QualityLevel level, Error *error) {
    if (!prepare_renderer(loop, error)) {
        return false;
    }
    set_quality(loop, level);
    renderer_draw(loop->renderer, loop->shell.ui.canvas);
    return true;
}

bool loop_draw(GameLoop *loop, Error *error) {
    if (!prepare_renderer(loop, error)) {
        return false;
    }
    bool automatic = loop->shell.profile.preferences.picture == PICTURE_AUTOMATIC;
    if (!automatic || !loop->governed) {
        bool software = renderer_is_software(loop->renderer);
        loop->governor = governor_create(software ? QUALITY_LOW : QUALITY_HIGH);
    } else if (renderer_cost(loop->renderer).views > 0) {
        governor_watch(&loop->governor, loop->shell.ui.seconds);
    }
    loop->governed = automatic;
    return loop_draw_at(loop, loop_quality(loop), error);
}

QualityLevel loop_quality(const GameLoop *loop) {
    return chosen_quality(loop, loop->governor.level);
}

bool loop_capture(GameLoop *loop, Image *out, Error *error) {
    run_pass(loop, 0, NULL);
    if (!prepare_renderer(loop, error)) {
        return false;
    }
    set_quality(loop, chosen_quality(loop, QUALITY_HIGH));
    return renderer_capture(loop->renderer, loop->shell.ui.canvas, out, error);
}

// ---- For scripts

bool loop_is_shared(const GameLoop *loop) {
    return loop->shell.visit && loop->shell.visit->party;
}

void loop_set_offline(GameLoop *loop, bool offline) {
    loop->shell.offline = offline;
}

void loop_lay_out_for(GameLoop *loop, WindowSize size) {
    loop->size = size;
}

const Ui *loop_inspect(GameLoop *loop) {
    loop->shell.marks_wanted = true;
    run_pass(loop, 0, NULL);
    loop->shell.marks_wanted = false;
    return &loop->shell.ui;
}

Json *loop_dump(GameLoop *loop) {
    const Ui *ui = loop_inspect(loop);
    Json *dump = json_new_object();
    json_set(dump, "screen", json_new_text(screens[loop->shell.screen].name));
    Json *list = json_set(dump, "widgets", json_new_list());
    ARRAY_EACH (widget, &ui->widgets) {
        Rect seen = widget->visible;
        if (widget->role == WIDGET_BLOCKER || seen.width <= 0 || seen.height <= 0) {
            continue;
        }
        Json *entry = json_push(list, json_new_object());
        json_set(entry, "id", json_new_text(widget->id.text));
        json_set(entry, "label", json_new_text(widget->label));
        Json *rect = json_set(entry, "rect", json_new_list());
        const float sides[] = {seen.x, seen.y, seen.width, seen.height};
        for (int i = 0; i < COUNT_OF(sides); i++) {
            json_push(rect, json_new_number(scalar_round(sides[i] * ui->scale)));
        }
        json_set(entry, "enabled", json_new_flag(widget->enabled));
    }
    json_set(dump, "text", json_new_text((const char *)ui->words.data));
    return dump;
}
