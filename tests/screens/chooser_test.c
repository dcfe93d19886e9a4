// Opening a file by a button, outside a browser.
#include "screens/fit.h"

static void put(Player *player, const char *name, const char *text) {
    assert_true(file_write(player_file(player, name).text, text, strlen(text), NULL));
}

static void a_file_is_found_by_clicks_and_its_folder_is_remembered(void **state) {
    Player *player = *state;
    assert_true(folder_create(player_file(player, "exports/from Zoë").text, NULL));
    put(player, "exports/from Zoë/a level.json", "{\"kind\": \"level\", \"name\": \"Found\"}");
    put(player, "exports/notes.txt", "milk, eggs");
    play(player, "click open.file");
    assert_fits(player, player->folder);
    play(player, "click file.notes.txt; wait 0.1; expect notes.txt:; click open.file;"
                 "key Down; key Enter; key Down; key Enter; wait 0.1; expect Opened Found;"
                 "click back; click confirm.yes; click back; click open.file; expect a level.json;"
                 "click chooser.up; expect notes.txt; key Esc; expect-not notes.txt\n");
    assert_on_screen(player, "title");
}

static void a_profile_is_imported_by_its_typed_path(void **state) {
    play(*state,
         "click settings; click settings.profile; click profile.open; click chooser.path;"
         "type gone.json; key Enter; expect gone.json: no such file; click chooser.path;"
         "type '%s/ui/../screens/profile-1.json' ; key Enter; wait 0.1; expect Imported 4 machines",
         TESTS_DIR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_file_is_found_by_clicks_and_its_folder_is_remembered),
        PLAYER_TEST(a_profile_is_imported_by_its_typed_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
