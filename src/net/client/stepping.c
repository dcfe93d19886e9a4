// A client's frame: the confirmed world, then corrections, then the predicted world. Work is
// counted in bodies times ticks, which needs no clock and is the same on every computer.

#include "net/client/state.h"

// In m/s. A machine that is drawn may slide from its true course at 3, which is 0.05 m a frame.
#define MOST_SLIDE 2.9f
#define BRISKEST_EASING 2.7f
#define OWN_EASING 1.1f
// A motor takes up a new speed quickly at first, and then levels off. So does the velocity that a
// change of keys gives a wheeled machine: towards this many m/s, with this time constant.
#define SWERVE 2.7f
#define SWERVE_SECONDS 0.2f
#define SHORTEST_HOLD 0.25f // s between changes of keys, as a rule

enum {
    // A frame steps both worlds by the time that has passed, and with what is left of this, about
    // 8 ms in a browser, it corrects and catches up.
    FRAME_WORK = 2400,
    LEAST_CORRECTING = 300,
    STEP_OVERHEAD = 8,
    // However long a frame was, each world steps no more than this, or LEAST_TICKS.
    MOST_WORK = 12000,
    LEAST_TICKS = 4,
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

static int work_of_a_step(const ActorSurveys *actors) {
    int work = STEP_OVERHEAD + actors->count / 16;
    ARRAY_EACH (actor, actors) {
        work += actor->awake ? actor->bodies : 0;
    }
    return work;
}

static int most_ticks(int step_work) {
    return int_max(MOST_WORK / step_work, LEAST_TICKS);
}

// The confirmed world is not shown, so it steps by the time that has passed and not by the ticks
// that began in it, and gives way in a frame that is busy with something that cannot wait.
static int ticks_to_confirm(const NetClient *client, int lag, double seconds, int ticks_shown,
                            int step_work) {
    int due = scalar_to_int(scalar_ceil((float)seconds * BY_TICKS_PER_SECOND - 0.25f));
    due = int_clamp(due, 1, WIRE_MOST_LEAD);
    int urgent = prediction_urgent_work(&client->prediction);
    int affordable = (FRAME_WORK - urgent) / step_work - ticks_shown;
    if (lag > SLOW_LAG) {
        return int_max(affordable, 2 * due + 1);
    }
    bool is_quiet = urgent == 0 && ticks_shown <= due;
    if (lag > PRESSING_LAG || (lag > EASY_LAG && is_quiet)) {
        return int_max(affordable, due + 1);
    }
    return int_max(affordable, due - (urgent > step_work && due == 1));
}

// Returns how many ticks it stepped. While a snapshot is coming, it goes no further than that.
static int catch_up(NetClient *client, double seconds, int ticks_shown, int step_work) {
    Connection *connection = &client->connection;
    uint32_t last = connection->shipment_size ? connection->shipment_tick : connection->hosts_tick;
    int lag = (int)(last - confirmed_tick(client) < 1U << 30 ? last - confirmed_tick(client) : 0);
    int ticks = int_min(int_min(lag, most_ticks(step_work)),
                        ticks_to_confirm(client, lag, seconds, ticks_shown, step_work));
    for (int i = 0; i < ticks; i++) {
        confirmed_step(client);
    }
    if (ticks > 0) {
        prediction_audit(&client->prediction);
    }
    confirmed_watch_lag(client, (uint32_t)(lag - ticks));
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

// Up to the tick after the clock's, unless the confirmed world is too far behind.
static int ticks_to_show(const NetClient *client, int step_work) {
    const Connection *connection = &client->connection;
    uint32_t confirmed = confirmed_tick(client), tick = prediction_tick(&client->prediction);
    uint32_t clocks = connection->pace.tick > 0 ? (uint32_t)connection->pace.tick + 1 : 1;
    uint32_t wanted = connection->hosts_tick - confirmed > SLOW_LAG ? confirmed : clocks;
    uint32_t most = (uint32_t)most_ticks(step_work);
    return wanted <= tick ? 0 : (int)(wanted - tick < most ? wanted - tick : most);
}

// What is drawn slides by its easing, and also by whatever its driver has done that it does not yet
// show, which can be no older than the host's last word. So it eases quickly just after a change of
// keys, and by what is left of MOST_SLIDE once another may be on the way.
static float easing_speed(const NetClient *client, int player) {
    if (player == client->status.player) {
        return OWN_EASING;
    }
    if (prediction_owes(&client->prediction, player)) {
        return MOST_SLIDE - SWERVE;
    }
    const Connection *connection = &client->connection;
    double shown = client->status.shown_tick;
    float held = (float)(shown - connection->last_orders[player]) / BY_TICKS_PER_SECOND;
    float blind = (float)(shown - connection->hosts_tick) / BY_TICKS_PER_SECOND;
    float unheard = scalar_max(scalar_min(held - SHORTEST_HOLD, blind), 0);
    float swerve = SWERVE * (1 - scalar_exp(-unheard / SWERVE_SECONDS));
    return scalar_min(MOST_SLIDE - swerve, BRISKEST_EASING);
}

void stepping_advance(NetClient *client, double seconds) {
    Prediction *prediction = &client->prediction;
    Pace *pace = &client->connection.pace;
    pace_advance(pace, client->now, seconds);
    double furthest = (double)client->connection.hosts_tick + WIRE_MOST_LEAD - 1;
    pace->tick = pace->tick < furthest ? pace->tick : furthest;

    int step_work = work_of_a_step(&prediction->confirmed_actors);
    int confirmed = catch_up(client, seconds, ticks_to_show(client, step_work), step_work);
    if (confirmed_tick(client) > prediction_tick(prediction)) {
        confirmed_show(client);
    }
    int ticks = ticks_to_show(client, step_work);
    // A correction waits for a tick to step, so that what is drawn can go on from where it was.
    if (ticks > 0 || prediction->is_unfounded) {
        correct(client, FRAME_WORK - (confirmed + ticks) * step_work);
    }
    for (int i = 0; i < ticks; i++) {
        step_predicted(client);
    }

    double fraction = pace->tick + 1 - prediction_tick(prediction);
    fraction = fraction < 0 ? 0 : fraction < 1 ? fraction : 1;
    client->status.shown_tick = prediction_tick(prediction) - 1.0 + fraction;
    float speeds[WORLD_MOST_PLAYERS];
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        speeds[i] = easing_speed(client, i);
    }
    easing_draw(&client->easing, (float)fraction, (float)seconds, speeds);
}
