#include "screens/deck/deck.h"

// Rewinding starts at the speed of life, to land on a moment, and gathers pace, to cross a run.
static const float REWIND_GAIN = 1.5f, FASTEST_REWIND = 8; // the first is in a second

static void carry_plots_over(const Tape *from, Tape *to, const Channels *channels) {
    for (int i = 0; from && to && tape_plot(from, i); i++) {
        ARRAY_EACH (channel, channels) {
            if (text_equal(channel->id, tape_plot(from, i)->channel.id)) {
                tape_toggle_plot(to, channel);
            }
        }
    }
}

void deck_load(Deck *deck, Shell *shell, Show show, DeckMode mode) {
    deck_stop_filming(deck);
    deck->channels.count = 0;
    if (show.tape && show.kind->replay->channels) {
        show.kind->replay->channels(tape_game(show.tape), &deck->channels);
    }
    carry_plots_over(deck->show.tape, show.tape, &deck->channels);
    show_destroy(&deck->show);
    deck->show = show;
    deck->mode = mode;
    deck->recording = mode == DECK_LIVE;
    deck->was_over = mode != DECK_LIVE || deck_has_ended(deck);
    deck->paused = deck->rewinding = deck->rewind_button = deck->picking = deck->is_free = false;
    deck->is_waiting = false;
    deck->speed = 0;
    deck->ticks_due = 0;
    deck->difference = RERUN_SAME;
    ChaseSubject subject = show_subject(&deck->show, 1);
    deck->chase.heading = subject.facing;
    chase_camera_settle(&deck->chase, subject);
    driver_forget_taps(&shell->driver);
}

void deck_destroy(Deck *deck) {
    deck_stop_filming(deck);
    deck_remove_ghost(deck, NULL);
    show_destroy(&deck->show);
    ARRAY_FREE(&deck->haunts);
    ARRAY_FREE(&deck->hidden);
    ARRAY_FREE(&deck->channels);
    *deck = (Deck){0};
}

void deck_set_par(Deck *deck, float par) {
    deck->target_count = par > 0 ? 2 : 0;
    for (int i = 0; i < deck->target_count; i++) {
        Medal medal = i ? MEDAL_SILVER : MEDAL_GOLD;
        deck->targets[i] =
            (TimelineMark){ticks_from_seconds(medal_seconds(medal, par)), i ? "Silver" : "Gold",
                           .colour = COLOUR_MUTED_ON_DARK, .is_flag = true, .badge = (Badge)medal};
    }
}

// ---- How things stand

bool deck_has_ended(const Deck *deck) {
    return deck->show.tape && tape_journal(deck->show.tape)->ended;
}

static bool is_before_the_end(const Deck *deck) {
    return !deck_has_ended(deck) || deck->show.tick < tape_end(deck->show.tape);
}

bool deck_is_driving(const Deck *deck) {
    return deck->mode != DECK_WATCHING &&
           (deck->rewinding || (deck->recording && !deck->paused && is_before_the_end(deck)));
}

const char *deck_lock(const Deck *deck) {
    return show_facts(&deck->show)->one_go && !deck->was_over
               ? "One go: no rewind or slow motion until the run is over."
               : NULL;
}

float deck_fraction(const Deck *deck) {
    return deck->paused || deck->rewinding ? 1 : scalar_clamp((float)deck->ticks_due, 0, 1);
}

uint32_t deck_clock(const Deck *deck) {
    const Show *show = &deck->show;
    if (show_is_exact(show)) {
        return game_status(tape_game(show->tape)).clock;
    }
    return show->tick - (show->tick >= show->stand_in.start ? show->stand_in.start : 0);
}

Key deck_key(const Deck *deck, const Shell *shell, Hotkey hotkey) {
    Key key = shell_key(shell, hotkey);
    return keys_has(&deck->machine_keys, key) ? KEY_NONE : key;
}

Key deck_rewind_key(const Deck *deck, const Shell *shell) {
    Key key = deck_key(deck, shell, HOTKEY_REWIND);
    return key ? key : deck_key(deck, shell, HOTKEY_REWIND_TOO);
}

bool deck_hotkey(const Deck *deck, Shell *shell, Hotkey hotkey) {
    return deck_key(deck, shell, hotkey) && shell_hotkey(shell, hotkey);
}

