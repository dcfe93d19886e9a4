#include "base/code.h"

#include "app/cleaning.h"
#include "app/documents.h"
#include "world/plan_file.h"

#include <stdio.h>

static Json *portable_level(const Json *json, Problems *misfits) {
    Level level;
    level_read(&level, json, NULL, NULL);
    Json *portable = level_write_portable(&level, misfits);
    level_destroy(&level);
    return portable;
}

static Json *portable_world(const Json *json, Problems *misfits) {
    Catalogue *catalogue = catalogue_create();
    WorldPlan plan;
    world_plan_read(&plan, json, catalogue, NULL, NULL);
    Json *portable = world_plan_write_portable(&plan, misfits);
    world_plan_destroy(&plan);
    catalogue_destroy(catalogue);
    return portable;
}

// Replaces a level or a world that has been read once by its portable form, unless that would lose
// something.
static bool make_portable(Json **json, DocumentKind kind, Error *error) {
    Problems misfits = {0};
    Json *portable = (kind == DOCUMENT_WORLD ? portable_world : portable_level)(*json, &misfits);
    json_destroy(*json);
    *json = portable;

    Bytes list = {0};
    int shown = 0;
    for (; shown < misfits.count && list.size < sizeof error->message / 2; shown++) {
        text_append(&list, "%s%s", shown ? "; " : "", misfits.items[shown].message);
    }
    if (shown < misfits.count) {
        text_append(&list, "; and %d more", misfits.count - shown);
    }
    bool fits = misfits.count == 0 ||
                error_set(error, "a %s code cannot hold these: %s",
                          kind == DOCUMENT_WORLD ? "CTPW1" : "CTP1", (const char *)list.data);
    bytes_destroy(&list);
    problems_destroy(&misfits);
    return fits;
}

static bool write_code(Bytes *out, DocumentKind kind, Json **json, bool older, Error *error) {
    if (!older) {
        return code_write(out, kind, *json, error);
    }
    return ((kind != DOCUMENT_LEVEL && kind != DOCUMENT_WORLD) ||
            make_portable(json, kind, error)) &&
           code_write_ctp(out, kind, *json, error);
}

static void print_code(const Arguments *arguments, DocumentKind kind, const char *code) {
    if (arguments->json) {
        Json *result = json_new_object();
        json_set(result, "kind", json_new_text(document_kind_id(kind)));
        json_set(result, "code", json_new_text(code));
        command_print_json(result);
    } else {
        puts(code);
    }
}

static ExitStatus make_code(const Arguments *arguments, Error *error) {
    const char *operand = arguments_operand(arguments, 0);
    Document document;
    if (!documents_open(&document, operand, error)) {
        return STATUS_BAD_INPUT;
    }
    Problems problems = {0};
    Bytes code = {0};
    Json *json =
        cleaning_run(document.kind, &(Cleaning){document.root, .problems = &problems}, error);
    bool older = arguments_has(arguments, "--ctp");
    bool written = (json && write_code(&code, document.kind, &json, older, error)) ||
                   error_prefix(error, "%s", documents_name(operand));
    if (written) {
        documents_warn(operand, &problems);
        print_code(arguments, document.kind, (const char *)code.data);
    }
    problems_destroy(&problems);
    bytes_destroy(&code);
    json_destroy(json);
    document_destroy(&document);
    return written ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Command code_command = {
    .name = "code",
    .operands = "DOC",
    .summary = "Prints a document's share code",
    .details = "A code is one word of letters and digits that holds the whole document.",
    .example = "boltyard code my-level.json",
    .options = {{"--ctp", NULL, "write the older CTP format, or say what does not fit it"}},
    .run = make_code,
};
