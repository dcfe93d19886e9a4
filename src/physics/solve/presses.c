// Readies contacts for the kernel: how each of their bodies responds, and which go side by side.
#include "physics/solve/stages.h"

#define START_COLUMN 6
#define GAIN_COLUMN 7
// Presses are sorted by colour, and within it by these many shapes of batch.
#define BATCH_SHAPES 32

static Response *response_add(Solver *solver) {
    int count = solver->responses.count + 1;
    ARRAY_RESIZE(&solver->responses, count);
    return &solver->responses.items[count - 1];
}

static void set_column(Response *response, int column, Screw twist) {
    response->twists[0][column] = twist.angular.x;
    response->twists[1][column] = twist.angular.y;
    response->twists[2][column] = twist.angular.z;
    response->twists[3][column] = twist.linear.x;
    response->twists[4][column] = twist.linear.y;
    response->twists[5][column] = twist.linear.z;
}

HOT void response_add_free(Solver *solver, Mover *mover) {
    const Body *body = body_at(solver->state, mover->body);
    const Presence *presence = solver_presence(solver, mover->body);
    mover->response = solver->responses.count;
    Response *response = response_add(solver);
    Mat3 turning = mat3_mul(presence->axes, presence->whitening);
    float sliding = 1 / scalar_sqrt(body->mass);
    Screw start = body_start(body);
    Vec3 fall = vec3_add_scaled(solver->state->header.gravity, body->force, sliding * sliding);
    Vec3 whirl = vec3_is_zero(body->torque)
                     ? body->torque
                     : mat3_apply(turning, mat3_unapply(turning, body->torque));
    Screw gain = {vec3_scale(whirl, SUBSTEP), vec3_scale(fall, SUBSTEP)};
    *response = (Response){
        {{turning.x.x, turning.y.x, turning.z.x, 0, 0, 0, start.angular.x, gain.angular.x},
         {turning.x.y, turning.y.y, turning.z.y, 0, 0, 0, start.angular.y, gain.angular.y},
         {turning.x.z, turning.y.z, turning.z.z, 0, 0, 0, start.angular.z, gain.angular.z},
         {0, 0, 0, sliding, 0, 0, start.linear.x, gain.linear.x},
         {0, 0, 0, 0, sliding, 0, start.linear.y, gain.linear.y},
         {0, 0, 0, 0, 0, sliding, start.linear.z, gain.linear.z}},
        solver->speed_count};
    solver->speed_count += ROOT_SPEEDS;
}

// These work on the six rows of a twist, whether of floats or of quads of them.
#define SHIFT_TWIST(t, by)                                                                         \
    ((t)[3] += (t)[1] * (by).z - (t)[2] * (by).y, (t)[4] += (t)[2] * (by).x - (t)[0] * (by).z,     \
     (t)[5] += (t)[0] * (by).y - (t)[1] * (by).x)
#define TWIST_DOT(t, w)                                                                            \
    (((t)[0] * (w).angular.x + (t)[1] * (w).angular.y + (t)[2] * (w).angular.z) +                  \
     ((t)[3] * (w).linear.x + (t)[4] * (w).linear.y + (t)[5] * (w).linear.z))
#define TWIST_SUBTRACT(t, s, by)                                                                   \
    ((t)[0] -= (s).angular.x * (by), (t)[1] -= (s).angular.y * (by),                               \
     (t)[2] -= (s).angular.z * (by), (t)[3] -= (s).linear.x * (by), (t)[4] -= (s).linear.y * (by), \
     (t)[5] -= (s).linear.z * (by))

typedef struct {
    Quad halves[2][6];
} Columns;

ALWAYS_INLINE Columns columns_read(const Response *response, Vec3 shift) {
    Columns columns;
    UNROLLED
    for (int half = 0; half < 2; half++) {
        UNROLLED
        for (int i = 0; i < 6; i++) {
            columns.halves[half][i] = *(const Quad *)(response->twists[i] + 4 * half);
        }
        SHIFT_TWIST(columns.halves[half], shift);
    }
    return columns;
}

ALWAYS_INLINE void columns_write(Response *response, const Columns *columns) {
    UNROLLED
    for (int i = 0; i < 12; i++) {
        *(Quad *)(response->twists[i / 2] + 4 * (i % 2)) = columns->halves[i % 2][i / 2];
    }
}

// Appends copies of a response's extras, as seen from a point that much farther on.
static void copy_extras(Solver *solver, const Response *from, Vec3 shift) {
    for (int i = 0; i < from->extra_count; i++) {
        Extra extra = solver->extras.items[from->first_extra + i];
        SHIFT_TWIST(extra.twist, shift);
        ARRAY_PUSH(&solver->extras, extra);
    }
}

