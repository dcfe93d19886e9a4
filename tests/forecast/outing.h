// The documents of a run, and work run to its end on the spot, for tests of forecasts and sweeps.
#pragma once

#include "forecast/forecast.h"
#include "support/check.h"

// The late starter, which waits a second and then drives straight on, at the crossing, where a
// shuttle may be in its way.
typedef struct {
    Catalogue *catalogue;
    Level level;
    Blueprint blueprint;
    KeyScript keys;
    AttemptDef def; // of those, on seed 1
} Outing;

// `*state` is the Outing.
int outing_create(void **state);
int outing_destroy(void **state);
#define OUTING_TEST(test) cmocka_unit_test_setup_teardown(test, outing_create, outing_destroy)

// Reads the machine again, with the first `from` in its file made `to`.
void outing_revise(Outing *outing, const char *from, const char *to);
Json *outing_read_json(const char *path); // under tests/

// Calls `hear` with each message, for no more than `most_slices`.
void work_through(const Work *work, const Bytes *request, int most_slices,
                  void (*hear)(void *context, const Bytes *message), void *context);
Forecast outing_forecast(const Outing *outing, NoteTaker take_note, int most_slices);
