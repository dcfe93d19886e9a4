// What grows or floats round a yard. Each stands on the origin, and is modelled in cells.
#pragma once

#include "scene/kit/models.h"

Mould build_tree, build_pine, build_snowy_pine, build_bush, build_tuft, build_cloud;
Mould build_hill; // a dome of radius 1
