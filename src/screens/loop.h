// The whole game, a frame at a time. A window, a browser and a script all run this, and differ only
// in who fills the window's queue of events and who asks for the picture.
//
//     GameLoop *loop = loop_create(&(LoopDef){.window = window, .data_folder = folder}, &error);
//     while (loop_frame(loop, seconds)) {
//         loop_draw(loop, &error);
//     }
#pragma once

#include "audio/synth.h"
#include "base/document.h"
#include "render/renderer.h"
#include "ui/ui.h"

typedef struct GameLoop GameLoop;

typedef struct {
    Window *window; // must outlive it
    const char *data_folder;
    uint32_t seed;       // of the first run; each run after takes the next
    const char *exports; // where shared files go; if NULL, "exports" in the data folder
    // Frames go on while background work runs. Otherwise each pass over the screen first
    // lets all of it finish, so that a script sees the same thing every time.
    bool real_time;
    bool offline; // joining and hosting are refused, before any socket is made
} LoopDef;

GameLoop *loop_create(const LoopDef *def, Error *error);
void loop_destroy(GameLoop *loop); // saves what is unsaved

// As dropping it on the window does. `name` begins any message about it.
bool loop_open(GameLoop *loop, const Document *document, const char *name, Error *error);

// Answers the window's events, moves on by `seconds` and lays out the picture, all with no GL.
// False once the player has quit.
bool loop_frame(GameLoop *loop, float seconds);
Synth *loop_sound(GameLoop *loop);            // what there is to hear, at the player's volume
bool loop_draw(GameLoop *loop, Error *error); // into the window
bool loop_draw_at(GameLoop *loop, QualityLevel level, Error *error); // whatever is set
QualityLevel loop_quality(const GameLoop *loop);                     // that loop_draw last drew at
bool loop_capture(GameLoop *loop, Image *out,
                  Error *error); // at the best quality, unless one is set

// The player is in a shared world, or on the way. Its time is real, so frames should not outrun it.
bool loop_is_shared(const GameLoop *loop);
// Changes LoopDef's `offline`. A shared world that the player is already in goes on.
void loop_set_offline(GameLoop *loop, bool offline);

// Lays out for that size and not the window's, or if it is zero for the window's again.
void loop_lay_out_for(GameLoop *loop, WindowSize size);
// The screen as it stands, with the places in its 3D view named too. Good until the next call here.
const Ui *loop_inspect(GameLoop *loop);
// The same as {screen, widgets: [{id, label, rect, enabled}], text}, in pixels.
Json *loop_dump(GameLoop *loop);
