#include "base/code.h"
#include "base/text.h"
#include "machine/pack.h"
#include "machine/sketch.h"

#define SAMPLE "tests/machine/samples/pack-1.json"

static Pack pack_of_one(const char *fields, Problems *problems) {
    char text[600];
    text_format(text, sizeof text, "{'name': 'My Pack!', 'parts': [{%s}]}", fields);
    Json *root = quoted("%s", text);
    Pack pack;
    assert_true(pack_read(&pack, root, PACK_IMPORTED, problems, NULL));
    json_destroy(root);
    return pack;
}

static void a_pack_comes_back_from_its_code_the_same(void **state) {
    Json *file = sketch_file(SAMPLE);
    Json *clean = pack_clean(file);
    Bytes code = {0};
    assert_true(code_write_ctp(&code, DOCUMENT_PACK, clean, NULL));
    assert_true(text_starts_with((const char *)code.data, "CTPK1"));
    Document document;
    assert_true(document_parse(&document, code.data, code.size, NULL));
    Pack packs[2];
    Problems problems = {0};
    assert_true(pack_read(&packs[0], file, PACK_IMPORTED, &problems, NULL));
    assert_true(pack_read(&packs[1], document.root, PACK_IMPORTED, &problems, NULL));
    assert_no_problems(&problems);
    assert_int_equal(packs[1].types.count, 11);
    for (int i = 0; i < packs[0].types.count; i++) {
        const PartType *a = &packs[0].types.items[i], *b = &packs[1].types.items[i];
        assert_string_equal(a->id, b->id);
        assert_true(a->mass == b->mass && a->actuator.force == b->actuator.force &&
                    a->joint.attach == b->joint.attach);
        assert_true(a->setting_count == b->setting_count && a->output_count == b->output_count);
    }
    pack_destroy(&packs[0]);
    pack_destroy(&packs[1]);
    document_destroy(&document);
    bytes_destroy(&code);
    json_destroy(clean);
    json_destroy(file);
}

static void a_pack_cannot_stand_in_for_a_shipped_part(void **state) {
    Catalogue *catalogue = catalogue_create();
    sketch_install(
        catalogue,
        quoted(
            "{'id': 'boltyard', 'parts': [{'id': 'wheel', 'cost': 0},"
            "{'id': 'boltyard:core', 'category': 'core', 'look': 'core', 'traits': ['core']}]}"));
    assert_int_equal(catalogue_find(catalogue, "wheel")->cost, 3);
    assert_int_equal(catalogue_find(catalogue, "boltyard:wheel")->cost, 0);
    assert_int_equal(catalogue_find(catalogue, "boltyard:core")->traits, 0);
    catalogue_destroy(catalogue);
}

static void a_machine_outlives_the_replacing_of_its_pack(void **state) {
    Catalogue *catalogue = catalogue_create();
    int shipped = catalogue_count(catalogue);
    sketch_install(catalogue, sketch_file(SAMPLE));
    Blueprint blueprint = sketch_blueprint(catalogue, "plant:girder 0 0 0 r4");
    sketch_install(catalogue, quoted("{'id': 'plant', 'parts': [{'id': 'girder', 'cost': 9}]}"));
    assert_int_equal(catalogue_count(catalogue), shipped + 1);
    assert_int_equal(catalogue_at(catalogue, shipped)->cost, 9);
    assert_int_equal(blueprint_cost(&blueprint), 4);
    assert_true(blueprint_uses_packs(&blueprint));
    // An even side has its extra cell on the positive side, however it is turned.
    assert_int_equal(blueprint_cells(&blueprint).low.x, -1);
    assert_int_equal(blueprint_cells(&blueprint).high.x, 2);
    blueprint_destroy(&blueprint);
    catalogue_destroy(catalogue);
}

