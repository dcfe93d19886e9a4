// Every stored format says its version, and a document from a later one is refused in the same
// words. It is never read in part, since saving it again would lose the rest.
#pragma once

#include "base/json.h"

// Fails with "this machine (version 2) is from a newer version of Boltyard" if `stated`, the value
// of a document's version key, is a number above `known`. One that states none passes.
bool version_check(const Json *stated, int known, const char *thing, Error *error);
// Whether a reader's refusal came from there, so that the document is sound and must be left alone.
bool version_was_refused(const char *cause);
