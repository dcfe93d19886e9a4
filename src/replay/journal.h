// What has been seen of a run as it was stepped: the moments that a timeline marks, a hash each
// second, and the pose track. It can follow any game from its first tick.
//
//     Journal journal = journal_begin(kind, game, TRACK_STRIDE);
//     game_step(game, &frame);
//     journal_observe(&journal, game);
#pragma once

#include "replay/track.h"

enum {
    CHECK_TICKS = 60 // between hashes
};

typedef enum {
    MARK_CONTACT, // the first of an attempt
    MARK_GOAL,
    MARK_GOAL_UNDONE,
    MARK_GRAB,
    MARK_DROP,
    MARK_COUPLING,
    MARK_RESPAWN,
    MARK_WON,
    MARK_LOST,
    MARK_KIND_COUNT,
} MarkKind;

typedef struct {
    uint32_t tick;
    MarkKind kind;
    int index; // as in the GameEvent
} Mark;

typedef ARRAY(uint32_t) Checks; // the low half of the hash at tick CHECK_TICKS, twice that...

typedef struct {
    const ReplayKind *kind;
    uint32_t ticks;    // that it has seen
    ARRAY(Mark) marks; // in order
    Checks checks;
    Track track;
    bool touched, ended; // since the last respawn
    uint32_t end;        // the tick of that
} Journal;

Journal journal_begin(const ReplayKind *kind, Game *game, uint32_t track_stride);
void journal_observe(Journal *journal, Game *game);
void journal_cut(Journal *journal, uint32_t ticks); // forgets what came later
void journal_destroy(Journal *journal);
