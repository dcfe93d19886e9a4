#include "app/hosting/hosted_world.h"
#include "app/hosting/keeper.h"
#include "app/hosting/log.h"
#include "platform/background.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/interrupt.h"
#include "platform/listener.h"
#include "platform/socket_link.h"

#include <stdlib.h>

enum {
    LONGEST_PASSWORD = (NET_SECRET_SIZE - 1) / 3,
};

// Between turns, so that a guest who never stops sending cannot make the host spin.
static const double shortest_rest = 0.001;

typedef struct {
    ListenerDef listener;
    NetLimits limits;
    char password[NET_SECRET_SIZE];
    double autosave_seconds;
} Settings;

// ---- Setting out

static bool read_count(const Arguments *arguments, const char *option, int least, int most,
                       int *value, Error *error) {
    int64_t wide = *value;
    bool is_read = arguments_integer(arguments, option, least, most, &wide, error);
    *value = (int)wide;
    return is_read;
}

// Cleaned as a player's is when they type it, so that the two can be equal.
static bool read_password(Settings *settings, const Arguments *arguments, Error *error) {
    const char *given = arguments_text(arguments, "--password");
    const char *typed = given ? given : getenv("BOLTYARD_PASSWORD");
    char uncut[2 * NET_SECRET_SIZE];
    text_clean(uncut, sizeof uncut, typed ? typed : "");
    text_clean(settings->password, sizeof settings->password, uncut);
    if (given && !uncut[0]) {
        return error_set(error, "--password is empty: leave it out to let anyone in");
    }
    return text_equal(uncut, settings->password) ||
           error_set(error, "the password is longer than %d characters", LONGEST_PASSWORD);
}

static bool read_settings(Settings *out, const Arguments *arguments, Error *error) {
    *out = (Settings){.listener = {arguments_text(arguments, "--bind"), LISTENER_USUAL_PORT,
                                   .site = arguments_text(arguments, "--site")},
                      .autosave_seconds = 30};
    NetLimits *limits = &out->limits;
    return read_count(arguments, "--port", 0, UINT16_MAX, &out->listener.port, error) &&
           read_count(arguments, "--machines", 1, WORLD_MOST_MACHINES, &limits->machines, error) &&
           read_count(arguments, "--parts", 1, WORLD_MOST_PARTS, &limits->parts, error) &&
           read_count(arguments, "--script-steps", 1, INT32_MAX, &limits->script_steps, error) &&
           arguments_number(arguments, "--autosave", 0.01, 86400, &out->autosave_seconds, error) &&
           read_password(out, arguments, error);
}

// ---- Saying where it is

static SocketAddress owners_link(const HostedWorld *world, const Listener *listener) {
    int count;
    SocketAddress link;
    text_format(link.text, sizeof link.text, "%s#owner=%s",
                listener_addresses(listener, &count)->text, world->private_file.secret);
    return link;
}

static void announce_in_json(const HostedWorld *world, const Listener *listener) {
    int count;
    const SocketAddress *addresses = listener_addresses(listener, &count);
    Json *report = json_new_object(), *list = json_set(report, "addresses", json_new_list());
    for (int i = 0; i < count; i++) {
        json_push(list, json_new_text(addresses[i].text));
    }
    json_set(report, "port", json_new_number(listener_port(listener)));
    json_set(report, "world", json_new_text(world->path.text));
    json_set(report, "secret", json_new_text(world->private_file.secret));
    json_set(report, "owner_link", json_new_text(owners_link(world, listener).text));
    json_set(report, "serves_game", json_new_flag(!listener_site_problem(listener)));
    json_set(report, "version", json_new_text(net_version()));
    command_print_json(report);
}

static void announce(const HostedWorld *world, const Listener *listener, const Settings *settings) {
    int count;
    const SocketAddress *addresses = listener_addresses(listener, &count);
    Bytes text = {0};
    text_append(&text, "Hosting %s\"", world->is_new ? "a new world, " : "");
    log_append_plainly(&text, world->plan.settings.name);
    text_append(&text, "\", kept in ");
    log_append_plainly(&text, world->path.text);
    text_append(&text, "\n\nGuests %s%s:\n",
                listener_site_problem(listener) ? "join from the native game at"
                                                : "open this and press Join",
                settings->password[0] ? ", with the password" : "");
    for (int i = 0; i < count; i++) {
        const char *url = addresses[i].text;
        bool is_local = text_starts_with(url, "http://127.") || strstr(url, "[::1]");
        text_append(&text, "    %s%s\n", url, is_local ? "    (from this machine only)" : "");
    }
    text_append(&text, "\nThe owner's secret is %s. Keep it, and this link, to yourself:\n    %s\n",
                world->private_file.secret, owners_link(world, listener).text);
    printf("%s\nCtrl+C saves and stops.\n\n", (const char *)text.data);
    bytes_destroy(&text);
}

