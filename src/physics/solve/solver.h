// Advances islands by one tick. docs/physics.md explains the method; in short:
//
// The joints of a machine that form a tree (a linkage) are solved directly, along with the motors
// that are within their strength. That factors the mass matrix as L Lᵀ. Contacts, loops, ropes,
// limits and saturated motors are then rows that are iterated on the speeds u = Lᵀv, in which the
// mass matrix is the identity: a row is one sparse vector Y, its speed is Y·u, and an impulse λ
// adds Y λ to u. So every row feels the true mass of the whole machine, at the cost of a few terms.
//
// u holds only the response to rows. What would happen without them is known beforehand, as a
// speed at the start and a gain for each sub-step.
#pragma once

#include "physics/solve/islands.h"
#include "physics/solve/spatial.h"

#define SUBSTEPS 4
#define SUBSTEP (TICK / SUBSTEPS)
// How far a gain of speed, made at every sub-step, carries something over the tick.
#define GAIN_TRAVEL (SUBSTEP * SUBSTEPS * (SUBSTEPS + 1) / 2)
// The share of the end speed in that travel; the rest is the speed at the start.
#define END_SHARE ((SUBSTEPS + 1.0) / (2 * SUBSTEPS))
#define FASTEST_PUSH 3.0f // m/s, out of an overlap
#define TICKS_TO_SLEEP 30 // for which every body of an island must have been quiet

// Each linkage or free body has a block of speeds: six for its root, and two to spare. One speed
// for each of its degrees of freedom follows. Block 0 is the world's, and stays zero.
#define ROOT_SPEEDS 8

// How one body moves for each speed in u. The six rows are spin and velocity at its centre of
// mass. The columns are the root's six speeds, then its motion at the start, then its gain.
typedef struct {
    float twists[6][ROOT_SPEEDS];
    int32_t block;
    int first_extra, extra_count;
} Response;

// The same for a degree of freedom between that body and the root.
typedef struct {
    float twist[8]; // the last two are padding
    int32_t speed;
} Extra;

typedef enum {
    HOLD_NONE,
    HOLD_MOTOR,
    HOLD_LIMIT,
} Hold;

// A degree of freedom of a joint in a linkage.
typedef struct {
    Spatial axis;                   // S, the child's twist for a unit speed
    Spatial reaction;               // Iᴬ S / D
    double inverse_mass, whitening; // 1 / D, 1 / √D
    double start, gain;             // its speed without rows
    Hold hold;
    double hold_mass, hold_impulse; // the hold gives hold_impulse − hold_mass × the end speed
    double end, travel;
} Freedom;

typedef struct {
    uint32_t body;
    uint32_t joint; // to its parent; NONE for a root
    Body *record;
    Joint *joint_record;
    const Presence *presence;
    int response; // 0 until it has one
    int parent;   // -1 for a root, or if it hangs from something that is not dynamic
    int linkage;
    int first_freedom, freedom_count;
    float sign; // -1 if the link is the joint's `a`
    // From the linkage's origin, in world axes.
    Vec3 centre, anchor, axis;
    Vec3 bend; // velocity that keeps it on its curved path, beside its twists

    float strain; // N·m: how hard its loads could pull it straight
    float mass;
    Inertia inertia, damped; // the second is as the factoring takes it
    Spatial start, gain;
    Screw momentum; // about its centre: what it brought, and then what rows and forces added
    Screw end;      // its spin and the velocity of its centre
    Screw travel;
    // The velocity that it brought; once solved, the momentum that it and all beyond it lost at
    // once as the tick began.
    Vec3 jolt;
    Vec3 passed; // the impulse through its joint, while that is being checked
} Link;

typedef struct {
    int first_link, link_count, first_freedom;
    int32_t block;
    bool floats; // its first link is a free root
    Vec3 origin;
    SpatialMatrix root; // the root's twist for each of its six speeds
} Linkage;

// A joint outside the linkages' trees: one that closes a loop, a rope or a gear.
typedef struct {
    uint32_t joint;
    Screw impulse; // on `b` at its anchor
    Vec3 pull;
} Tie;

typedef enum {
    ROW_JOIN,
    ROW_LOW_LIMIT,
    ROW_HIGH_LIMIT,
    ROW_MOTOR,
    ROW_SPRING,
    ROW_GEAR,
} RowKind;

typedef struct {
    int32_t speed;
    float weight;
} Term;

