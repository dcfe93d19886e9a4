#include "maze/flow.h"

#include <boltyard/physics.h>

#define TICK (1.0f / BY_TICKS_PER_SECOND)

// In cells and seconds. A drop is slow enough off the mark that a quarter turn is all but over when
// it reaches the next cell, which is what lets the solver treat that turn as instant.
static const float GRAVITY = 14, DRAG = 3.0f;
static const float LEAST_SLOPE = 0.3f; // the sine of 17°: on less, a drop clings
static const float CREEP = 0.4f;       // the slope that draws it out of a level pipe, to a joint
static const float VALVE_PULL = 0.7f;  // and the least that draws it through a valve
static const float BEND_KEEPS = 0.6f;  // of its speed
// Two drops close by at most 2 × GRAVITY / DRAG × TICK = 0.16 in a tick, so none slips past.
static const float MERGING_DISTANCE = 0.42f;
static const float BEAD_FOLLOW = 0.27f; // of the way to the bead ahead, in a tick

typedef struct {
    Flow *flow;
    const Pipes *pipes;
    Vec3 down;
    GameEvents *events;
} Step;

Vec3 drop_position(const Drop *drop, const Pipes *pipes) {
    Vec3 centre = pipes_centre(pipes, drop->cell);
    return drop->way == WAY_NONE ? centre
                                 : vec3_add_scaled(centre, way_vector((Way)drop->way), drop->along);
}

Flow flow_at_start(const Pipes *pipes) {
    Flow flow = {0};
    for (int i = 0; i < pipes->drop_count; i++) {
        Drop *drop = &flow.drops[i];
        *drop = (Drop){pipes->starts[i], WAY_NONE, .host = i, .trail_length = 1,
                       .trail = {(int16_t)pipes->starts[i]}};
        for (int bead = 0; bead < DROP_BEADS; bead++) {
            drop->beads[bead] = drop_position(drop, pipes);
        }
    }
    return flow;
}

static void tell(const Step *step, GameEventKind kind, const Drop *drop, float strength) {
    if (step->events) {
        ARRAY_PUSH(step->events,
                   (GameEvent){kind, 0, drop->host, drop_position(drop, step->pipes), strength});
    }
}

static Way steepest_exit(const Step *step, int cell) {
    unsigned exits = pipes_exits(step->pipes, cell, step->flow->gate_ticks > 0);
    Way steepest = WAY_NONE;
    float most = LEAST_SLOPE;
    for (Way way = WAY_RIGHT; way < WAY_COUNT; way++) {
        float slope = vec3_dot(step->down, way_vector(way));
        if (exits >> way & 1 && slope > most) {
            steepest = way;
            most = slope;
        }
    }
    return steepest;
}

static bool is_in_valve(const Drop *drop, const Pipes *pipes) {
    Fitting fitting = pipes->fittings[drop->cell];
    return fitting.kind == FITTING_INLET && fitting.way == drop->way;
}

static void set_off(const Step *step, Drop *drop) {
    drop->way = drop->is_drained ? WAY_NONE : (int32_t)steepest_exit(step, drop->cell);
    if (is_in_valve(drop, step->pipes)) {
        tell(step, GAME_LAUNCHED, drop, 1);
    }
}

static void note_visit(const Step *step, Drop *drop) {
    if (drop->trail[0] != drop->cell) {
        memmove(drop->trail + 1, drop->trail, sizeof drop->trail - sizeof *drop->trail);
        drop->trail[0] = (int16_t)drop->cell;
        drop->trail_length = int_min(drop->trail_length + 1, DROP_TRAIL);
    }
    FittingKind kind = step->pipes->fittings[drop->cell].kind;
    drop->is_drained = kind == FITTING_DRAIN;
    if (kind == FITTING_SWITCH && step->flow->gate_ticks == 0) {
        step->flow->gate_ticks = 1;
        tell(step, GAME_PLATE_PRESSED, drop, 1);
    }
}

// It has run past one end of its pipe.
static void arrive(const Step *step, Drop *drop) {
    bool went_on = drop->along > 0.5f;
    Way heading = went_on ? (Way)drop->way : way_opposite((Way)drop->way);
    float beyond = went_on ? drop->along - 1 : -drop->along, speed = scalar_abs(drop->speed);
    drop->cell = went_on ? pipes_next(step->pipes, drop->cell, heading) : drop->cell;
    drop->way = WAY_NONE;
    drop->along = drop->speed = 0;
    note_visit(step, drop);
    set_off(step, drop);
    if (drop->way == WAY_NONE) {
        tell(step, GAME_IMPACT, drop, speed);
    } else if (drop->way != (int32_t)way_opposite(heading)) {
        float kept = drop->way == (int32_t)heading ? 1 : BEND_KEEPS;
        drop->along = beyond * kept;
        drop->speed = speed * kept;
    }
}

