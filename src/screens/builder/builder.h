// The builder: where a level is made. This is its state, which its files share, and what each of
// them does in a pass. The edits themselves are made by "edit/level/".
#pragma once

#include "edit/level/caves.h"
#include "edit/level/entry.h"
#include "edit/level/form.h"
#include "edit/level/hills.h"
#include "edit/level/moves.h"
#include "edit/level/sight.h"
#include "edit/level/stock.h"
#include "screens/drive/playing.h"
#include "screens/shell/chrome.h"
#include "screens/shell/drafting.h"
#include "screens/shell/help.h"
#include "ui/sheet.h"

// In the order of the studio's tools, whose keys they share.
typedef enum {
    BUILDER_PLACE,
    BUILDER_SELECT,
    BUILDER_DELETE,
    BUILDER_SCULPT,
} BuilderTool;

typedef enum {
    GRIP_NONE,
    GRIP_CAMERA,
    GRIP_PLACE, // which stretches a lone box over the ground that it is dragged across
    GRIP_BOX,
    GRIP_MOVE,
    GRIP_SCULPT,
    GRIP_HANDLE,
    GRIP_TURN,
    GRIP_CANCELLED,
} Grip;

// The pointer's business in the 3D view.
typedef struct {
    Sighting sighting; // under it
    Grip grip;
    Sighting start;   // where the drag began
    Vec3 moved;       // so far, by a move
    Ray track;        // that a handle slides along
    float pulled;     // along that so far, or the bearing to which a thing has been turned
    float stroke_due; // seconds of sculpting still to be applied
    Vec2 arrived_at;
    float seconds_here;
} Aiming;

enum {
    TAB_COURSE = PAGE_COUNT,         // the rail's tabs are the form's pages, and this
    BRUSH_POINT = STROKE_SMOOTH + 1, // picks one height to type
};

typedef enum {
    BUILDER_NO_DIALOG,
    BUILDER_LEVELS,
} BuilderDialog;

// For a level that has air.
typedef struct {
    Air *air; // or NULL
    Motes motes;
    bool digs; // the brush
    int size;  // tiles that it reaches past the one pointed at
} Caving;

typedef struct {
    bool is_open;
    Draft draft;
    DraftHome home;
    uint32_t kept_revision, shown_revision;
    uint64_t tested_machine; // a digest of the supplied machine, as test play last had it

    Playing playing; // the course, running
    Caving caving;
    ItemBoxes boxes;
    Blueprint stand_in;
    OrbitCamera orbit;
    Camera camera;

    BuilderTool tool;
    Stock stock;
    Id ware;    // that the hand holds; empty for a paste
    Level held; // a clip
    int brush;
    float brush_radius;
    SlotPath height; // picked by BRUSH_POINT
    Vec3 height_at;
    Aiming aiming;

    Id rack_tab;
    Scroll rack_scroll, levels_scroll;
    int tab;
    Sheet rail;
    uint64_t railed; // what the rail was last scrolled for
    FormRows rows;
    SlotPath palette;    // the colour whose swatches are open
    float scrubbed;      // units of a label's drag that are still to count
    Collection machines; // that may be supplied
    BuilderDialog dialog;
    int levels_tab;
} Builder;

#define BUILDER_RAIL_WIDTH 292.0f
#define BUILDER_FINE_TURN (15 * RADIANS_PER_DEGREE)
#define BUILDER_START_ARROW vec3(0, -0.5f, 3.5f) // its tip, as the start sees it
#define BUILDER_CLICK_SLACK 6.0f                 // units that the pointer may wander during a click

// ---- builder.c

void builder_load(Builder *builder, Shell *shell, int listing);
int builder_keep(Builder *builder, Shell *shell); // saves it now, and returns its listing

// ---- commands.c: what the buttons and the keys do

void builder_use_tool(Builder *builder, BuilderTool tool);
void builder_hold(Builder *builder, const Level *clip, const char *ware);
// Sounds an edit and tells what else came of it or, if it was not `done`, why not.
void builder_report(const Builder *builder, Shell *shell, bool done, CueKind cue,
                    const Error *why_not);
void builder_enter(Builder *builder, Shell *shell, const char *path, const char *text);
void builder_show(Builder *builder, Item item); // selects it, and opens it in the rail
void builder_turn(Builder *builder, Shell *shell, float angle); // what is held, or else selected
void builder_duplicate(Builder *builder, Shell *shell);
void builder_remove(Builder *builder, Shell *shell);
void builder_frame(Builder *builder); // the selection, or else the course
void builder_test(Builder *builder, Shell *shell);
void builder_share(const Builder *builder, Shell *shell);

// ---- caving.c

void builder_face_course(Builder *builder, const Ui *ui); // puts the camera where it starts
void builder_start_course(Builder *builder, const Shell *shell);
void builder_advance_course(Builder *builder, float seconds);
void builder_stop_air(Builder *builder);
void builder_paint_cave(Builder *builder, Shell *shell); // from where it last did to the pointer
void builder_draw_cave_brushes(Builder *builder, Ui *ui, Rect rest);
void builder_draw_tiles(const Builder *builder, Ui *ui);

// ---- pointing.c

void builder_follow_pointer(Builder *builder, Shell *shell);
// What a click would add, and where. False if nothing. Release it with level_destroy.
bool builder_offer(const Builder *builder, const Ui *ui, Level *clip, Vec3 *at);

// ---- The rest, a file each

void builder_answer_keys(Builder *builder, Shell *shell);         // shortcuts.c
void builder_draw_overlays(const Builder *builder, Shell *shell); // overlays.c
void builder_mark_places(const Builder *builder, Shell *shell);
void builder_work_handles(Builder *builder, Shell *shell);          // handles.c
void builder_draw_bars(Builder *builder, Shell *shell);             // bars.c
void builder_draw_rack(Builder *builder, Shell *shell, Rect room);  // rack.c
void builder_draw_rail(Builder *builder, Shell *shell, Rect room);  // rail.c
void builder_draw_rows(Builder *builder, Shell *shell, Rect *rest); // rows.c: `rows`
void builder_draw_dialog(Builder *builder, Shell *shell);           // dialogs.c

extern const Help builder_help;
