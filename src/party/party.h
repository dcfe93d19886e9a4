// The player's place in a shared world: their client, and the calls that keep it joined. If they
// are the one who hosts, the host is here too, and they join it as anybody else would.
#pragma once

#include "net/client.h"
#include "party/hosting.h"
#include "profile/known_hosts.h"

#define PARTY_HOST_NAME "Host" // for a player who hosts, and gives none

enum {
    PARTY_CHECKS_KEPT = 64
};

// A tick whose hash was the host's.
typedef struct {
    uint32_t tick;
    uint64_t hash;
} PartyCheck;

typedef struct {
    NetClient *client;
    Hosting *hosting; // or NULL
    KnownHost host;   // as it was joined
    HostAddress address;
    int url; // which of the address's is in use

    bool has_played;
    bool dropped;     // and is being joined again
    uint32_t rejoins; // that have succeeded
    int tries;        // since the drop
    double next_try;
    Error why; // it dropped, or is over

    PartyCheck checks[PARTY_CHECKS_KEPT]; // the latest, in a ring
    uint32_t check_count;
} Party;

// `ticked` and `context` are for the client. It takes `hosting` over; with NULL it calls the
// address, and is NULL if that is none.
Party *party_create(const KnownHost *host, Hosting *hosting, void (*ticked)(void *context),
                    void *context, Error *error);
void party_destroy(Party *party); // may be NULL

void party_advance(Party *party); // once a frame. It goes by the real clock
// It was refused or has ended, and is not being tried again.
bool party_is_over(const Party *party);
bool party_is_playing(const Party *party);

static inline bool party_hosts(const Party *party) {
    return LISTENING_IS_POSSIBLE && party && party->hosting;
}

int party_count(const Party *party); // of the players who are connected
