// Worlds, through the screens: building, playing, the garage, and keeping them.

#include "profile/world_shelf.h"
#include "screens/fit.h"

static void play_file(Player *player, const char *path) {
    Bytes script = {0};
    assert_true(file_read(path, &script, NULL));
    for (const char *line = (const char *)script.data; *line; line += strspn(line, "\n")) {
        int length = (int)strcspn(line, "\n");
        if (line[0] != '#') {
            play(player, "%.*s", length, line);
        }
        line += length;
    }
    bytes_destroy(&script);
}

static void start_plain(Player *player) {
    play(player, "click worlds; click starter.plain; click new.start");
}

static void a_world_is_built_driven_walked_in_and_found_again_after_quitting(void **state) {
    Player *player = *state;
    play_file(player, TESTS_DIR "/screens/first-world.ui");
    Vec3 walker = player_place(player, "walker");
    player_restart(player, 1280, 720);
    play(player, "click worlds; expect Test track; expect 4 blocks · 2 machines; click world-0001;"
                 "wait 0.5; expect Jump");
    assert_true(vec3_distance(player_place(player, "walker"), walker) < 0.05f);
    play(player, "key Esc; wait 1");
    assert_true(player_place(player, "machine.2").z > 5.2f); // it stood at 4.75
    assert_between(player_place(player, "machine.2").z - player_place(player, "machine.1").z, 1, 4);
    assert_near(player_place(player, "top.6.2").y, 0.625, 0.01);
    play(player, "key Esc");
    assert_on_screen(player, "worlds");
}

static void drag_between(Player *player, const char *from, const char *to) {
    float scale = loop_inspect(player->puppet.loop)->scale;
    Vec2 a = rect_centre(player_widget(player, from)->rect);
    Vec2 b = rect_centre(player_widget(player, to)->rect);
    play(player, "drag %.0f %.0f %.0f %.0f; wait 0.1", a.x * scale, a.y * scale, b.x * scale,
         b.y * scale);
}

static void blocks_are_dragged_erased_and_brought_back_by_undo(void **state) {
    Player *player = *state;
    start_plain(player);
    play(player, "click depth.more");
    drag_between(player, "top.0.0", "top.4.2");
    assert_near(player_place(player, "top.2.2").y, 2, 0.01);
    play(player, "click world.settings; expect 30 of 8000000; key Esc; key 3; click depth.less;"
                 "click top.2.2; wait 0.1");
    assert_near(player_place(player, "top.2.2").y, 1, 0.01);
    play(player, "key Ctrl+Z; wait 0.1; click undo; wait 0.1");
    assert_near(player_place(player, "top.2.2").y, 0, 0.01);
    play(player, "click redo; wait 0.1");
    assert_near(player_place(player, "top.2.2").y, 2, 0.01);

    play(player, "click piece.marker; click top.-4.0; wait 0.1; click marker.name; key Ctrl+A;"
                 "type Loading Bay; key Enter; wait 0.1; expect loading-bay; expect-not marker-1;"
                 "click undo; wait 0.1; expect marker-1; expect-not loading-bay");
}

static void the_world_runs_on_in_the_garage_and_a_machine_comes_back_changed(void **state) {
    Player *player = *state;
    start_plain(player);
    play(player, "click piece.machine; click preset.rover; click top.0.0; click piece.belt");
    drag_between(player, "top.-4.-4", "top.-4.8");
    play(player,
         "click piece.crate; click top.-4.-4; click fleet; click fleet.1; click machine.edit");
    assert_on_screen(player, "studio");
    play(player, "click part.block; click face.0,1,0.up; wait 4; click mode.world; wait 0.2;"
                 "expect Refitted Rover; expect Fleet · 1");
    assert_true(player_place(player, "crate.2").z > 1);
    play(player, "click machine.edit; expect 15.4 kg; key Esc; key Esc; wait 0.1");
    assert_on_screen(player, "world");

    play(player, "click mode.garage; key Tab; wait 0.1; click top.6.0; wait 0.1; expect Fleet · 2;"
                 "click fleet.1; click machine.remove; wait 0.1; expect Fleet · 1");
}

static void a_click_takes_a_machine_s_controls_and_a_click_elsewhere_lets_go(void **state) {
    Player *player = *state;
    start_plain(player);
    play(player, "click piece.machine; click preset.rover; click top.2.6; click mode.play; wait 1;"
                 "click machine.1; wait 0.2; expect Get out; down W; wait 1");
    assert_true(player_reading(player, "speed") > 3);
    play(player, "up W; click-at 200 300; wait 0.2; expect Jump");
}

