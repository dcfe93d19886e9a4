// Clients and hosts that break the rules of the wire. The others play on, and nothing piles up.
#include "net/party.h"

#include "base/random.h"
#include "net/wire.h"

static void send_records(Link *link, Bytes *records) {
    link->kind->send(link, records->data, records->size);
    bytes_destroy(records);
}

static Link *join_by_hand(Party *party) {
    Link *link = party_link(party);
    Bytes hello = {0};
    wire_write(&hello, WIRE_HELLO, "tttttt", WIRE_MARK, net_version(), "Rough", "", "", "");
    send_records(link, &hello);
    party_run(party, 0.15);
    return link;
}

// Reads all that has come, and closes the link.
static NetEnd end_of(Party *party, Link *link) {
    Bytes message = {0};
    uint32_t end = NET_END_NONE;
    party_run(party, 0.15);
    while (link->kind->receive(link, &message)) {
        ByteReader reader = {message.data, message.size};
        for (WireRecord record; wire_next(&record, &reader);) {
            if (record.kind == WIRE_END) {
                wire_read(&record.body, "n", &end);
            }
        }
    }
    bytes_destroy(&message);
    link->kind->close(link);
    return (NetEnd)end;
}

static Party *party_at_play(void) {
    Party *party = party_create((NetHostDef){0});
    Visitor *ada = party_join(party, "Ada");
    party_drive(party, ada, vec3(30, 0, 0));
    visitor_press(ada, KEY_A, true);
    return party;
}

static void finish(Party *party) {
    assert_party_agrees(party);
    assert_int_equal(net_host_counts(party->host).links, 1);
    assert_true(net_host_counts(party->host).held < 100000);
    party_destroy(party);
}

static void append_noise(Bytes *out, Random *random, int most) {
    for (int left = random_below(random, most); left > 0; left--) {
        int range = random_below(random, 3) ? 18 : 256;
        *bytes_extend(out, 1) = (uint8_t)random_below(random, range);
    }
}

static void write_noisy_record(Bytes *out, Random *random, int first_kind, int kinds) {
    Bytes body = {0};
    append_noise(&body, random, 24);
    wire_write(out, (WireKind)(first_kind + random_below(random, kinds)), "r", body.data,
               body.size);
    bytes_destroy(&body);
}

static void noise_from_clients_harms_nobody(void **state) {
    Party *party = party_at_play();
    Random random = {1};
    int refused = 0;
    for (int i = 0; i < 300; i++) {
        Link *link = i % 4 ? join_by_hand(party) : party_link(party);
        Bytes noise = {0};
        write_noisy_record(&noise, &random, WIRE_HELLO, WIRE_WELCOME + 1);
        append_noise(&noise, &random, i % 3 ? 1 : 9);
        send_records(link, &noise);
        refused += end_of(party, link) == NET_END_BROKEN;
    }
    assert_between(refused, 120, 290);
    finish(party);
}

static void noise_from_a_host_ends_the_connection_and_no_more(void **state) {
    Party *party = party_at_play();
    Random random = {2};
    int ended = 0;
    NetClient *client = net_client_create(&(NetClientDef){"Ben"});
    for (int i = 0; i < 150; i++) {
        LinkPair pair = link_pair_create(NULL);
        net_host_accept(party->host, pair.host);
        net_client_connect(client, pair.client);
        for (int frame = 0; frame < 30 && net_client_status(client)->state != NET_ENDED; frame++) {
            if (frame >= 20) {
                Bytes noise = {0};
                write_noisy_record(&noise, &random, WIRE_WELCOME, WIRE_KIND_COUNT - WIRE_WELCOME);
                send_records(pair.host, &noise);
            }
            party_frame(party);
            net_client_advance(client, party->clock);
        }
        ended += net_client_status(client)->end == NET_END_BROKEN;
    }
    assert_true(ended > 50);
    net_client_destroy(client);
    finish(party);
}

