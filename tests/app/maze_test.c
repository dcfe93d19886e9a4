// Mazes on the command line.
#include "app/shell.h"
#include "base/text.h"
#include "replay/replay.h"
#include "support/check.h"
#include "support/scratch.h"

#define SAMPLE(name) TESTS_DIR "/maze/samples/" name

static void assert_says(void **state, const char *line, int status, const char *words) {
    Reply reply = shell(state, line);
    assert_contains(status == 2 ? reply.errors : reply.out, words);
    assert_int_equal(reply.status, status);
}

static void a_maze_is_run_by_its_solver_or_by_keys(void **state) {
    assert_says(state, "boltyard levels --json | grep -o '\"game\": *\"maze\"' | wc -l", 0, "30");
    assert_says(state, "boltyard run maze-30 --proof", 0, "The Whole Works: won");
    assert_says(state, "boltyard run maze-1 --keys '0:+Up 0.1:-Up 1:+S 1.1:-S'", 0,
                "The drops met");
    assert_says(state, "boltyard run maze-1", 1, "lost at 60.00 s. The time ran out");
    assert_says(state, "boltyard run maze-1 --seconds 2", 1, "unfinished at 2.00 s");
    assert_says(state, "boltyard run maze-9 --seed 7 --proof", 0, "Maze 5×5×5, seed 7: won");
    assert_says(state, "boltyard run maze-daily --proof", 0, "Daily maze");
    assert_says(state, "boltyard run maze-18 --proof --trace t.csv >/dev/null; head -1 t.csv", 0,
                "drop3.z");
}

static void its_replay_verifies_unless_it_has_been_changed(void **state) {
    assert_says(state, "boltyard run maze-2 --proof --record r.json && boltyard verify r.json", 0,
                "verified. maze-2, a built-in level: won");
    assert_says(state, "sed 's/0:+KeyE/0:+KeyQ/' r.json | boltyard verify -", 1, "inputs");
    assert_says(state,
                "boltyard run '{\"kind\":\"maze\",\"id\":\"maze-30\",\"size\":2}' --proof --record "
                "f.json >/dev/null; boltyard verify f.json",
                1, "differs from maze-30");
    assert_says(state, "boltyard shot r.json --size 96x54 --to 0.2 --out r.gif", 0, "5 frames");
    assert_says(state, "boltyard shot maze-2 --proof --at 1 --size 96x54 --out m.png", 0, "96x54");
}

static void what_was_stored_still_opens_whole(void **state) {
    assert_says(state, "boltyard check " SAMPLE("every-field-1.json"), 0,
                "size 5, seed 4000000001, drops 3, rating 73");
    assert_says(state,
                "boltyard decode " SAMPLE("every-field-1.json") " > a; boltyard decode " SAMPLE(
                    "every-field-1.code.txt") " | cmp - a && cat a",
                0, "Back Room");
    assert_says(state, "boltyard code maze-14 | boltyard run - --proof", 0, "Open Sesame: won");
    // The engine's version has risen since, with the physics, which a maze does not use.
    char line[512];
    text_format(line, sizeof line, "sed 's/\"2.1\"/\"%s\"/' '%s' | boltyard verify -",
                replay_engine().text, SAMPLE("dragged-replay-1.json"));
    assert_says(state, line, 0, "won");
}

static void bad_input_is_refused_with_its_cause(void **state) {
    static const char *const cases[][2] = {
        {"run maze-31", "maze-31: no such file or maze; the mazes are maze-1 to maze-30"},
        {"run maze-daily-2027-02-30", "maze-daily-YYYY-MM-DD"},
        {"run maze-1 --machine rover", "this is a maze, and --machine needs a level"},
        {"run maze-1 --keys W", "--keys"},
        {"code maze-1 --ctp", "maze"},
        {"sweep maze-1 --seeds 1-2", "this is a maze, not a level"},
        {"check '{\"kind\":\"maze\"}'",
         "size: a whole number from 2 to 12 is needed, but it is missing"},
        {"check '{\"kind\":\"maze\",\"size\":13}'", "but it is 13"},
        {"check '{\"kind\":\"maze\",\"size\":4,\"seed\":1.5}'", "seed: a whole number"},
        {"check '{\"size\":4,\"mechanisms\":[\"valve\"]}'", "\"valve\""},
        {"check '{\"size\":3,\"mechanisms\":[\"gate\"]}'", "need a size of 4 or more"},
        {"check '{\"kind\":\"maze\",\"version\":2,\"size\":99}'", "from a newer version"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char line[200];
        text_format(line, sizeof line, "boltyard %s", cases[i][0]);
        assert_says(state, line, 2, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_is_run_by_its_solver_or_by_keys),
        cmocka_unit_test(its_replay_verifies_unless_it_has_been_changed),
        cmocka_unit_test(what_was_stored_still_opens_whole),
        cmocka_unit_test(bad_input_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, scratch_create, scratch_remove);
}
