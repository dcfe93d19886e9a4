// Who may change a shared world, and by how much.
#include "net/party.h"

static Receipt set_authority(Party *party, Visitor *visitor, Authority authority) {
    Order order = {ORDER_SETTINGS, .settings = *world_settings(party_world(party))};
    order.settings.authority = authority;
    return party_try(party, visitor, order);
}

static void only_the_owner_says_who_builds(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada"), *owner = party_join_as_owner(party);
    uint32_t rover = party_drive(party, ada, vec3_all(0));
    assert_contains(set_authority(party, ada, AUTHORITY_OWNER).why_not.message, "only the owner");
    assert_true(set_authority(party, owner, AUTHORITY_OWNER).done);
    assert_false(set_authority(party, ada, AUTHORITY_OPEN).done);
    uint32_t edits = net_host_counts(party->host).edits;
    for (int kind = ORDER_BLOCKS; kind < ORDER_KIND_COUNT; kind++) {
        Receipt receipt = party_try(party, ada, (Order){(OrderKind)kind, .id = rover + 1});
        assert_contains(receipt.why_not.message, "only the owner");
    }
    assert_int_equal(net_host_counts(party->host).edits, edits);
    assert_true(party_try(party, ada, (Order){ORDER_RIGHT, .id = rover}).done); // that she drives
    assert_true(party_try_block(party, owner, (Cell){9, 0, 9}).done);
    assert_party_agrees(party);
    party_destroy(party);
}

static void orders_for_anothers_machine_are_refused(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada"), *eve = party_join(party, "Eve");
    uint32_t rover = party_drive(party, ada, vec3_all(0));
    party_run(party, 2);
    Vec3 before = machine_place(party_world(party), rover);
    int victim = ada->status->player, own = eve->status->player;
    const Order orders[] = {
        {ORDER_KEY, victim, .key = {KEY_W, KEY_FULLY_DOWN}},
        {ORDER_ALIGHT, victim},
        {ORDER_WRITE, own, .id = rover, .write = {5, 0, 1}},
        {ORDER_REMOVE, victim, .id = rover},
        {ORDER_JOIN, own, .name = "Ada"},
        {ORDER_LEAVE, victim},
    };
    for (int i = 0; i < COUNT_OF(orders); i++) {
        order_write(&eve->hands.orders, &orders[i]);
        party_run(party, 0.5);
        assert_int_equal(eve->answers, i + 1);
        assert_false(eve->answer.done);
    }
    assert_near(vec3_distance(machine_place(party_world(party), rover), before), 0, 0);
    assert_near(vec3_distance(machine_place(net_client_world(eve->client), rover), before), 0, 0);
    assert_int_equal(world_find_vehicle(party_world(party), rover)->record.driver, victim);
    assert_party_agrees(party);
    party_destroy(party);
}

static void the_owner_kicks_a_vandal_and_undoes_only_their_edits(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *owner = party_join_as_owner(party), *ada = party_join(party, "Ada");
    Visitor *eve = party_join(party, "Eve");
    uint32_t rover = party_try_deploy(party, ada, "rover", vec3_all(0)).id;
    party_try_block(party, eve, (Cell){9, 0, 9});
    party_try_block(party, ada, (Cell){9, 0, 10});
    party_edit(party, eve, (Order){ORDER_REMOVE, .id = rover});
    party_try_deploy(party, eve, "car", vec3(20, 0, 0));
    int vandal = eve->status->player;

    net_client_kick(ada->client, vandal);
    net_client_undo_player(ada->client, vandal);
    net_client_kick(owner->client, 99);
    party_run(party, 0.5);
    assert_true(visitor_has_heard(ada, "only the owner"));
    assert_true(visitor_has_heard(owner, "that player is not here"));
    assert_int_equal(net_client_player(owner->client, vandal)->edits, 3);

    net_client_kick(owner->client, vandal);
    net_client_undo_player(owner->client, vandal);
    party_run(party, 0.5);
    assert_int_equal(eve->status->end, NET_END_KICKED);
    int count = 0;
    const Vehicle *left = world_vehicles(party_world(party), &count);
    assert_int_equal(count, 1);
    assert_int_equal(left->record.id, rover);
    assert_string_equal(left->record.owner, "Ada");
    assert_int_equal(world_blocks(party_world(party))->count, 1);
    assert_int_equal(blocks_get(world_blocks(party_world(party)), (Cell){9, 0, 10}), OF_BRICK);
    party_rejoin(party, eve);
    assert_int_equal(eve->status->end, NET_END_KICKED);
    assert_party_agrees(party);
    party_destroy(party);
}

