// The confirmed world: loading it, stepping it, checking it against the host's, and asking for it
// again when it is wrong or hopelessly behind.

#include "net/client/state.h"
#include "net/shipment.h"

#define LAG_SECONDS 4.0  // between looks at whether it is catching up
#define SLOW_SECONDS 3.0 // for which it is called slow after it last was

static void ask_for_world(NetClient *client, uint32_t wrong_tick) {
    Connection *connection = &client->connection;
    if (!connection->wants_world && !connection->shipment_size) {
        connection->wants_world = true;
        client->status.mismatches += wrong_tick != 0;
        wire_write(&connection->out, WIRE_RELOAD, "n", wrong_tick);
    }
}

static void check_hash(NetClient *client) {
    Connection *connection = &client->connection;
    uint32_t tick = confirmed_tick(client);
    client->status.confirmed_tick = tick;
    order_schedule_forget(&connection->schedule, tick);
    while (connection->checks.count > 0 && connection->checks.items->tick <= tick) {
        Check check = connection->checks.items[0];
        ARRAY_REMOVE(&connection->checks, 0);
        if (check.tick == tick && check.hash != game_hash(world_game(client->confirmed))) {
            ask_for_world(client, tick);
        } else if (check.tick == tick) {
            client->status.checked_tick = tick;
            client->status.checked_hash = check.hash;
        }
    }
}

void confirmed_step(NetClient *client) {
    ByteReader orders = order_schedule_at(&client->connection.schedule, confirmed_tick(client) + 1);
    game_step(world_game(client->confirmed),
              &(InputFrame){.orders = orders.data, .orders_size = orders.size});
    telling_confirm(&client->prediction.telling, &world_as_game(client->confirmed)->events,
                    confirmed_tick(client));
    int count = 0;
    const Receipt *receipts = world_receipts(client->confirmed, &count);
    for (int i = 0; i < count; i++) {
        client->prediction.is_unfounded |= receipts[i].done;
    }
    check_hash(client);
}

void confirmed_show(NetClient *client) {
    prediction_restart(&client->prediction);
    easing_correct(&client->easing, client->prediction.world, &client->prediction.actors);
}

// Machines are kept from one snapshot to the next by the text of their design, which on another
// host may mean other parts.
static void empty_worlds(NetClient *client) {
    WorldPlan plan = world_plan_create();
    World *empty = world_create(&plan, client->catalogue);
    GameSnapshot nothing = game_snapshot(world_game(empty));
    game_restore(world_game(client->confirmed), &nothing);
    game_snapshot_destroy(&nothing);
    game_destroy(world_game(empty));
    world_plan_destroy(&plan);
    telling_destroy(&client->prediction.telling);
    confirmed_show(client);
}

void confirmed_load(NetClient *client) {
    Connection *connection = &client->connection;
    Error error;
    if (!connection->has_world) {
        empty_worlds(client);
    }
    bool loaded =
        shipment_unpack(client->confirmed, client->catalogue, &connection->shipment, &error) &&
        (confirmed_tick(client) == connection->shipment_tick || error_set(&error, "it is damaged"));
    bytes_destroy(&connection->shipment);
    connection->shipment_size = 0;
    connection->wants_world = false;
    client->status.loads++;
    if (!loaded) {
        error_prefix(&error, "the host's world cannot be loaded");
        client_end(client, NET_END_BROKEN, error.message);
        return;
    }
    check_hash(client);
    if (client->now < client->slow_until) { // until it shows that it can keep up
        client->slow_until = client->now + LAG_SECONDS + SLOW_SECONDS;
    }
    connection->lag = UINT32_MAX;
    connection->lag_noted = client->now;
    if (client->status.state == NET_PLAYING) {
        client->prediction.is_unfounded = true;
        prediction_audit(&client->prediction);
    } else {
        confirmed_show(client);
    }
    connection->has_world = true;
}

void confirmed_watch_lag(NetClient *client, uint32_t lag) {
    Connection *connection = &client->connection;
    if (client->now - connection->lag_noted < LAG_SECONDS) {
        return;
    }
    if (lag > SLOW_LAG && connection->lag > SLOW_LAG) {
        client->slow_until = client->now + LAG_SECONDS + SLOW_SECONDS;
    }
    if (lag > HOPELESS_LAG && lag >= connection->lag) {
        ask_for_world(client, 0);
    }
    connection->lag = lag;
    connection->lag_noted = client->now;
}
