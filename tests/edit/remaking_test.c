// Whatever a campaign level uses, the builder can make: each is made again from bare ground, with
// nothing but the rack's wares and the rows that the inspector draws.
#include "challenge/campaign.h"
#include "edit/drafting.h"
#include "edit/level/hills.h"

typedef struct {
    const Level *model;
    Draft draft;
    Stock stock;
} Remaking;

// As an author would type it. Angles are shown to a hundredth of a degree, so these go in radians.
static EntryText typed_for(const Level *level, const FormRow *row, const char *path) {
    EntryText entry = entry_text(level, path);
    Slot slot = slot_find(level, path);
    if (slot.record && text_equal(row->field.unit, "rad")) {
        text_format(entry.text, sizeof entry.text, "%s rad",
                    text_of_float(field_number(&slot.field, slot.record)).text);
    }
    return entry;
}

static bool is_offered(const Level *level, const char *path, const char *id) {
    Options options = form_options(level, path);
    bool offered = false;
    ARRAY_EACH (option, &options) {
        offered = offered || text_equal(option->id, id);
    }
    ARRAY_FREE(&options);
    return offered;
}

// What is refused now, since it hangs on something still to come, is tried again in the next sweep.
static void copy_value(Remaking *remaking, const FormRow *row, const char *path) {
    EntryText wanted = typed_for(remaking->model, row, path);
    if (!text_equal(wanted.text, typed_for(&remaking->draft.level, row, path).text) &&
        (row->kind != ROW_CHOICE || is_offered(&remaking->draft.level, path, wanted.text))) {
        draft_enter(&remaking->draft, path, wanted.text, NULL);
    }
}

static void copy_row(Remaking *remaking, const FormRow *row) {
    Draft *draft = &remaking->draft;
    const char *path = row->path.text;
    Slot model = slot_find(remaking->model, path), own = slot_find(&draft->level, path);
    if (row->removable && !model.record) {
        draft_remove_entry(draft, path, NULL);
    } else if (row->kind == ROW_ADD) {
        if (model.record && slot_count(&own) < slot_count(&model)) {
            draft_add_entry(draft, path, NULL);
        }
    } else if (row->kind == ROW_MACHINE) {
        draft_supply(draft, remaking->model->machine);
    } else if (row->kind == ROW_VECTOR) {
        for (int axis = 0; axis < 3; axis++) {
            copy_value(remaking, row, slot_path(path, (char[]){(char)('x' + axis), 0}).text);
        }
    } else if (row->kind != ROW_HEADING) {
        copy_value(remaking, row, path);
    }
}

// Down the rows of an item or, with none, of a page. An edit may change those that follow it.
static void copy_rows(Remaking *remaking, const Item *item, FormPage page) {
    FormRows rows = {0};
    uint32_t formed = 0;
    for (int i = 0;; i++) {
        if (formed != remaking->draft.revision) {
            formed = remaking->draft.revision;
            rows.count = 0;
            if (item) {
                form_of_item(&rows, &remaking->draft.level, *item);
            } else {
                form_of_page(&rows, &remaking->draft.level, page);
            }
        }
        if (i >= rows.count) {
            break;
        }
        copy_row(remaking, &rows.items[i]);
        i -= rows.items[i].kind == ROW_ADD && formed != remaking->draft.revision;
    }
    ARRAY_FREE(&rows);
}

static void place_one(Remaking *remaking, Item item) {
    Draft *draft = &remaking->draft;
    const Ware *ware = remaking->stock.items;
    while (field_entries(item.list, &ware->clip.layout).count == 0) {
        assert_true(++ware < remaking->stock.items + remaking->stock.count);
    }
    assert_true(draft_place(draft, &ware->clip, vec3_all(0), NULL));
    draft_select(draft, item, false);
    draft_remove(draft); // whatever came with it, as a launcher's ball does
}

static void copy_heights(Remaking *remaking) {
    const Terrain *terrain = &remaking->model->layout.terrain;
    for (int row = 0; row < terrain->rows.count; row++) {
        for (int column = 0; column < terrain->rows.items[row].count; column++) {
            Vec3 corner;
            SlotPath path = hills_nearest(&remaking->draft.level.layout,
                                          terrain_point(terrain, column, row), &corner);
            copy_value(remaking, &(FormRow){ROW_NUMBER}, path.text);
        }
    }
}

