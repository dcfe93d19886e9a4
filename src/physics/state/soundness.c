// Checks a state that came from outside. A checksum catches accidents; this is for the rest.
#include "base/lanes.h"
#include "physics/state/state.h"

#include <stddef.h>

#define LARGEST_NUMBER 1e25f

// Whether these four or more floats, which lie together in a record, are all finite.
#define NUMBERS_ARE_SOUND(record, first, last)                                                     \
    numbers_are_sound(&(record)->first,                                                            \
                      (const char *)(&(record)->last + 1) - (const char *)&(record)->first)

ALWAYS_INLINE bool numbers_are_sound(const void *numbers, ptrdiff_t size) {
    const ptrdiff_t quad = sizeof(Quad);
    LaneMask sound = ~(LaneMask){0};
    UNROLLED
    for (ptrdiff_t at = 0; at < size; at += quad) {
        const char *four = (const char *)numbers + (at + quad <= size ? at : size - quad);
        sound &= lanes_abs(*(const Quad *)four) <= LARGEST_NUMBER;
    }
    return (sound[0] & sound[1] & sound[2] & sound[3]) != 0;
}

static bool is_live(const State *state, TableName pool, uint32_t index) {
    return index < state->header.slots[pool] && slot_at(state, pool, index)->generation % 2;
}

static bool is_unit(float squared) {
    return number_within(squared, 0.99f, 1.01f);
}

static bool piece_is_sound(const State *state, Piece piece) {
    if (piece_is_scenery(piece)) {
        const Asset *asset = shelf_asset(state->shelf, piece.holder & ~SCENERY_BIT);
        return asset && asset->source->kind == ASSET_SCENERY &&
               piece.shape < asset->source->counts[1];
    }
    return is_live(state, TABLE_SHAPES, piece.shape) &&
           shape_at(state, piece.shape)->body == piece.holder;
}

// Returns how many slots are in use, or -1 if the free ones are not one list.
static int count_live(const State *state, TableName pool) {
    uint32_t slots = state->header.slots[pool], live = 0, spare = 0;
    for (uint32_t i = 0; i < (slots + PAGE_RECORDS - 1) / PAGE_RECORDS * PAGE_RECORDS; i++) {
        uint32_t generation = slot_at(state, pool, i)->generation;
        live += generation % 2;
        if (i >= slots && generation != 0) {
            return -1;
        }
    }
    for (uint32_t at = state->header.first_free[pool]; at != NONE;
         at = slot_at(state, pool, at)->next) {
        if (at >= slots || is_live(state, pool, at) || ++spare > slots) {
            return -1;
        }
    }
    return live + spare == slots ? (int)live : -1;
}

typedef struct {
    const State *state;
    int shapes, characters; // not yet found on a body
    int64_t joint_ends;
    uint32_t *islands; // for each body, the first of its ring, plus 1
    bool *shapes_reached;
    const Shape *sound_shape;
} Check;

// Most shapes differ from the one before only in where they are.
static bool shape_is_sound(Check *check, const Shape *shape) {
    const size_t from = offsetof(Shape, pose.rotation), size = sizeof(Shape) - from;
    const Shape *known = check->sound_shape;
    check->sound_shape = shape;
    if (known && memcmp((const char *)shape + from, (const char *)known + from, size) == 0) {
        return vec3_within(shape->pose.position, FARTHEST);
    }
    return pose_is_sound(shape->pose) && number_within(shape->mass, 0, HEAVIEST) &&
           number_within(shape->density, 0, HEAVIEST) &&
           !surface_problem(check->state->shelf, &shape->surface, shape->size);
}

static bool shapes_are_sound(Check *check, uint32_t index, const Body *body) {
    const State *state = check->state;
    for (uint32_t at = body->first_shape; at != NONE; at = shape_at(state, at)->next) {
        if (!is_live(state, TABLE_SHAPES, at) || check->shapes_reached[at]) {
            return false;
        }
        check->shapes_reached[at] = true;
        check->shapes--;
        const Shape *shape = shape_at(state, at);
        bool parent_follows =
            shape->parent == NONE || (piece_is_sound(state, (Piece){index, shape->parent}) &&
                                      !check->shapes_reached[shape->parent]);
        if (shape->body != index || !parent_follows || !shape_is_sound(check, shape) ||
            (surface_kind(&shape->surface) >= BY_MESH && body_type(body) == BY_DYNAMIC)) {
            return false;
        }
    }
    return true;
}

