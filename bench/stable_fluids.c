#include "bench/stable_fluids.h"

#include "base/array.h"
#include "base/scalar.h"

#define SWEEPS 20
#define PLANES 9

StableFluid stable_fluid_create(int width, int height) {
    size_t count = (size_t)width * (size_t)height;
    float *planes = memory_zeroed(PLANES * count, sizeof(float));
    return (StableFluid){width,
                         height,
                         memory_zeroed(count, sizeof(bool)),
                         .u = planes,
                         .v = planes + count,
                         .dyes = {planes + 2 * count, planes + 3 * count, planes + 4 * count},
                         .old_u = planes + 5 * count,
                         .old_v = planes + 6 * count,
                         .pressure = planes + 7 * count,
                         .divergence = planes + 8 * count};
}

void stable_fluid_destroy(StableFluid *fluid) {
    memory_free(fluid->solid);
    memory_free(fluid->u);
}

static float divergence_at(const StableFluid *fluid, int i) {
    int row = fluid->width;
    return (fluid->u[i + 1] - fluid->u[i - 1] + fluid->v[i + row] - fluid->v[i - row]) / 2;
}

// Against a wall, the pressure has no slope.
static float pressure_beside(const StableFluid *fluid, int i, int step) {
    return fluid->pressure[fluid->solid[i + step] ? i : i + step];
}

static void project(StableFluid *fluid) {
    int row = fluid->width, count = row * fluid->height;
    for (int i = 0; i < count; i++) {
        fluid->divergence[i] = fluid->solid[i] ? 0 : divergence_at(fluid, i);
        fluid->pressure[i] = 0;
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < count; i++) {
            if (!fluid->solid[i]) {
                float settled = pressure_beside(fluid, i, 1) + pressure_beside(fluid, i, row) +
                                pressure_beside(fluid, i, -row) - fluid->divergence[i];
                fluid->pressure[i] = (settled + pressure_beside(fluid, i, -1)) / 4;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        if (!fluid->solid[i]) {
            fluid->u[i] -= (pressure_beside(fluid, i, 1) - pressure_beside(fluid, i, -1)) / 2;
            fluid->v[i] -= (pressure_beside(fluid, i, row) - pressure_beside(fluid, i, -row)) / 2;
        }
    }
}

// Tiny values are dropped, or denormal numbers would make this slower than it need be.
static void advect(const StableFluid *fluid, float *to, const float *from, const float *u,
                   const float *v) {
    int row = fluid->width;
    for (int y = 1; y < fluid->height - 1; y++) {
        for (int x = 1; x < row - 1; x++) {
            int i = y * row + x;
            float was_x = scalar_clamp((float)x - u[i], 0.5f, (float)row - 1.5f);
            float was_y = scalar_clamp((float)y - v[i], 0.5f, (float)fluid->height - 1.5f);
            int left = (int)was_x, low = (int)was_y;
            const float *corner = &from[low * row + left];
            float across = was_x - (float)left;
            float value =
                scalar_lerp(scalar_lerp(corner[0], corner[1], across),
                            scalar_lerp(corner[row], corner[row + 1], across), was_y - (float)low);
            to[i] = fluid->solid[i] || scalar_abs(value) < 1e-7f ? 0 : value;
        }
    }
}

void stable_fluid_step(StableFluid *fluid) {
    size_t size = (size_t)fluid->width * (size_t)fluid->height * sizeof(float);
    project(fluid);
    memcpy(fluid->old_u, fluid->u, size);
    memcpy(fluid->old_v, fluid->v, size);
    advect(fluid, fluid->u, fluid->old_u, fluid->old_u, fluid->old_v);
    advect(fluid, fluid->v, fluid->old_v, fluid->old_u, fluid->old_v);
    project(fluid);
    for (int i = 0; i < COUNT_OF(fluid->dyes); i++) {
        memcpy(fluid->old_u, fluid->dyes[i], size);
        advect(fluid, fluid->dyes[i], fluid->old_u, fluid->u, fluid->v);
    }
}

double stable_fluid_divergence(const StableFluid *fluid) {
    double squares = 0, cells = 0;
    for (int i = 0; i < fluid->width * fluid->height; i++) {
        if (!fluid->solid[i]) {
            squares += (double)divergence_at(fluid, i) * divergence_at(fluid, i);
            cells++;
        }
    }
    return scalar_sqrt((float)(squares / cells));
}
