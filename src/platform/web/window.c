#include "platform/clock.h"
#include "platform/web/web_window.h"

#include <emscripten.h>
#include <math.h>

// Past this, a phone draws four times the pixels for a difference that nobody sees.
static const double highest_density = 2;

static const char *const css_cursors[CURSOR_COUNT] = {
    [CURSOR_ARROW] = "default",
    [CURSOR_HAND] = "pointer",
    [CURSOR_TEXT] = "text",
    [CURSOR_MOVE] = "move",
};

// clang-format off
EM_JS_DEPS(host, "$UTF8ToString,$stringToUTF8");
EM_JS(void, host_started, (Window *handle), { Module["host"].started(handle); });
EM_JS(void, host_set_cursor, (const char *name), { Module["host"].setCursor(UTF8ToString(name)); });
EM_JS(void, host_set_fullscreen, (bool on), { Module["host"].setFullscreen(Boolean(on)); });
EM_JS(void, host_copy, (const char *text), { Module["host"].copy(UTF8ToString(text)); });
EM_JS(void, host_request_paste, (void), { Module["host"].requestPaste(); });
EM_JS(void, host_keep_file, (const char *path), { Module["host"].keepFile(UTF8ToString(path)); });
EM_JS(void, host_download, (const char *name, const void *data, size_t size), { Module["host"].download(UTF8ToString(name), HEAPU8.slice(data, data + size)); });
EM_JS(void, host_address, (char *out, size_t size), { stringToUTF8(location.origin + location.pathname, out, size); });
EM_JS(void, host_want_text, (bool wanted, float x, float y), { Module["host"].keyboard.want(Boolean(wanted), x, y); });
EM_JS(void, host_pick_file, (void), { Module["host"].pickFile(); });
EM_JS(void, host_stopped, (void), { Module["host"].stopped(); });
// clang-format on

// Asked each frame, because a move to another display changes the density with no resize event.
static void fit_canvas(Window *window) {
    double width, height;
    emscripten_get_element_css_size(CANVAS, &width, &height);
    double density = fmin(emscripten_get_device_pixel_ratio(), highest_density);
    WindowSize size = {
        .width = (int)fmax(1, round(width * density)),
        .height = (int)fmax(1, round(height * density)),
        .density = (float)density,
    };
    if (size.width != window->size.width || size.height != window->size.height) {
        emscripten_set_canvas_element_size(CANVAS, size.width, size.height);
    }
    window->size = size;
}

Window *window_open(const WindowDef *def, Error *error) {
    (void)def; // the page lays the canvas out
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;

    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(CANVAS, &attributes);
    if (!context) {
        error_set(error, "This browser has no WebGL 2, which the game draws with. Turn on hardware "
                         "acceleration in its settings, or try a newer browser.");
        return NULL;
    }
    emscripten_webgl_make_context_current(context);

    Window *window = memory_zeroed(1, sizeof *window);
    window->context = context;
    fit_canvas(window);
    web_listen(window);
    return window;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    web_listen(NULL);
    emscripten_webgl_destroy_context(window->context);
    events_destroy(&window->events);
    bytes_destroy(&window->dump);
    memory_free(window);
}

static void run_frame(void *argument) {
    Window *window = argument;
    double now = clock_seconds();
    double seconds = fmin(fmax(now - window->last_frame, 0), WINDOW_LONGEST_FRAME);
    window->last_frame = now;
    fit_canvas(window);
    web_read_pads(window);
    if (!window->loop.frame(window->loop.context, seconds)) {
        emscripten_cancel_main_loop();
        web_listen(NULL);
        host_stopped();
    }
}

void window_run(Window *window, const WindowLoop *loop) {
    window->loop = *loop;
    window->last_frame = clock_seconds();
    run_frame(window); // so that the page never uncovers an empty canvas
    host_started(window);
    emscripten_set_main_loop_arg(run_frame, window, 0, true);
}

// Called by web/host.js. A page that is hidden or closing gets no more frames, so the game is given
// one now, to save its work in.
void web_hide(Window *window);
EMSCRIPTEN_KEEPALIVE void web_hide(Window *window) {
    events_push(&window->events, (Event){.kind = EVENT_FOCUS_LOST});
    window->last_frame = INFINITY; // no time passes in this frame, nor until the next
    run_frame(window);
    window->last_frame = INFINITY;
}

// Called by web/host.js as a finger lifts. Some browsers open a keyboard or a file picker only in
// the course of that event, so the game answers it at once. Also called as messages come to a
// hidden tab.
void web_catch_up(Window *window);
EMSCRIPTEN_KEEPALIVE void web_catch_up(Window *window) {
    run_frame(window);
}

// Called by web/host.js. The text lasts until the next call.
const char *web_dump(Window *window);
EMSCRIPTEN_KEEPALIVE const char *web_dump(Window *window) {
    bytes_destroy(&window->dump);
    window->loop.dump(window->loop.context, &window->dump);
    return (const char *)window->dump.data;
}

WindowSize window_size(const Window *window) {
    return window->size;
}

EventQueue *window_events(Window *window) {
    return &window->events;
}

void window_set_cursor(Window *window, Cursor cursor) {
    if (cursor != window->cursor) {
        window->cursor = cursor;
        host_set_cursor(css_cursors[cursor]);
    }
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    (void)window;
    host_set_fullscreen(fullscreen);
}

void window_copy(Window *window, const char *text) {
    (void)window;
    host_copy(text);
}

void window_request_paste(Window *window) {
    (void)window;
    host_request_paste();
}

void window_want_text(Window *window, bool wanted, float x, float y) {
    if (wanted || window->wants_text) {
        host_want_text(wanted, x / window->size.density, y / window->size.density);
    }
    window->wants_text = wanted;
}

bool window_pick_file(Window *window) {
    (void)window;
    host_pick_file();
    return true;
}

bool window_download(Window *window, const char *name, const Bytes *content) {
    (void)window;
    host_download(name, content->data, content->size);
    return true;
}

const char *window_address(Window *window) {
    host_address(window->address, sizeof window->address);
    return window->address;
}

void backend_file_changed(const char *path) {
    host_keep_file(path);
}
