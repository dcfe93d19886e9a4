#include "replay/rerun.h"

static const float SAME_PLACE = 0.01f, SAME_ANGLE = RADIANS_PER_DEGREE;

enum {
    LONGEST_PROOF = 600 * BY_TICKS_PER_SECOND,
    // For which the last keys are held, so that a machine that is a little slower may still finish.
    GRACE_TICKS = 3 * BY_TICKS_PER_SECOND,
};

// One of the two games that are compared.
typedef struct {
    RunFacts facts;
    Track first; // where all was at the start
    ARRAY(Pose) poses;
} Side;

struct Rerun {
    Tape *tape;
    uint32_t last_tick;
    void *proof;

    Inputs inputs; // of the run before
    InputCursor cursor;
    Staging before; // until the two differ
    Side sides[2];
    uint32_t difference;
};

Rerun *rerun_proof(const ReplayKind *kind, const Json *level, Error *error) {
    Setup setup = {kind, json_copy(level)};
    void *proof = kind->proof.start ? kind->proof.start(&setup, level) : NULL;
    Tape *tape = proof ? tape_create(&setup, KEYFRAME_BUDGET, error) : NULL;
    setup_destroy(&setup);
    if (!proof) {
        error_set(error, "this level has no proof");
        return NULL;
    }
    if (!tape) {
        kind->proof.stop(proof);
        return NULL;
    }
    Rerun *rerun = memory_zeroed(1, sizeof *rerun);
    *rerun = (Rerun){tape, LONGEST_PROOF, proof, .difference = RERUN_SAME};
    return rerun;
}

static Side side_of(const ReplayKind *kind, Game *game) {
    Side side = {kind->facts(game), track_begin(kind, game, TRACK_STRIDE)};
    ARRAY_RESIZE(&side.poses, game_pose_count(game));
    return side;
}

Rerun *rerun_driving(const Setup *setup, const Replay *before, Error *error) {
    Setup alike = *setup;
    alike.seed = before->setup.seed;
    alike.attempt = before->setup.attempt;
    Rerun *rerun = memory_zeroed(1, sizeof *rerun);
    rerun->tape = tape_create(&alike, KEYFRAME_BUDGET, error);
    if (!rerun->tape || !staging_create(&rerun->before, &before->setup, error)) {
        rerun_destroy(rerun);
        return NULL;
    }
    rerun->inputs = inputs_copy(&before->inputs);
    rerun->last_tick =
        before->inputs.ticks + (before->result.outcome == OUTCOME_UNFINISHED ? 0 : GRACE_TICKS);
    rerun->sides[0] = side_of(setup->kind, rerun->before.game);
    rerun->sides[1] = side_of(setup->kind, tape_game(rerun->tape));
    rerun->difference = RERUN_SAME;
    tape_assist(rerun->tape);
    return rerun;
}

// A machine is put down by its middle, so a changed one starts elsewhere: it is the moves that
// are compared.
static Pose move_of(const Side *side, int index) {
    Vec3 pivot = side->first.anchors.items[index].pivot;
    Pose now = side->poses.items[index];
    return (Pose){
        vec3_sub(pose_apply(now, pivot), pose_apply(side->first.poses.items[index], pivot)),
        now.rotation};
}

static bool moved_alike(const Side *sides, int old_index, int new_index) {
    Pose a = move_of(&sides[0], old_index), b = move_of(&sides[1], new_index);
    return vec3_distance(a.position, b.position) <= SAME_PLACE &&
           vec3_length(quat_to_turn(quat_mul(quat_inverse(a.rotation), b.rotation))) <= SAME_ANGLE;
}

static bool have_same_bodies(const Side *sides) {
    bool same = sides[0].poses.count == sides[1].poses.count;
    for (int i = 0; same && i < sides[0].poses.count; i++) {
        same = vec3_is_zero(
            vec3_sub(sides[0].first.anchors.items[i].pivot, sides[1].first.anchors.items[i].pivot));
    }
    return same;
}

static bool look_alike(Rerun *rerun) {
    Side *sides = rerun->sides;
    game_poses(rerun->before.game, sides[0].poses.items);
    game_poses(tape_game(rerun->tape), sides[1].poses.items);
    int count = have_same_bodies(sides)
                    ? sides[0].poses.count
                    : int_min(sides[0].facts.course_poses, sides[1].facts.course_poses);
    bool alike = moved_alike(sides, sides[0].facts.subject, sides[1].facts.subject);
    for (int i = 0; i < count && alike; i++) {
        alike = moved_alike(sides, i, i);
    }
    return alike;
}

static void step_driving(Rerun *rerun) {
    uint32_t tick = tape_tick(rerun->tape);
    bool was_played = tick < rerun->inputs.ticks;
    InputFrame old = inputs_frame(&rerun->inputs, &rerun->cursor, tick);
    InputFrame again = was_played ? inputs_of_player(old) : (InputFrame){old.controls};
    tape_step(rerun->tape, &again);
    if (rerun->before.game && was_played) {
        game_step(rerun->before.game, &old);
        if (!look_alike(rerun)) {
            rerun->difference = tick + 1;
            staging_destroy(&rerun->before);
        }
    }
}

static bool is_over(const Rerun *rerun) {
    return tape_journal(rerun->tape)->ended || tape_length(rerun->tape) >= rerun->last_tick;
}

bool rerun_advance(Rerun *rerun) {
    Tape *tape = rerun->tape;
    for (int steps = tape_ticks_a_frame(tape); steps > 0 && !is_over(rerun); steps--) {
        if (rerun->proof) {
            InputFrame frame = {0};
            tape_setup(tape)->kind->proof.press(rerun->proof, tape_game(tape), &frame);
            tape_step(tape, &frame);
        } else {
            step_driving(rerun);
        }
    }
    return is_over(rerun);
}

float rerun_progress(const Rerun *rerun) {
    return is_over(rerun) ? 1 : (float)tape_length(rerun->tape) / (float)rerun->last_tick;
}

static Tape *dismantle(Rerun *rerun) {
    Tape *tape = rerun->tape;
    if (rerun->proof) {
        tape_setup(tape)->kind->proof.stop(rerun->proof);
    }
    for (int i = 0; i < COUNT_OF(rerun->sides); i++) {
        track_destroy(&rerun->sides[i].first);
        ARRAY_FREE(&rerun->sides[i].poses);
    }
    staging_destroy(&rerun->before);
    inputs_destroy(&rerun->inputs);
    memory_free(rerun);
    return tape;
}

Tape *rerun_finish(Rerun *rerun, uint32_t *difference) {
    if (difference) {
        *difference = rerun->difference;
    }
    Tape *tape = dismantle(rerun);
    tape_seek(tape, 0);
    return tape;
}

void rerun_destroy(Rerun *rerun) {
    if (rerun) {
        tape_destroy(dismantle(rerun));
    }
}
