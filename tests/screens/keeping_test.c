// The garage, sharing, whole profiles and the settings.
#include "base/text.h"
#include "screens/player.h"

static const char KEEP_A_CAR[] = "click garage; click preset.car; wait 0.6; click machine.keep;"
                                 "click back; click confirm.yes; click garage";

// What the game last copied.
static Bytes clipboard(Player *player) {
    Bytes text = {0};
    Event event;
    window_request_paste(player->puppet.window);
    while (events_next(window_events(player->puppet.window), &event)) {
        if (event.kind == EVENT_PASTE) {
            bytes_append_text(&text, event.text);
        }
    }
    return text;
}

// Starts the game on an empty data folder within the player's own.
static void move_house(Player *player) {
    loop_destroy(player->puppet.loop);
    Path folder = player_file(player, "elsewhere");
    player->puppet.loop = loop_create(&(LoopDef){player->puppet.window, folder.text, 1}, NULL);
    play(player, "wait 0.1");
}

static void a_saved_machine_is_renamed_copied_deleted_and_brought_back(void **state) {
    Player *player = *state;
    play(player,
         "%s; click saved.machine-0001.rename; key Ctrl+A; type Mûle; key Enter; expect Mûle;"
         "click saved.machine-0001.rename; key Ctrl+A; type Oops; key Esc; expect-not Oops;"
         "click saved.machine-0001.copy; expect Mûle copy; click saved.machine-0002.remove;"
         "click saved.machine-0001.remove; wait 9; expect-not Mûle; click undo; key Ctrl+Z",
         KEEP_A_CAR);
    player_restart(player, 1280, 720);
    play(player, "click garage");
    assert_string_equal(player_widget(player, "saved.machine-0001")->label, "Mûle");
    assert_string_equal(player_widget(player, "saved.machine-0002")->label, "Mûle copy");
}

static void a_machine_travels_as_a_link_and_as_a_file(void **state) {
    Player *player = *state;
    play(player, "click garage; click preset.car.share; wait 0.2");
    assert_false(player_widget(player, "share.link")->enabled);
    play(player, "click share.address; type example.org/yard/#old; click share.link");
    Bytes link = clipboard(player);
    assert_true(text_starts_with((const char *)link.data, "https://example.org/yard/#BOLT"));
    bytes_destroy(&link);
    play(player,
         "click preset.car.share; click share.file; click preset.car.share; click share.file;"
         "expect car-2.json; key Ctrl+V; expect Opened Car; drop %s; expect Opened Car",
         player_file(player, "exports/car.json").text);
}

static void esc_closes_only_the_topmost_dialog(void **state) {
    play(*state, "click yard; click machines; wait 0.2; click preset.car.share; expect Share this;"
                 "key Esc; expect-not Share this; expect Ready-made");
}

static void a_browser_save_is_imported_once_and_its_fault_is_named(void **state) {
    Player *player = *state;
    play(player,
         "drop tests/screens/browser-save.json; expect Imported 3 machines, 1 level and 1 pack;"
         "expect machine 2:; expect Renamed mule; expect 2 parts; expect Roamer;"
         "drop tests/screens/browser-save.json; expect Imported 0 machines, 0 levels and 0 packs;"
         "paste {'name': 'Slope', 'objectives': [{'type': 'survived', 'seconds': 1}]}; expect For "
         "the slope;"
         "paste {'kind': 'save', 'version': 2}; expect newer version");
}

static void an_exported_profile_brings_everything_to_a_new_home(void **state) {
    Player *player = *state;
    play(player, "%s; drop tests/screens/browser-save.json", KEEP_A_CAR);
    player_open_level(player, "'objectives': [{'type': 'survived', 'seconds': 1}]");
    play(player,
         "wait 0.5; click face.0,0,0.up; key Tab; until Solved; key Esc; click back;"
         "click confirm.yes; key Esc; click settings; click uiScale.small; click settings.profile;"
         "click profile.export; click share.file");
    move_house(player);
    play(player, "drop %s; expect Imported 6 machines, 2 levels and 1 pack; expect Renamed mule",
         player_file(player, "exports/boltyard-save.json").text);
    assert_float_equal(loop_inspect(player->puppet.loop)->scale, 0.7f, 0.001f);
    player_open_level(player, "'objectives': [{'type': 'survived', 'seconds': 1}]");
    play(player, "key Tab; until Solved; expect Best 1.0; expect 1 × Block");
}

