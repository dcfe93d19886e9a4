// Ten minutes at full thrust, in a gale, a furnace and the machine's own exhaust.

#include "support/caves.h"
#include "support/check.h"
#include "support/trial.h"

// The run is the same to the bit with the sanitizers, and five times as slow.
#ifdef __SANITIZE_ADDRESS__
#define MINUTES 1
#else
#define MINUTES 10
#endif

static void assert_air_is_sound(const Air *air) {
    const ByFluid *fluid = air_fluid(air);
    float energy = 0, exhaust = 0;
    int stride = 0;
    for (int i = 0; i < SLICE_COLUMNS * SLICE_ROWS; i++) {
        int x = i % SLICE_COLUMNS, y = i / SLICE_COLUMNS;
        for (int dye = 0; dye < BY_FLUID_DYES; dye++) {
            const float *cells = by_fluid_dye(fluid, dye, &stride);
            assert_between(cells[y * stride + x], 0, air_cave(air)->depths[i] > 0 ? 0 : 1);
            exhaust += dye == DYE_EXHAUST ? cells[y * stride + x] : 0;
        }
        energy += vec3_length_squared(
            air_velocity(air, vec3_scale(vec3(0, (float)y, (float)x), SLICE_CELL)));
    }
    // Far under the 15 m/s at which the fluid would be held by its clamp alone.
    assert_between(scalar_sqrt(energy / (SLICE_COLUMNS * SLICE_ROWS)), 0.5, 6);
    assert_between(by_fluid_divergence(fluid), 0, 0.1);
    assert_true(exhaust > 5);
}

// Its tether is a prop too heavy to lift, so it burns in open air for as long as is wanted.
static void ten_minutes_at_full_thrust_stay_bounded_and_no_dye_enters_rock(void **state) {
    Trial trial = trial_start(&(TrialDef){
        CAVERN(FROM(8, 32),
               "," TUNNEL ",'breeze':3,'drag':0.02,'roughness':1,'sling':'anchor','slingLength':5,"
               "'vents':[{'pos':[0,5,16],'heat':0.5,'period':7}]",
               ",'props':[{'id':'anchor','pos':[0,4.5,32],'mass':500}]"),
        .keys = "0:+W", .preset = "lander"});
    for (int spell = 0; spell < 6 * MINUTES; spell++) {
        assert_int_equal(trial_run(&trial, 10).outcome, OUTCOME_UNFINISHED);
        FlightStatus flight = challenge_flight(trial.challenge);
        assert_true(flight.burn > 109);
        assert_between(vec3_length(flight.velocity), 0, 10);
        assert_near(flight.position.x, 0, 0.01);
        assert_air_is_sound(challenge_air(trial.challenge));
    }
    trial_end(&trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_at_full_thrust_stay_bounded_and_no_dye_enters_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
