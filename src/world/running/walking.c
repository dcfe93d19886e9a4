// People on foot: what a stride does to the capsule, and where there is room for one.

#include "world/running/state.h"

#define WALK_SPEED 3.5f // m/s
#define RUN_SPEED 7.0f
// In m/s². On the ground it is this times the grip underfoot, so ice is felt.
#define FOOTING 40.0f
#define AIR_STEERING 8.0f
// Twice the real thing, or a jump onto a block would float.
#define WALKER_GRAVITY 20.0f
#define JUMP_SPEED 7.2f // rises 1.3 m
#define FASTEST_FALL 50.0f
#define TURN_RATE 720.0f  // degrees a second
#define STEP_HEIGHT 0.55f // half a block, or a machine's cell
#define STEEPEST_SLOPE (50 * RADIANS_PER_DEGREE)
#define PUSH_MASS 40.0f
#define REACH 2.0f // m from the body to a machine that can be got into
#define LIFT_STEP 0.25f
#define FOOT_GAP 0.01f // that the capsule keeps from the ground

enum {
    MOST_LIFTS = 1000,
    REACH_STEPS = 6,
};

static Vec3 middle_over(Vec3 feet) {
    return vec3(feet.x, feet.y + WALKER_HEIGHT / 2 + FOOT_GAP, feet.z);
}

static bool has_room(const World *world, Vec3 feet) {
    ByShapeDef capsule = {.kind = BY_CAPSULE,
                          .radius = WALKER_RADIUS,
                          .half_height = WALKER_HEIGHT / 2 - WALKER_RADIUS,
                          .pose.position = middle_over(feet)};
    return by_world_overlap(world->game.physics, &capsule, NULL, NULL, 0) == 0;
}

void walker_remove(World *world, WorldPlayer *player) {
    if (player->body.generation) {
        by_body_destroy(world->game.physics, player->body);
    }
    player->body = (ByBody){0};
    player->velocity = player->carried = vec3_all(0);
    player->grounded = false;
}

void walker_place(World *world, WorldPlayer *player, Stand stand) {
    walker_remove(world, player);
    for (int i = 0; i < MOST_LIFTS && !has_room(world, stand.at); i++) {
        stand.at.y += LIFT_STEP;
    }
    player->stand = stand;
    player->body = by_character_create(
        world->game.physics,
        &(ByCharacterDef){.position = middle_over(stand.at),
                          .radius = WALKER_RADIUS,
                          .height = WALKER_HEIGHT,
                          .step_height = STEP_HEIGHT,
                          .max_slope = STEEPEST_SLOPE,
                          .snap = STEP_HEIGHT,
                          .push_mass = PUSH_MASS,
                          .layers = PERSON_LAYER,
                          .user = USER_PLAYER | (uint32_t)(player - world->core.players)});
}

// To its left, its right, behind or in front, wherever there is a floor; or else on top of it.
Stand world_stand_beside(const World *world, const Vehicle *vehicle) {
    static const int facings[] = {1, 3, 2, 0};
    Bounds built = vehicle->design->bounds;
    Pose pose = vehicle_pose(vehicle);
    Stand stand = {pose_apply(pose, bounds_centre(built)), stand_of_pose(pose).yaw};
    Vec3 reach = vec3_add(bounds_half_size(built), vec3_all(2 * WALKER_RADIUS));
    float foot = bounds_posed(built, pose).low.y;
    for (int i = 0; i < COUNT_OF(facings); i++) {
        Cell way = facing_step(facings[i]);
        Vec3 beside =
            pose_apply(stand_pose(stand), vec3((float)way.x * reach.x, 0, (float)way.z * reach.z));
        beside.y = foot + WALKER_HEIGHT;
        Sight floor = world_look(world, beside, vec3(0, -1, 0), 2 * WALKER_HEIGHT, false);
        Vec3 feet = vec3(floor.point.x, floor.point.y + LIFT_STEP / 2, floor.point.z);
        if (floor.kind && floor.distance > 0 && has_room(world, feet)) {
            return (Stand){feet, stand.yaw};
        }
    }
    return stand;
}

