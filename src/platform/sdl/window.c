#include "platform/clock.h"
#include "platform/sdl/sdl_window.h"

// Paces the loop where swapping does not wait for the display, as when the window is covered.
static const double shortest_frame = 1.0 / 250;

#ifdef _WIN32
#define OFFSCREEN_DRIVER "windows"                       // in a hidden window
void gl_functions_load(void *(*find)(const char *name)); // written by cmake/windows.cmake
#else
#define OFFSCREEN_DRIVER "offscreen"
#define gl_functions_load(find)
#endif

static const SDL_SystemCursor system_cursors[CURSOR_COUNT] = {
    [CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
    [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
    [CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,
    [CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL,
};

static bool start_video(bool offscreen, Error *error) {
    if (offscreen) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // Ctrl+C ends a command at once
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, OFFSCREEN_DRIVER, SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", offscreen ? "0" : "1");
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    // With no display, SDL goes off screen without a word, and the game would run unseen.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (unseen && !offscreen && !SDL_getenv("SDL_VIDEODRIVER")) {
        return error_set(error, "there is no display to open the game on. The other commands need "
                                "none: see boltyard --help");
    }
    return true;
}

// X11 counts a dense display in pixels, where 1280 of them would make a small window.
static int usual_height(bool offscreen) {
    SDL_Rect desktop = {0};
    if (!offscreen) {
        SDL_GetDisplayUsableBounds(0, &desktop);
    }
    return SDL_max(720, SDL_min(desktop.h, desktop.w * 9 / 16) * 2 / 3);
}

static bool create_context(Window *window, const WindowDef *def, SDL_GLprofile profile) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, (int)profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, profile == SDL_GL_CONTEXT_PROFILE_ES ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    int height = usual_height(def->offscreen);
    Uint32 flags =
        def->offscreen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle =
        SDL_CreateWindow("Boltyard", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         def->width ? def->width : height * 16 / 9,
                         def->height ? def->height : height, flags | SDL_WINDOW_OPENGL);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (window->handle && !window->context) {
        SDL_DestroyWindow(window->handle);
    }
    return window->context != NULL;
}

static bool create_window(Window *window, const WindowDef *def, Error *error) {
    if (!create_context(window, def, SDL_GL_CONTEXT_PROFILE_ES) &&
        !create_context(window, def, SDL_GL_CONTEXT_PROFILE_CORE)) {
        return error_set(
            error, "drawing needs OpenGL ES 3 or OpenGL 3.3, which the graphics driver refused: %s",
            SDL_GetError());
    }
    gl_functions_load(SDL_GL_GetProcAddress);
    SDL_StopTextInput(); // or an input method would take the keys that drive
    if (!def->offscreen) {
        SDL_SetWindowMinimumSize(window->handle, 640, 360);
        sdl_set_icon(window->handle);
        SDL_GL_SetSwapInterval(1);
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // by position
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // if this fails, keys still work
    }
    return true;
}

Window *window_open(const WindowDef *def, Error *error) {
    Window *window = memory_zeroed(1, sizeof *window);
    window->offscreen = def->offscreen;
    if (!start_video(def->offscreen, error) || !create_window(window, def, error)) {
        window_close(window);
        return NULL;
    }
    return window;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    SDL_Quit(); // takes the window and the cursors with it
    events_destroy(&window->events);
    memory_free(window);
}

void window_run(Window *window, const WindowLoop *loop) {
    double last = clock_seconds();
    for (;;) {
        if (!window->offscreen) {
            sdl_collect_input(window);
        }
        double now = clock_seconds();
        if (!loop->frame(loop->context, SDL_min(now - last, WINDOW_LONGEST_FRAME))) {
            return;
        }
        SDL_GL_SwapWindow(window->handle);
        last = now;

        double spare = shortest_frame - (clock_seconds() - now);
        if (spare > 0) {
            SDL_Delay((Uint32)(spare * 1000));
        }
    }
}

WindowSize window_size(const Window *window) {
    WindowSize size;
    int width_in_points;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    SDL_GetWindowSize(window->handle, &width_in_points, NULL);
    size.density = width_in_points > 0 ? (float)size.width / (float)width_in_points : 1;
    return size;
}

EventQueue *window_events(Window *window) {
    return &window->events;
}

void window_set_cursor(Window *window, Cursor cursor) {
    if (window->offscreen) {
        return;
    }
    if (!window->cursors[cursor]) {
        window->cursors[cursor] = SDL_CreateSystemCursor(system_cursors[cursor]);
    }
    if (window->cursors[cursor] != SDL_GetCursor()) {
        SDL_SetCursor(window->cursors[cursor]);
    }
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (!window->offscreen) {
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void backend_file_changed(const char *path) {
    (void)path; // it is on the disk already
}

bool window_pick_file(Window *window) {
    (void)window;
    return false;
}

bool window_download(Window *window, const char *name, const Bytes *content) {
    (void)window, (void)name, (void)content;
    return false;
}

const char *window_address(Window *window) {
    (void)window;
    return "";
}
