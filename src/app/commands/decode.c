#include "app/cleaning.h"
#include "app/documents.h"

#include <stdio.h>

static ExitStatus decode(const Arguments *arguments, Error *error) {
    const char *operand = arguments_operand(arguments, 0);
    Document document;
    if (!documents_open(&document, operand, error)) {
        return STATUS_BAD_INPUT;
    }
    Problems problems = {0};
    Cleaning asked = {document.root, !arguments_has(arguments, "--brief"), &problems};
    Json *json = cleaning_run(document.kind, &asked, error);
    document_destroy(&document);
    if (!json) {
        error_prefix(error, "%s", documents_name(operand));
        problems_destroy(&problems);
        return STATUS_BAD_INPUT;
    }
    documents_warn(operand, &problems);
    Bytes text = {0};
    json_write(&text, json, arguments->json ? JSON_COMPACT : JSON_INDENTED);
    puts((const char *)text.data);
    bytes_destroy(&text);
    json_destroy(json);
    return STATUS_FINE;
}

const Command decode_command = {
    .name = "decode",
    .operands = "DOC",
    .summary = "Prints a share code, or any document, as JSON",
    .details = "It is printed as the game reads it. Whatever that changes is listed on standard\n"
               "error.",
    .example = "boltyard decode loading-bay --brief > my-level.json",
    .options = {{"--brief", NULL, "leave out whatever a level has at its default"}},
    .run = decode,
};
