// The real host keeps its world, however it is stopped.

#define _POSIX_C_SOURCE 200809L
#include "app/hosting/backups.h"
#include "app/hosting/real_host.h"
#include "app/shell.h"
#include "base/random.h"

#include <signal.h>

enum {
    WALL_BLOCKS = 60,
    KILLS = 16,
};

// Each is one edit, across several chunks.
static CellBox wall(int number) {
    return (CellBox){{20, number % 50, 2 * (number / 50)},
                     {20 + WALL_BLOCKS - 1, number % 50, 2 * (number / 50)}};
}

static int blocks_in(void **folder, const char *name) {
    Catalogue *catalogue = catalogue_create();
    WorldPlan plan = real_host_read_world(folder, name, catalogue);
    int count = plan.blocks->count;
    world_plan_destroy(&plan);
    catalogue_destroy(catalogue);
    return count;
}

static int blocks_seen(const Player *player) {
    return world_blocks(net_client_confirmed(player->client))->count;
}

static void a_signal_saves_and_tells_the_players(void **folder) {
    const int signals[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        RealHost host = real_host_start(folder, "--autosave 3600");
        Player *owner = owner_join(&host);
        assert_true(player_fill(&host, owner, wall(i)).done);
        assert_int_equal(blocks_in(folder, "town.json"), i * WALL_BLOCKS);
        assert_int_equal(real_host_signal(&host, signals[i]), 0);
        assert_int_equal(blocks_in(folder, "town.json"), (i + 1) * WALL_BLOCKS);
        assert_int_equal(blocks_in(folder, "town.backup-1.json"), i * WALL_BLOCKS);
        assert_contains(real_host_log(&host), "town.json, and stopped");
        play_until(&host, player_status(owner)->state == NET_ENDED);
        assert_int_equal(player_status(owner)->end, NET_END_CLOSED);
        real_host_destroy(&host);
    }
}

static void after_a_kill_the_secret_holds_and_players_are_themselves(void **folder) {
    RealHost host = real_host_start(folder, "--autosave 3600");
    player_join(&host, (NetClientDef){"First"});
    NetStatus before = *player_status(player_join(&host, (NetClientDef){"Second"}));
    play_until(&host, strstr(shell(folder, "cat town.json.private").out, before.token));
    real_host_signal(&host, SIGKILL);
    assert_string_equal(shell(folder, "stat -c %a town.json.private").out, "600\n");

    RealHost again = real_host_start(folder, "");
    assert_string_equal(again.secret, host.secret);
    Player *back = player_join(&again, (NetClientDef){"Second", .token = before.token});
    assert_int_equal(player_status(back)->player, before.player);
    assert_string_equal(player_status(back)->token, before.token);
    real_host_destroy(&again);
    assert_null(strstr(shell(folder, "cat town.json").out, before.token));

    shell(folder, "rm town.json.private");
    again = real_host_start(folder, "");
    assert_string_not_equal(again.secret, host.secret);
    real_host_destroy(&again);
    real_host_destroy(&host);
}

static void a_private_file_of_version_1_opens_however_it_was_saved(void **folder) {
    const char *const ways[] = {"cat", "sed 's/$/\\r/'", "iconv -t UTF-16"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        char line[1024];
        text_format(line, sizeof line, "%s <'%s' >town.json.private", ways[i],
                    TESTS_DIR "/app/hosting/samples/private-1.json");
        shell(folder, line);
        RealHost host = real_host_start(folder, "");
        assert_string_equal(host.secret, "00000-sampe-00000-sampe");
        NetClientDef def = {"Guest", .token = "000102030405060708090a0b0c0d0e0f"};
        assert_int_equal(player_status(player_join(&host, def))->player, 3);
        real_host_destroy(&host);
    }
}

