// Rigid-body physics for machines, with the same bits on every platform.
//
// It steps bodies, joints and contacts, answers queries, moves a walking character, and saves,
// restores and hashes all of that. It draws nothing, reads no clock, file or global, and starts
// threads only when asked. Separate worlds may be used from separate threads, but one world from
// only one at a time, even to read.
//
//     ByWorld *world = by_world_create(&(ByWorldDef){.gravity = {0, -9.81f, 0}});
//     by_scenery_create(world, &(ByShapeDef){.half_size = {50, 1, 50}, .friction = 0.8f}, 1);
//     ByBody ball = by_body_create(world, &(ByBodyDef){.pose.position = {0, 5, 0}});
//     by_shape_create(world, ball, &(ByShapeDef){.kind = BY_SPHERE, .radius = 0.5f, .mass = 2});
//     for (int tick = 0; tick < 60; tick++) {
//         by_world_step(world);
//     }
//     ByPose pose = by_body_pose(world, ball);
//     by_world_destroy(world);
//
// Units are metres, kilograms, seconds and radians; vectors are in world axes unless said.
// In a definition, zero means the default. Handles are plain values that stay good across
// snapshot, restore and clone, so they may be kept in a game's own state; a zeroed one names
// nothing. A call given a NaN, a zero size or a stale handle changes nothing: it returns a status
// or a zeroed value, and by_world_error says why.
#pragma once

#include <boltyard/types.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Raised by any change that moves a result. Saved worlds of another version are refused.
#define BY_PHYSICS_VERSION 3
#define BY_TICKS_PER_SECOND 60
#define BY_MOST_THREADS 64

typedef struct ByWorld ByWorld;
typedef struct BySnapshot BySnapshot;

typedef struct {
    uint32_t index, generation;
} ByBody;

typedef struct {
    uint32_t index, generation;
} ByShape;

typedef struct {
    uint32_t index, generation;
} ByJoint;

typedef struct {
    uint32_t index, generation;
} ByGeometry;

typedef struct {
    uint32_t index, generation;
} ByScenery;

typedef enum {
    BY_OK,
    BY_BAD_VALUE,     // not finite, out of range, or of a kind that the call does not take
    BY_STALE_HANDLE,  // destroyed, or never made
    BY_DAMAGED,       // saved bytes that are cut short or altered
    BY_OTHER_VERSION, // saved bytes from another BY_PHYSICS_VERSION
} ByStatus;

// ---- Worlds ----

typedef struct {
    ByVec3 gravity;
} ByWorldDef;

ByWorld *by_world_create(const ByWorldDef *def); // NULL if gravity is not finite
void by_world_destroy(ByWorld *world);

// Advances by 1 / BY_TICKS_PER_SECOND.
void by_world_step(ByWorld *world);

// Shares the steps of a large world among this many threads, the caller's included. No result
// depends on it. A world or a clone starts with one. Returns how many it has, which is fewer if no
// more could be started, as in a browser.
int by_world_set_threads(ByWorld *world, int threads);

ByStatus by_world_set_gravity(ByWorld *world, ByVec3 gravity);
ByVec3 by_world_gravity(const ByWorld *world);
// False once every dynamic body sleeps and no kinematic one moves.
bool by_world_is_awake(const ByWorld *world);

typedef struct {
    ByStatus status;
    const char *message; // good until the next call on this world
} ByError;

// Why the latest refused call was refused.
ByError by_world_error(const ByWorld *world);

// ---- Bodies ----

typedef enum {
    BY_DYNAMIC,
    BY_KINEMATIC, // goes where by_body_move_to says, and nothing can push it
    BY_STATIC,
} ByBodyType;

typedef struct {
    ByBodyType type;
    ByPose pose;
    ByVec3 velocity;                       // of the centre of mass
    ByVec3 spin;                           // rad/s
    float linear_damping, angular_damping; // per second
    bool never_sleeps;
    uint32_t group; // bodies that share a group other than 0 never collide: one group a machine
    uint32_t user;  // yours; comes back in events and queries
} ByBodyDef;

// A dynamic body's mass is that of its shapes, unless it is set. With neither, it is 1 kg.
typedef struct {
    float mass;
    ByVec3 centre;     // in the body's frame
    ByVec3 inertia[3]; // the tensor about that centre, in the body's frame
} ByMass;

ByBody by_body_create(ByWorld *world, const ByBodyDef *def);
ByStatus by_body_destroy(ByWorld *world, ByBody body); // with its shapes and joints
bool by_body_exists(const ByWorld *world, ByBody body);