// A link moves as its parent does, less what its own freedoms give way by.
static void inherit_response(Solver *solver, const Link *link, const Response *parent, Vec3 shift,
                             Response *response) {
    const Linkage *linkage = &solver->linkages.items[link->linkage];
    Columns columns = columns_read(parent, shift);
    copy_extras(solver, parent, shift);
    for (int i = link->first_freedom; i < link->first_freedom + link->freedom_count; i++) {
        const Freedom *freedom = &solver->freedoms.items[i];
        Screw axis = spatial_twist_at(freedom->axis, link->centre);
        Screw reaction = spatial_wrench_at(freedom->reaction, link->centre);
        UNROLLED
        for (int half = 0; half < 2; half++) {
            Quad given = TWIST_DOT(columns.halves[half], reaction);
            TWIST_SUBTRACT(columns.halves[half], axis, given);
        }
        for (int j = response->first_extra; j < solver->extras.count; j++) {
            float *twist = solver->extras.items[j].twist, given = TWIST_DOT(twist, reaction);
            TWIST_SUBTRACT(twist, axis, given);
        }
        Extra own = {.speed = freedom_speed(linkage, i)};
        TWIST_SUBTRACT(own.twist, axis, (float)-freedom->whitening);
        ARRAY_PUSH(&solver->extras, own);
    }
    columns_write(response, &columns);
}

static void add_link_response(Solver *solver, Link *link) {
    const Linkage *linkage = &solver->linkages.items[link->linkage];
    link->response = solver->responses.count;
    Response *response = response_add(solver);
    response->block = linkage->block;
    response->first_extra = solver->extras.count;
    if (link->joint == NONE) {
        for (int i = 0; i < 6; i++) {
            UNROLLED
            for (int column = 0; column < ROOT_SPEEDS; column++) {
                response->twists[i][column] =
                    column < 6 ? (float)linkage->root.rows[column].at[i] : 0;
            }
        }
    } else if (link->parent < 0) {
        inherit_response(solver, link, solver->responses.items, vec3_all(0), response);
    } else {
        const Link *parent = &solver->links.items[link->parent];
        inherit_response(solver, link, &solver->responses.items[parent->response],
                         vec3_sub(link->centre, parent->centre), response);
    }
    response->extra_count = solver->extras.count - response->first_extra;
    Screw start = spatial_twist_at(link->start, link->centre);
    start.linear = vec3_add(start.linear, link->bend);
    set_column(response, START_COLUMN, start);
    set_column(response, GAIN_COLUMN, spatial_twist_at(link->gain, link->centre));
}

// Links get theirs only when something touches them, or a link beyond them.
static int response_of(Solver *solver, const Mover *mover) {
    if (mover->link < 0) {
        return mover->response;
    }
    Link *links = solver->links.items;
    while (!links[mover->link].response) {
        int first = mover->link;
        while (links[first].parent >= 0 && !links[links[first].parent].response) {
            first = links[first].parent;
        }
        add_link_response(solver, &links[first]);
    }
    return links[mover->link].response;
}

static int kinematic_response(Solver *solver, const Presence *presence) {
    if (presence->traits & TRAIT_STATIC) {
        return 0;
    }
    Screw mean = {presence->spin, presence->velocity};
    Screw change = {presence->spinning_up, presence->speeding};
    Response *response = response_add(solver);
    *response = (Response){0};
    set_column(response, START_COLUMN, screw_add_scaled(mean, change, (float)-END_SHARE));
    set_column(response, GAIN_COLUMN, screw_add_scaled((Screw){0}, change, 1.0f / SUBSTEPS));
    return solver->responses.count - 1;
}

// Two links of one linkage share speeds, so their contact is given one side: the difference.
static void merge_sides(Solver *solver, Press *press) {
    Response *merged = response_add(solver);
    const Response *own = &solver->responses.items[press->responses[0]];
    const Response *other = &solver->responses.items[press->responses[1]];
    Vec3 shift = vec3_negate(press->contact->offset);
    Columns columns = columns_read(own, vec3_all(0)), theirs = columns_read(other, shift);
    for (int i = 0; i < 12; i++) {
        columns.halves[i % 2][i / 2] -= theirs.halves[i % 2][i / 2];
    }
    *merged = (Response){.block = own->block, .first_extra = solver->extras.count};
    columns_write(merged, &columns);
    copy_extras(solver, own, vec3_all(0));
    for (int i = 0; i < other->extra_count; i++) {
        Extra extra = solver->extras.items[other->first_extra + i];
        SHIFT_TWIST(extra.twist, shift);
        // Both lists run from the root, so what they share comes first in each.
        int at = merged->first_extra + i;
        if (i >= own->extra_count || solver->extras.items[at].speed != extra.speed) {
            at = solver->extras.count;
            ARRAY_PUSH(&solver->extras, (Extra){.speed = extra.speed});
        }
        for (int j = 0; j < 6; j++) {
            solver->extras.items[at].twist[j] -= extra.twist[j];
        }
    }
    merged->extra_count = solver->extras.count - merged->first_extra;
    press->responses[0] = solver->responses.count - 1;
    press->responses[1] = 0;
}