// What a unit impulse of a row does to a joint's bodies.
typedef struct {
    uint32_t joint;
    int freedom; // along this, by `amount`; or -1, and then
    float amount;
    Screw wrench; // this on `b` at its anchor, and the opposite on `a`
    Vec3 arms[2]; // from the centres of `a` and `b` to that anchor
} Effort;

typedef struct {
    RowKind kind;
    int first_term, term_count;
    float start, gain;
    float give; // Y·Y, the inverse of the mass that it feels
    float compliance;
    float mass;      // 1 over their sum
    float error;     // how far its position is past where it should be, or its gap
    float stiffness; // speed asked for by each unit of error; springs only
    float low, high, impulse, total;
    uint32_t joint;
    Effort efforts[2];
    int effort_count;
} Row;

// A contact in the group being solved.
typedef struct {
    Contact *contact;
    const Grip *grip;
    uint32_t owner;
    int responses[2];
    int colour, key;
    int points, extras;
    bool bounces;
    int32_t blocks[2];
    // Results. The wrench is on the other body, about the owner's centre.
    float pushes[CONTACT_POINTS];
    Vec3 drag;
    float twist;
    Vec3 torque;
    float impulse;
    Vec3 force;
    float gap; // the least, at the end
} Press;

// Presses that share no speeds, one in each lane.
typedef struct {
    int points, sides, extras;
    bool bounces;
    int first_lanes, first_pick;
    Press *presses[MOST_LANES];
    int32_t blocks[2][MOST_LANES];
} Batch;

typedef struct Solver Solver;

typedef struct {
    int lane_count;
    void (*prepare)(Solver *solver);
    void (*push)(Solver *solver, int substep);
    void (*relax)(Solver *solver, int substep);
    void (*finish)(Solver *solver);
} ContactKernel;

extern const ContactKernel contact_kernel, contact_kernel_avx2;

typedef ARRAY(float) Floats;

struct Solver {
    State *state;
    Space *space;
    Islands *islands;
    const ContactKernel *kernel;

    // For one group of islands.
    Ints group, retries;
    bool is_last_round; // in which every motor is a row, so that nothing can fail
    ARRAY(Response) responses;
    ARRAY(Extra) extras;
    ARRAY(Linkage) linkages;
    ARRAY(Link) links;
    ARRAY(Freedom) freedoms;
    ARRAY(Tie) ties;
    ARRAY(Row) rows;
    ARRAY(Term) terms;
    ARRAY(Press) presses;
    ARRAY(Batch) batches;
    Floats lanes;
    ARRAY(int32_t) picks;
    int speed_count;
    Floats speeds;    // u
    Floats earlier;   // u at the end of the sub-step before
    Floats stride;    // u as it moved things in this sub-step
    Floats travel;    // the sum of those, times the sub-step
    Press idle_press; // fills the lanes that a batch does not use
    Contact idle_contact;

    // Scratch.
    ARRAY(SpatialMatrix) inertias;
    ARRAY(uint64_t) colours;
    Ints counts, order, term_places;
    Indices pending;
};

void solver_init(Solver *solver, State *state, Space *space, Islands *islands);
void solver_destroy(Solver *solver);
void solver_use_lanes(Solver *solver, int most);

// Moves each of these whole islands on by a tick. It writes nothing of any other island's.
void solver_run(Solver *solver, Range group);

static inline Presence *solver_presence(const Solver *solver, uint32_t body) {
    return &solver->space->bodies.items[body];
}

// NULL unless it is a dynamic body that is being stepped.
static inline Mover *solver_mover(const Solver *solver, uint32_t body) {
    if (body & SCENERY_BIT) {
        return NULL;
    }
    uint32_t mover = solver_presence(solver, body)->mover;
    return mover == NONE ? NULL : &solver->islands->movers.items[mover];
}

// A spring and damper as an implicit step sees them: see "Soft constraints" in docs/physics.md.
typedef struct {
    float rate;  // speed asked for by each unit of error
    float share; // of the rigid impulse
    float leak;  // of the impulse so far
} Softness;

static inline Softness softness_of(float hertz, float damping_ratio) {
    float omega = 2 * PI * hertz, lag = 2 * damping_ratio + SUBSTEP * omega;
    float firmness = SUBSTEP * omega * lag;
    return (Softness){omega / lag, firmness / (1 + firmness), 1 / (1 + firmness)};
}
