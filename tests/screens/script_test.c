// The Lua tab of the program screen, as a player works it.
#include "screens/fit.h"

#define TRACK                                                                                      \
    "'budget': {'cost': 100}, 'deadline': 4, "                                                     \
    "'zones': [{'id': 'bay', 'pos': [0, 1, 6], 'size': [4, 2, 2]}], "                              \
    "'objectives': [{'type': 'coreInZone', 'zone': 'bay'}]"

static void open_script(Player *player) {
    player_open_level(player, TRACK);
    player_take_preset(player, "rover");
    play(player, "click mode.program; wait 0.1; click add.computer; wait 0.1; click language.lua");
    play(player, "wait 0.1; expect function plan(); click script; key Ctrl+A; key Backspace");
}

static void write_file(Player *player, const char *name, const char *text) {
    assert_true(file_write(player_file(player, name).text, text, strlen(text), NULL));
}

static void drop_script(Player *player, const char *text) {
    write_file(player, "rover.lua", text);
    play(player, "drop %s; wait 0.1", player_file(player, "rover.lua").text);
}

static void a_script_typed_with_completion_wins_the_forecast_and_the_run(void **state) {
    Player *player = *state;
    open_script(player);
    play(player, "type function tick(); key Enter; type for _, w in ipairs(al; key Tab");
    play(player, "type 'wh; click complete.wheel; key End; type ) do; key Enter; type w.thr");
    play(player,
         "expect set: -1 to 1; key Enter; type =1; key Enter; type end; key Enter; type end");
    assert_true(
        ui_shows(loop_inspect(player->puppet.loop),
                 "  for _, w in ipairs(all(\"wheel\")) do\n    w.throttle=1\n  end\nend\n"));
    play(player, "wait 1; expect No problems; expect Wins in; key Esc; key Tab; until Solved!");
}

static void undo_goes_by_words_and_a_selection_is_shifted_cut_and_pasted(void **state) {
    Player *player = *state;
    open_script(player);
    play(player, "type x = 0; key Backspace; type 123; type 45; key Ctrl+Z; expect-not 123; expect "
                 "x =; key Ctrl+Y; expect 12345");
    play(player, "key Shift+Home; key Ctrl+Slash; expect -- x = 12345; key Ctrl+Slash; key Tab");
    assert_true(ui_shows(loop_inspect(player->puppet.loop), "\n  x = 12345\n"));
    play(player, "key Ctrl+X; expect-not 12345; paste y = 678; expect y = 678");
    play(player, "key Ctrl+Backspace; expect-not 678; click undo; expect y = 678");
    play(player, "key Esc; wait 0.1");
    assert_on_screen(player, "studio");
}

static void an_error_is_shown_once_typing_pauses_and_leads_to_its_line_and_time(void **state) {
    Player *player = *state;
    open_script(player);
    play(player, "type wait(1); key Enter; type drive(spd * 2");
    assert_null(ui_find(loop_inspect(player->puppet.loop), "script.error"));
    play(player, "wait 1; expect Line 2: `)` is missing at the end; type ); wait 1");
    assert_contains(player_widget(player, "script.error")->label, "Line 2: `spd` has no value");
    play(player, "click script.error; wait 0.1; expect before line 2");
}

static void a_saved_endless_loop_opens_again_and_can_be_mended(void **state) {
    Player *player = *state;
    open_script(player);
    play(player, "paste while true do end; wait 2; expect Line 1: this took more than");
    play(player, "key Esc; key Esc; wait 2");
    player_restart(player, 1280, 720);
    player_open_level(player, TRACK);
    play(player,
         "click mode.program; wait 0.2; expect while true do end; expect Line 1: this took");
    play(player, "click script; key Ctrl+A; paste drive(1, 0); wait 1; expect Wins in");
}

