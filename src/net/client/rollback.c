// Stepping again just the actors that a wrong guess reached.
//
// Most often they are grafted from the confirmed world into the predicted one. Where they do not
// fit it, or the confirmed world has been edited, it goes the other way: the predicted world starts
// again as the confirmed one, they are stepped, and all the others are grafted from what it was.

#include "net/client/prediction.h"

#include <stdlib.h>

#define REACH 0.5f // m by which two paths may miss, and still be stepped together

typedef struct {
    Prediction *prediction;
    uint32_t from, to; // ticks
    ActorTies ties;
    Actors movers; // players who get in, out or about in those ticks

    // By the index of each among the confirmed actors.
    bool *is_chosen;
    ARRAY(int) chosen;
    int cost; // bodies times ticks
} Rollback;

static const ActorSurvey *survey_at(const Rollback *rollback, int index) {
    return &rollback->prediction->confirmed_actors.items[index];
}

// ---- Choosing ----

static void choose(Rollback *rollback, Actor actor) {
    int index = actors_find(&rollback->prediction->confirmed_actors, actor);
    if (index < 0 || rollback->is_chosen[index]) {
        return;
    }
    rollback->is_chosen[index] = true;
    ARRAY_PUSH(&rollback->chosen, index);
    rollback->cost += survey_at(rollback, index)->bodies * (int)(rollback->to - rollback->from);
}

static Bounds path_of(const Rollback *rollback, int index) {
    const ActorSurvey *then = survey_at(rollback, index);
    const ActorSurveys *predicted = &rollback->prediction->actors;
    bool is_in_step = index < predicted->count && predicted->items[index].actor == then->actor;
    int at = is_in_step ? index : actors_find(predicted, then->actor);
    return at < 0 ? then->bounds : bounds_join(then->bounds, predicted->items[at].bounds);
}

// Adds all that is tied to those chosen from `first` on, and within the budget all that is near.
static void spread(Rollback *rollback, int first, int budget) {
    for (int i = first; i < rollback->chosen.count; i++) {
        const ActorSurvey *actor = survey_at(rollback, rollback->chosen.items[i]);
        ARRAY_EACH (tie, &rollback->ties) {
            if (tie->a == actor->actor || tie->b == actor->actor) {
                choose(rollback, tie->a == actor->actor ? tie->b : tie->a);
            }
        }
        Bounds reach = bounds_grow(path_of(rollback, rollback->chosen.items[i]), REACH);
        int count = actor->bodies ? rollback->prediction->confirmed_actors.count : 0;
        for (int other = 0; other < count && rollback->cost < budget; other++) {
            if (!rollback->is_chosen[other] && bounds_overlap(reach, path_of(rollback, other))) {
                choose(rollback, survey_at(rollback, other)->actor);
            }
        }
    }
}

static void list_ties(Rollback *rollback) {
    Prediction *prediction = rollback->prediction;
    world_list_ties(prediction->confirmed, &rollback->ties);
    world_list_ties(prediction->world, &rollback->ties);
    Bytes *orders = &prediction->orders;
    orders->size = 0;
    for (uint32_t tick = rollback->from + 1; tick <= rollback->to; tick++) {
        prediction->expected(prediction->context, tick, orders);
    }
    ByteReader reader = {orders->data, orders->size};
    for (Order order; order_read(&order, &reader);) {
        if (order.kind == ORDER_KEY || order.kind == ORDER_STRIDE || order.kind == ORDER_WRITE) {
            continue;
        }
        Actor player = actor_of_player(order.player);
        uint32_t machine = order.kind == ORDER_JOIN
                               ? world_player(prediction->confirmed, order.player)->vehicle
                               : order.id;
        ARRAY_PUSH(&rollback->movers, player);
        ARRAY_PUSH(&rollback->ties, (ActorTie){player, actor_of_vehicle(machine)});
    }
}

static int weightiest_first(const void *left, const void *right) {
    const Doubt *a = left, *b = right;
    return a->weight != b->weight ? (a->weight < b->weight) - (a->weight > b->weight)
                                  : (a->actor > b->actor) - (a->actor < b->actor);
}

static void choose_the_doubted(Rollback *rollback, int budget) {
    Prediction *prediction = rollback->prediction;
    if (prediction->doubts.count > 1) {
        qsort(prediction->doubts.items, (size_t)prediction->doubts.count, sizeof(Doubt),
              weightiest_first);
    }
    ARRAY_EACH (doubt, &prediction->doubts) {
        int first = rollback->chosen.count;
        if (doubt->weight >= DOUBT_URGENT || rollback->cost < budget) {
            choose(rollback, doubt->actor);
            spread(rollback, first, budget);
        }
    }
}

static void forget_settled_doubts(Rollback *rollback) {
    Prediction *prediction = rollback->prediction;
    int kept = 0;
    ARRAY_EACH (doubt, &prediction->doubts) {
        int index = actors_find(&prediction->confirmed_actors, doubt->actor);
        if (index >= 0 && !rollback->is_chosen[index]) {
            prediction->doubts.items[kept++] = *doubt;
        }
    }
    prediction->doubts.count = kept;
}

