#include "physics/collide/search.h"
#include "physics/world.h"

#include <stdlib.h>

#define LONGEST_REACH 1e6f

static ByHit hit_of(const ByWorld *world, Strike strike) {
    if (!strike.hit) {
        return (ByHit){0};
    }
    return (ByHit){true, strike.distance, strike.point, strike.normal,
                   state_collider(&world->state, strike.piece)};
}

static Space *fresh_space(const ByWorld *world) {
    Space *space = &physics_caches(world)->space;
    space_refresh(space, &world->state);
    return space;
}

static Sieve sieve_of(const ByFilter *filter) {
    return (Sieve){filter ? *filter : (ByFilter){0}};
}

static bool read_line(const ByWorld *world, Vec3 *direction, float *reach) {
    bool sound = vec3_within(*direction, 1e18f) && *reach >= 0;
    *direction = vec3_unit(*direction);
    *reach = scalar_min(*reach, LONGEST_REACH);
    if (!sound || vec3_is_zero(*direction)) {
        physics_refuse(world, BY_BAD_VALUE, "a query needs a direction, and a reach of 0 or more");
        return false;
    }
    return true;
}

static bool read_form(const ByWorld *world, const ByShapeDef *def, Form *form) {
    Surface surface;
    Vec3 size;
    Pose pose;
    if (!physics_read_shape(world, def, &surface, &size)) {
        return false;
    }
    if (def->kind >= BY_MESH || !physics_read_pose(def->pose, &pose)) {
        physics_refuse(world, BY_BAD_VALUE, "a query needs a convex shape with a finite pose");
        return false;
    }
    Mat3 axes = mat3_from_quat(pose.rotation);
    *form = shelf_form(world->state.shelf, &surface, size, pose.position, &axes);
    return true;
}

ByHit by_world_ray(const ByWorld *world, ByVec3 origin, ByVec3 direction, float reach,
                   const ByFilter *filter) {
    if (!vec3_within(origin, FARTHEST)) {
        physics_refuse(world, BY_BAD_VALUE, "a ray needs a finite origin");
        return (ByHit){0};
    }
    if (!read_line(world, &direction, &reach)) {
        return (ByHit){0};
    }
    Sieve sieve = sieve_of(filter);
    return hit_of(world,
                  space_ray(fresh_space(world), &world->state, origin, direction, reach, &sieve));
}

ByHit by_world_sweep(const ByWorld *world, const ByShapeDef *shape, ByVec3 direction, float reach,
                     const ByFilter *filter) {
    Form form;
    if (!read_form(world, shape, &form) || !read_line(world, &direction, &reach)) {
        return (ByHit){0};
    }
    Sieve sieve = sieve_of(filter);
    return hit_of(
        world, space_sweep(fresh_space(world), &world->state, &form, direction, reach, 0, &sieve));
}

typedef struct {
    ByWorld *world;
    Form form;
} OverlapSearch;

static void note_overlap(void *context, const Placed *placed, const Form *form) {
    OverlapSearch *search = context;
    ByWorld *world = search->world;
    int count = world->pieces.count;
    bool noted = count > 0 && pieces_equal(world->pieces.items[count - 1], placed->piece);
    if (!noted && forms_overlap(&search->form, form)) {
        ARRAY_PUSH(&world->pieces, placed->piece);
    }
}

static int compare_pieces(const void *a, const void *b) {
    return pieces_compare(*(const Piece *)a, *(const Piece *)b);
}

int by_world_overlap(const ByWorld *world, const ByShapeDef *shape, const ByFilter *filter,
                     ByCollider *colliders, int capacity) {
    OverlapSearch search = {physics_caches(world)};
    if (!read_form(world, shape, &search.form)) {
        return 0;
    }
    Probe probe = probe_make(form_bounds(&search.form), vec3_all(0), 0);
    Sieve sieve = sieve_of(filter);
    ARRAY_RESIZE(&search.world->pieces, 0);
    space_search(fresh_space(world), &world->state, &probe, &sieve, note_overlap, &search);
    qsort(world->pieces.items, (size_t)world->pieces.count, sizeof(Piece), compare_pieces);
    for (int i = 0; i < int_min(world->pieces.count, capacity); i++) {
        colliders[i] = state_collider(&world->state, world->pieces.items[i]);
    }
    return world->pieces.count;
}
