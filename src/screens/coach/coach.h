// The coach: it leads a newcomer to the lessons, and through each by pointing at the real screen
// and waiting. It floats over whatever screen is open, and never does anything for the player.
//
// For scripts, the mark "coach.asks" is labelled with what it asks for ("click", "type 2", "search
// timer", "press KeyF", "hold KeyW KeyA" or "wait"), and "coach.point" lies on what it points at.
#pragma once

#include "screens/coach/advice.h"

// Zeroed, it is ready.
typedef struct {
    uint32_t job_serial;
    bool teaching; // the job is a lesson
    Lesson lesson;
    uint32_t read;  // a bit for each step that is only to be read or opened, once it has been
    int run_step;   // the first that this run has not done
    uint32_t clock; // of the run, when last seen
    int shown_step;
    int sought_node; // see Advice
    bool hushed;

    Rect card; // where it was last
    uint64_t settled_for;
    WidgetId pointed;
    float seconds, reveal_at;
} Coach;

void coach_prepare(Coach *coach, Shell *shell); // before the screen's pass
void coach_pass(Coach *coach, Shell *shell);    // and after it
void coach_destroy(Coach *coach);

// card.c
typedef struct {
    const char *heading, *say;
    int step, step_count; // for its row of dots
    const Advice *advice;
    const char *button; // the label of "coach.go", if it has one
} CoachCard;

typedef enum {
    CARD_IGNORED,
    CARD_GONE_ON,
    CARD_HUSHED,
    CARD_RESTARTED,
} CoachAnswer;

CoachAnswer coach_draw_card(Coach *coach, Shell *shell, const CoachCard *card);
bool coach_draw_recall(Coach *coach, Shell *shell); // the button that brings a hushed one back
