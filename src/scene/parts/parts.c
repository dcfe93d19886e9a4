#include "scene/parts/parts.h"

#include "scene/parts/figure.h"

// What decides which way up a look's model goes.
typedef enum {
    STANDS_UPRIGHT,
    STANDS_TURNING, // on its attach face, with X along its joint's axis
    STANDS_ON_BASE, // on its attach face
    STANDS_HANGING, // under its attach face
    STANDS_THRUSTING,
    STANDS_GRABBING,
    STANDS_SENSING, // with Z along its ray
} Stance;

static const struct {
    PartDrawing *draw;
    Stance stance;
} looks[LOOK_COUNT] = {
    [LOOK_BLOCK] = {figure_block},
    [LOOK_PANEL] = {figure_panel},
    [LOOK_BALLAST] = {figure_ballast},
    [LOOK_WEDGE] = {figure_wedge},
    [LOOK_TRUSS] = {figure_truss},
    [LOOK_RAIL] = {figure_rail},
    [LOOK_SCOOP] = {figure_scoop},
    [LOOK_WHEEL] = {figure_wheel},
    [LOOK_ATV] = {figure_all_terrain_wheel},
    [LOOK_CASTOR] = {figure_castor},
    [LOOK_HINGE] = {figure_hinge, STANDS_TURNING},
    [LOOK_POSITIONER] = {figure_positioner, STANDS_TURNING},
    [LOOK_GEAR] = {figure_gear, STANDS_TURNING},
    [LOOK_TURNTABLE] = {figure_turntable, STANDS_ON_BASE},
    [LOOK_STEERING] = {figure_steering},
    [LOOK_BALL] = {figure_ball, STANDS_ON_BASE},
    [LOOK_PISTON] = {figure_piston, STANDS_ON_BASE},
    [LOOK_SUSPENSION] = {figure_strut, STANDS_HANGING},
    [LOOK_DOLLY] = {figure_dolly, STANDS_ON_BASE},
    [LOOK_COUPLING] = {figure_coupling, STANDS_ON_BASE},
    [LOOK_PROPELLER] = {figure_rotor, STANDS_THRUSTING},
    [LOOK_THRUSTER] = {figure_jet, STANDS_THRUSTING},
    [LOOK_GRABBER] = {figure_magnet, STANDS_GRABBING},
    [LOOK_WINCH] = {figure_winch, STANDS_ON_BASE},
    [LOOK_HOOK] = {figure_hook, STANDS_GRABBING},
    [LOOK_CORE] = {figure_core},
    [LOOK_CONTROLLER] = {figure_controller},
    [LOOK_COMPUTER] = {figure_computer},
    [LOOK_GPS] = {figure_gps},
    [LOOK_GYRO] = {figure_gyro},
    [LOOK_VANE] = {figure_vane},
    [LOOK_SENSOR] = {figure_sensor, STANDS_SENSING},
    [LOOK_PRESSURE] = {figure_pad},
};

// The face of its base; `usual` if the type has no joint, or allows that one.
static Face base_face(const PartType *type, Face usual) {
    if (type->joint.kind == JOINT_NONE || face_set_has(type->joint.attach, usual)) {
        return usual;
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        if (face_set_has(type->joint.attach, (Face)face)) {
            return (Face)face;
        }
    }
    return usual;
}

static Rotation aimed(Face own, Vec3 direction) {
    return vec3_is_zero(direction) ? 0 : rotation_aimed(0, own, face_nearest(direction));
}

static Rotation stance_rotation(const PartType *type) {
    Face base = base_face(type, FACE_NEG_Y);
    switch (looks[type->look].stance) {
    case STANDS_TURNING:
        if (type->joint.kind == JOINT_REVOLUTE) {
            Face axle = face_nearest(type->joint.axis);
            return axle / 2 == base / 2 ? aimed(FACE_POS_X, type->joint.axis)
                                        : rotation_from_faces(axle, face_opposite(base));
        }
        return rotation_aimed(0, FACE_NEG_Y, base);
    case STANDS_ON_BASE:
        return rotation_aimed(0, FACE_NEG_Y, base);
    case STANDS_HANGING:
        return rotation_aimed(0, FACE_POS_Y, base_face(type, FACE_POS_Y));
    case STANDS_THRUSTING:
        return aimed(FACE_POS_Y, type->thruster.axis);
    case STANDS_GRABBING:
        return aimed(FACE_POS_Y, type->grabber.axis);
    case STANDS_SENSING:
        return aimed(FACE_POS_Z, type->sensor.axis);
    default:
        return 0;
    }
}

