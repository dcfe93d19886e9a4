#include "challenge/objectives.h"

#include "game/input.h"

// A stack's steps lie strictly between these multiples of its `rise`.
#define LEAST_STEP 0.55f
#define MOST_STEP 1.35f
// Of a hoop's radius: a prop nearer the rim than this is not cleanly through.
#define HOOP_OPENING 0.75f

// ---- Measuring ----

static bool is_in_play(const Situation *situation, int prop) {
    return prop < 0 ? situation->has_core : course_thing(situation->course, THING_PROP, prop)->on;
}

static Vec3 position_of(const Situation *situation, int prop) {
    return prop < 0 ? situation->core : situation->props[prop];
}

bool situation_in_zone(const Situation *situation, int prop, const Zone *zone) {
    return is_in_play(situation, prop) &&
           bounds_hold(zone_bounds(zone), position_of(situation, prop));
}

static const Zone *zone_of(const Objective *objective, const Situation *situation) {
    const Zones *zones = &situation->course->layout->zones;
    return &zones->items[LAYOUT_FIND(zones, objective->zone)];
}

// -1, the core, if it names none.
static int prop_of(const Objective *objective, const Situation *situation) {
    return layout_find_prop(situation->course->layout, objective->prop);
}

static Measure measure_in_zone(const Objective *objective, const Situation *situation) {
    int prop = prop_of(objective, situation);
    const Zone *zone = zone_of(objective, situation);
    Bounds box = zone_bounds(zone);
    Vec3 position = position_of(situation, prop);
    Vec3 nearest = vec3_max(box.low, vec3_min(position, box.high));
    return (Measure){.met = situation_in_zone(situation, prop, zone),
                     .distance =
                         is_in_play(situation, prop) ? vec3_distance(position, nearest) : 0};
}

static Measure measure_plate(const Objective *objective, const Situation *situation) {
    int plate = LAYOUT_FIND(&situation->course->layout->plates, objective->plate);
    return (Measure){.met = course_thing(situation->course, THING_PLATE, plate)->on};
}

static Measure measure_stack(const Objective *objective, const Situation *situation) {
    Bounds footprint = zone_bounds(zone_of(objective, situation));
    float heights[COURSE_PROP_LIMIT]; // rising
    int count = 0;
    for (int prop = 0; prop < situation->course->props.count; prop++) {
        Vec3 position = situation->props[prop];
        if (is_in_play(situation, prop) &&
            bounds_hold(footprint, vec3(position.x, footprint.low.y, position.z))) {
            int place = count++;
            for (; place > 0 && heights[place - 1] > position.y; place--) {
                heights[place] = heights[place - 1];
            }
            heights[place] = position.y;
        }
    }
    int longest = 0;
    for (int i = 0, run = 0; i < count; i++) {
        float step = i > 0 ? heights[i] - heights[i - 1] : 0;
        bool continues = step > LEAST_STEP * objective->rise && step < MOST_STEP * objective->rise;
        run = continues ? run + 1 : 1;
        longest = int_max(longest, run);
    }
    return (Measure){longest >= objective->count, int_min(longest, objective->count),
                     objective->count};
}

static Measure measure_survival(const Objective *objective, const Situation *situation) {
    return (Measure){.met = situation->clock >= ticks_from_seconds(objective->seconds)};
}

static Measure measure_many_in_zone(const Objective *objective, const Situation *situation) {
    const Layout *layout = situation->course->layout;
    const Zone *zone = zone_of(objective, situation);
    int heap = LAYOUT_FIND(&layout->heaps, objective->heap);
    Measure measure = {.wanted =
                           heap >= 0 ? layout->heaps.items[heap].count : objective->props.count};
    for (int i = 0; i < measure.wanted; i++) {
        int prop = heap >= 0 ? layout_heap_start(layout, heap) + i
                             : layout_find_prop(layout, objective->props.items[i]);
        measure.count += situation_in_zone(situation, prop, zone);
    }
    measure.met = measure.count == measure.wanted;
    return measure;
}

