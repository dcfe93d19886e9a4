// How a challenge stands, drawn over it while it is driven or watched.
#pragma once

#include "challenge/challenge.h"
#include "ui/paint.h"

// As many as fit above `bottom`, from the first that is still to do.
void hud_draw_objectives(const Challenge *challenge, Ui *ui, float bottom);
// Whatever someone in the level is saying, in the middle of `room` and at its bottom.
void hud_draw_dialogue(const Challenge *challenge, Ui *ui, Rect room);
void hud_draw_time(Ui *ui, Rect row, uint32_t clock);
// The best medal that is still in reach, and its time.
void hud_draw_medal(Ui *ui, Rect row, uint32_t clock, float par, bool assisted);
