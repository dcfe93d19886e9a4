#include "edit/code/indenting.h"

#include "base/array.h"
#include "base/scalar.h"
#include "base/text.h"
#include "script/tokens.h"

int code_line_start(const char *text, int at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

int code_line_end(const char *text, int at) {
    return at + (int)strcspn(text + at, "\n");
}

int code_line_of(const char *text, int at) {
    int line = 1;
    for (int i = 0; i < at; i++) {
        line += text[i] == '\n';
    }
    return line;
}

int code_start_of_line(const char *text, int line) {
    int start = 0;
    while (--line > 0 && text[code_line_end(text, start)]) {
        start = code_line_end(text, start) + 1;
    }
    return start;
}

static int indent_at(const char *text, int at) {
    return (int)strspn(text + code_line_start(text, at), " ");
}

// ---- Blocks ----

static bool is_one_of(const char *text, Token token, const char *const *words) {
    while (*words && !tokens_equal(text, token, *words)) {
        words++;
    }
    return *words && (token.kind == TOKEN_KEYWORD || token.kind == TOKEN_SYMBOL);
}

static bool opens(const char *text, Token token) {
    return is_one_of(text, token,
                     (const char *[]){"function", "do", "then", "else", "repeat", "{", "(", NULL});
}

static bool closes(const char *text, Token token) {
    return is_one_of(text, token,
                     (const char *[]){"end", "else", "elseif", "until", "}", ")", NULL});
}

// Of the blocks that are still open at `at`: how many, and the innermost's opening.
static int open_blocks(const char *text, int at, Token *innermost) {
    ARRAY(Token) open = {0};
    for (Token token = tokens_next(text, 0); token.kind && token.end <= at;
         token = tokens_next(text, token.end)) {
        open.count -= open.count > 0 && closes(text, token);
        if (opens(text, token)) {
            ARRAY_PUSH(&open, token);
        }
    }
    int count = open.count;
    *innermost = count > 0 ? open.items[count - 1] : (Token){0};
    ARRAY_FREE(&open);
    return count;
}

CodeChange code_break_line(const char *text, CodeSpan selected) {
    int start = code_line_start(text, selected.from);
    Token opening;
    bool is_in_block = open_blocks(text, selected.from, &opening) > 0;
    bool has_opened = is_in_block && opening.start >= start;
    int own = int_min(indent_at(text, start), selected.from - start);
    CodeChange change = {selected};
    while (change.replaced.from > start && text[change.replaced.from - 1] == ' ') {
        change.replaced.from--;
    }
    change.replaced.to += (int)strspn(text + selected.to, " ");

    Token next = tokens_next(text, selected.to);
    bool closes_next = is_in_block && next.start == change.replaced.to && closes(text, next);
    int indent = has_opened    ? own + INDENT_WIDTH
                 : closes_next ? indent_at(text, opening.start)
                               : own;
    text_append(&change.text, "\n%*s", indent, "");
    int caret = change.replaced.from + (int)change.text.size;
    change.selected = (CodeSpan){caret, caret};
    if (has_opened && closes_next) {
        text_append(&change.text, "\n%*s", own, "");
    }
    return change;
}

bool code_settle_line(const char *text, int caret, CodeChange *out) {
    int start = code_line_start(text, caret);
    int indent = indent_at(text, start);
    Token token = tokens_next(text, 0);
    while (token.kind && token.end <= start) {
        token = tokens_next(text, token.end);
    }
    Token opening;
    bool has_outgrown = token.kind == TOKEN_NAME && // as `end` does on the way to `endless`
                        closes(text, (Token){TOKEN_KEYWORD, token.start, token.end - 1});
    if (token.start != start + indent || token.end != caret ||
        !(has_outgrown || closes(text, token)) || open_blocks(text, start, &opening) == 0) {
        return false;
    }
    int wanted = indent_at(text, opening.start) + (has_outgrown ? INDENT_WIDTH : 0);
    if (wanted == indent) {
        return false;
    }
    *out = (CodeChange){{start, token.start},
                        .selected = {caret + wanted - indent, caret + wanted - indent}};
    text_append(&out->text, "%*s", wanted, "");
    return true;
}

// ---- Whole lines ----

// A selection that ends at the start of a line does not touch that line.
static CodeSpan lines_touched(const char *text, CodeSpan selected) {
    bool ends_at_start = selected.to > selected.from && text[selected.to - 1] == '\n';
    return (CodeSpan){code_line_start(text, selected.from),
                      code_line_end(text, selected.to - ends_at_start)};
}

// Keeps the lines selected, or else the caret with its text.
static void follow_lines(CodeChange *change, CodeSpan selected) {
    int from = change->replaced.from;
    int to = from + (int)change->text.size;
    int caret = int_max(from, selected.to + to - change->replaced.to);
    change->selected =
        selected.from < selected.to ? (CodeSpan){from, to} : (CodeSpan){caret, caret};
}

CodeChange code_shift(const char *text, CodeSpan selected, bool inward) {
    CodeChange change = {lines_touched(text, selected)};
    for (int at = change.replaced.from; at <= change.replaced.to;) {
        int end = code_line_end(text, at);
        int dropped = inward ? 0 : int_min(indent_at(text, at), INDENT_WIDTH);
        text_append(&change.text, "%*s%.*s%s", inward && end > at ? INDENT_WIDTH : 0, "",
                    end - at - dropped, text + at + dropped, end < change.replaced.to ? "\n" : "");
        at = end + 1;
    }
    follow_lines(&change, selected);
    return change;
}

CodeChange code_toggle_comment(const char *text, CodeSpan selected) {
    CodeChange change = {lines_touched(text, selected)};
    bool all_are = true;
    int least = INT32_MAX;
    for (int at = change.replaced.from; at <= change.replaced.to;
         at = code_line_end(text, at) + 1) {
        int indent = indent_at(text, at);
        if (at + indent < code_line_end(text, at)) {
            all_are = all_are && text_starts_with(text + at + indent, "--");
            least = int_min(least, indent);
        }
    }
    for (int at = change.replaced.from; at <= change.replaced.to;) {
        int end = code_line_end(text, at);
        int indent = indent_at(text, at);
        bool is_blank = at + indent == end;
        int kept = is_blank || all_are ? indent : least;
        int dropped = is_blank || !all_are ? 0 : text[at + indent + 2] == ' ' ? 3 : 2;
        text_append(&change.text, "%*s%s%.*s%s", kept, "", is_blank || all_are ? "" : "-- ",
                    end - at - kept - dropped, text + at + kept + dropped,
                    end < change.replaced.to ? "\n" : "");
        at = end + 1;
    }
    follow_lines(&change, selected);
    return change;
}

void code_expand_tabs(Bytes *out, const char *text) {
    bytes_append_text(out, "");
    for (; *text; text++) {
        bytes_append(out, *text == '\t' ? "  " : text, *text == '\t' ? INDENT_WIDTH : 1);
    }
}

int code_end_of_change(const char *before, const char *after) {
    int same = 0;
    while (before[same] && before[same] == after[same]) {
        same++;
    }
    int old_end = (int)strlen(before);
    int end = (int)strlen(after);
    while (old_end > same && end > same && before[old_end - 1] == after[end - 1]) {
        old_end--;
        end--;
    }
    while ((after[end] & 0xc0) == 0x80) { // the rest of a character
        end++;
    }
    return end;
}
