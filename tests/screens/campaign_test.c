// From the title through a challenge to the next.
#include "machine/blueprint_check.h"
#include "machine/presets.h"
#include "screens/player.h"
#include "screens/title/crane.h"

static void the_titles_crane_is_a_sound_machine_that_carries_its_crate_round(void **state) {
    (void)state;
    Catalogue *catalogue = catalogue_create();
    Blueprint crane = {0};
    Playing playing = {0};
    assert_true(preset_load(&crane, "tower-crane", catalogue, NULL));
    assert_true(crane_start(&playing, &crane, catalogue));
    const Machine *machine = challenge_machine(playing.challenge);
    Problems faults = {0};
    blueprint_check(&crane, machine_structure(machine), &faults);
    assert_int_equal(faults.count, 0);

    Vec3 top = machine_part_pose(machine, machine_core(machine)).position;
    int crate = course_index(challenge_course(playing.challenge), THING_PROP, 0);
    unsigned quarters = 0;
    for (int second = 0; second < 120; second++) {
        crane_advance(&playing, 1);
        Vec3 at = run_view_pose(playing.view, crate, 1).position;
        assert_between(at.y, 1.5, 4);
        assert_near(vec3_distance(machine_part_pose(machine, machine_core(machine)).position, top),
                    0, 0.05);
        quarters |= 1U << ((at.x > top.x) + 2 * (at.z > top.z));
    }
    assert_int_equal(quarters, 15);
    playing_stop(&playing);
    blueprint_destroy(&crane);
    catalogue_destroy(catalogue);
}

static uint64_t slew_at(int rate, const Blueprint *crane, const Catalogue *catalogue) {
    Playing playing = {0};
    assert_true(crane_start(&playing, crane, catalogue));
    int crate = course_index(challenge_course(playing.challenge), THING_PROP, 0);
    Vec3 last = {0};
    for (int frame = 0; frame < 4 * rate; frame++) {
        crane_advance(&playing, 1 / (float)rate);
        Vec3 at = run_view_pose(playing.view, crate, playing_fraction(&playing)).position;
        assert_true(vec3_distance(at, last) > 0);
        last = at;
    }
    uint64_t hash = game_hash(challenge_game(playing.challenge));
    playing_stop(&playing);
    return hash;
}

static void any_frame_rate_ends_on_the_same_hash_and_shows_no_pose_twice(void **state) {
    (void)state;
    static const int rates[] = {30, 144, 240};
    Catalogue *catalogue = catalogue_create();
    Blueprint crane = {0};
    assert_true(preset_load(&crane, "tower-crane", catalogue, NULL));
    uint64_t hash = slew_at(60, &crane, catalogue);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        assert_true(slew_at(rates[i], &crane, catalogue) == hash);
    }
    blueprint_destroy(&crane);
    catalogue_destroy(catalogue);
}

static void the_tour_shows_start_load_and_goal_once(void **state) {
    Player *player = *state;
    play(player,
         "click challenges; click level.loading-bay; expect The start; until The load; expect kg;"
         "key Enter; expect The goal; wait 5");
    assert_on_screen(player, "studio");
    player_restart(player, 1280, 720);
    play(player, "click challenges; click level.loading-bay");
    assert_on_screen(player, "studio");
    play(player, "click mode.view; click tour; expect The start");
}

static void the_tour_says_the_bans_first_and_can_be_skipped(void **state) {
    play(*state,
         "click challenges; click level.canal-bridge; expect The start; expect No flight; key Esc");
    assert_on_screen(*state, "studio");
}

static void next_offers_to_carry_the_machine(void **state) {
    Player *player = *state;
    play(player, "click challenges; click level.loading-bay; key Esc");
    player_take_preset(player, "rover");
    play(player,
         "key Tab; down W; until Solved!; up W; expect Fewest parts: 9; click ending.next; key Esc;"
         "expect Solved!; click ending.next; expect Bring Rover along; key Enter; expect The start;"
         "key Esc; expect %s; expect Rover",
         level_name_after("loading-bay").text);
}

static void next_names_the_part_that_may_not_come_and_each_best_is_its_own(void **state) {
    static const char survive[] = "'objectives': [{'type': 'survived', 'seconds': 1}]";
    Player *player = *state;
    player_open_level(player, survive);
    player_open_level(player, "'bans': ['flight']");
    player_open_level(player, survive);
    player_take_preset(player, "quadcopter");
    play(player, "key Tab; until Solved!; click ending.next; expect is banned here");
    assert_false(player_widget(player, "next.carry")->enabled);
    play(player, "key Esc; key Esc");
    player_take_preset(player, "rover");
    play(player,
         "key Tab; until Solved!; expect Lowest cost: 18, was; expect Fewest parts: 9, was");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_titles_crane_is_a_sound_machine_that_carries_its_crate_round),
        PLAYER_TEST(any_frame_rate_ends_on_the_same_hash_and_shows_no_pose_twice),
        PLAYER_TEST(the_tour_shows_start_load_and_goal_once),
        PLAYER_TEST(the_tour_says_the_bans_first_and_can_be_skipped),
        PLAYER_TEST(next_offers_to_carry_the_machine),
        PLAYER_TEST(next_names_the_part_that_may_not_come_and_each_best_is_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
