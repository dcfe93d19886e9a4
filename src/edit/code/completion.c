#include "edit/code/completion.h"

#include "edit/code/vocabulary.h"
#include "script/parts.h"
#include "script/tokens.h"

enum {
    COMPLETION_LIMIT = 60,
    LOOK_BACK = 4, // tokens
};

typedef struct {
    Completions *out;
    const char *text;
    const Blueprint *blueprint;
    PartNames names;
    Token before[LOOK_BACK]; // those before the word that is being typed, nearest first
} Search;

static bool before_is(const Search *search, int back, const char *word) {
    return search->before[back].kind && tokens_equal(search->text, search->before[back], word);
}

// NULL if it does not begin with what has been typed, or is there already.
static Completion *offer(const Search *search, CompletionKind kind, const char *name) {
    Completions *out = search->out;
    int size = out->typed.to - out->typed.from;
    if (!text_alike(name, search->text + out->typed.from, (size_t)size)) {
        return NULL;
    }
    out->is_whole |=
        !name[size] && strncmp(name, search->text + out->typed.from, (size_t)size) == 0;
    ARRAY_EACH (item, &out->items) {
        if (text_equal(item->name, name)) {
            return NULL;
        }
    }
    if (out->items.count >= COMPLETION_LIMIT) {
        return NULL;
    }
    Completion completion = {kind};
    text_copy(completion.name, sizeof completion.name, name);
    ARRAY_PUSH(&out->items, completion);
    return &out->items.items[out->items.count - 1];
}

// ---- What there is to offer ----

static void offer_part(const Search *search, const char *name, const PartType *type) {
    Completion *item = offer(search, COMPLETES_PART, name);
    if (item) {
        text_copy(item->detail, sizeof item->detail, type->name);
    }
}

static void offer_port(const Search *search, const Port *port, CompletionKind kind) {
    Completion *item = offer(search, kind, port->id);
    if (!item) {
        return;
    }
    const char *verb = kind == COMPLETES_INPUT ? "set" : "read";
    item->blurb = port->name;
    if (port->kind != PORT_NUMBER) {
        text_format(item->detail, sizeof item->detail, "%s: %s", verb,
                    port->kind == PORT_BOOL ? "true or false" : "a vector");
    } else if (kind == COMPLETES_INPUT && port->max - port->min <= 2) {
        text_format(item->detail, sizeof item->detail, "set: %g to %g", (double)port->min,
                    (double)port->max);
    } else {
        text_format(item->detail, sizeof item->detail, "%s: %s", verb,
                    port->unit && port->unit[0] ? port->unit : "a number");
    }
}

static void offer_ports(const Search *search, const PartType *type) {
    for (int i = 0; i < type->input_count; i++) {
        offer_port(search, &type->inputs[i], COMPLETES_INPUT);
    }
    for (int i = 0; i < type->output_count; i++) {
        offer_port(search, &type->outputs[i], COMPLETES_OUTPUT);
    }
}

static bool offer_words(const Search *search, Token owner) {
    bool has_any = false;
    for (const Word *word = vocabulary; word->name; word++) {
        if (!tokens_equal(search->text, owner, word->owner)) {
            continue;
        }
        has_any = true;
        Completion *item =
            offer(search, word->arguments ? COMPLETES_FUNCTION : COMPLETES_WORD, word->name);
        if (item) {
            item->blurb = word->blurb;
            item->takes_arguments = word->arguments && word->arguments[0];
        }
        if (item && word->arguments) {
            text_format(item->detail, sizeof item->detail, "(%s)", word->arguments);
        }
    }
    return has_any;
}

// Names that the script uses elsewhere: fields after a dot, and variables otherwise.
static void offer_own_names(const Search *search, bool as_fields) {
    const char *text = search->text;
    bool follows_dot = false;
    for (Token token = tokens_next(text, 0); token.kind; token = tokens_next(text, token.end)) {
        if (token.kind == TOKEN_NAME && follows_dot == as_fields &&
            token.start != search->out->typed.from) {
            char name[TYPE_ID_SIZE];
            text_format(name, sizeof name, "%.*s", token.end - token.start, text + token.start);
            offer(search, COMPLETES_WORD, name);
        }
        follows_dot = tokens_equal(text, token, ".") || tokens_equal(text, token, ":");
    }
}

// ---- By where the caret is ----

static const PartType *type_named(const Search *search, Token name, bool by_id) {
    const Part *parts = search->blueprint->parts.items;
    for (int i = 0; by_id && i < search->blueprint->parts.count; i++) {
        if (tokens_equal(search->text, name, parts[i].id)) {
            return parts[i].type;
        }
    }
    ARRAY_EACH (known, &search->names) {
        if (tokens_equal(search->text, name, known->name)) {
            return parts[known->part].type;
        }
    }
    return NULL;
}

