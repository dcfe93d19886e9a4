#include "net/client/telling.h"

enum {
    // What was predicted and is not confirmed within this many ticks, as a late key might make it,
    // never happened.
    LATE_TICKS = 60,
    MOST_MISSED = 64, // for a client that is too slow to show any tick
};

void telling_destroy(Telling *telling) {
    ARRAY_FREE(&telling->unconfirmed);
    ARRAY_FREE(&telling->awaited);
    ARRAY_FREE(&telling->missed);
}

// The same thing, at whatever tick and place.
static bool cross_off(GameEvents *list, const GameEvent *event) {
    for (int i = 0; i < list->count; i++) {
        const GameEvent *other = &list->items[i];
        if (other->kind == event->kind && other->subject == event->subject &&
            other->index == event->index) {
            ARRAY_REMOVE(list, i);
            return true;
        }
    }
    return false;
}

static void miss(Telling *telling, GameEvent event) {
    if (telling->missed.count < MOST_MISSED) {
        ARRAY_PUSH(&telling->missed, event);
    }
}

void telling_show(Telling *telling, GameEvents *events, uint32_t tick) {
    ARRAY_EACH (event, events) {
        if (event->kind != GAME_IMPACT) {
            ARRAY_PUSH(&telling->unconfirmed, *event);
        }
    }
    ARRAY_EACH (event, &telling->missed) {
        event->tick = tick;
        ARRAY_PUSH(events, *event);
    }
    telling->missed.count = 0;
}

void telling_confirm(Telling *telling, const GameEvents *events, uint32_t tick) {
    ARRAY_EACH (event, events) {
        if (event->kind != GAME_IMPACT && !cross_off(&telling->unconfirmed, event)) {
            miss(telling, *event);
        }
    }
    for (int i = telling->unconfirmed.count - 1; i >= 0; i--) {
        if (telling->unconfirmed.items[i].tick + LATE_TICKS < tick) {
            ARRAY_REMOVE(&telling->unconfirmed, i);
        }
    }
}

void telling_begin_again(Telling *telling) {
    ARRAY_COPY(&telling->awaited, &telling->unconfirmed);
}

void telling_again(Telling *telling, const GameEvents *events, uint32_t tick) {
    ARRAY_EACH (event, events) {
        if (!cross_off(&telling->awaited, event)) {
            GameEvent found = *event;
            found.tick = tick;
            ARRAY_PUSH(&telling->unconfirmed, found);
            miss(telling, found);
        }
    }
}
