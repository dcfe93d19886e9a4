// The node editor, worked by clicks and keys.

#include "base/random.h"
#include "screens/fit.h"

#define WALL_AND_BAY                                                                               \
    "'handsOff': true, 'par': 10, 'pieces': [{'pos': [0, 1, 12], 'size': [8, 2, 1]}],"             \
    "'zones': [{'id': 'bay', 'pos': [0, 1, 9.5], 'size': [6, 2, 3]}],"                             \
    "'objectives': [{'type': 'coreInZone', 'zone': 'bay', 'hold': 2}]"

// The sensor rover, in its state "drive": n2 reads the sensor, n3 multiplies, n4 caps that, n5 to
// n8 work the wheels, n9 compares, and n10 goes to "stop".
static Player *open_rover(void **state) {
    Player *player = *state;
    player_open_level(player, WALL_AND_BAY);
    player_take_preset(player, "sensor-rover");
    play(player, "click mode.program; until Wins in");
    return player;
}

static bool has(Player *player, const char *id) {
    return ui_find(loop_inspect(player->puppet.loop), id) != NULL;
}

static Rect place_of(Player *player, const char *id) {
    return player_widget(player, id)->rect;
}

static void a_program_built_from_nothing_drives_the_rover_to_a_win(void **state) {
    Player *player = open_rover(state);
    play(player, "click state.stop; click state.delete; key Ctrl+A; key Delete; wait 0.1");
    play(player, "expect This state has no nodes yet; expect-not Wins in");
    play(player, "click graph.add; click offer.read.eye.distance; wait 0.1");
    play(player, "drag node.n1.out.distance 420 300; wait 0.1; type mul; key Enter; wait 0.1");
    play(player, "click node.n2.value.b; type 0,08; key Enter; expect 0.08");
    static const char *const wheels[] = {"front-left", "front-right", "back-left", "back-right"};
    for (int i = 0; i < COUNT_OF(wheels); i++) {
        play(player, "click graph.add; wait 0.1; type %s thr; key Enter; wait 0.1", wheels[i]);
        play(player,
             i % 2 ? "drag node.n2.out.r node.n%d"
                   : "click node.n2.out.r; click node.n%d.in.throttle",
             i + 3);
    }
    play(player, "expect No problems; until Wins in; click mode.test; until Solved");
}

static void wires_show_their_values_and_the_open_state_follows_the_playhead(void **state) {
    Player *player = open_rover(state);
    play(player, "expect 9.00; expect 1.08; expect 0.80; expect false");
    play(player, "click node.n10; expect Go to Stop; click fired.after; wait 0.1");
    play(player, "expect true; expect-not 9.00; expect-not Full brake");
    play(player, "key Esc; key Period; wait 0.1; expect Full brake");
    play(player, "click state.drive; expect-not false");
}

static void a_cycle_and_a_wrong_kind_are_told_at_the_node_and_undone(void **state) {
    Player *player = open_rover(state);
    play(player, "drag node.n4.out.r node.n3.in.a; wait 0.1; expect It is in a cycle");
    play(player, "key Ctrl+Z; wait 0.1; expect No problems");
    play(player, "drag node.n9.out.r node.n3.in.b; wait 0.1; expect 1 problem");
    play(player, "click state.stop; click graph.problems; click graph.problems.0; wait 0.1");
    play(player, "expect B takes a number but is given");
    play(player, "drag node.n3.in.b 500 160; wait 0.1; expect No problems; expect 0.12");
}

static void text_that_is_no_number_is_refused_and_the_value_stays(void **state) {
    Player *player = open_rover(state);
    play(player, "click node.n3.value.b; type fast; key Enter; wait 0.1; expect is not a number");
    assert_near(player_reading(player, "node.n3.value.b"), 0.12, 1e-6);
    assert_false(player_widget(player, "undo")->enabled);
    play(player, "click node.n3.value.b; type 0.2; click node.n9; wait 0.1");
    assert_near(player_reading(player, "node.n3.value.b"), 0.2, 1e-6);
}

static void a_box_selects_many_and_they_move_copy_and_undo_together(void **state) {
    Player *player = open_rover(state);
    Rect wheel = place_of(player, "node.n5"), last = place_of(player, "node.n8");
    play(player, "down ShiftLeft; drag %.0f %.0f %.0f %.0f; up ShiftLeft; expect 4 nodes",
         (double)rect_right(wheel) + 4, (double)wheel.y - 6, (double)rect_centre(last).x,
         (double)rect_centre(last).y);
    play(player, "drag %.0f %.0f %.0f %.0f", (double)wheel.x + 60, (double)wheel.y + 10,
         (double)wheel.x + 10, (double)wheel.y + 40);
    assert_near(place_of(player, "node.n8").x, last.x - 50, 1.5);
    play(player, "key Ctrl+Z; wait 0.1");
    assert_near(place_of(player, "node.n8").x, last.x, 0.01);
    play(player,
         "key Ctrl+C; click state.add; move 300 200; key Ctrl+V; wait 0.1; expect Back right");
    assert_true(has(player, "node.n4") && !has(player, "node.n5"));
}

static void the_view_pans_and_zooms_about_the_pointer_and_tidy_brings_all_back(void **state) {
    Player *player = open_rover(state);
    Rect before = place_of(player, "node.n3");
    play(player, "move node.n3; wheel 3; wait 0.1");
    Rect zoomed = place_of(player, "node.n3");
    assert_true(zoomed.width > 1.4f * before.width);
    assert_near(vec2_distance(rect_centre(zoomed), rect_centre(before)), 0, 1.5);
    play(player, "key F; drag 20 640 60 600");
    assert_near(place_of(player, "node.n3").x, before.x + 40, 0.5);
    play(player, "drag node.n3 700 200; click graph.tidy; wait 0.1");
    assert_near(place_of(player, "node.n3").x, before.x, 0.5);
    play(player, "expect-not Changed");
}

