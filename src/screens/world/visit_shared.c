// A visit to a shared world: joining or hosting one, and following its client from frame to frame.

#include "screens/world/visiting.h"

#define OFFLINE "This game was started with no network."
#define SPAWN_SPREAD 1.2f // m from the spawn at which guests are set down, each on their own side

const Party *visit_party(const Visit *visit) {
    return visit->world && !visit->alone ? visit->party : NULL;
}

bool visit_is_owner(const Visit *visit) {
    return !visit->party || net_client_status(visit->party->client)->is_owner;
}

const char *visit_why_not_build(const Visit *visit) {
    if (visit->party && (visit->party->dropped || party_is_over(visit->party))) {
        return "Nothing can be built until the host is back.";
    }
    return visit_is_owner(visit) || world_settings(visit->world)->authority == AUTHORITY_OPEN
               ? NULL
               : "Only the owner builds here just now. You can still walk about and drive.";
}

// ---- From frame to frame

static void send_orders(Shell *shell) {
    Visit *visit = shell->visit;
    Bytes *orders = &visit->hands.orders;
    visit_work_hands(shell);
    if (orders->size > 0) {
        net_client_send(visit->party->client, orders->data, orders->size);
    }
    orders->size = 0;
}

static void ticked(void *context) {
    Shell *shell = context;
    if (shell->visit && visit_party(shell->visit)) {
        world_view_tick(shell->visit->view);
        driver_forget_taps(&shell->driver);
        send_orders(shell);
    }
}

static void remember_host(Shell *shell) {
    const Visit *visit = shell->visit;
    KnownHost host = visit->party->host;
    text_copy(host.token, sizeof host.token, net_client_status(visit->party->client)->token);
    text_copy(host.world, sizeof host.world, world_settings(visit->world)->name);
    if (!visit->is_guest) {
        host = (KnownHost){0};
        text_copy(host.name, sizeof host.name, visit->party->host.name);
    }
    Error error;
    shell_check_saved(shell, known_hosts_note(&shell->profile.store, &host, &error), &error);
}

// A guest who may not build has nothing to do in World mode, so they start on foot.
static void arrive_as_guest(Shell *shell) {
    Visit *visit = shell->visit;
    WorldPlan plan = visit_capture(visit);
    visit->orbit.wanted = visit->orbit.shown = world_first_view(&plan);
    if (!visit->playing && visit_why_not_build(visit)) {
        float side = 2.4f * (float)visit->hands.player;
        Vec3 at = vec3_add_scaled(plan.settings.spawn, vec3(scalar_sin(side), 0, scalar_cos(side)),
                                  SPAWN_SPREAD);
        visit_send(shell, (Order){ORDER_WALK, .stand = stand_within((Stand){at})});
        visit->playing = true;
    }
    world_plan_destroy(&plan);
    visit_enter(shell);
}

static void arrive(Shell *shell) {
    Visit *visit = shell->visit;
    const NetClient *client = visit->party->client;
    visit_show(visit, net_client_world(client), net_client_status(client)->player);
    visit_end_alone(visit);
    visit->playing = visit_player(visit)->stance > STANCE_HOVERING;
    visit->rejoins = visit->party->rejoins;
    visit->lines_heard = net_client_chat_count(client);
    remember_host(shell);
    if (visit->is_guest) {
        arrive_as_guest(shell);
    }
}

// The host may have started again since, and numbered everything anew.
static void come_back(Shell *shell) {
    Visit *visit = shell->visit;
    bool has_body = visit_player(visit)->stance > STANCE_HOVERING;
    visit->rejoins = visit->party->rejoins;
    visit->is_afresh = true;
    world_hands_forget(&visit->hands);
    if (has_body && !visit->playing) {
        visit_send(shell, (Order){ORDER_HOVER});
    }
    visit->playing &= has_body;
    remember_host(shell);
    notice_show(&shell->notice, NOTICE_GOOD, "You are back.");
}

