// How the forecast ends, in two lines. A click goes there, or looks further if it does not end.
#include "screens/program/program.h"

#include "screens/shell/chrome.h"

typedef struct {
    WidgetId title;
    char detail[REASON_SIZE + 64];
    Icon icon; // if there is no badge
    Badge badge;
    Colour fill, ink;
} Wording;

#define COLOUR_BAN_PALE COLOUR(0xfde0d8)

enum {
    MOST_LINES = 6
};

Snippet program_time(uint32_t ticks) {
    Snippet time = chrome_stopwatch(seconds_from_ticks(ticks)), words;
    text_format(words.text, sizeof words.text, strchr(time.text, ':') ? "%s" : "%s s", time.text);
    return words;
}

static Wording wording(WidgetId title, const char *detail, Icon icon, Colour fill, Colour ink) {
    Wording result = {title, .icon = icon, .fill = fill, .ink = ink};
    text_copy(result.detail, sizeof result.detail, detail);
    return result;
}

static Wording word_win(const GameStatus *status, const Level *level) {
    Wording result = wording(ui_id("Wins in %s", program_time(status->clock).text), status->reason,
                             ICON_TICK, COLOUR_GOAL_PALE, COLOUR_GOAL_TEXT);
    result.badge = (Badge)medal_of_win(level, seconds_from_ticks(status->clock), status->score);
    return result;
}

static Wording word_fault(const AttemptResult *result) {
    const ScriptFault *fault = &result->fault;
    WidgetId place = fault->line > 0 ? ui_id(" in line %d", fault->line) : (WidgetId){""};
    return wording(ui_id("Error%s at %s", place.text, program_time(result->fault_tick).text),
                   fault->message, ICON_WARNING, COLOUR_CHOSEN_PALE, COLOUR_WARNING_TEXT);
}

static bool can_look_further(const Outlook *outlook) {
    const AttemptResult *result = &outlook->forecast.result;
    return outlook->forecast.is_complete && result->status.outcome == OUTCOME_UNFINISHED &&
           !result->has_fault && result->ticks == outlook->last_tick &&
           outlook->last_tick < FORECAST_LONGEST;
}

static Wording word(const Outlook *outlook, const Level *level) {
    const Forecast *forecast = &outlook->forecast;
    const AttemptResult *result = &forecast->result;
    const GameStatus *status = &result->status;
    if (result->refused) {
        return wording(ui_id("It may not start"), status->reason, ICON_BAN, COLOUR_BAN_PALE,
                       COLOUR_BAN);
    }
    if (result->has_fault) {
        return word_fault(result);
    }
    if (status->outcome == OUTCOME_WON) {
        return word_win(status, level);
    }
    if (status->outcome == OUTCOME_LOST) {
        return wording(ui_id("Loses at %s", program_time(result->ticks).text), status->reason,
                       ICON_CROSS, COLOUR_BAN_PALE, COLOUR_BAN);
    }
    Snippet reached = chrome_minutes(seconds_from_ticks(result->ticks));
    if (forecast->is_complete) {
        return wording(ui_id("Still going at %s", reached.text),
                       can_look_further(outlook) ? "With no key pressed. Click to look further."
                                                 : "With no key pressed.",
                       ICON_CLOCK, COLOUR_WELL, COLOUR_MUTED);
    }
    if (outlook->is_asked && !outlook->task) {
        return wording(ui_id("Cut short at %s", reached.text),
                       "The browser stopped this forecast. An edit starts another.", ICON_WARNING,
                       COLOUR_BAN_PALE, COLOUR_BAN);
    }
    return wording(ui_id("Looking ahead"), ui_id("%s so far", reached.text).text, ICON_CLOCK,
                   COLOUR_READS_PALE, COLOUR_READS_TEXT);
}

static void answer_click(Outlook *outlook) {
    const AttemptResult *result = &outlook->forecast.result;
    if (can_look_further(outlook)) {
        outlook->last_tick = (uint32_t)int_min(3 * (int)outlook->last_tick, FORECAST_LONGEST);
        outlook_renew(outlook);
    } else {
        outlook_seek(outlook, result->has_fault ? result->fault_tick : result->ticks);
    }
}

// A reason of more than two lines makes it grow upwards, over the course, so nothing else moves.
void program_draw_verdict(Outlook *outlook, Shell *shell, Rect rect) {
    const float sign_room = 46, title_height = 19, line_height = 12 * TEXT_LINE_HEIGHT;
    Ui *ui = &shell->ui;
    Wording words = word(outlook, &shell->job.level);
    TextStyle small = TEXT_SMALL(.colour = words.ink);
    float width = rect.width - sign_room - 8;
    float height = title_height + scalar_min(ui_paragraph_height(ui, width, words.detail, small),
                                             MOST_LINES * line_height);
    float growth = scalar_max(height + 8 - rect.height, 0);
    rect = (Rect){rect.x, rect.y - growth, rect.width, rect.height + growth};

    Touch touch = ui_touch(ui, rect, &(WidgetDef){"forecast.outcome", words.title.text});
    ui_well(ui, rect, colour_mix(words.fill, words.ink, 0.08f * touch.glow));
    if (touch.focused) {
        ui_outline(ui, rect, RADIUS_BUTTON, SIZE_FOCUS);
    }
    Rect place = cut_left(&rect, sign_room);
    Vec2 sign = rect_centre(place);
    if (words.badge != BADGE_UNWON) {
        static const char *const metals[] = {
            [BADGE_BRONZE] = "Bronze", [BADGE_SILVER] = "Silver", [BADGE_GOLD] = "Gold"};
        ui_touch(ui, place,
                 &(WidgetDef){"forecast.medal", metals[words.badge], .role = WIDGET_MARK});
        badge_draw(ui->canvas, words.badge, sign, 30);
    } else {
        icon_draw(ui->canvas, words.icon, sign, 22, words.ink);
    }
    Rect text = {rect.x, rect_centre(rect).y - height / 2, width, height};
    ui_push_clip(ui, text);
    ui_text(ui, cut_top(&text, title_height), words.title.text, TEXT_LEAD_STRONG());
    ui_paragraph(ui, &text, words.detail, small);
    ui_pop_clip(ui);
    if (touch.clicked) {
        answer_click(outlook);
    }
}
