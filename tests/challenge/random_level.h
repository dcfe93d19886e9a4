// Levels made at random from the reader's own tables, so that a new field is tried without a word
// here: values in range, at and past its ends, and of the wrong type; names that match and that
// do not.
#pragma once

#include "base/json.h"

Json *random_level(uint32_t seed);
