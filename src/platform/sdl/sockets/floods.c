#define _DEFAULT_SOURCE
#include "platform/sdl/sockets/floods.h"

#include "base/text.h"

#ifdef __linux__
#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/ioctl.h>
#endif

// In bytes, with FETCH_OVERHEAD for each request. Opening the game comes to about 1.5 MiB, so a
// whole party behind one router can do that twice at once.
#define FETCHES ((Rate){48 << 20, 2 << 20})
#define IDLE_BYTES ((Rate){256 << 10, 16 << 10})

enum {
    FETCH_OVERHEAD = 64 << 10,
    FRAME_HEADER = 14, // bytes, at most
};

Allowance *fetch_allowance(FetchTally *tally, const NumericAddress *from, double now) {
    int least = 0;
    for (int i = 0; i < FLOOD_ADDRESSES; i++) {
        Allowance *fetched = &tally->askers[i].fetched;
        if (text_equal(tally->askers[i].from.text, from->text)) {
            return fetched;
        }
        allowance_remains(fetched, FETCHES, now);
        least = fetched->taken < tally->askers[least].fetched.taken ? i : least;
    }
    tally->askers[least].from = *from;
    tally->askers[least].fetched.taken = 0;
    return &tally->askers[least].fetched;
}

bool fetch_is_allowed(Allowance *allowance, size_t size, double now) {
    return allowance_take(allowance, FETCHES, now, (double)size + FETCH_OVERHEAD);
}

void frames_note_piece(FrameTally *tally, size_t size) {
    tally->explained += size ? size + FRAME_HEADER : 0;
}

// What came between the two questions makes it seem less, never more.
static uint64_t bytes_read_from(int descriptor) {
#ifdef __linux__
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    int unread = 0;
    if (getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 &&
        ioctl(descriptor, FIONREAD, &unread) == 0 && info.tcpi_bytes_received > (uint64_t)unread) {
        return info.tcpi_bytes_received - (uint64_t)unread;
    }
#endif
    (void)descriptor;
    return 0;
}

bool frames_are_flooding(FrameTally *tally, int descriptor, double now) {
    uint64_t read = bytes_read_from(descriptor);
    uint64_t idle = read > tally->explained ? read - tally->explained : 0;
    tally->explained += idle;
    return !allowance_take(&tally->idle, IDLE_BYTES, now, (double)idle) ||
           !allowance_remains(&tally->idle, IDLE_BYTES, now);
}
