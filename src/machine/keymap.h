// Which keys a machine really answers to. Nearly always these are the parts' own, but two defaults
// depend on the rest of the machine:
// - a wheel left on its default binding does not skid-steer if the machine has steering hinges;
// - a default brake or slide key gives way to any other part that uses that key.
#pragma once

#include "machine/blueprint.h"

// What the rest of the machine means for any one part.
typedef struct {
    bool steers;
    bool taken[KEY_COUNT];
} Keymap;

Keymap keymap_of(const Blueprint *blueprint);
Binding keymap_binding(const Keymap *keymap, const Part *part);
Key keymap_key(const Keymap *keymap, const Part *part, SettingRole role); // of a SETTING_KEY

typedef struct {
    Key key;
    int part;
    const char *action; // "Forward", "Brake"
} KeyUse;

typedef ARRAY(KeyUse) KeyUses;

// Every use of a key, in the order of the parts. Release it with ARRAY_FREE.
KeyUses keymap_uses(const Blueprint *blueprint);
