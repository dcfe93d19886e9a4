// The list of mazes: today's, the endless run, one made to order, and the thirty levels.
#include "platform/clock.h"
#include "profile/maze_bests.h"
#include "scene/maze/maze_view.h"
#include "screens/challenges/card.h"
#include "screens/maze/outing.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "ui/focus.h"
#include "ui/menu.h"

static const float WORDS_HEIGHT = 62;

static const char *const mechanism_names[MECHANISM_COUNT] = {"Valves", "Gate", "Third drop",
                                                             "Drains"};

// Its maze is generated when it first comes into sight.
typedef struct {
    Record best;
    bool is_solved;
    MazeCard *card;
    float par;
} Entry;

typedef struct {
    Entry entries[MAZE_LEVEL_COUNT];
    int next_up;
    Scroll scroll;
    bool has_scrolled;
    int day;
    Recipe daily;
    Record daily_best, endless_best;
    bool is_ordering;
    Recipe order;
} Mazes;

static void destroy(void *state) {
    Mazes *mazes = state;
    for (int i = 0; i < MAZE_LEVEL_COUNT; i++) {
        memory_free(mazes->entries[i].card);
    }
}

static void enter(void *state, Shell *shell) {
    Mazes *mazes = state;
    const Profile *profile = &shell->profile;
    mazes->next_up = MAZE_LEVEL_COUNT - 1;
    for (int i = MAZE_LEVEL_COUNT - 1; i >= 0; i--) {
        Recipe recipe = series_level(i);
        mazes->entries[i].best = maze_best(profile, &recipe, false, &shell->troubles);
        mazes->entries[i].is_solved = maze_is_solved(profile, &recipe);
        mazes->next_up = mazes->entries[i].is_solved ? mazes->next_up : i;
    }
    Puzzle daily;
    mazes->day = series_day_at(clock_unix_milliseconds());
    series_daily(&daily, mazes->day);
    mazes->daily = daily.recipe;
    mazes->daily_best = maze_best(profile, &daily.recipe, false, &shell->troubles);
    mazes->endless_best = maze_best(profile, NULL, false, &shell->troubles);
    mazes->is_ordering = false;
}

// ---- The levels

static void prepare(Entry *entry, int index) {
    static const Colour skies[] = {COLOUR(0x8fd0ee), COLOUR(0x8fd6c8), COLOUR(0xc3b6f5),
                                   COLOUR(0xffb7c9), COLOUR(0xffc08a)};
    Recipe recipe = series_level(index);
    Puzzle puzzle;
    puzzle_generate(&puzzle, &recipe, NULL);
    int sky = 0;
    for (int topic = TOPIC_VALVES; topic < TOPIC_COUNT; topic++) {
        sky += index >= series_level_teaching((Topic)topic);
    }
    entry->card = memory_zeroed(1, sizeof *entry->card);
    entry->par = puzzle.par;
    maze_card_fill(entry->card, &puzzle.pipes, skies[sky]);
}

static const char *novelty_of(int index) {
    for (int topic = TOPIC_LEANING; topic < TOPIC_COUNT; topic++) {
        if (series_level_teaching((Topic)topic) == index) {
            return topic == TOPIC_LEANING ? "Leaning" : mechanism_names[topic - TOPIC_VALVES];
        }
    }
    return NULL;
}

static void draw_figures(Ui *ui, Rect row, const Entry *entry, int size) {
    if (entry->best.finishes > 0) {
        ui_text_right(ui, &row, chrome_stopwatch(entry->best.seconds).text,
                      TEXT_IN(FONT_VALUE, 12, .colour = COLOUR_GOAL_TEXT), 4);
    } else if (entry->is_solved) {
        ui_text_right(ui, &row, "Assisted", TEXT_SMALL_STRONG(.colour = COLOUR_GHOST_TEXT), 4);
    }
    ui_icon_left(ui, &row, ICON_CUBE, 15, COLOUR_INK, 4);
    ui_text_left(ui, &row, ui_id("%d", size).text, TEXT_VALUE(), 10);
    ui_icon_left(ui, &row, ICON_CLOCK, 15, COLOUR_INK, 4);
    ui_text(ui, row, chrome_minutes(entry->par).text, TEXT_VALUE());
}

