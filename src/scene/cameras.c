#include "scene/cameras.h"

#include "course/air/slice.h"

#include <math.h>

#define STUDIO_FIELD_OF_VIEW (30 * RADIANS_PER_DEGREE)
#define DRIVING_FIELD_OF_VIEW (38 * RADIANS_PER_DEGREE)
#define FOLLOW_SECONDS 0.25f
#define SWING_SECONDS 0.6f // the chase camera comes round more gently than it follows
#define ZOOM_A_NOTCH 0.88f
#define STEEPEST 1.5f // short of straight down, where "up" has no meaning

#define SIDE_YAW (-PI / 2)
#define SIDE_PITCH 0.1f  // enough to see the top of a pad
#define SIDE_LEEWAY 0.5f // radians that the player may look round a slice

// The exact step of a critically damped spring, so any frame rate gives the same path.
static float spring(float value, float wanted, float *rate, float settle, float seconds) {
    float stiffness = 2 / settle;
    float offset = value - wanted;
    float drift = (*rate + stiffness * offset) * seconds;
    float decay = expf(-stiffness * seconds);
    *rate = (*rate - stiffness * drift) * decay;
    return wanted + (offset + drift) * decay;
}

static void follow(Orbit *shown, Orbit *rate, Orbit wanted, float swing, float seconds) {
    Vec3 *at = &shown->target;
    at->x = spring(at->x, wanted.target.x, &rate->target.x, FOLLOW_SECONDS, seconds);
    at->y = spring(at->y, wanted.target.y, &rate->target.y, FOLLOW_SECONDS, seconds);
    at->z = spring(at->z, wanted.target.z, &rate->target.z, FOLLOW_SECONDS, seconds);
    float yaw = shown->yaw + scalar_wrap_angle(wanted.yaw - shown->yaw);
    shown->yaw = spring(shown->yaw, yaw, &rate->yaw, swing, seconds);
    shown->pitch = spring(shown->pitch, wanted.pitch, &rate->pitch, FOLLOW_SECONDS, seconds);
    shown->distance =
        spring(shown->distance, wanted.distance, &rate->distance, FOLLOW_SECONDS, seconds);
}

static Camera looking_from(Orbit orbit, float field_of_view) {
    float level = cosf(orbit.pitch);
    Vec3 outward = {sinf(orbit.yaw) * level, sinf(orbit.pitch), cosf(orbit.yaw) * level};
    return (Camera){vec3_add_scaled(orbit.target, outward, orbit.distance), orbit.target,
                    field_of_view};
}

// Whatever would take its target into the picture takes it up instead.
static void keep_side_on(Orbit *orbit) {
    orbit->yaw = SIDE_YAW +
                 scalar_clamp(scalar_wrap_angle(orbit->yaw - SIDE_YAW), -SIDE_LEEWAY, SIDE_LEEWAY);
    orbit->pitch = scalar_clamp(orbit->pitch, 0, SIDE_LEEWAY);
    orbit->distance = scalar_max(orbit->distance, 10);
    orbit->target = vec3(0, scalar_clamp(orbit->target.y + orbit->target.x, -8, SLICE_HEIGHT + 8),
                         scalar_clamp(orbit->target.z, -8, SLICE_WIDTH + 8));
}

OrbitCamera orbit_camera_side_on(void) {
    Orbit whole = {{0, SLICE_HEIGHT / 2, SLICE_WIDTH / 2}, SIDE_YAW, SIDE_PITCH, 70};
    return (OrbitCamera){whole, whole, .side_on = true};
}

OrbitCamera orbit_camera_create(Bounds subject) {
    OrbitCamera orbit = {.wanted = {.yaw = 1.0f, .pitch = 0.47f}};
    orbit_camera_frame(&orbit, subject);
    orbit.wanted.distance = scalar_max(orbit.wanted.distance, 12);
    orbit.shown = orbit.wanted;
    return orbit;
}

OrbitCamera orbit_camera_survey(Bounds course, float facing) {
    OrbitCamera orbit = {.wanted = {.yaw = facing + PI - 0.45f, .pitch = 0.42f}};
    Camera camera = looking_from((Orbit){.yaw = orbit.wanted.yaw, orbit.wanted.pitch, 1}, 0);
    camera = camera_framing(course, vec3_negate(camera.eye), STUDIO_FIELD_OF_VIEW, 16.0f / 9);
    orbit.wanted.target = camera.target;
    orbit.wanted.distance = scalar_max(vec3_distance(camera.eye, camera.target), 12);
    orbit.shown = orbit.wanted;
    return orbit;
}

