// One line of a script for `boltyard ui`, read and carried out.
#pragma once

#include "app/command.h"
#include "app/ui_script/puppet.h"

enum {
    STEP_KEY_LIMIT = 4 // in a chord such as Ctrl+Shift+Z
};

typedef enum {
    STEP_NONE, // a blank line or a comment
    STEP_CLICK,
    STEP_CLICK_AT,
    STEP_MOVE,
    STEP_DRAG,
    STEP_WHEEL,
    STEP_KEY,
    STEP_DOWN,
    STEP_UP,
    STEP_PAD,
    STEP_TAP,
    STEP_TOUCH,
    STEP_LIFT,
    STEP_TYPE,
    STEP_PASTE,
    STEP_DROP,
    STEP_WAIT,
    STEP_SHOT,
    STEP_EXPECT,
    STEP_EXPECT_NOT,
    STEP_UNTIL,
    STEP_CLIPBOARD,
    STEP_DUMP,
    STEP_KIND_COUNT,
} StepKind;

// A point in pixels, or the middle of a widget.
typedef struct {
    WidgetId id; // empty for a point
    Vec2 point;
} Target;

typedef struct {
    StepKind kind;
    Target targets[2];
    MouseButton button;
    Key keys[STEP_KEY_LIMIT];
    PadControl pad;
    float number;
    const char *text; // within the line
} Step;

// `line` has no line end or outer spaces, and must outlive the step.
bool step_read(Step *out, const char *line, Error *error);
// STATUS_FAILED if the screen is not as the step needs it; STATUS_BAD_INPUT if a file is not.
ExitStatus step_take(const Step *step, Puppet *puppet, Error *error);
