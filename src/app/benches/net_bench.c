#include "app/benches/net_bench.h"

#include "app/benches/net_traffic.h"
#include "app/benches/timing.h"
#include "bench/yard.h"
#include "net/client.h"
#include "net/host.h"
#include "net/link_pair.h"

#define LARGE_JUMP 0.05f // m

enum {
    TURNS_A_FRAME = 4, // of the clock. The host looks at each, and clients' frames are staggered
    WARM_FRAMES = 240, // in which they join and get going
    KEPT = 256,        // ticks and frames, until the host's poses and the drawn ones can meet
    MOST_MACHINES = 900,
    FRAME_HEADER = 4,   // bytes: the most that a WebSocket puts on a message under 64 kB
    PACKET_HEADER = 52, // bytes of TCP and IPv4
};

typedef struct {
    double sum, count;
} Mean;

typedef struct {
    NetClient *client;
    Link *link;
    Motorist motorist;
    bool has_boarded;
    LinkTraffic warm_traffic;
    double shown_ticks[KEPT];
    Vec3 *drawn;   // by frame, then by machine
    Vec3 *guessed; // likewise: the predicted velocity, at the tick after the one shown
    Vec3 *errors;  // of each machine, in the last frame judged
    int judged;    // frames
} Player;

typedef struct {
    NetBenchOptions options;
    double clock;
    NetHost *host;
    Player players[WORLD_MOST_PLAYERS];
    Vec3 *finals, *velocities; // by tick, then by machine
    ARRAY(Pose) poses;

    Mean own, watched, programmed, lead, speed;
    float worst_own_jump, worst_jump, worst_guess;
    Mean large_jumps;
    ARRAY(double) frame_times;
    double host_ms;
} Rig;

// The middle of each machine, which is where its design's spawn is.
static void place_machines(const World *world, const Pose *poses, Vec3 *out) {
    int count = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        const Machine *machine = vehicles[i].machine;
        int core = machine_structure(machine)->links.items[machine_core(machine)].body;
        out[i] = pose_apply(poses[core], vehicles[i].design->middle);
        poses += vehicles[i].design->body_count;
    }
}

static void note_velocities(const World *world, Vec3 *out) {
    int count = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        out[i] = machine_part_velocity(vehicles[i].machine, machine_core(vehicles[i].machine));
    }
}

static Vec3 *row_of(const Rig *rig, Vec3 *table, uint32_t row) {
    return table + (size_t)(row % KEPT) * (size_t)rig->options.machines;
}

static void add_to(Mean *mean, double value) {
    mean->sum += value;
    mean->count++;
}

static double mean_of(Mean mean) {
    return mean.count > 0 ? mean.sum / mean.count : 0;
}

// ---- Judging what was drawn ----

static void judge_frame(Rig *rig, int number, int frame) {
    Player *player = &rig->players[number];
    double shown = player->shown_ticks[frame % KEPT];
    const Vec3 *before = row_of(rig, rig->finals, (uint32_t)shown);
    const Vec3 *after = row_of(rig, rig->finals, (uint32_t)shown + 1);
    const Vec3 *drawn = row_of(rig, player->drawn, (uint32_t)frame);
    const Vec3 *guessed = row_of(rig, player->guessed, (uint32_t)frame);
    const Vec3 *velocities = row_of(rig, rig->velocities, (uint32_t)shown + 1);
    for (int i = 0; i < rig->options.machines; i++) {
        Vec3 error =
            vec3_sub(drawn[i], vec3_lerp(before[i], after[i], (float)(shown - (uint32_t)shown)));
        float jump = frame > WARM_FRAMES ? vec3_distance(error, player->errors[i]) : 0;
        player->errors[i] = error;
        rig->worst_jump = scalar_max(rig->worst_jump, jump);
        rig->worst_guess = scalar_max(rig->worst_guess, vec3_distance(guessed[i], velocities[i]));
        if (i < rig->options.players) {
            add_to(&rig->large_jumps, jump > LARGE_JUMP);
        }
        add_to(i == number                ? &rig->own
               : i < rig->options.players ? &rig->watched
                                          : &rig->programmed,
               vec3_length(error));
        if (i == number) {
            rig->worst_own_jump = scalar_max(rig->worst_own_jump, jump);
            add_to(&rig->speed, vec3_distance(before[i], after[i]) * BY_TICKS_PER_SECOND);
        }
    }
}

static void note_frame(Rig *rig, int number, int frame) {
    Player *player = &rig->players[number];
    uint32_t hosts_tick = world_game(net_host_world(rig->host))->tick;
    int count = 0;
    place_machines(net_client_world(player->client), net_client_poses(player->client, &count),
                   row_of(rig, player->drawn, (uint32_t)frame));
    note_velocities(net_client_world(player->client),
                    row_of(rig, player->guessed, (uint32_t)frame));
    player->shown_ticks[frame % KEPT] = net_client_status(player->client)->shown_tick;
    add_to(&rig->lead, player->shown_ticks[frame % KEPT] - hosts_tick);
    for (; player->judged <= frame && player->shown_ticks[player->judged % KEPT] < hosts_tick;
         player->judged++) {
        judge_frame(rig, number, player->judged);
    }
}

