// Who is let in: the version, the password, the owner's secret, and those who were kicked.

#include "net/host/state.h"

// For each seat's token, and for all strangers together, who cannot be told apart behind a proxy.
// Past these, a hello waits its turn.
#define WRONG_GUESSES ((Rate){10, 1})
#define JOINS ((Rate){48, 2})
#define BAN_SECONDS 600.0

enum {
    MOST_BANS = 256,
};

// Takes as long wherever they differ. Nothing matches an empty secret.
bool door_is_secret(const char *given, const char *secret) {
    size_t length = strlen(secret), given_length = strlen(given);
    size_t difference = length ^ given_length;
    for (size_t i = 0; i < length; i++) {
        difference |= (uint8_t)(secret[i] ^ given[i < given_length ? i : given_length]);
    }
    return length > 0 && difference == 0;
}

static NetEnd read_hello(const NetHost *host, const Bytes *bytes, Hello *out, Error *why) {
    ByteReader message = {bytes->data, bytes->size};
    WireRecord record;
    char mark[sizeof WIRE_MARK + 1];
    bool is_hello =
        wire_next(&record, &message) && record.kind == WIRE_HELLO &&
        wire_read(&record.body, "ts", mark, sizeof mark, out->version, sizeof out->version) &&
        text_equal(mark, WIRE_MARK);
    if (is_hello && !text_equal(out->version, host->version)) {
        error_set(why, "the host runs Boltyard %s, and this game is %s", host->version,
                  out->version);
        return NET_END_VERSION;
    }
    if (!is_hello || !wire_read(&record.body, "sttt", out->name, sizeof out->name, out->password,
                                sizeof out->password, out->secret, sizeof out->secret, out->token,
                                sizeof out->token)) {
        error_set(why, "that is not how Boltyard asks to join");
        return NET_END_BROKEN;
    }
    if (!out->name[0]) {
        text_copy(out->name, sizeof out->name, net_usual_name(out->secret[0]));
    }
    return NET_END_NONE;
}

static bool is_banned(const NetHost *host, const Hello *hello) {
    ARRAY_EACH (ban, &host->bans) {
        if (host->now < ban->until &&
            (door_is_secret(hello->token, ban->token) || text_equal(hello->name, ban->name))) {
            return true;
        }
    }
    return false;
}

static NetEnd check_hello(NetHost *host, const Hello *hello, Error *why) {
    if (hello->secret[0]) {
        error_set(why, "that is not the owner's secret");
        return door_is_secret(hello->secret, host->secret) ? NET_END_NONE : NET_END_SECRET;
    }
    if (host->password[0] && !door_is_secret(hello->password, host->password)) {
        error_set(why,
                  hello->password[0] ? "that is not the password" : "this world needs a password");
        return NET_END_PASSWORD;
    }
    error_set(why, "the owner has put you out of this world for a while");
    return is_banned(host, hello) ? NET_END_KICKED : NET_END_NONE;
}

void door_answer(NetHost *host, Guest *guest) {
    Hello hello;
    Error why;
    NetEnd end = read_hello(host, &guest->hello, &hello, &why);
    if (end == NET_END_NONE) {
        bool guesses = hello.secret[0] || (host->password[0] && hello.password[0]);
        int known = seats_find_token(host, hello.token);
        Allowance *wrong = known >= 0 ? &host->seats[known].guesses : &host->guesses;
        Allowance *joins = known >= 0 ? &host->seats[known].joins : &host->joins;
        if ((guesses && !allowance_remains(wrong, WRONG_GUESSES, host->now)) ||
            !allowance_remains(joins, JOINS, host->now)) {
            return;
        }
        end = check_hello(host, &hello, &why);
        wrong->taken += guesses && (end == NET_END_SECRET || end == NET_END_PASSWORD);
        joins->taken += end == NET_END_NONE;
    }
    if (end == NET_END_NONE) {
        seats_give(host, guest, &hello, hello.secret[0]);
    } else {
        guest_dismiss(host, guest, end, why.message);
    }
}

bool net_host_kick(NetHost *host, int player, Error *error) {
    Seat *seat = player >= 0 && player < WORLD_MOST_PLAYERS ? &host->seats[player] : NULL;
    if (!seat || !seat->guest) {
        return error_set(error, "that player is not here");
    }
    if (seat->shown.is_owner) {
        return error_set(error, "the owner cannot be kicked");
    }
    if (host->bans.count == MOST_BANS) {
        ARRAY_REMOVE(&host->bans, 0);
    }
    Ban ban = {.until = host->now + BAN_SECONDS};
    text_copy(ban.token, sizeof ban.token, seat->token);
    // That name is everybody's who gives none.
    text_copy(ban.name, sizeof ban.name,
              text_equal(seat->shown.name, net_usual_name(false)) ? "" : seat->shown.name);
    ARRAY_PUSH(&host->bans, ban);
    guest_dismiss(host, seat->guest, NET_END_KICKED, "kicked by the owner");
    return true;
}
