// The host of a shared world. It puts its players' orders into ticks, steps the world and its
// scripts, and sends the orders on. It trusts nothing that a client sends. It has no socket, clock
// or file: whoever runs it brings links and the time, and saves what it captures.
//
//     NetHost *host = net_host_create(&(NetHostDef){&plan, catalogue, .secret = secret, ...});
//     for (;;) {
//         net_host_accept(host, link); // for each new connection
//         net_host_advance(host, clock_seconds());
//     }
#pragma once

#include "net/link.h"
#include "net/session.h"
#include "script/world_scripts.h"

typedef struct NetHost NetHost;

// What each player but the owner may have in the world. Zero means the default.
typedef struct {
    int machines;     // 16
    int parts;        // 2,000, in those together
    int script_steps; // a tick, for their scripts together: 100,000
} NetLimits;

typedef struct {
    const WorldPlan *plan;      // needed only while it is being created
    const Catalogue *catalogue; // must outlive it; its packs are sent to all who join
    const char *secret;         // proves the owner; with none, nobody is
    const char *password;       // NULL or empty for none; the owner needs none
    NetLimits limits;
    const Json *seats;   // from net_host_seats, so that players rejoin after a restart; or NULL
    const char *version; // NULL for net_version

    // Fills `out` with bytes that nobody can guess, for tokens. Without it they are merely unlike.
    void (*random)(void *out, size_t size);
    void (*log)(void *context, const char *line); // one clean line, with no time; may be NULL
    void *context;
} NetHostDef;

NetHost *net_host_create(const NetHostDef *def);
void net_host_destroy(NetHost *host); // tells every client, and closes its link

void net_host_accept(NetHost *host, Link *link); // takes it over, and will close it

// Reads every link, steps the ticks that are due, and sends. `now` is in seconds from any start.
// Call it at least once a tick, and best as soon as a message comes: keys are passed on at once.
// Returns the seconds until the next tick is due.
double net_host_advance(NetHost *host, double now);

// ---- Looking ----

World *net_host_world(const NetHost *host); // change nothing in it but its threads
const WorldScripts *net_host_scripts(const NetHost *host);
const NetPlayer *net_host_player(const NetHost *host, int number);

WorldPlan net_host_capture(const NetHost *host); // to be saved; with what its scripts keep
// Who has which seat. It holds their tokens, so keep it as private as the secret.
Json *net_host_seats(const NetHost *host);

// Each counts from the start.
typedef struct {
    uint32_t edits;    // carried out
    uint32_t seatings; // changes to net_host_seats
    uint32_t heals;    // snapshots sent to clients whose hash was not the host's
    uint32_t refusals; // of orders
    int links;         // now open, joined or not
    size_t held;       // bytes now kept for clients: queues, snapshots and undo
} NetHostCounts;

NetHostCounts net_host_counts(const NetHost *host);

// ---- What the owner can also ask for from a client ----

// Ends their connection, and refuses their token and their name for ten minutes.
bool net_host_kick(NetHost *host, int player, Error *error);
// Takes back their edits, the latest first, over the next ticks. They need not be connected.
bool net_host_undo_player(NetHost *host, int player, Error *error);
