#include "ui/menu.h"

#include "base/text.h"
#include "ui/focus.h"

static const float LINE = 28;
static const float TALLEST_LIST = 12 * 28;

MenuItem menu_item(const char *id, const char *label) {
    MenuItem item;
    text_copy(item.id, sizeof item.id, id);
    text_copy(item.label, sizeof item.label, label);
    return item;
}

void ui_menu_open(Ui *ui, Rect anchor, const char *id, const MenuItem *items, int count,
                  int current) {
    OpenMenu *menu = &ui->menu;
    *menu = (OpenMenu){ui_key_of(id), ui_id("%s", id), anchor, menu->items, current, -1};
    menu->scroll.wanted = menu->scroll.shown = ui_target(ui, LINE) * (float)int_max(current - 4, 0);
    menu->items.count = 0;
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(&menu->items, items[i]);
    }
}

int ui_menu_choice(Ui *ui, const char *id) {
    OpenMenu *menu = &ui->menu;
    if (menu->owner != ui_key_of(id) || menu->chosen < 0) {
        return -1;
    }
    menu->owner = 0;
    return menu->chosen;
}

bool ui_drop_down(Ui *ui, Rect rect, const char *id, const MenuItem *items, int count, int *index) {
    int chosen = ui_menu_choice(ui, id);
    bool picked = chosen >= 0 && chosen < count;
    *index = picked ? chosen : *index;
    bool named = *index >= 0 && *index < count;
    Button button = {id, named ? items[*index].label : "None", .icon_after = ICON_DOWN};
    float width = scalar_min(ui_button_width(ui, &button) + 18, rect.width);
    rect = cut_right(&rect, width);
    if (ui_button(ui, rect, &button)) {
        ui_menu_open(ui, rect, id, items, count, *index);
    }
    return picked;
}

static Rect list_place(Ui *ui, const OpenMenu *menu) {
    Rect box = {0, rect_bottom(menu->anchor) + 4, menu->anchor.width,
                scalar_min(ui_target(ui, LINE) * (float)menu->items.count, TALLEST_LIST) + 12};
    ARRAY_EACH (item, &menu->items) {
        box.width = scalar_max(box.width, ui_text_width(ui, item->label, TEXT_STRONG()) + 52);
    }
    box.x = rect_right(menu->anchor) - box.width;
    return rect_kept_in(box, rect_grown(ui->area, -8));
}

void ui_open_menu(Ui *ui) {
    OpenMenu *menu = &ui->menu;
    if (!menu->owner || menu->chosen >= 0) {
        menu->owner = 0; // a choice is collected in the very next pass, or never
        return;
    }
    if (ui_veil(ui, 0) || ui_key(ui, KEY_ESCAPE)) {
        menu->owner = 0;
    }
    Rect box = list_place(ui, menu), view = rect_inset(box, 6, 6);
    ui_panel(ui, box, PANEL_DARK);
    float line = ui_target(ui, LINE), height = line * (float)menu->items.count;
    Rect rest = ui_scroll_begin(ui, &menu->scroll, view, height);
    for (int i = 0; i < menu->items.count; i++) {
        const MenuItem *item = &menu->items.items[i];
        WidgetId id = ui_id("%s.%s", menu->id.text, item->id);
        Rect row = cut_top(&rest, line);
        Touch touch = ui_touch(ui, row, &(WidgetDef){id.text, item->label});
        ui_well(ui, row, colour_faded(COLOUR_DARK_WELL_HOT, touch.glow));
        row = rect_inset(row, 8, 0);
        ui_icon_left(ui, &row, i == menu->current ? ICON_TICK : ICON_NONE, 14, COLOUR_CHOSEN, 6);
        ui_text(ui, row, item->label, TEXT_STRONG(.colour = COLOUR_PANEL));
        menu->chosen = touch.clicked ? i : menu->chosen;
    }
    Rect bar = {rect_right(view) + 1, view.y + 6, 3, view.height - 12};
    ui_scroll_end(ui, &menu->scroll, "menu.scroll", bar, height - view.height);
    if (menu->items.count > 0) {
        int first = int_clamp(menu->current, 0, menu->items.count - 1);
        ui_navigate(ui, ui_id("%s.%s", menu->id.text, menu->items.items[first].id).text);
    }
    if (!menu->owner || menu->chosen >= 0) {
        ui->focus = ui->focus_shown ? ui_key_of(menu->id.text) : 0;
    }
}

Rect ui_dialog(Ui *ui, const char *heading, Vec2 size, bool *closed) {
    *closed = ui_veil(ui, COLOUR_VEIL);
    Rect room = rect_grown(ui->area, -ui_fit(ui, SIZE_MARGIN, 8));
    Rect box = rect_centred(room, scalar_min(size.x, room.width), scalar_min(size.y, room.height));
    box.y += ui_arriving(ui, heading);
    ui_panel(ui, box, PANEL_LIGHT);
    Rect inside = rect_inset(box, 24, ui_fit(ui, 20, 12));
    Rect top = cut_top(&inside, SIZE_BUTTON);
    cut_top(&inside, ui_fit(ui, 12, 8));
    WidgetId id = ui->veils == 1 ? ui_id("close") : ui_id("close.%d", ui->veils);
    Button close = {id.text, "Close", .icon = ICON_CROSS, .icon_only = true};
    if (ui_button(ui, cut_right(&top, SIZE_BUTTON), &close) || ui_key(ui, KEY_ESCAPE)) {
        *closed = true;
    }
    ui_text(ui, top, heading, TEXT_HEADING());
    return inside;
}

Answer ui_confirm(Ui *ui, const char *heading, const char *text, const char *yes, const char *no) {
    const float width = 440;
    TextStyle style = TEXT_LEAD();
    bool closed = false;
    Vec2 size = {width, 148 + ui_paragraph_height(ui, width - 48, text, style)};
    Rect inside = ui_dialog(ui, heading, size, &closed);
    ui_paragraph(ui, &inside, text, style);
    Rect row = cut_bottom(&inside, 42);
    Answer answer = closed ? ANSWER_NO : ANSWER_NONE;
    if (ui_button(ui, rect_column(row, 0, 2, 8),
                  &(Button){"confirm.no", no, .text = TEXT_BUTTON()})) {
        answer = ANSWER_NO;
    }
    if (ui_button(ui, rect_column(row, 1, 2, 8),
                  &(Button){"confirm.yes", yes, .look = BUTTON_CHOSEN, .text = TEXT_BUTTON()})) {
        answer = ANSWER_YES;
    }
    ui_navigate(ui, "confirm.yes");
    ui_arrived(ui);
    return answer;
}
