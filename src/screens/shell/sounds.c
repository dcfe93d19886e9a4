#include "screens/shell/sounds.h"

static const float SECONDS_BETWEEN_TICKS = 0.06f; // of a slider that is being dragged
static const float NOTICE_RENEWED = 0.3f;         // a smaller rise is the same one, held up

void sounds_follow(Sounds *sounds, Synth *synth, const Ui *ui, const Job *job,
                   const Notice *notice) {
    Sounds before = *sounds;
    *sounds = (Sounds){job->serial, job->editor.revision, job->editor.blueprint.parts.count,
                       notice->seconds_left, before.seconds_since_adjusting + ui->seconds};
    bool edited = job->is_open && sounds->job_serial == before.job_serial &&
                  sounds->revision != before.revision;
    if (notice->tone == NOTICE_BAD &&
        sounds->notice_seconds > scalar_max(before.notice_seconds, 0) + NOTICE_RENEWED) {
        synth_cue(synth, CUE_REFUSE);
    } else if (edited && sounds->part_count != before.part_count) {
        synth_cue(synth, sounds->part_count > before.part_count ? CUE_PLACE : CUE_REMOVE);
    } else if (ui->clicked) {
        synth_cue(synth, CUE_CLICK);
    } else if (edited && sounds->seconds_since_adjusting >= SECONDS_BETWEEN_TICKS) {
        synth_cue(synth, CUE_ADJUST);
        sounds->seconds_since_adjusting = 0;
    }
}
