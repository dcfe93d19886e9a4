// Each rule, kept and broken by a real machine, and lifted by Fun mode.

#include "challenge/endings.h"
#include "challenge/rules.h"
#include "support/quoted.h"

// Ten metres straight ahead, at any height.
#define FINISH                                                                                     \
    "'zones':[{'id':'end','pos':[0,10,4],'size':[20,20,4]}],"                                      \
    "'objectives':[{'type':'coreInZone','zone':'end'}]"
#define ON_THE_GROUND "'spawn':[0,0.5,-8]," FINISH
#define IN_THE_AIR "'spawn':[0,3,-8]," FINISH

// It is refused for that cause, and with the rules off it wins.
static void assert_refused(const char *cause, const char *level, const char *parts) {
    Trial trial = trial_start(&(TrialDef){level, parts});
    assert_null(trial.challenge);
    assert_contains(trial.refusal.message, cause);
    trial_end(&trial);
    assert_wins(level, parts, "0:+W", .fun = true);
}

static void a_ban_refuses_whatever_behaves_so_and_nothing_else(void **state) {
    assert_wins("'bans':['flight','grabber','coupling']," ON_THE_GROUND, ROVER, "0:+W");
    assert_wins("'bans':['wheels']," IN_THE_AIR, DRONE, "0:+W");
    assert_refused("is banned here: no flight", "'bans':['flight']," IN_THE_AIR, DRONE);
    assert_refused("no flight", "'bans':['flight']," ON_THE_GROUND,
                   ROVER PART("thruster", 0, 1, 0, ""));
    assert_refused("no wheels", "'bans':['wheels']," ON_THE_GROUND, ROVER);
    assert_refused("no wheels", "'bans':['wheels']," IN_THE_AIR, DRONE PART("castor", 1, 0, 0, ""));
    assert_refused("no grabbers", "'bans':['grabber']," ON_THE_GROUND,
                   ROVER PART("grabber", 0, 1, 0, ""));
    assert_refused("no couplings", "'bans':['coupling']," ON_THE_GROUND,
                   ROVER PART("coupling", 0, 1, 0, ""));
    assert_wins("'bans':['wheels']," IN_THE_AIR, DRONE PART("turntable", 0, 2, 0, ""), "0:+W");
}

static void a_machine_may_cost_its_budget_and_no_more(void **state) {
    assert_wins("'budget':{'cost':16}," ON_THE_GROUND, ROVER, "0:+W");
    assert_wins("'budget':{'cost':1,'unlimited':true}," ON_THE_GROUND, ROVER, "0:+W");
    assert_refused("costs 16, over the budget of 15", "'budget':{'cost':15}," ON_THE_GROUND, ROVER);
}

static void a_machine_may_be_as_tall_as_the_cap_and_no_taller(void **state) {
    assert_wins("'heightCap':2," ON_THE_GROUND, ROVER PART("block", 0, 1, 0, ""), "0:+W");
    assert_refused("2 cells tall, over the height limit of 1", "'heightCap':1," ON_THE_GROUND,
                   ROVER PART("block", 0, 1, 0, ""));
}

static void a_machine_with_no_core_is_refused_even_for_fun(void **state) {
    Trial trial = trial_start(&(TrialDef){ON_THE_GROUND, AXLE(0), .fun = true});
    assert_null(trial.challenge);
    assert_contains(trial.refusal.message, "no core");
    trial_end(&trial);
}

static void a_locked_machine_may_be_rebound_but_not_rebuilt(void **state) {
#define CART(config) ROVER PART("piston", 0, 1, 0, config)
#define SUPPLIED                                                                                   \
    "'machineLocked':true,'machine':{'parts':[" ROVER                                              \
    "{'type':'piston','cell':[0,1,0]}]}," ON_THE_GROUND
    assert_wins(SUPPLIED, CART(",'config':{'binding':{'mode':'hold','pos':'KeyQ'}}"), "0:+W");
    assert_refused("the machine that it supplies", SUPPLIED, ROVER);
    assert_refused("the machine that it supplies", SUPPLIED, ROVER PART("block", 0, 1, 0, ""));
}

