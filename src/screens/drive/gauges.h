// What a pilot in a cave needs to see, whether the flight is being flown or watched.
#pragma once

#include "challenge/challenge.h"
#include "render/camera.h"
#include "ui/paint.h"

#define GAUGES_WIDTH 220.0f

// Fuel, speed, lean and wind, in a panel that hangs from `top_right`. Returns its bottom.
float gauges_draw(const Challenge *challenge, Ui *ui, Vec2 top_right);
// Beside the machine as it nears a pad: whether it could touch down as it is going.
void gauges_draw_landing_cue(const Challenge *challenge, Ui *ui, const Camera *camera);
