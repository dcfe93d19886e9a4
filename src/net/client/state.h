// What a client is made of. Private to this folder.
#pragma once

#include "net/client.h"
#include "net/client/easing.h"
#include "net/client/pace.h"
#include "net/client/prediction.h"
#include "net/schedule.h"
#include "net/wire.h"

// Ticks that the confirmed world is behind the host's word.
enum {
    EASY_LAG = 36,      // past which it catches up in any quiet frame, whatever that costs
    PRESSING_LAG = 48,  // and in any frame
    SLOW_LAG = 60,      // past which there is no prediction
    HOPELESS_LAG = 300, // past which, unless it gains, it starts again from a snapshot
};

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

// All that starts afresh with each link.
typedef struct {
    Link *link;       // NULL once it has ended
    Bytes out;        // records not yet sent
    Bytes edits;      // likewise, and may wait for others
    double edits_due; // when they go by themselves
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

// confirmed.c
void confirmed_load(NetClient *client); // the shipment, which is whole
void confirmed_step(NetClient *client);
void confirmed_show(NetClient *client); // the prediction starts again from it
void confirmed_watch_lag(NetClient *client, uint32_t lag);

// stepping.c
ExpectedOrders stepping_expect;
void stepping_advance(NetClient *client, double seconds);