// It loses for that cause, and with the rules off it wins.
static GameStatus assert_broken(const char *cause, const char *level, const char *parts,
                                const char *keys) {
    GameStatus status = trial_play(&(TrialDef){level, parts, keys});
    assert_ending(status, "lost", cause);
    assert_wins(level, parts, keys, .fun = true);
    return status;
}

static void a_machine_over_the_mass_cap_fails_as_it_starts(void **state) {
    assert_wins("'massCap':11.762," ON_THE_GROUND, ROVER, "0:+W");
    GameStatus status = assert_broken("weighs 11.762 kg, over the mass limit of 11.7 kg",
                                      "'massCap':11.7," ON_THE_GROUND, ROVER, "0:+W");
    assert_int_equal(status.clock, 0);
}

static void the_deadline_falls_on_its_very_tick_and_beats_a_win_on_the_same(void **state) {
    assert_wins("'deadline':5," ON_THE_GROUND, ROVER, "0:+W");
    assert_int_equal(
        assert_broken("deadline was 1.5 s", "'deadline':1.5," ON_THE_GROUND, ROVER, "0:+W").clock,
        90);
    assert_loses("Out of time", "'deadline':2,'objectives':[{'type':'survived','seconds':2}]",
                 ROVER);
}

static void any_part_in_a_keep_out_loses_but_it_may_be_flown_over(void **state) {
#define LAWN(x) "'keepout':[{'id':'lawn','pos':[" #x ",0.75,-2],'size':[2,1.5,2]}],"
    assert_broken("Wheel went into the keep-out \"lawn\"", LAWN(1.8) ON_THE_GROUND, ROVER, "0:+W");
    assert_broken("went into a keep-out area",
                  "'keepout':[{'pos':[0,1,-2],'size':[2,2,2]}]," ON_THE_GROUND, ROVER, "0:+W");
    assert_wins(LAWN(2.3) ON_THE_GROUND, ROVER, "0:+W");
    assert_wins(LAWN(0) IN_THE_AIR, DRONE, "0:+W");
    assert_wins(LAWN(5) "'props':[{'pos':[5,0.5,-2]}]," ON_THE_GROUND, ROVER, "0:+W");
}

