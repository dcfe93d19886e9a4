// The files of the levels that ship with the game: the campaign's and Air Mail's. Each is called
// NUMBER-id.json.
#pragma once

#include "base/embedded.h"
#include "challenge/level.h"

const EmbeddedFile *built_in_level_file(const char *id); // of either game, or NULL

void built_in_level_read(Level *out, const EmbeddedFile *file); // release it with level_destroy
void built_in_level_id(Id out, const EmbeddedFile *file);
int built_in_level_find(EmbeddedFolder folder, const char *id); // its index, or -1
