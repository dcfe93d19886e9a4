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
PartDrawing figure_block, figure_panel, figure_ballast, figure_wedge, figure_truss, figure_rail,
    figure_scoop;
// wheels.c
PartDrawing figure_wheel, figure_all_terrain_wheel, figure_castor;
// pivots.c
PartDrawing figure_hinge, figure_positioner, figure_turntable, figure_steering, figure_ball,
    figure_gear;
// sliders.c
PartDrawing figure_piston, figure_strut, figure_dolly, figure_coupling;
// tools.c
PartDrawing figure_rotor, figure_jet, figure_magnet, figure_winch, figure_hook;
// brains.c
PartDrawing figure_core, figure_controller, figure_computer, figure_gps, figure_gyro, figure_vane,
    figure_sensor, figure_pad;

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
