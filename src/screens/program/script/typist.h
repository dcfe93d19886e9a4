// What the keyboard does to a page of Lua, and the list of completions under its caret.
#pragma once

#include "edit/code/completion.h"
#include "screens/program/script/page.h"

typedef enum {
    TYPED_NOTHING,
    TYPED_MOVE,   // the text is as it was
    TYPED_LETTER, // which joins the letters before it in one step of undo
    TYPED_ERASURE,
    TYPED_CHANGE,
    TYPED_UNDO,
    TYPED_REDO,
    TYPED_REFUSED, // `refusal` says why
} Typed;

// Zeroed, it is ready.
typedef struct {
    Completions completions;
    bool is_offering;
    int chosen;
    Error refusal;
} Typist;

typedef struct {
    const char *id;
    const Blueprint *blueprint; // NULL if the page is only to be read and copied from
    const Zones *zones;
} TypistDef;

// Takes this pass's event, if the page has the keyboard.
Typed typist_answer(Typist *typist, Page *page, Ui *ui, const TypistDef *def);
// Draws the list over all else, within `bounds`. Each line is the widget "complete.NAME".
Typed typist_offer(Typist *typist, Page *page, Ui *ui, Rect bounds, const char *id);
void typist_destroy(Typist *typist);