static void with_no_input_keys_do_nothing_and_a_machine_that_runs_itself_wins(void **state) {
#define HANDS_OFF "'handsOff':true,'deadline':8," ON_THE_GROUND
#define DRIVEN(x, z, rot)                                                                          \
    PART("wheel", x, 0, z, ",'rot':" #rot ",'config':{'binding':{'mode':'always'}}")
    assert_broken("Out of time", HANDS_OFF, ROVER, "0:+W");
    assert_wins(HANDS_OFF,
                PART("core", 0, 0, 0, "") PART("beam", 0, 0, 1, "") PART("beam", 0, 0, -1, "")
                    DRIVEN(2, 1, 0) DRIVEN(2, -1, 0) DRIVEN(-2, 1, 4) DRIVEN(-2, -1, 4));
}

static void with_no_input_a_script_still_drives(void **state) {
    Trial trial = trial_start(&(TrialDef){HANDS_OFF, ROVER});
    const PortWrite throttles[] = {{2, 0, 1}, {3, 0, 1},  {5, 0, 1},
                                   {6, 0, 1}, {99, 0, 1}, {2, -1, 1}};
    trial.input.writes = throttles;
    trial.input.write_count = COUNT_OF(throttles);
    assert_ending(trial_run(&trial, 10), "won", "");
    assert_true(scalar_abs(game_read_port(trial.game, 2, 0).number) > 5);
    assert_near(game_read_port(trial.game, 99, 0).number, 0, 0);
    trial_end(&trial);
}

static void with_no_contact_even_the_ground_or_a_prop_loses(void **state) {
    assert_wins("'noContact':true," IN_THE_AIR, DRONE, "0:+W");
    assert_broken("touched the ground", "'noContact':true," ON_THE_GROUND, ROVER, "0:+W");
    assert_broken(
        "touched something",
        "'noContact':true,'props':[{'pos':[0,2,-3],'size':[0.3,4,0.3],'mass':0.1}]," IN_THE_AIR,
        DRONE, "0:+W");
}

static void with_no_bumps_the_ground_and_its_hills_are_allowed_and_nothing_else(void **state) {
#define POST(x) "'noBumps':true,'pieces':[{'pos':[" #x ",0,-2],'size':[1,0.2,1]}],"
    assert_wins(POST(2) ON_THE_GROUND, ROVER, "0:+W");
    assert_wins(
        "'noBumps':true,'terrain':{'spacing':4,'heights':[[0,0],[0.3,0.3],[0,0]]}," ON_THE_GROUND,
        ROVER, "0:+W");
    assert_broken("Wheel bumped into something", POST(1) ON_THE_GROUND, ROVER, "0:+W");
}

static void a_prop_under_the_catch_floor_loses_but_one_not_yet_fired_does_not(void **state) {
#define SHELF                                                                                      \
    "'catchFloor':1,'pieces':[{'pos':[0,1,-4],'size':[4,2,12]}],'spawn':[0,2.5,-8],"               \
    "'props':[{'id':'vase','pos':[0,2.5,0],'mass':1},{'id':'shot','radius':0.3}],"                 \
    "'launchers':[{'balls':['shot'],'first':60}],'objectives':[{'type':'survived','seconds':5}]"
    assert_wins(SHELF, ROVER);
    assert_loses("\"vase\" was dropped", SHELF, ROVER, "0:+W");
    assert_loses("\"vase\" was dropped", SHELF, ROVER, "0:+W", .fun = true);
}

static void a_raised_course_has_a_fall_line_that_fun_mode_keeps(void **state) {
#define BRIDGE(ground) "'groundY':" #ground ",'pieces':[{'pos':[0,-0.5,-2],'size':[4,1,16]}],"
    assert_wins(BRIDGE(-5) ON_THE_GROUND, ROVER, "0:+W");
    assert_loses("fell off", BRIDGE(-5) ON_THE_GROUND, ROVER, "0:+S");
    assert_loses("fell off", BRIDGE(-5) ON_THE_GROUND, ROVER, "0:+S", .fun = true);
    assert_loses("Out of time", "'deadline':4," BRIDGE(-4.9) ON_THE_GROUND, ROVER, "0:+S");
    assert_loses("fell off", "'fallBelow':-1," BRIDGE(-4) ON_THE_GROUND, ROVER, "0:+S");
}

static void a_roof_over_a_course_on_the_ground_makes_no_fall_line(void **state) {
    assert_wins("'pieces':[{'pos':[0,6,0],'size':[4,1,4]}]," ON_THE_GROUND, ROVER, "0:+W");
}

// ---- Respawning ----

static void a_respawn_puts_back_the_course_the_clock_and_the_goals(void **state) {
    Trial trial = trial_start(&(TrialDef){
        "'props':[{'id':'box','pos':[0,0.5,-5],'mass':1}],'zones':[{'id':'near','pos':[0,1,-4]}],"
        "'objectives':[{'type':'coreInZone','zone':'near','latch':true},{'type':'survived'}]",
        ROVER, "0:+W", .seed = 5});
    trial_run(&trial, 3);
    assert_true(challenge_goal(trial.challenge, 0).done);
    assert_true(trial_prop(&trial, "box").z > -3);
    trial_respawn(&trial);
    assert_int_equal(game_status(trial.game).clock, 0);
    assert_int_equal(trial.game->tick, 181);
    assert_int_equal(trial.events[GAME_RESPAWNED], 1);
    assert_false(challenge_goal(trial.challenge, 0).done);
    assert_near(trial_prop(&trial, "box").z, -5, 0);
    assert_near(trial_core(&trial).z, -8, 1e-6);
    assert_int_not_equal(challenge_seed(trial.challenge), 5);
    trial_end(&trial);
}

static void one_go_refuses_the_respawn_that_would_have_saved_the_run(void **state) {
    for (int one_go = 0; one_go < 2; one_go++) {
        Trial trial = trial_start(&(TrialDef){
            one_go ? "'noRespawn':true,'deadline':6," ON_THE_GROUND : "'deadline':6," ON_THE_GROUND,
            ROVER, "0:+S 3:-S 3:+W"});
        trial_run(&trial, 3);
        trial_respawn(&trial);
        assert_int_equal(trial_run(&trial, 10).outcome, one_go ? OUTCOME_LOST : OUTCOME_WON);
        trial_end(&trial);
    }
    assert_wins("'noRespawn':true," ON_THE_GROUND, ROVER, "0:+W");
}

static void a_machine_that_falls_off_the_world_is_put_back_unless_it_has_one_go(void **state) {
    const char *keys = "0:+S 2:-S 3:+W";
    assert_wins("'groundSize':20," ON_THE_GROUND, ROVER, keys);
    assert_broken("fell off", "'groundSize':20,'noRespawn':true," ON_THE_GROUND, ROVER, keys);
}

static void a_failed_run_stays_failed_though_the_machine_goes_on_to_the_goal(void **state) {
    Trial trial = trial_start(&(TrialDef){"'deadline':1," ON_THE_GROUND, ROVER, "0:+W"});
    for (int tick = 0; tick < 180; tick++) {
        trial_step(&trial);
    }
    assert_true(trial_core(&trial).z > 2);
    assert_ending(game_status(trial.game), "lost", "Out of time");
    assert_int_equal(game_status(trial.game).clock, 60);
    trial_respawn(&trial);
    assert_int_equal(game_status(trial.game).outcome, OUTCOME_UNFINISHED);
    trial_end(&trial);
}

static void every_rule_in_force_has_a_note_and_fun_mode_leaves_only_the_catch_floor(void **state) {
    Json *json =
        quoted("{'bans':['coupling','flight','wheels','grabber'],'handsOff':true,"
               "'noContact':true,'noBumps':true,'noRespawn':true,'deadline':30,'massCap':20,"
               "'heightCap':4,'keepout':[{}],'catchFloor':1,'machineLocked':true,"
               "'machine':{'parts':[]}}");
    Level level;
    assert_true(level_read(&level, json, NULL, NULL));
    RuleNotes notes = rules_notes(&level);
    assert_int_equal(notes.count, 14);
    assert_string_equal(notes.items[0].id, "flight");
    assert_true(notes.items[3].is_ban && !notes.items[4].is_ban);
    assert_string_equal(notes.items[8].label, "30 s limit");
    rules_lift(&level);
    assert_int_equal(rules_notes(&level).count, 1);
    assert_int_equal(level.rules.budget.cost, 2000);
    level_destroy(&level);
    json_destroy(json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ban_refuses_whatever_behaves_so_and_nothing_else),
        cmocka_unit_test(a_machine_may_cost_its_budget_and_no_more),
        cmocka_unit_test(a_machine_may_be_as_tall_as_the_cap_and_no_taller),
        cmocka_unit_test(a_machine_with_no_core_is_refused_even_for_fun),
        cmocka_unit_test(a_locked_machine_may_be_rebound_but_not_rebuilt),
        cmocka_unit_test(a_machine_over_the_mass_cap_fails_as_it_starts),
        cmocka_unit_test(the_deadline_falls_on_its_very_tick_and_beats_a_win_on_the_same),
        cmocka_unit_test(any_part_in_a_keep_out_loses_but_it_may_be_flown_over),
        cmocka_unit_test(with_no_input_keys_do_nothing_and_a_machine_that_runs_itself_wins),
        cmocka_unit_test(with_no_input_a_script_still_drives),
        cmocka_unit_test(with_no_contact_even_the_ground_or_a_prop_loses),
        cmocka_unit_test(with_no_bumps_the_ground_and_its_hills_are_allowed_and_nothing_else),
        cmocka_unit_test(a_prop_under_the_catch_floor_loses_but_one_not_yet_fired_does_not),
        cmocka_unit_test(a_raised_course_has_a_fall_line_that_fun_mode_keeps),
        cmocka_unit_test(a_roof_over_a_course_on_the_ground_makes_no_fall_line),
        cmocka_unit_test(a_respawn_puts_back_the_course_the_clock_and_the_goals),
        cmocka_unit_test(one_go_refuses_the_respawn_that_would_have_saved_the_run),
        cmocka_unit_test(a_machine_that_falls_off_the_world_is_put_back_unless_it_has_one_go),
        cmocka_unit_test(a_failed_run_stays_failed_though_the_machine_goes_on_to_the_goal),
        cmocka_unit_test(every_rule_in_force_has_a_note_and_fun_mode_leaves_only_the_catch_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
