#include "platform/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_bool has_come; // a signal's handler has no other way to tell

static void take_note(int number) {
    signal(number, take_note); // C lets a system forget the handler each time
    has_come = true;
}

void interrupt_watch(void) {
    signal(SIGINT, take_note);
    signal(SIGTERM, take_note);
#ifdef SIGHUP
    if (signal(SIGHUP, take_note) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN);
    }
#endif
}

bool interrupt_has_come(void) {
    return has_come;
}
