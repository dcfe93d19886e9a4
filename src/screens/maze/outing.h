// Going to the screen on which a maze is played.
#pragma once

#include "maze/endless.h"
#include "maze/series.h"
#include "screens/shell/shell.h"

// What that screen is to play.
struct MazeOuting {
    Recipe recipe;
    bool is_endless; // the rest is of such a run
    EndlessRun run;
    bool assisted;
};

void outing_play(Shell *shell, const Recipe *recipe);
// For a document that was pasted or dropped. Fails, changing nothing, if it is no maze.
bool outing_open(Shell *shell, const Json *json, Problems *problems, Error *error);
void outing_start_endless(Shell *shell);
void outing_go_on(Shell *shell, const Puzzle *cleared, const Recipe *next); // in that run
