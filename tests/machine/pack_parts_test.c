// Each behaviour that a pack can ask for, on a running machine.

#include "machine/rig.h"

static int set_up(void **state) {
    sketch_set_up(state);
    sketch_install(*state, sketch_file("tests/machine/samples/pack-1.json"));
    return 0;
}

static void a_packs_wheels_drive_by_its_numbers_and_its_ports(void **state) {
    Rig rig = rig_create(
        *state,
        (RigDef){.parts = "core 0 0 0; beam 0 0 1; beam 0 0 -1; plant:roller 2 0 1; plant:roller 2 "
                          "0 -1; plant:roller -2 0 1 r4; plant:roller -2 0 -1 r4"});
    rig_run(&rig, "W", 2);
    assert_near(rig_velocity(&rig, "core").z, 3, 0.05);
    assert_near(rig_read(&rig, "plant:roller", "revs"), 6, 0.1);
    rig_write(&rig, "plant:roller", "go", 0);
    rig_tick(&rig);
    assert_between(rig_motion(&rig, "plant:roller").signal, 0, 0.99);
    rig_destroy(&rig);
}

static void a_packs_joints_move_by_its_numbers(void **state) {
    static const struct {
        const char *parts, *keys, *port;
        float reading;
    } cases[] = {
        {"core 0 0 0; plant:elbow 0 1 0 #it", "R", "bend", DEGREES_PER_RADIAN},
        {"core 0 0 0; plant:elbow 0 1 0 #it", "F", "bend", -0.5f * DEGREES_PER_RADIAN},
        {"core 0 0 0; plant:flap 0 1 0 #it", "R", "angle", 100},
        {"core 0 0 0; plant:slew 0 1 0 #it", "R", "rate", 2},
        {"core 0 0 0; plant:ram 0 1 0 #it {'stroke': 4.5}", "R", "extension", 4.5f},
        {"core 0 0 0; plant:coil 0 1 0 #it", "", "compression", -GRAVITY / 400},

        {"core 0 0 0; plant:radar 0 1 0 #it", "", "distance", 20.5f - 0.275f},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig rig =
            rig_create(*state, (RigDef){.parts = cases[i].parts, .pinned = true, .height = 20});
        rig_run(&rig, cases[i].keys, 3);
        assert_near(rig_read(&rig, "it", cases[i].port), cases[i].reading,
                    0.005 * scalar_abs(cases[i].reading));
        rig_destroy(&rig);
    }
}

static void a_packs_fan_pushes_its_bolt_throws_and_its_claw_reaches(void **state) {
    Rig rig =
        rig_create(*state, (RigDef){.parts = "core 0 0 0; plant:fan 0 0 1", .in_space = true});
    rig_run(&rig, "R", TICK);
    assert_near(rig_momentum(&rig).z / TICK, 25, 0.05);
    rig_destroy(&rig);
    rig = rig_create(*state, (RigDef){.parts = "core 0 0 0; plant:bolt 0 1 0", .in_space = true});
    rig_run(&rig, "R", TICK);
    assert_near(rig_velocity(&rig, "plant:bolt").y - rig_velocity(&rig, "core").y, 12, 0.02);
    rig_destroy(&rig);
    rig = rig_create(*state, (RigDef){.parts = "core 0 0 0; plant:claw 0 1 0", .in_space = true});
    rig_crate(&rig, vec3(0, 4, 0), vec3_all(1), 5);
    rig_run(&rig, "R", TICK);
    assert_near(rig_read(&rig, "plant:claw", "holding"), 1, 0);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packs_wheels_drive_by_its_numbers_and_its_ports),
        cmocka_unit_test(a_packs_joints_move_by_its_numbers),
        cmocka_unit_test(a_packs_fan_pushes_its_bolt_throws_and_its_claw_reaches),
    };
    return cmocka_run_group_tests(tests, set_up, sketch_tear_down);
}
