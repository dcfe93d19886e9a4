#include "net/client/prediction.h"

#define TOLERANCE 0.002f    // m of trace
#define WRITE_WEIGHT 0.002f // of a script's write that came late

void prediction_destroy(Prediction *prediction) {
    for (int i = 0; i < PREDICTION_TICKS; i++) {
        ARRAY_FREE(&prediction->traces[i]);
    }
    ARRAY_FREE(&prediction->actors);
    ARRAY_FREE(&prediction->confirmed_actors);
    ARRAY_FREE(&prediction->doubts);
    telling_destroy(&prediction->telling);
    bytes_destroy(&prediction->orders);
}

Trace *prediction_trace(Prediction *prediction, uint32_t tick, Actor actor) {
    Traces *traces = &prediction->traces[tick % PREDICTION_TICKS];
    int at = actors_search(traces->items, traces->count, sizeof *traces->items, actor);
    return at >= 0 ? &traces->items[at] : NULL;
}

Actor prediction_subject(const Order *order) {
    return order->kind == ORDER_WRITE ? actor_of_vehicle(order->id)
                                      : actor_of_player(order->player);
}

static void note_traces(Prediction *prediction) {
    Traces *traces = &prediction->traces[prediction_tick(prediction) % PREDICTION_TICKS];
    world_survey(prediction->world, &prediction->actors);
    traces->count = 0;
    ARRAY_EACH (actor, &prediction->actors) {
        ARRAY_PUSH(traces, (Trace){actor->actor, actor->trace});
    }
}

void prediction_restart(Prediction *prediction) {
    GameSnapshot confirmed = game_snapshot(world_as_game(prediction->confirmed));
    game_restore(world_game(prediction->world), &confirmed);
    game_snapshot_destroy(&confirmed);
    prediction->doubts.count = 0;
    prediction->is_unfounded = false;
    note_traces(prediction);
    ARRAY_COPY(&prediction->confirmed_actors, &prediction->actors);
}

void prediction_step(Prediction *prediction) {
    Bytes *orders = &prediction->orders;
    orders->size = 0;
    prediction->expected(prediction->context, prediction_tick(prediction) + 1, orders);
    game_step(world_game(prediction->world),
              &(InputFrame){.orders = orders->data, .orders_size = orders->size});
    telling_show(&prediction->telling, &world_game(prediction->world)->events,
                 prediction_tick(prediction));
    note_traces(prediction);
}

static void doubt(Prediction *prediction, Actor actor, float weight) {
    ARRAY_EACH (known, &prediction->doubts) {
        if (known->actor == actor) {
            known->weight += weight;
            return;
        }
    }
    ARRAY_PUSH(&prediction->doubts, (Doubt){actor, weight});
}

// There may be many scripts, so their machines wait their turn, and take the write meanwhile.
void prediction_doubt_orders(Prediction *prediction, ByteReader orders) {
    size_t start = orders.offset;
    for (Order order; order_read(&order, &orders); start = orders.offset) {
        if (order.kind == ORDER_WRITE) {
            world_obey(prediction->world, orders.data + start, orders.offset - start);
        }
        if (!order_is_edit(order.kind)) {
            doubt(prediction, prediction_subject(&order),
                  order.kind == ORDER_WRITE ? WRITE_WEIGHT : DOUBT_URGENT);
        }
    }
}

void prediction_audit(Prediction *prediction) {
    uint32_t tick = world_as_game(prediction->confirmed)->tick;
    world_survey(prediction->confirmed, &prediction->confirmed_actors);
    if (tick > prediction_tick(prediction)) {
        return;
    }
    ARRAY_EACH (actor, &prediction->confirmed_actors) {
        const Trace *predicted = prediction_trace(prediction, tick, actor->actor);
        float error = predicted ? vec3_distance(predicted->trace, actor->trace) : 0;
        if (error > TOLERANCE) {
            doubt(prediction, actor->actor, scalar_min(error, 100));
        }
    }
}

bool prediction_owes(const Prediction *prediction, int player) {
    ARRAY_EACH (known, &prediction->doubts) {
        if (known->actor == actor_of_player(player)) {
            return known->weight >= DOUBT_URGENT;
        }
    }
    return false;
}

int prediction_urgent_work(const Prediction *prediction) {
    int bodies = 0;
    ARRAY_EACH (actor, &prediction->confirmed_actors) {
        bodies +=
            actor->player >= 0 && prediction_owes(prediction, actor->player) ? actor->bodies : 0;
    }
    return bodies * (int)(prediction_tick(prediction) - world_as_game(prediction->confirmed)->tick);
}
