#include "screens/studio/studio.h"

static const struct {
    const char *id, *label;
    uint32_t paint;
} swatches[] = {
    {"own", "Its own colour", 0},   {"red", "Red", 0xe0463a},     {"orange", "Orange", 0xf4692b},
    {"yellow", "Yellow", 0xffc42e}, {"green", "Green", 0x5dbb56}, {"teal", "Teal", 0x19a7a5},
    {"sky", "Sky", 0x7cc8f0},       {"blue", "Blue", 0x2f7fd0},   {"violet", "Violet", 0x8a63d2},
    {"pink", "Pink", 0xff8fb1},     {"wood", "Wood", 0xd9995a},   {"cream", "Cream", 0xfff3dc},
    {"steel", "Steel", 0xc9d2d8},   {"slate", "Slate", 0x4a5a6a},
};

void studio_paint_selected(const Studio *studio, Editor *editor) {
    editor_paint(editor, studio->swatch > 0, swatches[studio->swatch].paint);
}

bool studio_draw_swatches(Studio *studio, Ui *ui, Rect *rest) {
    const int across = ui->compact ? 5 : 7;
    bool clicked = false;
    Rect row = {0};
    for (int i = 0; i < COUNT_OF(swatches); i++) {
        row = i % across ? row : rect_inset(cut_top(rest, ui_target(ui, 24) + 6), 0, 3);
        Rect rect = rect_column(row, i % across, across, 7);
        WidgetId id = ui_id("paint.%s", swatches[i].id);
        Touch touch =
            ui_touch(ui, rect, &(WidgetDef){id.text, swatches[i].label, swatches[i].label});
        if (touch.clicked) {
            studio->swatch = i;
            clicked = true;
        }
        canvas_box(ui->canvas, rect,
                   (BoxStyle){.fill = i ? COLOUR(swatches[i].paint) : COLOUR_WELL,
                              .radius = RADIUS_CHIP,
                              .border = colour_faded(COLOUR_INK, 0.15f),
                              .border_width = 1});
        icon_draw(ui->canvas, i ? ICON_NONE : ICON_RETRY, rect_centre(rect), 14, COLOUR_MUTED);
        if (touch.hovered || (studio->tool == TOOL_PAINT && studio->swatch == i)) {
            ui_outline(ui, rect, RADIUS_CHIP, 2);
        }
    }
    return clicked;
}
