#include "machine/mixer.h"
#include "machine/rig.h"

#define FLOWN " {'binding': {'mode': 'flight'}};"
#define DOUBLED " {'power': 2, 'binding': {'mode': 'flight'}};"
#define FRAME "core 0 0 0; controller 0 1 0; beam 0 0 1; beam 0 0 -1;"
#define CORNERS(type, config)                                                                      \
    type " 2 0 1" config type " -2 0 1" config type " 2 0 -1" config type " -2 0 -1" config
#define SINGLE_ROTOR "core 0 0 0; controller 0 1 0; propeller 0 2 0" FLOWN

static const RigDef aircraft[] = {
    {.preset = "quadcopter"},
    // Six rotors, with the middle pair turning opposite ways.
    {.parts = FRAME CORNERS(
         "propeller",
         FLOWN) "truss 1 0 0; truss -1 0 0; truss 2 0 0; truss -2 0 0; propeller 3 0 0" FLOWN
                "propeller -3 0 0 {'spin': -1, 'binding': {'mode': 'flight'}}"},
    // Lopsided: 8 kg over one corner, and one arm longer.
    {.parts = FRAME "ballast 1 1 1; propeller 2 0 1" DOUBLED "propeller -2 0 1" DOUBLED
                    "propeller 2 0 -1" DOUBLED "truss -2 0 -1; propeller -3 0 -1" DOUBLED},
    // Plain jets have no twist, so it turns by two pairs that lie on their sides.
    {.parts = FRAME CORNERS(
         "thruster",
         " {'power': 1.5, 'binding': {'mode': 'flight'}};") "thruster 1 0 2 r9" FLOWN
                                                            "thruster -1 0 2 r12" FLOWN
                                                            "thruster 1 0 -2 r9" FLOWN
                                                            "thruster -1 0 -2 r12" FLOWN},
    {.parts = FRAME CORNERS("propeller", " {'power': 8, 'binding': {'mode': 'flight'}};")},
};

static float height_of(const Rig *rig) {
    return rig_read(rig, "controller", "altitude");
}

static Rig airborne(const Catalogue *catalogue, RigDef def) {
    Rig rig = rig_create(catalogue, def);
    rig_run(&rig, "", 1);
    rig_run(&rig, "Space", 4);
    rig_run(&rig, "", 4);
    assert_between(height_of(&rig), 14, 20);
    return rig;
}

static void assert_hovering(const Rig *rig) {
    assert_near(vec3_length(rig_velocity(rig, "core")), 0, 0.05);
    assert_near(vec3_length(by_body_spin(rig->world, rig_body(rig, "core"))), 0, 0.03);
    assert_near(rig_read(rig, "controller", "levelness"), 1, 0.001);
}

static void each_aircraft_lifts_off_holds_its_height_and_lands(void **state) {
    for (int i = 0; i < COUNT_OF(aircraft); i++) {
        Rig rig = airborne(*state, aircraft[i]);
        float held = height_of(&rig);
        for (int tick = 0; tick < 1200; tick++) {
            rig_tick(&rig);
            assert_near(height_of(&rig), held, 0.05);
        }
        assert_hovering(&rig);
        rig_run(&rig, "ShiftLeft", 7);
        rig_run(&rig, "", 1);
        assert_between(height_of(&rig), 0, 1);
        assert_near(rig_motion(&rig, i == 3 ? "thruster" : "propeller").signal, 0, 0);
        rig_run(&rig, "Space", 1);
        assert_between(height_of(&rig), 1.5, 5);
        rig_destroy(&rig);
    }
}

static void each_aircraft_flies_and_slides_where_it_is_told_and_brakes(void **state) {
    static const struct {
        const char *key, *port;
        float way;
    } moves[] = {{"W", "forwardSpeed", 1},
                 {"S", "forwardSpeed", -1},
                 {"E", "rightSpeed", 1},
                 {"Q", "rightSpeed", -1}};
    for (int i = 0; i < COUNT_OF(aircraft); i++) {
        Rig rig = airborne(*state, aircraft[i]);
        float held = height_of(&rig);
        for (int move = 0; move < COUNT_OF(moves); move++) {
            rig_run(&rig, moves[move].key, 2);
            assert_between(rig_read(&rig, "controller", moves[move].port) * moves[move].way, 5, 9);
            assert_near(height_of(&rig), held, 0.1);
            rig_run(&rig, "", 7);
            assert_hovering(&rig);
        }
        rig_destroy(&rig);
    }
}

