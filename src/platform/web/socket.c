// A handle on a WebSocket that web/sockets.js keeps.
#include "platform/socket.h"

#include "base/array.h"

#include <emscripten.h>

// clang-format off
EM_JS_DEPS(sockets, "$UTF8ToString,$stringToUTF8");
EM_JS(void, sockets_connect, (WebSocket *handle, const char *url, int limit), { Module["host"].sockets.connect(handle, UTF8ToString(url), limit); });
EM_JS(void, sockets_close, (WebSocket *handle), { Module["host"].sockets.close(handle); });
EM_JS(int, sockets_state, (WebSocket *handle), { return Module["host"].sockets.get(handle).state; });
EM_JS(void, sockets_reason, (WebSocket *handle, char *out, size_t size), { stringToUTF8(Module["host"].sockets.get(handle).reason, out, size); });
EM_JS(void, sockets_send, (WebSocket *handle, const void *data, size_t size), { Module["host"].sockets.get(handle).send(HEAPU8.slice(data, data + size)); });
EM_JS(size_t, sockets_backlog, (WebSocket *handle), { return Module["host"].sockets.get(handle).backlog; });
EM_JS(size_t, sockets_next_size, (WebSocket *handle), { return Module["host"].sockets.get(handle).nextSize; });
EM_JS(void, sockets_take, (WebSocket *handle, uint8_t *out), { HEAPU8.set(Module["host"].sockets.get(handle).take(), out); });
EM_JS(void, sockets_home, (char *out, size_t size), { stringToUTF8(Module["host"].sockets.home, out, size); });
EM_JS(bool, sockets_drive_frames, (void), { return Module["host"].isFrameUnseen; });
// clang-format on

struct WebSocket {
    char reason[256];
};

WebSocket *socket_connect(const char *url) {
    WebSocket *socket = memory_zeroed(1, sizeof *socket);
    sockets_connect(socket, url, SOCKET_BACKLOG_LIMIT);
    return socket;
}

void socket_close(WebSocket *socket) {
    if (socket) {
        sockets_close(socket);
        memory_free(socket);
    }
}

SocketState socket_state(WebSocket *socket) {
    return (SocketState)sockets_state(socket);
}

const char *socket_reason(WebSocket *socket) {
    sockets_reason(socket, socket->reason, sizeof socket->reason);
    return socket->reason;
}

const char *socket_peer(WebSocket *socket) {
    (void)socket;
    return "";
}

void socket_send(WebSocket *socket, const void *data, size_t size) {
    if (size > 0) {
        sockets_send(socket, data, size);
    }
}

size_t socket_backlog(WebSocket *socket) {
    return sockets_backlog(socket);
}

bool socket_receive(WebSocket *socket, Bytes *message) {
    size_t size = sockets_next_size(socket);
    if (size > 0) {
        message->size = 0;
        sockets_take(socket, bytes_extend(message, size));
    }
    return size > 0;
}

SocketAddress socket_home_address(void) {
    SocketAddress address;
    sockets_home(address.text, sizeof address.text);
    return address;
}

bool socket_is_driving_frames(void) {
    return sockets_drive_frames();
}
