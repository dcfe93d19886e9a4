// A world's life and its tick.

#include "game/report.h"
#include "world/running/state.h"

#define GRAVITY 9.81f
#define QUIETEST_IMPACT 2.0f // N·s: anything less makes no event
// Any world's snapshot holds all of it, so all worlds are one game to a snapshot.
#define WORLD_IDENTITY 0x776f726c64000001U

enum {
    RESCUE_TICKS = 15 // between looks for what has fallen off
};

int sorted_position(const void *first_id, int count, size_t item_size, uint32_t id) {
    int low = 0, high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (*(const uint32_t *)((const char *)first_id + (size_t)middle * item_size) < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool world_check_point(Vec3 point, Error *error) {
    return world_holds_point(point) || block_refuse_extent(error);
}

bool world_claim_id(World *world, uint32_t wanted, uint32_t *id, Error *error) {
    if (wanted >= world->core.next_id || fleet_find(world, wanted) || crates_find(world, wanted)) {
        return error_set(error, "that is in the world already");
    }
    if (!wanted && world->core.next_id == USER_ID_BITS) {
        return error_set(error, "this world has run out of numbers; open it again");
    }
    *id = wanted ? wanted : world->core.next_id++;
    return true;
}

// ---- Orders ----

static bool remove_thing(World *world, const Order *order, Receipt *receipt) {
    return (crates_find(world, order->id) ? crates_remove : fleet_remove)(world, order, receipt);
}

static OrderHandler *const handlers[ORDER_KIND_COUNT] = {
    [ORDER_JOIN] = players_join,   [ORDER_LEAVE] = players_leave,
    [ORDER_HOVER] = players_hover, [ORDER_WALK] = players_set_down,
    [ORDER_BOARD] = players_board, [ORDER_ALIGHT] = players_alight,
    [ORDER_KEY] = players_press,   [ORDER_STRIDE] = players_stride,
    [ORDER_WRITE] = fleet_write,   [ORDER_BLOCKS] = land_edit,
    [ORDER_DEPLOY] = fleet_deploy, [ORDER_RIGHT] = fleet_right,
    [ORDER_RENAME] = fleet_rename, [ORDER_CRATE] = crates_put,
    [ORDER_REMOVE] = remove_thing, [ORDER_MARK] = land_mark,
    [ORDER_UNMARK] = land_unmark,  [ORDER_SETTINGS] = land_settle,
};

// Edits and scripts' writes need nobody to be there, so that a host can make them.
static bool needs_presence(OrderKind kind) {
    return kind != ORDER_JOIN && kind != ORDER_WRITE && !order_is_edit(kind);
}

static void carry_out(World *world, const Order *order) {
    Receipt receipt = {order->player, order->kind, order->ticket, .id = order->id};
    size_t undo_start = world->undo.size;
    if (needs_presence(order->kind) && world->core.players[order->player].stance == STANCE_ABSENT) {
        error_set(&receipt.why_not, "that player is not in the world");
    } else {
        receipt.done = handlers[order->kind](world, order, &receipt);
    }
    receipt.undo_size = world->undo.size - undo_start;
    if (!receipt.done || order_is_edit(order->kind)) {
        ARRAY_PUSH(&world->receipts, receipt);
    }
}

void world_obey(World *world, const uint8_t *orders, size_t size) {
    world->receipts.count = 0;
    world->undo.size = 0;
    ByteReader reader = {orders, size};
    for (Order order; order_read(&order, &reader);) {
        carry_out(world, &order);
    }
    size_t offset = 0;
    ARRAY_EACH (receipt, &world->receipts) {
        receipt->undo = receipt->undo_size ? world->undo.data + offset : NULL;
        offset += receipt->undo_size;
    }
}

const Receipt *world_receipts(const World *world, int *count) {
    *count = world->receipts.count;
    return world->receipts.items;
}

// ---- A tick ----

void world_rescue(World *world) {
    if (world->game.tick % RESCUE_TICKS == 0) {
        fleet_rescue(world);
        crates_rescue(world);
    }
}

static void step(Game *game, const InputFrame *input) {
    World *world = (World *)game;
    world_obey(world, input->orders, input->orders_size);
    fleet_work(world);
    by_world_step(game->physics);
    game_report_impacts(game, QUIETEST_IMPACT);
    // After the step, so that a rider is where the machine has just taken them.
    players_walk(world);
    world_rescue(world);
}

// ---- The rest of the game interface ----

static GameStatus status(const Game *game) {
    return (GameStatus){OUTCOME_UNFINISHED, game->tick};
}

static int pose_count(const Game *game) {
    const World *world = (const World *)game;
    int count = world->crates.count + WORLD_MOST_PLAYERS;
    ARRAY_EACH (vehicle, &world->vehicles) {
        count += vehicle->design->body_count;
    }
    return count;
}

static void poses(const Game *game, Pose *out) {
    const World *world = (const World *)game;
    ARRAY_EACH (crate, &world->crates) {
        *out++ = by_body_pose(game->physics, crate->body);
    }
    ARRAY_EACH (vehicle, &world->vehicles) {
        for (int i = 0; i < vehicle->design->body_count; i++) {
            *out++ = machine_grid_pose(vehicle->machine, i);
        }
    }
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        *out++ = stand_pose(world->core.players[i].stand);
    }
}

// Of the machine that the first player drives.
static PortValue read_port(const Game *game, int part, int port) {
    const World *world = (const World *)game;
    const WorldPlayer *player = &world->core.players[0];
    const Vehicle *vehicle = fleet_find(world, player->vehicle);
    return vehicle && player->stance == STANCE_DRIVING ? machine_read(vehicle->machine, part, port)
                                                       : (PortValue){0};
}

static void destroy(Game *game) {
    World *world = (World *)game;
    ARRAY_EACH (vehicle, &world->vehicles) {
        vehicle_destroy(vehicle);
    }
    ARRAY_FREE(&world->vehicles);
    ARRAY_FREE(&world->crates);
    ARRAY_FREE(&world->markers);
    ARRAY_FREE(&world->receipts);
    ARRAY_FREE(&world->strokes);
    ARRAY_FREE(&world->solids);
    ARRAY_FREE(&world->bodies);
    frozen_discard(&world->frozen_crates);
    frozen_discard(&world->frozen_markers);
    blocks_release(world->blocks);
    block_change_destroy(&world->change);
    bytes_destroy(&world->undo);
    bytes_destroy(&world->scratch);
    json_destroy(world->strays);
    memory_free(world);
}

static const GameKind world_kind = {
    .step = step,
    .status = status,
    .pose_count = pose_count,
    .poses = poses,
    .read_port = read_port,
    .hash = snapshots_hash,
    .save = snapshots_save,
    .load = snapshots_load,
    .destroy = destroy,
    .freeze = snapshots_freeze,
    .thaw = snapshots_thaw,
    .release = snapshots_release,
};

// ---- From a plan ----

static void take_up_loads(World *world, const WorldPlan *plan) {
    const Vehicle *vehicles = world->vehicles.items;
    ARRAY_EACH (planned, &plan->vehicles) {
        Machine *machine = vehicles[planned - plan->vehicles.items].machine;
        ARRAY_EACH (grip, &planned->grips) {
            ByBody load = grip->crate >= 0
                              ? world->crates.items[grip->crate].body
                              : machine_body(vehicles[grip->machine].machine, grip->body);
            machine_hold(machine, grip->part, load);
        }
    }
}

static void remember_players(World *world, const WorldPlan *plan) {
    for (int i = 0; i < plan->players.count; i++) {
        const PlayerPlan *kept = &plan->players.items[i];
        WorldPlayer *player = &world->core.players[i];
        player->last_stance = kept->stance;
        player->vehicle = (uint32_t)(kept->machine + 1);
        player->stand = kept->stand;
        name_copy(player->name, sizeof player->name, kept->name);
    }
}

World *world_create(const WorldPlan *plan, const Catalogue *catalogue) {
    World *world = memory_zeroed(1, sizeof *world);
    world->game = (Game){.kind = &world_kind,
                         .physics = by_world_create(&(ByWorldDef){{0, -GRAVITY, 0}}),
                         .identity = WORLD_IDENTITY};
    world->catalogue = catalogue;
    world->core.settings = settings_tidied(&plan->settings);
    world->core.seed = plan->seed;
    world->core.ground = plan->ground;
    world->core.next_id = 1;
    world->blocks = blocks_share(plan->blocks);
    world->strays = plan->strays ? json_copy(plan->strays) : NULL;
    ARRAY_EACH (kept, &plan->markers) {
        Marker marker = {kept->position};
        memcpy(marker.name, kept->name, strlen(kept->name));
        ARRAY_PUSH(&world->markers, marker);
    }
    land_create(world);
    ARRAY_EACH (vehicle, &plan->vehicles) {
        fleet_add(world, world->core.next_id++, vehicle);
    }
    ARRAY_EACH (crate, &plan->crates) {
        crates_add(world, world->core.next_id++, crate);
    }
    take_up_loads(world, plan);
    remember_players(world, plan);
    return world;
}

Game *world_game(World *world) {
    return &world->game;
}

const Game *world_as_game(const World *world) {
    return &world->game;
}
