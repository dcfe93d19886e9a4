#include "physics/collide/pair.h"

#include "physics/collide/paving.h"
#include "physics/collide/wheel.h"

// A contact's geometry is kept until a body has turned this far (radians), or until its points
// have shifted this far (m) against each other.
#define KEEP_TURN 0.03f
#define KEEP_SHIFT 0.01f

// The world as a contact's other side.
static const Presence still = {.traits = TRAIT_STATIC, .rotation = {0, 0, 0, 1}};

typedef struct {
    Finder *finder;
    const Presence *own, *other;
    const Contact *old;
    uint32_t old_count;
    bool edited; // so no geometry is kept
} BodyPair;

typedef struct {
    const BodyPair *bodies;
    Sides sides;
    Vec3 motion;  // of the other against the own, over the step
    float margin; // with what their turning may add
} ShapePair;

void finder_destroy(Finder *finder) {
    ARRAY_FREE(&finder->contacts);
    ARRAY_FREE(&finder->grips);
    ARRAY_FREE(&finder->sides);
    ARRAY_FREE(&finder->near);
}

void finder_clear(Finder *finder) {
    finder->contacts.count = finder->grips.count = finder->sides.count = 0;
}

static const Contact *find_old(const BodyPair *pair, Sides sides, uint32_t triangle) {
    for (uint32_t i = 0; pair->old && i < pair->old_count; i++) {
        const Contact *old = &pair->old[i];
        if (pieces_equal(old->other, sides.other->piece) && old->shape == sides.own->piece.shape &&
            old->triangle == triangle) {
            return old;
        }
    }
    return NULL;
}

static bool turn_together(const Presence *own, const Presence *other) {
    float spin = vec3_length_squared(other->spin);
    return spin > 1e-4f && vec3_length_squared(vec3_sub(own->spin, other->spin)) < spin / 16;
}

// Bodies move in straight lines over a tick, so a load on something that turns would creep
// outwards. This is the velocity that keeps it on its circle.
static Vec3 inward_velocity(const Presence *own, const Presence *other) {
    Vec3 round = vec3_cross(other->spin, vec3_sub(own->centre, other->centre));
    return vec3_scale(vec3_cross(other->spin, round), TICK / 2);
}

// Returns the new contact, to be filled in along with the gaps of the last grip.
static Contact *begin_contact(const BodyPair *pair, Sides sides) {
    Finder *finder = pair->finder;
    const Surface *a = &sides.own->surface, *b = &sides.other->surface;
    int index = finder->contacts.count;
    ARRAY_RESIZE(&finder->contacts, index + 1);
    ARRAY_RESIZE(&finder->grips, index + 1);
    ARRAY_PUSH(&finder->sides, sides);
    Grip *grip = &finder->grips.items[index];
    *grip = (Grip){{ABSENT_GAP, ABSENT_GAP, ABSENT_GAP, ABSENT_GAP},
                   .friction = scalar_sqrt(a->friction * b->friction),
                   .restitution = scalar_max(a->restitution, b->restitution)};
    if (!(pair->other->traits & TRAIT_STATIC) && turn_together(pair->own, pair->other)) {
        grip->belt = inward_velocity(pair->own, pair->other);
    }
    finder->reports |= ((a->flags | b->flags) & SURFACE_REPORTS) != 0;
    if ((a->flags | b->flags) & SURFACE_RUNS) {
        grip->belt = vec3_add(grip->belt, vec3_sub(mat3_apply(sides.other->form.axes, b->velocity),
                                                   mat3_apply(sides.own->form.axes, a->velocity)));
    }
    return &finder->contacts.items[index];
}

static float *last_gaps(Finder *finder) {
    return finder->grips.items[finder->grips.count - 1].gaps;
}

// For small turns.
static Vec3 turn_since(Quat now, Quat then) {
    Quat q = quat_mul(now, quat_inverse(then));
    return vec3_scale(vec3(q.x, q.y, q.z), q.w < 0 ? -2.0f : 2.0f);
}