Bounds parts_type_bounds(const PartType *type) {
    Bounds bounds = BOUNDS_EMPTY;
    for (int i = 0; i < type->solid_count; i++) {
        bounds =
            bounds_join(bounds, bounds_around(type->solids[i].centre, type->solids[i].half_size));
    }
    return type->solid_count ? bounds : bounds_around(vec3_all(0), vec3_all(CELL_SIZE / 2));
}

Bounds parts_placed_bounds(const Part *part) {
    Bounds own = parts_type_bounds(part->type);
    Vec3 centre =
        vec3_add(cell_centre(part->cell), rotation_vector(part->rotation, bounds_centre(own)));
    return bounds_around(centre, vec3_abs(rotation_vector(part->rotation, bounds_half_size(own))));
}

Bounds parts_bounds(const Blueprint *blueprint) {
    Bounds bounds = BOUNDS_EMPTY;
    ARRAY_EACH (part, &blueprint->parts) {
        bounds = bounds_join(bounds, parts_placed_bounds(part));
    }
    return blueprint->parts.count ? bounds : bounds_around(vec3_all(0), vec3_all(CELL_SIZE / 2));
}

Bounds parts_footprint(const Blueprint *blueprint, Bounds whole) {
    Bounds foot = BOUNDS_EMPTY;
    ARRAY_EACH (part, &blueprint->parts) {
        Bounds own = parts_placed_bounds(part);
        foot = own.low.y < whole.low.y + 0.9f * CELL_SIZE ? bounds_join(foot, own) : foot;
    }
    return blueprint->parts.count ? foot : whole;
}

static Brush on_grid(Brush brush, Cell cell, Rotation rotation) {
    Mat3 axes = {face_normal(rotation_face(rotation, FACE_POS_X)),
                 face_normal(rotation_face(rotation, FACE_POS_Y)),
                 face_normal(rotation_face(rotation, FACE_POS_Z))};
    brush.place = transform_mul(brush.place, (Transform){axes, cell_centre(cell)});
    return brush;
}

Brush parts_brush_at(Brush brush, const Part *part) {
    return on_grid(brush, part->cell, part->rotation);
}

// Turns a model of one cell the right way up, and stretches it over the type's cells.
static Brush fitted(Brush brush, const PartType *type, Vec3 size) {
    brush = brush_scaled(brush, CELL_SIZE);
    if (type->size.x * type->size.y * type->size.z > 1) {
        Vec3 centre = bounds_centre(parts_type_bounds(type));
        brush = brush_stretched(brush_moved(brush, vec3_scale(centre, 1 / CELL_SIZE)), size);
    }
    Rotation rotation = stance_rotation(type);
    return rotation ? on_grid(brush, (Cell){0, 0, 0}, rotation) : brush;
}

void parts_draw(Brush brush, const Part *part, const PartMotion *motion) {
    const PartType *type = part->type;
    Figure figure = {
        .part = part,
        .colour = COLOUR(part->painted ? part->paint : type->colour),
        .size = {(float)type->size.x, (float)type->size.y, (float)type->size.z},
        .plain = brush_scaled(brush, CELL_SIZE),
        .live = motion && brush.layer == LAYER_SOLID,
    };
    figure.body = figure.base = fitted(brush, type, figure.size);
    if (motion) {
        figure.motion = *motion;
    }
    figure.motion.mount.rotation = quat_unit(figure.motion.mount.rotation);
    if (motion && type->joint.kind != JOINT_NONE) {
        figure.base = fitted(brush_at(brush, figure.motion.mount), type, figure.size);
    }
    // A pack's part that rolls or slopes must look it, whatever look it asked for.
    PartDrawing *draw = looks[type->look].draw;
    if (type->look == LOOK_BLOCK && type->solid_count) {
        SolidKind kind = type->solids[0].kind;
        draw = kind == SOLID_CYLINDER ? figure_wheel : kind == SOLID_WEDGE ? figure_wedge : draw;
    }
    draw(&figure);
}

void parts_draw_blueprint(Brush brush, const Blueprint *blueprint) {
    ARRAY_EACH (part, &blueprint->parts) {
        parts_draw(parts_brush_at(brush, part), part, NULL);
    }
}
