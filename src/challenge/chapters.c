#include "challenge/chapters.h"

const char *const chapter_names[CHAPTER_COUNT + 1] = {
    "lessons", "haul", "climb",   "lift",    "stack",     "sort",     "bridge",
    "throw",   "fly",  "rockets", "weather", "opponents", "programs", "automation"};

static const ChapterInfo chapters[CHAPTER_COUNT] = {
    [CHAPTER_LESSONS] = {"Lessons", "Place a part, drive it, and bind a key.", .teaches = true},
    [CHAPTER_HAUL] = {"Haul", "It is here, and it is wanted over there."},
    [CHAPTER_CLIMB] = {"Climb", "The ground stops being flat."},
    [CHAPTER_LIFT] = {"Lift", "Loads go up, and machines tip over."},
    [CHAPTER_STACK] = {"Stack", "One thing on another, and it has to stay there."},
    [CHAPTER_SORT] = {"Sort", "Everything has its place, and nothing is in it."},
    [CHAPTER_BRIDGE] = {"Bridge", "Where there is no road, make one."},
    [CHAPTER_THROW] = {"Throw and catch", "Let go at the right moment."},
    [CHAPTER_FLY] = {"Fly", "Leave the ground, and take something with you."},
    [CHAPTER_ROCKETS] = {"Rockets", "All push and no patience."},
    [CHAPTER_WEATHER] = {"Weather", "Ice, wind, fog and worse."},
    [CHAPTER_OPPONENTS] = {"Opponents", "Yours is not the only machine in the yard."},
    [CHAPTER_PROGRAMS] = {"Programs", "Teach a machine to work its own keys.", .teaches = true},
    [CHAPTER_AUTOMATION] = {"Automation", "Hands off. It has to do the job by itself."},
};

const ChapterInfo *chapter_info(Chapter chapter) {
    static const ChapterInfo none = {"Made by you", "Levels that you have built or been sent."};
    return chapter >= 0 && chapter < CHAPTER_COUNT ? &chapters[chapter] : &none;
}
