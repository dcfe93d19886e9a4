// The page's half is a handle on web/crew.js, which keeps the workers and their messages. The
// worker's half is called by web/runner.js. Both are instances of one wasm module, so a Work has
// the same address in each.
#include "platform/background.h"

#include "base/array.h"
#include "platform/work_run.h"

#include <emscripten.h>

enum {
    MOST_CORES = 9 // each worker has a heap of its own
};

// clang-format off
EM_JS(int, crew_cores, (void), { return navigator.hardwareConcurrency || 2; });
EM_JS(int, crew_start, (int workers, const Work *work, const uint8_t *data, size_t size), { return Module["crew"].start(workers, work, HEAPU8.slice(data, data + size)); });
EM_JS(void, crew_drop, (int id), { Module["crew"].drop(id); });
EM_JS(size_t, crew_next_size, (int id), { return Module["crew"].nextSize(id); });
EM_JS(void, crew_take, (int id, uint8_t *out), { HEAPU8.set(Module["crew"].take(id), out); });
EM_JS(bool, crew_is_over, (int id), { return Module["crew"].isOver(id); });
EM_JS(void, runner_read, (uint8_t *out), { HEAPU8.set(Module["parcel"], out); });
EM_JS(void, runner_write, (const uint8_t *data, size_t size), { Module["parcel"] = HEAPU8.slice(data, data + size); });
// clang-format on

// ---- In the page

struct Background {
    int most_workers;
};

struct Task {
    int id;
};

bool background_shares_files(void) {
    return false;
}

int background_cores(void) {
    int cores = crew_cores();
    return cores < MOST_CORES ? cores : MOST_CORES;
}

Background *background_create(int most_workers) {
    return memory_copy(&(Background){background_worker_count(most_workers)}, sizeof(Background));
}

void background_destroy(Background *background) {
    memory_free(background);
}

int background_workers(const Background *background) {
    return background->most_workers;
}

Task *background_start(Background *background, const Work *work, const Bytes *input) {
    Task task = {crew_start(background->most_workers, work, input->data, input->size)};
    return memory_copy(&task, sizeof task);
}

void task_drop(Task *task) {
    if (task) {
        crew_drop(task->id);
        memory_free(task);
    }
}

bool task_receive(Task *task, Bytes *message) {
    size_t size = crew_next_size(task->id);
    if (size > 0) {
        message->size = 0;
        crew_take(task->id, bytes_extend(message, size));
    }
    return size > 0;
}

bool task_is_over(const Task *task) {
    return crew_is_over(task->id);
}

void task_wait(Task *task) {
    (void)task;
}

void background_finish(Background *background) {
    (void)background;
}

// ---- In a worker. Bytes pass either way as `Module.parcel`.

WorkRun *web_work_begin(const Work *work, size_t size);
EMSCRIPTEN_KEEPALIVE WorkRun *web_work_begin(const Work *work, size_t size) {
    WorkRun *run = memory_zeroed(1, sizeof *run);
    run->work = work;
    runner_read(bytes_extend(&run->input, size));
    return run;
}

bool web_work_slice(WorkRun *run);
EMSCRIPTEN_KEEPALIVE bool web_work_slice(WorkRun *run) {
    bool goes_on = work_run_slice(run);
    runner_write(run->message.data, run->message.size);
    return goes_on;
}

void web_work_end(WorkRun *run);
EMSCRIPTEN_KEEPALIVE void web_work_end(WorkRun *run) {
    work_run_end(run);
    memory_free(run);
}
