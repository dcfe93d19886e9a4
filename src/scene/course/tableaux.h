// A course caught a moment into a run with no machine on it: movers out on their tracks, opponents
// under way and a ball in the air. Each is stepped the first time that it is asked for. Zeroed, the
// store is empty.
#pragma once

#include "course/course.h"

typedef struct {
    uint64_t key;
    Course course;
    ARRAY(Pose) poses;
} Tableau;

typedef ARRAY(Tableau) Tableaux; // the one used longest ago comes first

// NULL if nothing on the course moves by itself. It is good until the next call.
const Tableau *tableaux_find(Tableaux *store, const Layout *layout);
void tableaux_destroy(Tableaux *store);
