// The solver's next move, in words and as an arrow.
#include "screens/maze/maze_screen.h"

static WidgetId hint_words(const Hint *hint, const Shell *shell, bool must_wait) {
    if (hint->result != SOLVER_SOLVED) {
        return ui_id("No way on from here: rewind");
    }
    if (must_wait || hint->solution.turns == 0) {
        return ui_id("Let them run");
    }
    bool leans = hint->solution.moves[0].leans, tips = hint->key == KEY_W || hint->key == KEY_S;
    const char *way = hint->key == KEY_W   ? "away"
                      : hint->key == KEY_S ? "towards you"
                      : hint->key == KEY_Q ? "left"
                                           : "right";
    KeyLabel key = shell_key_label(shell, hands_hotkey_for(hint->key));
    WidgetId keys =
        shell->ui.by_finger || shell->ui.by_pad ? (WidgetId){0}
        : leans ? ui_id(": %s + %s", shell_key_label(shell, HOTKEY_MAZE_LEAN).text, key.text)
                : ui_id(": %s", key.text);
    return leans ? ui_id("Lean it %s until they stop%s", way, keys.text)
                 : ui_id("%s it %s%s", tips ? "Tip" : "Roll", way, keys.text);
}

// The way that the near face is to go.
static void draw_arrow(Ui *ui, Vec2 centre, Key key) {
    const char *path = key == KEY_W   ? "M12 20V4M6 10l6-6 6 6"
                       : key == KEY_S ? "M12 4v16M6 14l6 6 6-6"
                       : key == KEY_Q ? "M19 18A8 8 0 0 0 5 11M4 5v7h7"
                                      : "M5 18A8 8 0 0 1 19 11M20 5v7h-7";
    canvas_circle(ui->canvas, centre, 20, COLOUR_GOAL_TEXT);
    canvas_icon(ui->canvas, centre, 26, path,
                (IconStyle){.stroke = COLOUR_WHITE, .stroke_width = 2.6f});
}

void play_draw_hint(const MazePlay *play, Shell *shell) {
    Ui *ui = &shell->ui;
    const Hint *hint = &play->hint;
    // The move is from where the drops will stop, so it is kept back until they have.
    const MazeState *state = maze_state(play_maze(play));
    bool is_still = cube_is_calm(&state->cube) &&
                    flow_is_still(&state->flow, &maze_puzzle(play_maze(play))->pipes);
    bool must_wait = !is_still && !play->hands.is_held && !state->cube.is_leaning;
    WidgetId words = hint_words(hint, shell, must_wait);
    WidgetId left = ui_id("· %d to go", hint->solution.turns);
    Tag tag = {ICON_BULB, words.text, hint->solution.turns > 0 ? left.text : NULL,
               .fill = hint->result == SOLVER_SOLVED ? COLOUR_GOAL_TEXT : COLOUR_BAN};
    Vec2 size = ui_tag_size(ui, &tag);
    float bottom = deck_is_driving(&play->deck) && (ui->compact || ui->by_finger) ? ui->area.height
                                                                                  : play->deck.top;
    Rect rect = {(ui->area.width - size.x) / 2, bottom - 10 - size.y, size.x, size.y};
    ui_touch(ui, rect, &(WidgetDef){"hint.move", words.text, .role = WIDGET_MARK});
    ui_tag(ui, rect, &tag);
    if (hint->key && !must_wait) {
        draw_arrow(ui, vec2(rect.x - 26, rect_bottom(rect) - 20), hint->key);
    }
}
