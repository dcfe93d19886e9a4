#include "bench/flows.h"

#include "bench/stable_fluids.h"
#include "bench/yard.h"
#include "fluid/grid.h"

#define CAVE_CELL 0.25f
#define CAVITY_SIDE 128
#define WAKE_DIAMETER 20

// Places and sizes are in shares of the cave's height.
static const struct {
    float x, y, radius;
} boulders[] = {
    {0.55f, 0.4f, 0.1f}, {1, 0, 0.25f}, {1.2f, 0.7f, 0.08f}, {1.6f, 0.35f, 0.12f}, {0.7f, 1, 0.2f}};

static const struct {
    float x, y, angle;
} fans[] = {{0.15f, 0.45f, 0}, {1.85f, 0.7f, PI}, {1.35f, 0.12f, PI / 2}};

static void paint_disc(ByFluid *fluid, float x, float y, float radius) {
    for (int row = (int)(y - radius) - 1; row <= (int)(y + radius); row++) {
        for (int column = (int)(x - radius) - 1; column <= (int)(x + radius); column++) {
            float across = (float)column + 0.5f - x, up = (float)row + 0.5f - y;
            if (across * across + up * up < radius * radius) {
                by_fluid_paint(fluid, column, row, 1, 1, (ByFluidCell){BY_FLUID_SOLID});
            }
        }
    }
}

ByFluid *boulder_cave_create(int width) {
    ByFluidDef def = {width, width / 2, CAVE_CELL, .viscosity = 0.002f,
                      .fading = {0.1f, 0.1f, 0.1f}};
    ByFluid *cave = by_fluid_create(&def, NULL);
    float height = (float)def.height;
    for (int i = 0; i < COUNT_OF(boulders); i++) {
        paint_disc(cave, boulders[i].x * height, boulders[i].y * height,
                   boulders[i].radius * height);
    }
    return cave;
}

static ByFluidPuff fan_puff(int fan, int rows, int step) {
    float height = (float)rows * CAVE_CELL;
    float angle = fans[fan].angle + 0.5f * scalar_sin((float)(step + 100 * fan) / 70);
    ByFluidPuff puff = {{fans[fan].x * height, fans[fan].y * height},
                        0.04f * height,
                        {10 * scalar_cos(angle), 10 * scalar_sin(angle)},
                        .grip = 0.3f};
    puff.dyes[fan] = 0.3f;
    return puff;
}

void cave_run(ByFluid *cave, int from, int to) {
    for (int step = from; step < to; step++) {
        for (int fan = 0; fan < COUNT_OF(fans); fan++) {
            ByFluidPuff puff = fan_puff(fan, by_fluid_def(cave).height, step);
            by_fluid_puff(cave, &puff);
        }
        by_fluid_step(cave);
    }
}

// ---- The same cave for the baseline ----

static void puff_baseline(StableFluid *fluid, const ByFluidPuff *puff, int dye) {
    float x = puff->centre.x / CAVE_CELL, y = puff->centre.y / CAVE_CELL;
    float radius = puff->radius / CAVE_CELL, unit = CAVE_CELL * BY_FLUID_STEPS_PER_SECOND;
    for (int row = (int)(y - radius); row <= (int)(y + radius); row++) {
        for (int column = (int)(x - radius); column <= (int)(x + radius); column++) {
            float across = (float)column + 0.5f - x, up = (float)row + 0.5f - y;
            float weight = scalar_max(1 - (across * across + up * up) / (radius * radius), 0);
            int i = row * fluid->width + column;
            fluid->u[i] += weight * puff->grip * (puff->velocity.x / unit - fluid->u[i]);
            fluid->v[i] += weight * puff->grip * (puff->velocity.y / unit - fluid->v[i]);
            fluid->dyes[dye][i] = scalar_min(fluid->dyes[dye][i] + weight * puff->dyes[dye], 1);
        }
    }
}

static void run_baseline(StableFluid *fluid, int from, int to) {
    for (int step = from; step < to; step++) {
        for (int fan = 0; fan < COUNT_OF(fans); fan++) {
            ByFluidPuff puff = fan_puff(fan, fluid->height, step);
            puff_baseline(fluid, &puff, fan);
        }
        stable_fluid_step(fluid);
    }
}

// The two take turns, so that both meet the same moods of a shared machine.
void bench_fluid(const BenchOptions *options, BenchResult *result) {
    const int turn = 20, turns = options->size <= 256 ? 15 : 4;
    ByFluid *cave = boulder_cave_create(options->size);
    fluid_use_lanes(cave, options->narrow ? 4 : MOST_LANES);
    StableFluid baseline = stable_fluid_create(options->size, options->size / 2);
    for (int i = 0; i < baseline.width * baseline.height; i++) {
        baseline.solid[i] =
            by_fluid_kind(cave, i % baseline.width, i / baseline.width) == BY_FLUID_SOLID;
    }
    cave_run(cave, 0, 1);
    run_baseline(&baseline, 0, 1);
    double ms = 0, baseline_ms = 0;
    for (int step = 1; step < turn * turns; step += turn) {
        double start = yard_clock_ms();
        cave_run(cave, step, step + turn);
        double middle = yard_clock_ms();
        run_baseline(&baseline, step, step + turn);
        ms += middle - start;
        baseline_ms += yard_clock_ms() - middle;
    }
    result->ms_per_step = ms / (turn * turns);
    result->hash = by_fluid_hash(cave);
    bench_note(result, "baseline_ms_per_step", baseline_ms / (turn * turns), 4);
    bench_note(result, "divergence", by_fluid_divergence(cave), 5);
    bench_note(result, "baseline_divergence",
               stable_fluid_divergence(&baseline) * BY_FLUID_STEPS_PER_SECOND, 5);
    stable_fluid_destroy(&baseline);
    by_fluid_destroy(cave);
}

