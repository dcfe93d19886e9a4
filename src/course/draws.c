// What a run's seed decides. Each use has a generator of its own, started at the seed plus a number
// made from its name, so adding one thing to a level leaves the draws of the others as they were.

#include "base/random.h"
#include "course/things.h"

enum {
    MOVER_SALT = 7919,
    SHUFFLE_SALT = 104729,
    HEAP_SALT = 15485863,
};

static Random generator(uint32_t seed, uint32_t salt) {
    return (Random){seed + salt ? seed + salt : 0x9e3779b9U};
}

static uint32_t character_sum(const char *text) {
    uint32_t sum = 0;
    for (; *text; text++) {
        sum += (uint8_t)*text;
    }
    return sum;
}

void draw_mover(const Course *course, int mover, Thing *out) {
    const Mover *leader = &course->layout->movers.items[mover];
    Id name;
    if (*leader->group) {
        text_copy(name, sizeof name, leader->group);
        for (leader = course->layout->movers.items; !text_equal(leader->group, name);) {
            leader++;
        }
    } else {
        text_format(name, sizeof name, "solo-%d", mover);
    }
    Random random = generator(course->seed, MOVER_SALT * character_sum(name));
    out->rate = random_between(&random, leader->speed.items[0], leader->speed.items[1]);
    double way = random_unit(&random);
    out->phase = leader->draws_start ? (float)way * 2 * PI : way < 0.5 ? 0 : PI;
}

static void scatter(Course *course, const Heap *heap) {
    Random random = generator(course->heap_seed, HEAP_SALT * character_sum(heap->id));
    for (int i = 0; i < heap->count; i++) {
        Prop block = heap_block(heap, i);
        block.position.x += random_between(&random, -0.5f, 0.5f) * heap->spread.x;
        block.position.y += random_between(&random, 0, 1) * heap->spread.y;
        block.position.z += random_between(&random, -0.5f, 0.5f) * heap->spread.z;
        ARRAY_PUSH(&course->props, block);
    }
}

static void shuffle(Course *course, int group) {
    const Ids *ids = &course->layout->shuffles.items[group];
    Random random = generator(course->seed, SHUFFLE_SALT * (uint32_t)(group + 1));
    for (int i = ids->count - 1; i > 0; i--) {
        int other = random_below(&random, i + 1);
        Prop *a = &course->props.items[layout_find_prop(course->layout, ids->items[i])];
        Prop *b = &course->props.items[layout_find_prop(course->layout, ids->items[other])];
        Vec3 position = a->position;
        a->position = b->position;
        b->position = position;
    }
}

void draw_props(Course *course) {
    ARRAY_COPY(&course->props, &course->layout->props);
    ARRAY_EACH (heap, &course->layout->heaps) {
        scatter(course, heap);
    }
    for (int group = 0; group < course->layout->shuffles.count; group++) {
        shuffle(course, group);
    }
}
