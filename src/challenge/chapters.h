// The campaign's chapters, in the order in which they are met. Each brings one idea.
#pragma once

#include <stdbool.h>

typedef enum {
    CHAPTER_LESSONS,
    CHAPTER_HAUL,
    CHAPTER_CLIMB,
    CHAPTER_LIFT,
    CHAPTER_STACK,
    CHAPTER_SORT,
    CHAPTER_BRIDGE,
    CHAPTER_THROW,
    CHAPTER_FLY,
    CHAPTER_ROCKETS,
    CHAPTER_WEATHER,
    CHAPTER_OPPONENTS,
    CHAPTER_PROGRAMS,
    CHAPTER_AUTOMATION,
    CHAPTER_COUNT,
    CHAPTER_NONE = -1,
} Chapter;

typedef struct {
    const char *title, *blurb;
    bool teaches; // its levels are lessons, not challenges
} ChapterInfo;

const ChapterInfo *chapter_info(Chapter chapter); // CHAPTER_NONE has one too
extern const char *const chapter_names[];         // as in files, ending with NULL
