#include "physics/collide/space.h"

// A body's box in the tree has this much room (m), and room for this many ticks of its motion.
#define ROOM 0.1f
#define TICKS_OF_ROOM 30
#define MOST_LEAD 1.5f // m, beyond one tick's motion

void space_destroy(Space *space) {
    ARRAY_EACH (presence, &space->bodies) {
        ARRAY_FREE(&presence->neighbours);
        ARRAY_FREE(&presence->scenery);
        ARRAY_FREE(&presence->shapes);
    }
    ARRAY_FREE(&space->bodies);
    ARRAY_FREE(&space->awake);
    ARRAY_FREE(&space->stale);
    ARRAY_FREE(&space->scenery);
    ARRAY_FREE(&space->found);
    ARRAY_FREE(&space->found_pieces);
    box_tree_destroy(&space->moving);
    box_tree_destroy(&space->fixed);
    box_tree_destroy(&space->chunks);
}

void space_mark(Space *space, uint32_t body, int staleness) {
    while ((uint32_t)space->bodies.count <= body) {
        ARRAY_PUSH(&space->bodies, (Presence){.mover = NONE});
    }
    Presence *presence = &space->bodies.items[body];
    if (!presence->stale) {
        ARRAY_PUSH(&space->stale, body);
    }
    presence->stale |= (uint8_t)staleness;
}

void space_note_sleep(Space *space, uint32_t body, bool awake) {
    while ((uint32_t)space->awake.count <= body / 64) {
        ARRAY_PUSH(&space->awake, 0);
    }
    uint64_t *word = &space->awake.items[body / 64], bit = (uint64_t)1 << body % 64;
    if (awake) {
        *word |= bit;
    } else {
        __atomic_fetch_and(word, ~bit, __ATOMIC_RELAXED); // islands fall asleep on any thread
    }
}

void space_list_awake(const Space *space, Indices *bodies) {
    for (int word = 0; word < space->awake.count; word++) {
        for (uint64_t bits = space->awake.items[word]; bits; bits &= bits - 1) {
            ARRAY_PUSH(bodies, (uint32_t)(64 * word + __builtin_ctzll(bits)));
        }
    }
}

void space_list_within(const Space *space, Bounds bounds, Indices *bodies) {
    box_tree_gather(&space->moving, bounds, bodies);
    box_tree_gather(&space->fixed, bounds, bodies);
}

static void mark_near_chunk(Space *space, int leaf) {
    space->found.count = 0;
    space_list_within(space, space->chunks.nodes.items[leaf].bounds, &space->found);
    ARRAY_EACH (body, &space->found) {
        space_mark(space, *body, STALE_NEIGHBOURS);
    }
}

void space_update_scenery(Space *space, const State *state) {
    while (space->scenery.count < state->shelf->slots.count) {
        ARRAY_PUSH(&space->scenery, (ChunkPresence){0});
    }
    for (int i = 0; i < space->scenery.count; i++) {
        ChunkPresence *chunk = &space->scenery.items[i];
        const Asset *asset = shelf_asset(state->shelf, (uint32_t)i);
        if (chunk->asset == asset) {
            continue;
        }
        if (chunk->leaf) {
            mark_near_chunk(space, chunk->leaf);
            box_tree_remove(&space->chunks, chunk->leaf);
        }
        *chunk = (ChunkPresence){asset};
        if (asset && asset->source->kind == ASSET_SCENERY) {
            Bounds bounds = asset->scenery.bvh.nodes[0].bounds;
            chunk->leaf = box_tree_insert(&space->chunks, bounds, SCENERY_BIT | (uint32_t)i);
            mark_near_chunk(space, chunk->leaf);
        }
    }
}

Placed space_place_scenery(const State *state, Piece piece) {
    Placed placed = {.piece = piece, .surface = *state_surface(state, piece)};
    placed.form = scenery_form(state->shelf, scenery_at(state, piece.holder), piece.shape);
    placed.bounds = form_bounds(&placed.form);
    return placed;
}

