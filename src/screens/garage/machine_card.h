// A machine's card, in the garage or in the studio's list of designs.
#pragma once

#include "screens/shell/shell.h"

#define MACHINE_CARD_SIZE vec2(210, 204) // its width is the least

typedef struct {
    const char *id;
    const Blueprint *blueprint;
    const char *refusal; // why it may not be opened here, or NULL
    bool current;        // it is the one that is open
    bool removable;
    bool editable; // it can be renamed and copied
} MachineCard;

typedef enum {
    MACHINE_LEFT_ALONE,
    MACHINE_OPENED,
    MACHINE_REMOVED, // asked for, as are the next two
    MACHINE_RENAMED,
    MACHINE_COPIED,
} MachineAction;

MachineAction machine_card_draw(Shell *shell, Rect rect, const MachineCard *card);
// Asks whether to delete a machine from a shelf, and does. False until the player has answered.
bool machine_card_confirm_removal(Shell *shell, Shelf shelf, const Shelved *shelved);
