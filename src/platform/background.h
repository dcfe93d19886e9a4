// Runs work out of the frame's way: on threads natively, and in a browser on Web Workers that each
// hold an instance of the game's own wasm file. Under node it runs while it is waited for. Tasks
// take turns a slice at a time, so a short one never waits for a long one to end.
//
//     Task *task = background_start(background, &forecast_work, &input);
//     ...in each frame...
//     while (task_receive(task, &message)) { ... }
//     if (task_is_over(task)) { task_drop(task); }
//
// Call all of these from one thread.
#pragma once

#include "base/work.h"

enum {
    BACKGROUND_WORKER_LIMIT = 256
};

typedef struct Background Background;
typedef struct Task Task;

int background_cores(void);         // that this process may use
bool background_shares_files(void); // work may read and write the files that the game does

// Workers are started only as tasks need them.
Background *background_create(int most_workers);
void background_destroy(Background *background);      // drop its tasks first
int background_workers(const Background *background); // the most that it will use

Task *background_start(Background *background, const Work *work, const Bytes *input); // copies it
// Cancels it if it is still running, and frees it. Never waits. `task` may be NULL.
void task_drop(Task *task);

// Replaces `message` by the oldest that has not been received. False if there is none just now.
bool task_receive(Task *task, Bytes *message);
bool task_is_over(const Task *task); // and every message has been received

// For commands and scripts. A page may not block, so in a browser these return at once.
void task_wait(Task *task);                     // until it has a message, or is over
void background_finish(Background *background); // until every task has ended
