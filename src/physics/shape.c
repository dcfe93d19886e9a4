#include "physics/world.h"

#define WATER_DENSITY 1000.0f

static bool refuse_shape(const ByWorld *world, const char *message) {
    physics_refuse(world, BY_BAD_VALUE, message);
    return false;
}

static bool geometry_exists(const ByWorld *world, ByGeometry geometry) {
    const Shelf *shelf = world->state.shelf;
    return shelf_asset(shelf, geometry.index) &&
           shelf->slots.items[geometry.index].generation == geometry.generation;
}

bool physics_read_shape(const ByWorld *world, const ByShapeDef *def, Surface *surface, Vec3 *size) {
    if ((unsigned)def->kind > BY_HEIGHTFIELD) {
        return refuse_shape(world, "there is no such kind of shape");
    }
    if (def->kind >= BY_HULL && !geometry_exists(world, def->geometry)) {
        physics_refuse(world, BY_STALE_HANDLE, "the geometry was destroyed, or never made");
        return false;
    }
    Vec3 scale = vec3_is_zero(def->scale) ? vec3_all(1) : def->scale;
    *size = def->kind == BY_BOX ? def->half_size : vec3_all(1);
    if (def->kind == BY_SPHERE || def->kind == BY_CAPSULE || def->kind == BY_CYLINDER) {
        *size = vec3(def->radius, def->kind == BY_SPHERE ? 0 : def->half_height, def->radius);
        if (scale.x != scale.z || (def->kind != BY_CYLINDER && scale.x != scale.y)) {
            return refuse_shape(world, "that scale would not leave the shape round");
        }
    }
    *size = vec3_mul(*size, scale);
    *surface = (Surface){
        .velocity = def->surface_velocity,
        .friction = def->friction,
        .restitution = def->restitution,
        .layers = def->layers ? def->layers : 1,
        .ignores = def->ignores,
        .flags = def->kind | (def->sensor ? SURFACE_SENSOR : 0) |
                 (def->reports ? SURFACE_REPORTS : 0) | (def->massless ? SURFACE_MASSLESS : 0) |
                 (def->paving ? SURFACE_PAVING : 0) |
                 (vec3_is_zero(def->surface_velocity) ? 0 : SURFACE_RUNS),
        .geometry = def->kind >= BY_HULL ? def->geometry.index : NONE,
    };
    const char *problem = surface_problem(world->state.shelf, surface, *size);
    return problem ? refuse_shape(world, problem) : true;
}

// Fills in all but the links.
static bool read_def(const ByWorld *world, const Body *body, const ByShapeDef *def, Shape *shape) {
    if (!physics_read_shape(world, def, &shape->surface, &shape->size)) {
        return false;
    }
    if (!physics_read_pose(def->pose, &shape->pose) ||
        !vec3_within(def->pose.position, LARGEST_SIZE)) {
        return refuse_shape(world, "a shape's pose must be finite, and within 100 km of its body");
    }
    if (!number_within(def->mass, 0, HEAVIEST) || !number_within(def->density, 0, HEAVIEST)) {
        return refuse_shape(world, "a mass or a density must be finite and not negative");
    }
    if ((def->kind >= BY_MESH && body_type(body) == BY_DYNAMIC) || body->character != NONE) {
        return refuse_shape(world, body->character != NONE
                                       ? "a character's shape is fixed"
                                       : "a mesh or a heightfield cannot be dynamic");
    }
    shape->mass = def->mass;
    shape->density = def->density;
    shape->user = def->user;
    return true;
}

// Returns its mass.
static float shape_bulk(const State *state, const Shape *shape, Bulk *bulk) {
    if ((shape->surface.flags & (SURFACE_SENSOR | SURFACE_MASSLESS)) ||
        surface_kind(&shape->surface) >= BY_MESH) {
        *bulk = (Bulk){0};
        return 0;
    }
    Pose pose = state_shape_pose(state, shape);
    Mat3 axes = mat3_from_quat(pose.rotation);
    Form form = shelf_form(state->shelf, &shape->surface, shape->size, pose.position, &axes);
    *bulk = form_bulk(&form);
    float density = shape->density > 0 ? shape->density : WATER_DENSITY;
    return scalar_clamp(shape->mass > 0 ? shape->mass : density * bulk->volume, LIGHTEST, HEAVIEST);
}

// Adds each shape in turn about the centre so far, which keeps the sums small.
void physics_weigh(ByWorld *world, uint32_t index) {
    State *state = &world->state;
    Body *body = body_edit(state, index);
    space_mark(&world->space, index, STALE_MAKE);
    if (body->flags & BODY_OWN_MASS) {
        return;
    }
    float total = 0;
    Bulk whole = {0}, bulk;
    uint32_t first = body_type(body) == BY_DYNAMIC ? body->first_shape : NONE;
    for (uint32_t at = first; at != NONE; at = shape_at(state, at)->next) {
        float mass = shape_bulk(state, shape_at(state, at), &bulk);
        if (mass > 0) {
            Vec3 apart = vec3_sub(bulk.centre, whole.centre);
            float share = mass / (total + mass);
            whole.inertia = inertia_add_scaled(whole.inertia, bulk.inertia, mass);
            whole.inertia =
                inertia_add_scaled(whole.inertia, inertia_of_point(apart), total * share);
            whole.centre = vec3_add_scaled(whole.centre, apart, share);
            total += mass;
        }
    }
    body->mass = total > 0 ? scalar_min(total, HEAVIEST) : 1;
    body->centre = whole.centre;
    body->inertia = total > 0 ? whole.inertia : (Inertia){0.1f, 0.1f, 0.1f};
    body->inertia.xx = scalar_max(body->inertia.xx, LEAST_INERTIA);
    body->inertia.yy = scalar_max(body->inertia.yy, LEAST_INERTIA);
    body->inertia.zz = scalar_max(body->inertia.zz, LEAST_INERTIA);
}

