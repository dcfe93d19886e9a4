#include "base/random.h"
#include "base/scalar.h"
#include "bench/flows.h"
#include "support/check.h"

static void run_steps(ByFluid *fluid, int steps) {
    for (int step = 0; step < steps; step++) {
        by_fluid_step(fluid);
    }
}

// The figures are from Ghia, Ghia and Shin (1982), table I.
static void a_cavity_at_reynolds_100_settles_on_the_published_profile(void **state) {
    static const float published[][2] = {
        {0.9531f, 0.68717f},  {0.8516f, 0.23151f},  {0.7344f, 0.00332f}, {0.6172f, -0.13641f},
        {0.4531f, -0.21090f}, {0.2813f, -0.15662f}, {0.1016f, -0.06434f}};
    Cavity cavity = cavity_run(64, 100, 20000);
    assert_true(cavity.is_steady);
    for (int i = 0; i < 7; i++) {
        assert_near(cavity_speed(&cavity, published[i][0]), published[i][1], 0.02);
    }
    by_fluid_destroy(cavity.fluid);
}

static void a_cavity_at_reynolds_100000_never_outruns_its_lid(void **state) {
    Cavity cavity = cavity_run(48, 100000, 4000);
    for (int i = 0; i < 48; i++) {
        assert_between(cavity_speed(&cavity, ((float)i + 0.5f) / 48), -1, 1);
    }
    assert_between(by_fluid_divergence(cavity.fluid), 0, 0.01);
    by_fluid_destroy(cavity.fluid);
}

static void a_cylinder_at_reynolds_200_sheds_vortices_at_the_known_rate(void **state) {
    BenchResult result = {0};
    assert_between(wake_strouhal(10, 200, &result), 0.18, 0.22);
}

// 16 m long and 4 m wide inside its walls.
static ByFluid *channel_create(ByFluidCellKind far_end) {
    ByFluid *channel = by_fluid_create(&(ByFluidDef){66, 18, .viscosity = 1}, NULL);
    by_fluid_paint(channel, 0, 1, 1, 16, (ByFluidCell){BY_FLUID_INFLOW, {2, 0}, .dyes = {0, 1}});
    by_fluid_paint(channel, 65, 1, 1, 16, (ByFluidCell){far_end});
    return channel;
}

static void a_channel_passes_all_of_its_inflow_in_a_parabola(void **state) {
    ByFluid *channel = channel_create(BY_FLUID_OUTFLOW);
    run_steps(channel, 900);
    for (int row = 0; row < 16; row++) {
        float share = ((float)row + 0.5f) / 16;
        ByFluidVec velocity = by_fluid_velocity(channel, (ByFluidVec){12, 0.25f + 4 * share});
        assert_near(velocity.x, 12 * share * (1 - share), 0.03);
    }
    int stride = 0;
    const float *dye = by_fluid_dye(channel, 1, &stride);
    assert_near(dye[9 * stride + 60], 1, 0.01);
    assert_near(by_fluid_dye(channel, 0, &stride)[9 * stride + 60], 0, 0);
    by_fluid_destroy(channel);
}

static void an_inflow_with_no_way_out_stands_still(void **state) {
    ByFluid *channel = channel_create(BY_FLUID_SOLID);
    run_steps(channel, 60);
    assert_near(by_fluid_velocity(channel, (ByFluidVec){1, 2}).x, 0, 0);
    by_fluid_destroy(channel);
}

static void warm_air_rises_and_cold_air_sinks(void **state) {
    for (int sign = -1; sign <= 1; sign += 2) {
        ByFluid *room = by_fluid_create(&(ByFluidDef){64, 64, .buoyancy = 6}, NULL);
        by_fluid_puff(room, &(ByFluidPuff){{8, 8}, 1.5f, .heat = (float)sign});
        run_steps(room, 120);
        float heat = 0, moment = 0;
        for (int i = 0; i < 64 * 64; i++) {
            int row = i / 64;
            ByFluidVec place = {((float)(i % 64) + 0.5f) / 4, ((float)row + 0.5f) / 4};
            heat += by_fluid_heat(room, place);
            moment += by_fluid_heat(room, place) * (place.y - 8);
        }
        assert_between((float)sign * moment / heat, 1.5, 4);
        by_fluid_destroy(room);
    }
}

static void a_vortex_keeps_its_strength_for_ten_seconds(void **state) {
    ByFluid *room = by_fluid_create(&(ByFluidDef){96, 96}, NULL);
    for (int i = 0; i < 24; i++) {
        float x = scalar_cos((float)i * PI / 12), y = scalar_sin((float)i * PI / 12);
        by_fluid_puff(room, &(ByFluidPuff){{12 + 2.5f * x, 12 + 2.5f * y}, 2.5f, .push = {-y, x}});
    }
    run_steps(room, 2);
    float before = by_fluid_velocity(room, (ByFluidVec){14.5f, 12}).y;
    run_steps(room, 600);
    assert_between(before, 0.3, 2);
    assert_between(by_fluid_velocity(room, (ByFluidVec){14.5f, 12}).y / before, 0.93, 1.02);
    by_fluid_destroy(room);
}

