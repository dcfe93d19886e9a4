// Properties of any machine under any keys.

#include "base/random.h"
#include "machine/rig.h"

#define TICKS 150
#define MOST_PARTS 24

static void press_at_random(Rig *rig, Random *random) {
    if (random_below(random, 12) == 0) {
        for (int key = KEY_A; key < KEY_COUNT; key++) {
            int roll = random_below(random, 8);
            rig->controls.depth[key] = roll == 0  ? (uint8_t)random_below(random, 256)
                                       : roll < 3 ? KEY_FULLY_DOWN
                                                  : 0;
        }
    }
}

static Rig random_rig(const Catalogue *catalogue, uint32_t seed) {
    Blueprint blueprint = sketch_random(catalogue, seed, MOST_PARTS);
    Rig rig = rig_create(catalogue, (RigDef){.blueprint = &blueprint, .height = 1.5f});
    blueprint_destroy(&blueprint);
    return rig;
}

// Of motion, of height and in springs.
static double energy_of(const Rig *rig) {
    double energy = 0;
    for (int i = 0; i < machine_structure(rig->machine)->body_count; i++) {
        ByBody body = machine_body(rig->machine, i);
        ByMass mass = by_body_mass(rig->world, body);
        Vec3 spin =
            quat_unrotate(by_body_pose(rig->world, body).rotation, by_body_spin(rig->world, body));
        energy +=
            0.5 *
            vec3_dot(spin,
                     mat3_apply((Mat3){mass.inertia[0], mass.inertia[1], mass.inertia[2]}, spin));
        energy += mass.mass * (0.5 * vec3_length_squared(by_body_velocity(rig->world, body)) +
                               GRAVITY * by_body_centre(rig->world, body).y);
    }
    const Blueprint *blueprint = machine_blueprint(rig->machine);
    for (int i = 0; i < blueprint->parts.count; i++) {
        if (blueprint->parts.items[i].type->traits & TRAIT_SPRING) {
            double travel = machine_part_motion(rig->machine, i).position;
            energy +=
                0.5 * part_setting(&blueprint->parts.items[i], SETTING_STIFFNESS) * travel * travel;
        }
    }
    return energy;
}

// The most that a part can be giving: its force times its speed, neither counted as negative.
typedef struct {
    float force, speed, torque, spin;
    float travel; // of its joint
} Effort;

static Effort effort_of(const Rig *rig, int index) {
    const Part *part = &machine_blueprint(rig->machine)->parts.items[index];
    PartMotion motion = machine_part_motion(rig->machine, index);
    Effort effort = {.force = motion.load * part_rating(part).force,
                     .speed = scalar_abs(motion.speed),
                     .travel = part->type->actuator.kind == ACTUATOR_THRUST ? 0 : motion.position};
    if (part->type->actuator.kind == ACTUATOR_THRUST) {
        effort.speed = vec3_length(machine_part_velocity(rig->machine, index));
        effort.torque = effort.force * part->type->thruster.reaction / part->type->thruster.force;
        effort.spin = vec3_length(by_body_spin(rig->world, machine_part_body(rig->machine, index)));
    }
    return effort;
}

// Returns the most work that its motors, thrusters and couplings can have done.
static double tick_and_count_work(Rig *rig) {
    int count = machine_blueprint(rig->machine)->parts.count;
    Effort before[MOST_PARTS];
    double energy = energy_of(rig);
    rig_act(rig);
    double work = energy_of(rig) - energy; // a coupling's throw
    for (int i = 0; i < count; i++) {
        before[i] = effort_of(rig, i);
    }
    by_world_step(rig->world);
    for (int i = 0; i < count; i++) {
        Effort after = effort_of(rig, i);
        // A joint that starts and is stopped within the tick goes farther than either speed says.
        float distance = scalar_max(TICK * scalar_max(before[i].speed, after.speed),
                                    scalar_abs(after.travel - before[i].travel));
        work +=
            after.force * distance + TICK * after.torque * scalar_max(before[i].spin, after.spin);
    }
    return work;
}

// Work that was wasted long ago is no excuse. A hard landing may spring back over a few ticks.
static void assert_no_fresh_surplus(const double *surpluses, int now, uint32_t seed) {
    const int rebound_ticks = 6;
    const double slack = 5; // J
    for (int then = int_max(now - rebound_ticks, 0); then < now; then++) {
        if (surpluses[now] <= surpluses[then] + slack) {
            return;
        }
    }
    fail_msg("seed %u, tick %d: it gained %g J", (unsigned)seed, now,
             surpluses[now] - surpluses[now - 1]);
}

