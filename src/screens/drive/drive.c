#include "screens/drive/drive.h"

#include "machine/strain.h"
#include "screens/drive/gauges.h"
#include "screens/drive/goal_tags.h"
#include "screens/drive/hud.h"

static const float SECONDS_TO_CUT_AWAY = 0.7f;
static const float SECONDS_BEFORE_CARD = 0.6f; // to see what happened
static const float SECONDS_OF_BLAST = 1.4f;
static const float SECONDS_TO_BLAME_WHEELS = 1;

enum {
    OFFER_TICKS = 8 * BY_TICKS_PER_SECOND // for which the last run's keys are offered unasked
};

static void put_away(Drive *drive) {
    rerun_destroy(drive->rerun);
    rerun_destroy(drive->proof);
    drive->rerun = drive->proof = NULL;
    replay_destroy(&drive->last);
    setup_destroy(&drive->setup);
    ARRAY_FREE(&drive->keys);
}

static void destroy(void *state) {
    Drive *drive = state;
    put_away(drive);
    deck_destroy(&drive->deck);
    replay_destroy(&drive->proven);
}

// ---- Starting

static bool start_attempt(Drive *drive, Shell *shell) {
    Error why_not;
    Tape *tape = tape_create(&drive->setup, KEYFRAME_BUDGET, &why_not);
    if (!tape) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
        shell->next = SCREEN_STUDIO;
        return false;
    }
    deck_load(&drive->deck, shell, show_of_tape(tape), DECK_LIVE);
    drive->ending = (Ending){0};
    drive->is_shelved = drive->has_faulted = false;
    drive->deck.just_ended = deck_has_ended(&drive->deck);
    drive_summon_ghosts(drive, shell);
    return true;
}

static void enter(void *state, Shell *shell) {
    Drive *drive = state;
    Job *job = &shell->job;
    drive_shelve(drive, shell);
    put_away(drive);
    job_save(job, &shell->profile, &shell->troubles);
    // In Fun mode the job's level has lost its rules, and a replay is to say which level it was.
    const Level *level =
        job->fun ? &shell->profile.listings.items[job->listing].level : &job->level;
    drive->setup = challenge_setup(&(ChallengeDef){
        level, &job->editor.blueprint, shell->profile.catalogue, shell->next_seed++, job->fun});
    if (!job->level.rules.hands_off) {
        drive->keys = wiring_keys(&job->editor.blueprint);
    }
    drive->deck.machine_keys = (KeySet){0};
    ARRAY_EACH (entry, &drive->keys) {
        keys_set(&drive->deck.machine_keys, entry->key, true);
    }
    drive->briefing = false;
    drive->hints_shown = 0;
    drive->seconds_held_back = 0;
    drive->deck.folds = level->layout.has_air; // its pads lie along the bottom
    drive->deck.chase = (ChaseCamera){(ChaseMode)shell->profile.preferences.camera};
    deck_set_par(&drive->deck,
                 job->listing == JOB_YARD || job->level.is_scored ? 0 : job->level.par);
    if (!start_attempt(drive, shell)) {
        return;
    }
    if (level->layout.has_air) {
        drive_enter_cockpit(drive, shell);
    }
    drive_find_last_run(drive, shell);
    shell->notice.seconds_left = 0;
    int loose = job->editor.structure.disconnected_count;
    int seized = job->editor.structure.seized_count;
    if (loose > 0) {
        notice_show(&shell->notice, NOTICE_WARNING, "%d part%s not joined to the core.", loose,
                    loose == 1 ? " is" : "s are");
    } else if (seized > 0) {
        notice_show(&shell->notice, NOTICE_WARNING, "%d joint%s seized, and cannot move.", seized,
                    seized == 1 ? " is" : "s are");
    }
}

// Each attempt is a run of its own. An author's starts from a seed alone, as a proof must.
void drive_respawn(Drive *drive, Shell *shell) {
    if (shell->job.level.rules.no_respawn && drive->deck.mode == DECK_LIVE) {
        notice_show(&shell->notice, NOTICE_BAD,
                    "One go: there is no respawning here. Start again from the studio.");
        return;
    }
    drive_shelve(drive, shell);
    Setup *setup = &drive->setup;
    ARRAY_EACH (mark, &tape_journal(drive->deck.show.tape)->marks) {
        setup->attempt += mark->kind == MARK_RESPAWN;
    }
    if (++setup->attempt > SETUP_ATTEMPT_LIMIT || shell->job.drafting) {
        setup->seed = shell->next_seed++;
        setup->attempt = 0;
    }
    start_attempt(drive, shell);
}

// ---- A pass

// Whether the game may use this key, which it may not if the machine does.
static bool leaves_key(const Drive *drive, Key key) {
    return drive->ending.status.outcome != OUTCOME_UNFINISHED || !wiring_find(&drive->keys, key);
}

static bool takes_key(const Drive *drive, Shell *shell, Hotkey hotkey) {
    return leaves_key(drive, shell_key(shell, hotkey)) && shell_hotkey(shell, hotkey);
}

