// Two whole games, and if it is wanted a host with no screen, that meet over real sockets on this
// computer. While one game is worked, the others keep running.
#pragma once

#include "party/hosting.h"
#include "screens/player.h"

typedef struct {
    Player *ada, *bo; // each with saves of their own
    Catalogue *catalogue;
    Hosting *hosting; // or NULL
    bool host_stalls;
    char address[64]; // of whichever hosts
} Friends;

// `*state` is the Friends.
int friends_create(void **state);
int friends_destroy(void **state);
#define FRIENDS_TEST(test) cmocka_unit_test_setup_teardown(test, friends_create, friends_destroy)

// Ada hosts the world that she is in. `steps` are taken in the form first.
void friends_ada_hosts(Friends *friends, const char *steps);
// A plain, with a rover on it, where anyone builds.
void friends_start_host(Friends *friends, const char *password);
void friends_host_plan(Friends *friends, const WorldPlan *plan, const char *password);
// From the title. It does not wait for an answer.
void friends_call(Friends *friends, Player *player, const char *name);
void friends_join(Friends *friends, Player *player, const char *name);
void friends_meet(Friends *friends); // both join such a plain

// Each waits up to twenty seconds, and then fails the test.
void await_gone(Player *player, const char *text);
void await_place(Player *player, const char *id, int axis, float low, float high);
// For a tick still to come on which both have the same hash as their host.
void await_same_hash(Friends *friends);
