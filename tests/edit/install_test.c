// Adding a part for a player who has not said where.
#include "edit/install.h"

#include "edit/workbench.h"
#include "machine/presets.h"

static void every_ready_made_machine_takes_a_computer_on_its_cores_body(void **state) {
    Workbench *bench = *state;
    const PartType *computer = catalogue_find(bench->catalogue, "computer");
    for (int i = 0; i < preset_count(); i++) {
        Blueprint preset = {0};
        assert_true(preset_load(&preset, preset_id(i).text, bench->catalogue, NULL));
        Editor editor = editor_create(&preset);
        editor.mirror = true;
        int bodies = editor.structure.body_count, count = preset.parts.count;
        bool has_one = blueprint_first_with(&preset, TRAIT_COMPUTER) >= 0;
        assert_int_equal(editor_install(&editor, computer, NULL), !has_one);
        if (!has_one) {
            const PartLink *links = editor.structure.links.items;
            assert_int_equal(editor.blueprint.parts.count, count + 1);
            assert_int_equal(links[count].body,
                             links[blueprint_first_with(&preset, TRAIT_CORE)].body);
            assert_int_equal(editor.structure.body_count, bodies);
            assert_int_equal(editor.structure.seized_count, 0);
            assert_true(editor_undo(&editor));
        }
        assert_int_equal(editor.blueprint.parts.count, count);
        editor_destroy(&editor);
        blueprint_destroy(&preset);
    }
}

static void a_machine_with_no_core_is_told_so(void **state) {
    Workbench *bench = *state;
    editor_remove(&bench->editor, 0);
    Error why_not;
    assert_false(
        editor_install(&bench->editor, catalogue_find(bench->catalogue, "computer"), &why_not));
    assert_contains(why_not.message, "core");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKBENCH_TEST(every_ready_made_machine_takes_a_computer_on_its_cores_body),
        WORKBENCH_TEST(a_machine_with_no_core_is_told_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
