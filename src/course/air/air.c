#include "course/air/air.h"

#include "base/hash.h"
#include "course/things.h"
#include "game/input.h"

// A force is shared among the air within this depth, as if the slice were so thick.
#define AIR_DEPTH 3.0f   // metres
#define VISCOSITY 0.015f // m²/s: it stands for eddies that are smaller than a cell
#define BUOYANCY 9.0f    // m/s² for a heat of 1
#define COOLING 0.12f

// A vent is a row of puffs.
#define VENT_PITCH 0.5f // metres between them
#define VENT_RADIUS 0.75f
#define VENT_GRIP 0.3f
#define VENT_RAMP 0.4f // seconds in which it comes up to speed, or dies down
#define VENT_HEATING 0.1f
#define VENT_DYE 0.12f
#define STIR_GRIP 0.5f

// Puffs along the open edges. Together they are as one band, SKY_BAND metres thick.
#define SKY_RADIUS 0.75f
#define SKY_BAND 1.0f
#define SKY_GRIP 0.25f

// Air cannot be made, so a burst is a ring of jets, with gaps by which the air comes back.
#define BURST_SPEED 13.0f
#define BURST_RADIUS 1.1f
enum {
    BURST_TICKS = 30,
    BURST_JETS = 7,
    STREAK_PITCH = 10, // cells between the streaks of dye in a breeze
    STREAK_WIDTH = 3,
    SKY_PITCH = 2,
};

// All that changes besides the fluid. Flat.
typedef struct {
    uint32_t ticks;    // since it began to settle
    uint32_t switched; // a bit for each vent that is not as it starts
    uint32_t burst_left;
    Vec3 burst_place;
} Weather;

struct Air {
    Slice slice;
    Cave cave;
    ByFluid *fluid;
    bool unseen, stilled;
    Weather weather;
};

static ByFluidVec flat(Vec3 v) {
    return (ByFluidVec){v.z, v.y};
}

// ---- The layout ----

// Where the cave is open at the edge of the slice, the breeze comes in, or else there is sky.
static ByFluidCell open_cell(const Slice *slice, int x, int y) {
    if (x > 0 && x < SLICE_COLUMNS - 1 && y > 0 && y < SLICE_ROWS - 1) {
        return (ByFluidCell){BY_FLUID_AIR};
    }
    if (slice->breeze == 0 || x != (slice->breeze > 0 ? 0 : SLICE_COLUMNS - 1)) {
        return (ByFluidCell){BY_FLUID_OUTFLOW};
    }
    return (ByFluidCell){BY_FLUID_INFLOW,
                         {slice->breeze, 0},
                         .dyes[DYE_WIND] = y % STREAK_PITCH < STREAK_WIDTH ? 1.0f : 0.1f};
}

static void paint_piece(ByFluid *fluid, const Piece *piece) {
    Pose pose = piece_pose(piece);
    Bounds box = bounds_around(vec3_all(0), vec3_scale(piece->size, 0.5f));
    Bounds reach = bounds_posed(box, pose);
    int right = int_min((int)(reach.high.z / SLICE_CELL), SLICE_COLUMNS - 1);
    int top = int_min((int)(reach.high.y / SLICE_CELL), SLICE_ROWS - 1);
    for (int y = int_max((int)(reach.low.y / SLICE_CELL), 0); y <= top; y++) {
        for (int x = int_max((int)(reach.low.z / SLICE_CELL), 0); x <= right; x++) {
            Vec3 centre = vec3_scale(vec3(0, (float)y + 0.5f, (float)x + 0.5f), SLICE_CELL);
            if (bounds_hold(box, pose_unapply(pose, centre))) {
                by_fluid_paint(fluid, x, y, 1, 1, (ByFluidCell){BY_FLUID_SOLID});
            }
        }
    }
}

static void paint(Air *air, const Layout *layout) {
    for (int y = 0; y < SLICE_ROWS; y++) {
        for (int x = 0; x < SLICE_COLUMNS; x++) {
            by_fluid_paint(air->fluid, x, y, 1, 1,
                           air->cave.depths[y * SLICE_COLUMNS + x] > 0
                               ? (ByFluidCell){BY_FLUID_SOLID}
                               : open_cell(&air->slice, x, y));
        }
    }
    ARRAY_EACH (piece, &layout->pieces) {
        if (piece_is_solid(piece)) {
            paint_piece(air->fluid, piece);
        }
    }
}

// Heat is carried only if something gives any.
static ByFluidDef fluid_def(const Air *air) {
    ByFluidDef def = {SLICE_COLUMNS,
                      SLICE_ROWS,
                      SLICE_CELL,
                      VISCOSITY,
                      air->slice.drag,
                      .cooling = COOLING,
                      .fading = {[DYE_WIND] = air->slice.breeze != 0 ? 0.06f : 0.2f,
                                 [DYE_EXHAUST] = 0.9f,
                                 [DYE_BLAST] = 0.5f},
                      .without_dyes = air->unseen};
    ARRAY_EACH (vent, &air->slice.vents) {
        def.buoyancy = vent->heat != 0 ? BUOYANCY : def.buoyancy;
    }
    return def;
}