static void a_gamepad_gets_in_and_out_by_a_button_that_the_machine_leaves_free(void **state) {
    Player *player = *state;
    start_plain(player);
    play(player,
         "click piece.machine; click preset.rover; click top.0.0; click fleet; click fleet.1;"
         "click machine.drive; wait 0.5; pad south 1; wait 0.3; pad south 0; expect Jump;"
         "expect Pad south; pad south 1; pad south 0; expect Get out");
    play(player, "key Esc; click machine.choose; click preset.gantry; click top.8.8; click fleet.2;"
                 "click machine.drive; wait 0.5; pad south 1; pad south 0; expect Get out;"
                 "pad east 1; pad east 0; expect Jump");
}

static void a_world_saves_itself_and_its_list_reads_only_cards(void **state) {
    Player *player = *state;
    start_plain(player);
    play(player, "click top.0.0; wait 2.5");
    Path file = player_file(player, "worlds/world-0001.json");
    Bytes text = {0};
    assert_true(file_read(file.text, &text, NULL));
    assert_contains((const char *)text.data, "\"0,0,0\":[[3,1],");
    bytes_destroy(&text);

    play(player, "click back");
    file_write(file.text, "{\"chunks\": {", 12, NULL);
    play(player, "click back; click worlds; expect 1 block · 0 machines");
    assert_true(file_exists(file.text)); // reading it would have set it aside
    play(player, "click world-0001; expect This is its latest backup");
    assert_on_screen(player, "world");
    assert_true(file_exists(player_file(player, "worlds/world-0001.json.damaged-1").text));
}

static void save_at(const Store *store, ShelvedWorld *world, int minute) {
    Bytes text = {0}, packed = {0};
    text_append(&text, "{\"kind\": \"world\", \"name\": \"At %d\"}", minute);
    world_shelf_pack(&packed, store, world, &text, 1000000000 + (int64_t)minute * 60000);
    assert_true(world_shelf_write(&(ByteReader){packed.data, packed.size}, NULL));
    bytes_destroy(&text);
    bytes_destroy(&packed);
}

static void backups_roll_and_two_open_games_each_keep_their_own(void **state) {
    Player *player = *state;
    Store store = {player_file(player, "")};
    ShelvedWorld world = world_shelf_fresh(&store, 0);
    for (int minute = 0; minute <= 30; minute++) {
        save_at(&store, &world, minute);
    }
    ShelvedWorld twin = world_shelf_card(&store, "world-0001");
    play(player,
         "click worlds; click world-0001.backups; click backup.4; expect At 16 copy; click back;"
         "click world-0001.backups; click backup.1; expect At 28 copy; click back");
    save_at(&store, &world, 31);
    save_at(&store, &twin, 32);
    assert_string_equal(world.name.text, "world-0001");
    assert_string_equal(twin.name.text, "world-0004");
    play(player, "click world-0001.remove; click confirm.yes");
    Paths left = store_names(&store, SHELF_WORLD_BACKUPS);
    ARRAY_EACH (name, &left) {
        assert_false(text_starts_with(name->text, "world-0001"));
    }
    ARRAY_FREE(&left);
}

static void a_world_comes_in_as_an_older_code_and_goes_out_as_one_of_ours(void **state) {
    Player *player = *state;
    Path code = player_file(player, "code.txt");
    play(player,
         "drop " TESTS_DIR "/world/samples/two-bricks.ctpw1.txt; expect Opened Untitled world;"
         "click world.settings; click world.share; click share.code; clipboard %s; drop %s;"
         "click back; expect 2 blocks; click world-0002; click world.settings; expect 2 of 8000000",
         code.text, code.text);
}

static void a_saved_profile_holds_the_worlds_and_adds_none_twice(void **state) {
    Player *player = *state;
    Path code = player_file(player, "code.txt");
    start_plain(player);
    play(player,
         "click top.0.0; click back; click back; click settings; click settings.profile; click "
         "profile.export;"
         "click share.code; clipboard %s; drop %s; click back; click worlds;"
         "click world-0001.remove; click confirm.yes; expect-not 1 block; drop %s; drop %s;"
         "click back; click worlds; expect 1 block",
         code.text, code.text, code.text, code.text);
    Paths names = store_names(&(Store){player_file(player, "")}, SHELF_WORLDS);
    assert_int_equal(names.count, 1);
    ARRAY_FREE(&names);
}

static void a_save_that_storage_refuses_is_told_and_the_world_is_not_left_unawares(void **state) {
    Player *player = *state;
    file_write(player_file(player, "worlds").text, "", 0, NULL);
    start_plain(player);
    play(player, "expect This world is not saved; click back; expect Leave without saving;"
                 "click confirm.no; click rescue; expect Share this world; key Esc");
    file_remove(player_file(player, "worlds").text, NULL);
    play(player, "click back");
    assert_on_screen(player, "worlds");
    assert_true(file_exists(player_file(player, "worlds/world-0001.json").text));
}

