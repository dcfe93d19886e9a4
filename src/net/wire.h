// What goes over a link. A message is one record or more: a kind, a size, and that many bytes.
// Numbers take seven bits a byte, and a text is its size and its UTF-8. docs/network.md tells the
// conversation.
//
//     wire_write(&out, WIRE_CHAT, "nts", player, name, text);
//     wire_read(&record.body, "nts", &player, name, sizeof name, text, sizeof text);
#pragma once

#include "net/link.h"
#include "net/session.h"

#define WIRE_VERSION 1 // raised by any change to the records, or to an order's bytes
#define WIRE_MARK "Boltyard"

// So that any two versions can tell each other apart, the first two never change, but for what
// follows the version in a hello.
typedef enum {
    WIRE_HELLO, // WIRE_MARK, version, name, password, secret, token
    WIRE_END,   // either way: a NetEnd, words

    // From a client.
    WIRE_PLAY,   // the tick wanted, orders that are no edits
    WIRE_EDIT,   // one order
    WIRE_PING,   // its clock in ms, its round trip in ms, whether it is too slow
    WIRE_SAY,    // text
    WIRE_RELOAD, // the tick whose hash was wrong, or 0 if it has fallen too far behind
    WIRE_KICK,   // player
    WIRE_UNDO,   // player

    // From the host.
    WIRE_WELCOME, // player, whether the owner, token, the tick confirmed
    WIRE_LOAD,    // the tick of a snapshot, its size
    WIRE_PIECE,   // its next bytes
    WIRE_ORDERS,  // a tick not yet confirmed, orders to add to it
    WIRE_PLAYED,  // the same, in answer to this client's oldest unanswered WIRE_PLAY
    WIRE_LATE,    // player, the tick that their last orders were meant for
    WIRE_CONFIRM, // the tick up to which there will be no more orders
    WIRE_CHECK,   // a tick, which it also confirms, and the hash after it
    WIRE_RECEIPT, // tick, kind, ticket, whether done, id, why not, the order that undoes it
    WIRE_PONG,    // the ping's clock, the tick confirmed when it came, the ms since then
    WIRE_PLAYER,  // number, whether connected, whether the owner, trouble, ping, edits, name
    WIRE_CHAT,    // player + 1, name, text
    WIRE_SCRIPT,  // a machine's id, whether it has failed, its line
    WIRE_KIND_COUNT,
} WireKind;

enum {
    WIRE_MOST_BODY = LINK_MOST_MESSAGE - 8, // bytes
    WIRE_MOST_LEAD = 60,                    // ticks past the confirmed one that may be wanted
    WIRE_SCRIPT_LINE_SIZE = 200,
};

#define WIRE_SILENT_SECONDS 2.0 // after which the other end is said to be silent
#define WIRE_LOST_SECONDS 15.0  // and is given up

// What a WIRE_SCRIPT holds.
typedef struct {
    uint32_t id;
    bool failed;
    char text[WIRE_SCRIPT_LINE_SIZE];
} ScriptLine;

// The letters of a format:
//
//     n  a number  writes a uint32_t or an int      reads into a uint32_t *
//     t  a text    writes a const char *, or NULL   reads into a char * and its size, cut to fit
//     s  the same, but cleaned to one line as it is read
//     r  the rest  writes a pointer and a size_t    reads into a ByteReader *
void wire_write(Bytes *out, WireKind kind, const char *format, ...);
bool wire_read(ByteReader *body, const char *format, ...); // false if it runs out

typedef struct {
    WireKind kind;
    ByteReader body;
} WireRecord;

// False at the end, and for bytes that are no record, which also set `message->failed`.
bool wire_next(WireRecord *out, ByteReader *message);

// Sends whole records, in as few messages as will hold them, and empties `records`.
void wire_flush(Link *link, Bytes *records);