// Keeping the arms as they were, in world axes, also keeps a tall stack from buckling under the
// give of its own contacts.
static bool keep_old(const BodyPair *pair, Sides sides, const Contact *old) {
    if (pair->edited || !old ||
        vec3_length_squared(pair->own->spin) * (TICK * TICK) > KEEP_TURN * KEEP_TURN) {
        return false;
    }
    Vec3 turn = turn_since(pair->own->rotation, old->rotation);
    if (vec3_length_squared(turn) > KEEP_TURN * KEEP_TURN ||
        turn_together(pair->own, pair->other)) {
        return false;
    }
    Vec3 other_turn = turn_since(pair->other->rotation, old->other_rotation);
    Vec3 shift = vec3_sub(vec3_sub(pair->other->centre, pair->own->centre), old->offset);
    shift = vec3_sub(shift, vec3_cross(other_turn, old->offset));
    Vec3 twist = vec3_sub(other_turn, turn);
    float reach =
        scalar_min(pair->own->radius, pair->other == &still ? 1e30f : pair->other->radius);
    Vec3 closing = vec3_sub(pair->other->velocity, pair->own->velocity);
    if (vec3_length_squared(other_turn) > KEEP_TURN * KEEP_TURN ||
        vec3_length_squared(twist) * reach * reach > KEEP_SHIFT * KEEP_SHIFT ||
        vec3_length_squared(closing) * (TICK * TICK) > CONTACT_MARGIN * CONTACT_MARGIN) {
        return false;
    }
    float gaps[CONTACT_POINTS] = {ABSENT_GAP, ABSENT_GAP, ABSENT_GAP, ABSENT_GAP};
    for (int i = 0; i < contact_point_count(old); i++) {
        Vec3 moved = vec3_add(shift, vec3_cross(twist, old->points[i].arm));
        if (vec3_length_squared(moved) > KEEP_SHIFT * KEEP_SHIFT) {
            return false;
        }
        gaps[i] = old->points[i].gap + vec3_dot(moved, old->normal);
    }
    *begin_contact(pair, sides) = *old;
    memcpy(last_gaps(pair->finder), gaps, sizeof gaps);
    return true;
}

// Each old point hands its impulse to the nearest new one.
static void inherit_impulses(Contact *contact, const Contact *old) {
    contact->flags |= old->flags & CONTACT_TOUCHING;
    if (vec3_dot(contact->normal, old->normal) < 0.9f) {
        return;
    }
    int count = contact_point_count(contact);
    for (int i = 0; i < contact_point_count(old); i++) {
        int nearest = 0;
        float least = 1e30f;
        for (int j = 0; j < count; j++) {
            float squared =
                vec3_length_squared(vec3_sub(contact->points[j].arm, old->points[i].arm));
            nearest = squared < least ? j : nearest;
            least = scalar_min(squared, least);
        }
        contact->pushes[nearest] += old->pushes[i];
    }
    contact->drag = old->drag;
    contact->twist = count > 1 ? old->twist : 0;
}

// The manifold is about the owner's centre, with the other form moved on by `ahead`.
static void add_contact(const BodyPair *bodies, Sides sides, uint32_t triangle,
                        const Manifold *manifold, Vec3 ahead, const Contact *old) {
    bool reports = (sides.own->surface.flags | sides.other->surface.flags) & SURFACE_REPORTS;
    Contact *contact = begin_contact(bodies, sides);
    *contact = (Contact){
        .shape = sides.own->piece.shape,
        .other = sides.other->piece,
        .triangle = triangle,
        .normal = manifold->normal,
        .flags = (uint32_t)manifold->count | (reports ? CONTACT_REPORTS : 0),
        .offset = vec3_add(vec3_sub(bodies->other->centre, bodies->own->centre), ahead),
        .rotation = bodies->own->rotation,
        .other_rotation = bodies->other->rotation,
    };
    float *gaps = last_gaps(bodies->finder);
    for (int i = 0; i < manifold->count; i++) {
        contact->points[i] = (ContactPoint){manifold->points[i].at, manifold->points[i].gap};
        gaps[i] = manifold->points[i].gap - vec3_dot(ahead, manifold->normal);
    }
    if (old) {
        inherit_impulses(contact, old);
    }
}

