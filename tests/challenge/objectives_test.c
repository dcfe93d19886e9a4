// Each objective, won and lost by a real machine. A deadline turns a near miss into a loss.

#include "challenge/endings.h"

#define LATE "Out of time"
#define YARD "'deadline':8,'spawn':[0,0.5,-8],"
// A wall stops whatever is pushed into the bay.
#define BAY                                                                                        \
    YARD "'zones':[{'id':'bay','pos':[0,1,2],'size':[4,2,4]}],"                                    \
         "'pieces':[{'pos':[0,1,4.5],'size':[8,2,1]}],"
#define CRATE(id, x, y, z, more)                                                                   \
    "{'id':'" id "','pos':[" #x "," #y "," #z "],'mass':2,'friction':0.3" more "}"
#define GOAL(fields) "'objectives':[{" fields "}]"

static void a_crate_pushed_into_its_zone_wins_and_one_left_short_does_not(void **state) {
    const char *level = BAY "'props':[" CRATE("box", 0, 0.5, -5, "") "]," GOAL(
        "'type':'propInZone','prop':'box','zone':'bay'");
    assert_wins(level, ROVER, "0:+W");
    assert_loses(LATE, level, ROVER, "0:+W 0.9:-W");
}

static void the_core_in_its_zone_wins_and_a_wheel_in_it_does_not(void **state) {
#define GATE(x)                                                                                    \
    YARD "'zones':[{'id':'gate','pos':[" #x                                                        \
         ",1,0],'size':[1,2,1]}]," GOAL("'type':'coreInZone','zone':'gate'")
    assert_wins(GATE(0), ROVER, "0:+W");
    assert_loses(LATE, GATE(1), ROVER, "0:+W");
}

static void a_plain_plate_is_pressed_by_driving_on_it_and_not_by_flying_over(void **state) {
#define PLATE                                                                                      \
    "'plates':[{'id':'p','pos':[0,0.05,-3],'size':[4,0.1,3]}]," GOAL(                              \
        "'type':'platePressed','plate':'p'")
    assert_wins(YARD PLATE, ROVER, "0:+W");
    assert_loses(LATE, "'deadline':8,'spawn':[0,3,-8]," PLATE, DRONE, "0:+W");
}

