// The text editor's edits and completions. In a text, | is the caret, and a second | ends a
// selection.
#include "base/random.h"
#include "base/text.h"
#include "edit/code/completion.h"
#include "edit/code/script_edits.h"
#include "edit/code/vocabulary.h"
#include "machine/presets.h"
#include "machine/program.h"
#include "script/script.h"
#include "support/check.h"

typedef struct {
    char text[600];
    CodeSpan selected;
} Marked;

static Marked unmark(const char *marked) {
    Marked out = {.selected = {-1}};
    for (int size = 0; *marked; marked++) {
        if (*marked != '|') {
            out.text[size++] = *marked;
        } else {
            out.selected = (CodeSpan){out.selected.from < 0 ? size : out.selected.from, size};
        }
    }
    return out;
}

// Destroys the change.
static Marked changed(const Marked *before, CodeChange change) {
    Marked after = {.selected = change.selected};
    text_format(after.text, sizeof after.text, "%.*s%s%s", change.replaced.from, before->text,
                change.text.size ? (const char *)change.text.data : "",
                before->text + change.replaced.to);
    bytes_destroy(&change.text);
    return after;
}

static void assert_becomes(const Marked *before, CodeChange change, const char *marked) {
    Marked after = changed(before, change);
    Marked expected = unmark(marked);
    assert_string_equal(after.text, expected.text);
    assert_memory_equal(&after.selected, &expected.selected, sizeof after.selected);
}

static void enter_indents_after_what_opens_a_block(void **state) {
    static const char *const cases[][2] = {
        {"function tick()|", "function tick()\n  |"},
        {"  if a then -- end|", "  if a then -- end\n    |"},
        {"  if a then b() end|", "  if a then b() end\n  |"},
        {"do\n  x = 'then'|", "do\n  x = 'then'\n  |"},
        {"if a then\nelse|", "if a then\nelse\n  |"},
        {"t = {|}", "t = {\n  |\n}"},
        {"do\n  x() |end", "do\n  x()\n|end"},
        {"do\n  |", "do\n\n  |"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Marked before = unmark(cases[i][0]);
        assert_becomes(&before, code_break_line(before.text, before.selected), cases[i][1]);
    }
}

static void an_end_moves_under_its_opening_and_a_name_moves_back(void **state) {
    static const char *const cases[][2] = {
        {"do\n  if a then\n    end|", "do\n  if a then\n  end|"},
        {"if a then\n  else|", "if a then\nelse|"},
        {"do\nendl|", "do\n  endl|"},
    };
    CodeChange change;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Marked before = unmark(cases[i][0]);
        assert_true(code_settle_line(before.text, before.selected.to, &change));
        assert_becomes(&before, change, cases[i][1]);
    }
    assert_false(code_settle_line("do --[[\n  end", 13, &change));
}

static void lines_are_shifted_and_commented_out_together(void **state) {
    Marked lines = unmark("a|\n\n  b\n|c");
    assert_becomes(&lines, code_shift(lines.text, lines.selected, true), "|  a\n\n    b|\nc");
    assert_becomes(&lines, code_shift(lines.text, lines.selected, false), "|a\n\nb|\nc");
    assert_becomes(&lines, code_toggle_comment(lines.text, lines.selected), "|-- a\n\n--   b|\nc");
    Marked line = unmark("  -- a|b");
    assert_becomes(&line, code_toggle_comment(line.text, line.selected), "  a|b");
}

typedef struct {
    Catalogue *catalogue;
    Blueprint blueprint;
} Drone;

static Drone drone_create(void) {
    Drone drone = {catalogue_create()};
    assert_true(preset_load(&drone.blueprint, "delivery-drone", drone.catalogue, NULL));
    return drone;
}

static void drone_destroy(Drone *drone) {
    blueprint_destroy(&drone->blueprint);
    catalogue_destroy(drone->catalogue);
}

