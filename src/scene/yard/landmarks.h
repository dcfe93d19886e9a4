// The scenery that makes a level somewhere in particular: a farm, a harbour, a desert. Each is
// modelled in cells with its foot at the origin, and faces +Z.
#pragma once

#include "scene/kit/models.h"

Mould landmark_rock, landmark_cactus, landmark_palm, landmark_reeds, landmark_flowers;
Mould landmark_haystack, landmark_logs, landmark_sheep, landmark_snowman, landmark_tent;
Mould landmark_lamp, landmark_flag, landmark_sign, landmark_stall, landmark_boat;
Mould landmark_house, landmark_barn, landmark_silo, landmark_tower, landmark_lighthouse;
Mould landmark_windmill, landmark_mast, landmark_dish, landmark_stand;
