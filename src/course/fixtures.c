// Whatever never moves: the ground, the terrain, pieces, plates and hoops.

#include "course/things.h"

#define PLATE_FRICTION 0.95f
#define PLATE_REACH 1.2f // how far above its top a thing's centre still presses it
#define HOOP_FRICTION 0.5f
#define HOOP_RESTITUTION 0.2f

typedef ARRAY(ByShapeDef) Shapes;

static void add_box(Shapes *shapes, Pose pose, Vec3 size, float friction) {
    ByShapeDef box = solid_box(size, friction);
    box.pose = pose;
    ARRAY_PUSH(shapes, box);
}

static void add_ground(Shapes *shapes, const Layout *layout) {
    add_box(shapes, pose_at(vec3(0, layout->ground_y - GROUND_THICKNESS / 2, 0)),
            vec3(layout->ground_size, GROUND_THICKNESS, layout->ground_size),
            layout->ground_friction);
    shapes->items[shapes->count - 1].user = SHAPE_IS_GROUND;
}

// Boxes laid round the ring, each long enough to meet the next at its outer edge.
static void add_hoop(Shapes *shapes, const Hoop *hoop) {
    float half_angle = PI / (float)hoop->segments;
    float length =
        2 * (hoop->radius + hoop->thickness) * scalar_sin(half_angle) / scalar_cos(half_angle);
    for (int i = 0; i < hoop->segments; i++) {
        Quat turn = quat_about(vec3(0, 0, 1), 2 * half_angle * (float)i);
        Pose on_ring = {quat_rotate(turn, vec3(hoop->radius, 0, 0)), turn};
        add_box(shapes, pose_mul(hoop_pose(hoop), on_ring),
                vec3(2 * hoop->thickness, length, 2 * hoop->thickness), HOOP_FRICTION);
        shapes->items[shapes->count - 1].restitution = HOOP_RESTITUTION;
    }
}

static void create_terrain(const Terrain *terrain, ByWorld *physics) {
    ARRAY(float) heights = {0};
    ARRAY_EACH (row, &terrain->rows) {
        ARRAY_EACH (height, row) {
            ARRAY_PUSH(&heights, *height);
        }
    }
    ByGeometry geometry =
        by_heightfield_create(physics, heights.items, terrain->rows.items[0].count,
                              terrain->rows.count, terrain->spacing);
    ByBody body = by_body_create(
        physics, &(ByBodyDef){.type = BY_STATIC, .pose = pose_at(terrain->position)});
    by_shape_create(physics, body,
                    &(ByShapeDef){.kind = BY_HEIGHTFIELD,
                                  .geometry = geometry,
                                  .friction = terrain->friction,
                                  .reports = true,
                                  .user = SHAPE_IS_GROUND});
    ARRAY_FREE(&heights);
}

// Scenery cannot be changed, so a belt, which can be switched, is a body of its own.
static void create_belt(Course *course, ByWorld *physics, int index) {
    const Piece *piece = &course->layout->pieces.items[index];
    Thing *belt = course_thing(course, THING_PIECE, index);
    ByShapeDef box = solid_box(piece->size, piece_friction(piece));
    box.user = (uint32_t)(index + 1) << SHAPE_BELT_SHIFT;
    belt->body =
        by_body_create(physics, &(ByBodyDef){.type = BY_STATIC, .pose = piece_pose(piece)});
    belt->shape = by_shape_create(physics, belt->body, &box);
    belt->on = !piece->waits;
    belt_set_surface(course, physics, index);
}

void fixtures_create(Course *course, ByWorld *physics, bool with_ground) {
    const Layout *layout = course->layout;
    Shapes shapes = {0};
    if (with_ground) {
        add_ground(&shapes, layout);
    }
    for (int i = 0; i < layout->pieces.count; i++) {
        const Piece *piece = &layout->pieces.items[i];
        if (piece->has_belt) {
            create_belt(course, physics, i);
        } else if (piece_is_solid(piece)) {
            add_box(&shapes, piece_pose(piece), piece->size, piece_friction(piece));
        }
    }
    ARRAY_EACH (plate, &layout->plates) {
        add_box(&shapes, pose_at(plate->position), plate->size, PLATE_FRICTION);
    }
    ARRAY_EACH (hoop, &layout->hoops) {
        add_hoop(&shapes, hoop);
    }
    if (shapes.count > 0) {
        by_scenery_create(physics, shapes.items, shapes.count);
    }
    ARRAY_FREE(&shapes);
    if (layout->terrain.rows.count > 0) {
        create_terrain(&layout->terrain, physics);
    }
}

bool course_is_ground(ByCollider collider) {
    return collider.shape_user & SHAPE_IS_GROUND;
}

// ---- Plates ----

static bool is_pressed(const Course *course, const ByWorld *physics, const Plate *plate,
                       const Visitors *visitors) {
    Bounds over = bounds_around(plate->position, vec3_scale(plate->size, 0.5f));
    over.low.y = over.high.y;
    over.high.y += PLATE_REACH;
    for (int i = 0; i < course->props.count; i++) {
        if ((!plate->tag || plate->tag == course->props.items[i].tag) &&
            course_thing(course, THING_PROP, i)->on &&
            bounds_hold(over, course_prop_position(course, physics, i))) {
            return true;
        }
    }
    for (int i = 0; i < visitors->point_count && !plate->tag; i++) {
        if (bounds_hold(over, visitors->points[i])) {
            return true;
        }
    }
    return false;
}

void plates_feel(Course *course, const ByWorld *physics, const Visitors *visitors,
                 GameEvents *events) {
    for (int i = 0; i < course->layout->plates.count; i++) {
        const Plate *plate = &course->layout->plates.items[i];
        Thing *thing = course_thing(course, THING_PLATE, i);
        uint32_t pressed = is_pressed(course, physics, plate, visitors);
        if (pressed != thing->on) {
            ARRAY_PUSH(events, (GameEvent){pressed ? GAME_PLATE_PRESSED : GAME_PLATE_RELEASED,
                                           .index = i, .position = plate->position});
        }
        thing->on = pressed;
    }
}
