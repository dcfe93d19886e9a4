// Machine files. Whatever the reader cannot use (a part from a missing pack, a setting that makes
// no sense, a key that it does not know) is reported, kept, and written back as it came, so opening
// and saving a machine never loses any of it.
#pragma once

#include "base/json.h"
#include "base/problems.h"
#include "machine/blueprint.h"
#include "machine/catalogue.h"

// Fails, leaving `out` empty, only if `root` is no machine, is past a limit, or says that it or
// its program is of a newer version. `problems` may be NULL.
bool blueprint_read(Blueprint *out, const Json *root, const Catalogue *catalogue,
                    Problems *problems, Error *error);
Json *blueprint_write(const Blueprint *blueprint);
