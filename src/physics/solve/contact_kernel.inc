// Solves contacts, a batch at a time, one in each lane. A contact is a row for each of its points,
// two rows of friction at the middle of them, and one against twisting.
//
// Lanes that lack a point, a second side or an extra speed get zeros, which change no sum; so a
// contact's result does not depend on what shares its batch.
#include "physics/solve/solver.h"

#include <stddef.h>

#define CONTACT_HERTZ 45.0f
#define CONTACT_DAMPING 5.0f
#define SLOWEST_BOUNCE 0.5f // m/s
#define BEARING_DEPTH 0.01f // m; points this much higher than the lowest bear no friction
// A point that is farther off than this (m) lands before it grips. Friction at a distance could
// lever it away at every sub-step, so that it hung in the air and gathered speed.
#define GRIPPING_GAP 0.001f

// A heap's batches outgrow the cache. While each point is solved, so many floats are fetched from
// about a batch farther on.
#define BATCHES_IN_CACHE 100
#define FETCH_AHEAD 1024
#define FETCH_A_POINT 256

// A row, followed by its weights: six for each side, then the extras.
typedef struct {
    Lanes start, gain, mass, impulse, total;
    Lanes gap;
    Lanes lever; // from the middle
    Lanes weights[];
} LaneRow;

// A batch, followed by its rows: friction's two, the points', and twist.
typedef struct {
    Lanes friction, radius;
    Lanes give[3];   // how the two friction rows answer impulses: 11, 12, 22, over their trace
    Lanes masses[3]; // the inverse of that, unscaled
    Lanes trace;
    Lanes3 middle;
    Lanes rows[];
} LaneBatch;

typedef struct {
    Lanes roots[2][ROOT_SPEEDS];
    Lanes first_extra, *extras;
} Speeds;

#define LANES_IN(Type) ((int)(sizeof(Type) / sizeof(Lanes)))
#define QUAD_AT(Type, field) ((int)(offsetof(Type, field) / sizeof(float)))

ALWAYS_INLINE Lanes *lanes_of(const Solver *solver) {
    uintptr_t past = (uintptr_t)solver->lanes.items % sizeof(Lanes);
    return (Lanes *)((char *)solver->lanes.items + (sizeof(Lanes) - past) % sizeof(Lanes));
}

ALWAYS_INLINE LaneBatch *batch_lanes(const Solver *solver, const Batch *batch) {
    return (LaneBatch *)(lanes_of(solver) + batch->first_lanes);
}

ALWAYS_INLINE LaneRow *row_at(LaneBatch *lanes, int sides, int extras, int index) {
    return (LaneRow *)(lanes->rows + index * (LANES_IN(LaneRow) + 6 * sides + extras));
}

ALWAYS_INLINE int row_count(const Batch *batch) {
    return 2 + batch->points + (batch->points > 1);
}

ALWAYS_INLINE void speeds_read(const Solver *solver, const Batch *batch, int sides, int extras,
                               float *from, Speeds *speeds) {
    UNROLLED
    for (int side = 0; side < sides; side++) {
        float *blocks[LANE_COUNT];
        UNROLLED
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            blocks[lane] = from + batch->blocks[side][lane];
        }
        lanes_gather(blocks, 0, speeds->roots[side]);
        lanes_gather(blocks, 4, speeds->roots[side] + 4);
    }
    const int32_t *picks = solver->picks.items + batch->first_pick;
    speeds->first_extra = extras > 0 ? lanes_pick(from, picks) : lanes_all(0);
    speeds->extras = lanes_of(solver);
    for (int i = 1; i < extras; i++) {
        speeds->extras[i] = lanes_pick(from, picks + i * LANE_COUNT);
    }
}

ALWAYS_INLINE void speeds_write(const Solver *solver, const Batch *batch, int sides, int extras,
                                Speeds *speeds) {
    float *to = solver->speeds.items;
    UNROLLED
    for (int side = 0; side < sides; side++) {
        float *blocks[LANE_COUNT];
        UNROLLED
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            blocks[lane] = to + batch->blocks[side][lane];
        }
        speeds->roots[side][6] = speeds->roots[side][7] = lanes_all(0);
        lanes_scatter(blocks, 0, speeds->roots[side]);
        lanes_scatter(blocks, 4, speeds->roots[side] + 4);
    }
    const int32_t *picks = solver->picks.items + batch->first_pick;
    speeds->extras[0] = speeds->first_extra;
    for (int i = 0; i < extras; i++) {
        UNROLLED
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            to[picks[i * LANE_COUNT + lane]] = ((const float *)&speeds->extras[i])[lane];
        }
    }
}

