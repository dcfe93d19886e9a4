// Points and rectangles on the screen. X runs right and Y down from the top left corner.
#pragma once

#include "base/scalar.h"

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, width, height;
} Rect;

static inline Vec2 vec2(float x, float y) {
    return (Vec2){x, y};
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float fraction) {
    return vec2_add(from, vec2_scale(vec2_sub(to, from), fraction));
}

static inline float vec2_length(Vec2 v) {
    return scalar_sqrt(v.x * v.x + v.y * v.y);
}

static inline float vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

// Zero if `v` is too short to have a direction.
static inline Vec2 vec2_unit(Vec2 v) {
    float length = vec2_length(v);
    return length > 1e-9f ? vec2_scale(v, 1 / length) : (Vec2){0, 0};
}

static inline Vec2 rect_centre(Rect rect) {
    return (Vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline bool rect_holds(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

// A negative margin shrinks it.
static inline Rect rect_grown(Rect rect, float margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static inline Rect rect_moved(Rect rect, float right, float down) {
    return (Rect){rect.x + right, rect.y + down, rect.width, rect.height};
}

// What the two share; without width or height if that is nothing.
static inline Rect rect_overlap(Rect a, Rect b) {
    float left = scalar_max(a.x, b.x);
    float top = scalar_max(a.y, b.y);
    float right = scalar_min(a.x + a.width, b.x + b.width);
    float bottom = scalar_min(a.y + a.height, b.y + b.height);
    return (Rect){left, top, scalar_max(right - left, 0), scalar_max(bottom - top, 0)};
}