// ---- Running

static void write_to_log(void *log, const char *line) {
    log_line(log, "%s", line);
}

static bool serve(HostedWorld *world, Listener *listener, const Settings *settings, Log *log,
                  Error *error) {
    const char *secret = world->private_file.secret, *path = world->path.text;
    NetHost *host = net_host_create(&(NetHostDef){
        &world->plan, world->catalogue, secret, settings->password, settings->limits,
        world->private_file.seats, .random = entropy_fill, .log = write_to_log, .context = log});
    by_world_set_threads(world_game(net_host_world(host))->physics, background_cores());
    KeeperDef keeping = {host, path, secret, settings->autosave_seconds, log};
    Keeper *keeper = keeper_create(&keeping, clock_seconds());
    while (!interrupt_has_come()) {
        for (WebSocket *guest; (guest = listener_accept(listener));) {
            net_host_accept(host, socket_link(guest));
        }
        double now = clock_seconds(), next_tick = now + net_host_advance(host, now);
        keeper_advance(keeper, now);
        log_advance(log);
        if (clock_seconds() + shortest_rest < next_tick) {
            clock_sleep(shortest_rest);
        }
        listener_wait(listener, next_tick - clock_seconds());
    }
    bool is_saved = keeper_finish(keeper, error);
    net_host_destroy(host);
    log_line(log, is_saved ? "saved %s, and stopped" : "stopped, and could not save %s", path);
    return is_saved;
}

static ExitStatus host_a_world(const Arguments *arguments, Error *error) {
    Settings settings;
    if (!read_settings(&settings, arguments, error)) {
        return STATUS_BAD_INPUT;
    }
    interrupt_watch();
    HostedWorld world;
    Listener *listener = hosted_world_open(&world, arguments, error)
                             ? listener_open(&settings.listener, error)
                             : NULL;
    ExitStatus status = STATUS_BAD_INPUT;
    if (listener && hosted_world_settle(&world, error)) {
        if (arguments->json) {
            announce_in_json(&world, listener);
        } else {
            announce(&world, listener, &settings);
        }
        fflush(stdout);
        Log *log = log_open(arguments->json ? stderr : stdout);
        log_line(log, "listening on port %d, as version %s", listener_port(listener),
                 net_version());
        if (listener_site_problem(listener)) {
            log_line(log, "browsers cannot join: %s", listener_site_problem(listener));
        }
        status = serve(&world, listener, &settings, log, error) ? STATUS_FINE : STATUS_FAILED;
        log_close(log);
    }
    listener_close(listener);
    hosted_world_close(&world);
    return status;
}

const Command host_command = {
    .name = "host",
    .operands = "",
    .summary = "Runs a shared world, and serves the browser game to its guests",
    .details =
        "It prints its addresses and the owner's secret, and then its log. Ctrl+C or SIGTERM\n"
        "saves and stops. With --json the first is one object, and the log goes to\n"
        "standard error.",
    .example = "boltyard host --port 7777 --world my-town.json",
    .options =
        {
            {"--port", "N", "default 7777; 0 lets the system pick"},
            {"--bind", "ADDRESS", "listen only there, such as 127.0.0.1 (default: everywhere)"},
            {"--world", "FILE", "where it is kept (default: hosted/world.json among the saves)"},
            {"--from", "DOC", "if that file is new, begin from this world: hills, harbour, a code"},
            {"--password", "P", "that guests must give; or set BOLTYARD_PASSWORD"},
            {"--pack", "DOC", "load a parts pack, which guests are sent", .repeats = true},
            {"--autosave", "SECONDS", "between saves (default 30)"},
            {"--machines", "N", "that each guest may have (default 16)"},
            {"--parts", "N", "in each guest's machines together (default 2000)"},
            {"--script-steps", "N", "a tick, for each guest's scripts together"},
            {"--site", "FOLDER", "the browser game (default: the one beside this program)"},
        },
    .run = host_a_world,
};
