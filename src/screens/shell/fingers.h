// Turns a touch screen into the mouse and the keys. One finger is the left button. Two drag with
// the right and pinch as the wheel, and three drag with the middle. One that lands on a key drawn
// on the screen presses that instead, and may slide to another.
#pragma once

#include "ui/ui.h"

#define FINGER_KEY_PREFIX "press." // and a key's code make the id of a key on the screen

enum {
    FINGER_LIMIT = 10
};

typedef struct {
    int64_t id;
    Vec2 at; // pixels
    Vec2 landed;
    bool on_keys;
    Key key;
} Finger;

// Zeroed, none is down.
typedef struct {
    Finger items[FINGER_LIMIT];
    int count;
    bool gesturing; // more than one has been pointing, and not all have lifted yet
} Fingers;

typedef struct {
    Event items[3];
    int count;
} FingerEvents;

// What an EVENT_FINGER comes to. Answer each in turn.
FingerEvents fingers_follow(Fingers *fingers, Ui *ui, const Event *event);
