// A panel as tall as what is put in it, which scrolls once that passes its room.
//
//     Rect rest = ui_sheet_begin(ui, &sheet, room);
//     ui_text(ui, cut_top(&rest, 24), ...);
//     ui_sheet_end(ui, &sheet, "inspector.scroll", rest);
#pragma once

#include "ui/widgets.h"

typedef struct {
    Scroll scroll;
    float content; // its height in the last pass
    Rect box;
    float top;
} Sheet;

Rect ui_sheet_begin(Ui *ui, Sheet *sheet, Rect room);
void ui_sheet_end(Ui *ui, Sheet *sheet, const char *id, Rect rest);

// The same with no panel, filling `view`: for the body of a page or a dialog. Its scroll bar lies
// just outside the right edge.
Rect ui_page_begin(Ui *ui, Sheet *sheet, Rect view);
void ui_page_end(Ui *ui, Sheet *sheet, const char *id, Rect rest);
