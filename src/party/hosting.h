// A world that this game hosts: the host's logic, and the port at which guests come. It runs within
// the game's frames. A browser has none: test LISTENING_IS_POSSIBLE before each call.
#pragma once

#include "net/host.h"
#include "platform/listener.h"

typedef struct {
    int port;        // 0 lets the system pick
    bool local_only; // takes guests from this computer alone
    const char *password;
} HostingDef;

typedef struct {
    NetHost *host;
    Listener *listener;
    char secret[33]; // made for the occasion, and given to nobody but the game's own client
} Hosting;

Hosting *hosting_open(const WorldPlan *plan, const Catalogue *catalogue, const HostingDef *def,
                      Error *error);  // NULL if it fails
void hosting_close(Hosting *hosting); // tells the guests

Link *hosting_link(Hosting *hosting); // a new one, for the game's own client
void hosting_advance(Hosting *hosting, double now);
