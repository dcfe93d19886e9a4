#include "scene/parts/facing.h"

#include "scene/parts/parts.h"

// From y = 0 to 0.6 m.
static void build_arrow(Kit kit) {
    const Vec2 outline[] = {{0, 0}, {0.035f, 0}, {0.035f, 0.38f}, {0.11f, 0.38f}, {0, 0.6f}};
    kit_lathe(kit, PAINT_OWN_GLOW, outline, COUNT_OF(outline), 24, 0);
}

static void build_ring(Kit kit) {
    kit_ring(kit, PAINT_OWN_GLOW, 0.385f, 0.425f, 0.03f, 0);
}

// A dark edge keeps it readable against parts of its own colour.
static void draw_arrow(Brush brush, Vec3 start, Vec3 direction, Colour colour) {
    Brush arrow = brush_towards(brush_moved(brush_on(brush, LAYER_OVERLAY), start), direction);
    brush_draw(brush_stretched(brush_moved(arrow, vec3(0, -0.015f, 0)), vec3(1.32f, 1.08f, 1.32f)),
               build_arrow, colour_faded(COLOUR_INK, 0.7f));
    brush_draw(arrow, build_arrow, colour);
}

void facing_draw(Brush brush, const Part *part) {
    Facing facing = part_type_facing(part->type);
    if (facing.kind == FACING_NONE) {
        return;
    }
    Vec3 centre = cell_centre(part->cell);
    Vec3 direction = part_direction(part);
    Vec3 half = bounds_half_size(parts_type_bounds(part->type));
    float skin = vec3_get(half, (int)facing.face / 2);
    if (facing.kind == FACING_TURNS) {
        Brush ring = brush_towards(brush_moved(brush, centre), direction);
        brush_draw(brush_on(ring, LAYER_GLASS), build_ring, COLOUR_READS);
        brush_draw(brush_on(ring, LAYER_OVERLAY), build_ring, colour_faded(COLOUR_READS, 0.3f));
    } else if (facing.kind == FACING_ROLLS) {
        Vec3 way = part_drive_direction(part);
        Vec3 over = vec3_add(centre, vec3(0, part->type->radius + 0.16f, 0));
        if (!vec3_is_zero(way)) {
            draw_arrow(brush, vec3_add_scaled(over, way, -0.3f), way, COLOUR_ACTS);
        }
    } else {
        draw_arrow(brush, vec3_add_scaled(centre, direction, skin + 0.05f), direction,
                   facing.kind == FACING_READS ? COLOUR_READS : COLOUR_ACTS);
    }
}
