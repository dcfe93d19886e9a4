// A real machine with a script in its Computer, or a pilot at its keys, on a level written as for
// "support/trial.h".
#pragma once

#include "base/text.h"
#include "script/scripted.h"
#include "support/check.h"
#include "support/trial.h"

// Its wheels are p3, p4, p6 and p7.
#define SMART_ROVER                                                                                \
    ROVER PART("computer", 0, 1, -1, "") PART("gps", 0, 1, 0, "") PART("sensor", 0, 1, 1, "")
#define OPEN_GROUND                                                                                \
    "'spawn':[0,0.5,0],'budget':{'unlimited':true},"                                               \
    "'zones':[{'id':'pad','pos':[-6,1,9],'size':[2,2,2]}],"                                        \
    "'objectives':[{'type':'survived','seconds':500}]"

typedef struct {
    const char *script, *pilot; // either may be NULL
    const char *level;          // OPEN_GROUND if not set
    const char *parts;          // SMART_ROVER if neither is set
    const char *preset;
    uint32_t seed;
} StandDef;

typedef struct {
    Catalogue *catalogue;
    Challenge *challenge;
    Game *game;
    Scripted *scripted;
    InputFrame frame; // of the last step
    Bytes printed;    // so far, by both
} Stand;

Stand stand_start(const StandDef *def);
void stand_end(Stand *stand);

void stand_step(Stand *stand, const InputFrame *given);
// For so many seconds more, or until the run ends or the pilot finishes. Fails the test on a fault.
void stand_run(Stand *stand, float seconds);
Vec3 stand_core(const Stand *stand);
const char *stand_printed(const Stand *stand);

// What a script on the rover prints in its first tick, less the last line end.
void assert_prints(const char *script, const char *expected);
// Within `ticks`, it fails at that line with a message that holds those words.
void assert_fails(const char *script, int ticks, int line, const char *words);
