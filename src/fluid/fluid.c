// Making a fluid, and stepping it.
#include "fluid/grid.h"

#define SPARE_ROWS 3
// In cells² a step. A sweep of viscosity is stable up to a half.
#define MOST_VISCOSITY 0.4f
// Planes begin this many floats apart in a page, so that they do not crowd the same cache sets.
#define STAGGER 48

Extent extent_of(int width, int height) {
    int stride = (width + MOST_LANES - 1) / MOST_LANES * MOST_LANES;
    return (Extent){width, height, stride, stride * height};
}

float *fluid_add_plane(ByFluid *fluid, Extent extent) {
    int margin = SPARE_ROWS * extent.stride + MOST_LANES, lead = fluid->memory.count % 16 * STAGGER;
    float *memory =
        memory_zeroed((size_t)lead + (size_t)(extent.count + 2 * margin), sizeof(float));
    ARRAY_PUSH(&fluid->memory, memory);
    float *plane = memory + lead + margin;
    return plane - (uintptr_t)plane / sizeof(float) % MOST_LANES;
}

void fluid_use_lanes(ByFluid *fluid, int most) {
    fluid->kernel = most >= 8 && lanes_have_avx2() ? &fluid_kernel_avx2 : &fluid_kernel;
}

static float viscosity_in_cells(const ByFluidDef *def) {
    return def->viscosity / (def->cell_size * def->cell_size * BY_FLUID_STEPS_PER_SECOND);
}

static const char *def_problem(const ByFluidDef *def) {
    if (def->width < 8 || def->width > BY_FLUID_LARGEST_SIDE || def->height < 8 ||
        def->height > BY_FLUID_LARGEST_SIDE) {
        return "the width and the height must be from 8 to 4096 cells";
    }
    if (!is_between(def->cell_size, 1e-4f, 1e4f)) {
        return "a cell must be from 0.1 mm to 10 km";
    }
    if (!is_between(viscosity_in_cells(def), 0, MOST_VISCOSITY)) {
        return "the viscosity must be from 0 to 24 times a cell's area";
    }
    bool sound = is_between(def->drag, 0, 1e3f) && is_between(def->cooling, 0, 1e3f) &&
                 is_between(def->buoyancy, -1e3f, 1e3f);
    for (int i = 0; i < BY_FLUID_DYES; i++) {
        sound = sound && is_between(def->fading[i], 0, 1e3f);
    }
    return sound ? NULL
                 : "drag, cooling and fading must be from 0 to 1000, and buoyancy within 1000";
}

static void add_planes(ByFluid *fluid) {
    float **planes[] = {&fluid->air,      &fluid->open_left, &fluid->open_lower,
                        &fluid->u.values, &fluid->v.values,  &fluid->heat.values,
                        &fluid->next_u,   &fluid->next_v,    &fluid->pressure};
    for (int i = 0; i < COUNT_OF(planes); i++) {
        *planes[i] = fluid_add_plane(fluid, fluid->extent);
    }
    fluid->u.free = fluid->open_left;
    fluid->v.free = fluid->open_lower;
    fluid->heat.free = fluid->air;
    for (int i = 0; i < BY_FLUID_DYES && !fluid->def.without_dyes; i++) {
        fluid->dyes[i] = (Field){fluid_add_plane(fluid, fluid->extent), fluid->air};
    }
    pressure_add_levels(fluid);
}

static ByFluidDef with_defaults(ByFluidDef def) {
    def.width = def.width ? def.width : 256;
    def.height = def.height ? def.height : 128;
    def.cell_size = def.cell_size != 0 ? def.cell_size : 0.25f;
    return def;
}

ByFluid *by_fluid_create(const ByFluidDef *def, const char **problem) {
    ByFluidDef full = with_defaults(def ? *def : (ByFluidDef){0});
    if (problem) {
        *problem = def_problem(&full);
    }
    if (def_problem(&full)) {
        return NULL;
    }
    ByFluid *fluid = memory_zeroed(1, sizeof(ByFluid));
    fluid->def = full;
    fluid->extent = extent_of(full.width, full.height);
    fluid_use_lanes(fluid, MOST_LANES);
    add_planes(fluid);
    fluid->cells = memory_zeroed((size_t)fluid->extent.count, sizeof(ByFluidCell));
    for (int i = 0; i < fluid->extent.count; i++) {
        fluid->cells[i].kind = BY_FLUID_SOLID;
    }
    by_fluid_paint(fluid, 0, 0, full.width, full.height, (ByFluidCell){BY_FLUID_AIR});
    return fluid;
}

