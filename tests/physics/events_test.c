// Sleeping, waking, and what a step reports.
#include "physics/rig.h"

static int count_events(const ByWorld *world, ByEventKind kind) {
    int count = 0, found = 0;
    const ByEvent *events = by_world_events(world, &count);
    for (int i = 0; i < count; i++) {
        found += events[i].kind == kind;
        assert_true(i == 0 || events[i - 1].kind < events[i].kind ||
                    (events[i - 1].kind == events[i].kind &&
                     events[i - 1].touch.own.shape.index <= events[i].touch.own.shape.index));
    }
    return found;
}

static void a_landing_is_reported_once_in_the_tick_that_stops_the_fall(void **state) {
    ByWorld *world = world_with_ground(1);
    ByShapeDef shape = box(0.3f, 0.3f, 0.3f, 2);
    shape.reports = true;
    ByBody crate = add_body(world, vec3(0, 2, 0), shape);
    add_body(world, vec3(5, 2, 0), box(0.3f, 0.3f, 0.3f, 2));
    int began = 0;
    for (int tick = 0; tick < 120; tick++) {
        float falling = by_body_velocity(world, crate).y - GRAVITY / 60;
        by_world_step(world);
        float slowed = by_body_velocity(world, crate).y - falling;
        assert_int_equal(count_events(world, BY_CONTACT_BEGAN), slowed > 0.01f && !began);
        assert_int_equal(count_events(world, BY_CONTACT_ENDED), 0);
        int count = 0;
        const ByEvent *event = by_world_events(world, &count);
        if (count) {
            assert_near(event->touch.impulse, 2 * slowed, 0.01);
            assert_vec3_near(event->touch.normal, vec3(0, -1, 0), 1e-5);
        }
        began += count;
    }
    assert_int_equal(began, 1);
    ByTouch touch;
    assert_int_equal(by_body_touches(world, crate, &touch, 1), 1);
    assert_near(touch.impulse, 2 * GRAVITY / 60, 1e-3);
    assert_vec3_near(touch.point, vec3_all(0), 0.01);
    by_body_add_impulse(world, crate, vec3(0, 10, 0), position_of(world, crate));
    by_world_step(world);
    assert_int_equal(count_events(world, BY_CONTACT_ENDED), 1);
    by_world_destroy(world);
}

static void sensors_report_in_the_tick_of_entering_and_of_leaving(void **state) {
    ByWorld *world = by_world_create(NULL);
    ByShapeDef zone = box(1, 5, 1, 0);
    zone.sensor = true;
    add_fixed(world, BY_STATIC, vec3_all(0), zone);
    ByBody thrown = add_body(world, vec3(-3.01f, 0, 0), ball(0.5f, 1));
    ByBody carried = add_fixed(world, BY_KINEMATIC, vec3(-3.01f, 2, 0), ball(0.5f, 1));
    by_body_set_velocity(world, thrown, vec3(6, 0, 0), vec3_all(0));
    bool was_inside = false;
    for (int tick = 1; tick <= 60; tick++) {
        by_body_move_to(world, carried, (Pose){.position = {0.1f * (float)tick - 3.01f, 2, 0}});
        by_world_step(world);
        bool inside = scalar_abs(position_of(world, thrown).x) < 1.5f;
        assert_int_equal(count_events(world, BY_SENSOR_ENTERED), 2 * (inside && !was_inside));
        assert_int_equal(count_events(world, BY_SENSOR_LEFT), 2 * (!inside && was_inside));
        was_inside = inside;
    }
    assert_near(by_body_velocity(world, thrown).x, 6, 0);
    by_world_destroy(world);
}

static void what_is_destroyed_ends_its_contacts_and_overlaps(void **state) {
    ByWorld *world = world_with_ground(1);
    ByShapeDef zone = box(1, 0.4f, 1, 0), shape = box(0.3f, 0.3f, 0.3f, 2);
    zone.sensor = shape.reports = true;
    shape.user = 42;
    add_fixed(world, BY_STATIC, vec3(0, 0.5f, 0), zone);
    ByBody crate = add_body(world, vec3(0, 0.3f, 0), shape);
    run_seconds(world, 2);
    assert_false(by_world_is_awake(world));
    by_body_destroy(world, crate);
    by_world_step(world);
    int count = 0;
    const ByEvent *events = by_world_events(world, &count);
    assert_int_equal(count, 2);
    assert_true(events[0].kind == BY_CONTACT_ENDED && events[0].touch.own.shape_user == 42);
    assert_true(events[1].kind == BY_SENSOR_LEFT && events[1].touch.other.shape_user == 42);
    by_world_destroy(world);
}