uint32_t world_vehicle_in_reach(const World *world, int number) {
    const WorldPlayer *player = &world->core.players[number];
    ByShapeDef ball = {.kind = BY_SPHERE, .pose.position = middle_over(player->stand.at)};
    ByFilter machines = {.ignores = ~MACHINE_LAYER};
    for (int step = 1; player->stance == STANCE_WALKING && step <= REACH_STEPS; step++) {
        ByCollider found;
        ball.radius = REACH * (float)step / REACH_STEPS;
        if (by_world_overlap(world->game.physics, &ball, &machines, &found, 1) > 0) {
            return found.body_user & USER_ID_BITS;
        }
    }
    return 0;
}

// ---- A tick ----

static Block block_underfoot(const World *world, const WorldPlayer *player) {
    Vec3 under = vec3(player->stand.at.x, player->stand.at.y - 0.1f, player->stand.at.z);
    return player->grounded ? blocks_get(world->blocks, block_cell_at(under)) : 0;
}

static void turn_towards(WorldPlayer *player, float heading) {
    float lack = scalar_wrap_angle(heading - player->stand.yaw * RADIANS_PER_DEGREE);
    float turn = scalar_clamp(lack * DEGREES_PER_RADIAN, -TURN_RATE * TICK, TURN_RATE * TICK);
    player->stand.yaw =
        scalar_wrap_angle((player->stand.yaw + turn) * RADIANS_PER_DEGREE) * DEGREES_PER_RADIAN;
}

// In the air, with no stride, a jump keeps the way that it had.
static void steer(WorldPlayer *player, Block underfoot) {
    Stride stride = player->stride;
    float heading = (float)stride.heading * (2 * PI / 65536);
    float speed = (stride.flags & STRIDE_RUNS ? RUN_SPEED : WALK_SPEED) * (float)stride.pace / 255;
    float grip =
        underfoot ? scalar_min(block_material_info(block_material(underfoot))->friction, 1) : 1;
    float most = TICK * (player->grounded ? FOOTING * grip : stride.pace ? AIR_STEERING : 0);
    Vec3 lack = {speed * scalar_sin(heading) - player->velocity.x, 0,
                 speed * scalar_cos(heading) - player->velocity.z};
    float length = vec3_length(lack);
    player->velocity = vec3_add_scaled(player->velocity, lack, length > most ? most / length : 1);
    if (stride.pace) {
        turn_towards(player, heading);
    }
}

// The capsule follows a body that it stands on by itself. In the air it keeps that body's pace.
void walker_step(World *world, WorldPlayer *player) {
    ByWorld *physics = world->game.physics;
    Block underfoot = block_underfoot(world, player);
    steer(player, underfoot);
    bool jumps = player->grounded && player->stride.flags & STRIDE_JUMPS;
    player->velocity.y =
        jumps ? JUMP_SPEED : scalar_max(player->velocity.y - WALKER_GRAVITY * TICK, -FASTEST_FALL);
    Vec3 drift = player->grounded ? block_belt_velocity(underfoot) : player->carried;
    ByCharacterMove move =
        by_character_move(physics, player->body, vec3_add(player->velocity, drift));

    Vec3 middle = by_body_pose(physics, player->body).position;
    player->stand.at = vec3(middle.x, middle.y - WALKER_HEIGHT / 2 - FOOT_GAP, middle.z);
    bool bumped = player->velocity.y > 0 && !jumps && move.moved.y < player->velocity.y * TICK / 4;
    player->velocity.y = move.grounded || bumped ? 0 : player->velocity.y;
    player->grounded = move.grounded;
    if (move.grounded) {
        Vec3 ground = move.ground.generation
                          ? by_body_velocity_at(physics, move.ground, player->stand.at)
                          : block_belt_velocity(block_underfoot(world, player));
        player->carried = vec3(ground.x, 0, ground.z);
    }
    if (player->stand.at.y < WORLD_FALLEN) {
        Vec3 refuge = land_refuge(world, world->core.settings.spawn);
        walker_place(world, player, (Stand){refuge, player->stand.yaw});
    }
}
