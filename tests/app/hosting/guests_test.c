// Guests who misbehave in every way at the real host, while two players drive on.

#include "app/hosting/real_host.h"
#include "base/random.h"
#include "net/wire.h"

enum {
    MOST_GROWTH = 6 << 10, // kB; the allocator's own slack, against hundreds of MB that are sent
};

typedef struct {
    RealHost host;
    Player *players[2];
    uint32_t rovers[2];
    Random random;
    int visitors;
} Yard;

static Yard open_yard(void **folder) {
    Yard yard = {real_host_start(folder, "--from harbour --autosave 1"), .random = {12}};
    RealHost *host = &yard.host;
    yard.players[0] = owner_join(host);
    yard.players[1] = player_join(host, (NetClientDef){"Friend"});
    assert_true(player_fill(host, yard.players[0], (CellBox){{200, 5, 200}, {300, 5, 300}}).done);
    for (int i = 0; i < 2; i++) {
        yard.rovers[i] =
            player_deploy(host, yard.players[0], "rover", vec3(230 + 40 * (float)i, 6, 250));
        player_send(yard.players[i], (Order){ORDER_BOARD, .id = yard.rovers[i]});
        player_send(yard.players[i], (Order){ORDER_KEY, .key = {KEY_W, KEY_FULLY_DOWN}});
        player_send(yard.players[i], (Order){ORDER_KEY, .key = {KEY_A, KEY_FULLY_DOWN}});
    }
    return yard;
}

// Each still sees the other drive, has never been dropped or healed, and agrees with the host.
static void close_yard(Yard *yard) {
    for (int i = 0; i < 2; i++) {
        Vec3 from = player_sees(yard->players[i], yard->rovers[!i]);
        play_until(&yard->host,
                   vec3_distance(player_sees(yard->players[i], yard->rovers[!i]), from) > 0.2f);
        assert_int_equal(player_status(yard->players[i])->mismatches, 0);
    }
    assert_all_agree(&yard->host);
    real_host_destroy(&yard->host);
}

static void send_records(int line, Bytes *records) {
    tcp_send(line, FRAME_WHOLE, records->data, records->size);
    bytes_destroy(records);
}

// Joins by hand, under a name of its own, and from then on reads nothing.
static int visit(Yard *yard, char name[32]) {
    char joined[64];
    text_format(name, 32, "Visitor %d", ++yard->visitors);
    text_format(joined, sizeof joined, "%s has joined", name);
    int line = tcp_open_socket(yard->host.port);
    Bytes hello = {0};
    wire_write(&hello, WIRE_HELLO, "tttttt", WIRE_MARK, net_version(), name, "", "", "");
    send_records(line, &hello);
    play_until(&yard->host, strstr(real_host_log(&yard->host), joined));
    return line;
}

static void await_the_end(Yard *yard, const char *name, const char *why) {
    char words[128];
    text_format(words, sizeof words, "%s is out: %s", name, why);
    play_until(&yard->host, strstr(real_host_log(&yard->host), words));
}

static bool offer_more(int line, const Bytes *stream, size_t *offset) {
    int taken = tcp_offer(line, stream->data + *offset, stream->size - *offset);
    *offset = (*offset + (size_t)int_max(taken, 0)) % stream->size;
    return taken >= 0;
}

// Sends it again and again until the host hangs up, with frames for the players in between.
static void pour(Yard *yard, int line, const Bytes *stream) {
    size_t offset = 0;
    play_until(&yard->host, !offer_more(line, stream, &offset));
    tcp_close(line);
}

static Bytes noise(Random *random, int size) {
    Bytes bytes = {0};
    for (int i = 0; i < size; i++) {
        *bytes_extend(&bytes, 1) = (uint8_t)random_next(random);
    }
    return bytes;
}

static void be_malformed(Yard *yard) {
    char name[32];
    Bytes junk = noise(&yard->random, 3000), frames = {0};
    tcp_frame(&frames, FRAME_WHOLE, junk.size, junk.data, junk.size);
    pour(yard, tcp_connect(yard->host.port), &junk);       // in place of HTTP
    pour(yard, tcp_open_socket(yard->host.port), &junk);   // of frames
    pour(yard, tcp_open_socket(yard->host.port), &frames); // of a hello
    pour(yard, visit(yard, name), &frames);                // of records
    await_the_end(yard, name, "a message made no sense");
    bytes_destroy(&junk);
    bytes_destroy(&frames);
}

static void be_oversized(Yard *yard) {
    char name[32];
    Bytes stream = {0};
    uint8_t *zeros = memory_zeroed(1, 1 << 20);
    int line = visit(yard, name);
    tcp_send(line, FRAME_BINARY, zeros, 1);
    tcp_frame(&stream, FRAME_CONTINUES, 1 << 16, zeros, 1 << 16); // a message with no end
    pour(yard, line, &stream);
    await_the_end(yard, name, "a message was over the limit");

    stream.size = 0;
    tcp_frame(&stream, FRAME_WHOLE, 1 << 27, zeros, 1 << 20);
    pour(yard, tcp_open_socket(yard->host.port), &stream);

    line = tcp_connect(yard->host.port);
    tcp_write(line, "GET / HTTP/1.1\r\nCookie: ", 24);
    memset(stream.data, 'a', stream.size);
    pour(yard, line, &stream);
    memory_free(zeros);
    bytes_destroy(&stream);
}

