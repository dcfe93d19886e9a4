#include "net/client/pace.h"

#include <boltyard/physics.h>

// Ticks to spare: one for which an order waits in its frame, and one for jitter.
#define MARGIN 2.0
#define ON_TIME_SHARE 0.7 // of pings that would have been in time with no margin
// The clock runs this much faster or slower for each tick that it is out, so nobody feels it.
#define PULL 0.01
#define SHIFT 5.0 // ticks
#define SLOWEST 0.25
#define LEAP 12.0 // ticks behind, past which it is simply set

static double quantile(const double *values, int total, double share) {
    double sorted[PACE_SAMPLES] = {0};
    int count = total < PACE_SAMPLES ? total : PACE_SAMPLES;
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > values[i]; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = values[i];
    }
    return sorted[count ? (int)(share * (count - 1)) : 0];
}

// A sample that differs from the rest by more than its trip explains shows that the host has stood
// still, or has caught up, and that the rest are out of date. So does a far quicker trip.
void pace_note(Pace *pace, double sent, double round_trip, uint32_t hosts_tick) {
    double offset = hosts_tick - sent * BY_TICKS_PER_SECOND;
    double slower = (round_trip - quantile(pace->trips, pace->count, 0.25)) * BY_TICKS_PER_SECOND;
    double later = offset - quantile(pace->offsets, pace->count, 0.25);
    if (later > (slower > 0 ? slower : 0) + SHIFT || later < (slower < 0 ? slower : 0) - SHIFT ||
        slower < -LEAP) {
        pace->count = 0;
    }
    pace->offsets[pace->count % PACE_SAMPLES] = offset;
    pace->trips[pace->count++ % PACE_SAMPLES] = round_trip;
}

double pace_round_trip(const Pace *pace) {
    return quantile(pace->trips, pace->count, 0.5);
}

void pace_advance(Pace *pace, double now, double seconds) {
    double wanted =
        now * BY_TICKS_PER_SECOND + quantile(pace->offsets, pace->count, ON_TIME_SHARE) + MARGIN;
    double ticks = seconds * BY_TICKS_PER_SECOND, behind = wanted - pace->tick - ticks;
    double rate = 1 + PULL * behind * (behind < -LEAP ? 4 : 1);
    pace->tick = behind > LEAP ? wanted : pace->tick + ticks * (rate > SLOWEST ? rate : SLOWEST);
}
