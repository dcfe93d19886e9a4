#include "base/fields.h"
#include "support/alike.h"
#include "support/check.h"

typedef struct {
    float mass;
    ARRAY(Vec3) route;
} Cart;

typedef struct {
    char name[TEXT_SIZE(8)];
    int32_t tag, shape;
    uint32_t colour, shapes;
    float deadline, depth;
    bool open, has_depth;
    ARRAY(Cart) carts;
    Json *notes;
} Yard;

static const Field point = {FIELD_ELEMENT(Vec3), FIELD_VECTOR, .low = {-9, -9, -9},
                            .high = {9, 9, 9}};
static const Field cart_fields[] = {
    {"mass", FIELD_AT(Cart, mass), .min = 0.1f, .max = 50, .fallback = 5},
    {"route", FIELD_AT(Cart, route), FIELD_LIST, .element = &point, .item = "stop", .own = true},
};
static const FieldTable cart_table = FIELD_TABLE(Cart, cart_fields);
static const char *const shapes[] = {"round", "square", NULL};
static const Field yard_fields[] = {
    {"version", FIELD_UNSTORED},
    {"name", FIELD_AT(Yard, name), FIELD_TEXT, .fallback_text = "Yard"},
    {"tag", FIELD_AT(Yard, tag), FIELD_INTEGER, .max = 9},
    {"shape", FIELD_AT(Yard, shape), FIELD_CHOICE, .choices = shapes},
    {"shapes", FIELD_AT(Yard, shapes), FIELD_CHOICES, .choices = shapes},
    {"colour", FIELD_AT(Yard, colour), FIELD_COLOUR, .fallback = 0xffffff},
    {"deadline", FIELD_AT(Yard, deadline), .min = 1, .max = 60},
    {"depth", FIELD_AT(Yard, depth), .min = -5, .max = 5, FIELD_GIVEN(Yard, has_depth)},
    {"open", FIELD_AT(Yard, open), FIELD_FLAG, .fallback = 1},
    {"carts", FIELD_AT(Yard, carts), FIELD_LIST, .table = &cart_table, .item = "cart", .limit = 3},
    {"notes", FIELD_AT(Yard, notes), FIELD_JSON},
};
static const FieldTable yard_table = FIELD_TABLE(Yard, yard_fields);

static Yard read_yard(const char *text, Problems *problems) {
    Yard yard = {0};
    Json *json = json_parse(text, strlen(text), NULL);
    assert_non_null(json);
    fields_read(&yard_table, &yard, json, NULL, problems);
    json_destroy(json);
    return yard;
}

static void assert_written(const Yard *yard, FieldsDetail detail, const char *expected) {
    Bytes text = {0};
    Json *json = fields_write(&yard_table, yard, detail);
    json_write(&text, json, JSON_COMPACT);
    assert_string_equal((char *)text.data, expected);
    json_destroy(json);
    bytes_destroy(&text);
}

static void what_is_absent_takes_its_fallback_and_what_is_off_is_never_written(void **state) {
    Problems problems = {0};
    Yard yard = read_yard("{\"version\": 1, \"carts\": [{}]}", &problems);
    assert_int_equal(problems.count, 0);
    assert_written(&yard, FIELDS_BRIEF, "{\"carts\":[{}]}");
    assert_written(&yard, FIELDS_PORTABLE,
                   "{\"name\":\"Yard\",\"tag\":0,\"shape\":\"round\",\"shapes\":[],"
                   "\"colour\":16777215,\"open\":true,\"carts\":[{\"mass\":5}]}");
    fields_destroy(&yard_table, &yard);
}

static void zero_is_not_absence(void **state) {
    Yard yard = read_yard("{\"deadline\": 0, \"depth\": 0}", NULL);
    assert_written(&yard, FIELDS_BRIEF, "{\"deadline\":1,\"depth\":0}");
}

static void a_choice_is_known_in_capitals_and_between_spaces(void **state) {
    Problems problems = {0};
    Yard yard = read_yard("{\"shape\": \" Square \", \"shapes\": [\"ROUND\"]}", &problems);
    assert_int_equal(problems.count, 0);
    assert_written(&yard, FIELDS_BRIEF, "{\"shape\":\"square\",\"shapes\":[\"round\"]}");
    yard = read_yard("{\"shape\": \"squares\", \"shapes\": [\"roun\", \"\"]}", &problems);
    assert_int_equal(problems.count, 3);
    assert_written(&yard, FIELDS_BRIEF, "{}");
    problems_destroy(&problems);
}

