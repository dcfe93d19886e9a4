// The two ways that the player looks at a machine. Each eases towards where it is asked to be on a
// critically damped spring, and never rolls. They are only for the eye: time here is the frame's.
#pragma once

#include "render/camera.h"
#include "render/orbit.h"

#define CAMERA_TURN_A_VIEW 4.0f // radians, for a drag as long as the view is high

// The studio's camera. Set `wanted` to fly somewhere.
typedef struct {
    Orbit wanted, shown, rate;
    bool side_on; // it looks at a slice of air, and keeps in front of that
} OrbitCamera;

// Starts at a three-quarter view of the front of `subject`.
OrbitCamera orbit_camera_create(Bounds subject);
// Starts behind a start that has this `facing`, and to one side, with the whole course in view.
OrbitCamera orbit_camera_survey(Bounds course, float facing);
OrbitCamera orbit_camera_side_on(void); // with all of a slice of air in view
// `drag` is how far the pointer moved, in heights of the view. Both follow the hand at once.
void orbit_camera_turn(OrbitCamera *orbit, Vec2 drag);
void orbit_camera_pan(OrbitCamera *orbit, Vec2 drag);
void orbit_camera_zoom(OrbitCamera *orbit, float notches);   // positive is closer
void orbit_camera_frame(OrbitCamera *orbit, Bounds subject); // keeps the direction
void orbit_camera_advance(OrbitCamera *orbit, float seconds);
Camera orbit_camera_view(const OrbitCamera *orbit);

// What the chase camera follows.
typedef struct {
    Pose pose;    // at the middle of the machine, turned as its core is
    float radius; // of a sphere around it
    bool side_on; // it is in a slice of air, which is seen from the side: near, whole or close
    float facing; // as it started: the bearing that a camera which never swings keeps
} ChaseSubject;

typedef enum {
    CHASE_BEHIND,   // swings round as the machine turns
    CHASE_FREE,     // follows, but keeps its compass bearing
    CHASE_OVERHEAD, // looks steeply down
    CHASE_MODE_COUNT
} ChaseMode;

typedef struct {
    ChaseMode mode;
    Orbit shown, rate;
    float heading;               // of the subject, when it last had one
    float turn, tilt, closeness; // what the player has added by dragging and zooming
} ChaseCamera;

ChaseCamera chase_camera_create(ChaseSubject subject, ChaseMode mode);
void chase_camera_settle(ChaseCamera *chase, ChaseSubject subject); // at once, as after a respawn
void chase_camera_turn(ChaseCamera *chase, Vec2 drag);
void chase_camera_zoom(ChaseCamera *chase, float notches);
void chase_camera_advance(ChaseCamera *chase, ChaseSubject subject, float seconds);
Camera chase_camera_view(const ChaseCamera *chase);
