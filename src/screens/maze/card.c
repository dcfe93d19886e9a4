// The card at the end of a maze: the time and its medal, or why the run was lost.
#include "screens/maze/maze_screen.h"
#include "screens/shell/ending_card.h"
#include "ui/focus.h"

static void draw_time(const MazePlay *play, Ui *ui, Rect rest) {
    const MazeEnding *ending = &play->ending;
    float seconds = seconds_from_ticks(ending->status.clock);
    float par = maze_puzzle(play_maze(play))->par;
    if (!ending->assisted) {
        ending_card_stamp(ui, cut_right(&rest, 84), medal_for(seconds, par));
    }
    ending_card_headline(ui, cut_top(&rest, 60), chrome_stopwatch(seconds).text,
                         seconds < 60 ? "s" : "");
    if (ending->before.finishes > 0) {
        WidgetId best = ui_id("Best %s", chrome_stopwatch(ending->before.seconds).text);
        Chip chip = seconds < ending->before.seconds
                        ? (Chip){"New best", ICON_SPARK, COLOUR_GOAL_PALE, COLOUR_GOAL_TEXT}
                        : (Chip){best.text, ICON_TICK, COLOUR_WELL, COLOUR_INK};
        ui_chip_left(ui, &rest, &chip, 8);
    }
    WidgetId words = ending->assisted ? ui_id("Assisted. A medal takes one clean run.")
                                      : ending_card_prospect(seconds, par);
    ui_text(ui, rest, words.text, TEXT_BODY(.colour = COLOUR_MUTED));
}

static void draw_tally(const MazeEnding *ending, const MazeOuting *outing, Ui *ui, Rect rest) {
    bool won = ending->status.outcome == OUTCOME_WON;
    int cleared = outing->run.cleared + won;
    ending_card_headline(ui, cut_top(&rest, 60), ui_id("%d", cleared).text, "cleared");
    WidgetId best = ui_id("Best %d", ending->before.score);
    Chip chip = cleared > ending->before.score
                    ? (Chip){"New best", ICON_SPARK, COLOUR_GOAL_PALE, COLOUR_GOAL_TEXT}
                    : (Chip){best.text, ICON_TICK, COLOUR_WELL, COLOUR_INK};
    ui_chip_left(ui, &rest, &chip, 8);
    ui_text(ui, rest,
            ui_id("%s%s.", ending->assisted ? "Assisted. " : "",
                  won ? "One loss ends the run" : ending->status.reason)
                .text,
            TEXT_BODY(.colour = COLOUR_MUTED));
}

static void go_on(const MazePlay *play, Shell *shell) {
    if (shell->maze_outing->is_endless) {
        outing_go_on(shell, maze_puzzle(play_maze(play)), &play->next);
    } else {
        Recipe next = series_level(play->level + 1);
        outing_play(shell, &next);
    }
}

static void draw_buttons(MazePlay *play, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    bool won = play->ending.status.outcome == OUTCOME_WON, endless = shell->maze_outing->is_endless;
    bool has_next = won && (endless || (play->level >= 0 && play->level + 1 < MAZE_LEVEL_COUNT));
    int count = 3 + has_next;
    Button list = {"ending.mazes", "Mazes", .icon = ICON_MAZE, .text = TEXT_BUTTON(),
                   .chosen = won && !has_next};
    Button study = {"ending.study", "Look back",
                    "Scrub through it, share it, or rewind and play on.", ICON_REWIND,
                    .text = TEXT_BUTTON()};
    Button again = {"ending.again",
                    endless ? "New run"
                    : won   ? "Again"
                            : "Try again",
                    .icon = ICON_RETRY, .text = TEXT_BUTTON(), .chosen = !won};
    Button next = {"ending.next",         "Next",         .icon_after = ICON_NEXT,
                   .text = TEXT_BUTTON(), .chosen = true, .disabled = play->picking != NULL};
    if (ui_button(ui, rect_column(row, 0, count, 8), &list) || ui_key(ui, KEY_ESCAPE)) {
        shell->next = SCREEN_MAZES;
    }
    if (ui_button(ui, rect_column(row, 1, count, 8), &study)) {
        deck_go(&play->deck, tape_end(play->deck.show.tape));
        play->ending.put_aside = true;
    }
    if (ui_button(ui, rect_column(row, 2, count, 8), &again) ||
        shell_hotkey(shell, HOTKEY_RESPAWN)) {
        play_again(shell);
    }
    if (has_next && ui_button(ui, rect_column(row, 3, count, 8), &next)) {
        go_on(play, shell);
    }
    ui_navigate(ui, has_next ? next.id : won ? list.id : again.id);
}

void play_draw_ending(MazePlay *play, Shell *shell) {
    Ui *ui = &shell->ui;
    const MazeEnding *ending = &play->ending;
    bool won = ending->status.outcome == OUTCOME_WON, endless = shell->maze_outing->is_endless;
    Rect rest = ending_card_open(ui, ui_fit(ui, 200, 168) + (won || endless ? 62.0f : 0), won,
                                 won ? "Joined!" : "Run lost", shell->maze_outing->recipe.name);
    draw_buttons(play, shell, cut_bottom(&rest, 44));
    if (endless) {
        draw_tally(ending, shell->maze_outing, ui, cut_top(&rest, 88));
    } else if (won) {
        draw_time(play, ui, cut_top(&rest, 88));
    } else {
        ui_text(ui, cut_top(&rest, 28), ui_id("%s.", ending->status.reason).text,
                TEXT_IN(FONT_STRONG, 17));
    }
    ui_arrived(ui);
}
