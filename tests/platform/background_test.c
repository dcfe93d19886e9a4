// Background tasks on real threads. Nothing here is timed: a call that waited when it should not
// would wait for ever, on a slice that only the test can let go.
#include "platform/background.h"

#include "base/array.h"
#include "base/random.h"
#include "support/check.h"

#include <sched.h>
#include <stdatomic.h>

typedef struct {
    atomic_int begun, ended, held;
    atomic_bool gate_is_shut;
} Witness;

// Sends each number from `next` up to `end`, a slice apiece.
typedef struct {
    uint32_t next, end;
    Witness *witness;
} Count;

static void *begin_count(ByteReader *input) {
    Count *count = memory_zeroed(1, sizeof *count);
    bytes_read(input, count, sizeof *count);
    count->witness->begun++;
    return count;
}

static bool count_on(void *state, Bytes *message) {
    Count *count = state;
    count->witness->held++;
    while (count->witness->gate_is_shut) {
        sched_yield();
    }
    count->witness->held--;
    if (count->next < count->end) {
        bytes_append_u32(message, count->next++);
    }
    return count->next < count->end;
}

static void end_count(void *state) {
    ((Count *)state)->witness->ended++;
    memory_free(state);
}

static const Work counting = {begin_count, count_on, end_count};

static Task *start(Background *background, uint32_t end, Witness *witness) {
    Bytes input = {0};
    bytes_append(&input, &(Count){0, end, witness}, sizeof(Count));
    Task *task = background_start(background, &counting, &input);
    bytes_destroy(&input);
    return task;
}

static void assert_counts_to(Task *task, uint32_t end) {
    Bytes message = {0};
    for (uint32_t expected = 0; expected < end; expected++) {
        task_wait(task);
        assert_false(task_is_over(task));
        assert_true(task_receive(task, &message));
        assert_int_equal(message.size, sizeof expected);
        assert_memory_equal(message.data, &expected, sizeof expected);
    }
    bytes_destroy(&message);
}

static void assert_ends(Task *task) {
    Bytes message = {0};
    task_wait(task);
    assert_false(task_receive(task, &message));
    assert_true(task_is_over(task));
}

static void wait_until_held(const Witness *witness, int tasks) {
    while (witness->held < tasks) {
        sched_yield();
    }
}

static void no_call_waits_for_a_slice_that_is_running(void **state) {
    Witness witness = {.gate_is_shut = true};
    Background *background = background_create(1);
    Task *stuck = start(background, UINT32_MAX, &witness);
    wait_until_held(&witness, 1);
    Bytes message = {0};
    assert_false(task_receive(stuck, &message));
    assert_false(task_is_over(stuck));
    task_drop(start(background, UINT32_MAX, &witness));
    task_drop(stuck);
    assert_int_equal(witness.ended, 0);

    witness.gate_is_shut = false;
    background_finish(background);
    assert_int_equal(witness.begun, 1); // the second was dropped before its turn
    assert_int_equal(witness.ended, 1);
    background_destroy(background);
}

static void a_short_task_is_done_while_an_endless_one_has_the_only_worker(void **state) {
    Witness witness = {0};
    Background *background = background_create(1);
    Task *endless = start(background, UINT32_MAX, &witness),
         *brief = start(background, 50, &witness);
    assert_counts_to(brief, 50);
    assert_ends(brief);
    assert_counts_to(endless, 40);
    task_drop(brief);
    task_drop(endless);
    background_destroy(background);
    assert_int_equal(witness.ended, 2);
}

static void as_many_tasks_run_at_once_as_there_are_workers(void **state) {
    Witness witness = {.gate_is_shut = true};
    Background *background = background_create(3);
    Task *tasks[5];
    for (int i = 0; i < COUNT_OF(tasks); i++) {
        tasks[i] = start(background, 2, &witness);
    }
    wait_until_held(&witness, 3);
    assert_int_equal(witness.begun, 3);
    witness.gate_is_shut = false;
    background_finish(background);
    for (int i = 0; i < COUNT_OF(tasks); i++) {
        assert_counts_to(tasks[i], 2);
        task_drop(tasks[i]);
    }
    background_destroy(background);
}

static void among_random_starts_and_drops_no_message_is_lost_and_all_work_is_ended(void **state) {
    Random random = {5};
    for (int workers = 1; workers <= 4; workers++) {
        Witness witness = {0};
        Background *background = background_create(workers);
        Task *tasks[6] = {0};
        uint32_t ends[6] = {0};
        for (int turn = 0; turn < 100; turn++) {
            uint32_t slot = random_next(&random) % COUNT_OF(tasks);
            if (tasks[slot] && random_next(&random) % 2) {
                assert_counts_to(tasks[slot], ends[slot]);
                assert_ends(tasks[slot]);
            }
            task_drop(tasks[slot]);
            ends[slot] = random_next(&random) % 30;
            tasks[slot] = start(background, ends[slot], &witness);
        }
        for (int i = 0; i < COUNT_OF(tasks); i++) {
            task_drop(tasks[i]);
        }
        background_destroy(background);
        assert_int_equal(witness.ended, witness.begun);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_call_waits_for_a_slice_that_is_running),
        cmocka_unit_test(a_short_task_is_done_while_an_endless_one_has_the_only_worker),
        cmocka_unit_test(as_many_tasks_run_at_once_as_there_are_workers),
        cmocka_unit_test(among_random_starts_and_drops_no_message_is_lost_and_all_work_is_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
