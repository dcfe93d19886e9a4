#include "screens/shell/touch_key.h"

#include "screens/shell/fingers.h"
#include "ui/widgets.h"

void touch_key_draw(Shell *shell, Rect rect, TouchKey key) {
    Ui *ui = &shell->ui;
    if (key.key == KEY_NONE) {
        return;
    }
    ui_panel_face(ui, rect, keys_has(&shell->driver.down, key.key) ? PANEL_CHOSEN : PANEL_LIGHT);
    ui_touch(ui, rect,
             &(WidgetDef){ui_id(FINGER_KEY_PREFIX "%s", key_code(key.key)).text, key.meaning});
    bool is_large = rect.height > 70;
    Rect face = rect_centred(rect, rect.width - 4, is_large ? 58 : 42);
    Rect sign = cut_top(&face, is_large ? 32 : 24);
    if (key.icon) {
        icon_draw(ui->canvas, key.icon, rect_centre(sign), sign.height - 3, COLOUR_INK);
    } else {
        KeyLabel label = ui_key_label(ui, key.shown_as ? key.shown_as : key.key);
        TextStyle style = strlen(label.text) > 3 ? TEXT_SMALL_STRONG() : TEXT_NAME();
        style.align = ALIGN_CENTRE;
        ui_text(ui, sign, label.text, style);
    }
    ui_text(ui, face, key.meaning, TEXT_IN(FONT_STRONG, is_large ? 13 : 11, .align = ALIGN_CENTRE));
}
