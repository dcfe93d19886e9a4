// The challenge that the player is in, and the design that they are building for it. The studio,
// the test and the view all work on this. A challenge keeps any number of designs, and the one that
// is open saves itself.
#pragma once

#include "edit/editor.h"
#include "edit/transcript.h"
#include "profile/collection.h"

enum {
    JOB_YARD = -1 // in place of a listing: somewhere to try a machine, with no goal and no rules
};

// A Lua file that the open design's script follows. Zeroed, there is none.
typedef struct {
    Path path;
    uint32_t serial; // the job's, when it was linked
    uint64_t hash;   // of the file as it was last taken
    float seconds_unread;
} ScriptLink;

// Zeroed, the player is in none.
typedef struct {
    bool is_open;
    uint32_t serial; // rises whenever the editor is a new one
    int listing;
    int just_left;    // once it is closed: 1 + the listing that it was, or 0
    ShelfName series; // of its designs
    Level level;      // as played, so without its rules in Fun mode
    bool fun;
    bool first_visit;
    bool drafting;    // it is the builder's test play: leaving goes back there
    bool from_list;   // it was flown straight from Air Mail's list: leaving goes back there
    bool programming; // the player last worked on it in the program screen, not in the studio

    Editor editor;
    ShelfName design;
    uint32_t saved_revision, seen_revision;
    float seconds_unchanged;
    Transcript transcript; // of `seen_revision`, while the autosave is under way
    uint64_t stamp;        // of the design's file, as this copy of the game last knew it
    bool unsaved;          // the last save failed
    ScriptLink link;
} Job;

void job_read_yard(Level *out); // the level of JOB_YARD

// Each of these first saves the design that was open. `problems` gets what could not be saved or
// read, which stops none of them.

void job_open(Job *job, const Profile *profile, int listing, Problems *problems);
void job_close(Job *job, const Profile *profile, Problems *problems);

void job_open_design(Job *job, const Profile *profile, const char *name, Problems *problems);
// Opens a copy of `blueprint` as a design of its own, unless one is just like it. NULL starts
// afresh.
void job_add_design(Job *job, const Profile *profile, const Blueprint *blueprint,
                    Problems *problems);
// Notes which design is open, and so that the player has been here.
void job_remember(const Job *job, const Profile *profile, Problems *problems);
// Reads the design again after the packs have changed.
void job_refit(Job *job, const Profile *profile);

void job_save(Job *job, const Profile *profile, Problems *problems);
// Saves once the design has been left alone for a moment.
void job_autosave(Job *job, const Profile *profile, float seconds, Problems *problems);

// False, naming the part, if a machine from elsewhere has one that is banned here, or if the level
// insists on its own machine.
bool job_welcomes(const Job *job, const Blueprint *blueprint, Error *why_not);