ALWAYS_INLINE Lanes dot6(const Lanes *a, const Lanes *b) {
    return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]) + (a[4] * b[4] + a[5] * b[5]);
}

ALWAYS_INLINE Lanes row_speed(const LaneRow *row, const Speeds *speeds, int sides, int extras,
                              Lanes substeps) {
    Lanes speed = (row->start + row->gain * substeps) + dot6(row->weights, speeds->roots[0]);
    if (sides == 2) {
        speed += dot6(row->weights + 6, speeds->roots[1]);
    }
    if (extras > 0) {
        speed += row->weights[6 * sides] * speeds->first_extra;
    }
    for (int i = 1; i < extras; i++) {
        speed += row->weights[6 * sides + i] * speeds->extras[i];
    }
    return speed;
}

ALWAYS_INLINE void row_apply(const LaneRow *row, Speeds *speeds, int sides, int extras,
                             Lanes impulse) {
    UNROLLED
    for (int i = 0; i < 6 * sides; i++) {
        speeds->roots[i / 6][i % 6] += row->weights[i] * impulse;
    }
    if (extras > 0) {
        speeds->first_extra += row->weights[6 * sides] * impulse;
    }
    for (int i = 1; i < extras; i++) {
        speeds->extras[i] += row->weights[6 * sides + i] * impulse;
    }
}

ALWAYS_INLINE void row_set(LaneRow *row, Speeds *speeds, int sides, int extras, Lanes impulse) {
    Lanes change = impulse - row->impulse;
    row->impulse = impulse;
    row_apply(row, speeds, sides, extras, change);
}

#include "physics/solve/contact_prepare.inc"

// The impulse that would stop all sliding is cut down to the cone. Where the two directions feel
// different masses, it is first bent towards the one that opposes the slide. Returns the speed of
// the slide that is left.
ALWAYS_INLINE Lanes solve_friction(LaneBatch *lanes, Speeds *speeds, int sides, int extras,
                                   Lanes substeps, Lanes most) {
    LaneRow *a = row_at(lanes, sides, extras, 0), *b = row_at(lanes, sides, extras, 1);
    Lanes speed_a = row_speed(a, speeds, sides, extras, substeps);
    Lanes speed_b = row_speed(b, speeds, sides, extras, substeps);
    Lanes x = a->impulse - (lanes->masses[0] * speed_a + lanes->masses[1] * speed_b);
    Lanes y = b->impulse - (lanes->masses[1] * speed_a + lanes->masses[2] * speed_b);
    Lanes excess = lanes_max(lanes_sqrt(x * x + y * y) - most, lanes_all(0));
    Lanes give_x = lanes->give[0] * x + lanes->give[1] * y;
    Lanes give_y = lanes->give[1] * x + lanes->give[2] * y;
    Lanes share = excess / (excess + most + 1e-18f);
    Lanes bent_x = x + share * (give_x - x), bent_y = y + share * (give_y - y);
    Lanes scale = most / (lanes_sqrt(bent_x * bent_x + bent_y * bent_y) + 1e-18f);
    LaneMask slides = excess > 0;
    row_set(a, speeds, sides, extras, lanes_select(slides, bent_x * scale, x));
    row_set(b, speeds, sides, extras, lanes_select(slides, bent_y * scale, y));
    return excess * lanes->trace * 0.5f;
}

// A patch that is sliding hardly resists twisting.
ALWAYS_INLINE void solve_twist(LaneBatch *lanes, LaneRow *row, Speeds *speeds, int sides,
                               int extras, Lanes substeps, Lanes most, Lanes slide) {
    Lanes speed = row_speed(row, speeds, sides, extras, substeps);
    Lanes rim = lanes_abs(speed) * lanes->radius + 1e-3f;
    most *= rim / (rim + slide);
    row_set(row, speeds, sides, extras,
            lanes_min(lanes_max(row->impulse - row->mass * speed, -most), most));
}

