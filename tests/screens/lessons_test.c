// A pupil who knows nothing but what the coach shows, and does just that.
#include "base/random.h"
#include "challenge/campaign.h"
#include "screens/coach/lesson.h"
#include "screens/fit.h"

#include <stdlib.h>

enum {
    FRAMES_TO_REACT = 15, // between looks at which keys to hold
    SECONDS_TO_READ = 10, // that a slow newcomer is taken to spend on each click
    MOST_SECONDS = 45,    // of the game's own time, in one lesson
};

typedef struct {
    Player *player;
    bool by_finger, checks_fit;
    Random *blunders; // if set, now and then does something that was not asked for
    int frames, deeds;
} Pupil;

static const Widget *find(const Pupil *pupil, const char *id) {
    return ui_find(loop_inspect(pupil->player->puppet.loop), id);
}

static void hold_only(Pupil *pupil, const char *codes) {
    for (int key = 1; key < KEY_COUNT; key++) {
        const char *code = key_code((Key)key);
        bool wanted = code && strstr(ui_id("%s ", codes).text, ui_id(" %s ", code).text);
        if (wanted != keys_has(&pupil->player->puppet.down, (Key)key)) {
            puppet_key(&pupil->player->puppet, (Key)key, wanted);
        }
    }
}

static void blunder(Pupil *pupil) {
    static const char *const slips[] = {"key Ctrl+Z",        "key M",           "key 3; click view",
                                        "key 1; click view", "click mode.view", "key R"};
    static const char *const board_slips[] = {"key Ctrl+Z", "drag 150 600 700 400",
                                              "click language.lua", "click graph.map"};
    if (pupil->blunders && find(pupil, "graph.tidy") && find(pupil, "graph.tidy")->enabled &&
        !loop_inspect(pupil->player->puppet.loop)->typist &&
        random_below(pupil->blunders, 6) == 0) {
        play(pupil->player, "%s; wait 0.3",
             board_slips[random_below(pupil->blunders, COUNT_OF(board_slips))]);
    }
    if (pupil->blunders && find(pupil, "mirror") && find(pupil, "mirror")->enabled &&
        !loop_inspect(pupil->player->puppet.loop)->typist &&
        random_below(pupil->blunders, 3) == 0) {
        play(pupil->player, "%s; wait 0.3", slips[random_below(pupil->blunders, COUNT_OF(slips))]);
    }
}

static void do_as_asked(Pupil *pupil) {
    Player *player = pupil->player;
    const Widget *card = find(pupil, "coach.asks");
    WidgetId asked = ui_id("%s", card ? card->label : "wait");
    bool holds = text_starts_with(asked.text, "hold"), waits = text_equal(asked.text, "wait");
    hold_only(pupil, holds ? asked.text : "");
    if (pupil->checks_fit && !holds && !waits) {
        Rect box = find(pupil, "coach.asks")->rect;
        const Widget *point = find(pupil, "coach.point");
        assert_true(rect_holds(loop_inspect(player->puppet.loop)->area,
                               vec2(rect_right(box), rect_bottom(box))));
        assert_true(!point || find(pupil, "coach.go") ||
                    !rect_holds(box, rect_centre(find(pupil, "coach.point")->rect)));
    }
    if (text_starts_with(asked.text, "type")) {
        play(player, "%s; key Enter", asked.text);
    } else if (text_starts_with(asked.text, "search")) {
        play(player, "key Ctrl+A; type %s", asked.text + strlen("search "));
    } else if (text_starts_with(asked.text, "press")) {
        play(player, "key %s", asked.text + strlen("press "));
    } else if (text_equal(asked.text, "click") && find(pupil, "coach.point")) {
        play(player, "%s coach.point", pupil->by_finger ? "tap" : "click");
    }
    pupil->deeds += !holds && !waits;
    pupil->frames += FRAMES_TO_REACT;
    puppet_wait(&player->puppet, FRAMES_TO_REACT);
}

static void follow_until_won(Pupil *pupil, const char *name) {
    const char *shots = getenv("LESSON_SHOTS");
    pupil->frames = pupil->deeds = 0;
    WidgetId last = {""};
    while (!find(pupil, "ending.won")) {
        const Widget *point = find(pupil, "coach.point");
        WidgetId now = ui_id("%s", point ? point->label : "");
        if (shots && !text_equal(now.text, last.text)) {
            play(pupil->player, "shot %s/%s-%03d.png", shots, name,
                 pupil->frames / FRAMES_TO_REACT);
        }
        last = now;
        if (pupil->frames > 60 * MOST_SECONDS || find(pupil, "ending.lost")) {
            fail_msg("%s: stuck at \"%s\". The screen says:%s", name, now.text,
                     (const char *)loop_inspect(pupil->player->puppet.loop)->words.data);
        }
        blunder(pupil);
        do_as_asked(pupil);
    }
    hold_only(pupil, "");
    print_message("%s: %d clicks and entries, %.1f s\n", name, pupil->deeds, pupil->frames / 60.0);
}

