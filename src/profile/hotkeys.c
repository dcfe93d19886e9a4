#include "profile/hotkeys.h"

#include "base/text.h"

enum {
    IN_STUDIO = 1,
    IN_TEST = 2,
    IN_VIEW = 4,
    WITH_CONTROL = 8,
    IN_MAZE = 1 << 10,
    ON_DECK = IN_TEST | IN_MAZE, // wherever a run is recorded
    ON_FOOT = 1 << 14,           // in a world
    IN_MENUS = 1 << 15,
};

static const HotkeyInfo infos[HOTKEY_COUNT] = {
    [HOTKEY_BACK] = {"key.back", "Back", KEY_ESCAPE, ~(unsigned)WITH_CONTROL},
    [HOTKEY_CHOOSE] = {"key.choose", "Menu: choose", KEY_ENTER, IN_MENUS},
    [HOTKEY_MENU_UP] = {"key.menuUp", "Menu: up", KEY_UP, IN_MENUS},
    [HOTKEY_MENU_DOWN] = {"key.menuDown", "Menu: down", KEY_DOWN, IN_MENUS},
    [HOTKEY_MENU_LEFT] = {"key.menuLeft", "Menu: left", KEY_LEFT, IN_MENUS},
    [HOTKEY_MENU_RIGHT] = {"key.menuRight", "Menu: right", KEY_RIGHT, IN_MENUS},
    [HOTKEY_MENU_NEXT] = {"key.menuNext", "Menu: next control", KEY_TAB, IN_MENUS},
    [HOTKEY_PLACE] = {"key.place", "Place", KEY_1, IN_STUDIO},
    [HOTKEY_SELECT] = {"key.select", "Select", KEY_2, IN_STUDIO},
    [HOTKEY_DELETE_TOOL] = {"key.deleteTool", "Delete tool", KEY_3, IN_STUDIO},
    [HOTKEY_PAINT] = {"key.paint", "Paint", KEY_4, IN_STUDIO},
    [HOTKEY_TURN] = {"key.turn", "Turn", KEY_R, IN_STUDIO},
    [HOTKEY_TIP] = {"key.tip", "Tip", KEY_T, IN_STUDIO},
    [HOTKEY_ROLL] = {"key.roll", "Roll", KEY_Y, IN_STUDIO},
    [HOTKEY_REMOVE] = {"key.remove", "Delete the part pointed at", KEY_X, IN_STUDIO},
    [HOTKEY_TAKE] = {"key.take", "Take another like it", KEY_Q, IN_STUDIO},
    [HOTKEY_DELETE] = {"key.delete", "Delete the selection", KEY_DELETE, IN_STUDIO},
    [HOTKEY_MIRROR] = {"key.mirror", "Mirror", KEY_M, IN_STUDIO},
    [HOTKEY_FIND] = {"key.find", "Find a part", KEY_SLASH, IN_STUDIO},
    [HOTKEY_HELP] = {"key.help", "Help", KEY_H, IN_STUDIO},
    [HOTKEY_PANELS] = {"key.panels", "Work the panels by keys", KEY_F2, IN_STUDIO},
    [HOTKEY_MOVE_AWAY] = {"key.moveAway", "Move it away", KEY_UP, IN_STUDIO},
    [HOTKEY_MOVE_NEAR] = {"key.moveNear", "Move it nearer", KEY_DOWN, IN_STUDIO},
    [HOTKEY_MOVE_LEFT] = {"key.moveLeft", "Move it left", KEY_LEFT, IN_STUDIO},
    [HOTKEY_MOVE_RIGHT] = {"key.moveRight", "Move it right", KEY_RIGHT, IN_STUDIO},
    [HOTKEY_RAISE] = {"key.raise", "Raise it", KEY_PAGE_UP, IN_STUDIO},
    [HOTKEY_LOWER] = {"key.lower", "Lower it", KEY_PAGE_DOWN, IN_STUDIO},
    [HOTKEY_SLICE_LOWER] = {"key.sliceLower", "Slice lower", KEY_BRACKET_LEFT, IN_STUDIO},
    [HOTKEY_SLICE_HIGHER] = {"key.sliceHigher", "Slice higher", KEY_BRACKET_RIGHT, IN_STUDIO},
    [HOTKEY_FRAME] = {"key.frame", "Frame the selection", KEY_F, IN_STUDIO},
    [HOTKEY_ZOOM_IN] = {"key.zoomIn", "Zoom in", KEY_EQUAL, IN_STUDIO},
    [HOTKEY_ZOOM_OUT] = {"key.zoomOut", "Zoom out", KEY_MINUS, IN_STUDIO},
    [HOTKEY_LOOK_AHEAD] = {"key.lookAhead", "Camera ahead", KEY_W, IN_STUDIO | IN_VIEW | ON_FOOT},
    [HOTKEY_LOOK_BACK] = {"key.lookBack", "Camera back", KEY_S, IN_STUDIO | IN_VIEW | ON_FOOT},
    [HOTKEY_LOOK_LEFT] = {"key.lookLeft", "Camera left", KEY_A, IN_STUDIO | IN_VIEW | ON_FOOT},
    [HOTKEY_LOOK_RIGHT] = {"key.lookRight", "Camera right", KEY_D, IN_STUDIO | IN_VIEW | ON_FOOT},
    [HOTKEY_LOOK_UP] = {"key.lookUp", "View: camera up", KEY_E, IN_VIEW},
    [HOTKEY_LOOK_DOWN] = {"key.lookDown", "View: camera down", KEY_Q, IN_VIEW},
    [HOTKEY_ADD_NODE] = {"key.addNode", "Program: add a node", KEY_N, IN_STUDIO},
    [HOTKEY_TEST] = {"key.test", "Studio or test", KEY_TAB, IN_STUDIO | IN_TEST | IN_VIEW},
    [HOTKEY_RESPAWN] = {"key.respawn", "Respawn", KEY_K, ON_DECK},
    [HOTKEY_CAMERA] = {"key.camera", "Change camera", KEY_C, IN_TEST},
    [HOTKEY_PAUSE] = {"key.pause", "Pause", KEY_P, ON_DECK},
    [HOTKEY_REWIND] = {"key.rewind", "Rewind", KEY_Z, ON_DECK},
    [HOTKEY_REWIND_TOO] = {"key.rewindToo", "Rewind, second key", KEY_BACKSPACE, ON_DECK},
    [HOTKEY_STEP_BACK] = {"key.stepBack", "A tick back", KEY_COMMA, ON_DECK},
    [HOTKEY_STEP_ON] = {"key.stepOn", "A tick on", KEY_PERIOD, ON_DECK},
    [HOTKEY_SLOWER] = {"key.slower", "Slower", KEY_BRACKET_LEFT, ON_DECK},
    [HOTKEY_FASTER] = {"key.faster", "Faster", KEY_BRACKET_RIGHT, ON_DECK},
    [HOTKEY_RERUN] = {"key.rerun", "Replay my last driving", KEY_L, IN_TEST},
    [HOTKEY_PICTURE] = {"key.picture", "Save a picture", KEY_F9, ON_DECK},
    [HOTKEY_JUMP] = {"key.jump", "World: jump", KEY_SPACE, ON_FOOT},
    [HOTKEY_RUN] = {"key.run", "World: run", KEY_SHIFT_LEFT, ON_FOOT},
    [HOTKEY_BOARD] = {"key.board", "World: get in or out", KEY_ENTER, ON_FOOT},
    [HOTKEY_CHAT] = {"key.chat", "World: chat", KEY_T, ON_FOOT},
    [HOTKEY_PEOPLE] = {"key.people", "World: who is here", KEY_P, ON_FOOT},
    [HOTKEY_MAZE_AWAY] = {"key.mazeAway", "Maze: tip it away", KEY_W, IN_MAZE},
    [HOTKEY_MAZE_TOWARDS] = {"key.mazeTowards", "Maze: tip it towards you", KEY_S, IN_MAZE},
    [HOTKEY_MAZE_LEFT] = {"key.mazeLeft", "Maze: spin it left", KEY_A, IN_MAZE},
    [HOTKEY_MAZE_RIGHT] = {"key.mazeRight", "Maze: spin it right", KEY_D, IN_MAZE},
    [HOTKEY_MAZE_ROLL_LEFT] = {"key.mazeRollLeft", "Maze: roll it left", KEY_Q, IN_MAZE},
    [HOTKEY_MAZE_ROLL_RIGHT] = {"key.mazeRollRight", "Maze: roll it right", KEY_E, IN_MAZE},
    [HOTKEY_MAZE_ROLL] = {"key.mazeRoll", "Maze: roll, with spin", KEY_SHIFT_LEFT, IN_MAZE},
    [HOTKEY_MAZE_LEAN] = {"key.mazeLean", "Maze: only lean it", KEY_SPACE, IN_MAZE},
    [HOTKEY_MAZE_SETTLE] = {"key.mazeSettle", "Maze: settle or not", KEY_F, IN_MAZE},
    [HOTKEY_MAZE_HINT] = {"key.mazeHint", "Maze: hint", KEY_C, IN_MAZE},
    [HOTKEY_FULL_SCREEN] = {"key.fullScreen", "Full screen", KEY_F11,
                            IN_STUDIO | ON_DECK | IN_VIEW},
    [HOTKEY_SOUND] = {"key.sound", "Sound on or off", KEY_F8, ~(unsigned)WITH_CONTROL},
    [HOTKEY_UNDO] = {"key.undo", "Undo, with Ctrl", KEY_Z, WITH_CONTROL},
    [HOTKEY_REDO] = {"key.redo", "Redo, with Ctrl", KEY_Y, WITH_CONTROL},
    [HOTKEY_COPY] = {"key.copy", "Copy, with Ctrl", KEY_C, WITH_CONTROL},
    [HOTKEY_CUT] = {"key.cut", "Cut, with Ctrl", KEY_X, WITH_CONTROL},
    [HOTKEY_PASTE] = {"key.paste", "Paste, with Ctrl", KEY_V, WITH_CONTROL},
    [HOTKEY_ALL] = {"key.all", "Select all, with Ctrl", KEY_A, WITH_CONTROL},
    [HOTKEY_DUPLICATE] = {"key.duplicate", "Duplicate, with Ctrl", KEY_D, WITH_CONTROL},
    [HOTKEY_GROUP] = {"key.group", "Group, with Ctrl", KEY_G, WITH_CONTROL},
};

