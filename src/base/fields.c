// Writing, copying and destroying by a table. Reading is in fields_read.c.

#include "base/fields.h"

static bool is_struct(const Field *field) {
    return field->type == FIELD_OBJECT || field->type == FIELD_INLINE;
}

static bool is_text(const Field *field) {
    return field->type == FIELD_TEXT || field->type == FIELD_ID || field->type == FIELD_SLUG;
}

static const void *member_of(const Field *field, const void *record) {
    return (const char *)record + field->offset;
}

static bool is_given(const Field *field, const void *record) {
    return !field->given || ((const bool *)record)[field->given - 1];
}

static Json *kept_json(const Field *field, const void *record) {
    return *(Json *const *)member_of(field, record);
}

// ---- Lists ----

// Every ARRAY(T) lies in memory as this does.
typedef ARRAY(void) AnyArray;

Field field_of_entries(const Field *list) {
    return list->element ? *list->element
                         : (Field){"", 0, list->table->size, FIELD_OBJECT, .table = list->table};
}

FieldEntries field_entries(const Field *field, const void *record) {
    AnyArray array;
    memcpy(&array, member_of(field, record), sizeof array);
    return (FieldEntries){array.items, array.count, field_of_entries(field).size};
}

void field_set_entries(const Field *field, void *record, void *items, int count) {
    AnyArray array = {items, count, count};
    memcpy((char *)record + field->offset, &array, sizeof array);
}

// ---- Single fields ----

const Field *fields_find(const FieldTable *table, const char *key) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type != FIELD_INLINE && text_equal(field->key, key)) {
            return field;
        }
    }
    return NULL;
}

float field_number(const Field *field, const void *record) {
    const void *member = member_of(field, record);
    return field->type == FIELD_NUMBER ? *(const float *)member
           : field->type == FIELD_FLAG ? (float)*(const bool *)member
                                       : (float)*(const int32_t *)member;
}

void field_set_number(const Field *field, void *record, float value) {
    void *member = (char *)record + field->offset;
    float low = field->min, high = field->max;
    if (field->type == FIELD_COLOUR) {
        high = (float)0xffffff;
    } else if (field->type == FIELD_CHOICE) {
        high = -1;
        for (const char *const *choice = field->choices; *choice; choice++) {
            high++;
        }
    }
    if (field->type == FIELD_FLAG) {
        *(bool *)member = value != 0;
    } else if (field->type == FIELD_NUMBER) {
        *(float *)member = scalar_clamp(value, low, high);
    } else {
        *(int32_t *)member = scalar_to_int(scalar_round(scalar_clamp(value, low, high)));
    }
    if (field->given) {
        ((bool *)record)[field->given - 1] = true;
    }
}

bool field_is_fallback(const Field *field, const void *record) {
    const void *member = member_of(field, record);
    if (field->given || field->type == FIELD_IGNORED) {
        return field->type == FIELD_IGNORED || !is_given(field, record);
    }
    if (is_struct(field)) {
        for (int i = 0; i < field->table->count; i++) {
            if (!field_is_fallback(&field->table->fields[i], member)) {
                return false;
            }
        }
        return true;
    }
    if (is_text(field)) {
        return text_equal(member, field->fallback_text ? field->fallback_text : "");
    }
    if (field->type == FIELD_VECTOR) {
        return vec3_is_zero(vec3_sub(*(const Vec3 *)member, field->fallback_vector));
    }
    if (field->type == FIELD_LIST) {
        return field_entries(field, record).count == 0;
    }
    return field->type == FIELD_JSON ? !kept_json(field, record)
                                     : field_number(field, record) == field->fallback;
}

// ---- Writing ----

// Off, as against merely at its fallback: to write it would change its meaning.
static bool is_off(const Field *field, const void *record) {
    bool ranged = field->type == FIELD_NUMBER || field->type == FIELD_INTEGER;
    bool unwritable = field->given || field->type == FIELD_IGNORED || field->type == FIELD_JSON ||
                      (ranged && (field->fallback < field->min || field->fallback > field->max)) ||
                      (field->type == FIELD_CHOICE && field->fallback < 0) ||
                      (is_text(field) && !field->fallback_text && !field->always);
    return unwritable && field_is_fallback(field, record);
}

