// One line of a script for `boltyard ui`, read and carried out.
#pragma once

#include "app/command.h"
#include "app/ui_script/puppet.h"

enum {
    STEP_KEY_LIMIT = 4 // in a chord such as Ctrl+Shift+Z
};

typedef struct StepKind StepKind;

// A point in pixels, or the middle of a widget.
typedef struct {
    WidgetId id; // empty for a point
    Vec2 point;
} Target;

typedef struct {
    const StepKind *kind; // NULL for a blank line or a comment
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
