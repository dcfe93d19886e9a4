#include "maze/recipe.h"

#include "base/array.h"
#include "base/version.h"
#include "maze/pipes.h"

#include <inttypes.h>

const char *const mechanism_ids[MECHANISM_COUNT + 1] = {"valves", "gate", "third-drop", "drains"};

static const Field recipe_fields[] = {
    {"kind", FIELD_UNSTORED},
    {"version", FIELD_UNSTORED},
    {"id", FIELD_AT(Recipe, id), FIELD_ID},
    {"name", FIELD_AT(Recipe, name), FIELD_TEXT},
    {"size", FIELD_UNSTORED},
    {"seed", FIELD_UNSTORED},
    {"mechanisms", FIELD_AT(Recipe, mechanisms), FIELD_CHOICES, .choices = mechanism_ids},
    {"haste", FIELD_UNSTORED},
};
static const FieldTable recipe_table = FIELD_TABLE(Recipe, recipe_fields);

// `*value` stays as it is if the key is absent, and must then be in range itself.
static bool read_whole(const Json *json, const char *key, double low, double high, double *value,
                       Error *error) {
    const Json *member = json_get(json, key);
    bool is_number = !member || (json_type(member) != JSON_NULL && json_number(member, value));
    if (is_number && *value >= low && *value <= high && *value == (double)(int64_t)*value) {
        return true;
    }
    Snippet number = text_of_double(*value);
    return error_set(error, "%s: a whole number from %.0f to %.0f is needed, but it is %s", key,
                     low, high,
                     !member     ? "missing"
                     : is_number ? number.text
                                 : json_type_name(member));
}

static bool check_mechanisms(const Json *json, Error *error) {
    Recipe scratch = {0};
    Problems problems = {0};
    field_read(fields_find(&recipe_table, "mechanisms"), &scratch, json_get(json, "mechanisms"),
               NULL, &problems);
    bool is_fine = problems.count == 0 ||
                   error_set(error, "%s; a maze may list valves, gate, third-drop and drains",
                             problems.items[0].message);
    problems_destroy(&problems);
    return is_fine;
}

bool recipe_read(Recipe *out, const Json *json, Problems *problems, Error *error) {
    *out = (Recipe){0};
    double version = MAZE_VERSION, size = 0, seed = 1, haste = 0;
    if (!read_whole(json, "version", 1, INT32_MAX, &version, error)) {
        return false;
    }
    if (!version_check(json_get(json, "version"), MAZE_VERSION, "maze", error) ||
        !read_whole(json, "size", MAZE_LEAST_SIZE, MAZE_SIZE_LIMIT, &size, error) ||
        !read_whole(json, "seed", 0, UINT32_MAX, &seed, error) ||
        !read_whole(json, "haste", 0, MAZE_HASTE_LIMIT, &haste, error) ||
        !check_mechanisms(json, error)) {
        return false;
    }
    fields_read(&recipe_table, out, json, NULL, problems);
    out->size = (int32_t)size;
    out->seed = (uint32_t)seed;
    out->haste = (int32_t)haste;
    if (!out->name[0]) {
        recipe_name_plainly(out);
    }
    return !out->mechanisms || out->size >= MAZE_LEAST_SIZE_WITH_MECHANISMS ||
           error_set(error, "mechanisms: these need a size of %d or more, and it is %d",
                     MAZE_LEAST_SIZE_WITH_MECHANISMS, out->size);
}

Json *recipe_write(const Recipe *recipe) {
    Json *json = json_new_object();
    json_set(json, "kind", json_new_text("maze"));
    json_set(json, "version", json_new_number(MAZE_VERSION));
    if (recipe->id[0]) {
        json_set(json, "id", json_new_text(recipe->id));
    }
    json_set(json, "name", json_new_text(recipe->name));
    json_set(json, "size", json_new_number(recipe->size));
    json_set(json, "seed", json_new_number(recipe->seed));
    json_set(json, "mechanisms",
             field_write(fields_find(&recipe_table, "mechanisms"), recipe, FIELDS_FULL));
    if (recipe->haste > 0) {
        json_set(json, "haste", json_new_number(recipe->haste));
    }
    return json;
}

bool recipe_same_maze(const Recipe *a, const Recipe *b) {
    return a->size == b->size && a->seed == b->seed && a->mechanisms == b->mechanisms &&
           a->haste == b->haste;
}

void recipe_name_plainly(Recipe *recipe) {
    text_format(recipe->name, sizeof recipe->name, "Maze %d×%d×%d, seed %" PRIu32, recipe->size,
                recipe->size, recipe->size, recipe->seed);
}
