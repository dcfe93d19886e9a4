#include "screens/maze/outing.h"

#include <inttypes.h>

#define RECORD_PREFIX "maze--"

static void go(Shell *shell, MazeOuting outing) {
    memory_free(shell->maze_outing);
    shell->maze_outing = memory_copy(&outing, sizeof outing);
    shell->next = SCREEN_MAZE;
    shell->reenters = true;
}

// One of the thirty is played as that level, and no other may pass for one.
void outing_play(Shell *shell, const Recipe *recipe) {
    int level = series_place_of(recipe);
    MazeOuting outing = {level < 0 ? *recipe : series_level(level)};
    if (level < 0) {
        outing.recipe.id[0] = '\0';
    }
    go(shell, outing);
}

bool outing_open(Shell *shell, const Json *json, Problems *problems, Error *error) {
    Recipe recipe;
    Puzzle puzzle;
    bool is_sound =
        recipe_read(&recipe, json, problems, error) && puzzle_generate(&puzzle, &recipe, error);
    if (is_sound) {
        outing_play(shell, &recipe);
    }
    return is_sound;
}

static void go_endlessly(Shell *shell, MazeOuting outing, int last_rating) {
    Puzzle puzzle;
    series_endless(&puzzle, outing.run_seed, outing.cleared, last_rating);
    outing.recipe = puzzle.recipe;
    go(shell, outing);
}

void outing_start_endless(Shell *shell) {
    go_endlessly(shell, (MazeOuting){.is_endless = true, .run_seed = shell->next_seed++}, 0);
}

void outing_go_on(Shell *shell, int last_rating) {
    MazeOuting outing = *shell->maze_outing;
    outing.cleared++;
    go_endlessly(shell, outing, last_rating);
}

// ---- Bests

static ShelfName name_of(const Recipe *recipe, bool assisted) {
    WidgetId maze =
        recipe ? ui_id("%d-%" PRIu32 "-%" PRIu32, recipe->size, recipe->seed, recipe->mechanisms)
               : ui_id("endless");
    ShelfName name;
    text_format(name.text, sizeof name.text, RECORD_PREFIX "%s%s", maze.text,
                assisted ? "--assisted" : "");
    return name;
}

Record maze_best(const Profile *profile, const Recipe *recipe, bool assisted, Problems *problems) {
    return record_read(&profile->store, name_of(recipe, assisted).text, problems);
}

void maze_best_add(Shell *shell, const Recipe *recipe, bool assisted, Record run) {
    Record record = {0};
    Error error;
    shell_check_saved(
        shell,
        record_add(&shell->profile.store, name_of(recipe, assisted).text, run, &record, &error),
        &error);
}

bool maze_is_solved(const Profile *profile, const Recipe *recipe) {
    return maze_best(profile, recipe, false, NULL).finishes > 0 ||
           maze_best(profile, recipe, true, NULL).finishes > 0;
}

Json *maze_bests_export(const Store *store, Problems *problems) {
    Json *bests = json_new_object();
    Paths names = store_names(store, SHELF_RECORDS);
    ARRAY_EACH (name, &names) {
        Record record = text_starts_with(name->text, RECORD_PREFIX)
                            ? record_read(store, name->text, problems)
                            : (Record){0};
        if (record.finishes > 0) {
            json_set(bests, name->text, record_to_json(&record));
        }
    }
    ARRAY_FREE(&names);
    return bests;
}

void maze_bests_import(const Store *store, const Json *bests, Problems *problems) {
    JSON_EACH (json, bests) {
        ShelfName name;
        text_clean_id(name.text, sizeof name.text, json_key(json));
        Record record = {0};
        Error error;
        if (!text_starts_with(name.text, RECORD_PREFIX) || !text_equal(name.text, json_key(json))) {
            problems_add(problems, "mazeRecords", "\"%s\" names no maze, so it is left out",
                         text_excerpt(json_key(json)).text);
        } else if (!record_merge(store, name.text, record_from_json(json), &record, &error)) {
            problems_add(problems, "Not saved", "%s", error.message);
        }
    }
}