static void each_change_is_a_line_that_names_its_place(void **state) {
    static const char *const expected[] = {
        "unknown field \"color\" (did you mean \"colour\"?) is dropped",
        "\"tag\" is given twice, so the later one counts",
        ("name: unprintable characters, outer spaces and anything past 8 characters are removed, "
         "leaving \"Top yard\""),
        "tag: 2.5 is rounded to 3",
        "shape: \"sqare\" is unknown (did you mean \"square\"?), so it is ignored",
        "shapes: \"round\" is repeated, so it counts once",
        "colour: -1 is not a colour, so it is ignored",
        "open: \"ajar\" is not true or false, so it is ignored",
        "carts: there are 4, so only the first 3 are kept",
        "cart 1: mass: 1e+300 is outside 0.1 to 50, so it is 50",
        "cart 2: 7 is not an object, so it is ignored",
        "cart 3: stop 1: [1,2] is not three numbers, so it is ignored",
        "cart 3: stop 2: 20 is outside -9 to 9, so it is 9",
    };
    Problems problems = {0};
    Yard yard = read_yard(
        "{\"color\": 1, \"name\": \"Top\\u0007 yard two\", \"tag\": 1, \"tag\": 2.5, \"shape\": "
        "\"sqare\", \"shapes\": [\"round\", \"round\"], \"colour\": -1, \"open\": \"ajar\", "
        "\"carts\": [{\"mass\": 1e300}, 7, {\"route\": [[1, 2], [\"1\", null, 20]]}, {}]}",
        &problems);
    assert_int_equal(problems.count, COUNT_OF(expected));
    for (int i = 0; i < problems.count; i++) {
        assert_string_equal(problems.items[i].message, expected[i]);
    }
    assert_written(&yard, FIELDS_BRIEF,
                   "{\"name\":\"Top yard\",\"tag\":3,\"shapes\":[\"round\"],"
                   "\"carts\":[{\"mass\":50},{\"route\":[[1,0,9]]}]}");
    fields_destroy(&yard_table, &yard);
    problems_destroy(&problems);
}

static void a_copy_shares_nothing_with_its_original(void **state) {
    Yard yard = read_yard("{\"carts\": [{\"route\": [[1, 2, 3]]}], \"notes\": {\"a\": 1}}", NULL);
    Yard copy;
    fields_copy(&yard_table, &copy, &yard);
    assert_true(fields_equal(&yard_table, &yard, &copy));
    yard.carts.items[0].route.items[0].x = 4;
    assert_false(fields_equal(&yard_table, &yard, &copy));
    fields_destroy(&yard_table, &yard);
    assert_written(&copy, FIELDS_BRIEF, "{\"carts\":[{\"route\":[[1,2,3]]}],\"notes\":{\"a\":1}}");
    fields_destroy(&yard_table, &copy);
}

static void an_inspector_sets_within_the_same_ranges(void **state) {
    Yard yard = read_yard("{\"colour\": \"#FF8000\"}", NULL);
    field_set_number(fields_find(&yard_table, "depth"), &yard, 70);
    field_set_number(fields_find(&yard_table, "shape"), &yard, 70);
    assert_near(field_number(fields_find(&yard_table, "depth"), &yard), 5, 0);
    assert_written(&yard, FIELDS_BRIEF, "{\"shape\":\"square\",\"colour\":16744448,\"depth\":5}");
}

static void a_flood_of_problems_is_counted_not_listed(void **state) {
    Problems problems = {0};
    for (int i = 0; i < PROBLEM_LIMIT + 40; i++) {
        problems_add(&problems, "here", "trouble");
    }
    assert_int_equal(problems.count, PROBLEM_LIMIT + 1);
    assert_string_equal(problems.items[PROBLEM_LIMIT].message, "and at least 40 more");
    problems_destroy(&problems);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_absent_takes_its_fallback_and_what_is_off_is_never_written),
        cmocka_unit_test(zero_is_not_absence),
        cmocka_unit_test(a_choice_is_known_in_capitals_and_between_spaces),
        cmocka_unit_test(each_change_is_a_line_that_names_its_place),
        cmocka_unit_test(a_copy_shares_nothing_with_its_original),
        cmocka_unit_test(an_inspector_sets_within_the_same_ranges),
        cmocka_unit_test(a_flood_of_problems_is_counted_not_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