HOT static void place_shapes(Presence *presence) {
    ARRAY_EACH (placed, &presence->shapes) {
        Form *form = &placed->form;
        Quat turn = placed->local.rotation;
        Vec3 centre =
            vec3_add(presence->position, mat3_apply(presence->axes, placed->local.position));
        Mat3 axes = turn.x == 0 && turn.y == 0 && turn.z == 0
                        ? presence->axes
                        : mat3_from_quat(quat_mul(presence->rotation, turn));
        form->centre = centre;
        form->axes = axes;
        if (presence->is_round) {
            placed->bounds = bounds_around(centre, vec3_all(presence->radius));
        } else if (form->kind == BY_BOX) {
            placed->bounds = bounds_around(centre, box_half_bounds(&axes, form->size));
        } else {
            placed->bounds = form_bounds(form);
        }
    }
    __atomic_store_n(&presence->placing, SHAPES_PLACED, __ATOMIC_RELEASE);
}

const PlacedList *space_place_shapes(Space *space, uint32_t body) {
    Presence *presence = &space->bodies.items[body];
    uint8_t placing = SHAPES_UNPLACED;
    if (__atomic_compare_exchange_n(&presence->placing, &placing, SHAPES_BEING_PLACED, false,
                                    __ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE)) {
        place_shapes(presence);
    }
    while (placing == SHAPES_BEING_PLACED) {
        placing = __atomic_load_n(&presence->placing, __ATOMIC_ACQUIRE);
    }
    return &presence->shapes;
}

// ---- Neighbours ----

static void sorted_insert(Indices *sorted, uint32_t item) {
    int at = indices_position(sorted, item);
    ARRAY_PUSH(sorted, item);
    memmove(sorted->items + at + 1, sorted->items + at,
            (size_t)(sorted->count - 1 - at) * sizeof item);
    sorted->items[at] = item;
}

static void sorted_remove(Indices *sorted, uint32_t item) {
    int at = indices_position(sorted, item);
    ARRAY_REMOVE(sorted, at);
}

// Makes `space->found` the body's neighbours, and it theirs.
static void adopt_neighbours(Space *space, uint32_t body) {
    Indices *old = &space->bodies.items[body].neighbours;
    const Indices *fresh = &space->found;
    for (int i = 0, j = 0; i < old->count || j < fresh->count;) {
        uint32_t had = i < old->count ? old->items[i] : NONE;
        uint32_t has = j < fresh->count ? fresh->items[j] : NONE;
        if (had < has) {
            sorted_remove(&space->bodies.items[had].neighbours, body);
        } else if (has < had) {
            sorted_insert(&space->bodies.items[has].neighbours, body);
        }
        i += had <= has;
        j += has <= had;
    }
    ARRAY_COPY(old, fresh);
}

static void find_neighbours(Space *space, uint32_t body) {
    const Presence *own = &space->bodies.items[body];
    Indices *found = &space->found;
    found->count = 0;
    if (own->leaf) {
        space_list_within(space, own->roomy, found);
    }
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        const Presence *other = &space->bodies.items[found->items[i]];
        if (other != own && ((own->traits | other->traits) & (TRAIT_DYNAMIC | TRAIT_SENSOR)) &&
            (own->group == 0 || own->group != other->group)) {
            found->items[kept++] = found->items[i];
        }
    }
    found->count = kept;
    indices_sort(found->items, kept);
    adopt_neighbours(space, body);
}

static void note_piece(void *pieces, uint32_t piece) {
    ARRAY_PUSH((Indices *)pieces, piece);
}

static void find_scenery(Space *space, const State *state, Presence *presence) {
    presence->scenery.count = 0;
    if (!presence->leaf || !(presence->traits & (TRAIT_DYNAMIC | TRAIT_SENSOR))) {
        return;
    }
    space->found.count = 0;
    box_tree_gather(&space->chunks, presence->roomy, &space->found);
    indices_sort(space->found.items, space->found.count);
    Indices *pieces = &space->found_pieces;
    ARRAY_EACH (chunk, &space->found) {
        Probe probe = probe_make(presence->roomy, vec3_all(0), 0);
        pieces->count = 0;
        bvh_search(&scenery_at(state, *chunk)->bvh, &probe, note_piece, pieces);
        indices_sort(pieces->items, pieces->count);
        ARRAY_EACH (piece, pieces) {
            Placed placed = space_place_scenery(state, (Piece){*chunk, *piece});
            if (bounds_overlap(placed.bounds, presence->roomy)) {
                ARRAY_PUSH(&presence->scenery, placed);
            }
        }
    }
}

