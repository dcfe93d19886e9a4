#include "screens/shell/brief.h"

#include "challenge/objectives.h"
#include "challenge/rules.h"
#include "screens/shell/chrome.h"
#include "screens/shell/screening.h"
#include "ui/focus.h"
#include "ui/menu.h"

static const float CARD_WIDTH = 280, DIALOG_WIDTH = 580, ROW = 26;

// At most `lines` lines, the last cut short if there is more.
static void draw_opening_lines(Ui *ui, Rect *rest, const char *text, int lines) {
    TextStyle style = TEXT_BODY();
    for (; *text && lines > 0; lines--) {
        int length = canvas_text_line(ui->canvas, text, style, rest->width);
        char line[TEXT_SIZE(300)];
        text_format(line, sizeof line, "%.*s", lines > 1 ? length : (int)strlen(text), text);
        ui_text(ui, cut_top(rest, style.size * TEXT_LINE_HEIGHT), line, style);
        text += length;
    }
}

bool brief_card(Shell *shell) {
    Ui *ui = &shell->ui;
    const Level *level = &shell->job.level;
    const float pitch = TEXT_BODY().size * TEXT_LINE_HEIGHT;
    bool has_rules = rules_notes(level).count > 0;
    int lines = (int)scalar_round(
        ui_paragraph_height(ui, CARD_WIDTH - 32, level->brief, TEXT_BODY()) / pitch);
    lines = int_min(lines, has_rules ? 2 : 3);
    Rect bar = chrome_top_bar(ui);
    Rect card = {bar.x, rect_bottom(bar) + bar.y, CARD_WIDTH,
                 38 + pitch * (float)lines + (has_rules ? 28.0f : 0)};
    bool clicked = ui_card(ui, &card, &(WidgetDef){"brief", "Brief"}, PANEL_LIGHT).clicked;
    Rect rest = rect_inset(card, 14, 10);
    Rect heading = cut_top(&rest, 14);
    cut_top(&rest, 4);
    ui_label(ui, heading, "Brief");
    icon_draw(ui->canvas, ICON_NEXT, rect_centre(cut_right(&heading, 10)), 12, COLOUR_MUTED);
    ui_text_right(ui, &heading, level->hint[0] ? "More, and a hint" : "More",
                  TEXT_SMALL(.colour = COLOUR_MUTED), 0);
    draw_opening_lines(ui, &rest, level->brief, lines);
    Rect chips = cut_bottom(&rest, SIZE_CHIP);
    chrome_rule_chips(ui, &chips, level);
    return clicked;
}

static void draw_heading(Ui *ui, Rect *rest, const char *heading) {
    cut_top(rest, 12);
    ui_label(ui, cut_top(rest, 18), heading);
}

static void draw_objectives(Ui *ui, Rect *rest, const Level *level) {
    draw_heading(ui, rest, level->is_scored ? "For points" : "Objectives");
    ARRAY_EACH (objective, &level->objectives) {
        Rect row = cut_top(rest, ROW);
        ui_icon_left(ui, &row, objective->fails ? ICON_BAN : ICON_FLAG, 16,
                     objective->fails ? COLOUR_BAN : COLOUR_GOAL_TEXT, 8);
        if (objective->hold > 0) {
            ui_text_right(ui, &row, ui_id("for %s s", chrome_amount(objective->hold).text).text,
                          TEXT_VALUE(.colour = COLOUR_MUTED), 8);
        }
        ui_text(ui, row, objective_label(objective).text, TEXT_LEAD_STRONG());
    }
}

static void draw_rules(Ui *ui, Rect *rest, const RuleNotes *notes) {
    draw_heading(ui, rest, "Rules");
    for (int i = 0; i < notes->count; i++) {
        Rect row = cut_top(rest, ROW);
        ui_chip_left(ui, &row, &(Chip){notes->items[i].label, ICON_BAN, COLOUR_BAN, COLOUR_WHITE},
                     8);
        ui_text(ui, row, notes->items[i].meaning, TEXT_BODY());
    }
}

