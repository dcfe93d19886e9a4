// Lays one draw of a recipe's pipes, with no thought for whether it can be won.
#pragma once

#include "base/random.h"
#include "maze/pipes.h"
#include "maze/recipe.h"

// False if this draw had no room for something that the recipe asks for.
bool plumber_lay(Pipes *out, const Recipe *recipe, Random *random);