// In the world's own order, in which it works them.
static Actors list_chosen(const Rollback *rollback) {
    Actors actors = {0};
    for (int i = 0; i < rollback->prediction->confirmed_actors.count; i++) {
        if (rollback->is_chosen[i]) {
            ARRAY_PUSH(&actors, survey_at(rollback, i)->actor);
        }
    }
    return actors;
}

static bool is_chosen(const Rollback *rollback, Actor actor) {
    int index = actors_find(&rollback->prediction->confirmed_actors, actor);
    return index >= 0 && rollback->is_chosen[index];
}

// ---- Stepping again ----

static void note_traces(Prediction *prediction, uint32_t tick, const Actors *actors) {
    ARRAY_EACH (actor, actors) {
        Trace *trace = prediction_trace(prediction, tick, *actor);
        if (trace) {
            trace->trace = world_actor_trace(prediction->world, *actor);
        }
    }
}

static void replay(Rollback *rollback, const Actors *actors, bool obeys_all) {
    Prediction *prediction = rollback->prediction;
    Bytes *orders = &prediction->orders;
    note_traces(prediction, rollback->from, actors);
    telling_begin_again(&prediction->telling);
    for (uint32_t tick = rollback->from; tick < rollback->to; tick++) {
        orders->size = 0;
        prediction->expected(prediction->context, tick + 1, orders);
        ByteReader reader = {orders->data, orders->size};
        size_t start = 0;
        for (Order order; order_read(&order, &reader); start = reader.offset) {
            if (obeys_all || is_chosen(rollback, prediction_subject(&order))) {
                world_obey(prediction->world, orders->data + start, reader.offset - start);
            }
        }
        world_step_actors(prediction->world, tick, actors->items, actors->count);
        telling_again(&prediction->telling, &world_as_game(prediction->world)->events, tick + 1);
        note_traces(prediction, tick + 1, actors);
    }
}

static bool mend(Rollback *rollback, const GameSnapshot *confirmed) {
    World *world = rollback->prediction->world;
    Actors actors = list_chosen(rollback);
    bool fits = !rollback->prediction->is_unfounded;
    ARRAY_EACH (mover, &rollback->movers) {
        fits = fits && !is_chosen(rollback, *mover);
    }
    ARRAY_EACH (actor, &actors) {
        fits = fits && world_actor_fits(world, confirmed, *actor);
    }
    if (fits) {
        world_graft(world, confirmed, actors.items, actors.count);
        replay(rollback, &actors, false);
    }
    ARRAY_FREE(&actors);
    return fits;
}

// Asleep in both worlds, and in the same place. So are all who have no body.
static bool is_at_rest(const Rollback *rollback, int index) {
    const ActorSurvey *then = survey_at(rollback, index);
    const ActorSurveys *predicted = &rollback->prediction->actors;
    int at = actors_find(predicted, then->actor);
    return at >= 0 && !then->awake && !predicted->items[at].awake &&
           vec3_distance(then->trace, predicted->items[at].trace) == 0;
}

static void rebuild(Rollback *rollback, const GameSnapshot *confirmed, int budget) {
    Prediction *prediction = rollback->prediction;
    World *world = prediction->world;
    GameSnapshot old = game_snapshot(world_as_game(world));
    game_restore(world_game(world), confirmed);
    int first = rollback->chosen.count;
    ARRAY_EACH (mover, &rollback->movers) {
        choose(rollback, *mover);
    }
    ARRAY_EACH (actor, &prediction->confirmed_actors) {
        if (!world_actor_fits(world, &old, actor->actor)) {
            choose(rollback, actor->actor);
        }
    }
    spread(rollback, first, budget);
    Actors actors = list_chosen(rollback);
    replay(rollback, &actors, true);

    actors.count = 0;
    for (int i = 0; i < prediction->confirmed_actors.count; i++) {
        Actor actor = survey_at(rollback, i)->actor;
        if (!rollback->is_chosen[i] && !is_at_rest(rollback, i) &&
            world_actor_fits(world, &old, actor)) {
            ARRAY_PUSH(&actors, actor);
        }
    }
    world_graft(world, &old, actors.items, actors.count);
    ARRAY_FREE(&actors);
    game_snapshot_destroy(&old);
}

int prediction_correct(Prediction *prediction, int budget) {
    if (prediction->doubts.count == 0 && !prediction->is_unfounded) {
        return -1;
    }
    GameSnapshot confirmed = game_snapshot(world_as_game(prediction->confirmed));
    Rollback rollback = {prediction, confirmed.tick, prediction_tick(prediction)};
    rollback.is_chosen = memory_zeroed((size_t)prediction->confirmed_actors.count, sizeof(bool));
    list_ties(&rollback);
    choose_the_doubted(&rollback, budget);
    if (!mend(&rollback, &confirmed)) {
        rebuild(&rollback, &confirmed, budget);
    }
    forget_settled_doubts(&rollback);
    prediction->is_unfounded = false;
    world_survey(prediction->world, &prediction->actors);

    game_snapshot_destroy(&confirmed);
    ARRAY_FREE(&rollback.ties);
    ARRAY_FREE(&rollback.movers);
    ARRAY_FREE(&rollback.chosen);
    memory_free(rollback.is_chosen);
    return rollback.cost;
}