ScreenId drive_way_out(const Shell *shell) {
    return shell->job.from_list ? SCREEN_AIR_MAIL : shell_workplace(shell);
}

static void answer_keys(Drive *drive, Shell *shell) {
    if (ui_key(&shell->ui, KEY_ESCAPE) && !deck_escape(&drive->deck)) {
        shell->next = drive_way_out(shell);
    }
    if (takes_key(drive, shell, HOTKEY_TEST)) {
        shell->next = shell_workplace(shell);
    }
    if (takes_key(drive, shell, HOTKEY_RESPAWN)) {
        drive_respawn(drive, shell);
    }
    if (drive->last.setup.kind && takes_key(drive, shell, HOTKEY_RERUN)) {
        drive_replay_last_run(drive, shell);
    }
}

static bool presses_machine_key(const Deck *deck, const Shell *shell) {
    Controls controls = driver_controls(&shell->driver);
    bool presses = false;
    for (int key = 0; key < KEY_COUNT; key++) {
        presses |= controls.depth[key] > 0 && keys_has(&deck->machine_keys, (Key)key);
    }
    return presses;
}

static void warn_of_faults(Drive *drive, Shell *shell) {
    Error fault;
    bool has_faulted = tape_fault(drive->deck.show.tape, &fault);
    if (has_faulted && !drive->has_faulted) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", fault.message);
    }
    drive->has_faulted = has_faulted;
    // The player's own respawn starts a new run, so within one this is the referee's.
    ARRAY_EACH (event, &drive->deck.show.events) {
        if (event->kind == GAME_RESPAWNED && drive->deck.recording) {
            notice_show(&shell->notice, NOTICE_WARNING,
                        "The machine fell off the course, and is back at the start.");
        }
    }
    if (drive->seconds_held_back < SECONDS_TO_BLAME_WHEELS && deck_is_driving(&drive->deck)) {
        bool is_held = strain_wheels_fight_thrust(challenge_machine(drive_challenge(drive)));
        drive->seconds_held_back = is_held ? drive->seconds_held_back + shell->ui.seconds : 0;
        if (drive->seconds_held_back >= SECONDS_TO_BLAME_WHEELS) {
            notice_show(&shell->notice, NOTICE_WARNING,
                        "The wheels' motors are holding the thrust back. Castors roll freely.");
        }
    }
}

static void advance(Drive *drive, Shell *shell) {
    Deck *deck = &drive->deck;
    if (deck->is_waiting) {
        deck_wait(deck, shell, presses_machine_key(deck, shell));
    } else {
        deck_advance(deck, shell);
    }
    if (deck->just_ended) {
        deck->just_ended = false;
        drive_note_ending(drive, shell);
    } else if (deck->recording && !deck_has_ended(deck)) {
        drive->ending = (Ending){0};
        drive->is_shelved = false;
    }
    drive->ending.put_aside |= !deck->recording;
    drive->ending.seconds_since += shell->ui.seconds;
    warn_of_faults(drive, shell);
    if (shell->will_be_drawn) {
        drive_advance_proof(drive);
    }
}

static Camera follow(Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    Camera camera = deck_look(&drive->deck, shell);
    const Action *asked =
        drive->deck.is_free ? NULL : challenge_camera(drive_challenge(drive), NULL);
    if (asked) {
        drive->cutaway = (Camera){asked->position, asked->look_at};
    }
    float away = ui_ease(ui, "cutaway", 0, asked ? 1 : 0, SECONDS_TO_CUT_AWAY);
    away = ui->reduced_motion ? (asked ? 1.0f : 0) : away * away * (3 - 2 * away);
    camera.eye = vec3_lerp(camera.eye, drive->cutaway.eye, away);
    camera.target = vec3_lerp(camera.target, drive->cutaway.target, away);
    return camera;
}

static void draw_deck(Drive *drive, Shell *shell, float left) {
    Deck *deck = &drive->deck;
    KeyLabel key = shell_key_label(shell, HOTKEY_RERUN);
    Button result = {"result", "Result", .icon = ICON_FLAG};
    Button afresh = {"afresh", "Drive it myself", .icon = ICON_RETRY};
    Button rerun = {"rerun", "Replay my last driving",
                    "Presses the same keys on this design, beside the ghost of the last.",
                    ICON_GHOST, .key = deck_key(deck, shell, HOTKEY_RERUN) ? key.text : NULL};
    bool has_result = drive->ending.status.outcome != OUTCOME_UNFINISHED;
    bool is_early = deck->show.tick < OFFER_TICKS || deck->paused;
    const Button *offer = deck->mode == DECK_RERUN ? &afresh
                          : has_result             ? (drive->ending.put_aside ? &result : NULL)
                          : drive->last.setup.kind && is_early ? &rerun
                                                               : NULL;
    if (!deck_draw_controls(deck, shell, left, offer)) {
        return;
    }
    if (offer == &rerun) {
        drive_replay_last_run(drive, shell);
    } else if (offer == &afresh) {
        drive_respawn(drive, shell);
    } else {
        deck_go(deck, show_length(&deck->show));
        drive->ending.put_aside = false;
    }
}

