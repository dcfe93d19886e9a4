#include "screens/maze/maze_screen.h"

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
    "it into a branch, point that down and lean the cube. Teal valves go one way, the violet "
    "switch "
    "opens its gate, and a red drain loses the run. The die turns with the cube, and its faces "
    "match the walls. A hint or a rewind marks the run assisted.",
    {HELP_COLUMN(turning), HELP_COLUMN(finding)},
    {HELP_COLUMN(turning_by_touch), HELP_COLUMN(looking_by_touch)}};
