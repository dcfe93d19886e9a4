// The sections of the inspector. Each draws at the top of `rest` and cuts off what it takes. They
// show the selection's lead, and a change goes to every selected part that has such a thing.
#pragma once

#include "screens/studio/studio.h"

typedef struct {
    Studio *studio;
    Shell *shell;
    Ui *ui;
    Editor *editor;
    Part part; // a copy of the lead, which an edit may move
    Rect rest;
} Inspection;

void inspect_machine(Inspection *inspection); // when nothing is selected
void inspect_settings(Inspection *inspection);
void inspect_control(Inspection *inspection);
void inspect_flight(Inspection *inspection);

// The next row, for controls of that height, or taller for a finger, with `gap` above and below.
Rect inspect_row(Inspection *inspection, float height, float gap);
// A slider, and its number to type. `value` is what to show if the part has not set it.
void inspect_number(Inspection *inspection, const Setting *setting, float value);
// A name at the left and a figure at the right.
void inspect_figure(Inspection *inspection, const char *name, const char *figure);
// A drop-down of the parts that `suits` accepts, after one that stands for none. Puts the id of the
// one picked in `id`.
typedef bool (*PartFilter)(const Part *candidate, const Part *inspected);
bool inspect_other_part(Inspection *inspection, const WidgetDef *def, const char *none,
                        PartFilter suits, char *id);
