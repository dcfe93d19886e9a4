// Where the part in the player's hand would go if it were put on a face, and which way round.
//
//     Hand hand = hand_holding(wheel);
//     Part ghost = hand_offer(&hand, blueprint, pick);
#pragma once

#include "edit/pick.h"

typedef struct {
    const PartType *type;
    Rotation chosen; // as it was picked up, or last turned
    Rotation shown;  // as it was last offered
    Face face;       // that it was last offered to
    bool turned;     // by the player on that face, so it does not turn itself
} Hand;

Hand hand_holding(const PartType *type);

// `turn` is a quarter turn about the grid's axes, made from how the part is shown.
void hand_turn(Hand *hand, Rotation turn);

// The part against the face picked. A jointed part turns its attach face to it, a grabber or a
// sensor looks away from it and a jet pushes on it. A long part slides along to where it fits.
Part hand_offer(Hand *hand, const Blueprint *blueprint, Pick pick);
