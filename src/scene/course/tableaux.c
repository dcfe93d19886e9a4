#include "scene/course/tableaux.h"

#include "base/hash.h"
#include "game/input.h"

static const float SECONDS_IN = 1.5f, SECONDS_IN_FLIGHT = 0.5f;

enum {
    ROOM = 32
};

#define HASH_ARRAY(key, array)                                                                     \
    hash_bytes(key, (array).items, (size_t)(array).count * sizeof *(array).items)

static uint64_t key_of(const Layout *layout) {
    const float numbers[] = {layout->gravity, layout->ground_y, layout->ground_size};
    uint64_t key = hash_bytes(1, numbers, sizeof numbers);
    key = HASH_ARRAY(HASH_ARRAY(HASH_ARRAY(key, layout->pieces), layout->props), layout->heaps);
    key = HASH_ARRAY(HASH_ARRAY(HASH_ARRAY(key, layout->doors), layout->winds), layout->plates);
    key = HASH_ARRAY(HASH_ARRAY(key, layout->movers), layout->launchers);
    ARRAY_EACH (opponent, &layout->opponents) {
        key = HASH_ARRAY(hash_bytes(key, opponent, sizeof *opponent), opponent->route);
    }
    ARRAY_EACH (row, &layout->terrain.rows) {
        key = HASH_ARRAY(key, *row);
    }
    return key;
}

static float moment_of(const Layout *layout) {
    const float latest = 5;
    ARRAY_EACH (launcher, &layout->launchers) {
        if (!launcher->waits && launcher->first < latest) {
            return launcher->first + SECONDS_IN_FLIGHT;
        }
    }
    return SECONDS_IN;
}

static Tableau stage(const Layout *layout, uint64_t key) {
    Tableau tableau = {key};
    ByWorld *physics = by_world_create(&(ByWorldDef){.gravity = {0, layout->gravity, 0}});
    course_create(&tableau.course, physics, &(CourseDef){layout, 1, 1});
    GameEvents events = {0};
    for (uint32_t left = ticks_from_seconds(moment_of(layout)); left > 0; left--) {
        course_before_step(&tableau.course, physics, &(Visitors){0}, &events);
        by_world_step(physics);
        course_after_step(&tableau.course, physics, &(Visitors){0}, &events);
    }
    ARRAY_RESIZE(&tableau.poses, course_pose_count(&tableau.course));
    course_poses(&tableau.course, physics, tableau.poses.items);
    ARRAY_FREE(&events);
    by_world_destroy(physics);
    return tableau;
}

static void drop_oldest(Tableaux *store) {
    course_destroy(&store->items[0].course);
    ARRAY_FREE(&store->items[0].poses);
    ARRAY_REMOVE(store, 0);
}

const Tableau *tableaux_find(Tableaux *store, const Layout *layout) {
    if (layout->movers.count + layout->opponents.count + layout->launchers.count == 0) {
        return NULL;
    }
    uint64_t key = key_of(layout);
    int at = 0;
    while (at < store->count && store->items[at].key != key) {
        at++;
    }
    Tableau found = at < store->count ? store->items[at] : stage(layout, key);
    if (at < store->count) {
        ARRAY_REMOVE(store, at);
    } else if (store->count == ROOM) {
        drop_oldest(store);
    }
    found.course.layout = layout; // an equal one may have taken the place of the first
    ARRAY_PUSH(store, found);
    return &store->items[store->count - 1];
}

void tableaux_destroy(Tableaux *store) {
    while (store->count > 0) {
        drop_oldest(store);
    }
    ARRAY_FREE(store);
}