static void draw_level(Entry *entry, Shell *shell, Rect rect, int index) {
    Ui *ui = &shell->ui;
    Recipe recipe = series_level(index);
    Touch touch = ui_card(ui, &rect, &(WidgetDef){ui_id("level.%s", recipe.id).text, recipe.name},
                          PANEL_LIGHT);
    if (touch.clicked) {
        outing_play(shell, &recipe);
    }
    if (!ui_in_sight(ui, rect)) {
        return;
    }
    if (!entry->card) {
        prepare(entry, index);
    }
    Rect picture = cut_top(&rect, rect.height - WORDS_HEIGHT);
    canvas_picture(ui->canvas, picture,
                   maze_card_picture(entry->card, (int)(picture.width * ui->scale),
                                     (int)(picture.height * ui->scale)),
                   (PictureStyle){.radius = RADIUS_PANEL, .square_corners = CORNERS_BOTTOM});
    picture = rect_inset(picture, 8, 8);
    Rect top = cut_top(&picture, SIZE_CHIP), bottom = cut_bottom(&picture, SIZE_CHIP);
    ui_chip_left(ui, &top,
                 &(Chip){ui_id("%02d", index + 1).text, ICON_NONE, COLOUR_INK, COLOUR_PANEL, true},
                 0);
    if (novelty_of(index)) {
        ui_chip_left(ui, &bottom, &(Chip){novelty_of(index), ICON_SPARK, COLOUR_CHOSEN, COLOUR_INK},
                     0);
    }
    card_draw_medal(ui, vec2(rect_right(rect) - 32, rect.y - 12),
                    entry->best.finishes ? medal_for(entry->best.seconds, entry->par) : MEDAL_NONE,
                    touch.hovered || touch.focused);
    Rect words = rect_inset(rect, 12, 9);
    ui_text(ui, cut_top(&words, 24), recipe.name, TEXT_BUTTON());
    draw_figures(ui, words, entry, recipe.size);
}

// ---- The other ways to play

static bool draw_way(Ui *ui, Rect rect, const WidgetDef *def, Icon icon, Colour colour,
                     const char *note) {
    bool clicked = ui_card(ui, &rect, def, PANEL_LIGHT).clicked;
    rect = rect_inset(rect, 8, 8);
    Rect tile = cut_left(&rect, rect.height);
    canvas_box(ui->canvas, tile, (BoxStyle){.fill = colour, .radius = RADIUS_BUTTON});
    icon_draw(ui->canvas, icon, rect_centre(tile), 22, COLOUR_WHITE);
    cut_left(&rect, 12);
    ui_text(ui, cut_top(&rect, rect.height / 2 + 2), def->label, TEXT_BUTTON());
    ui_text(ui, rect, note, TEXT_SMALL(.colour = COLOUR_MUTED));
    return clicked;
}

static void draw_ways(Mazes *mazes, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    Snippet date = series_date(mazes->day);
    WidgetId daily =
        mazes->daily_best.finishes > 0
            ? ui_id("%s · best %s", date.text, chrome_stopwatch(mazes->daily_best.seconds).text)
            : ui_id("%s · the same for all", date.text);
    WidgetId endless = mazes->endless_best.finishes > 0
                           ? ui_id("Best: %d cleared", mazes->endless_best.score)
                           : ui_id("Ever harder, until you lose one");
    if (draw_way(ui, rect_column(row, 0, 3, 16), &(WidgetDef){"daily", "Today's maze"}, ICON_CLOCK,
                 COLOUR_MOVES, daily.text)) {
        outing_play(shell, &mazes->daily);
    }
    if (draw_way(ui, rect_column(row, 1, 3, 16), &(WidgetDef){"endless", "Endless run"}, ICON_RETRY,
                 COLOUR_THINKS, endless.text)) {
        outing_start_endless(shell);
    }
    if (draw_way(ui, rect_column(row, 2, 3, 16), &(WidgetDef){"order", "Made to order"},
                 ICON_SLIDERS, COLOUR_SHARES, "Any size, with any mechanisms")) {
        mazes->is_ordering = true;
        mazes->order.size = mazes->order.size ? mazes->order.size : 5;
    }
}

