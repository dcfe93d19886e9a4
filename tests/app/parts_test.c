#define _POSIX_C_SOURCE 200809L // popen

#include "base/json.h"
#include "base/text.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/quoted.h"

#include <stdio.h>

static Json *listing(const char *options) {
    static char text[1 << 17];
    text_format(text, sizeof text, "'%s' parts --json %s", BOLTYARD_PROGRAM, options);
    FILE *pipe = popen(text, "r");
    assert_non_null(pipe);
    size_t size = fread(text, 1, sizeof text, pipe);
    assert_int_equal(pclose(pipe), 0);
    return json_parse(text, size, NULL);
}

static const Json *entry_with(const Json *list, const char *key, const char *value) {
    JSON_EACH (entry, list) {
        if (text_equal(json_text(json_get(entry, key)), value)) {
            return entry;
        }
    }
    return NULL;
}

static void parts_lists_settings_and_ports_also_of_a_pack(void **state) {
    Json *root = listing("--pack '" TESTS_DIR "/machine/samples/pack-1.json'");
    const Json *ram = entry_with(json_get(root, "parts"), "id", "plant:ram");
    const Json *wheel = entry_with(json_get(root, "parts"), "id", "wheel");
    const Json *found[] = {entry_with(json_get(ram, "settings"), "key", "stroke"),
                           entry_with(json_get(wheel, "ports"), "id", "spin"),
                           json_get(wheel, "mass"), json_get(wheel, "cost")};
    Json *expected = quoted("[{'key': 'stroke', 'label': 'Reach', 'kind': 'number', 'default': 4, "
                            "'min': 1, 'max': 5, 'scale': 1, 'unit': 'm'},"
                            "{'id': 'spin', 'name': 'Spin', 'direction': 'out', 'kind': 'number', "
                            "'unit': 'rad/s'}, 1.365, 3]");
    int index = 0;
    JSON_EACH (value, expected) {
        assert_true(json_equal(found[index++], value));
    }
    json_destroy(expected);
    json_destroy(root);
}

static void assert_mentioned(const Bytes *manual, const Json *name) {
    const char *text = json_text(name);
    Snippet code;
    text_format(code.text, sizeof code.text, "`%s`",
                strchr(text, '.') ? strchr(text, '.') + 1 : text);
    assert_contains((const char *)manual->data, code.text);
}

static void the_manual_names_every_part_setting_and_port(void **state) {
    Bytes manual = {0};
    assert_true(file_read(TESTS_DIR "/../docs/parts.md", &manual, NULL));
    Bytes ports = {0};
    assert_true(file_read(TESTS_DIR "/../docs/programs.md", &ports, NULL));
    Json *root = listing("");
    assert_true(json_count(json_get(root, "parts")) > 30);
    JSON_EACH (part, json_get(root, "parts")) {
        assert_mentioned(&manual, json_get(part, "id"));
        JSON_EACH (setting, json_get(part, "settings")) {
            assert_mentioned(&manual, json_get(setting, "key"));
        }
        JSON_EACH (port, json_get(part, "ports")) {
            assert_mentioned(&ports, json_get(port, "id"));
        }
    }
    json_destroy(root);
    bytes_destroy(&manual);
    bytes_destroy(&ports);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_lists_settings_and_ports_also_of_a_pack),
        cmocka_unit_test(the_manual_names_every_part_setting_and_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
