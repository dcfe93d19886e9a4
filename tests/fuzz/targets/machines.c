// Machines, and what goes into them: node graphs, Lua and parts packs. Each is then driven.
#include "edit/graph/clipping.h"
#include "fuzz/playing.h"
#include "fuzz/target.h"
#include "machine/blueprint_check.h"
#include "machine/blueprint_file.h"
#include "machine/graph/graph_file.h"
#include "machine/pack.h"
#include "machine/program.h"
#include "script/source.h"
#include "script/tokens.h"

// ---- Machines

static void check_machine(const Blueprint *blueprint, Problems *problems) {
    Structure structure = structure_of(blueprint);
    blueprint_check(blueprint, &structure, problems);
    graph_report(blueprint, NULL, problems);
    structure_destroy(&structure);
}

static bool take_machine(const uint8_t *data, size_t size) {
    Error error = {""};
    Json *json = json_parse(data, size, &error);
    Blueprint blueprint = {0}, again = {0};
    Problems problems = {0};
    bool read = json && blueprint_read(&blueprint, json, playing_catalogue(), &problems, &error);
    if (read) {
        check_machine(&blueprint, &problems);
        Json *saved = fuzz_through_text(blueprint_write(&blueprint));
        REQUIRE_OK(blueprint_read(&again, saved, playing_catalogue(), NULL, &error), &error);
        fuzz_require_same(saved, fuzz_through_text(blueprint_write(&again)));
        playing_in_yard(&blueprint, playing_catalogue());
    }
    blueprint_destroy(&again);
    blueprint_destroy(&blueprint);
    problems_destroy(&problems);
    json_destroy(json);
    return read || fuzz_refused(&error);
}

static void sow_machines(Seeds *seeds) {
    seeds_add_documents(seeds, "machine");
}

const FuzzTarget machine_reader = {"machine", take_machine, sow_machines, .takes_json = true};

// Adds the program of each sample machine that is in that language.
static void sow_programs(Seeds *seeds, ProgramLanguage language) {
    Seeds machines = {0};
    sow_machines(&machines);
    ARRAY_EACH (text, &machines) {
        Json *json = json_parse(text->data, text->size, NULL);
        Blueprint blueprint = {0};
        Bytes program = {0};
        if (blueprint_read(&blueprint, json, playing_catalogue(), NULL, NULL) &&
            program_language(&blueprint) == language) {
            const Part *computer =
                &blueprint.parts.items[blueprint_first_with(&blueprint, TRAIT_COMPUTER)];
            if (!source_of_machine(&blueprint, &program)) {
                bytes_append_text(&program, blueprint_kept(&blueprint, computer->program));
            }
            ARRAY_PUSH(seeds, program);
        }
        blueprint_destroy(&blueprint);
        json_destroy(json);
    }
    seeds_destroy(&machines);
}

// ---- Node graphs

static void paste_nodes(const uint8_t *data, size_t size) {
    Editor editor = editor_create(playing_drone());
    GraphEditor graphs = {0};
    Error error = {""};
    graph_editor_follow(&graphs, &editor, (Waypoints){0});
    if (clipping_paste(&graphs, (const char *)data, size, 0, 0, &error) == PASTE_REFUSED) {
        fuzz_refused(&error);
    }
    graph_editor_destroy(&graphs);
    editor_destroy(&editor);
}

static bool take_graph(const uint8_t *data, size_t size) {
    Error error = {""};
    Json *json = json_parse(data, size, &error);
    Graph graph = {0};
    Problems problems = {0};
    bool read = json && graph_read(&graph, json, &problems, &error);
    if (read) {
        Blueprint blueprint = blueprint_copy(playing_drone());
        REQUIRE(program_set_graph(&blueprint, &graph));
        graph_report(&blueprint, NULL, &problems);
        playing_in_yard(&blueprint, playing_catalogue());
        blueprint_destroy(&blueprint);
        paste_nodes(data, size);
    }
    graph_destroy(&graph);
    problems_destroy(&problems);
    json_destroy(json);
    return read || fuzz_refused(&error);
}

