#include "net/link_pair.h"

#include "base/array.h"
#include "base/random.h"
#include "base/text.h"

typedef struct {
    double due;
    Bytes bytes;
} Flight;

typedef struct End {
    Link link;
    struct End *other; // NULL once that has closed
    LinkWeather weather;
    Random random;
    ARRAY(Flight) coming; // to this end, from `first` on
    int first;
    size_t waiting; // bytes in those
    LinkTraffic received;
    bool overrun;
} End;

static double now_at(const End *end) {
    return end->weather.clock ? *end->weather.clock : 0;
}

static void send_message(Link *link, const void *data, size_t size) {
    End *end = (End *)link, *to = end->other;
    if (!to || to->overrun) {
        return;
    }
    if (size > LINK_MOST_MESSAGE) {
        to->overrun = true;
        return;
    }
    const LinkWeather *weather = &end->weather;
    Flight flight = {now_at(end) + weather->delay + weather->jitter * random_unit(&end->random)};
    flight.due += random_unit(&end->random) < weather->retransmits ? 2 * weather->delay : 0;
    bytes_append(&flight.bytes, size ? data : "", size);
    ARRAY_PUSH(&to->coming, flight);
    to->waiting += size;
}

static bool receive_message(Link *link, Bytes *out) {
    End *end = (End *)link;
    if (end->first == end->coming.count || end->coming.items[end->first].due > now_at(end)) {
        return false;
    }
    bytes_destroy(out);
    *out = end->coming.items[end->first++].bytes;
    end->waiting -= out->size;
    end->received.messages++;
    end->received.bytes += out->size;
    if (2 * end->first >= end->coming.count) {
        end->coming.count -= end->first;
        memmove(end->coming.items, end->coming.items + end->first,
                (size_t)end->coming.count * sizeof(Flight));
        end->first = 0;
    }
    return true;
}

static size_t backlog(const Link *link) {
    const End *end = (const End *)link;
    return end->other ? end->other->waiting : 0;
}

static const char *ended(const Link *link) {
    const End *end = (const End *)link;
    if (end->first < end->coming.count) {
        return NULL;
    }
    return end->overrun ? "a message was too large" : end->other ? NULL : "";
}

static void close_end(Link *link) {
    End *end = (End *)link;
    if (end->other) {
        end->other->other = NULL;
    }
    for (int i = end->first; i < end->coming.count; i++) {
        bytes_destroy(&end->coming.items[i].bytes);
    }
    ARRAY_FREE(&end->coming);
    memory_free(end);
}

LinkPair link_pair_create(const LinkWeather *weather) {
    static const LinkKind kind = {send_message, receive_message, backlog, ended, close_end};
    End *ends[] = {memory_zeroed(1, sizeof(End)), memory_zeroed(1, sizeof(End))};
    for (uint32_t i = 0; i < 2; i++) {
        ends[i]->link.kind = &kind;
        text_copy(ends[i]->link.peer, sizeof ends[i]->link.peer, "this computer");
        ends[i]->other = ends[1 - i];
        ends[i]->weather = weather ? *weather : (LinkWeather){0};
        ends[i]->random.state = ends[i]->weather.seed * 2 + i;
    }
    return (LinkPair){&ends[0]->link, &ends[1]->link};
}

LinkTraffic link_pair_received(const Link *end) {
    return ((const End *)end)->received;
}
