#include "forecast/attempt.h"

enum {
    PART_TICKS_A_SLICE = 4000, // a part costs about a microsecond a tick
    LONGEST_SLICE = 120,
};

struct Attempt {
    AttemptDef def;
    Challenge *challenge;
    Error refusal;
    InputFrame input;
};

// A proof's machine, with its program, takes longer to copy and hash than all the rest of a level.
Level attempt_bare_level(const Level *level) {
    Level bare = *level;
    bare.has_proof = false;
    bare.proof = (Proof){0};
    bare.machine = level->rules.machine_locked ? level->machine : NULL;
    return bare;
}

Challenge *attempt_set_up(const ChallengeDef *def, Error *refusal) {
    Level level = attempt_bare_level(def->level);
    ChallengeDef bare = *def;
    bare.level = &level;
    return challenge_create(&bare, refusal);
}

Attempt *attempt_create(const AttemptDef *def) {
    Attempt *attempt = memory_zeroed(1, sizeof *attempt);
    attempt->def = *def;
    attempt->challenge = attempt_set_up(&def->challenge, &attempt->refusal);
    return attempt;
}

void attempt_destroy(Attempt *attempt) {
    if (attempt) {
        challenge_destroy(attempt->challenge);
        memory_free(attempt);
    }
}

bool attempt_is_over(const Attempt *attempt) {
    if (!attempt->challenge) {
        return true;
    }
    const Game *game = challenge_game(attempt->challenge);
    return game->tick >= attempt->def.last_tick || game_status(game).outcome != OUTCOME_UNFINISHED;
}

const InputFrame *attempt_step(Attempt *attempt) {
    Game *game = challenge_game(attempt->challenge);
    if (attempt->def.keys) {
        key_script_apply(attempt->def.keys, game->tick, &attempt->input.controls);
    }
    game_step(game, &attempt->input);
    return &attempt->input;
}

Vec3 attempt_position(const Attempt *attempt) {
    const Machine *machine = challenge_machine(attempt->challenge);
    return machine_part_pose(machine, machine_core(machine)).position;
}

Challenge *attempt_challenge(Attempt *attempt) {
    return attempt->challenge;
}

AttemptResult attempt_result(const Attempt *attempt) {
    AttemptResult result = {.seed = attempt->def.challenge.seed, .refused = !attempt->challenge};
    if (result.refused) {
        text_copy(result.status.reason, sizeof result.status.reason, attempt->refusal.message);
        return result;
    }
    const Game *game = challenge_game(attempt->challenge);
    result.status = game_status(game);
    result.ticks = game->tick;
    result.hash = game_hash(game);
    return result;
}

int attempt_slice(const Challenge *challenge) {
    const Machine *machine = challenge ? challenge_machine(challenge) : NULL;
    if (!machine) {
        return LONGEST_SLICE;
    }
    int parts = machine_blueprint(machine)->parts.count + challenge_course(challenge)->props.count;
    int ticks = 1 + PART_TICKS_A_SLICE / parts;
    return ticks < LONGEST_SLICE ? ticks : LONGEST_SLICE;
}
