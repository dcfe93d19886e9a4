// What holds after any sequence of edits.
#include "base/random.h"
#include "edit/aim.h"
#include "edit/arrange.h"
#include "edit/clip.h"
#include "edit/groups.h"
#include "edit/wiring.h"
#include "edit/workbench.h"
#include "machine/pack.h"

enum {
    SEEDS = 60,
    EDITS = 80,
};

// Parts with even sides are not centred on their cells, and only a pack has them.
static void install_even_parts(Catalogue *catalogue) {
    const char text[] = "{\"id\": \"even\", \"parts\": [{\"id\": \"bar\", \"size\": [2, 1, 1]},"
                        "{\"id\": \"slab\", \"size\": [4, 1, 2]}]}";
    Json *json = json_parse(text, sizeof text - 1, NULL);
    Pack pack = {0};
    assert_true(pack_read(&pack, json, PACK_IMPORTED, NULL, NULL));
    catalogue_install(catalogue, &pack);
    json_destroy(json);
}

static Cell any_cell(Random *random, int reach) {
    Cell cell;
    cell.x = random_below(random, 2 * reach + 1) - reach;
    cell.y = random_below(random, 2 * reach + 1) - reach;
    cell.z = random_below(random, 2 * reach + 1) - reach;
    return cell;
}

static void carry_out_if_allowed(Plan plan, Editor *editor) {
    if (plan.verdict != PLAN_REFUSED) {
        plan_carry_out(&plan, editor);
    }
    plan_destroy(&plan);
}

static void add_something(Workbench *bench, Random *random) {
    const PartType *type =
        catalogue_at(bench->catalogue, random_below(random, catalogue_count(bench->catalogue)));
    Part part = part_make(type, any_cell(random, 4), 0);
    part.rotation = (Rotation)random_below(random, ROTATION_COUNT);
    Cell last = cell_add(part.cell, any_cell(random, random_below(random, 2)));
    carry_out_if_allowed(plan_fill(&bench->editor, &part, last), &bench->editor);
}

static void set_something(Editor *editor, Random *random) {
    const Part *lead = editor_lead(editor);
    if (lead->type->setting_count > 0) {
        const Setting *setting =
            &lead->type->settings[random_below(random, lead->type->setting_count)];
        editor_set(editor, setting->role, random_between(random, setting->min, setting->max));
    }
    BindingMode mode = (BindingMode)random_below(random, BINDING_MODE_COUNT);
    Binding binding = wiring_in_mode(&editor->blueprint, editor_lead(editor), mode);
    editor_bind(editor, &binding);
}

static void edit_selection(Editor *editor, Random *random) {
    Rotation turn = (Rotation)random_below(random, ROTATION_COUNT);
    Cell step = any_cell(random, 3);
    Blueprint clip = clip_of_selection(editor);
    switch (random_below(random, 9)) {
    case 0:
        editor_remove_selected(editor);
        break;
    case 1:
        editor_move(editor, step, NULL);
        break;
    case 2:
        editor_turn(editor, turn, NULL);
        break;
    case 3:
        clip_turn(&clip, turn);
        carry_out_if_allowed(plan_paste(editor, &clip, step), editor);
        break;
    case 4:
        group_create(editor, "Group", NULL);
        break;
    case 5:
        editor_paint(editor, turn % 2, random_next(random) & 0xffffff);
        break;
    case 6:
        aim_selected(editor, (Face)(turn % FACE_COUNT), NULL);
        break;
    default:
        set_something(editor, random);
    }
    blueprint_destroy(&clip);
}

static void edit_at_random(Workbench *bench, Random *random) {
    Editor *editor = &bench->editor;
    editor->mirror = random_below(random, 2);
    editor_set_gesture(editor, random_below(random, 3) == 0);
    int choice = random_below(random, 20);
    if (choice < 7 || workbench_count(bench) == 0) {
        add_something(bench, random);
    } else if (choice == 7) {
        editor_undo(editor);
    } else if (choice == 8) {
        editor_redo(editor);
    } else if (choice == 9 && editor->blueprint.groups.count > 0) {
        group_dissolve(editor, 1 + random_below(random, editor->blueprint.groups.count));
    } else {
        if (choice < 15) {
            editor_select_only(editor, -1);
        }
        editor_select(editor, random_below(random, workbench_count(bench)), true);
        edit_selection(editor, random);
    }
}

