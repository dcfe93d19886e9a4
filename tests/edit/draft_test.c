#include "base/random.h"
#include "edit/drafting.h"
#include "edit/level/hills.h"
#include "edit/level/sight.h"
#include "support/trial.h"

#define ERRAND                                                                                     \
    "'props': [{'id': 'box', 'pos': [0, 0.5, 0]}], 'zones': [{'id': 'bay', 'pos': [0, 1, 6]}],"    \
    "'objectives': [{'type': 'propInZone', 'prop': 'box', 'zone': 'bay'},"                         \
    "               {'type': 'coreInZone', 'zone': 'bay'}]"

static Item item_in(const char *list, int index) {
    return (Item){fields_find(&layout_table, list), index};
}

static void assert_at(Vec3 actual, float x, float y, float z) {
    assert_near(vec3_distance(actual, vec3(x, y, z)), 0, 0.002);
}

static void a_crate_lands_on_the_grid_and_on_what_is_there(void **state) {
    Draft draft = draft_create(NULL);
    drafting_place(&draft, "ground", vec3(4, 0, 0));
    ItemBoxes boxes = item_boxes_of(&draft.level);
    Sighting seen = sight_along(&draft.level, &boxes, vec3(4.3f, 20, 0.9f), vec3(0, -1, 0));
    Item crate = drafting_place(&draft, "crate", sight_landing(&draft.level, seen.surface));
    assert_at(*item_position(&draft.level, crate), 4.5f, 2, 1);
    assert_true(draft_slide(&draft, vec3(-4, 0, 0)));
    assert_at(*item_position(&draft.level, crate), 0.5f, 0.5f, 1);
    assert_true(draft_slide(&draft, vec3(3, 0, 0)));
    assert_at(*item_position(&draft.level, crate), 3.5f, 2, 1);
    ARRAY_FREE(&boxes);
    draft_destroy(&draft);
}

static void a_crate_inside_a_zone_can_still_be_pointed_at(void **state) {
    Draft draft = draft_create(NULL);
    Item slab = drafting_place(&draft, "ground", vec3(0, -1.4f, 0));
    draft_resize(&draft, slab, 0, 1, 4);
    Item zone = drafting_place(&draft, "zone", vec3_all(0));
    Item crate = drafting_place(&draft, "crate", vec3_all(0));
    ItemBoxes boxes = item_boxes_of(&draft.level);
    const Item under[] = {crate, zone, slab};
    for (int i = 0; i < COUNT_OF(under); i++) {
        Sighting seen =
            sight_along(&draft.level, &boxes, vec3(1.5f * (float)i, 9, 0), vec3(0, -1, 0));
        assert_true(seen.has_item && item_equal(seen.item, under[i]));
    }
    ARRAY_FREE(&boxes);
    draft_destroy(&draft);
}

static void a_rover_drives_up_the_ramp_onto_the_ground_beyond(void **state) {
    Draft draft = draft_create(NULL);
    drafting_place(&draft, "ramp", vec3_all(0));
    drafting_place(&draft, "ground", vec3(0, 0, 5));
    drafting_place(&draft, "zone", vec3(0, 1.5f, 5));
    assert_true(draft_add_entry(&draft, "objectives", NULL));
    Json *json = level_write(&draft.level);
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    text.data[text.size - 1] = '\0';
    assert_int_equal(trial_play(&(TrialDef){(char *)text.data + 1, ROVER, "0:+W"}).outcome,
                     OUTCOME_WON);
    bytes_destroy(&text);
    json_destroy(json);
    draft_destroy(&draft);
}

static void resizing_moves_one_face_and_leaves_the_other(void **state) {
    Draft draft = draft_create(NULL);
    Item slab = drafting_place(&draft, "ground", vec3_all(0));
    assert_true(draft_resize(&draft, slab, 0, -1, 1.5f));
    assert_true(draft_resize(&draft, slab, 1, 1, -1));
    assert_false(draft_resize(&draft, slab, 1, 1, -0.5f));
    ItemBox box = item_box(&draft.level, slab);
    assert_at(item_bounds(&box).low, -3.5f, 0, -2);
    assert_at(item_bounds(&box).high, 2, 0.5f, 2);
    draft_destroy(&draft);
}

