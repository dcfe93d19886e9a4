#include "game/key_script.h"

#include "base/text.h"

#define SEPARATORS " \t\r\n,;"
#define LATEST_SECOND 1e6

static bool refuse_key(const char *name, Error *error) {
    Guess guess = {.typed = name};
    for (int key = 0; key < KEY_COUNT; key++) {
        if (key_code((Key)key)) {
            guess_consider(&guess, key_code((Key)key));
        }
    }
    return error_set(error, "there is no key \"%s\"%s", text_excerpt(name).text,
                     guess_hint(&guess).text);
}

// `word` is "2.5:+A", and is cut up in place.
static bool parse_change(KeyChange *out, char *word, Error *error) {
    static const char minus_sign[] = "\u2212"; // as it is pasted from typeset text
    char *colon = strchr(word, ':');
    if (!colon) {
        return error_set(error, "write a time, a colon, + or - and a key, as in 2.5:+W");
    }
    *colon = 0;
    double seconds = 0;
    if (!text_to_number(word, &seconds) || seconds < 0 || seconds > LATEST_SECOND) {
        return error_set(error, "the time must be a number of seconds, from 0 to a million");
    }
    const char *sign = colon + 1;
    bool typeset = text_starts_with(sign, minus_sign);
    if (*sign != '+' && *sign != '-' && !typeset) {
        return error_set(error, "put + (press) or - (release) before the key");
    }
    const char *name = sign + (typeset ? strlen(minus_sign) : 1);
    *out = (KeyChange){ticks_from_seconds((float)seconds), key_from_typed(name), *sign == '+'};
    return out->key != KEY_NONE || refuse_key(name, error);
}

// Changes of one tick keep the order in which they were written.
static void insert_change(KeyScript *script, KeyChange change) {
    ARRAY_PUSH(script, change);
    int place = script->count - 1;
    for (; place > 0 && script->items[place - 1].tick > change.tick; place--) {
        script->items[place] = script->items[place - 1];
    }
    script->items[place] = change;
}

// A comma parts two changes, unless it stands in a time, where it is a slip for a decimal point.
static size_t word_length(const char *text) {
    size_t time = strspn(text, "0123456789.,");
    return time + strcspn(text + time, SEPARATORS);
}

bool key_script_parse(KeyScript *out, const char *text, Error *error) {
    *out = (KeyScript){0};
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        char word[64];
        size_t length = word_length(text);
        text_copy(word, length < sizeof word ? length + 1 : sizeof word, text);
        Snippet shown = text_excerpt(word);
        KeyChange change = {0};
        if (!parse_change(&change, word, error)) {
            ARRAY_FREE(out);
            return error_prefix(error, "\"%s\"", shown.text);
        }
        insert_change(out, change);
        text += length;
    }
    return true;
}

void key_script_apply(const KeyScript *script, uint32_t tick, Controls *controls) {
    for (int i = 0; i < script->count && script->items[i].tick <= tick; i++) {
        if (script->items[i].tick == tick) {
            controls->depth[script->items[i].key] = script->items[i].down ? KEY_FULLY_DOWN : 0;
        }
    }
}