// A pushing pass lets overlaps spring apart; a relaxing one takes that speed out again.
ALWAYS_INLINE void solve_batch(const Solver *solver, const Batch *batch, int sides, int extras,
                               bool relaxing, int substep) {
    const Softness soft = softness_of(CONTACT_HERTZ, CONTACT_DAMPING);
    const Lanes zero = lanes_all(0), substeps = lanes_all((float)substep);
    LaneBatch *lanes = batch_lanes(solver, batch);
    Speeds speeds;
    if (relaxing) {
        speeds_read(solver, batch, sides, extras, solver->stride.items, &speeds);
        for (int i = 0; i < batch->points; i++) {
            LaneRow *row = row_at(lanes, sides, extras, 2 + i);
            row->gap += row_speed(row, &speeds, sides, extras, substeps) * SUBSTEP;
        }
    }
    speeds_read(solver, batch, sides, extras, solver->speeds.items, &speeds);
    Lanes pushing = zero, levering = zero;
    for (int i = 0; i < batch->points; i++) {
        LaneRow *row = row_at(lanes, sides, extras, 2 + i);
        if (sides == 2) {
            prefetch_all((const float *)lanes + FETCH_AHEAD + i * FETCH_A_POINT,
                         FETCH_A_POINT * sizeof(float));
        }
        Lanes bias = lanes_max(row->gap, zero) * (1 / SUBSTEP);
        Lanes mass = row->mass, kept = row->impulse;
        if (!relaxing) {
            LaneMask apart = row->gap > 0;
            bias = lanes_select(apart, bias,
                                lanes_max(row->gap * soft.rate, lanes_all(-FASTEST_PUSH)));
            mass = lanes_select(apart, mass, mass * soft.share);
            kept = lanes_select(apart, kept, kept * soft.share);
        }
        Lanes speed = row_speed(row, &speeds, sides, extras, substeps);
        row_set(row, &speeds, sides, extras, lanes_max((kept - mass * bias) - mass * speed, zero));
        Lanes gripping = relaxing ? row->impulse
                                  : lanes_select(row->gap < GRIPPING_GAP, row->impulse, zero);
        pushing += gripping;
        levering += gripping * row->lever;
    }
    Lanes slide =
        solve_friction(lanes, &speeds, sides, extras, substeps, pushing * lanes->friction);
    if (batch->points > 1) {
        solve_twist(lanes, row_at(lanes, sides, extras, 2 + batch->points), &speeds, sides, extras,
                    substeps, levering * lanes->friction, slide);
    }
    speeds_write(solver, batch, sides, extras, &speeds);
    for (int i = 0; relaxing && i < row_count(batch); i++) {
        LaneRow *row = row_at(lanes, sides, extras, i);
        row->total += row->impulse;
    }
}

// The usual shapes of batch get code of their own, which keeps their speeds in registers.
ALWAYS_INLINE void solve_batches(const Solver *solver, bool relaxing, int substep) {
    ARRAY_EACH (batch, &solver->batches) {
        if (batch->sides == 1 && batch->extras == 1) {
            solve_batch(solver, batch, 1, 1, relaxing, substep);
        } else if (batch->sides == 1) {
            solve_batch(solver, batch, 1, batch->extras, relaxing, substep);
        } else if (batch->extras == 0) {
            solve_batch(solver, batch, 2, 0, relaxing, substep);
        } else {
            solve_batch(solver, batch, 2, batch->extras, relaxing, substep);
        }
    }
}

static void push(Solver *solver, int substep) {
    solve_batches(solver, false, substep);
}

static void relax(Solver *solver, int substep) {
    solve_batches(solver, true, substep);
}

