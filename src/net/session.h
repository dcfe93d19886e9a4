// What a host and its clients both tell of a shared world: who is there, what was said, and why
// someone was turned away. Every text here has been cleaned to one line, and is only ever text.
#pragma once

#include "world/things.h"

enum {
    NET_CHAT_LENGTH = 200,  // characters in a line
    NET_SECRET_SIZE = 129,  // bytes of a password or of the owner's secret, with the NUL
    NET_TOKEN_SIZE = 33,    // likewise
    NET_VERSION_SIZE = 64,  // likewise
    NET_FROM_THE_HOST = -1, // in place of a player
    NET_CHECK_TICKS = 12,   // between the hashes that the host sends
};

// Of the game, its rules, its physics and the wire. Only those with the same can play together.
const char *net_version(void);

// For a player who gives none.
static inline const char *net_usual_name(bool is_owner) {
    return is_owner ? "Owner" : "Guest";
}

typedef enum {
    NET_TROUBLE_NONE,
    NET_TROUBLE_SILENT, // nothing has come for a while
    NET_TROUBLE_SLOW,   // the computer cannot step the world as fast as it runs
} NetTrouble;

// One of the WORLD_MOST_PLAYERS seats. Its number is the player's in the world.
typedef struct {
    char name[PLAYER_NAME_SIZE]; // empty if nobody has had it; no two are alike
    bool connected, is_owner;
    NetTrouble trouble;
    int ping;  // ms, there and back
    int edits; // that the owner could undo
} NetPlayer;

typedef struct {
    int player; // or NET_FROM_THE_HOST, for news such as who has joined
    char name[PLAYER_NAME_SIZE];
    char text[TEXT_SIZE(NET_CHAT_LENGTH)];
} NetChatLine;

// Why a connection ended. The values go on the wire.
typedef enum {
    NET_END_NONE,
    NET_END_VERSION,
    NET_END_PASSWORD, // none was given, or a wrong one
    NET_END_SECRET,   // it is not the owner's
    NET_END_FULL,
    NET_END_KICKED,
    NET_END_REPLACED, // the same player has joined from somewhere else
    NET_END_BROKEN,   // one end sent what the other cannot accept
    NET_END_CLOSED,   // the host has stopped
    NET_END_LOST,     // the link failed or fell silent
    NET_END_TOO_SLOW, // the client did not take what was sent
    NET_END_COUNT,
} NetEnd;

// Whether joining again, with nothing changed, may well work.
static inline bool net_end_is_passing(NetEnd end) {
    return end >= NET_END_CLOSED;
}