HOT void presses_add(Solver *solver, const Mover *mover) {
    int count = (int)body_at(solver->state, mover->body)->contact_count;
    if (count == 0) {
        return;
    }
    Contact *contacts = (Contact *)contacts_of(solver->state, mover->body);
    const Grip *grips = islands_grips(solver->islands, solver->state, mover->body);
    int own = response_of(solver, mover), first = solver->presses.count;
    ARRAY_RESIZE(&solver->presses, first + count);
    for (int i = 0; i < count; i++) {
        Press *press = &solver->presses.items[first + i];
        uint32_t holder = contacts[i].other.holder;
        const Mover *other = solver_mover(solver, holder);
        press->contact = &contacts[i];
        press->grip = &grips[i];
        press->owner = mover->body;
        press->responses[0] = own;
        press->responses[1] = other ? response_of(solver, other)
                              : holder & SCENERY_BIT
                                  ? 0
                                  : kinematic_response(solver, solver_presence(solver, holder));
        if (solver->responses.items[own].block ==
            solver->responses.items[press->responses[1]].block) {
            merge_sides(solver, press);
        }
        const Response *a = &solver->responses.items[press->responses[0]];
        const Response *b = &solver->responses.items[press->responses[1]];
        press->points = contact_point_count(press->contact);
        press->extras = a->extra_count + b->extra_count;
        press->bounces = press->grip->restitution > 0;
        press->blocks[0] = a->block;
        press->blocks[1] = b->block;
    }
}

// The first colour that neither side has. Past 64, each gets one later than any it had before.
static int choose_colour(Solver *solver, const Press *press) {
    int32_t own = press->blocks[0], other = press->blocks[1];
    uint64_t *marks[2] = {solver->colours.items + 2 * (own / ROOT_SPEEDS),
                          solver->colours.items + 2 * ((other ? other : own) / ROOT_SPEEDS)};
    uint64_t unused = ~(marks[0][0] | marks[1][0]);
    if (unused) {
        int colour = __builtin_ctzll(unused);
        marks[0][0] |= (uint64_t)1 << colour;
        marks[1][0] |= (uint64_t)1 << colour;
        return colour;
    }
    uint64_t late = marks[0][1] > marks[1][1] ? marks[0][1] : marks[1][1];
    marks[0][1] = marks[1][1] = late + 1;
    return 64 + (int)late;
}

static int sort_key(const Press *press) {
    return press->colour * BATCH_SHAPES + (press->responses[1] != 0) * 16 +
           int_min(press->extras, 3) * 4 + press->points - 1;
}

// Leaves the presses' numbers in `order`.
static void sort_presses(Solver *solver) {
    int marks = 2 * (solver->speed_count / ROOT_SPEEDS), colours = 0;
    ARRAY_RESIZE(&solver->colours, marks);
    memset(solver->colours.items, 0, (size_t)marks * sizeof(uint64_t));
    ARRAY_EACH (press, &solver->presses) {
        press->colour = choose_colour(solver, press);
        press->key = sort_key(press);
        colours = int_max(colours, press->colour + 1);
    }
    ARRAY_RESIZE(&solver->counts, colours * BATCH_SHAPES + 1);
    int *counts = memset(solver->counts.items, 0, (size_t)solver->counts.count * sizeof(int));
    ARRAY_EACH (press, &solver->presses) {
        counts[press->key + 1]++;
    }
    for (int i = 1; i < solver->counts.count; i++) {
        counts[i] += counts[i - 1];
    }
    ARRAY_RESIZE(&solver->order, solver->presses.count);
    for (int i = 0; i < solver->presses.count; i++) {
        solver->order.items[counts[solver->presses.items[i].key]++] = i;
    }
}

void presses_batch(Solver *solver) {
    sort_presses(solver);
    solver->batches.count = 0;
    for (int next = 0; next < solver->order.count;) {
        Batch batch = {.sides = 1};
        int colour = solver->presses.items[solver->order.items[next]].colour;
        for (int lane = 0; lane < solver->kernel->lane_count; lane++) {
            Press *press = next < solver->order.count
                               ? &solver->presses.items[solver->order.items[next]]
                               : NULL;
            if (!press || press->colour != colour) {
                batch.presses[lane] = &solver->idle_press;
                continue;
            }
            next++;
            batch.presses[lane] = press;
            batch.points = int_max(batch.points, press->points);
            batch.sides = press->responses[1] ? 2 : batch.sides;
            batch.extras = int_max(batch.extras, press->extras);
            batch.bounces |= press->bounces;
            for (int side = 0; side < 2; side++) {
                batch.blocks[side][lane] = press->blocks[side];
            }
        }
        ARRAY_PUSH(&solver->batches, batch);
    }
}
