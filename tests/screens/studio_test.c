// Building, by mouse and keys.
#include "machine/catalogue.h"
#include "screens/player.h"

#define ROVER                                                                                      \
    "click yard; click mirror; click part.beam; click face.0,0,0.front; click face.0,0,1.front;"   \
    "click face.0,0,2.front; click part.wheel; click face.1,0,1.left; click face.1,0,3.left"

static void assert_cost(Player *player, int cost) {
    assert_near(player_reading(player, "budget"), cost, 0);
}

static Vec2 place_of(Player *player, const char *id) {
    return rect_centre(player_widget(player, id)->rect);
}

static void drag_between(Player *player, Vec2 from, Vec2 to) {
    puppet_drag(&player->puppet, from, to, MOUSE_LEFT);
}

static void every_part_can_be_found_placed_and_inspected(void **state) {
    Player *player = *state;
    Catalogue *catalogue = catalogue_create();
    play(player, "click yard");
    for (int i = 1; i < catalogue_count(catalogue); i++) {
        const PartType *type = catalogue_at(catalogue, i);
        play(player, "click search; type %s; click part.%s; click face.0,0,0.up", type->name,
             type->id);
        assert_cost(player, type->cost);
        play(player, "click placed.p2 right; expect kg · costs %d", type->cost);
        for (int s = 0; s < type->setting_count; s++) {
            const Setting *setting = &type->settings[s];
            if (setting->kind == SETTING_KEY) {
                player_scroll_to(player, ui_id("binding.%s", setting->key).text);
            } else if (!setting->imported && !setting->within) {
                player_scroll_to(player, ui_id("setting.%s", setting->key).text);
            }
        }
        play(player, "key Ctrl+Z");
    }
    catalogue_destroy(catalogue);
}

static void a_ghost_says_what_a_click_would_do(void **state) {
    Player *player = *state;
    play(player,
         "click yard; key M; click part.wheel; move face.0,0,0.left; expect Wheel ×2, mirrored;"
         "key R; expect does not bolt on by that side; click face.0,0,0.left");
    assert_cost(player, 0);
    play(player, "key Shift+R; click face.0,0,0.left; click part.block; move 800 500;"
                 "expect not attached");
    assert_cost(player, 6);
}

static void a_double_click_on_a_challenge_places_nothing(void **state) {
    Player *player = *state;
    play(player, "click challenges; click-at 480 330; key Esc; click back; click confirm.yes;"
                 "click-at 480 330; click-at 480 330");
    assert_cost(player, 0);
    play(player, "wait 1; click-at 480 330");
    assert_cost(player, 1);
}

static void a_drag_lays_a_slab_or_a_column_and_is_undone_at_once(void **state) {
    Player *player = *state;
    play(player,
         "click yard; click tab.structure; click part.panel; click face.0,0,0.up; click part.block;"
         "drag face.1,1,1.up face.-1,1,0.up");
    assert_cost(player, 3 + 6);
    play(player, "key Ctrl+Z");
    Vec2 top = place_of(player, "face.0,1,0.up");
    drag_between(player, top, vec2(top.x, top.y - 200));
    player_widget(player, "face.0,3,0.left");
    play(player, "click undo");
    assert_cost(player, 3);
}

static void parts_are_deleted_by_the_tool_by_x_and_by_the_delete_key(void **state) {
    Player *player = *state;
    play(player, ROVER "; key 3; click face.2,0,3.left");
    assert_cost(player, 12);
    play(player, "key 1; move face.0,0,3.up; key X; key 2; click face.0,0,2.up; key Delete");
    assert_cost(player, 8);
    play(player, "key Ctrl+Z; key Ctrl+Z; key Ctrl+Z; key Ctrl+Y");
    assert_cost(player, 12);
}

static void a_typed_setting_is_read_as_people_type_it_and_priced(void **state) {
    Player *player = *state;
    play(player, ROVER "; click setting.power.number; type 33 rad/s; key Enter;"
                       "click setting.torque.number; type 88,0; click-at 1100 100;"
                       "expect 33 rad/s · 88 Nm, costs 36, not 3");
    assert_cost(player, 12 + 2 * 36);
    play(player,
         "click setting.torque.number; type lots; key Enter; expect is not a number;"
         "click setting.torque.number; type 9,000; key Enter; expect goes from 2.2 to 220 Nm;"
         "click setting.torque.number; key X; key 3; key Esc; expect 220 Nm;"
         "click setting.torque.reset; click setting.power.reset");
    assert_cost(player, 18);
}

static void a_slider_drag_is_one_step_and_its_envelope_follows(void **state) {
    Player *player = *state;
    play(player, "click yard; click part.hinge; click face.0,0,0.up; expect -89°");
    Rect slider = player_widget(player, "setting.sweep")->rect;
    drag_between(player, rect_centre(slider), vec2(slider.x, slider.y));
    play(player, "expect -5°; key Ctrl+Z; expect -89°");
}

