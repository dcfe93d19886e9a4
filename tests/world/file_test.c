// World files, and what a saved world comes back as.

#include "base/code.h"
#include "machine/computer.h"
#include "machine/presets.h"
#include "support/check.h"
#include "world/card.h"
#include "world/site.h"
#include "world/starters/starters.h"

#include <stdio.h>

static Site site_of_sample(const char *name) {
    char path[512], text[8000] = "";
    text_format(path, sizeof path, "%s/world/samples/%s", TESTS_DIR, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    return site_of_text(text);
}

typedef struct {
    Catalogue *catalogue;
    WorldPlan plan;
    bool read;
    Bytes said; // the error, or else each problem on a line
} Reading;

static Reading read_text(const char *text) {
    Reading reading = {catalogue_create()};
    Problems problems = {0};
    Error error = {""};
    Json *root = json_parse(text, strlen(text), &error);
    assert_non_null(root);
    reading.read = world_plan_read(&reading.plan, root, reading.catalogue, &problems, &error);
    bytes_append_text(&reading.said, reading.read ? "" : error.message);
    ARRAY_EACH (problem, &problems) {
        text_append(&reading.said, "%s\n", problem->message);
    }
    problems_destroy(&problems);
    json_destroy(root);
    return reading;
}

static void forget(Reading *reading) {
    world_plan_destroy(&reading->plan);
    catalogue_destroy(reading->catalogue);
    bytes_destroy(&reading->said);
}

static void the_older_format_opens_as_a_code_and_as_a_file(void **state) {
    Site code = site_of_sample("two-bricks.ctpw1.txt");
    assert_int_equal(world_blocks(code.world)->count, 2);
    assert_int_equal(blocks_get(world_blocks(code.world), (Cell){1, 0, -1}), OF_BRICK);
    assert_int_equal(blocks_get(world_blocks(code.world), (Cell){2, 0, -1}), OF_BRICK);
    assert_int_equal(world_ground(code.world), 400);
    site_destroy(&code);

    Site site = site_of_sample("older-format.json");
    assert_int_equal(world_seed(site.world), UINT32_MAX);
    assert_int_equal(world_settings(site.world)->authority, AUTHORITY_OPEN);
    assert_int_equal(blocks_get(world_blocks(site.world), (Cell){-1, 0, 15}), OF_ROAD);
    assert_string_equal(site_vehicle(&site, 1)->record.name, "Cart");
    assert_near(site_position(&site, 1).y, 2, 1e-5);
    assert_near(stand_of_pose(vehicle_pose(site_vehicle(&site, 1))).yaw, 90, 1e-3);
    site_destroy(&site);
}

static void a_file_with_every_field_opens_whole(void **state) {
    Site site = site_of_sample("every-field-1.json");
    const Blocks *blocks = world_blocks(site.world);
    assert_int_equal(blocks_get(blocks, (Cell){2, 0, 1}),
                     block_make(OF_ROAD, (BlockShape){BLOCK_SLOPE, 0, 0, 1}));
    assert_int_equal(blocks_get(blocks, (Cell){3, 0, 1}),
                     block_make(OF_RUBBER, (BlockShape){BLOCK_BELT, 1, 1, 1}));
    assert_int_equal(blocks_get(blocks, (Cell){-15, 0, 0}), OF_BRICK);
    assert_int_equal(blocks->count, 5);
    assert_false(world_settings(site.world)->sea);
    assert_near(world_find_marker(site.world, "bay")->position.x, 4, 0);
    assert_int_equal(site_vehicle(&site, 2)->record.driver, 0);
    assert_near(site_velocity(&site, 4).x, 1, 0);
    site_run(&site, 1);
    assert_int_equal(machine_held(site_vehicle(&site, 1)->machine, 2).index,
                     site_body(&site, 3).index);
    site_destroy(&site);
}

static void a_world_goes_on_from_its_file_as_it_would_have_without(void **state) {
    static const struct {
        const char *machine;
        Key keys[2];
    } cases[] = {{"rover", {KEY_W, KEY_A}},
                 {"car", {KEY_W, KEY_D}},
                 {"tower-crane", {KEY_A, KEY_F}},
                 {"quadcopter", {KEY_SPACE, KEY_W}},
                 {"rocket", {KEY_SHIFT_LEFT, KEY_B}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Site sites[2];
        for (int reopens = 0; reopens < 2; reopens++) {
            Site *site = &sites[reopens];
            *site = site_create(400);
            site_order(site, (Order){ORDER_BOARD, .id = site_deploy(site, cases[i].machine,
                                                                    vec3(30, 0, 9), 70)});
            site_press(site, 0, cases[i].keys[0], true);
            site_press(site, 0, cases[i].keys[1], true);
            site_run(site, 1.5f);
            site_press(site, 0, cases[i].keys[0], false);
            site_press(site, 0, cases[i].keys[1], false);
            if (reopens) {
                site_reopen(site);
            }
            site_run(site, 0.4f);
        }
        const Machine *kept = site_vehicle(&sites[0], 1)->machine;
        for (int part = 0; part < machine_blueprint(kept)->parts.count; part++) {
            Vec3 resumed = machine_part_pose(site_vehicle(&sites[1], 1)->machine, part).position;
            assert_near(vec3_distance(resumed, machine_part_pose(kept, part).position), 0, 0.02);
        }
        site_destroy(&sites[0]);
        site_destroy(&sites[1]);
    }
}

static void a_graph_comes_back_in_the_state_that_it_was_in(void **state) {
    Site site = site_create(400);
    site_fill(&site, (Cell){-3, 0, 8}, (Cell){3, 2, 8}, OF_BRICK);
    site_deploy(&site, "sensor-rover", vec3_all(0), 0);
    site_run(&site, 9);
    ComputerStatus before = computer_status(site_vehicle(&site, 1)->machine);
    assert_int_equal(before.state, 1);
    site_reopen(&site);
    site_run(&site, 1);
    ComputerStatus after = computer_status(site_vehicle(&site, 1)->machine);
    assert_int_equal(after.state, 1);
    assert_near(after.seconds, before.seconds + 1, 0.001);
    site_destroy(&site);
}

static void a_script_starts_again_with_only_what_it_kept(void **state) {
    Site site = site_create(400);
    site_deploy(&site,
                "{\"parts\": [{\"type\": \"core\", \"cell\": [0, 0, 0]}, {\"type\": \"computer\","
                "\"cell\": [0, 0, 1], \"config\": {\"program\": {\"language\": \"lua\", \"source\":"
                "\"keep.starts = (keep.starts or 0) + 1 lost = (lost or 0) + 1 "
                "print(keep.starts .. ' ' .. lost)\"}}}]}",
                vec3_all(0), 0);
    site_run(&site, 0.1f);
    site_reopen(&site);
    site_reopen(&site); // before it has run again
    site_run(&site, 0.1f);
    assert_string_equal(world_scripts_last_print(site.scripts, 1), "2 1");
    site_order(&site, (Order){ORDER_RIGHT, .id = 1});
    site_run(&site, 0.1f);
    assert_string_equal(world_scripts_last_print(site.scripts, 1), "3 1");
    site_destroy(&site);
}

static void the_tree_the_text_and_a_code_all_read_back_as_the_same_world(void **state) {
    for (int i = 0; i < starter_count(); i++) {
        Site site = site_of_starter(starter_at(i)->id, 3);
        site_run(&site, 1);
        WorldPlan plan = world_capture(site.world);
        Json *tree = world_plan_write(&plan);
        Bytes text = {0}, code = {0};
        world_plan_write_text(&text, &plan);
        Reading again = read_text((const char *)text.data);
        assert_string_equal((const char *)again.said.data, "");
        Json *rewritten = world_plan_write(&again.plan);
        assert_true(json_equal(tree, rewritten));
        assert_true(code_write(&code, DOCUMENT_WORLD, tree, NULL));
        Site copy = site_of_text((const char *)code.data);
        assert_int_equal(world_blocks(copy.world)->count, plan.blocks->count);

        WorldCard card = world_card_of(&plan);
        Json *card_json = world_card_write(&card);
        WorldCard read = world_card_read(card_json);
        assert_memory_equal(&read.relief, &card.relief, sizeof card.relief);
        assert_int_equal(read.machines, plan.vehicles.count);
        json_destroy(card_json);
        site_destroy(&copy);
        json_destroy(rewritten);
        json_destroy(tree);
        forget(&again);
        bytes_destroy(&text);
        bytes_destroy(&code);
        world_plan_destroy(&plan);
        site_destroy(&site);
    }
}

static void what_is_amiss_is_named_by_its_place_and_the_rest_opens(void **state) {
    Reading reading = read_text("{\"ground\": 9000, \"chunks\": {\"0,0\": [], \"0,0,0\": [[1, 3], "
                                "7], \"1,0,0\": [[99, 2.4]],"
                                "\"99,0,0\": [[1, 5]], \"2,0,0\": \"!\"}, \"markers\": [{\"name\": "
                                "\"a\"}, {\"name\": \"a\"}],"
                                "\"vehicles\": [{\"name\": \"Hollow\", \"blueprint\": {\"parts\": "
                                "[]}}, {\"at\": [0, 900, 0],"
                                "\"grips\": [{\"crate\": 4}], \"blueprint\": {\"parts\": "
                                "[{\"type\": \"core\", \"cell\": [0,0,0]}]}}]}");
    const char *expected[] = {"ground: 9000 is outside",       "chunk \"0,0\": its key",
                              "chunk \"0,0,0\": run 2 is not", "run 1 is read as 2 of material 15",
                              "5 blocks are left out",         "packed runs are damaged",
                              "marker 2: an earlier one",      "vehicle 1: the machine has no core",
                              "vehicle 2: at: 900 is outside", "the load in grip 1"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_contains((const char *)reading.said.data, expected[i]);
    }
    assert_int_equal(reading.plan.blocks->count, 2);
    World *world = world_create(&reading.plan, reading.catalogue);
    WorldPlan again = world_capture(world);
    Bytes text = {0};
    world_plan_write_text(&text, &again);
    assert_contains((const char *)text.data, "Hollow");
    bytes_destroy(&text);
    world_plan_destroy(&again);
    game_destroy(world_game(world));
    forget(&reading);
}

static void assert_file_refused(const char *start, const char *item, int count, const char *words) {
    Bytes text = {0};
    bytes_append_text(&text, start);
    for (int i = 0; i < count; i++) {
        text_append(&text, "%s%s", i ? "," : "", item);
    }
    bytes_append_text(&text, "]}");
    Reading reading = read_text((const char *)text.data);
    assert_false(reading.read);
    assert_contains((const char *)reading.said.data, words);
    forget(&reading);
    bytes_destroy(&text);
}

static void a_file_past_a_limit_is_refused_in_words(void **state) {
    assert_file_refused("{\"v\": 2, \"vehicles\": [", "", 0,
                        "this world (version 2) is from a newer");
    assert_file_refused("{\"vehicles\": [", "{}", 2001, "2001 machines, and a world may hold 2000");
    assert_file_refused("{\"crates\": [", "{}", 2001, "2001 crates");
    assert_file_refused("{\"markers\": [", "{}", 257, "257 markers");
    Bytes text = {0};
    bytes_append_text(&text, "{\"chunks\": {");
    for (int i = 0; i < 1954; i++) {
        text_append(&text, "%s\"%d,0,%d\": [[1, 4096]]", i ? "," : "", i % 60 - 30, i / 60 - 20);
    }
    bytes_append_text(&text, "}, \"vehicles\": [");
    assert_file_refused((const char *)text.data, "", 0, "a world may hold 8000000 blocks");
    bytes_destroy(&text);
}

static void an_edit_past_a_limit_is_refused_in_words_and_changes_nothing(void **state) {
    Site site = site_create(400);
    Blueprint rover = {0};
    preset_load(&rover, "rover", site.catalogue, NULL);
    Design *design = design_of(&rover, site.catalogue, NULL);
    WorldPlan plan = world_plan_create();
    for (int i = 0; i < WORLD_MOST_MACHINES; i++) {
        int row = i / 50;
        world_plan_add_vehicle(&plan, design, (Stand){{4 * (float)(i % 50), 1, 4 * (float)row}});
    }
    game_destroy(site.game);
    site.game = world_game(site.world = world_create(&plan, site.catalogue));
    const Stroke beyond = stroke_fill((CellBox){{512, 0, 0}, {513, 0, 0}}, OF_STONE);
    const Stroke huge = stroke_fill((CellBox){{0, 0, 0}, {256, 0, 255}}, OF_STONE);
    const struct {
        Order order;
        const char *words;
    } cases[] = {
        {{ORDER_DEPLOY, .data = design->text.data, .size = design->text.size}, "2000 machines"},
        {{ORDER_BLOCKS, .data = &beyond, .size = sizeof beyond}, "reaches 512 m each way"},
        {{ORDER_BLOCKS, .data = &huge, .size = sizeof huge}, "one edit may cover 65536 blocks"},
        {{ORDER_CRATE, .stand.at = {0, 193, 0}}, "192 m up"},
        {{ORDER_MARK, .name = "?"}, "needs a name"},
    };
    uint64_t before = game_hash(site.game);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bytes bytes = {0};
        int count = 0;
        order_write(&bytes, &cases[i].order);
        world_obey(site.world, bytes.data, bytes.size);
        assert_contains(world_receipts(site.world, &count)->why_not.message, cases[i].words);
        assert_int_equal(game_hash(site.game), before);
        bytes_destroy(&bytes);
    }
    site_reopen(&site);
    assert_non_null(world_find_vehicle(site.world, WORLD_MOST_MACHINES));
    world_plan_destroy(&plan);
    design_release(design);
    blueprint_destroy(&rover);
    site_destroy(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_older_format_opens_as_a_code_and_as_a_file),
        cmocka_unit_test(a_file_with_every_field_opens_whole),
        cmocka_unit_test(a_world_goes_on_from_its_file_as_it_would_have_without),
        cmocka_unit_test(a_graph_comes_back_in_the_state_that_it_was_in),
        cmocka_unit_test(a_script_starts_again_with_only_what_it_kept),
        cmocka_unit_test(the_tree_the_text_and_a_code_all_read_back_as_the_same_world),
        cmocka_unit_test(what_is_amiss_is_named_by_its_place_and_the_rest_opens),
        cmocka_unit_test(a_file_past_a_limit_is_refused_in_words),
        cmocka_unit_test(an_edit_past_a_limit_is_refused_in_words_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
