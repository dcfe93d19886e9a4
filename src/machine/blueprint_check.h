// What is wrong with a machine as built, in words for its builder.
#pragma once

#include "base/problems.h"
#include "machine/structure.h"

// Lists a missing core; parts that are seized, disconnected, overlapping, outside the build area or
// one too many; and bindings, dollies, gears and winches that have nothing to work with. Only the
// missing core stops a run.
void blueprint_check(const Blueprint *blueprint, const Structure *structure, Problems *problems);