static void a_thousand_random_machines_make_no_energy_from_nowhere(void **state) {
    for (uint32_t seed = 1; seed <= 1000; seed++) {
        Rig rig = random_rig(*state, seed);
        Random random = {~seed};
        double supplied = energy_of(&rig), surpluses[TICKS + 1] = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            press_at_random(&rig, &random);
            supplied += tick_and_count_work(&rig);
            if (!(energy_of(&rig) <= 1.01 * supplied)) {
                fail_msg("seed %u, tick %d: it has %g J, of %g J supplied", (unsigned)seed, tick,
                         energy_of(&rig), supplied);
            }
            surpluses[tick + 1] = energy_of(&rig) - supplied;
            assert_no_fresh_surplus(surpluses, tick + 1, seed);
        }
        rig_destroy(&rig);
    }
}

static void run_at_random(Rig *rig, uint32_t seed) {
    Random random = {seed};
    rig->controls = (Controls){0};
    for (int tick = 0; tick < TICKS / 2; tick++) {
        press_at_random(rig, &random);
        rig_tick(rig);
    }
}

static void any_machine_rolled_back_does_the_same_again(void **state) {
    for (uint32_t seed = 1; seed <= 100; seed++) {
        Rig rigs[] = {random_rig(*state, seed), random_rig(*state, seed)};
        run_at_random(&rigs[0], seed);
        BySnapshot *snapshot = by_snapshot_take(rigs[0].world);
        Bytes saved = {0};
        machine_save(rigs[0].machine, &saved);
        run_at_random(&rigs[0], ~seed);
        uint64_t hash = machine_hash(rigs[0].machine, by_world_hash(rigs[0].world));
        for (int i = 0; i < 2; i++) {
            by_snapshot_restore(rigs[i].world, snapshot);
            assert_false(machine_load(rigs[i].machine, &(ByteReader){saved.data, saved.size - 1}));
            assert_true(machine_load(rigs[i].machine, &(ByteReader){saved.data, saved.size}));
            run_at_random(&rigs[i], ~seed);
            assert_true(machine_hash(rigs[i].machine, by_world_hash(rigs[i].world)) == hash);
            rig_destroy(&rigs[i]);
        }
        by_snapshot_destroy(snapshot);
        bytes_destroy(&saved);
    }
}

static void any_machine_of_pack_parts_runs_and_stays_finite(void **state) {
    Json *sample = sketch_file("tests/machine/samples/pack-1.json");
    for (uint32_t seed = 1; seed <= 100; seed++) {
        Catalogue *catalogue = catalogue_create();
        sketch_install(catalogue, sketch_random_pack(sample, seed));
        Rig rig = random_rig(catalogue, seed);
        run_at_random(&rig, seed);
        assert_between(energy_of(&rig), -1e3, 1e7);
        rig_destroy(&rig);
        catalogue_destroy(catalogue);
    }
    json_destroy(sample);
}

static void merged_boxes_fill_exactly_the_cells_of_their_parts(void **state) {
    for (uint32_t seed = 1; seed <= 50; seed++) {
        Random random = {seed};
        Blueprint blueprint = sketch_blueprint(*state, "core 0 0 0");
        for (int i = 0; i < 60; i++) {
            const PartType *type = catalogue_find(*state, i % 3   ? "block"
                                                          : i % 2 ? "beam"
                                                                  : "hinge");
            Cell cell = cell_box_at((CellBox){{-2, 0, -2}, {2, 2, 2}}, random_below(&random, 75));
            Part part = part_make(type, cell, (Rotation)random_below(&random, ROTATION_COUNT));
            if (blueprint_fits(&blueprint, &part, -1, NULL)) {
                blueprint_add(&blueprint, &part);
            }
        }
        Rig rig = rig_create(*state, (RigDef){.blueprint = &blueprint, .in_space = true});
        CellBox around = {{-4, -2, -4}, {4, 4, 4}};
        for (int i = 0; i < cell_box_count(around); i++) {
            Vec3 point =
                pose_apply(machine_grid_pose(rig.machine, 0), cell_centre(cell_box_at(around, i)));
            ByCollider found[2];
            int count = by_world_overlap(
                rig.world, &(ByShapeDef){BY_SPHERE, .radius = 0.2f, .pose.position = point}, NULL,
                found, 2);
            int part = blueprint_part_at(&blueprint, cell_box_at(around, i));
            assert_int_equal(count, part >= 0);
            assert_int_equal(count ? machine_part_near(rig.machine, found[0].body, point) : -1,
                             part);
        }
        machine_remove(rig.machine);
        assert_false(by_body_exists(rig.world, machine_body(rig.machine, 0)));
        rig_destroy(&rig);
        blueprint_destroy(&blueprint);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_random_machines_make_no_energy_from_nowhere),
        cmocka_unit_test(any_machine_rolled_back_does_the_same_again),
        cmocka_unit_test(any_machine_of_pack_parts_runs_and_stays_finite),
        cmocka_unit_test(merged_boxes_fill_exactly_the_cells_of_their_parts),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
