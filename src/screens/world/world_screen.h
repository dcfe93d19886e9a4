// The screen of World and Play modes. Private to this folder.
#pragma once

#include "edit/wiring.h"
#include "edit/world/shaping.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "screens/world/visit.h"

#define CLICK_TRAVEL 6.0f // px that the pointer may stray in a click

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
    WORLD_DIALOG_UNSAVED,
    WORLD_DIALOG_PEOPLE, // or, in a world that is not shared, the offer to host it
    WORLD_DIALOG_LEAVING,
} WorldDialog;

typedef struct {
    bool is_open, starts;
    char typed[TEXT_SIZE(NET_CHAT_LENGTH)];
    Scroll scroll;
    int lines;                 // that have come
    float ages[NET_CHAT_KEPT]; // of each, in a ring
} Chat;

// What the owner is being asked to confirm.
typedef enum {
    PEOPLE_ASK_NOTHING,
    PEOPLE_ASK_KICK,
    PEOPLE_ASK_UNDO,
    PEOPLE_ASK_STOP,
} PeopleAsk;

typedef struct {
    Sheet list, side;
    PeopleAsk asking;
    int asked_about;                   // a player,
    char asked_name[PLAYER_NAME_SIZE]; // for as long as this is who has that seat
} People;

typedef struct {
    char name[PLAYER_NAME_SIZE], password[KNOWN_SECRET_SIZE], port[TEXT_SIZE(6)];
    bool local_only;
    Error why_not;
} HostForm;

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
    unsigned pad_down, pad_pressed; // a bit for each PadControl; the second in this pass alone

    // A shared world
    Chat chat;
    People people;
    HostForm host_form;
} WorldScreen;

// world_screen.c
Ray world_pointer_ray(const WorldScreen *screen, const Ui *ui);
void world_tag_at(Ui *ui, const Camera *camera, Vec3 point, Tag tag);

void world_leave(WorldScreen *screen, Shell *shell);

// building.c: World mode's pointer and keys. It fills in the camera and the shot.
void world_build(WorldScreen *screen, Shell *shell);
void world_build_tags(const WorldScreen *screen, Shell *shell);
CrateKind world_crate_in_hand(const WorldScreen *screen, WorldPiece piece);

// toolbar.c
void world_draw_toolbar(WorldScreen *screen, Shell *shell);

// rack.c
void world_draw_rack(WorldScreen *screen, Shell *shell);
void world_take_piece(WorldScreen *screen, Shell *shell, WorldPiece piece);

// playing.c: likewise for Play mode
void world_play(WorldScreen *screen, Shell *shell);
bool world_game_key(const WorldScreen *screen, Shell *shell, Hotkey hotkey); // takes a press of it
PadControl world_boarding_button(const WorldScreen *screen);
// dashboard.c
void world_draw_dashboard(WorldScreen *screen, Shell *shell);

// fleet.c
void world_draw_fleet(WorldScreen *screen, Shell *shell, Rect room);

// company.c: what a shared world adds to both modes. In any other, only the offer to host.
void world_draw_names(const WorldScreen *screen, Shell *shell);
void world_draw_company(WorldScreen *screen, Shell *shell);
bool world_draw_ending(Shell *shell); // true if the player has been sent away, and is being told
// chat.c
void world_draw_chat(WorldScreen *screen, Shell *shell, Rect button, Rect room);
// people.c. Like the next, it is true once the dialog is over.
bool world_draw_people(WorldScreen *screen, Shell *shell);
void world_open_people(WorldScreen *screen, Shell *shell);
// host_form.c
bool world_draw_host_form(HostForm *form, Shell *shell);

// world_help.c
extern const Help world_help;

// dialogs.c
void world_choose_machine(WorldScreen *screen, Shell *shell); // opens that dialog
void world_draw_dialog(WorldScreen *screen, Shell *shell);
