#include "net/party.h"

#include "machine/presets.h"
#include "support/quoted.h"
#include "world/starters/starters.h"

static void note_line(void *context, const char *line) {
    text_append(&((Party *)context)->log, "%s\n", line);
}

void party_rehost(Party *party, NetHostDef def) {
    WorldPlan plan = party->host ? net_host_capture(party->host) : world_plan_create();
    if (!party->host) {
        plan.ground = 1000;
        plan.settings.authority = AUTHORITY_OPEN;
    }
    net_host_destroy(party->host);
    def.plan = def.plan ? def.plan : &plan;
    def.catalogue = party->catalogue;
    def.secret = SECRET;
    def.log = note_line;
    def.context = party;
    party->host = net_host_create(&def);
    world_plan_destroy(&plan);
}

Party *party_create(NetHostDef def) {
    Party *party = memory_zeroed(1, sizeof *party);
    party->weather = (LinkWeather){&party->clock, 0.05};
    party->catalogue = catalogue_create();
    bytes_append_text(&party->log, "");
    party_rehost(party, def);
    return party;
}

Party *party_of_starter(const char *id) {
    Party *party = party_create((NetHostDef){0});
    WorldPlan plan = starter_plan(starter_find(id), 1, party->catalogue);
    plan.settings.authority = AUTHORITY_OPEN;
    party_rehost(party, (NetHostDef){&plan});
    world_plan_destroy(&plan);
    return party;
}

void party_destroy(Party *party) {
    for (int i = 0; i < party->count; i++) {
        net_client_destroy(party->visitors[i].client);
        world_hands_destroy(&party->visitors[i].hands);
        bytes_destroy(&party->visitors[i].undo);
    }
    net_host_destroy(party->host);
    catalogue_destroy(party->catalogue);
    bytes_destroy(&party->log);
    memory_free(party);
}

static void run_visitor(Party *party, Visitor *visitor) {
    net_client_send(visitor->client, visitor->hands.orders.data, visitor->hands.orders.size);
    visitor->hands.orders.size = 0;
    net_client_advance(visitor->client, party->clock);
    visitor->hands.player = visitor->status->player;
    int count = 0;
    net_client_poses(visitor->client, &count);
    assert_int_equal(count, game_pose_count(world_as_game(net_client_world(visitor->client))));
    const Receipt *receipts = net_client_receipts(visitor->client, &count);
    for (int i = 0; i < count; i++) {
        visitor->answers++;
        visitor->answer = receipts[i];
        visitor->undo.size = 0;
        bytes_append(&visitor->undo, receipts[i].undo, receipts[i].undo_size);
    }
}

void party_frame(Party *party) {
    party->clock += 1.0 / BY_TICKS_PER_SECOND;
    net_host_advance(party->host, party->clock);
    for (int i = 0; i < party->count; i++) {
        if (party->visitors[i].client && !party->visitors[i].is_frozen) {
            run_visitor(party, &party->visitors[i]);
        }
    }
}

void party_run(Party *party, double seconds) {
    for (uint32_t left = ticks_from_seconds((float)seconds); left > 0; left--) {
        party_frame(party);
    }
}

Link *party_link(Party *party) {
    party->weather.seed++;
    LinkPair pair = link_pair_create(&party->weather);
    net_host_accept(party->host, pair.host);
    return pair.client;
}

void party_rejoin(Party *party, Visitor *visitor) {
    net_client_connect(visitor->client, party_link(party));
    for (int i = 0; visitor->status->state < NET_PLAYING; i++) {
        assert_true(i < 1200);
        party_frame(party);
    }
}

Visitor *party_knock(Party *party, NetClientDef def) {
    assert_true(party->count < COUNT_OF(party->visitors));
    Visitor *visitor = &party->visitors[party->count++];
    visitor->client = net_client_create(&def);
    visitor->status = net_client_status(visitor->client);
    party_rejoin(party, visitor);
    return visitor;
}

static Visitor *admitted(Visitor *visitor) {
    assert_string_equal(visitor->status->why.message, "");
    return visitor;
}

Visitor *party_join(Party *party, const char *name) {
    return admitted(party_knock(party, (NetClientDef){name}));
}