// Each lesson leads to the next by the button that the coach points at.
static void take_chapter(Pupil *pupil, Chapter chapter) {
    int taken = 0;
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        if (level.chapter == chapter) {
            follow_until_won(pupil, level.id);
            play(pupil->player, "wait 0.3; expect %s; click coach.point; wait 0.6", level.name);
            taken++;
        }
        level_destroy(&level);
    }
    assert_int_equal(taken, 5);
}

static void a_newcomer_is_led_from_the_title_to_a_win_within_five_minutes(void **state) {
    Pupil pupil = {*state};
    play(pupil.player, "expect New here?");
    assert_fits(pupil.player, NULL);
    follow_until_won(&pupil, "from the title");
    assert_between(pupil.frames / 60.0 + SECONDS_TO_READ * pupil.deeds, 0, 300);
    player_restart(pupil.player, 1280, 720);
    play(pupil.player, "expect-not New here?");
}

static void the_five_lessons_are_won_by_following_their_pointers(void **state) {
    take_chapter(&(Pupil){*state, .checks_fit = true}, CHAPTER_LESSONS);
    // Enter leads on to the first challenge with a bare core, and not with the last lesson's drone.
    play(*state,
         "key Enter; wait 0.3; key Esc; wait 0.6; expect Loading Bay; expect Untitled machine");
}

static void and_on_a_phone(void **state) {
    player_restart(*state, 900, 420);
    take_chapter(&(Pupil){*state, .by_finger = true, .checks_fit = true}, CHAPTER_LESSONS);
}

static void and_by_a_pupil_who_keeps_slipping(void **state) {
    take_chapter(&(Pupil){*state, .blunders = &(Random){7}}, CHAPTER_LESSONS);
}

static void take_program_lessons(Pupil *pupil) {
    Level level;
    campaign_level(&level, campaign_find("nobody-aboard"));
    Json *json = level_write(&level);
    assert_true(loop_open(pupil->player->puppet.loop, &(Document){DOCUMENT_LEVEL, json}, "", NULL));
    json_destroy(json);
    level_destroy(&level);
    take_chapter(pupil, CHAPTER_PROGRAMS);
}

static void the_five_on_programs_are_won_by_such_a_pupil_too(void **state) {
    take_program_lessons(&(Pupil){*state, .blunders = &(Random){3}});
}

static void and_those_on_a_phone(void **state) {
    player_restart(*state, 900, 420);
    take_program_lessons(&(Pupil){*state, .by_finger = true, .checks_fit = true});
}

static void the_coach_waits_and_can_be_sent_away(void **state) {
    Player *player = *state;
    play(player,
         "click coach.go; wait 5; expect Pick the Beam; click coach.hush; expect-not Pick the Beam;"
         "click part.beam; click coach.recall; expect Click the front of the Core;"
         "click face.0,0,0.up; expect A Beam is not where this lesson has it");
    player_restart(player, 1280, 720);
    play(player, "click coach.go; wait 0.6; expect Start over; click coach.go; wait 0.6; expect "
                 "Pick the Beam");
}

static void every_lesson_reads_cleanly_and_no_challenge_has_one(void **state) {
    Catalogue *catalogue = catalogue_create();
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        Lesson lesson;
        Problems problems = {0};
        campaign_level(&level, i);
        assert_int_equal(lesson_load(&lesson, &level, catalogue, &problems),
                         chapter_info(level.chapter)->teaches);
        assert_string_equal(problems.count ? problems.items[0].message : "", "");
        lesson_destroy(&lesson);
        level_destroy(&level);
    }
    catalogue_destroy(catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_newcomer_is_led_from_the_title_to_a_win_within_five_minutes),
        PLAYER_TEST(the_five_lessons_are_won_by_following_their_pointers),
        PLAYER_TEST(and_on_a_phone),
        PLAYER_TEST(and_by_a_pupil_who_keeps_slipping),
        PLAYER_TEST(the_five_on_programs_are_won_by_such_a_pupil_too),
        PLAYER_TEST(and_those_on_a_phone),
        PLAYER_TEST(the_coach_waits_and_can_be_sent_away),
        PLAYER_TEST(every_lesson_reads_cleanly_and_no_challenge_has_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
