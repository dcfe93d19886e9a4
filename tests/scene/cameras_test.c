#include "base/random.h"
#include "scene/cameras.h"
#include "support/check.h"

static const Rect screen = {0, 0, 1280, 720};

static Vec3 random_point(Random *random, float reach) {
    Vec3 point;
    point.x = random_between(random, -reach, reach);
    point.y = random_between(random, -reach, reach);
    point.z = random_between(random, -reach, reach);
    return point;
}

static Vec2 shown_at(Camera camera, Vec3 point) {
    Vec2 at = {0, 0};
    assert_true(camera_project(&camera, screen, point, &at));
    return at;
}

static void what_lies_under_the_pointer_shows_under_the_pointer(void **state) {
    Random random = {1};
    for (int trial = 0; trial < 500; trial++) {
        Camera camera = {random_point(&random, 20), .field_of_view = 0.6f};
        Vec3 spot = random_point(&random, 1);
        Vec2 pointer = {640 + 640 * spot.x, 360 + 360 * spot.y};
        Ray ray = camera_ray(&camera, screen, pointer);
        Vec2 back = shown_at(camera, vec3_add_scaled(ray.origin, ray.direction, 15));
        assert_near(vec2_distance(back, pointer), 0, 0.02);
    }
}

static void whatever_is_framed_is_wholly_on_the_screen(void **state) {
    Random random = {2};
    for (int trial = 0; trial < 200; trial++) {
        Vec3 centre = random_point(&random, 30);
        Bounds box = bounds_around(centre, vec3_abs(random_point(&random, 40)));
        OrbitCamera studio = orbit_camera_create(box);
        OrbitCamera survey = orbit_camera_survey(box, (float)trial);
        for (int i = 0; i < 8; i++) {
            Vec3 corner = {i & 1 ? box.low.x : box.high.x, i & 2 ? box.low.y : box.high.y,
                           i & 4 ? box.low.z : box.high.z};
            assert_true(rect_holds(screen, shown_at(orbit_camera_view(&studio), corner)));
            assert_true(
                rect_holds(rect_grown(screen, 1), shown_at(orbit_camera_view(&survey), corner)));
        }
    }
}

static void panning_keeps_the_grabbed_point_under_the_hand(void **state) {
    OrbitCamera orbit = orbit_camera_create(bounds_around(vec3(1, 2, 3), vec3_all(1)));
    orbit_camera_pan(&orbit, vec2(100.0f / 720, -50.0f / 720));
    Vec2 at = shown_at(orbit_camera_view(&orbit), vec3(1, 2, 3));
    assert_near(at.x, 740, 0.05);
    assert_near(at.y, 310, 0.05);
}

static void a_flight_takes_the_same_path_at_any_frame_rate_and_never_overshoots(void **state) {
    const int rates[] = {30, 60, 144, 240};
    for (int i = 0; i < 4; i++) {
        OrbitCamera orbit = orbit_camera_create(bounds_around(vec3_all(0), vec3_all(1)));
        orbit.wanted.target.x = 10;
        for (int frame = 1; frame <= 3 * rates[i]; frame++) {
            orbit_camera_advance(&orbit, 1 / (float)rates[i]);
            assert_between(orbit.shown.target.x, 0, 10);
            if (2 * frame == rates[i]) {
                // 10 × (1 − (1 + 4)·e⁻⁴), half a second into a spring of a quarter.
                assert_near(orbit.shown.target.x, 9.0842, 1e-3);
            }
        }
    }
}

static void the_chase_camera_comes_round_behind_a_machine_that_has_turned(void **state) {
    ChaseSubject subject = {POSE_IDENTITY, 1.5f};
    ChaseCamera chase = chase_camera_create(subject, CHASE_BEHIND);
    assert_true(chase_camera_view(&chase).eye.z < -5);
    // Forward is +Z, so a machine's right is -X.
    assert_true(shown_at(chase_camera_view(&chase), vec3(-2, 0, 0)).x > 700);
    subject.pose.rotation = quat_about(vec3(0, 1, 0), PI / 2);
    for (int frame = 0; frame < 240; frame++) {
        chase_camera_advance(&chase, subject, 1.0f / 60);
    }
    assert_true(chase_camera_view(&chase).eye.x < -5);
}

static void a_tumbling_rocket_stays_on_the_screen_and_the_horizon_level(void **state) {
    Random random = {3};
    for (int trial = 0; trial < 30; trial++) {
        ChaseSubject subject = {POSE_IDENTITY, random_between(&random, 0.5f, 3)};
        ChaseCamera chase = chase_camera_create(subject, (ChaseMode)(trial % CHASE_MODE_COUNT));
        Vec3 velocity = random_point(&random, 160);
        Vec3 axis = vec3_unit(random_point(&random, 1));
        for (int frame = 0; frame < 180; frame++) {
            float time = (float)frame / 60;
            subject.pose =
                (Pose){vec3_scale(velocity, time * time / 6), quat_about(axis, time * 9)};
            chase_camera_advance(&chase, subject, 1.0f / 60);
            Camera camera = chase_camera_view(&chase);
            for (int end = -1; end <= 1; end += 2) {
                Vec3 tip = vec3_add(subject.pose.position, vec3(0, (float)end * subject.radius, 0));
                assert_true(rect_holds(screen, shown_at(camera, tip)));
            }
            assert_near(camera_axes(&camera).x.y, 0, 1e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_lies_under_the_pointer_shows_under_the_pointer),
        cmocka_unit_test(whatever_is_framed_is_wholly_on_the_screen),
        cmocka_unit_test(panning_keeps_the_grabbed_point_under_the_hand),
        cmocka_unit_test(a_flight_takes_the_same_path_at_any_frame_rate_and_never_overshoots),
        cmocka_unit_test(the_chase_camera_comes_round_behind_a_machine_that_has_turned),
        cmocka_unit_test(a_tumbling_rocket_stays_on_the_screen_and_the_horizon_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
