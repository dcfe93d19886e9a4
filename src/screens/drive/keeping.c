// What is kept of a run: the player's bests, its replay, and for an author, the level's proof.
#include "profile/replay_shelf.h"
#include "screens/drive/drive.h"
#include "screens/shell/drafting.h"

// One that is too long for a file is simply not kept.
static void store(Shell *shell, ReplayRole role, const Replay *replay) {
    Error error;
    if (replay->inputs.ticks <= REPLAY_TICK_LIMIT) {
        shell_check_saved(shell, replay_shelf_add(&shell->profile, role, replay, &error), &error);
    }
}

void drive_shelve(Drive *drive, Shell *shell) {
    Tape *tape = drive->deck.show.tape;
    if (!tape || drive->is_shelved || drive->deck.mode != DECK_LIVE || drive->rerun) {
        return;
    }
    const Inputs *inputs = tape_inputs(tape);
    // With no key pressed it takes longer to be more than a glance at the course.
    uint32_t least = (inputs->changes.count > 0 ? 1 : 5) * BY_TICKS_PER_SECOND;
    if (deck_has_ended(&drive->deck) ? tape_end(tape) > 0 : inputs->ticks >= least) {
        Replay replay = tape_replay(tape);
        store(shell, REPLAY_RECENT, &replay);
        replay_destroy(&replay);
    }
    drive->is_shelved = true;
}

static void record_win(Ending *ending, Shell *shell, const Replay *replay) {
    Profile *profile = &shell->profile;
    Listing *listing = &profile->listings.items[shell->job.listing];
    Record *record = ending->assisted ? &listing->assisted : &listing->record;
    const RunResult *result = &replay->result;
    Record run = {1, result->seconds, result->cost, result->parts, result->score};
    ending->before = *record;
    Error error;
    shell_check_saved(shell,
                      record_add(&profile->store,
                                 listing_record_name(listing, ending->assisted).text, run, record,
                                 &error),
                      &error);
    store(shell, ending->assisted ? REPLAY_ASSISTED_BEST : REPLAY_BEST, replay);
}

void drive_note_ending(Drive *drive, Shell *shell) {
    const Job *job = &shell->job;
    Tape *tape = drive->deck.show.tape;
    Ending *ending = &drive->ending;
    *ending = (Ending){game_status(tape_game(tape)), .assisted = tape_is_assisted(tape)};
    drive->is_shelved = false;
    drive_shelve(drive, shell);
    if (ending->status.outcome != OUTCOME_WON || job->listing == JOB_YARD) {
        return;
    }
    drafting_note_win(shell, tape);
    if (job->fun || blueprint_uses_packs(&job->editor.blueprint)) {
        ending->unrecorded =
            job->fun ? "Fun mode: nothing recorded" : "Parts from a pack: nothing recorded";
        return;
    }
    Replay replay = tape_replay(tape);
    record_win(ending, shell, &replay);
    replay_destroy(&replay);
}
