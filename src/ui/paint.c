#include "ui/paint.h"

#include "base/text.h"

#include <ctype.h>

void ui_panel_face(Ui *ui, Rect rect, PanelTone tone) {
    static const struct {
        Colour face, lip;
    } tones[] = {
        [PANEL_LIGHT] = {COLOUR_PANEL, COLOUR_LIP},
        [PANEL_DARK] = {COLOUR_INK, COLOUR_DARK_LIP},
        [PANEL_CHOSEN] = {COLOUR_CHOSEN, COLOUR_CHOSEN_LIP},
    };
    BoxStyle shadow = {.fill = COLOUR_SHADOW, .radius = RADIUS_PANEL, .blur = SIZE_SHADOW_BLUR};
    canvas_box(ui->canvas, rect_moved(rect, 0, SIZE_SHADOW_DROP), shadow);
    canvas_box(ui->canvas, rect_moved(rect, 0, SIZE_LIP),
               (BoxStyle){.fill = tones[tone].lip, .radius = RADIUS_PANEL});
    canvas_box(ui->canvas, rect, (BoxStyle){.fill = tones[tone].face, .radius = RADIUS_PANEL});
}

void ui_panel(Ui *ui, Rect rect, PanelTone tone) {
    ui_panel_face(ui, rect, tone);
    ui_block(ui, rect);
}

void ui_well(Ui *ui, Rect rect, Colour colour) {
    canvas_box(ui->canvas, rect, (BoxStyle){.fill = colour, .radius = RADIUS_BUTTON});
}

void ui_outline(Ui *ui, Rect rect, float radius, float width) {
    canvas_box(ui->canvas, rect_grown(rect, width),
               (BoxStyle){.border = COLOUR_INK, .border_width = width, .radius = radius + width});
}

void ui_rule(Ui *ui, Rect *rest, float gap) {
    cut_top(rest, gap);
    canvas_box(ui->canvas, cut_top(rest, 1), (BoxStyle){.fill = COLOUR_RULE});
    cut_top(rest, gap);
}

void ui_meter(Ui *ui, Rect rect, float fraction, Colour fill, Colour track) {
    float radius = rect.height / 2;
    canvas_box(ui->canvas, rect, (BoxStyle){.fill = track, .radius = radius});
    Rect filled = rect;
    filled.width *= scalar_clamp(fraction, 0, 1);
    canvas_push_clip(ui->canvas, filled);
    canvas_box(ui->canvas, rect, (BoxStyle){.fill = fill, .radius = radius});
    canvas_pop(ui->canvas);
}

float ui_arriving(Ui *ui, const char *id) {
    float left = 1 - ui_ease(ui, id, 0, 1, SECONDS_SLIDE);
    canvas_push_opacity(ui->canvas, 1 - left * left);
    return ui->reduced_motion ? 0 : SIZE_SLIDE * left * left;
}

void ui_arrived(Ui *ui) {
    canvas_pop(ui->canvas);
}

static void note_words(Ui *ui, Rect box, const char *text) {
    if (ui_in_sight(ui, box)) {
        text_append(&ui->words, "%s\n", text);
    }
}

static void note_line(Ui *ui, Rect rect, const char *text, TextStyle style) {
    float room = style.max_width;
    style.max_width = 0;
    DrawnLine line = {.rect = rect,
                      .visible = rect_overlap(rect, ui->clips[ui->clip_depth]),
                      .size = style.size,
                      .cut_short = ui_text_width(ui, text, style) > room,
                      .in_clip = ui->clip_depth > 0,
                      .widgets_before = ui->widgets.count};
    text_copy(line.text, sizeof line.text, text);
    ARRAY_PUSH(&ui->lines, line);
}

static float draw_line(Ui *ui, Rect box, const char *text, TextStyle style) {
    static const float across[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};
    style.colour = style.colour ? style.colour : COLOUR_INK;
    style.max_width = scalar_max(box.width, 0) + 0.5f;
    Vec2 at = {box.x + box.width * across[style.align], box.y + box.height / 2};
    float width = canvas_text(ui->canvas, at, text, style);
    if (ui->notes_lines && text[0]) {
        at.x -= width * across[style.align];
        note_line(ui, (Rect){at.x, at.y - style.size / 2, width, style.size}, text, style);
    }
    return width;
}

