// Levels with air, in the builder's hands.
#include "base/random.h"
#include "challenge/air_mail.h"
#include "edit/drafting.h"
#include "edit/level/caves.h"

static Draft first_draft(void) {
    Level level;
    caves_first_draft(&level);
    Draft draft = draft_create(&level);
    level_destroy(&level);
    return draft;
}

static bool place(Draft *draft, const char *id, Vec3 at, Error *why_not) {
    Stock stock = {0};
    stock_add_air(&stock);
    bool placed = false;
    ARRAY_EACH (ware, &stock) {
        placed |= text_equal(ware->id, id) && draft_place(draft, &ware->clip, at, why_not);
    }
    stock_destroy(&stock);
    return placed;
}

// Through the rows of the rail, and so only where it has one.
static void copy_rows(Draft *draft, const Level *model, const FormRows *rows, const char *within) {
    ARRAY_EACH (row, rows) {
        Slot slot = slot_find(model, row->path.text);
        if (!text_starts_with(row->path.text, within)) {
            continue;
        }
        if (row->kind == ROW_NUMBER) {
            draft_enter(draft, row->path.text,
                        text_of_float(field_number(&slot.field, slot.record)).text, NULL);
        } else if (row->kind == ROW_SWITCH) {
            draft_enter(draft, row->path.text, *(bool *)slot_member(&slot) ? "true" : "false",
                        NULL);
        } else if (slot.field.type == FIELD_ID) {
            draft_enter(draft, row->path.text, slot_member(&slot), NULL);
        }
    }
}

static void copy_things(Draft *draft, const Level *model) {
    Items items = items_of(model);
    ARRAY_EACH (item, &items) {
        if (item_needs_air(*item)) {
            assert_true(place(draft, item_is_in(*item, "pads") ? "pad" : "fan",
                              *item_position(model, *item), NULL));
        } else if (item_is_in(*item, "props")) {
            drafting_place(draft, "crate", *item_position(model, *item));
        } else {
            continue;
        }
        FormRows rows = {0};
        form_of_item(&rows, &draft->level, *item);
        copy_rows(draft, model, &rows, "");
        ARRAY_FREE(&rows);
    }
    ARRAY_FREE(&items);
}

static void the_air_of_every_level_can_be_made_with_the_brush_the_rack_and_the_rail(void **state) {
    for (int index = 0; index < air_mail_count(); index++) {
        Level model;
        air_mail_level(&model, index);
        Draft draft = draft_create(NULL);
        drafting_enter(&draft, "air", "true");
        for (int i = 0; i < CAVE_ROWS * CAVE_COLUMNS; i++) {
            int column = i % CAVE_COLUMNS, row = i / CAVE_COLUMNS;
            bool is_rock = slice_is_rock(&model.layout.slice, column, row);
            Vec3 tile = slice_tile_centre(column, row);
            if (is_rock != slice_is_rock(&draft.level.layout.slice, column, row)) {
                draft.level.spawn = vec3(0, -50, 0); // out of the cave, which is quicker to check
                assert_true(draft_paint_cave(&draft, (CaveStroke){tile, tile, 1, is_rock}));
            }
        }
        copy_things(&draft, &model);
        FormRows rows = {0};
        form_of_page(&rows, &draft.level, PAGE_WORLD);
        copy_rows(&draft, &model, &rows, "air.");
        Json *made = level_write(&draft.level), *wanted = level_write(&model);
        Bytes texts[2] = {{0}};
        json_write(&texts[0], json_get(made, "air"), JSON_COMPACT);
        json_write(&texts[1], json_get(wanted, "air"), JSON_COMPACT);
        assert_string_equal((char *)texts[0].data, (char *)texts[1].data);
        bytes_destroy(&texts[0]);
        bytes_destroy(&texts[1]);
        json_destroy(made);
        json_destroy(wanted);
        ARRAY_FREE(&rows);
        draft_destroy(&draft);
        level_destroy(&model);
    }
}

static void a_stroke_leaves_no_gap_changes_the_course_and_is_undone(void **state) {
    Random random = {5};
    Draft draft = first_draft();
    uint64_t course = draft.course;
    assert_int_equal(draft.problems.count, 0);
    for (int i = 0; i < 12; i++) {
        CaveStroke stroke = {slice_tile_centre(2, 2 + random_below(&random, 10)), .size = 1, true};
        stroke.to = slice_tile_centre(29, 2 + random_below(&random, 10));
        assert_true(draft_paint_cave(&draft, stroke));
        for (int column = 2; column <= 29; column++) {
            int rocks = 0;
            for (int row = 2; row < 12; row++) {
                rocks += slice_is_rock(&draft.level.layout.slice, column, row);
            }
            assert_in_range(rocks, 1, 2);
        }
        assert_true(draft.course != course);
        assert_true(draft_undo(&draft));
        assert_true(draft.course == course);
    }
    draft_destroy(&draft);
}

static void vents_and_pads_are_things_like_any_other(void **state) {
    Draft draft = first_draft();
    const Slice *slice = &draft.level.layout.slice;
    Error why_not;
    assert_true(place(&draft, "fan", vec3(0, 12, 20), NULL));
    assert_true(draft_turn(&draft, PI / 2, NULL) && draft_slide(&draft, vec3(0, 2, 1)));
    assert_true(draft_resize(&draft, draft.selection.items[0], 2, 1, 1));
    assert_true(draft_duplicate(&draft, NULL));
    assert_entry(&draft, "vents.2.id", "fan-2");
    assert_entry(&draft, "vents.2.angle", "90");
    assert_entry(&draft, "vents.2.width", "5");
    assert_near(slice->vents.items[2].position.y, 14, 0);
    assert_near(slice->vents.items[2].position.z, 26, 0);
    assert_false(draft_move(&draft, vec3(0, 30, 0)));

    drafting_enter(&draft, "pads.1.id", "harbour");
    assert_string_equal(draft.level.objectives.items[0].pad, "harbour");
    assert_true(place(&draft, "fuel-pad", vec3(0, 12, 40), NULL));
    drafting_enter(&draft, "objectives.0.pad", "fuel-pad");
    assert_true(draft_remove(&draft));
    assert_int_equal(draft.level.objectives.count, 0);
    draft_destroy(&draft);

    draft = draft_create(NULL);
    assert_false(place(&draft, "fan", vec3(0, 2, 2), &why_not));
    assert_non_null(strstr(why_not.message, "belongs in a cave"));
    draft_destroy(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_air_of_every_level_can_be_made_with_the_brush_the_rack_and_the_rail),
        cmocka_unit_test(a_stroke_leaves_no_gap_changes_the_course_and_is_undone),
        cmocka_unit_test(vents_and_pads_are_things_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
