// Every type of part that can be placed: the shipped ones, then those of each installed pack.
//
//     Catalogue *catalogue = catalogue_create();
//     const PartType *wheel = catalogue_find(catalogue, "wheel");
//
// A type stays where it is until the catalogue is destroyed, even if its pack is replaced.
#pragma once

#include "base/array.h"
#include "base/json.h"
#include "machine/part_type.h"

typedef struct {
    char id[41];
    char name[193], author[193];
    ARRAY(PartType) types;
    Json *source; // that an imported one was read from, for a replay to carry
} Pack;

void pack_destroy(Pack *pack);

typedef struct Catalogue Catalogue;

Catalogue *catalogue_create(void);
Catalogue *catalogue_create_from(Pack *shipped); // takes over a copy of catalogue_shipped
const Pack *catalogue_shipped(const Catalogue *catalogue);
void catalogue_destroy(Catalogue *catalogue);

int catalogue_count(const Catalogue *catalogue);
const PartType *catalogue_at(const Catalogue *catalogue, int index);        // in the rack's order
const PartType *catalogue_find(const Catalogue *catalogue, const char *id); // or NULL

// Takes the pack over, leaving `pack` empty. It replaces any with the same id.
void catalogue_install(Catalogue *catalogue, Pack *pack);
void catalogue_uninstall(Catalogue *catalogue, const char *pack_id);
int catalogue_pack_count(const Catalogue *catalogue);
const Pack *catalogue_pack_at(const Catalogue *catalogue, int index);
const Pack *catalogue_find_pack(const Catalogue *catalogue, const char *id); // or NULL