static void draw_medals(Ui *ui, Rect row, const Level *level) {
    for (int medal = MEDAL_GOLD; medal >= MEDAL_SILVER; medal--) {
        badge_draw(ui->canvas, (Badge)medal, rect_centre(cut_left(&row, 24)), 22);
        cut_left(&row, 4);
        WidgetId mark =
            level->is_scored
                ? ui_id("%d", medal_score((Medal)medal, level->scoring.gold))
                : ui_id("%s", chrome_minutes(medal_seconds((Medal)medal, level->par)).text);
        ui_text_left(ui, &row, mark.text, TEXT_VALUE(), 14);
    }
}

#define HINT_STYLE TEXT_LEAD(.colour = COLOUR_READS_TEXT)

typedef struct {
    const char *texts[2];
    int count;
} Hints;

static Hints hints_of(const Level *level) {
    Hints hints = {0};
    if (level->hint[0]) {
        hints.texts[hints.count++] = level->hint;
    }
    if (level->second_hint[0]) {
        hints.texts[hints.count++] = level->second_hint;
    }
    return hints;
}

static float hint_height(Ui *ui, const char *text) {
    return 30 + ui_paragraph_height(ui, DIALOG_WIDTH - 48, text, HINT_STYLE);
}

// One button gives a little more away each time that it is pressed: the hints, then the proof.
static void offer_help(Shell *shell, Rect rect, const Hints *hints, int *shown) {
    Ui *ui = &shell->ui;
    const Level *level = &shell->job.level;
    if (*shown == hints->count) {
        Button show = {"brief.proof", "Show me", "Watch a machine that wins", ICON_FILM,
                       .text = TEXT_BUTTON()};
        if (level->has_proof && ui_button(ui, rect, &show)) {
            screening_watch_proof(shell, level);
        }
    } else if (ui_button(ui, rect,
                         &(Button){"brief.hint", *shown ? "Another hint" : "A hint",
                                   .icon = ICON_BULB, .text = TEXT_BUTTON()})) {
        shell->brief_sheet.scroll.wanted = 1e6f; // to its foot, where the hint is
        shell->brief_sheet.content += hint_height(ui, hints->texts[(*shown)++]);
    }
}

bool brief_dialog(Shell *shell, int *hints_shown) {
    Ui *ui = &shell->ui;
    const Level *level = &shell->job.level;
    RuleNotes notes = rules_notes(level);
    Hints hints = hints_of(level);
    int goals = level->objectives.count;
    float height = 146 + ui_paragraph_height(ui, DIALOG_WIDTH - 48, level->brief, TEXT_LEAD()) +
                   ROW * (float)(goals + notes.count) +
                   30 * (float)((goals > 0) + (notes.count > 0));
    *hints_shown = int_min(*hints_shown, hints.count);
    for (int i = 0; i < *hints_shown; i++) {
        height += hint_height(ui, hints.texts[i]);
    }

    bool closed = false;
    Rect rest = ui_dialog(ui, level->name, vec2(DIALOG_WIDTH, height), &closed);
    Rect buttons = cut_bottom(&rest, 42);
    cut_bottom(&rest, 8);
    rest = ui_page_begin(ui, &shell->brief_sheet, rest);
    ui_paragraph(ui, &rest, level->brief, TEXT_LEAD());
    if (goals > 0) {
        draw_objectives(ui, &rest, level);
    }
    if (notes.count > 0) {
        draw_rules(ui, &rest, &notes);
    }
    for (int i = 0; i < *hints_shown; i++) {
        draw_heading(ui, &rest, i == 0 ? "Hint" : "Second hint");
        ui_paragraph(ui, &rest, hints.texts[i], HINT_STYLE);
    }
    ui_page_end(ui, &shell->brief_sheet, "brief.scroll", rest);
    ui_scroll_by_arrows(ui, &shell->brief_sheet.scroll);

    closed |=
        ui_button(ui, cut_right(&buttons, 130),
                  &(Button){"brief.close", "Got it", .look = BUTTON_CHOSEN, .text = TEXT_BUTTON()});
    cut_right(&buttons, 8);
    offer_help(shell, cut_right(&buttons, 160), &hints, hints_shown);
    if (goals > 0 && (!level->is_scored || level->scoring.gold > 0)) {
        draw_medals(ui, buttons, level);
    }
    ui_navigate(ui, "brief.close");
    ui_arrived(ui);
    shell->brief_sheet = closed ? (Sheet){0} : shell->brief_sheet;
    return closed;
}