static void complete_field(const Search *search) {
    Token owner = search->before[1];
    if (before_is(search, 1, "]") && search->before[2].kind == TOKEN_STRING) {
        owner = (Token){TOKEN_NAME, search->before[2].start + 1, search->before[2].end - 1};
    }
    const PartType *type = type_named(search, owner, true);
    if (before_is(search, 1, "parts")) {
        ARRAY_EACH (part, &search->blueprint->parts) {
            if (parts_has_ports(part->type) && tokens_is_name(part->id)) {
                offer_part(search, part->id, part->type);
            }
        }
    } else if (before_is(search, 1, "position") || before_is(search, 1, "velocity")) {
        offer(search, COMPLETES_OUTPUT, "x");
        offer(search, COMPLETES_OUTPUT, "y");
        offer(search, COMPLETES_OUTPUT, "z");
    } else if (type) {
        offer_ports(search, type);
    } else if (owner.kind && !offer_words(search, owner)) { // a variable, which may hold anything
        offer_own_names(search, true);
        ARRAY_EACH (part, &search->blueprint->parts) {
            offer_ports(search, part->type);
        }
        bool is_one_letter = search->out->typed.to - search->out->typed.from == 1;
        search->out->is_whole |=
            is_one_letter && strchr("xyz", search->text[search->out->typed.from]);
    }
}

static void complete_quoted(const Search *search, const Zones *zones) {
    bool wants_id = before_is(search, 0, "[") && before_is(search, 1, "parts");
    bool wants_type = before_is(search, 0, "(") && before_is(search, 1, "all");
    ARRAY_EACH (part, &search->blueprint->parts) {
        if (parts_has_ports(part->type) && (wants_id || wants_type)) {
            offer_part(search, wants_id ? part->id : part->type->id, part->type);
        }
    }
    Token called = search->before[1];
    const Word *verb = before_is(search, 0, "(")
                           ? vocabulary_find(search->text + called.start, called.end - called.start)
                           : NULL;
    if (zones && verb && (strstr(verb->arguments, "place") || before_is(search, 1, "waypoint"))) {
        ARRAY_EACH (zone, zones) {
            Completion *item = offer(search, COMPLETES_PLACE, zone->id);
            if (item) {
                text_copy(item->detail, sizeof item->detail, "a zone");
            }
        }
    }
}

static void complete_global(const Search *search) {
    if (before_is(search, 0, "local") || before_is(search, 0, "for") ||
        before_is(search, 0, "function")) {
        return; // a new name
    }
    ARRAY_EACH (name, &search->names) {
        if (!vocabulary_find(name->name, (int)strlen(name->name))) {
            offer_part(search, name->name, search->blueprint->parts.items[name->part].type);
        }
    }
    offer_words(search, (Token){0});
    offer_own_names(search, false);
    for (const char *const *keyword = tokens_keywords; *keyword; keyword++) {
        offer(search, COMPLETES_WORD, *keyword);
    }
    offer(search, COMPLETES_WORD, "true");
    offer(search, COMPLETES_WORD, "false");
    offer(search, COMPLETES_WORD, "nil");
}

// The token that the caret is in or at the end of, if that is one that could still grow.
static Token find_typed(Search *search, int caret) {
    const char *text = search->text;
    for (Token token = tokens_next(text, 0); token.kind && token.start < caret;
         token = tokens_next(text, token.end)) {
        if (token.end >= caret && token.kind != TOKEN_SYMBOL) {
            return token;
        }
        memmove(search->before + 1, search->before, (LOOK_BACK - 1) * sizeof token);
        search->before[0] = token;
    }
    return (Token){TOKEN_END, caret, caret};
}

void completions_find(Completions *out, const char *text, int caret, const Blueprint *blueprint,
                      const Zones *zones) {
    Search search = {out, text, blueprint};
    Token typed = find_typed(&search, caret);
    out->items.count = 0;
    out->is_whole = false;
    out->is_quoted = typed.kind == TOKEN_STRING;
    out->typed = (CodeSpan){typed.start + out->is_quoted, caret};
    parts_names(blueprint, &search.names);
    if (out->is_quoted) {
        complete_quoted(&search, zones);
    } else if (typed.kind != TOKEN_COMMENT && typed.kind != TOKEN_NUMBER) {
        if (before_is(&search, 0, ".")) {
            complete_field(&search);
        } else if (before_is(&search, 0, ":")) {
            offer_words(&search, search.before[0]);
        } else {
            complete_global(&search);
        }
    }
    ARRAY_FREE(&search.names);
}

void completions_destroy(Completions *completions) {
    ARRAY_FREE(&completions->items);
    *completions = (Completions){0};
}

// Between quotes a name may be an id, such as "drop-off" or "pack:fan".
static bool goes_on_a_name(const Completions *completions, char letter) {
    return tokens_is_name_letter(letter) ||
           (completions->is_quoted && (letter == '-' || letter == ':'));
}

CodeChange completions_take(const Completions *completions, int index, const char *text) {
    const Completion *item = &completions->items.items[index];
    CodeChange change = {completions->typed};
    while (goes_on_a_name(completions, text[change.replaced.to])) {
        change.replaced.to++;
    }
    bytes_append_text(&change.text, item->name);
    int back = 0;
    if (completions->is_quoted) {
        char quote = text[change.replaced.from - 1];
        change.replaced.to += text[change.replaced.to] == quote;
        bytes_append(&change.text, &quote, 1);
    } else if (item->kind == COMPLETES_FUNCTION && text[change.replaced.to] != '(') {
        bytes_append_text(&change.text, "()");
        back = item->takes_arguments;
    }
    int caret = change.replaced.from + (int)change.text.size - back;
    change.selected = (CodeSpan){caret, caret};
    return change;
}