ByBodyType by_body_type(const ByWorld *world, ByBody body);
ByPose by_body_pose(const ByWorld *world, ByBody body);
ByVec3 by_body_centre(const ByWorld *world, ByBody body);   // of mass
ByVec3 by_body_velocity(const ByWorld *world, ByBody body); // of that centre
ByVec3 by_body_spin(const ByWorld *world, ByBody body);
ByVec3 by_body_velocity_at(const ByWorld *world, ByBody body, ByVec3 point);
ByMass by_body_mass(const ByWorld *world, ByBody body);
uint32_t by_body_user(const ByWorld *world, ByBody body);
bool by_body_is_awake(const ByWorld *world, ByBody body);

// Each of these wakes the body, and whatever rests on it or is joined to it. Joined bodies are
// placed from the heaviest of them, so teleport them all together.
ByStatus by_body_teleport(ByWorld *world, ByBody body, ByPose pose);
ByStatus by_body_set_velocity(ByWorld *world, ByBody body, ByVec3 velocity, ByVec3 spin);
ByStatus by_body_set_type(ByWorld *world, ByBody body, ByBodyType type);
ByStatus by_body_set_mass(ByWorld *world, ByBody body, const ByMass *mass); // NULL: its shapes'
ByStatus by_body_set_damping(ByWorld *world, ByBody body, float linear, float angular);
ByStatus by_body_set_group(ByWorld *world, ByBody body, uint32_t group);
ByStatus by_body_wake(ByWorld *world, ByBody body);

// Takes a kinematic body to `pose` over the next step, carrying what rests on it. Without another
// call it stays there.
ByStatus by_body_move_to(ByWorld *world, ByBody body, ByPose pose);

// Forces and torques act throughout the next step and are then forgotten; impulses act at once.
// Any but a zero one wakes the body.
ByStatus by_body_add_force(ByWorld *world, ByBody body, ByVec3 force, ByVec3 point);
ByStatus by_body_add_torque(ByWorld *world, ByBody body, ByVec3 torque);
ByStatus by_body_add_impulse(ByWorld *world, ByBody body, ByVec3 impulse, ByVec3 point);

// ---- Shapes ----

typedef enum {
    BY_BOX,
    BY_SPHERE,
    BY_CAPSULE,  // along its own Y
    BY_CYLINDER, // along its own Y
    BY_HULL,
    BY_MESH,        // triangles that face the side from which they wind anticlockwise
    BY_HEIGHTFIELD, // this and a mesh go on static and kinematic bodies only
} ByShapeKind;

typedef struct {
    ByShapeKind kind;
    ByVec3 half_size;    // box
    float radius;        // sphere, capsule, cylinder
    float half_height;   // cylinder; capsule, not counting its caps
    ByGeometry geometry; // hull, mesh, heightfield
    ByVec3 scale;        // zero is 1, 1, 1; a round shape must stay round

    ByPose pose;    // in the frame of `parent` if there is one, or else of the body
    ByShape parent; // a shape of the same body, which this one follows and is destroyed with

    float mass;    // if 0, from the density
    float density; // default 1000 kg/m³
    bool massless; // adds nothing to the body's mass, as a sensor never does

    float friction;          // two surfaces combine by geometric mean
    float restitution;       // by the greater
    ByVec3 surface_velocity; // of a belt, in the shape's own frame

    // Two shapes meet only if neither ignores a layer of the other. A mask is the inverse of
    // `ignores`; this way round, zero meets everything.
    uint32_t layers; // default 1
    uint32_t ignores;
    bool sensor;  // reports what is inside it, and stops nothing
    bool reports; // its contacts make events
    uint32_t user;

    // For an unturned box of scenery that overlaps no other paving. Wheels take flush paving for
    // one floor, which is quicker at its seams, and grip as on the slab under the hub.
    bool paving;
} ByShapeDef;

// A body with several shapes is a compound.
ByShape by_shape_create(ByWorld *world, ByBody body, const ByShapeDef *def);
ByStatus by_shape_destroy(ByWorld *world, ByShape shape);
bool by_shape_exists(const ByWorld *world, ByShape shape);
ByPose by_shape_pose(const ByWorld *world, ByShape shape); // in the world
// To edit a shape, read its definition, change anything but `parent`, and set it.
ByStatus by_shape_get(const ByWorld *world, ByShape shape, ByShapeDef *def);
ByStatus by_shape_set(ByWorld *world, ByShape shape, const ByShapeDef *def);

// Geometry is copied, never changes, and may be shared by any number of shapes.
#define BY_MAX_HULL_POINTS 64
ByGeometry by_hull_create(ByWorld *world, const ByVec3 *points, int count);
// Three indices into `points` a triangle.
ByGeometry by_mesh_create(ByWorld *world, const ByVec3 *points, int point_count,
                          const uint32_t *indices, int triangle_count);
