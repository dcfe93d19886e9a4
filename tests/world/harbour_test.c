// The harbour at work. Deliveries are counted from where the crates are, not from what the cranes'
// scripts say.

#include "script/interpreter/meter.h"
#include "script/interpreter/sandbox.h"
#include "support/check.h"
#include "world/site.h"

#include <malloc.h>
#include <stdlib.h>

enum {
    CRATES = 8,
    MINUTE = 60 * BY_TICKS_PER_SECOND,
};

typedef struct {
    bool far[CRATES]; // it has been round the far side of the warehouse since it left the belt
    int delivered;
} Count;

static void watch(const Site *site, Count *count) {
    int crate_count = 0;
    const Crate *crates = world_crates(site->world, &crate_count);
    assert_int_equal(crate_count, CRATES);
    for (int i = 0; i < CRATES; i++) {
        Vec3 at = site_position(site, crates[i].id);
        assert_true(at.y > 0.7f); // none is ever dropped on the quay, or in the sea
        count->far[i] |= at.x > 18;
        if (count->far[i] && scalar_abs(at.x + 3.5f) < 0.5f && at.y < 0.85f) {
            count->far[i] = false;
            count->delivered++;
        }
    }
}

static void work(Site *site, Count *count, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        site_tick(site);
        if (tick % 10 == 0) {
            watch(site, count);
        }
    }
    for (uint32_t id = 1; id <= 5; id++) {
        const ScriptFault *fault = script_fault(world_scripts_find(site->scripts, id));
        if (fault) {
            fail_msg("machine %u, line %d: %s", id, fault->line, fault->message);
        }
        assert_int_equal(site_vehicle(site, id)->record.builds, 1);
    }
}

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void);
#define bytes_in_use __sanitizer_get_current_allocated_bytes
#else
// glibc keeps up to seven freed blocks of each small size, and counts them as in use. Filling those
// lists first makes that a constant.
static size_t bytes_in_use(void) {
    for (size_t size = 24; size <= 1032; size += 16) {
        void *volatile blocks[7];
        for (int i = 0; i < 7; i++) {
            blocks[i] = malloc(size);
        }
        for (int i = 0; i < 7; i++) {
            free(blocks[i]);
        }
    }
    return mallinfo2().uordblks;
}
#endif

// A crane makes so little garbage that half an hour may pass between its own collections.
static size_t bytes_alive(const Site *site) {
    for (uint32_t id = 1; id <= 5; id++) {
        meter_collect(script_sandbox((Script *)world_scripts_find(site->scripts, id))->lua);
    }
    return bytes_in_use();
}

static int said_by_the_crane(const Site *site) {
    Json *kept = script_keep(world_scripts_find(site->scripts, 2));
    double crates = 0;
    json_number(json_get(kept, "crates"), &crates);
    json_destroy(kept);
    return (int)crates;
}

static void it_delivers_for_an_hour_in_flat_memory_though_saved_and_opened_half_way(void **state) {
    Site site = site_of_starter("harbour", 1);
    Count count = {0};
    size_t alive[12];
    site_run(&site, 1);
    const Vec3 stood[] = {site_position(&site, 1), site_position(&site, 2)};
    for (int minute = 0; minute < 60; minute += 5) {
        int before = count.delivered;
        if (minute == 30) {
            site_reopen(&site);
        }
        work(&site, &count, 5 * MINUTE);
        alive[minute / 5] = bytes_alive(&site);
        assert_true(count.delivered - before >= 5);
        for (uint32_t crane = 0; crane < 2; crane++) {
            assert_true(vec3_distance(site_position(&site, crane + 1), stood[crane]) < 0.005f);
        }
    }
    print_message("delivered: %d; kB in use after 5, 30 and 60 minutes: %zu, %zu, %zu\n",
                  count.delivered, alive[0] / 1000, alive[5] / 1000, alive[11] / 1000);
    assert_true(count.delivered >= 60);
    assert_between(said_by_the_crane(&site), count.delivered - 1, count.delivered + 1);
    for (int i = 1; i < COUNT_OF(alive); i++) {
        assert_true(alive[i] <= alive[0] + alive[0] / 20);
    }
    site_destroy(&site);
}

// Prime to the length of a round, so that it is caught at every stage of the work.
// No step of a crane's work may need longer than this without a break, wherever the breaks fall.
static void it_carries_on_however_often_it_is_saved_and_opened(void **state) {
    for (int ticks = 449; ticks <= 509; ticks += 60) {
        Site site = site_of_starter("harbour", 1);
        Count count = {0};
        int with_a_load = 0;
        for (int done = 0; done < 45 * 509; done += ticks) {
            work(&site, &count, ticks);
            WorldPlan plan = world_capture(site.world);
            with_a_load += plan.vehicles.items[1].grips.count;
            world_plan_destroy(&plan);
            site_reopen(&site);
        }
        assert_true(with_a_load > 0);
        assert_true(count.delivered >= 7);
        site_destroy(&site);
    }
}

static void a_truck_waits_for_someone_who_stands_in_the_road(void **state) {
    Site site = site_of_starter("harbour", 1);
    Count count = {0};
    site_order(&site, (Order){ORDER_WALK, .stand = {{20.5f, 0, -18}}});
    work(&site, &count, MINUTE / 4);
    assert_between(site_position(&site, 5).z, -15.5, -13.5);
    site_order(&site, (Order){ORDER_HOVER});
    work(&site, &count, MINUTE / 12);
    assert_true(site_position(&site, 5).z < -20);
    site_destroy(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_delivers_for_an_hour_in_flat_memory_though_saved_and_opened_half_way),
        cmocka_unit_test(it_carries_on_however_often_it_is_saved_and_opened),
        cmocka_unit_test(a_truck_waits_for_someone_who_stands_in_the_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