static void slide(const Step *step, Drop *drop) {
    if (drop->way == WAY_NONE) {
        set_off(step, drop);
    }
    if (drop->way == WAY_NONE) {
        return;
    }
    float slope = vec3_dot(step->down, way_vector((Way)drop->way));
    if (is_in_valve(drop, step->pipes)) {
        slope = scalar_max(slope, VALVE_PULL);
    } else if (scalar_abs(slope) <= LEAST_SLOPE) {
        slope = drop->along < 0.5f ? -CREEP : CREEP;
    }
    drop->speed += (GRAVITY * slope - DRAG * drop->speed) * TICK;
    drop->along += drop->speed * TICK;
    if (drop->along < 0 || drop->along >= 1) {
        arrive(step, drop);
    }
}

static bool is_own(const Flow *flow, int index) {
    return flow->drops[index].host == index;
}

// Drops this near are in one pipe, or in two that meet, with nothing shut between them.
static void merge(const Step *step, int first, int second) {
    Drop *drops = step->flow->drops;
    if (!is_own(step->flow, first) || !is_own(step->flow, second) ||
        vec3_distance(drop_position(&drops[first], step->pipes),
                      drop_position(&drops[second], step->pipes)) > MERGING_DISTANCE) {
        return;
    }
    for (int i = 0; i < step->pipes->drop_count; i++) {
        drops[i].host = drops[i].host == second ? first : drops[i].host;
    }
    tell(step, GAME_GOAL_DONE, &drops[first], 1);
}

static Vec3 follow(Vec3 bead, Vec3 ahead) {
    return vec3_distance(bead, ahead) < 1e-3f ? ahead : vec3_lerp(bead, ahead, BEAD_FOLLOW);
}

// A drop that has merged hangs on the tail of its host.
static void draw_out(const Step *step, int index) {
    Drop *drop = &step->flow->drops[index];
    drop->beads[0] = is_own(step->flow, index)
                         ? drop_position(drop, step->pipes)
                         : follow(drop->beads[0], step->flow->drops[drop->host].beads[0]);
    for (int bead = DROP_BEADS - 1; bead > 0; bead--) {
        drop->beads[bead] = follow(drop->beads[bead], drop->beads[bead - 1]);
    }
}

void flow_step(Flow *flow, const Pipes *pipes, Vec3 down, GameEvents *events) {
    Step step = {flow, pipes, down, events};
    flow->gate_ticks += flow->gate_ticks > 0 && flow->gate_ticks < BY_TICKS_PER_SECOND;
    for (int i = 0; i < pipes->drop_count; i++) {
        if (is_own(flow, i)) {
            slide(&step, &flow->drops[i]);
        }
    }
    for (int second = 1; second < pipes->drop_count; second++) {
        for (int first = 0; first < second; first++) {
            merge(&step, first, second);
        }
    }
    for (int i = 0; i < pipes->drop_count; i++) {
        draw_out(&step, i);
    }
}

int flow_drops_apart(const Flow *flow, const Pipes *pipes) {
    int count = 0;
    for (int i = 0; i < pipes->drop_count; i++) {
        count += is_own(flow, i);
    }
    return count;
}

bool flow_is_still(const Flow *flow, const Pipes *pipes) {
    bool is_still = flow->gate_ticks != 1; // a drop that waits at the gate has yet to notice
    for (int i = 0; i < pipes->drop_count; i++) {
        is_still &= !is_own(flow, i) || flow->drops[i].way == WAY_NONE;
    }
    return is_still;
}

bool flow_has_drained(const Flow *flow, const Pipes *pipes) {
    bool has_drained = false;
    for (int i = 0; i < pipes->drop_count; i++) {
        has_drained |= flow->drops[i].is_drained != 0;
    }
    return has_drained;
}

static bool is_a_cell(const Pipes *pipes, int cell) {
    return cell >= 0 && cell < pipes_cell_count(pipes);
}

bool flow_is_sound(const Flow *flow, const Pipes *pipes) {
    bool is_sound = flow->gate_ticks >= 0;
    for (int i = 0; is_sound && i < pipes->drop_count; i++) {
        const Drop *drop = &flow->drops[i];
        is_sound = is_a_cell(pipes, drop->cell) && drop->host >= 0 && drop->host <= i &&
                   drop->way >= 0 && drop->way <= WAY_NONE &&
                   (drop->way == WAY_NONE || pipes->links[drop->cell] >> drop->way & 1) &&
                   drop->trail_length >= 0 && drop->trail_length <= DROP_TRAIL;
        for (int back = 0; back < DROP_TRAIL; back++) {
            is_sound &= is_a_cell(pipes, drop->trail[back]);
        }
    }
    return is_sound;
}