static void flood_with(Yard *yard, Bytes *record) {
    char name[32];
    Bytes stream = {0};
    while (stream.size < 1 << 20) {
        tcp_frame(&stream, FRAME_WHOLE, record->size, record->data, record->size);
    }
    pour(yard, visit(yard, name), &stream);
    await_the_end(yard, name, "too much was sent, too fast");
    bytes_destroy(&stream);
    bytes_destroy(record);
}

static void be_flooding(Yard *yard) {
    Bytes record = {0}, order = {0};
    wire_write(&record, WIRE_PING, "nnn", 1, 1, 0);
    flood_with(yard, &record);
    wire_write(&record, WIRE_SAY, "t", "buy more bolts");
    flood_with(yard, &record);
    uint8_t *zeros = memory_zeroed(1, 200000);
    order_write(&order, &(Order){ORDER_DEPLOY, .data = zeros, .size = 200000});
    wire_write(&record, WIRE_EDIT, "r", order.data, order.size);
    flood_with(yard, &record);
    memory_free(zeros);
    bytes_destroy(&order);
}

static void rude_guests_are_put_out_and_leave_nothing_behind(void **folder) {
    Yard yard = open_yard(folder);
    int kilobytes[8];
    for (int round = 0; round < COUNT_OF(kilobytes); round++) {
        be_malformed(&yard);
        be_oversized(&yard);
        be_flooding(&yard);
        kilobytes[round] = real_host_kilobytes(&yard.host);
    }
    print_message("resident: %d kB after 2 rounds, %d kB after 8\n", kilobytes[1], kilobytes[7]);
    assert_true(kilobytes[7] - kilobytes[1] < MOST_GROWTH);
    close_yard(&yard);
}

// The game hears nothing of these, as the WebSocket library takes them.
static void floods_of_frames_that_hold_no_message_are_cut_off(void **folder) {
    Yard yard = open_yard(folder);
    const int kinds[] = {FRAME_FINAL | FRAME_PING, FRAME_FINAL | FRAME_PONG, FRAME_CONTINUES};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        char name[32];
        Bytes stream = {0};
        while (stream.size < 1 << 18) {
            tcp_frame(&stream, kinds[i], 0, "", 0);
        }
        int line = visit(&yard, name);
        if (kinds[i] == FRAME_CONTINUES) {
            tcp_send(line, FRAME_BINARY, "", 1);
        }
        pour(&yard, line, &stream);
        await_the_end(&yard, name, "too much was sent, too fast");
        bytes_destroy(&stream);
    }
    close_yard(&yard);
}

static bool is_refused(const Yard *yard, const char *address) {
    char request[128];
    text_format(request, sizeof request,
                "GET /none HTTP/1.1\r\nX-Forwarded-For: %s\r\nConnection: close\r\n\r\n", address);
    Bytes answer = tcp_request(yard->host.port, request);
    bool refused = answer.size > 0 && strstr((const char *)answer.data, " 429");
    assert_contains((const char *)answer.data, refused ? "Try again shortly" : " 404");
    bytes_destroy(&answer);
    return refused;
}

// The test is the proxy, and so may say whose each request is.
static void a_flood_of_requests_is_refused_to_its_address_alone(void **folder) {
    Yard yard = open_yard(folder);
    int answered = 0;
    for (; !is_refused(&yard, "127.0.0.2"); answered++) {
        assert_true(answered < 5000);
        if (answered % 50 == 0) {
            real_host_frame(&yard.host);
        }
    }
    assert_true(answered > 700);
    assert_false(is_refused(&yard, "127.0.0.3"));
    play_until(&yard.host, !is_refused(&yard, "127.0.0.2"));
    close_yard(&yard);
}

static void nobody_drives_or_builds_without_the_right(void **folder) {
    Yard yard = open_yard(folder);
    char name[32];
    int line = visit(&yard, name), owner = player_status(yard.players[0])->player;
    const World *world = net_client_confirmed(yard.players[0]->client);
    Bytes orders = {0}, records = {0};
    for (int player = 0; player < WORLD_MOST_PLAYERS; player++) { // its own number is among them
        orders.size = 0;
        order_write(&orders, &(Order){ORDER_REMOVE, player, .id = yard.rovers[1]});
        wire_write(&records, WIRE_EDIT, "r", orders.data, orders.size);
        orders.size = 0;
        order_write(&orders, &(Order){ORDER_BOARD, player, .id = yard.rovers[0]});
        order_write(&orders, &(Order){ORDER_KEY, player, .key = {KEY_W, 0}});
        order_write(&orders, &(Order){ORDER_KEY, player, .key = {KEY_A, 0}});
        order_write(&orders, &(Order){ORDER_ALIGHT, player});
        wire_write(&records, WIRE_PLAY, "nr", 0, orders.data, orders.size);
        wire_write(&records, WIRE_KICK, "n", player);
    }
    wire_write(&records, WIRE_SAY, "t", "that was all");
    send_records(line, &records);
    play_until(&yard.host, strstr(real_host_log(&yard.host), "that was all"));
    uint32_t heard = player_status(yard.players[0])->confirmed_tick;
    play_until(&yard.host, player_status(yard.players[0])->confirmed_tick > heard + 60);
    assert_int_equal(world_find_vehicle(world, yard.rovers[0])->record.driver, owner);
    tcp_close(line);
    bytes_destroy(&orders);
    close_yard(&yard);
}

