// What forecast_work sends and forecast_take reads: a ForecastNews, then for each tick a TickNews
// and its three runs of bytes in the order of their sizes.
#pragma once

#include "forecast/forecast.h"

typedef struct {
    AttemptResult result;
    bool is_complete;
} ForecastNews;

typedef struct {
    uint64_t hash;
    Vec3 position;
    float speed;
    uint32_t input_size; // 0 if it is the same as the tick before's
    uint32_t note_size;
    uint32_t keyframe_size; // 0 at most ticks
} TickNews;
