// The orders that deploy, change and remove a world's machines.

#include "world/running/state.h"

static Vehicle *find_for(const World *world, Receipt *receipt) {
    Vehicle *vehicle = fleet_find(world, receipt->id);
    if (!vehicle) {
        error_set(&receipt->why_not, "that is no longer in the world");
    }
    return vehicle;
}

static void note_as_it_is(World *world, const Order *order, const Vehicle *vehicle) {
    Order undo = {ORDER_DEPLOY, .id = vehicle->record.id,
                  .stand = stand_within(stand_of_pose(vehicle_pose(vehicle))),
                  .data = vehicle->design->text.data, .size = vehicle->design->text.size};
    text_copy(undo.name, sizeof undo.name, vehicle->record.name);
    note_undo(world, order, undo);
}

// The design of an order, if the world has room for it once `replaced` has gone.
static Design *admit(const World *world, const Order *order, const Vehicle *replaced,
                     Error *error) {
    FleetTally tally = {0};
    ARRAY_EACH (vehicle, &world->vehicles) {
        if (vehicle != replaced) {
            fleet_tally_add(&tally, vehicle->design, NULL);
        }
    }
    Design *design = design_parse(order->data, order->size, world->catalogue, error);
    Design *known = design ? fleet_tally_find(&tally, design->hash) : NULL;
    if (known) {
        design_release(design);
        design = design_share(known);
    }
    if (design && !fleet_tally_add(&tally, design, error)) {
        design_release(design);
        design = NULL;
    }
    fleet_tally_destroy(&tally);
    return design;
}

bool fleet_deploy(World *world, const Order *order, Receipt *receipt) {
    Error *error = &receipt->why_not;
    Vehicle *old = fleet_find(world, order->id);
    Design *design =
        world_check_point(order->stand.at, error) ? admit(world, order, old, error) : NULL;
    if (!design || (!old && !world_claim_id(world, order->id, &receipt->id, error))) {
        design_release(design);
        return false;
    }
    VehiclePlan plan = {design, .stand = stand_within(order->stand)};
    text_clean(plan.name, sizeof plan.name,
               order->name[0] ? order->name : blueprint_name(&design->blueprint));
    if (old) {
        note_as_it_is(world, order, old);
        design_release(old->design);
        old->design = design;
        name_copy(old->record.name, sizeof old->record.name, plan.name);
        fleet_rebuild(world, old, plan.stand);
        return true;
    }
    text_copy(plan.owner, sizeof plan.owner, world->core.players[order->player].name);
    fleet_add(world, receipt->id, &plan);
    design_release(design);
    note_undo(world, order, (Order){ORDER_REMOVE, .id = receipt->id});
    return true;
}

Stand world_upright_stand(const World *world, const Vehicle *vehicle, const Design *design) {
    Pose pose = vehicle_pose(vehicle);
    Bounds now = bounds_posed(vehicle->design->bounds, pose);
    Stand stand = stand_of_pose(pose);
    Vec3 middle = bounds_centre(now);
    Sight floor = world_look(world, middle, vec3(0, -1, 0), middle.y - now.low.y + 1, true);
    stand.at = vehicle_is_overturned(vehicle) ? middle : stand.at;
    stand.at.y = floor.kind ? floor.point.y : now.low.y;
    stand.at = design_spawn_on(design, stand.at);
    return stand;
}

bool fleet_right(World *world, const Order *order, Receipt *receipt) {
    (void)order;
    Vehicle *vehicle = find_for(world, receipt);
    if (vehicle) {
        fleet_rebuild(world, vehicle, world_upright_stand(world, vehicle, vehicle->design));
    }
    return vehicle != NULL;
}

bool fleet_rename(World *world, const Order *order, Receipt *receipt) {
    Vehicle *vehicle = find_for(world, receipt);
    if (!vehicle || (!order->name[0] && !error_set(&receipt->why_not, "a machine needs a name"))) {
        return false;
    }
    Order undo = {ORDER_RENAME, .id = order->id};
    text_copy(undo.name, sizeof undo.name, vehicle->record.name);
    note_undo(world, order, undo);
    name_copy(vehicle->record.name, sizeof vehicle->record.name, order->name);
    fleet_stir(vehicle);
    return true;
}

bool fleet_remove(World *world, const Order *order, Receipt *receipt) {
    Vehicle *vehicle = find_for(world, receipt);
    if (!vehicle) {
        return false;
    }
    note_as_it_is(world, order, vehicle);
    players_put_out(world, vehicle);
    machine_remove(vehicle->machine);
    vehicle_destroy(vehicle);
    int at = (int)(vehicle - world->vehicles.items);
    ARRAY_REMOVE(&world->vehicles, at);
    return true;
}

bool fleet_write(World *world, const Order *order, Receipt *receipt) {
    Vehicle *vehicle = find_for(world, receipt);
    if (!vehicle) {
        return false;
    }
    PortWrite write = order->write;
    const Blueprint *blueprint = &vehicle->design->blueprint;
    if (write.part < 0 || write.part >= blueprint->parts.count || write.port < 0 ||
        write.port >= blueprint->parts.items[write.part].type->input_count) {
        return error_set(&receipt->why_not, "the machine has no such port");
    }
    for (int i = 0; i < vehicle->writes.count; i++) {
        const PortWrite *held = &vehicle->writes.items[i];
        if (held->part == write.part && held->port == write.port) {
            ARRAY_REMOVE(&vehicle->writes, i);
            break;
        }
    }
    if (scalar_is_finite(write.value)) {
        ARRAY_PUSH(&vehicle->writes, write);
    }
    fleet_stir(vehicle);
    return true;
}
