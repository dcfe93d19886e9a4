// The part of contact_kernel.inc that turns contacts into rows.

typedef struct {
    Lanes3 normal, tangents[2];
} Frame;

// A unit impulse on the other body, about the owner's centre.
typedef struct {
    Lanes3 torque, force;
} LaneWrench;

ALWAYS_INLINE Lanes3 gather3(float *const from[], int offset, Lanes *fourth) {
    Lanes quad[4];
    lanes_gather(from, offset, quad);
    if (fourth) {
        *fourth = quad[3];
    }
    return (Lanes3){quad[0], quad[1], quad[2]};
}

ALWAYS_INLINE Lanes3 arm_of(float *const contacts[], int point) {
    return gather3(contacts, QUAD_AT(Contact, points) + 4 * point, NULL);
}

ALWAYS_INLINE Frame frame_of(float *const contacts[]) {
    const Lanes zero = lanes_all(0);
    Lanes3 n = gather3(contacts, QUAD_AT(Contact, normal), NULL);
    LaneMask sideways = lanes_abs(n.x) > 0.6f;
    Lanes3 across = {lanes_select(sideways, n.y, zero), lanes_select(sideways, -n.x, n.z),
                     lanes_select(sideways, zero, -n.y)};
    across = lanes3_scale(across, 1 / lanes_sqrt(lanes3_dot(across, across)));
    return (Frame){n, {across, lanes3_cross(n, across)}};
}

ALWAYS_INLINE Lanes wrench_along(const LaneWrench *wrench, const Lanes *twist, int stride) {
    return (wrench->torque.x * twist[0] + wrench->torque.y * twist[stride] +
            wrench->torque.z * twist[2 * stride]) +
           (wrench->force.x * twist[3 * stride] + wrench->force.y * twist[4 * stride] +
            wrench->force.z * twist[5 * stride]);
}

// The wrenches are those on this side, about its own centre.
static void weigh_root(const Solver *solver, const Batch *batch, int side,
                       const LaneWrench *wrenches) {
    float *responses[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        responses[lane] = solver->responses.items[batch->presses[lane]->responses[side]].twists[0];
    }
    Lanes twists[6 * ROOT_SPEEDS];
    UNROLLED
    for (int i = 0; i < 6 * ROOT_SPEEDS; i += 4) {
        lanes_gather(responses, i, twists + i);
    }
    LaneBatch *lanes = batch_lanes(solver, batch);
    for (int i = 0; i < row_count(batch); i++) {
        LaneRow *row = row_at(lanes, batch->sides, batch->extras, i);
        const LaneWrench wrench = wrenches[i];
        UNROLLED
        for (int column = 0; column < 6; column++) {
            row->weights[6 * side + column] = wrench_along(&wrench, twists + column, ROOT_SPEEDS);
        }
        row->start += wrench_along(&wrench, twists + 6, ROOT_SPEEDS);
        row->gain += wrench_along(&wrench, twists + 7, ROOT_SPEEDS);
    }
}

// Each lane's extras are its owner's and then the other's, padded with extra 0, which is zero.
static void weigh_extras(Solver *solver, const Batch *batch, const LaneWrench *on_own,
                         const LaneWrench *on_other) {
    LaneBatch *lanes = batch_lanes(solver, batch);
    for (int column = 0; column < batch->extras; column++) {
        float *extras[LANE_COUNT];
        LaneMask is_own;
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            const Response *own = &solver->responses.items[batch->presses[lane]->responses[0]];
            const Response *other = &solver->responses.items[batch->presses[lane]->responses[1]];
            int past = column - own->extra_count;
            Extra *extra =
                &solver->extras.items[past < 0                    ? own->first_extra + column
                                      : past < other->extra_count ? other->first_extra + past
                                                                  : 0];
            extras[lane] = extra->twist;
            is_own[lane] = past < 0 ? -1 : 0;
            solver->picks.items[batch->first_pick + column * LANE_COUNT + lane] = extra->speed;
        }
        Lanes twist[8];
        lanes_gather(extras, 0, twist);
        lanes_gather(extras, 4, twist + 4);
        for (int i = 0; i < row_count(batch); i++) {
            Lanes weight = wrench_along(&on_own[i], twist, 1);
            if (batch->sides == 2) {
                weight = lanes_select(is_own, weight, wrench_along(&on_other[i], twist, 1));
            }
            row_at(lanes, batch->sides, batch->extras, i)->weights[6 * batch->sides + column] =
                weight;
        }
    }
}

