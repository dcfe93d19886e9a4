#include "replay/tape.h"

#include <assert.h>
#include <limits.h>

// A game, and its place in the inputs.
typedef struct {
    Staging staging;
    InputCursor cursor;
} Head;

struct Tape {
    Setup setup;
    RunFacts facts;
    Head playhead;
    Head scout; // made when it is first needed
    void *program;
    Inputs inputs;
    Journal journal;
    Keyframes keyframes;
    TapePlot plots[TAPE_PLOT_LIMIT];
    int plot_count;
    bool assisted;
};

static Tape *load(const Setup *setup, size_t budget, Error *error) {
    Staging staging;
    if (!staging_create(&staging, setup, error)) {
        return NULL;
    }
    Tape *tape = memory_zeroed(1, sizeof *tape);
    tape->setup = setup_copy(setup);
    tape->facts = setup->kind->facts(staging.game);
    tape->playhead.staging = staging;
    tape->journal = journal_begin(setup->kind, staging.game, TRACK_STRIDE);
    tape->keyframes = keyframes_begin(staging.game, budget);
    return tape;
}

Tape *tape_create(const Setup *setup, size_t budget, Error *error) {
    Tape *tape = load(setup, budget, error);
    if (tape && setup->kind->program.start) {
        tape->program = setup->kind->program.start(tape_game(tape));
    }
    return tape;
}

Tape *tape_open(const Replay *replay, size_t budget, Error *error) {
    Tape *tape = load(&replay->setup, budget, error);
    if (tape) {
        tape->inputs = inputs_copy(&replay->inputs);
        tape->assisted = replay->assisted;
    }
    return tape;
}

void tape_destroy(Tape *tape) {
    if (!tape) {
        return;
    }
    if (tape->program) {
        tape->setup.kind->program.stop(tape->program);
    }
    for (int i = 0; i < tape->plot_count; i++) {
        ARRAY_FREE(&tape->plots[i].values);
    }
    keyframes_destroy(&tape->keyframes);
    journal_destroy(&tape->journal);
    inputs_destroy(&tape->inputs);
    staging_destroy(&tape->scout.staging);
    staging_destroy(&tape->playhead.staging);
    setup_destroy(&tape->setup);
    memory_free(tape);
}

Game *tape_game(const Tape *tape) {
    return tape->playhead.staging.game;
}

const Setup *tape_setup(const Tape *tape) {
    return &tape->setup;
}

const RunFacts *tape_facts(const Tape *tape) {
    return &tape->facts;
}

const Inputs *tape_inputs(const Tape *tape) {
    return &tape->inputs;
}

const Journal *tape_journal(const Tape *tape) {
    return &tape->journal;
}

const Keyframes *tape_keyframes(const Tape *tape) {
    return &tape->keyframes;
}

int tape_ticks_a_frame(const Tape *tape) {
    return staging_ticks_a_frame(&tape->playhead.staging, tape->setup.kind);
}

#define SIZE_OF(array) ((size_t)(array).capacity * sizeof *(array).items)

size_t tape_size(const Tape *tape) {
    const Inputs *inputs = &tape->inputs;
    const Journal *journal = &tape->journal;
    size_t size = tape->keyframes.size + SIZE_OF(inputs->changes) + SIZE_OF(inputs->runs) +
                  SIZE_OF(inputs->writes) + SIZE_OF(inputs->orders) + inputs->order_bytes.capacity +
                  SIZE_OF(journal->marks) + SIZE_OF(journal->checks) +
                  SIZE_OF(journal->track.poses);
    for (int i = 0; i < tape->plot_count; i++) {
        size += SIZE_OF(tape->plots[i].values);
    }
    return size;
}

uint32_t tape_tick(const Tape *tape) {
    return tape_game(tape)->tick;
}

uint32_t tape_length(const Tape *tape) {
    return tape->inputs.ticks;
}

uint32_t tape_end(const Tape *tape) {
    return tape->journal.ended ? tape->journal.end : tape->inputs.ticks;
}

// ---- Moving a head

static void feed_plots(Tape *tape, Game *game) {
    for (TapePlot *plot = tape->plots; plot < tape->plots + tape->plot_count; plot++) {
        if ((uint32_t)plot->values.count == game->tick) {
            ARRAY_PUSH(&plot->values, tape->setup.kind->read(game, &plot->channel));
        }
    }
}

// Whichever head gets to a tick first tells the journal and the plots.
static void step(Tape *tape, Game *game, const InputFrame *frame) {
    game_step(game, frame);
    if (game->tick == tape->journal.ticks + 1) {
        journal_observe(&tape->journal, game);
        keyframes_observe(&tape->keyframes, game);
    }
    feed_plots(tape, game);
}

static void play(Tape *tape, Head *head) {
    Game *game = head->staging.game;
    InputFrame frame = inputs_frame(&tape->inputs, &head->cursor, game->tick);
    step(tape, game, &frame);
}

