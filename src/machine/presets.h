// The ready-made machines of content/machines/, each known by its file's name: "rover".
#pragma once

#include "base/error.h"
#include "machine/blueprint.h"
#include "machine/catalogue.h"

typedef struct {
    char text[48];
} PresetId;

int preset_count(void);
PresetId preset_id(int index); // in alphabetical order
bool preset_load(Blueprint *out, const char *id, const Catalogue *catalogue, Error *error);