const HotkeyInfo *hotkey_info(Hotkey hotkey) {
    return &infos[hotkey];
}

Hotkeys hotkeys_usual(void) {
    Hotkeys hotkeys;
    for (int i = 0; i < HOTKEY_COUNT; i++) {
        hotkeys.keys[i] = infos[i].usual;
    }
    return hotkeys;
}

static bool would_rob(const Hotkeys *hotkeys, Hotkey hotkey, Key key, int other) {
    return key != KEY_NONE && other != (int)hotkey && hotkeys->keys[other] == key &&
           infos[other].where & infos[hotkey].where;
}

static bool works_menus(int hotkey) {
    return hotkey <= HOTKEY_MENU_NEXT;
}

// Ctrl and Alt turn any press into a shortcut, and Shift turns some of them round.
static bool is_modifier(Key key) {
    return key >= KEY_CONTROL_LEFT;
}

bool hotkeys_allow(const Hotkeys *hotkeys, Hotkey hotkey, Key key, Error *error) {
    if (key == KEY_ESCAPE && hotkey != HOTKEY_BACK) {
        return error_set(error, "Esc is kept for Back, so that there is always a way out.");
    }
    if (works_menus(hotkey) && (key == KEY_NONE || is_modifier(key))) {
        return error_set(error, "\"%s\" needs a key, and not Ctrl, Shift or Alt.",
                         infos[hotkey].label);
    }
    for (int other = 0; works_menus(other); other++) {
        if (would_rob(hotkeys, hotkey, key, other)) {
            return error_set(error, "\"%s\" has that key. Give it another first.",
                             infos[other].label);
        }
    }
    return true;
}