// `rows` (along Z) of `columns` (along X) heights, `spacing` apart and centred on the origin. Each
// cell is split along the diagonal from its corner at low X and low Z.
ByGeometry by_heightfield_create(ByWorld *world, const float *heights, int columns, int rows,
                                 float spacing);
// Refused while a shape uses it.
ByStatus by_geometry_destroy(ByWorld *world, ByGeometry geometry);

// Scenery is a chunk of fixed solid shapes, posed in the world, that belongs to no body and never
// changes: to edit it, replace it. It is the cheapest way to hold a level. Snapshots share it.
ByScenery by_scenery_create(ByWorld *world, const ByShapeDef *shapes, int count);
ByStatus by_scenery_destroy(ByWorld *world, ByScenery scenery);

// ---- Joints ----

// A joint's position is that of `b` against `a`: an angle, right-handed about the axis and
// counting whole turns, or a distance along it. Both are 0 as the joint is made.
typedef enum {
    BY_FIXED,
    BY_HINGE,
    BY_SLIDER,
    BY_BALL, // position: how far the axes lean apart, limited by `high`; no motor
    BY_ROPE, // position: the distance between the anchors; its motor and spring only pull
    BY_GEAR, // holds `follower` at `ratio` times the travel of `leader` since it was made
} ByJointKind;

typedef struct {
    bool enabled;
    float low, high;
} ByLimit;

typedef struct {
    float stiffness; // N/m or Nm/rad
    float damping;   // per m/s or rad/s
    float rest;
} BySpring;

typedef enum {
    BY_MOTOR_OFF,
    BY_MOTOR_SPEED,    // with a target of 0, a brake that does not creep
    BY_MOTOR_POSITION, // goes to `target` and holds it, without sag, as far as its force allows
} ByMotorMode;

typedef struct {
    ByMotorMode mode;
    float target;
    float max_force; // N or Nm; never exceeded, so 0 gives nothing
    // Speed motors: the force asked for by each unit of speed short of the target, as in an
    // electric motor, whose torque falls off towards its top speed. 0 is rigid.
    float gain;
    // Position motors move at `response` (default 30 a second, at most 60) times the distance left,
    // but never above `max_speed` (default: no cap).
    float response, max_speed;
} ByMotor;

typedef struct {
    ByJointKind kind;
    ByBody a, b;     // `a` may be zeroed, for the world
    ByVec3 anchor;   // where they are joined, as they stand now
    ByVec3 axis;     // hinge, slider, ball
    ByVec3 anchor_b; // rope: the end on `b`, while `anchor` is the end on `a`
    ByLimit limit;   // rope: `high` is its length
    BySpring spring;
    ByMotor motor; // gear: with a mode other than off, it slips past `max_force` at the follower
    bool bodies_collide;

    ByJoint leader, follower; // gear: two hinges or sliders, in place of `a` and `b`
    float ratio;
} ByJointDef;

typedef struct {
    float position, speed;
    ByVec3 force, torque; // on `b` at the anchor over the last step, motor and limit included
    float motor_force;    // the motor's share, N or Nm
} ByJointState;

ByJoint by_joint_create(ByWorld *world, const ByJointDef *def);
ByStatus by_joint_destroy(ByWorld *world, ByJoint joint); // with any gear on it
bool by_joint_exists(const ByWorld *world, ByJoint joint);
ByJointState by_joint_state(const ByWorld *world, ByJoint joint);
// These wake the bodies only if something changes, so they may be called on every tick.
ByStatus by_joint_set_motor(ByWorld *world, ByJoint joint, ByMotor motor);
ByStatus by_joint_set_limit(ByWorld *world, ByJoint joint, ByLimit limit);
ByStatus by_joint_set_spring(ByWorld *world, ByJoint joint, BySpring spring);
// Bodies' poses do not say how often a hinge has gone round. This adds the whole turns that bring
// its position nearest to the one given, as when a saved machine is put back. Nothing moves.
ByStatus by_joint_set_turns(ByWorld *world, ByJoint hinge, float position);

// ---- Contacts and events ----

// One shape of a body, or of scenery, whose `body` and `shape` are zeroed.
typedef struct {
    ByBody body;
    ByShape shape;
    uint32_t body_user, shape_user;
} ByCollider;

typedef struct {
    ByCollider own, other;
    ByVec3 point;
    ByVec3 normal; // from `own` towards `other`
    float impulse; // N·s along the normal over the last step
} ByTouch;

// What a dynamic body touched in the last step, asleep or awake, whether or not it `reports`.
// Fills at most `capacity` and returns how many there are.
int by_body_touches(const ByWorld *world, ByBody body, ByTouch *touches, int capacity);

