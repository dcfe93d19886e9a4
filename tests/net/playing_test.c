// What each player is shown, and how soon.
#include "net/party.h"

#include "base/random.h"

static void your_own_key_moves_your_machine_on_the_next_frame(void **state) {
    Party *party = party_create((NetHostDef){0});
    party->weather.delay = 0.15;
    Visitor *ada = party_join(party, "Ada");
    uint32_t rover = party_drive(party, ada, vec3_all(0));
    party_run(party, 3);
    const World *shown = net_client_world(ada->client);
    Vec3 before = machine_place(shown, rover);
    party_frame(party);
    assert_near(vec3_distance(machine_place(shown, rover), before), 0, 0);
    uint32_t rollbacks = ada->status->rollbacks;
    visitor_press(ada, KEY_W, true);
    party_frame(party);
    assert_true(machine_place(shown, rover).z > before.z);
    assert_near(vec3_distance(machine_place(party_world(party), rover), before), 0, 0);
    party_run(party, 2);
    assert_int_equal(ada->status->rollbacks, rollbacks);
    party_destroy(party);
}

// Runs until the host has reached the tick that is shown now, and compares the two.
static float error_shown(Party *party, Visitor *visitor, uint32_t id) {
    const World *shown = net_client_world(visitor->client);
    uint32_t tick = world_as_game(shown)->tick;
    Vec3 place = machine_place(shown, id);
    assert_true(tick > world_as_game(party_world(party))->tick);
    while (world_as_game(party_world(party))->tick < tick) {
        party_frame(party);
    }
    return vec3_distance(place, machine_place(party_world(party), id));
}

static void a_wrong_guess_steps_again_only_what_it_reached_and_to_the_bit(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada"), *ben = party_join(party, "Ben");
    uint32_t adas = party_drive(party, ada, vec3_all(0));
    uint32_t bens = party_drive(party, ben, vec3(50, 0, 0));
    visitor_press(ben, KEY_W, true);
    party_run(party, 1);
    uint64_t before = ben->status->stepped_again;
    visitor_press(ada, KEY_W, true);
    party_run(party, 0.3);
    assert_between((double)(ben->status->stepped_again - before), 5, 5 * 20); // one rover's bodies
    assert_near(error_shown(party, ben, adas), 0, 0);
    assert_near(error_shown(party, ben, bens), 0, 0);
    party_destroy(party);
}

static void an_edit_shows_with_its_receipt_and_steps_no_machine_again(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada");
    uint32_t rover = party_drive(party, ada, vec3_all(0));
    visitor_press(ada, KEY_W, true);
    party_run(party, 1);
    uint64_t before = ada->status->stepped_again;
    Cell cell = {40, 0, 40};
    assert_true(party_try_block(party, ada, cell).done);
    assert_int_equal(blocks_get(world_blocks(net_client_world(ada->client)), cell), OF_BRICK);
    assert_int_equal(ada->status->stepped_again, before);
    assert_near(error_shown(party, ada, rover), 0, 0);

    net_client_send(ada->client, ada->undo.data, ada->undo.size);
    party_run(party, 0.5);
    assert_int_equal(world_blocks(party_world(party))->count, 0);
    party_destroy(party);
}

typedef struct {
    NetClient *client;
    int heard[4]; // by machine
} Ear;

static void count_couplings(void *context) {
    Ear *ear = context;
    if (!ear->client) {
        return; // it is still joining
    }
    ARRAY_EACH (event, &world_as_game(net_client_world(ear->client))->events) {
        ear->heard[event->subject % 4] += event->kind == GAME_UNCOUPLED;
    }
}

// Each is fired by a tap of one frame. They stand side by side, so that each one's keys step the
// others' machines again.
static void all_are_told_of_each_coupling_once_whenever_its_key_comes(void **state) {
    static const char rocket[] = "{'parts':[{'id':'a','type':'core','cell':[0,0,0]},"
                                 "{'id':'b','type':'coupling','cell':[0,1,0]},"
                                 "{'id':'c','type':'block','cell':[0,2,0]}]}";
    for (uint32_t seed = 1; seed <= 24; seed++) {
        Party *party = party_create((NetHostDef){0});
        party->weather = (LinkWeather){&party->clock, 0.005 * seed, 0.08, 0.25, seed * 100};
        Random random = {seed};
        Ear ears[3] = {0};
        int fired_at[3];
        for (int i = 0; i < 3; i++) {
            NetClientDef def = {"Guest", .ticked = count_couplings, .context = &ears[i]};
            Visitor *visitor = party_knock(party, def);
            ears[i].client = visitor->client;
            uint32_t id = party_try_deploy(party, visitor, rocket, vec3((float)i, 0, 0)).id;
            world_hands_send(&visitor->hands, (Order){ORDER_BOARD, .id = id});
            fired_at[i] = random_below(&random, 30);
        }
        party_run(party, 1);
        for (int frame = 0; frame < 150; frame++) {
            for (int i = 0; i < 3; i++) {
                visitor_press(&party->visitors[i], KEY_B, frame == fired_at[i]);
            }
            party_frame(party);
        }
        for (int i = 0; i < 3 * 3; i++) {
            assert_int_equal(ears[i / 3].heard[1 + i % 3], 1);
        }
        party_destroy(party);
    }
}

