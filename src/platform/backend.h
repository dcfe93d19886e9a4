// Between the versions of the platform (sdl/, web/ and headless/) and the code that they share.
// Nothing outside platform/ includes this.
#pragma once

#include "platform/window.h"

// Each version defines this. It is told of every file that has just been written or removed.
void backend_file_changed(const char *path);

// `character` is what the layout types for the key with no modifier held, or 0 if that is unknown.
KeyLabel layout_label(Key key, uint32_t character);
char layout_letter(Key key, uint32_t character);

// Pushes a drop or a paste of the file's bytes, or EVENT_PROBLEM if it cannot be read.
void events_push_file(EventQueue *queue, EventKind kind, const char *path);
void events_push_named_file(EventQueue *queue, EventKind kind, const char *path, const char *name);

// Where the gamepads' controls stand. Zeroed, all are at rest.
typedef struct {
    float values[PAD_CONTROL_COUNT];
} PadState;

// Adds one gamepad's reading: of several, the one furthest from rest counts.
void pad_include(PadState *state, PadControl control, float value);
// Pushes an event for each control that differs, and brings `known` up to date.
void pad_push_changes(EventQueue *queue, PadState *known, const PadState *now);