static void draw_order(Mazes *mazes, Shell *shell) {
    Ui *ui = &shell->ui;
    Recipe *order = &mazes->order;
    bool closed = false;
    Rect rest = ui_dialog(ui, "Made to order", vec2(440, ui_fit(ui, 352, 332)), &closed);
    Rect row = cut_top(&rest, SIZE_BUTTON);
    float size = (float)order->size;
    ui_text(ui, cut_left(&row, 110), ui_id("%d cells a side", order->size).text, TEXT_STRONG());
    ui_slider(ui, row, &(Slider){"order.size", "Size", MAZE_LEAST_SIZE, MAZE_SIZE_LIMIT, 1, 5},
              &size);
    order->size = (int32_t)scalar_round(size);
    bool has_room = order->size >= MAZE_LEAST_SIZE_WITH_MECHANISMS;
    for (int i = 0; i < MECHANISM_COUNT; i++) {
        WidgetId id = ui_id("order.%s", mechanism_ids[i]);
        row = cut_top(&rest, SIZE_BUTTON);
        ui_text(ui, row, mechanism_names[i],
                TEXT_STRONG(.colour = has_room ? COLOUR_INK : COLOUR_DISABLED));
        WidgetDef def = {id.text, mechanism_names[i], has_room ? NULL : "This cube is too small.",
                         !has_room};
        order->mechanisms ^=
            (uint32_t)ui_switch(ui, row, &def, has_room && recipe_has(order, (Mechanism)i)) << i;
    }
    if (ui_button(ui, cut_bottom(&rest, 42),
                  &(Button){"order.play", "Play", .icon = ICON_PLAY, .chosen = true,
                            .text = TEXT_BUTTON()})) {
        Recipe recipe = {order->size, shell->next_seed++ % 100000,
                         has_room ? order->mechanisms : 0};
        recipe_name_plainly(&recipe);
        outing_play(shell, &recipe);
    }
    ui_navigate(ui, "order.play");
    ui_arrived(ui);
    mazes->is_ordering = !closed;
}

// ---- The page

static void draw_progress(Mazes *mazes, Ui *ui, Rect header) {
    int solved = 0, medals[MEDAL_GOLD + 1] = {0};
    for (int i = 0; i < MAZE_LEVEL_COUNT; i++) {
        Entry *entry = &mazes->entries[i];
        solved += entry->is_solved;
        if (entry->best.finishes > 0 && !entry->card) {
            prepare(entry, i);
        }
        medals[entry->best.finishes ? medal_for(entry->best.seconds, entry->par) : MEDAL_NONE]++;
    }
    for (int medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        ui_text_right(ui, &header, ui_id("%d", medals[medal]).text,
                      TEXT_IN(FONT_VALUE, 15, .colour = COLOUR_PANEL), 6);
        badge_draw(ui->canvas, (Badge)medal, rect_centre(cut_right(&header, 26)), 26);
        cut_right(&header, 16);
    }
    ui_meter(ui, rect_centred(cut_left(&header, 150), 150, 10), (float)solved / MAZE_LEVEL_COUNT,
             COLOUR_CHOSEN, COLOUR_DARK_WELL);
    cut_left(&header, 14);
    ui_text_left(ui, &header, ui_id("%d / %d", solved, MAZE_LEVEL_COUNT).text,
                 TEXT_VALUE(.colour = COLOUR_PANEL), 6);
    ui_text(ui, header, "solved", TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK));
}

static void pass(void *state, Shell *shell) {
    Mazes *mazes = state;
    Ui *ui = &shell->ui;
    Rect body;
    draw_progress(mazes, ui, chrome_page(shell, "The Maze", &body));
    draw_ways(mazes, shell, cut_top(&body, ui_fit(ui, 58, 52)));
    cut_top(&body, ui_fit(ui, 12, 6));
    Vec2 size = {190, WORDS_HEIGHT + ui_fit(ui, 164, 132)};
    CardGrid grid = chrome_grid_begin(ui, &mazes->scroll, body, size, MAZE_LEVEL_COUNT);
    for (int i = 0; i < MAZE_LEVEL_COUNT; i++) {
        draw_level(&mazes->entries[i], shell, chrome_grid_card(&grid, i), i);
    }
    if (!mazes->has_scrolled) {
        ui_scroll_reveal(&mazes->scroll, grid.view, chrome_grid_card(&grid, mazes->next_up));
        mazes->has_scrolled = true;
    }
    chrome_grid_end(ui, &mazes->scroll, &grid);
    ui_navigate(ui, ui_id("level.maze-%d", mazes->next_up + 1).text);
    if (mazes->is_ordering) {
        draw_order(mazes, shell);
    }
}

static const HelpLine sharing[] = {{"Sharing"},
                                   {"Play a maze from its code", HELP_KEYS(HOTKEY_PASTE)}};

static const Help help = {
    "Mazes",
    "Each level is rated by the turns and junctions that it takes, and is harder than the last. A "
    "card shows the size of its cube and its par. Today's maze changes at midnight UTC.",
    {HELP_COLUMN(help_menus), HELP_COLUMN(sharing)}};

const Screen mazes_screen = {sizeof(Mazes), enter, pass, destroy, .help = &help};