static void bans_are_read_off_what_a_pack_part_does(void **state) {
    static const struct {
        const char *fields;
        unsigned bans;
    } cases[] = {
        {"'name': 'Rotor', 'look': 'propeller'", 0},
        {"'name': 'Block', 'thruster': {}", BAN_FLIGHT},
        {"'actuator': {'kind': 'thrust'}", BAN_FLIGHT},
        {"'radius': 0.3", 0},
        {"'radius': 0.3, 'articulated': true", BAN_WHEELS},
        {"'actuator': {'kind': 'grab'}", BAN_GRABBER},
        {"'articulated': true, 'actuator': {'kind': 'release'}", BAN_COUPLING},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pack pack = pack_of_one(cases[i].fields, NULL);
        assert_int_equal(part_type_bans(&pack.types.items[0]), cases[i].bans);
        pack_destroy(&pack);
    }
}

static void whatever_is_changed_in_reading_a_pack_is_reported(void **state) {
    static const char *const cases[][2] = {
        {"'id': 'Big Wheel'", "part 1: id: \"Big Wheel\" becomes \"big-wheel\""},
        {"'mass': 900", "part 1: mass: 900 is outside 0.05 to 60, so it is 60"},
        {"'script': 'x'", "unknown field \"script\""},
        {"'solids': []", "unknown field \"solids\""},
        {"'size': [1.4, 1, 1]", "size: takes whole numbers, so it is [1, 1, 1]"},
        {"'look': 'winch'", "look: \"winch\" is for shipped parts only"},
        {"'actuator': {'kind': 'dolly'}", "actuator: without a kind that a pack can use"},
        {"'actuator': {'kind': 'grab', 'defaultBinding': {'pos': 'Any'}}", "\"Any\" is not a key"},
        {"'articulated': true, 'axis': [0, 0, 0]", "axis: points nowhere, so it is +Y"},
        {"'articulated': true, 'attach': [[1, 1, 0]]", "attach: entry 1 is not a face"},
        {"'joint': 'fixed'", "need \"articulated\": true"},
        {"'strokeRange': [3, 1]",
         "strokeRange: must be a rising pair from 0.05 to 6, so it is [0.4, 2.4]"},
        {"}, {", "part 2: an earlier part has the id \"part\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problems problems = {0};
        Pack pack = pack_of_one(cases[i][0], &problems);
        assert_string_equal(pack.id, "my-pack");
        assert_problem(&problems, cases[i][1]);
        problems_destroy(&problems);
        pack_destroy(&pack);
    }
}

static void the_limit_on_parts_is_for_imported_packs_only(void **state) {
    Json *root = json_new_object();
    Json *parts = json_set(root, "parts", json_new_list());
    Pack pack;
    Error error;
    assert_false(pack_read(&pack, root, PACK_IMPORTED, NULL, &error));
    assert_string_equal(error.message, "this pack has no parts");
    for (int i = 0; i < 50; i++) {
        json_set(json_push(parts, json_new_object()), "id", json_new_number(i));
    }
    for (PackOrigin origin = PACK_IMPORTED; origin <= PACK_SHIPPED; origin++) {
        assert_true(pack_read(&pack, root, origin, NULL, NULL));
        assert_int_equal(pack.types.count, origin == PACK_IMPORTED ? 40 : 50);
        pack_destroy(&pack);
    }
    json_destroy(root);
}

static void any_pack_once_cleaned_is_clean(void **state) {
    Json *sample = sketch_file(SAMPLE);
    for (uint32_t seed = 1; seed <= 100; seed++) {
        Json *jumble = sketch_random_pack(sample, seed);
        Json *clean = pack_clean(jumble);
        Json *again = pack_clean(clean);
        assert_true(json_equal(clean, again));
        Pack pack;
        Problems problems = {0};
        assert_true(pack_read(&pack, clean, PACK_IMPORTED, &problems, NULL));
        assert_no_problems(&problems);
        pack_destroy(&pack);
        json_destroy(again);
        json_destroy(clean);
        json_destroy(jumble);
    }
    json_destroy(sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_comes_back_from_its_code_the_same),
        cmocka_unit_test(a_pack_cannot_stand_in_for_a_shipped_part),
        cmocka_unit_test(a_machine_outlives_the_replacing_of_its_pack),
        cmocka_unit_test(bans_are_read_off_what_a_pack_part_does),
        cmocka_unit_test(whatever_is_changed_in_reading_a_pack_is_reported),
        cmocka_unit_test(the_limit_on_parts_is_for_imported_packs_only),
        cmocka_unit_test(any_pack_once_cleaned_is_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
