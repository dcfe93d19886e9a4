#include "screens/studio/studio.h"

static const HelpLine building[] = {
    {"Building"},
    {"Place, select, delete, paint",
     HELP_KEYS(HOTKEY_PLACE, HOTKEY_SELECT, HOTKEY_DELETE_TOOL, HOTKEY_PAINT)},
    {"A row or a slab", "Drag"},
    {"A column, straight out", "Shift+drag"},
    {"Turn, tip, roll (Shift: back)", HELP_KEYS(HOTKEY_TURN, HOTKEY_TIP, HOTKEY_ROLL)},
    {"Delete the part pointed at", HELP_KEYS(HOTKEY_REMOVE)},
    {"Take another like it", HELP_KEYS(HOTKEY_TAKE)},
    {"Mirror", HELP_KEYS(HOTKEY_MIRROR)},
    {"Find a part", HELP_KEYS(HOTKEY_FIND)},
    {"Work the panels by keys", HELP_KEYS(HOTKEY_PANELS)},
    {"Undo", HELP_KEYS(HOTKEY_UNDO)},
    {"Redo", HELP_KEYS(HOTKEY_REDO)},
    {"Test"},
    {"Studio or test", HELP_KEYS(HOTKEY_TEST)},
    {"Respawn, camera, pause", HELP_KEYS(HOTKEY_RESPAWN, HOTKEY_CAMERA, HOTKEY_PAUSE)},
};

static const HelpLine arranging[] = {
    {"Selection"},
    {"Add a part to it", "Shift+click"},
    {"Move it (or drag it)",
     HELP_KEYS(HOTKEY_MOVE_LEFT, HOTKEY_MOVE_AWAY, HOTKEY_MOVE_NEAR, HOTKEY_MOVE_RIGHT)},
    {"Raise or lower it", HELP_KEYS(HOTKEY_RAISE, HOTKEY_LOWER)},
    {"Copy, cut, paste", HELP_KEYS(HOTKEY_COPY, HOTKEY_CUT, HOTKEY_PASTE)},
    {"Duplicate", HELP_KEYS(HOTKEY_DUPLICATE)},
    {"Paste where it was", "Shift+paste"},
    {"Group", HELP_KEYS(HOTKEY_GROUP)},
    {"Camera"},
    {"Orbit (or Alt+drag)", "Right drag"},
    {"Orbit by keys",
     HELP_KEYS(HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK, HOTKEY_LOOK_RIGHT)},
    {"Pan (or orbit with Shift)", "Middle drag"},
    {"Zoom", "Wheel"},
    {"Frame the selection", HELP_KEYS(HOTKEY_FRAME)},
    {"Slice lower, higher", HELP_KEYS(HOTKEY_SLICE_LOWER, HOTKEY_SLICE_HIGHER)},
};

static const HelpLine touching[] = {
    {"Fingers"},
    {"Place, select, delete or paint", "Tap"},
    {"A row, a slab or a box", "Drag"},
    {"Scroll a panel or the rack", "Swipe"},
};

const Help studio_help = {"Studio", .columns = {HELP_COLUMN(building), HELP_COLUMN(arranging)},
                          .by_touch = {HELP_COLUMN(touching), HELP_COLUMN(help_camera_by_touch)}};
