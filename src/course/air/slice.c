// The keys, ranges and fallbacks of a slice, and its bitmap as text.

#include "course/air/slice.h"

#define ROCK '#'
#define OPEN '.'
// What else people draw bitmaps with.
#define ROCK_MARKS "#*Xx1"
#define OPEN_MARKS ".-_0"

#define PLACE_ROW(Type)                                                                            \
    "pos", FIELD_AT(Type, position), FIELD_VECTOR, .label = "Position", .unit = "m",               \
                                                   .high = {0, SLICE_HEIGHT, SLICE_WIDTH},         \
                                                   .fallback_vector = {0, 2, SLICE_WIDTH / 2}

static const Field vent_fields[] = {
    {"id", FIELD_AT(Vent, id), FIELD_ID, .label = "Name"},
    {PLACE_ROW(Vent)},
    {"angle", FIELD_AT(Vent, angle), .label = "Blows toward", .unit = "°", .min = -360, .max = 360,
     .fallback = 90},
    {"width", FIELD_AT(Vent, width), .label = "Width", .unit = "m", .min = 1, .max = 16,
     .fallback = 3},
    {"speed", FIELD_AT(Vent, speed), .label = "Speed", .unit = "m/s", .max = 14, .fallback = 8},
    {"heat", FIELD_AT(Vent, heat), .label = "Heat", .min = -1, .max = 1},
    {"period", FIELD_AT(Vent, period), .label = "Repeats every", .unit = "s", .max = 60},
    {"share", FIELD_AT(Vent, share), .label = "Share of that", .min = 0.05f, .max = 1,
     .fallback = 0.5f},
    {"delay", FIELD_AT(Vent, delay), .label = "Delay", .unit = "s", .max = 60},
    {"sweep", FIELD_AT(Vent, sweep), .label = "Swings by", .unit = "°", .max = 90},
    {"waits", FIELD_AT(Vent, waits), FIELD_FLAG, .label = "Waits for a trigger"},
};
const FieldTable vent_table = FIELD_TABLE(Vent, vent_fields);

static const Field pad_fields[] = {
    {"id", FIELD_AT(Pad, id), FIELD_ID, .label = "Name"},
    {PLACE_ROW(Pad)},
    {"width", FIELD_AT(Pad, width), .label = "Width", .unit = "m", .min = 2, .max = 16,
     .fallback = 6},
    {"refuels", FIELD_AT(Pad, refuels), FIELD_FLAG, .label = "Refuels"},
};
const FieldTable pad_table = FIELD_TABLE(Pad, pad_fields);

static const Field row_element = {FIELD_ELEMENT(CaveRow), FIELD_TEXT};
static const Field slice_fields[] = {
    {"cave", FIELD_AT(Slice, rows), FIELD_LIST, .element = &row_element, .item = "row",
     .limit = CAVE_ROWS},
    {"seed", FIELD_AT(Slice, seed), FIELD_INTEGER, .label = "Rock pattern", .max = 9999},
    {"roughness", FIELD_AT(Slice, roughness), .label = "Roughness", .max = 1, .fallback = 0.6f},
    {"breeze", FIELD_AT(Slice, breeze), .label = "Breeze", .unit = "m/s", .min = -12, .max = 12},
    {"density", FIELD_AT(Slice, density), .label = "Air density", .unit = "kg/m³", .min = 0.2f,
     .max = 10, .fallback = 1.2f},
    {"drag", FIELD_AT(Slice, drag), .label = "Air slows by", .unit = "/s", .max = 2,
     .fallback = 0.15f},
    {"settle", FIELD_AT(Slice, settle), .label = "Has blown for", .unit = "s", .max = 10,
     .fallback = 2},
    {"fuel", FIELD_AT(Slice, fuel), .label = "Fuel", .unit = "N·s", .max = 100000},
    {"crashSpeed", FIELD_AT(Slice, crash_speed), .label = "Explodes above", .unit = "m/s", .min = 1,
     .max = 50, .fallback = 3.5f},
    {"sling", FIELD_AT(Slice, sling), FIELD_ID, .label = "Slung prop"},
    {"slingLength", FIELD_AT(Slice, sling_length), .label = "Rope", .unit = "m", .min = 1,
     .max = 12, .fallback = 4},
    {"vents", FIELD_AT(Slice, vents), FIELD_LIST, .table = &vent_table, .item = "vent",
     .limit = SLICE_VENT_LIMIT},
    {"pads", FIELD_AT(Slice, pads), FIELD_LIST, .table = &pad_table, .item = "pad",
     .limit = SLICE_PAD_LIMIT},
};
const FieldTable slice_table = FIELD_TABLE(Slice, slice_fields);

