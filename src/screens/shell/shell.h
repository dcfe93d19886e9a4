// What every screen works with, and what a screen is. To add one, describe it in a folder of its
// own and give it a row in screens.inc.
#pragma once

#include "audio/synth.h"
#include "base/document.h"
#include "platform/background.h"
#include "profile/job.h"
#include "scene/scene.h"
#include "screens/shell/chooser.h"
#include "screens/shell/driver.h"
#include "ui/notice.h"
#include "ui/sheet.h"

typedef enum {
#define SCREEN(id, name) id,
#include "screens/screens.inc"
#undef SCREEN
    SCREEN_COUNT,
} ScreenId;

typedef struct Screening Screening; // screens/shell/screening.h
// What a screen tells a lesson's coach about this pass.
typedef struct {
    bool wanted;             // one is watching: name the places in the 3D view, as for a script
    int sought_node;         // from 1: it asks the node editor to bring this one into view
    const PartType *in_hand; // the studio's, while it is placing one as it came from the rack
    bool selecting;
    int rack_tab;
    int graph_state;       // the one that the node editor shows
    int linking_node;      // whose socket a link is being drawn from, from 1; or 0
    struct Challenge *run; // that the player is driving
} Glimpse;

typedef struct Visit Visit;           // screens/world/visit.h
typedef struct Help Help;             // screens/shell/help.h
typedef struct MazeOuting MazeOuting; // screens/maze/outing.h

typedef struct {
    Ui ui;
    Scene *scene;
    Synth synth; // a hum lasts only while each frame sets it
    Driver driver;
    Background *background;
    Profile profile;
    Job job;
    Visit *visit; // the world that the player is in, or NULL
    bool offline; // see LoopDef
    Notice notice;
    Sheet brief_sheet;
    Chooser chooser;
    const Help *help; // the screen's, or NULL
    bool helping;     // while that is open
    Sheet help_sheet;
    Problems troubles;    // of saving and reading: the loop shows them, and empties this
    bool storage_refused; // something has not been saved
    Document shared;      // while the dialog for that is open
    Path exports;         // where it writes files
    uint32_t next_seed;
    Screening *screening;    // or NULL
    MazeOuting *maze_outing; // likewise
    bool wants_draft;        // see drafting_open
    int draft_wanted;

    ScreenId screen, next; // set `next` to go there
    bool reenters;         // even though it is the same screen

    // About this pass.
    bool will_be_drawn; // otherwise it only answers an event, and needs no 3D view
    bool marks_wanted;  // a script is looking: name the places in the 3D view that it may aim at
    bool driving;       // set by a screen that has given the keys to a machine
    bool pad_pressed;   // the event is a gamepad's button, standing for a key
    Key pressed;        // the event's key as the player pressed it, before it stood in for another
    float notice_bottom;
    Glimpse glimpse;
} Shell;

typedef struct {
    size_t size; // of its state, which starts zeroed and lasts as long as the game
    void (*enter)(void *state, Shell *shell); // may be NULL, as may `destroy`
    void (*pass)(void *state, Shell *shell);
    void (*destroy)(void *state);
    bool keeps_job; // going to any other screen saves and closes it
    const Help *help;
} Screen;

void shell_open_job(Shell *shell, int listing); // and goes to the studio
void shell_take_on(Shell *shell, int listing);  // likewise, but the first time by way of the tour
// Likewise, but straight into the air, in the design that was last open there or the stock lander.
void shell_take_off(Shell *shell, int listing);
ScreenId shell_job_list(const Shell *shell); // the one that the job is on
// The studio or the program screen, whichever was used last: where a test or a look round ends.
ScreenId shell_workplace(const Shell *shell);
// Tells the player if `saved` is false.
void shell_check_saved(Shell *shell, bool saved, const Error *error);
void shell_save_preferences(Shell *shell);
// Asks the player for a file, which then arrives as if it had been dropped on the window.
void shell_choose_file(Shell *shell);

// ---- The game's own keys, wherever the player has put them

Key shell_key(const Shell *shell, Hotkey hotkey);
KeyLabel shell_key_label(const Shell *shell, Hotkey hotkey);
bool shell_hotkey(Shell *shell, Hotkey hotkey); // takes a press of it
// Likewise with Ctrl. Until it is moved it goes by its letter, as such shortcuts do everywhere.
bool shell_shortcut(Shell *shell, Hotkey hotkey, bool shifted);
WidgetId shell_shortcut_label(const Shell *shell, Hotkey hotkey); // "Ctrl+Z"
bool shell_machine_has(const Shell *shell, Key key);              // while it is being driven
// How far `positive` is held, less how far `negative` is, by the keyboard or a gamepad.
float shell_axis(const Shell *shell, Hotkey positive, Hotkey negative);
