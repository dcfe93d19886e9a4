// For a tree from outside, which may hold a million values and is too large to copy lightly.
#pragma once

#include "base/json.h"

int json_value_count(const Json *json); // itself, and all that it holds however deep

// As `object` would be after json_set, but sharing its other members, so `object` must outlive it
// and neither may be changed. Takes `value` over. Release it with json_destroy.
Json *json_view_with(const Json *object, const char *key, Json *value);