static void a_machine_has_one_driver(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada"), *ben = party_join(party, "Ben");
    uint32_t rover = party_try_deploy(party, ada, "rover", vec3_all(0)).id;
    party_run(party, 0.5);
    world_hands_send(&ada->hands, (Order){ORDER_BOARD, .id = rover});
    party_run(party, 0.05);
    Receipt receipt = party_try(party, ben, (Order){ORDER_BOARD, .id = rover});
    assert_string_equal(receipt.why_not.message, "Ada is driving that");
    party_run(party, 0.3);
    const World *shown = net_client_world(ben->client);
    assert_int_equal(world_find_vehicle(shown, rover)->record.driver, ada->status->player);
    assert_int_equal(world_player(shown, ben->status->player)->stance, STANCE_HOVERING);
    party_destroy(party);
}

static void a_script_looks_the_same_to_all(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada"), *ben = party_join(party, "Ben");
    uint32_t id = party_try_deploy(party, ada, "sensor-rover-lua", vec3_all(0)).id;
    uint32_t broken = party_try_deploy(party, ada,
                                       "{'parts':[{'id':'a','type':'core','cell':[0,0,0]},{'id':'b'"
                                       ",'type':'computer','cell':[0,1,0],"
                                       "'config':{'program':{'version':1,'language':'lua','source':"
                                       "['function tick() x.y = 1 end']}}}]}",
                                       vec3(20, 0, 0))
                          .id;
    party_run(party, 2);
    assert_true(machine_place(party_world(party), id).z > 3);
    assert_near(error_shown(party, ben, id), 0, 0.002);
    bool failed = false;
    assert_contains(net_client_script_line(party_join(party, "Cy")->client, broken, &failed),
                    "line 1");
    assert_true(failed);
    assert_party_agrees(party);
    party_destroy(party);
}

static void a_spoiled_client_heals_within_a_second(void **state) {
    for (int wait = 0; wait < NET_CHECK_TICKS; wait += 2) {
        Party *party = party_create((NetHostDef){0});
        party->weather = (LinkWeather){&party->clock, 0.1, 0.04};
        Visitor *ada = party_join(party, "Ada");
        party_drive(party, ada, vec3(9, 0, 0));
        visitor_press(ada, KEY_W, true);
        party_run(party, 0.5 + wait / 60.0);
        net_client_spoil(ada->client);
        uint32_t spoiled = ada->status->confirmed_tick;
        party_run(party, 1);
        int crates = -1;
        world_crates(net_client_world(ada->client), &crates);
        assert_int_equal(crates, 0);
        assert_int_equal(ada->status->mismatches, 1);
        assert_true(ada->status->checked_tick > spoiled);
        assert_int_equal(net_host_counts(party->host).heals, 1);
        assert_contains((char *)party->log.data, "Ada's world was not the host's");
        party_destroy(party);
    }
}

static void a_client_too_slow_is_told_so_and_holds_nobody_back(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada"), *slow = party_join(party, "Slow");
    for (int i = 0; i < 8; i++) {
        party_try_deploy(party, ada, "sensor-rover", vec3((float)i * 20, 0, 0));
    }
    uint32_t start = world_as_game(party_world(party))->tick;
    for (int frame = 0; frame < 1260; frame++) {
        slow->is_frozen = frame % 400 != 0 && frame < 1200;
        party_frame(party);
    }
    assert_int_equal(world_as_game(party_world(party))->tick, start + 1260);
    assert_int_equal(slow->status->trouble, NET_TROUBLE_SLOW);
    assert_int_equal(net_client_player(ada->client, slow->status->player)->trouble,
                     NET_TROUBLE_SLOW);
    assert_int_equal(ada->status->trouble, NET_TROUBLE_NONE);
    party_run(party, 8);
    assert_int_equal(slow->status->trouble, NET_TROUBLE_NONE);
    assert_party_agrees(party);
    party_destroy(party);
}

static void play_goes_on_after_the_host_has_stood_still(void **state) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada");
    party_run(party, 5);
    for (int i = 0; i < 300; i++) {
        party->clock += 1.0 / 60;
        net_client_advance(ada->client, party->clock);
    }
    assert_int_equal(ada->status->trouble, NET_TROUBLE_SILENT);
    party_run(party, 6);
    assert_between(ada->status->shown_tick - world_as_game(party_world(party))->tick, 2, 12);
    party_destroy(party);
}

