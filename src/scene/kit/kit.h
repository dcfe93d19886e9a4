// The modelling kit: bevelled shapes from which every mesh in the game is put together. A Kit is a
// place in a mesh, passed by value, and each shape is centred on it with its axis along Y.
//
//     static void build_lamp(Kit kit) {
//         kit_cylinder(kit, PAINT_SLATE, 0.3f, 0.1f);
//         kit_ball(kit_at(kit, 0, 0.2f, 0), PAINT_LIGHT, 0.15f);
//     }
//
// Such a function runs once for each level of detail, and the shapes simplify themselves.
#pragma once

#include "render/rect.h"
#include "render/transform.h"
#include "scene/kit/palette.h"

typedef struct {
    Model *model;
    Detail detail;
    Transform place;
} Kit;

enum {
    AXIS_X,
    AXIS_Y,
    AXIS_Z
};

Kit kit_at(Kit kit, float x, float y, float z);
Kit kit_turned(Kit kit, int axis, float angle);
Kit kit_along(Kit kit, int axis); // lays its Y along that axis
Kit kit_towards(Kit kit, Vec3 direction);
Kit kit_scaled(Kit kit, float factor);
Kit kit_around(Kit kit, int index, int count); // turned about Y by that share of a circle

void kit_box(Kit kit, Paint paint, Vec3 size, float bevel);
void kit_ball(Kit kit, Paint paint, float radius);
void kit_tile(Kit kit, Paint paint, float width, float depth); // flat, and seen from above only
// A convex outline of (z, y) points, anticlockwise, drawn out to `width` along X.
void kit_prism(Kit kit, Paint paint, const Vec2 *outline, int count, float width, float bevel);

// Spins an outline of (radius, y) points, anticlockwise, about Y. One that does not start on the
// axis is closed into a ring. With up to 8 sides it is faceted.
void kit_lathe(Kit kit, Paint paint, const Vec2 *outline, int count, int sides, float bevel);
void kit_cylinder(Kit kit, Paint paint, float radius, float height);
void kit_cone(Kit kit, Paint paint, float bottom_radius, float top_radius, float height);
void kit_ring(Kit kit, Paint paint, float inner, float outer, float height, float bevel);
void kit_rod(Kit kit, Paint paint, Vec3 from, Vec3 to, float radius);
void kit_nut(Kit kit, Paint paint, float radius, float height); // six-sided
void kit_disc(Kit kit, Paint paint, float radius);              // flat, like a tile
// A steel bolt on a darker disc, in a face of the model's own colour that lies at y = 0.
void kit_bolt(Kit kit);

// For shapes that the kit lacks. kit_vertex returns an index; corners go anticlockwise.
uint32_t kit_vertex(Kit kit, Paint paint, Vec3 position, Vec3 normal);
void kit_triangle(Kit kit, uint32_t a, uint32_t b, uint32_t c); // dropped if it has no area
void kit_quad(Kit kit, uint32_t a, uint32_t b, uint32_t c, uint32_t d);
