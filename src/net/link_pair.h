// Two links joined in memory: for the player who hosts, and, with delays, for tests and benchmarks.
//
//     LinkPair pair = link_pair_create(NULL);
//     net_host_accept(host, pair.host);
//     net_client_connect(client, pair.client);
#pragma once

#include "net/link.h"

// As on a TCP connection, a message that is late holds up all those behind it.
typedef struct {
    const double *clock; // seconds, turned by the caller; must outlive both ends
    double delay;        // seconds, each way
    double jitter;       // up to this much more, evenly
    double retransmits;  // the share of messages that must be sent again, a round trip later
    uint32_t seed;
} LinkWeather;

typedef struct {
    Link *host, *client; // each is closed by itself, in either order, on the same thread
} LinkPair;

LinkPair link_pair_create(const LinkWeather *weather); // with NULL, messages arrive at once

typedef struct {
    size_t messages, bytes;
} LinkTraffic;

LinkTraffic link_pair_received(const Link *end); // so far