Visitor *party_join_as_owner(Party *party) {
    return admitted(party_knock(party, (NetClientDef){"Owner", .secret = SECRET}));
}

Receipt party_try(Party *party, Visitor *visitor, Order edit) {
    int answers = visitor->answers;
    world_hands_send(&visitor->hands, edit);
    for (int i = 0; visitor->answers == answers; i++) {
        assert_true(i < 300);
        party_frame(party);
    }
    return visitor->answer;
}

uint32_t party_edit(Party *party, Visitor *visitor, Order edit) {
    Receipt receipt = party_try(party, visitor, edit);
    assert_string_equal(receipt.why_not.message, "");
    return receipt.id;
}

Receipt party_try_deploy(Party *party, Visitor *visitor, const char *machine, Vec3 ground) {
    const Catalogue *catalogue = net_client_catalogue(visitor->client);
    Error error = {""};
    Blueprint preset = {0};
    Json *json = machine[0] == '{' ? quoted("%s", machine) : NULL;
    Design *design = json ? design_read(json, catalogue, NULL, &error)
                     : preset_load(&preset, machine, catalogue, &error)
                         ? design_of(&preset, catalogue, &error)
                         : NULL;
    assert_string_equal(error.message, "");
    assert_non_null(design);
    Receipt receipt = party_try(party, visitor,
                                (Order){ORDER_DEPLOY, .stand = {design_spawn_on(design, ground)},
                                        .data = design->text.data, .size = design->text.size});
    design_release(design);
    blueprint_destroy(&preset);
    json_destroy(json);
    return receipt;
}

uint32_t party_drive(Party *party, Visitor *visitor, Vec3 ground) {
    Receipt receipt = party_try_deploy(party, visitor, "rover", ground);
    assert_string_equal(receipt.why_not.message, "");
    world_hands_send(&visitor->hands, (Order){ORDER_BOARD, .id = receipt.id});
    party_run(party, 0.6);
    return receipt.id;
}

Receipt party_try_block(Party *party, Visitor *visitor, Cell cell) {
    Stroke stroke = stroke_fill((CellBox){cell, cell}, OF_BRICK);
    return party_try(party, visitor, (Order){ORDER_BLOCKS, .data = &stroke, .size = sizeof stroke});
}

void visitor_press(Visitor *visitor, Key key, bool down) {
    world_hands_send(&visitor->hands, (Order){ORDER_KEY, .key = {key, down ? KEY_FULLY_DOWN : 0}});
}

const World *party_world(const Party *party) {
    return net_host_world(party->host);
}

Vec3 machine_place(const World *world, uint32_t id) {
    const Vehicle *vehicle = world_find_vehicle(world, id);
    assert_non_null(vehicle);
    return vehicle_pose(vehicle).position;
}

bool visitor_has_heard(const Visitor *visitor, const char *words) {
    for (int i = 0; i < net_client_chat_count(visitor->client); i++) {
        const NetChatLine *line = net_client_chat_line(visitor->client, i);
        if (line && strstr(line->text, words)) {
            return true;
        }
    }
    return false;
}

void assert_party_agrees(Party *party) {
    const Game *game = world_as_game(party_world(party));
    uint64_t hashes[16] = {0};
    uint32_t first = game->tick;
    for (int i = 0; i < 90; i++) {
        party_frame(party);
        if (game->tick % NET_CHECK_TICKS == 0) {
            hashes[game->tick / NET_CHECK_TICKS % COUNT_OF(hashes)] = game_hash(game);
        }
    }
    int playing = 0;
    for (int i = 0; i < party->count; i++) {
        const NetStatus *status = party->visitors[i].status;
        if (party->visitors[i].client && status->state == NET_PLAYING &&
            !party->visitors[i].is_frozen) {
            playing++;
            assert_true(status->checked_tick > first);
            assert_true(status->checked_hash ==
                        hashes[status->checked_tick / NET_CHECK_TICKS % COUNT_OF(hashes)]);
            assert_int_equal(status->mismatches, 0);
        }
    }
    assert_true(playing > 0);
}