// ---- Running ----

static void run_host(Rig *rig, int frame) {
    World *world = net_host_world(rig->host);
    Game *game = world_game(world);
    double start = yard_clock_ms();
    net_host_advance(rig->host, rig->clock);
    rig->host_ms += frame >= WARM_FRAMES ? yard_clock_ms() - start : 0;
    ARRAY_RESIZE(&rig->poses, game_pose_count(game));
    game_poses(game, rig->poses.items);
    place_machines(world, rig->poses.items, row_of(rig, rig->finals, game->tick));
    note_velocities(world, row_of(rig, rig->velocities, game->tick));
}

static void run_player(Rig *rig, int number, int frame) {
    Player *player = &rig->players[number];
    WorldHands *hands = &player->motorist.hands;
    const NetStatus *status = net_client_status(player->client);
    if (status->state == NET_PLAYING) {
        hands->player = status->player;
        if (!player->has_boarded) {
            world_hands_send(hands, (Order){ORDER_BOARD, .id = (uint32_t)number + 1});
        }
        player->has_boarded = true;
        motorist_drive(&player->motorist, rig->clock, rig->options.reckless);
        if (number == 0 && frame * rig->options.edits % BY_TICKS_PER_SECOND < rig->options.edits) {
            motorist_lay_block(&player->motorist);
        }
    }
    double start = yard_clock_ms();
    net_client_send(player->client, hands->orders.data, hands->orders.size);
    net_client_advance(player->client, rig->clock);
    hands->orders.size = 0;
    if (frame >= WARM_FRAMES) {
        ARRAY_PUSH(&rig->frame_times, yard_clock_ms() - start);
        note_frame(rig, number, frame);
    } else if (status->state != NET_ENDED) {
        player->warm_traffic = link_pair_received(player->link);
    }
}

static bool run(Rig *rig, Error *error) {
    int frames = WARM_FRAMES + rig->options.seconds * BY_TICKS_PER_SECOND;
    for (int turn = 0; turn < frames * TURNS_A_FRAME; turn++) {
        int frame = turn / TURNS_A_FRAME;
        rig->clock = (double)turn / (TURNS_A_FRAME * BY_TICKS_PER_SECOND);
        run_host(rig, frame);
        for (int i = turn % TURNS_A_FRAME; i < rig->options.players; i += TURNS_A_FRAME) {
            const NetStatus *status = net_client_status(rig->players[i].client);
            run_player(rig, i, frame);
            if (frame + 1 >= WARM_FRAMES && status->state != NET_PLAYING) {
                return error_set(error, "player %d could not play over such a link. %s", i + 1,
                                 status->why.message);
            }
        }
    }
    return true;
}

static void seat_players(Rig *rig) {
    const NetBenchOptions *options = &rig->options;
    for (int i = 0; i < options->players; i++) {
        Player *player = &rig->players[i];
        uint32_t seed = (uint32_t)options->seed * WORLD_MOST_PLAYERS + (uint32_t)i;
        LinkPair pair = link_pair_create(&(LinkWeather){&rig->clock, options->delay / 1000,
                                                        options->jitter / 1000,
                                                        options->retransmits / 100, seed});
        *player = (Player){net_client_create(&(NetClientDef){"Driver"}), pair.client,
                           .motorist.random = {~seed}, .judged = WARM_FRAMES};
        player->drawn = memory_zeroed((size_t)options->machines * KEPT, sizeof(Vec3));
        player->guessed = memory_zeroed((size_t)options->machines * KEPT, sizeof(Vec3));
        player->errors = memory_zeroed((size_t)options->machines, sizeof(Vec3));
        net_host_accept(rig->host, pair.host);
        net_client_connect(player->client, pair.client);
    }
}

// ---- The figures ----

static void report_links(const Rig *rig, BenchResult *result) {
    double most = 0, most_packed = 0, mismatches = 0, again = 0, seconds = rig->options.seconds;
    uint32_t checked = UINT32_MAX;
    for (int i = 0; i < rig->options.players; i++) {
        const Player *player = &rig->players[i];
        const NetStatus *status = net_client_status(player->client);
        LinkTraffic traffic = link_pair_received(player->link);
        double messages = (double)(traffic.messages - player->warm_traffic.messages);
        double bytes =
            (double)(traffic.bytes - player->warm_traffic.bytes) + messages * FRAME_HEADER;
        double packed = bytes + messages * PACKET_HEADER;
        most = bytes > most ? bytes : most;
        most_packed = packed > most_packed ? packed : most_packed;
        mismatches += status->mismatches;
        again += (double)status->stepped_again;
        checked = status->checked_tick < checked ? status->checked_tick : checked;
    }
    bench_note(result, "mismatches", mismatches, 0);
    bench_note(result, "checked_ticks", checked, 0);
    bench_note(result, "kb_per_s", most / seconds / 1000, 3);
    bench_note(result, "kb_per_s_with_tcp", most_packed / seconds / 1000, 3);
    bench_note(result, "stepped_again", again / rig->frame_times.count, 1);
}

