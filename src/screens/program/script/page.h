// A page of Lua: coloured, numbered, scrolled and pointed at. typist.h changes it.
#pragma once

#include "edit/code/indenting.h"
#include "ui/text_buffer.h"
#include "ui/widgets.h"

#define COLOUR_CODE_PAGE COLOUR(0x16212e)
#define COLOUR_CODE_RAISED COLOUR(0x223246)
#define COLOUR_CODE_PLAIN COLOUR(0xe8eef4)
#define COLOUR_CODE_FAINT COLOUR(0x8496a9)
#define COLOUR_CODE_KEYWORD COLOUR(0xff9cc0)
#define COLOUR_CODE_NUMBER COLOUR(0x7fc1ff)
#define COLOUR_CODE_STRING COLOUR_GOAL_ON_DARK
#define COLOUR_CODE_FUNCTION COLOUR_CHOSEN_HOT
#define COLOUR_CODE_PART COLOUR_READS
#define TEXT_CODE(...) TEXT_IN(FONT_VALUE, 13, __VA_ARGS__)

// Zeroed, it must be given a text before it is drawn.
typedef struct {
    TextBuffer *buffer;
    Scroll scroll;
    float sideways;
    bool has_caret;    // the player has pointed at a line
    int wanted_line;   // to bring into sight in the next pass; or 0
    bool wants_caret;  // likewise
    Rect caret;        // where it was drawn
    float since_press; // seconds
    int pressed_at;    // in the text
    bool holds_word;   // a double click has selected one, and has not let go
} Page;

typedef struct {
    int64_t count;
    bool has_run; // in this tick
} LineNote;

typedef struct {
    const char *id; // each line number is the widget "ID.LINE", labelled with its count
    int fault_line, next_line, waiting_line;
    bool (*is_part)(void *context, const char *name, int size); // these may be NULL
    LineNote (*note)(void *context, int line);
    void *context;
} PageLook;

void page_set_text(Page *page, Ui *ui, const char *text, int caret);
void page_destroy(Page *page);

const char *page_text(const Page *page);
int page_caret(const Page *page);
CodeSpan page_selection(const Page *page);
void page_select(Page *page, CodeSpan span); // and brings it into sight
void page_go_to_line(Page *page, int line);

// A click gives the page the keyboard, until a click elsewhere.
bool page_has_keys(Ui *ui, const char *id);
void page_take_keys(Page *page, Ui *ui, const char *id);

// True if the player moved the caret with the pointer.
bool page_pass(Page *page, Ui *ui, Rect rect, const PageLook *look);
