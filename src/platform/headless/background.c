// Under node there is one thread and no frame to keep: a task runs while it is waited for.
#include "platform/background.h"

#include "base/array.h"
#include "platform/work_run.h"

struct Task {
    Background *background;
    WorkRun run;
    Inbox inbox;
    bool ended;
};

struct Background {
    ARRAY(Task *) tasks;
};

bool background_shares_files(void) {
    return true;
}

int background_cores(void) {
    return 1;
}

Background *background_create(int most_workers) {
    (void)most_workers;
    return memory_zeroed(1, sizeof(Background));
}

void background_destroy(Background *background) {
    ARRAY_FREE(&background->tasks);
    memory_free(background);
}

int background_workers(const Background *background) {
    (void)background;
    return 1;
}

Task *background_start(Background *background, const Work *work, const Bytes *input) {
    Task *task = memory_zeroed(1, sizeof *task);
    *task = (Task){background, {work}};
    bytes_append(&task->run.input, input->data, input->size);
    ARRAY_PUSH(&background->tasks, task);
    return task;
}

void task_drop(Task *task) {
    if (!task) {
        return;
    }
    int index = 0;
    while (task->background->tasks.items[index] != task) {
        index++;
    }
    ARRAY_REMOVE(&task->background->tasks, index);
    work_run_end(&task->run);
    inbox_destroy(&task->inbox);
    memory_free(task);
}

bool task_receive(Task *task, Bytes *message) {
    return inbox_take(&task->inbox, message);
}

bool task_is_over(const Task *task) {
    return task->ended && inbox_is_empty(&task->inbox);
}

static void run_one_slice(Task *task) {
    task->ended = !work_run_slice(&task->run);
    inbox_put(&task->inbox, &task->run.message);
    if (task->ended) {
        work_run_end(&task->run);
    }
}

void task_wait(Task *task) {
    while (!task->ended && inbox_is_empty(&task->inbox)) {
        run_one_slice(task);
    }
}

void background_finish(Background *background) {
    ARRAY_EACH (task, &background->tasks) {
        while (!(*task)->ended) {
            run_one_slice(*task);
        }
    }
}
