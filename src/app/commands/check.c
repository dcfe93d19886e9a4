#include "app/documents.h"
#include "app/maze_operand.h"
#include "challenge/level_pack.h"
#include "challenge/rules.h"
#include "machine/blueprint_check.h"
#include "machine/blueprint_file.h"
#include "machine/graph/graph_check.h"
#include "machine/pack.h"
#include "replay/verify.h"
#include "script/script.h"
#include "script/source.h"
#include "world/plan_file.h"

#include <stdio.h>

typedef struct {
    const Catalogue *catalogue;
    const Level *level; // --level, or NULL
    Json *facts;
    Problems problems;
} Check;

static void state_count(Check *check, const char *key, int count) {
    json_set(check->facts, key, json_new_number(count));
}

// Destroys `source`.
static void check_lua(Bytes *source, const char *place, Problems *problems) {
    ScriptFault fault;
    Error error;
    if (source->size && !script_compiles((const char *)source->data, &fault)) {
        script_fault_tell(&fault, &error);
        problems_add(problems, place, "%s", error.message);
    }
    bytes_destroy(source);
}

// ---- Machines ----

static void check_script(const Blueprint *blueprint, Problems *problems) {
    Bytes source = {0};
    source_of_machine(blueprint, &source);
    check_lua(&source, "script", problems);
}

static void check_against_rules(const Level *level, const Blueprint *blueprint,
                                const Catalogue *catalogue, Problems *problems) {
    Error why;
    rules_admit(level, blueprint, catalogue, problems);
    if (!rules_allow_mass(level, blueprint, &why)) {
        problems_add(problems, NULL, "%s", why.message);
    }
}

static bool check_machine(Check *check, const Json *root, Error *error) {
    Blueprint blueprint;
    if (!blueprint_read(&blueprint, root, check->catalogue, &check->problems, error)) {
        return false;
    }
    Structure structure = structure_of(&blueprint);
    blueprint_check(&blueprint, &structure, &check->problems);
    Waypoints zones = check->level ? WAYPOINTS_OF(&check->level->layout.zones, id) : (Waypoints){0};
    graph_report(&blueprint, check->level ? &zones : NULL, &check->problems);
    check_script(&blueprint, &check->problems);
    if (check->level) {
        Problems broken = {0};
        check_against_rules(check->level, &blueprint, check->catalogue, &broken);
        if (blueprint_first_with(&blueprint, TRAIT_CORE) < 0) {
            ARRAY_REMOVE(&broken, 0); // the first reason, and it has just been listed
        }
        problems_take(&check->problems, NULL, &broken);
    }
    state_count(check, "parts", blueprint.parts.count);
    state_count(check, "bodies", structure.body_count);
    state_count(check, "cost", blueprint_cost(&blueprint));
    json_set(check->facts, "mass", json_new_thousandths(blueprint_mass(&blueprint)));
    state_count(check, "seized", structure.seized_count);
    state_count(check, "disconnected", structure.disconnected_count);
    structure_destroy(&structure);
    blueprint_destroy(&blueprint);
    return true;
}

static bool check_pack(Check *check, const Json *root, Error *error) {
    Pack pack;
    if (!pack_read(&pack, root, PACK_IMPORTED, &check->problems, error)) {
        return false;
    }
    state_count(check, "parts", pack.types.count);
    pack_destroy(&pack);
    return true;
}

// ---- Levels ----

// One that a level holds: the supplied one, or the proof's.
static void check_held_machine(const Level *level, const Json *json, const char *place,
                               const Catalogue *catalogue, Problems *problems) {
    Blueprint blueprint = {0};
    Problems own = {0};
    Error error;
    if (json && blueprint_read(&blueprint, json, catalogue, &own, &error)) {
        check_against_rules(level, &blueprint, catalogue, &own);
        check_script(&blueprint, &own);
    } else if (json) {
        problems_add(&own, NULL, "%s", error.message);
    }
    problems_take(problems, place, &own);
    blueprint_destroy(&blueprint);
}

static void check_playable(const Level *level, const Catalogue *catalogue, Problems *problems) {
    level_check(level, problems);
    Json *starting = level_starting_machine(level);
    check_held_machine(level, starting, level->machine ? "machine" : "the stock lander", catalogue,
                       problems);
    json_destroy(starting);
    check_held_machine(level, level->proof.machine, "proof: machine", catalogue, problems);
    Bytes pilot = proof_pilot_text(&level->proof);
    check_lua(&pilot, "proof: pilot", problems);
}

static bool check_level(Check *check, const Json *root, Error *error) {
    Level level;
    if (!level_read(&level, root, &check->problems, error)) {
        return false;
    }
    check_playable(&level, check->catalogue, &check->problems);
    state_count(check, "pieces", level.layout.pieces.count);
    state_count(check, "props", layout_prop_count(&level.layout));
    state_count(check, "zones", level.layout.zones.count);
    state_count(check, "objectives", level.objectives.count);
    json_set(check->facts, "skill", json_new_text(skill_name(level_skill(&level))));
    level_destroy(&level);
    return true;
}

