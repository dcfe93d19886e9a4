// One end of a WebSocket: whole binary messages, in order, either way. Nothing here waits for the
// network, not even to look a name up: natively a thread does that, and in a browser the page.
//
//     WebSocket *socket = socket_connect("wss://example.org/town/");
//     socket_send(socket, hello.data, hello.size);
//     ...in each frame...
//     while (socket_receive(socket, &message)) { ... }
//     if (socket_state(socket) == SOCKET_CLOSED) { show(socket_reason(socket)); }
//     socket_close(socket);
#pragma once

#include "net/link.h"

enum {
    SOCKET_MESSAGE_LIMIT = LINK_MOST_MESSAGE, // bytes; a longer one ends the connection
    SOCKET_BACKLOG_LIMIT = 32 << 20,          // so do this many that wait to be sent
};

typedef enum {
    SOCKET_CONNECTING,
    SOCKET_OPEN,
    SOCKET_CLOSED, // for good, and every message that came has been received
} SocketState;

typedef struct WebSocket WebSocket;

// `url` begins with ws:// or wss://. Never NULL: a socket that cannot connect closes, and says why.
WebSocket *socket_connect(const char *url);
// Sends what still waits, if the other end takes it within a moment, and frees it. NULL will do.
void socket_close(WebSocket *socket);

SocketState socket_state(WebSocket *socket);
const char *socket_reason(WebSocket *socket); // why it closed, for a player; "" until then
const char *socket_peer(WebSocket *socket);   // the numeric address of whoever a listener accepted

// Copies it. What is sent while connecting waits; an empty message is not sent.
void socket_send(WebSocket *socket, const void *data, size_t size);
size_t socket_backlog(WebSocket *socket); // bytes that wait to be sent
// Replaces `message` by the oldest that has not been received. False if there is none just now.
bool socket_receive(WebSocket *socket, Bytes *message);

typedef struct {
    char text[512];
} SocketAddress;

// The URL of the host that served this page, through whatever proxy and under whatever path it
// came. Empty natively, and for a page from a plain file server.
SocketAddress socket_home_address(void);

// A browser gives a hidden tab no frames, so there the messages that come bring them on, and the
// player keeps their place. This is true in such a frame, which need not be drawn.
bool socket_is_driving_frames(void);
