#include "base/random.h"
#include "edit/level/form.h"
#include "edit/level/stock.h"
#include "screens/fit.h"

#define OPEN "click builder; wait 0.6"
// A crate before the start, a zone beyond it, and the objective that joins them.
#define ERRAND                                                                                     \
    OPEN "; click ground.0,-4; click ware.zone; click ground.0,2; click page.goals;"               \
         "click add.objectives; expect Get crate into zone"

// The level in the first draft's file, which holds each edit as soon as it is made.
static Level saved_draft(Player *player) {
    Bytes text = {0};
    assert_true(file_read(player_file(player, "levels/draft-0001.json").text, &text, NULL));
    Json *json = json_parse(text.data, text.size, NULL);
    Level level;
    Problems changes = {0};
    assert_true(level_read(&level, json, &changes, NULL));
    assert_string_equal(changes.count ? changes.items[0].message : "", "");
    json_destroy(json);
    bytes_destroy(&text);
    return level;
}

static Vec3 saved_vector(Player *player, const char *path) {
    Level level = saved_draft(player);
    Slot slot = slot_find(&level, path);
    assert_non_null(slot.record);
    Vec3 vector = *(Vec3 *)slot_member(&slot);
    level_destroy(&level);
    return vector;
}

static void assert_saved(Player *player, const char *path, float x, float y, float z) {
    Vec3 saved = saved_vector(player, path);
    assert_near(saved.x, x, 0.002);
    assert_near(saved.y, y, 0.002);
    assert_near(saved.z, z, 0.002);
}

static uint64_t saved_digest(Player *player) {
    Level level = saved_draft(player);
    uint64_t digest = level_digest(&level);
    level_destroy(&level);
    return digest;
}

static void things_are_placed_moved_resized_turned_copied_and_undone(void **state) {
    Player *player = *state;
    play(player, OPEN "; click ware.ground; drag ground.2,0 ground.8,4");
    assert_saved(player, "pieces.0.pos", 5, 0.75f, 2);
    assert_saved(player, "pieces.0.size", 6, 1.5f, 4);
    play(player, "key R; key 2; click thing.pieces.0; key R");
    assert_saved(player, "pieces.0.size", 4, 1.5f, 6);
    play(player, "key PageUp; key ArrowUp");
    assert_saved(player, "pieces.0.pos", 5, 1.25f, 2.5f);

    play(player, "key PageDown; drag handle.front ground.4,12");
    Vec3 size = saved_vector(player, "pieces.0.size"), at = saved_vector(player, "pieces.0.pos");
    assert_between(size.z, 9, 13);
    assert_near(size.z, grid_snap(size.z), 0);
    assert_near(at.z - size.z / 2, -0.5, 0.002);
    play(player, "key Ctrl+Z");
    assert_saved(player, "pieces.0.size", 4, 1.5f, 6);

    play(player, "key Ctrl+D; key Ctrl+C; expect Copied 1 thing; key Ctrl+V; click ground.-8,-2");
    assert_saved(player, "pieces.1.pos", 1, 0.75f, 2.5f);
    assert_saved(player, "pieces.2.pos", -8, 0.75f, -2);
    play(player, "click ware.crate; click ground.6,-4; key 2; drag thing.props.0 thing.pieces.0");
    assert_near(saved_vector(player, "props.0.pos").y, 2, 0.002);
    play(player, "click undo");
    assert_saved(player, "props.0.pos", 6, 0.5f, -4);
}

static float saved_degrees(Player *player, const char *path) {
    Level level = saved_draft(player);
    Slot slot = slot_find(&level, path);
    float angle = field_number(&slot.field, slot.record);
    level_destroy(&level);
    return angle * DEGREES_PER_RADIAN;
}