static bool joint_list_is_sound(Check *check, uint32_t index, const Body *body) {
    for (uint32_t at = body->first_joint; at != NONE;) {
        if (!is_live(check->state, TABLE_JOINTS, at) || --check->joint_ends < 0) {
            return false;
        }
        const Joint *joint = joint_at(check->state, at);
        if (joint->a != index && joint->b != index) {
            return false;
        }
        at = joint_next(joint, index);
    }
    return true;
}

// All of a ring are dynamic, and sleep or wake together.
static bool ring_is_sound(Check *check, uint32_t first) {
    const State *state = check->state;
    uint32_t at = first, flags = body_at(state, first)->flags & (BODY_TYPE | BODY_ASLEEP);
    do {
        if (!is_live(state, TABLE_BODIES, at) || check->islands[at] ||
            (body_at(state, at)->flags & (BODY_TYPE | BODY_ASLEEP)) != flags ||
            (at != first && !is_dynamic(state, at))) {
            return false;
        }
        check->islands[at] = first + 1;
        at = body_at(state, at)->ring;
    } while (at != first);
    return true;
}

static bool character_is_sound(Check *check, uint32_t index, const Body *body) {
    const State *state = check->state;
    if (body->character == NONE) {
        return true;
    }
    check->characters--;
    if (!is_live(state, TABLE_CHARACTERS, body->character) || body->first_shape == NONE) {
        return false;
    }
    const Character *character = character_at(state, body->character);
    return character->body == index && body_type(body) == BY_KINEMATIC &&
           surface_kind(&shape_at(state, body->first_shape)->surface) == BY_CAPSULE &&
           NUMBERS_ARE_SOUND(character, step_height, push_mass) &&
           NUMBERS_ARE_SOUND(character, ground_pose, ground_pose);
}

static bool body_is_sound(Check *check, uint32_t index) {
    const Body *body = body_at(check->state, index);
    bool aims = body->flags & BODY_HAS_TARGET;
    return body_type(body) <= BY_STATIC && pose_is_sound(body_pose(body)) &&
           vec3_within(body->velocity, 2 * FASTEST) && vec3_within(body->spin, 2 * FASTEST_SPIN) &&
           (aims ? body_type(body) == BY_KINEMATIC && pose_is_sound(body->target)
                 : vec3_within(body->force, STRONGEST) && vec3_within(body->torque, STRONGEST)) &&
           number_within(body->mass, LIGHTEST, HEAVIEST) &&
           NUMBERS_ARE_SOUND(body, centre, angular_damping) &&
           scalar_min(body->inertia.xx, scalar_min(body->inertia.yy, body->inertia.zz)) >=
               LEAST_INERTIA &&
           body->linear_damping >= 0 && body->angular_damping >= 0 &&
           (check->islands[index] || ring_is_sound(check, index)) &&
           shapes_are_sound(check, index, body) && joint_list_is_sound(check, index, body) &&
           character_is_sound(check, index, body);
}

static bool is_geared_by(const State *state, uint32_t joint, uint32_t body) {
    return is_live(state, TABLE_JOINTS, joint) && body != NONE &&
           (joint_kind(joint_at(state, joint)) == BY_HINGE ||
            joint_kind(joint_at(state, joint)) == BY_SLIDER) &&
           (joint_at(state, joint)->a == body || joint_at(state, joint)->b == body);
}

static bool joint_is_sound(const State *state, const Joint *joint) {
    if (joint_kind(joint) > BY_GEAR || !is_live(state, TABLE_BODIES, joint->b) ||
        (joint->a != NONE && !is_live(state, TABLE_BODIES, joint->a))) {
        return false;
    }
    bool ends_fit = joint_kind(joint) == BY_GEAR
                        ? is_geared_by(state, joint->leader, joint->a) &&
                              is_geared_by(state, joint->follower, joint->b)
                        : joint->a != joint->b && joint->leader == NONE && joint->follower == NONE;
    bool sleep_together =
        !is_dynamic(state, joint->a) || !is_dynamic(state, joint->b) ||
        !((body_at(state, joint->a)->flags ^ body_at(state, joint->b)->flags) & BODY_ASLEEP);
    return ends_fit && sleep_together && vec3_within(joint->anchor_a, 4 * FARTHEST) &&
           vec3_within(joint->anchor_b, 4 * FARTHEST) &&
           is_unit(vec3_length_squared(joint->axis)) &&
           is_unit(quat_dot(joint->rest, joint->rest)) &&
           NUMBERS_ARE_SOUND(joint, motor.target, spring) &&
           NUMBERS_ARE_SOUND(joint, position, pull);
}

