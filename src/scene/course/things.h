// The drawing of each kind of thing on a course, for course_view.c. Those that move take a brush
// that stands at their pose, and the rest one that stands at the world's origin.
#pragma once

#include "scene/course/course_view.h"

// fixtures.c
void things_draw_piece(Brush brush, const Piece *piece, float belt_travel);
void things_draw_terrain(Brush brush, const Terrain *terrain);
void things_draw_plate(Brush brush, const Plate *plate, bool pressed);
void things_draw_hoop(Brush brush, const Hoop *hoop);

// gadgets.c
void things_draw_mover(Brush brush, const Mover *mover);
void things_draw_mover_track(Brush brush, const Mover *mover, const Surfaces *surfaces);
void things_draw_door(Brush brush, const Door *door);
void things_draw_launcher(Brush brush, const Launcher *launcher, const Surfaces *surfaces,
                          float kick);
void things_draw_opponent(Brush brush, const Opponent *opponent);

// markers.c
void things_draw_zone(Brush brush, const Zone *zone, ZoneLook look, const Surfaces *surfaces);
void things_draw_keepout(Brush brush, const Zone *zone, const Surfaces *surfaces);
// `seconds` is how long it has blown, and `force` is 0 while it waits.
void things_draw_wind(Brush brush, const Wind *wind, float seconds, float force);
