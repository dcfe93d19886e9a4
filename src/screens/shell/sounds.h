// The sounds of the interface. They follow from what a pass changed, so no screen has to ask for
// them: a control was clicked, the design was edited, something was refused.
#pragma once

#include "audio/synth.h"
#include "profile/job.h"
#include "ui/notice.h"

// How things stood after the last pass. Zeroed, it is ready.
typedef struct {
    uint32_t job_serial, revision;
    int part_count;
    float notice_seconds;
    float seconds_since_adjusting;
} Sounds;

// Call after each pass.
void sounds_follow(Sounds *sounds, Synth *synth, const Ui *ui, const Job *job,
                   const Notice *notice);