// The solver treats turning as straight motion, so a body that is struck fast on a corner could
// "turn" its way through. When the heart of one form is headed into the other, this holds the two
// hearts apart as well.
static void add_backstop(const ShapePair *pair, uint32_t triangle, const Form *own,
                         const Form *other, Vec3 normal) {
    float own_inner = form_inner_radius(own), other_inner = form_inner_radius(other);
    bool own_is_smaller = form_outer_radius(own) <= form_outer_radius(other);
    Form heart = own_is_smaller ? *own : *other;
    float radius = (own_is_smaller ? own_inner : other_inner) / 2;
    heart.kind = BY_SPHERE;
    heart.size = vec3(radius, 0, radius);
    const Form *a = own_is_smaller ? &heart : own, *b = own_is_smaller ? other : &heart;
    Impact impact = forms_impact(a, b, pair->motion, 0, CONTACT_MARGIN);
    if (!impact.hit || (other->kind == FORM_TRIANGLE && !own_is_smaller)) {
        return;
    }
    // Each is pushed as near its middle as is fair to where it is struck.
    Vec3 ahead = vec3_scale(pair->motion, impact.fraction), point = impact.separation.point;
    Vec3 from_own = vec3_reject(vec3_sub(point, own->centre), normal);
    Vec3 from_other = vec3_reject(vec3_sub(point, vec3_add(other->centre, ahead)), normal);
    Vec3 own_pull =
        vec3_scale(from_own, scalar_min(1, 2 * own_inner / (vec3_length(from_own) + 1e-6f)));
    Vec3 other_pull =
        vec3_scale(from_other, scalar_min(1, 2 * other_inner / (vec3_length(from_other) + 1e-6f)));
    Manifold manifold = {normal, 1, {{vec3_sub(point, own_pull), impact.separation.gap}}};
    ahead = vec3_add(ahead, vec3_sub(other_pull, own_pull));
    add_contact(pair->bodies, pair->sides, triangle | GUARD_BIT, &manifold, ahead, NULL);
    Finder *finder = pair->bodies->finder;
    finder->grips.items[finder->grips.count - 1].friction = 0;
}

// `other` is about the owner's centre.
static void collide_forms(const ShapePair *pair, uint32_t triangle, Form other,
                          const Contact *old) {
    Form own = pair->sides.own->form;
    own.centre = vec3_sub(own.centre, pair->bodies->own->centre);
    if (other.kind == FORM_TRIANGLE &&
        !(vec3_dot(vec3_sub(own.centre, other.centre), other.size) > 0)) {
        return;
    }
    float travel = vec3_length(pair->motion);
    Separation separation = forms_separation(&own, &other, pair->margin + travel);
    float closing = scalar_max(-vec3_dot(pair->motion, separation.normal), 0);
    if (separation.gap > pair->margin + closing) {
        return;
    }
    Vec3 ahead = {0}, start = other.centre;
    if (travel > SWEPT_MOTION && separation.gap > CONTACT_MARGIN) {
        Impact impact = forms_impact(&own, &other, pair->motion, 0, CONTACT_MARGIN / 2);
        if (!impact.hit && separation.gap > pair->margin) {
            impact = forms_impact(&own, &other, pair->motion, pair->margin - CONTACT_MARGIN,
                                  CONTACT_MARGIN / 2);
            if (!impact.hit) {
                return;
            }
        }
        if (impact.hit) {
            ahead = vec3_scale(pair->motion, impact.fraction);
            other.centre = vec3_add(start, ahead);
            separation = impact.separation;
            closing = scalar_max(-vec3_dot(pair->motion, separation.normal), 0);
        }
    }
    Manifold manifold;
    forms_manifold(&own, &other, &separation, pair->margin + closing, &manifold);
    if (manifold.count == 0) {
        return;
    }
    add_contact(pair->bodies, pair->sides, triangle, &manifold, ahead, old);
    if (closing > SWEPT_MOTION && closing > form_inner_radius(&own) / 2) {
        other.centre = start;
        add_backstop(pair, triangle, &own, &other, manifold.normal);
    }
}

