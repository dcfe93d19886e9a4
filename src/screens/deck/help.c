// The help of the two screens that have a deck.
#include "screens/deck/deck.h"

static const HelpLine driving[] = {
    {"Driving"},
    {"Back to the machine", HELP_KEYS(HOTKEY_TEST, HOTKEY_BACK)},
    {"Respawn", HELP_KEYS(HOTKEY_RESPAWN)},
    {"Change camera", HELP_KEYS(HOTKEY_CAMERA)},
    {"Look round", "Drag"},
    {"Drive as you did last time", HELP_KEYS(HOTKEY_RERUN)},
    {"Take over, when looking back", HELP_KEYS(HOTKEY_CHOOSE)},
    {"Save a picture", HELP_KEYS(HOTKEY_PICTURE)},
};

static const HelpLine looking[] = {
    {"Camera"},
    {"Change camera", HELP_KEYS(HOTKEY_CAMERA)},
    {"Look round", "Drag"},
    {"Pan, while paused", "Shift+drag"},
    {"Move, while paused",
     HELP_KEYS(HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK, HOTKEY_LOOK_RIGHT)},
    {"Save a picture", HELP_KEYS(HOTKEY_PICTURE)},
};

static const HelpLine winding[] = {
    {"Time"},
    {"Pause", HELP_KEYS(HOTKEY_PAUSE)},
    {"Hold to rewind", HELP_KEYS(HOTKEY_REWIND, HOTKEY_REWIND_TOO)},
    {"A tick back, a tick on", HELP_KEYS(HOTKEY_STEP_BACK, HOTKEY_STEP_ON)},
    {"Slower, faster", HELP_KEYS(HOTKEY_SLOWER, HOTKEY_FASTER)},
    {"Scrub", "Drag the line"},
};

const Help deck_test_help = {
    "Test",
    "Your machine's own keys are shown at the lower left. Where it uses one of these, the machine "
    "gets it. A run that was rewound or slowed counts as assisted, and has bests of its own.",
    {HELP_COLUMN(driving), HELP_COLUMN(winding)}};

const Help deck_watch_help = {
    "Watching",
    "The chart button plots any of the machine's ports over the whole run. The camera button saves "
    "a picture or a GIF, or shares the replay.",
    {HELP_COLUMN(looking), HELP_COLUMN(winding)}};
