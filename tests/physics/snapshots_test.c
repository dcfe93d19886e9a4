#include "base/hash.h"
#include "bench/scenes.h"
#include "bench/stories.h"
#include "physics/rig.h"
#include "physics/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const Story *const stories[] = {&ram_story, &churn_story, &stroll_story, &derby_story};
static const char *this_program;

typedef struct {
    uint8_t *bytes;
    size_t size;
} Saved;

static Saved save(const ByWorld *world) {
    Saved saved = {.size = by_world_save(world, NULL, 0)};
    saved.bytes = memory_zeroed(saved.size, 1);
    assert_int_equal(by_world_save(world, saved.bytes, saved.size), saved.size);
    return saved;
}

static uint64_t final_hash(const Story *story) {
    Yard yard = story_begin(story);
    story_run(story, &yard, 0, story->ticks);
    uint64_t hash = by_world_hash(yard.world);
    yard_destroy(&yard);
    return hash;
}

// The new process: finishes a story from a snapshot on standard input.
static int resume(const Story *story, int tick, uint64_t expected) {
    static uint8_t bytes[1 << 20];
    size_t size = fread(bytes, 1, sizeof bytes, stdin);
    Yard yard = story_begin(story);
    bool loaded = by_world_load(yard.world, bytes, size) == BY_OK;
    story_run(story, &yard, tick, story->ticks);
    bool same = loaded && by_world_hash(yard.world) == expected;
    yard_destroy(&yard);
    return same ? 0 : 1;
}

static void assert_resumes_elsewhere(int story, const ByWorld *world, int tick, uint64_t expected) {
    char words[64];
    (void)snprintf(words, sizeof words, "%d %d %" PRIx64, story, tick, expected);
    Saved saved = save(world);
    int ends[2], status = -1;
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[0], STDIN_FILENO);
        close(ends[1]);
        execl(this_program, this_program, words, (char *)NULL);
        _exit(2);
    }
    close(ends[0]);
    assert_int_equal(write(ends[1], saved.bytes, saved.size), saved.size);
    close(ends[1]);
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    memory_free(saved.bytes);
}

static void each_of_sixty_ticks_round_an_impact_resumes_in_a_new_process(void **state) {
    uint64_t expected = final_hash(&ram_story);
    Yard yard = story_begin(&ram_story);
    ByBody crate = yard.bodies.items[2].handle;
    story_run(&ram_story, &yard, 0, RAM_TICK - 30);
    assert_false(by_body_is_awake(yard.world, crate));
    for (int tick = RAM_TICK - 30; tick < RAM_TICK + 30; tick++) {
        assert_resumes_elsewhere(0, yard.world, tick, expected);
        story_run(&ram_story, &yard, tick, tick + 1);
    }
    assert_true(position_of(yard.world, crate).x > 0.5f);
    yard_destroy(&yard);
}

static void a_run_with_bodies_made_removed_and_asleep_resumes_in_a_new_process(void **state) {
    uint64_t expected = final_hash(&churn_story);
    Yard yard = story_begin(&churn_story);
    int sleepers = 0;
    for (int tick = 0; tick < churn_story.ticks; tick += 60) {
        assert_resumes_elsewhere(1, yard.world, tick, expected);
        story_run(&churn_story, &yard, tick, tick + 60);
        for (uint32_t i = 2; i < 20; i++) {
            sleepers += by_body_exists(yard.world, (ByBody){i, 1}) &&
                        !by_body_is_awake(yard.world, (ByBody){i, 1});
        }
    }
    assert_true(sleepers > 10);
    assert_false(by_body_exists(yard.world, (ByBody){2, 1}) &&
                 by_body_exists(yard.world, (ByBody){3, 1}));
    yard_destroy(&yard);
}

// Each is a way of coming back to the same state with other caches.
static void interrupt(const Story *story, Yard *yard, int tick) {
    ByWorld *old = yard->world;
    if (tick % 3 == 0) {
        BySnapshot *snapshot = by_snapshot_take(old);
        story_run(story, yard, tick, tick + 1 + tick % 5);
        by_snapshot_restore(old, snapshot);
        by_snapshot_destroy(snapshot);
    } else if (tick % 3 == 1) {
        Saved saved = save(old);
        assert_int_equal(by_world_load(old, saved.bytes, saved.size), BY_OK);
        memory_free(saved.bytes);
    } else {
        yard->world = by_world_clone(old);
        by_world_destroy(old);
    }
}