static BoxTree *tree_of(Space *space, const Presence *presence) {
    return presence->traits & TRAIT_STATIC ? &space->fixed : &space->moving;
}

static void leave_tree(Space *space, Presence *presence) {
    if (presence->leaf) {
        box_tree_remove(tree_of(space, presence), presence->leaf);
        presence->leaf = 0;
    }
}

static void refile(Space *space, const State *state, uint32_t body, Vec3 velocity) {
    Presence *presence = &space->bodies.items[body];
    leave_tree(space, presence);
    if (presence->radius > 0) {
        float speed = vec3_length(velocity);
        float lead = scalar_min(TICKS_OF_ROOM * TICK, MOST_LEAD / (speed + 1e-3f));
        Vec3 ahead = vec3_scale(velocity, lead);
        Bounds roomy = bounds_grow(presence->reach, ROOM);
        presence->roomy = (Bounds){vec3_add(roomy.low, vec3_min(ahead, vec3_all(0))),
                                   vec3_add(roomy.high, vec3_max(ahead, vec3_all(0)))};
        presence->roomy_speed = speed;
        presence->leaf = box_tree_insert(tree_of(space, presence), presence->roomy, body);
    }
    find_neighbours(space, body);
    find_scenery(space, state, presence);
}

// ---- Refreshing ----

// Returns its traits.
static uint32_t survey_body(Presence *presence, const State *state, const Body *body) {
    const Inertia *inertia = &body->inertia;
    uint32_t traits = body_type(body) == BY_STATIC ? TRAIT_STATIC : 0;
    if (body_type(body) == BY_DYNAMIC) {
        traits = TRAIT_DYNAMIC;
        presence->whitening = inertia_whitening(inertia);
        presence->is_isotropic = inertia->xx == inertia->yy && inertia->yy == inertia->zz &&
                                 inertia->xy == 0 && inertia->xz == 0 && inertia->yz == 0;
    }
    presence->local_bounds = BOUNDS_EMPTY;
    presence->thinnest = LARGEST_SIZE;
    presence->shapes.count = 0;
    for (uint32_t index = body->first_shape; index != NONE;) {
        const Shape *shape = shape_at(state, index);
        Pose pose = state_shape_pose(state, shape);
        Mat3 axes = mat3_from_quat(pose.rotation);
        Form form = shelf_form(state->shelf, &shape->surface, shape->size, pose.position, &axes);
        presence->local_bounds = bounds_join(presence->local_bounds, form_bounds(&form));
        ARRAY_PUSH(&presence->shapes, (Placed){form,
                                               .piece = {shape->body, index},
                                               shape->surface,
                                               {form.centre, pose.rotation}});
        if (shape->surface.flags & SURFACE_SENSOR) {
            traits |= TRAIT_SENSOR;
        } else if (body->character == NONE) {
            traits |= TRAIT_SOLID;
            presence->thinnest = scalar_min(presence->thinnest, form_inner_radius(&form));
        }
        index = shape->next;
    }
    presence->is_compound = presence->shapes.count != 1;
    if (presence->shapes.count == 0) {
        presence->local_bounds = (Bounds){body->centre, body->centre};
    }
    presence->radius = vec3_length(vec3_max(vec3_sub(presence->local_bounds.high, body->centre),
                                            vec3_sub(body->centre, presence->local_bounds.low)));
    const Form *only = presence->is_compound ? NULL : &presence->shapes.items->form;
    presence->is_round =
        only && vec3_distance(only->centre, body->centre) < 1e-4f &&
        (only->kind == BY_SPHERE || (only->kind == BY_CYLINDER && only->size.y < only->size.x));
    presence->radius = presence->is_round ? form_outer_radius(only) : presence->radius;
    return traits;
}

