#include "screens/drive/drive.h"

#include "scene/run_sound.h"
#include "ui/menu.h"

static const float SECONDS_TO_CUT_AWAY = 0.7f;
static const float SECONDS_BEFORE_CARD = 0.6f; // to see what happened

static void destroy(void *state) {
    Drive *drive = state;
    playing_stop(&drive->playing);
    ARRAY_FREE(&drive->keys);
    *drive = (Drive){0};
}

static void enter(void *state, Shell *shell) {
    Drive *drive = state;
    Job *job = &shell->job;
    destroy(drive);
    job_save(job, &shell->profile, &shell->troubles);
    ChallengeDef def = {&job->level, &job->editor.blueprint, shell->profile.catalogue,
                        shell->next_seed++};
    Error why_not;
    if (!playing_start(&drive->playing, &def, &why_not)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
        shell->next = SCREEN_STUDIO;
        return;
    }
    if (!job->level.rules.hands_off) {
        drive->keys = wiring_keys(&job->editor.blueprint);
    }
    drive->chase = chase_camera_create(run_view_subject(drive->playing.view, 1),
                                       (ChaseMode)shell->profile.preferences.camera);
    driver_forget_taps(&shell->driver);
    shell->notice.seconds_left = 0;
    int loose = job->editor.structure.disconnected_count;
    if (loose > 0) {
        notice_show(&shell->notice, NOTICE_WARNING, "%d part%s not joined to the core.", loose,
                    loose == 1 ? " is" : "s are");
    }
}

bool drive_leaves_key(const Drive *drive, Key key) {
    return drive->ending.status.outcome != OUTCOME_UNFINISHED || !wiring_find(&drive->keys, key);
}

void drive_respawn(Drive *drive, Shell *shell) {
    if (shell->job.level.rules.no_respawn) {
        notice_show(&shell->notice, NOTICE_BAD,
                    "One go: there is no respawning here. Start again from the studio.");
    } else {
        drive->playing.respawns = true;
        drive->paused = false;
    }
}

static void note_ending(Drive *drive, Shell *shell) {
    Job *job = &shell->job;
    const Blueprint *blueprint = &job->editor.blueprint;
    Ending *ending = &drive->ending;
    *ending = (Ending){playing_status(&drive->playing)};
    if (ending->status.outcome != OUTCOME_WON || job->listing == JOB_YARD) {
        return;
    }
    Listing *listing = &shell->profile.listings.items[job->listing];
    ending->before = listing->record;
    if (job->fun || blueprint_uses_packs(blueprint)) {
        ending->unrecorded =
            job->fun ? "Fun mode: nothing recorded" : "Parts from a pack: nothing recorded";
        return;
    }
    Record run = {1, seconds_from_ticks(ending->status.clock), blueprint_cost(blueprint),
                  blueprint->parts.count, ending->status.score};
    Error error;
    shell_check_saved(
        shell, record_add(&shell->profile.store, listing->name.text, run, &listing->record, &error),
        &error);
}

static void advance(Drive *drive, Shell *shell, float seconds) {
    Playing *playing = &drive->playing;
    bool running = drive->ending.status.outcome == OUTCOME_UNFINISHED;
    playing_advance(playing, running ? &shell->driver : NULL, seconds);
    if (playing->jumped) {
        drive->ending = (Ending){0};
        chase_camera_settle(&drive->chase, run_view_subject(playing->view, 1));
    }
    if (drive->ending.status.outcome == OUTCOME_UNFINISHED) {
        note_ending(drive, shell);
    }
    drive->ending.seconds_since += seconds;
}

