// Where things are drawn: between the last two ticks of the predicted world, and off by whatever a
// correction moved them, which then dies away. A machine is eased as a whole by its core, and its
// other bodies against that, so it does not come apart.
#pragma once

#include "world/actors.h"

#define EASING_SPEED 1.5f // m/s at which an offset closes, for what nobody drives

typedef ARRAY(Pose) Poses;

typedef struct {
    Actor actor;
    Vec3 step; // by which its core was thought to have moved in the last tick
} WrongGuess;

// Zeroed, it has seen nothing.
typedef struct {
    ActorSurveys actors; // that the poses are of
    // Each actor's core is in the world, at its middle, and its other poses are as the core sees
    // them. An offset's position is added, and its rotation follows.
    Poses before, now, offsets;
    Poses drawn; // all in the world
    Poses spare[3];
    float fraction;                  // of the way from `before` to `now`, in the last frame
    ARRAY(WrongGuess) wrong_guesses; // since the last tick, in order
} Easing;

void easing_destroy(Easing *easing);

// The world has been corrected, and is at the same tick. `actors` is its survey.
void easing_correct(Easing *easing, const World *world, const ActorSurveys *actors);
void easing_tick(Easing *easing, const World *world, const ActorSurveys *actors); // it has stepped
// `speeds` has, for each player, how fast in m/s they or their machine may close; or it is NULL.
void easing_draw(Easing *easing, float fraction, float seconds, const float *speeds);
