// What is typed or pasted: JSON and share codes in any encoding, key scripts and `ui` scripts.
#include "app/ui_script/lines.h"
#include "app/ui_script/step.h"
#include "base/code.h"
#include "fuzz/target.h"
#include "game/key_script.h"

// ---- Documents, as far as their trees

static bool take_text(const uint8_t *data, size_t size) {
    Document document, again;
    Error error = {""};
    if (!document_parse(&document, data, size, &error)) {
        return fuzz_refused(&error);
    }
    // Once written, it is the same after each further trip, by a file or by a code.
    Json *written = fuzz_through_text(document.root);
    Bytes text = {0};
    json_write(&text, written, JSON_INDENTED);
    fuzz_require_same(json_copy(written), json_parse(text.data, text.size, NULL));
    text.size = 0;
    REQUIRE_OK(code_write(&text, document.kind, written, &error), &error);
    REQUIRE_OK(document_parse(&again, text.data, text.size, &error), &error);
    REQUIRE(again.kind == document.kind);
    fuzz_require_same(written, again.root);
    bytes_destroy(&text);
    return true;
}

static void sow_text(Seeds *seeds) {
    static const char level[] = "{\"name\": \"Caf\\u00e9 \\ud83d\\ude00\", \"par\": -1.5e1, "
                                "\"zones\": [{}, null, true]}";
    seeds_add_files(seeds, ".txt");
    seeds_add_text(seeds, level);
    seeds_add_text(seeds, "```json\r\n{\"v\": 1, \"pack\": {\"parts\": []}}\r\n```");
    seeds_add(seeds, u"\ufeff{\"parts\": [], \"name\": \"\U0001F600\"}", 2 * 28);
    Json *json = json_parse(level, sizeof level - 1, NULL);
    Bytes own = {0}, older = {0};
    bytes_append_text(&own, "> try this: ");
    code_write(&own, DOCUMENT_LEVEL, json, NULL);
    code_write_ctp(&older, DOCUMENT_LEVEL, json, NULL);
    ARRAY_PUSH(seeds, own);
    ARRAY_PUSH(seeds, older);
    json_destroy(json);
}

const FuzzTarget text_reader = {"text", take_text, sow_text};

// ---- Key scripts

static bool take_keys(const uint8_t *data, size_t size) {
    Bytes text = fuzz_text(data, size);
    KeyScript script;
    Error error = {""};
    bool read = key_script_parse(&script, (const char *)text.data, &error) || fuzz_refused(&error);
    Controls controls = {0};
    ARRAY_EACH (change, &script) {
        REQUIRE(change == script.items || change[-1].tick <= change->tick);
        key_script_apply(&script, change->tick, &controls);
    }
    ARRAY_FREE(&script);
    bytes_destroy(&text);
    return read;
}

static void sow_keys(Seeds *seeds) {
    seeds_add_text(seeds, "0:+W 2.5:+A 3:-A 5:-W");
    seeds_add_text(seeds, "1e2:+Space, 0.1:\u2212ShiftLeft;\r\n7:+ArrowUp");
}

const FuzzTarget keys_reader = {"keys", take_keys, sow_keys};

// ---- Scripts for `boltyard ui`. Taking their steps needs a window, so they are only read

static bool take_ui(const uint8_t *data, size_t size) {
    ScriptLines script = {.text = fuzz_text(data, size)};
    Error error = {""};
    bool read = true;
    for (const char *line = script_lines_next(&script); line && read;
         line = script_lines_next(&script)) {
        Step step;
        read = step_read(&step, line, &error) || fuzz_refused(&error);
        REQUIRE(step.kind < STEP_KIND_COUNT && step.pad <= PAD_CONTROL_COUNT);
    }
    script_lines_destroy(&script);
    return read;
}

static void sow_ui(Seeds *seeds) {
    seeds_add_files(seeds, ".ui");
    seeds_add_text(seeds, "drag 1 2 back right\r\nkey Ctrl+Shift+Z\rpad left-x -0.5\ntouch 4 5 1\n"
                          "wait\u00a00.5\n# done\n");
}

const FuzzTarget ui_reader = {"ui", take_ui, sow_ui};