ALWAYS_INLINE Lanes lane_rows_product(const Batch *batch, const LaneRow *a, const LaneRow *b) {
    Lanes sum = dot6(a->weights, b->weights);
    if (batch->sides == 2) {
        sum += dot6(a->weights + 6, b->weights + 6);
    }
    for (int i = 6 * batch->sides; i < 6 * batch->sides + batch->extras; i++) {
        sum += a->weights[i] * b->weights[i];
    }
    return sum;
}

// A row that nothing can move along gets no mass, and so no impulse.
static void find_masses(const Batch *batch, LaneBatch *lanes) {
    const float least = 1e-13f;
    for (int i = 2; i < row_count(batch); i++) {
        LaneRow *row = row_at(lanes, batch->sides, batch->extras, i);
        Lanes give = lane_rows_product(batch, row, row);
        row->mass = lanes_select(give > least, row->mass / (give + least), lanes_all(0));
    }
    const LaneRow *a = row_at(lanes, batch->sides, batch->extras, 0);
    const LaneRow *b = row_at(lanes, batch->sides, batch->extras, 1);
    Lanes aa = lane_rows_product(batch, a, a), bb = lane_rows_product(batch, b, b);
    lanes->trace = aa + bb + least;
    Lanes shrink = 1 / lanes->trace;
    // The addition keeps the pair solvable when only one direction gives.
    lanes->give[0] = aa * shrink + 1e-5f;
    lanes->give[1] = lane_rows_product(batch, a, b) * shrink;
    lanes->give[2] = bb * shrink + 1e-5f;
    Lanes scale = shrink / (lanes->give[0] * lanes->give[2] - lanes->give[1] * lanes->give[1]);
    scale = lanes_select(aa + bb > least, scale, lanes_all(0));
    lanes->masses[0] = lanes->give[2] * scale;
    lanes->masses[1] = -lanes->give[1] * scale;
    lanes->masses[2] = lanes->give[0] * scale;
}

// Field by field, as gcc clears a whole row with a slow string instruction.
ALWAYS_INLINE void row_begin(LaneRow *row, Lanes mass, Lanes impulse) {
    row->start = row->gain = row->total = lanes_all(0);
    row->mass = mass;
    row->impulse = impulse;
}

// Fills in all but the weights and masses, and gives each row's wrench. For now, a row's mass is 1
// if it is there and 0 if not.
static void lay_out_rows(const Batch *batch, LaneBatch *lanes, float *const contacts[],
                         float *const grips[], LaneWrench *wrenches) {
    const Lanes zero = lanes_all(0), one = lanes_all(1);
    Frame frame = frame_of(contacts);
    Lanes gaps[CONTACT_POINTS], pushes[CONTACT_POINTS], twist;
    lanes_gather(grips, QUAD_AT(Grip, gaps), gaps);
    lanes_gather(contacts, QUAD_AT(Contact, pushes), pushes);
    Lanes3 belt = gather3(grips, QUAD_AT(Grip, belt), &lanes->friction);
    Lanes3 drag = gather3(contacts, QUAD_AT(Contact, drag), &twist);
    Lanes lowest = lanes_min(lanes_min(gaps[0], gaps[1]), lanes_min(gaps[2], gaps[3]));
    Lanes3 arms[CONTACT_POINTS], sum = {zero, zero, zero};
    Lanes bearings[CONTACT_POINTS], bearing = zero;
    for (int i = 0; i < batch->points; i++) {
        arms[i] = arm_of(contacts, i);
        bearings[i] = lanes_max(one - (gaps[i] - lowest) * (1 / BEARING_DEPTH), zero);
        sum = lanes3_add(sum, lanes3_scale(arms[i], bearings[i]));
        bearing += bearings[i];
    }
    lanes->middle = lanes3_scale(sum, 1 / bearing);
    lanes->radius = zero;
    for (int i = 0; i < 2; i++) {
        wrenches[i] =
            (LaneWrench){lanes3_cross(lanes->middle, frame.tangents[i]), frame.tangents[i]};
        LaneRow *row = row_at(lanes, batch->sides, batch->extras, i);
        row_begin(row, zero, lanes3_dot(drag, frame.tangents[i]));
        row->start = lanes3_dot(belt, frame.tangents[i]);
    }
    for (int i = 0; i < batch->points; i++) {
        Lanes3 out = lanes3_sub(arms[i], lanes->middle);
        LaneRow *row = row_at(lanes, batch->sides, batch->extras, 2 + i);
        row_begin(row, lanes_select(gaps[i] < ABSENT_GAP, one, zero), pushes[i]);
        row->gap = gaps[i];
        row->lever = lanes_sqrt(lanes3_dot(out, out));
        lanes->radius = lanes_max(lanes->radius, row->lever * bearings[i]);
        wrenches[2 + i] = (LaneWrench){lanes3_cross(arms[i], frame.normal), frame.normal};
    }
    if (batch->points > 1) {
        wrenches[2 + batch->points] = (LaneWrench){frame.normal, {zero, zero, zero}};
        row_begin(row_at(lanes, batch->sides, batch->extras, 2 + batch->points), one, twist);
    }
}

