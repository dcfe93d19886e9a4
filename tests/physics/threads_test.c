#include "bench/scenes.h"
#include "bench/stories.h"
#include "physics/rig.h"

static void assert_alike(const ByWorld *alone, const ByWorld *shared) {
    assert_int_equal(by_world_hash(shared), by_world_hash(alone));
    int count = 0, shared_count = 0;
    const ByEvent *events = by_world_events(alone, &count);
    const ByEvent *shared_events = by_world_events(shared, &shared_count);
    assert_int_equal(shared_count, count);
    assert_memory_equal(shared_events, events, (size_t)count * sizeof(ByEvent));
}

static void tell_both_ways(const Story *story) {
    Yard alone = story_begin(story), shared = story_begin(story);
    for (int tick = 0; tick < story->ticks; tick++) {
        int threads = 2 + tick / 50 % 3;
        assert_int_equal(by_world_set_threads(shared.world, threads), threads);
        story_run(story, &alone, tick, tick + 1);
        story_run(story, &shared, tick, tick + 1);
        assert_alike(alone.world, shared.world);
    }
    yard_destroy(&alone);
    yard_destroy(&shared);
}

static void threads_change_no_bit_and_no_event_of_a_throng(void **state) {
    tell_both_ways(&throng_story);
}

static void build_wide_derby(Yard *yard) {
    build_derby(yard, &(BenchOptions){.size = 64});
}

static void threads_change_no_bit_of_machines_that_collide(void **state) {
    tell_both_ways(&(Story){"derby", 200, build_wide_derby});
}

static void a_count_of_threads_is_held_to_what_there_can_be(void **state) {
    ByWorld *world = world_with_gravity();
    assert_int_equal(by_world_set_threads(world, 1000000), BY_MOST_THREADS);
    assert_int_equal(by_world_set_threads(world, -3), 1);
    by_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_no_bit_and_no_event_of_a_throng),
        cmocka_unit_test(threads_change_no_bit_of_machines_that_collide),
        cmocka_unit_test(a_count_of_threads_is_held_to_what_there_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