void air_reshape(Air *air, const Layout *layout) {
    fields_destroy(&slice_table, &air->slice);
    fields_copy(&slice_table, &air->slice, &layout->slice);
    slice_tidy(&air->slice);
    cave_destroy(&air->cave);
    cave_create(&air->cave, &air->slice);
    ByFluidDef def = fluid_def(air);
    if (!air->fluid || by_fluid_def(air->fluid).drag != def.drag ||
        by_fluid_def(air->fluid).buoyancy != def.buoyancy) {
        by_fluid_destroy(air->fluid);
        air->fluid = by_fluid_create(&def, NULL);
    }
    paint(air, layout);
}

// A breeze would take half a minute to carry its streaks right across.
static void lay_streaks(Air *air) {
    for (int y = STREAK_WIDTH / 2; y < SLICE_ROWS; y += STREAK_PITCH) {
        for (int x = 0; x < SLICE_COLUMNS; x++) {
            ByFluidVec place = {SLICE_CELL * (float)x, SLICE_CELL * ((float)y + 0.5f)};
            by_fluid_puff(air->fluid,
                          &(ByFluidPuff){place, 2 * SLICE_CELL, .dyes[DYE_WIND] = 0.35f});
        }
    }
}

Air *air_create(const AirDef *def) {
    Air *air = memory_zeroed(1, sizeof *air);
    air->unseen = def->unseen;
    air->stilled = def->stilled;
    air_reshape(air, def->layout);
    if (air->slice.breeze != 0) {
        lay_streaks(air);
    }
    uint32_t settled = ticks_from_seconds(air->slice.settle);
    air->weather.ticks = def->unsettled ? settled : 0;
    while (air->weather.ticks < settled) {
        air_step(air);
    }
    return air;
}

void air_destroy(Air *air) {
    if (air) {
        by_fluid_destroy(air->fluid);
        cave_destroy(&air->cave);
        fields_destroy(&slice_table, &air->slice);
        memory_free(air);
    }
}

const Slice *air_slice(const Air *air) {
    return &air->slice;
}

const Cave *air_cave(const Air *air) {
    return &air->cave;
}

const ByFluid *air_fluid(const Air *air) {
    return air->fluid;
}

Vec3 air_velocity(const Air *air, Vec3 place) {
    ByFluidVec velocity =
        air->stilled ? (ByFluidVec){0} : by_fluid_velocity(air->fluid, flat(place));
    return vec3(0, velocity.y, velocity.x);
}

// ---- Vents ----

// Seconds since its latest period began.
static float time_in_period(const Air *air, const Vent *vent) {
    int64_t period = int_max((int)ticks_from_seconds(vent->period), 1);
    int64_t since = (int64_t)air->weather.ticks - ticks_from_seconds(air->slice.settle) -
                    ticks_from_seconds(vent->delay);
    return seconds_from_ticks((uint32_t)((since % period + period) % period));
}

VentState air_vent(const Air *air, int index) {
    const Vent *vent = &air->slice.vents.items[index];
    VentState state = {.strength = 1};
    float degrees = vent->angle;
    if (vent->period > 0) {
        float time = time_in_period(air, vent), left = vent->share * vent->period - time;
        degrees += vent->sweep * scalar_sin(2 * PI * time / scalar_max(vent->period, TICK_SECONDS));
        if (vent->share < 1) {
            state.strength = scalar_clamp(scalar_min(time, left) / VENT_RAMP, 0, 1);
            state.wait = left < 0 ? vent->period - time : 0;
        }
    }
    if (vent->waits != (air->weather.switched >> index & 1)) {
        state = (VentState){0};
    }
    state.direction =
        vec3(0, scalar_sin(degrees * RADIANS_PER_DEGREE), scalar_cos(degrees * RADIANS_PER_DEGREE));
    return state;
}

void air_switch_vent(Air *air, int vent, bool on) {
    uint32_t bit = 1U << vent, *switched = &air->weather.switched;
    *switched = on == air->slice.vents.items[vent].waits ? *switched | bit : *switched & ~bit;
}

static void blow(Air *air, const Vent *vent, VentState state) {
    Vec3 across = vec3(0, state.direction.z, -state.direction.y);
    int count = (int)(vent->width / VENT_PITCH);
    for (int i = 0; i < count; i++) {
        float aside = VENT_PITCH * ((float)i - (float)(count - 1) / 2);
        by_fluid_puff(air->fluid, &(ByFluidPuff){
                                      flat(vec3_add_scaled(vent->position, across, aside)),
                                      VENT_RADIUS,
                                      flat(vec3_scale(state.direction, vent->speed)),
                                      VENT_GRIP * state.strength,
                                      .heat = VENT_HEATING * vent->heat * state.strength,
                                      .dyes[DYE_WIND] = i % 3 ? 0 : VENT_DYE * state.strength,
                                  });
    }
}