static void a_turned_ramp_climbs_the_new_way_and_a_belt_runs_it(void **state) {
    Draft draft = draft_create(NULL);
    drafting_place(&draft, "ramp", vec3_all(0));
    assert_true(draft_turn(&draft, PI / 2, NULL));
    assert_near(sight_floor(&draft.level, vec3(2, 9, 0), NULL) -
                    sight_floor(&draft.level, vec3(-2, 9, 0), NULL),
                1.033, 0.01);
    drafting_place(&draft, "belt", vec3(20, 0, 0));
    assert_true(draft_turn(&draft, PI / 2, NULL));
    assert_at(draft.level.layout.pieces.items[1].belt.direction, 1, 0, 0);
    assert_at(draft.level.layout.pieces.items[1].size, 6, 0.2f, 2);
    Error why_not;
    drafting_place(&draft, "zone", vec3_all(0));
    assert_false(draft_turn(&draft, 0.3f, &why_not));
    assert_string_equal(why_not.message, "zone turns by quarters only.");
    draft_destroy(&draft);
}

static void the_start_and_a_crate_turn_freely_and_a_whole_course_turns_as_one(void **state) {
    Draft draft = drafting_open(ERRAND);
    const Item items[] = {ITEM_START, item_in("props", 0)};
    const char *const paths[] = {"facing", "props.0.rotY"};
    for (int i = 0; i < COUNT_OF(items); i++) {
        draft_select_only(&draft, items[i]);
        assert_true(draft_turn(&draft, -PI / 12, NULL));
        assert_true(draft_turn(&draft, PI / 2, NULL));
        assert_entry(&draft, paths[i], "75");
        assert_true(draft_undo(&draft) && draft_undo(&draft));
        assert_entry(&draft, paths[i], "0");
    }
    ARRAY_FREE(&draft.selection);
    draft.selection = items_of(&draft.level);
    assert_true(draft_turn(&draft, PI / 2, NULL));
    assert_at(pose_unapply(level_start(&draft.level), draft.level.layout.props.items[0].position),
              0, -0.5f, 8);
    assert_entry(&draft, "props.0.rotY", "0"); // it has traded its sides
    draft_destroy(&draft);
}

static void four_quarter_turns_bring_any_ware_back(void **state) {
    Stock stock = stock_create();
    ARRAY_EACH (ware, &stock) {
        Level turned;
        level_copy(&turned, &ware->clip);
        for (int i = 0; i < 4; i++) {
            assert_true(course_clip_turn(&turned, PI / 2, false, NULL));
        }
        assert_same_level(&ware->clip, &turned);
        level_destroy(&turned);
    }
    stock_destroy(&stock);
}

static void a_copied_launcher_fires_its_own_ball(void **state) {
    Draft draft = draft_create(NULL);
    drafting_place(&draft, "launcher", vec3_all(0));
    Level clip, pasted;
    Bytes code = {0};
    course_clip_of_selection(&clip, &draft);
    assert_true(course_clip_write_code(&code, &clip));
    assert_true(course_clip_read_code(&pasted, (const char *)code.data));
    assert_true(draft_place(&draft, &pasted, vec3(8, 0, 0), NULL));
    assert_true(draft_duplicate(&draft, NULL));
    assert_entry(&draft, "launchers.0.balls.0", "shot");
    assert_entry(&draft, "launchers.1.balls.0", "shot-2");
    assert_entry(&draft, "launchers.2.balls.0", "shot-3");
    assert_entry(&draft, "launchers.2.pos.y", "1.5");
    level_destroy(&clip);
    level_destroy(&pasted);
    bytes_destroy(&code);
    draft_destroy(&draft);
}

static void a_full_list_and_the_edge_of_the_world_are_refused(void **state) {
    Draft draft = draft_create(NULL);
    drafting_place(&draft, "zone", vec3(199, 0, 0));
    assert_false(draft_move(&draft, vec3(1.5f, 0, 0)));
    Error why_not;
    while (draft_duplicate(&draft, &why_not)) {
    }
    assert_int_equal(draft.level.layout.zones.count, 12);
    assert_contains(why_not.message, "at most 12");
    draft_destroy(&draft);
}

static void removing_a_prop_takes_its_objectives_and_says_so(void **state) {
    Draft draft = drafting_open(ERRAND);
    draft_select_only(&draft, item_in("props", 0));
    assert_true(draft_remove(&draft));
    assert_int_equal(draft.level.objectives.count, 1);
    assert_int_equal(draft.remarks.count, 1);
    assert_string_equal(draft.remarks.items[0].message,
                        "The objective \"Get box into bay\" needed it, and went with it.");
    assert_true(draft_undo(&draft));
    assert_entry(&draft, "objectives.0.prop", "box");
    assert_true(draft_is_selected(&draft, item_in("props", 0)));
    draft_destroy(&draft);
}