// Points that were struck leave at the restitution times the speed at which they came.
ALWAYS_INLINE void bounce_batch(const Solver *solver, const Batch *batch, int sides) {
    LaneBatch *lanes = batch_lanes(solver, batch);
    Lanes restitution, added[CONTACT_POINTS] = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        restitution[lane] = batch->presses[lane]->grip->restitution;
    }
    Speeds speeds;
    speeds_read(solver, batch, sides, batch->extras, solver->speeds.items, &speeds);
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < batch->points; i++) {
            const LaneRow *row = row_at(lanes, sides, batch->extras, 2 + i);
            LaneMask struck = (restitution > 0) & (row->start < -SLOWEST_BOUNCE) & (row->total > 0);
            Lanes speed = row_speed(row, &speeds, sides, batch->extras, lanes_all(SUBSTEPS));
            Lanes wanted = added[i] - row->mass * (speed + restitution * row->start);
            wanted = lanes_select(struck, lanes_max(wanted, lanes_all(0)), lanes_all(0));
            row_apply(row, &speeds, sides, batch->extras, wanted - added[i]);
            added[i] = wanted;
        }
    }
    speeds_write(solver, batch, sides, batch->extras, &speeds);
    for (int i = 0; i < batch->points; i++) {
        row_at(lanes, sides, batch->extras, 2 + i)->total += added[i];
    }
}

ALWAYS_INLINE Lanes flush(Lanes value) {
    return (Lanes)((LaneMask)value & (lanes_abs(value) > 1e-15f));
}

static void report_batch(const Solver *solver, const Batch *batch) {
    float *contacts[LANE_COUNT], *presses[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        contacts[lane] = (float *)batch->presses[lane]->contact;
        presses[lane] = (float *)batch->presses[lane];
    }
    LaneBatch *lanes = batch_lanes(solver, batch);
    const Lanes zero = lanes_all(0);
    Frame frame = frame_of(contacts);
    Lanes pushes[CONTACT_POINTS] = {0}, impulse = zero, gap = lanes_all(1e30f);
    Lanes3 moment = {zero, zero, zero};
    for (int i = 0; i < batch->points; i++) {
        const LaneRow *row = row_at(lanes, batch->sides, batch->extras, 2 + i);
        pushes[i] = flush(row->impulse);
        impulse += row->total;
        gap = lanes_min(gap, row->gap);
        moment = lanes3_add(moment, lanes3_scale(arm_of(contacts, i), row->total));
    }
    const LaneRow *a = row_at(lanes, batch->sides, batch->extras, 0);
    const LaneRow *b = row_at(lanes, batch->sides, batch->extras, 1);
    const LaneRow *twist = row_at(lanes, batch->sides, batch->extras, 2 + batch->points);
    Lanes3 drag = lanes3_add(lanes3_scale(frame.tangents[0], a->impulse),
                             lanes3_scale(frame.tangents[1], b->impulse));
    Lanes3 dragged = lanes3_add(lanes3_scale(frame.tangents[0], a->total),
                                lanes3_scale(frame.tangents[1], b->total));
    Lanes3 force = lanes3_add(dragged, lanes3_scale(frame.normal, impulse));
    Lanes3 torque =
        lanes3_add(lanes3_cross(moment, frame.normal), lanes3_cross(lanes->middle, dragged));
    torque =
        lanes3_add(torque, lanes3_scale(frame.normal, batch->points > 1 ? twist->total : zero));
    lanes_scatter(presses, QUAD_AT(Press, pushes), pushes);
    lanes_scatter(presses, QUAD_AT(Press, drag),
                  (Lanes[]){flush(drag.x), flush(drag.y), flush(drag.z),
                            batch->points > 1 ? flush(twist->impulse) : zero});
    lanes_scatter(presses, QUAD_AT(Press, torque),
                  (Lanes[]){torque.x, torque.y, torque.z, flush(impulse)});
    lanes_scatter(presses, QUAD_AT(Press, force), (Lanes[]){force.x, force.y, force.z, gap});
}

static void finish(Solver *solver) {
    ARRAY_EACH (batch, &solver->batches) {
        look_ahead(solver, batch, false);
        if (batch->bounces && batch->sides == 1) {
            bounce_batch(solver, batch, 1);
        } else if (batch->bounces) {
            bounce_batch(solver, batch, 2);
        }
        report_batch(solver, batch);
    }
}

const ContactKernel KERNEL_NAME = {LANE_COUNT, prepare, push, relax, finish};