static void assert_can_be_made(Level *model) {
    // Its place in the campaign is not the author's to give, and a proof comes of winning.
    static const char *const bookkeeping[] = {"id", "chapter", "proof"};
    for (int i = 0; i < COUNT_OF(bookkeeping); i++) {
        Slot slot = slot_find(model, bookkeeping[i]);
        slot_set(&slot, NULL, NULL);
    }
    Remaking remaking = {model, draft_create(NULL), stock_create()};
    Items items = items_of(model);
    ARRAY_EACH (item, &items) {
        if (item->list) {
            place_one(&remaking, *item);
        }
        copy_rows(&remaking, item, PAGE_COUNT);
    }
    for (int sweep = 0; sweep < 3; sweep++) {
        ARRAY_EACH (item, &items) {
            copy_rows(&remaking, item, PAGE_COUNT);
        }
        for (int page = 0; page < PAGE_COUNT; page++) {
            copy_rows(&remaking, NULL, (FormPage)page);
        }
    }
    copy_heights(&remaking);
    assert_same_level(model, &remaking.draft.level);
    ARRAY_FREE(&items);
    stock_destroy(&remaking.stock);
    draft_destroy(&remaking.draft);
}

static void every_campaign_level_can_be_made_from_bare_ground(void **state) {
    assert_true(campaign_count() > 0);
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        assert_can_be_made(&level);
        level_destroy(&level);
    }
}

static void so_can_one_that_uses_what_the_campaign_may_not(void **state) {
    Draft model = drafting_open(
        "'name': 'All sorts', 'hint': 'One', 'secondHint': 'Two', 'bans': ['wheels', 'coupling'],"
        "'budget': {'unlimited': true}, 'handsOff': true, 'deadline': 80, 'heightCap': 5,"
        "'fallBelow': 0, 'catchFloor': 0.2, 'scored': {'label': 'Loads', 'seconds': 20},"
        "'fog': {'near': 50, 'far': 90}, 'mounted': true, 'machineLocked': true,"
        "'machine': {'parts': [{'type': 'core', 'cell': [0, 0, 0]}]},"
        "'terrain': {'pos': [3, 0, 1], 'heights': [[0, 1, 2], [0.25, -1, 0]]},"
        "'pieces': [{'id': 'b', 'belt': {'dir': [-1, 0, 0]}, 'friction': 0.95, 'waits': true},"
        "           {'rotX': 0.123456, 'rotY': -2, 'heading': 1}],"
        "'props': [{'id': 'p', 'tag': 3}, {'id': 'q', 'radius': 0.3}], 'shuffle': [['q', 'p', "
        "'h-1']],"
        "'zones': [{'id': 'z'}], 'keepout': [{}], 'plates': [{'id': 't'}], 'hoops': [{'id': 'o'}],"
        "'launchers': [{'balls': ['q', 'q']}, {}], 'doors': [{'id': 'd'}], 'wind': [{'dir': [0, 0, "
        "1]}],"
        "'movers': [{'group': 'g', 'speed': [2, 3], 'axis': 'z'}], 'scenery': [{'type': 'fence', "
        "'colour': 255}],"
        "'stacks': [{'id': 'h', 'count': 90, 'spread': [6, 3, 6]}],"
        "'opponents': [{'route': [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}],"
        "'objectives': [{'id': 'a', 'type': 'propsInZone', 'zone': 'z', 'stack': 'h', 'latch': "
        "false},"
        "  {'type': 'allPropsInZone', 'zone': 'z', 'props': ['q', 'p'], 'after': 'a'},"
        "  {'type': 'propThroughHoop', 'prop': 'h-3', 'hoop': 'o', 'fails': true},"
        "  {'type': 'propAbove', 'prop': 'q', 'height': 7}, {'type': 'platePressed', 'plate': "
        "'t'}],"
        "'triggers': [{'when': 'goal', 'goal': 'a', 'ends': true, 'actions': [{'do': 'start', "
        "'target': 'b'},"
        "    {'do': 'stop', 'target': 'g'}, {'do': 'close', 'target': 'd'}]},"
        "  {'when': 'zone', 'zone': 'z', 'prop': 'q', 'actions': [{'do': 'camera', 'lookAt': [1, "
        "1, 1]},"
        "    {'do': 'say', 'speaker': 'Crane', 'text': 'Mind out'}]}]");
    assert_can_be_made(&model.level);
    draft_destroy(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_campaign_level_can_be_made_from_bare_ground),
        cmocka_unit_test(so_can_one_that_uses_what_the_campaign_may_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
