#include "base/text.h"
#include "machine/rig.h"

static void a_loaded_gantry_runs_true(void **state) {
    Rig rig = rig_create(*state, (RigDef){.preset = "gantry",
                                          .parts = "truss 0 4 1; ballast 0 4 2; ballast 0 4 -1"});
    rig_run(&rig, "D Space", 4);
    Vec3 start = rig_position(&rig, "magnet");
    rig_hold(&rig, "A Space");
    for (int tick = 0; tick < 360; tick++) {
        rig_tick(&rig);
        assert_near(
            vec3_length(vec3_reject(vec3_sub(rig_position(&rig, "magnet"), start), vec3_axis(0))),
            0, 0.001);
    }
    assert_near(rig_position(&rig, "magnet").x - start.x, 6, 0.005);
    rig_destroy(&rig);
}

static void a_dolly_left_alone_holds_its_load(void **state) {
    Rig rig = rig_create(
        *state,
        (RigDef){.pinned = true,
                 .height = 5,
                 .parts =
                     "core 0 0 -1; rail 0 -2 0 r6; rail 0 -1 0 r6; rail 0 0 0 r6; rail 0 1 0 r6; "
                     "dolly 0 0 1 r6;"
                     "ballast 0 0 2; ballast 0 0 3; ballast 1 0 3; ballast -1 0 3; ballast 0 0 4"});
    float start = rig_position(&rig, "dolly").y;
    rig_run(&rig, "", 6);
    assert_near(rig_position(&rig, "dolly").y, start, 0.001);
    rig_run(&rig, "B", 0.1f);
    assert_near(rig_read(&rig, "dolly", "along"), 0.2, 0.04);
    rig_destroy(&rig);
}

static void a_dolly_leaves_only_an_open_end_at_speed_and_on_purpose(void **state) {
    static const struct {
        const char *config, *more, *keys;
        bool leaves;
    } cases[] = {
        {"{}", "", "B", true},
        {"{'speed': 8}", "", "B", true},
        {"{'speed': 1.9}", "", "B", false},
        {"{}", "block 0 -4 0", "B", false},
        {"{'tension': 0}", "", "", false}, // it falls to the end at 5 m/s
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char parts[300];
        text_format(parts, sizeof parts,
                    "core 0 1 0; rail 0 0 0 r2; rail 0 -1 0 r2; rail 0 -2 0 r2; rail 0 -3 0 r2; "
                    "dolly 0 0 1 r2 %s; %s",
                    cases[i].config, cases[i].more);
        Rig rig = rig_create(*state, (RigDef){.parts = parts, .pinned = true, .height = 50});
        rig_run(&rig, cases[i].keys, 2);
        assert_int_equal(rig_motion(&rig, "dolly").parted, cases[i].leaves);
        assert_between(50 - rig_position(&rig, "dolly").y, cases[i].leaves ? 5 : 1.499,
                       cases[i].leaves ? 50 : 1.501);
        rig_destroy(&rig);
    }
}

// 100 kg in all: a crate on the hook, which hangs `length` under the middle of the winch at 20 m.
static ByBody hang_a_load(Rig *rig, float length) {
    rig_run(rig, "F", length);
    Vec3 hook = rig_position(rig, "hook");
    ByBody crate = rig_crate(rig, vec3(hook.x, hook.y - 0.35f, hook.z), vec3_all(0.2f),
                             100 - by_body_mass(rig->world, rig_body(rig, "hook")).mass);
    rig_run(rig, "G", 3);
    assert_near(rig_read(rig, "hook", "holding"), 1, 0);
    return crate;
}

static void a_rope_holds_100_kilos_without_stretching_and_swings_in_time(void **state) {
    Rig rig =
        rig_create(*state, (RigDef){.parts = "core 0 1 0; winch 0 0 0 {'rope': 5}; hook 0 -1 0",
                                    .pinned = true,
                                    .height = 20});
    ByBody crate = hang_a_load(&rig, 5);
    assert_between(rig_read(&rig, "winch", "length"), 4.999, 5.05);
    float length = 20 - by_body_centre(rig.world, crate).y;
    assert_near(length, 5.6, 0.05);
    by_body_set_velocity(rig.world, crate, vec3(0.7f, 0, 0), vec3_all(0));
    int swings = 0, ticks = 0;
    for (float before = 1; swings < 5 && ticks < 2000; ticks++) {
        rig_tick(&rig);
        float x = by_body_centre(rig.world, crate).x;
        swings += before < 0 && x >= 0;
        before = x;
        assert_between(rig_read(&rig, "winch", "length"), 4.95, 5.05);
    }
    float period = 2 * PI * scalar_sqrt(length / GRAVITY);
    assert_near((float)ticks * TICK / 5, period, 0.02 * period);
    rig_destroy(&rig);
}