static void each_aircraft_yaws_both_ways(void **state) {
    for (int i = 0; i < 2 * COUNT_OF(aircraft); i++) {
        Rig rig = airborne(*state, aircraft[i / 2]);
        float held = height_of(&rig);
        rig_run(&rig, i % 2 ? "A" : "D", 3);
        assert_between(by_body_spin(rig.world, rig_body(&rig, "core")).y * (i % 2 ? 1 : -1), 1,
                       2.3);
        assert_near(height_of(&rig), held, 0.05);
        rig_run(&rig, "", 8);
        assert_hovering(&rig);
        rig_destroy(&rig);
    }
}

static void each_aircraft_recovers_from_a_knock_that_turns_it_over(void **state) {
    for (int i = 0; i < COUNT_OF(aircraft); i++) {
        Rig rig = airborne(*state, aircraft[i]);
        rig_run(&rig, "Space", 4);
        rig_run(&rig, "", 4);
        float held = height_of(&rig);
        ByBody body = rig_body(&rig, "core");
        by_body_set_velocity(rig.world, body, vec3(6, -2, 3), vec3(12, 3, -10));
        float least_level = 1;
        for (int tick = 0; tick < 1500; tick++) {
            rig_tick(&rig);
            least_level = scalar_min(least_level, rig_read(&rig, "controller", "levelness"));
            assert_between(height_of(&rig), 3, held + 2);
        }
        assert_between(least_level, -1, 0.5);
        assert_hovering(&rig);
        assert_near(height_of(&rig), held, 0.05);
        rig_destroy(&rig);
    }
}

static void an_aircraft_with_no_throttle_to_spare_keeps_its_attitude(void **state) {
    Rig rig = rig_create(
        *state, (RigDef){.height = 100,
                         .parts = FRAME "ballast 1 1 1;" CORNERS(
                             "propeller", " {'power': 0.5, 'binding': {'mode': 'flight'}};")});
    rig_hold(&rig, "Space");
    for (int tick = 0; tick < 300; tick++) {
        rig_tick(&rig);
        assert_between(rig_read(&rig, "controller", "levelness"), 0.97, 1.001);
        float highest = 0;
        for (int part = 0; part < machine_blueprint(rig.machine)->parts.count; part++) {
            highest = scalar_max(highest, machine_part_motion(rig.machine, part).signal);
        }
        assert_near(highest, 1, 1e-5);
    }
    assert_true(height_of(&rig) < 100);
    rig_destroy(&rig);
}

static void a_quadcopter_carries_a_load_and_does_not_leap_when_it_lets_go(void **state) {
    Rig rig = airborne(*state, aircraft[0]);
    float held = height_of(&rig);
    rig_crate(&rig, vec3_add(rig_position(&rig, "magnet"), vec3(0.1f, -0.7f, 0)), vec3_all(0.8f),
              12);
    for (int press = 0; press < 2; press++) {
        rig_run(&rig, "G", 0.1f);
        assert_near(rig_read(&rig, "magnet", "holding"), !press, 0);
        rig_hold(&rig, "");
        for (int tick = 0; tick < 600; tick++) {
            rig_tick(&rig);
            assert_near(height_of(&rig), held, 0.05);
        }
        assert_hovering(&rig);
    }
    rig_destroy(&rig);
}

static void a_program_can_set_the_height_and_the_sticks(void **state) {
    Rig rig = rig_create(*state, aircraft[0]);
    rig_hold(&rig, "ShiftLeft A");
    for (int tick = 0; tick < 360; tick++) {
        rig_write(&rig, "controller", "targetAltitude", 8);
        rig_write(&rig, "controller", "yaw", 0);
        rig_write(&rig, "controller", "roll", 0.1f);
        rig_tick(&rig);
    }
    assert_near(height_of(&rig), 8, 0.05);
    assert_near(rig_heading(&rig), 0, 1);
    assert_between(rig_velocity(&rig, "core").x, -3, -1);
    rig_destroy(&rig);
}

static Mixer mixer_for(const Catalogue *catalogue, const char *parts) {
    Blueprint blueprint = sketch_blueprint(catalogue, parts);
    Structure structure = structure_of(&blueprint);
    Mixer mixer = mixer_of(&blueprint, &structure, -1);
    structure_destroy(&structure);
    blueprint_destroy(&blueprint);
    return mixer;
}

static void the_mixer_is_read_off_the_machine_unless_it_is_overridden(void **state) {
    Mixer mixer = mixer_for(
        *state, FRAME "propeller 2 0 1" FLOWN "propeller -2 0 1" FLOWN "propeller 2 0 -1" FLOWN
                      "propeller -2 0 -1 {'gains': {'yaw': 0.25}, 'binding': {'mode': 'flight'}}");
    static const float expected[4][4] = {
        {1, -1, -1, 1}, {1, -1, 1, -1}, {1, 1, 1, 1}, {1, 1, 0.25f, -1}};
    for (int i = 0; i < 4; i++) {
        const MixerRow *row = &mixer.rows.items[i];
        const float gains[] = {row->climb, row->pitch, row->yaw, row->roll};
        for (int gain = 0; gain < 4; gain++) {
            assert_near(gains[gain], expected[i][gain], 0);
        }
    }
    assert_near(mixer.lift, 380, 0);
    mixer_destroy(&mixer);
}

