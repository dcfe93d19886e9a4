// Names for what a player puts in a world, which nothing there has yet.
#pragma once

#include "world/world.h"

void naming_marker(char *out, size_t size, const World *world); // "marker-1"
// "Rover", then "Rover 2", so that the fleet list tells them apart.
void naming_machine(char *out, size_t size, const World *world, const Design *design);
