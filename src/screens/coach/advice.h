// The very next thing for the player to do towards a step of a lesson, and where on the screen. It
// is worked out afresh in each frame from the machine, the run and the widgets that are really
// there, so no wrong click or undo can leave it behind.
#pragma once

#include "challenge/challenge.h"
#include "screens/coach/lesson.h"
#include "screens/shell/shell.h"

typedef enum {
    ASK_WAIT,
    ASK_CLICK,
    ASK_TYPE,    // `text`, and then Enter
    ASK_SEARCH,  // `text`, with no Enter
    ASK_PRESS,   // the first key, once
    ASK_HOLD,    // all the keys
    ASK_READ,    // and say so, on the coach's card
    ASK_RESTART, // likewise
} Ask;

enum {
    ADVICE_KEY_LIMIT = 3
};

typedef struct {
    Ask ask;
    char words[200];
    WidgetId widget; // to point at; may be empty
    char text[TEXT_SIZE(80)];
    Key keys[ADVICE_KEY_LIMIT];
    int key_count;
    int node; // of the open state, from 1, that has to be brought into view; or 0
} Advice;

typedef struct {
    const Shell *shell;
    const Lesson *lesson;
    const LessonStep *step;
    Advice advice;
} Advising;

// An adviser gives true if its step is done, and otherwise fills in the advice. So that it can end
// by giving some, these all give false.
typedef bool Adviser(Advising *advising);

#define ADVICE_FORMAT(at) __attribute__((format(printf, at, (at) + 1)))
bool advise(Advising *advising, Ask ask, const char *widget, const char *format, ...)
    ADVICE_FORMAT(4);
bool advise_going(Advising *advising, ScreenId screen);
// Clicks the field, and once it has the keyboard, types.
bool advise_typing(Advising *advising, const char *field, const char *what, const char *text);
void advice_add_key(Advice *advice, Key key);

const Widget *advice_widget(const Ui *ui, const char *id); // even if scrolled away; or NULL

// building.c
Adviser advise_placing, advise_binding, advise_setting;
Adviser advise_mending; // a machine that has strayed from the lesson's
// programming.c
Adviser advise_node, advise_link, advise_value, advise_state, advise_script;
// driving.c. There must be a run.
Adviser advise_steering, advise_flying, advise_working, advise_watching;