static bool have_all_ended(const int *lines, int count) {
    for (int i = 0; i < count; i++) {
        if (!tcp_has_ended(lines[i])) {
            return false;
        }
    }
    return true;
}

// This one takes as long as the host's patience, and next to no work.
static void silent_guests_are_let_go_and_a_deaf_one_costs_little(void **folder) {
    Yard yard = open_yard(folder);
    char mute[32], deaf[32];
    int before = real_host_kilobytes(&yard.host);
    int mute_line = visit(&yard, mute), deaf_line = visit(&yard, deaf), idlers[60];
    for (int i = 0; i < COUNT_OF(idlers); i++) {
        idlers[i] = i % 3 ? tcp_connect(yard.host.port) : tcp_open_socket(yard.host.port);
        tcp_write(idlers[i], "GET / HTTP/1.1\r\n", i % 3 == 1 ? 16 : 0);
    }
    // The deaf one keeps asking for the whole world, and for answers to pings of both kinds.
    int most = before;
    for (double end = clock_seconds() + WIRE_LOST_SECONDS; clock_seconds() < end;) {
        Bytes records = {0};
        wire_write(&records, WIRE_RELOAD, "n", 0);
        send_records(deaf_line, &records);
        for (int i = 0; i < 20; i++) {
            tcp_send(deaf_line, FRAME_FINAL | FRAME_PING, (char[125]){0}, 125);
        }
        for (int i = 0; i < 4; i++) {
            real_host_frame(&yard.host);
        }
        most = int_max(most, real_host_kilobytes(&yard.host));
    }
    await_the_end(&yard, mute, "nothing was heard for too long");
    play_until(&yard.host, have_all_ended(idlers, COUNT_OF(idlers)));
    print_message("resident: %d kB before, %d kB at most\n", before, most);
    assert_true(most - before < MOST_GROWTH);
    for (int i = 0; i < COUNT_OF(idlers); i++) {
        tcp_close(idlers[i]);
    }
    tcp_close(mute_line);
    tcp_close(deaf_line);
    close_yard(&yard);
}

static void a_guest_who_never_reads_is_put_out_once_too_much_waits(void **folder) {
    Yard yard = open_yard(folder);
    char deaf[32];
    int line = visit(&yard, deaf), edits = 0;
    Strokes strokes = {0};
    ARRAY_RESIZE(&strokes, 1 << 15); // half a megabyte, which goes on to everybody
    for (; !strstr(real_host_log(&yard.host), "Visitor 1 is out"); edits++) {
        assert_true(edits < 20);
        ARRAY_EACH (stroke, &strokes) {
            *stroke = stroke_fill((CellBox){{0, 150, 0}, {0, 150, 0}}, OF_STONE + edits % 2);
        }
        Order order = {ORDER_BLOCKS, .data = strokes.items, .size = sizeof(Stroke) << 15};
        assert_true(player_edit(&yard.host, yard.players[0], order).done);
        Bytes ping = {0};
        wire_write(&ping, WIRE_PING, "nnn", 1, 1, 0);
        send_records(line, &ping);
    }
    await_the_end(&yard, deaf, "the connection could not keep up");
    ARRAY_FREE(&strokes);
    tcp_close(line);
    close_yard(&yard);
}

static void a_spoiled_client_is_whole_again_within_a_second_of_play(void **folder) {
    Yard yard = open_yard(folder);
    const NetStatus *status = player_status(yard.players[1]);
    assert_all_agree(&yard.host);
    uint32_t spoiled = status->confirmed_tick;
    net_client_spoil(yard.players[1]->client);
    play_until(&yard.host, status->mismatches == 1 && status->checked_tick > spoiled);
    print_message("healed and checked %u ticks later\n", status->checked_tick - spoiled);
    assert_true(status->checked_tick - spoiled <= BY_TICKS_PER_SECOND);
    assert_contains(real_host_log(&yard.host), "Friend's world was not the host's");
    assert_all_agree(&yard.host);
    real_host_destroy(&yard.host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        hosting_test(rude_guests_are_put_out_and_leave_nothing_behind),
        hosting_test(floods_of_frames_that_hold_no_message_are_cut_off),
        hosting_test(a_flood_of_requests_is_refused_to_its_address_alone),
        hosting_test(nobody_drives_or_builds_without_the_right),
        hosting_test(silent_guests_are_let_go_and_a_deaf_one_costs_little),
        hosting_test(a_guest_who_never_reads_is_put_out_once_too_much_waits),
        hosting_test(a_spoiled_client_is_whole_again_within_a_second_of_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
