// What a host is made of. Private to this folder.
#pragma once

#include "net/allowance.h"
#include "net/host.h"
#include "net/schedule.h"
#include "net/wire.h"

// Single orders, each in its own bytes.
typedef struct {
    ARRAY(Bytes) orders;
    size_t size;
} OrderQueue;

typedef struct {
    bool is_waiting; // for its answer
    uint32_t clock, tick;
    double came;
} Ping;

// One link, from when it is accepted.
typedef struct {
    Link *link; // NULL once it has been let go
    int player; // -1 until it has joined
    double arrived, heard;
    Bytes hello; // while it waits at the door
    Allowance messages, bytes, orders, lines, edit_work, reloads;

    Bytes out;      // records not yet sent
    bool is_urgent; // and some should not wait
    uint32_t sent_tick;
    Ping ping;
    uint32_t told_tick;      // the last that it was told is confirmed
    uint32_t last_play_tick; // its orders keep their order
    uint32_t last_press_tick;
    bool press_was_late;
    OrderQueue edits;

    bool wants_world;
    Bytes shipment;
    size_t shipped;

    bool says_slow;
    bool is_let_go;    // for its silence
    Controls controls; // that it held then
    Stride stride;
} Guest;

typedef struct {
    NetPlayer shown;
    bool has_changed; // since all were told
    char token[NET_TOKEN_SIZE];
    Guest *guest;
    double left; // when
    OrderQueue undo;
    int undoing; // how many of the oldest of those are to be carried out
    Allowance undo_work, guesses, joins;
    int script_steps; // in its purse
    bool scripts_are_slowed;
} Seat;

typedef struct {
    char token[NET_TOKEN_SIZE], name[PLAYER_NAME_SIZE];
    double until;
} Ban;

typedef struct {
    char version[TEXT_SIZE(NET_VERSION_SIZE)], name[PLAYER_NAME_SIZE];
    char password[NET_SECRET_SIZE], secret[NET_SECRET_SIZE], token[NET_TOKEN_SIZE];
} Hello;

struct NetHost {
    NetHostDef def; // without its plan, its seats and its texts
    char secret[NET_SECRET_SIZE], password[NET_SECRET_SIZE], version[NET_VERSION_SIZE];
    World *world;
    WorldScripts *scripts;
    OrderSchedule schedule;
    NetHostCounts counts;

    bool has_started;
    double now, next_tick;
    ARRAY(Guest *) guests; // oldest first
    Seat seats[WORLD_MOST_PLAYERS];
    ARRAY(Ban) bans;
    Allowance guesses, joins, shipping, complaints;
    int complaints_unlogged;
    int stray_script_steps;         // the purse of machines whose owner has no seat any more
    ARRAY(ScriptLine) script_lines; // as clients have been told them
    Bytes message, scratch;
};

static inline uint32_t host_tick(const NetHost *host) {
    return world_as_game(host->world)->tick;
}

static inline Seat *seat_of(NetHost *host, const Guest *guest) {
    return &host->seats[guest->player];
}

static inline const char *name_of(const NetHost *host, const Guest *guest) {
    return host->seats[guest->player].shown.name;
}

#define PRINTS(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

// news.c: what everybody is told
void news_log(NetHost *host, const char *format, ...) PRINTS(2);
// For what anyone can cause as often as they like: past a few lines a second, they are counted.
void news_complain(NetHost *host, const char *format, ...) PRINTS(2);
void news_announce(NetHost *host, const char *format, ...) PRINTS(2); // in the chat and the log
void news_tell(Guest *guest, const char *text);                       // in one player's chat
void news_chat(NetHost *host, int player, const char *text);
// Sends the records in `host->scratch` to all who have joined but `except`, and empties it.
void news_spread(NetHost *host, const Guest *except, bool is_urgent);
void news_greet(NetHost *host, Guest *guest); // with the roster and the scripts' lines
void news_of_players(NetHost *host);
void news_of_scripts(NetHost *host);

// guests.c: links
// Tells it why, closes its link and frees its seat. It is itself freed only by the function below.
void guest_dismiss(NetHost *host, Guest *guest, NetEnd end, const char *why);
void guests_free_the_dismissed(NetHost *host);

// listening.c
void listening_turn(NetHost *host);

// sending.c
void sending_turn(NetHost *host);
void sending_answer_ping(NetHost *host, Guest *guest); // if one is waiting

// door.c: who comes in
void door_answer(NetHost *host, Guest *guest); // its hello, unless that must wait
bool door_is_secret(const char *given, const char *secret);

// seats.c: as whom
void seats_give(NetHost *host, Guest *guest, const Hello *hello, bool is_owner);
void seats_see_out(NetHost *host, Guest *guest);
void seats_read(NetHost *host, const Json *seats);
int seats_find_name(const NetHost *host, const char *name);   // or -1
int seats_find_token(const NetHost *host, const char *token); // likewise

// play.c: keys, strides, and getting in and out
bool play_schedule(NetHost *host, Guest *guest, uint32_t wanted, ByteReader orders);
void play_for(NetHost *host, Guest *guest, Order order); // after all that they have asked for
void play_let_go(NetHost *host, Guest *guest);
void play_take_hold(NetHost *host, Guest *guest);
void play_tick(NetHost *host);

// edits.c
void order_queue_destroy(OrderQueue *queue);
bool edits_request(NetHost *host, Guest *guest, ByteReader bytes);
void edits_tick(NetHost *host);
void edits_answer(NetHost *host, Guest *guest, const Receipt *receipt);
void edits_refuse(NetHost *host, Guest *guest, const Order *order, const char *why);

// rights.c
bool rights_allow(const NetHost *host, int player, const Order *edit, Error *why_not);
void rights_tick_scripts(NetHost *host, Bytes *orders);
