#include "platform/socket_link.h"

#include "base/array.h"
#include "base/text.h"

typedef struct {
    Link link;
    WebSocket *socket;
} SocketLink;

static WebSocket *socket_of(const Link *link) {
    return ((const SocketLink *)link)->socket;
}

static void send_message(Link *link, const void *data, size_t size) {
    socket_send(socket_of(link), data, size);
}

static bool receive_message(Link *link, Bytes *out) {
    return socket_receive(socket_of(link), out);
}

static size_t backlog(const Link *link) {
    return socket_backlog(socket_of(link));
}

static const char *ended(const Link *link) {
    return socket_state(socket_of(link)) == SOCKET_CLOSED ? socket_reason(socket_of(link)) : NULL;
}

static void close_link(Link *link) {
    socket_close(socket_of(link));
    memory_free(link);
}

static const LinkKind over_a_socket = {send_message, receive_message, backlog, ended, close_link};

Link *socket_link(WebSocket *socket) {
    SocketLink *made = memory_copy(&(SocketLink){{&over_a_socket}, socket}, sizeof *made);
    text_copy(made->link.peer, sizeof made->link.peer, socket_peer(socket));
    return &made->link;
}
