#include "course/course.h"

#include "base/hash.h"
#include "course/things.h"

static void count_things(Course *course) {
    const Layout *layout = course->layout;
    const int counts[THING_KIND_COUNT] = {
        [THING_PROP] = course->props.count,   [THING_MOVER] = layout->movers.count,
        [THING_DOOR] = layout->doors.count,   [THING_OPPONENT] = layout->opponents.count,
        [THING_PIECE] = layout->pieces.count, [THING_LAUNCHER] = layout->launchers.count,
        [THING_WIND] = layout->winds.count,   [THING_PLATE] = layout->plates.count,
    };
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        course->first[kind + 1] = course->first[kind] + counts[kind];
    }
    ARRAY_RESIZE(&course->things, course->first[THING_KIND_COUNT]);
    ARRAY_EACH (thing, &course->things) {
        *thing = (Thing){0};
    }
}

void course_create(Course *out, ByWorld *physics, const CourseDef *def) {
    const Layout *layout = def->layout;
    *out = (Course){.layout = layout, .seed = def->seed, .heap_seed = def->heap_seed};
    draw_props(out);
    count_things(out);
    fixtures_create(out, physics, !def->without_ground && !layout->has_air);
    props_create(out, physics);
    movers_create(out, physics);
    movers_place(out, physics);
    for (int i = 0; i < layout->launchers.count; i++) {
        course_thing(out, THING_LAUNCHER, i)->on = !layout->launchers.items[i].waits;
    }
    for (int i = 0; i < layout->winds.count; i++) {
        course_thing(out, THING_WIND, i)->on = !layout->winds.items[i].waits;
    }
}

void course_destroy(Course *course) {
    ARRAY_FREE(&course->props);
    ARRAY_FREE(&course->things);
}

void course_reseed(Course *course, ByWorld *physics, uint32_t seed) {
    course->seed = seed;
    draw_props(course);
    props_place(course, physics);
    movers_place(course, physics);
}

// ---- A tick ----

void course_before_step(Course *course, ByWorld *physics, const Visitors *visitors,
                        GameEvents *events) {
    movers_drive(course, physics);
    belts_carry(course, physics);
    winds_blow(course, physics, visitors);
    launchers_fire(course, physics, events);
}

void course_after_step(Course *course, ByWorld *physics, const Visitors *visitors,
                       GameEvents *events) {
    magnets_weld(course, physics, events);
    plates_feel(course, physics, visitors, events);
}

void course_switch(Course *course, ByWorld *physics, ThingKind kind, int index, bool on) {
    course_thing(course, kind, index)->on = on;
    if (kind == THING_PIECE) {
        belt_set_surface(course, physics, index);
    }
}

// ---- State ----

static size_t things_size(const Course *course) {
    _Static_assert(sizeof(Thing) == 48, "a Thing is hashed as it lies, so it has no padding");
    return (size_t)course->things.count * sizeof(Thing);
}

void course_save(const Course *course, Bytes *out) {
    bytes_append_u32(out, course->seed);
    bytes_append(out, course->things.items, things_size(course));
}

// A mover's draws become angles, which must stay within what a whole number of turns can count.
static bool things_are_sound(const uint8_t *bytes, int count) {
    bool sound = true;
    for (int i = 0; i < count; i++) {
        Thing thing;
        memcpy(&thing, bytes + (size_t)i * sizeof thing, sizeof thing);
        sound = sound && scalar_abs(thing.rate) <= 1e3f && scalar_abs(thing.phase) <= 1e9f;
    }
    return sound;
}

bool course_load(Course *course, ByteReader *reader) {
    uint32_t seed = bytes_read_u32(reader);
    const uint8_t *things = bytes_take(reader, things_size(course));
    if (reader->failed || !things_are_sound(things, course->things.count)) {
        return false;
    }
    memcpy(course->things.items, things, things_size(course));
    if (seed != course->seed) {
        course->seed = seed;
        draw_props(course);
    }
    return true;
}

uint64_t course_hash(const Course *course, uint64_t hash) {
    return hash_bytes(hash_mix(hash, course->seed), course->things.items, things_size(course));
}

// ---- Where things are ----

void course_poses(const Course *course, const ByWorld *physics, Pose *out) {
    for (int i = 0; i < course_pose_count(course); i++) {
        out[i] = by_body_pose(physics, course->things.items[i].body);
    }
}

Vec3 course_prop_position(const Course *course, const ByWorld *physics, int prop) {
    return by_body_pose(physics, course_thing(course, THING_PROP, prop)->body).position;
}
