#include "machine/program.h"

#include "machine/graph/graph_file.h"
#include "machine/part_config.h"

static Json *recall(const Blueprint *blueprint) {
    int computer = blueprint_first_with(blueprint, TRAIT_COMPUTER);
    const char *text =
        computer < 0 ? NULL : blueprint_kept(blueprint, blueprint->parts.items[computer].program);
    return text ? json_parse(text, strlen(text), NULL) : NULL;
}

static ProgramLanguage language_of(const Json *program) {
    if (json_type(program) != JSON_OBJECT) {
        return PROGRAM_NONE;
    }
    Id named;
    text_clean_id(named, sizeof named, part_config_word(json_get(program, "language")).text);
    bool only_source = json_get(program, "source") && !json_get(program, "states");
    return text_equal(named, "lua") || (!named[0] && only_source) ? PROGRAM_LUA : PROGRAM_GRAPH;
}

ProgramLanguage program_language(const Blueprint *blueprint) {
    Json *program = recall(blueprint);
    ProgramLanguage language = language_of(program);
    json_destroy(program);
    return language;
}

bool program_source(const Blueprint *blueprint, Bytes *out) {
    Json *program = recall(blueprint);
    const Json *source = json_get(program, "source");
    bool found = json_type(source) == JSON_TEXT || json_type(source) == JSON_LIST;
    bytes_append_text(out, json_text(source) ? json_text(source) : "");
    if (json_type(source) == JSON_LIST) {
        JSON_EACH (line, source) {
            bytes_append_text(out, json_text(line) ? json_text(line) : "");
            bytes_append_text(out, "\n");
        }
    }
    json_destroy(program);
    return found;
}

bool program_graph(const Blueprint *blueprint, Graph *out, Problems *problems) {
    Json *program = recall(blueprint);
    Error error;
    bool read = graph_read(out, program, problems, &error);
    if (!read) {
        problems_add(problems, NULL, "%s", error.message);
    }
    json_destroy(program);
    return read;
}

// The program as it stands, to be changed and given to `store`.
static Json *open_program(const Blueprint *blueprint) {
    Json *program = recall(blueprint);
    if (json_type(program) != JSON_OBJECT) {
        json_destroy(program);
        program = json_new_object();
        json_set(program, "version", json_new_number(1));
    }
    return program;
}

static bool store(Blueprint *blueprint, Json *program, ProgramLanguage language) {
    if (language == PROGRAM_LUA) {
        json_set(program, "language", json_new_text("lua"));
    } else if (language_of(program) == PROGRAM_LUA) {
        json_set(program, "language", json_new_text("graph"));
    }
    Bytes text = {0};
    json_write(&text, program, JSON_COMPACT);
    json_destroy(program);
    int computer = blueprint_first_with(blueprint, TRAIT_COMPUTER);
    Part *part = computer < 0 ? NULL : &blueprint->parts.items[computer];
    if (part && language == PROGRAM_NONE) {
        part->program = 0;
    } else if (part && !text_equal(blueprint_kept(blueprint, part->program), (char *)text.data)) {
        part->program = blueprint_keep(blueprint, (const char *)text.data);
    }
    bytes_destroy(&text);
    return part;
}

bool program_set_source(Blueprint *blueprint, const char *source) {
    Json *program = open_program(blueprint);
    json_set(program, "source", json_new_text(source));
    return store(blueprint, program, PROGRAM_LUA);
}

bool program_set_graph(Blueprint *blueprint, const Graph *graph) {
    Json *program = open_program(blueprint);
    Json *written = graph_write(graph);
    JSON_EACH (member, written) {
        json_set(program, json_key(member), json_copy(member));
    }
    json_destroy(written);
    return store(blueprint, program, PROGRAM_GRAPH);
}

bool program_set_language(Blueprint *blueprint, ProgramLanguage language) {
    return store(blueprint, open_program(blueprint), language);
}
