// Reading, checking and writing levels and level packs.

#include "challenge/level_pack.h"
#include "challenge/objectives.h"
#include "challenge/sample.h"
#include "support/alike.h"
#include "support/check.h"
#include "support/quoted.h"

static Level level_of(const char *fields, Problems *problems) {
    Level level;
    Json *json = quoted("{%s}", fields);
    assert_true(level_read(&level, json, problems, NULL));
    json_destroy(json);
    return level;
}

// `expected` ends with NULL, and holds part of each line in turn.
static void assert_lines(Problems *problems, const char *const *expected) {
    int count = 0;
    for (; expected[count] && count < problems->count; count++) {
        assert_contains(problems->items[count].message, expected[count]);
    }
    assert_string_equal(count < problems->count ? problems->items[count].message : "", "");
    assert_string_equal(expected[count] ? expected[count] : "", "");
    problems_destroy(problems);
}

#define LINES(...) ((const char *const[]){__VA_ARGS__, NULL})

static void the_older_games_sparse_level_takes_that_games_defaults(void **state) {
    Document document = sample_open("nudge.ctp1.txt");
    Level level;
    Problems problems = {0};
    assert_true(level_read(&level, document.root, &problems, NULL));
    level_check(&level, &problems);
    assert_lines(&problems, LINES(NULL));
    Json *written = level_write_portable(&level, &problems);
    Json *expected = quoted(
        "{'id':'custom','custom':true,'name':'Nudge','brief':'Build a machine that does the job.',"
        "'spawn':[0,1,-8],'mounted':false,'par':120,'budget':{'cost':120},'bans':[],"
        "'demands':{'steps':1,'flies':false,'autonomous':false,'bansBite':true},'handsOff':false,"
        "'noContact':false,'noBumps':false,'noRespawn':false,'catchFloor':0,'groundSize':120,"
        "'groundY':0,'friction':1,'gravity':-9.81,'pieces':[],'keepout':[],'plates':[],'launchers':"
        "[],"
        "'props':[{'id':'box','pos':[0,0.5,-3],'size':[1,1,1],'mass':5,'colour':%d,'friction':0.85,"
        "'tag':0,'ccd':false,'magnetic':false}],"
        "'zones':[{'id':'bay','pos':[0,1,4],'size':[3,2,3],'colour':%d}],"
        "'objectives':[{'type':'propInZone','prop':'box','zone':'bay','hold':1,'count':3,'rise':1,"
        "'seconds':30}]}",
        0xc98b4b, 0x4ade80);
    assert_true(json_equal(written, expected));
    assert_lines(&problems, LINES(NULL));
    assert_string_equal(objective_label(&level.objectives.items[0]).text, "Get box into bay");
    json_destroy(written);
    json_destroy(expected);
    level_destroy(&level);
    document_destroy(&document);
}

static void version_1_of_our_format_is_read_and_written_back_as_it_is(void **state) {
    Document document = sample_open("everything-v1.json");
    Document code = sample_open("everything-v1.txt");
    Level level;
    Problems problems = {0};
    assert_true(level_read(&level, document.root, &problems, NULL));
    level_check(&level, &problems);
    assert_lines(&problems, LINES(NULL));
    Json *written = level_write(&level);
    assert_true(json_equal(written, document.root));
    assert_true(json_equal(written, code.root));
    json_destroy(written);
    level_destroy(&level);
    document_destroy(&document);
    document_destroy(&code);
}

