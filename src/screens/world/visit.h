// The world that the player is in. It belongs to the shell and not to a screen, because it goes on
// running, and saving itself, while the player is in the garage.
#pragma once

#include "edit/world/hands.h"
#include "scene/world/world_view.h"
#include "screens/shell/shell.h"
#include "screens/world/autosave.h"
#include "script/world_scripts.h"

struct Visit {
    World *world;
    WorldScripts *scripts;
    WorldView *view;
    WorldHands hands;
    double ticks_due;
    bool is_new;   // to the world's screen
    bool playing;  // in Play mode; otherwise in World mode, or in the garage
    bool hands_on; // the keys are the machine's or the walker's, in this frame
    Stride stride; // likewise
    OrbitCamera orbit;

    Design *held;       // the machine that World mode puts down; NULL until there is one
    bool just_built;    // and it has this moment come from the garage
    uint32_t refitting; // the id of the machine that is in the garage, or 0
    uint32_t refit_serial;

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

// For the loop. Each does nothing unless the player is in a world.
void visit_advance(Shell *shell, float seconds); // once a frame
void visit_follow_screen(Shell *shell); // as the screen changes, while the job is still open
void visit_save(Shell *shell);          // at once

void visit_send(Shell *shell, Order order);
const WorldPlayer *visit_player(const Visit *visit);
float visit_fraction(const Visit *visit); // of the way from the tick before last to the last
WorldPlan visit_capture(const Visit *visit);
void visit_share(Shell *shell); // opens that dialog

// ---- The three modes

void visit_build(Shell *shell);
void visit_play(Shell *shell, uint32_t machine);   // in that machine, or with 0 on foot
void visit_garage(Shell *shell, uint32_t machine); // with that machine, or with 0 the last design
void visit_draw_modes(Shell *shell);
