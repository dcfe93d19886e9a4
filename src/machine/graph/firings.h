// When each state and node of a graph fired in a run (see computer_fired), for a timeline. Only the
// changes are kept, and they are flat, so a background job can send them on as they come.
//
//     FiringLog log = {0};
//     for (...) { game_step(game, NULL); firing_log_record(&log, machine, game->tick); }
//     FiringSpans spans = firing_spans(log.changes.items, log.changes.count, state, node, ticks);
#pragma once

#include "machine/computer.h"

// From this tick on, it fires if it did not before, and the other way about.
typedef struct {
    uint32_t tick;
    int16_t state, node; // `node` is -1 for the state itself
} FiringChange;

// Zeroed, it is empty.
typedef struct {
    ARRAY(FiringChange) changes; // in order of tick; may be emptied once they are sent on
    ARRAY(bool) firing;          // each state, and then its nodes
} FiringLog;

void firing_log_record(FiringLog *log, const Machine *machine, uint32_t tick);
void firing_log_destroy(FiringLog *log);

typedef struct {
    uint32_t first, last; // ticks, both included
} FiringSpan;

typedef ARRAY(FiringSpan) FiringSpans;

// A span that is still open ends at `last_tick`. Release them with ARRAY_FREE.
FiringSpans firing_spans(const FiringChange *changes, int count, int state, int node,
                         uint32_t last_tick);