static void every_change_that_the_reader_makes_is_listed(void **state) {
    Problems problems = {0};
    Level level = level_of(
        "'name':' Bell\\u0007 ','gravty':-3,'deadline':0,'bans':['flight','flight','legs'],"
        "'props':[{'id':'My Box!','mass':9000,'size':[1,1]},{'id':'mybox'},{}],"
        "'zones':[{},{},{},{},{},{},{},{},{},{},{},{},{'id':'cut'}],"
        "'launchers':[{'aim':[0,0,0],'balls':['ghost','prop-2']}],"
        "'objectives':[{'type':'coreInZone','zone':'cut'},{'type':'dance'},{'type':'propInZone',"
        "'zone':'zone-0'},{'type':'propInZone','prop':'mybx','zone':'zone-0'},"
        "{'type':'survived','zone':'zone-1','after':'nothing'}]",
        &problems);
    assert_lines(
        &problems,
        LINES(
            "unknown field \"gravty\" (did you mean \"gravity\"?) is dropped", "name: unprintable",
            "bans: \"flight\" is repeated", "bans: \"legs\" is unknown",
            "deadline: 0 is outside 1 to 3600, so it is 1",
            "objective 2: type: \"dance\" is unknown", "prop 1: id: \"My Box!\" becomes \"mybox\"",
            "prop 1: size: [1,1] is not three numbers", "prop 1: mass: 9000 is outside 0.1 to 5000",
            "zones: there are 13, so only the first 12",
            "prop 2: an earlier one is called \"mybox\" too, so this is \"mybox-1\"",
            "launcher 1: aim: it points nowhere", "launcher 1: there is no prop \"ghost\"",
            "objective 1: there is no zone \"cut\"", "objective 2: it has no known type",
            "objective 3: it names no prop",
            "objective 4: there is no prop \"mybx\" (did you mean \"mybox\"?)",
            "objective 5: zone: this objective has no use for it",
            "objective 5: after: no earlier"));
    assert_string_equal(level.name, "Bell");
    assert_near(level.layout.props.items[0].mass, 5000, 0);
    assert_int_equal(level.layout.zones.count, 12);
    assert_int_equal(level.layout.launchers.items[0].balls.count, 1);
    assert_int_equal(level.objectives.count, 1);
    level_destroy(&level);
}

static void our_own_additions_are_capped_and_tidied_too(void **state) {
    Problems problems = {0};
    Level level = level_of(
        "'stacks':[{'id':'a','count':200,'spread':[9,1,9]},{'id':'b','count':200}],"
        "'shuffle':[['a-0','a-0','a-200']]"
        ","
        "'terrain':{'heights':[[1,2,3],[4]]},'fog':{'near':50},'machine':7,'machineLocked':true,"
        "'doors':[{'id':'gate'}],'triggers':[{'when':'zone','zone':'x','actions':[{'do':'open',"
        "'target':'gate'}]},{'when':'clock','actions':[{'do':'open','target':'gaet'},{'do':'say'}]}"
        ","
        "{'when':'clock','actions':[{'do':'start','target':'gate'},{'do':'close','target':'gate'}]}"
        "]",
        &problems);
    assert_lines(&problems,
                 LINES("stack 2: count: its spread has room for no more than 100",
                       "stack 2: count: the stacks may hold 240 blocks in all, so it is 40",
                       "terrain: row 2 has 1 heights where the longest has 3",
                       "fog: far: it must be past near", "shuffle 1: \"a-0\" is repeated",
                       "shuffle 1: there is no prop \"a-200\"", "trigger 1: there is no zone \"x\"",
                       "trigger 2: action 1: there is no door \"gaet\"",
                       "trigger 2: action 2: it has no text", "trigger 2: it does nothing",
                       "trigger 3: action 1: there is no mover", "machine: it has no list of parts",
                       "machineLocked: the level supplies no machine"));
    assert_int_equal(level.triggers.count, 1);
    assert_int_equal(layout_find_prop(&level.layout, "b-39"), 239);
    level_destroy(&level);
}

