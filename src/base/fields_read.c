// Reading by a table: each value is checked, clamped or replaced, and each change is told.

#include "base/fields.h"

enum {
    PLACE_SIZE = 160,
    COLOUR_LIMIT = 0xffffff
};

// One value on its way into one member.
typedef struct {
    const Field *field;
    void *member;
    const Json *value;
    const char *place;
    Problems *problems;
} Reading;

static void join_place(char *out, const char *outer, const char *inner) {
    bool both = outer && *outer && *inner;
    text_format(out, PLACE_SIZE, "%s%s%s", outer ? outer : "", both ? ": " : "", inner);
}

static bool refuse(const Reading *reading, const char *wanted) {
    problems_add(reading->problems, reading->place, "%s is not %s, so it is ignored",
                 json_excerpt(reading->value).text, wanted);
    return false;
}

// Clamps before narrowing, so that no double is too large for a float. Numbers too small to matter
// become 0, which keeps denormals and -0 out of the simulation.
static float clamped(const Reading *reading, double number, float low, float high) {
    float value = number < -1e30 ? -1e30f : number > 1e30 ? 1e30f : (float)number;
    float kept = scalar_clamp(scalar_abs(value) < 1e-20f ? 0 : value, low, high);
    if (value < low || value > high) {
        problems_add(reading->problems, reading->place, "%s is outside %s to %s, so it is %s",
                     text_of_double(number).text, text_of_float(low).text, text_of_float(high).text,
                     text_of_float(kept).text);
    }
    return kept;
}

// ---- A reader for each type. Each returns false, leaving the member alone, to refuse a value ----

static bool read_number(const Reading *reading) {
    double number = 0;
    if (!json_number(reading->value, &number)) {
        return refuse(reading, "a number");
    }
    float value = clamped(reading, number, reading->field->min, reading->field->max);
    if (reading->field->type == FIELD_NUMBER) {
        *(float *)reading->member = value;
        return true;
    }
    int32_t whole = scalar_to_int(scalar_round(value));
    if ((float)whole != value) {
        problems_add(reading->problems, reading->place, "%s is rounded to %d",
                     text_of_float(value).text, (int)whole);
    }
    *(int32_t *)reading->member = whole;
    return true;
}

static bool read_flag(const Reading *reading) {
    return json_flag(reading->value, reading->member) || refuse(reading, "true or false");
}

static bool hex_colour(const char *text, double *out) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    if (!text || (text[0] != '#' && !text_starts_with(text, "0x"))) {
        return false;
    }
    text += text[0] == '#' ? 1 : 2;
    if (strlen(text) != 6 || strspn(text, digits) != 6) {
        return false;
    }
    for (*out = 0; *text; text++) {
        *out = *out * 16 + (double)((strchr(digits, *text) - digits) % 16);
    }
    return true;
}

static bool read_colour(const Reading *reading) {
    double number = 0;
    if ((!json_number(reading->value, &number) &&
         !hex_colour(json_text(reading->value), &number)) ||
        number < 0 || number > COLOUR_LIMIT) {
        return refuse(reading, "a colour");
    }
    *(uint32_t *)reading->member = (uint32_t)(number + 0.5);
    return true;
}

static bool read_vector(const Reading *reading) {
    if (json_type(reading->value) != JSON_LIST || json_count(reading->value) != 3) {
        return refuse(reading, "three numbers");
    }
    const Field *field = reading->field;
    Reading part = *reading;
    part.value = json_first(reading->value);
    float values[3];
    for (int axis = 0; axis < 3; axis++, part.value = json_next(part.value)) {
        double number = vec3_get(field->fallback_vector, axis);
        if (!json_number(part.value, &number)) {
            refuse(&part, "a number");
        }
        values[axis] =
            clamped(&part, number, vec3_get(field->low, axis), vec3_get(field->high, axis));
    }
    *(Vec3 *)reading->member = vec3(values[0], values[1], values[2]);
    return true;
}

