// A recorded run as it is seen and heard, whatever its kind of game. A Show goes to any tick at
// once: until the game's state has caught up, or if this engine cannot play the run at all, it is
// drawn from the pose track.
//
//     show_open(&show, &replay, &error);
//     show_go(&show, 300);
//     show_draw(&show, &(ShowFrame){scene, canvas, area, camera, 1});
#pragma once

#include "audio/synth.h"
#include "render/canvas.h"
#include "replay/ghost.h"
#include "replay/tape.h"
#include "scene/cameras.h"
#include "scene/scene.h"

enum {
    SHOW_GHOST_LIMIT = 8
};

typedef struct {
    Scene *scene;
    Canvas *canvas;
    Rect area;
    Camera camera;
    float fraction;                        // of the way from the tick before to the show's
    const Ghost *ghosts[SHOW_GHOST_LIMIT]; // each already placed; the first NULL ends them
} ShowFrame;

// What a kind of game supplies, as NAME_show_kind, for its row in replay/kinds.inc.
typedef struct {
    const ReplayKind *replay;
    void *(*create)(Game *game); // a view of it
    void (*destroy)(void *view);
    void (*tick)(void *view);                     // after a step or a jump
    void (*place)(void *view, const Pose *poses); // shows these until the next tick
    ChaseSubject (*subject)(const void *view, float fraction);
    void (*draw)(const void *view, const ShowFrame *frame);
    // These two may be NULL.
    Camera (*clear_camera)(void *view, Camera camera, float seconds);
    void (*sound)(Synth *synth, Game *game, const GameEvents *events, const Camera *camera);
} ShowKind;

// Zeroed, there is none.
typedef struct {
    const ShowKind *kind;
    Tape *tape;     // NULL if the run cannot be played
    Ghost stand_in; // of a replay
    void *view;
    uint32_t tick;     // that is shown
    GameEvents events; // of the steps since whoever listens last emptied this
    ARRAY(Pose) poses;
} Show;

Show show_of_tape(Tape *tape); // takes it over
bool show_open(Show *out, const Replay *replay, Error *error);
void show_destroy(Show *show);

uint32_t show_length(const Show *show);
const RunFacts *show_facts(const Show *show);
// The game is at the tick that is shown, so it can be asked about it.
bool show_is_exact(const Show *show);

// Does a frame's worth of seeking. Call show_catch_up in each frame after it.
void show_go(Show *show, uint32_t tick);
void show_catch_up(Show *show);
void show_settle(Show *show);                          // catches up, however long that takes
bool show_play(Show *show);                            // one tick on; false at the end
void show_record(Show *show, const InputFrame *frame); // see tape_step

ChaseSubject show_subject(const Show *show, float fraction);
Camera show_clear_camera(Show *show, Camera camera, float seconds); // of walls
void show_draw(const Show *show, const ShowFrame *frame);
void show_sound(Show *show, Synth *synth, const Camera *camera); // and empties the events
