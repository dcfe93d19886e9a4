#define _GNU_SOURCE
#include "app/hosting/real_host.h"

#include "base/document.h"
#include "machine/presets.h"
#include "platform/socket_link.h"
#include "world/plan_file.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// ---- The process

RealHost real_host_launch(void **folder, const char *options) {
    RealHost host = {*folder};
    Bytes line = {0};
    // The sanitizer would otherwise keep what is freed, and look like a leak itself.
    text_append(&line,
                "cd '%s'; ASAN_OPTIONS=quarantine_size_mb=1 exec '%s' host --json --bind 127.0.0.1 "
                "--port 0 --world town.json %s >announced 2>log",
                host.folder, BOLTYARD_PROGRAM, options);
    file_remove(path_join(host.folder, "announced").text, NULL);
    host.process = fork();
    if (host.process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl("/bin/sh", "sh", "-c", line.data, NULL);
        _exit(127);
    }
    bytes_destroy(&line);
    return host;
}

static Json *read_announcement(const RealHost *host) {
    Bytes text = {0};
    bool is_read = file_read(path_join(host->folder, "announced").text, &text, NULL);
    Json *json = is_read ? json_parse(text.data, text.size, NULL) : NULL;
    bytes_destroy(&text);
    return json;
}

RealHost real_host_start(void **folder, const char *options) {
    RealHost host = real_host_launch(folder, options);
    Json *announced = NULL;
    while (!(announced = read_announcement(&host))) {
        if (waitpid(host.process, NULL, WNOHANG) != 0) {
            fail_msg("the host did not start: %s", real_host_log(&host));
        }
        clock_sleep(0.002);
    }
    double port = 0;
    assert_true(json_number(json_get(announced, "port"), &port));
    host.port = (int)port;
    text_copy(host.secret, sizeof host.secret, json_text(json_get(announced, "secret")));
    json_destroy(announced);
    return host;
}

