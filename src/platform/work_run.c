#include "platform/work_run.h"

#include "platform/background.h"

#include <string.h>

bool work_run_slice(WorkRun *run) {
    if (!run->has_begun) {
        run->has_begun = true;
        run->state = run->work->begin(&(ByteReader){run->input.data, run->input.size});
    }
    run->message.size = 0;
    return run->work->advance(run->state, &run->message);
}

void work_run_end(WorkRun *run) {
    if (run->has_begun) {
        run->work->end(run->state);
    }
    bytes_destroy(&run->input);
    bytes_destroy(&run->message);
    *run = (WorkRun){0};
}

void inbox_put(Inbox *inbox, const Bytes *message) {
    if (message->size > 0) {
        bytes_append(&inbox->queue, &message->size, sizeof message->size);
        bytes_append(&inbox->queue, message->data, message->size);
    }
}

bool inbox_is_empty(const Inbox *inbox) {
    return inbox->taken == inbox->queue.size;
}

bool inbox_take(Inbox *inbox, Bytes *message) {
    if (inbox_is_empty(inbox)) {
        return false;
    }
    Bytes *queue = &inbox->queue;
    size_t size = 0;
    memcpy(&size, queue->data + inbox->taken, sizeof size);
    message->size = 0;
    bytes_append(message, queue->data + inbox->taken + sizeof size, size);
    inbox->taken += sizeof size + size;
    if (inbox->taken > queue->size / 2) {
        queue->size -= inbox->taken;
        memmove(queue->data, queue->data + inbox->taken, queue->size);
        inbox->taken = 0;
    }
    return true;
}

void inbox_destroy(Inbox *inbox) {
    bytes_destroy(&inbox->queue);
    inbox->taken = 0;
}

int background_worker_count(int wanted) {
    return wanted < 1 ? 1 : wanted > BACKGROUND_WORKER_LIMIT ? BACKGROUND_WORKER_LIMIT : wanted;
}
