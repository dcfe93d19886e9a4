// The player's bests in mazes. A maze has the same ones whatever it is called. A NULL recipe is the
// endless run, whose score is the mazes that it cleared.
#pragma once

#include "maze/series.h"
#include "profile/profile.h"

Record maze_best(const Profile *profile, const Recipe *recipe, bool assisted, Problems *problems);
bool maze_best_add(const Profile *profile, const Recipe *recipe, bool assisted, Record run,
                   Error *error);
bool maze_is_solved(const Profile *profile, const Recipe *recipe); // with help or without

// The level at `place` teaches what it brings in. Any other maze, at -1, teaches the first thing in
// it that is new to the player. TOPIC_COUNT if there is nothing.
Topic maze_topic_to_teach(const Profile *profile, const Puzzle *puzzle, int place);

// For a whole profile as one document.
Json *maze_bests_export(const Store *store, Problems *problems);
void maze_bests_import(const Store *store, const Json *bests, Problems *problems);
