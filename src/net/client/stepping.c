// A client's frame: the confirmed world, then corrections, then the predicted world. Work is
// counted in bodies times ticks, which needs no clock and is the same on every computer.

#include "net/client/state.h"
#include "net/shipment.h"

#define LAG_SECONDS 4.0  // between looks at whether it is catching up
#define SLOW_SECONDS 3.0 // for which it is called slow after it last was

// In m/s.
#define MOST_SLIDE 2.65f
#define OWN_EASING 1.1f
#define GENTLEST_EASING 0.15f
#define SWERVE 6.5f         // m/s² by which a key takes a wheeled machine off its course
#define SHORTEST_HOLD 0.25f // s between changes of keys, as a rule
#define BLIND_MARGIN 0.06   // s, for an order that reaches the host late

enum {
    // A frame steps both worlds by the time that has passed, and with what is left of this, about
    // 8 ms in a browser, it corrects and catches up.
    FRAME_WORK = 2400,
    LEAST_CORRECTING = 300,
    STEP_OVERHEAD = 8,
    // However long a frame was, each world steps no more than this, or LEAST_TICKS.
    MOST_WORK = 12000,
    LEAST_TICKS = 4,

    // Ticks that the confirmed world is behind the host's word.
    EASY_LAG = 36,      // past which it catches up at any cost
    SLOW_LAG = 60,      // past which there is no prediction
    HOPELESS_LAG = 300, // past which, unless it gains, it starts again from a snapshot
};

void stepping_expect(void *context, uint32_t tick, Bytes *out) {
    const Connection *connection = &((const NetClient *)context)->connection;
    ByteReader orders = order_schedule_at(&connection->schedule, tick);
    size_t start = 0;
    for (Order order; order_read(&order, &orders); start = orders.offset) {
        if (!order_is_edit(order.kind)) {
            bytes_append(out, orders.data + start, orders.offset - start);
        }
    }
    ARRAY_EACH (play, &connection->plays) {
        if (play->tick == tick) {
            bytes_append(out, play->orders.data, play->orders.size);
        }
    }
}

// ---- The confirmed world ----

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

static void step_confirmed(NetClient *client) {
    ByteReader orders = order_schedule_at(&client->connection.schedule, confirmed_tick(client) + 1);
    game_step(world_game(client->confirmed),
              &(InputFrame){.orders = orders.data, .orders_size = orders.size});
    int count = 0;
    const Receipt *receipts = world_receipts(client->confirmed, &count);
    for (int i = 0; i < count; i++) {
        client->prediction.is_unfounded |= receipts[i].done;
    }
    check_hash(client);
}

static void restart_prediction(NetClient *client) {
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
    restart_prediction(client);
}

void stepping_load(NetClient *client) {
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
        restart_prediction(client);
    }
    connection->has_world = true;
}

