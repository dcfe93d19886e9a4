// A host and its clients in one process, on a clock that the test turns a frame at a time.
#pragma once

#include "edit/world/hands.h"
#include "net/client.h"
#include "net/host.h"
#include "net/link_pair.h"
#include "support/check.h"

#define SECRET "the-owners-secret"

typedef struct {
    NetClient *client;
    const NetStatus *status;
    WorldHands hands;
    bool is_frozen; // it gets no frames
    int answers;    // receipts so far
    Receipt answer; // the last, but for its undo
    Bytes undo;
} Visitor;

typedef struct {
    double clock;
    LinkWeather weather; // of links made from now on
    Catalogue *catalogue;
    NetHost *host;
    Bytes log;
    Visitor visitors[WORLD_MOST_PLAYERS + 4];
    int count;
} Party;

// On flat ground where anyone builds, over links of 50 ms each way. `def` may be zeroed.
Party *party_create(NetHostDef def);
Party *party_of_starter(const char *id);
void party_rehost(Party *party, NetHostDef def); // with the world as it is, if `def` has no plan
void party_destroy(Party *party);

Link *party_link(Party *party);                       // a client's end; the host has the other
Visitor *party_knock(Party *party, NetClientDef def); // runs until it is playing or refused
Visitor *party_join(Party *party, const char *name);  // and fails the test if it is refused
Visitor *party_join_as_owner(Party *party);
void party_rejoin(Party *party, Visitor *visitor);

void party_frame(Party *party);
void party_run(Party *party, double seconds);

Receipt party_try(Party *party, Visitor *visitor, Order edit);   // runs until it is answered
uint32_t party_edit(Party *party, Visitor *visitor, Order edit); // fails the test if it is refused
// A preset, or a machine as JSON in single quotes.
Receipt party_try_deploy(Party *party, Visitor *visitor, const char *machine, Vec3 ground);
uint32_t party_drive(Party *party, Visitor *visitor, Vec3 ground); // deploys a rover, and gets in
Receipt party_try_block(Party *party, Visitor *visitor, Cell cell);
void visitor_press(Visitor *visitor, Key key, bool down);

const World *party_world(const Party *party); // the host's
Vec3 machine_place(const World *world, uint32_t id);
bool visitor_has_heard(const Visitor *visitor, const char *words); // in the chat
// All who are playing check a tick that is yet to come, find the host's hash, and never had
// another.
void assert_party_agrees(Party *party);
