// Threads that wait to lend a hand with a job.
#pragma once

typedef struct Crew Crew;

// A job takes pieces of work from a common stock until none is left, so it does not matter how
// many hands come to it. Hand 0 is the caller's own thread.
typedef void CrewJob(void *work, int hand);

// NULL if not even one thread can be started.
Crew *crew_create(int threads);
void crew_destroy(Crew *crew);
int crew_threads(const Crew *crew); // 0 for NULL

// Returns once every hand that began the job has finished it. With no crew, it is a plain call.
void crew_run(Crew *crew, CrewJob *job, void *work);
