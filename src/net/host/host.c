// A host's life and its tick.

#include "net/host/state.h"

#define TICK_SECONDS (1.0 / BY_TICKS_PER_SECOND)
#define CLOCK_SLACK 1e-6 // s, so that a clock turned by sixtieths gives a tick each time

enum {
    MOST_TICKS_AT_ONCE = 30, // after a longer pause, the world has simply stood still
    SCRIPT_NEWS_TICKS = 60,
};

static int or_else(int value, int fallback) {
    return value > 0 ? value : fallback;
}

NetHost *net_host_create(const NetHostDef *def) {
    NetHost *host = memory_zeroed(1, sizeof *host);
    host->def = (NetHostDef){
        .catalogue = def->catalogue,
        .limits = {or_else(def->limits.machines, 16), or_else(def->limits.parts, 2000),
                   or_else(def->limits.script_steps, 100000)},
        .random = def->random,
        .log = def->log,
        .context = def->context,
    };
    text_copy(host->secret, sizeof host->secret, def->secret ? def->secret : "");
    text_copy(host->password, sizeof host->password, def->password ? def->password : "");
    text_copy(host->version, sizeof host->version, def->version ? def->version : net_version());
    host->world = world_create(def->plan, def->catalogue);
    host->scripts = world_scripts_create(def->plan);
    seats_read(host, def->seats);
    return host;
}

void net_host_destroy(NetHost *host) {
    if (!host) {
        return;
    }
    ARRAY_EACH (guest, &host->guests) {
        guest_dismiss(host, *guest, NET_END_CLOSED, "the host has stopped");
    }
    sending_turn(host);
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        order_queue_destroy(&host->seats[i].undo);
    }
    ARRAY_FREE(&host->guests);
    ARRAY_FREE(&host->bans);
    ARRAY_FREE(&host->script_lines);
    order_schedule_destroy(&host->schedule);
    bytes_destroy(&host->message);
    bytes_destroy(&host->scratch);
    world_scripts_destroy(host->scripts);
    game_destroy(world_game(host->world));
    memory_free(host);
}

static void run_scripts(NetHost *host) {
    Bytes writes = {0};
    rights_tick_scripts(host, &writes);
    ByteReader reader = {writes.data, writes.size};
    size_t start = 0;
    for (Order order; order_read(&order, &reader);) {
        if (reader.offset == writes.size || reader.offset - start > WIRE_MOST_BODY / 2) {
            wire_write(&host->scratch, WIRE_ORDERS, "nr", host_tick(host) + 1, writes.data + start,
                       reader.offset - start);
            start = reader.offset;
        }
    }
    news_spread(host, NULL, false);
    world_obey(host->world, writes.data, writes.size);
    bytes_destroy(&writes);
}

// The host obeys a tick's orders a few at a time, to see what comes of each before it sends it on.
// A client gives them to one game_step, which comes to the same.
static void tick(NetHost *host) {
    Game *game = world_game(host->world);
    play_tick(host);
    edits_tick(host);
    run_scripts(host);
    game_step(game, NULL);
    if (game->tick % SCRIPT_NEWS_TICKS == 0) {
        news_of_scripts(host);
    }
    if (game->tick % NET_CHECK_TICKS == 0 && host->guests.count > 0) {
        uint64_t hash = game_hash(game);
        wire_write(&host->scratch, WIRE_CHECK, "nr", game->tick, &hash, sizeof hash);
        news_spread(host, NULL, false);
        ARRAY_EACH (guest, &host->guests) {
            (*guest)->told_tick = game->tick;
        }
    }
}

double net_host_advance(NetHost *host, double now) {
    if (!host->has_started) {
        host->has_started = true;
        host->now = host->next_tick = now;
    }
    host->now = now > host->now ? now : host->now;
    listening_turn(host);
    for (int i = 0; i < MOST_TICKS_AT_ONCE && host->now + CLOCK_SLACK >= host->next_tick; i++) {
        tick(host);
        host->next_tick += TICK_SECONDS;
    }
    host->next_tick = host->next_tick > host->now ? host->next_tick : host->now;
    news_of_players(host);
    sending_turn(host);
    return host->next_tick - host->now;
}

// ---- Looking ----

World *net_host_world(const NetHost *host) {
    return host->world;
}

const WorldScripts *net_host_scripts(const NetHost *host) {
    return host->scripts;
}

const NetPlayer *net_host_player(const NetHost *host, int number) {
    return &host->seats[number].shown;
}

WorldPlan net_host_capture(const NetHost *host) {
    WorldPlan plan = world_capture(host->world);
    world_scripts_keep(host->scripts, &plan);
    return plan;
}

NetHostCounts net_host_counts(const NetHost *host) {
    NetHostCounts counts = host->counts;
    counts.held = host->schedule.size;
    ARRAY_EACH (each, &host->guests) {
        const Guest *guest = *each;
        counts.links += guest->link != NULL;
        counts.held += guest->hello.capacity + guest->out.capacity + guest->edits.size +
                       guest->shipment.capacity +
                       (guest->link ? guest->link->kind->backlog(guest->link) : 0);
    }
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        counts.held += host->seats[i].undo.size;
    }
    return counts;
}
