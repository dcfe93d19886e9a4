// Challenges as a kind of replay.
#pragma once

#include "challenge/challenge.h"
#include "replay/setup.h"

// Of one that has a machine. The level's proof is left out, and the packs in use are put in.
Setup challenge_setup(const ChallengeDef *def);

// Of a game that was made from such a setup.
static inline Challenge *challenge_of(Game *game) {
    return (Challenge *)game;
}

// challenge_channels.c: every port of the machine, its motors' loads, and how its core moves.
void challenge_channels(Game *game, Channels *out);
float challenge_read_channel(Game *game, const Channel *channel);
Vec3 challenge_locate_channel(Game *game, const Channel *channel);

// challenge_players.c: see ProgramKind and ProofKind.
void *challenge_script_start(Game *game);
void challenge_script_fill(void *program, Game *game, InputFrame *frame);
bool challenge_script_fault(const void *program, Error *why);
void challenge_script_stop(void *program);
void *challenge_proof_start(Setup *setup, const Json *level);
void challenge_proof_press(void *state, Game *game, InputFrame *frame);
void challenge_proof_stop(void *state);
