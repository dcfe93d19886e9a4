#include "edit/world/hands.h"

// A ticket is the step's number times PURPOSE_COUNT, plus one of these.
typedef enum {
    PURPOSE_EDIT,
    PURPOSE_UNDO,
    PURPOSE_REDO,
    PURPOSE_FOR_GOOD,
    PURPOSE_COUNT,
} Purpose;

static void forget_steps(WorldSteps *steps) {
    ARRAY_EACH (step, steps) {
        bytes_destroy(&step->orders);
    }
    ARRAY_FREE(steps);
}

void world_hands_forget(WorldHands *hands) {
    forget_steps(&hands->undo);
    forget_steps(&hands->redo);
}

void world_hands_destroy(WorldHands *hands) {
    bytes_destroy(&hands->orders);
    world_hands_forget(hands);
}

static void send_for(WorldHands *hands, Order order, Purpose purpose) {
    order.player = hands->player;
    order.ticket = hands->steps_sent * PURPOSE_COUNT + purpose;
    order_write(&hands->orders, &order);
}

void world_hands_send(WorldHands *hands, Order order) {
    hands->steps_sent += order_is_edit(order.kind);
    send_for(hands, order, PURPOSE_EDIT);
}

void world_hands_send_more(WorldHands *hands, Order order) {
    send_for(hands, order, PURPOSE_EDIT);
}

void world_hands_send_for_good(WorldHands *hands, Order order) {
    send_for(hands, order, PURPOSE_FOR_GOOD);
}

void world_hands_hold(WorldHands *hands, const Controls *controls) {
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        if (controls->depth[key] != hands->controls.depth[key]) {
            world_hands_send(hands, (Order){ORDER_KEY, .key = {(Key)key, controls->depth[key]}});
        }
    }
    hands->controls = *controls;
}

void world_hands_stride(WorldHands *hands, Stride stride) {
    if (memcmp(&stride, &hands->stride, sizeof stride) != 0) {
        world_hands_send(hands, (Order){ORDER_STRIDE, .stride = stride});
    }
    hands->stride = stride;
}

static bool take_step(WorldHands *hands, WorldSteps *steps, Purpose purpose) {
    if (steps->count == 0) {
        return false;
    }
    WorldStep *step = &steps->items[--steps->count];
    ByteReader reader = {step->orders.data, step->orders.size};
    hands->steps_sent++;
    for (Order order; order_read(&order, &reader);) {
        if (order.kind == ORDER_SETTINGS) {
            order.settings.authority = (int32_t)hands->authority;
        }
        send_for(hands, order, purpose);
    }
    bytes_destroy(&step->orders);
    return true;
}

bool world_hands_undo(WorldHands *hands) {
    return take_step(hands, &hands->undo, PURPOSE_UNDO);
}

bool world_hands_redo(WorldHands *hands) {
    return take_step(hands, &hands->redo, PURPOSE_REDO);
}

static void drop_oldest(WorldSteps *steps) {
    size_t size = 0;
    ARRAY_EACH (step, steps) {
        size += step->orders.size;
    }
    while (steps->count > WORLD_UNDO_STEPS || (size > WORLD_UNDO_BYTES && steps->count > 1)) {
        size -= steps->items[0].orders.size;
        bytes_destroy(&steps->items[0].orders);
        ARRAY_REMOVE(steps, 0);
    }
}

// What was done last within a step is undone first.
static void remember(WorldSteps *steps, const Receipt *receipt) {
    WorldStep step = {receipt->ticket};
    bytes_append(&step.orders, receipt->undo, receipt->undo_size);
    if (steps->count && steps->items[steps->count - 1].ticket == receipt->ticket) {
        WorldStep *earlier = &steps->items[--steps->count];
        bytes_append(&step.orders, earlier->orders.data, earlier->orders.size);
        bytes_destroy(&earlier->orders);
    }
    ARRAY_PUSH(steps, step);
    drop_oldest(steps);
}

bool world_hands_hear_receipts(WorldHands *hands, const Receipt *receipts, int count,
                               Error *refusal) {
    bool fine = true;
    for (const Receipt *receipt = receipts; receipt && receipt < receipts + count; receipt++) {
        // A script's write to a machine that has just gone is no news.
        if (receipt->player != hands->player || receipt->kind == ORDER_WRITE) {
            continue;
        }
        Purpose purpose = (Purpose)(receipt->ticket % PURPOSE_COUNT);
        if (!receipt->done) {
            fine = error_set(refusal, "%s", receipt->why_not.message);
        } else if (receipt->undo_size && purpose != PURPOSE_FOR_GOOD) {
            remember(purpose == PURPOSE_UNDO ? &hands->redo : &hands->undo, receipt);
            if (purpose == PURPOSE_EDIT) {
                forget_steps(&hands->redo);
            }
        }
    }
    return fine;
}