int real_host_signal(RealHost *host, int signal) {
    int status = 0;
    assert_true(host->process > 0);
    kill(host->process, signal);
    play_until(host, waitpid(host->process, &status, WNOHANG) != 0);
    host->process = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void real_host_destroy(RealHost *host) {
    if (host->process && real_host_signal(host, SIGTERM) != 0) {
        fail_msg("the host did not stop well: %s", real_host_log(host));
    }
    while (host->players.count > 0) {
        player_leave(host, host->players.items[0]);
    }
    ARRAY_FREE(&host->players);
    bytes_destroy(&host->log);
}

void real_host_frame(RealHost *host) {
    clock_sleep(0.004);
    ARRAY_EACH (each, &host->players) {
        Player *player = *each;
        net_client_advance(player->client, clock_seconds());
        int count = 0;
        const Receipt *receipts = net_client_receipts(player->client, &count);
        for (int i = 0; i < count; i++) {
            player->receipt = receipts[i];
            player->answered = receipts[i].ticket ? receipts[i].ticket : player->answered;
        }
    }
}

const char *real_host_log(RealHost *host) {
    bytes_destroy(&host->log);
    assert_true(file_read(path_join(host->folder, "log").text, &host->log, NULL));
    return (const char *)host->log.data;
}

int real_host_kilobytes(const RealHost *host) {
    char path[64];
    Bytes status = {0};
    text_format(path, sizeof path, "/proc/%d/status", host->process);
    assert_true(file_read(path, &status, NULL));
    const char *line = strstr((const char *)status.data, "VmRSS:");
    assert_non_null(line);
    int kilobytes = (int)strtol(line + strlen("VmRSS:"), NULL, 10);
    bytes_destroy(&status);
    return kilobytes;
}

WorldPlan real_host_read_world(void **folder, const char *name, const Catalogue *catalogue) {
    Bytes text = {0};
    Document document = {0};
    Problems problems = {0};
    Error error = {""};
    WorldPlan plan = {0};
    if (!file_read(path_join(*folder, name).text, &text, &error) ||
        !document_parse(&document, text.data, text.size, &error) ||
        !world_plan_read(&plan, document.root, catalogue, &problems, &error)) {
        fail_msg("%s: %s", name, error.message);
    }
    assert_string_equal(problems.count > 0 ? problems.items[0].message : "", "");
    document_destroy(&document);
    bytes_destroy(&text);
    return plan;
}

// ---- Players

const NetStatus *player_status(const Player *player) {
    return net_client_status(player->client);
}

static bool is_in_the_world(const Player *player) {
    const NetStatus *status = player_status(player);
    return status->state == NET_PLAYING &&
           world_player(net_client_confirmed(player->client), status->player)->stance !=
               STANCE_ABSENT;
}

Player *player_join(RealHost *host, NetClientDef def) {
    char url[64];
    text_format(url, sizeof url, "ws://127.0.0.1:%d/", host->port);
    Player *player = memory_copy(&(Player){net_client_create(&def)}, sizeof *player);
    net_client_connect(player->client, socket_link(socket_connect(url)));
    ARRAY_PUSH(&host->players, player);
    play_until(host, is_in_the_world(player) || player_status(player)->state == NET_ENDED);
    return player;
}

Player *owner_join(RealHost *host) {
    Player *owner = player_join(host, (NetClientDef){"Owner", .secret = host->secret});
    assert_true(player_status(owner)->is_owner);
    return owner;
}

void player_leave(RealHost *host, Player *player) {
    for (int i = 0; i < host->players.count; i++) {
        if (host->players.items[i] == player) {
            ARRAY_REMOVE(&host->players, i);
        }
    }
    net_client_destroy(player->client);
    memory_free(player);
}

void player_send(Player *player, Order order) {
    Bytes bytes = {0};
    order.player = player_status(player)->player;
    order.ticket = order_is_edit(order.kind) ? ++player->tickets : 0;
    order_write(&bytes, &order);
    net_client_send(player->client, bytes.data, bytes.size);
    bytes_destroy(&bytes);
}

Receipt player_edit(RealHost *host, Player *player, Order order) {
    player_send(player, order);
    play_until(host, player->answered == player->tickets);
    return player->receipt;
}

Receipt player_fill(RealHost *host, Player *player, CellBox cells) {
    Stroke stroke = stroke_fill(cells, OF_BRICK);
    return player_edit(host, player, (Order){ORDER_BLOCKS, .data = &stroke, .size = sizeof stroke});
}

uint32_t player_deploy(RealHost *host, Player *player, const char *preset, Vec3 ground) {
    const Catalogue *catalogue = net_client_catalogue(player->client);
    Blueprint blueprint = {0};
    assert_true(preset_load(&blueprint, preset, catalogue, NULL));
    Design *design = design_of(&blueprint, catalogue, NULL);
    Receipt receipt = player_edit(host, player,
                                  (Order){ORDER_DEPLOY, .stand = {design_spawn_on(design, ground)},
                                          .data = design->text.data, .size = design->text.size});
    assert_string_equal(receipt.done ? "" : receipt.why_not.message, "");
    design_release(design);
    blueprint_destroy(&blueprint);
    return receipt.id;
}

Vec3 player_sees(const Player *player, uint32_t machine) {
    const Vehicle *vehicle = world_find_vehicle(net_client_confirmed(player->client), machine);
    assert_non_null(vehicle);
    return vehicle_pose(vehicle).position;
}

static bool have_checked_one_tick(const RealHost *host, uint32_t after) {
    uint32_t tick = player_status(host->players.items[0])->checked_tick;
    ARRAY_EACH (player, &host->players) {
        assert_string_equal(player_status(*player)->why.message, "");
        if (player_status(*player)->checked_tick != tick) {
            return false;
        }
    }
    return tick > after;
}

void assert_all_agree(RealHost *host) {
    const NetStatus *first = player_status(host->players.items[0]);
    uint32_t now = first->confirmed_tick;
    play_until(host, have_checked_one_tick(host, now));
    ARRAY_EACH (player, &host->players) {
        assert_int_equal(player_status(*player)->checked_hash, first->checked_hash);
    }
}
