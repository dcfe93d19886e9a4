// The hosts that the player has joined, and as whom. They are kept apart from the profile that can
// be shared, because they hold passwords.
#pragma once

#include "edit/world/address.h"
#include "net/session.h"
#include "store/store.h"

enum {
    KNOWN_HOSTS_KEPT = 6,
    KNOWN_SECRET_SIZE = TEXT_SIZE(NET_SECRET_SIZE - 1),
};

// All that it takes to join one.
typedef struct {
    char address[TEXT_SIZE(ADDRESS_LENGTH)];
    char name[PLAYER_NAME_SIZE]; // the player's, as they gave it
    char password[KNOWN_SECRET_SIZE], secret[KNOWN_SECRET_SIZE];
    char token[TEXT_SIZE(NET_TOKEN_SIZE)]; // by which the host knows the player of that name
    char world[WORLD_NAME_SIZE];           // empty until it has been joined
} KnownHost;

typedef struct {
    char name[PLAYER_NAME_SIZE]; // that the player last went by
    ARRAY(KnownHost) hosts;      // the latest first
} KnownHosts;

KnownHosts known_hosts_read(const Store *store, Problems *problems);
void known_hosts_destroy(KnownHosts *known);
// What is known of that address; if nothing is, only it and the player's last name.
KnownHost known_hosts_find(const KnownHosts *known, const char *address);
// `host`, with its name cleaned and the token to join by. A token stands for one name at one host:
// under another name the player is somebody new, and has none.
KnownHost known_hosts_with_token(const Store *store, KnownHost host, Problems *problems);

// Puts it first, in place of any at its address and of any that was never joined. With no address,
// it keeps only the name.
bool known_hosts_note(const Store *store, const KnownHost *host, Error *error);
bool known_hosts_forget(const Store *store, const char *address, Error *error);
