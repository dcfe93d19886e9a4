#include "replay/inputs.h"

#include "base/hash.h"

bool inputs_same_writes(const PortWrite *a, int a_count, const PortWrite *b, int b_count) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it is the bits that must match
    return a_count == b_count && (a_count == 0 || memcmp(a, b, (size_t)a_count * sizeof *a) == 0);
}

InputFrame inputs_of_player(InputFrame frame) {
    frame.writes = NULL;
    frame.write_count = 0;
    frame.finish = false;
    return frame;
}

static void note_depth(Inputs *inputs, int key, uint8_t depth) {
    if (inputs->last[key] != depth) {
        inputs->last[key] = depth;
        ARRAY_PUSH(&inputs->changes, (InputChange){inputs->ticks, (uint8_t)key, depth});
    }
}

static void note_writes(Inputs *inputs, const InputFrame *frame) {
    WriteRun run = inputs->runs.count ? inputs->runs.items[inputs->runs.count - 1] : (WriteRun){0};
    if (inputs_same_writes(run.count ? &inputs->writes.items[run.first] : NULL, run.count,
                           frame->writes, frame->write_count)) {
        return;
    }
    ARRAY_PUSH(&inputs->runs, (WriteRun){inputs->ticks, inputs->writes.count, frame->write_count});
    for (int i = 0; i < frame->write_count; i++) {
        ARRAY_PUSH(&inputs->writes, frame->writes[i]);
    }
}

void inputs_add_orders(Inputs *inputs, uint32_t tick, const uint8_t *orders, size_t size) {
    if (size) {
        ARRAY_PUSH(&inputs->orders,
                   (OrderRun){tick, (uint32_t)inputs->order_bytes.size, (uint32_t)size});
        bytes_append(&inputs->order_bytes, orders, size);
    }
}

void inputs_append(Inputs *inputs, const InputFrame *frame) {
    if (memcmp(inputs->last, frame->controls.depth, KEY_COUNT) != 0) {
        for (int key = 0; key < KEY_COUNT; key++) {
            note_depth(inputs, key, frame->controls.depth[key]);
        }
    }
    note_depth(inputs, INPUT_RESPAWN, frame->respawn ? KEY_FULLY_DOWN : 0);
    note_depth(inputs, INPUT_FINISH, frame->finish ? KEY_FULLY_DOWN : 0);
    note_writes(inputs, frame);
    inputs_add_orders(inputs, inputs->ticks, frame->orders, frame->orders_size);
    inputs->ticks++;
}

InputFrame inputs_frame(const Inputs *inputs, InputCursor *cursor, uint32_t tick) {
    if (tick < cursor->tick) {
        *cursor = (InputCursor){0};
    }
    cursor->tick = tick;
    for (; cursor->change < inputs->changes.count; cursor->change++) {
        const InputChange *change = &inputs->changes.items[cursor->change];
        if (change->tick > tick) {
            break;
        }
        cursor->depths[change->key] = change->depth;
    }
    while (cursor->run < inputs->runs.count && inputs->runs.items[cursor->run].tick <= tick) {
        cursor->run++;
    }
    InputFrame frame = {.respawn = cursor->depths[INPUT_RESPAWN] != 0};
    frame.finish = cursor->depths[INPUT_FINISH] != 0;
    memcpy(frame.controls.depth, cursor->depths, KEY_COUNT);
    const WriteRun *run = cursor->run ? &inputs->runs.items[cursor->run - 1] : NULL;
    if (run && run->count) {
        frame.writes = &inputs->writes.items[run->first];
        frame.write_count = run->count;
    }
    for (; cursor->order < inputs->orders.count; cursor->order++) {
        const OrderRun *orders = &inputs->orders.items[cursor->order];
        if (orders->tick >= tick) {
            frame.orders = inputs->order_bytes.data + orders->first;
            frame.orders_size = orders->tick == tick ? orders->size : 0;
            break;
        }
    }
    return frame;
}

void inputs_cut(Inputs *inputs, uint32_t ticks) {
    inputs->ticks = ticks < inputs->ticks ? ticks : inputs->ticks;
    while (inputs->changes.count &&
           inputs->changes.items[inputs->changes.count - 1].tick >= ticks) {
        inputs->changes.count--;
    }
    while (inputs->runs.count && inputs->runs.items[inputs->runs.count - 1].tick >= ticks) {
        inputs->writes.count = inputs->runs.items[--inputs->runs.count].first;
    }
    while (inputs->orders.count && inputs->orders.items[inputs->orders.count - 1].tick >= ticks) {
        inputs->order_bytes.size = inputs->orders.items[--inputs->orders.count].first;
    }
    memset(inputs->last, 0, sizeof inputs->last);
    ARRAY_EACH (change, &inputs->changes) {
        inputs->last[change->key] = change->depth;
    }
}

Inputs inputs_copy(const Inputs *inputs) {
    Inputs copy = {.ticks = inputs->ticks};
    ARRAY_COPY(&copy.changes, &inputs->changes);
    ARRAY_COPY(&copy.runs, &inputs->runs);
    ARRAY_COPY(&copy.writes, &inputs->writes);
    ARRAY_COPY(&copy.orders, &inputs->orders);
    bytes_append(&copy.order_bytes, inputs->order_bytes.data, inputs->order_bytes.size);
    memcpy(copy.last, inputs->last, sizeof copy.last);
    return copy;
}

void inputs_destroy(Inputs *inputs) {
    ARRAY_FREE(&inputs->changes);
    ARRAY_FREE(&inputs->runs);
    ARRAY_FREE(&inputs->writes);
    ARRAY_FREE(&inputs->orders);
    bytes_destroy(&inputs->order_bytes);
    *inputs = (Inputs){0};
}

uint64_t inputs_hash(const Inputs *inputs) {
    uint64_t hash = hash_mix(0, inputs->ticks);
    ARRAY_EACH (change, &inputs->changes) {
        hash = hash_mix(hash,
                        (uint64_t)change->tick << 16 | (uint64_t)change->key << 8 | change->depth);
    }
    ARRAY_EACH (run, &inputs->runs) {
        hash = hash_mix(hash, (uint64_t)run->tick << 32 | (uint32_t)run->count);
    }
    ARRAY_EACH (orders, &inputs->orders) {
        hash = hash_bytes(hash_mix(hash, orders->tick), inputs->order_bytes.data + orders->first,
                          orders->size);
    }
    return hash_bytes(hash, inputs->writes.items, (size_t)inputs->writes.count * sizeof(PortWrite));
}
