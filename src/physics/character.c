// A capsule that is moved by sweeps, not by the solver. Dynamic bodies do not collide with it; it
// gets out of their way, and pushes the light ones.
#include "physics/collide/search.h"
#include "physics/geometry/separation.h"
#include "physics/world.h"

#define SKIN 0.01f // m that it keeps from everything
#define MOST_SLIDES 4
#define MOST_ESCAPES 4
#define SHORTEST_MOVE 1e-5f

static const Vec3 up = {0, 1, 0}, down = {0, -1, 0};

typedef struct {
    ByWorld *world;
    const Character *character;
    Form capsule;
    Sieve sieve;
} Walker;

static float or_default(float value, float fallback) {
    return value == 0 ? fallback : value;
}

ByBody by_character_create(ByWorld *world, const ByCharacterDef *def) {
    float radius = or_default(def->radius, 0.3f), height = or_default(def->height, 1.8f);
    float slope = or_default(def->max_slope, PI / 4);
    Character character = {.step_height = or_default(def->step_height, 0.35f),
                           .snap = or_default(def->snap, 0.3f),
                           .push_mass = or_default(def->push_mass, 80)};
    if (!number_within(radius, 2 * SKIN, 100) || !number_within(height, 2 * radius, 1000) ||
        !number_within(slope, 0, 1.5f) || !number_within(character.step_height, 0, height) ||
        !number_within(character.snap, 0, 100) ||
        !number_within(character.push_mass, 0, HEAVIEST)) {
        physics_refuse(
            world, BY_BAD_VALUE,
            "a character must be at least as tall as it is wide, with no number negative");
        return (ByBody){0};
    }
    ByBody body = by_body_create(
        world, &(ByBodyDef){BY_KINEMATIC, .pose.position = def->position, .user = def->user});
    if (!body.generation) {
        return body;
    }
    by_shape_create(world, body,
                    &(ByShapeDef){.kind = BY_CAPSULE,
                                  .radius = radius,
                                  .half_height = height / 2 - radius,
                                  .layers = def->layers,
                                  .ignores = def->ignores,
                                  .user = def->user});
    uint32_t index = state_allocate(&world->state, TABLE_CHARACTERS);
    character.generation = character_at(&world->state, index)->generation;
    character.body = body.index;
    character.min_upness = scalar_cos(slope);
    *character_edit(&world->state, index) = character;
    body_edit(&world->state, body.index)->character = index;
    space_mark(&world->space, body.index, STALE_MAKE);
    return body;
}

static Strike sweep(const Walker *walker, Vec3 from, Vec3 direction, float reach) {
    Form capsule = walker->capsule;
    capsule.centre = from;
    return space_sweep(&walker->world->space, &walker->world->state, &capsule, direction, reach,
                       SKIN, &walker->sieve);
}

static bool is_walkable(const Walker *walker, Vec3 normal) {
    return normal.y >= walker->character->min_upness - 1e-4f;
}

// On an edge, the capsule's round foot is pushed aslant however level the ground is, so this looks
// at the surface just past the edge.
static bool can_stand(const Walker *walker, Strike *strike) {
    if (!strike->hit || strike->normal.y < 0.05f) {
        return false;
    }
    if (is_walkable(walker, strike->normal)) {
        return true;
    }
    Vec3 inward = vec3_unit(vec3(-strike->normal.x, 0, -strike->normal.z));
    Vec3 above = vec3_add_scaled(vec3_add_scaled(strike->point, inward, 2 * SKIN), up, 0.1f);
    Strike top =
        space_ray(&walker->world->space, &walker->world->state, above, down, 0.12f, &walker->sieve);
    if (top.hit && top.distance > 0 && is_walkable(walker, top.normal)) {
        strike->normal = top.normal;
        return true;
    }
    return false;
}

// ---- Getting out of things ----

typedef struct {
    Form capsule;
    Separation deepest;
    Piece piece;
} Escape;

static void note_overlap(void *context, const Placed *placed, const Form *form) {
    Escape *escape = context;
    if (form->kind == FORM_TRIANGLE &&
        vec3_dot(vec3_sub(escape->capsule.centre, form->centre), form->size) < 0) {
        return;
    }
    Separation separation = forms_exact_separation(form, &escape->capsule);
    if (separation.gap < escape->deepest.gap ||
        (separation.gap == escape->deepest.gap &&
         pieces_compare(placed->piece, escape->piece) < 0)) {
        escape->deepest = separation;
        escape->piece = placed->piece;
    }
}