// To where it has the fewest steps to take to `tick`.
static void approach(Tape *tape, Head *head, uint32_t tick) {
    Game *game = head->staging.game;
    const GameSnapshot *keyframe = keyframes_before(&tape->keyframes, tick);
    if (game->tick > tick || game->tick < keyframe->tick) {
        game_restore(game, keyframe);
    }
}

static Game *send_scout(Tape *tape, uint32_t tick) {
    if (!tape->scout.staging.game) {
        staging_create(&tape->scout.staging, &tape->setup, NULL); // as the playhead's was
    }
    assert(tape->scout.staging.game);
    approach(tape, &tape->scout, tick);
    return tape->scout.staging.game;
}

// ---- Recording

static void cut(Tape *tape, uint32_t ticks) {
    inputs_cut(&tape->inputs, ticks);
    journal_cut(&tape->journal, ticks);
    keyframes_cut(&tape->keyframes, ticks);
    for (TapePlot *plot = tape->plots; plot < tape->plots + tape->plot_count; plot++) {
        plot->values.count = int_min(plot->values.count, (int)ticks + 1);
    }
    tape->playhead.cursor = tape->scout.cursor = (InputCursor){0};
    if (tape->scout.staging.game) {
        approach(tape, &tape->scout, ticks);
    }
    tape->assisted = true;
}

void tape_step(Tape *tape, const InputFrame *frame) {
    Game *game = tape_game(tape);
    if (game->tick < tape->inputs.ticks) {
        cut(tape, game->tick);
    }
    InputFrame whole = frame ? *frame : (InputFrame){0};
    if (tape->program) {
        tape->setup.kind->program.fill(tape->program, game, &whole);
    }
    inputs_append(&tape->inputs, &whole);
    step(tape, game, &whole);
}

bool tape_fault(const Tape *tape, Error *why) {
    return tape->program && tape->setup.kind->program.fault(tape->program, why);
}

void tape_assist(Tape *tape) {
    tape->assisted = true;
}

bool tape_is_assisted(const Tape *tape) {
    return tape->assisted;
}

Replay tape_replay(Tape *tape) {
    if (tape->journal.ticks < tape->inputs.ticks) {
        tape_explore(tape, INT_MAX);
    }
    Game *game =
        tape_tick(tape) == tape_end(tape) ? tape_game(tape) : send_scout(tape, tape_end(tape));
    while (game->tick < tape_end(tape)) {
        play(tape, &tape->scout);
    }
    return replay_make(&tape->setup, &tape->inputs, &tape->journal, game, tape->assisted);
}

// ---- Playing back

bool tape_play(Tape *tape) {
    bool goes_on = tape_tick(tape) < tape->inputs.ticks;
    if (goes_on) {
        play(tape, &tape->playhead);
    }
    return goes_on;
}

bool tape_seek_within(Tape *tape, uint32_t tick, int most_steps) {
    Game *game = tape_game(tape);
    tick = tick < tape->inputs.ticks ? tick : tape->inputs.ticks;
    approach(tape, &tape->playhead, tick);
    for (; game->tick < tick && most_steps > 0; most_steps--) {
        play(tape, &tape->playhead);
        keyframes_pass(&tape->keyframes, game, tick);
    }
    return game->tick == tick;
}

void tape_seek(Tape *tape, uint32_t tick) {
    tape_seek_within(tape, tick, INT_MAX);
}

Controls tape_controls(Tape *tape) {
    uint32_t tick = tape_tick(tape);
    return tick ? inputs_frame(&tape->inputs, &tape->playhead.cursor, tick - 1).controls
                : (Controls){0};
}

// ---- Plots

static void remove_plot(Tape *tape, int index) {
    ARRAY_FREE(&tape->plots[index].values);
    for (tape->plot_count--; index < tape->plot_count; index++) {
        tape->plots[index] = tape->plots[index + 1];
    }
}

void tape_toggle_plot(Tape *tape, const Channel *channel) {
    for (int i = 0; i < tape->plot_count; i++) {
        if (text_equal(tape->plots[i].channel.id, channel->id)) {
            remove_plot(tape, i);
            return;
        }
    }
    if (tape->plot_count == TAPE_PLOT_LIMIT) {
        remove_plot(tape, 0);
    }
    tape->plots[tape->plot_count++] = (TapePlot){*channel};
    feed_plots(tape, tape_game(tape));
}

const TapePlot *tape_plot(const Tape *tape, int index) {
    return index < tape->plot_count ? &tape->plots[index] : NULL;
}

static uint32_t first_unseen(const Tape *tape) {
    uint32_t tick = tape->journal.ticks + 1;
    for (int i = 0; i < tape->plot_count; i++) {
        tick = (uint32_t)int_min((int)tick, tape->plots[i].values.count);
    }
    return tick;
}

bool tape_explore(Tape *tape, int most_steps) {
    for (uint32_t tick = first_unseen(tape); tick <= tape->inputs.ticks;
         tick = first_unseen(tape)) {
        if (most_steps-- <= 0) {
            return false;
        }
        Game *game = send_scout(tape, tick ? tick - 1 : 0);
        if (tick == 0) {
            feed_plots(tape, game);
        } else {
            play(tape, &tape->scout);
        }
    }
    return true;
}
