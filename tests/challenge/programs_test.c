// The ready-made machines that run themselves, on their levels. SEEDS=1000 in the environment
// tries the gates that many times, in place of a few dozen.

#include "challenge/campaign.h"
#include "challenge/challenge.h"
#include "machine/computer.h"
#include "machine/graph/graph_check.h"
#include "machine/presets.h"
#include "support/check.h"
#include "support/diagram.h"

#include <stdlib.h>

typedef struct {
    Catalogue *catalogue;
    Level level;
    Blueprint machine;
} Entry;

typedef struct {
    GameStatus status;
    uint64_t hash;
    float crossing;  // the core's X as it passed Z = 0
    char states[96]; // that it went through
} Flown;

static Entry enter(const char *preset, const char *level) {
    Entry entry = {catalogue_create()};
    assert_true(campaign_find(level) >= 0);
    campaign_level(&entry.level, campaign_find(level));
    assert_true(preset_load(&entry.machine, preset, entry.catalogue, NULL));
    return entry;
}

static void leave(Entry *entry) {
    blueprint_destroy(&entry->machine);
    level_destroy(&entry->level);
    catalogue_destroy(entry->catalogue);
}

static Flown fly(const Entry *entry, uint32_t seed, const InputFrame *input) {
    ChallengeDef def = {&entry->level, &entry->machine, entry->catalogue, seed};
    Challenge *challenge = challenge_create(&def, NULL);
    assert_non_null(challenge);
    Game *game = challenge_game(challenge);
    const Machine *machine = challenge_machine(challenge);
    Flown flown = {0};
    for (int last = -1; !flown.status.outcome && game->tick < ticks_from_seconds(100);) {
        game_step(game, input);
        flown.status = game_status(game);
        Vec3 core = machine_part_pose(machine, machine_core(machine)).position;
        flown.crossing = core.z < 0 ? core.x : flown.crossing;
        if (computer_status(machine).state != last) {
            last = computer_status(machine).state;
            size_t used = strlen(flown.states);
            text_format(flown.states + used, sizeof flown.states - used, "%s ",
                        computer_graph(machine)->states.items[last].id);
        }
    }
    flown.hash = game_hash(game);
    challenge_destroy(challenge);
    return flown;
}

