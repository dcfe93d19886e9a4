#include "render/governor.h"

#define HOLDING_FRAME (1 / 45.0f)
#define SLOWEST_DISPLAY (1 / 23.0f) // a slower frame is not a display's or a battery saver's doing
// A stretch is at least this long, so that a few frames spent on loading are not taken for a trend.
#define STRETCH_SECONDS 1.0f
#define STRETCH_FRAMES 8
#define SETTLING_FRAMES 2    // at a new level, which compile shaders and make targets
#define FIRST_PATIENCE 45.0f // seconds
#define PATIENCE_GROWTH 4    // after each step up that did not last

static void move_to(Governor *governor, QualityLevel level) {
    governor->level = level;
    governor->frames_to_ignore = SETTLING_FRAMES;
}

Governor governor_create(QualityLevel start) {
    Governor governor = {
        .highest = start, .patience = FIRST_PATIENCE, .longest_frame = HOLDING_FRAME};
    move_to(&governor, start);
    return governor;
}

static void judge_slow_stretch(Governor *governor, float frame) {
    governor->patience *= governor->climbed ? PATIENCE_GROWTH : 1;
    governor->climbed = false;
    governor->held_seconds = 0;
    if (governor->first_slow_frame == 0) {
        governor->first_slow_frame = frame;
        governor->first_slow_level = governor->level;
    }
    if (governor->level > QUALITY_LOWEST) {
        move_to(governor, (QualityLevel)(governor->level - 1));
    } else if (frame < SLOWEST_DISPLAY && frame > 0.9f * governor->first_slow_frame) {
        // Drawing less gained nothing, so something else sets the pace. That pace will do.
        governor->longest_frame = 1.25f * frame;
        governor->first_slow_frame = 0;
        move_to(governor, governor->first_slow_level);
    }
}

// A display hides how much time a frame has to spare, so the only way to learn is to try.
static void judge_holding_stretch(Governor *governor) {
    governor->first_slow_frame = 0;
    governor->held_seconds += governor->seconds;
    if (governor->held_seconds < governor->patience) {
        return;
    }
    governor->patience = governor->climbed ? FIRST_PATIENCE : governor->patience;
    governor->held_seconds = 0;
    governor->climbed = governor->level < governor->highest;
    if (governor->climbed) {
        move_to(governor, (QualityLevel)(governor->level + 1));
    }
}

void governor_watch(Governor *governor, float seconds) {
    if (governor->frames_to_ignore > 0) {
        governor->frames_to_ignore--;
        return;
    }
    governor->seconds += seconds;
    governor->frames++;
    governor->slow_frames += seconds > governor->longest_frame;
    if (governor->seconds < STRETCH_SECONDS || governor->frames < STRETCH_FRAMES) {
        return;
    }
    // A display makes a frame wait for its next refresh, so at 40 a second only half are late.
    float frame = governor->seconds / (float)governor->frames;
    if (frame > governor->longest_frame && 3 * governor->slow_frames >= governor->frames) {
        judge_slow_stretch(governor, frame);
    } else {
        judge_holding_stretch(governor);
    }
    governor->seconds = 0;
    governor->frames = governor->slow_frames = 0;
}
