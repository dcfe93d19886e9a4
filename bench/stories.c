#include "bench/stories.h"

#include "base/random.h"
#include "bench/scenes.h"

Yard story_begin(const Story *story) {
    Yard yard = yard_create();
    story->build(&yard);
    return yard;
}

void story_run(const Story *story, Yard *yard, int from, int to) {
    for (int tick = from; tick < to; tick++) {
        if (story->act) {
            story->act(yard, tick);
        }
        by_world_step(yard->world);
    }
}

static ByBody list_body(Yard *yard, ByBody body) {
    ARRAY_PUSH(&yard->bodies, (YardBody){body, by_body_pose(yard->world, body).position});
    return body;
}

// Unlike the benchmarks' bodies, it may sleep.
static ByBody add_loose(ByWorld *world, Vec3 at, ByShapeDef shape) {
    ByBody body = by_body_create(world, &(ByBodyDef){.pose.position = at});
    shape.friction = 0.6f;
    shape.reports = true;
    by_shape_create(world, body, &shape);
    return body;
}

static ByShapeDef block(Vec3 half_size, Vec3 at) {
    return (ByShapeDef){.half_size = half_size, .pose.position = at, .friction = 0.6f};
}

// Rises along X from 0 at -4 to 1 at 0, and is level from there to 4.
static ByShapeDef hill(ByWorld *world) {
    enum {
        SIDE = 9
    };
    float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        heights[i] = scalar_min((float)(i % SIDE) / 4, 1);
    }
    return (ByShapeDef){.kind = BY_HEIGHTFIELD,
                        .geometry = by_heightfield_create(world, heights, SIDE, SIDE, 1),
                        .friction = 0.6f};
}

static void build_stroll(Yard *yard) {
    ByShapeDef land[] = {block(vec3(20, 0.5f, 20), vec3(0, -0.5f, 0)), hill(yard->world),
                         block(vec3(2, 0.65f, 2), vec3(4, 0.65f, 0))};
    by_scenery_create(yard->world, land, COUNT_OF(land));
    list_body(yard,
              by_character_create(yard->world, &(ByCharacterDef){.position = {-5, 0.95f, 0}}));
    list_body(yard, add_loose(yard->world, vec3(4.5f, 1.7f, 0),
                              (ByShapeDef){.half_size = {0.4f, 0.4f, 0.4f}, .mass = 10}));
    list_body(yard, add_loose(yard->world, vec3(5.5f, 0.5f, 5),
                              (ByShapeDef){.half_size = {0.5f, 0.5f, 0.5f}}));
}

// East until the crate is off, then south, over the ledge's side and into the heavy crate.
static void act_stroll(Yard *yard, int tick) {
    Vec3 velocity = tick < 317 ? vec3(2, -3, 0) : vec3(0, -3, 2);
    by_character_move(yard->world, yard->bodies.items[0].handle, velocity);
}

const Story stroll_story = {"stroll", 600, build_stroll, act_stroll};

static void build_ram(Yard *yard) {
    yard->friction = 0.6f;
    yard_add_ground(yard, 30);
    for (int i = 0; i < 12; i++) {
        int layer = i / 3;
        Vec3 at = {0, 0.25f + 0.5f * (float)layer, 0.52f * (float)(i % 3 - 1)};
        list_body(yard, add_loose(yard->world, at,
                                  (ByShapeDef){.half_size = vec3_all(0.25f), .mass = 2}));
    }
    ByBody ball =
        list_body(yard, add_loose(yard->world, vec3(-12, 0.6f, 0.1f),
                                  (ByShapeDef){.kind = BY_SPHERE, .radius = 0.6f, .mass = 50}));
    by_body_set_velocity(yard->world, ball, vec3(6.6f, 0, 0), vec3(0, 0, -11));
}

const Story ram_story = {"ram", 200, build_ram};

enum {
    CHURN_PLATFORM,
    CHURN_SENSOR
};

static void build_churn(Yard *yard) {
    ByWorld *world = yard->world;
    const Vec3 wedge[] = {{-0.3f, -0.2f, -0.3f}, {0.3f, -0.2f, -0.3f}, {-0.3f, -0.2f, 0.3f},
                          {0.3f, -0.2f, 0.3f},   {-0.3f, 0.2f, 0.3f},  {0.3f, 0.2f, 0.3f}};
    by_hull_create(world, wedge, COUNT_OF(wedge));
    ByShapeDef land[] = {block(vec3(20, 0.5f, 20), vec3(0, -0.5f, 0)), hill(world)};
    land[1].pose.position.x = 8;
    by_scenery_create(world, land, COUNT_OF(land));
    ByBody platform = list_body(
        yard, by_body_create(world, &(ByBodyDef){BY_KINEMATIC, .pose.position = {-4, 0.2f, 0}}));
    ByShapeDef belt = block(vec3(1.5f, 0.1f, 1.5f), vec3_all(0));
    belt.surface_velocity.z = 0.5f;
    by_shape_create(world, platform, &belt);
    ByBody gate = list_body(yard, by_body_create(world, &(ByBodyDef){BY_STATIC}));
    by_shape_create(world, gate, &(ByShapeDef){.half_size = {2, 1, 2}, .sensor = true});
}

