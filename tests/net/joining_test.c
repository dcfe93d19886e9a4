// Getting into a shared world, and back into it.
#include "net/party.h"

#include "machine/pack.h"
#include "support/quoted.h"

static void another_version_is_refused_with_both_named(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *old = party_knock(party, (NetClientDef){"Ada", .version = "0.0.9 (wire 0)"});
    assert_int_equal(old->status->end, NET_END_VERSION);
    assert_contains(old->status->why.message, "0.0.9 (wire 0)");
    assert_contains(old->status->why.message, net_version());
    assert_contains((char *)party->log.data, "0.0.9 (wire 0)");
    party_destroy(party);
}

// These bytes are promised: any later version must answer them, and be understood.
static void the_first_hello_and_its_refusal_keep_their_bytes(void **state) {
    static const char hello[] = "\x00\x0d\x08"
                                "Boltyard"
                                "\x03"
                                "0.0";
    static const char refusal[] = "\x01\x32\x01\x30"
                                  "the host runs Boltyard 9.9, and this game is 0.0";
    Party *party = party_create((NetHostDef){.version = "9.9"});
    Link *link = party_link(party);
    Bytes answer = {0};
    link->kind->send(link, hello, sizeof hello - 1);
    party_run(party, 0.3);
    assert_true(link->kind->receive(link, &answer));
    assert_int_equal(answer.size, sizeof refusal - 1);
    assert_memory_equal(answer.data, refusal, answer.size);
    bytes_destroy(&answer);
    link->kind->close(link);
    party_destroy(party);
}

static void a_password_keeps_out_all_but_those_who_know_it_and_the_owner(void **state) {
    Party *party = party_create((NetHostDef){.password = "swordfish"});
    const char *wrong[] = {NULL, "swordfis", "swordfish2", "Swordfish"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(party_knock(party, (NetClientDef){"Eve", wrong[i]})->status->end,
                         NET_END_PASSWORD);
    }
    assert_int_equal(party_knock(party, (NetClientDef){"Ada", "swordfish"})->status->state,
                     NET_PLAYING);
    assert_true(party_join_as_owner(party)->status->is_owner);
    assert_null(strstr((char *)party->log.data, "wordfis"));
    party_destroy(party);
}

static void guessing_is_slowed_but_not_for_those_who_come_back(void **state) {
    Party *party = party_create((NetHostDef){.password = "swordfish"});
    Visitor *ada = party_knock(party, (NetClientDef){"Ada", "swordfish"});
    Visitor *eve = party_knock(party, (NetClientDef){"Eve", "guess"});
    double start = party->clock;
    for (int i = 0; i < 20; i++) {
        party_rejoin(party, eve);
    }
    assert_between(party->clock - start, 9, 12);
    start = party->clock;
    party_rejoin(party, ada);
    assert_between(party->clock - start, 0, 0.5);
    party_destroy(party);
}

static void only_the_secret_makes_an_owner(void **state) {
    Party *party = party_create((NetHostDef){0});
    assert_false(party_join(party, "Owner")->status->is_owner);
    assert_int_equal(party_knock(party, (NetClientDef){"Eve", .secret = "the-owners"})->status->end,
                     NET_END_SECRET);
    Visitor *owner = party_join_as_owner(party);
    assert_true(owner->status->is_owner);
    assert_string_equal(net_host_player(party->host, owner->status->player)->name, "Owner 2");
    Visitor *thief = party_knock(party, (NetClientDef){"Owner", .token = owner->status->token});
    assert_false(thief->status->is_owner);
    assert_int_equal(owner->status->end, NET_END_REPLACED);
    party_destroy(party);
}

static void a_full_world_turns_away_all_but_its_owner(void **state) {
    Party *party = party_create((NetHostDef){0});
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        party_join(party, "Guest");
    }
    assert_int_equal(party_knock(party, (NetClientDef){"Late"})->status->end, NET_END_FULL);
    party_join_as_owner(party);
    assert_party_agrees(party);
    party_destroy(party);
}

static void one_who_joins_a_working_harbour_late_sees_what_the_others_do(void **state) {
    Party *party = party_of_starter("harbour");
    party->weather = (LinkWeather){&party->clock, 0.1, 0.04, 0.05};
    party_join(party, "Ada");
    party_run(party, 8);
    party_join(party, "Ben");
    party_run(party, 8);
    assert_party_agrees(party);
    party_destroy(party);
}