// ---- The bitmap ----

bool slice_is_rock(const Slice *slice, int column, int row) {
    return slice->rows
               .items[int_clamp(row, 0, CAVE_ROWS - 1)][int_clamp(column, 0, CAVE_COLUMNS - 1)] ==
           ROCK;
}

void slice_set_rock(Slice *slice, int column, int row, bool is_rock) {
    if (column >= 0 && column < CAVE_COLUMNS && row >= 0 && row < slice->rows.count) {
        slice->rows.items[row][column] = is_rock ? ROCK : OPEN;
    }
}

// Adds one line to `rows`, unless it is blank.
static bool read_row(Json *rows, const char *line, size_t length, Error *error) {
    char row[CAVE_COLUMNS + 1] = "";
    int number = json_count(rows) + 1, count = 0;
    for (const char *at = line; at < line + length; at++) {
        if (strchr(" \t\r", *at)) {
            continue;
        }
        if (!strchr(ROCK_MARKS OPEN_MARKS, *at)) {
            return error_set(error, "row %d: tile %d is neither # for rock nor . for air", number,
                             count + 1);
        }
        if (count++ < CAVE_COLUMNS) {
            row[count - 1] = strchr(ROCK_MARKS, *at) ? ROCK : OPEN;
        }
    }
    if (count == 0) {
        return true;
    }
    if (count != CAVE_COLUMNS) {
        return error_set(error, "row %d has %d tiles, where every row needs %d", number, count,
                         CAVE_COLUMNS);
    }
    if (number > CAVE_ROWS) {
        return error_set(error, "row %d is one too many: a cave has %d", number, CAVE_ROWS);
    }
    json_push(rows, json_new_text(row));
    return true;
}

static bool read_lines(Json *rows, const Json *lines, Error *error) {
    if (json_type(lines) != JSON_TEXT) {
        return error_set(error, "row %d is %s, where a row is text in quotes", json_count(rows) + 1,
                         json_type_name(lines));
    }
    for (const char *line = json_text(lines); *line;) {
        size_t length = strcspn(line, "\n");
        if (!read_row(rows, line, length, error)) {
            return false;
        }
        line += length + (line[length] != 0);
    }
    return true;
}

Json *slice_clean_cave(const Json *cave, Error *error) {
    Json *rows = json_new_list();
    bool is_whole = true;
    if (json_type(cave) == JSON_LIST) {
        JSON_EACH (row, cave) {
            is_whole = is_whole && read_lines(rows, row, error);
        }
    } else {
        is_whole = read_lines(rows, cave, error);
    }
    if (is_whole && json_count(rows) < CAVE_ROWS) {
        is_whole =
            error_set(error, "row %d is missing: a cave has %d", json_count(rows) + 1, CAVE_ROWS);
    }
    if (!is_whole) {
        json_destroy(rows);
        return NULL;
    }
    return rows;
}

void slice_tidy(Slice *slice) {
    if (slice->rows.count == CAVE_ROWS) {
        return;
    }
    ARRAY_RESIZE(&slice->rows, CAVE_ROWS);
    memset(slice->rows.items, 0, CAVE_ROWS * sizeof(CaveRow));
    for (int row = 0; row < CAVE_ROWS; row++) {
        for (int column = 0; column < CAVE_COLUMNS; column++) {
            slice_set_rock(slice, column, row,
                           row == 0 || row >= CAVE_ROWS - 2 || column == 0 ||
                               column == CAVE_COLUMNS - 1);
        }
    }
}
