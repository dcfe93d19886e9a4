// Ghosts of what a click would put in a world, or take out of it.

#include "scene/parts/parts.h"
#include "scene/world/figures.h"
#include "scene/world/watching.h"

#define COLOUR_PLACING COLOUR(0x8df7be)
#define SKIN 0.02f // m by which a wash stands clear of the blocks in it

static Brush ghost_of(Brush brush, bool refused) {
    brush.layer = refused ? LAYER_REFUSED : LAYER_GHOST;
    brush.forced = colour_faded(refused ? COLOUR_BAN : COLOUR_PLACING, 0.75f);
    brush.shadowless = true;
    return brush;
}

static void draw_arrow(Brush brush, Vec3 from, float length) {
    Vec3 tip = vec3(from.x, from.y, from.z + length);
    brush.shadowless = true;
    brush_rod(brush, from, tip, 0.05f, COLOUR_WHITE);
    for (int side = -1; side <= 1; side += 2) {
        brush_rod(brush, tip, vec3_add(tip, vec3(0.3f * (float)side, 0, -0.3f)), 0.05f,
                  COLOUR_WHITE);
    }
}

static void draw_stroke(Brush brush, const WorldPreview *preview, const Stroke *stroke) {
    Bounds box = block_bounds(stroke_cells(stroke));
    Vec3 size = vec3_sub(box.high, box.low);
    if (preview->kind == PREVIEW_ADDS) {
        Brush corner = brush_moved(ghost_of(brush, preview->refused), box.low);
        brush_model(brush_stretched(corner, size), block_model(brush.models, stroke->block), 0);
        BlockShape shape = block_shape(stroke->block);
        if (shape.form == BLOCK_BELT) {
            Brush middle = brush_moved(brush, bounds_centre(box));
            draw_arrow(brush_turned(middle, AXIS_Y, (float)shape.facing * PI / 2),
                       vec3(0, -0.15f, -0.35f), 0.7f);
        }
        return;
    }
    bool paints = preview->kind == PREVIEW_PAINTS && !preview->refused;
    Colour colour = paints ? block_colour(block_material(stroke->block)) : COLOUR_BAN;
    brush = brush_moved(brush, bounds_centre(box));
    brush.shadowless = true;
    size = vec3_add(size, vec3_all(2 * SKIN));
    brush_box(brush_on(brush, paints ? LAYER_GLASS : LAYER_HATCH), size,
              colour_faded(colour, 0.55f));
    brush_edges(brush, size, 0.025f, paints ? COLOUR_WHITE : COLOUR_BAN);
}

void world_preview_draw(Brush brush, const WorldPreview *preview) {
    for (int i = 0; i < preview->stroke_count; i++) {
        draw_stroke(brush, preview, &preview->strokes[i]);
    }
    Brush stood = brush_at(brush, stand_pose(preview->stand));
    Brush ghost = ghost_of(stood, preview->refused);
    if (preview->machine) {
        const Design *design = preview->machine;
        parts_draw_blueprint(brush_moved(ghost, vec3_negate(design->middle)), &design->blueprint);
        draw_arrow(stood, vec3(0, design->bounds.low.y + 0.1f, design->bounds.high.z + 0.3f), 1.2f);
    } else if (preview->crate) {
        figures_draw_crate(ghost, preview->crate);
    } else if (preview->marker) {
        figures_draw_marker(ghost);
    }
}