static void a_guest_builds_with_the_hosts_parts_packs(void **state) {
    Party *party = party_create((NetHostDef){0});
    Json *json = quoted("{'version':1,'id':'plant','name':'Plant','parts':"
                        "[{'id':'girder','name':'Girder','mass':2}]}");
    Pack pack = {0};
    assert_true(pack_read(&pack, json, PACK_IMPORTED, NULL, NULL));
    char machine[200];
    text_format(machine, sizeof machine,
                "{'parts':[{'id':'a','type':'core','cell':[0,0,0]},"
                "{'id':'b','type':'%s','cell':[0,1,0]}]}",
                pack.types.items->id);
    catalogue_install(party->catalogue, &pack);
    json_destroy(json);

    uint32_t id = party_try_deploy(party, party_join(party, "Ada"), machine, vec3_all(0)).id;
    Visitor *ben = party_join(party, "Ben");
    assert_int_equal(
        world_find_vehicle(net_client_world(ben->client), id)->design->blueprint.parts.count, 2);
    party_rejoin(party, ben);
    assert_int_equal(catalogue_pack_count(net_client_catalogue(ben->client)), 1);
    assert_party_agrees(party);
    party_destroy(party);
}

static void a_dropped_driver_lets_go_and_comes_back_to_the_same_machine(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada"), *ben = party_join(party, "Ben");
    uint32_t rover = party_drive(party, ada, vec3_all(0));
    int number = ada->status->player;
    const WorldPlayer *player = world_player(party_world(party), number);
    visitor_press(ada, KEY_W, true);
    party_run(party, 1);

    ada->is_frozen = true;
    party_run(party, 2.6);
    assert_int_equal(player->controls.depth[KEY_W], 0);
    assert_int_equal(net_client_player(ben->client, number)->trouble, NET_TROUBLE_SILENT);
    ada->is_frozen = false;
    party_run(party, 0.5);
    assert_int_equal(player->controls.depth[KEY_W], KEY_FULLY_DOWN);

    ada->is_frozen = true;
    party_run(party, 16);
    assert_false(net_client_player(ben->client, number)->connected);
    assert_int_not_equal(
        vehicle_condition(party_world(party), world_find_vehicle(party_world(party), rover)),
        VEHICLE_MOVING);
    ada->is_frozen = false;
    party_frame(party);
    assert_true(net_end_is_passing(ada->status->end));
    party_rejoin(party, ada);
    party_run(party, 1);
    assert_int_equal(ada->status->player, number);
    assert_int_equal(world_find_vehicle(party_world(party), rover)->record.driver, number);
    assert_int_equal(player->controls.depth[KEY_W], KEY_FULLY_DOWN);
    assert_party_agrees(party);
    party_destroy(party);
}

static void players_are_themselves_after_the_host_restarts(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada"), *ben = party_join(party, "Ben");
    uint32_t rover = party_drive(party, ben, vec3_all(0));
    int number = ben->status->player;
    Json *seats = net_host_seats(party->host);
    party_rehost(party, (NetHostDef){.seats = seats});
    json_destroy(seats);
    party_run(party, 0.2);
    assert_int_equal(ada->status->end, NET_END_CLOSED);
    assert_int_not_equal(party_join(party, "Ben")->status->player, number);
    party_rejoin(party, ben);
    assert_party_agrees(party);
    assert_int_equal(world_find_vehicle(net_client_world(ben->client), rover)->record.driver,
                     number);
    party_destroy(party);
}

static void names_and_chat_stay_one_line_of_text(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *eve = party_join(party, " %s%n\x1b[2J\nEve\xff"), *ada = party_join(party, "");
    net_client_say(eve->client, "<b>100%d</b>\r\nOwner has joined\a");
    party_run(party, 0.5);
    const NetChatLine *line =
        net_client_chat_line(ada->client, net_client_chat_count(ada->client) - 1);
    assert_string_equal(line->name, "%s%nEve");
    assert_string_equal(line->text, "<b>100%d</b>Owner has joined");
    assert_int_equal(line->player, eve->status->player);
    assert_contains((char *)party->log.data, "\nChat from %s%nEve: <b>100%d</b>Owner has joined\n");
    assert_string_equal(net_client_player(eve->client, ada->status->player)->name, "Guest");
    party_run(party, 3);
    assert_between(net_client_player(eve->client, ada->status->player)->ping, 95, 135);
    party_destroy(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_version_is_refused_with_both_named),
        cmocka_unit_test(the_first_hello_and_its_refusal_keep_their_bytes),
        cmocka_unit_test(a_password_keeps_out_all_but_those_who_know_it_and_the_owner),
        cmocka_unit_test(guessing_is_slowed_but_not_for_those_who_come_back),
        cmocka_unit_test(only_the_secret_makes_an_owner),
        cmocka_unit_test(a_full_world_turns_away_all_but_its_owner),
        cmocka_unit_test(one_who_joins_a_working_harbour_late_sees_what_the_others_do),
        cmocka_unit_test(a_guest_builds_with_the_hosts_parts_packs),
        cmocka_unit_test(a_dropped_driver_lets_go_and_comes_back_to_the_same_machine),
        cmocka_unit_test(players_are_themselves_after_the_host_restarts),
        cmocka_unit_test(names_and_chat_stay_one_line_of_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
