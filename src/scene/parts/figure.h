// What the drawing of each look is given, and the list of those drawings. Parts are modelled in
// cells, the usual way up: a joint's base is at -Y, and whatever pushes or grabs does so along +Y.
// parts.c turns and stretches that to fit the type, which may be from a player's pack.
#pragma once

#include "machine/machine.h"
#include "scene/kit/brush.h"

typedef struct {
    const Part *part;
    PartMotion motion;
    Colour colour;
    Vec3 size;   // in cells
    Brush plain; // at the centre of the part's cell, in its own axes, and measuring in cells
    Brush body;  // for a model of one cell: moves with the part
    Brush base;  // likewise, but stays with whatever its joint hangs from
    bool live;   // it is running, and drawn solid: flames, beams and lamps may show
} Figure;

typedef void PartDrawing(const Figure *figure);

// frames.c
PartDrawing draw_block, draw_panel, draw_ballast, draw_wedge, draw_truss, draw_rail, draw_scoop;
// wheels.c
PartDrawing draw_wheel, draw_all_terrain_wheel, draw_castor;
// pivots.c
PartDrawing draw_hinge, draw_positioner, draw_turntable, draw_steering, draw_ball, draw_gear;
// sliders.c
PartDrawing draw_piston, draw_strut, draw_dolly, draw_coupling;
// tools.c
PartDrawing draw_rotor, draw_jet, draw_magnet, draw_winch, draw_hook;
// brains.c
PartDrawing draw_core, draw_controller, draw_computer, draw_gps, draw_gyro, draw_sensor, draw_pad;

#define SEAM 0.02f // cells left between neighbours

// The slate plate by which a part is bolted to what is under it.
static inline void kit_foot(Kit kit) {
    kit_box(kit_at(kit, 0, -0.41f, 0), PAINT_SLATE, vec3(0.94f, 0.16f, 0.94f), 0.05f);
}

// The same on top, for what it carries.
static inline void kit_head(Kit kit) {
    kit_box(kit_at(kit, 0, 0.41f, 0), PAINT_SLATE, vec3(0.84f, 0.16f, 0.84f), 0.05f);
    kit_nut(kit_at(kit, 0, 0.5f, 0), PAINT_STEEL, 0.13f, 0.1f);
}

// A ring of small nuts, standing on y = 0.
static inline void kit_studs(Kit kit, Paint paint, int count, float radius) {
    for (int i = 0; i < count; i++) {
        kit_nut(kit_at(kit_around(kit, i, count), 0, 0, radius), paint, 0.045f, 0.06f);
    }
}

// Teeth round a wheel that lies flat.
static inline void kit_teeth(Kit kit, Paint paint, int count, float radius, Vec3 tooth) {
    for (int i = 0; i < count && kit.detail != DETAIL_ROUGH; i++) {
        kit_box(kit_at(kit_around(kit, i, count), 0, 0, radius), paint, tooth, 0);
    }
}
