// The levels that ship with the game, from content/levels/, in the order in which they are met.
#pragma once

#include "base/embedded.h"
#include "challenge/level.h"

int campaign_count(void);
void campaign_level(Level *out, int index); // release it with level_destroy
int campaign_find(const char *id);          // its index, or -1

// Neither reads the level.
void campaign_id(Id out, int index);
const EmbeddedFile *campaign_file(int index);