static void assert_sound(const Workbench *bench) {
    const Blueprint *blueprint = &bench->editor.blueprint;
    int selected = 0;
    for (int i = 0; i < blueprint->parts.count; i++) {
        Error why_not = {0};
        blueprint_fits(blueprint, &blueprint->parts.items[i], i, &why_not);
        assert_string_equal(why_not.message, "");
        assert_int_equal(blueprint_find(blueprint, blueprint->parts.items[i].id), i);
        selected += bench->editor.selected.items[i];
    }
    assert_int_equal(bench->editor.selected_count, selected);
}

static void assert_file_is(const Workbench *bench, const Bytes *expected) {
    Bytes file = workbench_file(bench);
    assert_string_equal((const char *)file.data, (const char *)expected->data);
    bytes_destroy(&file);
}

static void undoing_all_gives_the_start_and_redoing_all_the_end(void **state) {
    Workbench *bench = *state;
    install_even_parts(bench->catalogue);
    Bytes start = workbench_file(bench);
    int largest = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Random random = {seed};
        for (int edit = 0; edit < EDITS; edit++) {
            edit_at_random(bench, &random);
            assert_sound(bench);
        }
        editor_set_gesture(&bench->editor, false);
        largest = int_max(largest, workbench_count(bench));
        Bytes end = workbench_file(bench);
        int steps = 0;
        while (editor_undo(&bench->editor)) {
            steps++;
        }
        assert_file_is(bench, &start);
        for (int i = 0; i < steps; i++) {
            assert_true(editor_redo(&bench->editor));
        }
        assert_file_is(bench, &end);
        while (editor_undo(&bench->editor)) {
        }
        bytes_destroy(&end);
    }
    assert_true(largest > 50);
    bytes_destroy(&start);
}

static void mirroring_twice_changes_nothing_and_once_keeps_the_structure(void **state) {
    Workbench *bench = *state;
    install_even_parts(bench->catalogue);
    Blueprint *blueprint = &bench->editor.blueprint;
    Random random = {7};
    for (int edit = 0; edit < 8 * EDITS; edit++) {
        edit_at_random(bench, &random);
        Bytes before = workbench_file(bench);
        for (int time = 0; time < 2; time++) {
            ARRAY_EACH (part, &blueprint->parts) {
                *part = arrange_mirrored(part);
            }
            Structure structure = structure_of(blueprint);
            assert_int_equal(structure.body_count, bench->editor.structure.body_count);
            structure_destroy(&structure);
        }
        assert_file_is(bench, &before);
        bytes_destroy(&before);
    }
}

static void every_twin_points_as_a_reflection_would(void **state) {
    Workbench *bench = *state;
    for (int type = 0; type < catalogue_count(bench->catalogue); type++) {
        for (int rotation = 0; rotation < ROTATION_COUNT; rotation++) {
            Part part = part_make(catalogue_at(bench->catalogue, type), (Cell){3, 0, 0},
                                  (Rotation)rotation);
            part_set(&part, SETTING_AIM, 30);
            Part twin = arrange_mirrored(&part);
            FacingKind kind = part_type_facing(part.type).kind;
            if (kind == FACING_ACTS || kind == FACING_READS) {
                Vec3 reflected = vec3_mul(part_direction(&part), vec3(-1, 1, 1));
                assert_near(vec3_distance(part_direction(&twin), reflected), 0, 1e-5);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(undoing_all_gives_the_start_and_redoing_all_the_end),
        WORKBENCH_TEST(mirroring_twice_changes_nothing_and_once_keeps_the_structure),
        WORKBENCH_TEST(every_twin_points_as_a_reflection_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
