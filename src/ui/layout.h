// Layout by cutting: each cut takes a strip off one side of a rectangle and returns it.
//
//     Rect row = cut_top(&rest, 24);
//     Rect icon = cut_left(&row, 24);
#pragma once

#include "render/rect.h"

static inline Rect cut_left(Rect *from, float width) {
    Rect strip = {from->x, from->y, width, from->height};
    from->x += width;
    from->width -= width;
    return strip;
}

static inline Rect cut_right(Rect *from, float width) {
    from->width -= width;
    return (Rect){from->x + from->width, from->y, width, from->height};
}

static inline Rect cut_top(Rect *from, float height) {
    Rect strip = {from->x, from->y, from->width, height};
    from->y += height;
    from->height -= height;
    return strip;
}

static inline Rect cut_bottom(Rect *from, float height) {
    from->height -= height;
    return (Rect){from->x, from->y + from->height, from->width, height};
}

static inline Rect rect_inset(Rect rect, float across, float down) {
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

// A rectangle of this size in the middle of another.
static inline Rect rect_centred(Rect in, float width, float height) {
    return rect_inset(in, (in.width - width) / 2, (in.height - height) / 2);
}

// One of `count` equal columns with gaps between them.
static inline Rect rect_column(Rect rect, int index, int count, float gap) {
    float pitch = (rect.width + gap) / (float)count;
    return (Rect){rect.x + pitch * (float)index, rect.y, pitch - gap, rect.height};
}

// Moved as little as puts it inside `bounds`.
static inline Rect rect_kept_in(Rect rect, Rect bounds) {
    rect.x = scalar_max(scalar_min(rect.x, bounds.x + bounds.width - rect.width), bounds.x);
    rect.y = scalar_max(scalar_min(rect.y, bounds.y + bounds.height - rect.height), bounds.y);
    return rect;
}

static inline float rect_right(Rect rect) {
    return rect.x + rect.width;
}

static inline float rect_bottom(Rect rect) {
    return rect.y + rect.height;
}

// From any two opposite corners.
static inline Rect rect_between(Vec2 a, Vec2 b) {
    return (Rect){scalar_min(a.x, b.x), scalar_min(a.y, b.y), scalar_abs(a.x - b.x),
                  scalar_abs(a.y - b.y)};
}
