// Turns a blueprint's structure into rigid bodies and joints.

#include "machine/mass.h"
#include "machine/running/state.h"
#include "machine/sets.h"

#define GEAR_STRENGTH 6000.0f // Nm, past which its teeth jump: that of the strongest hinge

void assembly_create_bodies(Machine *machine, const MachineDef *def) {
    const Blueprint *blueprint = &machine->blueprint;
    int count = machine->structure.body_count;
    MassSum *sums = memory_zeroed((size_t)count, sizeof *sums);
    for (int i = 0; i < blueprint->parts.count; i++) {
        MassSum *sum = &sums[machine->structure.links.items[i].body];
        if (sum->mass == 0) {
            sum->origin = cell_centre(blueprint->parts.items[i].cell);
        }
        mass_add_part(sum, &blueprint->parts.items[i]);
    }
    Pose grid = blueprint_grid_pose(blueprint, def->spawn);
    for (int i = 0; i < count; i++) {
        ByBody handle = by_body_create(
            machine->world, &(ByBodyDef){
                                .pose = {pose_apply(grid, sums[i].origin), grid.rotation},
                                .linear_damping = LINEAR_DAMPING,
                                .angular_damping = ANGULAR_DAMPING,
                                .never_sleeps = !def->may_sleep,
                                .group = def->group,
                                .user = def->user,
                            });
        ByMass mass = mass_total(&sums[i]);
        by_body_set_mass(machine->world, handle, &mass);
        ARRAY_PUSH(&machine->bodies, (MachineBody){sums[i].origin, mass.mass});
        ARRAY_PUSH(&machine->handles, handle);
    }
    memory_free(sums);
}

static ByJointDef joint_for(const Machine *machine, const Device *device) {
    static const ByJointKind kinds[] = {
        [JOINT_REVOLUTE] = BY_HINGE, [JOINT_PRISMATIC] = BY_SLIDER, [JOINT_FIXED] = BY_FIXED,
        [JOINT_BALL] = BY_BALL,      [JOINT_ROPE] = BY_ROPE,
    };
    const Part *part = device->part;
    const PartType *type = part->type;
    Pose pose = machine_part_pose(machine, device->index);
    ByJointDef joint = {
        .kind = kinds[type->joint.kind],
        .a = machine_body(machine, device->host),
        .b = device_body(machine, device),
        .anchor = pose.position,
        .axis = quat_rotate(pose.rotation, type->joint.axis),
        .limit = {device->travel.limited, device->travel.low, device->travel.high},
    };
    if (type->actuator.kind == ACTUATOR_DOLLY && device->has_motor) {
        joint.axis =
            quat_rotate(by_body_pose(machine->world, joint.b).rotation, device->run.direction);
    } else if (type->actuator.kind == ACTUATOR_DOLLY) {
        joint.kind = BY_FIXED;
    }
    if (joint.kind == BY_ROPE) {
        // From the drum to the top of what hangs under it.
        joint.b = joint.a;
        joint.a = device_body(machine, device);
        joint.anchor_b = vec3_add_scaled(joint.anchor, joint.axis, device->travel.low);
    }
    if (joint.kind == BY_ROPE || joint.kind == BY_BALL) {
        joint.limit.low = 0;
    }
    if (joint.kind == BY_FIXED) {
        joint.limit = (ByLimit){0};
    } else if (type->traits & TRAIT_SPRING) {
        joint.spring =
            (BySpring){part_setting(part, SETTING_STIFFNESS), part_setting(part, SETTING_DAMPING)};
    }
    return joint;
}

// Gears that follow each other in a ring would lock, so the one that closes it is left free.
static void create_gears(Machine *machine) {
    int *trains = sets_create(machine->blueprint.parts.count);
    ARRAY_EACH (device, &machine->devices) {
        int leader = structure_leader(&machine->structure, &machine->blueprint, device->index);
        if (leader < 0 || device->host < 0 ||
            sets_find(trains, leader) == sets_find(trains, device->index)) {
            continue;
        }
        sets_join(trains, leader, device->index);
        by_joint_create(machine->world,
                        &(ByJointDef){
                            .kind = BY_GEAR,
                            .leader = machine->states.items[machine->device_of.items[leader]].joint,
                            .follower = device_state(machine, device)->joint,
                            .ratio = part_setting(device->part, SETTING_RATIO),
                            .motor = {BY_MOTOR_SPEED, .max_force = GEAR_STRENGTH},
                        });
    }
    memory_free(trains);
}

void assembly_create_joints(Machine *machine) {
    ARRAY_EACH (device, &machine->devices) {
        if (device->host >= 0) {
            ByJointDef joint = joint_for(machine, device);
            device_state(machine, device)->joint = by_joint_create(machine->world, &joint);
        }
    }
    create_gears(machine);
}

void assembly_find_pieces(Machine *machine) {
    MachineBody *bodies = machine->bodies.items;
    int *pieces = sets_create(machine->bodies.count);
    int *frames = sets_create(machine->bodies.count);
    ARRAY_EACH (device, &machine->devices) {
        if (device->host >= 0 && !(device_state(machine, device)->flags & DEVICE_PARTED)) {
            sets_join(pieces, device->body, device->host);
            if (device->part->type->joint.kind != JOINT_ROPE) {
                sets_join(frames, device->body, device->host);
            }
        }
    }
    for (int i = 0; i < machine->bodies.count; i++) {
        bodies[i].piece = sets_find(pieces, i);
        bodies[i].frame = sets_find(frames, i);
        bodies[i].piece_mass = 0;
        bodies[bodies[i].piece].piece_mass += bodies[i].mass;
    }
    ARRAY_EACH (body, &machine->bodies) {
        body->piece_mass = bodies[body->piece].piece_mass;
    }
    memory_free(pieces);
    memory_free(frames);
}