static void each_of_the_seven_bindings_can_be_chosen_and_a_key_pressed_to_bind_it(void **state) {
    static const char *const modes[][2] = {{"drive", "Forward"},
                                           {"axis", "Other way"},
                                           {"toggle", "Each press"},
                                           {"sensor", "Distance Sensor 1"},
                                           {"flight", "No flight controller"},
                                           {"always", "from the start"},
                                           {"hold", "while the key"}};
    Player *player = *state;
    play(player, "click yard; click part.sensor; click face.0,0,0.front; click tab.flight;"
                 "click part.thruster; click face.0,0,0.left");
    for (int i = 0; i < COUNT_OF(modes); i++) {
        play(player, "click binding.mode; click binding.mode.%s; expect %s", modes[i][0],
             modes[i][1]);
    }
    play(player, "click binding.pos; expect Press a key; key C; click drawer.keys;"
                 "expect It no longer changes the camera");
    assert_string_equal(player_widget(player, "key.KeyC")->label, "Jet");
}

static void two_jobs_on_one_key_are_flagged(void **state) {
    play(*state,
         "click yard; click part.hinge; click face.0,0,0.up; click part.piston;"
         "click face.0,0,0.left; click binding.pos; key R; expect R works both Hinge and Piston;"
         "click warning.clash; expect Clashes with Piston");
}

static void a_mixers_figure_can_be_overridden_and_given_back(void **state) {
    Player *player = *state;
    play(player, "click yard; click part.propeller; click face.0,0,0.up; click tab.avionics;"
                 "click part.controller; click face.0,0,0.front; expect now flies 1 rotor");
    player_scroll_to(player, "mixer.p2");
    play(player, "click mixer.p2");
    player_scroll_to(player, "setting.gains.climb.number");
    assert_near(player_reading(player, "setting.gains.climb.number"), 1, 0);
    play(player, "click setting.gains.climb.number; type 0.4; key Enter");
    assert_near(player_reading(player, "setting.gains.climb.number"), 0.4, 1e-6);
    play(player, "click setting.gains.climb.reset");
    assert_near(player_reading(player, "setting.gains.climb.number"), 1, 0);
}

static void a_dollys_run_is_told_in_words(void **state) {
    play(*state, "click yard; click tab.structure; click part.rail; click face.0,0,0.front;"
                 "click face.0,0,1.front; click face.0,0,2.front; click tab.manipulator;"
                 "click part.dolly; click face.0,0,1.up;"
                 "expect Runs 1 m one way, to an open end, and 0 m the other, to a stop.");
}

static void seized_and_disconnected_parts_are_listed_and_a_click_goes_to_them(void **state) {
    Player *player = *state;
    play(player,
         "click yard; click face.0,0,0.left; click part.hinge; click face.0,0,0.up;"
         "click part.beam; click face.0,1,0.up; click part.block; click face.1,0,0.front;"
         "click face.1,0,1.up; click face.1,1,1.up; expect The Hinge is seized;"
         "click part.truss; click-at 850 480; expect The Truss is disconnected;"
         "click warning.seized; expect Seized: both sides; click warning.disconnected; wait 2");
    assert_near(place_of(player, "placed.p8").x, 640, 40);
}

static void a_box_selects_and_the_selection_moves_and_is_duplicated(void **state) {
    Player *player = *state;
    play(player, ROVER "; key M; key 2; drag 340 200 900 520; expect 8 parts; key PageUp;"
                       "click face.0,1,2.up; drag face.0,1,2.up face.1,1,2.up; move face.2,1,2.up;"
                       "key Ctrl+Z; move face.-1,1,2.up; key Ctrl+D; click face.0,1,3.up");
    assert_cost(player, 20);
}

static void a_copy_is_pasted_in_another_challenge_unless_it_is_banned_there(void **state) {
    Player *player = *state;
    play(player, ROVER "; key Ctrl+A; key Ctrl+C; expect Copied 8 parts");
    player_open_level(player, "'bans': ['wheels']");
    play(player, "key Ctrl+V; expect Wheel is banned here");
    player_open_level(player, "'bans': ['flight']");
    play(player, "key Ctrl+Shift+V; key Ctrl+Shift+V; expect there already");
    assert_cost(player, 18);
}

static void a_group_is_named_and_kept_on_the_rack(void **state) {
    Player *player = *state;
    play(player, ROVER "; key 2; click face.0,0,3.up; down Shift; click face.2,0,3.left; up Shift;"
                       "key Ctrl+G; type Vorderachse ü; key Enter; click group.g1.save");
    player_restart(player, 1280, 720);
    play(
        player,
        "click challenges; click level.loading-bay; key Esc; click tab.saved; expect Vorderachse ü;"
        "click assembly.machine-0001; click face.0,0,0.front; click drawer.outline; move group.g1");
    assert_cost(player, 5);
}

