// One end of a connection that carries whole messages, in order, and loses none while it lasts: a
// WebSocket, or a pair of queues. It is all that hosts and clients know of a network. No call
// waits.
#pragma once

#include "base/bytes.h"

enum {
    // Bytes. Neither end sends a larger message, so a link should end on meeting one, unread.
    LINK_MOST_MESSAGE = (1 << 20) + 4096,
};

typedef struct Link Link;

typedef struct {
    // Queues a copy, even while it is still connecting. Does nothing once it has ended.
    void (*send)(Link *link, const void *data, size_t size);
    // Replaces what `out` held by the next message. False if none has come.
    bool (*receive)(Link *link, Bytes *out);
    size_t (*backlog)(const Link *link); // bytes sent that have not yet left
    // NULL while it lasts, or has messages left to receive. Then why it ended, in words, or "".
    const char *(*ended)(const Link *link);
    // Gives it up. What was sent should still go out, if the other end takes it soon.
    void (*close)(Link *link);
} LinkKind;

// The first member of each kind's own struct.
struct Link {
    const LinkKind *kind;
    char peer[64]; // who is at the other end, for the log; may be empty
};
