// A world to test in, worked as the game works it: by orders. Player 0 has joined.
#pragma once

#include "script/world_scripts.h"
#include "world/plan_file.h"
#include "world/world.h"

typedef struct {
    Catalogue *catalogue;
    World *world;
    Game *game;
    WorldScripts *scripts;
} Site;

Site site_create(int ground);
Site site_of_starter(const char *id, uint32_t seed);
Site site_of_text(const char *text); // fails the test if the reader has anything to say
// As after quitting and opening it again: through the text of its file.
void site_reopen(Site *site);
void site_destroy(Site *site);

// One tick with this order. The receipt is zeroed, but for `done`, if the order gets none.
Receipt site_try(Site *site, Order order);
uint32_t site_order(Site *site, Order order); // fails the test if it is refused; gives the id
void site_tick(Site *site);                   // with its scripts
void site_run(Site *site, float seconds);

void site_fill(Site *site, Cell low, Cell high, Block block);
// Stands a preset, or a machine given as JSON, on the floor at `ground`.
uint32_t site_deploy(Site *site, const char *machine, Vec3 ground, float yaw);
uint32_t site_crate(Site *site, Vec3 at, CrateShape shape, float mass); // 0.8 m across
void site_press(Site *site, int player, Key key, bool down);
void site_stride(Site *site, Vec3 direction, int flags);

const Vehicle *site_vehicle(const Site *site, uint32_t id);
ByBody site_body(const Site *site, uint32_t id); // a crate's, or that of a machine's core
Vec3 site_position(const Site *site, uint32_t id);
Vec3 site_velocity(const Site *site, uint32_t id);
Vec3 site_feet(const Site *site);
