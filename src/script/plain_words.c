#include "script/plain_words.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>

enum {
    MOST_PIECES = 4
};

// Each * of Lua's wording stands for a piece, which ours uses as $1, $2...
typedef struct {
    const char *theirs, *ours;
} Rewording;

static const Rewording running[] = {
    {"*stack overflow*", "functions are calling each other too deeply: does one call itself "
                         "without end?"},
    {"attempt to call a nil value (* '*')", "there is no function called `$2`"},
    {"attempt to call a * value (* '*')", "`$3` is a $1, not a function, so it cannot be called"},
    {"attempt to index a nil value (field '?')",
     "that entry has no value, so nothing is inside it"},
    {"attempt to index a nil value (* '*')", "`$2` has no value, so nothing is inside it"},
    {"attempt to index a * value (* '*')", "`$3` is a $1, so nothing is inside it"},
    {"attempt to index a nil value", "this looks inside something that has no value"},
    {"attempt to perform arithmetic on a nil value (* '*')",
     "`$2` has no value, so it cannot be used in a sum"},
    {"attempt to perform arithmetic on a * value (* '*')", "`$3` is a $1, and a sum needs numbers"},
    {"attempt to perform arithmetic on a nil value", "something in this sum has no value"},
    {"attempt to perform arithmetic on a * value", "a sum needs numbers, and this has a $1"},
    {"attempt to add a 'string' with *", "`+` adds numbers: join text with `..`"},
    {"attempt to add a * with a 'string'", "`+` adds numbers: join text with `..`"},
    {"attempt to concatenate a nil value (* '*')",
     "`$2` has no value, so it cannot be joined to text"},
    {"attempt to concatenate a * value*", "a $1 cannot be joined to text: put tostring() round it"},
    {"attempt to get length of a nil value (* '*')", "`$2` has no value, so it has no length"},
    {"attempt to compare nil with *", "the first thing compared here has no value"},
    {"attempt to compare * with nil", "the second thing compared here has no value"},
    {"attempt to compare two nil values", "neither thing compared here has a value"},
    {"attempt to compare two * values", "one $1 is neither less nor more than another"},
    {"attempt to compare * with *", "a $1 cannot be compared with a $2"},
    {"attempt to perform 'n*0'", "a whole number cannot be divided by zero"},
    {"attempt to divide by zero", "a whole number cannot be divided by zero"},
    {"attempt to yield across a C-call boundary", "a plan cannot wait inside a function that the "
                                                  "library calls, such as a sort's"},
    {"bad argument #* to '*' (* expected, got no value)", "`$2` needs a $3 as argument $1"},
    {"bad argument #* to '*' (* expected, got nil)",
     "`$2` needs a $3 as argument $1, and that has no value"},
    {"bad argument #* to '*' (* expected, got *)", "`$2` needs a $3 as argument $1, not a $4"},
    {"bad argument #* to '*' (number has no integer representation)",
     "`$2` needs a whole number as argument $1: try math.floor"},
    {"bad argument #* to '*' (*)", "argument $1 of `$2` will not do: $3"},
    {"'for' * must be a number", "the $1 of this `for` is not a number"},
    {"bad 'for' * (number expected, got *)", "the $1 of this `for` is not a number"},
    {"resulting string too large", "that text would need more than a script's 4 MB of memory"},
    {"table index is nil", "the key between [ and ] has no value"},
    {"number has no integer representation", "this needs a whole number: try math.floor"},
};

static const Rewording compiling[] = {
    {"* near '!'", "Lua writes \"is not equal\" as `~=`, and \"not\" as `not`"},
    {"'then' expected near '='", "compare with `==`: a single `=` sets a value"},
    {"'do' expected near '='", "compare with `==`: a single `=` sets a value"},
    {"syntax error near '=='", "set a value with `=`: a double `==` compares"},
    {"syntax error near '+'", "Lua has no `+=` or `++`: write `count = count + 1`"},
    {"syntax error near '-'", "Lua has no `-=`: write `count = count - 1`"},
    {"unexpected symbol near '&'", "Lua writes \"and\" as `and`"},
    {"unexpected symbol near '|'", "Lua writes \"or\" as `or`"},
    {"* near '//'", "a comment begins with `--`"},
    {"* near '<\\226>'", "this has a curly quote or a long dash: type plain ones"},
    {"* near '<\\*>'", "this has a character that Lua allows only between quotes or in a comment"},
    {"'*' expected (to close '*' at line *) near <eof>", "the `$2` on line $3 has no `$1`"},
    {"'*' expected (to close '*' at line *) near '*'",
     "the `$2` on line $3 needs its `$1` before `$4`"},
    {"<eof> expected near 'end'", "this `end` has nothing to close"},
    {"<eof> expected near '*'", "`$1` does not belong here"},
    {"<name> expected near <eof>", "a name is missing at the end"},
    {"<name> expected near '*'", "a name is missing before `$1`"},
    {"'*' expected near <eof>", "`$1` is missing at the end"},
    {"'*' expected near '*'", "`$1` is missing before `$2`"},
    {"unfinished string*", "this text has no closing quote"},
    {"unfinished long * (starting at line *)*", "the long $1 on line $2 has no closing `]]`"},
    {"malformed number near '*'", "`$1` is not a number"},
    {"unexpected symbol near <eof>", "the script ends in the middle of something"},
    {"unexpected symbol near '*'", "`$1` was not expected here"},
    {"syntax error near <eof>", "this does nothing: call it with (), or set it with `=`"},
    {"syntax error near '*'",
     "what comes before `$1` does nothing: call it with (), or set it with `=`"},
    {"*break outside a loop at line *near*", "the `break` on line $2 is not inside a loop"},
    {"*stack overflow*", "this is nested too deeply"},
    {"attempt to load a binary chunk*", "this is compiled Lua: a script must be text"},
};

