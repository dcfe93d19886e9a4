// The crane behind the title: a ready-made machine in a level of its own, worked by its keys.
#pragma once

#include "screens/drive/playing.h"

// It starts with its load already lifted.
bool crane_start(Playing *playing, const Blueprint *crane, const Catalogue *catalogue);
void crane_advance(Playing *playing, float seconds);