static void each_guest_has_so_many_machines_and_parts(void **state) {
    static const char speck[] = "{'parts':[{'id':'a','type':'core','cell':[0,0,0]}]}";
    Party *party = party_create((NetHostDef){.limits = {.machines = 3, .parts = 20}});
    Visitor *ada = party_join(party, "Ada"), *owner = party_join_as_owner(party);
    assert_true(party_try_deploy(party, ada, "rover", vec3(0, 0, 0)).done);
    assert_true(party_try_deploy(party, ada, "rover", vec3(5, 0, 0)).done);
    assert_contains(party_try_deploy(party, ada, "rover", vec3(10, 0, 0)).why_not.message,
                    "20 parts here, and that makes 27");
    assert_true(party_try_deploy(party, ada, speck, vec3(10, 0, 0)).done);
    assert_contains(party_try_deploy(party, ada, speck, vec3(15, 0, 0)).why_not.message,
                    "3 machines");
    party_edit(party, ada, (Order){ORDER_REMOVE, .id = 1});
    assert_true(party_try_deploy(party, ada, "rover", vec3(0, 0, 0)).done);
    for (int i = 0; i < 4; i++) {
        assert_true(party_try_deploy(party, owner, "rover", vec3((float)i * 5, 0, 20)).done);
    }
    party_destroy(party);
}

static double ticks_counted(const Party *party, uint32_t id) {
    double count = 0;
    assert_true(
        text_to_number(world_scripts_last_print(net_host_scripts(party->host), id), &count));
    return count;
}

static void a_greedy_players_scripts_miss_ticks_and_nobody_elses_do(void **state) {
#define COUNTER(work)                                                                              \
    "{'parts':[{'id':'a','type':'core','cell':[0,0,0]},{'id':'b','type':'computer','cell':[0,1,0]" \
    ","                                                                                            \
    "'config':{'program':{'version':1,'language':'lua','source':['local n = 0',"                   \
    "'function tick() for i = 1, " work " do end n = n + 1 print(n) end']}}}]}"
    Party *party = party_create((NetHostDef){.limits.script_steps = 2000});
    Visitor *ada = party_join(party, "Ada"), *eve = party_join(party, "Eve");
    uint32_t ids[] = {party_try_deploy(party, ada, COUNTER("10"), vec3(0, 0, 0)).id,
                      party_try_deploy(party, eve, COUNTER("5000"), vec3(5, 0, 0)).id,
                      party_try_deploy(party, eve, COUNTER("5000"), vec3(9, 0, 0)).id};
    party_run(party, 1);
    double before[] = {ticks_counted(party, ids[0]), ticks_counted(party, ids[1]),
                       ticks_counted(party, ids[2])};
    party_run(party, 5);
    assert_near(ticks_counted(party, ids[0]) - before[0], 300, 0);
    assert_between(ticks_counted(party, ids[1]) - before[1], 10, 90);
    assert_between(ticks_counted(party, ids[2]) - before[2], 10, 90);
    assert_true(visitor_has_heard(eve, "Eve's scripts need more than 2000 steps"));
    party_destroy(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_owner_says_who_builds),
        cmocka_unit_test(orders_for_anothers_machine_are_refused),
        cmocka_unit_test(the_owner_kicks_a_vandal_and_undoes_only_their_edits),
        cmocka_unit_test(each_guest_has_so_many_machines_and_parts),
        cmocka_unit_test(a_greedy_players_scripts_miss_ticks_and_nobody_elses_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
