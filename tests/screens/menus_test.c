// The menus, and documents that are pasted, dropped or read back from the saves.
#include "screens/player.h"

#define PACK                                                                                       \
    "{'id': 'heavy', 'name': 'Heavy', 'parts': [{'id': 'anvil', 'name': 'Anvil', 'cost': 7}]}"
#define MACHINE                                                                                    \
    "{'name': 'Smith', 'parts': [{'id': 'a', 'type': 'core', 'cell': [0, 0, 0]},"                  \
    "{'id': 'b', 'type': 'heavy:anvil', 'cell': [0, 1, 0]}]}"

static void the_menus_work_by_keys_and_by_gamepad_and_esc_backs_out(void **state) {
    Player *player = *state;
    play(player, "key Enter; key Right; key Enter; expect %s; key Esc",
         level_name_after("first-bolts").text);
    assert_on_screen(player, "studio");
    play(player, "key Esc; expect Leave this challenge?; key Esc; expect-not Leave this; key Esc;"
                 "key Enter; key Esc");
    assert_on_screen(player, "title");
    play(player, "pad down 1; pad down 0; pad south 1; pad south 0");
    assert_on_screen(player, "garage");
    play(player, "pad east 1");
    assert_on_screen(player, "title");
}

static void a_pasted_level_is_kept_once_apart_from_the_campaign(void **state) {
    Player *player = *state;
    player_open_level(player, "'par': 9999");
    play(player, "expect outside 5 to 3600");
    player_open_level(player, "'par': 9999");
    player_restart(player, 1280, 720);
    play(player, "click challenges; click filter.own; expect Trial; expect-not Loading Bay");
    Paths names = {0};
    folder_list(player_file(player, "levels").text, &names, NULL);
    assert_int_equal(names.count, 1);
    *strchr(names.items[0].text, '.') = '\0';
    play(player,
         "click level.%s.share; click share.code; click level.%s.remove; click confirm.yes; "
         "expect-not Trial;"
         "click back; click open; expect Opened Trial",
         names.items[0].text, names.items[0].text);
    ARRAY_FREE(&names);
}

static void what_cannot_be_opened_is_named_and_changes_nothing(void **state) {
    Player *player = *state;
    play(player, "paste hello; expect The clipboard:; drop LICENSE; expect LICENSE:;"
                 "paste CTP1zTY3BCsIwEAX_5Z1XaVAv-wde_AAl; expect damaged");
    assert_on_screen(player, "title");
}

static void a_machine_gets_its_parts_back_when_their_pack_arrives(void **state) {
    Player *player = *state;
    play(player, "paste " MACHINE "; expect 1 unknown part is kept aside");
    player_restart(player, 1280, 720);
    play(player, "click yard; paste " PACK "; expect Installed Heavy; expect-not kept aside");
    assert_near(player_reading(player, "budget"), 7, 0);
    player_restart(player, 1280, 720);
    play(player,
         "click yard; click search; type anv; click part.heavy:anvil; click face.0,0,0.left");
    assert_near(player_reading(player, "budget"), 14, 0);
}

static void a_pack_is_previewed_as_it_is_typed_and_travels_as_a_code(void **state) {
    Player *player = *state;
    play(player, "click parts; expect Girder; click pack.text; key Ctrl+A;"
                 "type {'name': 'Mine', 'parts': [{'name': 'Lump', 'cost': 900}; expect line 1:");
    assert_false(player_widget(player, "pack.install")->enabled);
    play(player,
         "type ]}; expect Lump; expect costs 200; expect 900 is outside 0 to 200;"
         "click pack.share; click share.code; click pack.new; click confirm.yes; expect Girder;"
         "click pack.paste; expect Installed Mine; expect Lump;"
         "click pack.remove; click confirm.yes; expect None yet");
}

static void preferences_are_kept(void **state) {
    Player *player = *state;
    play(player, "click challenges; expect No flight; click fun; expect-not No flight");
    player_restart(player, 1280, 720);
    play(player, "click challenges; click level.canal-bridge; key Esc; expect Fun mode");
    assert_true(player_widget(player, "part.propeller")->enabled);
}

