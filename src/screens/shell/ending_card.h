// The parts of the card that ends a run, whatever its game.
#pragma once

#include "store/records.h"
#include "ui/paint.h"

#define ENDING_CARD_WIDTH 560.0f

// Veils the screen, and opens the card under a banner. Returns the room in it. End it with
// ui_arrived.
Rect ending_card_open(Ui *ui, float height, bool won, const char *heading, const char *aside);
void ending_card_headline(Ui *ui, Rect row, const char *figure, const char *unit);
void ending_card_stamp(Ui *ui, Rect place, Medal medal);
// What the next medal takes, after a win in that time.
WidgetId ending_card_prospect(float seconds, float par);
