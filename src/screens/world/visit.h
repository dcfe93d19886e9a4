// The world that the player is in. It belongs to the shell and not to a screen, because it goes on
// running, and saving itself, while the player is in the garage. It is the player's own and stepped
// here, or it is shared, and then shown as their client has it. The screens work both alike.
#pragma once

#include "edit/world/hands.h"
#include "party/party.h"
#include "profile/autosave.h"
#include "scene/world/world_view.h"
#include "screens/shell/shell.h"
#include "script/world_scripts.h"

struct Visit {
    const World *world; // NULL until a host that is being joined has sent it
    WorldView *view;
    World *alone; // the same, while it is not shared
    WorldScripts *scripts;
    Party *party;     // or NULL
    uint32_t rejoins; // of the party's, that have been answered
    int lines_heard;  // of its chat
    uint32_t edits;   // that the world's own host had carried out, when last asked
    WorldHands hands;
    double ticks_due;
    bool is_new;    // to the world's screen
    bool is_afresh; // likewise, as the same world with other ids
    bool playing;   // in Play mode; otherwise in World mode, or in the garage
    bool hands_on;  // the keys are the machine's or the walker's, in this frame
    Stride stride;  // likewise
    OrbitCamera orbit;

    Design *held;       // the machine that World mode puts down; NULL until there is one
    bool just_built;    // and it has this moment come from the garage
    uint32_t refitting; // the id of the machine that is in the garage, or 0
    uint32_t refit_serial;
    uint64_t refit_design; // the hash of what it was when it went in

    bool is_guest; // in somebody else's world, which is not saved here
    ShelvedWorld home;
    Autosave autosave;
    float seconds_unsaved, seconds_since_edit;
    bool edited, stirred; // since the last save began
    bool unsaved;         // the last save failed
};

// Each leaves any world that the player was in, and goes to the world's screen.
bool visit_open(Shell *shell, const ShelvedWorld *world, Error *error);
void visit_open_new(Shell *shell, const WorldPlan *plan); // keeps it as a world of the player's own
void visit_close(Shell *shell);                           // saves it

// Goes to the join screen, and from there to the world's once it has come. False for a bad address.
bool visit_join(Shell *shell, const KnownHost *host, Error *error);
// Opens the player's own world to guests, and shuts it again. Either way it goes on as it stands.
bool visit_host(Shell *shell, const char *name, const HostingDef *def, Error *error);
void visit_stop_hosting(Shell *shell);

// For the loop. Each does nothing unless the player is in a world.
void visit_advance(Shell *shell, float seconds); // once a frame
void visit_follow_screen(Shell *shell); // as the screen changes, while the job is still open
void visit_save(Shell *shell);          // at once

void visit_send(Shell *shell, Order order);
void visit_undo(Shell *shell, bool again); // with `again`, redoes
const WorldPlayer *visit_player(const Visit *visit);
float visit_fraction(const Visit *visit); // of the way from the tick before last to the last
WorldPlan visit_capture(const Visit *visit);
void visit_share(Shell *shell);     // opens that dialog
void visit_keep_copy(Shell *shell); // as a new world of the player's own

const Party *visit_party(const Visit *visit); // NULL unless the world that is shown is a shared one
bool visit_is_owner(const Visit *visit);
// NULL, or why an edit would be refused just now. The host has the last word.
const char *visit_why_not_build(const Visit *visit);
// What a machine's script last printed, or with `failed` why it stopped; "" if neither.
Error visit_script_line(const Visit *visit, uint32_t machine, bool *failed);

// ---- The three modes

void visit_build(Shell *shell);
void visit_play(Shell *shell, uint32_t machine);   // in that machine, or with 0 on foot
void visit_garage(Shell *shell, uint32_t machine); // with that machine, or with 0 the last design
void visit_draw_modes(Shell *shell);