static bool read_text(const Reading *reading) {
    const Field *field = reading->field;
    Snippet digits = {""};
    if (json_type(reading->value) == JSON_NUMBER) {
        digits = json_excerpt(reading->value);
    } else if (json_type(reading->value) != JSON_TEXT) {
        return json_type(reading->value) != JSON_NULL && refuse(reading, "text");
    }
    const char *text = json_text(reading->value) ? json_text(reading->value) : digits.text;
    char *out = reading->member;
    (field->type == FIELD_TEXT ? text_clean
     : field->type == FIELD_ID ? text_clean_id
                               : text_clean_slug)(out, field->size, text);
    if (!text_equal(out, text) && field->type != FIELD_TEXT) {
        problems_add(reading->problems, reading->place, "%s becomes \"%s\"",
                     json_excerpt(reading->value).text, out);
    } else if (!text_equal(out, text)) {
        problems_add(reading->problems, reading->place,
                     "unprintable characters, outer spaces and anything past %d characters are "
                     "removed, leaving \"%s\"",
                     (int)(field->size - 1) / 3, text_excerpt(out).text);
    }
    if (!*out && field->fallback_text) {
        text_copy(out, field->size, field->fallback_text);
    }
    return true;
}

// Capitals, and spaces round it, make no difference.
static bool names_choice(const char *typed, const char *choice) {
    typed += strspn(typed, " ");
    size_t length = strlen(choice);
    return text_alike(typed, choice, length) && !typed[length + strspn(typed + length, " ")];
}

// Its index, or -1.
static int choice_named(const Reading *reading) {
    Guess guess = {.typed = json_text(reading->value) ? json_text(reading->value) : ""};
    for (int i = 0; reading->field->choices[i]; i++) {
        guess_consider(&guess, reading->field->choices[i]);
        if (names_choice(guess.typed, reading->field->choices[i])) {
            return i;
        }
    }
    problems_add(reading->problems, reading->place, "%s is unknown%s, so it is ignored",
                 json_excerpt(reading->value).text, guess_hint(&guess).text);
    return -1;
}

static bool read_choice(const Reading *reading) {
    int choice = choice_named(reading);
    if (choice >= 0) {
        *(int32_t *)reading->member = choice;
    }
    return choice >= 0;
}

// How many entries of a list are kept.
static int kept_count(const Reading *reading) {
    int count = json_count(reading->value), limit = reading->field->limit;
    if (limit > 0 && count > limit) {
        problems_add(reading->problems, reading->place,
                     "there are %d, so only the first %d are kept", count, limit);
        return limit;
    }
    return count;
}

static bool read_choices(const Reading *reading) {
    if (json_type(reading->value) != JSON_LIST) {
        return refuse(reading, "a list");
    }
    uint32_t *chosen = reading->member;
    *chosen = 0;
    Reading entry = *reading;
    entry.value = json_first(reading->value);
    for (int left = kept_count(reading); left > 0; left--, entry.value = json_next(entry.value)) {
        int choice = choice_named(&entry);
        if (choice >= 0 && *chosen >> choice & 1) {
            problems_add(reading->problems, reading->place, "%s is repeated, so it counts once",
                         json_excerpt(entry.value).text);
        }
        *chosen |= choice >= 0 ? 1U << choice : 0;
    }
    return true;
}

static bool read_object(const Reading *reading) {
    if (json_type(reading->value) != JSON_OBJECT) {
        return json_type(reading->value) != JSON_NULL && refuse(reading, "an object");
    }
    fields_read(reading->field->table, reading->member, reading->value, reading->place,
                reading->problems);
    return true;
}

static bool read_value(const Reading *reading);
static void reset(const Field *field, void *member);

// An entry that is refused is left out. An entry is placed by its name, "prop 3", not by its key.
static bool read_list(const Reading *reading, const char *outer_place) {
    if (json_type(reading->value) != JSON_LIST) {
        return json_type(reading->value) != JSON_NULL && refuse(reading, "a list");
    }
    const Field *field = reading->field;
    Field of_entries = field_of_entries(field);
    int count = kept_count(reading);
    FieldEntries entries = {count ? memory_zeroed((size_t)count, of_entries.size) : NULL, 0,
                            of_entries.size};
    const Json *value = json_first(reading->value);
    for (int i = 0; i < count; i++, value = json_next(value)) {
        char name[PLACE_SIZE], place[PLACE_SIZE];
        text_format(name, sizeof name, "%s %d", field->item ? field->item : "entry", i + 1);
        join_place(place, field->item ? outer_place : reading->place, name);
        Reading entry = {&of_entries, field_entry(entries, entries.count), value, place,
                         reading->problems};
        reset(&of_entries, entry.member);
        if (json_type(value) == JSON_NULL && of_entries.type != FIELD_NUMBER) {
            problems_add(reading->problems, place, "null is ignored");
        } else {
            entries.count += read_value(&entry);
        }
    }
    field_set_entries(&(Field){0}, reading->member, entries.items, entries.count);
    return true;
}

