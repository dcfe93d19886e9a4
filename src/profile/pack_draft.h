// The text of a parts pack that the player has typed, and has not installed yet.
#pragma once

#include "store/store.h"

bool pack_draft_read(Bytes *out, const Store *store, Problems *problems); // false if there is none
// NULL leaves none. Either way, one that a newer version has stored stays as it is.
bool pack_draft_keep(const Store *store, const char *text, Error *error);
