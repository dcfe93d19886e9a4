// What could come next where a player is typing Lua: this machine's parts and their ports, this
// level's zones, the verbs, and the script's own names.
#pragma once

#include "course/layout.h"
#include "edit/code/indenting.h"
#include "machine/blueprint.h"

typedef enum {
    COMPLETES_PART,
    COMPLETES_OUTPUT,
    COMPLETES_INPUT,
    COMPLETES_PLACE,
    COMPLETES_FUNCTION,
    COMPLETES_WORD,
} CompletionKind;

typedef struct {
    CompletionKind kind;
    char name[TYPE_ID_SIZE];
    char detail[48];   // "(place, options)", "read, m"
    const char *blurb; // may be NULL; lies in the catalogue or the program
    bool takes_arguments;
} Completion;

// Zeroed, there are none.
typedef struct {
    CodeSpan typed; // what one of them would replace
    bool is_quoted;
    bool is_whole; // what has been typed is already one of them, or a keyword
    ARRAY(Completion) items;
} Completions;

// `zones` may be NULL.
void completions_find(Completions *out, const char *text, int caret, const Blueprint *blueprint,
                      const Zones *zones);
void completions_destroy(Completions *completions);

// A function gets its brackets, with the caret between them if it takes anything.
CodeChange completions_take(const Completions *completions, int index, const char *text);
