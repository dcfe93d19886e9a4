#include "physics/crew.h"

#include "base/array.h"

#include <pthread.h>
#include <stdbool.h>

struct Crew {
    ARRAY(pthread_t) threads;
    pthread_mutex_t lock; // over all that follows
    pthread_cond_t called, finished;
    CrewJob *job; // NULL once the caller has found the stock empty
    void *work;
    unsigned calls;
    int hands_given, busy;
    bool is_dismissed;
};

static void *serve(void *context) {
    Crew *crew = context;
    pthread_mutex_lock(&crew->lock);
    int hand = ++crew->hands_given;
    for (unsigned answered = 0; !crew->is_dismissed;) {
        if (!crew->job || answered == crew->calls) {
            pthread_cond_wait(&crew->called, &crew->lock);
            continue;
        }
        answered = crew->calls;
        CrewJob *job = crew->job;
        void *work = crew->work;
        crew->busy++;
        pthread_mutex_unlock(&crew->lock);
        job(work, hand);
        pthread_mutex_lock(&crew->lock);
        crew->busy--;
        pthread_cond_signal(&crew->finished);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

Crew *crew_create(int threads) {
    Crew *crew = memory_zeroed(1, sizeof(Crew));
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->called, NULL);
    pthread_cond_init(&crew->finished, NULL);
    pthread_t thread;
    while (crew->threads.count < threads && pthread_create(&thread, NULL, serve, crew) == 0) {
        ARRAY_PUSH(&crew->threads, thread);
    }
    if (crew->threads.count == 0) {
        crew_destroy(crew);
        return NULL;
    }
    return crew;
}

void crew_destroy(Crew *crew) {
    if (!crew) {
        return;
    }
    pthread_mutex_lock(&crew->lock);
    crew->is_dismissed = true;
    pthread_cond_broadcast(&crew->called);
    pthread_mutex_unlock(&crew->lock);
    ARRAY_EACH (thread, &crew->threads) {
        pthread_join(*thread, NULL);
    }
    pthread_cond_destroy(&crew->finished);
    pthread_cond_destroy(&crew->called);
    pthread_mutex_destroy(&crew->lock);
    ARRAY_FREE(&crew->threads);
    memory_free(crew);
}

int crew_threads(const Crew *crew) {
    return crew ? crew->threads.count : 0;
}

void crew_run(Crew *crew, CrewJob *job, void *work) {
    if (!crew) {
        job(work, 0);
        return;
    }
    pthread_mutex_lock(&crew->lock);
    crew->job = job;
    crew->work = work;
    crew->calls++;
    pthread_mutex_unlock(&crew->lock);
    pthread_cond_broadcast(&crew->called);

    job(work, 0);

    pthread_mutex_lock(&crew->lock);
    crew->job = NULL;
    while (crew->busy > 0) {
        pthread_cond_wait(&crew->finished, &crew->lock);
    }
    pthread_mutex_unlock(&crew->lock);
}
