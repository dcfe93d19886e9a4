// What lies round a maze as it is played: its name, its goals, the clock, the tools and the keys.
#include "screens/drive/hud.h"

#include "screens/maze/maze_screen.h"
#include "screens/shell/sharing.h"
#include "screens/shell/touch_key.h"

static const float GOAL_PITCH = 24, KEY_PITCH = 27;
static const float LEAST_HEIGHT_FOR_KEYS = 560; // to lie clear of the longest lesson

static void draw_name(const MazePlay *play, Shell *shell) {
    Ui *ui = &shell->ui;
    const char *name = maze_puzzle(play_maze(play))->recipe.name;
    Rect row = chrome_top_bar(ui);
    row.width = scalar_min((play->level < 0 ? 70.0f : 96) + ui_text_width(ui, name, TEXT_NAME()),
                           row.width / 2);
    if (chrome_way_back(ui, &row, "Back to the mazes", NULL)) {
        shell->next = SCREEN_MAZES;
    }
    if (play->level >= 0) {
        ui_text_left(ui, &row, ui_id("%02d", play->level + 1).text,
                     TEXT_VALUE(.colour = COLOUR_MUTED), 10);
    }
    ui_text(ui, row, name, TEXT_NAME());
}

static void draw_goal(Ui *ui, Rect row, Icon icon, Colour colour, const char *words) {
    Vec2 centre = rect_centre(cut_left(&row, 20));
    canvas_circle(ui->canvas, centre, 10, colour);
    icon_draw(ui->canvas, icon, centre, 13, COLOUR_WHITE);
    cut_left(&row, 8);
    ui_text(ui, row, words, TEXT_STRONG());
}

static void draw_goals(const MazePlay *play, Ui *ui, Rect *column) {
    const Puzzle *puzzle = maze_puzzle(play_maze(play));
    const Flow *flow = &maze_state(play_maze(play))->flow;
    const Recipe *recipe = &puzzle->recipe;
    int rows = 1 + __builtin_popcount(recipe->mechanisms & ~(1U << MECHANISM_THIRD_DROP));
    Rect panel = cut_top(column, 16 + GOAL_PITCH * (float)rows);
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 12, 8), row = cut_top(&rest, GOAL_PITCH);
    bool is_joined = flow_drops_apart(flow, &puzzle->pipes) == 1, is_open = flow->gate_ticks > 0;
    for (int i = puzzle->pipes.drop_count - 1; i >= 0; i--) {
        Vec2 centre = rect_centre(cut_right(&row, 16));
        centre.x -= 9 * (float)(i - flow->drops[i].host);
        canvas_circle(ui->canvas, centre, 6.5f, maze_drop_colour(i));
    }
    draw_goal(ui, row, is_joined ? ICON_TICK : ICON_FLAG, is_joined ? COLOUR_GOAL_TEXT : COLOUR_INK,
              puzzle->pipes.drop_count > 2 ? "Join all three" : "Join the drops");
    if (recipe_has(recipe, MECHANISM_GATE)) {
        draw_goal(ui, cut_top(&rest, GOAL_PITCH), is_open ? ICON_TICK : ICON_LOCK,
                  is_open ? COLOUR_GOAL_TEXT : COLOUR_GHOST_TEXT,
                  is_open ? "The gate is open" : "A switch opens the gate");
    }
    if (recipe_has(recipe, MECHANISM_VALVES)) {
        draw_goal(ui, cut_top(&rest, GOAL_PITCH), ICON_NEXT, COLOUR_THINKS, "Valves go one way");
    }
    if (recipe_has(recipe, MECHANISM_DRAINS)) {
        draw_goal(ui, cut_top(&rest, GOAL_PITCH), ICON_BAN, COLOUR_BAN, "Keep out of the drains");
    }
    cut_top(column, ui_fit(ui, 14, 9));
}

