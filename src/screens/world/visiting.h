// What the parts of a Visit ask of each other. Private to them.
#pragma once

#include "screens/world/visit.h"

// visit.c
void visit_show(Visit *visit, const World *world, int player); // in place of any other
void visit_begin_alone(Shell *shell, const WorldPlan *plan);
void visit_end_alone(Visit *visit);
void visit_tick_alone(Shell *shell);
void visit_work_hands(Shell *shell); // turns the keys that are held into orders
void visit_hear(Shell *shell, const Receipt *receipts, int count);
void visit_enter(Shell *shell); // goes to the world's screen

// visit_shared.c
void visit_advance_shared(Shell *shell);

// visit_saving.c
void visit_keep_saving(Shell *shell, float seconds); // once a frame
void visit_note_save(Shell *shell, bool saved, const Error *error);
