#include "net/schedule.h"

enum {
    TICK_OVERHEAD = 128 // bytes
};

static int position_of(const OrderSchedule *schedule, uint32_t tick) {
    int low = 0, high = schedule->ticks.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (schedule->ticks.items[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void order_schedule_add(OrderSchedule *schedule, uint32_t tick, const void *orders, size_t size) {
    if (size == 0) {
        return;
    }
    int at = position_of(schedule, tick), after = schedule->ticks.count - at;
    if (after == 0 || schedule->ticks.items[at].tick != tick) {
        ARRAY_PUSH(&schedule->ticks, (TickOrders){0});
        TickOrders *place = &schedule->ticks.items[at];
        memmove(place + 1, place, (size_t)after * sizeof *place);
        *place = (TickOrders){tick};
        schedule->size += TICK_OVERHEAD;
    }
    bytes_append(&schedule->ticks.items[at].orders, orders, size);
    schedule->size += size;
}

ByteReader order_schedule_at(const OrderSchedule *schedule, uint32_t tick) {
    int at = position_of(schedule, tick);
    if (at == schedule->ticks.count || schedule->ticks.items[at].tick != tick) {
        return (ByteReader){0};
    }
    const Bytes *orders = &schedule->ticks.items[at].orders;
    return (ByteReader){orders->data, orders->size};
}

void order_schedule_forget(OrderSchedule *schedule, uint32_t tick) {
    TickOrders *ticks = schedule->ticks.items;
    int gone = 0;
    for (; gone < schedule->ticks.count && ticks[gone].tick <= tick; gone++) {
        schedule->size -= ticks[gone].orders.size + TICK_OVERHEAD;
        bytes_destroy(&ticks[gone].orders);
    }
    if (gone > 0) {
        schedule->ticks.count -= gone;
        memmove(ticks, ticks + gone, (size_t)schedule->ticks.count * sizeof *ticks);
    }
}

void order_schedule_destroy(OrderSchedule *schedule) {
    order_schedule_forget(schedule, UINT32_MAX);
    ARRAY_FREE(&schedule->ticks);
}