static Json *write_list(const Field *field, const void *record, FieldsDetail detail) {
    Json *list = json_new_list();
    Field entry = field_of_entries(field);
    FieldEntries entries = field_entries(field, record);
    for (int i = 0; i < entries.count; i++) {
        json_push(list, field_write(&entry, field_entry(entries, i), detail));
    }
    return list;
}

static Json *write_choices(const Field *field, uint32_t chosen) {
    Json *list = json_new_list();
    for (int i = 0; field->choices[i]; i++) {
        if (chosen >> i & 1) {
            json_push(list, json_new_text(field->choices[i]));
        }
    }
    return list;
}

Json *field_write(const Field *field, const void *record, FieldsDetail detail) {
    const void *member = member_of(field, record);
    switch (field->type) {
    case FIELD_NUMBER:
        return json_new_float(*(const float *)member);
    case FIELD_INTEGER:
    case FIELD_COLOUR:
        return json_new_number(*(const int32_t *)member);
    case FIELD_FLAG:
        return json_new_flag(*(const bool *)member);
    case FIELD_VECTOR:
        return json_new_vec3(*(const Vec3 *)member);
    case FIELD_TEXT:
    case FIELD_ID:
    case FIELD_SLUG:
        return json_new_text(member);
    case FIELD_CHOICE:
        return *(const int32_t *)member < 0
                   ? json_new_null()
                   : json_new_text(field->choices[*(const int32_t *)member]);
    case FIELD_CHOICES:
        return write_choices(field, *(const uint32_t *)member);
    case FIELD_OBJECT:
    case FIELD_INLINE:
        return fields_write(field->table, member, detail);
    case FIELD_LIST:
        return write_list(field, record, detail);
    case FIELD_JSON:
        return kept_json(field, record) ? json_copy(kept_json(field, record)) : json_new_null();
    case FIELD_IGNORED:
        break;
    }
    return json_new_null();
}

static void write_into(Json *object, const FieldTable *table, const void *record,
                       FieldsDetail detail) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        bool brief = detail == FIELDS_BRIEF && !field->always;
        if ((detail == FIELDS_PORTABLE && field->own) || is_off(field, record)) {
            continue;
        }
        if (field->type == FIELD_INLINE) {
            write_into(object, field->table, member_of(field, record), detail);
        } else if (!brief || !field_is_fallback(field, record)) {
            json_set(object, field->key, field_write(field, record, detail));
        }
    }
}

Json *fields_write(const FieldTable *table, const void *record, FieldsDetail detail) {
    Json *object = json_new_object();
    write_into(object, table, record, detail);
    return object;
}

// ---- Owning ----

// Gives a member that was copied bit for bit its own copy of whatever it points to.
static void unshare(const Field *field, void *record) {
    void *member = (char *)record + field->offset;
    if (is_struct(field)) {
        for (int i = 0; i < field->table->count; i++) {
            unshare(&field->table->fields[i], member);
        }
    } else if (field->type == FIELD_JSON) {
        *(Json **)member = json_copy(*(Json **)member);
    } else if (field->type == FIELD_LIST) {
        Field entry = field_of_entries(field);
        FieldEntries entries = field_entries(field, record);
        entries.items =
            entries.count ? memory_copy(entries.items, (size_t)entries.count * entries.size) : NULL;
        field_set_entries(field, record, entries.items, entries.count);
        for (int i = 0; i < entries.count; i++) {
            unshare(&entry, field_entry(entries, i));
        }
    }
}

void fields_copy(const FieldTable *table, void *to, const void *from) {
    memcpy(to, from, table->size);
    for (int i = 0; i < table->count; i++) {
        unshare(&table->fields[i], to);
    }
}

void field_destroy(const Field *field, void *record) {
    void *member = (char *)record + field->offset;
    if (is_struct(field)) {
        fields_destroy(field->table, member);
    } else if (field->type == FIELD_JSON) {
        json_destroy(*(Json **)member);
        *(Json **)member = NULL;
    } else if (field->type == FIELD_LIST) {
        Field entry = field_of_entries(field);
        FieldEntries entries = field_entries(field, record);
        for (int i = 0; i < entries.count; i++) {
            field_destroy(&entry, field_entry(entries, i));
        }
        memory_free(entries.items);
        field_set_entries(field, record, NULL, 0);
    }
}

void fields_destroy(const FieldTable *table, void *record) {
    for (int i = 0; i < table->count; i++) {
        field_destroy(&table->fields[i], record);
    }
}
