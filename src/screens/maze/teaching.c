// How a maze explains itself: the lesson beside it, the tags on what is new, the hint and the help.
#include "screens/maze/maze_screen.h"

// In the words, a digit after % is the key of that hotkey, counting from HOTKEY_MAZE_AWAY.
static const struct {
    const char *heading, *by_keys, *by_finger, *by_pad; // the last two only where they differ
} lessons[TOPIC_COUNT] = {
    [TOPIC_TIPPING] = {"Tip the cube",
                       "Drops run down whichever pipe points down. Tap %1 to tip the cube towards "
                       "you, and %0 to tip it away. Or drag it.",
                       "Drops run down whichever pipe points down. Drag down to tip the cube "
                       "towards you, and up to tip it away.",
                       "Drops run down whichever pipe points down. Flick the stick down to tip "
                       "the cube towards you, and up to tip it away."},
    [TOPIC_ROLLING] = {"Roll it",
                       "Tap %4 or %5 to roll it left or right. %2 and %3 only spin it, for a "
                       "better look; with %6 held they roll it too.",
                       "The two buttons at the right roll it. Dragging sideways only spins it, "
                       "for a better look.",
                       "The bumpers roll it left and right. The stick, pushed sideways, only "
                       "spins it, for a better look."},
    [TOPIC_DECOYS] = {"Not every pipe leads on",
                      "Some pipes are joined to nothing, and some go round in a loop. A drop "
                      "stains its pipe, so you can see where it has been."},
    [TOPIC_LEANING] = {"Lean into a branch",
                       "A falling drop shoots past side pipes. Point the branch down, then hold "
                       "%7 and a turning key: the drop runs along and falls in.",
                       "A falling drop shoots past side pipes. Point the branch down, then drag "
                       "only a little and hold: the drop runs along and falls in.",
                       "A falling drop shoots past side pipes. Point the branch down, then hold "
                       "the right trigger and the stick: the drop runs along and falls in."},
    [TOPIC_VALVES] = {"Valves",
                      "A teal cone lets a drop through only the way that it points. Work out "
                      "which drop must come to which."},
    [TOPIC_GATE] = {"A switch and its gate",
                    "The violet disc shuts its pipe. Run a drop into the violet button, and it "
                    "opens for good."},
    [TOPIC_THIRD_DROP] = {"A third drop",
                          "All three must join. Two that have met stay together, so take them a "
                          "pair at a time."},
    [TOPIC_DRAINS] = {"Drains",
                      "A drop that reaches a red funnel is gone, and the run with it. Before you "
                      "turn, look where every drop will go."},
};

static Error with_keys(const Shell *shell, const char *words) {
    Error out = {""};
    for (size_t used = 0; *words && used + 1 < sizeof out.message; used = strlen(out.message)) {
        size_t plain = strcspn(words, "%");
        bool has_key = words[plain] == '%';
        KeyLabel key = shell_key_label(
            shell, (Hotkey)(HOTKEY_MAZE_AWAY + (has_key ? words[plain + 1] - '0' : 0)));
        text_format(out.message + used, sizeof out.message - used, "%.*s%s", (int)plain, words,
                    has_key ? key.text : "");
        words += plain + (has_key ? 2 : 0);
    }
    return out;
}

static Error lesson_words(const Shell *shell, Topic topic) {
    const char *own = shell->ui.by_finger ? lessons[topic].by_finger
                      : shell->ui.by_pad  ? lessons[topic].by_pad
                                          : NULL;
    return with_keys(shell, own ? own : lessons[topic].by_keys);
}

void play_draw_lesson(const MazePlay *play, Shell *shell, Rect room) {
    Ui *ui = &shell->ui;
    if (play->topic == TOPIC_COUNT || play->deck.picking) {
        return;
    }
    Error words = lesson_words(shell, play->topic);
    TextStyle style = ui->compact ? TEXT_BODY() : TEXT_LEAD();
    style.colour = COLOUR_PANEL;
    room.height = 46 + ui_paragraph_height(ui, room.width - 28, words.message, style);
    if (rect_bottom(room) > play->deck.top - 4) {
        return;
    }
    room.x -= ui_arriving(ui, "lesson");
    ui_panel(ui, room, PANEL_DARK);
    ui_touch(ui, room, &(WidgetDef){"lesson", lessons[play->topic].heading, .role = WIDGET_MARK});
    Rect rest = rect_inset(room, 14, 10);
    ui_text(ui, cut_top(&rest, 26), lessons[play->topic].heading,
            TEXT_BUTTON(.colour = COLOUR_CHOSEN));
    ui_paragraph(ui, &rest, words.message, style);
    ui_arrived(ui);
}

// ---- Tags

static void tag_at(const MazePlay *play, Ui *ui, Vec3 in_cube, const char *id, Tag tag) {
    Vec3 place = maze_view_place_of(play->deck.show.view, in_cube, deck_fraction(&play->deck));
    Vec2 at, size = ui_tag_size(ui, &tag);
    if (camera_project(&play->deck.camera, ui->area, vec3_add(place, vec3(0, 0.3f, 0)), &at)) {
        Rect rect = {at.x - size.x / 2, at.y - size.y - 6, size.x, size.y};
        rect = deck_clear_of_tags(ui, rect);
        tag.points_down = true;
        ui_touch(ui, rect, &(WidgetDef){id, tag.text, .role = WIDGET_MARK});
        ui_tag(ui, rect, &tag);
    }
}