Hotkey hotkeys_bind(Hotkeys *hotkeys, Hotkey hotkey, Key key) {
    Hotkey robbed = HOTKEY_COUNT;
    for (int i = 0; i < HOTKEY_COUNT; i++) {
        if (would_rob(hotkeys, hotkey, key, i)) {
            hotkeys->keys[i] = KEY_NONE;
            robbed = (Hotkey)i;
        }
    }
    hotkeys->keys[hotkey] = key;
    return robbed;
}

// KEY_COUNT if the preferences name no key for it.
static int stored_key(const Json *preferences, int hotkey) {
    const char *code = json_text(json_get(preferences, infos[hotkey].id));
    Key key = key_from_code(code);
    return key != KEY_NONE || text_equal(code, "") ? key : KEY_COUNT;
}

// All or none of them, since they may have changed places with each other.
static void read_menu_keys(Hotkeys *hotkeys, const Json *preferences) {
    Hotkeys read = {0};
    for (int i = 0; works_menus(i); i++) {
        int stored = stored_key(preferences, i);
        read.keys[i] = stored == KEY_COUNT ? infos[i].usual : (Key)stored;
        if (!hotkeys_allow(&read, (Hotkey)i, read.keys[i], NULL)) {
            return;
        }
    }
    for (int i = 0; works_menus(i); i++) {
        hotkeys_bind(hotkeys, (Hotkey)i, read.keys[i]);
    }
}

Hotkeys hotkeys_read(const Json *preferences) {
    Hotkeys hotkeys = hotkeys_usual();
    read_menu_keys(&hotkeys, preferences);
    for (int i = HOTKEY_MENU_NEXT + 1; i < HOTKEY_COUNT; i++) {
        int stored = stored_key(preferences, i);
        if (stored != KEY_COUNT && hotkeys_allow(&hotkeys, (Hotkey)i, (Key)stored, NULL)) {
            hotkeys_bind(&hotkeys, (Hotkey)i, (Key)stored);
        }
    }
    return hotkeys;
}

void hotkeys_write(const Hotkeys *hotkeys, Json *preferences) {
    for (int i = 0; i < HOTKEY_COUNT; i++) {
        const char *code = key_code(hotkeys->keys[i]);
        json_set(preferences, infos[i].id, json_new_text(code ? code : ""));
    }
}
