// A draft's values as rows to fill in. The rows come from the field tables, so whatever a level's
// file can say has one, and the builder's inspector only draws them. "entry.h" changes them.
//
//     FormRows rows = {0};
//     form_of_page(&rows, &draft.level, PAGE_RULES);
//     draft_enter(&draft, rows.items[0].path.text, "30", &error);
#pragma once

#include "edit/level/item.h"
#include "edit/level/names.h"

typedef enum {
    ROW_HEADING,
    ROW_NUMBER,
    ROW_VECTOR, // three numbers, at the path and ".x", ".y" or ".z"
    ROW_TEXT,
    ROW_COLOUR,
    ROW_SWITCH,  // "true" or "false"
    ROW_CHOICE,  // one of form_options
    ROW_ADD,     // an entry, to the list at the path
    ROW_MACHINE, // see draft_supply
} RowKind;

typedef struct {
    RowKind kind;
    SlotPath path;
    char label[TEXT_SIZE(60)];
    Field field;    // for its unit, range and help
    bool removable; // it is an entry of a list
    bool optional;  // it may be left blank
    int depth;
} FormRow;

typedef ARRAY(FormRow) FormRows; // release with ARRAY_FREE

typedef enum {
    PAGE_LEVEL,
    PAGE_WORLD,
    PAGE_RULES,
    PAGE_GOALS,
    PAGE_COUNT,
} FormPage;

// Both append. The pages and the items together hold all of a level but its id, its chapter, its
// proof, its cave, and the heights of its hills, which are entered at the paths that hills_nearest
// gives.
void form_of_page(FormRows *rows, const Level *level, FormPage page);
void form_of_item(FormRows *rows, const Level *level, Item item);

Options form_options(const Level *level, const char *path);
// False for a field that the kind of its objective, trigger or action has no use for.
bool form_field_applies(const FieldTable *table, const void *record, const char *key);
// Whether absence means something else than any value does.
bool form_field_is_optional(const Field *field);
