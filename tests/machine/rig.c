#include "machine/rig.h"

#include "base/text.h"
#include "machine/computer.h"
#include "machine/presets.h"

static Blueprint blueprint_for(const Catalogue *catalogue, RigDef def) {
    if (def.blueprint) {
        return blueprint_copy(def.blueprint);
    }
    Blueprint blueprint = {0};
    assert_true(!def.preset || preset_load(&blueprint, def.preset, catalogue, NULL));
    Blueprint more = sketch_blueprint(catalogue, def.parts ? def.parts : "");
    ARRAY_EACH (part, &more.parts) {
        assert_true(blueprint_fits(&blueprint, part, -1, NULL));
        blueprint_add_copy(&blueprint, &more, part);
    }
    blueprint_destroy(&more);
    return blueprint;
}

// How far the machine reaches below the centres of its lowest cells.
static float depth_of(const Blueprint *blueprint) {
    int lowest = blueprint_cells(blueprint).low.y;
    float depth = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        float bottom = part->type->radius > 0 ? cell_centre(part->cell).y - part->type->radius
                                              : cell_box_bounds(part_cells(part)).low.y;
        depth = scalar_max(depth, CELL_SIZE * (float)lowest - bottom);
    }
    return depth;
}

Rig rig_create(const Catalogue *catalogue, RigDef def) {
    Rig rig = {.world =
                   by_world_create(&(ByWorldDef){.gravity = {0, def.in_space ? 0 : -GRAVITY, 0}})};
    Pose tilt = {.rotation = quat_about(vec3_axis(0), -def.slope * RADIANS_PER_DEGREE)};
    if (!def.in_space) {
        ByShapeDef ground = {.half_size = {300, 1, 300},
                             .pose = pose_mul(tilt, (Pose){{0, -1, 0}, QUAT_IDENTITY}),
                             .friction = 1};
        by_scenery_create(rig.world, &ground, 1);
    }
    Blueprint blueprint = blueprint_for(catalogue, def);
    Pose spawn = {{0, def.height ? def.height : depth_of(&blueprint), 0}, QUAT_IDENTITY};
    if (def.pinned) {
        spawn.position =
            vec3_sub(spawn.position, blueprint_grid_pose(&blueprint, POSE_IDENTITY).position);
    }
    rig.machine = machine_create(rig.world,
                                 &(MachineDef){.blueprint = &blueprint,
                                               .spawn = pose_mul(tilt, spawn),
                                               .group = 1,
                                               .may_sleep = def.may_sleep},
                                 NULL);
    assert_non_null(rig.machine);
    if (def.pinned) {
        by_body_set_type(rig.world, rig_body(&rig, "core"), BY_STATIC);
    }
    blueprint_destroy(&blueprint);
    return rig;
}

void rig_destroy(Rig *rig) {
    ByError refusal = by_world_error(rig->world);
    assert_string_equal(refusal.status == BY_OK ? "" : refusal.message, "");
    machine_destroy(rig->machine);
    by_world_destroy(rig->world);
}

void rig_wall(Rig *rig, Vec3 centre, Vec3 size) {
    by_scenery_create(rig->world,
                      &(ByShapeDef){.half_size = vec3_scale(size, 0.5f),
                                    .pose = {centre, QUAT_IDENTITY},
                                    .friction = 0.95f},
                      1);
}

ByBody rig_crate(Rig *rig, Vec3 centre, Vec3 size, float mass) {
    ByBody crate = by_body_create(rig->world, &(ByBodyDef){.pose = {centre, QUAT_IDENTITY}});
    by_shape_create(
        rig->world, crate,
        &(ByShapeDef){.half_size = vec3_scale(size, 0.5f), .mass = mass, .friction = 0.85f});
    return crate;
}

void rig_hold(Rig *rig, const char *keys) {
    rig->controls = (Controls){0};
    while (*keys) {
        char name[20];
        size_t length = strcspn(keys, " ");
        text_format(name, sizeof name, "%.*s", (int)length, keys);
        assert_int_not_equal(key_from_typed(name), KEY_NONE);
        rig->controls.depth[key_from_typed(name)] = KEY_FULLY_DOWN;
        keys += length + strspn(keys + length, " ");
    }
}

void rig_act(Rig *rig) {
    machine_sense(rig->machine);
    computer_think(rig->machine, (Waypoints){0});
    machine_act(rig->machine, &rig->controls);
}

void rig_tick(Rig *rig) {
    rig_act(rig);
    by_world_step(rig->world);
}

void rig_run(Rig *rig, const char *keys, float seconds) {
    rig_hold(rig, keys);
    for (int ticks = scalar_to_int(scalar_round(seconds / TICK)); ticks > 0; ticks--) {
        rig_tick(rig);
    }
}

int rig_part(const Rig *rig, const char *part) {
    return sketch_find(machine_blueprint(rig->machine), part);
}

ByBody rig_body(const Rig *rig, const char *part) {
    return machine_part_body(rig->machine, rig_part(rig, part));
}

Vec3 rig_position(const Rig *rig, const char *part) {
    return machine_part_pose(rig->machine, rig_part(rig, part)).position;
}

Vec3 rig_velocity(const Rig *rig, const char *part) {
    return machine_part_velocity(rig->machine, rig_part(rig, part));
}

Vec3 rig_axis(const Rig *rig, const char *part, int axis) {
    return quat_rotate(machine_part_pose(rig->machine, rig_part(rig, part)).rotation,
                       vec3_axis(axis));
}

float rig_heading(const Rig *rig) {
    Vec3 forward = rig_axis(rig, "core", 2);
    return scalar_atan2(forward.x, forward.z) * DEGREES_PER_RADIAN;
}

PartMotion rig_motion(const Rig *rig, const char *part) {
    return machine_part_motion(rig->machine, rig_part(rig, part));
}

static const PartType *type_of(const Rig *rig, const char *part) {
    return machine_blueprint(rig->machine)->parts.items[rig_part(rig, part)].type;
}

float rig_read(const Rig *rig, const char *part, const char *port) {
    int index = part_type_output(type_of(rig, part), port);
    assert_true(index >= 0);
    return machine_read(rig->machine, rig_part(rig, part), index).number;
}

void rig_write(Rig *rig, const char *part, const char *port, float value) {
    int index = part_type_input(type_of(rig, part), port);
    assert_true(index >= 0);
    machine_write(rig->machine, rig_part(rig, part), index, value);
}

Vec3 rig_momentum(const Rig *rig) {
    Vec3 momentum = {0};
    for (int i = 0; i < machine_structure(rig->machine)->body_count; i++) {
        ByBody body = machine_body(rig->machine, i);
        momentum = vec3_add_scaled(momentum, by_body_velocity(rig->world, body),
                                   by_body_mass(rig->world, body).mass);
    }
    return momentum;
}
