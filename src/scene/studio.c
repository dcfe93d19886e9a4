#include "scene/studio.h"

#include "scene/parts/facing.h"
#include "scene/parts/parts.h"
#include "scene/workshop.h"
#include "scene/yard/yard.h"

#include <math.h>

#define PLATE_HALF 4.75f // at its smallest: nineteen cells across
#define PLATE_HEIGHT 0.3f
#define PLATE_COLOUR COLOUR(0x2a6a8c)
#define RULING_COLOUR COLOUR(0x9fd6e8)
#define CHALK COLOUR(0xfff9ec)
#define GHOST_COLOUR COLOUR(0x8df7be)

Bounds studio_plate(Bounds machine) {
    Vec3 reach = vec3_max(vec3_abs(machine.low), vec3_abs(machine.high));
    // It grows two cells at a time, so that it does not fidget.
    float half = PLATE_HALF + ceilf(scalar_max(scalar_max(reach.x, reach.z) + 1 - PLATE_HALF, 0));
    float top = scalar_min(machine.low.y, -CELL_SIZE / 2);
    return (Bounds){{-half, top, -half}, {half, top, half}};
}

static void build_corner(Kit kit) {
    kit_box(kit_at(kit, 0, -0.115f, 0), PAINT_SLATE, vec3(0.65f, 0.37f, 0.65f), 0.06f);
    kit_nut(kit_at(kit, 0, 0.08f, 0), PAINT_STEEL, 0.145f, 0.16f);
}

static void build_forward_arrow(Kit kit) {
    const Vec2 head[] = {{0.1f, -0.275f}, {0.6f, 0}, {0.1f, 0.275f}};
    kit_prism(kit_turned(kit, AXIS_Z, PI / 2), PAINT_OWN, head, COUNT_OF(head), 0.004f, 0);
    kit_tile(kit_at(kit, 0, 0, -0.15f), PAINT_OWN, 0.16f, 0.5f);
}

// `top` stands in the middle of the plate's top.
static void draw_plate(Brush top, float half) {
    Brush mat = brush_on(top, LAYER_GRID);
    brush_tile(mat, 2 * half, 2 * half, PLATE_COLOUR);
    for (int i = 0; i < 4; i++) {
        Brush side = brush_turned(top, AXIS_Y, (float)i * PI / 2);
        brush_block(brush_moved(side, vec3(0, -PLATE_HEIGHT / 2 + 0.005f, half + 0.14f)),
                    vec3(2 * half + 0.3f, PLATE_HEIGHT + 0.01f, 0.32f), COLOUR_WOOD);
        brush_draw(brush_moved(side, vec3(half + 0.05f, 0, half + 0.05f)), build_corner, 0);
    }
    brush_blob(brush_moved(top, vec3(0, -PLATE_HEIGHT, 0)), half * 1.3f, half * 1.3f, 0.5f);
}

// Seen from beneath, the plate would hide the machine.
static void draw_ruling(Brush top, float half) {
    int lines = scalar_to_int(2 * half / CELL_SIZE + 0.5f);
    top = brush_on(top, LAYER_GLASS);
    for (int i = 0; i <= lines; i++) {
        float at = (float)i * CELL_SIZE - half;
        Colour colour = colour_faded(PLATE_COLOUR, 0.45f);
        brush_rod(top, vec3(at, 0, -half), vec3(at, 0, half), 0.007f, colour);
        brush_rod(top, vec3(-half, 0, at), vec3(half, 0, at), 0.007f, colour);
    }
}

static void draw_markings(Brush top, const StudioView *view, Bounds machine, float half) {
    float arrow = scalar_clamp(machine.high.z + 1.1f, 2.85f, half - 0.65f);
    top = brush_on(brush_moved(top, vec3(0, 0.003f, 0)), LAYER_GLASS);
    brush_draw(brush_moved(top, vec3(0, 0, arrow)), build_forward_arrow, CHALK);
    int dashes = view->mirror_line ? scalar_to_int((half + arrow - 0.5f) / CELL_SIZE) : 0;
    for (int i = 0; i < dashes; i++) {
        brush_tile(brush_moved(top, vec3(0, 0, ((float)i + 0.5f) * CELL_SIZE - half)), 0.045f,
                   0.28f, colour_faded(CHALK, 0.85f));
    }
    if (view->blueprint->parts.count) {
        Bounds foot = parts_footprint(view->blueprint, machine);
        Vec3 centre = bounds_centre(foot);
        Vec3 reach = bounds_half_size(foot);
        brush_blob(brush_moved(top, vec3(centre.x, 0, centre.z)), reach.x + 0.35f, reach.z + 0.35f,
                   0.35f);
    }
}