void orbit_camera_turn(OrbitCamera *orbit, Vec2 drag) {
    float pitch =
        scalar_clamp(orbit->wanted.pitch + drag.y * CAMERA_TURN_A_VIEW, -STEEPEST, STEEPEST);
    orbit->shown.pitch =
        scalar_clamp(orbit->shown.pitch + pitch - orbit->wanted.pitch, -STEEPEST, STEEPEST);
    orbit->wanted.pitch = pitch;
    orbit->wanted.yaw -= drag.x * CAMERA_TURN_A_VIEW;
    orbit->shown.yaw -= drag.x * CAMERA_TURN_A_VIEW;
}

void orbit_camera_pan(OrbitCamera *orbit, Vec2 drag) {
    Camera camera = orbit_camera_view(orbit);
    float view_height = 2 * orbit->shown.distance * tanf(camera.field_of_view / 2);
    Vec3 shift =
        mat3_apply(camera_axes(&camera), vec3(-drag.x * view_height, drag.y * view_height, 0));
    orbit->wanted.target = vec3_add(orbit->wanted.target, shift);
    orbit->shown.target = vec3_add(orbit->shown.target, shift);
}

void orbit_camera_zoom(OrbitCamera *orbit, float notches) {
    float furthest = scalar_max(orbit->wanted.distance, 150);
    orbit->wanted.distance =
        scalar_clamp(orbit->wanted.distance * powf(ZOOM_A_NOTCH, notches), 2, furthest);
}

void orbit_camera_frame(OrbitCamera *orbit, Bounds subject) {
    const float margin = 1.15f; // the panels take the edges of the screen
    float radius = vec3_length(bounds_half_size(subject));
    orbit->wanted.target = bounds_centre(subject);
    orbit->wanted.distance = scalar_max(radius * margin / sinf(STUDIO_FIELD_OF_VIEW / 2), 5);
}

void orbit_camera_advance(OrbitCamera *orbit, float seconds) {
    if (orbit->side_on) {
        keep_side_on(&orbit->wanted);
        keep_side_on(&orbit->shown);
    }
    follow(&orbit->shown, &orbit->rate, orbit->wanted, FOLLOW_SECONDS, seconds);
}

Camera orbit_camera_view(const OrbitCamera *orbit) {
    return looking_from(orbit->shown, STUDIO_FIELD_OF_VIEW);
}

static const struct {
    float pitch, distance; // the distance is a factor
    float lead;            // how far past the machine it looks, in distances
    bool swings;
} chase_modes[CHASE_MODE_COUNT] = {
    [CHASE_BEHIND] = {0.26f, 1, 0.16f, true},
    [CHASE_FREE] = {0.36f, 1.15f, 0, false},
    [CHASE_OVERHEAD] = {1.15f, 1.7f, 0.05f, true},
};

// Dead astern, a machine would hide what it is pushing, and show only its back.
#define OVER_THE_SHOULDER 0.3f

// How far from the middle of a cave's view no panel reaches, in halves of its height.
#define CLEAR_ABOVE 0.5f
#define CLEAR_BELOW 0.55f
#define CLEAR_BESIDE 0.7f

// As near to `wanted` as shows nothing outside `low` to `high`, or else midway.
static float kept_within(float wanted, float half_view, float low, float high) {
    float slack = scalar_max((high - low) / 2 - half_view, 0), middle = (low + high) / 2;
    return scalar_clamp(wanted, middle - slack, middle + slack);
}

