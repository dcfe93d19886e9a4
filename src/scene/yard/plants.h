// What grows or floats round a yard. Each stands on the origin, and is modelled in cells.
#pragma once

#include "scene/kit/models.h"

Mould plants_tree, plants_pine, plants_snowy_pine, plants_bush, plants_tuft, plants_cloud;
Mould plants_hill; // the top of a dome of radius 1, to be sunk up to y = 0.48 or more
