#include "audio/feed.h"

#define CHUNK 2048
#define DEVICE_SECONDS 0.025f // a device takes its samples in gulps
#define MEMORY_SECONDS 2.0f   // for which a slow frame is allowed for

float feed_lead(Feed *feed, float seconds) {
    float faded = feed->longest_frame * scalar_max(1 - seconds / MEMORY_SECONDS, 0);
    feed->longest_frame = scalar_max(faded, seconds);
    return DEVICE_SECONDS + 1.5f * feed->longest_frame;
}

void feed_speaker(Feed *feed, Speaker *speaker, Synth *synth, float seconds) {
    float lead = feed_lead(feed, seconds);
    int rate = speaker ? speaker_rate(speaker) : 0;
    if (rate == 0 || (synth->volume <= 0 && synth->volume_heard <= 0)) {
        synth_skip(synth);
        return;
    }
    int wanted = scalar_to_int(lead * (float)rate) - speaker_waiting(speaker);
    for (; wanted > 0; wanted -= CHUNK) {
        StereoSample samples[CHUNK];
        int count = int_min(wanted, CHUNK);
        synth_render(synth, rate, samples, count);
        speaker_queue(speaker, samples, count);
    }
}
