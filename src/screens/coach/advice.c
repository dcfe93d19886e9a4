#include "screens/coach/advice.h"

#include "base/text.h"

bool advise(Advising *advising, Ask ask, const char *widget, const char *format, ...) {
    Advice *advice = &advising->advice;
    *advice = (Advice){ask, .widget = ui_id("%s", widget)};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(advice->words, sizeof advice->words, format, arguments);
    va_end(arguments);
    return false;
}

bool advise_going(Advising *advising, ScreenId screen) {
    const char *id = screen == SCREEN_DRIVE     ? "mode.test"
                     : screen == SCREEN_PROGRAM ? "mode.program"
                                                : "mode.studio";
    const Widget *tab = advice_widget(&advising->shell->ui, id);
    return advise(advising, ASK_CLICK, id, "Click %s.", tab ? tab->label : "it");
}

bool advise_typing(Advising *advising, const char *field, const char *what, const char *text) {
    if (advising->shell->ui.typist != ui_key_of(field)) {
        return advise(advising, ASK_CLICK, field, "Click %s.", what);
    }
    advise(advising, ASK_TYPE, field, "Type %s and press Enter.", text);
    text_copy(advising->advice.text, sizeof advising->advice.text, text);
    return false;
}

void advice_add_key(Advice *advice, Key key) {
    if (key != KEY_NONE && advice->key_count < ADVICE_KEY_LIMIT) {
        advice->keys[advice->key_count++] = key;
    }
}

const Widget *advice_widget(const Ui *ui, const char *id) {
    uint64_t key = ui_key_of(id);
    for (int i = ui->widgets.count - 1; i >= 0 && *id; i--) {
        if (ui->widgets.items[i].key == key) {
            return &ui->widgets.items[i];
        }
    }
    return NULL;
}
