// The `groups` of a machine file.
#pragma once

#include "base/json.h"
#include "base/problems.h"
#include "machine/blueprint.h"

// Into a blueprint that has none. A parent that is missing, circular or too deep becomes none.
void groups_read(Blueprint *blueprint, const Json *list, Problems *problems);
Json *groups_write(const Blueprint *blueprint);
// 1 + the index of the group with this id, or 0.
int groups_find(const Blueprint *blueprint, const Json *id);