typedef enum {
    BY_CONTACT_BEGAN,
    BY_CONTACT_ENDED,
    BY_SENSOR_ENTERED, // `own` is the sensor
    BY_SENSOR_LEFT,
} ByEventKind;

typedef struct {
    ByEventKind kind;
    ByTouch touch; // has a point, a normal and an impulse only as a contact begins
} ByEvent;

// What happened in the last step, sorted by kind and then by shape. Good until the next step.
const ByEvent *by_world_events(const ByWorld *world, int *count);

// ---- Queries ----
// They see every edit made so far, and change nothing.

typedef struct {
    uint32_t ignores; // layers
    uint32_t ignore_group;
    ByBody ignore_body;
    bool sensors; // are found too
} ByFilter;

typedef struct {
    bool hit;
    float distance;
    ByVec3 point;
    ByVec3 normal; // out of what was hit
    ByCollider collider;
} ByHit;

// `filter` may be NULL. `direction` may have any length. Starting inside a convex shape is a hit
// at distance 0.
ByHit by_world_ray(const ByWorld *world, ByVec3 origin, ByVec3 direction, float reach,
                   const ByFilter *filter);
// Slides a convex shape from its `pose` in the world.
ByHit by_world_sweep(const ByWorld *world, const ByShapeDef *shape, ByVec3 direction, float reach,
                     const ByFilter *filter);
// Fills at most `capacity`, in a fixed order, and returns how many there are.
int by_world_overlap(const ByWorld *world, const ByShapeDef *shape, const ByFilter *filter,
                     ByCollider *colliders, int capacity);

// ---- Characters ----

// An upright capsule that walks. It is a body, to be read, teleported and destroyed as any other;
// its pose is the middle of the capsule. Queries, sensors and other characters find it; dynamic
// bodies are not stopped by it, and it moves out of their way.
typedef struct {
    ByVec3 position;
    float radius;      // default 0.3
    float height;      // over all; default 1.8
    float step_height; // default 0.35
    float max_slope;   // default 45°, in radians
    float snap;        // how far down it follows the ground; default 0.3
    float push_mass;   // the heaviest body that it can push; default 80 kg
    uint32_t layers, ignores, user;
} ByCharacterDef;

typedef struct {
    ByStatus status;
    ByVec3 moved;
    bool grounded;
    ByVec3 ground_normal;
    ByBody ground; // zeroed on scenery
} ByCharacterMove;

ByBody by_character_create(ByWorld *world, const ByCharacterDef *def);
// Moves it at once by one tick of `velocity`, falling and jumping included, against whatever it
// stands on. Call it once a tick, before the step.
ByCharacterMove by_character_move(ByWorld *world, ByBody character, ByVec3 velocity);

// ---- Snapshots ----

// Of everything that affects the next step. Worlds that hash alike go on alike.
uint64_t by_world_hash(const ByWorld *world);
ByWorld *by_world_clone(const ByWorld *world);

// A local snapshot shares with the world, and with other snapshots, all that has not changed, so
// scenery and sleepers cost it nothing. It may be restored any number of times, into any world.
BySnapshot *by_snapshot_take(const ByWorld *world);
void by_snapshot_restore(ByWorld *world, const BySnapshot *snapshot);
void by_snapshot_destroy(BySnapshot *snapshot);
// The bytes that it holds, less the scenery and whatever it shares with `other`, which may be NULL.
size_t by_snapshot_size(const BySnapshot *snapshot, const BySnapshot *other);

// Rolls back only the islands that hold `bodies`, and steps only those: for a machine that touches
// no other, the same bits as rolling back and stepping the whole world. Refused if bodies, shapes
// or joints have been made or destroyed since the snapshot.
ByStatus by_snapshot_restore_islands(ByWorld *world, const BySnapshot *snapshot,
                                     const ByBody *bodies, int count);
ByStatus by_world_step_islands(ByWorld *world, const ByBody *bodies, int count);

// Gives just `bodies` the state that they have in a snapshot of this world or of one akin to it,
// whatever else has been made or destroyed. They lose their contacts with all other bodies and with
// scenery that has changed, and wake if they had any. Refused unless each of them fits: it is the
// same body in both, with the same shapes and joints.
ByStatus by_snapshot_graft(ByWorld *world, const BySnapshot *snapshot, const ByBody *bodies,
                           int count);
bool by_snapshot_fits(const ByWorld *world, const BySnapshot *snapshot, ByBody body);

// A portable snapshot: bytes that continue in any process on any platform. Returns their size, and
// writes them if `capacity` is enough.
size_t by_world_save(const ByWorld *world, void *bytes, size_t capacity);
// Checks everything first; on failure the world is as it was.
ByStatus by_world_load(ByWorld *world, const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif
