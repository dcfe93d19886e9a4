// The orders of ticks that are still to be stepped. Those of one tick keep the order that they were
// added in, which on the host and on every client is the order that they were sent in.
#pragma once

#include "base/array.h"
#include "base/bytes.h"

typedef struct {
    uint32_t tick; // the game's count after the step that obeys them
    Bytes orders;
} TickOrders;

// Zeroed, it is empty.
typedef struct {
    ARRAY(TickOrders) ticks; // in order; only those that have any
    size_t size;             // about the bytes that it holds
} OrderSchedule;

void order_schedule_add(OrderSchedule *schedule, uint32_t tick, const void *orders, size_t size);
ByteReader order_schedule_at(const OrderSchedule *schedule, uint32_t tick);
void order_schedule_forget(OrderSchedule *schedule, uint32_t tick); // and all before it
void order_schedule_destroy(OrderSchedule *schedule);
