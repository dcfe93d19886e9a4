#include "base/hash.h"

#include <string.h>

static uint64_t word_at(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    const uint8_t *bytes = data;
    // Four chains, so that one multiplication need not wait for the last.
    uint64_t a = hash, b = hash + 1, c = hash + 2, d = hash + 3;
    size_t done = 0;
    for (; done + 32 <= size; done += 32) {
        a = hash_mix(a, word_at(bytes + done));
        b = hash_mix(b, word_at(bytes + done + 8));
        c = hash_mix(c, word_at(bytes + done + 16));
        d = hash_mix(d, word_at(bytes + done + 24));
    }
    uint8_t tail[32] = {0};
    if (done < size) {
        memcpy(tail, bytes + done, size - done);
    }
    hash = hash_mix(hash, size);
    hash = hash_mix(hash, hash_mix(a, word_at(tail)));
    hash = hash_mix(hash, hash_mix(b, word_at(tail + 8)));
    hash = hash_mix(hash, hash_mix(c, word_at(tail + 16)));
    hash = hash_mix(hash, hash_mix(d, word_at(tail + 24)));
    return hash_mix(hash, hash >> 32);
}