// Where they stand beside the smallest plate. They are pushed outwards as it grows.
static const Decoration clutter[] = {
    {DECORATION_CONTAINER, {-10, 0, -5.5f}, PI / 2},
    {DECORATION_CONTAINER, {-0.5f, 0, -9.5f}, .colour = 0xde8564, .has_colour = true},
    {DECORATION_CRATE, {-7.25f, 0, 2}, 0.2f, 1.08f},
    {DECORATION_CRATE, {-8.7f, 0, 2.8f}, -0.1f, 1.08f},
    {DECORATION_CRATE, {-8.05f, 1.3f, 2.4f}, 0.5f, 0.83f},
    {DECORATION_BARREL, {-5.75f, 0, -8.25f}, .colour = 0xde8564, .has_colour = true},
    {DECORATION_BARREL, {-4.8f, 0, -8.7f}},
    {DECORATION_TYRES, {-6, 0, 4.1f}},
    {DECORATION_CONE, {-5.8f, 0, -6.2f}, 0.6f, 1.2f},
    {DECORATION_SHED, {7.5f, 0, -9.4f}, -0.1f, 0.8f},
    {DECORATION_BUNTING, {11, 0, 1}, PI / 2, .length = 9},
    {DECORATION_BARRIER, {9, 0, 6.5f}, 1.2f},
    {DECORATION_CONTAINER, {2, 0, 10.4f}, 0.06f, .colour = 0x7ba5cc, .has_colour = true},
    {DECORATION_BARREL, {-3.5f, 0, 9.6f}, .colour = 0x6fb5ae, .has_colour = true},
    {DECORATION_CONE, {6.4f, 0, 7.5f}, 0.2f, 1.2f},
};

static void draw_surroundings(Brush brush, Bounds plate) {
    float spread = 1 + (plate.high.x - PLATE_HALF) / 5.5f;
    float ground = plate.low.y - PLATE_HEIGHT;
    Vec3 corner = {12.5f * spread, 0, 12.8f * spread};
    Yard yard = {bounds_around(vec3(0, ground, 0), corner), .island = 120 + 2 * corner.x};
    Stage *stage = brush.stage;
    int first = stage->instances.count;
    yard_draw(brush, &yard);
    for (int i = 0; i < COUNT_OF(clutter); i++) {
        Decoration thing = clutter[i];
        // Moving each straight out by the same amount keeps a stack of crates together.
        Vec3 at = thing.position;
        Vec3 out = {scalar_abs(at.x) > 5 ? scalar_sign(at.x) : 0, 0,
                    scalar_abs(at.z) > 5 ? scalar_sign(at.z) : 0};
        thing.position = vec3_add_scaled(at, out, plate.high.x - PLATE_HALF);
        thing.position.y += ground;
        yard_place(brush, thing, MOOD_DAY);
    }
    float distance = vec3_distance(stage->camera.eye, stage->camera.target);
    stage->weather.to_sun = vec3(0.72f, 0.85f, -0.26f);
    stage->weather.fog_near = scalar_max(17, distance * 1.3f);
    stage->weather.fog_far = stage->weather.fog_near + 130;
    stage->ground.cell = CELL_SIZE;
    stage->ground.ruling = RULING_COLOUR;
    if (stage->camera.eye.y < plate.low.y) {
        stage->instances.count = first;
    }
}

static void draw_placed(Brush brush, const Part *part, PartMarks marks, bool still) {
    brush = parts_brush_at(brush, part);
    if (marks.pop > 0 && !still) {
        brush = brush_scaled(brush, 1 + 0.15f * marks.pop * marks.pop);
    }
    Brush solid = brush;
    solid.wash = marks.doomed    ? colour_faded(COLOUR_BAN, 0.6f)
                 : marks.wash    ? marks.wash
                 : marks.hovered ? colour_faded(COLOUR_WHITE, 0.25f)
                                 : 0;
    parts_draw(solid, part, NULL);
    if (marks.warned || marks.doomed) {
        brush.forced = colour_faded(COLOUR_BAN, 0.42f);
        parts_draw(brush_on(brush, LAYER_REFUSED), part, NULL);
    }
    if (marks.selected) {
        brush.forced = CHALK;
        parts_draw(brush_on(brush, LAYER_OUTLINE), part, NULL);
    }
}

