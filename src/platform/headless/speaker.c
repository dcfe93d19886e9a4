// The windowless commands have no sound device, so nobody ever holds a Speaker.
#include "platform/speaker.h"

#include <stddef.h>

Speaker *speaker_open(void) {
    return NULL;
}

void speaker_close(Speaker *speaker) {
    (void)speaker;
}

int speaker_rate(Speaker *speaker) {
    (void)speaker;
    return 0;
}

int speaker_waiting(Speaker *speaker) {
    (void)speaker;
    return 0;
}

void speaker_queue(Speaker *speaker, const void *samples, int count) {
    (void)speaker;
    (void)samples;
    (void)count;
}
