#include "screens/title/ways_in.h"

static void open_yard(Shell *shell) {
    shell_open_job(shell, JOB_YARD);
}

static void open_clipboard(Shell *shell) {
    window_request_paste(shell->ui.window);
}

static const WayIn ways_in[] = {
    // Building
    {"garage", "Garage", ICON_GARAGE, COLOUR_MOVES, SCREEN_GARAGE},
    {"yard", "Test yard", ICON_WRENCH, COLOUR_GOAL, .open = open_yard},
    {"worlds", "Worlds", ICON_GLOBE, COLOUR_THINKS, SCREEN_WORLDS,
     .hint = "Build a place, fill it with machines, and walk about in it."},
    {"join", "Join", ICON_PEOPLE, COLOUR_THINKS, SCREEN_JOIN,
     .hint = "Join friends in a world that one of them hosts."},

    // Other games
    {"airmail", "Air Mail", ICON_MAIL, COLOUR_BAN, SCREEN_AIR_MAIL,
     .hint = "Fly the post through caves, in air that really moves."},
    {"mazes", "The Maze", ICON_MAZE, COLOUR_READS_DEEP, SCREEN_MAZES,
     .hint = "Turn a cube of pipes until the drops in it meet."},

    // Making and keeping
    {"builder", "Builder", ICON_HILLS, COLOUR_GOAL_TEXT, SCREEN_BUILDER,
     .hint = "Make a level of your own."},
    {"replays", "Replays", ICON_FILM, COLOUR_GHOST, SCREEN_REPLAYS},
    {"parts", "Parts", ICON_NUT, COLOUR_THINKS, SCREEN_PARTS},

    // The game itself
    {"open", "Open code", ICON_CLIPBOARD, COLOUR_SHARES, .open = open_clipboard,
     .hint = "Opens the level, machine or parts pack on the clipboard. You can also paste a code "
             "or drop a file on any screen."},
    {"open.file", "Open file", ICON_GROUP, COLOUR_SHARES, .open = shell_choose_file,
     .hint = "Opens a level, a machine, a parts pack or a profile."},
    {"settings", "Settings", ICON_SLIDERS, 0, SCREEN_SETTINGS},
};

int ways_in_count(void) {
    return COUNT_OF(ways_in);
}

const WayIn *way_in_at(int index) {
    return &ways_in[index];
}
