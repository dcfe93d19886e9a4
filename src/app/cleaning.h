// A document as the game reads it and would write it back, for `code` and `decode`.
#pragma once

#include "base/document.h"
#include "base/problems.h"

typedef struct {
    const Json *root;
    bool full;          // spells out the defaults of a level
    Problems *problems; // gets what its reader has changed
} Cleaning;

// NULL if its reader refuses it.
Json *cleaning_run(DocumentKind kind, const Cleaning *asked, Error *error);