// The best medal that is still in reach, and the time that is left.
static void draw_pace(const MazePlay *play, const MazeOuting *outing, Ui *ui, Rect row) {
    const Maze *maze = play_maze(play);
    float left = scalar_ceil(scalar_max(maze_seconds_left(maze), 0)), par = maze_puzzle(maze)->par;
    ui_text_right(ui, &row, ui_id("%s left", chrome_minutes(left).text).text,
                  TEXT_VALUE(.colour = left <= MAZE_LAST_SECONDS ? COLOUR_BAN : COLOUR_INK), 6);
    bool assisted =
        tape_is_assisted(play->deck.show.tape) || (outing->is_endless && outing->assisted);
    if (outing->is_endless && !assisted) {
        ui_text(ui, row, ui_id("%d cleared", outing->run.cleared).text, TEXT_STRONG());
    } else {
        hud_draw_medal(ui, row, deck_clock(&play->deck), par, assisted);
    }
}

static void draw_clock(const MazePlay *play, Shell *shell, Rect *column) {
    Ui *ui = &shell->ui;
    float compass = ui_fit(ui, 76, 52);
    Rect panel = cut_top(column, 102 + compass);
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 14, 6);
    hud_draw_time(ui, cut_top(&rest, 41), deck_clock(&play->deck));
    ui_rule(ui, &rest, 6);
    draw_pace(play, shell->maze_outing, ui, cut_top(&rest, SIZE_CHIP));
    ui_rule(ui, &rest, 6);
    compass_draw(ui, rest, maze_view_turn(play->deck.show.view, deck_fraction(&play->deck)),
                 &play->deck.camera);
    cut_top(column, ui_fit(ui, 14, 9));
}

static bool draw_tool(Shell *shell, Rect *row, float width, Button button, Hotkey hotkey) {
    WidgetId hint = hotkey == HOTKEY_COUNT
                        ? ui_id("%s", button.hint)
                        : ui_id("%s (%s)", button.hint, shell_key_label(shell, hotkey).text);
    button.hint = hint.text;
    button.icon_only = true;
    bool clicked = ui_button(&shell->ui, cut_left(row, width), &button);
    cut_left(row, 6);
    return clicked;
}

// On a small screen or under fingers it would cover the cube, so it waits for a pause.
static bool shows_timeline(const MazePlay *play, const Ui *ui) {
    const Deck *deck = &play->deck;
    return !deck_is_driving(deck) || deck->rewind_button || !(ui->by_finger || ui->compact);
}

static void draw_tools(MazePlay *play, Shell *shell, Rect panel) {
    ui_panel(&shell->ui, panel, PANEL_LIGHT);
    Rect row = rect_inset(panel, 6, 6);
    bool has_help = !shows_timeline(play, &shell->ui); // which has its own
    float width = (row.width + 6) / (has_help ? 5.0f : 4) - 6;
    if (draw_tool(shell, &row, width,
                  (Button){"hint", "Hint", "Show the next turn. The run is marked assisted",
                           ICON_BULB, .chosen = play->shows_hint},
                  HOTKEY_MAZE_HINT)) {
        play->shows_hint = !play->shows_hint;
    }
    play->hands.is_loose ^=
        draw_tool(shell, &row, width,
                  (Button){"settle", "Settle", "Whether the cube settles square when you let go",
                           ICON_CUBE, .chosen = !play->hands.is_loose},
                  HOTKEY_MAZE_SETTLE);
    if (draw_tool(shell, &row, width, (Button){"again", "Start again", "Start again", ICON_RETRY},
                  HOTKEY_RESPAWN)) {
        play_again(shell);
    }
    if (draw_tool(shell, &row, width,
                  (Button){"share", "Share", "A code for this maze", ICON_SHARE}, HOTKEY_COUNT)) {
        sharing_open(shell, DOCUMENT_MAZE, recipe_write(&shell->maze_outing->recipe));
    }
    if (has_help) {
        help_button(shell, row, BUTTON_WELL);
    }
}

Rect play_draw_hud(MazePlay *play, Shell *shell) {
    const float tools_width = 216;
    Ui *ui = &shell->ui;
    Rect bar = chrome_top_bar(ui);
    Rect left = {bar.x, rect_bottom(bar) + ui_fit(ui, 14, 9), ui_fit(ui, 264, 216), 0};
    Rect right = {rect_right(bar) - tools_width, bar.y, tools_width, 0};
    draw_name(play, shell);
    if (!play->deck.picking) {
        draw_goals(play, ui, &left);
        draw_clock(play, shell, &right);
        draw_tools(play, shell, cut_top(&right, SIZE_BAR));
    }
    return left;
}