static void collide_triangle(void *context, uint32_t triangle) {
    const ShapePair *pair = context;
    const Contact *old = find_old(pair->bodies, pair->sides, triangle);
    if (!keep_old(pair->bodies, pair->sides, old)) {
        Form sheet = pair->sides.other->form;
        sheet.centre = vec3_sub(sheet.centre, pair->bodies->own->centre);
        collide_forms(pair, triangle, form_triangle(&sheet, triangle), old);
    }
}

// Of the form's centre over the step, and how much farther than that its surface may get.
static Vec3 form_motion(const Form *form, const Presence *body, Vec3 where, float *swing) {
    if (vec3_is_zero(body->spin)) {
        return vec3_scale(body->velocity, TICK);
    }
    Vec3 round = vec3_cross(body->spin, vec3_sub(where, body->centre));
    float curve = vec3_length(vec3_cross(body->spin, round)) * (TICK * TICK / 2);
    float turning = form_is_sheet(form) ? 0 : form_sweep_speed(form, body->spin) * TICK;
    *swing += scalar_min(curve + turning, body->radius);
    return vec3_scale(vec3_add(body->velocity, round), TICK);
}

// Returns false unless it is a wheel on a face, whether or not they are near enough for a contact.
static bool roll_on_face(const BodyPair *bodies, Sides sides, const Contact *old) {
    Manifold manifold;
    if (!wheel_on_face(bodies->own, &sides.own->form, bodies->other, &sides.other->form,
                       &manifold)) {
        return false;
    }
    if (manifold.count > 0) {
        add_contact(bodies, sides, 0, &manifold, vec3_all(0), old);
    }
    return true;
}

HOT static void collide_shapes(const BodyPair *bodies, const Placed *own_shape,
                               const Placed *other_shape) {
    Sides sides = {own_shape, other_shape};
    if (!are_solid_together(sides)) {
        return;
    }
    const Form *own = &sides.own->form, *other = &sides.other->form;
    const Contact *old = form_is_sheet(other) ? NULL : find_old(bodies, sides, 0);
    if (keep_old(bodies, sides, old) || roll_on_face(bodies, sides, old)) {
        return;
    }
    ShapePair pair = {bodies, sides, .margin = CONTACT_MARGIN};
    Vec3 own_motion = form_motion(own, bodies->own, own->centre, &pair.margin);
    Vec3 where = form_is_sheet(other) ? own->centre : other->centre;
    pair.motion = vec3_sub(form_motion(other, bodies->other, where, &pair.margin), own_motion);
    Bounds near = bounds_grow(sides.own->bounds, pair.margin);
    near = bounds_join(near,
                       (Bounds){vec3_sub(near.low, pair.motion), vec3_sub(near.high, pair.motion)});
    if (!bounds_overlap(near, sides.other->bounds)) {
        return;
    }
    if (form_is_sheet(other)) {
        Probe probe = probe_make(bounds_grow(sides.own->bounds, pair.margin),
                                 vec3_unit(vec3_negate(pair.motion)), vec3_length(pair.motion));
        form_search(other, &probe, collide_triangle, &pair);
    } else {
        Form shifted = *other;
        shifted.centre = vec3_sub(other->centre, bodies->own->centre);
        collide_forms(&pair, 0, shifted, old);
    }
}

static bool joined_apart(const State *state, uint32_t body, uint32_t other) {
    for (uint32_t index = body_at(state, body)->first_joint; index != NONE;) {
        const Joint *joint = joint_at(state, index);
        if (joint_other(joint, body) == other && !(joint->flags & JOINT_COLLIDES)) {
            return true;
        }
        index = joint_next(joint, body);
    }
    return false;
}

static BodyPair pair_with_scenery(Finder *finder, uint32_t owner) {
    const Body *body = body_at(finder->state, owner);
    return (BodyPair){finder,
                      &finder->space->bodies.items[owner],
                      &still,
                      contacts_of(finder->state, owner),
                      body->contact_count,
                      body->flags & BODY_EDITED};
}

// `bounds`, grown by as much as a body's own bounds are in this step, but the other way.
static Bounds within_reach_of(const Presence *body, Bounds bounds) {
    return (Bounds){vec3_sub(bounds.low, vec3_sub(body->reach.high, body->bounds.high)),
                    vec3_add(bounds.high, vec3_sub(body->bounds.low, body->reach.low))};
}