static void a_slice_lets_a_click_through_and_q_takes_the_part_pointed_at(void **state) {
    Player *player = *state;
    play(player, "click yard; click part.truss; click face.0,0,0.front; click tab.structure; click "
                 "part.panel;"
                 "click face.0,0,0.up; key [; expect Sliced at layer 0; move face.0,0,1.up; key Q;"
                 "move face.0,0,1.left; expect Truss; click face.0,0,1.left");
    assert_cost(player, 2 + 3 + 2);
}

static void paint_is_saved_with_the_machine(void **state) {
    Player *player = *state;
    play(player, "click yard; key 4; wait 0.2; click paint.blue; click face.0,0,0.up; wait 1");
    Bytes file = {0};
    assert_true(file_read(player_file(player, "designs/yard-0001.json").text, &file, NULL));
    assert_contains((const char *)file.data, "2f7fd0");
    bytes_destroy(&file);
}

static void the_camera_turns_pans_and_zooms_without_a_middle_button(void **state) {
    Player *player = *state;
    play(player, "click yard; wait 1; down Alt; drag 800 400 500 400; up Alt; wait 1");
    player_widget(player, "face.0,0,0.back");
    float before = place_of(player, "face.0,0,0.up").x;
    play(player, "down Shift; drag 600 450 700 450 right; up Shift; wheel 2; wait 1");
    assert_true(place_of(player, "face.0,0,0.up").x > before + 80);
    play(player, "key F; wait 2");
    assert_near(place_of(player, "face.0,0,0.up").x, 640, 10);
    assert_cost(player, 0);
}

static void a_challenge_keeps_several_named_designs(void **state) {
    Player *player = *state;
    play(player, ROVER "; key Esc; click machine.name; type Dust <b>Bunny; key Enter");
    player_take_preset(player, "car");
    player_take_preset(player, "car");
    assert_false(file_exists(player_file(player, "designs/yard-0003.json").text));
    player_restart(player, 1280, 720);
    play(player, "click yard; expect Car; click machines; wait 0.2; expect Dust <b>Bunny;"
                 "click design.0001; click machine.keep");
    assert_cost(player, 18);
    player_restart(player, 1280, 720);
    play(player, "click garage; expect Dust <b>Bunny; click back; click yard");
    assert_cost(player, 18);
}

static void bans_grey_the_rack_and_turn_machines_away_by_name(void **state) {
    Player *player = *state;
    player_open_level(player, "'bans': ['flight'], 'budget': {'cost': 2}");
    assert_false(player_widget(player, "part.propeller")->enabled);
    play(player, "move part.propeller; expect Rotor is banned here: no flight;"
                 "drop content/machines/quadcopter.json; expect is banned here;"
                 "click part.wheel; click face.0,0,0.left; key Tab; expect over the budget of 2");
    assert_on_screen(player, "studio");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_part_can_be_found_placed_and_inspected),
        PLAYER_TEST(a_ghost_says_what_a_click_would_do),
        PLAYER_TEST(a_double_click_on_a_challenge_places_nothing),
        PLAYER_TEST(a_drag_lays_a_slab_or_a_column_and_is_undone_at_once),
        PLAYER_TEST(parts_are_deleted_by_the_tool_by_x_and_by_the_delete_key),
        PLAYER_TEST(a_typed_setting_is_read_as_people_type_it_and_priced),
        PLAYER_TEST(a_slider_drag_is_one_step_and_its_envelope_follows),
        PLAYER_TEST(each_of_the_seven_bindings_can_be_chosen_and_a_key_pressed_to_bind_it),
        PLAYER_TEST(two_jobs_on_one_key_are_flagged),
        PLAYER_TEST(a_mixers_figure_can_be_overridden_and_given_back),
        PLAYER_TEST(a_dollys_run_is_told_in_words),
        PLAYER_TEST(seized_and_disconnected_parts_are_listed_and_a_click_goes_to_them),
        PLAYER_TEST(a_box_selects_and_the_selection_moves_and_is_duplicated),
        PLAYER_TEST(a_copy_is_pasted_in_another_challenge_unless_it_is_banned_there),
        PLAYER_TEST(a_group_is_named_and_kept_on_the_rack),
        PLAYER_TEST(a_slice_lets_a_click_through_and_q_takes_the_part_pointed_at),
        PLAYER_TEST(paint_is_saved_with_the_machine),
        PLAYER_TEST(the_camera_turns_pans_and_zooms_without_a_middle_button),
        PLAYER_TEST(a_challenge_keeps_several_named_designs),
        PLAYER_TEST(bans_grey_the_rack_and_turn_machines_away_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
