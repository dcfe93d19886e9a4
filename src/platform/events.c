#include "platform/events.h"

#include "platform/backend.h"
#include "platform/files.h"

static const char *copy_with_zero(const char *data, size_t size) {
    return data ? memcpy(memory_zeroed(size + 1, 1), data, size) : NULL;
}

void events_push(EventQueue *queue, Event event) {
    if (event.text && event.size == 0) {
        event.size = strlen(event.text);
    }
    event.text = copy_with_zero(event.text, event.size);
    event.name = copy_with_zero(event.name, event.name ? strlen(event.name) : 0);
    ARRAY_PUSH(&queue->events, event);
}

void events_push_named_file(EventQueue *queue, EventKind kind, const char *path, const char *name) {
    Bytes content = {0};
    Error error;
    if (file_read(path, &content, &error)) {
        events_push(queue, (Event){.kind = kind,
                                   .name = name,
                                   .text = (const char *)content.data,
                                   .size = content.size});
    } else {
        events_push(queue, (Event){.kind = EVENT_PROBLEM, .text = error.message});
    }
    bytes_destroy(&content);
}

void events_push_file(EventQueue *queue, EventKind kind, const char *path) {
    events_push_named_file(queue, kind, path, kind == EVENT_DROP ? path : NULL);
}

static void clear(EventQueue *queue) {
    ARRAY_EACH (event, &queue->events) {
        memory_free((void *)event->name);
        memory_free((void *)event->text);
    }
    queue->events.count = 0;
    queue->next = 0;
}

bool events_next(EventQueue *queue, Event *out) {
    if (queue->next == queue->events.count) {
        clear(queue);
        return false;
    }
    *out = queue->events.items[queue->next++];
    return true;
}

void events_destroy(EventQueue *queue) {
    clear(queue);
    ARRAY_FREE(&queue->events);
}
