#include "net/client/easing.h"

// Of an offset, a second. A core's place is also held to a speed, so its last part can go quickly.
#define CLOSING_RATE 24.0f
#define LANDING_RATE 40.0f
#define ARM 1.0f // m at which a turn counts as movement
#define FAR 1.0f // m, of which an offset's excess closes at FAR_RATE a second
#define FAR_RATE 4.0f
#define ELSEWHERE 4.0f // m: a thing that moves further at once is not eased or blended
#define SETTLED 1e-4f

void easing_destroy(Easing *easing) {
    Poses *lists[] = {&easing->before,   &easing->now,      &easing->offsets, &easing->drawn,
                      &easing->spare[0], &easing->spare[1], &easing->spare[2]};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        ARRAY_FREE(lists[i]);
    }
    ARRAY_FREE(&easing->actors);
    ARRAY_FREE(&easing->wrong_guesses);
}

static void swap(Poses *a, Poses *b) {
    Poses held = *a;
    *a = *b;
    *b = held;
}

static void capture(Poses *out, const World *world, const ActorSurveys *actors) {
    ARRAY_RESIZE(out, game_pose_count(world_as_game(world)));
    game_poses(world_as_game(world), out->items);
    ARRAY_EACH (actor, actors) {
        Pose *poses = out->items + actor->first_pose, *core = &poses[actor->core];
        core->position = pose_apply(*core, actor->middle);
        for (int i = 0; i < actor->pose_count; i++) {
            poses[i] = i == actor->core ? poses[i] : pose_within(*core, poses[i]);
        }
    }
}

static Pose offset_by(Pose pose, Pose offset) {
    return (Pose){vec3_add(pose.position, offset.position),
                  quat_mul(offset.rotation, pose.rotation)};
}

static Vec3 step_of(const Easing *easing, const ActorSurvey *actor) {
    int core = actor->first_pose + actor->core;
    return vec3_sub(easing->now.items[core].position, easing->before.items[core].position);
}

// Takes in the world's poses. An actor that was there before keeps its past, or with `corrects` is
// given the offset that keeps it where it was.
static void follow(Easing *easing, const World *world, const ActorSurveys *actors, bool corrects) {
    Poses *now = &easing->spare[0], *before = &easing->spare[1], *offsets = &easing->spare[2];
    capture(now, world, actors);
    ARRAY_COPY(before, now);
    ARRAY_RESIZE(offsets, now->count);
    int next = 0;
    ARRAY_EACH (actor, actors) {
        while (next < easing->actors.count && easing->actors.items[next].actor < actor->actor) {
            next++;
        }
        const ActorSurvey *old = next < easing->actors.count ? &easing->actors.items[next] : NULL;
        bool is_same = old && old->actor == actor->actor && old->builds == actor->builds &&
                       old->pose_count == actor->pose_count && old->core == actor->core;
        float moved = is_same
                          ? vec3_distance(easing->now.items[old->first_pose + old->core].position,
                                          now->items[actor->first_pose + actor->core].position)
                          : ELSEWHERE;
        is_same = is_same && moved < ELSEWHERE;
        if (corrects && is_same && moved > SETTLED) {
            ARRAY_PUSH(&easing->wrong_guesses, (WrongGuess){actor->actor, step_of(easing, old)});
        }
        for (int i = 0; i < actor->pose_count; i++) {
            int at = actor->first_pose + i;
            offsets->items[at] =
                is_same ? easing->offsets.items[old->first_pose + i] : POSE_IDENTITY;
            if (is_same && !corrects) {
                before->items[at] = easing->now.items[old->first_pose + i];
            } else if (is_same) {
                Pose was = offset_by(easing->now.items[old->first_pose + i], offsets->items[at]);
                offsets->items[at] = (Pose){
                    vec3_sub(was.position, now->items[at].position),
                    quat_unit(quat_mul(was.rotation, quat_inverse(now->items[at].rotation)))};
            }
        }
    }
    swap(&easing->now, now);
    swap(&easing->before, before);
    swap(&easing->offsets, offsets);
    ARRAY_COPY(&easing->actors, actors);
}

void easing_correct(Easing *easing, const World *world, const ActorSurveys *actors) {
    easing->wrong_guesses.count = 0;
    follow(easing, world, actors, true);
}

// The last frame was drawn part of the way through the tick that was corrected. The rest of that
// tick is drawn at the true velocity, which shows only now, and not at the one that was guessed.
static void leave_wrong_guesses(Easing *easing) {
    ARRAY_EACH (guess, &easing->wrong_guesses) {
        int index = actors_find(&easing->actors, guess->actor);
        if (index >= 0) {
            const ActorSurvey *actor = &easing->actors.items[index];
            Vec3 *offset = &easing->offsets.items[actor->first_pose + actor->core].position;
            Vec3 change = vec3_sub(step_of(easing, actor), guess->step);
            *offset = vec3_add(*offset, vec3_scale(change, 1 - easing->fraction));
        }
    }
    easing->wrong_guesses.count = 0;
}

void easing_tick(Easing *easing, const World *world, const ActorSurveys *actors) {
    follow(easing, world, actors, false);
    leave_wrong_guesses(easing);
}

static float size_of(Pose offset) {
    Vec3 half_turn = {offset.rotation.x, offset.rotation.y, offset.rotation.z};
    return vec3_length(offset.position) + 2 * ARM * vec3_length(half_turn);
}

// Closes those shares of its offset.
static Pose draw(Easing *easing, int at, float fraction, float moves, float turns) {
    Pose pose = pose_blend(easing->before.items[at], easing->now.items[at], fraction);
    Pose *offset = &easing->offsets.items[at];
    if (offset->rotation.w == 1 && vec3_is_zero(offset->position)) {
        return pose;
    }
    *offset = size_of(*offset) < SETTLED
                  ? POSE_IDENTITY
                  : (Pose){vec3_scale(offset->position, 1 - moves),
                           quat_blend(offset->rotation, QUAT_IDENTITY, turns)};
    return offset_by(pose, *offset);
}

void easing_draw(Easing *easing, float fraction, float seconds, const float *speeds) {
    float freely = 1 - scalar_exp(-CLOSING_RATE * seconds);
    float landing = 1 - scalar_exp(-LANDING_RATE * seconds);
    easing->fraction = fraction;
    ARRAY_RESIZE(&easing->drawn, easing->now.count);
    ARRAY_EACH (actor, &easing->actors) {
        int first = actor->first_pose;
        float speed = speeds && actor->player >= 0 ? speeds[actor->player] : EASING_SPEED;
        float size =
            scalar_max(vec3_length(easing->offsets.items[first + actor->core].position), SETTLED);
        float most = seconds * scalar_max(speed, FAR_RATE * (size - FAR)) / size;
        Pose core = draw(easing, first + actor->core, fraction, scalar_min(landing, most),
                         scalar_min(freely, most));
        for (int i = 0; i < actor->pose_count; i++) {
            easing->drawn.items[first + i] =
                i == actor->core
                    ? pose_mul(core, (Pose){vec3_negate(actor->middle), QUAT_IDENTITY})
                    : pose_mul(core, draw(easing, first + i, fraction, freely, freely));
        }
    }
}
