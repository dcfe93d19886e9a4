// A player's end of a shared world. It steps the ticks that the host has confirmed, exactly, and
// keeps a second world a little ahead of the host, in which the player's own orders act at once.
// That one is shown. It has no socket, clock or file.
//
//     NetClient *client = net_client_create(&(NetClientDef){.name = "Ada"});
//     net_client_connect(client, link);
//     for (;;) { // each frame
//         net_client_send(client, hands.orders.data, hands.orders.size);
//         net_client_advance(client, clock_seconds());
//         draw(net_client_world(client), net_client_poses(client, &count));
//     }
#pragma once

#include "net/link.h"
#include "net/session.h"
#include "world/world.h"

typedef struct NetClient NetClient;

// Texts are copied, and may be NULL.
typedef struct {
    const char *name; // the host adds a number to one that is taken
    const char *password;
    const char *secret;  // the owner's
    const char *token;   // from an earlier visit to this host, to come back as the same player
    const char *version; // NULL for net_version
    // Called after each tick of the world that is shown, whose events are then that tick's, and any
    // that a rollback has brought to light. A tick that is stepped again does not call it. It may
    // call net_client_send.
    void (*ticked)(void *context);
    void *context;
} NetClientDef;

NetClient *net_client_create(const NetClientDef *def);
void net_client_destroy(NetClient *client); // says goodbye, and closes its link

// Takes `link` over and asks to join. After an end, call it with a new link to rejoin as the same
// player; the world stays as it was until the host's has come.
void net_client_connect(NetClient *client, Link *link);

// Once a frame. `now` is in seconds from any start. The work of one call is bounded.
void net_client_advance(NetClient *client, double now);

// ---- How it stands ----

typedef enum {
    NET_JOINING, // the host has not answered yet
    NET_LOADING,
    NET_PLAYING,
    NET_ENDED,
} NetState;

typedef struct {
    NetState state;
    NetEnd end;
    Error why;    // it ended, as a sentence
    float loaded; // from 0 to 1
    NetTrouble trouble;
    int ping;   // ms, there and back
    int player; // this one's number, from NET_LOADING on
    bool is_owner;
    char token[NET_TOKEN_SIZE]; // to keep for NetClientDef, for this host alone

    uint32_t confirmed_tick; // the latest that has been stepped exactly
    uint32_t checked_tick;   // the latest whose hash was compared with the host's, and was the same
    uint64_t checked_hash;   // every client checks each tick that is a multiple of NET_CHECK_TICKS
    double shown_tick;       // that net_client_poses are of

    // Counts from the start.
    uint32_t loads;      // of a snapshot: after each, anything in the world may be different
    uint32_t mismatches; // of a hash, each healed by a snapshot
    uint32_t rollbacks;
    uint64_t stepped_again; // bodies times ticks, in those
} NetStatus;

enum {
    NET_CHAT_KEPT = 100,
};

const NetStatus *net_client_status(const NetClient *client);
const NetPlayer *net_client_player(const NetClient *client, int number);

// ---- The world. Each of these pointers but the poses stays the same for the client's life ----

const World *net_client_world(const NetClient *client); // to show; empty until it has loaded
const World *net_client_confirmed(const NetClient *client);
// The shipped parts and the host's packs: all that a machine in this world can be made of.
const Catalogue *net_client_catalogue(const NetClient *client);
// Where to draw each of game_poses in this frame: between ticks, and eased over corrections.
const Pose *net_client_poses(const NetClient *client, int *count);
// What a machine's script last printed, or with `failed` why it stopped; "" if neither.
const char *net_client_script_line(const NetClient *client, uint32_t id, bool *failed);

// ---- Playing ----

// Orders as order_write gives them, with this player's number. Keys, strides and getting in and
// out act on the next tick shown. An edit is a request, and shows once it is confirmed. The host
// makes ORDER_JOIN and ORDER_LEAVE itself. Keys and strides that are held outlast a rejoin.
void net_client_send(NetClient *client, const uint8_t *orders, size_t size);
// For this player's edits and refused orders, each once, in the call of net_client_advance that
// shows its effect. The host's own refusals come this way too. Good until the next such call.
const Receipt *net_client_receipts(const NetClient *client, int *count);

void net_client_say(NetClient *client, const char *text);
int net_client_chat_count(const NetClient *client); // of all lines so far
// NULL unless it is one of the last NET_CHAT_KEPT.
const NetChatLine *net_client_chat_line(const NetClient *client, int index);

// The owner's. Each is answered in the chat. "Only me" and "Anyone builds" are an ORDER_SETTINGS.
void net_client_kick(NetClient *client, int player);
void net_client_undo_player(NetClient *client, int player);

// For tests: changes the confirmed world behind the host's back, as a fault would.
void net_client_spoil(NetClient *client);