static void the_map_shows_every_state_and_opens_one(void **state) {
    Player *player = open_rover(state);
    play(player, "click state.add; click state.rename; type Rest <b>; key Enter; click graph.map");
    play(player, "expect Rest <b>; expect Has a loose end; click map.stop; expect Full brake");
    play(player, "click node.n9.state; click graph.subject.s3; wait 0.1; click graph.map");
    assert_true(has(player, "map.s3"));
    play(player, "key Esc");
    assert_true(has(player, "graph"));
    play(player, "key Esc");
    assert_on_screen(player, "studio");
}

static void a_finger_adds_a_node_and_links_it_by_two_taps(void **state) {
    Player *player = open_rover(state);
    player_restart(player, 900, 420);
    player_open_level(player, WALL_AND_BAY);
    play(player, "tap mode.program; wait 0.2; tap state.add; tap graph.add; wait 0.2");
    play(player, "tap offer.read.front-left.spin; wait 0.1; tap graph.add; wait 0.2");
    play(player, "tap graph.search; type absolute; wait 0.1; tap offer.maths.abs; wait 0.1");
    assert_true(has(player, "node.n2.value.a"));
    play(player, "tap node.n1.out.spin; tap node.n2.in.a; wait 0.1");
    assert_false(has(player, "node.n2.value.a"));
}

static void the_studio_says_when_the_program_has_a_problem(void **state) {
    Player *player = open_rover(state);
    play(player,
         "drag node.n9.out.r node.n3.in.b; click back; wait 0.3; expect program has 1 problem");
}

static void a_script_sees_an_edits_forecast_at_once_however_slow_the_computer(void **state) {
    Player *player = open_rover(state);
    play(player, "click node.n2; key Delete; expect-not Looking ahead");
    play(player, "key Ctrl+Z; expect-not Looking ahead");
}

// One of the editor's own that can be reached, in pixels.
static Vec2 random_spot(Player *player, Random *random) {
    static const char *const kinds[] = {"node.", "graph", "state.", "offer.", "map.", "veil"};
    const Ui *ui = loop_inspect(player->puppet.loop);
    for (int tries = 0; tries < 50; tries++) {
        const Widget *widget = &ui->widgets.items[random_below(random, ui->widgets.count)];
        for (int i = 0; i < COUNT_OF(kinds) && widget->enabled && widget->visible.width > 0 &&
                        widget->visible.height > 0;
             i++) {
            if (text_starts_with(widget->id.text, kinds[i])) {
                return vec2_scale(rect_centre(widget->visible), ui->scale);
            }
        }
    }
    return vec2(300, 400);
}

static void any_clicks_and_keys_can_all_be_undone(void **state) {
    static const char *const steps[] = {"key Delete", "key Ctrl+Z", "key Ctrl+Y", "key Ctrl+A",
                                        "key Ctrl+D", "key Ctrl+X", "key Ctrl+V", "key N",
                                        "key Enter",  "key Down",   "type 2",     "wheel -1"};
    Player *player = *state;
    player_open_level(player, WALL_AND_BAY ", 'deadline': 1"); // so that each forecast is brief
    player_take_preset(player, "sensor-rover");
    play(player, "click mode.program; wait 0.1");
    Random random = {9};
    for (int i = 0; i < 500; i++) {
        Vec2 from = random_spot(player, &random), to = random_spot(player, &random);
        const char *step = steps[random_below(&random, COUNT_OF(steps))];
        int action = random_below(&random, 8);
        if (action < 4) {
            play(player, "click-at %.0f %.0f", (double)from.x, (double)from.y);
        } else if (action < 6) {
            play(player, "drag %.0f %.0f %.0f %.0f", (double)from.x, (double)from.y, (double)to.x,
                 (double)to.y);
        } else {
            play(player, "%s", step);
        }
    }
    play(player, "click-at 2 2; click-at 2 2");
    int undone = 0;
    for (; player_widget(player, "undo")->enabled; undone++) {
        play(player, "click undo; wait 0.02");
    }
    assert_true(undone > 20);
    if (has(player, "map.drive")) {
        play(player, "click graph.map");
    }
    play(player, "click state.drive; key F; wait 0.1; expect No problems; expect Room to throttle");
}

static void the_editor_fits_every_screen(void **state) {
    Player *player = open_rover(state);
    play(player, "wait 5");
    assert_fits(player, NULL);
    play(player, "click node.n2");
    assert_fits(player, NULL);
    play(player, "click graph.map");
    assert_fits(player, NULL);
    play(player, "click graph.add; wait 0.2");
    assert_fits(player, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_program_built_from_nothing_drives_the_rover_to_a_win),
        PLAYER_TEST(wires_show_their_values_and_the_open_state_follows_the_playhead),
        PLAYER_TEST(a_cycle_and_a_wrong_kind_are_told_at_the_node_and_undone),
        PLAYER_TEST(text_that_is_no_number_is_refused_and_the_value_stays),
        PLAYER_TEST(a_box_selects_many_and_they_move_copy_and_undo_together),
        PLAYER_TEST(the_view_pans_and_zooms_about_the_pointer_and_tidy_brings_all_back),
        PLAYER_TEST(the_map_shows_every_state_and_opens_one),
        PLAYER_TEST(a_finger_adds_a_node_and_links_it_by_two_taps),
        PLAYER_TEST(the_studio_says_when_the_program_has_a_problem),
        PLAYER_TEST(a_script_sees_an_edits_forecast_at_once_however_slow_the_computer),
        PLAYER_TEST(any_clicks_and_keys_can_all_be_undone),
        PLAYER_TEST(the_editor_fits_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
