// The mazes that come with the game: thirty levels, and one for each day.
#pragma once

#include "maze/puzzle.h"

enum {
    MAZE_LEVEL_COUNT = 30
};

// What there is to learn, in the order of the levels that bring it in.
typedef enum {
    TOPIC_TIPPING,
    TOPIC_ROLLING,
    TOPIC_DECOYS,
    TOPIC_LEANING,
    TOPIC_VALVES, // this and the rest are in the order of Mechanism
    TOPIC_GATE,
    TOPIC_THIRD_DROP,
    TOPIC_DRAINS,
    TOPIC_COUNT,
} Topic;

Recipe series_level(int index);            // its id is "maze-1" for index 0
int series_find(const char *id);           // an index, or -1
int series_place_of(const Recipe *recipe); // the level that is this very maze, or -1
int series_level_teaching(Topic topic);
bool series_needs(const Puzzle *puzzle, Topic topic);

int series_grade(int rating); // 0 to 3, as challenges are easy, medium, hard or expert

// Days are counted from 1 January 1970, and change at midnight UTC for everyone.
int series_day_at(int64_t unix_milliseconds);
void series_daily(Puzzle *out, int day);
Snippet series_date(int day);     // "2026-03-14"
int series_day(const char *date); // of such a date up to the year 2199; otherwise -1
