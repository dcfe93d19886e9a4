// Whatever a released version stored still opens whole, and whatever a later one stores is refused
// by name and left as it is. The samples are never written again: a new version adds new ones.
#include "app/shell.h"
#include "base/array.h"
#include "base/text.h"
#include "replay/replay.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>

#define SAVES TESTS_DIR "/stored/saves-1"

static Reply run(void **folder, const char *format, ...) __attribute__((format(printf, 2, 3)));

static Reply run(void **folder, const char *format, ...) {
    char line[3000];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return shell(folder, line);
}

// Steps are parted by semicolons.
static void play(void **folder, const char *steps) {
    Reply reply = run(folder, "echo '%s' | tr ';' '\\n' | boltyard ui - --data-dir saves", steps);
    assert_string_equal(reply.errors, "");
    assert_int_equal(reply.status, 0);
}

// ---- Released

#define EVERY_LEVEL "level, pieces 2, props 9, zones 1, objectives 8, skill Hard"
#define AIR_LEVEL "level, pieces 0, props 1, zones 0, objectives 2"
#define EVERY_MACHINE "machine, parts 8, bodies 2, cost 55, mass 8.85, seized 0, disconnected 0"
#define EVERY_WORLD "world, blocks 5, machines 2, crates 2, markers 1"

typedef struct {
    const char *path, *facts;
    const char *same_as; // a file that holds the very same document
    const char *engine;  // that recorded it, if it is a replay
} Sample;

static const Sample samples[] = {
    {"challenge/samples/everything-v1.json", EVERY_LEVEL},
    {"challenge/samples/everything-v1.txt", EVERY_LEVEL},
    {"challenge/samples/proved-v1.json", "level, pieces 2, props 1, zones 1, objectives 1"},
    {"challenge/samples/nudge.ctp1.txt", "level, pieces 0, props 1, zones 1, objectives 1"},
    {"challenge/samples/air-v2.json", AIR_LEVEL},
    {"stored/level-2.txt", AIR_LEVEL, "challenge/samples/air-v2.json"},
    {"challenge/samples/turned-v3.json", "level, pieces 1, props 2, zones 1, objectives 1"},
    {"challenge/samples/pack-v1.json", "level pack, levels 2"},
    {"stored/level-pack-1.txt", "level pack, levels 2"},
    {"machine/samples/every-field-1.json", EVERY_MACHINE},
    {"stored/machine-1.txt", EVERY_MACHINE, "machine/samples/every-field-1.json"},
    {"machine/samples/every-node-1.json", "machine, parts 4, bodies 2, cost 17, mass 4.265"},
    {"replay/samples/scripted-rover.json", "machine, parts 8, bodies 5, cost 26, mass 12.762"},
    {"machine/samples/pack-1.json", "parts pack, parts 11"},
    {"stored/pack-1.txt", "parts pack, parts 11", "machine/samples/pack-1.json"},
    {"stored/pack-1.ctpk1.txt", "parts pack, parts 11"},
    {"world/samples/every-field-1.json", EVERY_WORLD},
    {"stored/world-1.txt", EVERY_WORLD},
    {"world/samples/older-format.json", "world, blocks 258, machines 1"},
    {"world/samples/two-bricks.ctpw1.txt", "world, blocks 2, machines 0"},
    {"maze/samples/every-field-1.json", "maze, size 5"},
    {"maze/samples/every-field-1.code.txt", "maze, size 5", "maze/samples/every-field-1.json"},
    {"maze/samples/haste-1.json", "par 10, limit 35.7"},
    {"maze/samples/dragged-replay-1.json", "replay, ticks", .engine = "2.1"},
    {"stored/saves-1/worlds/world-0001.json", "world, blocks 4, machines 2"},
    {"stored/saves-1/replays/best-13deaf3d8a5a9d0f-000002.json", "replay, ticks 221",
     .engine = "2.1"},
    {"stored/saves-1/replays/best-8930e713fa3b64d1-000004.json", "replay, ticks 179",
     .engine = "2.1"},
    {"stored/air-replay-1.json", "replay, ticks 1390", .engine = "2.1"},
    {"stored/replay-1.txt", "replay, ticks 221",
     "stored/saves-1/replays/best-13deaf3d8a5a9d0f-000002.json", .engine = "2.1"},
};