static void sow_graphs(Seeds *seeds) {
    sow_programs(seeds, PROGRAM_GRAPH);
}

const FuzzTarget graph_reader = {"graph", take_graph, sow_graphs, .takes_json = true};

// ---- Lua, as a machine's script or, if it is of an odd length, as a pilot

static bool take_lua(const uint8_t *data, size_t size) {
    Bytes source = {0};
    Error error = {""};
    bool read = source_clean(&source, data, size, &error);
    if (read) {
        bytes_append_text(&source, "");
        const char *text = (const char *)source.data;
        for (Token token = tokens_next(text, 0); token.kind != TOKEN_END;
             token = tokens_next(text, token.end)) {
            REQUIRE(token.start < token.end && (size_t)token.end <= source.size);
        }
        bool is_pilot = size % 2;
        Blueprint blueprint = blueprint_copy(playing_drone());
        REQUIRE_OK(is_pilot || source_put_in_machine(&blueprint, text, &error), &error);
        ChallengeDef def = {playing_yard(), &blueprint, playing_catalogue(), 1, .fun = true};
        REQUIRE(playing_challenge(&def, is_pilot ? text : NULL));
        blueprint_destroy(&blueprint);
    }
    bytes_destroy(&source);
    return read || fuzz_refused(&error);
}

static void sow_lua(Seeds *seeds) {
    sow_programs(seeds, PROGRAM_LUA);
    seeds_add_files(seeds, ".lua");
}

const FuzzTarget lua_reader = {"lua", take_lua, sow_lua};

// ---- Parts packs

// A row of its first few parts, each with a block on top, along a bar that has the core.
static Blueprint showroom(const Catalogue *catalogue, const Pack *pack) {
    const PartType *block = catalogue_find(catalogue, "ballast");
    Blueprint blueprint = {0};
    for (int x = 0; x < 14; x++) {
        Part part = part_make(x ? block : catalogue_find(catalogue, "core"), (Cell){x, 0, 0}, 0);
        blueprint_add(&blueprint, &part);
    }
    for (int i = 0; i < pack->types.count && i < 5; i++) {
        Part part = part_make(&pack->types.items[i], (Cell){3 * i, 1, 0}, 0);
        blueprint_add(&blueprint, &part);
        Part load = part_make(block, (Cell){3 * i, 2, 0}, 0);
        if (blueprint_fits(&blueprint, &load, -1, NULL)) {
            blueprint_add(&blueprint, &load);
        }
    }
    return blueprint;
}

static bool take_pack(const uint8_t *data, size_t size) {
    Error error = {""};
    Json *json = json_parse(data, size, &error);
    Pack pack = {0};
    Problems problems = {0};
    bool read = json && pack_read(&pack, json, PACK_IMPORTED, &problems, &error);
    if (read) {
        Json *clean = fuzz_through_text(pack_clean(json));
        fuzz_require_same(clean, fuzz_through_text(pack_clean(clean)));
        Blueprint blueprint = showroom(playing_catalogue(), &pack);
        check_machine(&blueprint, &problems);
        playing_in_yard(&blueprint, playing_catalogue());
        blueprint_destroy(&blueprint);
    }
    pack_destroy(&pack);
    problems_destroy(&problems);
    json_destroy(json);
    return read || fuzz_refused(&error);
}

// Five parts at a time, as no more are driven. The shipped parts are among them, read as a
// player's.
static void sow_packs(Seeds *seeds) {
    Seeds packs = {0};
    seeds_add_documents(&packs, "pack");
    ARRAY_EACH (text, &packs) {
        Json *whole = json_parse(text->data, text->size, NULL);
        for (const Json *part = json_first(json_get(whole, "parts")); part;) {
            Json *some = json_copy(whole);
            Json *parts = json_set(some, "parts", json_new_list());
            for (; part && json_count(parts) < 5; part = json_next(part)) {
                json_push(parts, json_copy(part));
            }
            seeds_add_json(seeds, some);
            json_destroy(some);
        }
        json_destroy(whole);
    }
    seeds_destroy(&packs);
}

const FuzzTarget pack_reader = {"pack", take_pack, sow_packs, .takes_json = true};