static void a_damaged_design_is_set_aside_and_never_overwritten(void **state) {
    Player *player = *state;
    play(player, "click yard; click face.0,0,0.up; wait 1");
    const char cut[] = "{\"parts\": [{\"id\"";
    assert_true(
        file_write(player_file(player, "designs/yard-0001.json").text, cut, sizeof cut - 1, NULL));
    player_restart(player, 1280, 720);
    play(player, "click yard; expect It was set aside; click face.0,0,0.up; wait 1");
    Bytes aside = {0};
    assert_true(
        file_read(player_file(player, "designs/yard-0001.json.damaged-1").text, &aside, NULL));
    assert_string_equal((const char *)aside.data, cut);
    bytes_destroy(&aside);
}

static void a_save_that_is_refused_is_never_called_saved(void **state) {
    Player *player = *state;
    assert_true(file_write(player_file(player, "designs").text, "", 0, NULL));
    play(player, "click yard; click face.0,0,0.up; wait 1; expect This design is not saved;"
                 "click back; expect could not be saved");
}

static void copy_folder(const char *from, const char *to) {
    Paths names = {0};
    assert_true(folder_create(to, NULL) && folder_list(from, &names, NULL));
    ARRAY_EACH (name, &names) {
        Path source = path_join(from, name->text), target = path_join(to, name->text);
        Bytes file = {0};
        if (file_read(source.text, &file, NULL)) {
            assert_true(file_write(target.text, file.data, file.size, NULL));
        } else {
            copy_folder(source.text, target.text);
        }
        bytes_destroy(&file);
    }
    ARRAY_FREE(&names);
}

static void saves_of_the_first_version_open(void **state) {
    Player *player = *state;
    copy_folder(TESTS_DIR "/screens/saves-1", player->folder);
    player_restart(player, 1280, 720);
    play(player,
         "click garage; expect Shover; click back; click parts; expect-not None yet; click back;"
         "click challenges; expect 1 /; click filter.own; expect Nudge; click filter.all; click "
         "level.loading-bay; expect Shover;"
         "expect Fun mode; click tab.saved; expect Assembly 1");
}

static void a_half_typed_pack_is_there_after_quitting(void **state) {
    Player *player = *state;
    play(player, "click parts; click pack.text; key Ctrl+A; type {'parts': [{'name': 'Half way");
    player_restart(player, 1280, 720);
    play(player, "click parts; click pack.text; type '}]}; expect Half way; click pack.new; click "
                 "confirm.yes");
    player_restart(player, 1280, 720);
    play(player, "click parts; expect-not Half way");
}

static void two_open_games_that_edit_one_design_each_keep_theirs(void **state) {
    Player *player = *state;
    play(player, "click yard; click face.0,0,0.up; wait 1");
    Player other = {{.window = player->puppet.window}, player->folder};
    other.puppet.loop = loop_create(&(LoopDef){other.puppet.window, other.folder, 1}, NULL);
    play(&other, "wait 0.1; click yard; wait 0.6; key 1; click face.0,1,0.up; wait 1");
    loop_destroy(other.puppet.loop);
    play(player, "click face.0,0,0.left; click face.0,0,0.front; wait 1; click machines;"
                 "expect 3 parts; expect 4 parts");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_menus_work_by_keys_and_by_gamepad_and_esc_backs_out),
        PLAYER_TEST(a_pasted_level_is_kept_once_apart_from_the_campaign),
        PLAYER_TEST(what_cannot_be_opened_is_named_and_changes_nothing),
        PLAYER_TEST(a_machine_gets_its_parts_back_when_their_pack_arrives),
        PLAYER_TEST(a_pack_is_previewed_as_it_is_typed_and_travels_as_a_code),
        PLAYER_TEST(preferences_are_kept),
        PLAYER_TEST(saves_of_the_first_version_open),
        PLAYER_TEST(a_damaged_design_is_set_aside_and_never_overwritten),
        PLAYER_TEST(a_save_that_is_refused_is_never_called_saved),
        PLAYER_TEST(a_half_typed_pack_is_there_after_quitting),
        PLAYER_TEST(two_open_games_that_edit_one_design_each_keep_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
