// The one place where a DOC on the command line becomes a document. It may be a file of JSON, a
// file that holds a share code, a code itself, "-" for standard input, or a built-in's id; and
// "pack.json#3" or "pack.json#id" is one level of a level pack. Every error begins with what was
// named.
#pragma once

#include "app/arguments.h"
#include "base/document.h"
#include "challenge/level.h"
#include "machine/blueprint.h"
#include "machine/catalogue.h"
#include "replay/replay.h"

bool documents_open(Document *out, const char *operand, Error *error);
// What messages call it: its path or id, "standard input" or "the code".
const char *documents_name(const char *operand);

// These also refuse a document of another kind. `problems` may be NULL.
bool documents_level(Level *out, const char *operand, Problems *problems, Error *error);
bool documents_read_level(Level *out, Document *document, const char *operand, Problems *problems,
                          Error *error); // from one that is open already
bool documents_machine(Blueprint *out, const char *operand, const Catalogue *catalogue,
                       Problems *problems, Error *error);
bool documents_replay(Replay *out, const char *operand, Error *error);
// The shipped parts, and those of each --pack. NULL on failure.
Catalogue *documents_catalogue(const Arguments *arguments, Error *error);

// Prints each on standard error, after the document's name, and destroys them.
void documents_warn(const char *operand, Problems *problems);
