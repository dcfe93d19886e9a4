// Packed, each pose is kept relative to its carrier, and each number as the change in its change,
// so whatever rests or rolls steadily is a run of zeros.
#include "replay/track.h"

#include "replay/packing.h"

static const float STEPS_A_METRE = 100, STEPS_A_RADIAN = 200, PIVOT_STEPS_A_METRE = 1000;
static const float LEAP_SPEED = 150; // m/s: anything faster was put there, and is not blended

enum {
    STRIDE_LIMIT = 1 << 20
};

static int sample_count(const Track *track) {
    return track->anchors.count ? track->poses.count / track->anchors.count : 0;
}

static Pose *sample_at(const Track *track, int sample) {
    return track->poses.items + (ptrdiff_t)sample * track->anchors.count;
}

static void take_sample(Track *track, const Game *game) {
    int first = track->poses.count;
    ARRAY_RESIZE(&track->poses, first + track->anchors.count);
    game_poses(game, track->poses.items + first);
}

Track track_begin(const ReplayKind *kind, Game *game, uint32_t stride) {
    Track track = {.stride = stride};
    for (int i = 0; i < game_pose_count(game); i++) {
        ARRAY_PUSH(&track.anchors, (Anchor){.carrier = -1});
    }
    if (kind->anchors) {
        kind->anchors(game, track.anchors.items);
    }
    take_sample(&track, game);
    return track;
}

static void thin(Track *track) {
    int kept = (sample_count(track) + 1) / 2;
    for (int i = 1; i < kept; i++) {
        memcpy(sample_at(track, i), sample_at(track, 2 * i),
               (size_t)track->anchors.count * sizeof(Pose));
    }
    track->poses.count = kept * track->anchors.count;
    track->stride *= 2;
}

void track_observe(Track *track, const Game *game) {
    track->ticks = game->tick;
    if (game->tick % track->stride == 0) {
        take_sample(track, game);
        if (track->poses.count + track->anchors.count > TRACK_POSE_LIMIT) {
            thin(track);
        }
    }
}

void track_cut(Track *track, uint32_t ticks) {
    if (ticks < track->ticks) {
        track->ticks = ticks;
        track->poses.count = (int)(ticks / track->stride + 1) * track->anchors.count;
    }
}

void track_destroy(Track *track) {
    ARRAY_FREE(&track->anchors);
    ARRAY_FREE(&track->poses);
    *track = (Track){0};
}

static Pose shifted(Pose pose, Vec3 by) {
    return (Pose){pose_apply(pose, by), pose.rotation};
}

void track_poses(const Track *track, double tick, Pose *out) {
    if (sample_count(track) == 0) {
        return;
    }
    tick = tick < 0 ? 0 : tick > track->ticks ? track->ticks : tick;
    int last = sample_count(track) - 1, before = int_min((int)(tick / track->stride), last);
    double from = (double)before * track->stride;
    double span = from + track->stride > track->ticks ? track->ticks - from : track->stride;
    float fraction = span > 0 ? (float)((tick - from) / span) : 0;
    const Pose *these = sample_at(track, before),
               *next = sample_at(track, int_min(before + 1, last));
    for (int i = 0; i < track->anchors.count; i++) {
        Vec3 pivot = track->anchors.items[i].pivot;
        Pose a = shifted(these[i], pivot), b = shifted(next[i], pivot);
        bool leaps =
            vec3_distance(a.position, b.position) > LEAP_SPEED * seconds_from_ticks(track->stride);
        out[i] =
            shifted(leaps && fraction < 1 ? a : pose_blend(a, b, fraction), vec3_negate(pivot));
    }
}

// ---- Packing

typedef struct {
    int32_t steps[3];
} Steps;

// What the reader of one pose's numbers knows so far, which the writer follows too.
typedef struct {
    Steps place, pace, turn;
    Quat rotation;
} Follower;

static Steps steps_of(Vec3 value, float scale) {
    const float most = 5e8f;
    Steps out;
    for (int axis = 0; axis < 3; axis++) {
        float steps = vec3_get(value, axis) * scale;
        out.steps[axis] =
            scalar_is_finite(steps) ? (int32_t)scalar_round(scalar_clamp(steps, -most, most)) : 0;
    }
    return out;
}

static Vec3 vector_of(Steps steps, float scale) {
    return vec3((float)steps.steps[0] / scale, (float)steps.steps[1] / scale,
                (float)steps.steps[2] / scale);
}

static int32_t wrapped_sum(int32_t a, int32_t b, int32_t sign) {
    return (int32_t)((uint32_t)a + (uint32_t)sign * (uint32_t)b);
}

// `changes` is six numbers: of the pace, and of the turn.
static Pose follow(Follower *follower, const int32_t *changes) {
    for (int axis = 0; axis < 3; axis++) {
        follower->pace.steps[axis] = wrapped_sum(follower->pace.steps[axis], changes[axis], 1);
        follower->place.steps[axis] =
            wrapped_sum(follower->place.steps[axis], follower->pace.steps[axis], 1);
        follower->turn.steps[axis] = wrapped_sum(follower->turn.steps[axis], changes[3 + axis], 1);
    }
    Vec3 turn = vector_of(follower->turn, STEPS_A_RADIAN);
    if (!vec3_is_zero(turn)) {
        Quat step = quat_about(vec3_unit(turn), scalar_min(vec3_length(turn), 4));
        follower->rotation = quat_unit(quat_mul(follower->rotation, step));
    }
    return (Pose){vector_of(follower->place, STEPS_A_METRE), follower->rotation};
}

