// The title, the menus, the studio and its dialogs at every size.
#include "screens/fit.h"

#include "machine/catalogue.h"

static void visit(Player *player, const char *steps, const char *excused) {
    print_message("%s\n", steps);
    play(player, "%s", steps);
    assert_fits(player, excused);
}

static void the_title_and_the_settings_fit(void **state) {
    visit(*state, "wait 0", NULL);
    visit(*state, "click settings", NULL);
    visit(*state, "click settings.keys", NULL);
    visit(*state, "click settings.profile", NULL);
    visit(*state, "click profile.export", NULL);
}

static void the_ui_scale_enlarges_as_far_as_the_layout_fits(void **state) {
    Player *player = *state;
    play(player, "click settings; wait 0.1; click uiScale.largest");
    assert_near(loop_inspect(player->puppet.loop)->scale, 1.4, 0.001);
    player_restart(player, 3840, 2160);
    assert_near(loop_inspect(player->puppet.loop)->scale, 4.2, 0.001);
    player_restart(player, 900, 420);
    assert_near(loop_inspect(player->puppet.loop)->scale, 1, 0.001);
}

static void the_garage_and_the_parts_fit(void **state) {
    visit(*state, "click parts", NULL);
    visit(*state, "click pack.install; click pack.remove", NULL);
    visit(*state,
          "key Esc; click back; click garage; click preset.rover; click machine.keep;"
          "click back; click confirm.yes; click garage; wait 6",
          NULL);
    visit(*state, "click saved.machine-0001.rename", NULL);
    visit(*state, "key Esc; click saved.machine-0001.remove", NULL);
}

static void the_studio_and_its_dialogs_fit(void **state) {
    const char *brief = "Drive|A |The "; // its card shows only the opening lines
    visit(*state, "click challenges; click level.loading-bay; click tour.skip", brief);
    visit(*state, "click brief; click brief.hint", NULL);
    visit(*state, "key Esc; click help", NULL);
    visit(*state, "key Esc; click machines", NULL);
    visit(*state, "click preset.car; click drawer.keys; click key.KeyW", brief);
    visit(*state, "click drawer.outline; click outline.group; key Enter; click tab.saved", brief);
    visit(*state, "click selection.save; click drawer.show; key [", brief);
    visit(*state, "click tool.paint", brief);
    visit(*state, "click mode.view", brief);
    visit(*state, "key Esc; click back", NULL);
}

static void the_inspector_of_every_part_fits(void **state) {
    Player *player = *state;
    Catalogue *catalogue = catalogue_create();
    for (int i = 0; i < catalogue_count(catalogue); i++) {
        play(player,
             "paste {'name': 'One', 'parts': [{'id': 'a', 'type': '%s', 'cell': [0, 0, 0]}]};"
             "wait 0; key Ctrl+A",
             catalogue_at(catalogue, i)->id);
        assert_on_screen(player, "studio");
        assert_fits(player, NULL);
    }
    catalogue_destroy(catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_title_and_the_settings_fit),
        PLAYER_TEST(the_ui_scale_enlarges_as_far_as_the_layout_fits),
        PLAYER_TEST(the_garage_and_the_parts_fit),
        PLAYER_TEST(the_studio_and_its_dialogs_fit),
        PLAYER_TEST(the_inspector_of_every_part_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
