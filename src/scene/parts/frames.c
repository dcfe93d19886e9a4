// The parts that a machine's frame is made of.
#include "scene/parts/figure.h"
#include "scene/parts/parts.h"

#include <math.h>

#define BLOCK_BEVEL 0.11f

// These are modelled at their real size, so that bevels and bolts are not stretched.
static Brush at_middle(const Figure *figure) {
    Vec3 centre = bounds_centre(parts_type_bounds(figure->part->type));
    return brush_moved(figure->plain, vec3_scale(centre, 1 / CELL_SIZE));
}

static Vec3 less_seam(Vec3 size) {
    return vec3_sub(size, vec3_all(SEAM));
}

static Vec3 whole_cells(Vec3 size) {
    return vec3(roundf(size.x), roundf(size.y), roundf(size.z));
}

static void bolt_face(Kit kit, Vec3 size, Face face) {
    int axis = (int)face / 2;
    int across = (axis + 1) % 3;
    int along = (axis + 2) % 3;
    Vec3 normal = face_normal(face);
    Vec3 cells = whole_cells(size);
    for (int i = 0; i < (int)vec3_get(cells, across); i++) {
        for (int j = 0; j < (int)vec3_get(cells, along); j++) {
            Vec3 at = vec3_scale(normal, (vec3_get(size, axis) - SEAM) / 2);
            at = vec3_add_scaled(at, vec3_axis(across),
                                 (float)i + (1 - vec3_get(cells, across)) / 2);
            at = vec3_add_scaled(at, vec3_axis(along), (float)j + (1 - vec3_get(cells, along)) / 2);
            kit_bolt(kit_towards(kit_at(kit, at.x, at.y, at.z), normal));
        }
    }
}

static void build_block(Kit kit, Vec3 size) {
    kit_box(kit, PAINT_OWN, less_seam(size), BLOCK_BEVEL);
    for (int face = 0; face < FACE_COUNT; face++) {
        bolt_face(kit, size, (Face)face);
    }
}

void figure_block(const Figure *figure) {
    brush_sized(at_middle(figure), build_block, figure->size, figure->colour);
}

static void build_panel(Kit kit, Vec3 size) {
    build_block(kit, size);
    for (int side = -1; side <= 1 && kit.detail != DETAIL_ROUGH; side += 2) {
        Kit face = kit_at(kit_towards(kit, vec3(0, (float)side, 0)), 0, (size.y - SEAM) / 2, 0);
        kit_tile(kit_at(face, 0, 0.004f, 0), PAINT_OWN_SHADED(0.84f), size.x - 0.36f,
                 size.z - 0.36f);
    }
}

void figure_panel(const Figure *figure) {
    brush_sized(at_middle(figure), build_panel, figure->size, figure->colour);
}

// A stack of iron weights, clamped together.
static void build_ballast(Kit kit) {
    for (int i = -1; i <= 1; i++) {
        kit_box(kit_at(kit, 0, (float)i * 0.385f, 0), PAINT_OWN,
                vec3(0.98f, i ? 0.21f : 0.54f, 0.98f), i ? 0.075f : 0.06f);
    }
    kit_box(kit, PAINT_INK, vec3(0.88f, 0.8f, 0.88f), 0);
    for (int face = 0; face < FACE_COUNT; face++) {
        bolt_face(kit, vec3_all(1), (Face)face);
    }
}

void figure_ballast(const Figure *figure) {
    brush_draw(figure->body, build_ballast, figure->colour);
}

static void build_wedge(Kit kit, Vec3 size) {
    Vec3 half = vec3_scale(less_seam(size), 0.5f);
    const float lip = 0.05f;
    Vec2 outline[] = {{-half.z, -half.y},
                      {half.z, -half.y},
                      {half.z, half.y},
                      {half.z - lip, half.y},
                      {-half.z, lip - half.y}};
    kit_prism(kit, PAINT_OWN, outline, COUNT_OF(outline), 2 * half.x, 0.06f);
    bolt_face(kit, size, FACE_POS_Z);
    bolt_face(kit, size, FACE_NEG_Y);
    float rise = (2 * half.y - lip) / (2 * half.z - lip);
    Vec3 cells = whole_cells(size);
    for (int i = 0; i < (int)cells.x; i++) {
        for (int j = 0; j < (int)cells.z; j++) {
            float z = (float)j + (1 - cells.z) / 2;
            Kit on_slope =
                kit_at(kit, (float)i + (1 - cells.x) / 2, lip - half.y + (z + half.z) * rise, z);
            kit_bolt(kit_turned(on_slope, AXIS_X, -atanf(rise)));
        }
    }
    for (int side = -1; side <= 1 && cells.z > 2; side += 2) {
        Kit flank = kit_at(kit, (float)side * half.x, 0.38f - half.y, half.z - 0.5f);
        kit_bolt(kit_towards(flank, vec3((float)side, 0, 0)));
    }
}

void figure_wedge(const Figure *figure) {
    // Its collider is a little short of its cells, which leaves the seam.
    Vec3 half = bounds_half_size(parts_type_bounds(figure->part->type));
    Vec3 size = vec3_min(vec3_add_scaled(vec3_all(SEAM), half, 2 / CELL_SIZE), figure->size);
    brush_sized(at_middle(figure), build_wedge, size, figure->colour);
}