static void a_winch_hoists_what_it_is_rated_for_and_holds_it_there(void **state) {
    Rig rig =
        rig_create(*state, (RigDef){.parts = "core 0 1 0; winch 0 0 0 {'rope': 5}; hook 0 -1 0",
                                    .pinned = true,
                                    .height = 20});
    hang_a_load(&rig, 5);
    rig_run(&rig, "R", 2);
    rig_run(&rig, "", 1);
    float length = rig_read(&rig, "winch", "length");
    assert_near(length, 2, 0.1);
    rig_run(&rig, "", 6);
    assert_near(rig_read(&rig, "winch", "length"), length, 0.001);
    assert_near(rig_motion(&rig, "winch").load, 100 * GRAVITY / 3000, 0.01);
    rig_destroy(&rig);

    rig = rig_create(
        *state, (RigDef){.parts = "core 0 1 0; winch 0 0 0 {'rope': 5, 'torque': 0.3}; hook 0 -1 0",
                         .pinned = true,
                         .height = 20});
    hang_a_load(&rig, 5);
    rig_run(&rig, "R", 2);
    assert_near(rig_read(&rig, "winch", "length"), 5, 0.01);
    rig_destroy(&rig);
}

static void a_magnet_holds_what_its_machine_can_lift_and_lets_go_gently(void **state) {
    static const float masses[] = {5, 200, 400}; // the piston gives 3,000 N
    for (int i = 0; i < COUNT_OF(masses); i++) {
        Rig rig = rig_create(
            *state,
            (RigDef){.pinned = true,
                     .height = 3.5f,
                     .parts = "core 0 0 0; piston 0 -1 0 r1 {'power': 0.2}; grabber 0 -2 0 r1"});
        ByBody crate = rig_crate(&rig, vec3(0.2f, 0.5f, 0), vec3_all(1), masses[i]);
        rig_run(&rig, "E", 2);
        rig_run(&rig, "E G", 0.1f);
        rig_run(&rig, "", 4);
        assert_near(rig_read(&rig, "grabber", "holding"), 1, 0);
        assert_near(by_body_centre(rig.world, crate).y, masses[i] < 300 ? 1.7 : 0.5, 0.005);
        rig_run(&rig, "G", 0.2f);
        assert_near(rig_read(&rig, "grabber", "holding"), 0, 0);
        Vec3 falling = {0, masses[i] < 300 ? -0.2f * GRAVITY : 0, 0};
        assert_near(vec3_distance(by_body_velocity(rig.world, crate), falling), 0, 0.01);
        assert_near(vec3_length(by_body_spin(rig.world, crate)), 0, 0.01);
        rig_destroy(&rig);
    }
}

static void a_magnet_takes_nothing_fixed_and_nothing_out_of_reach(void **state) {
    Rig rig = rig_create(
        *state, (RigDef){.in_space = true,
                         .height = 1,
                         .parts = "core 0 0 0; grabber 0 0 1 r2 #front; grabber 0 0 -1 r3 #back"});
    rig_wall(&rig, vec3(0, 1, 1.5f), vec3_all(1));
    rig_crate(&rig, vec3(0, 1, -2.1f), vec3_all(1), 5);
    rig_run(&rig, "G", 0.5f);
    assert_false(rig_motion(&rig, "front").engaged || rig_motion(&rig, "back").engaged);
    rig_destroy(&rig);
}

static void a_coupling_throws_its_halves_apart_and_conserves_momentum(void **state) {
    static const float throws[] = {0, 2.6f, 8};
    for (int i = 0; i < COUNT_OF(throws); i++) {
        char parts[200];
        text_format(parts, sizeof parts,
                    "core 0 0 0; ballast 0 -1 0; coupling 0 1 0 {'separation': %s}; block 0 2 0",
                    text_of_float(throws[i]).text);
        Rig rig = rig_create(*state, (RigDef){.parts = parts, .in_space = true});
        by_body_add_impulse(rig.world, rig_body(&rig, "core"), vec3(0, 30, 0),
                            rig_position(&rig, "core"));
        rig_run(&rig, "", 0.5f);
        assert_near(rig_read(&rig, "coupling", "released"), 0, 0);
        Vec3 before = rig_momentum(&rig);
        rig_hold(&rig, "B");
        rig_act(&rig);
        int count = 0;
        assert_int_equal(machine_events(rig.machine, &count)[0].kind, MACHINE_UNCOUPLED);
        assert_near(vec3_distance(rig_momentum(&rig), before), 0, 1e-4);
        rig_run(&rig, "B", 2 * TICK);
        assert_near(vec3_distance(rig_velocity(&rig, "block"),
                                  vec3_add(rig_velocity(&rig, "core"), vec3(0, throws[i], 0))),
                    0, 0.002 * throws[i] + 1e-5);
        assert_near(rig_read(&rig, "coupling", "released"), 1, 0);
        by_body_add_impulse(rig.world, rig_body(&rig, "block"), vec3(1, 0, 0),
                            rig_position(&rig, "block"));
        rig_tick(&rig);
        assert_near(rig_velocity(&rig, "core").x, 0, 1e-6);
        rig_destroy(&rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_gantry_runs_true),
        cmocka_unit_test(a_dolly_left_alone_holds_its_load),
        cmocka_unit_test(a_dolly_leaves_only_an_open_end_at_speed_and_on_purpose),
        cmocka_unit_test(a_rope_holds_100_kilos_without_stretching_and_swings_in_time),
        cmocka_unit_test(a_winch_hoists_what_it_is_rated_for_and_holds_it_there),
        cmocka_unit_test(a_magnet_holds_what_its_machine_can_lift_and_lets_go_gently),
        cmocka_unit_test(a_magnet_takes_nothing_fixed_and_nothing_out_of_reach),
        cmocka_unit_test(a_coupling_throws_its_halves_apart_and_conserves_momentum),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
