// Blows air past a block, and measures the wind before it, beside it and in its lee.
#include <boltyard/fluid.h>
#include <stdio.h>

int main(void) {
    // 32 m by 16 m, in cells of 0.25 m.
    const char *problem = NULL;
    ByFluid *air =
        by_fluid_create(&(ByFluidDef){.width = 128, .height = 64, .viscosity = 0.01f}, &problem);
    if (!air) {
        fprintf(stderr, "%s\n", problem);
        return 1;
    }
    by_fluid_paint(air, 0, 0, 1, 64, (ByFluidCell){.kind = BY_FLUID_INFLOW, .velocity = {4, 0}});
    by_fluid_paint(air, 127, 0, 1, 64, (ByFluidCell){.kind = BY_FLUID_OUTFLOW});
    by_fluid_paint(air, 40, 24, 8, 16, (ByFluidCell){.kind = BY_FLUID_SOLID});

    for (int tick = 0; tick < 3 * BY_FLUID_STEPS_PER_SECOND; tick++) {
        by_fluid_step(air);
    }

    printf("before: %.1f m/s\n", by_fluid_velocity(air, (ByFluidVec){1, 8}).x);
    printf("beside: %.1f m/s\n", by_fluid_velocity(air, (ByFluidVec){11, 13}).x);
    printf("behind: %.1f m/s\n", by_fluid_velocity(air, (ByFluidVec){13, 8}).x);
    by_fluid_destroy(air);
    return 0;
}
