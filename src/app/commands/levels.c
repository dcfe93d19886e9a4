#include "app/arguments.h"
#include "app/maze_operand.h"
#include "challenge/air_mail.h"
#include "challenge/campaign.h"
#include "challenge/rules.h"
#include "maze/series.h"

#include <stdio.h>

static Json *describe(const Level *level) {
    const Budget *budget = &level->rules.budget;
    Json *json = json_new_object();
    json_set(json, "id", json_new_text(level->id));
    json_set(json, "name", json_new_text(level->name));
    json_set(json, "game", json_new_text(level->layout.has_air ? "airmail" : "challenge"));
    json_set(json, "skill", json_new_text(skill_name(level_skill(level))));
    json_set(json, "budget", budget->unlimited ? json_new_null() : json_new_number(budget->cost));
    json_set(json, "par", json_new_float(level->par));
    Json *bans = json_set(json, "bans", json_new_list());
    Json *rules = json_set(json, "rules", json_new_list());
    RuleNotes notes = rules_notes(level);
    for (int i = 0; i < notes.count; i++) {
        json_push(notes.items[i].is_ban ? bans : rules, json_new_text(notes.items[i].id));
    }
    return json;
}

static void print_row(const Level *level) {
    const Budget *budget = &level->rules.budget;
    printf("%-18s %-20s %-7s %6s %5s s", level->id, level->name, skill_name(level_skill(level)),
           budget->unlimited ? "none" : text_of_double(budget->cost).text,
           text_of_float(level->par).text);
    RuleNotes notes = rules_notes(level);
    for (int i = 0; i < notes.count; i++) {
        printf("%s%s", i ? ", " : "  ", notes.items[i].label);
    }
    putchar('\n');
}

static void list_maze(Json *list, int index, bool as_json) {
    Recipe recipe = series_level(index);
    Puzzle puzzle;
    puzzle_generate(&puzzle, &recipe, NULL);
    if (!as_json) {
        printf("%-18s %-20s %-7s %6s %5.0f s  Maze of size %d, rated %d\n", recipe.id, recipe.name,
               maze_skill(&puzzle), "none", (double)puzzle.par, recipe.size, puzzle.rating);
        return;
    }
    Json *json = json_push(list, json_new_object());
    json_set(json, "id", json_new_text(recipe.id));
    json_set(json, "name", json_new_text(recipe.name));
    json_set(json, "game", json_new_text("maze"));
    json_set(json, "budget", json_new_null());
    json_set(json, "bans", json_new_list());
    json_set(json, "rules", json_new_list());
    maze_describe(json, &puzzle);
}

static ExitStatus list_levels(const Arguments *arguments, Error *error) {
    (void)error;
    Json *result = json_new_object();
    Json *list = json_set(result, "levels", json_new_list());
    if (!arguments->json) {
        printf("%-18s %-20s %-7s %6s %7s  %s\n", "id", "name", "skill", "budget", "par", "rules");
    }
    for (int i = 0; i < campaign_count() + air_mail_count(); i++) {
        Level level;
        built_in_level_read(&level, i < campaign_count() ? campaign_file(i)
                                                         : air_mail_file(i - campaign_count()));
        if (arguments->json) {
            json_push(list, describe(&level));
        } else {
            print_row(&level);
        }
        level_destroy(&level);
    }
    for (int i = 0; i < MAZE_LEVEL_COUNT; i++) {
        list_maze(list, i, arguments->json);
    }
    (arguments->json ? command_print_json : json_destroy)(result);
    return STATUS_FINE;
}

const Command levels_command = {
    .name = "levels",
    .operands = "",
    .summary = "Lists the built-in levels",
    .example = "boltyard levels --json",
    .run = list_levels,
};
