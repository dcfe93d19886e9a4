// What a client is made of. Private to this folder.
#pragma once

#include "net/client.h"
#include "net/client/easing.h"
#include "net/client/pace.h"
#include "net/client/prediction.h"
#include "net/schedule.h"
#include "net/wire.h"

typedef struct {
    uint32_t tick;
    uint64_t hash;
} Check;

// The host's answer to an order, kept until the confirmed world has reached its tick.
typedef struct {
    uint32_t tick;
    Receipt receipt;
    Bytes undo;
} Answer;

typedef ARRAY(Answer) Answers;

typedef struct {
    uint32_t id;
    bool failed;
    char text[WIRE_SCRIPT_LINE_SIZE];
} ScriptLine;

// All that starts afresh with each link.
typedef struct {
    Link *link; // NULL once it has ended
    Bytes out;  // records not yet sent
    bool has_begun, has_pinged;
    double heard, pinged;
    Pace pace;

    uint32_t hosts_tick; // the latest that it has confirmed
    OrderSchedule schedule;
    ARRAY(Check) checks;
    uint32_t last_orders[WORLD_MOST_PLAYERS]; // the tick at which each last changed keys
    ARRAY(TickOrders) plays;                  // sent, and not yet answered

    bool has_world;   // from this link
    bool wants_world; // has asked for it again
    Bytes shipment;
    uint32_t shipment_tick, shipment_size; // of the one that is coming, or 0
    double lag_noted;                      // when
    uint32_t lag;                          // ticks, then
} Connection;

struct NetClient {
    char name[PLAYER_NAME_SIZE], password[NET_SECRET_SIZE], secret[NET_SECRET_SIZE];
    char version[NET_VERSION_SIZE];
    void (*ticked)(void *context);
    void *context;

    NetStatus status;
    Connection connection;
    bool has_started;
    double start, now; // `now` counts from `start`
    double slow_until;

    Catalogue *catalogue;
    World *confirmed;
    Prediction prediction;
    Easing easing;
    Controls controls; // as the player holds them
    Stride stride;

    Answers answers, given;
    ARRAY(Receipt) receipts;
    NetPlayer players[WORLD_MOST_PLAYERS];
    NetChatLine chat[NET_CHAT_KEPT];
    int chat_count;
    ARRAY(ScriptLine) script_lines;
    Bytes message;
};

static inline uint32_t confirmed_tick(const NetClient *client) {
    return world_as_game(client->confirmed)->tick;
}

// client.c
void client_end(NetClient *client, NetEnd end, const char *why);
void client_send_held(NetClient *client);

// hearing.c
void hearing_listen(NetClient *client);

// stepping.c
ExpectedOrders stepping_expect;
void stepping_load(NetClient *client); // the shipment, which is whole
void stepping_advance(NetClient *client, double seconds);