static void a_level_that_is_no_good_to_play_is_told_why(void **state) {
#define SURVIVE "'objectives':[{'type':'survived','seconds':30}],"
    static const char *const cases[][2] = {
        {"'par':60", "there are no objectives"},
        {SURVIVE "'groundY':2", "start under the ground"},
        {SURVIVE "'fallBelow':2", "below the fall line"},
        {SURVIVE "'spawn':[100,1,0]", "nothing to stand on"},
        {SURVIVE "'keepout':[{'pos':[0,4,-8]}]", "start in the keep-out \"keepout-0\""},
        {SURVIVE "'deadline':30", "cannot be done before the deadline"},
        {SURVIVE "'catchFloor':2,'props':[{}]", "prop 1: it starts below catchFloor"},
        {SURVIVE "'scored':{}", "nothing can score"},
        {SURVIVE "'movers':[{'waits':true}]", "mover 1: it waits, and no trigger starts it"},
        {SURVIVE "'proof':{'keys':'0:W','machine':{'parts':[]}}", "proof: keys: \"0:W\": put +"},
        {"'plates':[{'tag':3}],'objectives':[{'type':'platePressed','plate':'plate-0'}]",
         "a blue prop"},
        {"'zones':[{}],'objectives':[{'type':'propsStacked','zone':'zone-0'}]", "a stack of 3"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problems problems = {0};
        Level level = level_of(cases[i][0], &problems);
        level_check(&level, &problems);
        assert_lines(&problems, LINES(cases[i][1]));
        level_destroy(&level);
    }
}

static void skill_follows_from_what_a_level_demands(void **state) {
    static const char *const cases[][2] = {
        {"", "Easy"},
        {"'demands':{'steps':4}", "Medium"},
        {"'demands':{'flies':true}", "Medium"},
        {"'bans':['flight']", "Medium"},
        {"'bans':['flight'],'demands':{'bansBite':false}", "Easy"},
        {"'demands':{'steps':2,'flies':true}", "Hard"},
        {"'bans':['flight','wheels','grabber'],'demands':{'steps':2}", "Expert"},
        {"'handsOff':true", "Expert"},
        {"'demands':{'autonomous':true}", "Easy"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = level_of(cases[i][0], NULL);
        assert_string_equal(skill_name(level_skill(&level)), cases[i][1]);
        level_destroy(&level);
    }
}

static void whatever_the_older_format_cannot_hold_is_named(void **state) {
    Problems misfits = {0};
    Level level =
        level_of("'budget':{'unlimited':true},'pieces':[{},{'rotX':1}],'movers':[{}],"
                 "'props':[{}],'objectives':[{'type':'propAbove','prop':'prop-0','latch':true}]",
                 NULL);
    json_destroy(level_write_portable(&level, &misfits));
    assert_lines(&misfits, LINES("budget: unlimited", "objective 1: latch", "piece 2: rotX",
                                 "movers", "objective 1: type propAbove"));
    level_destroy(&level);
}

static void a_level_of_a_newer_version_is_refused_by_name(void **state) {
    Level level;
    Error error;
    Json *json = quoted("{'version':4,'name':'Later'}");
    assert_false(level_read(&level, json, NULL, &error));
    assert_contains(error.message, "(version 4) is from a newer version");
    json_destroy(json);
}

static void a_level_pack_comes_back_as_it_went(void **state) {
    Document document = sample_open("pack-v1.json");
    assert_int_equal(document.kind, DOCUMENT_LEVEL_PACK);
    LevelPack pack, again;
    Problems problems = {0};
    assert_true(level_pack_read(&pack, document.root, &problems, NULL));
    Json *written = level_pack_write(&pack);
    assert_true(level_pack_read(&again, written, &problems, NULL));
    assert_lines(&problems, LINES(NULL));
    assert_string_equal(again.author, "Boltyard");
    assert_int_equal(again.levels.count, 2);
    assert_true(fields_equal(&level_table, &pack.levels.items[1], &again.levels.items[1]));
    json_destroy(written);
    level_pack_destroy(&pack);
    level_pack_destroy(&again);
    document_destroy(&document);
}

static void a_pack_keeps_its_first_sixty_and_places_each_problem(void **state) {
    Json *json = json_new_object();
    Json *levels = json_set(json, "levels", quoted("[7,{'par':1}]"));
    while (json_count(levels) < 61) {
        json_push(levels, quoted("{'level':{'name':'Wrapped'}}"));
    }
    LevelPack pack;
    Problems problems = {0};
    assert_true(level_pack_read(&pack, json, &problems, NULL));
    assert_lines(&problems, LINES("levels: there are 61", "level 1: this is a number",
                                  "level 2: par: 1 is outside"));
    assert_int_equal(pack.levels.count, 59);
    assert_string_equal(pack.levels.items[58].name, "Wrapped");
    level_pack_destroy(&pack);
    json_destroy(json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_older_games_sparse_level_takes_that_games_defaults),
        cmocka_unit_test(version_1_of_our_format_is_read_and_written_back_as_it_is),
        cmocka_unit_test(every_change_that_the_reader_makes_is_listed),
        cmocka_unit_test(our_own_additions_are_capped_and_tidied_too),
        cmocka_unit_test(a_level_that_is_no_good_to_play_is_told_why),
        cmocka_unit_test(skill_follows_from_what_a_level_demands),
        cmocka_unit_test(whatever_the_older_format_cannot_hold_is_named),
        cmocka_unit_test(a_level_of_a_newer_version_is_refused_by_name),
        cmocka_unit_test(a_level_pack_comes_back_as_it_went),
        cmocka_unit_test(a_pack_keeps_its_first_sixty_and_places_each_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
