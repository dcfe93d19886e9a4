// Threads that share one queue. Each takes the task at the front, runs a slice of it with the lock
// released, and puts it at the back.
#define _GNU_SOURCE
#include "platform/background.h"

#include "base/array.h"
#include "platform/system.h"
#include "platform/work_run.h"

#include <pthread.h>
#include <sched.h>

// Whoever has taken a task off the queue has its `run` to itself. The lock guards all else.
struct Task {
    Background *background;
    WorkRun run;
    Inbox inbox;
    bool ended;   // no worker will touch it again
    bool dropped; // nor will its owner, so the worker that ends it frees it
};

struct Background {
    pthread_mutex_t lock;
    pthread_cond_t work_waits, news;
    ARRAY(pthread_t) threads;
    ARRAY(Task *) queue;
    int most_workers;
    int unended;
    bool closing;
};

bool background_shares_files(void) {
    return true;
}

int background_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return background_worker_count(CPU_COUNT(&allowed));
    }
#endif
    return background_worker_count(system_processors());
}

static void free_task(Task *task) {
    inbox_destroy(&task->inbox);
    memory_free(task);
}

// The lock is held before and after.
static void run_one_slice(Background *background) {
    Task *task = background->queue.items[0];
    ARRAY_REMOVE(&background->queue, 0);
    bool goes_on = !task->dropped;
    if (goes_on) {
        pthread_mutex_unlock(&background->lock);
        goes_on = work_run_slice(&task->run);
        pthread_mutex_lock(&background->lock);
        inbox_put(&task->inbox, &task->run.message);
    }
    bool has_news = !goes_on || task->run.message.size > 0;
    if (goes_on) {
        ARRAY_PUSH(&background->queue, task);
    } else {
        pthread_mutex_unlock(&background->lock);
        work_run_end(&task->run);
        pthread_mutex_lock(&background->lock);
        task->ended = true;
        background->unended--;
        if (task->dropped) {
            free_task(task);
        }
    }
    if (has_news) {
        pthread_cond_signal(&background->news);
    }
}

static void *serve(void *argument) {
    Background *background = argument;
    pthread_mutex_lock(&background->lock);
    while (background->queue.count > 0 || !background->closing) {
        if (background->queue.count > 0) {
            run_one_slice(background);
        } else {
            pthread_cond_wait(&background->work_waits, &background->lock);
        }
    }
    pthread_mutex_unlock(&background->lock);
    return NULL;
}

Background *background_create(int most_workers) {
    Background *background = memory_zeroed(1, sizeof *background);
    pthread_mutex_init(&background->lock, NULL);
    pthread_cond_init(&background->work_waits, NULL);
    pthread_cond_init(&background->news, NULL);
    background->most_workers = background_worker_count(most_workers);
    return background;
}

void background_destroy(Background *background) {
    pthread_mutex_lock(&background->lock);
    background->closing = true;
    pthread_cond_broadcast(&background->work_waits);
    pthread_mutex_unlock(&background->lock);
    ARRAY_EACH (thread, &background->threads) {
        pthread_join(*thread, NULL);
    }
    ARRAY_FREE(&background->threads);
    ARRAY_FREE(&background->queue);
    pthread_cond_destroy(&background->news);
    pthread_cond_destroy(&background->work_waits);
    pthread_mutex_destroy(&background->lock);
    memory_free(background);
}

int background_workers(const Background *background) {
    return background->most_workers;
}

Task *background_start(Background *background, const Work *work, const Bytes *input) {
    Task *task = memory_zeroed(1, sizeof *task);
    *task = (Task){background, {work}};
    bytes_append(&task->run.input, input->data, input->size);

    pthread_mutex_lock(&background->lock);
    ARRAY_PUSH(&background->queue, task);
    background->unended++;
    int threads = background->threads.count;
    pthread_t thread;
    if (threads < background->most_workers && threads < background->unended &&
        pthread_create(&thread, NULL, serve, background) == 0) {
        ARRAY_PUSH(&background->threads, thread);
    }
    // If the system will not give even one thread, late is better than never.
    while (background->threads.count == 0 && background->queue.count > 0) {
        run_one_slice(background);
    }
    pthread_cond_signal(&background->work_waits);
    pthread_mutex_unlock(&background->lock);
    return task;
}

void task_drop(Task *task) {
    if (!task) {
        return;
    }
    Background *background = task->background;
    pthread_mutex_lock(&background->lock);
    task->dropped = true;
    if (task->ended) {
        free_task(task);
    }
    pthread_mutex_unlock(&background->lock);
}

bool task_receive(Task *task, Bytes *message) {
    pthread_mutex_lock(&task->background->lock);
    bool received = inbox_take(&task->inbox, message);
    pthread_mutex_unlock(&task->background->lock);
    return received;
}

bool task_is_over(const Task *task) {
    pthread_mutex_lock(&task->background->lock);
    bool over = task->ended && inbox_is_empty(&task->inbox);
    pthread_mutex_unlock(&task->background->lock);
    return over;
}

void task_wait(Task *task) {
    Background *background = task->background;
    pthread_mutex_lock(&background->lock);
    while (!task->ended && inbox_is_empty(&task->inbox)) {
        pthread_cond_wait(&background->news, &background->lock);
    }
    pthread_mutex_unlock(&background->lock);
}

void background_finish(Background *background) {
    pthread_mutex_lock(&background->lock);
    while (background->unended > 0) {
        pthread_cond_wait(&background->news, &background->lock);
    }
    pthread_mutex_unlock(&background->lock);
}