static void completion_knows_this_machine_and_this_level(void **state) {
    static const char *const cases[][3] = {
        {"magnet.|", "active holding ", "magnet.active|"},
        {"x = gps.h|", "heading ", "x = gps.heading|"},
        {"parts['pilot'].TARG|x", "targetAltitude ", "parts['pilot'].targetAltitude|"},
        {"parts.ma|", "magnet ", "parts.magnet|"},
        {"gps.position.|", "x y z ", "gps.position.x|"},
        {"gy|", "", NULL},
        {"fly_t|", "fly_to fly_toward ", "fly_to(|)"},
        {"let|", "let_go ", "let_go()|"},
        {"fly_to(\"r|)", "roof ", "fly_to(\"roof\"|)"},
        {"fly_to('dr|op-off-2', {})", "drop-off ", "fly_to('drop-off'|, {})"},
        {"all('pro|pack:fan')", "propeller ", "all('propeller'|)"},
        {"x = gps.h|-1", "heading ", "x = gps.heading|-1"},
        {"all('pro|')", "propeller ", "all('propeller'|)"},
        {"local height = 2 x = hei|", "height ", "local height = 2 x = height|"},
        {"math.sq|", "sqrt ", "math.sqrt(|)"},
        {"v:le|", "length ", "v:length()|"},
        {"-- gps.|", "", NULL},
        {"local ma|", "", NULL},
    };
    Drone drone = drone_create();
    Zones zones = {(Zone[]){{"roof"}, {"drop-off"}}, 2};
    Completions found = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Marked before = unmark(cases[i][0]);
        completions_find(&found, before.text, before.selected.to, &drone.blueprint, &zones);
        char names[200] = "";
        ARRAY_EACH (item, &found.items) {
            text_format(names + strlen(names), sizeof names - strlen(names), "%s ", item->name);
        }
        assert_string_equal(names, cases[i][1]);
        if (cases[i][2]) {
            assert_becomes(&before, completions_take(&found, 0, before.text), cases[i][2]);
        }
    }
    completions_destroy(&found);
    drone_destroy(&drone);
}

static void every_word_that_is_offered_exists(void **state) {
    const Blueprint nothing = {0};
    for (const Word *word = vocabulary; word->name; word++) {
        const char *owner = word->owner[0] == ':' ? "vec()" : word->owner[0] ? word->owner : "_G";
        char source[200];
        text_format(source, sizeof source, "assert((type(assert(%s.%s)) == 'function') == %s)",
                    owner, word->name, word->arguments ? "true" : "false");
        Script *script = script_create(&(ScriptDef){source, &nothing});
        if (!script_tick(script)) {
            fail_msg("%s", word->name);
        }
        script_destroy(script);
    }
}

static void no_edit_of_any_text_changes_more_than_its_layout(void **state) {
    static const char *const pieces[] = {"end", " ",  "\n", "  ", "if a then", "--",   "[[", "]]",
                                         "'",   "\\", "(",  "}",  "gps",       ".",    "é",  "1e",
                                         ":",   "do", "[",  "\"", "else",      "parts"};
    Drone drone = drone_create();
    Completions found = {0};
    Random random = {12};
    for (int round = 0; round < 3000; round++) {
        Marked before = {""};
        for (int i = 0, from = random_below(&random, 12), to = from + round % 4; i < 16; i++) {
            int size = (int)strlen(before.text);
            before.selected.from = i == from ? size : before.selected.from;
            before.selected.to = i == to ? size : before.selected.to;
            text_copy(before.text + size, 20, pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        Marked in = changed(&before, code_shift(before.text, before.selected, true));
        Marked out = changed(&in, code_shift(in.text, in.selected, false));
        assert_string_equal(out.text, before.text);
        Marked others[] = {changed(&before, code_break_line(before.text, before.selected)),
                           changed(&before, code_toggle_comment(before.text, before.selected))};
        for (int i = 0; i < COUNT_OF(others); i++) {
            assert_between(others[i].selected.to, others[i].selected.from, strlen(others[i].text));
        }
        completions_find(&found, before.text, before.selected.to, &drone.blueprint, NULL);
        assert_between(found.typed.from, 0, before.selected.to);
    }
    completions_destroy(&found);
    drone_destroy(&drone);
}

static void a_word_is_one_step_of_undo_and_the_graph_is_kept(void **state) {
    Drone drone = drone_create();
    Editor editor = editor_create(&drone.blueprint);
    script_edits_adopt(&editor);
    assert_int_equal(program_language(&editor.blueprint), PROGRAM_LUA);
    script_edits_set(&editor, "l", false);
    size_t kept = editor.blueprint.kept.size;
    script_edits_set(&editor, "la", true);
    script_edits_set(&editor, "land", true);
    assert_int_equal(editor.blueprint.kept.size, kept + 3);

    Bytes source = {0};
    assert_true(editor_undo(&editor) && program_source(&editor.blueprint, &source));
    assert_contains((const char *)source.data, "function plan()");
    source.size = 0;
    assert_true(editor_redo(&editor) && program_source(&editor.blueprint, &source));
    assert_string_equal(source.data, "land");
    Graph graph;
    assert_true(program_graph(&editor.blueprint, &graph, NULL));
    assert_true(graph.states.count > 3);
    graph_destroy(&graph);
    bytes_destroy(&source);
    editor_destroy(&editor);
    drone_destroy(&drone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_indents_after_what_opens_a_block),
        cmocka_unit_test(an_end_moves_under_its_opening_and_a_name_moves_back),
        cmocka_unit_test(lines_are_shifted_and_commented_out_together),
        cmocka_unit_test(completion_knows_this_machine_and_this_level),
        cmocka_unit_test(every_word_that_is_offered_exists),
        cmocka_unit_test(no_edit_of_any_text_changes_more_than_its_layout),
        cmocka_unit_test(a_word_is_one_step_of_undo_and_the_graph_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
