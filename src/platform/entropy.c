#define _DEFAULT_SOURCE
#define _CRT_RAND_S
#include "platform/entropy.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool draw_byte(unsigned char *out) {
#ifdef _WIN32
    unsigned drawn = 0;
    bool is_drawn = rand_s(&drawn) == 0;
    *out = (unsigned char)drawn;
    return is_drawn;
#else
    return getentropy(out, 1) == 0;
#endif
}

void entropy_fill(void *out, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (!draw_byte((unsigned char *)out + i)) {
            fputs("boltyard: the system gives no random numbers\n", stderr);
            abort();
        }
    }
}