static void restoring_on_every_tick_changes_no_hash_and_no_event(void **state) {
    for (int i = 0; i < COUNT_OF(stories); i++) {
        Yard plain = story_begin(stories[i]), broken = story_begin(stories[i]);
        for (int tick = 0; tick < stories[i]->ticks; tick++) {
            interrupt(stories[i], &broken, tick);
            story_run(stories[i], &plain, tick, tick + 1);
            story_run(stories[i], &broken, tick, tick + 1);
            assert_int_equal(by_world_hash(broken.world), by_world_hash(plain.world));
            int count = 0, other_count = 0;
            const ByEvent *events = by_world_events(plain.world, &count);
            const ByEvent *others = by_world_events(broken.world, &other_count);
            assert_int_equal(count, other_count);
            assert_memory_equal(events, others, (size_t)count * sizeof(ByEvent));
        }
        yard_destroy(&plain);
        yard_destroy(&broken);
    }
}

static void four_lanes_and_eight_give_the_same_bits(void **state) {
    const Story *const mixed[] = {&pile_story, &derby_story, &churn_story};
    for (int i = 0; i < COUNT_OF(mixed); i++) {
        Yard yard = story_begin(mixed[i]);
        physics_use_lanes(yard.world, 4);
        story_run(mixed[i], &yard, 0, mixed[i]->ticks);
        assert_int_equal(by_world_hash(yard.world), final_hash(mixed[i]));
        yard_destroy(&yard);
    }
}

static void assert_same_bits(const Yard *a, int body_a, const Yard *b, int body_b) {
    Pose poses[2] = {yard_pose(a, body_a), yard_pose(b, body_b)};
    Vec3 velocities[2] = {yard_velocity(a, body_a), yard_velocity(b, body_b)};
    assert_memory_equal(&poses[0], &poses[1], sizeof(Pose));
    assert_memory_equal(&velocities[0], &velocities[1], sizeof(Vec3));
}

static void
a_car_takes_the_same_path_alone_as_among_299_and_can_be_stepped_again_alone(void **state) {
    const BenchOptions options = {.size = 300};
    const int car = 137, chassis = 1 + CAR_BODIES * car;
    Yard all = yard_create(), alone = yard_create();
    build_fleet(&all, &options);
    alone.friction = all.friction;
    yard_add_ground(&alone, all.bodies.items[0].half_size.x);
    add_fleet_car(&alone, &options, car);
    ByBody handle = all.bodies.items[chassis + 2].handle;
    for (int round = 0; round < 6; round++) {
        BySnapshot *snapshot = by_snapshot_take(all.world);
        yard_steps(&all, 20);
        yard_steps(&alone, 20);
        uint64_t hash = by_world_hash(all.world);
        assert_int_equal(by_snapshot_restore_islands(all.world, snapshot, &handle, 1), BY_OK);
        assert_true(by_world_hash(all.world) != hash);
        for (int tick = 0; tick < 20; tick++) {
            assert_int_equal(by_world_step_islands(all.world, &handle, 1), BY_OK);
        }
        for (int body = 0; body < CAR_BODIES; body++) {
            assert_same_bits(&all, chassis + body, &alone, 1 + body);
        }
        assert_int_equal(by_world_hash(all.world), hash);
        by_snapshot_destroy(snapshot);
    }
    BySnapshot *snapshot = by_snapshot_take(all.world);
    add_body(all.world, vec3(0, 50, 0), ball(1, 1));
    assert_int_equal(by_snapshot_restore_islands(all.world, snapshot, &handle, 1), BY_BAD_VALUE);
    by_snapshot_destroy(snapshot);
    yard_destroy(&all);
    yard_destroy(&alone);
}