// ---- The lid-driven cavity ----

float cavity_speed(const Cavity *cavity, float height) {
    float wall = by_fluid_def(cavity->fluid).cell_size;
    ByFluidVec place = {wall + 0.5f, wall + height};
    return height >= 1 ? 1 : by_fluid_velocity(cavity->fluid, place).x / cavity->lid_speed;
}

// Returns the most by which any has changed.
static float read_profile(const Cavity *cavity, float *speeds, int count) {
    float change = 0;
    for (int i = 0; i < count; i++) {
        float speed = cavity_speed(cavity, ((float)i + 0.5f) / (float)count);
        change = scalar_max(change, scalar_abs(speed - speeds[i]));
        speeds[i] = speed;
    }
    return change;
}

Cavity cavity_run(int side, float reynolds, int most_steps) {
    // As fast as the viscosity that goes with it allows, in cells a step.
    float pace = scalar_min(0.5f, 0.3f * reynolds / (float)side), cell = 1 / (float)side;
    float lid = pace * cell * BY_FLUID_STEPS_PER_SECOND, speeds[16] = {0};
    ByFluidDef def = {side + 2, side + 2, cell, .viscosity = lid / reynolds, .without_dyes = true};
    Cavity cavity = {by_fluid_create(&def, NULL), lid};
    by_fluid_paint(cavity.fluid, 0, side + 1, side + 2, 1, (ByFluidCell){BY_FLUID_SOLID, {lid, 0}});
    int crossing = (int)((float)side / pace);
    while (!cavity.is_steady && cavity.steps < most_steps) {
        by_fluid_step(cavity.fluid);
        if (++cavity.steps % crossing == 0) {
            cavity.is_steady = read_profile(&cavity, speeds, COUNT_OF(speeds)) < 5e-5f;
        }
    }
    return cavity;
}

void bench_cavity(const BenchOptions *options, BenchResult *result) {
    double start = yard_clock_ms();
    Cavity cavity = cavity_run(CAVITY_SIDE, (float)options->size, 60000);
    result->ms_per_step = (yard_clock_ms() - start) / cavity.steps;
    result->hash = by_fluid_hash(cavity.fluid);
    bench_note(result, "steps", cavity.steps, 0);
    bench_note(result, "steady", cavity.is_steady, -1);
    result->profile_count = CAVITY_SIDE + 1;
    for (int i = 0; i < result->profile_count; i++) {
        result->profile[i] = cavity_speed(&cavity, (float)i / CAVITY_SIDE);
    }
    by_fluid_destroy(cavity.fluid);
}

// ---- A cylinder's wake ----

// Its walls slide with the stream, so that they slow none of it.
static ByFluid *tunnel_create(int diameter, float speed, float reynolds) {
    ByFluidDef def = {20 * diameter, 10 * diameter, 1 / (float)diameter, speed / reynolds,
                      .without_dyes = true};
    ByFluid *tunnel = by_fluid_create(&def, NULL);
    ByFluidCell wall = {BY_FLUID_SOLID, {speed, 0}}, inflow = {BY_FLUID_INFLOW, {speed, 0}};
    by_fluid_paint(tunnel, 0, 0, 1, def.height, inflow);
    by_fluid_paint(tunnel, def.width - 1, 0, 1, def.height, (ByFluidCell){BY_FLUID_OUTFLOW});
    by_fluid_paint(tunnel, 0, 0, def.width, 1, wall);
    by_fluid_paint(tunnel, 0, def.height - 1, def.width, 1, wall);
    paint_disc(tunnel, 6 * (float)diameter, 5 * (float)diameter, (float)diameter / 2);
    return tunnel;
}

// Times the upward crossings of the sideways speed, two diameters behind the cylinder.
double wake_strouhal(int diameter, float reynolds, BenchResult *result) {
    const float pace = 0.4f, speed = pace * BY_FLUID_STEPS_PER_SECOND / (float)diameter;
    const int passing = (int)((float)diameter / pace), settled = 40 * passing, last = 70 * passing;
    ByFluid *tunnel = tunnel_create(diameter, speed, reynolds);
    double start = yard_clock_ms();
    int first = 0, latest = 0, periods = -1;
    float before = 0;
    for (int step = 0; step < last; step++) {
        if (step < 2 * passing) { // a nudge, as a perfectly even wake would stay even for long
            by_fluid_puff(tunnel, &(ByFluidPuff){{7, 5}, 0.5f, {0, speed}, 0.1f});
        }
        by_fluid_step(tunnel);
        float sideways = by_fluid_velocity(tunnel, (ByFluidVec){8, 5}).y;
        if (step > settled && before < 0 && sideways >= 0) {
            first = ++periods == 0 ? step : first;
            latest = step;
        }
        before = sideways;
    }
    result->ms_per_step = (yard_clock_ms() - start) / last;
    result->hash = by_fluid_hash(tunnel);
    by_fluid_destroy(tunnel);
    return periods > 0 ? (double)periods * diameter / pace / (latest - first) : 0;
}

void bench_wake(const BenchOptions *options, BenchResult *result) {
    bench_note(result, "strouhal", wake_strouhal(WAKE_DIAMETER, (float)options->size, result), 4);
}
