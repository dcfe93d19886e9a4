#include "app/documents.h"

#include "app/maze_operand.h"
#include "base/code.h"
#include "base/embedded.h"
#include "challenge/air_mail.h"
#include "challenge/campaign.h"
#include "challenge/level_pack.h"
#include "machine/blueprint_file.h"
#include "machine/pack.h"
#include "machine/presets.h"
#include "world/plan_file.h"
#include "world/starters/starters.h"

#include <stdio.h>

// ---- Finding it ----

static bool has_an_extension(const char *operand) {
    const char *dot = strrchr(operand, '.');
    return dot && dot[1] && !strchr(operand, ' ') && strlen(dot) <= strlen(".jsonl");
}

// Whether the operand is the document itself, and not the name of one.
static bool is_spelt_out(const char *operand) {
    return !file_exists(operand) &&
           (operand[0] == '{' || (code_is_in(operand) && !has_an_extension(operand)));
}

const char *documents_name(const char *operand) {
    return text_equal(operand, "-") ? "standard input"
           : !is_spelt_out(operand) ? operand
           : operand[0] == '{'      ? "the JSON"
                                    : "the code";
}

static const EmbeddedFile *built_in(const char *id) {
    const EmbeddedFile *level = built_in_level_file(id);
    Path machine;
    text_format(machine.text, sizeof machine.text, "content/machines/%s.json", id);
    return level ? level : embedded_find(machine.text);
}

static bool refuse_unknown_id(const char *operand, Error *error) {
    ARRAY(PresetId) ids = {0};
    for (int i = 0; i < preset_count(); i++) {
        ARRAY_PUSH(&ids, preset_id(i));
    }
    for (int i = 0; i < campaign_count(); i++) {
        PresetId id;
        campaign_id(id.text, i);
        ARRAY_PUSH(&ids, id);
    }
    for (int i = 0; i < air_mail_count(); i++) {
        PresetId id;
        air_mail_id(id.text, i);
        ARRAY_PUSH(&ids, id);
    }
    Guess guess = {.typed = operand};
    for (int i = 0; i < starter_count(); i++) {
        guess_consider(&guess, starter_at(i)->id);
    }
    ARRAY_EACH (id, &ids) {
        guess_consider(&guess, id->text);
    }
    error_set(error, "%s: no such file, and no built-in level or machine has that id%s",
              text_excerpt(operand).text, guess_hint(&guess).text);
    ARRAY_FREE(&ids);
    return false;
}

static void write_starter(Bytes *out, const Starter *starter) {
    Catalogue *catalogue = catalogue_create();
    WorldPlan plan = starter_plan(starter, 1, catalogue);
    world_plan_write_text(out, &plan);
    world_plan_destroy(&plan);
    catalogue_destroy(catalogue);
}

static bool read_bytes(Bytes *out, const char *operand, Error *error) {
    if (text_equal(operand, "-") || file_exists(operand)) {
        return file_read(operand, out, error);
    }
    const EmbeddedFile *file = built_in(operand);
    if (file || is_spelt_out(operand)) {
        bytes_append_text(out, file ? file->data : operand);
        return true;
    }
    if (maze_operand_is_id(operand)) {
        return maze_operand_write(out, operand, error);
    }
    if (starter_find(operand)) {
        write_starter(out, starter_find(operand));
        return true;
    }
    return strpbrk(operand, "./") ? file_read(operand, out, error)
                                  : refuse_unknown_id(operand, error);
}

static bool open_whole(Document *out, const char *operand, Error *error) {
    Bytes bytes = {0};
    bytes_extend(&bytes, 0);
    bool opened =
        read_bytes(&bytes, operand, error) && (document_parse(out, bytes.data, bytes.size, error) ||
                                               error_prefix(error, "%s", documents_name(operand)));
    bytes_destroy(&bytes);
    return opened;
}

// Replaces a level pack by the level of that number or id.
static bool pick_level(Document *pack, const char *wanted, Error *error) {
    double number = 0;
    bool by_number = text_to_number(wanted, &number);
    int count = 0;
    JSON_EACH (entry, json_get(pack->root, "levels")) {
        const Json *level = level_pack_entry(entry);
        count++;
        if (by_number ? number == count : text_equal(json_text(json_get(level, "id")), wanted)) {
            Document picked = {DOCUMENT_LEVEL, json_copy(level)};
            document_destroy(pack);
            *pack = picked;
            return true;
        }
    }
    return error_set(error, "the pack has no level \"%s\"; its levels are numbered 1 to %d",
                     text_excerpt(wanted).text, count);
}

