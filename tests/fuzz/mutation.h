// Changes to a JSON tree. Nearly any change to a document's bytes stops at the parser, so these are
// what reach its reader.
#pragma once

#include "base/json.h"
#include "base/random.h"

// Replaces, adds, repeats or removes one value. New keys and values are taken from `donor`.
void mutation_make(Json *root, const Json *donor, Random *random);