// On a touch screen the thumbs need the bottom of the screen, so the deck waits for a pause. On a
// small one the panel of keys makes way for it.
static void draw_bottom(Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    Deck *deck = &drive->deck;
    bool is_driving = deck_is_driving(deck) && !deck->rewind_button;
    float left = chrome_top_bar(ui).x;
    if (ui->by_finger && is_driving) {
        deck->plots_height = 0;
        deck->top = shell->notice_bottom = drive_draw_touch_keys(drive, shell) - 8;
        return;
    }
    if (!ui->compact || is_driving) {
        left = drive_draw_keys(drive, shell) + ui_fit(ui, SIZE_MARGIN, 8);
    }
    draw_deck(drive, shell, left);
    if (!deck->picking && !ui->compact && !shell->job.level.layout.has_air) {
        drive_draw_loads(drive, ui);
    }
}

static void draw_panels(Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    const Deck *deck = &drive->deck;
    if (!shell->job.from_list) {
        chrome_crumb_to_workplace(shell);
    } else if (chrome_crumb(shell, "Back to Air Mail")) {
        shell->next = SCREEN_AIR_MAIL;
    }
    chrome_modes(shell);
    if (!deck->picking || !ui->compact) {
        drive_draw_clock(drive, shell);
    }
    draw_bottom(drive, shell);
    if (shell->job.level.layout.has_air && !deck->picking) {
        drive_draw_cockpit(drive, shell);
    }
    bool has_keys = deck_is_driving(deck) ? !ui->by_finger : !ui->compact;
    hud_draw_objectives(
        drive_challenge(drive), ui,
        scalar_min(deck->top, ui->area.height - (has_keys ? ui_fit(ui, 260, 180) : 0)));
    if (!deck->picking) {
        hud_draw_dialogue(drive_challenge(drive), ui, (Rect){0, 0, ui->area.width, deck->top - 12});
    }
}

// For a script, which has no eyes.
static void mark_machine(const Drive *drive, Ui *ui) {
    const Challenge *challenge = drive_challenge(drive);
    const Machine *machine = challenge_machine(challenge);
    Pose core = machine_part_pose(machine, machine_core(machine));
    Vec3 at = challenge_air(challenge) ? challenge_flight(challenge).position : core.position;
    Vec3 ahead = quat_rotate(core.rotation, vec3(0, 0, 1));
    Vec2 seen = {0};
    camera_project(&drive->deck.camera, ui->area, at, &seen);
    Rect rect = rect_kept_in((Rect){seen.x - 2, seen.y - 2, 4, 4}, ui->area);
    WidgetId place = ui_id("%.3f %.3f %.3f", (double)at.x, (double)at.y, (double)at.z);
    WidgetId heading = ui_id("%.1f", (double)(scalar_atan2(ahead.x, ahead.z) / RADIANS_PER_DEGREE));
    ui_touch(ui, rect,
             &(WidgetDef){challenge_air(challenge) ? "lander" : "core", place.text,
                          .role = WIDGET_MARK});
    ui_touch(ui, rect, &(WidgetDef){"heading", heading.text, .role = WIDGET_MARK});
}

static void pass(void *state, Shell *shell) {
    Drive *drive = state;
    Deck *deck = &drive->deck;
    answer_keys(drive, shell);
    if (drive->rerun) {
        drive_advance_rerun(drive, shell);
    } else if (!drive->briefing) {
        advance(drive, shell);
    }
    Camera camera = follow(drive, shell);
    deck_draw_view(deck, shell, camera);
    deck_tag_ghosts(deck, &shell->ui);
    draw_panels(drive, shell);
    // A button of a panel or a card may start another run, which destroys the last.
    Challenge *challenge = drive_challenge(drive);
    if (shell->marks_wanted) {
        mark_machine(drive, &shell->ui);
    }
    // After the panels, so as to keep clear of them.
    if (game_status(challenge_game(challenge)).outcome == OUTCOME_UNFINISHED &&
        shell->ui.veils == 0) {
        goal_tags_draw(challenge, &shell->ui, &camera, !challenge_camera(challenge, NULL));
    }
    if (challenge_air(challenge) && show_is_exact(&deck->show) && shell->ui.veils == 0) {
        gauges_draw_landing_cue(challenge, &shell->ui, &camera);
    }
    const Ending *ending = &drive->ending;
    bool is_wreck = challenge_air(challenge) && challenge_flight(challenge).crashed;
    if (drive->briefing) {
        drive_draw_brief(drive, shell);
    } else if (ending->status.outcome != OUTCOME_UNFINISHED && !ending->put_aside &&
               ending->seconds_since >= (is_wreck ? SECONDS_OF_BLAST : SECONDS_BEFORE_CARD)) {
        drive_draw_ending(drive, shell);
    }
    shell->glimpse.run = drive->rerun ? NULL : drive_challenge(drive);
    if (shell->next != SCREEN_DRIVE) {
        drive_shelve(drive, shell);
    }
}

const Screen drive_screen = {sizeof(Drive),          enter, pass, destroy, .keeps_job = true,
                             .help = &deck_test_help};
