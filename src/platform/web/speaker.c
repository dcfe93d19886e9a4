// The other half is web/speaker.js, which holds all of the state.
#include "platform/speaker.h"

#include "base/array.h"

#include <emscripten.h>

struct Speaker {
    char unused;
};

// clang-format off
EM_JS(void, host_speaker_open, (void), { Module["host"].speaker.open(); });
EM_JS(void, host_speaker_close, (void), { Module["host"].speaker.close(); });
EM_JS(int, host_speaker_rate, (void), { return Module["host"].speaker.rate(); });
EM_JS(int, host_speaker_waiting, (void), { return Module["host"].speaker.waiting(); });
EM_JS(void, host_speaker_queue, (const void *samples, int count), {
    Module["host"].speaker.queue(HEAPF32.subarray(samples / 4, samples / 4 + 2 * count));
});
// clang-format on

Speaker *speaker_open(void) {
    host_speaker_open();
    return memory_zeroed(1, sizeof(Speaker));
}

void speaker_close(Speaker *speaker) {
    if (speaker) {
        host_speaker_close();
        memory_free(speaker);
    }
}

int speaker_rate(Speaker *speaker) {
    (void)speaker;
    return host_speaker_rate();
}

int speaker_waiting(Speaker *speaker) {
    (void)speaker;
    return host_speaker_waiting();
}

void speaker_queue(Speaker *speaker, const void *samples, int count) {
    (void)speaker;
    host_speaker_queue(samples, count);
}
