#include "scene/show.h"

#define GAME_KIND(name) extern const ShowKind name##_show_kind;
#include "replay/kinds.inc"
#undef GAME_KIND

static const ShowKind *kind_for(const ReplayKind *replay) {
    static const ShowKind *const kinds[] = {
#define GAME_KIND(name) &name##_show_kind,
#include "replay/kinds.inc"
#undef GAME_KIND
    };
    int i = 0;
    while (i + 1 < COUNT_OF(kinds) && kinds[i]->replay != replay) {
        i++;
    }
    return kinds[i];
}

static void look_at(Show *show, const ReplayKind *kind, Game *game) {
    show->kind = kind_for(kind);
    show->view = show->kind->create(game);
    ARRAY_RESIZE(&show->poses, game_pose_count(game));
}

Show show_of_tape(Tape *tape) {
    Show show = {.tape = tape, .tick = tape_tick(tape)};
    look_at(&show, tape_setup(tape)->kind, tape_game(tape));
    return show;
}

bool show_open(Show *out, const Replay *replay, Error *error) {
    *out = (Show){0};
    if (!ghost_create(&out->stand_in, replay, error)) {
        return false;
    }
    out->tape = replay_is_native(replay) ? tape_open(replay, KEYFRAME_BUDGET, NULL) : NULL;
    look_at(out, replay->setup.kind, out->tape ? tape_game(out->tape) : out->stand_in.staging.game);
    show_go(out, 0);
    return true;
}

void show_destroy(Show *show) {
    if (show->view) {
        show->kind->destroy(show->view);
    }
    tape_destroy(show->tape);
    ghost_destroy(&show->stand_in);
    ARRAY_FREE(&show->events);
    ARRAY_FREE(&show->poses);
    *show = (Show){0};
}

uint32_t show_length(const Show *show) {
    return show->tape ? tape_length(show->tape) : show->stand_in.track.ticks;
}

const RunFacts *show_facts(const Show *show) {
    return show->tape ? tape_facts(show->tape) : &show->stand_in.facts;
}

bool show_is_exact(const Show *show) {
    return show->tape && tape_tick(show->tape) == show->tick;
}

// ---- Moving

void show_go(Show *show, uint32_t tick) {
    show->tick = tick < show_length(show) ? tick : show_length(show);
    if (show->tape && tape_seek_within(show->tape, show->tick, tape_ticks_a_frame(show->tape))) {
        show->kind->tick(show->view);
        return;
    }
    const Track *track =
        show->stand_in.kind ? &show->stand_in.track : &tape_journal(show->tape)->track;
    track_poses(track, show->tick, show->poses.items);
    show->kind->place(show->view, show->poses.items);
}

void show_catch_up(Show *show) {
    if (show->tape && !show_is_exact(show)) {
        show_go(show, show->tick);
    }
}

void show_settle(Show *show) {
    while (show->tape && !show_is_exact(show)) {
        show_catch_up(show);
    }
}

static void follow_step(Show *show) {
    show->tick = tape_tick(show->tape);
    show->kind->tick(show->view);
    ARRAY_EACH (event, &tape_game(show->tape)->events) {
        ARRAY_PUSH(&show->events, *event);
    }
}

bool show_play(Show *show) {
    if (show->tick >= show_length(show)) {
        return false;
    }
    if (show_is_exact(show)) {
        tape_play(show->tape);
        follow_step(show);
    } else {
        show_go(show, show->tick + 1);
    }
    return true;
}

void show_record(Show *show, const InputFrame *frame) {
    show_settle(show);
    tape_step(show->tape, frame);
    follow_step(show);
}

// ---- Seeing and hearing

ChaseSubject show_subject(const Show *show, float fraction) {
    return show->kind->subject(show->view, fraction);
}

Camera show_clear_camera(Show *show, Camera camera, float seconds) {
    return show->kind->clear_camera ? show->kind->clear_camera(show->view, camera, seconds)
                                    : camera;
}

void show_draw(const Show *show, const ShowFrame *frame) {
    show->kind->draw(show->view, frame);
}

void show_sound(Show *show, Synth *synth, const Camera *camera) {
    if (show->kind->sound && show_is_exact(show)) {
        show->kind->sound(synth, tape_game(show->tape), &show->events, camera);
    }
    show->events.count = 0;
}
