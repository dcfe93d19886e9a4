// The keys of a keyboard, by position: KEY_W is the key above S whatever is printed on it.
//
// The numbers are USB keyboard usages. They are stored in inputs, so they never change. The names
// are the browser's KeyboardEvent.code ("KeyW", "Digit1", "ArrowUp"), as documents spell them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint8_t Key;

// clang-format off
enum {
    KEY_NONE = 0, // never down
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE,
    KEY_MINUS, KEY_EQUAL, KEY_BRACKET_LEFT, KEY_BRACKET_RIGHT, KEY_BACKSLASH,
    KEY_SEMICOLON = 51, KEY_QUOTE, KEY_BACKQUOTE, KEY_COMMA, KEY_PERIOD, KEY_SLASH, KEY_CAPS_LOCK,
    KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11,
    KEY_F12, KEY_PRINT_SCREEN, KEY_SCROLL_LOCK, KEY_PAUSE,
    KEY_INSERT, KEY_HOME, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_NUM_LOCK, KEY_NUMPAD_DIVIDE, KEY_NUMPAD_MULTIPLY, KEY_NUMPAD_SUBTRACT, KEY_NUMPAD_ADD,
    KEY_NUMPAD_ENTER, KEY_NUMPAD_1, KEY_NUMPAD_2, KEY_NUMPAD_3, KEY_NUMPAD_4, KEY_NUMPAD_5,
    KEY_NUMPAD_6, KEY_NUMPAD_7, KEY_NUMPAD_8, KEY_NUMPAD_9, KEY_NUMPAD_0, KEY_NUMPAD_DECIMAL,
    KEY_INTL_BACKSLASH, KEY_CONTEXT_MENU,
    KEY_INTL_RO = 135, KEY_INTL_YEN = 137,
    KEY_CONTROL_LEFT = 224, KEY_SHIFT_LEFT, KEY_ALT_LEFT, KEY_META_LEFT,
    KEY_CONTROL_RIGHT, KEY_SHIFT_RIGHT, KEY_ALT_RIGHT, KEY_META_RIGHT,
    KEY_COUNT,
};
// clang-format on

// "KeyW"; NULL for KEY_NONE and for a number that is no key.
const char *key_code(Key key);
// What a US keyboard prints on it: "W", "1", "↑", "Space". Empty if it is no key.
const char *key_label(Key key);

// The exact name only. KEY_NONE for any other text, and for NULL.
Key key_from_code(const char *code);
// As people type it, in any case: "KeyW", "w", "1", "up", "Esc", "ctrl". KEY_NONE if unknown.
Key key_from_typed(const char *typed);

// Which keys are down. Flat data: zeroed, none is.
typedef struct {
    uint32_t bits[8];
} KeySet;

static inline bool keys_has(const KeySet *keys, Key key) {
    return (keys->bits[key / 32] >> (key % 32)) & 1;
}

static inline void keys_set(KeySet *keys, Key key, bool down) {
    uint32_t bit = key == KEY_NONE ? 0 : 1u << (key % 32);
    keys->bits[key / 32] = down ? keys->bits[key / 32] | bit : keys->bits[key / 32] & ~bit;
}