static void report(Rig *rig, BenchResult *result) {
    const World *world = net_host_world(rig->host);
    int count = 0, moving = 0, frames = rig->frame_times.count;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        moving += vehicle_condition(world, &vehicles[i]) == VEHICLE_MOVING;
    }
    double *times = rig->frame_times.items, total = 0;
    timing_sort(times, frames);
    for (int i = 0; i < frames; i++) {
        total += times[i];
    }
    result->hash = game_hash(world_as_game(world));
    result->ms_per_step = rig->host_ms / (rig->options.seconds * BY_TICKS_PER_SECOND);
    result->ms_median = result->ms_per_step;
    bench_note(result, "players", rig->options.players, 0);
    bench_note(result, "seconds", rig->options.seconds, 0);
    bench_note(result, "moving", moving, 0);
    bench_note(result, "speed", mean_of(rig->speed), 2);
    bench_note(result, "lead_ticks", mean_of(rig->lead), 1);
    bench_note(result, "own_error_m", mean_of(rig->own), 4);
    bench_note(result, "watched_error_m", mean_of(rig->watched), 4);
    bench_note(result, "programmed_error_m", mean_of(rig->programmed), 4);
    bench_note(result, "worst_own_jump_m", rig->worst_own_jump, 4);
    bench_note(result, "worst_jump_m", rig->worst_jump, 4);
    bench_note(result, "large_jumps_per_cent", 100 * mean_of(rig->large_jumps), 3);
    bench_note(result, "worst_guess_m_per_s", rig->worst_guess, 2);
    report_links(rig, result);
    bench_note(result, "client_frame_ms", times[frames - 1 - frames / 100], 3);
    bench_note(result, "mean_frame_ms", total / frames, 3);
    bench_note(result, "worst_frame_ms", times[frames - 1], 3);
}

static bool settle_options(NetBenchOptions *options, Error *error) {
    if (options->players < 1 || options->players > WORLD_MOST_PLAYERS) {
        return error_set(error, "players= must be from 1 to %d", WORLD_MOST_PLAYERS);
    }
    if (options->machines < options->players || options->machines > MOST_MACHINES) {
        return error_set(error, "N must be from %d, a machine for each player, to %d",
                         options->players, MOST_MACHINES);
    }
    int most_scripted = int_min(options->machines - options->players, WORLD_MOST_SCRIPTS);
    if (options->scripted > most_scripted) {
        return error_set(error, "scripted= may be at most %d here", most_scripted);
    }
    if (options->delay + options->jitter > 400 || options->seconds > 3600 ||
        options->edits > BY_TICKS_PER_SECOND) {
        return error_set(error, "delay= and jitter= may come to 400, seconds= to 3600 and edits= "
                                "to 60");
    }
    int seconds = int_clamp(12000 / (options->machines * options->players), 6, 60);
    options->seconds = options->seconds > 0 ? options->seconds : seconds;
    return true;
}

bool net_bench(const NetBenchOptions *options, BenchResult *result, Error *error) {
    Rig *rig = memory_zeroed(1, sizeof *rig);
    Catalogue *catalogue = catalogue_create();
    WorldPlan plan = world_plan_create();
    rig->options = *options;
    *result = (BenchResult){0};
    bool fine =
        settle_options(&rig->options, error) && traffic_plan(&plan, options, catalogue, error);
    if (fine) {
        rig->host = net_host_create(&(NetHostDef){&plan, catalogue});
        rig->finals = memory_zeroed((size_t)options->machines * KEPT, sizeof(Vec3));
        rig->velocities = memory_zeroed((size_t)options->machines * KEPT, sizeof(Vec3));
        seat_players(rig);
        fine = run(rig, error);
    }
    if (fine) {
        report(rig, result);
    }
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        net_client_destroy(rig->players[i].client);
        world_hands_destroy(&rig->players[i].motorist.hands);
        memory_free(rig->players[i].drawn);
        memory_free(rig->players[i].guessed);
        memory_free(rig->players[i].errors);
    }
    net_host_destroy(rig->host);
    ARRAY_FREE(&rig->poses);
    ARRAY_FREE(&rig->frame_times);
    memory_free(rig->finals);
    memory_free(rig->velocities);
    memory_free(rig);
    world_plan_destroy(&plan);
    catalogue_destroy(catalogue);
    return fine;
}
