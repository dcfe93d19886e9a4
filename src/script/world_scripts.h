// The scripts of a world's machines, an interpreter each. They stand outside the world, as players
// do: before each tick they read it, and whatever they change becomes orders. So only whoever runs
// the world in earnest needs them, and they are never rewound.
//
//     world_scripts_tick(scripts, world, &orders);
//     game_step(world_game(world), &(InputFrame){.orders = orders.data, .orders_size =
//     orders.size});
//
// A script starts again, with the table that it keeps, whenever its machine is built afresh.
#pragma once

#include "script/script.h"
#include "world/world.h"

typedef struct WorldScripts WorldScripts;

// For the world that is made from `plan`, whose machines' kept tables it takes.
WorldScripts *world_scripts_create(const WorldPlan *plan);
void world_scripts_destroy(WorldScripts *scripts);

// Runs each script for one tick. Values are rounded to 1,024ths, and only changes are sent.
void world_scripts_tick(WorldScripts *scripts, const World *world, Bytes *orders);

// Whose steps a machine's script spends, or NULL if they are free.
typedef int *ScriptPurse(void *context, const Vehicle *vehicle);

// The same, but a script misses the tick, and holds its writes, unless its purse has steps in it.
// It may overdraw. Those that share a purse take turns to go first.
void world_scripts_tick_rationed(WorldScripts *scripts, const World *world, Bytes *orders,
                                 ScriptPurse *purse_of, void *context);

const Script *world_scripts_find(const WorldScripts *scripts,
                                 uint32_t id); // NULL if that machine runs none
const char *world_scripts_last_print(const WorldScripts *scripts,
                                     uint32_t id); // its latest line, or ""
// Puts what each script keeps into a plan that has been captured from its world.
void world_scripts_keep(const WorldScripts *scripts, WorldPlan *plan);
