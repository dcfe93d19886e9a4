// The platform with no window and no GL, for the commands under node. Opening a window fails with
// a message, so nothing else here is ever given one.
#include "platform/backend.h"

Window *window_open(const WindowDef *def, Error *error) {
    (void)def;
    error_set(error, "this build cannot draw: use the native build/boltyard for that");
    return NULL;
}

void window_close(Window *window) {
    (void)window;
}

void window_run(Window *window, const WindowLoop *loop) {
    (void)window, (void)loop;
}

WindowSize window_size(const Window *window) {
    (void)window;
    return (WindowSize){.density = 1};
}

EventQueue *window_events(Window *window) {
    (void)window;
    return NULL;
}

KeyLabel window_key_label(const Window *window, Key key) {
    (void)window;
    return layout_label(key, 0);
}

void window_set_cursor(Window *window, Cursor cursor) {
    (void)window, (void)cursor;
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    (void)window, (void)fullscreen;
}

void window_copy(Window *window, const char *text) {
    (void)window, (void)text;
}

void window_request_paste(Window *window) {
    (void)window;
}

void backend_file_changed(const char *path) {
    (void)path; // it is on the disk already
}

void window_want_text(Window *window, bool wanted, float x, float y) {
    (void)window, (void)wanted, (void)x, (void)y;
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
