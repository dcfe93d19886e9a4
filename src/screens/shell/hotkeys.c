#include "screens/shell/hotkeys.h"

#include "base/text.h"

enum {
    IN_STUDIO = 1,
    IN_TEST = 2,
    IN_VIEW = 4,
    WITH_CONTROL = 8,
};

static const HotkeyInfo infos[HOTKEY_COUNT] = {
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
    [HOTKEY_LOOK_AHEAD] = {"key.lookAhead", "Camera ahead", KEY_W, IN_STUDIO | IN_VIEW},
    [HOTKEY_LOOK_BACK] = {"key.lookBack", "Camera back", KEY_S, IN_STUDIO | IN_VIEW},
    [HOTKEY_LOOK_LEFT] = {"key.lookLeft", "Camera left", KEY_A, IN_STUDIO | IN_VIEW},
    [HOTKEY_LOOK_RIGHT] = {"key.lookRight", "Camera right", KEY_D, IN_STUDIO | IN_VIEW},
    [HOTKEY_LOOK_UP] = {"key.lookUp", "View: camera up", KEY_E, IN_VIEW},
    [HOTKEY_LOOK_DOWN] = {"key.lookDown", "View: camera down", KEY_Q, IN_VIEW},
    [HOTKEY_ADD_NODE] = {"key.addNode", "Program: add a node", KEY_N, IN_STUDIO},
    [HOTKEY_TEST] = {"key.test", "Studio or test", KEY_TAB, IN_STUDIO | IN_TEST | IN_VIEW},
    [HOTKEY_RESPAWN] = {"key.respawn", "Respawn", KEY_K, IN_TEST},
    [HOTKEY_CAMERA] = {"key.camera", "Change camera", KEY_C, IN_TEST},
    [HOTKEY_PAUSE] = {"key.pause", "Pause", KEY_P, IN_TEST},
    [HOTKEY_REWIND] = {"key.rewind", "Rewind", KEY_Z, IN_TEST},
    [HOTKEY_REWIND_TOO] = {"key.rewindToo", "Rewind, second key", KEY_BACKSPACE, IN_TEST},
    [HOTKEY_STEP_BACK] = {"key.stepBack", "A tick back", KEY_COMMA, IN_TEST},
    [HOTKEY_STEP_ON] = {"key.stepOn", "A tick on", KEY_PERIOD, IN_TEST},
    [HOTKEY_SLOWER] = {"key.slower", "Slower", KEY_BRACKET_LEFT, IN_TEST},
    [HOTKEY_FASTER] = {"key.faster", "Faster", KEY_BRACKET_RIGHT, IN_TEST},
    [HOTKEY_RERUN] = {"key.rerun", "Replay my last driving", KEY_L, IN_TEST},
    [HOTKEY_PICTURE] = {"key.picture", "Save a picture", KEY_F9, IN_TEST},
    [HOTKEY_FULL_SCREEN] = {"key.fullScreen", "Full screen", KEY_F11,
                            IN_STUDIO | IN_TEST | IN_VIEW},
    [HOTKEY_UNDO] = {"key.undo", "Undo, with Ctrl", KEY_Z, WITH_CONTROL},
    [HOTKEY_REDO] = {"key.redo", "Redo, with Ctrl", KEY_Y, WITH_CONTROL},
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

Hotkey hotkeys_bind(Hotkeys *hotkeys, Hotkey hotkey, Key key) {
    Hotkey robbed = HOTKEY_COUNT;
    for (int i = 0; i < HOTKEY_COUNT && key != KEY_NONE; i++) {
        if (i != (int)hotkey && hotkeys->keys[i] == key && infos[i].where & infos[hotkey].where) {
            hotkeys->keys[i] = KEY_NONE;
            robbed = (Hotkey)i;
        }
    }
    hotkeys->keys[hotkey] = key;
    return robbed;
}

Hotkeys hotkeys_read(const Json *preferences) {
    Hotkeys hotkeys = hotkeys_usual();
    for (int i = 0; i < HOTKEY_COUNT; i++) {
        const char *code = json_text(json_get(preferences, infos[i].id));
        Key key = key_from_code(code);
        if (text_equal(code, "") || (key != KEY_NONE && key != KEY_ESCAPE)) {
            hotkeys_bind(&hotkeys, (Hotkey)i, key);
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
