#include "replay/replay.h"

#include "base/hash.h"

Snippet replay_engine(void) {
    Snippet engine;
    text_format(engine.text, sizeof engine.text, "%d.%d", BY_PHYSICS_VERSION, GAME_RULES_VERSION);
    return engine;
}

bool replay_is_native(const Replay *replay) {
    return text_equal(replay->engine, replay_engine().text);
}

RunResult replay_result_of(const ReplayKind *kind, Game *game) {
    GameStatus status = game_status(game);
    RunFacts facts = kind->facts(game);
    return (RunResult){status.outcome, seconds_from_ticks(status.clock),
                       status.score,   facts.cost,
                       facts.parts,    game_hash(game)};
}

uint64_t replay_seal(const Replay *replay, Seal seal) {
    const Setup *setup = &replay->setup;
    const Json *documents[] = {setup->level, setup->machine, setup->packs};
    if (seal == SEAL_CONDITIONS) {
        const uint32_t words[] = {setup->seed, setup->attempt, setup->fun, replay->assisted};
        return hash_bytes(0, words, sizeof words);
    }
    return seal == SEAL_INPUTS ? inputs_hash(&replay->inputs) : setup_fingerprint(documents[seal]);
}

Replay replay_make(const Setup *setup, const Inputs *inputs, const Journal *journal, Game *game,
                   bool assisted) {
    Replay replay = {setup_copy(setup), inputs_copy(inputs), .assisted = assisted,
                     .result = replay_result_of(setup->kind, game)};
    text_copy(replay.engine, sizeof replay.engine, replay_engine().text);
    inputs_cut(&replay.inputs, game->tick);
    ARRAY_COPY(&replay.checks, &journal->checks);
    replay.checks.count = (int)(game->tick / CHECK_TICKS);
    track_pack(&replay.track, &journal->track, game);
    for (int seal = 0; seal < SEAL_COUNT; seal++) {
        replay.seals[seal] = replay_seal(&replay, (Seal)seal);
    }
    return replay;
}

Replay replay_copy(const Replay *replay) {
    Replay copy = *replay;
    copy.setup = setup_copy(&replay->setup);
    copy.inputs = inputs_copy(&replay->inputs);
    copy.checks = (Checks){0};
    copy.track = (Bytes){0};
    ARRAY_COPY(&copy.checks, &replay->checks);
    bytes_append(&copy.track, replay->track.data, replay->track.size);
    return copy;
}

void replay_destroy(Replay *replay) {
    setup_destroy(&replay->setup);
    inputs_destroy(&replay->inputs);
    ARRAY_FREE(&replay->checks);
    bytes_destroy(&replay->track);
    *replay = (Replay){0};
}

static Snippet name_of(const Json *document, const char *otherwise) {
    const char *name = json_text(json_get(document, "name"));
    Snippet clean;
    text_clean(clean.text, sizeof clean.text, name ? name : "");
    if (!clean.text[0] && document) {
        text_copy(clean.text, sizeof clean.text, otherwise);
    }
    return clean;
}

Snippet replay_level_name(const Replay *replay) {
    return name_of(replay->setup.level, "Untitled level");
}

Snippet replay_machine_name(const Replay *replay) {
    return name_of(replay->setup.machine, "Untitled machine");
}