static void tag_fitting(const MazePlay *play, Ui *ui, FittingKind kind, const char *id, Tag tag) {
    const Pipes *pipes = &maze_puzzle(play_maze(play))->pipes;
    int cell = pipes_find(pipes, kind);
    Vec3 way = way_vector((Way)pipes->fittings[cell].way);
    tag_at(play, ui,
           vec3_add_scaled(pipes_centre(pipes, cell), way, kind <= FITTING_GATE ? 0.5f : 0), id,
           tag);
}

// So that nobody takes one for a drop of their own.
static void mark_ghosts(const MazePlay *play, Ui *ui) {
    const MazeView *view = play->deck.show.view;
    for (int i = 0; i < view->drawn->ghost_count; i++) {
        Vec3 ghost = view->drawn->ghosts[i];
        bool is_apart = true;
        for (int drop = 0; drop < PIPEWORK_BLOBS; drop++) {
            const PipeBlob *blob = &view->drawn->blobs[drop];
            is_apart &= blob->radius <= 0 || vec3_distance(ghost, blob->beads[0]) > 0.6f;
        }
        Vec2 at;
        Vec3 place = maze_view_place_of(view, ghost, deck_fraction(&play->deck));
        if (is_apart && camera_project(&play->deck.camera, ui->area, place, &at)) {
            icon_draw(ui->canvas, ICON_GHOST, at, 16, COLOUR_WHITE);
        }
    }
}

// All but the ghosts' go when the clock starts.
void play_tag_places(const MazePlay *play, Shell *shell) {
    Ui *ui = &shell->ui;
    const Pipes *pipes = &maze_puzzle(play_maze(play))->pipes;
    mark_ghosts(play, ui);
    if (!play->is_waiting) {
        return;
    }
    if (play->topic == TOPIC_VALVES) {
        tag_fitting(play, ui, FITTING_INLET, "tag.valve",
                    (Tag){.text = "Valve", .fill = COLOUR_THINKS});
    } else if (play->topic == TOPIC_GATE) {
        tag_fitting(play, ui, FITTING_GATE, "tag.gate",
                    (Tag){ICON_LOCK, "Gate", .fill = COLOUR_GHOST_TEXT});
        tag_fitting(play, ui, FITTING_SWITCH, "tag.switch",
                    (Tag){.text = "Switch", .fill = COLOUR_GHOST_TEXT});
    } else if (play->topic == TOPIC_DRAINS) {
        tag_fitting(play, ui, FITTING_DRAIN, "tag.drain",
                    (Tag){ICON_BAN, "Drain", .fill = COLOUR_BAN});
    } else if (play->topic == TOPIC_TIPPING || play->topic == TOPIC_THIRD_DROP) {
        for (int i = 0; i < pipes->drop_count; i++) {
            tag_at(play, ui, pipes_centre(pipes, pipes->starts[i]), ui_id("tag.drop%d", i + 1).text,
                   (Tag){.text = "Drop"});
        }
    }
    if (!play->shows_hint) {
        WidgetId best = ui_id("Best %s", chrome_stopwatch(play->best.seconds).text);
        Tag tag = {ICON_CLOCK, "The clock starts when you turn it",
                   play->best.finishes > 0 ? best.text : NULL};
        Vec2 size = ui_tag_size(ui, &tag);
        float bottom = ui->area.height - (ui->compact || ui->by_finger ? 8.0f : 94);
        ui_tag(ui, (Rect){(ui->area.width - size.x) / 2, bottom - size.y, size.x, size.y}, &tag);
    }
}

// ---- The hint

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

// ---- Help

static const HelpLine turning[] = {
    {"Turning: tap for a quarter, or hold"},
    {"Tip it away or towards you", HELP_KEYS(HOTKEY_MAZE_AWAY, HOTKEY_MAZE_TOWARDS)},
    {"Spin it", HELP_KEYS(HOTKEY_MAZE_LEFT, HOTKEY_MAZE_RIGHT)},
    {"Roll it", HELP_KEYS(HOTKEY_MAZE_ROLL_LEFT, HOTKEY_MAZE_ROLL_RIGHT)},
    {"Held: roll in place of spin", HELP_KEYS(HOTKEY_MAZE_ROLL)},
    {"Held: only lean it", HELP_KEYS(HOTKEY_MAZE_LEAN)},
    {"Tip and spin", "Drag, or the arrows"},
    {"Roll", "Right drag"},
};

static const HelpLine finding[] = {
    {"If you are lost"},
    {"Show the next turn", HELP_KEYS(HOTKEY_MAZE_HINT)},
    {"Hold to rewind", HELP_KEYS(HOTKEY_REWIND)},
    {"Start again", HELP_KEYS(HOTKEY_RESPAWN)},
    {"Pause", HELP_KEYS(HOTKEY_PAUSE)},
    {"Settle square, or stay as left", HELP_KEYS(HOTKEY_MAZE_SETTLE)},
    {"Zoom in on the drops", "Wheel"},
};

static const HelpLine turning_by_touch[] = {
    {"Turning by touch"}, {"Tip and spin", "Drag"}, {"Lean", "Drag a little, and hold"}};
static const HelpLine looking_by_touch[] = {
    {"With two fingers"}, {"Roll", "Drag sideways"}, {"Zoom", "Pinch"}};

const Help maze_help = {
    "The Maze",
    "Turn the cube until the drops meet. A drop takes whichever pipe points down most, so to send "
    "it "
    "into a branch, point that down and lean the cube. Teal valves go one way, the violet switch "
    "opens its gate, and a red drain loses the run. The die turns with the cube, and its faces "
    "match the walls. A hint or a rewind marks the run assisted.",
    {HELP_COLUMN(turning), HELP_COLUMN(finding)},
    {HELP_COLUMN(turning_by_touch), HELP_COLUMN(looking_by_touch)}};
