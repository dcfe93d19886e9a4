// The words that a machine's script has from the start, as the text editor offers them.
#pragma once

typedef struct {
    const char *owner; // "math" for math.floor, ":" for a vector's method, "" for a global
    const char *name;
    const char *arguments; // NULL unless it is a function
    const char *blurb;
} Word;

extern const Word vocabulary[]; // ending with a NULL name

// A global function, by the `size` bytes of its name; or NULL.
const Word *vocabulary_find(const char *name, int size);