static void the_start_is_turned_by_key_handle_and_row_and_the_machine_faces_that_way(void **state) {
    Player *player = *state;
    play(player,
         OPEN "; click ware.zone; click ground.-8,-8; click page.goals; click add.objectives;"
              "key 2; click thing.spawn; key Shift+R; key T");
    assert_near(saved_degrees(player, "facing"), -75, 0.01);
    play(player, "drag handle.turn ground.4,-4");
    assert_between(saved_degrees(player, "facing"), 29.99, 60.01);
    play(player, "key Ctrl+Z");
    assert_near(saved_degrees(player, "facing"), -75, 0.01);
    play(player, "click field.facing; type 180; key Enter; click ware.start; key R; click "
                 "ground.2,-8");
    assert_near(saved_degrees(player, "facing"), -90, 0.01);
    assert_saved(player, "spawn", 2, 1, -8);

    play(player, "click test; wait 0.6");
    player_take_preset(player, "rover");
    play(player,
         "key Tab; down W; until Solved!; up W; click ending.builder; expect Proven;"
         "key 2; click thing.spawn; key T; expect proof is void; key Ctrl+Z; expect Proven");
}

static void a_crate_is_turned_in_the_hand_and_by_its_handle(void **state) {
    Player *player = *state;
    play(player, OPEN "; key T; click ground.0,0");
    assert_near(saved_degrees(player, "props.0.rotY"), 15, 0.01);
    play(player, "key 2; drag handle.turn ground.0,-6");
    assert_between(saved_degrees(player, "props.0.rotY"), 29.99, 60.01);
    assert_saved(player, "props.0.pos", 0, 0.5f, 0);
}

static void the_course_runs_while_it_is_edited(void **state) {
    Player *player = *state;
    play(player, OPEN "; click tab.moving; click ware.mover; click ground.0,0; wait 0.5");
    Vec2 laid = rect_centre(player_widget(player, "thing.movers.0")->rect);
    assert_true(vec2_distance(rect_centre(player_widget(player, "running.movers.0")->rect), laid) >
                20);
    assert_saved(player, "movers.0.pos", 0, 0.5f, 0);
}

static void deleting_a_crate_takes_its_objective_and_says_so(void **state) {
    Player *player = *state;
    play(player, ERRAND "; expect Ready.; key 3; click thing.props.0;"
                        "expect Get crate into zone\" needed it; expect There are no objectives;"
                        "click test; expect It cannot be played yet");
    assert_on_screen(player, "builder");
    play(player, "key Ctrl+Z; expect-not There are no objectives; click ware.no-go;"
                 "click ground.0,-8; click problem.0; expect Start: the machine would start in");
    player_widget(player, "field.spawn.x");
}

static void what_is_typed_is_kept_when_the_course_is_clicked(void **state) {
    Player *player = *state;
    play(player, OPEN "; click ground.0,0; click field.props.0.pos.y; type 3; click ground.4,4");
    assert_saved(player, "props.0.pos", 0, 3, 0);
    play(player, "key Ctrl+Z; click page.level; click field.name; type Dock \\ 100%%; key Enter;"
                 "click field.par; type soon; key Enter; expect is not a number");
    assert_saved(player, "props.0.pos", 0, 3, 0);
    player_restart(player, 1280, 720);
    play(player, OPEN "; expect Dock \\ 100%%");
}

static void test_play_has_the_rules_and_leaves_the_draft_as_it_was(void **state) {
    Player *player = *state;
    play(player, "click challenges; click fun; key Esc; " ERRAND
                 "; click page.rules; click field.bans.flight");
    uint64_t digest = saved_digest(player);
    play(player, "click test; wait 0.6; expect-not Fun mode");
    assert_false(player_widget(player, "part.propeller")->enabled);
    player_take_preset(player, "rover");
    play(player, "key Tab; down W; wait 0.8; up W; key Esc; click back");
    assert_on_screen(player, "builder");
    assert_int_equal(saved_digest(player), digest);
    play(player, "key Ctrl+Z; key Ctrl+Z; expect There are no objectives");
}

static void a_win_does_not_overwrite_what_another_window_has_saved(void **state) {
    Player *player = *state;
    play(player, ERRAND "; click test; wait 0.6");
    player_take_preset(player, "rover");
    const char *theirs = "{\"kind\": \"level\", \"version\": 1, \"name\": \"Theirs\"}";
    assert_true(file_write(player_file(player, "levels/draft-0001.json").text, theirs,
                           strlen(theirs), NULL));
    play(player, "key Tab; down W; until Solved!; up W; click ending.builder; expect Proven");

    Level level = saved_draft(player);
    assert_string_equal(level.name, "Theirs");
    assert_false(level.has_proof);
    level_destroy(&level);
    assert_true(file_exists(player_file(player, "levels/draft-0002.json").text));
}