// For a replay, having no problems means that it is verified. One of another engine says only that.
static void assert_whole(const Sample *sample, const Reply *checked) {
    assert_contains(checked->out, sample->facts);
    const char *problems = checked->out + strcspn(checked->out, "\n");
    if (!sample->engine || text_equal(sample->engine, replay_engine().text)) {
        assert_string_equal(problems, "\nNo problems.\n");
        return;
    }
    Snippet words;
    text_format(words.text, sizeof words.text, "\n  It was recorded by engine version %s,",
                sample->engine);
    assert_contains(problems, words.text);
    assert_string_equal(strchr(problems + 1, '\n'), "\n");
}

static void every_released_document_opens_with_nothing_changed(void **folder) {
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Reply reply = run(folder, "boltyard check '" TESTS_DIR "/%s'", samples[i].path);
        assert_whole(&samples[i], &reply);
        if (samples[i].same_as) {
            reply = run(folder,
                        "boltyard decode '" TESTS_DIR "/%s' >a && boltyard decode '" TESTS_DIR
                        "/%s' >b && cmp a b",
                        samples[i].path, samples[i].same_as);
            assert_int_equal(reply.status, 0);
        }
    }
}

static void every_released_replay_is_watched_whatever_the_engine_has_become(void **folder) {
    for (int i = 0; i < COUNT_OF(samples); i++) {
        if (!samples[i].engine || samples[i].same_as) {
            continue;
        }
        Reply reply = run(folder,
                          "sed 's/\"engine\": *\"[0-9.]*\"/\"engine\": \"0.1\"/' '" TESTS_DIR
                          "/%s' >old.json;"
                          "boltyard check old.json; for at in 0 1; do "
                          "boltyard shot old.json --at $at --size 192x108 --quality low --out "
                          "$at.png; done; cmp 0.png 1.png",
                          samples[i].path);
        assert_contains(reply.out, "It can still be watched");
        assert_contains(reply.errors, "so it is drawn from its pose track");
        assert_contains(reply.out, "0.png 1.png differ");
    }
}

#define LOOK_ROUND                                                                                 \
    "click garage; expect Renamed mule; expect Roamer; click back;"                                \
    "click challenges; expect 1 /; click filter.own; expect Crate Expectations; expect Slope;"     \
    "click back; click replays; expect Your best; expect Sent to you; click back;"                 \
    "click worlds; expect Test track; click world-0001; wait 0.2; expect Fleet · 2"

static void a_released_save_folder_opens_whole(void **folder) {
    run(folder, "cp -r '" SAVES "' saves");
    play(folder, "click parts; expect Spares; click pack.text; key Ctrl+End; type \"}]}; expect "
                 "Half way; click back;" LOOK_ROUND);
    assert_string_equal(run(folder, "find saves -name '*damaged*'").out, "");
    assert_contains(run(folder, "cat saves/settings/preferences.json").out, "\"shadows\": false");
}

static void a_released_profile_opens_whole_as_a_file_and_as_a_code(void **folder) {
    const char *const names[] = {"profile-1.json", "profile-1.txt"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        run(folder, "rm -rf saves; cp '" TESTS_DIR "/stored/%s' profile", names[i]);
        play(folder, "drop profile; expect Imported 5 machines, 2 levels and 1 pack.; click "
                     "back;" LOOK_ROUND);
    }
}

static void every_kind_reads_alike_however_an_editor_saved_it(void **folder) {
    static const char *const saves[] = {
        "printf '\\357\\273\\277'; sed 's/$/\\r/' \"$file\"",
        "iconv -f UTF-8 -t UTF-16 \"$file\"",
        "sed 's/$/\\r/' \"$file\" | iconv -f UTF-8 -t UTF-16BE",
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        const char *save = saves[i % COUNT_OF(saves)];
        Reply reply = run(folder, "file='" TESTS_DIR "/%s'; { %s; } | boltyard check -",
                          samples[i].path, save);
        assert_whole(&samples[i], &reply);
    }
    assert_contains(run(folder, "printf '// mine\\n{\"parts\": []}' | boltyard check -").errors,
                    "line 1: JSON has no comments");
}

// ---- Newer

