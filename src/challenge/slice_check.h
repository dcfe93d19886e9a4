#pragma once

#include "challenge/level.h"

// level_check's share for a level with air: a start that is blocked, a pad that is walled off...
void slice_check(const Level *level, Problems *problems);