static void an_oversized_message_ends_its_link(void **state) {
    Party *party = party_at_play();
    Link *links[] = {party_link(party), join_by_hand(party)};
    size_t sizes[] = {4000, LINK_MOST_MESSAGE + 1};
    for (int i = 0; i < 2; i++) {
        Bytes large = {0};
        bytes_extend(&large, sizes[i]);
        send_records(links[i], &large);
        assert_int_not_equal(end_of(party, links[i]), NET_END_NONE);
    }
    finish(party);
}

static void a_flood_of_any_record_is_cut_off(void **state) {
    Party *party = party_at_play();
    for (int kind = WIRE_PLAY; kind < WIRE_WELCOME; kind++) {
        Link *link = join_by_hand(party);
        int number = 0;
        while (!net_host_player(party->host, number)->connected ||
               number == party->visitors->status->player) {
            number++;
        }
        Bytes order = {0};
        order_write(&order, &(Order){kind == WIRE_EDIT ? ORDER_UNMARK : ORDER_HOVER, number});
        for (int frame = 0; frame < 60; frame++) {
            Bytes flood = {0};
            for (int i = 0; i < 500; i++) {
                if (kind == WIRE_PLAY) {
                    wire_write(&flood, WIRE_PLAY, "nr", UINT32_MAX, order.data, order.size);
                } else if (kind == WIRE_EDIT) {
                    wire_write(&flood, WIRE_EDIT, "r", order.data, order.size);
                } else {
                    wire_write(&flood, (WireKind)kind, "nnn", 1, 'a', 1);
                }
            }
            send_records(link, &flood);
            party_frame(party);
            assert_true(net_host_counts(party->host).held < 1000000);
        }
        bytes_destroy(&order);
        assert_int_equal(end_of(party, link), NET_END_BROKEN);
    }
    assert_true(net_client_chat_count(party->visitors->client) < 30);
    assert_true(party->log.size < 6000);
    finish(party);
}

static void silent_links_are_let_go_and_keep_nobody_out(void **state) {
    Party *party = party_at_play();
    Link *links[500] = {join_by_hand(party)};
    for (int i = 1; i < COUNT_OF(links); i++) {
        links[i] = party_link(party);
    }
    assert_true(net_host_counts(party->host).links <= 50);
    Visitor *ben = party_join(party, "Ben");
    net_client_destroy(ben->client);
    ben->client = NULL;
    party_run(party, 16);
    assert_true(visitor_has_heard(party->visitors, "Ben has left"));
    assert_int_equal(end_of(party, links[0]), NET_END_LOST);
    assert_party_agrees(party);
    assert_int_equal(net_host_counts(party->host).links, 1);
    for (int i = 1; i < COUNT_OF(links); i++) {
        links[i]->kind->close(links[i]);
    }
    finish(party);
}

static void a_client_that_never_reads_is_dropped_at_a_fixed_backlog(void **state) {
    Party *party = party_at_play();
    Link *link = join_by_hand(party);
    Strokes strokes = {0};
    for (int i = 0; i < 8000; i++) {
        ARRAY_PUSH(&strokes, stroke_fill((CellBox){0}, OF_BRICK));
    }
    size_t most = 0;
    for (int i = 0; net_host_counts(party->host).links == 2; i++) {
        assert_true(i < 100);
        Bytes ping = {0};
        wire_write(&ping, WIRE_PING, "nnn", 0, 1, 0);
        send_records(link, &ping);
        party_edit(party, party->visitors,
                   (Order){ORDER_BLOCKS, .data = strokes.items,
                           .size = (size_t)strokes.count * sizeof(Stroke)});
        most = net_host_counts(party->host).held > most ? net_host_counts(party->host).held : most;
    }
    ARRAY_FREE(&strokes);
    assert_between((double)most, 4e6, 9e6);
    assert_int_equal(end_of(party, link), NET_END_TOO_SLOW);
    finish(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_from_clients_harms_nobody),
        cmocka_unit_test(noise_from_a_host_ends_the_connection_and_no_more),
        cmocka_unit_test(an_oversized_message_ends_its_link),
        cmocka_unit_test(a_flood_of_any_record_is_cut_off),
        cmocka_unit_test(silent_links_are_let_go_and_keep_nobody_out),
        cmocka_unit_test(a_client_that_never_reads_is_dropped_at_a_fixed_backlog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
