// The furniture that several screens share.
#pragma once

#include "screens/shell/shell.h"
#include "ui/widgets.h"

// ---- Over a challenge: its name with the way back, and Studio, Program, Test and View

Rect chrome_top_bar(const Ui *ui); // the strip that these lie in, from margin to margin
// A panel with the way back at its left end. `panel` is left as the room for a name. True if that
// was clicked; `hint` may be NULL.
bool chrome_way_back(Ui *ui, Rect *panel, const char *label, const char *hint);
// The same with the job's name. True if the way back was clicked.
bool chrome_crumb(Shell *shell, const char *way_back);
void chrome_crumb_to_workplace(Shell *shell); // and goes there if it is clicked
void chrome_modes(Shell *shell);
// Goes to the test, or says why the machine may not start.
void chrome_start_test(Shell *shell);
// Why it would not: whatever keeps the machine off the course, or loses the run as it starts.
void chrome_list_refusals(const Shell *shell, Problems *refusals);

// ---- A full page of a menu

// Paints the page and its header, whose back button and Esc lead to the title. Returns the rest of
// the header, and puts the room under it in `body`.
Rect chrome_page(Shell *shell, const char *heading, Rect *body);

void chrome_menu_effect(Shell *shell); // over a menu, once it is drawn

// A grid of equal cards across a page that scrolls.
typedef struct {
    Rect view, page;
    int columns;
    float card_height, overflow;
} CardGrid;

CardGrid chrome_grid_begin(Ui *ui, Scroll *scroll, Rect view, Vec2 least_card, int count);
Rect chrome_grid_card(const CardGrid *grid, int index);
void chrome_grid_end(Ui *ui, Scroll *scroll, const CardGrid *grid);

// ---- Words

Snippet chrome_minutes(float seconds);   // "1:05"
Snippet chrome_stopwatch(float seconds); // "16.90", "1:05.20"
Snippet chrome_amount(float value);      // to about three figures: "0.25", "12.5", "340"
const char *chrome_plural(int count);    // "" or "s"

// Red chips for the level's bans and rules, as many as fit.
void chrome_rule_chips(Ui *ui, Rect *row, const Level *level);
