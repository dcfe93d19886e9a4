#include "app/maze_operand.h"

#include "app/documents.h"
#include "maze/series.h"
#include "platform/clock.h"

#define DAILY "maze-daily"

bool maze_operand_is_id(const char *operand) {
    return text_starts_with(operand, "maze-") && !strpbrk(operand, "./");
}

bool maze_operand_write(Bytes *out, const char *operand, Error *error) {
    int level = series_find(operand);
    int day = text_equal(operand, DAILY)             ? series_day_at(clock_unix_milliseconds())
              : text_starts_with(operand, DAILY "-") ? series_day(operand + strlen(DAILY "-"))
                                                     : -1;
    if (level < 0 && day < 0) {
        return error_set(error,
                         "%s: no such file or maze; the mazes are maze-1 to maze-%d, " DAILY
                         " and " DAILY "-YYYY-MM-DD",
                         text_excerpt(operand).text, MAZE_LEVEL_COUNT);
    }
    Puzzle puzzle;
    if (level < 0) {
        series_daily(&puzzle, day);
    } else {
        puzzle.recipe = series_level(level);
    }
    Json *json = recipe_write(&puzzle.recipe);
    json_write(out, json, JSON_COMPACT);
    json_destroy(json);
    return true;
}

bool maze_operand_read(Puzzle *out, const Json *document, const Arguments *arguments,
                       Error *error) {
    static const char *const of_machines[] = {"--machine", "--pilot", "--program", "--fun"};
    const char *operand = arguments_operand(arguments, 0);
    for (int i = 0; i < COUNT_OF(of_machines); i++) {
        if (arguments_has(arguments, of_machines[i])) {
            return error_set(error, "%s: this is a maze, and %s needs a level with a machine",
                             documents_name(operand), of_machines[i]);
        }
    }
    Recipe recipe;
    Problems problems = {0};
    bool read = recipe_read(&recipe, document, &problems, error) ||
                error_prefix(error, "%s", documents_name(operand));
    documents_warn(operand, &problems);
    int64_t seed = recipe.seed;
    if (!read || !arguments_integer(arguments, "--seed", 0, UINT32_MAX, &seed, error)) {
        return false;
    }
    if (seed != recipe.seed) {
        recipe = (Recipe){recipe.size, (uint32_t)seed, recipe.mechanisms};
        recipe_name_plainly(&recipe);
    }
    return puzzle_generate(out, &recipe, error) ||
           error_prefix(error, "%s", documents_name(operand));
}

const char *maze_skill(const Puzzle *puzzle) {
    return skill_name((Skill)series_grade(puzzle->rating));
}

void maze_describe(Json *out, const Puzzle *puzzle) {
    json_set(out, "size", json_new_number(puzzle->recipe.size));
    json_set(out, "seed", json_new_number(puzzle->recipe.seed));
    json_set(out, "drops", json_new_number(puzzle->pipes.drop_count));
    json_set(out, "rating", json_new_number(puzzle->rating));
    json_set(out, "turns", json_new_number(puzzle->solution.turns));
    json_set(out, "leans", json_new_number(puzzle->solution.leans));
    json_set(out, "junctions", json_new_number(puzzle->solution.junctions));
    json_set(out, "skill", json_new_text(maze_skill(puzzle)));
    json_set(out, "par", json_new_float(puzzle->par));
    json_set(out, "limit", json_new_float(puzzle->limit));
}