ALWAYS_INLINE void warm_start(const Solver *solver, const Batch *batch, int sides) {
    Speeds speeds;
    speeds_read(solver, batch, sides, batch->extras, solver->speeds.items, &speeds);
    for (int i = 0; i < row_count(batch); i++) {
        const LaneRow *row = row_at(batch_lanes(solver, batch), sides, batch->extras, i);
        row_apply(row, &speeds, sides, batch->extras, row->impulse);
    }
    speeds_write(solver, batch, sides, batch->extras, &speeds);
}

static void prepare_batch(Solver *solver, const Batch *batch) {
    float *contacts[LANE_COUNT], *grips[LANE_COUNT];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        contacts[lane] = (float *)batch->presses[lane]->contact;
        grips[lane] = (float *)batch->presses[lane]->grip;
    }
    LaneBatch *lanes = batch_lanes(solver, batch);
    LaneWrench on_own[3 + CONTACT_POINTS], on_other[3 + CONTACT_POINTS];
    lay_out_rows(batch, lanes, contacts, grips, on_other);
    Lanes3 offset = gather3(contacts, QUAD_AT(Contact, offset), NULL);
    for (int i = 0; i < row_count(batch); i++) {
        LaneWrench *wrench = &on_other[i];
        on_own[i] = (LaneWrench){lanes3_scale(wrench->torque, lanes_all(-1)),
                                 lanes3_scale(wrench->force, lanes_all(-1))};
        wrench->torque = lanes3_sub(wrench->torque, lanes3_cross(offset, wrench->force));
    }
    weigh_root(solver, batch, 0, on_own);
    if (batch->sides == 2) {
        weigh_root(solver, batch, 1, on_other);
    }
    weigh_extras(solver, batch, on_own, on_other);
    find_masses(batch, lanes);
    if (batch->sides == 1) {
        warm_start(solver, batch, 1);
    } else {
        warm_start(solver, batch, 2);
    }
}

// The presses of a large island are batched in no order of memory. This asks for those of the batch
// after next, and for what those of the next point at.
ALWAYS_INLINE void look_ahead(const Solver *solver, const Batch *batch, bool preparing) {
    if (solver->batches.count < BATCHES_IN_CACHE ||
        batch + 2 >= solver->batches.items + solver->batches.count) {
        return;
    }
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const Press *press = batch[1].presses[lane];
        prefetch_all(batch[2].presses[lane], sizeof(Press));
        prefetch_all(press->contact, sizeof(Contact));
        if (preparing) {
            __builtin_prefetch(press->grip);
            prefetch_all(&solver->responses.items[press->responses[0]], sizeof(Response));
            prefetch_all(&solver->responses.items[press->responses[1]], sizeof(Response));
        }
    }
}

// The lanes begin with room for the extra speeds of the batch in hand.
static void prepare(Solver *solver) {
    int lanes = 1, picks = 0;
    ARRAY_EACH (batch, &solver->batches) {
        lanes = int_max(lanes, batch->extras);
    }
    ARRAY_EACH (batch, &solver->batches) {
        batch->first_lanes = lanes;
        batch->first_pick = picks;
        lanes += LANES_IN(LaneBatch) +
                 row_count(batch) * (LANES_IN(LaneRow) + 6 * batch->sides + batch->extras);
        picks += batch->extras * LANE_COUNT;
    }
    ARRAY_RESIZE(&solver->lanes,
                 (lanes + 1) * LANE_COUNT + FETCH_AHEAD + CONTACT_POINTS * FETCH_A_POINT);
    ARRAY_RESIZE(&solver->picks, picks);
    ARRAY_EACH (batch, &solver->batches) {
        look_ahead(solver, batch, true);
        prepare_batch(solver, batch);
    }
}
