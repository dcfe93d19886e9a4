// One table describes a struct, and drives reading it from JSON, clamping it, writing it, copying
// it and drawing its inspector, so that none of them can disagree.
//
//     static const Field crate_fields[] = {
//         {"mass", FIELD_AT(Crate, mass), .label = "Mass", .unit = "kg",
//          .min = 0.1f, .max = 5000, .fallback = 5},
//         {"name", FIELD_AT(Crate, name), FIELD_TEXT, .fallback_text = "Crate"},
//     };
//     static const FieldTable crate_table = FIELD_TABLE(Crate, crate_fields);
//
//     fields_read(&crate_table, &crate, json, "crate 3", &problems);
//
// Reading never fails. Whatever it drops, clamps or replaces becomes a line in `problems`:
// "crate 3: mass: 9000 is outside 0.1 to 5000, so it is 5000".
#pragma once

#include "base/json.h"
#include "base/problems.h"
#include "base/text.h"

typedef enum {
    FIELD_NUMBER,  // float: min, max, fallback
    FIELD_INTEGER, // int32_t, rounded: min, max, fallback
    FIELD_FLAG,    // bool: fallback
    FIELD_COLOUR,  // uint32_t 0xRRGGBB, also read from "#rrggbb": fallback
    FIELD_VECTOR,  // Vec3: low, high, fallback_vector
    FIELD_TEXT,    // char[TEXT_SIZE(n)], by text_clean: fallback_text
    FIELD_ID,      // char[n], by text_clean_id: fallback_text
    FIELD_SLUG,    // char[n], by text_clean_slug: fallback_text
    FIELD_CHOICE,  // int32_t or an enum, the index of one of `choices`: fallback (may be -1)
    FIELD_CHOICES, // uint32_t, a bit for each of `choices` that a list names
    FIELD_OBJECT,  // a struct: table
    FIELD_INLINE,  // a struct whose keys lie beside these, so it has none itself: table
    FIELD_LIST,    // ARRAY(T): limit, and `table` for structs or `element` for anything else
    FIELD_JSON,    // Json *, owned: kept as it came, for another reader; NULL if absent
    FIELD_IGNORED, // no member: a key that is known, but is read by hand or not at all
} FieldType;

typedef struct Field Field;
typedef struct FieldTable FieldTable;

struct Field {
    const char *key;
    size_t offset, size; // FIELD_AT
    FieldType type;

    const char *label, *unit, *help; // for an inspector
    float step;                      // of its slider; 0 leaves that to the inspector

    float min, max;
    float fallback; // stands in for a value that is absent or of the wrong type. If it lies outside
                    // min...max it means "off", and the key is then never written
    Vec3 low, high, fallback_vector;
    const char *fallback_text;
    const char *const *choices; // ends with NULL

    const FieldTable *table;
    const Field *element; // {FIELD_ELEMENT(Vec3), FIELD_VECTOR, ...}
    const char *item;     // what one entry of a list is called: "prop" makes "prop 3: ..."
    int limit;            // the most entries that a list keeps

    size_t given; // FIELD_GIVEN: a bool that says whether the key was there. If false, not written
    bool always;  // written even when it holds its fallback
    bool own;     // Boltyard's own: the older formats have no such key
};

struct FieldTable {
    const Field *fields;
    int count;
    size_t size; // of the struct
};

#define FIELD_AT(Type, member) offsetof(Type, member), sizeof(((Type *)0)->member)
#define FIELD_UNSTORED 0, 0, FIELD_IGNORED // {"version", FIELD_UNSTORED}
#define FIELD_ELEMENT(Type) "", 0, sizeof(Type)
#define FIELD_GIVEN(Type, member) .given = (offsetof(Type, member) + 1)
#define FIELD_TABLE(Type, rows)                                                                    \
    { (rows), COUNT_OF(rows), sizeof(Type) }

// Sets every member that the table names, and no other. What they held is not freed. `json` may
// be NULL, which gives the fallbacks; `place` and `problems` may be NULL.
void fields_read(const FieldTable *table, void *record, const Json *json, const char *place,
                 Problems *problems);
void fields_reset(const FieldTable *table, void *record);

typedef enum {
    FIELDS_BRIEF,    // leaves out whatever holds its fallback
    FIELDS_FULL,     // every field that is not off
    FIELDS_PORTABLE, // as full, less those marked `own`
} FieldsDetail;

Json *fields_write(const FieldTable *table, const void *record, FieldsDetail detail);

// These follow lists and nested structs. Copying overwrites the whole of `to`, freeing nothing.
void fields_copy(const FieldTable *table, void *to, const void *from);
void fields_destroy(const FieldTable *table, void *record);

// One field at a time, for inspectors and for readers whose keys depend on the document.

// Does not look inside a FIELD_INLINE.
const Field *fields_find(const FieldTable *table, const char *key);
void field_read(const Field *field, void *record, const Json *value, const char *place,
                Problems *problems);
Json *field_write(const Field *field, const void *record, FieldsDetail detail);
void field_destroy(const Field *field, void *record);
bool field_is_fallback(const Field *field, const void *record);
// For numbers, integers, flags, colours and choices. Setting clamps, and marks the field as given.
float field_number(const Field *field, const void *record);
void field_set_number(const Field *field, void *record, float value);

// The entries of a FIELD_LIST, each `size` bytes.
typedef struct {
    void *items;
    int count;
    size_t size;
} FieldEntries;

FieldEntries field_entries(const Field *field, const void *record);
// Takes over `items`, from memory_zeroed, without freeing what was there.
void field_set_entries(const Field *field, void *record, void *items, int count);
// What describes one entry, which is then its record.
Field field_of_entries(const Field *list);

static inline void *field_entry(FieldEntries entries, int index) {
    return (char *)entries.items + (size_t)index * entries.size;
}
