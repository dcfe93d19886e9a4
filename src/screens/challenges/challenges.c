// The list of challenges: the campaign, and after it the player's own.
#include "screens/challenges/card.h"
#include "screens/shell/chrome.h"
#include "screens/shell/drafts.h"
#include "ui/focus.h"
#include "ui/menu.h"

enum {
    FILTER_ALL,
    FILTER_OWN = SKILL_EXPERT + 2, // the skills lie between
};

typedef struct {
    int filter;
    Scroll scroll;
    int removing; // 1 + the listing that the player is being asked about, or 0
} Challenges;

static bool passes(const Listing *listing, int filter) {
    if (filter == FILTER_OWN) {
        return listing->number == 0;
    }
    return filter == FILTER_ALL || (int)level_skill(&listing->level) == filter - 1;
}

static void draw_tally(Shell *shell, Rect header) {
    Ui *ui = &shell->ui;
    int medals[MEDAL_GOLD + 1] = {0}, count = 0;
    ARRAY_EACH (listing, &shell->profile.listings) {
        count += listing->number > 0;
        medals[listing_medal(listing)] += listing->number > 0;
    }
    int solved = count - medals[MEDAL_NONE];
    ui_meter(ui, rect_centred(cut_left(&header, 150), 150, 10),
             (float)solved / (float)int_max(count, 1), COLOUR_CHOSEN, COLOUR_DARK_WELL);
    cut_left(&header, 14);
    ui_text_left(ui, &header, ui_id("%d / %d", solved, count).text,
                 TEXT_VALUE(.colour = COLOUR_PANEL), 5);
    ui_text(ui, header, "solved", TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK));
    for (int medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        ui_text_right(ui, &header, ui_id("%d", medals[medal]).text,
                      TEXT_IN(FONT_VALUE, 16, .colour = COLOUR_PANEL), 6);
        badge_draw(ui->canvas, (Badge)medal, rect_centre(cut_right(&header, 26)), 26);
        cut_right(&header, 20);
    }
}

static void draw_filters(Challenges *challenges, Ui *ui, Rect row) {
    static const Button filters[] = {
        {"filter.all", "All"},   {"filter.easy", "Easy"},     {"filter.medium", "Medium"},
        {"filter.hard", "Hard"}, {"filter.expert", "Expert"}, {"filter.own", "Made by you"},
    };
    const float padding = 32;
    float width = 6;
    for (int i = 0; i < COUNT_OF(filters); i++) {
        width += ui_button_width(ui, &filters[i]) + padding;
    }
    row = cut_left(&row, width);
    ui_panel(ui, row, PANEL_LIGHT);
    row = rect_inset(row, 3, 3);
    for (int i = 0; i < COUNT_OF(filters); i++) {
        Button button = filters[i];
        button.look = BUTTON_BARE;
        button.chosen = challenges->filter == i;
        if (ui_button(ui, cut_left(&row, ui_button_width(ui, &button) + padding), &button)) {
            challenges->filter = i;
            challenges->scroll = (Scroll){0};
        }
    }
}

static void draw_fun_switch(Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    Preferences *preferences = &shell->profile.preferences;
    row = cut_right(&row, 308);
    ui_panel(ui, row, PANEL_LIGHT);
    row = rect_inset(row, 8, 0);
    if (ui_switch(ui, row, &(WidgetDef){"fun", "Fun mode"}, preferences->fun)) {
        preferences->fun = !preferences->fun;
        shell_save_preferences(shell);
    }
    cut_left(&row, 6);
    ui_text_left(ui, &row, "Fun mode", TEXT_STRONG(), 8);
    ui_text(ui, row, "Rules off, nothing recorded", TEXT_BODY(.colour = COLOUR_MUTED));
}

static void draw_cards(Challenges *challenges, Shell *shell, Rect view) {
    Ui *ui = &shell->ui;
    int count = 0;
    ARRAY_EACH (listing, &shell->profile.listings) {
        count += passes(listing, challenges->filter);
    }
    if (count == 0) {
        ui_text(ui, rect_centred(view, view.width, 80),
                challenges->filter == FILTER_OWN
                    ? "Build a level, or paste one's code, and it is kept here."
                    : "No challenge is of that skill.",
                TEXT_NAME(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    CardGrid grid = chrome_grid_begin(ui, &challenges->scroll, view, CARD_SIZE, count);
    for (int i = 0, shown = 0; i < shell->profile.listings.count; i++) {
        const Listing *listing = &shell->profile.listings.items[i];
        if (!passes(listing, challenges->filter)) {
            continue;
        }
        CardAction action = card_draw(shell, chrome_grid_card(&grid, shown++), listing);
        if (action == CARD_OPENED) {
            shell_take_on(shell, i);
        } else if (action == CARD_REMOVED) {
            challenges->removing = i + 1;
        }
    }
    chrome_grid_end(ui, &challenges->scroll, &grid);
}

static void ask_about_removing(Challenges *challenges, Shell *shell) {
    int index = challenges->removing - 1;
    char question[400];
    text_format(question, sizeof question, "To get %s back you will need its file or its code.",
                shell->profile.listings.items[index].level.name);
    Answer answer = ui_confirm(&shell->ui, "Remove this level?", question, "Remove", "Keep it");
    if (answer == ANSWER_YES) {
        Error error;
        shell_check_saved(shell, profile_remove_level(&shell->profile, index, &error), &error);
    }
    challenges->removing = answer == ANSWER_NONE ? challenges->removing : 0;
}

static void enter(void *state, Shell *shell) {
    (void)shell;
    ((Challenges *)state)->removing = 0;
}

static void pass(void *state, Shell *shell) {
    Challenges *challenges = state;
    Ui *ui = &shell->ui;
    Rect body;
    draw_tally(shell, chrome_page(shell, "Challenges", &body));
    Rect row = cut_top(&body, SIZE_BUTTON);
    draw_filters(challenges, ui, row);
    Button build = {"build", "Build a level", .icon = ICON_PLUS, .chosen = true};
    if (challenges->filter != FILTER_OWN) {
        draw_fun_switch(shell, row);
    } else if (ui_button(ui, cut_right(&row, 160), &build)) {
        drafts_open(shell, DRAFT_NEW);
    }
    cut_top(&body, 8);
    draw_cards(challenges, shell, body);

    int next = int_max(profile_next_up(&shell->profile), 0);
    bool listed = next < shell->profile.listings.count &&
                  passes(&shell->profile.listings.items[next], challenges->filter);
    ui_navigate(ui, listed ? card_id(&shell->profile.listings.items[next]).text : "filter.all");
    if (challenges->removing) {
        ask_about_removing(challenges, shell);
    }
}

const Screen challenges_screen = {sizeof(Challenges), enter, pass, NULL};
