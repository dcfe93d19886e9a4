#include "forecast/attempt.h"

#include "script/scripted.h"

enum {
    PART_TICKS_A_SLICE = 4000, // a part costs about a microsecond a tick
    PARTS_LIKE_AIR = 600,
    SCRIPT_STEPS_A_SLICE = 300000,
    LONGEST_SLICE = 120, // ticks
};

struct Attempt {
    AttemptDef def;
    Challenge *challenge;
    Scripted *scripted;
    Error refusal;
    InputFrame pressed, input; // by the keys; and with the scripts' share too
    ProofPlayback playback;
    uint32_t fault_tick; // 0 while there is none
    ScriptFault fault;   // the first: a respawn gives the script another go
    int slice_ticks, slice_steps;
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
    bare.unseen = true;
    return challenge_create(&bare, refusal);
}

Attempt *attempt_create(const AttemptDef *def) {
    Attempt *attempt = memory_zeroed(1, sizeof *attempt);
    attempt->def = *def;
    attempt->playback = (ProofPlayback){json_first(def->recording)};
    attempt->challenge =
        (def->is_watched ? challenge_create : attempt_set_up)(&def->challenge, &attempt->refusal);
    if (attempt->challenge) {
        attempt->scripted = scripted_create(&(ScriptedDef){attempt->challenge, def->pilot});
    }
    return attempt;
}

void attempt_destroy(Attempt *attempt) {
    if (attempt) {
        scripted_destroy(attempt->scripted);
        challenge_destroy(attempt->challenge);
        memory_free(attempt);
    }
}

static bool is_stopped_by_fault(const Attempt *attempt) {
    return attempt->def.stops_at_fault && attempt->fault_tick > 0;
}

bool attempt_is_over(const Attempt *attempt) {
    if (!attempt->challenge) {
        return true;
    }
    const Game *game = challenge_game(attempt->challenge);
    return game->tick >= attempt->def.last_tick ||
           game_status(game).outcome != OUTCOME_UNFINISHED || is_stopped_by_fault(attempt) ||
           scripted_pilot_is_finished(attempt->scripted);
}

const InputFrame *attempt_step(Attempt *attempt) {
    Game *game = challenge_game(attempt->challenge);
    if (attempt->def.keys) {
        key_script_apply(attempt->def.keys, game->tick, &attempt->pressed.controls);
    }
    proof_play(&attempt->playback, game->tick, &attempt->pressed);
    attempt->input = scripted_frame(attempt->scripted, &attempt->pressed);
    if (attempt->fault_tick == 0 && scripted_fault(attempt->scripted)) {
        attempt->fault_tick = game->tick + 1;
        attempt->fault = *scripted_fault(attempt->scripted);
    }
    const Script *script = attempt_script(attempt);
    attempt->slice_steps += script ? script_steps_used(script) : 0;
    attempt->slice_ticks++;
    if (is_stopped_by_fault(attempt)) {
        return NULL;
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

Scripted *attempt_scripted(Attempt *attempt) {
    return attempt->scripted;
}

Script *attempt_script(Attempt *attempt) {
    return attempt->scripted ? scripted_script(attempt->scripted) : NULL;
}

static void explain_stop(const Attempt *attempt, GameStatus *status) {
    Error words = {0};
    if (is_stopped_by_fault(attempt)) {
        scripted_explain_fault(attempt->scripted, &words);
    } else if (scripted_pilot_is_finished(attempt->scripted)) {
        error_set(&words, "The pilot finished");
    }
    text_copy(status->reason, sizeof status->reason, words.message);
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
    result.has_fault = attempt->fault_tick > 0;
    result.fault_is_pilots = result.has_fault && scripted_fault_is_pilots(attempt->scripted);
    result.fault_tick = attempt->fault_tick;
    result.fault = attempt->fault;
    if (result.status.outcome == OUTCOME_UNFINISHED) {
        explain_stop(attempt, &result.status);
    }
    return result;
}

// ---- Slices

bool attempt_slice_is_up(Attempt *attempt) {
    bool is_up = attempt->slice_ticks >= attempt_slice(attempt->challenge) ||
                 attempt->slice_steps >= SCRIPT_STEPS_A_SLICE;
    if (is_up) {
        attempt->slice_ticks = attempt->slice_steps = 0;
    }
    return is_up;
}

int attempt_slice(const Challenge *challenge) {
    const Machine *machine = challenge_machine(challenge);
    if (!machine) {
        return LONGEST_SLICE;
    }
    int parts = machine_blueprint(machine)->parts.count + challenge_course(challenge)->props.count;
    parts += challenge_air(challenge) ? PARTS_LIKE_AIR : 0;
    int ticks = 1 + PART_TICKS_A_SLICE / parts;
    return ticks < LONGEST_SLICE ? ticks : LONGEST_SLICE;
}