static void whatever_names_a_thing_follows_its_new_name(void **state) {
    Draft draft =
        drafting_open(ERRAND ", 'stacks': [{'id': 'pile', 'count': 3}], 'doors': [{'id': 'box'}],"
                             "'shuffle': [['box', 'pile-2']], 'triggers': [{'when': 'zone', "
                             "'zone': 'bay', 'prop': 'box',"
                             "'actions': [{'do': 'open', 'target': 'box'}]}]");
    drafting_enter(&draft, "props.0.id", "Big Crate");
    drafting_enter(&draft, "stacks.0.id", "rubble");
    assert_entry(&draft, "objectives.0.prop", "big-crate");
    assert_entry(&draft, "triggers.0.prop", "big-crate");
    assert_entry(&draft, "triggers.0.actions.0.target", "box");
    assert_entry(&draft, "shuffle.0.1", "rubble-2");
    Error why_not;
    drafting_place(&draft, "ball", vec3_all(0));
    assert_false(draft_enter(&draft, "props.1.id", "big-crate", &why_not));
    assert_string_equal(why_not.message, "Another prop is called \"big-crate\".");
    draft_destroy(&draft);
}

static void an_objective_picks_only_what_is_there(void **state) {
    Draft draft = drafting_open(ERRAND);
    Error why_not;
    assert_false(draft_enter(&draft, "objectives.0.type", "platePressed", &why_not));
    assert_string_equal(why_not.message, "That needs a plate, and the level has none yet.");
    assert_false(draft_enter(&draft, "objectives.0.zone", "dock", &why_not));
    assert_int_equal(draft.past.count, 0);
    drafting_place(&draft, "plate", vec3_all(0));
    drafting_enter(&draft, "objectives.0.type", "platePressed");
    assert_entry(&draft, "objectives.0.plate", "plate");
    assert_entry(&draft, "objectives.0.prop", "");
    drafting_enter(&draft, "objectives.1.after", "objectives.0");
    assert_entry(&draft, "objectives.1.after", "objective");
    assert_entry(&draft, "objectives.0.id", "objective");
    draft_destroy(&draft);
}

static void an_edit_that_would_break_a_trigger_is_refused(void **state) {
    Draft draft = draft_create(NULL);
    drafting_place(&draft, "belt", vec3_all(0));
    assert_true(draft_add_entry(&draft, "triggers", NULL));
    drafting_enter(&draft, "triggers.0.actions.0.do", "stop");
    Error why_not;
    assert_false(draft_enter(&draft, "pieces.0.belt", "false", &why_not));
    assert_contains(why_not.message, "That would break trigger 1: action 1");
    assert_entry(&draft, "triggers.0.actions.0.target", "belt");
    draft_destroy(&draft);
}

static void values_are_read_as_people_type_them(void **state) {
    static const char *const cases[][3] = {
        {"props.0.mass", " 12,5 kg ", "12.5"},
        {"props.0.mass", "1,200", "1200"},
        {"props.0.mass", "0,125", "0.125"},
        {"props.0.mass", "9000", "5000"},
        {"props.0.mass", "", "5"},
        {"gravity", "−1.6", "-1.6"},
        {"props.0.colour", "FF8800", "#ff8800"},
        {"deadline", "90s", "90"},
        {"deadline", "0", ""},
        {"pieces.0.rotX", "30°", "30"},
        {"pieces.0.rotX", "0.5 rad", "28.65"},
        {"name", "  \"Dock\" <b>100%s</b> ", "\"Dock\" <b>100%s</b>"},
    };
    Draft draft = drafting_open(ERRAND ", 'pieces': [{}]");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        drafting_enter(&draft, cases[i][0], cases[i][1]);
        assert_entry(&draft, cases[i][0], cases[i][2]);
    }
    Error why_not;
    assert_false(draft_enter(&draft, "par", "soon", &why_not));
    assert_string_equal(why_not.message, "\"soon\" is not a number.");
    assert_false(draft_enter(&draft, "props.0.colour", "reddish", &why_not));
    assert_entry(&draft, "props.0.colour", "#ff8800");
    drafting_enter(&draft, "par", "0");
    assert_string_equal(draft.remarks.items[0].message, "Par: 0 is outside 5 to 3600, so it is 5");
    draft_destroy(&draft);
}