static void answer_keys(Drive *drive, Shell *shell) {
    static const char *const cameras[CHASE_MODE_COUNT] = {"behind", "free", "overhead"};
    Ui *ui = &shell->ui;
    bool running = drive->ending.status.outcome == OUTCOME_UNFINISHED;
    if (ui_key(ui, KEY_ESCAPE) || (drive_leaves_key(drive, shell_key(shell, HOTKEY_TEST)) &&
                                   shell_hotkey(shell, HOTKEY_TEST))) {
        shell->next = SCREEN_STUDIO;
    }
    if (drive_leaves_key(drive, shell_key(shell, HOTKEY_RESPAWN)) &&
        shell_hotkey(shell, HOTKEY_RESPAWN)) {
        drive_respawn(drive, shell);
    }
    if (drive_leaves_key(drive, shell_key(shell, HOTKEY_CAMERA)) &&
        shell_hotkey(shell, HOTKEY_CAMERA)) {
        drive->chase.mode = (ChaseMode)((drive->chase.mode + 1) % CHASE_MODE_COUNT);
        notice_show(&shell->notice, NOTICE_GOOD, "Camera: %s", cameras[drive->chase.mode]);
        shell->notice.seconds_left = 1;
    }
    if (running && drive_leaves_key(drive, shell_key(shell, HOTKEY_PAUSE)) &&
        shell_hotkey(shell, HOTKEY_PAUSE)) {
        drive->paused = !drive->paused;
    }
}

static Camera follow(Drive *drive, Ui *ui) {
    const Playing *playing = &drive->playing;
    Touch touch = ui_touch(ui, ui->area, &(WidgetDef){"view", "Course", .role = WIDGET_SURFACE});
    if (touch.held) {
        chase_camera_turn(&drive->chase, vec2_scale(touch.drag, 1 / ui->area.height));
    }
    chase_camera_zoom(&drive->chase, ui_wheel(ui, ui->area));
    chase_camera_advance(&drive->chase, run_view_subject(playing->view, playing_fraction(playing)),
                         ui->seconds);
    Camera camera =
        run_view_clear_camera(playing->view, chase_camera_view(&drive->chase), ui->seconds);

    const Action *asked = challenge_camera(playing->challenge, NULL);
    if (asked) {
        drive->cutaway = (Camera){asked->position, asked->look_at};
    }
    float away = ui_ease(ui, "cutaway", 0, asked ? 1 : 0, SECONDS_TO_CUT_AWAY);
    away = ui->reduced_motion ? (asked ? 1.0f : 0) : away * away * (3 - 2 * away);
    camera.eye = vec3_lerp(camera.eye, drive->cutaway.eye, away);
    camera.target = vec3_lerp(camera.target, drive->cutaway.target, away);
    return camera;
}

static void draw_pause(Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    Rect bar = {rect_centre(ui->area).x - 90, 84, 180, 40};
    ui_panel(ui, bar, PANEL_DARK);
    KeyLabel key = shell_key_label(shell, HOTKEY_PAUSE);
    if (ui_button(ui, rect_inset(bar, 4, 4),
                  &(Button){"resume", "Paused", .icon = ICON_PAUSE, .key = key.text,
                            .look = BUTTON_BARE_DARK, .text = TEXT_BUTTON()})) {
        drive->paused = false;
    }
}

static void pass(void *state, Shell *shell) {
    Drive *drive = state;
    Ui *ui = &shell->ui;
    answer_keys(drive, shell);
    if (!drive->paused) {
        advance(drive, shell, ui->seconds);
    }
    bool running = drive->ending.status.outcome == OUTCOME_UNFINISHED;
    shell->driving = running && !drive->paused;
    Camera camera = follow(drive, ui);
    if (!drive->paused) {
        run_sound(&shell->synth, drive->playing.challenge, &drive->playing.events, &camera);
    }
    if (shell->will_be_drawn) {
        canvas_stage(ui->canvas, ui->area,
                     scene_run(shell->scene, drive->playing.view, camera,
                               playing_fraction(&drive->playing)));
    }
    if (running) {
        playing_tag_goals(&drive->playing, ui, &camera,
                          !challenge_camera(drive->playing.challenge, NULL));
    }
    if (chrome_crumb(shell, "Back to the studio")) {
        shell->next = SCREEN_STUDIO;
    }
    chrome_modes(shell);
    drive_draw_objectives(drive, ui);
    drive_draw_clock(drive, shell);
    (ui->by_finger ? drive_draw_touch_keys : drive_draw_dashboard)(drive, shell);
    drive_draw_dialogue(drive, ui);
    if (drive->paused) {
        draw_pause(drive, shell);
    }
    shell->notice_bottom = ui->area.height - (running ? 130.0f : 20);
    if (!running && drive->ending.seconds_since >= SECONDS_BEFORE_CARD) {
        drive_draw_ending(drive, shell);
    }
}

const Screen drive_screen = {sizeof(Drive), enter, pass, destroy};
