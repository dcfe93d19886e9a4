// A listener on a port that the system picks, and ways to wait on its sockets.
#pragma once

#include "platform/clock.h"
#include "platform/listener.h"
#include "support/check.h"
#include "support/tcp.h"

#define await(condition)                                                                           \
    for (double await_until = clock_seconds() + TCP_PATIENCE; !(condition); clock_sleep(0.001))    \
    assert_true(clock_seconds() < await_until)

Listener *listen_here(const char *site);
WebSocket *connect_to(const char *scheme_and_name, int port);
WebSocket *await_guest(Listener *listener);
void assert_receives(WebSocket *socket, const char *text);
// Once it has closed, with whatever it held passed over.
void assert_closes(WebSocket *socket, const char *part_of_reason);
