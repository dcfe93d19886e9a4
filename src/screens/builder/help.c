#include "screens/builder/builder.h"

static const HelpLine placing[] = {
    {"Building"},
    {"Place, select, delete, hills or cave",
     HELP_KEYS(HOTKEY_PLACE, HOTKEY_SELECT, HOTKEY_DELETE_TOOL, HOTKEY_PAINT)},
    {"A slab or a zone of any size", "Drag"},
    {"Turn by 90°, by 15° (Shift: back)", HELP_KEYS(HOTKEY_TURN, HOTKEY_TIP)},
    {"Take another like it", HELP_KEYS(HOTKEY_TAKE)},
    {"Delete what is pointed at", HELP_KEYS(HOTKEY_REMOVE)},
    {"Undo, redo", HELP_KEYS(HOTKEY_UNDO, HOTKEY_REDO)},
    {"Test play", HELP_KEYS(HOTKEY_TEST)},
    {"Turn a number up or down", "Drag its label"},
};

static const HelpLine arranging[] = {
    {"Selection"},
    {"Select, with any tool", "Right click"},
    {"Add to it", "Shift+click"},
    {"Move it (Shift: by 0.1 m)",
     HELP_KEYS(HOTKEY_MOVE_LEFT, HOTKEY_MOVE_AWAY, HOTKEY_MOVE_NEAR, HOTKEY_MOVE_RIGHT)},
    {"Raise or lower it", HELP_KEYS(HOTKEY_RAISE, HOTKEY_LOWER)},
    {"Copy, cut, paste", HELP_KEYS(HOTKEY_COPY, HOTKEY_CUT, HOTKEY_PASTE)},
    {"Duplicate", HELP_KEYS(HOTKEY_DUPLICATE)},
    {"Camera"},
    {"Orbit", "Right drag"},
    {"Pan", "Middle drag"},
    {"Move over the course",
     HELP_KEYS(HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK, HOTKEY_LOOK_RIGHT)},
    {"Frame the selection", HELP_KEYS(HOTKEY_FRAME)},
};

const Help builder_help = {
    "Builder",
    "Place a course from the rack, and set its rules and objectives in the panel on the right. It "
    "saves itself. Win it in test play, and that run becomes its proof.",
    {HELP_COLUMN(placing), HELP_COLUMN(arranging)},
    {HELP_COLUMN(help_camera_by_touch)}};
