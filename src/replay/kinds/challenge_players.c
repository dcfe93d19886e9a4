// Those who play a challenge besides the player: the machine's script, and the level's proof.
#include "game/key_script.h"
#include "replay/kinds/challenge.h"
#include "script/scripted.h"

// ---- The script

void *challenge_script_start(Game *game) {
    Scripted *scripted = scripted_create(&(ScriptedDef){challenge_of(game), .rewinds = true});
    if (!scripted_script(scripted)) {
        scripted_destroy(scripted);
        return NULL;
    }
    return scripted;
}

void challenge_script_fill(void *program, Game *game, InputFrame *frame) {
    scripted_rewind(program, game->tick);
    *frame = scripted_frame(program, frame);
}

bool challenge_script_fault(const void *program, Error *why) {
    return scripted_explain_fault(program, why);
}

void challenge_script_stop(void *program) {
    scripted_destroy(program);
}

// ---- The proof

typedef struct {
    Scripted *pilot; // once there is a game to watch
    Level level;
    KeyScript keys;
    ProofPlayback playback;
    Controls held;
} Prover;

void challenge_proof_stop(void *state) {
    Prover *prover = state;
    scripted_destroy(prover->pilot);
    ARRAY_FREE(&prover->keys);
    level_destroy(&prover->level);
    memory_free(prover);
}

void *challenge_proof_start(Setup *setup, const Json *level) {
    Prover *prover = memory_zeroed(1, sizeof *prover);
    const Proof *proof = &prover->level.proof;
    if (!level_read(&prover->level, level, NULL, NULL) || !prover->level.has_proof ||
        !(proof->machine || prover->level.machine || prover->level.layout.has_air) ||
        !key_script_parse(&prover->keys, proof->keys, NULL)) {
        challenge_proof_stop(prover);
        return NULL;
    }
    json_remove(setup->level, "proof");
    setup->machine =
        proof->machine ? json_copy(proof->machine) : level_starting_machine(&prover->level);
    setup->seed = proof_seed(proof);
    prover->playback = (ProofPlayback){json_first(proof->recording)};
    return prover;
}

void challenge_proof_press(void *state, Game *game, InputFrame *frame) {
    Prover *prover = state;
    frame->controls = prover->held;
    key_script_apply(&prover->keys, game->tick, &frame->controls);
    proof_play(&prover->playback, game->tick, frame);
    prover->held = frame->controls;
    if (prover->level.proof.pilot && !prover->pilot) {
        Bytes text = proof_pilot_text(&prover->level.proof);
        prover->pilot =
            scripted_create(&(ScriptedDef){challenge_of(game), (const char *)text.data});
        bytes_destroy(&text);
    }
    if (prover->pilot) {
        InputFrame flown = scripted_frame(prover->pilot, frame);
        *frame = (InputFrame){flown.controls, .respawn = flown.respawn};
    }
}
