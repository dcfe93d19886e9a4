// The whole game off screen, with a save folder of its own, worked by the steps of `boltyard ui`.
#pragma once

#include "app/ui_script/puppet.h"
#include "base/text.h"
#include "platform/files.h"
#include "support/check.h"

typedef struct {
    Puppet puppet;
    void *folder; // its path
    bool online;  // it may join and host, from its next restart
} Player;

// `*state` is the Player.
int player_create(void **state);
int player_destroy(void **state);
#define PLAYER_TEST(test) cmocka_unit_test_setup_teardown(test, player_create, player_destroy)

// Quits, and starts the game again on the same saves, on a screen of that size.
void player_restart(Player *player, int width, int height);

// Steps, parted by semicolons, with ' for ". Fails the test at the first that does not succeed.
void play(Player *player, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Pastes a level with these members, which opens its studio.
void player_open_level(Player *player, const char *members);
// The name of the campaign's level that follows the one with this id.
Snippet level_name_after(const char *id);
// Opens a ready-made machine in the studio that the player is in.
void player_take_preset(Player *player, const char *id);
// Turns the wheel over the inspector until that widget is wholly in sight.
void player_scroll_to(Player *player, const char *id);

const Widget *player_widget(Player *player, const char *id); // fails the test if it is not in sight
float player_reading(Player *player, const char *id);        // its label, as a number
Vec3 player_place(Player *player, const char *id);           // a mark's label, as a position
void assert_on_screen(Player *player, const char *name);
Path player_file(const Player *player, const char *name);