bool documents_open(Document *out, const char *operand, Error *error) {
    *out = (Document){0};
    const char *mark = strrchr(operand, '#');
    Path file = {""};
    if (mark && (size_t)(mark - operand) < sizeof file.text && !file_exists(operand)) {
        text_copy(file.text, (size_t)(mark - operand) + 1, operand);
    }
    if (!file_exists(file.text)) {
        return open_whole(out, operand, error);
    }
    if (!open_whole(out, file.text, error)) {
        return false;
    }
    if (mark && document_expect(out, DOCUMENT_LEVEL_PACK, error) &&
        pick_level(out, mark + 1, error)) {
        return true;
    }
    document_destroy(out);
    return error_prefix(error, "%s", file.text);
}

// ---- Reading it ----

static bool expect_level(Document *document, Error *error) {
    if (document->kind != DOCUMENT_LEVEL_PACK) {
        return document_expect(document, DOCUMENT_LEVEL, error);
    }
    int count = json_count(json_get(document->root, "levels"));
    return count == 1 ? pick_level(document, "1", error)
                      : error_set(error,
                                  "this is a level pack, not a level; add # and a number after its "
                                  "name to choose one of its %d",
                                  count);
}

bool documents_read_level(Level *out, Document *document, const char *operand, Problems *problems,
                          Error *error) {
    return (expect_level(document, error) && level_read(out, document->root, problems, error)) ||
           error_prefix(error, "%s", documents_name(operand));
}

bool documents_level(Level *out, const char *operand, Problems *problems, Error *error) {
    Document document;
    memset(out, 0, sizeof *out);
    bool read = documents_open(&document, operand, error) &&
                documents_read_level(out, &document, operand, problems, error);
    document_destroy(&document);
    return read;
}

bool documents_machine(Blueprint *out, const char *operand, const Catalogue *catalogue,
                       Problems *problems, Error *error) {
    Document document;
    *out = (Blueprint){0};
    if (!documents_open(&document, operand, error)) {
        return false;
    }
    bool read = document_expect(&document, DOCUMENT_MACHINE, error) &&
                blueprint_read(out, document.root, catalogue, problems, error);
    document_destroy(&document);
    return read || error_prefix(error, "%s", documents_name(operand));
}

bool documents_replay(Replay *out, const char *operand, Error *error) {
    Document document;
    *out = (Replay){0};
    if (!documents_open(&document, operand, error)) {
        return false;
    }
    bool read = document_expect(&document, DOCUMENT_REPLAY, error) &&
                replay_read(out, document.root, error);
    document_destroy(&document);
    return read || error_prefix(error, "%s", documents_name(operand));
}

static bool install_pack(Catalogue *catalogue, const char *operand, Error *error) {
    Document document;
    if (!documents_open(&document, operand, error)) {
        return false;
    }
    Pack pack = {0};
    Problems problems = {0};
    bool read = document_expect(&document, DOCUMENT_PACK, error) &&
                pack_read(&pack, document.root, PACK_IMPORTED, &problems, error);
    if (read) {
        catalogue_install(catalogue, &pack);
        documents_warn(operand, &problems);
    }
    problems_destroy(&problems);
    document_destroy(&document);
    return read || error_prefix(error, "%s", documents_name(operand));
}

Catalogue *documents_catalogue(const Arguments *arguments, Error *error) {
    Catalogue *catalogue = catalogue_create();
    for (int i = 0; arguments_nth(arguments, "--pack", i); i++) {
        if (!install_pack(catalogue, arguments_nth(arguments, "--pack", i), error)) {
            catalogue_destroy(catalogue);
            return NULL;
        }
    }
    return catalogue;
}

void documents_warn(const char *operand, Problems *problems) {
    ARRAY_EACH (problem, problems) {
        (void)fprintf(stderr, "boltyard: %s: %s\n", documents_name(operand), problem->message);
    }
    problems_destroy(problems);
}