static void watch_lag(NetClient *client, uint32_t lag) {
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

// ---- A frame ----

static int work_of_a_step(const ActorSurveys *actors) {
    int work = STEP_OVERHEAD + actors->count / 16;
    ARRAY_EACH (actor, actors) {
        work += actor->awake ? actor->bodies : 0;
    }
    return work;
}

// Returns how many ticks it stepped. While a snapshot is coming, it goes no further than that.
static int catch_up(NetClient *client, int ticks_passed, int step_work, int most_ticks) {
    Connection *connection = &client->connection;
    uint32_t last = connection->shipment_size ? connection->shipment_tick : connection->hosts_tick;
    int lag = (int)(last - confirmed_tick(client) < 1U << 30 ? last - confirmed_tick(client) : 0);
    int spare = FRAME_WORK / step_work - 2 * ticks_passed;
    int extra = int_max(spare, lag > SLOW_LAG ? ticks_passed + 1 : lag > EASY_LAG);
    int ticks = int_min(int_min(lag, ticks_passed + extra), most_ticks);
    for (int i = 0; i < ticks; i++) {
        step_confirmed(client);
    }
    if (ticks > 0) {
        prediction_audit(&client->prediction);
    }
    watch_lag(client, (uint32_t)(lag - ticks));
    return ticks;
}

static void correct(NetClient *client, int budget) {
    Prediction *prediction = &client->prediction;
    int spent = prediction_correct(prediction, int_max(budget, LEAST_CORRECTING));
    if (spent >= 0) {
        client->status.rollbacks++;
        client->status.stepped_again += (uint64_t)spent;
        easing_correct(&client->easing, prediction->world, &prediction->actors);
    }
}

static void step_predicted(NetClient *client) {
    prediction_step(&client->prediction);
    easing_tick(&client->easing, client->prediction.world, &client->prediction.actors);
    if (client->ticked) {
        client->ticked(client->context);
    }
}

// The tick after the clock's, unless the confirmed world is too far behind.
static uint32_t tick_to_show(const NetClient *client) {
    const Connection *connection = &client->connection;
    uint32_t confirmed = confirmed_tick(client);
    if (connection->hosts_tick - confirmed > SLOW_LAG) {
        return confirmed;
    }
    return connection->pace.tick > 0 ? (uint32_t)connection->pace.tick + 1 : 1;
}

// What is drawn slides by its easing, and also by whatever its driver has done that we have not yet
// heard of. So it eases quickly just after a change of keys, and gently once another may be on the
// way, and more so the longer the host has been quiet.
static float easing_speed(const NetClient *client, int player) {
    const Connection *connection = &client->connection;
    double held =
        (client->status.shown_tick - connection->last_orders[player]) / BY_TICKS_PER_SECOND;
    double blind =
        pace_round_trip(&connection->pace) + BLIND_MARGIN + client->now - connection->heard;
    float unheard = scalar_min((float)held - SHORTEST_HOLD, (float)blind);
    return scalar_clamp(MOST_SLIDE - SWERVE * unheard, GENTLEST_EASING,
                        MOST_SLIDE - GENTLEST_EASING);
}

void stepping_advance(NetClient *client, double seconds) {
    Prediction *prediction = &client->prediction;
    Pace *pace = &client->connection.pace;
    double before = pace->tick;
    pace_advance(pace, client->now, seconds);
    int step_work = work_of_a_step(&prediction->confirmed_actors);
    int most_ticks = int_max(MOST_WORK / step_work, LEAST_TICKS);
    double passed = (double)(int64_t)pace->tick - (double)(int64_t)before;
    int ticks_passed = passed < 0 ? 0 : passed < most_ticks ? (int)passed : most_ticks;
    int work = step_work * catch_up(client, ticks_passed, step_work, most_ticks);

    double furthest = (double)client->connection.hosts_tick + WIRE_MOST_LEAD - 1;
    pace->tick = pace->tick < furthest ? pace->tick : furthest;
    bool is_overtaken = confirmed_tick(client) > prediction_tick(prediction);
    if (is_overtaken) {
        restart_prediction(client);
    }
    uint32_t wanted = tick_to_show(client), tick = prediction_tick(prediction);
    int ticks = wanted > tick ? int_min((int)(wanted - tick), most_ticks) : 0;
    // A correction waits for a tick to step, so that what is drawn can go on from where it was.
    if (ticks > 0 || prediction->is_unfounded) {
        correct(client, FRAME_WORK - work - ticks * step_work);
    }
    for (int i = 0; i < ticks; i++) {
        step_predicted(client);
    }

    double fraction = pace->tick + 1 - prediction_tick(prediction);
    fraction = fraction < 0 ? 0 : fraction < 1 ? fraction : 1;
    client->status.shown_tick = prediction_tick(prediction) - 1.0 + fraction;
    float speeds[WORLD_MOST_PLAYERS];
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        speeds[i] = i == client->status.player ? OWN_EASING : easing_speed(client, i);
    }
    easing_draw(&client->easing, (float)fraction, (float)seconds, speeds);
}
