// What is built in a cave: its pads, each with a colony behind it, and its vents.
#pragma once

#include "course/air/air.h"
#include "scene/kit/brush.h"

typedef enum {
    PAD_IDLE,
    PAD_WAITING, // for the post: it is the one to land on next
    PAD_SERVED,
} PadLook;

void outposts_draw_pad(Brush brush, const Pad *pad, PadLook look);
void outposts_draw_vent(Brush brush, const Vent *vent, VentState state);
// All of a slice's, as they are laid out.
void outposts_draw(Brush brush, const Slice *slice);
