// Recorded runs of real machines, for tests. Levels and parts are written as for "support/trial.h".
#pragma once

#include "replay/kinds/challenge.h"
#include "replay/tape.h"
#include "support/check.h"
#include "support/trial.h"

// A crate ahead of the start, and a bay beyond it. Holding W wins in a few seconds.
#define SHOVE                                                                                      \
    "'id':'shove','name':'Shove','spawn':[0,1,0],'groundSize':400,"                                \
    "'props':[{'id':'crate','pos':[0,0.5,5],'size':[1,1,1],'mass':2}],"                            \
    "'zones':[{'id':'bay','pos':[0,1,12],'size':[8,3,4]}],"                                        \
    "'objectives':[{'type':'propInZone','prop':'crate','zone':'bay'}]"
#define OPEN_GROUND "'name':'Open ground','spawn':[0,1,0],'groundSize':400"

Setup reel_setup(const char *level, const char *parts);
Tape *reel_tape(Setup setup); // and destroys the setup
// Records from the playhead for so long, with keys timed from there; it stops if the run ends.
void reel_drive(Tape *tape, const char *keys, float seconds);
Replay reel_replay(const char *level, const char *parts, const char *keys, float seconds);

Json *reel_file(const Replay *replay); // as its text reads back
Replay reel_read(const Json *file);
