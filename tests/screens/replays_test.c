// Replays in the game: their list, watching them, sending them, and taking pictures of them.
#include "base/code.h"
#include "profile/replay_shelf.h"
#include "screens/fit.h"

#include <stb_image.h>

#define OLD_REPLAY "tests/replay/samples/other-engine-v1.json"
#define BAY                                                                                        \
    "'name': 'Short Bay', 'zones': [{'id': 'bay', 'pos': [0, 1, 8], 'size': [10, 3, 4]}],"         \
    "'objectives': [{'type': 'coreInZone', 'zone': 'bay'}]"

static void win(Player *player) {
    player_open_level(player, BAY);
    player_take_preset(player, "rover");
    play(player, "key Tab; down W; until Solved!; up W");
}

static int count_files(Player *player, const char *folder) {
    Paths names = {0};
    folder_list(player_file(player, folder).text, &names, NULL);
    int count = names.count;
    ARRAY_FREE(&names);
    return count;
}

static Bytes exported(Player *player, const char *name) {
    Bytes bytes = {0};
    assert_true(file_read(path_join(player_file(player, "exports").text, name).text, &bytes, NULL));
    return bytes;
}

static void a_friend_who_is_sent_a_replay_sees_it_verified_and_races_its_ghost(void **state) {
    Player *player = *state, *friend = NULL;
    win(player);
    float time = player_reading(player, "ending.result");
    play(player, "click ending.study; click capture; click capture.share; click share.file");
    Bytes file = exported(player, "rover-on-short-bay.json"), code = {0};
    Document document;
    assert_true(document_parse(&document, file.data, file.size, NULL));
    assert_true(code_write(&code, document.kind, document.root, NULL));

    player_destroy(state);
    player_create(state);
    friend = *state;
    Path message = player_file(friend, "message.txt");
    assert_true(file_write(message.text, code.data, code.size, NULL));
    play(friend, "drop %s; until Verified; wait 6", message.text);
    assert_on_screen(friend, "watch");
    assert_near(player_reading(friend, "clock"), time, 0);
    assert_fits(friend, NULL);
    play(friend, "drop %s; wait 0.1; click race; wait 0.3", message.text);
    assert_int_equal(count_files(friend, "replays"), 1);

    player_restart(friend, 1280, 720);
    play(friend,
         "click replays; expect Sent to you; click replay.1; wait 0.1; click race; wait 0.3");
    player_take_preset(friend, "car");
    play(friend, "key Tab; wait 0.5; expect Rover");
    assert_true(player_widget(friend, "ghosts")->enabled);
    assert_int_equal(count_files(friend, "levels"), 1);

    json_set(document.root, "time", json_new_number(1));
    code.size = 0;
    json_write(&code, document.root, JSON_COMPACT);
    assert_true(file_write(message.text, code.data, code.size, NULL));
    play(friend, "drop %s; until Not verified; expect It claims a time of 1 s", message.text);
    document_destroy(&document);
    bytes_destroy(&code);
    bytes_destroy(&file);
}

static void a_replay_of_another_engine_plays_and_says_why_it_is_not_verified(void **state) {
    Player *player = *state;
    play(player, "drop " OLD_REPLAY "; wait 1; expect Not verified; expect engine version 0.1");
    assert_near(player_reading(player, "clock"), 1, 0.1);
    play(player, "key Space; key Comma; down Z; wait 0.3; up Z; key Space; wait 9");
    assert_near(player_reading(player, "clock"), 3.63, 0.01);
    assert_fits(player, NULL);
    play(player, "key Esc; click replays; expect Other engine");
}

static void what_is_no_replay_is_refused_and_nothing_is_stored(void **state) {
    Player *player = *state;
    play(player, "paste {'kind': 'replay', 'version': 1, 'ticks': 1892160000};"
                 "expect a replay holds one hour at most");
    assert_on_screen(player, "title");
    assert_int_equal(count_files(player, "replays"), 0);
}