static void build_truss_cell(Kit kit) {
    const float bar = 0.18f;
    const float out = (1 - SEAM - bar) / 2;
    for (int i = 0; i < 4; i++) {
        Kit side = kit_around(kit, i, 4);
        kit_box(kit_at(side, out, 0, out), PAINT_OWN, vec3(bar, 1 - SEAM, bar), 0.035f);
        kit_box(kit_turned(kit_at(side, 0, 0, out), AXIS_Z, PI / 4), PAINT_OWN_SHADED(0.85f),
                vec3(0.1f, 1.05f, 0.09f), 0);
        for (int end = -1; end <= 1; end += 2) {
            float y = (float)end * out;
            kit_box(kit_at(side, 0, y, out), PAINT_OWN, vec3(0.8f, 0.15f, 0.15f), 0.03f);
            kit_nut(kit_along(kit_at(side, out, y, 0.49f), AXIS_Z), PAINT_STEEL, 0.05f, 0.05f);
            kit_nut(kit_along(kit_at(side, -out, y, 0.49f), AXIS_Z), PAINT_STEEL, 0.05f, 0.05f);
        }
    }
}

static void build_truss(Kit kit, Vec3 size) {
    Kit corner = kit_at(kit, (1 - size.x) / 2, (1 - size.y) / 2, (1 - size.z) / 2);
    for (int x = 0; x < (int)size.x; x++) {
        for (int y = 0; y < (int)size.y; y++) {
            for (int z = 0; z < (int)size.z; z++) {
                build_truss_cell(kit_at(corner, (float)x, (float)y, (float)z));
            }
        }
    }
}

void figure_truss(const Figure *figure) {
    brush_sized(at_middle(figure), build_truss, figure->size, figure->colour);
}

// A dolly may ride on any of its four long faces, so each has a steel track at both edges.
static void build_rail(Kit kit) {
    kit_box(kit, PAINT_OWN, vec3(0.8f, 0.8f, 1 - SEAM), 0.04f);
    for (int i = 0; i < 4; i++) {
        Kit side = kit_turned(kit, AXIS_Z, (float)i * PI / 2);
        kit_box(kit_at(side, 0.39f, 0.39f, 0), PAINT_STEEL, vec3(0.2f, 0.2f, 1), 0.03f);
        for (int tooth = -1; tooth <= 1 && kit.detail != DETAIL_ROUGH; tooth++) {
            kit_box(kit_at(side, 0, 0.41f, (float)tooth / 3), PAINT_OWN_SHADED(0.7f),
                    vec3(0.58f, 0.08f, 0.13f), 0);
        }
    }
    for (int end = -1; end <= 1; end += 2) {
        kit_bolt(kit_towards(kit_at(kit, 0, 0, (float)end * 0.49f), vec3(0, 0, (float)end)));
    }
}

void figure_rail(const Figure *figure) {
    brush_draw(figure->body, build_rail, figure->colour);
}

static void build_sheet(Kit kit, Vec3 size) {
    kit_box(kit, PAINT_OWN, size, 0.05f);
    // A wall is bolted through, and a floor has wear strips.
    int axis = size.x < size.y ? AXIS_X : size.z < size.y ? AXIS_Z : AXIS_Y;
    int along = axis == AXIS_X ? AXIS_Z : AXIS_X;
    for (int i = -1; i <= 1; i++) {
        Vec3 at = vec3_scale(vec3_axis(along), (float)i * vec3_get(size, along) / 3);
        Kit place = kit_along(kit_at(kit, at.x, at.y, at.z), axis);
        if (axis == AXIS_Y) {
            kit_box(place, PAINT_CREAM, vec3(0.3f, size.y + 0.02f, size.z - 0.1f), 0.01f);
        } else {
            kit_cylinder(place, PAINT_OWN_SHADED(0.58f), 0.22f, vec3_get(size, axis) + 0.02f);
            kit_nut(place, PAINT_STEEL, 0.135f, vec3_get(size, axis) + 0.12f);
        }
    }
}

static void build_blade(Kit kit, Vec3 size) {
    Vec3 half = vec3_scale(size, 0.5f);
    Vec2 outline[] = {{-half.z, -half.y}, {half.z, -half.y}, {-half.z, half.y}};
    kit_prism(kit, PAINT_STEEL, outline, COUNT_OF(outline), size.x, 0.01f);
}

// Each piece of its collider is a sheet of the bucket, so a load lies on what is seen.
void figure_scoop(const Figure *figure) {
    const PartType *type = figure->part->type;
    for (int i = 0; i < type->solid_count; i++) {
        const Solid *solid = &type->solids[i];
        Vec3 size = vec3_scale(solid->half_size, 2 / CELL_SIZE);

        brush_sized(brush_moved(figure->plain, vec3_scale(solid->centre, 1 / CELL_SIZE)),
                    solid->kind == SOLID_LIP ? build_blade : build_sheet, size, figure->colour);
    }
}
