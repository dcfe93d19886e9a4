// One player's hands in a world: the orders that they have given since the last tick, and their
// own undo. It touches no world itself, so the orders may as well go to a host.
//
//     world_hands_send(&hands, (Order){ORDER_REMOVE, .id = id});
//     ...a step takes `hands.orders` as its input, and they are emptied...
//     world_hands_hear_receipts(&hands, receipts, count, &refusal);
#pragma once

#include "world/world.h"

enum {
    WORLD_UNDO_STEPS = 200,
    WORLD_UNDO_BYTES = 16 << 20, // the oldest steps go sooner if they are large
};

// The orders that take one step back, or forward again.
typedef struct {
    uint32_t ticket;
    Bytes orders;
} WorldStep;

typedef ARRAY(WorldStep) WorldSteps;

// Zeroed, they are player 0's.
typedef struct {
    int player;
    Bytes orders; // not yet taken
    uint32_t steps_sent;
    WorldSteps undo, redo;
    Controls controls; // as last sent
    Stride stride;
    Authority authority; // as it stands: undoing a change of settings does not move it
} WorldHands;

void world_hands_destroy(WorldHands *hands);

// Fills in the player and the ticket. An edit is a step of undo, once the world has carried it out.
void world_hands_send(WorldHands *hands, Order order);
void world_hands_send_more(WorldHands *hands, Order order);     // as part of the last step
void world_hands_send_for_good(WorldHands *hands, Order order); // as no step of undo

// Each sends only what has changed.
void world_hands_hold(WorldHands *hands, const Controls *controls);
void world_hands_stride(WorldHands *hands, Stride stride);

// False if there is no such step.
bool world_hands_undo(WorldHands *hands);
bool world_hands_redo(WorldHands *hands);

// Call with each step's receipts, from the world or from a host. False, with the reason, if one of
// this player's orders was refused.
bool world_hands_hear_receipts(WorldHands *hands, const Receipt *receipts, int count,
                               Error *refusal);
// For when the world's ids may no longer mean what they did.
void world_hands_forget(WorldHands *hands);
