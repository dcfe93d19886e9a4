#include "screens/program/program.h"

static const HelpLine wiring[] = {
    {"Nodes"},
    {"Add one (or right click)", HELP_KEYS(HOTKEY_ADD_NODE)},
    {"Link, or unlink", "Drag a socket"},
    {"Set an input with no link", "Click its box"},
    {"Select several", "Shift+drag"},
    {"Copy, cut, paste", HELP_KEYS(HOTKEY_COPY, HOTKEY_CUT, HOTKEY_PASTE)},
    {"Duplicate, delete", HELP_KEYS(HOTKEY_DUPLICATE, HOTKEY_DELETE)},
    {"Pan the board", "Drag"},
    {"Zoom", "Wheel"},
    {"Fit it in view", HELP_KEYS(HOTKEY_FRAME)},
    {"Undo, redo", HELP_KEYS(HOTKEY_UNDO, HOTKEY_REDO)},
};

static const HelpLine typing_and_time[] = {
    {"Lua"},
    {"Start typing, stop", HELP_KEYS(HOTKEY_CHOOSE, HOTKEY_BACK)},
    {"List completions", "Ctrl+Space"},
    {"Indent (Shift: back)", "Tab"},
    {"Comment out, or back in", "Ctrl+/"},
    {"Step a line back, a line on", HELP_KEYS(HOTKEY_SLICE_LOWER, HOTKEY_SLICE_HIGHER)},
    {"Forecast"},
    {"Play or pause", "Space", HELP_KEYS(HOTKEY_PAUSE)},
    {"Step a tick (Shift: a second)", HELP_KEYS(HOTKEY_STEP_BACK, HOTKEY_STEP_ON)},
    {"Scrub", "Drag the line"},
    {"Test it", HELP_KEYS(HOTKEY_TEST)},
};

const Help program_help = {
    "Program",
    "The Computer runs its program sixty times a second: it reads the parts' ports, and writes to "
    "them. Every edit forecasts the whole run. Scrub through that to see each value as it was.",
    {HELP_COLUMN(wiring), HELP_COLUMN(typing_and_time)}};
