// The files in tests/challenge/samples/.
#pragma once

#include "base/document.h"

Document sample_open(const char *name); // release it with document_destroy
