// What the versions of "platform/background.h" share: a piece of work under way, and a queue for
// its messages. Neither is locked. Nothing outside platform/ includes this.
#pragma once

#include "base/work.h"

// Set `work`, fill `input`, and leave the rest zeroed.
typedef struct {
    const Work *work;
    Bytes input;
    bool has_begun;
    void *state;
    Bytes message; // of the last slice, which may have left none
} WorkRun;

bool work_run_slice(WorkRun *run); // false if that was the last
void work_run_end(WorkRun *run);   // at any point, and more than once if need be

// Zeroed, it is empty.
typedef struct {
    Bytes queue; // each message follows its size
    size_t taken;
} Inbox;

void inbox_put(Inbox *inbox, const Bytes *message); // passes over an empty one
bool inbox_is_empty(const Inbox *inbox);
bool inbox_take(Inbox *inbox, Bytes *message);
void inbox_destroy(Inbox *inbox);

int background_worker_count(int wanted); // brought within 1 and BACKGROUND_WORKER_LIMIT