// ---- Along the bottom

static void draw_key_row(Shell *shell, Rect row, Hotkey first, Hotkey second, const char *meaning) {
    Rect caps = cut_left(&row, 66);
    for (int hotkey = (int)first; hotkey <= (int)second; hotkey++) {
        ui_keycap_left(&shell->ui, &caps, shell_key_label(shell, (Hotkey)hotkey).text,
                       keys_has(&shell->driver.down, shell_key(shell, (Hotkey)hotkey)), 3);
    }
    cut_left(&row, scalar_max(-caps.width, 0));
    ui_text(&shell->ui, row, meaning, TEXT_BODY());
}

// Returns its right edge.
static float draw_keys(Shell *shell) {
    static const struct {
        Hotkey first, second;
        const char *meaning;
    } rows[] = {{HOTKEY_MAZE_AWAY, HOTKEY_MAZE_TOWARDS, "Tip"},
                {HOTKEY_MAZE_LEFT, HOTKEY_MAZE_RIGHT, "Spin"},
                {HOTKEY_MAZE_ROLL_LEFT, HOTKEY_MAZE_ROLL_RIGHT, "Roll"},
                {HOTKEY_MAZE_LEAN, HOTKEY_MAZE_LEAN, "Only lean"},
                {HOTKEY_REWIND, HOTKEY_REWIND, "Rewind"}};
    Ui *ui = &shell->ui;
    float height = 18 + KEY_PITCH * COUNT_OF(rows);
    Rect panel = {SIZE_MARGIN, ui->area.height - 19 - height, 176, height};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 12, 9);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        draw_key_row(shell, rect_inset(cut_top(&rest, KEY_PITCH), 0, 2), rows[i].first,
                     rows[i].second, rows[i].meaning);
    }
    return rect_right(panel);
}

static void draw_pad(Shell *shell, Rect rect, Hotkey hotkey, Icon icon, const char *meaning) {
    touch_key_draw(shell, rect, (TouchKey){shell_key(shell, hotkey), meaning, icon});
}

// Time is under the left thumb, with the key that goes with a roll; rolling is under the right.
static void draw_pads(Shell *shell) {
    Ui *ui = &shell->ui;
    Rect row = chrome_top_bar(ui);
    row = (Rect){row.x, ui->area.height - row.y - 60, row.width, 57};
    Rect left = cut_left(&row, 216), right = cut_right(&row, 216);
    draw_pad(shell, rect_column(left, 0, 3, 6), HOTKEY_REWIND, ICON_REWIND, "Rewind");
    draw_pad(shell, rect_column(left, 1, 3, 6), HOTKEY_PAUSE, ICON_PAUSE, "Pause");
    draw_pad(shell, rect_column(left, 2, 3, 6), HOTKEY_MAZE_LEAN, ICON_DOWN, "Lean");
    draw_pad(shell, rect_column(right, 0, 2, 6), HOTKEY_MAZE_ROLL_LEFT, ICON_UNDO, "Roll left");
    draw_pad(shell, rect_column(right, 1, 2, 6), HOTKEY_MAZE_ROLL_RIGHT, ICON_REDO, "Roll right");
}

void play_draw_controls(MazePlay *play, Shell *shell) {
    Ui *ui = &shell->ui;
    Deck *deck = &play->deck;
    if (!shows_timeline(play, ui)) {
        ui->focus = ui->menu.owner ? ui->focus : 0;
        deck->top = ui->area.height - (ui->by_finger ? 76.0f : 0);
        shell->notice_bottom = ui->area.height - 16;
        if (ui->by_finger) {
            draw_pads(shell);
        } else if (ui->area.height >= LEAST_HEIGHT_FOR_KEYS) {
            draw_keys(shell);
        }
        return;
    }
    float left = ui->compact ? chrome_top_bar(ui).x : draw_keys(shell) + SIZE_MARGIN;
    Button result = {"result", "Result", .icon = ICON_FLAG};
    bool has_result = play->ending.status.outcome != OUTCOME_UNFINISHED && play->ending.put_aside;
    if (deck_draw_controls(deck, shell, left, has_result ? &result : NULL)) {
        deck_go(deck, show_length(&deck->show));
        play->ending.put_aside = false;
    }
}
