#include "base/array.h"
#include "base/random.h"
#include "support/check.h"

typedef ARRAY(int) Numbers;

static int sum_of(const Numbers *numbers) {
    int sum = 0;
    ARRAY_EACH (number, numbers) {
        sum += *number;
    }
    return sum;
}

static void pushes_and_removals_keep_the_order_of_a_plain_list(void **state) {
    enum {
        STEPS = 3000,
    };
    int plain[STEPS] = {0}, count = 0;
    Numbers numbers = {0};
    Random random = {1};
    for (int step = 0; step < STEPS; step++) {
        if (count > 0 && random_below(&random, 3) == 0) {
            int index = random_below(&random, count--);
            ARRAY_REMOVE(&numbers, index);
            for (int i = index; i < count; i++) {
                plain[i] = plain[i + 1];
            }
        } else {
            ARRAY_PUSH(&numbers, step);
            plain[count++] = step;
        }
        assert_int_equal(numbers.count, count);
        assert_memory_equal(numbers.items, plain, (size_t)count * sizeof(int));
    }
    ARRAY_FREE(&numbers);
}

static void an_empty_or_freed_array_can_be_walked_copied_and_used_again(void **state) {
    Numbers numbers = {0}, copy = {0};
    ARRAY_PUSH(&copy, 9);
    ARRAY_COPY(&copy, &numbers);
    assert_int_equal(sum_of(&numbers) + sum_of(&copy), 0);
    ARRAY_FREE(&copy);
    ARRAY_PUSH(&copy, 4);
    assert_int_equal(sum_of(&copy), 4);
    ARRAY_FREE(&copy);
}

static void a_copy_is_its_own(void **state) {
    Numbers numbers = {0}, copy = {0};
    for (int i = 1; i <= 100; i++) {
        ARRAY_PUSH(&numbers, i);
    }
    ARRAY_COPY(&copy, &numbers);
    numbers.items[0] = 0;
    assert_int_equal(sum_of(&copy), 5050);
    ARRAY_FREE(&numbers);
    ARRAY_FREE(&copy);
}

static void reserved_room_is_filled_without_moving(void **state) {
    Numbers numbers = {0};
    ARRAY_RESERVE(&numbers, 1000);
    const int *first = numbers.items;
    for (int i = 0; i < 1000; i++) {
        ARRAY_PUSH(&numbers, 1);
    }
    ARRAY_RESIZE(&numbers, 10);
    assert_ptr_equal(numbers.items, first);
    assert_int_equal(sum_of(&numbers), 10);
    ARRAY_FREE(&numbers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pushes_and_removals_keep_the_order_of_a_plain_list),
        cmocka_unit_test(an_empty_or_freed_array_can_be_walked_copied_and_used_again),
        cmocka_unit_test(a_copy_is_its_own),
        cmocka_unit_test(reserved_room_is_filled_without_moving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