static Measure measure_hoop(const Objective *objective, const Situation *situation) {
    const Layout *layout = situation->course->layout;
    const Hoop *hoop = &layout->hoops.items[LAYOUT_FIND(&layout->hoops, objective->hoop)];
    int prop = prop_of(objective, situation);
    if (!is_in_play(situation, prop)) {
        return (Measure){0};
    }
    Vec3 axis = vec3_unit(hoop->axis);
    Vec3 offset = vec3_sub(position_of(situation, prop), hoop->position);
    bool met = scalar_abs(vec3_dot(offset, axis)) <= hoop->depth &&
               vec3_length(vec3_reject(offset, axis)) <= HOOP_OPENING * hoop->radius;
    return (Measure){.met = met, .distance = met ? 0 : vec3_length(offset)};
}

static Measure measure_height(const Objective *objective, const Situation *situation) {
    int prop = prop_of(objective, situation);
    if (!is_in_play(situation, prop)) {
        return (Measure){0};
    }
    float short_by = objective->height - position_of(situation, prop).y;
    return (Measure){.met = short_by <= 0, .distance = scalar_max(short_by, 0)};
}

static Measure measure_landing(const Objective *objective, const Situation *situation) {
    const Slice *slice = &situation->course->layout->slice;
    int pad = LAYOUT_FIND(&slice->pads, objective->pad);
    bool met = situation->flight.landed == pad;
    bool is_away = situation->has_core && situation->flight.pad != pad;
    return (Measure){
        .met = met,
        .distance = is_away ? vec3_distance(situation->core, slice->pads.items[pad].position) : 0};
}

// ---- The table ----

typedef struct {
    // The fields that it reads, of those that depend on the type. It cannot do without a reference.
    const char *keys[3];
    const char *label; // {key} stands for that field
    Measure (*measure)(const Objective *objective, const Situation *situation);
    bool portable, counts, latches;
} ObjectiveKind;

static const ObjectiveKind kinds[OBJECTIVE_TYPE_COUNT] = {
    [OBJECTIVE_PROP_IN_ZONE] = {{"prop", "zone"},
                                "Get {prop} into {zone}",
                                measure_in_zone,
                                .portable = true},
    [OBJECTIVE_CORE_IN_ZONE] = {{"zone"}, "Reach {zone}", measure_in_zone, .portable = true},
    [OBJECTIVE_PLATE_PRESSED] = {{"plate"}, "Press {plate}", measure_plate, .portable = true},
    [OBJECTIVE_PROPS_STACKED] = {{"zone", "count", "rise"},
                                 "Stack {count} high on {zone}",
                                 measure_stack,
                                 .portable = true,
                                 .counts = true},
    [OBJECTIVE_SURVIVED] = {{"seconds"}, "Last {seconds} s", measure_survival, .portable = true},
    [OBJECTIVE_PROPS_IN_ZONE] = {{"zone", "props", "stack"},
                                 "Get the whole load into {zone}",
                                 measure_many_in_zone,
                                 .counts = true},
    [OBJECTIVE_PROP_THROUGH_HOOP] = {{"prop", "hoop"},
                                     "Put {prop} through {hoop}",
                                     measure_hoop,
                                     .latches = true},
    [OBJECTIVE_ALL_PROPS_IN_ZONE] = {{"zone", "props"},
                                     "Get them all into {zone}",
                                     measure_many_in_zone,
                                     .counts = true},
    [OBJECTIVE_PROP_ABOVE] = {{"prop", "height"}, "Lift {prop} to {height} m", measure_height},
    [OBJECTIVE_LANDED] = {{"pad"}, "Land on {pad}", measure_landing, .latches = true},
};

Measure objective_measure(const Objective *objective, const Situation *situation) {
    return kinds[objective->type].measure(objective, situation);
}

bool objective_counts(const Objective *objective) {
    return kinds[objective->type].counts;
}

bool objective_is_portable(const Objective *objective) {
    return kinds[objective->type].portable;
}

bool objective_latches(const Level *level, int index) {
    const Objective *objective = &level->objectives.items[index];
    bool awaited = false;
    ARRAY_EACH (other, &level->objectives) {
        awaited = awaited || (*other->after && text_equal(other->after, objective->id));
    }
    return objective->has_latch ? objective->latch : kinds[objective->type].latches || awaited;
}