static void refresh_make(Space *space, const State *state, uint32_t index, const Body *body) {
    Presence *presence = &space->bodies.items[index];
    presence->radius = 0;
    uint32_t traits = body ? survey_body(presence, state, body) : 0;
    uint32_t group = body ? body->group : 0;
    if (traits != presence->traits || group != presence->group || presence->radius == 0) {
        leave_tree(space, presence);
        space->sensor_bodies += !!(traits & TRAIT_SENSOR) - !!(presence->traits & TRAIT_SENSOR);
        presence->traits = traits;
        presence->group = group;
        presence->stale |= STALE_NEIGHBOURS;
    }
    space_note_sleep(space, index, body && !(body->flags & BODY_ASLEEP));
}

HOT static void refresh_pose(Presence *presence, const Body *body) {
    presence->position = body->position;
    presence->rotation = body->rotation;
    presence->axes = mat3_from_quat(body->rotation);
    presence->centre = vec3_add(body->position, mat3_apply(presence->axes, body->centre));
    presence->velocity = presence->spin = vec3_all(0);
    if (!(presence->traits & TRAIT_DYNAMIC)) {
        presence->speeding = presence->spinning_up = vec3_all(0);
    }
    presence->placing = SHAPES_UNPLACED;
    if (presence->is_compound) {
        Vec3 middle = mat3_apply(presence->axes, bounds_centre(presence->local_bounds));
        presence->bounds = bounds_around(
            vec3_add(body->position, middle),
            box_half_bounds(&presence->axes, bounds_half_size(presence->local_bounds)));
    } else {
        place_shapes(presence);
        presence->bounds = presence->shapes.items[0].bounds;
    }
    presence->reach = presence->bounds;
}

static bool is_filed(const Presence *presence) {
    return presence->radius == 0 ||
           (presence->leaf && bounds_contain(presence->roomy, presence->bounds));
}

bool space_follow(Space *space, const State *state, uint32_t body) {
    refresh_pose(&space->bodies.items[body], body_at(state, body));
    return is_filed(&space->bodies.items[body]);
}

void space_refresh(Space *space, const State *state) {
    for (uint32_t body = 0; space->all_stale && body < state->header.slots[TABLE_BODIES]; body++) {
        space_mark(space, body, STALE_MAKE);
    }
    space->all_stale = false;
    ARRAY_EACH (index, &space->stale) {
        space_prefetch(space, state, *index + LOOK_AHEAD);
        Presence *presence = &space->bodies.items[*index];
        const Body *body =
            *index < state->header.slots[TABLE_BODIES] ? body_at(state, *index) : NULL;
        body = body && body->generation % 2 ? body : NULL;
        if (presence->stale & STALE_MAKE) {
            refresh_make(space, state, *index, body);
        }
        if (body) {
            refresh_pose(presence, body);
        }
        if ((presence->stale & STALE_NEIGHBOURS) || !is_filed(presence)) {
            refile(space, state, *index, body ? body->velocity : vec3_all(0));
        }
        presence->stale = 0;
    }
    space->stale.count = 0;
}

void space_set_moving(Space *space, const State *state, uint32_t body) {
    Presence *presence = &space->bodies.items[body];
    const Body *record = body_at(state, body);
    presence->velocity = record->velocity;
    presence->spin = record->spin;
    float swing = 0;
    if (!presence->is_round &&
        (presence->is_compound || presence->shapes.items->form.kind == BY_BOX ||
         form_is_sheet(&presence->shapes.items->form))) {
        swing = vec3_length(record->spin) * presence->radius;
    } else if (!presence->is_round) {
        const Form *form = &presence->shapes.items[0].form;
        swing = form_sweep_speed(form, record->spin) +
                vec3_length(vec3_cross(record->spin, vec3_sub(form->centre, presence->centre)));
    }
    Vec3 motion = vec3_scale(record->velocity, TICK);
    Bounds grown = bounds_grow(presence->bounds,
                               CONTACT_MARGIN + scalar_min(swing * TICK, 2 * presence->radius));
    presence->reach = (Bounds){vec3_add(grown.low, vec3_min(motion, vec3_all(0))),
                               vec3_add(grown.high, vec3_max(motion, vec3_all(0)))};
    float slowed = presence->roomy_speed / 4 - 0.2f; // below this, its room is far too large
    if (presence->leaf &&
        (!bounds_contain(presence->roomy, presence->reach) ||
         (slowed > 0 && vec3_length_squared(record->velocity) < slowed * slowed))) {
        refile(space, state, body, record->velocity);
    }
}
