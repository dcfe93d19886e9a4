// One level's card on the challenge list.
#pragma once

#include "screens/shell/shell.h"

#define CARD_SIZE vec2(280, 254) // its width is the least

typedef enum {
    CARD_LEFT_ALONE,
    CARD_OPENED,
    CARD_REMOVED, // asked for, on a level of the player's own
} CardAction;

WidgetId card_id(const Listing *listing);
CardAction card_draw(Shell *shell, Rect rect, const Listing *listing);