static void do_anything(Visitor *visitor, Random *random, const Design *rover) {
    static const Key keys[] = {KEY_W, KEY_W, KEY_A, KEY_D, KEY_S, KEY_G};
    static const OrderKind kinds[] = {ORDER_KEY,    ORDER_KEY,   ORDER_KEY,    ORDER_KEY,
                                      ORDER_STRIDE, ORDER_BOARD, ORDER_BOARD,  ORDER_ALIGHT,
                                      ORDER_WALK,   ORDER_HOVER, ORDER_BLOCKS, ORDER_DEPLOY,
                                      ORDER_RIGHT,  ORDER_CRATE, ORDER_REMOVE};
    Order order = {kinds[random_below(random, COUNT_OF(kinds))]};
    order.id = (uint32_t)random_below(random, order.kind >= ORDER_DEPLOY ? 12 : 6);
    order.id *= order.kind < ORDER_DEPLOY || order.kind == ORDER_REMOVE || random_below(random, 2);
    order.stand.at.x = random_between(random, -4, 4);
    order.stand.at.z = random_between(random, -4, 4);
    Cell cell = block_cell_at(order.stand.at);
    Stroke stroke = stroke_fill((CellBox){cell, cell}, random_below(random, 2) ? OF_BRICK : 0);
    order.data = order.kind == ORDER_DEPLOY ? (const void *)rover->text.data : &stroke;
    order.size = order.kind == ORDER_DEPLOY ? rover->text.size : sizeof stroke;
    if (order.kind == ORDER_KEY) {
        order.key.key = keys[random_below(random, COUNT_OF(keys))];
        order.key.depth = random_below(random, 2) ? KEY_FULLY_DOWN : 0;
    } else if (order.kind == ORDER_STRIDE) {
        order.stride = stride_towards(order.stand.at, random_below(random, 4));
    } else {
        order.crate = (CrateKind){CRATE_BOX, 0.6f, 3};
    }
    world_hands_send(&visitor->hands, order);
}

static void assert_physics_is_sound(const World *world) {
    const ByWorld *physics = world_as_game(world)->physics;
    size_t size = by_world_save(physics, NULL, 0);
    void *bytes = memory_zeroed(size, 1);
    by_world_save(physics, bytes, size);
    ByWorld *copy = by_world_create(&(ByWorldDef){0});
    if (by_world_load(copy, bytes, size) != BY_OK) {
        fail_msg("%s", by_world_error(copy).message);
    }
    by_world_destroy(copy);
    memory_free(bytes);
}

// In a heap, so that islands are cut through, grafted and rebuilt in every way.
static void whatever_a_crowd_does_all_end_up_seeing_the_hosts_world(void **state) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        Party *party = party_create((NetHostDef){0});
        party->weather = (LinkWeather){&party->clock, 0.04 * seed, 0.04, 0.05, seed * 100};
        Random random = {seed};
        for (int i = 0; i < 3; i++) {
            party_drive(party, party_join(party, "Guest"), vec3((float)i * 3 - 3, 0, 0));
        }
        party_try_deploy(party, party->visitors, "grab-arm", vec3(0, 0, 4));
        Design *rover = design_share(world_find_vehicle(party_world(party), 1)->design);
        for (int frame = 0; frame < 420; frame++) {
            Visitor *visitor = &party->visitors[frame % 3];
            if (random_below(&random, 4) == 0) {
                do_anything(visitor, &random, rover);
            }
            party_frame(party);
            assert_physics_is_sound(net_client_world(visitor->client));
        }
        design_release(rover);
        party_run(party, 1);
        assert_party_agrees(party);
        int count = 0;
        const Vehicle *vehicles = world_vehicles(party_world(party), &count);
        for (int i = 0; i < count; i++) {
            assert_near(error_shown(party, &party->visitors[i % 3], vehicles[i].record.id), 0,
                        0.05);
        }
        party_destroy(party);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(your_own_key_moves_your_machine_on_the_next_frame),
        cmocka_unit_test(a_wrong_guess_steps_again_only_what_it_reached_and_to_the_bit),
        cmocka_unit_test(an_edit_shows_with_its_receipt_and_steps_no_machine_again),
        cmocka_unit_test(all_are_told_of_each_coupling_once_whenever_its_key_comes),
        cmocka_unit_test(a_machine_has_one_driver),
        cmocka_unit_test(a_script_looks_the_same_to_all),
        cmocka_unit_test(a_spoiled_client_heals_within_a_second),
        cmocka_unit_test(a_client_too_slow_is_told_so_and_holds_nobody_back),
        cmocka_unit_test(play_goes_on_after_the_host_has_stood_still),
        cmocka_unit_test(whatever_a_crowd_does_all_end_up_seeing_the_hosts_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
