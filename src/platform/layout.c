// What to call a key on the player's own keyboard layout.
#include "platform/backend.h"

#include <stdio.h>

static bool is_letter_key(Key key) {
    return key >= KEY_A && key <= KEY_Z;
}

// The digit row is left out: where it types "&é", as on AZERTY, it still has the digits on it.
static bool varies_by_layout(Key key) {
    return is_letter_key(key) || (key >= KEY_MINUS && key <= KEY_SLASH) ||
           key == KEY_INTL_BACKSLASH;
}

static uint32_t upper_case(uint32_t character) {
    bool is_lower = (character >= 'a' && character <= 'z') ||
                    (character >= 0xE0 && character <= 0xFE && character != 0xF7);
    return is_lower ? character - 0x20 : character;
}

// Keyboards for other scripts print the US letters beside their own, which our fonts lack.
static bool is_latin(uint32_t character) {
    return (character > ' ' && character < 0x7F) || (character > 0xA0 && character <= 0x17F);
}

KeyLabel layout_label(Key key, uint32_t character) {
    KeyLabel label = {0};
    character = upper_case(character);
    if (!varies_by_layout(key) || !is_latin(character)) {
        snprintf(label.text, sizeof label.text, "%s", key_label(key));
    } else if (character < 0x80) {
        label.text[0] = (char)character;
    } else {
        label.text[0] = (char)(0xC0 | character >> 6);
        label.text[1] = (char)(0x80 | (character & 0x3F));
    }
    return label;
}

char layout_letter(Key key, uint32_t character) {
    character = upper_case(character);
    if (character >= 'A' && character <= 'Z') {
        return (char)(character - 'A' + 'a');
    }
    return is_letter_key(key) && !is_latin(character) ? (char)(key - KEY_A + 'a') : 0;
}