static int seed_count(int usual) {
    const char *asked = getenv("SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

static void each_has_no_fault_and_wins_its_level_whatever_is_pressed(void **state) {
    static const char *const cases[][3] = {
        {"sensor-rover", "dead-stop", "drive stop "},
        {"delivery-drone", "parcel-run", "take-off fetch grab lift carry lower let-go "},
        {"dodger", "sliding-gates", "thread arrive "},
    };
    InputFrame pressing = {0};
    pressing.controls.depth[KEY_A] = KEY_FULLY_DOWN;
    pressing.controls.depth[KEY_SPACE] = KEY_FULLY_DOWN;
    pressing.controls.depth[KEY_G] = KEY_FULLY_DOWN;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Entry entry = enter(cases[i][0], cases[i][1]);
        Problems problems = {0};
        Waypoints zones = WAYPOINTS_OF(&entry.level.layout.zones, id);
        graph_report(&entry.machine, &zones, &problems);
        assert_string_equal(problems.count ? problems.items[0].message : "", "");
        Flown flown = fly(&entry, 1, NULL);
        assert_int_equal(flown.status.outcome, OUTCOME_WON);
        assert_string_equal(flown.states, cases[i][2]);
        assert_int_equal(fly(&entry, 1, &pressing).hash, flown.hash);
        leave(&entry);
    }
}

static void the_rover_stops_for_the_wall_wherever_it_is(void **state) {
    Entry entry = enter("sensor-rover", "dead-stop");
    for (int i = 0; i < 2; i++) {
        entry.level.layout.pieces.items[0].position.z -= 6;
        entry.level.layout.zones.items[0].position.z -= 6;
        assert_int_equal(fly(&entry, 1, NULL).status.outcome, OUTCOME_WON);
    }
    leave(&entry);
}

static void the_gaps_are_six_metres_wide_and_never_against_a_wall(void **state) {
    Entry entry = enter("dodger", "sliding-gates");
    const Layout *layout = &entry.level.layout;
    assert_true(entry.level.rules.no_contact && entry.level.rules.hands_off);
    assert_int_equal(layout->movers.count, 6);
    float wall = 1000;
    ARRAY_EACH (piece, &layout->pieces) {
        if (piece->position.x > 0) {
            wall = scalar_min(wall, piece->position.x - piece->size.x / 2);
        }
    }
    ARRAY_EACH (panel, &layout->movers) {
        float edge = scalar_abs(panel->position.x) - panel->size.x / 2;
        assert_near(edge, 3, 0);
        assert_between(edge + panel->span, 0, wall - 2);
        assert_true(edge + panel->size.x - panel->span >= wall);
    }
    leave(&entry);
}

static void the_dodger_threads_the_gates_by_a_different_path_each_time(void **state) {
    Entry entry = enter("dodger", "sliding-gates");
    int seeds = seed_count(24), wins = 0, lanes = 0;
    bool used[22] = {0}; // each metre across the middle gate
    for (int seed = 1; seed <= seeds; seed++) {
        Flown flown = fly(&entry, (uint32_t)seed, NULL);
        wins += flown.status.outcome == OUTCOME_WON;
        bool *lane = &used[int_clamp(scalar_to_int(flown.crossing + 11), 0, 21)];
        lanes += !*lane;
        *lane = true;
    }
    print_message("won %d of %d, through %d lanes a metre wide\n", wins, seeds, lanes);
    assert_true(1000 * wins >= 995 * seeds);
    assert_true(lanes >= 6);
    leave(&entry);
}

// With the gates gone it wins, so it is the gates that beat it.
static void assert_seldom_wins(Entry *entry) {
    int seeds = seed_count(100), wins = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        wins += fly(entry, (uint32_t)seed, NULL).status.outcome == OUTCOME_WON;
    }
    print_message("won %d of %d\n", wins, seeds);
    assert_true(20 * wins < seeds);
    ARRAY_EACH (panel, &entry->level.layout.movers) {
        panel->position.y += 50;
    }
    assert_int_equal(fly(entry, 1, NULL).status.outcome, OUTCOME_WON);
}

static void with_its_sensors_facing_the_sky_the_dodger_seldom_wins(void **state) {
    const Rotation facing_up = 3;
    Entry entry = enter("dodger", "sliding-gates");
    ARRAY_EACH (part, &entry.machine.parts) {
        if (part->type->sensor.range > 0) {
            part->rotation = facing_up;
            part_set(part, SETTING_AIM, 0);
        }
    }
    assert_seldom_wins(&entry);
    leave(&entry);
}

static void flying_straight_for_the_pad_seldom_wins(void **state) {
    Entry entry = enter("dodger", "sliding-gates");
    diagram_install(
        &entry.machine,
        diagram("@fly; gps read {'partId': 'gps', 'port': 'position'}; at split;"
                "gps.value > at.v; lean pid {'inputs': {'target': 26, 'p': 0.3, 'd': 0.7}};"
                "at.z > lean.actual; pilot write {'partId': 'pilot', 'port': 'pitch'};"
                "lean.r > pilot.value"));
    assert_seldom_wins(&entry);
    leave(&entry);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_no_fault_and_wins_its_level_whatever_is_pressed),
        cmocka_unit_test(the_rover_stops_for_the_wall_wherever_it_is),
        cmocka_unit_test(the_gaps_are_six_metres_wide_and_never_against_a_wall),
        cmocka_unit_test(the_dodger_threads_the_gates_by_a_different_path_each_time),
        cmocka_unit_test(with_its_sensors_facing_the_sky_the_dodger_seldom_wins),
        cmocka_unit_test(flying_straight_for_the_pad_seldom_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
