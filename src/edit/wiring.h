// What works each part: the machine's keys as a list for the player, and bindings made for them.
#pragma once

#include "edit/editor.h"
#include "machine/keymap.h"

typedef struct {
    Key key;
    const char *meaning; // "Forward", or else the name of the part that it works
    const char *clash;   // a second meaning, or NULL
} KeyEntry;

typedef ARRAY(KeyEntry) KeyList;

// One entry a key, in the order of the parts. Release it with ARRAY_FREE.
KeyList wiring_keys(const Blueprint *blueprint);
const KeyEntry *wiring_find(const KeyList *list, Key key); // or NULL

// The part's binding in another mode. It keeps the keys that it had, fills any that the mode lacks
// with ones that suit it, and takes the first source that will do.
Binding wiring_in_mode(const Blueprint *blueprint, const Part *part, BindingMode mode);
// Whether `source` may be named by a binding in that mode.
bool wiring_is_source(const Part *source, BindingMode mode);

typedef enum {
    LINK_FRESH_ROTORS, // those that the player has not bound
    LINK_ALL_THRUSTERS,
} Linking;

// Hands thrusters to the flight controller, if there is one, as one step. Returns how many.
int wiring_link(Editor *editor, Linking which);
int wiring_unlinked(const Blueprint *blueprint, Linking which); // how many that would be
