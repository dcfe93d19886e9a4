// Bytes that nobody can guess, from the system, for secrets and tokens. Never for a simulation.
#pragma once

#include <stddef.h>

void entropy_fill(void *out, size_t size); // ends the program if the system has none to give