typedef struct {
    const char *start;
    size_t size;
} Piece;

// Each * takes as little as it can.
static bool matches(const char *pattern, const char *text, Piece *pieces) {
    for (; *pattern != '*'; pattern++, text++) {
        if (*pattern != *text || !*text) {
            return *pattern == *text;
        }
    }
    for (size_t size = 0;; size++) {
        *pieces = (Piece){text, size};
        if (matches(pattern + 1, text + size, pieces + 1)) {
            return true;
        }
        if (!text[size]) {
            return false;
        }
    }
}

// Takes "script:12: " and "library:40: " off the front. The last of the player's is the innermost.
static const char *take_places(ScriptFault *fault, const char *message) {
    for (;;) {
        bool is_players = text_starts_with(message, PLAIN_WORDS_SCRIPT ":");
        if (!is_players && !text_starts_with(message, PLAIN_WORDS_LIBRARY ":")) {
            return message;
        }
        const char *digits = strchr(message, ':') + 1;
        size_t count = strspn(digits, "0123456789");
        if (count == 0 || count > 6 || !text_starts_with(digits + count, ": ")) {
            return message;
        }
        fault->line = is_players ? (int)strtol(digits, NULL, 10) : fault->line;
        message = digits + count + 2;
    }
}

static void reword(ScriptFault *fault, const char *message, const Rewording *table, int count) {
    char theirs[sizeof fault->message];
    text_copy(theirs, sizeof theirs, take_places(fault, message));
    Piece pieces[MOST_PIECES + 1] = {0};
    int row = 0;
    while (row < count && !matches(table[row].theirs, theirs, pieces)) {
        row++;
    }
    Bytes ours = {0};
    bytes_append_text(&ours, row < count ? "" : theirs);
    for (const char *letter = row < count ? table[row].ours : ""; *letter; letter++) {
        Piece piece = *letter == '$' ? pieces[*++letter - '1'] : (Piece){letter, 1};
        bytes_append(&ours, piece.start, piece.size);
    }
    text_clean(fault->message, sizeof fault->message, ours.size ? (const char *)ours.data : "");
    bytes_destroy(&ours);
    if (!script_fault_is_set(fault)) {
        text_copy(fault->message, sizeof fault->message, "the script raised an error with no text");
    }
}

void plain_words_explain(ScriptFault *fault, const char *message) {
    reword(fault, message, running, COUNT_OF(running));
}

// Lua blames the end of the text for what was never closed. The line that opened it is more use.
void plain_words_explain_syntax(ScriptFault *fault, const char *message, const char *source) {
    reword(fault, message, compiling, COUNT_OF(compiling));
    const char *opened = strstr(message, " at line ");
    if (opened && strstr(opened, "near <eof>")) {
        fault->line = (int)strtol(opened + strlen(" at line "), NULL, 10);
    }
    int last_written = 1;
    for (int line = 1; *source; source++) {
        line += *source == '\n';
        last_written = (unsigned char)*source > ' ' ? line : last_written;
    }
    fault->line = fault->line < last_written ? fault->line : last_written;
}

void plain_words_out_of_steps(ScriptFault *fault, int steps) {
    text_format(fault->message, sizeof fault->message,
                "this took more than %d steps in one tick: a loop that waits for something needs "
                "a wait() inside it",
                steps);
}

void plain_words_out_of_memory(ScriptFault *fault) {
    text_format(fault->message, sizeof fault->message,
                "the script needs more than %d MB of memory: is a table or a text growing without "
                "end?",
                SCRIPT_MEMORY_LIMIT >> 20);
}

void plain_words_too_long(ScriptFault *fault) {
    text_format(fault->message, sizeof fault->message, "the script is longer than %d bytes",
                SCRIPT_SIZE_LIMIT);
}

void plain_words_waited_in_tick(ScriptFault *fault) {
    text_copy(fault->message, sizeof fault->message,
              "tick() must finish within its tick, so it cannot wait: move this into plan()");
}