static void the_list_holds_bests_and_recent_runs_to_keep_or_delete(void **state) {
    Player *player = *state;
    play(player, "click replays; expect Nothing here yet; key Esc");
    win(player);
    for (int i = 0; i < RECENT_REPLAY_LIMIT + 2; i++) {
        play(player, "key K; down S; wait 1.1; up S");
    }
    play(player, "key Tab");
    assert_int_equal(count_files(player, "replays"), RECENT_REPLAY_LIMIT + 1);
    player_restart(player, 1280, 720);
    play(player, "click replays; expect Unfinished");
    assert_fits(player, NULL);
    play(player,
         "click replay.1.keep; click tab.kept; expect Short Bay; click tab.bests; expect Won;"
         "click replay.1.delete; expect Nothing here yet; click undo; click replay.1;"
         "until Verified; key Esc");
    assert_on_screen(player, "replays");
}

static void a_profile_carries_its_replays_and_assisted_bests(void **state) {
    Player *player = *state;
    win(player);
    play(player, "down Z; wait 0.5; up Z; down W; wait 0.2; until Solved!; up W");
    player_restart(player, 1280, 720);
    play(player, "click settings; click settings.profile; click profile.export; click share.file");
    Bytes profile = exported(player, "boltyard-save.json");
    player_destroy(state);
    player_create(state);
    player = *state;
    Path file = player_file(player, "profile.json");
    assert_true(file_write(file.text, profile.data, profile.size, NULL));
    play(player, "drop %s; drop %s; key Esc; click replays; expect Your best; expect Assisted best",
         file.text, file.text);
    assert_int_equal(count_files(player, "replays"), 2);
    assert_int_equal(count_files(player, "records"), 2);
    bytes_destroy(&profile);
}

static void a_picture_has_no_panels_on_it_and_a_gif_is_of_the_stretch_chosen(void **state) {
    Player *player = *state;
    player_restart(player, 900, 420);
    play(player, "drop " OLD_REPLAY "; wait 1; click capture; click capture.picture; expect Wrote");
    Vec2 panel = rect_centre(player_widget(player, "pause")->rect);
    Bytes png = exported(player, "loading-bay.png");
    int width = 0, height = 0, channels = 0;
    uint8_t *pixels = stbi_load_from_memory(png.data, (int)png.size, &width, &height, &channels, 3);
    assert_true(width == 900 && height == 420);
    const uint8_t *ground = pixels + (size_t)3 * (size_t)((int)panel.y * width + width / 2);
    assert_true(ground[0] > 150); // where the dark bar lies on the screen
    stbi_image_free(pixels);
    bytes_destroy(&png);

    play(player, "click capture; click capture.gif; click gif.from");
    for (int tick = 0; tick < 6; tick++) {
        play(player, "key Period");
    }
    float playhead = player_reading(player, "clock");
    play(player, "click gif.to; click gif.make; expect Filming; until .gif");
    assert_near(player_reading(player, "clock"), playhead, 0);
    Bytes gif = exported(player, "loading-bay.gif");
    int frames = 0;
    for (size_t i = 0; i + 8 < gif.size; i++) {
        frames += memcmp(gif.data + i, "\x21\xf9\x04", 3) == 0 && gif.data[i + 4] == 5 &&
                  memcmp(gif.data + i + 7, "\0,", 2) == 0;
    }
    assert_memory_equal(gif.data, "GIF89a", 6);
    assert_int_equal(frames, 3);
    bytes_destroy(&gif);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_friend_who_is_sent_a_replay_sees_it_verified_and_races_its_ghost),
        PLAYER_TEST(a_replay_of_another_engine_plays_and_says_why_it_is_not_verified),
        PLAYER_TEST(what_is_no_replay_is_refused_and_nothing_is_stored),
        PLAYER_TEST(the_list_holds_bests_and_recent_runs_to_keep_or_delete),
        PLAYER_TEST(a_profile_carries_its_replays_and_assisted_bests),
        PLAYER_TEST(a_picture_has_no_panels_on_it_and_a_gif_is_of_the_stretch_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