static void every_screen_of_worlds_fits(void **state) {
    static const char *const steps[] = {
        "click worlds",
        "click starter.hills",
        "key Esc; click starter.harbour; click new.start; wait 1; click fleet.3",
        "click piece.block",
        "click piece.ramp",
        "click piece.crate",
        "click tool.erase",
        "click piece.machine",
        "click preset.gantry",
        "click world.settings",
        "key Esc; click help",
        "key Esc; click machine.drive; wait 1",
        "tap view; wait 0.2",
        "tap press.Enter; wait 0.5",
        "click mode.garage",
        "click mode.world; click back",
        "click world-0001.backups",
    };
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        play(player, "%s; wait 0.3", steps[i]);
        assert_fits(player, NULL);
    }
}

static void no_two_machines_are_given_one_name(void **state) {
    Player *player = *state;
    start_plain(player);
    play(player,
         "click piece.machine; click preset.rover; click top.0.0; click top.6.0; click fleet;"
         "click fleet.1; click machine.remove; wait 0.1; click top.0.6; wait 0.1");
    assert_string_equal(player_widget(player, "fleet.2")->label, "Rover 2");
    assert_string_equal(player_widget(player, "fleet.3")->label, "Rover 3");
}

static void a_marker_is_renamed_even_in_a_world_that_holds_all_it_may(void **state) {
    Player *player = *state;
    Bytes text = {0};
    bytes_append_text(&text, "{\"kind\": \"world\", \"markers\": [");
    for (int i = 1; i < WORLD_MOST_MARKERS; i++) {
        text_append(&text, "%s{\"name\": \"m%d\", \"at\": [8, 0, 8]}", i > 1 ? "," : "", i);
    }
    bytes_append_text(&text, "]}");
    Path file = player_file(player, "crowded.json");
    assert_true(file_write(file.text, text.data, text.size, NULL));
    bytes_destroy(&text);
    play(player,
         "drop %s; wait 0.5; click piece.marker; click top.6.6; wait 0.1; click marker.name;"
         "key Ctrl+A; type Depot; key Enter; wait 0.1; expect depot; expect-not marker-1;"
         "click world.settings; expect 256 of 256; key Esc; click undo; wait 0.1; expect marker-1;"
         "expect-not depot",
         file.text);
}

static void a_driver_moves_the_start_to_where_the_machine_has_got(void **state) {
    Player *player = *state;
    start_plain(player);
    play(player, "click piece.machine; click preset.rover; click top.0.0; click fleet;"
                 "click fleet.1; click machine.drive; wait 0.5; down W; wait 3; up W; wait 2;"
                 "click world.settings; click world.spawn; wait 0.1");
    Vec3 machine = player_place(player, "machine.1");
    assert_true(vec3_length(machine) > 10);
    play(player, "click back");
    Bytes text = {0};
    assert_true(file_read(player_file(player, "worlds/world-0001.json").text, &text, NULL));
    Json *world = json_parse(text.data, text.size, NULL);
    double at[3] = {0, 2, 0};
    int axis = 0;
    JSON_EACH (number, json_get(world, "spawn")) {
        assert_true(axis < 3 && json_number(number, &at[axis++]));
    }
    Vec3 spawn = {(float)at[0], (float)at[1], (float)at[2]};
    assert_between(vec3_distance(spawn, machine), 0.5, 4); // beside it, and not inside it
    json_destroy(world);
    bytes_destroy(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_world_is_built_driven_walked_in_and_found_again_after_quitting),
        PLAYER_TEST(blocks_are_dragged_erased_and_brought_back_by_undo),
        PLAYER_TEST(the_world_runs_on_in_the_garage_and_a_machine_comes_back_changed),
        PLAYER_TEST(a_click_takes_a_machine_s_controls_and_a_click_elsewhere_lets_go),
        PLAYER_TEST(a_gamepad_gets_in_and_out_by_a_button_that_the_machine_leaves_free),
        PLAYER_TEST(a_world_saves_itself_and_its_list_reads_only_cards),
        PLAYER_TEST(backups_roll_and_two_open_games_each_keep_their_own),
        PLAYER_TEST(a_world_comes_in_as_an_older_code_and_goes_out_as_one_of_ours),
        PLAYER_TEST(a_saved_profile_holds_the_worlds_and_adds_none_twice),
        PLAYER_TEST(a_save_that_storage_refuses_is_told_and_the_world_is_not_left_unawares),
        PLAYER_TEST(every_screen_of_worlds_fits),
        PLAYER_TEST(no_two_machines_are_given_one_name),
        PLAYER_TEST(a_marker_is_renamed_even_in_a_world_that_holds_all_it_may),
        PLAYER_TEST(a_driver_moves_the_start_to_where_the_machine_has_got),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