static ByFluid *random_warren(Random *random) {
    int width = 8 + (int)random_below(random, 50), height = 8 + (int)random_below(random, 40);
    ByFluid *warren = by_fluid_create(&(ByFluidDef){width, height, .buoyancy = 9}, NULL);
    for (int i = 0; i < width * height / 12; i++) {
        uint32_t draw = random_below(random, 60);
        ByFluidCell cell = {draw == 0   ? BY_FLUID_OUTFLOW
                            : draw == 1 ? BY_FLUID_INFLOW
                                        : BY_FLUID_SOLID};
        cell.velocity.x = draw < 4 ? random_between(random, -20, 20) : 0;
        cell.dyes[0] = cell.heat = 1;
        int x = (int)random_below(random, (uint32_t)width);
        int y = (int)random_below(random, (uint32_t)height);
        by_fluid_paint(warren, x, y, i % 2 ? 1 : 5, i % 2 ? 4 : 1, cell);
    }
    return warren;
}

static void assert_bounded_and_clean(const ByFluid *fluid) {
    ByFluidDef def = by_fluid_def(fluid);
    for (int y = 0; y < def.height; y++) {
        for (int x = 0; x < def.width; x++) {
            ByFluidVec place = {((float)x + 0.5f) / 4, ((float)y + 0.5f) / 4};
            bool is_air = by_fluid_kind(fluid, x, y) == BY_FLUID_AIR;
            assert_between(is_air ? by_fluid_velocity(fluid, place).x : 0, -15, 15);
            assert_between(is_air ? by_fluid_velocity(fluid, place).y : 0, -15, 15);
            for (int dye = 0, stride = 0; dye < BY_FLUID_DYES; dye++) {
                const float *values = by_fluid_dye(fluid, dye, &stride);
                assert_between(values[y * stride + x], 0,
                               by_fluid_kind(fluid, x, y) != BY_FLUID_SOLID);
            }
        }
    }
}

static void air_blown_about_any_warren_stays_bounded_and_out_of_the_rock(void **state) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        Random random = {seed};
        ByFluid *warren = random_warren(&random);
        for (int step = 0; step < 150; step++) {
            ByFluidPuff puff = {.radius = 1, .grip = 1, .heat = 1, .dyes = {1, 1, 1}};
            puff.centre.x = random_between(&random, -1, 14);
            puff.centre.y = random_between(&random, -1, 12);
            puff.velocity.x = random_between(&random, -40, 40);
            puff.push.y = random_between(&random, -100, 100);
            assert_true(by_fluid_puff(warren, &puff));
            by_fluid_step(warren);
        }
        assert_bounded_and_clean(warren);
        by_fluid_destroy(warren);
    }
}

static float fastest_speed(const ByFluid *fluid) {
    float fastest = 0;
    for (int i = 0; i < 32 * 16; i++) {
        int row = i / 32;
        ByFluidVec v = by_fluid_velocity(fluid, (ByFluidVec){(float)(i % 32) / 2, (float)row / 2});
        fastest = scalar_max(fastest, scalar_sqrt(v.x * v.x + v.y * v.y));
    }
    return fastest;
}

static void ten_minutes_of_fans_stay_bounded_and_die_down_afterwards(void **state) {
    ByFluid *cave = boulder_cave_create(64);
    cave_run(cave, 0, 10 * 60 * BY_FLUID_STEPS_PER_SECOND);
    assert_bounded_and_clean(cave);
    float blowing = fastest_speed(cave);
    assert_between(blowing, 2, 12);
    run_steps(cave, 1800);
    assert_between(fastest_speed(cave), 0, blowing / 3);
    by_fluid_destroy(cave);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cavity_at_reynolds_100_settles_on_the_published_profile),
        cmocka_unit_test(a_cavity_at_reynolds_100000_never_outruns_its_lid),
        cmocka_unit_test(a_cylinder_at_reynolds_200_sheds_vortices_at_the_known_rate),
        cmocka_unit_test(a_channel_passes_all_of_its_inflow_in_a_parabola),
        cmocka_unit_test(an_inflow_with_no_way_out_stands_still),
        cmocka_unit_test(warm_air_rises_and_cold_air_sinks),
        cmocka_unit_test(a_vortex_keeps_its_strength_for_ten_seconds),
        cmocka_unit_test(air_blown_about_any_warren_stays_bounded_and_out_of_the_rock),
        cmocka_unit_test(ten_minutes_of_fans_stay_bounded_and_die_down_afterwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
