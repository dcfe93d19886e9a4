// A line or two that tells the player what just happened, and goes away by itself.
#pragma once

#include "ui/ui.h"

typedef enum {
    NOTICE_GOOD,
    NOTICE_WARNING,
    NOTICE_BAD,
} NoticeTone;

// Zeroed, there is none.
typedef struct {
    char text[640];
    NoticeTone tone;
    float seconds_left;
} Notice;

// Replaces whatever it showed. A longer text stays longer.
void notice_show(Notice *notice, NoticeTone tone, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Centred across the screen, with its bottom at `bottom`. It never takes the pointer.
void notice_draw(Notice *notice, Ui *ui, float bottom);
