// Scenes in which things are done tick by tick, for checking exactness. What is done depends only
// on the tick and the world, so a story can be taken up again from a snapshot in another process.
#pragma once

#include "bench/yard.h"

typedef struct {
    const char *name;
    int ticks;
    void (*build)(Yard *yard);
    void (*act)(Yard *yard, int tick); // before each step; may be NULL
} Story;

// A character crosses a hill, a step and a ledge, and pushes a 10 kg crate off the ledge. Its
// bodies are the character, the crate, and a crate of 1000 kg on the ground below.
extern const Story stroll_story;
// A heavy ball hits a sleeping stack at about RAM_TICK.
extern const Story ram_story;
#define RAM_TICK 100
// Bodies of every shape and joints of every kind are made, removed, put to sleep and woken.
extern const Story churn_story;
// The same among 475 more bodies, some of them fast: enough to be shared among threads.
extern const Story throng_story;
extern const Story fleet_story, pile_story, derby_story;

Yard story_begin(const Story *story);
// Runs the ticks from `from` up to `to`.
void story_run(const Story *story, Yard *yard, int from, int to);