// For sed. Of two members with one key, the later counts.
#define MAKE_NEWER "'$s/}$/, \"version\": 99}/'"

static void a_newer_document_of_any_kind_is_refused_by_name(void **folder) {
    static const struct {
        const char *text, *name;
    } newer[] = {
        {"\"kind\": \"level\", \"version\": 99", "level"},
        {"\"kind\": \"machine\", \"version\": \"99\"", "machine"},
        {"\"parts\": [{\"type\": \"computer\", \"config\": {\"program\": {\"version\": 99}}}]",
         "program"},
        {"\"kind\": \"pack\", \"version\": 99", "parts pack"},
        {"\"kind\": \"level-pack\", \"version\": 99", "level pack"},
        {"\"kind\": \"world\", \"v\": 99", "world"},
        {"\"kind\": \"maze\", \"version\": 99", "maze"},
        {"\"kind\": \"replay\", \"version\": 99", "replay"},
        {"\"v\": 99, \"level\": {}", "level"},
    };
    for (int i = 0; i < COUNT_OF(newer); i++) {
        char words[100];
        text_format(words, sizeof words, "this %s (version 99) is from a newer version of Boltyard",
                    newer[i].name);
        const char *const commands[] = {"check", "code"};
        for (int j = 0; j < COUNT_OF(commands); j++) {
            Reply reply = run(folder, "echo '{%s}' >later.json; boltyard %s later.json",
                              newer[i].text, commands[j]);
            assert_int_equal(reply.status, 2);
            assert_contains(reply.errors, "later.json: ");
            assert_contains(reply.errors, words);
        }
    }
    assert_contains(
        run(folder, "echo '{\"kind\": \"league\", \"version\": 1}' | boltyard check -").errors,
        "this is a \"league\", which may be from a newer version");
}

static void a_newer_profile_is_refused_and_nothing_of_it_is_taken(void **folder) {
    run(folder, "sed " MAKE_NEWER " '" TESTS_DIR "/stored/profile-1.json' >profile");
    assert_contains(run(folder, "boltyard code profile").errors, "(version 99) is from a newer");
    assert_contains(run(folder, "boltyard decode profile").errors, "(version 99) is from a newer");
    play(folder, "drop profile; expect saved profile (version 99) is from a newer version");
    assert_string_equal(run(folder, "find saves -type f").out, "");
}

// Every file says version 99. The player visits each shelf, and does what would write over each.
static void a_save_folder_of_a_newer_version_is_left_whole(void **folder) {
    run(folder, "cp -r '" SAVES "' saves; sed -i " MAKE_NEWER " saves/*/*.json;"
                "cp -r saves later; cp '" TESTS_DIR "/screens/browser-save.json' .");
    assert_string_equal(run(folder, "grep -rL '\": 99' saves").out, "");
    play(folder,
         "expect is from a newer version of Boltyard; click garage; expect-not Renamed mule;"
         "click back; click replays; click back; click parts; expect-not cut short;"
         "click pack.text; type x; wait 2; click back;"
         "click settings; click shadows; wait 0.1; click back;"
         "click worlds; click world-0001; expect this world (version 99) is from a newer;"
         "drop browser-save.json; wait 0.1");
    Reply won = run(folder, "boltyard ui '" TESTS_DIR "/screens/first-win.ui' --data-dir saves");
    assert_string_equal(won.errors, "");
    assert_string_equal(run(folder, "diff -rq later saves | grep -v '^Only in saves'").out, "");
    assert_string_equal(run(folder, "find saves -name '*damaged*'").out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_released_document_opens_with_nothing_changed),
        SCRATCH_TEST(every_released_replay_is_watched_whatever_the_engine_has_become),
        SCRATCH_TEST(a_released_save_folder_opens_whole),
        SCRATCH_TEST(a_released_profile_opens_whole_as_a_file_and_as_a_code),
        SCRATCH_TEST(every_kind_reads_alike_however_an_editor_saved_it),
        SCRATCH_TEST(a_newer_document_of_any_kind_is_refused_by_name),
        SCRATCH_TEST(a_newer_profile_is_refused_and_nothing_of_it_is_taken),
        SCRATCH_TEST(a_save_folder_of_a_newer_version_is_left_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