static void the_problems_follow_each_edit(void **state) {
    Draft draft = draft_create(NULL);
    assert_contains(draft.problems.items[0].message, "no objectives");
    assert_true(draft_add_entry(&draft, "objectives", NULL));
    assert_int_equal(draft.problems.count, 0);
    drafting_place(&draft, "no-go", vec3(0, 0, -8));
    assert_contains(draft.problems.items[0].message, "would start in the keep-out");
    draft_undo(&draft);
    assert_int_equal(draft.problems.count, 0);
    draft_destroy(&draft);
}

static void a_proof_outlasts_words_and_paint_but_not_a_changed_course(void **state) {
    static const char *const harmless[][2] = {{"name", "Other"},
                                              {"brief", "Go"},
                                              {"par", "9"},
                                              {"mood", "dusk"},
                                              {"props.0.colour", "#123456"},
                                              {"objectives.0.label", "Shove"}};
    static const char *const voiding[][2] = {
        {"gravity", "-9"},     {"props.0.mass", "6"},   {"zones.0.pos.x", "0.5"},
        {"budget.cost", "10"}, {"bans.wheels", "true"}, {"objectives.0.hold", "1"},
        {"spawn.z", "-9"},     {"deadline", "9"},       {"pieces.0.look", "water"},
        {"facing", "15"},      {"props.0.rotY", "15"}};
    Draft draft = drafting_open(
        ERRAND ", 'pieces': [{}], 'proof': {'keys': '0:+W', 'machine': {'parts': []}}");
    drafting_place(&draft, "scenery-tree", vec3(9, 0, 0));
    for (int i = 0; i < COUNT_OF(harmless); i++) {
        drafting_enter(&draft, harmless[i][0], harmless[i][1]);
        assert_int_equal(draft_standing(&draft), DRAFT_PROVEN);
    }
    for (int i = 0; i < COUNT_OF(voiding); i++) {
        drafting_enter(&draft, voiding[i][0], voiding[i][1]);
        assert_int_equal(draft_standing(&draft), DRAFT_PROOF_VOID);
        Level level;
        draft_finished(&level, &draft);
        assert_false(level.has_proof);
        level_destroy(&level);
        draft_undo(&draft);
        draft_finished(&level, &draft);
        assert_string_equal(level.proof.keys, "0:+W");
        level_destroy(&level);
    }
    draft_destroy(&draft);
}

static void a_stroke_raises_a_hill_that_can_be_built_on(void **state) {
    Draft draft = draft_create(NULL);
    draft_set_gesture(&draft, true);
    assert_true(draft_sculpt(&draft, (Stroke){STROKE_RAISE, {10, 0, 4}, 4, 2}));
    assert_true(draft_sculpt(&draft, (Stroke){STROKE_RAISE, {-10, 0, 0}, 4, 1}));
    draft_set_gesture(&draft, false);
    Sighting seen =
        sight_along(&draft.level, &(ItemBoxes){0}, vec3(10, 11.95f, -6), vec3_unit(vec3(0, -1, 1)));
    assert_at(sight_landing(&draft.level, seen.surface), 10, 1.95f, 4);
    assert_near(hills_height(&draft.level.layout, vec3(-10, 0, 0)), 0.95, 0.002);
    assert_near(hills_height(&draft.level.layout, vec3_all(0)), 0, 0);
    assert_true(draft_undo(&draft));
    assert_int_equal(draft.level.layout.terrain.rows.count, 0);
    draft_destroy(&draft);
}

static void fill_any_row(Draft *draft, Random *random) {
    static const char *const typed[] = {"",     "0",     "1",    "2.5",   "-3",      "40", "1e9",
                                        "true", "false", "gate", "crate", "#aabbcc", "é"};
    FormRows rows = {0};
    if (draft->selection.count > 0 && random_below(random, 2)) {
        form_of_item(&rows, &draft->level, draft->selection.items[0]);
    } else {
        form_of_page(&rows, &draft->level, (FormPage)int_min(random_below(random, 6), PAGE_GOALS));
    }
    FormRow row = rows.items[random_below(random, rows.count)];
    Options options =
        row.kind == ROW_CHOICE ? form_options(&draft->level, row.path.text) : (Options){0};
    if (row.kind == ROW_ADD) {
        draft_add_entry(draft, row.path.text, NULL);
    } else if (row.removable && random_below(random, 2)) {
        draft_remove_entry(draft, row.path.text, NULL);
    } else if (row.kind != ROW_HEADING && row.kind != ROW_MACHINE) {
        draft_enter(draft, slot_path(row.path.text, row.kind == ROW_VECTOR ? "z" : "").text,
                    options.count ? options.items[random_below(random, options.count)].id
                                  : typed[random_below(random, COUNT_OF(typed))],
                    NULL);
    }
    ARRAY_FREE(&options);
    ARRAY_FREE(&rows);
}

