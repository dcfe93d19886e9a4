// The scripts of a world's machines, an interpreter each. They stand outside the world, as players
// do: before each tick they read it, and whatever they change becomes orders. So only whoever runs
// the world in earnest needs a crew, and a crew is never rewound.
//
//     crew_work(crew, world, &orders);
//     game_step(world_game(world), &(InputFrame){.orders = orders.data, .orders_size =
//     orders.size});
//
// A script starts again, with the table that it keeps, whenever its machine is built afresh.
#pragma once

#include "script/script.h"
#include "world/world.h"

typedef struct Crew Crew;

// For the world that is made from `plan`, whose machines' kept tables it takes.
Crew *crew_create(const WorldPlan *plan);
void crew_destroy(Crew *crew);

// Runs each script for one tick. Values are rounded to 1,024ths, and only changes are sent.
void crew_work(Crew *crew, const World *world, Bytes *orders);

const Script *crew_script(const Crew *crew, uint32_t id);   // NULL if that machine runs none
const char *crew_last_print(const Crew *crew, uint32_t id); // its latest line, or ""
// Puts what each script keeps into a plan that has been captured from its world.
void crew_keep(const Crew *crew, WorldPlan *plan);
