#include "screens/world/world_screen.h"

#define MOVES HELP_KEYS(HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK, HOTKEY_LOOK_RIGHT)

static const HelpLine building[] = {
    {"World"},
    {"Use the tool", "Drag"},
    {"Turn the camera", "Right drag"},
    {"Move over the ground", "Middle drag"},
    {"Zoom; in a drag, the height", "Wheel"},
    {"Move", MOVES},
    {"Sink and rise", HELP_KEYS(HOTKEY_LOOK_DOWN, HOTKEY_LOOK_UP)},
    {"Turn a ramp, belt or machine", HELP_KEYS(HOTKEY_TURN)},
    {"Play, and back", HELP_KEYS(HOTKEY_TEST)},
    {"Play together; who is here", HELP_KEYS(HOTKEY_PEOPLE)},
};

static const HelpLine playing[] = {
    {"Play"},
    {"Drive that machine", "Click"},
    {"Look round", "Drag"},
    {"Walk", MOVES},
    {"Jump", HELP_KEYS(HOTKEY_JUMP)},
    {"Run", HELP_KEYS(HOTKEY_RUN)},
    {"Get in or out", HELP_KEYS(HOTKEY_BOARD)},
    {"Right the machine", HELP_KEYS(HOTKEY_RESPAWN)},
    {"Change camera", HELP_KEYS(HOTKEY_CAMERA)},
    {"Chat, in a shared world", HELP_KEYS(HOTKEY_CHAT)},
};

static const HelpLine building_by_touch[] = {
    {"World"},
    {"Use the tool", "Drag"},
    {"Turn the camera", "Two fingers"},
    {"Move over the ground", "Three fingers"},
    {"Zoom", "Pinch"},
};

static const HelpLine playing_by_touch[] = {
    {"Play"},
    {"Drive that machine", "Tap"},
    {"Look round", "Drag"},
    {"Walk, and work a machine", "The buttons"},
};

const Help world_help = {"A world",
                         NULL,
                         {HELP_COLUMN(building), HELP_COLUMN(playing)},
                         {HELP_COLUMN(building_by_touch), HELP_COLUMN(playing_by_touch)}};