static void the_debugger_shows_counts_variables_and_output_and_steps_both_ways(void **state) {
    Player *player = *state;
    open_script(player);
    drop_script(player, "n = 0\nfunction tick()\n  n = n + 1\n  if n == 30 then\n"
                        "    print('thirty')\n  end\nend\n");
    play(player, "click printed.1; wait 0.1");
    assert_near(player_reading(player, "variable.n"), 30, 0);
    assert_near(player_reading(player, "script.3"), 30, 0);
    assert_near(player_reading(player, "script.5"), 1, 0);
    play(player, "click step.back; expect before line 5; key BracketLeft; key BracketLeft");
    play(player, "expect before line 3");
    assert_near(player_reading(player, "variable.n"), 29, 0);
    play(player, "click step.back; wait 0.1; expect before line 7");
    assert_near(player_reading(player, "script.5"), 0, 0);
    play(player, "click step.on; key BracketRight; wait 0.1; expect before line 4");
    play(player, "click script.5; wait 0.1; expect Line 5; expect 1 tick");
}

static void a_linked_file_is_read_again_when_it_is_saved(void **state) {
    Player *player = *state;
    open_script(player);
    Path path = player_file(player, "mine.lua");
    play(player, "paste brake(); click link; wait 0.3; click link.path; paste %s", path.text);
    play(player, "click link.yes; wait 0.3; expect Linked to");
    Bytes file = {0};
    assert_true(file_read(path.text, &file, NULL));
    assert_string_equal(file.data, "brake()");
    bytes_destroy(&file);

    write_file(player, "mine.lua", "\xef\xbb\xbfif true then\r\n\tdrive(1, 0)\r\nend\r\n");
    play(player, "wait 0.5; expect mine.lua was read again; expect Wins in; expect-not brake()");
    write_file(player, "mine.lua", "");
    play(player, "wait 0.5; expect Wins in; click undo; wait 0.5; expect brake()");
    play(player, "click link; wait 0.3; click link.no");
    write_file(player, "mine.lua", "stop()");
    play(player, "wait 0.5; expect-not stop()");
}

static void a_script_dropped_on_a_machine_with_no_computer_is_refused(void **state) {
    Player *player = *state;
    player_open_level(player, TRACK);
    drop_script(player, "brake()");
    play(player, "expect rover.lua: a script needs a machine with a Computer");
}

static void the_verbs_open_at_the_one_under_the_caret_and_cannot_be_changed(void **state) {
    Player *player = *state;
    open_script(player);
    play(player, "paste land(); wait 0.1; expect Sinks until; click verbs; wait 0.6");
    play(player, "expect function land(); click verbs.text; key Ctrl+A; key Delete; type zzz");
    play(player, "expect-not zzz; key Esc; key Esc; wait 0.1; expect-not function land()");
    assert_on_screen(player, "program");
}

static void it_fits_every_screen(void **state) {
    Player *player = *state;
    player_open_level(player, "'budget': {'cost': 100}, 'deadline': 3, 'zones': [{'id': 'pickup', "
                              "'pos': [4, 0.5, 3]}]");
    player_take_preset(player, "delivery-drone-lua");
    play(player, "click mode.program; wait 0.2; click timeline; wait 6");
    assert_fits(player, NULL);
    play(player, "click script.4; key Enter; type gps.; wait 0.3");
    assert_non_null(player_widget(player, "complete.position"));
    play(player, "key Esc; type (; wait 1");
    assert_fits(player, NULL);
    play(player, "click link; wait 0.3");
    assert_fits(player, "/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_script_typed_with_completion_wins_the_forecast_and_the_run),
        PLAYER_TEST(undo_goes_by_words_and_a_selection_is_shifted_cut_and_pasted),
        PLAYER_TEST(an_error_is_shown_once_typing_pauses_and_leads_to_its_line_and_time),
        PLAYER_TEST(a_saved_endless_loop_opens_again_and_can_be_mended),
        PLAYER_TEST(the_debugger_shows_counts_variables_and_output_and_steps_both_ways),
        PLAYER_TEST(a_linked_file_is_read_again_when_it_is_saved),
        PLAYER_TEST(a_script_dropped_on_a_machine_with_no_computer_is_refused),
        PLAYER_TEST(the_verbs_open_at_the_one_under_the_caret_and_cannot_be_changed),
        PLAYER_TEST(it_fits_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
