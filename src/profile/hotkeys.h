// The game's own keys, each of which the player may move. A machine's keys are in its blueprint.
// Screens go on asking for Esc, Enter, a menu's arrows and the clipboard's keys by those names: see
// screens/shell/stand_ins.h.
#pragma once

#include "base/error.h"
#include "base/json.h"
#include "base/keys.h"

typedef enum {
    HOTKEY_BACK,
    HOTKEY_CHOOSE,
    HOTKEY_MENU_UP,
    HOTKEY_MENU_DOWN,
    HOTKEY_MENU_LEFT,
    HOTKEY_MENU_RIGHT,
    HOTKEY_MENU_NEXT, // this and those above it work menus, and always have a key
    HOTKEY_PLACE,
    HOTKEY_SELECT,
    HOTKEY_DELETE_TOOL,
    HOTKEY_PAINT,
    HOTKEY_TURN,
    HOTKEY_TIP,
    HOTKEY_ROLL,
    HOTKEY_REMOVE,
    HOTKEY_TAKE,
    HOTKEY_DELETE,
    HOTKEY_MIRROR,
    HOTKEY_FIND,
    HOTKEY_HELP,
    HOTKEY_PANELS,
    HOTKEY_MOVE_AWAY,
    HOTKEY_MOVE_NEAR,
    HOTKEY_MOVE_LEFT,
    HOTKEY_MOVE_RIGHT,
    HOTKEY_RAISE,
    HOTKEY_LOWER,
    HOTKEY_SLICE_LOWER,
    HOTKEY_SLICE_HIGHER,
    HOTKEY_FRAME,
    HOTKEY_ZOOM_IN,
    HOTKEY_ZOOM_OUT,
    HOTKEY_LOOK_AHEAD,
    HOTKEY_LOOK_BACK,
    HOTKEY_LOOK_LEFT,
    HOTKEY_LOOK_RIGHT,
    HOTKEY_LOOK_UP,
    HOTKEY_LOOK_DOWN,
    HOTKEY_ADD_NODE,
    HOTKEY_TEST,
    HOTKEY_RESPAWN,
    HOTKEY_CAMERA,
    HOTKEY_PAUSE,
    HOTKEY_REWIND,
    HOTKEY_REWIND_TOO,
    HOTKEY_STEP_BACK,
    HOTKEY_STEP_ON,
    HOTKEY_SLOWER,
    HOTKEY_FASTER,
    HOTKEY_RERUN,
    HOTKEY_PICTURE,
    HOTKEY_JUMP,
    HOTKEY_RUN,
    HOTKEY_BOARD,
    HOTKEY_CHAT,
    HOTKEY_PEOPLE,
    HOTKEY_MAZE_AWAY,
    HOTKEY_MAZE_TOWARDS,
    HOTKEY_MAZE_LEFT,
    HOTKEY_MAZE_RIGHT,
    HOTKEY_MAZE_ROLL_LEFT,
    HOTKEY_MAZE_ROLL_RIGHT,
    HOTKEY_MAZE_ROLL,
    HOTKEY_MAZE_LEAN,
    HOTKEY_MAZE_SETTLE,
    HOTKEY_MAZE_HINT,
    HOTKEY_FULL_SCREEN,
    HOTKEY_SOUND,
    HOTKEY_UNDO, // this and the rest go with Ctrl
    HOTKEY_REDO,
    HOTKEY_COPY,
    HOTKEY_CUT,
    HOTKEY_PASTE,
    HOTKEY_ALL,
    HOTKEY_DUPLICATE,
    HOTKEY_GROUP,
    HOTKEY_COUNT,
} Hotkey;

typedef struct {
    const char *id, *label;
    Key usual;
    unsigned where; // two may share a key if they share none of these bits
} HotkeyInfo;

const HotkeyInfo *hotkey_info(Hotkey hotkey);

typedef struct {
    Key keys[HOTKEY_COUNT]; // KEY_NONE for one that has none
} Hotkeys;

Hotkeys hotkeys_usual(void);
// False, with the reason, if it would leave a key that works menus with none, or give Esc away.
bool hotkeys_allow(const Hotkeys *hotkeys, Hotkey hotkey, Key key, Error *error);
// Any other that had the key in the same place is left with none. Returns one such, or
// HOTKEY_COUNT.
Hotkey hotkeys_bind(Hotkeys *hotkeys, Hotkey hotkey, Key key);

// As members "key.ID" of the preferences.
Hotkeys hotkeys_read(const Json *preferences);
void hotkeys_write(const Hotkeys *hotkeys, Json *preferences);
