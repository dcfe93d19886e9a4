// Air Mail's list: a card for each cave, which starts its flight at once.
#include "screens/challenges/card.h"
#include "screens/shell/chrome.h"
#include "screens/shell/drafting.h"
#include "screens/shell/help.h"
#include "ui/focus.h"

typedef struct {
    Scroll scroll;
    int opens_at; // the listing to bring into sight, or -1
} AirMail;

// Its listings lie together.
typedef struct {
    int first, count;
    int next_up; // the first that is still to be delivered, or else the very first
} Round;

static Round round_of(const Profile *profile) {
    Round round = {.next_up = -1};
    for (int i = profile->listings.count - 1; i >= 0; i--) {
        if (listing_is_air_mail(&profile->listings.items[i])) {
            round.first = i;
            round.count++;
            round.next_up = profile->listings.items[i].record.finishes ? round.next_up : i;
        }
    }
    round.next_up = int_max(round.next_up, round.first);
    return round;
}

static void enter(void *state, Shell *shell) {
    ((AirMail *)state)->opens_at =
        shell->job.just_left ? shell->job.just_left - 1 : round_of(&shell->profile).next_up;
}

static void draw_card(Shell *shell, Rect rect, int index) {
    Ui *ui = &shell->ui;
    const Listing *listing = &shell->profile.listings.items[index];
    if (card_draw(shell, rect, listing) == CARD_OPENED) {
        shell_take_off(shell, index);
    }
    float side = ui_target(ui, 28);
    Rect corner = {rect_right(rect) - side - 8, rect.y + 8, side, side};
    WidgetId id = ui_id("%s.studio", card_id(listing).text);
    if (ui_in_sight(ui, corner) &&
        ui_button(ui, corner,
                  &(Button){id.text, "Studio", "Change the lander, or fly a machine of your own",
                            ICON_WRENCH, .icon_only = true})) {
        shell_open_job(shell, index);
    }
}

static void pass(void *state, Shell *shell) {
    AirMail *list = state;
    Ui *ui = &shell->ui;
    Round round = round_of(&shell->profile);
    Rect body, header = chrome_page(shell, "Air Mail", &body);
    if (ui_button(ui, cut_right(&header, 140),
                  &(Button){"build", "Build a cave", .icon = ICON_PLUS, .look = BUTTON_DARK})) {
        drafting_open(shell, DRAFT_NEW_CAVE);
    }
    cut_right(&header, 16);
    card_draw_tally(shell, header, true);

    CardGrid grid = chrome_grid_begin(ui, &list->scroll, body, card_size(ui), round.count);
    for (int i = 0; i < round.count; i++) {
        Rect card = chrome_grid_card(&grid, i);
        draw_card(shell, card, round.first + i);
        if (round.first + i == list->opens_at &&
            (card.y < body.y || rect_bottom(card) > rect_bottom(body))) {
            list->scroll.wanted = list->scroll.shown = card.y - grid.page.y;
        }
    }
    list->opens_at = -1;
    chrome_grid_end(ui, &list->scroll, &grid);
    ui_navigate(ui, card_id(&shell->profile.listings.items[round.next_up]).text);
}

static const HelpLine help_lines[] = {
    {"The list"},
    {"Fly at once", "Click"},
    {"Choose or change the machine", "The spanner"},
    {"Scroll", "Wheel"},
};

static const Help help = {
    "Air Mail",
    "Take the post to colonies in caves, through air that really moves. Fly them in any order, in "
    "the lander or in a machine of your own. Delivering earns bronze, par earns silver, and three "
    "quarters of par earns gold.",
    {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen airmail_screen = {sizeof(AirMail), enter, pass, NULL, .help = &help};
