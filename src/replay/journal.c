#include "replay/journal.h"

static void heed(Journal *journal, Mark mark) {
    if (mark.kind == MARK_RESPAWN) {
        journal->touched = journal->ended = false;
    } else if (mark.kind == MARK_CONTACT) {
        journal->touched = true;
    } else if (mark.kind == MARK_WON || mark.kind == MARK_LOST) {
        journal->ended = true;
        journal->end = mark.tick;
    }
}

static void add_mark(Journal *journal, MarkKind kind, int index) {
    Mark mark = {journal->ticks, kind, index};
    ARRAY_PUSH(&journal->marks, mark);
    heed(journal, mark);
}

static void mark_any_ending(Journal *journal, const Game *game) {
    Outcome outcome = game_status(game).outcome;
    if (outcome != OUTCOME_UNFINISHED && !journal->ended) {
        add_mark(journal, outcome == OUTCOME_WON ? MARK_WON : MARK_LOST, 0);
    }
}

Journal journal_begin(const ReplayKind *kind, Game *game, uint32_t track_stride) {
    Journal journal = {kind, .track = track_begin(kind, game, track_stride)};
    mark_any_ending(&journal, game);
    return journal;
}

static void mark_event(Journal *journal, const Game *game, const GameEvent *event) {
    static const struct {
        GameEventKind event;
        MarkKind mark;
    } marked[] = {
        {GAME_GOAL_DONE, MARK_GOAL},     {GAME_GOAL_UNDONE, MARK_GOAL_UNDONE},
        {GAME_GRABBED, MARK_GRAB},       {GAME_DROPPED, MARK_DROP},
        {GAME_UNCOUPLED, MARK_COUPLING}, {GAME_RESPAWNED, MARK_RESPAWN},
    };
    for (int i = 0; i < COUNT_OF(marked); i++) {
        if (marked[i].event == event->kind) {
            add_mark(journal, marked[i].mark, event->index);
        }
    }
    if (event->kind == GAME_ENDED || event->kind == GAME_RESPAWNED) {
        mark_any_ending(journal, game);
    }
}

void journal_observe(Journal *journal, Game *game) {
    journal->ticks = game->tick;
    if (!journal->touched && journal->kind->made_contact && journal->kind->made_contact(game)) {
        add_mark(journal, MARK_CONTACT, 0);
    }
    ARRAY_EACH (event, &game->events) {
        mark_event(journal, game, event);
    }
    if (game->tick % CHECK_TICKS == 0) {
        ARRAY_PUSH(&journal->checks, (uint32_t)game_hash(game));
    }
    track_observe(&journal->track, game);
}

void journal_cut(Journal *journal, uint32_t ticks) {
    if (ticks >= journal->ticks) {
        return;
    }
    journal->ticks = ticks;
    journal->checks.count = (int)(ticks / CHECK_TICKS);
    track_cut(&journal->track, ticks);
    while (journal->marks.count && journal->marks.items[journal->marks.count - 1].tick > ticks) {
        journal->marks.count--;
    }
    journal->touched = journal->ended = false;
    ARRAY_EACH (mark, &journal->marks) {
        heed(journal, *mark);
    }
}

void journal_destroy(Journal *journal) {
    ARRAY_FREE(&journal->marks);
    ARRAY_FREE(&journal->checks);
    track_destroy(&journal->track);
    *journal = (Journal){0};
}
