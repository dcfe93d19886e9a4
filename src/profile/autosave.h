// Saves a world as it runs, and holds up no frame. The world is captured in one tick; its text is
// written a millisecond a frame; and, but in a browser, which stores files in its own time, another
// thread puts that on the disk.
#pragma once

#include "platform/background.h"
#include "profile/world_shelf.h"
#include "world/plan_file.h"

// Zeroed, none is under way. It must stay where it is while one is.
typedef struct {
    bool is_writing;
    WorldPlan plan;
    PlanWriter writer;
    Task *task;
} Autosave;

typedef struct {
    const Store *store;
    Background *background;
    ShelvedWorld *world;
} AutosaveHome;

bool autosave_is_busy(const Autosave *autosave);
void autosave_begin(Autosave *autosave, WorldPlan plan); // takes it over; none may be under way

// Each is false, with the reason, if the save has just failed.
bool autosave_continue(Autosave *autosave, const AutosaveHome *home, Error *error); // once a frame
bool autosave_finish(Autosave *autosave, const AutosaveHome *home, Error *error);   // at once
