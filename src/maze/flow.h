// The drops, as they run through the pipes. At each cell's centre a drop takes the open pipe that
// points down most steeply, and waits there if none is steep enough.
#pragma once

#include "game/events.h"
#include "maze/pipes.h"

enum {
    DROP_BEADS = 3, // its head, and those that lag behind and stretch it
    DROP_TRAIL = 24,
};

typedef struct {
    int32_t cell, way;  // it is in that pipe of that cell, or at its centre if WAY_NONE
    float along, speed; // from the centre, in cells and cells a second
    int32_t host;       // the drop that it is part of: itself, until it merges
    int32_t is_drained;
    Vec3 beads[DROP_BEADS];
    int32_t trail_length;
    int16_t trail[DROP_TRAIL]; // the cells that it has been at, latest first
} Drop;

typedef struct {
    Drop drops[MAZE_DROP_LIMIT];
    int32_t gate_ticks; // 0 while it is shut, and then up to a second's worth
} Flow;

Flow flow_at_start(const Pipes *pipes);
// `down` is a unit vector in the cube's frame. `events` may be NULL. It gets GAME_IMPACT as a drop
// stops, GAME_LAUNCHED at a valve, GAME_PLATE_PRESSED at the switch and GAME_GOAL_DONE at a merge.
void flow_step(Flow *flow, const Pipes *pipes, Vec3 down, GameEvents *events);

Vec3 drop_position(const Drop *drop, const Pipes *pipes);
int flow_drops_apart(const Flow *flow, const Pipes *pipes); // 1 once all have merged
bool flow_is_still(const Flow *flow, const Pipes *pipes);
bool flow_has_drained(const Flow *flow, const Pipes *pipes);
bool flow_is_sound(const Flow *flow, const Pipes *pipes); // for one that came from outside