static void a_campaign_level_is_opened_as_a_copy_that_stays_out_of_the_tally(void **state) {
    Player *player = *state;
    play(player,
         OPEN "; click levels; wait 0.2; click levels.campaign; click open.loading-bay; wait 0.6;"
              "expect Proven; click field.par; type 33; key Enter; expect Proven;"
              "click page.world; click field.gravity; type -3; key Enter; expect proof is void");
    Level copy = saved_draft(player);
    assert_false(copy.has_proof);
    assert_string_equal(copy.id, "custom");
    level_destroy(&copy);
    play(player,
         "click back; click challenges; click filter.own; wait 0.3; click level.draft-0001.edit");
    assert_on_screen(player, "builder");
    play(player, "key Ctrl+Z; expect Proven");
}

static void hills_are_raised_by_holding_the_button_and_undone_at_once(void **state) {
    Player *player = *state;
    play(player, OPEN "; key 4; drag ground.2,2 ground.4,2; click brush.point; click ground.2,2");
    Level level = saved_draft(player);
    assert_true(level.layout.terrain.rows.count >= 11);
    level_destroy(&level);
    play(player, "expect Height; key Ctrl+Z");
    level = saved_draft(player);
    assert_int_equal(level.layout.terrain.rows.count, 0);
    level_destroy(&level);
}

// Out of sight in the rail will do: it scrolls.
static void assert_rows_are_drawn(Player *player, FormRows *rows) {
    const Ui *ui = loop_inspect(player->puppet.loop);
    ARRAY_EACH (row, rows) {
        WidgetId id = ui_id("%s.%s%s", row->kind == ROW_ADD ? "add" : "field", row->path.text,
                            row->kind == ROW_VECTOR ? ".y" : "");
        bool drawn = row->kind == ROW_HEADING;
        ARRAY_EACH (widget, &ui->widgets) {
            drawn = drawn || (text_equal(widget->id.text, id.text) && widget->enabled);
        }
        assert_string_equal(drawn ? id.text : "nothing", id.text);
    }
    ARRAY_FREE(rows);
}

static void every_ware_can_be_placed_and_has_a_control_for_each_row(void **state) {
    static const char *const pages[PAGE_COUNT] = {"level", "world", "rules", "goals"};
    Player *player = *state;
    Stock stock = stock_create();
    FormRows rows = {0};
    play(player, ERRAND "; click add.triggers");
    Level level = saved_draft(player);
    for (int page = 0; page < PAGE_COUNT; page++) {
        play(player, "click page.%s", pages[page]);
        form_of_page(&rows, &level, (FormPage)page);
        assert_rows_are_drawn(player, &rows);
    }
    level_destroy(&level);
    const char *tab = "basics";
    ARRAY_EACH (ware, &stock) {
        if (!text_equal(tab, ware->tab)) {
            play(player, "click tab.%s", tab = ware->tab);
        }
        const Widget *tile =
            ui_find(loop_inspect(player->puppet.loop), ui_id("ware.%s", ware->id).text);
        if (!tile || tile->visible.width < 20) {
            play(player, "click rack.next; wait 0.4");
        }
        uint64_t before = saved_digest(player);
        play(player, "click ware.%s; click ground.6,0", ware->id);
        assert_int_not_equal(saved_digest(player), before);
        level = saved_draft(player);
        Items items = items_of(&ware->clip);
        Item item = items.items[items.count - 1];
        item.index = item.list ? field_entries(item.list, &level.layout).count - 1 : 0;
        if (items.count > 2) {
            play(player, "click selection.none; click list.%s", item_path(item).text);
        }
        form_of_item(&rows, &level, item);
        assert_rows_are_drawn(player, &rows);
        play(player, "key Ctrl+Z");
        ARRAY_FREE(&items);
        level_destroy(&level);
    }
    stock_destroy(&stock);
}

