#include "replay/verify.h"

#include "base/text.h"

struct Verifier {
    const Replay *replay;
    Staging staging;
    void *program;
    InputCursor cursor;
    Journal journal;
    Judgement judgement;
    bool failed, done;
};

const char *origin_name(Origin origin) {
    static const char *const names[] = {"custom", "built-in", "altered"};
    return names[origin];
}

// The first reason is the cause, and those that follow are its effects.
__attribute__((format(printf, 2, 3))) static void fail(Verifier *verifier, const char *format,
                                                       ...) {
    if (!verifier->failed) {
        va_list values;
        va_start(values, format);
        text_format_list(verifier->judgement.reason, sizeof verifier->judgement.reason, format,
                         values);
        va_end(values);
    }
    verifier->failed = true;
}

// ---- Before it is played

static void check_seals(Verifier *verifier) {
    static const char *const changed[SEAL_COUNT] = {
        [SEAL_LEVEL] = "The level was",
        [SEAL_MACHINE] = "The machine was",
        [SEAL_PACKS] = "A parts pack was",
        [SEAL_CONDITIONS] = "The seed, the attempt, Fun mode or the assisted mark was",
        [SEAL_INPUTS] = "The inputs, or their count of ticks, were",
    };
    for (int seal = 0; seal < SEAL_COUNT; seal++) {
        if (replay_seal(verifier->replay, (Seal)seal) != verifier->replay->seals[seal]) {
            fail(verifier, "%s changed after the run was recorded", changed[seal]);
        }
    }
}

static void check_papers(Verifier *verifier) {
    const Replay *replay = verifier->replay;
    const ReplayKind *kind = replay->setup.kind;
    if (!replay_is_native(replay)) {
        fail(verifier,
             "It was recorded by engine version %s, and this is %s, in which the same inputs may "
             "go another way. It can still be watched",
             replay->engine, replay_engine().text);
        verifier->done = true;
    }
    Error difference = {0};
    verifier->judgement.origin =
        kind->origin ? kind->origin(replay->setup.level, &difference) : ORIGIN_CUSTOM;
    if (verifier->judgement.origin == ORIGIN_ALTERED) {
        fail(verifier, "The level is an altered copy of a built-in one: %s", difference.message);
    }
    check_seals(verifier);
}

// A long run's track is thinned, so it is sampled again as often as it says that it was.
static uint32_t claimed_stride(const Replay *replay) {
    Track track;
    uint32_t stride = track_unpack(&track, &replay->track) ? track.stride : TRACK_STRIDE;
    track_destroy(&track);
    return stride;
}

Verifier *verifier_create(const Replay *replay) {
    Verifier *verifier = memory_zeroed(1, sizeof *verifier);
    const ReplayKind *kind = replay->setup.kind;
    verifier->replay = replay;
    check_papers(verifier);
    Error error;
    if (!verifier->done && !staging_create(&verifier->staging, &replay->setup, &error)) {
        fail(verifier, "The run could not have started: %s", error.message);
        verifier->done = true;
    }
    if (!verifier->done) {
        Game *game = verifier->staging.game;
        verifier->journal = journal_begin(kind, game, claimed_stride(replay));
        verifier->program = kind->program.start ? kind->program.start(game) : NULL;
    }
    return verifier;
}

void verifier_destroy(Verifier *verifier) {
    if (!verifier) {
        return;
    }
    if (verifier->program) {
        verifier->replay->setup.kind->program.stop(verifier->program);
    }
    journal_destroy(&verifier->journal);
    staging_destroy(&verifier->staging);
    memory_free(verifier);
}

// ---- As it is played