// ---- What the player may do

static bool is_refused(const Deck *deck, Shell *shell) {
    if (deck_lock(deck)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", deck_lock(deck));
    }
    return deck_lock(deck) != NULL;
}

static void move_to(Deck *deck, uint32_t tick) {
    deck->jumped |= tick != deck->show.tick;
    show_go(&deck->show, tick);
    deck->show.events.count = 0;
    deck->recording = deck->mode == DECK_LIVE && deck->show.tick == show_length(&deck->show);
}

void deck_go(Deck *deck, uint32_t tick) {
    if (tick != deck->show.tick) {
        move_to(deck, tick);
    }
    deck->paused = true;
}

static bool has_more_to_record(const Deck *deck) {
    return deck->recording &&
           (!deck_has_ended(deck) || deck->show.tick < tape_end(deck->show.tape) + DECK_AFTERMATH);
}

void deck_toggle_pause(Deck *deck) {
    deck->paused = !deck->paused;
    deck->ticks_due = 1 - 1e-3; // from just what is shown
    if (!deck->paused && deck->show.tick == show_length(&deck->show) && !has_more_to_record(deck)) {
        move_to(deck, 0);
    }
}

void deck_set_speed(Deck *deck, Shell *shell, int speed) {
    if (speed >= 0 || !is_refused(deck, shell)) {
        deck->speed = int_clamp(speed, DECK_SLOWEST, DECK_FASTEST);
    }
}

bool deck_can_take_over(const Deck *deck) {
    return deck->mode != DECK_WATCHING && !deck->recording && is_before_the_end(deck);
}

void deck_take_over(Deck *deck) {
    deck->mode = DECK_LIVE;
    deck->recording = true;
    deck->paused = deck->picking = false;
    deck->ticks_due = 1 - 1e-3;
    deck_stop_filming(deck);
}

// ---- A tick

static void record(Deck *deck, Shell *shell, bool slowly) {
    Show *show = &deck->show;
    bool is_running = is_before_the_end(deck);
    InputFrame frame = {0};
    if (is_running) {
        frame.controls = driver_controls(&shell->driver);
        if (deck->steer) {
            deck->steer(deck->steersman, shell, &frame);
        }
        driver_forget_taps(&shell->driver);
    }
    if (is_running && slowly) {
        tape_assist(show->tape);
    }
    show_record(show, &frame);
    if (is_running && deck_has_ended(deck)) {
        deck->just_ended = deck->was_over = true;
        deck->speed = int_min(deck->speed, 0);
    }
}

// False if there is none to take.
static bool take_tick(Deck *deck, Shell *shell, bool slowly) {
    Show *show = &deck->show;
    int heard = show->events.count;
    if (has_more_to_record(deck)) {
        record(deck, shell, slowly);
    } else if (deck->recording || !show_play(show)) {
        return false;
    }
    for (int i = heard; i < show->events.count; i++) {
        deck->jumped |= show->events.items[i].kind == GAME_RESPAWNED;
    }
    // Catching up with the present must not drop the player into it unawares.
    bool has_run_out = !deck->recording && show->tick == show_length(show);
    deck->recording |= has_run_out && deck->mode == DECK_LIVE;
    return !has_run_out;
}

void deck_step(Deck *deck, Shell *shell, int ticks) {
    if (is_refused(deck, shell)) {
        return;
    }
    deck->paused = true;
    if (ticks < 0) {
        deck_go(deck, (uint32_t)int_max((int)deck->show.tick + ticks, 0));
    }
    for (; ticks > 0; ticks--) {
        take_tick(deck, shell, true);
    }
}

static void play(Deck *deck, Shell *shell, float seconds) {
    const double slack = 1e-4; // so that a float's sixtieth of a second is always a whole tick
    double rate = deck->speed < 0 ? 1.0 / (1 << -deck->speed) : 1 << deck->speed;
    deck->ticks_due += (double)seconds * BY_TICKS_PER_SECOND * rate;
    while (deck->ticks_due >= 1 - slack && !deck->paused) {
        deck->ticks_due -= 1;
        deck->paused = !take_tick(deck, shell, deck->speed < 0);
    }
}

// ---- Rewinding

