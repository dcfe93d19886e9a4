#include "scene/drafting.h"

#include "scene/air/outposts.h"
#include "scene/parts/parts.h"
#include "scene/workshop.h"
#include "scene/yard/decorations.h"

#define GHOST_COLOUR COLOUR(0x8df7be)
#define STAND_IN_COLOUR COLOUR(0xffbe2e)

void drafting_draw_things(Brush brush, const Layout *layout) {
    Surfaces surfaces = surfaces_of(layout);
    course_view_draw(brush, &(CourseView){&surfaces});
    surfaces_destroy(&surfaces);
    outposts_draw(brush, &layout->slice);
    ARRAY_EACH (decoration, &layout->scenery) {
        decoration_draw(brush, decoration, layout->mood);
    }
}

static Brush ghostly(Brush brush, Vec3 at, Colour colour) {
    brush = brush_on(brush_moved(brush, at), LAYER_GHOST);
    brush.forced = colour_faded(colour, 0.7f);
    return brush;
}

const Stage *scene_draft(Scene *scene, const DraftView *view) {
    // The scene's own sheet, which is ours to add to.
    Stage *stage = (Stage *)scene_run(scene, view->run, view->camera, view->fraction);
    Brush brush = scene_brush(scene, stage);
    if (view->stand_in->parts.count > 0) {
        CellBox cells = blueprint_cells(view->stand_in);
        Vec3 middle = vec3_lerp(cell_centre(cells.low), cell_centre(cells.high), 0.5f);
        middle.y = cell_centre(cells.low).y;
        parts_draw_blueprint(
            ghostly(brush_at(brush, view->start), vec3_negate(middle), STAND_IN_COLOUR),
            view->stand_in);
    }
    if (view->ghost) {
        drafting_draw_things(ghostly(brush, view->ghost_at, GHOST_COLOUR), view->ghost);
    }
    return stage;
}

Bounds scene_decoration_bounds(Scene *scene, Decoration decoration) {
    Stage stage = {0};
    decoration.position = vec3_all(0);
    decoration.turn_y = 0;
    decoration_draw(scene_brush(scene, &stage), &decoration, MOOD_DAY);
    Bounds bounds = bounds_around(vec3_all(0), vec3_all(0.2f));
    ARRAY_EACH (instance, &stage.instances) {
        if (instance->layer != LAYER_BLOB) {
            bounds = bounds_join(bounds, stage_bounds(&(Stage){.instances = {instance, 1, 1}}, 0));
        }
    }
    stage_destroy(&stage);
    return bounds;
}
