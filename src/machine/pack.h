// Parts packs: new types of part, as data. Nothing in a pack runs, and its ids carry the pack's own
// as a prefix, so it cannot stand in for a shipped part.
#pragma once

#include "base/json.h"
#include "base/problems.h"
#include "machine/catalogue.h"

#define PACK_MAX_PARTS 40

typedef enum {
    PACK_IMPORTED, // a player's: the pack schema and its limits
    PACK_SHIPPED,  // ours: more behaviours, any number of parts, and no prefix
} PackOrigin;

// Fails, leaving `out` empty, only if it has no part or is of a newer version. Whatever is dropped,
// clamped or replaced is a line in `problems`, which may be NULL.
bool pack_read(Pack *out, const Json *root, PackOrigin origin, Problems *problems, Error *error);

// An imported pack as it will really be used, with every default filled in; NULL if it has no part.
Json *pack_clean(const Json *root);
