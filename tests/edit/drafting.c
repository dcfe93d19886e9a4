#include "edit/drafting.h"

#include "support/quoted.h"

Draft drafting_open(const char *members) {
    Json *json = quoted("{%s}", members);
    Level level;
    Problems problems = {0};
    assert_true(level_read(&level, json, &problems, NULL));
    assert_string_equal(problems.count ? problems.items[0].message : "", "");
    Draft draft = draft_create(&level);
    level_destroy(&level);
    json_destroy(json);
    return draft;
}

Item drafting_place(Draft *draft, const char *ware, Vec3 at) {
    Stock stock = stock_create();
    Error why_not = {"there is no such ware"};
    bool placed = false;
    ARRAY_EACH (each, &stock) {
        placed |= text_equal(each->id, ware) && draft_place(draft, &each->clip, at, &why_not);
    }
    stock_destroy(&stock);
    assert_string_equal(placed ? "" : why_not.message, "");
    return draft->selection.items[draft->selection.count - 1];
}

void drafting_enter(Draft *draft, const char *path, const char *text) {
    Error why_not;
    if (!draft_enter(draft, path, text, &why_not)) {
        fail_msg("%s: %s", path, why_not.message);
    }
}

void assert_entry(const Draft *draft, const char *path, const char *text) {
    EntryText entry = entry_text(&draft->level, path);
    assert_string_equal(entry.text, text);
}

void assert_same_level(const Level *a, const Level *b) {
    Json *first = level_write(a), *second = level_write(b);
    for (int i = 0; i < 2; i++) {
        JSON_EACH (member, i ? first : second) {
            if (!json_equal(json_get(first, json_key(member)),
                            json_get(second, json_key(member)))) {
                Bytes text = {0};
                json_write(&text, json_get(first, json_key(member)), JSON_COMPACT);
                bytes_append_text(&text, "\n");
                json_write(&text, json_get(second, json_key(member)), JSON_COMPACT);
                fail_msg("%s: \"%s\" differs:\n%s", a->name, json_key(member),
                         (const char *)text.data);
            }
        }
    }
    json_destroy(first);
    json_destroy(second);
}