typedef struct {
    ByWorld *world;
    ByScenery scenery;
    ByBody table, stack[3], bystander;
} Sleepers;

// Three crates asleep on a table of some kind, or on scenery, and one more far off.
static Sleepers sleepers_on(ByBodyType type, bool scenery) {
    Sleepers scene = {world_with_ground(1)};
    ByShapeDef top = box(1, 0.5f, 1, 100);
    top.pose.position.y = 0.5f;
    if (scenery) {
        scene.scenery = by_scenery_create(scene.world, &top, 1);
    } else {
        scene.table = add_fixed(scene.world, type, vec3_all(0), top);
    }
    for (int i = 0; i < 3; i++) {
        scene.stack[i] =
            add_body(scene.world, vec3(0, 1.25f + 0.5f * (float)i, 0), box(0.25f, 0.25f, 0.25f, 1));
    }
    scene.bystander = add_body(scene.world, vec3(20, 0.25f, 0), box(0.25f, 0.25f, 0.25f, 1));
    run_seconds(scene.world, 2);
    assert_false(by_world_is_awake(scene.world));
    return scene;
}

static void sleepers_fall_however_their_support_is_taken_away(void **state) {
    for (int round = 0; round < 3 * 4 + 1; round++) {
        Sleepers scene = sleepers_on((ByBodyType)(round % 3), round == 12);
        ByShape top =
            by_world_ray(scene.world, vec3(0.9f, 2, 0), vec3(0, -1, 0), 2, NULL).collider.shape;
        ByShapeDef thin = box(1, 0.001f, 1, 100);
        ByStatus status = round / 3 == 0 ? by_body_destroy(scene.world, scene.table)
                          : round / 3 == 1
                              ? by_body_teleport(scene.world, scene.table, (Pose){.position.z = 9})
                          : round / 3 == 2 ? by_shape_destroy(scene.world, top)
                          : round / 3 == 3 ? by_shape_set(scene.world, top, &thin)
                                           : by_scenery_destroy(scene.world, scene.scenery);
        assert_int_equal(status, BY_OK);
        assert_true(by_world_is_awake(scene.world));
        run_seconds(scene.world, 0.25f);
        assert_false(by_body_is_awake(scene.world, scene.bystander));
        run_seconds(scene.world, 2);
        assert_near(position_of(scene.world, scene.stack[2]).y, 1.25, 0.02);
        by_world_destroy(scene.world);
    }
}

static void a_touch_wakes_the_whole_stack_in_the_same_tick(void **state) {
    Sleepers scene = sleepers_on(BY_STATIC, false);
    uint64_t hash = by_world_hash(scene.world);
    run_seconds(scene.world, 1);
    assert_true(by_world_hash(scene.world) == hash);
    ByBody shot = add_body(scene.world, vec3(-3, 2.4f, 0), ball(0.1f, 1));
    by_body_set_velocity(scene.world, shot, vec3(30, 0, 0), vec3_all(0));
    while (by_body_velocity(scene.world, shot).x == 30) {
        by_world_step(scene.world);
        assert_true(position_of(scene.world, shot).x < 0);
    }
    assert_true(by_body_is_awake(scene.world, scene.stack[0]));
    assert_true(by_body_velocity(scene.world, scene.stack[2]).x > 1);
    assert_false(by_body_is_awake(scene.world, scene.bystander));
    by_world_destroy(scene.world);
}

static void a_body_can_change_type_in_mid_run(void **state) {
    Sleepers scene = sleepers_on(BY_DYNAMIC, false);
    by_body_set_type(scene.world, scene.stack[1], BY_STATIC);
    by_body_destroy(scene.world, scene.table);
    run_seconds(scene.world, 2);
    assert_near(position_of(scene.world, scene.stack[0]).y, 0.25, 0.005);
    assert_near(position_of(scene.world, scene.stack[2]).y, 2.25, 0.005);
    by_body_set_type(scene.world, scene.stack[1], BY_DYNAMIC);
    run_seconds(scene.world, 2);
    assert_near(position_of(scene.world, scene.stack[2]).y, 1.25, 0.02);
    by_world_destroy(scene.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landing_is_reported_once_in_the_tick_that_stops_the_fall),
        cmocka_unit_test(sensors_report_in_the_tick_of_entering_and_of_leaving),
        cmocka_unit_test(what_is_destroyed_ends_its_contacts_and_overlaps),
        cmocka_unit_test(sleepers_fall_however_their_support_is_taken_away),
        cmocka_unit_test(a_touch_wakes_the_whole_stack_in_the_same_tick),
        cmocka_unit_test(a_body_can_change_type_in_mid_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