// The garage has no room for the chat or the connection, so there they come as notices.
static void tell_news(Shell *shell, bool was_cut_off) {
    Visit *visit = shell->visit;
    const Party *party = visit->party;
    bool away = shell->screen != SCREEN_WORLD;
    for (; visit->lines_heard < net_client_chat_count(party->client); visit->lines_heard++) {
        const NetChatLine *line = net_client_chat_line(party->client, visit->lines_heard);
        bool said = line && line->player != NET_FROM_THE_HOST;
        if (said && line->player != visit->hands.player) {
            synth_cue(&shell->synth, CUE_POP);
        }
        if (line && away) {
            notice_show(&shell->notice, NOTICE_GOOD, "%s%s%s", said ? line->name : "",
                        said ? ": " : "", line->text);
        }
    }
    if (away && !was_cut_off && party->why.message[0]) {
        notice_show(&shell->notice, NOTICE_WARNING, "%s Your design is safe here.",
                    party->why.message);
    }
}

static void note_host_s_work(Visit *visit) {
    const NetHost *host = visit->party->hosting->host;
    uint32_t edits = net_host_counts(host).edits;
    if (edits != visit->edits) {
        visit->edits = edits;
        visit->edited = true;
        visit->seconds_since_edit = 0;
    }
    visit->stirred = true;
}

static bool is_in_the_world(const Party *party) {
    const World *world = net_client_world(party->client);
    return party_is_playing(party) &&
           world_player(world, net_client_status(party->client)->player)->stance != STANCE_ABSENT;
}

void visit_advance_shared(Shell *shell) {
    Visit *visit = shell->visit;
    Party *party = visit->party;
    const NetStatus *status = net_client_status(party->client);
    bool was_cut_off = party->why.message[0];
    if (visit_party(visit)) {
        send_orders(shell);
    }
    party_advance(party);
    if (!visit_party(visit) && !is_in_the_world(party)) {
        return;
    }
    if (!visit_party(visit)) {
        arrive(shell);
    }
    if (party_is_playing(party)) {
        visit->hands.player = status->player;
        world_view_follow(visit->view, status->player);
    }
    if (visit->rejoins != party->rejoins && is_in_the_world(party)) {
        come_back(shell);
    }
    int count = 0;
    const Pose *poses = net_client_poses(party->client, &count);
    world_view_place(visit->view, poses, count);
    visit->ticks_due = status->shown_tick + 1 - world_as_game(visit->world)->tick;
    const Receipt *receipts = net_client_receipts(party->client, &count);
    visit_hear(shell, receipts, count);
    tell_news(shell, was_cut_off);
    if (party_hosts(party)) {
        note_host_s_work(visit);
    }
}

// ---- Beginning and ending

bool visit_join(Shell *shell, const KnownHost *host, Error *error) {
    if (shell->offline) {
        return error_set(error, OFFLINE);
    }
    visit_close(shell);
    KnownHost known = known_hosts_with_token(&shell->profile.store, *host, &shell->troubles);
    Party *party = party_create(&known, NULL, ticked, shell, error);
    if (party) {
        shell->visit = memory_zeroed(1, sizeof *shell->visit);
        shell->visit->party = party;
        shell->visit->is_guest = true;
        shell->next = SCREEN_JOIN;
    }
    return party;
}

bool visit_host(Shell *shell, const char *name, const HostingDef *def, Error *error) {
    Visit *visit = shell->visit;
    if (shell->offline) {
        return error_set(error, OFFLINE);
    }
    visit_save(shell);
    KnownHost own = {0};
    text_clean(own.name, sizeof own.name, name);
    WorldPlan plan = visit_capture(visit);
    Hosting *hosting = hosting_open(&plan, shell->profile.catalogue, def, error);
    world_plan_destroy(&plan);
    if (hosting) {
        visit->party = party_create(&own, hosting, ticked, shell, NULL);
        visit->edits = 0;
    }
    return hosting;
}

void visit_stop_hosting(Shell *shell) {
    Visit *visit = shell->visit;
    Party *party = visit->party;
    WorldPlan plan = visit_capture(visit);
    visit->party = NULL;
    visit_end_alone(visit);
    visit_begin_alone(shell, &plan);
    visit->edited = true;
    party_destroy(party);
    world_plan_destroy(&plan);
}
