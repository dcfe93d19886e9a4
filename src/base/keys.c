#include "base/keys.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    const char *code, *label, *nickname;
} KeyNames;

// clang-format off
#define LETTER(letter) [KEY_##letter] = {"Key" #letter, #letter}
#define DIGIT(digit) [KEY_##digit] = {"Digit" #digit, #digit}
#define NUMPAD(digit) [KEY_NUMPAD_##digit] = {"Numpad" #digit, "Num " #digit}
#define FUNCTION(number) [KEY_F##number] = {"F" #number, "F" #number}

static const KeyNames names[KEY_COUNT] = {
    LETTER(A), LETTER(B), LETTER(C), LETTER(D), LETTER(E), LETTER(F), LETTER(G), LETTER(H),
    LETTER(I), LETTER(J), LETTER(K), LETTER(L), LETTER(M), LETTER(N), LETTER(O), LETTER(P),
    LETTER(Q), LETTER(R), LETTER(S), LETTER(T), LETTER(U), LETTER(V), LETTER(W), LETTER(X),
    LETTER(Y), LETTER(Z),
    DIGIT(0), DIGIT(1), DIGIT(2), DIGIT(3), DIGIT(4),
    DIGIT(5), DIGIT(6), DIGIT(7), DIGIT(8), DIGIT(9),
    NUMPAD(0), NUMPAD(1), NUMPAD(2), NUMPAD(3), NUMPAD(4),
    NUMPAD(5), NUMPAD(6), NUMPAD(7), NUMPAD(8), NUMPAD(9),
    FUNCTION(1), FUNCTION(2), FUNCTION(3), FUNCTION(4), FUNCTION(5), FUNCTION(6),
    FUNCTION(7), FUNCTION(8), FUNCTION(9), FUNCTION(10), FUNCTION(11), FUNCTION(12),
    [KEY_ENTER] = {"Enter", "Enter", "Return"},
    [KEY_ESCAPE] = {"Escape", "Esc"},
    [KEY_BACKSPACE] = {"Backspace", "Backspace"},
    [KEY_TAB] = {"Tab", "Tab"},
    [KEY_SPACE] = {"Space", "Space"},
    [KEY_MINUS] = {"Minus", "-"},
    [KEY_EQUAL] = {"Equal", "="},
    [KEY_BRACKET_LEFT] = {"BracketLeft", "["},
    [KEY_BRACKET_RIGHT] = {"BracketRight", "]"},
    [KEY_BACKSLASH] = {"Backslash", "\\"},
    [KEY_SEMICOLON] = {"Semicolon", ";"},
    [KEY_QUOTE] = {"Quote", "'"},
    [KEY_BACKQUOTE] = {"Backquote", "`"},
    [KEY_COMMA] = {"Comma", ","},
    [KEY_PERIOD] = {"Period", "."},
    [KEY_SLASH] = {"Slash", "/"},
    [KEY_CAPS_LOCK] = {"CapsLock", "Caps"},
    [KEY_PRINT_SCREEN] = {"PrintScreen", "Print"},
    [KEY_SCROLL_LOCK] = {"ScrollLock", "Scroll"},
    [KEY_PAUSE] = {"Pause", "Pause"},
    [KEY_INSERT] = {"Insert", "Ins"},
    [KEY_HOME] = {"Home", "Home"},
    [KEY_PAGE_UP] = {"PageUp", "PgUp"},
    [KEY_DELETE] = {"Delete", "Del"},
    [KEY_END] = {"End", "End"},
    [KEY_PAGE_DOWN] = {"PageDown", "PgDn"},
    [KEY_RIGHT] = {"ArrowRight", "→", "Right"},
    [KEY_LEFT] = {"ArrowLeft", "←", "Left"},
    [KEY_DOWN] = {"ArrowDown", "↓", "Down"},
    [KEY_UP] = {"ArrowUp", "↑", "Up"},
    [KEY_NUM_LOCK] = {"NumLock", "Num"},
    [KEY_NUMPAD_DIVIDE] = {"NumpadDivide", "Num /"},
    [KEY_NUMPAD_MULTIPLY] = {"NumpadMultiply", "Num *"},
    [KEY_NUMPAD_SUBTRACT] = {"NumpadSubtract", "Num -"},
    [KEY_NUMPAD_ADD] = {"NumpadAdd", "Num +"},
    [KEY_NUMPAD_ENTER] = {"NumpadEnter", "Num Enter"},
    [KEY_NUMPAD_DECIMAL] = {"NumpadDecimal", "Num ."},
    [KEY_INTL_BACKSLASH] = {"IntlBackslash", "<"},
    [KEY_CONTEXT_MENU] = {"ContextMenu", "Menu"},
    [KEY_INTL_RO] = {"IntlRo", "Ro"},
    [KEY_INTL_YEN] = {"IntlYen", "¥"},
    [KEY_CONTROL_LEFT] = {"ControlLeft", "Ctrl", "Control"},
    [KEY_SHIFT_LEFT] = {"ShiftLeft", "Shift"},
    [KEY_ALT_LEFT] = {"AltLeft", "Alt"},
    [KEY_META_LEFT] = {"MetaLeft", "Meta", "Cmd"},
    [KEY_CONTROL_RIGHT] = {"ControlRight", "R Ctrl"},
    [KEY_SHIFT_RIGHT] = {"ShiftRight", "R Shift"},
    [KEY_ALT_RIGHT] = {"AltRight", "R Alt"},
    [KEY_META_RIGHT] = {"MetaRight", "R Meta"},
};
// clang-format on

const char *key_code(Key key) {
    return key < KEY_COUNT ? names[key].code : NULL;
}

const char *key_label(Key key) {
    return key_code(key) ? names[key].label : "";
}

Key key_from_code(const char *code) {
    for (int key = 0; code && key < KEY_COUNT; key++) {
        if (names[key].code && strcmp(names[key].code, code) == 0) {
            return (Key)key;
        }
    }
    return KEY_NONE;
}

static bool same_but_for_case(const char *name, const char *typed) {
    return name && text_alike(name, typed, SIZE_MAX);
}

Key key_from_typed(const char *typed) {
    for (int key = 0; typed && key < KEY_COUNT; key++) {
        if (same_but_for_case(names[key].code, typed) ||
            same_but_for_case(names[key].label, typed) ||
            same_but_for_case(names[key].nickname, typed)) {
            return (Key)key;
        }
    }
    return KEY_NONE;
}