static Vec3 escape_overlaps(const Walker *walker, Vec3 position) {
    for (int round = 0; round < MOST_ESCAPES; round++) {
        Escape escape = {walker->capsule, {.gap = SKIN / 2}};
        escape.capsule.centre = position;
        Probe probe = probe_make(bounds_grow(form_bounds(&escape.capsule), SKIN), vec3_all(0), 0);
        space_search(&walker->world->space, &walker->world->state, &probe, &walker->sieve,
                     note_overlap, &escape);
        if (vec3_is_zero(escape.deepest.normal)) {
            break;
        }
        position = vec3_add_scaled(position, escape.deepest.normal, SKIN - escape.deepest.gap);
    }
    return position;
}

// ---- Walking ----

typedef struct {
    Vec3 position;
    Strike wall; // the first that stopped it
} Slide;

// Walking keeps its heading over slopes, and takes anything steeper for an upright wall. Falling
// stops on what can be stood on, and slides down the rest.
static Slide slide(const Walker *walker, Vec3 position, Vec3 motion, bool walking) {
    Slide result = {position};
    Vec3 wanted = motion, last_wall = {0};
    for (int round = 0; round < MOST_SLIDES; round++) {
        float length = vec3_length(motion);
        if (length < SHORTEST_MOVE || vec3_dot(motion, wanted) <= 0) {
            break;
        }
        Vec3 direction = vec3_scale(motion, 1 / length);
        Strike strike = sweep(walker, result.position, direction, length);
        result.position =
            vec3_add_scaled(result.position, direction, strike.hit ? strike.distance : length);
        if (!strike.hit || (!walking && can_stand(walker, &strike))) {
            break;
        }
        motion = vec3_scale(direction, length - strike.distance);
        Vec3 normal = strike.normal;
        if (walking && is_walkable(walker, normal)) {
            motion.y -= vec3_dot(motion, normal) / normal.y;
            continue;
        }
        result.wall = result.wall.hit ? result.wall : strike;
        normal = walking ? vec3_unit_or(vec3(normal.x, 0, normal.z), normal) : normal;
        motion = vec3_reject(motion, normal);
        if (vec3_dot(motion, last_wall) < 0) {
            Vec3 crease = vec3_unit(vec3_cross(normal, last_wall));
            motion = vec3_scale(crease, vec3_dot(motion, crease));
        }
        last_wall = normal;
    }
    return result;
}

static float foot_height(const Walker *walker, Vec3 position) {
    return position.y - walker->capsule.size.y - walker->capsule.size.x - SKIN;
}

// Up, across and down again. Returns `blocked` unless that gets farther and ends on a step.
static Slide try_step(const Walker *walker, Vec3 from, Vec3 motion, Slide blocked, float floor) {
    float height = walker->character->step_height + SKIN;
    Strike ceiling = sweep(walker, from, up, height);
    height = ceiling.hit ? ceiling.distance : height;
    Slide over = slide(walker, vec3_add_scaled(from, up, height), motion, true);
    Strike step = sweep(walker, over.position, down, height + SKIN);
    float gained = vec3_dot(vec3_sub(over.position, blocked.position), vec3_unit(motion));
    if (gained < 1e-3f * SKIN || !can_stand(walker, &step) ||
        step.point.y - floor > walker->character->step_height + SKIN) {
        return blocked;
    }
    over.position = vec3_add_scaled(over.position, down, step.distance);
    return over;
}

static float joined_mass(ByWorld *world, uint32_t body) {
    const State *state = &world->state;
    Indices *joined = &world->found;
    float mass = 0;
    joined->count = 0;
    ARRAY_PUSH(joined, body);
    for (int i = 0; i < joined->count; i++) {
        uint32_t at = joined->items[i];
        mass += body_at(state, at)->mass;
        for (uint32_t joint = body_at(state, at)->first_joint; joint != NONE;
             joint = joint_next(joint_at(state, joint), at)) {
            uint32_t other = joint_other(joint_at(state, joint), at);
            bool known = !is_dynamic(state, other);
            ARRAY_EACH (seen, joined) {
                known |= *seen == other;
            }
            if (!known) {
                ARRAY_PUSH(joined, other);
            }
        }
    }
    return mass;
}

