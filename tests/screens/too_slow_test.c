// A player whose computer cannot keep up with a shared world.

#include "platform/clock.h"
#include "screens/friends.h"

enum {
    BALLS = 800, // all rolling, so a frame can step only a few ticks
    MOST_FRAMES = 40,
};

static void they_are_told_and_so_is_the_list_of_players(void **state) {
    Friends *friends = *state;
    WorldPlan plan = world_plan_create();
    plan.ground = WORLD_MOST_GROUND;
    plan.settings.authority = AUTHORITY_OPEN;
    for (int i = 0; i < BALLS; i++) {
        CratePlan ball = {{CRATE_BALL, 0.5f, 1}};
        int row = i / 30;
        ball.moment.velocity = vec3(0, 0, 20);
        ball.moment.at = vec3(2.0f * (float)(i % 30), 0.25f, 2.0f * (float)row);
        ARRAY_PUSH(&plan.crates, ball);
    }
    friends_host_plan(friends, &plan, NULL);
    world_plan_destroy(&plan);
    Player *bo = friends->bo;
    friends_join(friends, bo, "Bo");
    play(bo, "key P");

    bool told = false, listed = false;
    for (int i = 0; i < MOST_FRAMES && !(told && listed); i++) {
        for (double end = clock_seconds() + 0.8; clock_seconds() < end; clock_sleep(0.01)) {
            hosting_advance(friends->hosting, clock_seconds());
        }
        puppet_wait(&bo->puppet, 1);
        const Ui *ui = loop_inspect(bo->puppet.loop);
        told |= ui_shows(ui, "This computer is too slow");
        listed |= ui_shows(ui, "· too slow to keep up");
    }
    assert_true(told);
    assert_true(listed);
}

int main(void) {
    const struct CMUnitTest tests[] = {FRIENDS_TEST(they_are_told_and_so_is_the_list_of_players)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
