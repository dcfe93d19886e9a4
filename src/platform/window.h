// A window with a current OpenGL ES 3 context (WebGL 2 in a browser), and its input. Its own
// framebuffer has colour only: no depth, stencil or multisampling. One may be open at a time.
//
//     Window *window = window_open(&(WindowDef){0}, &error);
//     window_run(window, &(WindowLoop){.frame = draw_a_frame, .context = game});
//     window_close(window);
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "platform/events.h"

typedef struct Window Window;

typedef struct {
    int width, height; // if zero, 1280 by 720, or more on a large display; a page sets its own
    bool offscreen;    // needs no display, is exactly that many pixels, and has no input of its own
} WindowDef;

typedef struct {
    int width, height; // pixels; may change between any two frames
    float density;     // pixels to a point of the desktop or the page: 2 on a dense display
} WindowSize;

typedef struct {
    // Takes the events, advances by the seconds since the last frame, and draws. False ends the
    // loop. After a stall `seconds` is WINDOW_LONGEST_FRAME, and after a hidden tab it is 0.
    bool (*frame)(void *context, double seconds);
    // Appends the JSON that window.boltyard.dump() returns in a browser, with rectangles in pixels.
    void (*dump)(void *context, Bytes *out);
    void *context;
} WindowLoop;

#define WINDOW_LONGEST_FRAME 0.25

typedef enum {
    CURSOR_ARROW,
    CURSOR_HAND,
    CURSOR_TEXT,
    CURSOR_MOVE,
    CURSOR_COUNT,
} Cursor;

Window *window_open(const WindowDef *def, Error *error); // NULL if it fails
void window_close(Window *window);

// Calls `frame` once for each refresh of the display and shows what it drew. In a browser this
// never returns, and the caller's variables stay alive.
void window_run(Window *window, const WindowLoop *loop);

WindowSize window_size(const Window *window);
EventQueue *window_events(Window *window);

typedef struct {
    char text[16];
} KeyLabel;

// What the player's layout prints on a key: "Z" for KEY_W on AZERTY. Off screen, the US label.
KeyLabel window_key_label(const Window *window, Key key);

void window_set_cursor(Window *window, Cursor cursor);
void window_set_fullscreen(Window *window, bool fullscreen);

void window_copy(Window *window, const char *text);
// The clipboard arrives later as EVENT_PASTE, because a browser may ask the player first.
void window_request_paste(Window *window);

// Whether text is wanted, and where on the screen, in pixels. This brings up a touch screen's
// keyboard, and places an input method's list. Natively EVENT_TEXT comes only while it is wanted.
void window_want_text(Window *window, bool wanted, float x, float y);

// In a browser, opens its file picker, whose choice arrives as EVENT_DROP. False anywhere else.
bool window_pick_file(Window *window);
// In a browser, hands the player a file. False anywhere else.
bool window_download(Window *window, const char *name, const Bytes *content);
// Where the page is served from, with no fragment; "" outside a browser.
const char *window_address(Window *window);
