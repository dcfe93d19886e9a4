// Under node there is no network: every connection is closed from the start.
#include "platform/socket.h"
#include "base/array.h"

struct WebSocket {
    char unused;
};

WebSocket *socket_connect(const char *url) {
    (void)url;
    return memory_zeroed(1, sizeof(WebSocket));
}

void socket_close(WebSocket *socket) {
    memory_free(socket);
}

SocketState socket_state(WebSocket *socket) {
    (void)socket;
    return SOCKET_CLOSED;
}

const char *socket_reason(WebSocket *socket) {
    (void)socket;
    return "this build of the game has no network";
}

const char *socket_peer(WebSocket *socket) {
    (void)socket;
    return "";
}

void socket_send(WebSocket *socket, const void *data, size_t size) {
    (void)socket;
    (void)data;
    (void)size;
}

size_t socket_backlog(WebSocket *socket) {
    (void)socket;
    return 0;
}

bool socket_receive(WebSocket *socket, Bytes *message) {
    (void)socket;
    (void)message;
    return false;
}

SocketAddress socket_home_address(void) {
    return (SocketAddress){""};
}

bool socket_is_driving_frames(void) {
    return false;
}
