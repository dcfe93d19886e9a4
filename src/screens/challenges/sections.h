// The challenge list as a page: a section for each chapter, and a last for the player's own levels.
#pragma once

#include "screens/challenges/card.h"

enum {
    FILTER_ALL,
    FILTER_OWN = SKILL_EXPERT + 2, // the skills lie between
    SECTION_OWN = CHAPTER_COUNT,   // the chapters come before it
    SECTION_COUNT,
};

typedef struct {
    int count, solved; // of the listings that pass the filter
    float top;         // down the page
} Section;

typedef struct {
    int filter;
    float width, height;
    Section sections[SECTION_COUNT];
} Sections;

bool filter_passes(int filter, const Listing *listing);

Sections sections_lay_out(const Shell *shell, int filter, float width);
int sections_at(const Sections *sections, float depth); // the one that far down the page
// The strip of the page that holds a listing's card, with a heading's room above it.
Rect sections_row_of(const Sections *sections, const Shell *shell, int listing);

typedef struct {
    int listing;
    CardAction action;
} CardChoice;

CardChoice sections_draw(const Sections *sections, Shell *shell, Rect page);