// ---- Touching it ----

void air_push(Air *air, Vec3 place, float radius, Vec3 force, float exhaust) {
    Vec3 push = vec3_scale(force, TICK_SECONDS / (air->slice.density * AIR_DEPTH));
    by_fluid_puff(air->fluid, &(ByFluidPuff){flat(place), radius, .push = flat(push),
                                             .dyes[DYE_EXHAUST] = exhaust});
}

void air_stir(Air *air, Vec3 place, float radius, Vec3 velocity) {
    by_fluid_puff(air->fluid, &(ByFluidPuff){flat(place), radius, flat(velocity), STIR_GRIP});
}

void air_burst(Air *air, Vec3 place) {
    air->weather.burst_left = BURST_TICKS;
    air->weather.burst_place = place;
}

static void go_on_bursting(Air *air) {
    float left = (float)air->weather.burst_left-- / BURST_TICKS;
    Vec3 centre = air->weather.burst_place;
    for (int i = 0; i < BURST_JETS; i++) {
        float angle = centre.z + 2 * PI * (float)i / BURST_JETS;
        Vec3 way = vec3(0, scalar_sin(angle), scalar_cos(angle));
        by_fluid_puff(air->fluid,
                      &(ByFluidPuff){flat(vec3_add_scaled(centre, way, 3.2f - 2 * left)),
                                     BURST_RADIUS, flat(vec3_scale(way, BURST_SPEED)), left,
                                     .heat = left / 4, .dyes[DYE_BLAST] = left / 2});
    }
    by_fluid_puff(air->fluid, &(ByFluidPuff){flat(centre), 2, .dyes[DYE_BLAST] = left});
}

// The fluid's sky gives air that moves like the air beside it, so a draught in from it would feed
// on itself. Real air starts at rest: it comes straight in, and pays ½u² of pressure for its speed
// u.
static void draw_from_sky(Air *air, int x, int y, Vec3 inward) {
    if (by_fluid_kind(air->fluid, x, y) != BY_FLUID_OUTFLOW) {
        return;
    }
    Vec3 edge = vec3_scale(vec3(0, (float)y + 0.5f, (float)x + 0.5f), SLICE_CELL);
    Vec3 place = vec3_add_scaled(edge, inward, SLICE_CELL);
    float speed = vec3_dot(air_velocity(air, place), inward);
    if (speed > 0) {
        float loss = speed * speed * TICK_SECONDS / (2 * SKY_BAND * SKY_GRIP);
        Vec3 velocity = vec3_scale(inward, speed - loss);
        by_fluid_puff(air->fluid,
                      &(ByFluidPuff){flat(place), SKY_RADIUS, flat(velocity), SKY_GRIP});
    }
}

void air_step(Air *air) {
    for (int x = SKY_PITCH / 2; x < SLICE_COLUMNS; x += SKY_PITCH) {
        draw_from_sky(air, x, 0, vec3(0, 1, 0));
        draw_from_sky(air, x, SLICE_ROWS - 1, vec3(0, -1, 0));
    }
    for (int y = SKY_PITCH / 2; y < SLICE_ROWS; y += SKY_PITCH) {
        draw_from_sky(air, 0, y, vec3(0, 0, 1));
        draw_from_sky(air, SLICE_COLUMNS - 1, y, vec3(0, 0, -1));
    }
    for (int i = 0; i < air->slice.vents.count; i++) {
        VentState state = air_vent(air, i);
        if (state.strength > 0) {
            blow(air, &air->slice.vents.items[i], state);
        }
    }
    if (air->weather.burst_left > 0) {
        go_on_bursting(air);
    }
    if (!air->stilled) {
        by_fluid_step(air->fluid);
    }
    air->weather.ticks++;
}

// ---- State ----

void air_save(const Air *air, Bytes *out) {
    size_t size = by_fluid_save(air->fluid, NULL, 0);
    bytes_append(out, &air->weather, sizeof air->weather);
    by_fluid_save(air->fluid, bytes_extend(out, size), size);
}

bool air_load(Air *air, ByteReader *reader) {
    Weather weather;
    size_t size = by_fluid_save(air->fluid, NULL, 0);
    bytes_read(reader, &weather, sizeof weather);
    const uint8_t *fluid = bytes_take(reader, size);
    if (!fluid || weather.burst_left > BURST_TICKS || by_fluid_load(air->fluid, fluid, size)) {
        return false;
    }
    air->weather = weather;
    by_fluid_clear_dye(air->fluid, DYE_EXHAUST);
    by_fluid_clear_dye(air->fluid, DYE_BLAST);
    return true;
}

uint64_t air_hash(const Air *air, uint64_t hash) {
    return hash_mix(hash_bytes(hash, &air->weather, sizeof air->weather),
                    by_fluid_hash(air->fluid));
}
