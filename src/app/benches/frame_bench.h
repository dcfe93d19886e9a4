// Times whole frames of the game (input, physics, interface and drawing) at 1280 by 720, while the
// example rover drives in the first challenge, at each quality in turn.
#pragma once

#include "base/error.h"
#include "base/json.h"

// Its saves go in a folder of their own within `folder`. NULL if it fails.
Json *frame_bench(int frames, const char *folder, Error *error);