static void lead(Follower *follower, Pose pose, int32_t *changes) {
    Steps place = steps_of(pose.position, STEPS_A_METRE);
    Steps turn = steps_of(quat_to_turn(quat_mul(quat_inverse(follower->rotation), pose.rotation)),
                          STEPS_A_RADIAN);
    for (int axis = 0; axis < 3; axis++) {
        int32_t pace = wrapped_sum(place.steps[axis], follower->place.steps[axis], -1);
        changes[axis] = wrapped_sum(pace, follower->pace.steps[axis], -1);
        changes[3 + axis] = wrapped_sum(turn.steps[axis], follower->turn.steps[axis], -1);
    }
    follow(follower, changes);
}

static Pose carried(const Track *track, const Pose *sample, int index) {
    const Anchor *anchors = track->anchors.items;
    Pose pose = shifted(sample[index], anchors[index].pivot);
    int carrier = anchors[index].carrier;
    return carrier < 0 ? pose : pose_within(shifted(sample[carrier], anchors[carrier].pivot), pose);
}

static int samples_to(uint32_t ticks, uint32_t stride) {
    return (int)(((uint64_t)ticks + stride - 1) / stride) + 1;
}

void track_pack(Bytes *out, const Track *track, const Game *game) {
    int count = samples_to(game->tick, track->stride);
    Pose *last = memory_zeroed((size_t)track->anchors.count, sizeof *last);
    int32_t(*changes)[6] = memory_zeroed((size_t)count, sizeof *changes);
    game_poses(game, last);
    packing_put(out, track->stride);
    packing_put(out, game->tick);
    packing_put(out, (uint32_t)track->anchors.count);
    for (int index = 0; index < track->anchors.count; index++) {
        const Anchor *anchor = &track->anchors.items[index];
        packing_put_signed(out, anchor->carrier);
        for (int axis = 0; axis < 3; axis++) {
            packing_put_signed(out, steps_of(anchor->pivot, PIVOT_STEPS_A_METRE).steps[axis]);
        }
        Follower follower = {.rotation = QUAT_IDENTITY};
        for (int i = 0; i < count; i++) {
            lead(&follower, carried(track, i + 1 < count ? sample_at(track, i) : last, index),
                 changes[i]);
        }
        for (int i = 0; i < 6 * count; i++) {
            packing_put_signed(out, changes[i % count][i / count]);
        }
    }
    memory_free(changes);
    memory_free(last);
}

static void unpack_poses(Track *track, ByteReader *reader, int count) {
    int32_t(*changes)[6] = memory_zeroed((size_t)count, sizeof *changes);
    for (int index = 0; index < track->anchors.count; index++) {
        Anchor *anchor = &track->anchors.items[index];
        Steps pivot;
        anchor->carrier = packing_take_signed(reader);
        for (int axis = 0; axis < 3; axis++) {
            pivot.steps[axis] = packing_take_signed(reader);
        }
        anchor->pivot = vector_of(pivot, PIVOT_STEPS_A_METRE);
        for (int i = 0; i < 6 * count; i++) {
            changes[i % count][i / count] = packing_take_signed(reader);
        }
        Follower follower = {.rotation = QUAT_IDENTITY};
        for (int i = 0; i < count; i++) {
            sample_at(track, i)[index] = follow(&follower, changes[i]);
        }
    }
    memory_free(changes);
}

static bool carriers_are_sound(const Track *track) {
    ARRAY_EACH (anchor, &track->anchors) {
        if (anchor->carrier >= track->anchors.count ||
            (anchor->carrier >= 0 && track->anchors.items[anchor->carrier].carrier >= 0)) {
            return false;
        }
    }
    return true;
}

static void put_in_the_world(const Track *track, Pose *sample) {
    for (int i = 0; i < track->anchors.count; i++) {
        int carrier = track->anchors.items[i].carrier;
        sample[i] = carrier < 0 ? sample[i] : pose_mul(sample[carrier], sample[i]);
    }
    for (int i = 0; i < track->anchors.count; i++) {
        sample[i] = shifted(sample[i], vec3_negate(track->anchors.items[i].pivot));
    }
}

bool track_unpack(Track *out, const Bytes *packed) {
    ByteReader reader = {packed->data, packed->size};
    *out = (Track){.stride = packing_take(&reader)};
    out->ticks = packing_take(&reader);
    uint32_t width = packing_take(&reader);
    if (out->stride < TRACK_STRIDE || out->stride > STRIDE_LIMIT || width > TRACK_POSE_LIMIT ||
        (int64_t)samples_to(out->ticks, out->stride) * int_max((int)width, 1) > TRACK_POSE_LIMIT) {
        *out = (Track){0};
        return false;
    }
    int count = samples_to(out->ticks, out->stride);
    ARRAY_RESIZE(&out->anchors, (int)width);
    ARRAY_RESIZE(&out->poses, count * (int)width);
    unpack_poses(out, &reader, count);
    if (reader.failed || !carriers_are_sound(out)) {
        track_destroy(out);
        return false;
    }
    for (int i = 0; i < count; i++) {
        put_in_the_world(out, sample_at(out, i));
    }
    return true;
}