static void edit_anyhow(Draft *draft, const Stock *stock, Random *random) {
    Vec3 at = {(float)random_below(random, 41) / 2 - 10, 0,
               (float)random_below(random, 41) / 2 - 10};
    Items items = items_of(&draft->level);
    Item item = items.items[random_below(random, items.count)];
    ARRAY_FREE(&items);
    int choice = random_below(random, 16);
    if (choice < 3) {
        draft_place(draft, &stock->items[random_below(random, 22)].clip, at, NULL);
    } else if (choice == 3) {
        draft_select(draft, item, true);
        draft_slide(draft, at);
    } else if (choice == 4) {
        draft_turn(draft, PI / (random_below(random, 2) ? 2.0f : 12), NULL);
    } else if (choice == 5) {
        draft_resize(draft, item, random_below(random, 3), 1, at.x);
    } else if (choice == 6) {
        draft_duplicate(draft, NULL);
    } else if (choice == 7) {
        draft_select_only(draft, item);
        draft_remove(draft);
    } else if (choice == 8) {
        draft_sculpt(draft, (Stroke){(StrokeKind)random_below(random, 4), at, 2, 0.3f});
    } else {
        fill_any_row(draft, random);
    }
}

static void any_draft_reads_back_the_same_and_undoes_to_the_start(void **state) {
    Stock stock = stock_create();
    for (uint32_t seed = 1; seed <= 16; seed++) {
        Random random = {seed};
        Draft draft = draft_create(NULL);
        ARRAY(uint64_t) digests = {0};
        ARRAY_PUSH(&digests, level_digest(&draft.level));
        for (int step = 0; step < 150; step++) {
            edit_anyhow(&draft, &stock, &random);
            uint64_t digest = level_digest(&draft.level);
            if (digest != digests.items[digests.count - 1]) {
                ARRAY_PUSH(&digests, digest);
            }
        }
        Json *json = level_write(&draft.level);
        Level again;
        Problems problems = {0};
        assert_true(level_read(&again, json, &problems, NULL));
        assert_string_equal(problems.count ? problems.items[0].message : "", "");
        assert_same_level(&again, &draft.level);
        assert_int_equal(level_digest(&again), level_digest(&draft.level));
        assert_true(digests.count > 40);
        for (int i = digests.count - 2; i >= 0; i--) {
            assert_true(draft_undo(&draft));
            assert_int_equal(level_digest(&draft.level), digests.items[i]);
        }
        assert_false(draft_undo(&draft));
        while (draft_redo(&draft)) {
        }
        assert_same_level(&again, &draft.level);
        ARRAY_FREE(&digests);
        level_destroy(&again);
        json_destroy(json);
        draft_destroy(&draft);
    }
    stock_destroy(&stock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_lands_on_the_grid_and_on_what_is_there),
        cmocka_unit_test(a_crate_inside_a_zone_can_still_be_pointed_at),
        cmocka_unit_test(a_rover_drives_up_the_ramp_onto_the_ground_beyond),
        cmocka_unit_test(resizing_moves_one_face_and_leaves_the_other),
        cmocka_unit_test(a_turned_ramp_climbs_the_new_way_and_a_belt_runs_it),
        cmocka_unit_test(the_start_and_a_crate_turn_freely_and_a_whole_course_turns_as_one),
        cmocka_unit_test(four_quarter_turns_bring_any_ware_back),
        cmocka_unit_test(a_copied_launcher_fires_its_own_ball),
        cmocka_unit_test(a_full_list_and_the_edge_of_the_world_are_refused),
        cmocka_unit_test(removing_a_prop_takes_its_objectives_and_says_so),
        cmocka_unit_test(whatever_names_a_thing_follows_its_new_name),
        cmocka_unit_test(an_objective_picks_only_what_is_there),
        cmocka_unit_test(an_edit_that_would_break_a_trigger_is_refused),
        cmocka_unit_test(values_are_read_as_people_type_them),
        cmocka_unit_test(the_problems_follow_each_edit),
        cmocka_unit_test(a_proof_outlasts_words_and_paint_but_not_a_changed_course),
        cmocka_unit_test(a_stroke_raises_a_hill_that_can_be_built_on),
        cmocka_unit_test(any_draft_reads_back_the_same_and_undoes_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
