// A port that serves the browser game over HTTP and accepts WebSockets, at any path. A thread does
// the serving, so no download and no guest, however slow or rude, holds up the caller.
//
//     Listener *listener = listener_open(&(ListenerDef){.port = 7777}, &error);
//     ...in each frame...
//     for (WebSocket *guest; (guest = listener_accept(listener));) { ... }
//     listener_close(listener);
#pragma once

#include "base/error.h"
#include "platform/socket.h"

// A browser cannot listen: there, listener_open fails. Test this first, and the code that hosts
// stays out of the download.
#ifdef __EMSCRIPTEN__
#define LISTENING_IS_POSSIBLE false
#else
#define LISTENING_IS_POSSIBLE true
#endif

enum {
    LISTENER_USUAL_PORT = 7777,
    // Past this many connections, a new one pushes out the oldest that is not a WebSocket.
    LISTENER_CONNECTION_LIMIT = 256,
    LISTENER_SOCKET_LIMIT = 96, // WebSockets; more are turned away
    LISTENER_SOCKETS_FROM_ONE_ADDRESS = 32,
    LISTENER_PATIENCE = 10, // seconds for a request to arrive, and for its answer to be taken
};

typedef struct {
    const char *bind; // a numeric address of this machine, or "localhost"; NULL for all of them
    int port;         // 0 lets the system pick
    int spare_ports;  // how many of those after `port` to try if it is taken
    const char *site; // the browser game's folder; NULL for the one that came with the program
} ListenerDef;

typedef struct Listener Listener;

Listener *listener_open(const ListenerDef *def, Error *error); // NULL if it fails
// Gives the guests up to a second to take what was sent to them. Sockets that are still open then
// become closed ones, which their holders free as ever. NULL will do.
void listener_close(Listener *listener);

// The next guest who has connected, or NULL. The socket is the caller's to close.
WebSocket *listener_accept(Listener *listener);
// Sleeps until a guest has sent something since the last call, or for `seconds` at most.
void listener_wait(Listener *listener, double seconds);

int listener_port(const Listener *listener);
// Where it can be reached, as "http://192.168.1.20:7777/": first by those on the same network, and
// last from this machine alone. There is at least one.
const SocketAddress *listener_addresses(const Listener *listener, int *count);
// Why the browser game is not being served, or NULL if it is. Native guests can join either way.
const char *listener_site_problem(const Listener *listener);