static bool read_inner_list(const Reading *reading) {
    return read_list(reading, reading->place);
}

static bool read_json(const Reading *reading) {
    if (json_type(reading->value) == JSON_NULL) {
        return false;
    }
    *(Json **)reading->member = json_copy(reading->value);
    return true;
}

static bool read_value(const Reading *reading) {
    static bool (*const readers[])(const Reading *) = {
        [FIELD_NUMBER] = read_number,   [FIELD_INTEGER] = read_number, [FIELD_FLAG] = read_flag,
        [FIELD_COLOUR] = read_colour,   [FIELD_VECTOR] = read_vector,  [FIELD_TEXT] = read_text,
        [FIELD_ID] = read_text,         [FIELD_SLUG] = read_text,      [FIELD_CHOICE] = read_choice,
        [FIELD_CHOICES] = read_choices, [FIELD_OBJECT] = read_object,  [FIELD_INLINE] = read_object,
        [FIELD_LIST] = read_inner_list, [FIELD_JSON] = read_json,
    };
    return readers[reading->field->type](reading);
}

// ---- Tables ----

static void reset(const Field *field, void *member) {
    if (field->table && field->type != FIELD_LIST) {
        fields_reset(field->table, member);
        return;
    }
    memset(member, 0, field->size);
    if (field->type == FIELD_NUMBER) {
        *(float *)member = field->fallback;
    } else if (field->type == FIELD_FLAG) {
        *(bool *)member = field->fallback != 0;
    } else if (field->type == FIELD_VECTOR) {
        *(Vec3 *)member = field->fallback_vector;
    } else if (field->fallback_text) {
        text_copy(member, field->size, field->fallback_text);
    } else if (field->fallback != 0) {
        *(int32_t *)member = scalar_to_int(field->fallback);
    }
}

void field_read(const Field *field, void *record, const Json *value, const char *place,
                Problems *problems) {
    if (field->type == FIELD_IGNORED) {
        return;
    }
    char inner[PLACE_SIZE] = "";
    if (value && problems) {
        join_place(inner, place, field->key);
    }
    Reading reading = {field, (char *)record + field->offset, value, inner, problems};
    reset(field, reading.member);
    bool given =
        value && (field->type == FIELD_LIST ? read_list(&reading, place) : read_value(&reading));
    if (field->given) {
        ((bool *)record)[field->given - 1] = given;
    }
}

static void read_known(const FieldTable *table, void *record, const Json *json, const char *place,
                       Problems *problems) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type == FIELD_INLINE) {
            read_known(field->table, (char *)record + field->offset, json, place, problems);
        } else {
            field_read(field, record, json_get(json, field->key), place, problems);
        }
    }
}

static bool is_known(const FieldTable *table, const char *key) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type == FIELD_INLINE ? is_known(field->table, key)
                                        : text_equal(field->key, key)) {
            return true;
        }
    }
    return false;
}

static void consider_keys(const FieldTable *table, Guess *key) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type == FIELD_INLINE) {
            consider_keys(field->table, key);
        } else {
            guess_consider(key, field->key);
        }
    }
}

static void report_keys(const FieldTable *table, const Json *json, const char *place,
                        Problems *problems) {
    JSON_EACH (member, json) {
        Guess key = {.typed = json_key(member)};
        if (!is_known(table, key.typed)) {
            consider_keys(table, &key);
            problems_add(problems, place, "unknown field \"%s\"%s is dropped",
                         text_excerpt(key.typed).text, guess_hint(&key).text);
        } else if (json_get(json, key.typed) != member) {
            problems_add(problems, place, "\"%s\" is given twice, so the later one counts",
                         key.typed);
        }
        if (problems->unlisted > 0) {
            return; // a million stray keys are not worth counting
        }
    }
}

void fields_read(const FieldTable *table, void *record, const Json *json, const char *place,
                 Problems *problems) {
    if (json && json_type(json) != JSON_OBJECT) {
        refuse(&(Reading){.value = json, .place = place, .problems = problems}, "an object");
        json = NULL;
    }
    if (problems) {
        report_keys(table, json, place, problems);
    }
    read_known(table, record, json, place, problems);
}

void fields_reset(const FieldTable *table, void *record) {
    read_known(table, record, NULL, NULL, NULL);
}