static bool check_level_pack(Check *check, const Json *root, Error *error) {
    LevelPack pack;
    bool read = level_pack_read(&pack, root, &check->problems, error);
    ARRAY_EACH (level, &pack.levels) {
        Problems own = {0};
        check_playable(level, check->catalogue, &own);
        problems_take(&check->problems, level->name, &own);
    }
    state_count(check, "levels", pack.levels.count);
    level_pack_destroy(&pack);
    return read;
}

// ---- Replays ----

static bool check_replay(Check *check, const Json *root, Error *error) {
    Replay replay;
    if (!replay_read(&replay, root, error)) {
        return false;
    }
    Judgement judgement = replay_verify(&replay);
    if (!judgement.verified) {
        problems_add(&check->problems, NULL, "%s", judgement.reason);
    }
    state_count(check, "ticks", (int)replay.inputs.ticks);
    replay_destroy(&replay);
    return true;
}

// ---- Worlds ----

static bool check_world(Check *check, const Json *root, Error *error) {
    WorldPlan plan;
    if (!world_plan_read(&plan, root, check->catalogue, &check->problems, error)) {
        return false;
    }
    ARRAY_EACH (vehicle, &plan.vehicles) {
        Problems own = {0};
        if (vehicle->design->scripted) {
            check_script(&vehicle->design->blueprint, &own);
        }
        problems_take(&check->problems, vehicle->name, &own);
    }
    state_count(check, "blocks", plan.blocks->count);
    state_count(check, "machines", plan.vehicles.count);
    state_count(check, "crates", plan.crates.count);
    state_count(check, "markers", plan.markers.count);
    world_plan_destroy(&plan);
    return true;
}

// ---- Mazes ----

static bool check_maze(Check *check, const Json *root, Error *error) {
    Recipe recipe;
    Puzzle puzzle;
    bool read = recipe_read(&recipe, root, &check->problems, error) &&
                puzzle_generate(&puzzle, &recipe, error);
    if (read) {
        maze_describe(check->facts, &puzzle);
    }
    return read;
}

// ---- The command ----

static bool check_document(Check *check, const Document *document, Error *error) {
    static bool (*const checks[DOCUMENT_KIND_COUNT])(Check *, const Json *, Error *) = {
        [DOCUMENT_LEVEL] = check_level,   [DOCUMENT_MACHINE] = check_machine,
        [DOCUMENT_PACK] = check_pack,     [DOCUMENT_LEVEL_PACK] = check_level_pack,
        [DOCUMENT_REPLAY] = check_replay, [DOCUMENT_WORLD] = check_world,
        [DOCUMENT_MAZE] = check_maze,
    };
    const char *kind = document_kind_name(document->kind);
    if (!checks[document->kind]) {
        return error_set(error, "this is a %s, which only the game opens", kind);
    }
    if (check->level && document->kind != DOCUMENT_MACHINE) {
        return error_set(error, "this is a %s, and --level is for checking a machine", kind);
    }
    return checks[document->kind](check, document->root, error);
}

static void print_for_people(const Check *check, const char *name, DocumentKind kind) {
    printf("%s: %s", name, document_kind_name(kind));
    JSON_EACH (fact, check->facts) {
        double number = 0;
        json_number(fact, &number);
        printf(", %s %s", json_key(fact),
               json_text(fact) ? json_text(fact) : text_of_double(number).text);
    }
    printf("\n%s", check->problems.count ? "" : "No problems.\n");
    ARRAY_EACH (problem, &check->problems) {
        printf("  %s\n", problem->message);
    }
}

static void print_json(const Check *check, DocumentKind kind) {
    Json *result = json_copy(check->facts);
    json_set(result, "kind", json_new_text(document_kind_id(kind)));
    Json *list = json_set(result, "problems", json_new_list());
    ARRAY_EACH (problem, &check->problems) {
        json_push(list, json_new_text(problem->message));
    }
    command_print_json(result);
}

static ExitStatus run_check(const Arguments *arguments, Error *error) {
    const char *operand = arguments_operand(arguments, 0);
    const char *level_operand = arguments_text(arguments, "--level");
    Catalogue *catalogue = documents_catalogue(arguments, error);
    if (!catalogue) {
        return STATUS_BAD_INPUT;
    }
    Level level = {0};
    Document document = {0};
    Check check = {catalogue, level_operand ? &level : NULL, json_new_object()};
    bool read = documents_open(&document, operand, error) &&
                (!level_operand || documents_level(&level, level_operand, NULL, error)) &&
                (check_document(&check, &document, error) ||
                 error_prefix(error, "%s", documents_name(operand)));
    if (read && arguments->json) {
        print_json(&check, document.kind);
    } else if (read) {
        print_for_people(&check, documents_name(operand), document.kind);
    }
    ExitStatus status = !read                  ? STATUS_BAD_INPUT
                        : check.problems.count ? STATUS_FAILED
                                               : STATUS_FINE;
    problems_destroy(&check.problems);
    json_destroy(check.facts);
    document_destroy(&document);
    level_destroy(&level);
    catalogue_destroy(catalogue);
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "DOC",
    .summary = "Reads a document as the game would, and lists its problems",
    .details = "It takes all but a saved profile. The exit status is 1 if there are any.",
    .example = "boltyard check my-rover.json --level loading-bay",
    .options = {{"--level", "LEVEL", "also hold a machine to this level's rules"},
                {"--pack", "DOC", "load a parts pack", .repeats = true}},
    .run = run_check,
};