static void a_machine_is_unmoved_by_unlike_machines_that_share_its_lanes(void **state) {
    Yard many = yard_create(), few = yard_create();
    build_derby(&many, &(BenchOptions){.size = 16});
    build_derby(&few, &(BenchOptions){.size = 16});
    int last = few.hinges.items[0].a;
    for (int i = 0; few.hinges.items[i].a <= last; i++) {
        last = few.hinges.items[i].b;
    }
    for (int body = last + 1; body < few.bodies.count; body++) {
        by_body_destroy(few.world, few.bodies.items[body].handle);
    }
    yard_steps(&many, 45);
    yard_steps(&few, 45);
    for (int body = 0; body <= last; body++) {
        assert_same_bits(&many, body, &few, body);
    }
    yard_destroy(&many);
    yard_destroy(&few);
}

enum {
    VERSION_AT = 8,
    CHECKSUM_AT = 24,
    HEADING_SIZE = 32
};

static void a_damaged_snapshot_is_refused_and_changes_nothing(void **state) {
    Yard yard = story_begin(&churn_story);
    story_run(&churn_story, &yard, 0, 100);
    Saved saved = save(yard.world);
    story_run(&churn_story, &yard, 100, 110);
    uint64_t hash = by_world_hash(yard.world);
    for (size_t at = 0; at < saved.size; at += 1 + at / 40) {
        assert_int_equal(by_world_load(yard.world, saved.bytes, at), BY_DAMAGED);
        saved.bytes[at] ^= 4;
        assert_int_equal(by_world_load(yard.world, saved.bytes, saved.size),
                         at / 4 == VERSION_AT / 4 ? BY_OTHER_VERSION : BY_DAMAGED);
        saved.bytes[at] ^= 4;
    }
    saved.bytes[VERSION_AT] = 77;
    by_world_load(yard.world, saved.bytes, saved.size);
    assert_contains(by_world_error(yard.world).message, "physics version 77");
    assert_int_equal(by_world_hash(yard.world), hash);
    memory_free(saved.bytes);
    yard_destroy(&yard);
}

static void damage_under_a_good_checksum_is_refused_or_steps_safely(void **state) {
    Random random = {6};
    int refused = 0;
    for (int i = 1; i < COUNT_OF(stories); i++) {
        Yard yard = story_begin(stories[i]);
        story_run(stories[i], &yard, 0, 100);
        Saved saved = save(yard.world);
        for (int round = 0; round < 700; round++) {
            uint8_t *bytes = memory_copy(saved.bytes, saved.size);
            int at = HEADING_SIZE + random_below(&random, (int)saved.size - HEADING_SIZE);
            bytes[at] =
                (uint8_t)(round % 2 ? random_next(&random) : bytes[at] ^ 1U << round / 2 % 8);
            uint64_t checksum = hash_bytes(0, bytes + HEADING_SIZE, saved.size - HEADING_SIZE);
            memcpy(bytes + CHECKSUM_AT, &checksum, sizeof checksum);
            if (by_world_load(yard.world, bytes, saved.size) == BY_OK) {
                story_run(stories[i], &yard, 100, 103);
                assert_true(vec3_is_finite(yard_pose(&yard, yard.bodies.count - 1).position));
            } else {
                refused++;
            }
            memory_free(bytes);
        }
        memory_free(saved.bytes);
        yard_destroy(&yard);
    }
    assert_between(refused, 200, 2000);
}

int main(int count, char **words) {
    this_program = words[0];
    if (count == 2) {
        char *rest = words[1];
        long story = strtol(rest, &rest, 10), tick = strtol(rest, &rest, 10);
        return resume(stories[story], (int)tick, strtoull(rest, NULL, 16));
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_sixty_ticks_round_an_impact_resumes_in_a_new_process),
        cmocka_unit_test(a_run_with_bodies_made_removed_and_asleep_resumes_in_a_new_process),
        cmocka_unit_test(restoring_on_every_tick_changes_no_hash_and_no_event),
        cmocka_unit_test(four_lanes_and_eight_give_the_same_bits),
        cmocka_unit_test(
            a_car_takes_the_same_path_alone_as_among_299_and_can_be_stepped_again_alone),
        cmocka_unit_test(a_machine_is_unmoved_by_unlike_machines_that_share_its_lanes),
        cmocka_unit_test(a_damaged_snapshot_is_refused_and_changes_nothing),
        cmocka_unit_test(damage_under_a_good_checksum_is_refused_or_steps_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
