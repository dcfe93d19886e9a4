// Building a cave, through the screens.
#include "screens/fit.h"

static void assert_tile(Player *player, const char *id, const char *what) {
    assert_string_equal(player_widget(player, id)->label, what);
}

static void a_stroke_paints_rock_and_is_one_step_of_undo(void **state) {
    Player *player = *state;
    play(player, "click airmail; click build; wait 0.6; expect Ready.");
    assert_fits(player, NULL);
    play(player, "drag tile.10,6 tile.16,6");
    assert_tile(player, "tile.10,6", "Rock");
    assert_tile(player, "tile.13,6", "Rock");
    assert_tile(player, "tile.13,7", "Air");
    play(player, "click brush.air; click brush.medium; click tile.13,7");
    assert_tile(player, "tile.12,6", "Air");
    assert_tile(player, "tile.11,6", "Rock");
    play(player, "key Ctrl+Z");
    assert_tile(player, "tile.12,6", "Rock");
    play(player, "key Ctrl+Z");
    assert_tile(player, "tile.10,6", "Air");
    assert_false(player_widget(player, "undo")->enabled);
}

static void problems_show_as_the_cave_is_painted(void **state) {
    Player *player = *state;
    play(player,
         "click airmail; click build; wait 0.6; click brush.medium; click tile.15,12;"
         "expect in the rock; click problem.0; expect Blows toward; key Ctrl+Z; expect Ready.;"
         "click tool.cave; drag tile.21,1 tile.21,15; expect-not Ready.; expect colony");
}

static void a_cave_is_furnished_proven_and_shared_as_a_code(void **state) {
    Player *player = *state;
    play(player, "click builder; click levels; click levels.cave; wait 0.6; click tool.place;"
                 "click ware.geyser; click tile.22,10; expect Repeats every;"
                 "click tab.basics; click ware.start; click tile.27,13; expect Ready.");
    assert_fits(player, NULL);
    play(player, "click tool.select; drag thing.vents.1 tile.20,8; click selection.none;"
                 "expect 16.0, 41.0; click test; wait 0.1; key Tab; until Delivered!; wait 0.4;"
                 "click ending.builder; expect Proven; click tool.cave; wait 0.6; click tile.8,4;"
                 "expect the proof is void; key Ctrl+Z; expect Proven");
    Path code = player_file(player, "cave.txt");
    play(player,
         "click share; click share.code; clipboard %s; key Esc; click back; drop %s;"
         "key Tab; until Delivered!",
         code.text, code.text);
}

static void nothing_loose_is_turned_out_of_the_plane(void **state) {
    play(*state, "click airmail; click build; wait 0.6; key 2; click thing.spawn; key R;"
                 "expect the start cannot turn; expect-not Facing;"
                 " click tool.place; click tab.basics; click ware.crate;"
                 "key T; expect a crate turns by quarters only");
    assert_false(player_widget(*state, "undo")->enabled);
}

// How far above the place where it is laid out, on the screen.
static float risen(Player *player) {
    return player_widget(player, "thing.props.0")->rect.y -
           player_widget(player, "running.props.0")->rect.y;
}

static void a_light_crate_rides_the_wind_and_is_still_picked_where_it_was_put(void **state) {
    Player *player = *state;
    play(player, "click airmail; click build; wait 0.6; click tool.place; click tab.basics;"
                 "click ware.crate; click tile.16,10; click field.props.0.mass; type 0.3; key "
                 "Enter; wait 1");
    assert_true(risen(player) > 3);
    play(player, "key 2; click selection.none; click thing.props.0; key Left");
    assert_near(risen(player), 0, 2);
    play(player, "click field.props.0.mass; type 50; key Enter; wait 1");
    assert_true(risen(player) < -10);
}

static void no_panel_hides_either_end_of_a_new_cave(void **state) {
    static const int sizes[][2] = {{900, 420}, {1024, 768}, {1280, 720}};
    static const char *const ends[] = {"tile.0,8", "tile.31,8", "tile.0,15", "tile.31,15"};
    Player *player = *state;
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        player_restart(player, sizes[size][0], sizes[size][1]);
        play(player, "click airmail; click build; wait 0.1");
        for (int i = 0; i < COUNT_OF(ends); i++) {
            Vec2 tile = rect_centre(player_widget(player, ends[i])->visible);
            ARRAY_EACH (widget, &loop_inspect(player->puppet.loop)->widgets) {
                assert_false(widget->role == WIDGET_BLOCKER && rect_holds(widget->visible, tile));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_stroke_paints_rock_and_is_one_step_of_undo),
        PLAYER_TEST(problems_show_as_the_cave_is_painted),
        PLAYER_TEST(a_cave_is_furnished_proven_and_shared_as_a_code),
        PLAYER_TEST(nothing_loose_is_turned_out_of_the_plane),
        PLAYER_TEST(a_light_crate_rides_the_wind_and_is_still_picked_where_it_was_put),
        PLAYER_TEST(no_panel_hides_either_end_of_a_new_cave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
