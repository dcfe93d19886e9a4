// The test: the machine on its course, in the player's hands. This is the state that its files
// share.
#pragma once

#include "edit/wiring.h"
#include "replay/kinds/challenge.h"
#include "screens/deck/deck.h"

// How a run ended, and what came of that.
typedef struct {
    GameStatus status;
    float seconds_since;
    Record before;          // the bests until then, of its own class
    bool assisted;          // which is that class
    const char *unrecorded; // why it does not count, or NULL
    bool going_on;          // the player is being asked about the next challenge
    bool put_aside;         // they are studying the run
} Ending;

typedef struct {
    Deck deck;
    Setup setup;    // of the attempt
    KeyList keys;   // the machine's
    Camera cutaway; // the view that a trigger last asked for
    Ending ending;
    bool is_shelved;  // as it stands, among the recent runs
    bool has_faulted; // its script, and the player has been told
    bool briefing;    // the hints are open, and time stands still
    int hints_shown;
    float seconds_held_back; // by its own wheels; it stops counting once the player is told

    Replay last;   // the latest run here, if it was of another design
    Rerun *rerun;  // of that one's keys, while it is being played through
    Rerun *proof;  // likewise, of the level's proof
    Replay proven; // the last that was
} Drive;

static inline Challenge *drive_challenge(const Drive *drive) {
    return challenge_of(tape_game(drive->deck.show.tape));
}

// Starts again from the beginning, unless the level gives one go.
void drive_respawn(Drive *drive, Shell *shell);

ScreenId drive_way_out(const Shell *shell); // where Esc leads

// keeping.c
void drive_note_ending(Drive *drive, Shell *shell);
void drive_shelve(Drive *drive, Shell *shell); // among the recent runs, if anything happened in it

// rivals.c
void drive_summon_ghosts(Drive *drive, Shell *shell);
void drive_advance_proof(Drive *drive);
void drive_find_last_run(Drive *drive, Shell *shell);
void drive_replay_last_run(Drive *drive, Shell *shell);
void drive_advance_rerun(Drive *drive, Shell *shell);

// cockpit.c, for a level with air
void drive_enter_cockpit(Drive *drive, Shell *shell);
void drive_draw_cockpit(Drive *drive, Shell *shell);
void drive_draw_brief(Drive *drive, Shell *shell);

void drive_draw_clock(const Drive *drive, Shell *shell); // clock.c
// dashboard.c. The first returns its right edge.
float drive_draw_keys(const Drive *drive, Shell *shell);
void drive_draw_loads(const Drive *drive, Ui *ui);
float drive_draw_touch_keys(const Drive *drive, Shell *shell); // touch_keys.c; returns their top
void drive_draw_ending(Drive *drive, Shell *shell);            // ending.c