void finder_add_body(Finder *finder, uint32_t owner, uint32_t other) {
    const State *state = finder->state;
    if (body_at(state, other)->first_joint != NONE && joined_apart(state, owner, other)) {
        return;
    }
    BodyPair pair = pair_with_scenery(finder, owner);
    pair.other = &finder->space->bodies.items[other];
    pair.edited |= (body_at(state, other)->flags & BODY_EDITED) != 0;
    const PlacedList *own_shapes = space_shapes(finder->space, owner);
    const PlacedList *other_shapes = space_shapes(finder->space, other);
    if (own_shapes->count == 1 && other_shapes->count == 1) {
        collide_shapes(&pair, own_shapes->items, other_shapes->items);
        return;
    }
    finder->near.count = 0;
    Bounds near_own = within_reach_of(pair.other, pair.own->reach);
    ARRAY_EACH (shape, other_shapes) {
        if (bounds_overlap(shape->bounds, near_own)) {
            ARRAY_PUSH(&finder->near, shape);
        }
    }
    ARRAY_EACH (other_shape, &finder->near) {
        Bounds bounds = (*other_shape)->bounds;
        bounds = (Bounds){
            vec3_add(bounds.low, vec3_sub(pair.other->reach.low, pair.other->bounds.low)),
            vec3_add(bounds.high, vec3_sub(pair.other->reach.high, pair.other->bounds.high))};
        bounds = within_reach_of(pair.own, bounds);
        ARRAY_EACH (shape, own_shapes) {
            if (bounds_overlap(shape->bounds, bounds)) {
                collide_shapes(&pair, shape, *other_shape);
            }
        }
    }
}

// The piece of scenery that a lone wheel stands on with its whole tread, or NULL.
static const Placed *find_floor(const Presence *own, Manifold *tread) {
    const Placed *slab = paving_under(own, &still, tread);
    if (slab) {
        return slab;
    }
    ARRAY_EACH (piece, &own->scenery) {
        if (bounds_overlap(piece->bounds, own->reach) &&
            are_solid_together((Sides){own->shapes.items, piece}) &&
            wheel_on_face(own, &own->shapes.items->form, &still, &piece->form, tread) &&
            tread->count > 0) {
            return piece;
        }
    }
    return NULL;
}

// A wheel cannot reach what lies no higher than the floor that it stands on.
static bool is_under_floor(const Form *wheel, const Manifold *tread, const Form *form) {
    float height = scalar_min(tread->points[0].gap, tread->points[tread->count - 1].gap);
    return !form_is_sheet(form) && forms_gap_along(wheel, form, tread->normal) > height - LIP;
}

static void stand_on_floor(const BodyPair *pair, const Placed *floor, const Manifold *tread) {
    Sides sides = {pair->own->shapes.items, floor};
    const Contact *old = find_old(pair, sides, 0);
    if (!keep_old(pair, sides, old)) {
        add_contact(pair, sides, 0, tread, vec3_all(0), old);
    }
}

void finder_add_scenery(Finder *finder, uint32_t owner) {
    BodyPair pair = pair_with_scenery(finder, owner);
    Manifold tread;
    const Placed *floor =
        pair.own->is_round && pair.own->scenery.count > 1 ? find_floor(pair.own, &tread) : NULL;
    ARRAY_EACH (piece, &pair.own->scenery) {
        if (!bounds_overlap(piece->bounds, pair.own->reach) ||
            (floor && piece != floor &&
             is_under_floor(&pair.own->shapes.items->form, &tread, &piece->form))) {
            continue;
        }
        Bounds bounds = within_reach_of(pair.own, piece->bounds);
        const PlacedList *shapes = space_shapes(finder->space, owner);
        ARRAY_EACH (shape, shapes) {
            if (!bounds_overlap(shape->bounds, bounds)) {
                continue;
            }
            if (piece == floor) {
                stand_on_floor(&pair, floor, &tread);
            } else {
                collide_shapes(&pair, shape, piece);
            }
        }
    }
}