float ui_text(Ui *ui, Rect box, const char *text, TextStyle style) {
    note_words(ui, box, text);
    return draw_line(ui, box, text, style);
}

float ui_text_width(Ui *ui, const char *text, TextStyle style) {
    return text ? canvas_text_width(ui->canvas, text, style) : 0;
}

void ui_text_left(Ui *ui, Rect *row, const char *text, TextStyle style, float gap) {
    cut_left(row, ui_text(ui, *row, text, style) + gap);
}

void ui_text_right(Ui *ui, Rect *row, const char *text, TextStyle style, float gap) {
    style.align = ALIGN_RIGHT;
    cut_right(row, ui_text(ui, *row, text, style) + gap);
}

void ui_icon_left(Ui *ui, Rect *row, Icon icon, float size, Colour colour, float gap) {
    icon_draw(ui->canvas, icon, rect_centre(cut_left(row, size)), size, colour);
    cut_left(row, gap);
}

void ui_label(Ui *ui, Rect box, const char *text) {
    char capitals[128];
    text_copy(capitals, sizeof capitals, text);
    for (char *letter = capitals; *letter; letter++) {
        *letter = text_upper(*letter);
    }
    note_words(ui, box, text);
    draw_line(ui, box, capitals, TEXT_LABEL(.colour = COLOUR_MUTED));
}

void ui_paragraph(Ui *ui, Rect *rest, const char *text, TextStyle style) {
    float pitch = style.size * TEXT_LINE_HEIGHT;
    note_words(ui, (Rect){rest->x, rest->y, rest->width, pitch}, text);
    while (*text) {
        int length = canvas_text_line(ui->canvas, text, style, rest->width);
        TextStyle line = style;
        line.length = length;
        while (line.length > 1 && isspace((unsigned char)text[line.length - 1])) {
            line.length--;
        }
        draw_line(ui, cut_top(rest, pitch), text, line);
        text += length;
    }
}

float ui_paragraph_height(Ui *ui, float width, const char *text, TextStyle style) {
    int lines = 0;
    for (; *text; lines++) {
        text += canvas_text_line(ui->canvas, text, style, width);
    }
    return (float)lines * style.size * TEXT_LINE_HEIGHT;
}

static TextStyle chip_style(const Chip *chip) {
    return chip->figures ? TEXT_IN(FONT_VALUE, 12, .colour = chip->ink)
                         : TEXT_SMALL_STRONG(.colour = chip->ink);
}

float ui_chip_width(Ui *ui, const Chip *chip) {
    return 14 + (chip->icon ? 17.0f : 0) + ui_text_width(ui, chip->text, chip_style(chip));
}

void ui_chip_left(Ui *ui, Rect *row, const Chip *chip, float gap) {
    float width = scalar_min(ui_chip_width(ui, chip), row->width);
    Rect box = rect_centred(cut_left(row, width), width, SIZE_CHIP);
    cut_left(row, gap);
    canvas_box(ui->canvas, box, (BoxStyle){.fill = chip->fill, .radius = RADIUS_CHIP});
    box = rect_inset(box, 7, 0);
    if (chip->icon) {
        ui_icon_left(ui, &box, chip->icon, 13, chip->ink ? chip->ink : COLOUR_INK, 4);
    }
    ui_text(ui, box, chip->text, chip_style(chip));
}

float ui_keycap_width(Ui *ui, const char *label) {
    return scalar_max(SIZE_CHIP, ui_text_width(ui, label, TEXT_VALUE_SMALL()) + 10);
}

void ui_keycap(Ui *ui, Rect rect, const char *label, bool down) {
    canvas_box(ui->canvas, rect,
               (BoxStyle){.fill = down ? COLOUR_CHOSEN_LIP : COLOUR_KEY_EDGE, .radius = 5});
    Rect face = rect_grown(rect, -1);
    cut_bottom(&face, down ? 0 : 2);
    canvas_box(ui->canvas, face,
               (BoxStyle){.fill = down ? COLOUR_CHOSEN : COLOUR_WHITE, .radius = 4});
    ui_text(ui, face, label, TEXT_VALUE_SMALL(.align = ALIGN_CENTRE));
}

