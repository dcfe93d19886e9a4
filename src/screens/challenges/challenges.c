// The list of challenges: the campaign by chapter, and after it the player's own.
#include "screens/challenges/sections.h"
#include "screens/shell/chrome.h"
#include "screens/shell/drafting.h"
#include "screens/shell/help.h"
#include "ui/focus.h"
#include "ui/menu.h"

typedef struct {
    int filter;
    Scroll scroll;
    int removing; // 1 + the listing that the player is being asked about, or 0
    int opens_at; // 1 + the listing to bring into sight, or 0
    bool has_opened;
} Challenges;

static void draw_filters(Challenges *challenges, Ui *ui, Rect *rest) {
    static const Button filters[] = {
        {"filter.all", "All"},   {"filter.easy", "Easy"},     {"filter.medium", "Medium"},
        {"filter.hard", "Hard"}, {"filter.expert", "Expert"}, {"filter.own", "Made by you"},
    };
    const float padding = ui_fit(ui, 32, 22);
    float width = 6;
    for (int i = 0; i < COUNT_OF(filters); i++) {
        width += ui_button_width(ui, &filters[i]) + padding;
    }
    Rect row = cut_left(rest, width);
    ui_panel(ui, row, PANEL_LIGHT);
    row = rect_inset(row, 3, ui_fit(ui, 3, 2));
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
    row = cut_right(&row, ui_fit(ui, 308, 136));
    ui_panel(ui, row, PANEL_LIGHT);
    row = rect_inset(row, 8, 0);
    if (ui_switch(ui, row, &(WidgetDef){"fun", "Fun mode"}, preferences->fun)) {
        preferences->fun = !preferences->fun;
        shell_save_preferences(shell);
    }
    cut_left(&row, 6);
    ui_text_left(ui, &row, "Fun mode", TEXT_STRONG(), 8);
    if (!ui->compact) {
        ui_text(ui, row, "Rules off, nothing recorded", TEXT_BODY(.colour = COLOUR_MUTED));
    }
}

// Shows the chapter at the top of the view, and goes to another.
static void draw_chapter_menu(Challenges *challenges, Ui *ui, Rect rect, const Sections *page) {
    MenuItem items[SECTION_COUNT];
    int sections[SECTION_COUNT], count = 0, chosen = 0;
    int shown = sections_at(page, challenges->scroll.wanted + 1);
    for (int i = 0; i < SECTION_COUNT; i++) {
        if (page->sections[i].count > 0) {
            chosen = i == shown ? count : chosen;
            sections[count] = i;
            items[count++] = menu_item(i == SECTION_OWN ? "own" : chapter_names[i],
                                       chapter_info((Chapter)i)->title);
        }
    }
    if (count < 2) {
        return;
    }
    ui_panel(ui, rect, PANEL_LIGHT);
    rect = rect_inset(rect, 3, ui_fit(ui, 3, 2));
    cut_left(&rect, 10);
    ui_text_left(ui, &rect, "Chapter", TEXT_STRONG(), 8);
    if (ui_drop_down(ui, rect, "chapter", items, count, &chosen)) {
        // At once: sliding there would draw the picture of every card on the way.
        challenges->scroll.wanted = challenges->scroll.shown = page->sections[sections[chosen]].top;
    }
}

// Unless the card that it is to open at is already in sight.
static void scroll_to_opening(Challenges *challenges, const Shell *shell, const Sections *page,
                              float height) {
    int listing = challenges->opens_at - 1;
    challenges->opens_at = 0;
    if (listing >= 0 && listing < shell->profile.listings.count &&
        filter_passes(page->filter, &shell->profile.listings.items[listing])) {
        Rect row = sections_row_of(page, shell, listing);
        Scroll *scroll = &challenges->scroll;
        if (row.y < scroll->wanted || rect_bottom(row) > scroll->wanted + height) {
            scroll->wanted = scroll->shown = row.y;
        }
    }
}

static void draw_cards(Challenges *challenges, Shell *shell, Rect body, const Sections *sections) {
    const float rim = 8; // room for a card to be outlined
    Ui *ui = &shell->ui;
    if (sections_at(sections, 0) < 0) {
        ui_text(ui, rect_centred(body, body.width, 80),
                challenges->filter == FILTER_OWN
                    ? "Build a level, or paste one's code, and it is kept here."
                    : "No challenge is of that skill.",
                TEXT_NAME(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    Rect view = rect_inset(body, -rim, 0);
    Rect page = ui_scroll_begin(ui, &challenges->scroll, view, sections->height);
    CardChoice choice = sections_draw(sections, shell, rect_inset(page, rim, 0));
    Rect bar = {rect_right(view) + 4, view.y + 8, 5, view.height - 24};
    ui_scroll_end(ui, &challenges->scroll, "scroll", bar, sections->height - view.height);
    if (choice.action == CARD_OPENED) {
        shell_take_on(shell, choice.listing);
    } else if (choice.action == CARD_REMOVED) {
        challenges->removing = choice.listing + 1;
    }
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

// It opens at the level that the player has just left, or the first time at the next to be solved.
static void enter(void *state, Shell *shell) {
    Challenges *challenges = state;
    challenges->removing = 0;
    if (shell->job.just_left) {
        challenges->opens_at = shell->job.just_left;
    } else if (!challenges->has_opened) {
        challenges->opens_at = profile_next_up(&shell->profile) + 1;
    }
    challenges->has_opened = true;
}

static void pass(void *state, Shell *shell) {
    Challenges *challenges = state;
    Ui *ui = &shell->ui;
    Rect body;
    card_draw_tally(shell, chrome_page(shell, "Challenges", &body), false);
    Rect row = cut_top(&body, SIZE_BUTTON);
    draw_filters(challenges, ui, &row);
    Sections sections = sections_lay_out(shell, challenges->filter, body.width);
    scroll_to_opening(challenges, shell, &sections, body.height - 8);
    cut_left(&row, 12);
    draw_chapter_menu(challenges, ui, cut_left(&row, 220), &sections);
    Button build = {"build", "Build a level", .icon = ICON_PLUS, .chosen = true};
    if (challenges->filter != FILTER_OWN) {
        draw_fun_switch(shell, row);
    } else if (ui_button(ui, cut_right(&row, 160), &build)) {
        drafting_open(shell, DRAFT_NEW);
    }
    cut_top(&body, 8);
    draw_cards(challenges, shell, body, &sections);

    int next = int_max(profile_next_up(&shell->profile), 0);
    bool listed = next < shell->profile.listings.count &&
                  filter_passes(challenges->filter, &shell->profile.listings.items[next]);
    ui_navigate(ui, listed ? card_id(&shell->profile.listings.items[next]).text : "filter.all");
    if (challenges->removing) {
        ask_about_removing(challenges, shell);
    }
}

static const HelpLine help_lines[] = {
    {"The list"},
    {"Take one on", "Click"},
    {"Scroll", "Wheel"},
    {"Add a friend's level", HELP_KEYS(HOTKEY_PASTE)},
};

static const Help help = {
    "Challenges",
    "Take them in any order. A card shows the budget, the par time and, in red, any special rules. "
    "Finishing earns bronze, par earns silver, and three quarters of par earns gold. Fun mode "
    "lifts the rules and records nothing.",
    {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen challenges_screen = {sizeof(Challenges), enter, pass, NULL, .help = &help};
