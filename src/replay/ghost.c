#include "replay/ghost.h"

// The rules of another version may have let in a machine that ours do not.
static bool stage(Ghost *ghost, const Replay *replay, Error *error) {
    Setup lenient = replay->setup;
    lenient.fun = true;
    return staging_create(&ghost->staging, &replay->setup, error) ||
           staging_create(&ghost->staging, &lenient, error);
}

bool ghost_create(Ghost *out, const Replay *replay, Error *error) {
    *out = (Ghost){replay->setup.kind, .result = replay->result};
    bool made = stage(out, replay, error) &&
                (track_unpack(&out->track, &replay->track) ||
                 error_set(error, "track: this is damaged, or has been changed")) &&
                (out->track.anchors.count == game_pose_count(out->staging.game) ||
                 error_set(error, "track: this is of another level or machine"));
    if (!made) {
        ghost_destroy(out);
        return false;
    }
    out->facts = out->kind->facts(out->staging.game);
    uint32_t clock = (uint32_t)scalar_round(replay->result.seconds * BY_TICKS_PER_SECOND);
    out->start = clock < out->track.ticks ? out->track.ticks - clock : 0;
    ARRAY_RESIZE(&out->poses, out->track.anchors.count);
    ghost_place(out, 0);
    return true;
}

void ghost_destroy(Ghost *ghost) {
    staging_destroy(&ghost->staging);
    track_destroy(&ghost->track);
    ARRAY_FREE(&ghost->poses);
    *ghost = (Ghost){0};
}

void ghost_place(Ghost *ghost, double tick) {
    track_poses(&ghost->track, tick, ghost->poses.items);
}

Vec3 ghost_position(const Ghost *ghost) {
    int subject = ghost->facts.subject;
    return pose_apply(ghost->poses.items[subject], ghost->track.anchors.items[subject].pivot);
}

static Vec3 position_at(const Ghost *ghost, int sample) {
    const Track *track = &ghost->track;
    int subject = ghost->facts.subject;
    return pose_apply(track->poses.items[sample * track->anchors.count + subject],
                      track->anchors.items[subject].pivot);
}

// Of two places as near, as where the ghost stood still, that nearer in time wins.
bool ghost_lead(const Ghost *ghost, uint32_t tick, Vec3 position, float *seconds) {
    const float near = 4, metres_a_second = 0.05f;
    const int window = 15 * BY_TICKS_PER_SECOND;
    const Track *track = &ghost->track;
    int stride = (int)track->stride, count = track->poses.count / track->anchors.count;
    int first = int_max((int)tick - window, (int)ghost->start) / stride;
    float least = near;
    for (int i = first; i + 1 < count && i * stride < (int)tick + window; i++) {
        Vec3 from = position_at(ghost, i), way = vec3_sub(position_at(ghost, i + 1), from);
        float length = vec3_length_squared(way);
        float along = length > 1e-4f ? vec3_dot(vec3_sub(position, from), way) / length
                                     : (float)((int)tick - i * stride) / (float)stride;
        along = scalar_clamp(along, 0, 1);
        float then = scalar_min(((float)i + along) * (float)stride, (float)track->ticks);
        float behind = ((float)tick - then) / BY_TICKS_PER_SECOND;
        float distance = vec3_distance(position, vec3_add_scaled(from, way, along)) +
                         metres_a_second * scalar_abs(behind);
        if (distance < least) {
            least = distance;
            *seconds = behind;
        }
    }
    return least < near;
}
