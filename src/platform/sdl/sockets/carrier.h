// The side of a WebSocket that faces libwebsockets. Each socket has two holders: the game, which
// uses "platform/socket.h", and the thread that carries its bytes, which uses this. The last to let
// go frees it.
#pragma once

#include "platform/socket.h"

#include <libwebsockets.h>

// Debian's libwebsockets has it, and conda-forge's has not.
#ifdef LWS_WITH_IPV6
#define CARRIER_HAS_IPV6 true
#else
#define CARRIER_HAS_IPV6 false
#endif
#define CARRIER_LACKS_IPV6 "this game's libwebsockets was built without IPv6"

enum {
    CARRIER_PIECE = 16 << 10 // bytes read or written at a time
};

// What every context of ours has in common. `user` comes back from carrier_user.
struct lws_context_creation_info carrier_settings(const struct lws_protocols *protocols,
                                                  void *user);
void *carrier_user(struct lws *wire);

WebSocket *carrier_create(const char *peer);
// From now on the game wakes that context, with LWS_CALLBACK_EVENT_WAIT_CANCELLED, when it needs
// it.
void carrier_use_context(WebSocket *socket, struct lws_context *context);
bool carrier_is_abandoned(WebSocket *socket); // the game has closed it

void carrier_open(WebSocket *socket, struct lws *wire);
void carrier_attend(WebSocket *socket);  // after a waking
void carrier_dismiss(WebSocket *socket); // as if the game had closed it

// These answer callbacks, and return what those should.
int carrier_receive(WebSocket *socket, const void *piece, size_t size);
int carrier_write(WebSocket *socket);
int carrier_hear_close(WebSocket *socket, const uint8_t *payload, size_t size);

// Closes it, with that reason unless it has one already, and lets go of it.
void carrier_end(WebSocket *socket, const char *reason);