static bool wants_rewind(const Deck *deck, const Shell *shell) {
    const Driver *driver = &shell->driver;
    // In a menu the pad's cross moves the focus, so it rewinds only from where the machine is
    // driven.
    bool by_pad = driver->pad[PAD_LEFT] > 0 && !keys_has(&deck->machine_keys, KEY_LEFT) &&
                  deck_is_driving(deck);
    bool by_key = keys_has(&driver->down, deck_key(deck, shell, HOTKEY_REWIND)) ||
                  keys_has(&driver->down, deck_key(deck, shell, HOTKEY_REWIND_TOO));
    return (deck->rewind_button || by_pad || by_key) && !shell->shared.root && !shell->helping &&
           !shell->ui.typist;
}

static void begin_rewinding(Deck *deck) {
    deck->seconds_rewinding = 0;
    deck->ticks_due = 1;
    if (!is_before_the_end(deck)) {
        move_to(deck, tape_end(deck->show.tape));
    }
}

static void wind_back(Deck *deck, float seconds) {
    deck->seconds_rewinding += seconds;
    float rate = scalar_min(1 + REWIND_GAIN * deck->seconds_rewinding, FASTEST_REWIND);
    deck->ticks_due += (double)(seconds * rate) * BY_TICKS_PER_SECOND;
    int ticks = (int)deck->ticks_due;
    deck->ticks_due -= ticks;
    if (ticks > 0) {
        move_to(deck, (uint32_t)int_max((int)deck->show.tick - ticks, 0));
    }
}

static void follow_rewind(Deck *deck, Shell *shell, float seconds) {
    bool wanted = wants_rewind(deck, shell) && !is_refused(deck, shell);
    if (wanted && !deck->rewinding) {
        begin_rewinding(deck);
    }
    if (wanted) {
        wind_back(deck, seconds);
    } else if (deck->rewinding && deck_can_take_over(deck)) {
        deck_take_over(deck);
    }
    deck->rewinding = wanted;
}

// ---- A pass

static void answer_keys(Deck *deck, Shell *shell) {
    int step =
        deck_hotkey(deck, shell, HOTKEY_STEP_ON) - deck_hotkey(deck, shell, HOTKEY_STEP_BACK);
    int pace = deck_hotkey(deck, shell, HOTKEY_FASTER) - deck_hotkey(deck, shell, HOTKEY_SLOWER);
    if (step) {
        deck_step(deck, shell, step);
    }
    if (pace) {
        deck_set_speed(deck, shell, deck->speed + pace);
    }
    if (deck_hotkey(deck, shell, HOTKEY_PAUSE) ||
        (deck->mode == DECK_WATCHING && ui_key(&shell->ui, KEY_SPACE))) {
        deck_toggle_pause(deck);
    }
    if (deck_hotkey(deck, shell, HOTKEY_PICTURE)) {
        deck_save_picture(deck, shell);
    }
}

void deck_advance(Deck *deck, Shell *shell) {
    float seconds = shell->ui.seconds;
    if (deck->filming.film) {
        return;
    }
    answer_keys(deck, shell);
    deck->paused |= shell->shared.root != NULL || shell->helping;
    follow_rewind(deck, shell, seconds);
    if (!deck->rewinding && !deck->paused) {
        play(deck, shell, seconds);
    }
    if (shell->will_be_drawn && deck->show.tape) {
        show_catch_up(&deck->show);
        if (show_is_exact(&deck->show)) {
            tape_explore(deck->show.tape, tape_ticks_a_frame(deck->show.tape));
        }
    }
    shell->driving = deck_is_driving(deck);
}

void deck_wait(Deck *deck, Shell *shell, bool moves) {
    bool is_covered = shell->helping || shell->shared.root || shell->ui.menu.owner;
    answer_keys(deck, shell);
    deck->is_waiting = is_covered || !(deck->paused || moves);
    if (deck->is_waiting) {
        shell->driving = !is_covered;
        driver_forget_taps(&shell->driver);
    } else {
        deck_advance(deck, shell);
    }
}

bool deck_escape(Deck *deck) {
    bool was_open = deck->picking || deck->filming.choosing;
    deck->picking = false;
    deck_stop_filming(deck);
    return was_open;
}