// With machines at work and a save every tick, many of the kills fall within one.
static void killed_at_any_moment_it_restarts_whole(void **folder) {
    const char *options = "--from harbour --autosave 0.01";
    Random random = {12};
    int base = 0, kept = 0, machines = 0;
    for (int round = 0; round < KILLS; round++) {
        RealHost host = real_host_launch(folder, options);
        clock_sleep(random_unit(&random) * 0.06); // as it starts
        assert_int_equal(real_host_signal(&host, SIGKILL), 128 + SIGKILL);

        host = real_host_start(folder, options);
        Player *owner = owner_join(&host);
        int count = 0;
        world_vehicles(net_client_confirmed(owner->client), &count);
        machines = round == 0 ? count : machines;
        base = round == 0 ? blocks_seen(owner) : base;
        assert_true(count > 0 && count == machines);
        assert_int_equal(blocks_seen(owner), base + kept * WALL_BLOCKS);

        CellBox high = wall(kept); // clear of the harbour
        high.low.y = high.high.y = high.low.y + 100;
        assert_true(player_fill(&host, owner, high).done);
        bool awaits_the_save = round % 2 == 0;
        play_until(&host, !awaits_the_save || blocks_in(folder, "town.json") == blocks_seen(owner));
        clock_sleep(random_unit(&random) * 0.03);
        assert_int_equal(real_host_signal(&host, SIGKILL), 128 + SIGKILL);
        real_host_destroy(&host);

        int added = blocks_in(folder, "town.json") - base - kept * WALL_BLOCKS;
        assert_true(added == WALL_BLOCKS || (added == 0 && !awaits_the_save));
        kept += added / WALL_BLOCKS;
    }
    RealHost host = real_host_start(folder, "");
    real_host_destroy(&host);
    for (int i = 1; i <= BACKUPS_KEPT; i++) {
        assert_int_equal((blocks_in(folder, backup_path("town.json", i).text) - base) % WALL_BLOCKS,
                         0);
    }
    assert_string_equal(shell(folder, "ls -A | grep -e boltyard- -e backup-6").out, "");
}

static void restarts_alone_push_no_backup_out(void **folder) {
    RealHost host = real_host_start(folder, "");
    assert_true(player_fill(&host, owner_join(&host), wall(0)).done);
    for (int i = 0; i <= BACKUPS_KEPT; i++) {
        real_host_destroy(&host);
        host = real_host_start(folder, "");
    }
    real_host_destroy(&host);
    assert_string_equal(
        shell(folder, "boltyard check --json $(ls town.backup-* | tail -1) | grep -o 'blocks\":0'")
            .out,
        "blocks\":0\n");
}

static void a_save_that_fails_is_told_and_tried_again(void **folder) {
    RealHost host = real_host_start(folder, "--autosave 0.05");
    Player *owner = owner_join(&host);
    shell(folder, "until rm -f town.json && mkdir town.json; do :; done");
    assert_true(player_fill(&host, owner, wall(0)).done);
    play_until(&host, strstr(real_host_log(&host), "NOT SAVED"));
    assert_contains(real_host_log(&host), "town.json: this is a folder");
    assert_true(player_fill(&host, owner, wall(1)).done);

    shell(folder, "rmdir town.json");
    play_until(&host, strstr(strstr(real_host_log(&host), "NOT SAVED"), "  saved "));
    play_until(&host, blocks_in(folder, "town.json") == 2 * WALL_BLOCKS);

    shell(folder, "until rm -f town.json && mkdir town.json; do :; done");
    assert_int_equal(real_host_signal(&host, SIGTERM), 1);
    real_host_destroy(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        hosting_test(a_signal_saves_and_tells_the_players),
        hosting_test(after_a_kill_the_secret_holds_and_players_are_themselves),
        hosting_test(a_private_file_of_version_1_opens_however_it_was_saved),
        hosting_test(killed_at_any_moment_it_restarts_whole),
        hosting_test(restarts_alone_push_no_backup_out),
        hosting_test(a_save_that_fails_is_told_and_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
