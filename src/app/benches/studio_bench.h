// What the studio costs the processor with a large machine in it: the whole game, off screen and
// worked by clicks, less the drawing that a graphics card would do.
#pragma once

#include "base/json.h"

// {scene, parts, frame_ms, edit_ms, undo_ms, save_ms}: medians. The last three are what each adds
// to its frame. It saves under `folder`/bench, apart from the player's own.
Json *studio_bench(int parts, const char *folder, Error *error);
