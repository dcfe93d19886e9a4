// Joints that close a loop which cannot move. However hard their motors push, nothing may.

#include "base/maths.h"
#include "support/check.h"

#include <boltyard/physics.h>

typedef struct {
    ByJointKind kind;
    Vec3 anchor, axis;
    float force, target;
} Pusher;

static ByBody add_slab(ByWorld *world, float height, float half_width, float mass) {
    ByBody body = by_body_create(world, &(ByBodyDef){.pose.position = {0, height, 0}});
    by_shape_create(world, body,
                    &(ByShapeDef){.half_size = {half_width, 0.25f, half_width}, .mass = mass});
    return body;
}

static ByJoint add_pusher(ByWorld *world, ByBody a, ByBody b, Pusher pusher) {
    return by_joint_create(
        world, &(ByJointDef){
                   .kind = pusher.kind,
                   .a = a,
                   .b = b,
                   .anchor = pusher.anchor,
                   .axis = pusher.axis,
                   .limit = {true, pusher.kind == BY_SLIDER ? 0 : -1.5f, 1.5f},
                   .motor = {BY_MOTOR_POSITION, pusher.target, pusher.force, .max_speed = 6},
               });
}

static void assert_locked(Pusher first, Pusher second) {
    ByWorld *world = by_world_create(&(ByWorldDef){0});
    ByBody base = add_slab(world, -1, 0.75f, 7);
    ByBody load = add_slab(world, 1, 0.25f, 1.5f);
    ByJoint one = add_pusher(world, base, load, first);
    ByJoint other = add_pusher(world, base, load, second);
    for (int tick = 0; tick < 180; tick++) {
        by_world_step(world);
        assert_near(vec3_length(by_body_spin(world, base)), 0, 0.5);
        assert_near(by_joint_state(world, one).position, 0, 0.05);
        assert_near(by_joint_state(world, other).position, 0, 0.05);
    }
    by_world_destroy(world);
}

static void a_slider_at_its_stop_and_a_hinge_lock_each_other(void **state) {
    for (int pushing = 0; pushing < 4; pushing++) {
        Pusher slider = {BY_SLIDER, {0, 0.5f, 0}, {0, 1, 0}, 3000, pushing & 1 ? 1.2f : 0};
        Pusher hinge = {BY_HINGE, {0.5f, 0.5f, 0}, {1, 0, 0}, 600, pushing & 2 ? 1.5f : 0};
        assert_locked(slider, hinge);
        assert_locked(hinge, slider);
    }
}

static void a_strong_motor_does_not_drag_a_light_loop_apart(void **state) {
    Pusher strong = {BY_HINGE, {0, 1, 0}, {1, 0, 0}, 6000, 1.5f};
    Pusher across = {BY_HINGE, {0, 1, 0}, {0, 1, 0}, 600, 0};
    assert_locked(strong, across);
    assert_locked(across, strong);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slider_at_its_stop_and_a_hinge_lock_each_other),
        cmocka_unit_test(a_strong_motor_does_not_drag_a_light_loop_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