static bool contact_is_sound(const Check *check, uint32_t owner, const Contact *contact) {
    const State *state = check->state;
    if (!piece_is_sound(state, (Piece){owner, contact->shape}) ||
        !piece_is_sound(state, contact->other)) {
        return false;
    }
    uint32_t other = contact->other.holder;
    return (!is_dynamic(state, other) ||
            (other > owner && check->islands[other] == check->islands[owner])) &&
           contact_point_count(contact) >= 1 && contact_point_count(contact) <= CONTACT_POINTS &&
           is_unit(vec3_length_squared(contact->normal)) &&
           NUMBERS_ARE_SOUND(contact, offset, twist);
}

static bool contact_page_is_sound(const Check *check, uint32_t page) {
    const State *state = check->state;
    uint32_t left = (uint32_t)state->tables[TABLE_CONTACTS].items[page].size / sizeof(Contact),
             next = 0;
    for (uint32_t index = page * PAGE_RECORDS; index < (page + 1) * PAGE_RECORDS; index++) {
        const Body *body = body_at(state, index);
        uint32_t count = body->contact_count;
        if (count > left || body->first_contact != (count ? next : 0) ||
            (count && (body->generation % 2 == 0 || body_type(body) != BY_DYNAMIC))) {
            return false;
        }
        for (uint32_t i = 0; i < count; i++) {
            if (!contact_is_sound(check, index, contacts_of(state, index) + i)) {
                return false;
            }
        }
        left -= count;
        next += count;
    }
    return left == 0;
}

static bool overlaps_are_sound(const State *state) {
    const Page *page = state->tables[TABLE_OVERLAPS].items;
    const Overlap *overlaps = (const Overlap *)page->bytes;
    for (int i = 0; i < page->size / (int)sizeof(Overlap); i++) {
        if (!piece_is_sound(state, overlaps[i].sensor) ||
            !piece_is_sound(state, overlaps[i].visitor) ||
            (i > 0 && overlaps_compare(&overlaps[i - 1], &overlaps[i]) >= 0)) {
            return false;
        }
    }
    return true;
}

static const char *records_problem(Check *check) {
    const State *state = check->state;
    for (uint32_t i = 0; i < state->header.slots[TABLE_JOINTS]; i++) {
        const Joint *joint = joint_at(state, i);
        if (joint->generation % 2 && !joint_is_sound(state, joint)) {
            return "a joint is not sound";
        }
        check->joint_ends +=
            joint->generation % 2 ? 1 + (joint->a != NONE && joint->a != joint->b) : 0;
    }
    for (uint32_t i = 0; i < state->header.slots[TABLE_BODIES]; i++) {
        if (is_live(state, TABLE_BODIES, i) && !body_is_sound(check, i)) {
            return "a body is not sound";
        }
    }
    if (check->shapes != 0 || check->characters != 0 || check->joint_ends != 0) {
        return "a shape or a joint is on no body";
    }
    for (int page = 0; page < state->tables[TABLE_CONTACTS].count; page++) {
        if (!contact_page_is_sound(check, (uint32_t)page)) {
            return "a contact is not sound";
        }
    }
    return overlaps_are_sound(state) ? NULL : "a sensor's overlap is not sound";
}

HOT const char *state_problem(const State *state) {
    int live[POOL_COUNT];
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        if ((live[pool] = count_live(state, pool)) < 0) {
            return "its free slots are not in order";
        }
    }
    if (!vec3_within(state->header.gravity, STRONGEST_GRAVITY)) {
        return "gravity is out of range";
    }
    Check check = {state,
                   live[TABLE_SHAPES],
                   live[TABLE_CHARACTERS],
                   0,
                   memory_zeroed(state->header.slots[TABLE_BODIES], sizeof(uint32_t)),
                   memory_zeroed(state->header.slots[TABLE_SHAPES], sizeof(bool))};
    const char *problem = records_problem(&check);
    memory_free(check.islands);
    memory_free(check.shapes_reached);
    return problem;
}