static void do_anything(Player *player, Random *random) {
    static const char *const steps[] = {"key 1",      "key 2",      "key 3",
                                        "key 4",      "key R",      "key T",
                                        "key X",      "key Q",      "key Delete",
                                        "key Up",     "key PageUp", "key Ctrl+Z",
                                        "key Ctrl+Y", "key Ctrl+A", "key Ctrl+C",
                                        "key Ctrl+V", "key Ctrl+D", "key Enter",
                                        "key Esc",    "type 3",     "type -250; key Enter",
                                        "wheel -1"};
    Puppet *puppet = &player->puppet;
    const Ui *ui = loop_inspect(puppet->loop);
    const Widget *widget = &ui->widgets.items[random_below(random, ui->widgets.count)];
    for (int tries = 0; tries < 2 && text_starts_with(widget->id.text, "ground."); tries++) {
        widget = &ui->widgets.items[random_below(random, ui->widgets.count)];
    }
    Vec2 at = rect_centre(widget->visible);
    int choice = random_below(random, 20);
    if (!ui_find(ui, "page.level")) {
        play(player, ui_find(ui, "builder") ? "click builder" : "key Esc");
    } else if (choice < 10) {
        puppet_click(puppet, at, choice ? MOUSE_LEFT : MOUSE_RIGHT);
    } else if (choice < 14) {
        // The button may be left down, through whatever comes next.
        puppet_move(puppet, at);
        puppet_send(puppet, (Event){.kind = EVENT_MOUSE_DOWN});
        puppet_move(puppet, vec2(at.x + 70, at.y - 40));
        puppet_send(puppet, (Event){.kind = choice == 10 ? EVENT_MOUSE_MOVE : EVENT_MOUSE_UP});
    } else {
        play(player, "%s", steps[random_below(random, COUNT_OF(steps))]);
    }
}

static void after_any_input_the_draft_is_saved_as_its_reader_would_leave_it(void **state) {
    Player *player = *state;
    Random random = {1};
    play(player, ERRAND "; click add.triggers");
    uint64_t start = saved_digest(player);
    for (int step = 0; step < 500; step++) {
        do_anything(player, &random);
    }
    assert_int_not_equal(saved_digest(player), start);
}

static void the_builder_fits_every_screen(void **state) {
    Player *player = *state;
    play(player, OPEN);
    assert_fits(player, NULL);
    play(player, "click ware.heap; click ground.0,0; click palette.stacks.0.colour");
    assert_fits(player, NULL);
    play(player, "click page.goals; click add.objectives; click add.triggers; click tab.scenery");
    assert_fits(player, NULL);
    play(player, "click page.world; click field.fog; click tool.hills");
    assert_fits(player, NULL);
    play(player, "click page.rules; click tool.place; click tab.moving");
    assert_fits(player, NULL);
    play(player, "click help");
    assert_fits(player, NULL);
    play(player, "key Esc; click levels");
    assert_fits(player, NULL);
    play(player, "key Esc; key Esc; key Esc");
    assert_on_screen(player, "title");
}

static void a_finger_can_build(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    play(player,
         "tap builder; wait 0.6; tap ground.0,0; tap ware.zone; tap ground.-4,4; tap page.goals;"
         "tap add.objectives; tap test");
    assert_on_screen(player, "studio");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(things_are_placed_moved_resized_turned_copied_and_undone),
        PLAYER_TEST(the_start_is_turned_by_key_handle_and_row_and_the_machine_faces_that_way),
        PLAYER_TEST(a_crate_is_turned_in_the_hand_and_by_its_handle),
        PLAYER_TEST(the_course_runs_while_it_is_edited),
        PLAYER_TEST(deleting_a_crate_takes_its_objective_and_says_so),
        PLAYER_TEST(what_is_typed_is_kept_when_the_course_is_clicked),
        PLAYER_TEST(test_play_has_the_rules_and_leaves_the_draft_as_it_was),
        PLAYER_TEST(a_win_does_not_overwrite_what_another_window_has_saved),
        PLAYER_TEST(a_campaign_level_is_opened_as_a_copy_that_stays_out_of_the_tally),
        PLAYER_TEST(hills_are_raised_by_holding_the_button_and_undone_at_once),
        PLAYER_TEST(every_ware_can_be_placed_and_has_a_control_for_each_row),
        PLAYER_TEST(after_any_input_the_draft_is_saved_as_its_reader_would_leave_it),
        PLAYER_TEST(the_builder_fits_every_screen),
        PLAYER_TEST(a_finger_can_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
