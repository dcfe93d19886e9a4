// The studio: where a machine is built. This is its state, which its files share, and what each of
// them does in a pass. The edits themselves are made by "edit/".
#pragma once

#include "edit/envelope.h"
#include "edit/hand.h"
#include "edit/plan.h"
#include "edit/wiring.h"
#include "machine/mixer.h"
#include "scene/cameras.h"
#include "scene/studio.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "ui/sheet.h"

typedef enum {
    TOOL_PLACE,
    TOOL_SELECT,
    TOOL_DELETE,
    TOOL_PAINT,
} Tool;

typedef enum {
    DRAG_NONE,
    DRAG_CAMERA,
    DRAG_FILL, // a row or a slab
    DRAG_BOX,
    DRAG_MOVE,
    DRAG_PAINT,
    DRAG_CANCELLED,
} DragKind;

// The pointer's business in the 3D view.
typedef struct {
    Pick pick; // under it
    Plan plan; // what a click would add
    DragKind drag;
    Pick start;      // where the drag began
    Part anchor;     // of a fill
    Cell moved;      // so far, by a move
    Vec2 arrived_at; // as the studio opened
    float seconds_here;
    Vec2 built_at; // by the last click
    bool lingers;  // there
} Pointing;

#define RACK_PITCH 87.0f // from one tile to the next

typedef struct {
    int tab;
    char search[TEXT_SIZE(24)];
    Scroll scroll;
    Collection assemblies;
    const Shelved *removing;
    bool lacks_core; // the machine does, so the rack leads with one
} Rack;

// What is worked out afresh after each edit.
typedef struct {
    uint32_t revision;
    int cost;
    float mass;
    Thrust thrust;
    KeyList keys;
    Keymap keymap;
    Mixer mixer;
    Problems refusals; // why the level will not let it start
    Key stalemate;     // see thrust_stalemate
    Problems remarks;  // what else is amiss
} Survey;

typedef struct {
    bool facings, balance, bodies;
    int top; // the highest layer that is shown
} Showing;

typedef enum {
    DRAWER_NONE,
    DRAWER_OUTLINE,
    DRAWER_KEYS,
    DRAWER_SHOW,
} Drawer;

typedef enum {
    DIALOG_NONE,
    DIALOG_BRIEF,
    DIALOG_MACHINES,
    DIALOG_LEAVE,
} Dialog;

// The dialog of designs, ready-made machines and the garage.
typedef struct {
    int tab;
    Collection shown;
    Scroll scroll;
    const Shelved *removing;
} Picker;

// Where the panels go on a screen of this size.
typedef struct {
    Rect toolbar, drawer, budget, inspector, rack, machines;
    Rect clear; // what they leave of the machine's view, for tags and warnings
} Places;

typedef struct {
    uint32_t serial; // of the job's editor
    OrbitCamera orbit;
    Camera camera;

    Tool tool;
    Hand hand;

    Blueprint held; // placed whole in place of the hand's part, if it has any parts
    int swatch;     // of the paint tool
    Pointing pointing;

    Survey survey;
    Showing showing;
    ARRAY(PartMarks) marks;
    ARRAY(PartGhost) ghosts;
    int first_popped;
    float pop, shake; // each falls from 1 to 0

    Places places;
    Rack rack;
    Sheet inspector, drawer_sheet;
    const PartType *inspected; // what the inspector was last scrolled for
    Drawer drawer;
    bool folded[BLUEPRINT_MAX_GROUPS + 1]; // groups, by number, that the outline does not open
    int naming_group;                      // whose name is to be typed as soon as it shows
    Dialog dialog;
    Picker picker;
    int hints_shown;
    bool in_panels; // the arrows move the focus through the panels, and not the selection
} Studio;

// ---- commands.c: what the buttons and the keys do

void studio_use_tool(Studio *studio, Shell *shell, Tool tool);
void studio_hold_part(Studio *studio, Shell *shell, const PartType *type);
void studio_hold_clip(Studio *studio, Shell *shell, const Blueprint *clip);
void studio_take_like(Studio *studio, Shell *shell, int part);
// Carries it out, or says why not. Returns the index of the first new part, or -1.
int studio_build(Studio *studio, Shell *shell, const Plan *plan);
void studio_turn(Studio *studio, Shell *shell, Rotation turn); // what is held, or else selected
void studio_duplicate(Studio *studio, Shell *shell);
void studio_delete_selected(Shell *shell);
void studio_group(Studio *studio, Shell *shell);
void studio_save_assembly(Studio *studio, Shell *shell, const char *name);
void studio_fly_to(Studio *studio, Shell *shell, int part); // and selects it
void studio_frame(Studio *studio, const Editor *editor);    // the selection, or else the machine
// False, having said so, if the level's machine may not be rebuilt.
bool studio_may_rebuild(Shell *shell);

// ---- The rest, a file each

Places studio_places(const Studio *studio, const Ui *ui);                        // places.c
Rect studio_tag_place(const Studio *studio, const Ui *ui, Vec2 size, float top); // near the middle
void studio_answer_keys(Studio *studio, Shell *shell);                           // shortcuts.c
void studio_follow_pointer(Studio *studio, Shell *shell);                        // pointing.c
void studio_draw_machine(Studio *studio, Shell *shell);                          // stage.c
void studio_draw_overlays(const Studio *studio, Shell *shell);                   // overlays.c
void studio_draw_pointer_tag(const Studio *studio, Shell *shell, Rect coach);
void studio_mark_places(const Studio *studio, Shell *shell);         // landmarks.c
void studio_draw_toolbar(Studio *studio, Shell *shell);              // toolbar.c
void studio_draw_rack(Studio *studio, Shell *shell);                 // rack.c
void studio_draw_drawer(Studio *studio, Shell *shell, Rect room);    // drawers.c
void studio_draw_outline(Studio *studio, Shell *shell, Rect *rest);  // outline.c
void studio_draw_inspector(Studio *studio, Shell *shell, Rect room); // inspector/
void studio_draw_machines_button(Studio *studio, Shell *shell);      // picker.c
void studio_draw_machines(Studio *studio, Shell *shell);
Rect studio_draw_coach(const Studio *studio, Shell *shell); // tips.c; returns where, if at all
extern const Help studio_help;

// survey.c
void survey_update(Survey *survey, const Shell *shell);
void survey_destroy(Survey *survey);
void studio_draw_budget(const Studio *studio, Shell *shell, Rect panel);
void studio_draw_warnings(Studio *studio, Shell *shell);

// paints.c. Swatch 0 is each part's own colour.
void studio_paint_selected(const Studio *studio, Editor *editor);
bool studio_draw_swatches(Studio *studio, Ui *ui, Rect *rest); // true if one was clicked