// Brings what it walks into up to its own pace, if that and all joined to it is light enough. The
// push is level with the centre of mass, so that a crate slides and does not tip.
static void push(const Walker *walker, const Strike *wall, Vec3 velocity) {
    ByWorld *world = walker->world;
    uint32_t index = wall->piece.holder;
    if (!wall->hit || !is_dynamic(&world->state, index) ||
        joined_mass(world, index) > walker->character->push_mass) {
        return;
    }
    const Body *record = body_at(&world->state, index);
    ByBody body = {index, record->generation};
    Vec3 along = vec3_unit(vec3(-wall->normal.x, 0, -wall->normal.z)),
         centre = by_body_centre(world, body);
    Vec3 point = {wall->point.x, centre.y, wall->point.z};
    float lack = vec3_dot(vec3_sub(velocity, by_body_velocity_at(world, body, point)), along);
    Vec3 lever = quat_unrotate(record->rotation, vec3_cross(vec3_sub(point, centre), along));
    float give = 1 / record->mass +
                 vec3_length_squared(mat3_unapply(inertia_whitening(&record->inertia), lever));
    if (lack > 0) {
        by_body_add_impulse(world, body, vec3_scale(along, lack / give), point);
    }
}

// Where the ground that it stood on has taken it since.
static Vec3 carried(const ByWorld *world, const Character *character, Vec3 position) {
    if (!by_body_exists(world, character->ground)) {
        return position;
    }
    Pose now = by_body_pose(world, character->ground);
    Vec3 local = pose_unapply(character->ground_pose, position);
    return vec3_add(position,
                    vec3_sub(pose_apply(now, local), pose_apply(character->ground_pose, local)));
}

static Vec3 walk(const Walker *walker, Vec3 position, Vec3 velocity, Strike *ground) {
    const Character *character = walker->character;
    Vec3 across = {velocity.x * TICK, 0, velocity.z * TICK};
    bool rising = velocity.y > 0;
    Slide walked = slide(walker, position, across, true);
    if (walked.wall.hit && character->grounded) {
        Strike floor = sweep(walker, position, down, 2 * SKIN);
        // Part of the way up a step, it is the foot that counts and not the edge.
        float level =
            scalar_min(foot_height(walker, position), floor.hit ? floor.point.y : FARTHEST);
        walked = try_step(walker, position, across, walked, level);
    }
    position = slide(walker, walked.position, vec3(0, velocity.y * TICK, 0), false).position;
    *ground = sweep(walker, position, down,
                    character->grounded && !rising ? character->snap + SKIN : SKIN);
    ground->hit = !rising && can_stand(walker, ground);
    push(walker, &walked.wall, velocity);
    return ground->hit ? vec3_add_scaled(position, down, ground->distance) : position;
}

ByCharacterMove by_character_move(ByWorld *world, ByBody character, ByVec3 velocity) {
    State *state = &world->state;
    const Body *body = physics_body(world, character);
    if (!body) {
        return (ByCharacterMove){BY_STALE_HANDLE};
    }
    if (body->character == NONE || !vec3_within(velocity, FASTEST)) {
        return (ByCharacterMove){physics_refuse(
            world, BY_BAD_VALUE, "only a character can be moved, and at no more than 2000 m/s")};
    }
    space_refresh(&world->space, state);
    const Placed *own = space_shapes(&world->space, character.index)->items;
    Walker walker = {
        world,
        character_at(state, body->character),
        own->form,
        {{own->surface.ignores, body->group, character}, .layers = own->surface.layers}};
    Strike ground;
    Vec3 start = body->position;
    Vec3 position = escape_overlaps(&walker, carried(world, walker.character, start));
    position = flushed3(walk(&walker, position, velocity, &ground));
    position = vec3_within(position, FARTHEST) ? position : start;

    Character *record = character_edit(state, body->character);
    record->grounded = ground.hit;
    record->ground = ground.hit ? state_collider(state, ground.piece).body : (ByBody){0};
    record->ground_pose =
        record->ground.generation ? by_body_pose(world, record->ground) : (Pose){0};
    Vec3 moved = vec3_sub(position, start);
    if (!vec3_is_zero(moved) || !vec3_is_zero(body->velocity)) {
        physics_wake(world, character.index);
        Body *edited = body_edit(state, character.index);
        Vec3 pace = vec3_scale(moved, BY_TICKS_PER_SECOND);
        edited->position = position;
        edited->velocity = vec3_within(pace, FASTEST) ? pace : vec3_all(0);
        space_mark(&world->space, character.index, STALE_POSE);
    }
    return (ByCharacterMove){BY_OK, moved, ground.hit, ground.hit ? ground.normal : vec3_all(0),
                             record->ground};
}
