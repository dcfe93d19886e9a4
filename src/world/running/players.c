// Who is in a world, and what each is doing there.

#include "world/running/state.h"

const WorldPlayer *world_player(const World *world, int number) {
    return &world->core.players[number];
}

static WorldPlayer *sender(World *world, const Order *order) {
    return &world->core.players[order->player];
}

// Out of any machine and off their feet.
static void withdraw(World *world, WorldPlayer *player) {
    Vehicle *vehicle = player->stance == STANCE_DRIVING ? fleet_find(world, player->vehicle) : NULL;
    if (vehicle) {
        player->stand = stand_of_pose(vehicle_pose(vehicle));
        vehicle->record.driver = -1;
        fleet_stir(vehicle);
    }
    walker_remove(world, player);
    player->stance = STANCE_HOVERING;
}

static void set_down(World *world, WorldPlayer *player, Stand stand) {
    withdraw(world, player);
    walker_place(world, player, stand);
    player->stance = STANCE_WALKING;
}

static bool board(World *world, int number, uint32_t id, Error *error) {
    WorldPlayer *player = &world->core.players[number];
    Vehicle *vehicle = fleet_find(world, id);
    if (!vehicle) {
        return error_set(error, "that machine is no longer in the world");
    }
    int driver = vehicle->record.driver;
    if (driver >= 0 && driver != number) {
        return error_set(error, "%s is driving that", world->core.players[driver].name);
    }
    withdraw(world, player);
    player->stance = STANCE_DRIVING;
    player->vehicle = id;
    vehicle->record.driver = number;
    fleet_stir(vehicle);
    return true;
}

void players_put_out(World *world, Vehicle *vehicle) {
    if (vehicle->record.driver >= 0) {
        set_down(world, &world->core.players[vehicle->record.driver],
                 world_stand_beside(world, vehicle));
    }
}

void players_walk(World *world) {
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        if (world->core.players[i].stance == STANCE_WALKING) {
            walker_step(world, &world->core.players[i]);
        }
    }
}

// ---- Orders ----

bool players_join(World *world, const Order *order, Receipt *receipt) {
    (void)receipt;
    WorldPlayer *player = sender(world, order);
    name_copy(player->name, sizeof player->name, order->name[0] ? order->name : "Someone");
    if (player->stance != STANCE_ABSENT) {
        return true;
    }
    player->stance = STANCE_HOVERING;
    bool drove = player->last_stance == STANCE_DRIVING;
    if ((drove && !board(world, order->player, player->vehicle, NULL)) ||
        player->last_stance == STANCE_WALKING) {
        set_down(world, player, player->stand);
    }
    return true;
}

bool players_leave(World *world, const Order *order, Receipt *receipt) {
    (void)receipt;
    WorldPlayer *player = sender(world, order);
    player->last_stance = player->stance;
    withdraw(world, player);
    player->stance = STANCE_ABSENT;
    player->controls = (Controls){0};
    player->stride = (Stride){0};
    return true;
}

bool players_hover(World *world, const Order *order, Receipt *receipt) {
    (void)receipt;
    withdraw(world, sender(world, order));
    return true;
}

bool players_set_down(World *world, const Order *order, Receipt *receipt) {
    if (!world_check_point(order->stand.at, &receipt->why_not)) {
        return false;
    }
    set_down(world, sender(world, order), stand_within(order->stand));
    return true;
}

bool players_board(World *world, const Order *order, Receipt *receipt) {
    return board(world, order->player, order->id, &receipt->why_not);
}

bool players_alight(World *world, const Order *order, Receipt *receipt) {
    const WorldPlayer *player = sender(world, order);
    if (player->stance != STANCE_DRIVING) {
        return error_set(&receipt->why_not, "you are not in a machine");
    }
    players_put_out(world, fleet_find(world, player->vehicle));
    return true;
}

bool players_press(World *world, const Order *order, Receipt *receipt) {
    WorldPlayer *player = sender(world, order);
    if (order->key.key == KEY_NONE || order->key.key >= KEY_COUNT) {
        return error_set(&receipt->why_not, "there is no such key");
    }
    player->controls.depth[order->key.key] = order->key.depth;
    if (player->stance == STANCE_DRIVING) {
        fleet_stir(fleet_find(world, player->vehicle));
    }
    return true;
}

bool players_stride(World *world, const Order *order, Receipt *receipt) {
    (void)receipt;
    sender(world, order)->stride = order->stride;
    return true;
}
