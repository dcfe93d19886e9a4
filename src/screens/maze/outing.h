// Going to the screen on which a maze is played, and the player's bests there.
#pragma once

#include "maze/series.h"
#include "screens/shell/shell.h"

// What that screen is to play.
struct MazeOuting {
    Recipe recipe;
    bool is_endless; // the rest is of such a run
    uint32_t run_seed;
    int cleared;
    bool assisted;
};

void outing_play(Shell *shell, const Recipe *recipe);
// For a document that was pasted or dropped. Fails, changing nothing, if it is no maze.
bool outing_open(Shell *shell, const Json *json, Problems *problems, Error *error);
void outing_start_endless(Shell *shell);
void outing_go_on(Shell *shell, int last_rating); // to the run's next maze

// ---- Bests. A maze has the same ones whatever it is called. A NULL recipe is the endless run,
// whose score is the mazes that it cleared.

#define MAZE_RECORD_PREFIX "maze--"

Record maze_best(const Profile *profile, const Recipe *recipe, bool assisted, Problems *problems);
void maze_best_add(Shell *shell, const Recipe *recipe, bool assisted, Record run);
bool maze_is_solved(const Profile *profile, const Recipe *recipe); // with help or without

// For a whole profile as one document.
Json *maze_bests_export(const Store *store, Problems *problems);
void maze_bests_import(const Store *store, const Json *bests, Problems *problems);
