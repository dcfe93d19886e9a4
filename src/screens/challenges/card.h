// One level's card on the challenge list.
#pragma once

#include "screens/shell/shell.h"

typedef enum {
    CARD_LEFT_ALONE,
    CARD_OPENED,
    CARD_REMOVED, // asked for, on a level of the player's own
} CardAction;

WidgetId card_id(const Listing *listing);
CardAction card_draw(Shell *shell, Rect rect, const Listing *listing);
// A lesson's is a strip with no picture, so that a set of them takes one row.
CardAction card_draw_lesson(Shell *shell, Rect rect, const Listing *listing);

void card_draw_medal(Ui *ui, Vec2 centre, Medal medal, bool inviting); // or else a play button

// How many of the campaign's or Air Mail's levels are won, and with which medals.
void card_draw_tally(Shell *shell, Rect header, bool of_air_mail);

// The width is the least.
Vec2 card_size(const Ui *ui);
Vec2 card_lesson_size(const Ui *ui);