// Only the keys are taken from the file. Whatever a program does is asked of the program.
static void step(Verifier *verifier) {
    const Replay *replay = verifier->replay;
    Game *game = verifier->staging.game;
    InputFrame claimed = inputs_frame(&replay->inputs, &verifier->cursor, game->tick);
    InputFrame frame = inputs_of_player(claimed);
    if (verifier->program) {
        replay->setup.kind->program.fill(verifier->program, game, &frame);
    }
    if (!inputs_same_writes(claimed.writes, claimed.write_count, frame.writes, frame.write_count) ||
        claimed.finish != frame.finish) {
        fail(verifier, "At %.2f s the inputs hold writes to the machine's ports that %s",
             (double)seconds_from_ticks(game->tick),
             verifier->program ? "its script does not make" : "no script is there to make");
    }
    game_step(game, &frame);
    journal_observe(&verifier->journal, game);

    int check = (int)(game->tick / CHECK_TICKS) - 1;
    if (game->tick % CHECK_TICKS == 0 &&
        (check >= replay->checks.count ||
         replay->checks.items[check] != verifier->journal.checks.items[check])) {
        fail(verifier,
             "Played again, the run goes another way between %d and %d s, so its inputs, machine "
             "or level are not those that were played",
             check, check + 1);
    }
}

// ---- Once it has been

static void check_figure(Verifier *verifier, const char *what, int32_t claimed, int32_t real) {
    if (claimed != real) {
        fail(verifier, "It claims %s of %d, and that is really %d", what, claimed, real);
    }
}

static void check_claims(Verifier *verifier) {
    const RunResult *claimed = &verifier->replay->result, *real = &verifier->judgement.result;
    if (claimed->hash != real->hash) {
        fail(verifier, "Played again, the run ends in another state than its hash claims");
    }
    if (claimed->outcome != real->outcome) {
        fail(verifier, "It claims the outcome \"%s\", and that is really \"%s\"",
             outcome_name(claimed->outcome), outcome_name(real->outcome));
    }
    if (claimed->seconds != real->seconds) {
        fail(verifier, "It claims a time of %s s, and that is really %s s",
             text_of_float(claimed->seconds).text, text_of_float(real->seconds).text);
    }
    check_figure(verifier, "a score", claimed->score, real->score);
    check_figure(verifier, "a cost", claimed->cost, real->cost);
    check_figure(verifier, "a count of parts", claimed->parts, real->parts);

    const Bytes *shown = &verifier->replay->track;
    Bytes track = {0};
    track_pack(&track, &verifier->journal.track, verifier->staging.game);
    if (track.size != shown->size || memcmp(track.data, shown->data, track.size) != 0) {
        fail(verifier, "Its pose track, from which its ghost is drawn, is not that of the run");
    }
    bytes_destroy(&track);
}

static void conclude(Verifier *verifier) {
    const Setup *setup = &verifier->replay->setup;
    Judgement *judgement = &verifier->judgement;
    judgement->played = verifier->done = true;
    judgement->result = replay_result_of(setup->kind, verifier->staging.game);
    judgement->is_scored = game_status(verifier->staging.game).is_scored;
    check_claims(verifier);
    judgement->verified = !verifier->failed;
    if (judgement->verified) {
        text_format(judgement->reason, sizeof judgement->reason, "%s%s%s",
                    setup->fun ? "It was played in Fun mode, with the rules off" : "",
                    setup->fun && setup->packs ? ". " : "",
                    setup->packs ? "The machine has parts from a pack" : "");
    }
}

const Judgement *verifier_advance(Verifier *verifier) {
    if (!verifier->done) {
        const Game *game = verifier->staging.game;
        int steps = staging_ticks_a_frame(&verifier->staging, verifier->replay->setup.kind);
        for (; steps > 0 && game->tick < verifier->replay->inputs.ticks; steps--) {
            step(verifier);
        }
        if (game->tick == verifier->replay->inputs.ticks) {
            conclude(verifier);
        }
    }
    return verifier->done ? &verifier->judgement : NULL;
}

Judgement replay_verify(const Replay *replay) {
    Verifier *verifier = verifier_create(replay);
    const Judgement *found = NULL;
    while (!found) {
        found = verifier_advance(verifier);
    }
    Judgement judgement = *found;
    verifier_destroy(verifier);
    return judgement;
}
