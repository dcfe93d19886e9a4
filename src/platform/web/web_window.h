// The canvas's state, shared by the files that draw on it and that read its input. What only
// JavaScript can do is in web/host.js, which C reaches as Module.host.
#pragma once

#include "platform/backend.h"

#include <emscripten/html5.h>

#define CANVAS "#game"

struct Window {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
    WindowSize size;
    Cursor cursor;
    bool wants_text;
    EventQueue events;
    PadState pads;
    KeySet down_under_command;
    uint32_t layout[KEY_COUNT]; // what each key types, as far as the browser has told us

    WindowLoop loop;
    double last_frame; // seconds
    char address[512];
    Bytes dump;
};

// Pass NULL to stop listening.
void web_listen(Window *window);
void web_read_pads(Window *window);