static ByBody drop_something(ByWorld *world, Random *random, Vec3 at) {
    ByShapeDef shape = {.kind = (ByShapeKind)random_below(random, BY_HULL + 1),
                        .half_size = {0.3f, 0.2f, 0.25f},
                        .radius = 0.25f,
                        .half_height = 0.2f,
                        .geometry = {0, 1},
                        .pose.rotation = {0.1f, 0.2f, 0.3f, 1}};
    shape.mass = random_between(random, 1, 20);
    shape.restitution = random_below(random, 4) == 0 ? 0.5f : 0;
    ByBody body = add_loose(world, at, shape);
    by_body_set_damping(world, body, 0.1f, 2);
    return body;
}

static void drop_pair(ByWorld *world, Random *random, Vec3 at) {
    Vec3 above = {at.x + 0.2f, at.y + 0.8f, at.z};
    ByJointDef joint = {.kind = (ByJointKind)random_below(random, BY_ROPE + 1),
                        .anchor = vec3_lerp(at, above, 0.4f),
                        .anchor_b = above,
                        .axis = {0, 0.6f, 0.8f},
                        .limit = {true, -0.3f, 0.6f},
                        .motor = {(ByMotorMode)random_below(random, 3), 0.2f, 30}};
    joint.a = drop_something(world, random, at);
    joint.b = drop_something(world, random, above);
    by_joint_create(world, &joint);
}

static void act_churn(Yard *yard, int tick) {
    ByWorld *world = yard->world;
    Random random = {(uint32_t)tick};
    Vec3 at = {0, 2.5f, 0};
    at.x = random_between(&random, -5, 7);
    at.z = random_between(&random, -2, 2);
    if (tick % 200 < 100) {
        Pose pose = yard_upright(
            -4, 0.2f + 0.3f * scalar_abs(scalar_sin((float)(tick % 200) * PI / 99)), 0);
        by_body_move_to(world, yard->bodies.items[CHURN_PLATFORM].handle, pose);
    }
    if (tick % 200 < 60 && tick % 10 == 0) {
        drop_something(world, &random, at);
    } else if (tick % 200 < 60 && tick % 10 == 5) {
        drop_pair(world, &random, at);
    } else if (tick % 23 == 0) {
        ByCollider found;
        ByShapeDef region = block(vec3(1.5f, 0.5f, 1.5f), vec3(at.x, 0.55f, at.z));
        ByFilter filter = {.ignore_body = yard->bodies.items[CHURN_PLATFORM].handle};
        if (by_world_overlap(world, &region, &filter, &found, 1) == 0 || !found.body.generation) {
            return;
        }
        if (tick % 2) {
            by_body_destroy(world, found.body);
        } else {
            by_body_add_impulse(world, found.body, vec3(5, 20, 0),
                                by_body_centre(world, found.body));
        }
    }
}

const Story churn_story = {"churn", 600, build_churn, act_churn};

static void build_throng(Yard *yard) {
    build_churn(yard);
    Random random = {1};
    for (int i = 0; i < 225; i++) {
        int row = i / 15;
        Vec3 at = {2.4f * (float)(i % 15) - 17, 2, 2.4f * (float)row - 17};
        drop_pair(yard->world, &random, at);
        if (i % 9 == 0) {
            ByBody shot = drop_something(yard->world, &random, vec3(at.x, 40, at.z));
            by_body_set_velocity(yard->world, shot, vec3(0, -60, 0), vec3_all(0));
        }
    }
}

const Story throng_story = {"throng", 300, build_throng, act_churn};

static void build_small_fleet(Yard *yard) {
    build_fleet(yard, &(BenchOptions){.size = 19});
}

static void build_small_pile(Yard *yard) {
    build_pile(yard, &(BenchOptions){.size = 100});
}

static void build_small_derby(Yard *yard) {
    build_derby(yard, &(BenchOptions){.size = 9});
}

const Story fleet_story = {"fleet", 200, build_small_fleet};
const Story pile_story = {"pile", 200, build_small_pile};
const Story derby_story = {"derby", 300, build_small_derby};
