#include "ui/sheet.h"

static const float PADDING = 14;

Rect ui_sheet_begin(Ui *ui, Sheet *sheet, Rect room) {
    room.height = scalar_min(room.height, sheet->content + 2 * PADDING);
    sheet->box = room;
    ui_panel(ui, room, PANEL_LIGHT);
    Rect view = rect_inset(room, 0, 4);
    Rect page = ui_scroll_begin(ui, &sheet->scroll, view, sheet->content + 2 * (PADDING - 4));
    page = rect_inset(page, PADDING, PADDING - 4);
    sheet->top = page.y;
    return page;
}

void ui_sheet_end(Ui *ui, Sheet *sheet, const char *id, Rect rest) {
    Rect box = sheet->box;
    Rect bar = {rect_right(box) - 8, box.y + 12, 4, box.height - 24};
    ui_scroll_end(ui, &sheet->scroll, id, bar, sheet->content + 2 * PADDING - box.height);
    sheet->content = rest.y - sheet->top;
}

static const float RIM = 4; // room round a page for the focus's outline

Rect ui_page_begin(Ui *ui, Sheet *sheet, Rect view) {
    sheet->box = view;
    Rect page =
        ui_scroll_begin(ui, &sheet->scroll, rect_grown(view, RIM), sheet->content + 2 * RIM);
    page = rect_grown(page, -RIM);
    sheet->top = page.y;
    return page;
}

void ui_page_end(Ui *ui, Sheet *sheet, const char *id, Rect rest) {
    Rect box = sheet->box;
    Rect bar = {rect_right(box) + 2 * RIM, box.y, 4, box.height};
    ui_scroll_end(ui, &sheet->scroll, id, bar, sheet->content - box.height);
    sheet->content = rest.y - sheet->top;
}
