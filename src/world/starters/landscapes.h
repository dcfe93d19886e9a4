// Each fills in an empty plan, from that plan's seed. Private to this folder.
#pragma once

#include "world/plan.h"

void hills_build(WorldPlan *plan, const Catalogue *catalogue);
void harbour_build(WorldPlan *plan, const Catalogue *catalogue);