static void draw_ghost(Brush brush, const PartGhost *ghost, float plate_top, bool still) {
    if (ghost->shake > 0 && !still) {
        float swing = 0.07f * ghost->shake * sinf(ghost->shake * 6 * PI);
        brush = brush_moved(brush, vec3_scale(camera_axes(&brush.stage->camera).x, swing));
    }
    Brush shape = brush_on(brush, ghost->refused ? LAYER_REFUSED : LAYER_GHOST);
    shape.forced =
        colour_faded(ghost->refused ? COLOUR_BAN : GHOST_COLOUR, ghost->faint ? 0.45f : 0.75f);
    parts_draw(parts_brush_at(shape, &ghost->part), &ghost->part, NULL);
    // The plate will drop to make room for it, so until then it shows through.
    if (parts_placed_bounds(&ghost->part).low.y < plate_top - 0.01f) {
        shape = brush_on(shape, LAYER_OVERLAY);
        shape.forced = colour_faded(ghost->refused ? COLOUR_BAN : GHOST_COLOUR, 0.2f);
        parts_draw(parts_brush_at(shape, &ghost->part), &ghost->part, NULL);
    }
    if (!ghost->faint) {
        facing_draw(brush, &ghost->part);
    }
}

// A disc in quarters that faces +Y, as on a crash-test dummy.
static void build_balance_mark(Kit kit) {
    const int steps = 32;
    kit_disc(kit, PAINT_CREAM, 1.2f);
    for (int i = 0; i < steps; i++) {
        Paint paint = i / (steps / 4) % 2 ? PAINT_INK : PAINT_YELLOW;
        Vec3 up = {0, 1, 0};
        uint32_t first = kit_vertex(kit, paint, vec3_all(0), up);
        kit_vertex(kit_around(kit, i, steps), paint, vec3(0, 0, 1), up);
        kit_vertex(kit_around(kit, i + 1, steps), paint, vec3(0, 0, 1), up);
        kit_triangle(kit, first, first + 1, first + 2);
    }
}

static void draw_balance(Brush brush, const Blueprint *blueprint, float floor) {
    const Camera *camera = &brush.stage->camera;
    Vec3 centre = blueprint_centre_of_mass(blueprint);
    Mat3 axes = camera_axes(camera);
    float size = vec3_distance(camera->eye, centre) * 0.008f;
    brush = brush_on(brush, LAYER_OVERLAY);
    brush_rod(brush, centre, vec3(centre.x, floor, centre.z), size * 0.1f,
              colour_faded(CHALK, 0.7f));
    brush.place = (Transform){{axes.x, vec3_negate(axes.z), vec3_negate(axes.y)}, centre};
    brush_draw(brush_scaled(brush, size), build_balance_mark, 0);
}

const Stage *scene_studio(Scene *scene, const StudioView *view) {
    Stage *stage = &scene_new_sheet(scene)->stage;
    Brush brush = scene_brush(scene, stage);
    const Blueprint *blueprint = view->blueprint;
    Bounds machine = parts_bounds(blueprint);
    Bounds plate = studio_plate(machine);
    stage->camera = view->camera;
    draw_surroundings(brush, plate);

    Brush top = brush_moved(brush, vec3(0, plate.high.y, 0));
    if (view->camera.eye.y < plate.low.y) {
        draw_ruling(top, plate.high.x);
    } else {
        draw_plate(top, plate.high.x);
    }
    draw_markings(top, view, machine, plate.high.x);

    for (int i = 0; i < blueprint->parts.count; i++) {
        PartMarks marks = view->marks ? view->marks[i] : (PartMarks){0};
        if (marks.hidden) {
            continue;
        }
        draw_placed(brush, &blueprint->parts.items[i], marks, scene->reduced_motion);
        if (marks.selected || view->all_facings) {
            facing_draw(brush, &blueprint->parts.items[i]);
        }
    }
    for (int i = 0; i < view->ghost_count; i++) {
        draw_ghost(brush, &view->ghosts[i], plate.high.y, scene->reduced_motion);
    }
    if (view->centre_of_mass && blueprint->parts.count) {
        draw_balance(brush, blueprint, plate.high.y);
    }
    return stage;
}
