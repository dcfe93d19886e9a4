#include "edit/workbench.h"

#include "machine/blueprint_file.h"

int workbench_create(void **state) {
    Workbench *bench = memory_zeroed(1, sizeof *bench);
    bench->catalogue = catalogue_create();
    Blueprint start = {0};
    Part core = part_make(catalogue_find(bench->catalogue, "core"), (Cell){0, 0, 0}, 0);
    blueprint_add(&start, &core);
    bench->editor = editor_create(&start);
    blueprint_destroy(&start);
    *state = bench;
    return 0;
}

int workbench_destroy(void **state) {
    Workbench *bench = *state;
    editor_destroy(&bench->editor);
    catalogue_destroy(bench->catalogue);
    memory_free(bench);
    return 0;
}

static int put(Workbench *bench, Part part) {
    Plan plan = plan_fill(&bench->editor, &part, part.cell);
    assert_string_equal(plan.verdict == PLAN_REFUSED ? plan.why_not.message : "", "");
    int index = plan_carry_out(&plan, &bench->editor);
    plan_destroy(&plan);
    return index;
}

int workbench_put(Workbench *bench, const char *type, Cell cell, Rotation rotation) {
    return put(bench, part_make(catalogue_find(bench->catalogue, type), cell, rotation));
}

int workbench_put_on(Workbench *bench, const char *type, Cell cell, Face face) {
    const Blueprint *blueprint = &bench->editor.blueprint;
    Hand hand = hand_holding(catalogue_find(bench->catalogue, type));
    Pick pick = {PICK_PART, blueprint_part_at(blueprint, cell), cell, face};
    return put(bench, hand_offer(&hand, blueprint, pick));
}

const Part *workbench_part(const Workbench *bench, int index) {
    assert_in_range(index, 0, workbench_count(bench) - 1);
    return &bench->editor.blueprint.parts.items[index];
}

int workbench_count(const Workbench *bench) {
    return bench->editor.blueprint.parts.count;
}

Bytes workbench_file(const Workbench *bench) {
    Json *json = blueprint_write(&bench->editor.blueprint);
    Bytes file = {0};
    json_write(&file, json, JSON_COMPACT);
    json_destroy(json);
    return file;
}
