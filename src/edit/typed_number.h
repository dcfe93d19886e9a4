// A number as a person types it into a field that shows its unit: "2,5", "1,200 kg", "−30°", "1e3".
// A comma before exactly three digits groups thousands, unless only zeros lead up to it; any other
// is a decimal point.
#pragma once

#include "base/text.h"

// `*unit` gets what follows the number, without its spaces. False if there is no number, or more
// than one.
bool typed_number_read(const char *typed, double *number, Snippet *unit);
