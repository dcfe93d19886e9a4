#include "base/array.h"
#include "base/json.h"
#include "base/text.h"
#include "support/check.h"

static const char sample[] =
    "{\"name\": \"Caf\u00e9 \U0001f697\",\r\n \"size\": [1, -2.5e0, true],\r\n"
    " \"more\": {\"quote\": \"a\\\"b\\u00e9\", \"none\": null}}";

static Json *parse(const char *text, Error *error) {
    return json_parse(text, strlen(text), error);
}

static void assert_reads_as_the_sample(const Bytes *bytes) {
    Error error = {""};
    Json *clean = parse(sample, NULL), *read = json_parse(bytes->data, bytes->size, &error);
    assert_string_equal(error.message, "");
    assert_true(json_equal(clean, read));
    json_destroy(clean);
    json_destroy(read);
}

static void append_unit(Bytes *bytes, uint32_t unit, bool big) {
    uint8_t pair[] = {(uint8_t)(big ? unit >> 8 : unit), (uint8_t)(big ? unit : unit >> 8)};
    bytes_append(bytes, pair, 2);
}

static void every_encoding_that_an_editor_saves_reads_alike(void **state) {
    for (int form = 0; form < 4; form++) {
        Bytes bytes = {0};
        bool big = form & 1;
        if (form & 2) {
            append_unit(&bytes, 0xfeff, big);
        }
        for (const char *cursor = sample; *cursor;) {
            uint32_t character = text_next(&cursor);
            if (character > 0xffff) {
                append_unit(&bytes, 0xd800 + ((character - 0x10000) >> 10), big);
                character = 0xdc00 + (character & 0x3ff);
            }
            append_unit(&bytes, character, big);
        }
        assert_reads_as_the_sample(&bytes);
        bytes_destroy(&bytes);
    }
    Bytes marked = {0};
    text_append(&marked, "\xef\xbb\xbf%s\r\n\r\n", sample);
    assert_reads_as_the_sample(&marked);
    bytes_destroy(&marked);
}

static void a_slip_is_named_with_its_line(void **state) {
    static const char *const cases[][2] = {
        {"", "the file is empty"},
        {"{\n\"a\": 1,\n}", "line 2: a comma has nothing after it"},
        {"{\"a\": [1,\n2,\n]}", "line 2: a comma has nothing after it"},
        {"{\n\"a\": 1\n\"b\": 2}", "line 3: a comma or a colon is missing"},
        {"{\n\"a\" 1}", "line 2: a comma or a colon is missing"},
        {"{\n// why\n\"a\": 1}", "line 2: JSON has no comments"},
        {"{\"a\": 1, // it's \"odd\n\"b\": 1}", "line 1: JSON has no comments"},
        {"{\n'a': 1}", "line 2: text needs straight double quotes"},
        {"{\n\u201ca\u201d: 1}", "line 2: text needs straight double quotes"},
        {"{\nname: 1}", "line 2: a word needs double quotes, at: name: 1}"},
        {"{\"a\":\nTrue}", "line 2: a number, a text in double quotes, true or false"},
        {"{\"a\": [1}\n}", "line 1: a value is missing, or the brackets do not match"},
        {"{\"a\": \"C:\\Games\"}", "line 1: a backslash in text must be doubled"},
        {"{}\n{}", "line 2: there is more after the end"},
        {"{\n\"a\": \"caf\xe9\"}", "line 2: this is not UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(parse(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_file_cut_anywhere_is_called_cut_short(void **state) {
    for (size_t size = 1; size < strlen(sample); size++) {
        Error error;
        assert_null(json_parse(sample, size, &error));
        assert_contains(error.message, "cut short");
    }
}

static void input_past_a_limit_is_refused(void **state) {
    Error error;
    Bytes text = {0};
    memset(bytes_extend(&text, 100000), '[', 100000);
    assert_null(json_parse(text.data, text.size, &error));
    assert_contains(error.message, "nested more than 60 deep");
    text.size = 1;
    for (int i = 0; i <= JSON_VALUE_LIMIT; i++) {
        bytes_append_text(&text, "0,");
    }
    assert_null(json_parse(text.data, text.size, &error));
    assert_contains(error.message, "more than 1000000 values");
    bytes_extend(&text, JSON_SIZE_LIMIT);
    assert_null(json_parse(text.data, text.size, &error));
    assert_contains(error.message, "larger than 8 MiB");
    bytes_destroy(&text);
}

static void values_are_read_as_javascript_would(void **state) {
    Json *json = parse("{\"a\": 1, \"a\": \" 2\", \"b\": null, \"c\": 1e999, \"d\": \"False\","
                       " \"e\": \"x\\u0000y\\ud83d\"}",
                       NULL);
    double number = -1;
    bool flag = true;
    assert_true(json_number(json_get(json, "a"), &number) && number == 2);
    assert_true(json_number(json_get(json, "b"), &number) && number == 0);
    assert_false(json_number(json_get(json, "c"), &number));
    assert_true(json_flag(json_get(json, "d"), &flag) && !flag);
    assert_string_equal(text_excerpt(json_text(json_get(json, "e"))).text, "xy");
    json_destroy(json);
}

static void what_is_written_reads_back_in_either_layout(void **state) {
    Json *json = parse(sample, NULL);
    json_set(json, "long", json_new_text("\x01\n\\ and then some more, so as to fill up the line"));
    json_set(json, "third", json_new_number(1.0 / 3));
    json_set(json, "at", json_new_vec3(vec3(0.1f, -0.0f, 3)));
    for (JsonLayout layout = JSON_COMPACT; layout <= JSON_INDENTED; layout++) {
        Bytes text = {0};
        json_write(&text, json, layout);
        assert_contains((char *)text.data,
                        layout ? "\n  \"at\": [0.1, 0, 3]\n" : "\"at\":[0.1,0,3]");
        Json *back = json_parse(text.data, text.size, NULL);
        assert_true(json_equal(json, back));
        json_set(back, "third", json_new_number(0.3333));
        assert_false(json_equal(json, back));
        json_destroy(back);
        bytes_destroy(&text);
    }
    json_destroy(json);
}

static void of_a_repeated_key_only_the_last_is_compared_and_all_are_removed(void **state) {
    const char twice[] = "{\"a\": 1, \"b\": [2], \"a\": 3}", once[] = "{\"b\": [2], \"a\": 3}";
    Json *a = json_parse(twice, strlen(twice), NULL), *b = json_parse(once, strlen(once), NULL);
    assert_true(json_equal(a, b) && json_equal(b, a));
    json_push(json_set(b, "b", json_copy(json_get(b, "b"))), json_new_null());
    assert_false(json_equal(a, b) || json_equal(b, a));
    json_remove(a, "a");
    assert_int_equal(json_count(a), 1);
    assert_string_equal(json_key(json_first(a)), "b");
    json_destroy(a);
    json_destroy(b);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_that_an_editor_saves_reads_alike),
        cmocka_unit_test(a_slip_is_named_with_its_line),
        cmocka_unit_test(a_file_cut_anywhere_is_called_cut_short),
        cmocka_unit_test(input_past_a_limit_is_refused),
        cmocka_unit_test(values_are_read_as_javascript_would),
        cmocka_unit_test(what_is_written_reads_back_in_either_layout),
        cmocka_unit_test(of_a_repeated_key_only_the_last_is_compared_and_all_are_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