void ui_keycap_left(Ui *ui, Rect *row, const char *label, bool down, float gap) {
    float width = ui_keycap_width(ui, label);
    ui_keycap(ui, rect_centred(cut_left(row, width), width, SIZE_CHIP), label, down);
    cut_left(row, gap);
}

static bool wraps(const Tag *tag) {
    return tag->widest > 0 && !tag->value && !tag->key;
}

Vec2 ui_tag_size(Ui *ui, const Tag *tag) {
    float width = 18 + ui_text_width(ui, tag->text, TEXT_STRONG()) + (tag->icon ? 21.0f : 0);
    if (tag->value) {
        width += 6 + ui_text_width(ui, tag->value, TEXT_VALUE());
    }
    if (tag->key) {
        width += 14 + ui_keycap_width(ui, tag->key) + ui_text_width(ui, tag->action, TEXT_STRONG());
    }
    if (wraps(tag) && width > tag->widest) {
        float room = tag->widest - 18 - (tag->icon ? 21.0f : 0);
        return vec2(tag->widest, 10 + ui_paragraph_height(ui, room, tag->text, TEXT_STRONG()));
    }
    return vec2(scalar_min(width, ui->area.width - 2 * SIZE_MARGIN), tag->key ? 32 : 27);
}

void ui_tag(Ui *ui, Rect rect, const Tag *tag) {
    Colour fill = tag->fill ? tag->fill : COLOUR_INK;
    if (tag->points_down) {
        float x = rect_centre(rect).x, y = rect_bottom(rect) - 1;
        canvas_polygon(ui->canvas, (Vec2[]){{x - 7, y}, {x + 7, y}, {x, y + 7}}, 3, fill);
    }
    canvas_box(ui->canvas, rect, (BoxStyle){.fill = fill, .radius = 7});
    Rect row = rect_inset(rect, 9, 0);
    if (tag->icon) {
        ui_icon_left(ui, &row, tag->icon, 15, tag->icon_colour ? tag->icon_colour : COLOUR_PANEL,
                     6);
    }
    if (wraps(tag) && ui_text_width(ui, tag->text, TEXT_STRONG()) > row.width + 0.5f) {
        cut_top(&row, 5);
        ui_paragraph(ui, &row, tag->text, TEXT_STRONG(.colour = COLOUR_PANEL));
        return;
    }
    ui_text_left(ui, &row, tag->text, TEXT_STRONG(.colour = COLOUR_PANEL), 0);
    if (tag->value) {
        cut_left(&row, 6);
        ui_text_left(ui, &row, tag->value, TEXT_VALUE(.colour = COLOUR_PANEL), 0);
    }
    if (tag->key) {
        cut_left(&row, 8);
        ui_keycap_left(ui, &row, tag->key, false, 6);
        ui_text(ui, row, tag->action, TEXT_STRONG(.colour = COLOUR_PANEL));
    }
}

void ui_hint(Ui *ui) {
    if (!ui->hint[0]) {
        return;
    }
    TextStyle style = TEXT_BODY(.colour = COLOUR_PANEL);
    float width = scalar_min(ui_text_width(ui, ui->hint, style) + 1, 280);
    Rect box = {0, 0, width + 20, ui_paragraph_height(ui, width, ui->hint, style) + 14};
    box.x = rect_centre(ui->hinted).x - box.width / 2;
    box.y = ui->hinted.y - box.height - 8;
    if (box.y < SIZE_MARGIN) {
        box.y = rect_bottom(ui->hinted) + 12;
    }
    if (box.x < 0) {
        box.x = rect_right(ui->hinted) + 14;
        box.y = rect_centre(ui->hinted).y - box.height / 2;
    }
    box = rect_kept_in(box, rect_grown(ui->area, -8));
    canvas_box(
        ui->canvas, box,
        (BoxStyle){
            .fill = COLOUR_INK, .radius = 7, .border = COLOUR_DARK_WELL_HOT, .border_width = 1});
    Rect inside = rect_inset(box, 10, 7);
    ui_paragraph(ui, &inside, ui->hint, style);
}
