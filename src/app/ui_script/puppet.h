// A mouse, a keyboard and a gamepad that a script works. What they do enters the window's queue as
// a player's would, and each movement takes a frame of a sixtieth of a second.
#pragma once

#include "screens/loop.h"

typedef struct {
    GameLoop *loop;
    Window *window;
    Vec2 pointer; // pixels
    KeySet down;
    // If set, called after each frame: for whatever must run meanwhile, as another player's game.
    void (*meanwhile)(void *context);
    void *context;
} Puppet;

void puppet_wait(Puppet *puppet, int frames);
void puppet_send(Puppet *puppet, Event event);

void puppet_move(Puppet *puppet, Vec2 to);
void puppet_click(Puppet *puppet, Vec2 at, MouseButton button);
void puppet_drag(Puppet *puppet, Vec2 from, Vec2 to, MouseButton button);
void puppet_wheel(Puppet *puppet, float notches);
// On a US layout: a key also types its character, and Ctrl+V asks for the clipboard.
void puppet_key(Puppet *puppet, Key key, bool down);
