// The lesson beside a maze, on whatever is new in it.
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