static Orbit side_on_wanted(ChaseCamera *chase, ChaseSubject subject) {
    static const float distances[CHASE_MODE_COUNT] = {39, 58, 24};
    const float under_panels = 4; // metres past the edges, so that nothing is stuck behind them
    chase->turn = scalar_clamp(chase->turn, -SIDE_LEEWAY, SIDE_LEEWAY);
    float distance = distances[chase->mode] * powf(ZOOM_A_NOTCH, chase->closeness);
    float half = distance * tanf(DRIVING_FIELD_OF_VIEW / 2);
    Vec3 at = subject.pose.position;
    Orbit wanted = {{0, kept_within(at.y, half, -under_panels, SLICE_HEIGHT + under_panels / 2),
                     kept_within(at.z, 1.6f * half, 0, SLICE_WIDTH)},
                    SIDE_YAW + chase->turn,
                    SIDE_PITCH + chase->tilt,
                    distance};
    // Panels line every edge, so the machine keeps to the middle even if rock has to fill the rest.
    wanted.target.y =
        scalar_clamp(wanted.target.y, at.y - CLEAR_ABOVE * half, at.y + CLEAR_BELOW * half);
    if (chase->mode != CHASE_FREE) {
        wanted.target.z =
            scalar_clamp(wanted.target.z, at.z - CLEAR_BESIDE * half, at.z + CLEAR_BESIDE * half);
    }
    keep_side_on(&wanted);
    return wanted;
}

static Orbit chase_wanted(ChaseCamera *chase, ChaseSubject subject) {
    if (subject.side_on) {
        return side_on_wanted(chase, subject);
    }
    Vec3 forward = quat_rotate(subject.pose.rotation, vec3(0, 0, 1));
    Vec3 up = quat_rotate(subject.pose.rotation, vec3(0, 1, 0));
    // A machine that points at the sky, or is tumbling, has no heading worth following.
    if (chase_modes[chase->mode].swings && scalar_abs(forward.y) < 0.85f && up.y > -0.2f) {
        chase->heading = atan2f(forward.x, forward.z);
    }
    float distance = (5.8f + 2.5f * subject.radius) * chase_modes[chase->mode].distance *
                     powf(ZOOM_A_NOTCH, chase->closeness);
    float yaw = chase->heading + PI + OVER_THE_SHOULDER + chase->turn;
    float lead = distance * chase_modes[chase->mode].lead;
    Vec3 offset = {-sinf(yaw) * lead, distance * 0.04f, -cosf(yaw) * lead};
    return (Orbit){vec3_add(subject.pose.position, offset), yaw,
                   scalar_clamp(chase_modes[chase->mode].pitch + chase->tilt, 0.02f, STEEPEST),
                   distance + lead};
}

ChaseCamera chase_camera_create(ChaseSubject subject, ChaseMode mode) {
    ChaseCamera chase = {.mode = mode};
    chase_camera_settle(&chase, subject);
    return chase;
}

void chase_camera_settle(ChaseCamera *chase, ChaseSubject subject) {
    chase->shown = chase_wanted(chase, subject);
    chase->rate = (Orbit){0};
}

void chase_camera_turn(ChaseCamera *chase, Vec2 drag) {
    float rest = chase_modes[chase->mode].pitch;
    float tilt =
        scalar_clamp(chase->tilt + drag.y * CAMERA_TURN_A_VIEW, 0.02f - rest, STEEPEST - rest);
    chase->shown.pitch = scalar_clamp(chase->shown.pitch + tilt - chase->tilt, 0.02f, STEEPEST);
    chase->tilt = tilt;
    chase->turn -= drag.x * CAMERA_TURN_A_VIEW;
    chase->shown.yaw -= drag.x * CAMERA_TURN_A_VIEW;
}

void chase_camera_zoom(ChaseCamera *chase, float notches) {
    chase->closeness = scalar_clamp(chase->closeness + notches, -12, 7);
}

void chase_camera_advance(ChaseCamera *chase, ChaseSubject subject, float seconds) {
    Orbit wanted = chase_wanted(chase, subject);
    follow(&chase->shown, &chase->rate, wanted, SWING_SECONDS, seconds);
    // A rocket outruns any spring: the camera is towed, on a line short enough to keep it in view.
    Vec3 lag = vec3_sub(chase->shown.target, wanted.target);
    float line = scalar_max(chase->shown.distance * 0.21f - subject.radius, 0.2f);
    if (vec3_length(lag) > line) {
        chase->shown.target = vec3_add_scaled(wanted.target, vec3_unit(lag), line);
    }
}

Camera chase_camera_view(const ChaseCamera *chase) {
    return looking_from(chase->shown, DRIVING_FIELD_OF_VIEW);
}
