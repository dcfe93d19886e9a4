// The runs that the player drives against: their bests, the level's proof, what they were sent, and
// their own last driving on the design before this one.
#include "profile/replay_shelf.h"
#include "screens/drive/drive.h"
#include "screens/shell/screening.h"

enum {
    SENT_GHOST_LIMIT = 3 // the newest; any other can be raced from the list of replays
};

static void add_by_machine(Deck *deck, const Replay *replay, const char *id) {
    Snippet name = replay_machine_name(replay);
    deck_add_ghost(deck, replay, id, name.text, false);
}

static void summon_sent(Deck *deck, Shell *shell, uint64_t level) {
    const Replay *rival =
        shell->screening && shell->screening->races ? &shell->screening->replay : NULL;
    if (rival && setup_level_key(rival->setup.level) == level) {
        add_by_machine(deck, rival, "rival");
    }
    ShelvedReplays list = replay_shelf_list(&shell->profile);
    int count = 0;
    ARRAY_EACH (entry, &list) {
        Replay replay;
        if (entry->role == REPLAY_SENT && entry->level == level && count < SENT_GHOST_LIMIT &&
            replay_shelf_read(&replay, &shell->profile, entry->name.text, &shell->troubles)) {
            if (!rival || rival->result.hash != replay.result.hash) {
                add_by_machine(deck, &replay, ui_id("sent-%d", ++count).text);
            }
            replay_destroy(&replay);
        }
    }
    ARRAY_FREE(&list);
}

static void add_proof(Drive *drive) {
    if (drive->proven.result.outcome == OUTCOME_WON) {
        deck_add_ghost(&drive->deck, &drive->proven, "proof", "Proof", false);
    }
}

// An author's proof is their own win, and changes with each.
static void summon_proof(Drive *drive, Shell *shell, uint64_t level) {
    const Job *job = &shell->job;
    const Listing *listing =
        job->listing == JOB_YARD ? NULL : &shell->profile.listings.items[job->listing];
    if (!listing || job->drafting || listing->record.finishes + listing->assisted.finishes == 0) {
        return;
    }
    if (drive->proven.setup.kind && setup_level_key(drive->proven.setup.level) == level) {
        add_proof(drive);
    } else if (!drive->proof) {
        Json *json = level_write(&listing->level);
        drive->proof = rerun_proof(&challenge_replay_kind, json, NULL);
        json_destroy(json);
    }
}

void drive_summon_ghosts(Drive *drive, Shell *shell) {
    uint64_t level = setup_level_key(drive->setup.level);
    deck_remove_ghost(&drive->deck, NULL);
    summon_sent(&drive->deck, shell, level);
    // The assisted best stands in until there is a plain one.
    for (ReplayRole role = REPLAY_BEST; role <= REPLAY_ASSISTED_BEST; role++) {
        Replay best;
        if (replay_shelf_find(&best, &shell->profile, role, level, &shell->troubles)) {
            deck_add_ghost(&drive->deck, &best, "best", replay_role_label(role), false);
            replay_destroy(&best);
            break;
        }
    }
    summon_proof(drive, shell, level);
}

void drive_advance_proof(Drive *drive) {
    if (drive->proof && rerun_advance(drive->proof)) {
        Tape *tape = rerun_finish(drive->proof, NULL);
        drive->proof = NULL;
        replay_destroy(&drive->proven);
        drive->proven = tape_replay(tape);
        tape_destroy(tape);
        add_proof(drive);
    }
}

// ---- The last driving, on this design

// A run in which nothing was pressed is the last only if there is no other.
void drive_find_last_run(Drive *drive, Shell *shell) {
    Replay *last = &drive->last;
    uint64_t level = setup_level_key(drive->setup.level);
    ShelvedReplays list = replay_shelf_list(&shell->profile);
    ARRAY_EACH (entry, &list) {
        Replay replay = {0};
        if (entry->role == REPLAY_RECENT && entry->level == level &&
            last->inputs.changes.count == 0 &&
            replay_shelf_read(&replay, &shell->profile, entry->name.text, &shell->troubles) &&
            (!last->setup.kind || replay.inputs.changes.count > 0)) {
            replay_destroy(last);
            *last = replay_copy(&replay);
        }
        replay_destroy(&replay);
    }
    ARRAY_FREE(&list);
    if (setup_fingerprint(last->setup.machine) == setup_fingerprint(drive->setup.machine)) {
        replay_destroy(last);
    }
}

void drive_replay_last_run(Drive *drive, Shell *shell) {
    Error error;
    drive_shelve(drive, shell);
    rerun_destroy(drive->rerun);
    drive->rerun = rerun_driving(&drive->setup, &drive->last, &error);
    drive->deck.paused = true;
    if (!drive->rerun) {
        notice_show(&shell->notice, NOTICE_BAD, "That run cannot be replayed: %s", error.message);
    }
}

// It is played through first, out of sight, so that the whole of it is there to scrub.
void drive_advance_rerun(Drive *drive, Shell *shell) {
    if (!shell->will_be_drawn) {
        return;
    }
    if (!rerun_advance(drive->rerun)) {
        notice_show(&shell->notice, NOTICE_GOOD, "Replaying your last driving: %d%%",
                    (int)(100 * rerun_progress(drive->rerun)));
        return;
    }
    uint32_t difference = 0;
    Tape *tape = rerun_finish(drive->rerun, &difference);
    drive->rerun = NULL;
    drive->ending = (Ending){0};
    shell->notice.seconds_left = 0;
    deck_load(&drive->deck, shell, show_of_tape(tape), DECK_RERUN);
    drive->deck.difference = difference;
    deck_add_ghost(&drive->deck, &drive->last, "before", "Before", true);
}
