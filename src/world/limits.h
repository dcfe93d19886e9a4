// What a world may hold. Together these keep any world's file under the size that can be opened.
#pragma once

enum {
    // Blocks, markers and the places of machines lie within these, ends included.
    WORLD_REACH = 512, // either way along X and Z
    WORLD_BOTTOM = -32,
    WORLD_TOP = 192,
    WORLD_MOST_GROUND = 4000, // m, the side of the slab

    WORLD_MOST_BLOCKS = 8000000,
    WORLD_MOST_CHUNKS = 8192,
    WORLD_MOST_RUNS = 800000,        // stretches of like cells, in the order of the file
    WORLD_MOST_EDITED_CELLS = 65536, // in one edit

    WORLD_MOST_MACHINES = 2000,
    WORLD_MOST_SCRIPTS = 100,          // machines that run one
    WORLD_MOST_BODIES = 12000,         // of all machines together
    WORLD_MOST_PARTS = 100000,         // likewise
    WORLD_MOST_DESIGN_BYTES = 1 << 20, // of JSON; machines that are alike count once
    WORLD_MOST_CRATES = 2000,
    WORLD_MOST_MARKERS = 256,
    WORLD_MOST_PLAYERS = 16,

    WORLD_NAME_LENGTH = 48,   // of a world or a machine
    WORLD_PLAYER_LENGTH = 32, // of a player's name
};

// Whatever falls below this has left the world, and is put back.
#define WORLD_FALLEN (WORLD_BOTTOM - 16.0f)
