#include "challenge/random_level.h"

#include "base/random.h"
#include "challenge/level.h"
#include "support/quoted.h"

static Json *random_object(Random *random, const FieldTable *table);

static bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

// Mostly near 0, so that things meet.
static Json *random_number(Random *random, float low, float high) {
    const double odd[] = {low, high, 1e300, -1e300, 1e-40, -0.0, 0};
    if (one_in(random, 8)) {
        return json_new_number(odd[random_below(random, COUNT_OF(odd))]);
    }
    bool anywhere = one_in(random, 8);
    double from = anywhere ? low : scalar_max(low, -6),
           to = anywhere ? high : scalar_min(high, low > 0 ? low + 6 : 6);
    return json_new_number(from + (to - from) * random_unit(random));
}

static Json *random_word(Random *random, const char *const *words, int count) {
    return json_new_text(words[random_below(random, count)]);
}

static int choice_count(const Field *field) {
    int count = 0;
    while (field->choices[count]) {
        count++;
    }
    return count;
}

static Json *random_value(Random *random, const Field *field);

static Json *random_list(Random *random, const Field *field) {
    Json *list = json_new_list();
    int count = field->type == FIELD_VECTOR ? 3 : 1 + random_below(random, 4);
    for (int i = 0; i < count; i++) {
        if (field->type == FIELD_VECTOR) {
            json_push(list,
                      random_number(random, vec3_get(field->low, i), vec3_get(field->high, i)));
        } else if (field->type == FIELD_CHOICES) {
            json_push(list, random_word(random, field->choices, choice_count(field)));
        } else {
            Field entry = field_of_entries(field);
            json_push(list, random_value(random, &entry));
        }
    }
    return list;
}

static Json *random_value(Random *random, const Field *field) {
    static const char *const rubbish[] = {"null", "true", "'2'",   "'x'",
                                          "[]",   "{}",   "[1,2]", "-7.5"};
    static const char *const ids[] = {
        "b", "A!", "a-1", "", "prop-0", "an-id-that-is-longer-than-the-thirty-two-allowed"};
    static const char *const texts[] = {"Plain",   " \t\x01 spaced \x7f ", "\"\\/%s", "naïve 🔩", "",
                                        "\xc2\xa0"};
    if (one_in(random, 25)) {
        return quoted("%s", rubbish[random_below(random, COUNT_OF(rubbish))]);
    }
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
        return random_number(random, field->min, field->max);
    case FIELD_FLAG:
        return json_new_flag(one_in(random, 3));
    case FIELD_COLOUR:
        return json_new_number(random_below(random, 0x1100000));
    case FIELD_TEXT:
        return random_word(random, texts, COUNT_OF(texts));
    case FIELD_CHOICE:
        return random_word(random, field->choices, choice_count(field));
    case FIELD_VECTOR:
    case FIELD_CHOICES:
    case FIELD_LIST:
        return random_list(random, field);
    case FIELD_OBJECT:
        return random_object(random, field->table);
    case FIELD_JSON:
        return quoted("{'parts':[{'type':'core','cell':[0,0,0],'later':1e999}]}");
    default:
        return one_in(random, 10) ? random_word(random, ids, COUNT_OF(ids)) : json_new_text("a");
    }
}

static void add_fields(Json *object, Random *random, const FieldTable *table) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type == FIELD_INLINE) {
            add_fields(object, random, field->table);
        } else if (field->type != FIELD_IGNORED &&
                   !one_in(random,
                           field->type == FIELD_CHOICE || field->type == FIELD_LIST ? 10 : 3)) {
            json_set(object, field->key, random_value(random, field));
        }
    }
}

static Json *random_object(Random *random, const FieldTable *table) {
    Json *object = json_new_object();
    add_fields(object, random, table);
    return object;
}

// A cave is refused unless it is whole, and so is a start in its rock, so the middle is kept clear.
static void give_air(Json *level, Random *random) {
    Json *air = json_set(level, "air", random_object(random, &slice_table));
    Json *rows = json_set(air, "cave", json_new_list());
    for (int row = 0; row < CAVE_ROWS; row++) {
        CaveRow tiles = "";
        for (int column = 0; column < CAVE_COLUMNS; column++) {
            bool is_middle = row > 5 && row < 11 && column > 12 && column < 19;
            tiles[column] = !is_middle && one_in(random, 5) ? '#' : '.';
        }
        json_push(rows, json_new_text(tiles));
    }
    json_set(level, "spawn", quoted("[0,16,32]"));
}

Json *random_level(uint32_t seed) {
    Random random = {seed};
    Json *level = random_object(&random, &level_table);
    json_remove(level, "version");
    json_remove(level, "air");
    if (seed % 20 == 3) {
        give_air(level, &random);
        return level;
    }
    // With no air there are no pads, and an objective that names one is dropped.
    JSON_EACH (objective, json_get(level, "objectives")) {
        json_remove((Json *)objective, "pad");
    }
    return level;
}
