// The screen of World and Play modes. Private to this folder.
#pragma once

#include "edit/wiring.h"
#include "edit/world/shaping.h"
#include "screens/shell/chrome.h"
#include "screens/world/visit.h"

// In the order of their keys, which are the studio's.
typedef enum {
    WORLD_TOOL_PLACE,
    WORLD_TOOL_SELECT,
    WORLD_TOOL_ERASE,
    WORLD_TOOL_PAINT,
    WORLD_TOOL_COUNT,
} WorldTool;

// What the Place tool puts down. The first four are ShapingKinds.
typedef enum {
    PIECE_BLOCK,
    PIECE_STEP,
    PIECE_RAMP,
    PIECE_BELT,
    PIECE_CRATE,
    PIECE_BALL,
    PIECE_MARKER,
    PIECE_MACHINE,
    PIECE_COUNT,
} WorldPiece;

typedef enum {
    WORLD_DIALOG_NONE,
    WORLD_DIALOG_MACHINES,
    WORLD_DIALOG_SETTINGS,
    WORLD_DIALOG_HELP,
    WORLD_DIALOG_UNSAVED,
} WorldDialog;

// A machine or a crate by its id, or else a marker by its name. Zeroed, nothing.
typedef struct {
    uint32_t id;
    Id marker;
} Picked;

typedef struct {
    Camera camera;
    WorldShot shot;
    Rect rack; // where it is, or in Play mode the room for the keys
    WorldDialog dialog;

    // World mode
    WorldTool tool;
    WorldPiece piece;
    Shaping shaping;
    CrateKind crate, crate_shown;
    int turns; // eighths, from facing away from the camera
    bool is_down, is_sweeping;
    Sweep sweep;
    Stand stand; // of what is being put down
    Strokes strokes;
    Collection machines; // while they are being chosen from
    Scroll machines_scroll;

    // The fleet list
    bool shows_fleet, reveals;
    Picked picked;
    Sheet sheet;

    // Play mode
    ChaseCamera chase;
    ChaseMode driving_view;
    uint32_t chased; // the machine that the camera is behind, or 0
    bool chasing;
    KeyList keys;
    uint64_t keys_design;
} WorldScreen;

// world_screen.c
Ray world_pointer_ray(const WorldScreen *screen, const Ui *ui);
void world_tag_at(Ui *ui, const Camera *camera, Vec3 point, Tag tag);

// building.c: World mode's pointer and keys. It fills in the camera and the shot.
void world_build(WorldScreen *screen, Shell *shell);
void world_build_tags(const WorldScreen *screen, Shell *shell);
CrateKind world_crate_in_hand(const WorldScreen *screen, WorldPiece piece);

// rack.c
void world_draw_toolbar(WorldScreen *screen, Shell *shell);
void world_draw_rack(WorldScreen *screen, Shell *shell);
void world_take_piece(WorldScreen *screen, Shell *shell, WorldPiece piece);

// playing.c: likewise for Play mode
void world_play(WorldScreen *screen, Shell *shell);
bool world_game_key(const WorldScreen *screen, Shell *shell, Hotkey hotkey); // takes a press of it
// dashboard.c
void world_draw_dashboard(WorldScreen *screen, Shell *shell);

// fleet.c
void world_draw_fleet(WorldScreen *screen, Shell *shell, Rect room);

// dialogs.c
void world_choose_machine(WorldScreen *screen, Shell *shell); // opens that dialog
void world_draw_dialog(WorldScreen *screen, Shell *shell);
