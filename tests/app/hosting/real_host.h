// `boltyard host` as a process of its own, on loopback in a test's scratch folder, and players who
// join it over real sockets. It dies with the test.
#pragma once

#include "net/client.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/tcp.h"
#include "world/plan.h"

#define hosting_test(test) cmocka_unit_test_setup_teardown(test, scratch_create, scratch_remove)

typedef struct {
    NetClient *client;
    uint32_t tickets, answered; // of the last edit that was sent; and that got its receipt
    Receipt receipt;
} Player;

typedef struct {
    const char *folder;
    int process, port;
    char secret[NET_SECRET_SIZE];
    ARRAY(Player *) players;
    Bytes log;
} RealHost;

// Gives every player frames until the condition holds.
#define play_until(host, condition)                                                                \
    for (double play_end = clock_seconds() + TCP_PATIENCE; !(condition); real_host_frame(host))    \
    assert_true(clock_seconds() < play_end)

// On town.json, with these options besides. Returns once it listens.
RealHost real_host_start(void **folder, const char *options);
// The same, returning at once: only real_host_signal may follow.
RealHost real_host_launch(void **folder, const char *options);
int real_host_signal(RealHost *host, int signal); // waits, and gives the status as a shell would
void real_host_destroy(RealHost *host);           // stops it if need be, which must go well

void real_host_frame(RealHost *host);
const char *real_host_log(RealHost *host);     // so far; good until the next call
int real_host_kilobytes(const RealHost *host); // resident
// The file, as the host would open it. Fails the test if the reader has anything to say.
WorldPlan real_host_read_world(void **folder, const char *name, const Catalogue *catalogue);

// Returns once they are playing, or have been turned away.
Player *player_join(RealHost *host, NetClientDef def);
Player *owner_join(RealHost *host);
void player_leave(RealHost *host, Player *player);
const NetStatus *player_status(const Player *player);

void player_send(Player *player, Order order);
Receipt player_edit(RealHost *host, Player *player, Order order); // waits for the receipt
Receipt player_fill(RealHost *host, Player *player, CellBox cells);
uint32_t player_deploy(RealHost *host, Player *player, const char *preset, Vec3 ground);
Vec3 player_sees(const Player *player, uint32_t machine); // on the confirmed tick

// Until all who are playing have checked one tick from now on; their hashes must be the same.
void assert_all_agree(RealHost *host);
