// The sound device: a queue of stereo samples that plays as it is filled, and is silent when it
// runs dry. Open it after the window, and close it before.
#pragma once

typedef struct Speaker Speaker;

Speaker *speaker_open(void); // NULL if there is none, which is no reason not to play
void speaker_close(Speaker *speaker);

// Samples a second, or 0 while it cannot play: a browser waits for the first click or key.
int speaker_rate(Speaker *speaker);
// How many samples are queued and not yet played.
int speaker_waiting(Speaker *speaker);
// Each sample is two floats within ±1, the left and then the right.
void speaker_queue(Speaker *speaker, const void *samples, int count);
