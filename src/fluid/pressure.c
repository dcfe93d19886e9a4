// Makes the flow incompressible. It mends the last step's pressure by one cycle of multigrid:
// straight down to a single cell, and up again with two sweeps on each level. A coarse cell is four
// fine ones, and a coarse face is as open as the mean of its two.
#include "fluid/grid.h"

// Two Jacobi sweeps with these weights are Chebyshev's: together they cut every wave that the next
// level cannot hold to under a quarter.
#define GENTLE 0.5617f
#define BOLD 1.3895f
// Of the leaks of four cells to an outflow, what their coarse cell keeps. Its middle is farther
// off.
#define LEAK_SHARE 0.6f
// A leak in every cell, so that a sealed cave has one answer and not many.
#define SEEPAGE 1e-6f

void pressure_add_levels(ByFluid *fluid) {
    for (Extent extent = fluid->extent;;
         extent = extent_of((extent.width + 1) / 2, (extent.height + 1) / 2)) {
        Level level = {extent};
        float **planes[] = {&level.left,   &level.lower, &level.diagonal, &level.inverse,
                            &level.wanted, &level.guess, &level.spare};
        for (int i = 0; i < COUNT_OF(planes); i++) {
            *planes[i] = fluid_add_plane(fluid, extent);
        }
        ARRAY_PUSH(&fluid->levels, level);
        if (extent.width == 1 && extent.height == 1) {
            return;
        }
    }
}

// While the levels are surveyed, `guess` holds each cell's leak, and `wanted` how much air it has.
static void finish_level(const Level *level) {
    int stride = level->extent.stride;
    for (int i = 0; i < level->extent.count; i++) {
        float faces =
            level->left[i] + level->left[i + 1] + level->lower[i] + level->lower[i + stride];
        level->diagonal[i] = faces + level->guess[i] + SEEPAGE * level->wanted[i];
        level->inverse[i] = level->diagonal[i] > 0 ? 1 / level->diagonal[i] : 0;
    }
}

static void survey_finest(const ByFluid *fluid, const Level *level) {
    int stride = level->extent.stride;
    const float *air = fluid->air;
    for (int i = 0; i < level->extent.count; i++) {
        level->left[i] = air[i] * air[i - 1];
        level->lower[i] = air[i] * air[i - stride];
        float open = fluid->open_left[i] + fluid->open_left[i + 1] + fluid->open_lower[i] +
                     fluid->open_lower[i + stride];
        float inner = air[i - 1] + air[i + 1] + air[i - stride] + air[i + stride];
        level->guess[i] = air[i] * (open - inner);
        level->wanted[i] = air[i];
    }
}

static void survey_coarser(const Level *fine, const Level *coarse) {
    int stride = fine->extent.stride;
    for (int y = 0; y < coarse->extent.height; y++) {
        for (int x = 0; x < coarse->extent.width; x++) {
            int from = 2 * (y * stride + x), to = y * coarse->extent.stride + x;
            const float *leak = fine->guess + from, *air = fine->wanted + from;
            coarse->left[to] = (fine->left[from] + fine->left[from + stride]) / 2;
            coarse->lower[to] = (fine->lower[from] + fine->lower[from + 1]) / 2;
            coarse->guess[to] = LEAK_SHARE * (leak[0] + leak[1] + leak[stride] + leak[stride + 1]);
            coarse->wanted[to] = air[0] + air[1] + air[stride] + air[stride + 1];
        }
    }
}

void pressure_survey(ByFluid *fluid) {
    const Level *levels = fluid->levels.items;
    survey_finest(fluid, &levels[0]);
    for (int i = 0; i < fluid->levels.count; i++) {
        finish_level(&levels[i]);
        if (i + 1 < fluid->levels.count) {
            survey_coarser(&levels[i], &levels[i + 1]);
        }
    }
}

static Quad quad_at(const float *values) {
    return *(const Quad *)values;
}

static void pass_down(const Level *fine, const Level *coarse) {
    int stride = fine->extent.stride;
    for (int y = 0; y < coarse->extent.height; y++) {
        const float *low = &fine->wanted[(ptrdiff_t)2 * y * stride], *high = low + stride;
        Quad *to = (Quad *)&coarse->wanted[(ptrdiff_t)y * coarse->extent.stride];
        for (int x = 0; x < stride; x += 8) {
            Quad a = quad_at(low + x) + quad_at(high + x);
            Quad b = quad_at(low + x + 4) + quad_at(high + x + 4);
            *to++ = __builtin_shufflevector(a, b, 0, 2, 4, 6) +
                    __builtin_shufflevector(a, b, 1, 3, 5, 7);
        }
    }
}

static Quad slope(const float *open, const float *neighbour, Quad here) {
    return 0.25f * quad_at(open) * (quad_at(neighbour) - here);
}

// Each fine cell takes its coarse cell's value, sloped toward the neighbours that it is open to.
static void pass_up(const Level *coarse, const Level *fine) {
    int stride = fine->extent.stride, row = coarse->extent.stride;
    for (int y = 0; y < fine->extent.height; y++) {
        int i = y / 2 * row, nearer = y % 2 ? row : -row, face = y % 2 ? row : 0;
        Quad *to = (Quad *)&fine->guess[(ptrdiff_t)y * stride];
        for (int x = 0; x < stride; x += 8, i += 4) {
            const float *value = coarse->guess + i, *open = coarse->left + i;
            Quad here = quad_at(value);
            Quad level = here + slope(coarse->lower + i + face, value + nearer, here);
            Quad left = level + slope(open, value - 1, here);
            Quad right = level + slope(open + 1, value + 1, here);
            *to++ = __builtin_shufflevector(left, right, 0, 4, 1, 5);
            *to++ = __builtin_shufflevector(left, right, 2, 6, 3, 7);
        }
    }
}

void pressure_act(const ByFluid *fluid, const float *pressure, float share, float *u, float *v) {
    fluid->kernel->press(fluid, pressure, share, u, v);
    rules_apply(&fluid->u.rules, u);
    rules_apply(&fluid->v.rules, v);
}

void pressure_project(const ByFluid *fluid) {
    const FluidKernel *kernel = fluid->kernel;
    const Level *finest = fluid->levels.items, *coarsest = finest + fluid->levels.count - 1;
    kernel->find_inflow(fluid, 1 - EARLY_PRESSURE);
    for (const Level *level = finest; level < coarsest; level++) {
        pass_down(level, level + 1);
    }
    coarsest->guess[0] = coarsest->wanted[0] * coarsest->inverse[0];
    for (int i = fluid->levels.count - 2; i >= 0; i--) {
        const Level *level = finest + i;
        pass_up(level + 1, level);
        kernel->smooth(level, level->guess, level->spare, BOLD);
        kernel->smooth(level, level->spare, level->guess, GENTLE);
    }
    kernel->correct(fluid, kernel->best_share(finest));
    pressure_act(fluid, finest->guess, 1, fluid->u.values, fluid->v.values);
}
