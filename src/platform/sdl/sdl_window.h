// The native window's state, shared by the files that open it and that read its input.
#pragma once

#include "platform/backend.h"

#include <SDL.h>

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    SDL_Cursor *cursors[CURSOR_COUNT];
    bool offscreen;
    EventQueue events;
    PadState pads;
};

// Moves whatever SDL has received into the window's queue.
void sdl_collect_input(Window *window);
void sdl_read_pads(Window *window);
void sdl_set_icon(SDL_Window *window);
