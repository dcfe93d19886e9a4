// A running world on its way to a client: the host's parts packs and a portable snapshot, deflated.
#pragma once

#include "world/world.h"

enum {
    SHIPMENT_MOST_BYTES = 256 << 20 // packed or unpacked
};

void shipment_pack(Bytes *out, const World *world, const Catalogue *catalogue);
// `catalogue` is the world's own, and is left with just the host's packs.
bool shipment_unpack(World *world, Catalogue *catalogue, const Bytes *shipment, Error *error);