static void a_profile_of_the_first_version_opens(void **state) {
    play(*state,
         "drop tests/screens/profile-1.json; expect Imported 4 machines, 1 level and 1 pack;"
         "expect Renamed mule; click back; click challenges; expect 1 /");
}

static void when_storage_refuses_the_work_can_be_kept_as_a_file(void **state) {
    Player *player = *state;
    assert_true(file_write(player_file(player, "designs").text, "", 0, NULL));
    play(player, "click yard; click face.0,0,0.up; wait 1; click rescue; click share.file");
    move_house(player);
    play(player, "drop %s; click back; click yard; wait 0.5",
         player_file(player, "exports/boltyard-save.json").text);
    player_widget(player, "placed.p2");
}

static void a_pack_that_storage_refused_is_in_that_file_too(void **state) {
    Player *player = *state;
    assert_true(file_write(player_file(player, "packs").text, "", 0, NULL));
    play(player, "click parts; click pack.text; key Ctrl+A;"
                 "type {'name': 'Mine', 'parts': [{'name': 'Lump'}]}; click pack.install;"
                 "expect Not saved; click pack.new; click packs.mine; expect Lump;"
                 "click rescue; click share.file");
    move_house(player);
    play(player, "drop %s; expect and 1 pack; click back; click parts; expect Lump",
         player_file(player, "exports/boltyard-save.json").text);
}

static void a_moved_key_works_at_once_is_shown_and_is_kept(void **state) {
    Player *player = *state;
    play(player, "click settings; click settings.keys; click key.test; key M; expect had that key;"
                 "click key.undo; key U; click key.pause; key O");
    player_restart(player, 1280, 720);
    play(player, "click yard; click face.0,0,0.up; key Ctrl+Z");
    player_widget(player, "placed.p2");
    play(player, "key Ctrl+U; key H; expect Ctrl+U; key Esc; key Tab");
    assert_null(ui_find(loop_inspect(player->puppet.loop), "placed.p2"));
    assert_on_screen(player, "studio");
    play(player, "key M; key P; expect-not Paused; key O; expect Paused; pad start 1; pad start 0");
    assert_on_screen(player, "studio");
    play(player,
         "click back; click confirm.yes; click settings; click settings.keys; click keys.reset;"
         "key Esc; click yard; key Tab");
    assert_on_screen(player, "drive");
}

static void two_open_games_keep_each_others_settings(void **state) {
    Player *player = *state;
    Player other = {{.window = player->puppet.window}, player->folder};
    other.puppet.loop = loop_create(&(LoopDef){other.puppet.window, other.folder, 1}, NULL);
    play(&other, "wait 0.1; click challenges; click fun");
    loop_destroy(other.puppet.loop);
    play(player, "click settings; click uiScale.medium");
    player_restart(player, 1280, 720);
    play(player, "click challenges; expect-not No flight");
    assert_float_equal(loop_inspect(player->puppet.loop)->scale, 0.85f, 0.001f);
}

static void tab_reaches_the_buttons_on_a_card(void **state) {
    play(*state, "click garage; key Tab; key Tab; key Tab; key Tab; key Enter;"
                 "expect Share this machine");
}

static void a_name_that_is_too_long_to_paste_says_so(void **state) {
    play(*state,
         "%s; click saved.machine-0001.rename; paste %0200d; expect There is room for;"
         "type Mule; expect-not There is room for; key Enter; expect Mule",
         KEEP_A_CAR, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_saved_machine_is_renamed_copied_deleted_and_brought_back),
        PLAYER_TEST(a_machine_travels_as_a_link_and_as_a_file),
        PLAYER_TEST(esc_closes_only_the_topmost_dialog),
        PLAYER_TEST(a_browser_save_is_imported_once_and_its_fault_is_named),
        PLAYER_TEST(an_exported_profile_brings_everything_to_a_new_home),
        PLAYER_TEST(a_profile_of_the_first_version_opens),
        PLAYER_TEST(when_storage_refuses_the_work_can_be_kept_as_a_file),
        PLAYER_TEST(a_pack_that_storage_refused_is_in_that_file_too),
        PLAYER_TEST(a_moved_key_works_at_once_is_shown_and_is_kept),
        PLAYER_TEST(two_open_games_keep_each_others_settings),
        PLAYER_TEST(tab_reaches_the_buttons_on_a_card),
        PLAYER_TEST(a_name_that_is_too_long_to_paste_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