void by_fluid_destroy(ByFluid *fluid) {
    if (!fluid) {
        return;
    }
    ARRAY_EACH (memory, &fluid->memory) {
        memory_free(*memory);
    }
    ARRAY_FREE(&fluid->memory);
    ARRAY_FREE(&fluid->levels);
    ARRAY_FREE(&fluid->u.rules);
    ARRAY_FREE(&fluid->v.rules);
    ARRAY_FREE(&fluid->heat.rules);
    for (int i = 0; i < BY_FLUID_DYES; i++) {
        ARRAY_FREE(&fluid->dyes[i].rules);
    }
    memory_free(fluid->cells);
    memory_free(fluid);
}

ByFluidDef by_fluid_def(const ByFluid *fluid) {
    return fluid->def;
}

// ---- A step ----

static float kept_at(float rate) {
    return 1 / (1 + rate / BY_FLUID_STEPS_PER_SECOND);
}

// Along X into a spare plane, and from there along Y back into `values`.
static void carry(const ByFluid *fluid, const Field *field, float *values, Sweep across, Sweep up,
                  void (*pass)(const Sweep *sweep)) {
    float *between = fluid->levels.items[0].spare;
    across.from = up.to = values;
    up.from = across.to = between;
    across.carrier = fluid->u.values;
    up.carrier = fluid->v.values;
    across.step = 1;
    up.step = fluid->extent.stride;
    across.count = up.count = fluid->extent.count;
    across.free = up.free = field->free;
    across.viscosity = up.viscosity = viscosity_in_cells(&fluid->def);
    across.keep = 1;
    pass(&across);
    rules_apply(&field->rules, between);
    pass(&up);
    rules_apply(&field->rules, values);
}

// The pressure solver's planes are free by now, and hold the dyes between the two sweeps.
static void carry_dyes(const ByFluid *fluid) {
    const Level *scratch = fluid->levels.items;
    DyeSweep across = {.to = {scratch->wanted, scratch->guess, scratch->spare},
                       .carrier = fluid->u.values,
                       fluid->air,
                       1,
                       fluid->extent.count};
    DyeSweep up = {.carrier = fluid->v.values, fluid->air, fluid->extent.stride, across.count};
    for (int i = 0; i < BY_FLUID_DYES; i++) {
        across.from[i] = up.to[i] = fluid->dyes[i].values;
        up.from[i] = across.to[i];
        across.keep[i] = 1;
        up.keep[i] = kept_at(fluid->def.fading[i]);
    }
    const DyeSweep *sweeps[] = {&across, &up};
    for (int pass = 0; pass < COUNT_OF(sweeps); pass++) {
        fluid->kernel->carry_dyes(sweeps[pass]);
        for (int i = 0; i < BY_FLUID_DYES; i++) {
            rules_apply(&fluid->dyes[i].rules, sweeps[pass]->to[i]);
        }
    }
}

static void exchange(float **a, float **b) {
    float *first = *a;
    *a = *b;
    *b = first;
}

// A face is carried along its own axis by its own speed, and across by the four faces round it.
static void carry_speeds(ByFluid *fluid) {
    int row = fluid->extent.stride;
    float keep = kept_at(fluid->def.drag);
    pressure_act(fluid, fluid->pressure, EARLY_PRESSURE, fluid->next_u, fluid->next_v);
    carry(fluid, &fluid->u, fluid->next_u, (Sweep){0},
          (Sweep){.taps = {-1, 0, row - 1, row}, .keep = keep}, fluid->kernel->carry_speed);
    carry(fluid, &fluid->v, fluid->next_v, (Sweep){.taps = {0, 1, -row, 1 - row}},
          (Sweep){.keep = keep}, fluid->kernel->carry_speed);
    exchange(&fluid->u.values, &fluid->next_u);
    exchange(&fluid->v.values, &fluid->next_v);
}

void by_fluid_step(ByFluid *fluid) {
    const ByFluidDef *def = &fluid->def;
    fluid_survey(fluid);
    carry_speeds(fluid);
    if (def->buoyancy != 0) {
        float unit = fluid_speed_unit(fluid) * BY_FLUID_STEPS_PER_SECOND;
        fluid->kernel->lift(fluid, def->buoyancy / unit);
    }
    pressure_project(fluid);
    if (def->buoyancy != 0) {
        carry(fluid, &fluid->heat, fluid->heat.values, (Sweep){0},
              (Sweep){.keep = kept_at(def->cooling)}, fluid->kernel->carry_heat);
    }
    if (!def->without_dyes) {
        carry_dyes(fluid);
    }
}
