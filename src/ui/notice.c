#include "ui/notice.h"

#include "base/text.h"
#include "ui/paint.h"

static const float LETTERS_READ_A_SECOND = 18;
static const float WIDEST = 440;

void notice_show(Notice *notice, NoticeTone tone, const char *format, ...) {
    char text[sizeof notice->text]; // an argument may be the notice itself
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy(notice->text, sizeof notice->text, text);
    notice->tone = tone;
    notice->seconds_left = 2.5f + (float)strlen(notice->text) / LETTERS_READ_A_SECOND;
}

void notice_draw(Notice *notice, Ui *ui, float bottom) {
    static const struct {
        Icon icon;
        Colour colour;
    } tones[] = {
        [NOTICE_GOOD] = {ICON_TICK, COLOUR_GOAL_TEXT},
        [NOTICE_WARNING] = {ICON_WARNING, COLOUR_WARNING_TEXT},
        [NOTICE_BAD] = {ICON_BAN, COLOUR_BAN},
    };
    notice->seconds_left -= ui->seconds;
    if (notice->seconds_left <= 0) {
        notice->seconds_left = 0;
        return;
    }
    TextStyle style = TEXT_STRONG();
    float width = scalar_min(ui_text_width(ui, notice->text, style) + 1, WIDEST);
    float height = ui_paragraph_height(ui, width, notice->text, style);

    canvas_push_opacity(ui->canvas, scalar_min(notice->seconds_left / SECONDS_SLIDE, 1));
    float top = bottom - height - 22 + ui_arriving(ui, "notice");
    Rect box = {rect_centre(ui->area).x - width / 2 - 28, top, width + 56, height + 22};
    ui_panel_face(ui, box, PANEL_LIGHT);
    ui_touch(ui, box, &(WidgetDef){.id = "notice", .label = notice->text, .role = WIDGET_MARK});
    Rect inside = rect_inset(box, 14, 11);
    ui_icon_left(ui, &inside, tones[notice->tone].icon, 18, tones[notice->tone].colour, 10);
    ui_paragraph(ui, &inside, notice->text, style);
    ui_arrived(ui);
    canvas_pop(ui->canvas);
}