ByShape by_shape_create(ByWorld *world, ByBody body, const ByShapeDef *def) {
    State *state = &world->state;
    const Body *holder = physics_body(world, body);
    Shape shape = {.body = body.index, .parent = NONE};
    if (!holder || !read_def(world, holder, def, &shape)) {
        return (ByShape){0};
    }
    if (def->parent.generation != 0) {
        const Shape *parent = physics_shape(world, def->parent);
        if (!parent || (parent->body != body.index &&
                        !refuse_shape(world, "a shape's parent must be on the same body"))) {
            return (ByShape){0};
        }
        shape.parent = def->parent.index;
    }
    physics_disturb(world, body.index);
    uint32_t index = state_allocate(state, TABLE_SHAPES);
    shape.generation = shape_at(state, index)->generation;
    shape.next = holder->first_shape;
    *shape_edit(state, index) = shape;
    body_edit(state, body.index)->first_shape = index;
    physics_weigh(world, body.index);
    return (ByShape){index, shape.generation};
}

static bool descends_from(const State *state, uint32_t shape, uint32_t ancestor) {
    while (shape != NONE && shape != ancestor) {
        shape = shape_at(state, shape)->parent;
    }
    return shape == ancestor;
}

ByStatus by_shape_destroy(ByWorld *world, ByShape shape) {
    State *state = &world->state;
    const Shape *record = physics_shape(world, shape);
    if (!record) {
        return BY_STALE_HANDLE;
    }
    uint32_t body = record->body;
    if (body_at(state, body)->character != NONE) {
        return physics_refuse(world, BY_BAD_VALUE, "a character's shape is fixed");
    }
    physics_disturb(world, body);
    // Its descendants all come before it.
    for (uint32_t at = body_at(state, body)->first_shape, before = NONE;
         by_shape_exists(world, shape);) {
        uint32_t next = shape_at(state, at)->next;
        if (descends_from(state, at, shape.index)) {
            physics_forget(world, body, at);
            *(before == NONE ? &body_edit(state, body)->first_shape
                             : &shape_edit(state, before)->next) = next;
            state_free(state, TABLE_SHAPES, at);
            space_mark(&world->space, body, STALE_MAKE);
        } else {
            before = at;
        }
        at = next;
    }
    physics_weigh(world, body);
    return BY_OK;
}

bool by_shape_exists(const ByWorld *world, ByShape shape) {
    return state_holds(&world->state, TABLE_SHAPES, shape.index, shape.generation);
}

ByPose by_shape_pose(const ByWorld *world, ByShape shape) {
    const Shape *record = physics_shape(world, shape);
    if (!record) {
        return (Pose){0};
    }
    return pose_mul(state_body_pose(&world->state, record->body),
                    state_shape_pose(&world->state, record));
}

ByStatus by_shape_get(const ByWorld *world, ByShape shape, ByShapeDef *def) {
    const Shape *record = physics_shape(world, shape);
    if (!record) {
        return BY_STALE_HANDLE;
    }
    const Surface *surface = &record->surface;
    *def = (ByShapeDef){
        .kind = surface_kind(surface),
        .pose = record->pose,
        .mass = record->mass,
        .density = record->density,
        .massless = surface->flags & SURFACE_MASSLESS,
        .friction = surface->friction,
        .restitution = surface->restitution,
        .surface_velocity = surface->velocity,
        .layers = surface->layers,
        .ignores = surface->ignores,
        .sensor = surface->flags & SURFACE_SENSOR,
        .reports = surface->flags & SURFACE_REPORTS,
        .user = record->user,
        .paving = surface->flags & SURFACE_PAVING,
    };
    if (def->kind == BY_BOX) {
        def->half_size = record->size;
    } else if (def->kind < BY_HULL) {
        def->radius = record->size.x;
        def->half_height = record->size.y;
    } else {
        def->scale = record->size;
        def->geometry = (ByGeometry){surface->geometry,
                                     world->state.shelf->slots.items[surface->geometry].generation};
    }
    if (record->parent != NONE) {
        def->parent =
            (ByShape){record->parent, shape_at(&world->state, record->parent)->generation};
    }
    return BY_OK;
}

ByStatus by_shape_set(ByWorld *world, ByShape shape, const ByShapeDef *def) {
    const Shape *record = physics_shape(world, shape);
    if (!record) {
        return BY_STALE_HANDLE;
    }
    Shape changed = *record;
    if (!read_def(world, body_at(&world->state, record->body), def, &changed)) {
        return world->status;
    }
    if (!same_bits(&changed, record, sizeof changed)) {
        physics_disturb(world, record->body);
        *shape_edit(&world->state, shape.index) = changed;
        physics_weigh(world, record->body);
    }
    return BY_OK;
}
