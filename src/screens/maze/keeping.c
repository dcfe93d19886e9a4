// What is kept of a run through a maze, and the ghosts that come of it.
#include "profile/maze_bests.h"
#include "profile/replay_shelf.h"
#include "screens/maze/maze_screen.h"
#include "screens/shell/screening.h"

static void store(MazePlay *play, Shell *shell, ReplayRole role) {
    Replay replay = tape_replay(play->deck.show.tape);
    Error error;
    shell_check_saved(shell, replay_shelf_add(&shell->profile, role, &replay, &error), &error);
    replay_destroy(&replay);
}

void play_shelve(MazePlay *play, Shell *shell) {
    const Tape *tape = play->deck.show.tape;
    if (tape && !play->is_shelved &&
        (deck_has_ended(&play->deck) || tape_length(tape) >= BY_TICKS_PER_SECOND)) {
        store(play, shell, REPLAY_RECENT);
    }
    play->is_shelved = true;
}

void play_note_ending(MazePlay *play, Shell *shell) {
    MazeOuting *outing = shell->maze_outing;
    MazeEnding *ending = &play->ending;
    const Tape *tape = play->deck.show.tape;
    const Recipe *recipe = outing->is_endless ? NULL : &outing->recipe;
    outing->assisted = (outing->is_endless && outing->assisted) || tape_is_assisted(tape);
    *ending = (MazeEnding){game_status(tape_game(tape)), outing->assisted};
    ending->before = maze_best(&shell->profile, recipe, ending->assisted, &shell->troubles);
    play->is_shelved = false;
    play_shelve(play, shell);
    if (ending->status.outcome != OUTCOME_WON) {
        return;
    }
    Record run = {1, seconds_from_ticks(ending->status.clock),
                  .score = recipe ? 0 : outing->run.cleared + 1};
    Error error;
    shell_check_saved(shell, maze_best_add(&shell->profile, recipe, ending->assisted, run, &error),
                      &error);
    // An endless run's mazes do not come again.
    if (recipe) {
        store(play, shell, ending->assisted ? REPLAY_ASSISTED_BEST : REPLAY_BEST);
    }
}

static bool summon(MazePlay *play, Shell *shell, ReplayRole role, uint64_t level) {
    Replay replay;
    bool is_found = replay_shelf_find(&replay, &shell->profile, role, level, &shell->troubles);
    if (is_found) {
        deck_add_ghost(&play->deck, &replay, role == REPLAY_SENT ? "sent" : "best",
                       replay_role_label(role), false);
        replay_destroy(&replay);
    }
    return is_found;
}

// The run that the player has asked to race, or else the last that they were sent; and their best.
void play_summon_ghosts(MazePlay *play, Shell *shell) {
    uint64_t level = setup_level_key(tape_setup(play->deck.show.tape)->level);
    const Screening *screening = shell->screening;
    deck_remove_ghost(&play->deck, NULL);
    if (screening && screening->races && setup_level_key(screening->replay.setup.level) == level) {
        deck_add_ghost(&play->deck, &screening->replay, "rival", "Rival", false);
    } else {
        summon(play, shell, REPLAY_SENT, level);
    }
    if (!summon(play, shell, REPLAY_BEST, level)) {
        summon(play, shell, REPLAY_ASSISTED_BEST, level);
    }
}