// ---- Words ----

static void append_field(Bytes *out, const Objective *objective, const char *key) {
    const Field *field = fields_find(&objective_table, key);
    bytes_append_text(out, field->type == FIELD_ID
                               ? (const char *)objective + field->offset
                               : text_of_float(field_number(field, objective)).text);
}

ObjectiveLabel objective_label(const Objective *objective) {
    Bytes text = {0};
    bytes_append_text(&text, objective->label);
    for (const char *at = *objective->label ? "" : kinds[objective->type].label; *at; at++) {
        if (*at == '{') {
            Id key;
            size_t length = strcspn(at + 1, "}");
            text_copy(key, length + 1, at + 1);
            append_field(&text, objective, key);
            at += length + 1;
        } else {
            bytes_append(&text, at, 1);
        }
    }
    ObjectiveLabel label;
    text_copy(label.text, sizeof label.text, (const char *)text.data);
    bytes_destroy(&text);
    return label;
}

// ---- Tidying ----

static bool reads(const ObjectiveKind *kind, const char *key) {
    for (int i = 0; i < COUNT_OF(kind->keys); i++) {
        if (text_equal(kind->keys[i], key)) {
            return true;
        }
    }
    return false;
}

static bool depends_on_type(const char *key) {
    for (int type = 0; type < OBJECTIVE_TYPE_COUNT; type++) {
        if (reads(&kinds[type], key)) {
            return true;
        }
    }
    return false;
}

bool objective_reads(const Objective *objective, const char *key) {
    return !depends_on_type(key) || reads(&kinds[objective->type], key);
}

static bool references_hold(const Objective *objective, const Layout *layout, const char *place,
                            Problems *problems) {
    const struct {
        const char *key, *id, *list;
    } references[] = {
        {"prop", objective->prop, "props"},    {"zone", objective->zone, "zones"},
        {"plate", objective->plate, "plates"}, {"hoop", objective->hoop, "hoops"},
        {"stack", objective->heap, "stacks"},  {"pad", objective->pad, "pads"},
    };
    for (int i = 0; i < COUNT_OF(references); i++) {
        const char *key = references[i].key, *id = references[i].id;
        if (*id && !layout_holds(layout, references[i].list, id)) {
            problems_add(problems, place, "there is no %s \"%s\"%s, so it is dropped", key, id,
                         layout_hint(layout, references[i].list, id).text);
            return false;
        }
        if (!*id && reads(&kinds[objective->type], key) && !text_equal(key, "stack")) {
            problems_add(problems, place, "it names no %s, so it is dropped", key);
            return false;
        }
    }
    return true;
}

// The older format writes every number for every type, so only a stray reference is worth a line.
static void clear_unread(Objective *objective, const char *place, Problems *problems) {
    for (int i = 0; i < objective_table.count; i++) {
        const Field *field = &objective_table.fields[i];
        bool outranked = text_equal(field->key, "stack") && objective->props.count > 0;
        if (!depends_on_type(field->key) || field_is_fallback(field, objective) ||
            (reads(&kinds[objective->type], field->key) && !outranked)) {
            continue;
        }
        if (field->type == FIELD_ID || field->type == FIELD_LIST) {
            problems_add(problems, place, "%s: this objective has no use for it, so it is ignored",
                         field->key);
        }
        field_destroy(field, objective);
        field_read(field, objective, NULL, NULL, NULL);
    }
}

bool objective_tidy(Objective *objective, const Layout *layout, const char *place,
                    Problems *problems) {
    if (objective->type == OBJECTIVE_UNKNOWN) {
        problems_add(problems, place, "it has no known type, so it is dropped");
        return false;
    }
    if (!references_hold(objective, layout, place, problems)) {
        return false;
    }
    layout_tidy_props(layout, &objective->props, false, place, problems);
    clear_unread(objective, place, problems);
    if (reads(&kinds[objective->type], "props") && !objective->props.count && !*objective->heap) {
        problems_add(problems, place, "it names no props, so it is dropped");
        return false;
    }
    return true;
}