static void a_tagged_plate_answers_only_to_a_prop_with_its_tag(void **state) {
#define TAGGED(tag)                                                                                \
    BAY "'plates':[{'id':'p','pos':[0,-0.06,2],'size':[4,0.1,4],'tag':3}],'props':[" CRATE(        \
        "box", 0, 0.5, -5, ",'tag':" #tag) "]," GOAL("'type':'platePressed','plate':'p'")
    assert_wins(TAGGED(3), ROVER, "0:+W");
    assert_loses(LATE, TAGGED(4), ROVER, "0:+W");
}

static void a_stack_brought_to_its_zone_wins_and_the_same_crates_in_a_row_do_not(void **state) {
#define STACKED GOAL("'type':'propsStacked','zone':'bay','count':3,'rise':0.5")
#define SLAB(id, y, z) CRATE(id, 0, y, z, ",'size':[1.2,0.5,1.2],'magnetic':true")
    assert_wins(BAY "'props':[" SLAB("a", 0.25, -5) "," SLAB("b", 0.75, -5) "," SLAB(
                    "c", 1.25, -5) "]," STACKED,
                ROVER, "0:+W");
    Trial row = trial_start(&(TrialDef){BAY "'props':[" SLAB("a", 0.25, 0.7) "," SLAB(
                                            "b", 0.25, 2) "," SLAB("c", 0.25, 3.3) "]," STACKED,
                                        ROVER});
    assert_ending(trial_run(&row, 10), "lost", LATE);
    assert_int_equal(challenge_goal(row.challenge, 0).measure.count, 1);
    assert_int_equal(challenge_goal(row.challenge, 0).measure.wanted, 3);
    trial_end(&row);
}

static void surviving_wins_on_the_very_tick_and_driving_off_the_edge_loses(void **state) {
    const char *level = "'groundSize':20,'fallBelow':-3," GOAL("'type':'survived','seconds':4");
    GameStatus status = trial_play(&(TrialDef){level, ROVER});
    assert_ending(status, "won", "Every objective");
    assert_int_equal(status.clock, 240);
    assert_loses("fell off", level, ROVER, "0:+S");
}

#define PAIR(second_x)                                                                             \
    BAY "'props':[" CRATE("a", 0, 0.5, -5, "") "," CRATE("b", second_x, 0.5, -3, "") "],"

static void a_list_of_props_wins_only_when_every_one_is_in(void **state) {
#define SOME GOAL("'type':'propsInZone','props':['a','b'],'zone':'bay'")
#define ALL GOAL("'type':'allPropsInZone','props':['a','b'],'zone':'bay'")
    assert_wins(PAIR(0) SOME, ROVER, "0:+W");
    assert_wins(PAIR(0) ALL, ROVER, "0:+W");
    assert_loses(LATE, PAIR(6) ALL, ROVER, "0:+W");
    Trial trial = trial_start(&(TrialDef){PAIR(6) SOME, ROVER, "0:+W"});
    assert_ending(trial_run(&trial, 10), "lost", LATE);
    assert_int_equal(challenge_goal(trial.challenge, 0).measure.count, 1);
    trial_end(&trial);
}

static void a_heap_swept_into_its_zone_wins(void **state) {
    const char *level = BAY "'stacks':[{'id':'heap','count':2,'pos':[0,0.4,-4],'spread':[0.2,0,3],"
                            "'size':[0.8,0.8,0.8],'mass':1,'friction':0.3}]," GOAL(
                                "'type':'propsInZone','stack':'heap','zone':'bay'");
    assert_wins(level, ROVER, "0:+W");
    assert_loses(LATE, level, ROVER, "0:+S");
}

#define HOOP(x)                                                                                    \
    YARD "'props':[{'id':'ball','pos':[0,0.5,-5],'radius':0.5,'mass':1}],"                         \
         "'hoops':[{'id':'ring','pos':[" #x ",0.5,0],'radius':3}],"
#define THROUGH "'type':'propThroughHoop','prop':'ball','hoop':'ring'"
#define THEN_WAIT "},{'type':'survived','seconds':6"

static void a_ball_through_the_hoop_wins_and_one_beside_it_does_not(void **state) {
    assert_wins(HOOP(0) GOAL(THROUGH), ROVER, "0:+W");
    assert_loses(LATE, HOOP(6) GOAL(THROUGH), ROVER, "0:+W");
}

static void a_hoop_stays_done_unless_it_is_told_not_to(void **state) {
    assert_wins(HOOP(0) GOAL(THROUGH THEN_WAIT), ROVER, "0:+W");
    assert_loses(LATE, HOOP(0) GOAL(THROUGH ",'latch':false" THEN_WAIT), ROVER, "0:+W");
}

static void a_crate_jacked_high_enough_wins(void **state) {
#define LIFT(height)                                                                               \
    "'deadline':5,'spawn':[0.25,0.25,0],'props':[" CRATE("box", 0, 2, 0, "") "]," GOAL(            \
        "'type':'propAbove','prop':'box','hold':1,'height':" #height)
    assert_wins(LIFT(3), JACK, "0.5:+E");
    assert_loses(LATE, LIFT(3.5), JACK, "0.5:+E");
}

// ---- Holds, latches and order ----

#define ROAD                                                                                       \
    YARD "'zones':[{'id':'near','pos':[0,1,-3],'size':[4,2,3]},"                                   \
         "{'id':'far','pos':[0,1,4],'size':[4,2,3]}],"
#define REACH(zone) "'type':'coreInZone','zone':'" zone "'"

static void a_hold_is_lost_on_leaving_and_must_be_served_in_full(void **state) {
    Trial trial = trial_start(&(TrialDef){ROAD GOAL(REACH("near") ",'hold':2"), ROVER, "0:+W"});
    float most = 0;
    for (int tick = 0; tick < 180; tick++) {
        trial_step(&trial);
        most = scalar_max(most, challenge_goal(trial.challenge, 0).held);
    }
    assert_between(most, 0.25, 0.5);
    assert_near(challenge_goal(trial.challenge, 0).held, 0, 0);
    assert_between(challenge_goal(trial.challenge, 0).measure.distance, 3, 8);
    trial_end(&trial);

    GameStatus parked = trial_play(&(TrialDef){
        "'zones':[{'id':'here','pos':[0,1,-8]}]," GOAL(REACH("here") ",'hold':1.5"), ROVER});
    assert_int_equal(parked.outcome, OUTCOME_WON);
    assert_int_equal(parked.clock, 90);
}

static void objectives_must_be_done_together_unless_they_latch(void **state) {
    Trial trial =
        trial_start(&(TrialDef){ROAD GOAL(REACH("near") "},{" REACH("far")), ROVER, "0:+W"});
    assert_ending(trial_run(&trial, 10), "lost", LATE);
    assert_int_equal(trial.events[GAME_GOAL_DONE], 2);
    assert_int_equal(trial.events[GAME_GOAL_UNDONE], 2);
    assert_int_equal(trial.events[GAME_ENDED], 1);
    trial_end(&trial);
    assert_wins(ROAD GOAL(REACH("near") ",'latch':true},{" REACH("far")), ROVER, "0:+W");
}

static void ordered_objectives_count_only_in_their_order(void **state) {
#define IN_TURN(first, second)                                                                     \
    ROAD GOAL(REACH(first) ",'id':'one'},{" REACH(second) ",'after':'one','latch':true")
    assert_wins(IN_TURN("near", "far"), ROVER, "0:+W");
    assert_loses(LATE, IN_TURN("far", "near"), ROVER, "0:+W");
    Trial trial = trial_start(&(TrialDef){IN_TURN("far", "near"), ROVER, "0:+W 3:-W 3.2:+S"});
    assert_true(challenge_goal(trial.challenge, 1).locked);
    assert_ending(trial_run(&trial, 10), "won", "");
    trial_end(&trial);
}

static void a_failing_goal_loses_the_run_and_is_not_needed_to_win(void **state) {
#define AVOID(zone) "},{" REACH(zone) ",'fails':true,'label':'Drive on the lawn'"
    assert_loses("Drive on the lawn", ROAD GOAL(REACH("far") AVOID("near")), ROVER, "0:+W");
    assert_wins(ROAD GOAL(REACH("near") AVOID("far")), ROVER, "0:+W");
    assert_loses(LATE, ROAD GOAL(REACH("far") ",'fails':true"), ROVER);
}

static void a_scored_run_lasts_its_time_and_counts_what_is_in(void **state) {
#define SCORED "'scored':{'label':'Crates in','seconds':6}," SOME
    GameStatus both = trial_play(&(TrialDef){PAIR(0) SCORED, ROVER, "0:+W"});
    assert_ending(both, "won", "Crates in: 2");
    assert_int_equal(both.clock, 360);
    assert_true(both.is_scored);
    assert_int_equal(trial_play(&(TrialDef){PAIR(6) SCORED, ROVER, "0:+W"}).score, 1);
    assert_loses("Crates in: 0", PAIR(0) SCORED, ROVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_pushed_into_its_zone_wins_and_one_left_short_does_not),
        cmocka_unit_test(the_core_in_its_zone_wins_and_a_wheel_in_it_does_not),
        cmocka_unit_test(a_plain_plate_is_pressed_by_driving_on_it_and_not_by_flying_over),
        cmocka_unit_test(a_tagged_plate_answers_only_to_a_prop_with_its_tag),
        cmocka_unit_test(a_stack_brought_to_its_zone_wins_and_the_same_crates_in_a_row_do_not),
        cmocka_unit_test(surviving_wins_on_the_very_tick_and_driving_off_the_edge_loses),
        cmocka_unit_test(a_list_of_props_wins_only_when_every_one_is_in),
        cmocka_unit_test(a_heap_swept_into_its_zone_wins),
        cmocka_unit_test(a_ball_through_the_hoop_wins_and_one_beside_it_does_not),
        cmocka_unit_test(a_hoop_stays_done_unless_it_is_told_not_to),
        cmocka_unit_test(a_crate_jacked_high_enough_wins),
        cmocka_unit_test(a_hold_is_lost_on_leaving_and_must_be_served_in_full),
        cmocka_unit_test(objectives_must_be_done_together_unless_they_latch),
        cmocka_unit_test(ordered_objectives_count_only_in_their_order),
        cmocka_unit_test(a_failing_goal_loses_the_run_and_is_not_needed_to_win),
        cmocka_unit_test(a_scored_run_lasts_its_time_and_counts_what_is_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