static void a_single_rotor_holds_its_height_and_owns_to_no_pitch_or_roll(void **state) {
    Mixer mixer = mixer_for(*state, SINGLE_ROTOR);
    assert_true(mixer.can_yaw && !mixer.can_pitch && !mixer.can_roll);
    mixer_destroy(&mixer);
    Rig rig = airborne(*state, (RigDef){.parts = SINGLE_ROTOR});
    float held = height_of(&rig);
    for (int tick = 0; tick < 1200; tick++) {
        rig_tick(&rig);
        assert_near(height_of(&rig), held, 0.05);
    }
    rig_destroy(&rig);
}

static void a_jet_lifts_8_kilos_only_when_it_is_wound_up(void **state) {
    Rig rig = rig_create(
        *state, (RigDef){.parts = "thruster 0 0 0 {'power': 8}; ballast 0 1 0; core 0 2 0"});
    rig_run(&rig, "ShiftLeft", 6);
    assert_near(rig_velocity(&rig, "core").y, 164, 0.05 * 164);
    rig_destroy(&rig);
    rig = rig_create(*state, (RigDef){.parts = "thruster 0 0 0; ballast 0 1 0; core 0 2 0"});
    rig_run(&rig, "ShiftLeft", 6);
    assert_near(rig_position(&rig, "thruster").y, 0.25, 0.002);
    rig_destroy(&rig);
}

static void an_off_centre_thruster_does_not_wind_up(void **state) {
    Rig rig = rig_create(
        *state,
        (RigDef){.parts = "core 0 1 0; panel 0 0 0; ballast 1 1 0; ballast 1 1 1; thruster 2 0 0"});
    rig_run(&rig, "ShiftLeft", 20);
    assert_near(vec3_length(by_body_spin(rig.world, rig_body(&rig, "core"))), 0, 0.001);
    assert_near(rig_axis(&rig, "core", 1).y, 1, 0.0001);
    rig_destroy(&rig);

    // With nothing to resist it, its torque is the same in every tick, and ends with the key.
    rig = rig_create(*state,
                     (RigDef){.parts = "core 0 0 0; ballast -1 0 0; thruster 1 0 0 {'power': 0.1}",
                              .in_space = true});
    ByBody body = rig_body(&rig, "core");
    ByMass mass = by_body_mass(rig.world, body);
    by_body_set_damping(rig.world, body, 0, 0);
    for (int second = 1; second <= 3; second++) {
        rig_run(&rig, second < 3 ? "ShiftLeft" : "", 1);
        assert_near(by_body_spin(rig.world, body).z * mass.inertia[2].z,
                    5.5 * (0.5 - mass.centre.x) * int_min(second, 2), 0.05);
    }
    rig_destroy(&rig);
}

static void a_rotor_twists_its_machine_against_its_spin(void **state) {
    Rig rig = rig_create(
        *state, (RigDef){.parts = "core 0 0 0; propeller 0 1 0 {'power': 2}", .in_space = true});
    rig_run(&rig, "Space", TICK);
    ByBody body = rig_body(&rig, "core");
    assert_near(by_body_spin(rig.world, body).y * by_body_mass(rig.world, body).inertia[1].y / TICK,
                -18, 0.1);
    assert_true(rig_motion(&rig, "propeller").speed > 0);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_aircraft_lifts_off_holds_its_height_and_lands),
        cmocka_unit_test(each_aircraft_flies_and_slides_where_it_is_told_and_brakes),
        cmocka_unit_test(each_aircraft_yaws_both_ways),
        cmocka_unit_test(each_aircraft_recovers_from_a_knock_that_turns_it_over),
        cmocka_unit_test(an_aircraft_with_no_throttle_to_spare_keeps_its_attitude),
        cmocka_unit_test(a_quadcopter_carries_a_load_and_does_not_leap_when_it_lets_go),
        cmocka_unit_test(a_program_can_set_the_height_and_the_sticks),
        cmocka_unit_test(the_mixer_is_read_off_the_machine_unless_it_is_overridden),
        cmocka_unit_test(a_single_rotor_holds_its_height_and_owns_to_no_pitch_or_roll),
        cmocka_unit_test(a_jet_lifts_8_kilos_only_when_it_is_wound_up),
        cmocka_unit_test(an_off_centre_thruster_does_not_wind_up),
        cmocka_unit_test(a_rotor_twists_its_machine_against_its_spin),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
