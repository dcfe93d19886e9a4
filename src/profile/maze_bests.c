#include "profile/maze_bests.h"

#include <inttypes.h>

#define MAZE_RECORD_PREFIX "maze--"

static ShelfName name_of(const Recipe *recipe, bool assisted) {
    char maze[40] = "endless";
    if (recipe) {
        text_format(maze, sizeof maze, "%d-%" PRIu32 "-%" PRIu32, recipe->size, recipe->seed,
                    recipe->mechanisms);
    }
    ShelfName name;
    text_format(name.text, sizeof name.text, MAZE_RECORD_PREFIX "%s%s", maze,
                assisted ? "--assisted" : "");
    return name;
}

Record maze_best(const Profile *profile, const Recipe *recipe, bool assisted, Problems *problems) {
    return record_read(&profile->store, name_of(recipe, assisted).text, problems);
}

bool maze_best_add(const Profile *profile, const Recipe *recipe, bool assisted, Record run,
                   Error *error) {
    Record record = {0};
    return record_add(&profile->store, name_of(recipe, assisted).text, run, &record, error);
}

bool maze_is_solved(const Profile *profile, const Recipe *recipe) {
    return maze_best(profile, recipe, false, NULL).finishes > 0 ||
           maze_best(profile, recipe, true, NULL).finishes > 0;
}

// ---- In a profile

Topic maze_topic_to_teach(const Profile *profile, const Puzzle *puzzle, int place) {
    Topic unlearnt = TOPIC_COUNT;
    for (int topic = TOPIC_COUNT - 1; topic >= 0; topic--) {
        int level = series_level_teaching((Topic)topic);
        Recipe teacher = series_level(level);
        if (level == place) {
            return (Topic)topic;
        }
        bool is_new = series_needs(puzzle, (Topic)topic) && !maze_is_solved(profile, &teacher);
        // What the keys do is on the screen anyway, so a mechanism comes first.
        if (is_new && (unlearnt == TOPIC_COUNT || topic >= TOPIC_VALVES)) {
            unlearnt = (Topic)topic;
        }
    }
    return unlearnt;
}

Json *maze_bests_export(const Store *store, Problems *problems) {
    Json *bests = json_new_object();
    Paths names = store_names(store, SHELF_RECORDS);
    ARRAY_EACH (name, &names) {
        Record record = text_starts_with(name->text, MAZE_RECORD_PREFIX)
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
        if (!text_starts_with(name.text, MAZE_RECORD_PREFIX) ||
            !text_equal(name.text, json_key(json))) {
            problems_add(problems, "mazeRecords", "\"%s\" names no maze, so it is left out",
                         text_excerpt(json_key(json)).text);
        } else if (!record_merge(store, name.text, record_from_json(json), &record, &error)) {
            problems_add(problems, "Not saved", "%s", error.message);
        }
    }
}
