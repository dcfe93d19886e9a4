// Reads the path data that icons are written in.
#include "render/canvas/outline.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    const char *next;
    Vec2 origin; // what coordinates count from: the pen, for a lower-case command
    bool failed;
} PathReader;

static void skip_separators(PathReader *reader) {
    reader->next += strspn(reader->next, " ,\t\r\n");
}

static float read_number(PathReader *reader) {
    skip_separators(reader);
    char *end = NULL;
    float value = strtof(reader->next, &end);
    reader->failed |= end == reader->next;
    reader->next = end;
    return value;
}

static Vec2 read_point(PathReader *reader) {
    float x = read_number(reader);
    float y = read_number(reader);
    return vec2_add(reader->origin, vec2(x, y));
}

// A flag is one digit, and needs nothing after it.
static bool read_flag(PathReader *reader) {
    skip_separators(reader);
    char digit = *reader->next;
    reader->failed |= digit != '0' && digit != '1';
    reader->next += !reader->failed;
    return digit == '1';
}

static Vec2 turned(Vec2 v, float angle) {
    return vec2(v.x * cosf(angle) - v.y * sinf(angle), v.x * sinf(angle) + v.y * cosf(angle));
}

// Solved in the frame where the ellipse is a unit circle and the chord's middle is the origin.
static void read_arc(PathReader *reader, Outline *outline) {
    Vec2 radii;
    radii.x = scalar_max(read_number(reader), 1e-4f);
    radii.y = scalar_max(read_number(reader), 1e-4f);
    float tilt = read_number(reader) * RADIANS_PER_DEGREE;
    bool large = read_flag(reader);
    bool clockwise = read_flag(reader);
    Vec2 to = read_point(reader);

    Vec2 middle = vec2_lerp(outline->pen, to, 0.5f);
    Vec2 half = turned(vec2_sub(outline->pen, middle), -tilt);
    half = vec2(half.x / radii.x, half.y / radii.y);
    float span = vec2_length(half);
    if (reader->failed || span < 1e-6f) {
        return;
    }
    if (span > 1) {
        radii = vec2_scale(radii, span);
        half = vec2_scale(half, 1 / span);
        span = 1;
    }
    float rise = sqrtf(1 - span * span) / span * (large == clockwise ? -1.0f : 1);
    Vec2 centre = {half.y * rise, -half.x * rise};
    float start = atan2f(half.y - centre.y, half.x - centre.x);
    float sweep = large ? 2 * PI - 2 * asinf(span) : 2 * asinf(span);
    int steps = (int)(sweep * 8) + 2;
    for (int step = 1; step < steps; step++) {
        float angle = start + (clockwise ? sweep : -sweep) * (float)step / (float)steps;
        Vec2 point = {(centre.x + cosf(angle)) * radii.x, (centre.y + sinf(angle)) * radii.y};
        outline_line(outline, vec2_add(middle, turned(point, tilt)));
    }
    outline_line(outline, to);
}

// `lead` is the way that the command before left the pen heading, which a smooth curve continues.
// Returns the same for this command.
static Vec2 read_command(PathReader *reader, Outline *outline, int command, Vec2 lead) {
    Vec2 pen = outline->pen;
    switch (command) {
    case 'M':
        outline_move(outline, read_point(reader));
        break;
    case 'L':
        outline_line(outline, read_point(reader));
        break;
    case 'H':
        outline_line(outline, vec2(reader->origin.x + read_number(reader), pen.y));
        break;
    case 'V':
        outline_line(outline, vec2(pen.x, reader->origin.y + read_number(reader)));
        break;
    case 'C':
    case 'S': {
        Vec2 first = command == 'C' ? read_point(reader) : vec2_add(pen, lead);
        Vec2 second = read_point(reader);
        outline_cubic(outline, first, second, read_point(reader));
        return vec2_sub(outline->pen, second);
    }
    case 'Q': {
        Vec2 control = read_point(reader);
        outline_quadratic(outline, control, read_point(reader));
        break;
    }
    case 'A':
        read_arc(reader, outline);
        break;
    case 'Z':
        outline_line(outline, outline->start);
        break;
    default:
        reader->failed = true;
    }
    return vec2(0, 0);
}

void outline_add_svg(Outline *outline, const char *path) {
    PathReader reader = {.next = path};
    Vec2 lead = {0, 0};
    int command = 0;
    for (skip_separators(&reader); *reader.next; skip_separators(&reader)) {
        if (isalpha((unsigned char)*reader.next)) {
            command = (unsigned char)*reader.next++;
        } else if (toupper(command) == 'M') {
            command += 'L' - 'M'; // further points after a move are lines
        } else if (toupper(command) == 'Z') {
            return;
        }
        Outline before = *outline;
        reader.origin = islower(command) ? outline->pen : vec2(0, 0);
        lead = read_command(&reader, outline, toupper(command), lead);
        if (reader.failed) {
            outline->edges.count = before.edges.count;
            outline->start = before.start;
            outline->pen = before.pen;
            return;
        }
    }
}
