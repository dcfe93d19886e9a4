// A window on the course, with a camera that frames what matters until the player takes it over,
// and paths drawn across it.
#pragma once

#include "scene/run.h"
#include "screens/shell/shell.h"

// Zeroed, it has yet to be aimed.
typedef struct {
    OrbitCamera orbit;
    bool is_aimed;
    bool is_steered; // by the player
    bool follows;    // the machine
    bool is_covered; // by another view, so it is left blank

    // As of the last lookout_begin.
    Rect rect;
    Camera camera;
    Touch touch;
} Lookout;

// Around the start and the goals, and as much of `paths` as keeps near the course.
Bounds lookout_subject(const Level *level, Bounds paths);

// Draws the view on a light panel, and clips to it until lookout_end.
void lookout_begin(Lookout *lookout, Shell *shell, Rect rect, const char *id, const RunView *view,
                   Bounds subject);
void lookout_end(const Lookout *lookout, Ui *ui);

// Positions that lie `stride` bytes apart.
typedef struct {
    const Vec3 *first;
    int count;
    size_t stride;
} Trace;

void lookout_draw_trace(const Lookout *lookout, Ui *ui, Trace trace, LineStyle style);
float lookout_distance(const Lookout *lookout, Trace trace, Vec2 point); // on the screen
void lookout_draw_dot(const Lookout *lookout, Ui *ui, Vec3 place, Colour colour);
void lookout_draw_ring(const Lookout *lookout, Ui *ui,
                       ChaseSubject subject); // if it is too small to spot
void lookout_draw_pin(const Lookout *lookout, Ui *ui, Vec3 place, Icon icon, Colour colour);
