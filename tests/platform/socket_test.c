#include "base/array.h"
#include "base/random.h"
#include "base/text.h"
#include "platform/sockets.h"

static void fill(Bytes *out, Random *random, size_t most) {
    size_t size = 1 + (random_next(random) % most >> random_next(random) % 16);
    out->size = 0;
    uint8_t *data = bytes_extend(out, size);
    for (size_t i = 0; i < size; i++) {
        data[i] = (uint8_t)random_next(random);
    }
}

static void pass_messages(WebSocket *from, WebSocket *to, size_t most) {
    Random sending = {most}, expecting = sending;
    Bytes message = {0}, expected = {0};
    for (int i = 0; i < 100; i++) {
        fill(&message, &sending, most);
        socket_send(from, message.data, message.size);
    }
    for (int i = 0; i < 100; i++) {
        fill(&expected, &expecting, most);
        await(socket_receive(to, &message));
        assert_int_equal(message.size, expected.size);
        assert_memory_equal(message.data, expected.data, expected.size);
    }
    await(socket_backlog(from) == 0);
    bytes_destroy(&message);
    bytes_destroy(&expected);
}

static void messages_of_every_size_arrive_whole_and_in_order(void **state) {
    Listener *listener = listen_here(NULL);
    WebSocket *client = connect_to("ws://localhost", listener_port(listener));
    socket_send(client, "early", 5);
    WebSocket *guest = await_guest(listener);
    assert_string_equal(socket_peer(guest), "127.0.0.1");
    assert_receives(guest, "early");
    pass_messages(client, guest, SOCKET_MESSAGE_LIMIT);
    pass_messages(guest, client, SOCKET_MESSAGE_LIMIT / 2);
    assert_int_equal(socket_state(client), SOCKET_OPEN);
    socket_close(client);
    assert_closes(guest, "closed");
    listener_close(listener);
}

static void last_words_are_heard_before_the_end(void **state) {
    Listener *listener = listen_here(NULL);
    WebSocket *client = connect_to("ws://127.0.0.1", listener_port(listener));
    WebSocket *guest = await_guest(listener);
    socket_send(guest, "wrong password", 14);
    socket_close(guest);
    assert_receives(client, "wrong password");
    assert_closes(client, "closed");

    client = connect_to("ws://127.0.0.1", listener_port(listener));
    guest = await_guest(listener);
    socket_send(guest, "good night", 10);
    listener_close(listener);
    assert_receives(client, "good night");
    assert_closes(client, "closed");
    socket_send(guest, "too late", 8);
    assert_closes(guest, "");
}

static void a_connection_that_fails_says_why(void **state) {
    Listener *listener = listen_here(NULL);
    int port = listener_port(listener);
    assert_closes(connect_to("wss://127.0.0.1", port), "does not speak https");
    listener_close(listener);
    assert_closes(connect_to("ws://127.0.0.1", port), "no host answers there");
    const char *const no_addresses[] = {"",           "127.0.0.1:1",   "ws://",
                                        "ws://[::1",  "ws://[::1]x",   "ws://localhost:65536/",
                                        "ws://:7777", "ws://[::1]:1x", "ws://localhost:1/\r\nA: b"};
    for (int i = 0; i < COUNT_OF(no_addresses); i++) {
        assert_closes(socket_connect(no_addresses[i]), "no address such as");
    }
}

static void a_connection_can_be_dropped_at_any_stage(void **state) {
    Listener *listener = listen_here(NULL);
    for (int i = 0; i < 20; i++) {
        WebSocket *client = connect_to("ws://127.0.0.1", listener_port(listener));
        clock_sleep(i * 0.0001);
        socket_close(client);
        for (WebSocket *guest; (guest = listener_accept(listener));) {
            assert_closes(guest, "connection was");
        }
    }
    listener_close(listener);
}

static void ipv6_works_where_the_machine_has_it(void **state) {
    Error error = {0};
    Listener *listener = listener_open(&(ListenerDef){"[::1]"}, &error);
    if (!listener) {
        assert_true(strstr(error.message, "::1 is not an address of this machine") ||
                    strstr(error.message, "built without IPv6"));
        skip();
    }
    int count;
    assert_contains(listener_addresses(listener, &count)->text, "http://[::1]:");
    WebSocket *client = connect_to("ws://[::1]", listener_port(listener));
    WebSocket *guest = await_guest(listener);
    assert_string_equal(socket_peer(guest), "::1");
    socket_close(guest);
    assert_closes(client, "closed");
    listener_close(listener);
}

static void a_port_that_cannot_be_had_is_explained_or_passed_over(void **state) {
    Listener *first = listen_here(NULL);
    ListenerDef def = {"localhost", listener_port(first)};
    Error error = {0};
    assert_null(listener_open(&def, &error));
    assert_contains(error.message, "is taken");
    def.spare_ports = 50;
    Listener *second = listener_open(&def, &error);
    assert_between(listener_port(second), def.port + 1, def.port + 50);
    assert_null(listener_open(&(ListenerDef){"my town"}, &error));
    assert_contains(error.message, "\"my town\" is no address");
    listener_close(first);
    listener_close(second);
}

static void frames_that_are_not_the_games_end_the_connection(void **state) {
    const struct {
        int first_byte;
        uint64_t claimed;
        const char *data, *reason;
    } cases[] = {
        {FRAME_FINAL | FRAME_TEXT, 2, "hi", "no message of this game"},
        {FRAME_WHOLE, 0, "", "no message of this game"},
        {FRAME_FINAL | 0x3, 2, "hi", "lost"},
        {FRAME_FINAL | FRAME_CONTINUES, 2, "hi", "lost"},
        {FRAME_WHOLE, UINT64_MAX, "hi", "lost"},
    };
    Listener *listener = listen_here(NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int line = tcp_open_socket(listener_port(listener));
        Bytes frame = {0};
        tcp_frame(&frame, cases[i].first_byte, cases[i].claimed, cases[i].data,
                  strlen(cases[i].data));
        tcp_write(line, frame.data, frame.size);
        tcp_send(line, FRAME_FINAL | FRAME_CLOSE, NULL, 0);
        WebSocket *guest = await_guest(listener);
        await(socket_state(guest) == SOCKET_CLOSED); // with nothing to receive first
        assert_closes(guest, cases[i].reason);
        bytes_destroy(&frame);
        tcp_close(line);
    }
    listener_close(listener);
}

static void a_message_past_the_limit_is_refused_whole_or_in_pieces(void **state) {
    Listener *listener = listen_here(NULL);
    uint8_t *zeros = memory_zeroed(SOCKET_MESSAGE_LIMIT + 1, 1);
    WebSocket *client = connect_to("ws://127.0.0.1", listener_port(listener));
    socket_send(client, zeros, SOCKET_MESSAGE_LIMIT + 1);
    assert_closes(await_guest(listener), "over the limit of 1 MB");
    assert_closes(client, "over the limit of 1 MB");

    int line = tcp_open_socket(listener_port(listener));
    Bytes start = {0};
    tcp_frame(&start, FRAME_WHOLE, 1 << 27, zeros, 32 << 10);
    tcp_write(line, start.data, start.size);
    assert_closes(await_guest(listener), "over the limit");
    tcp_close(line);
    bytes_destroy(&start);
    memory_free(zeros);
    listener_close(listener);
}

static void a_flood_waits_in_the_sender_until_it_is_read(void **state) {
    Listener *listener = listen_here(NULL);
    WebSocket *client = connect_to("ws://127.0.0.1", listener_port(listener));
    WebSocket *guest = await_guest(listener);
    enum {
        COUNT = 30000
    };
    int32_t message[256] = {0};
    for (; message[0] < COUNT; message[0]++) {
        socket_send(client, message, sizeof message);
    }
    size_t backlog = 0;
    while (backlog != socket_backlog(client)) {
        backlog = socket_backlog(client);
        clock_sleep(0.1);
    }
    assert_true(backlog > COUNT * sizeof message / 2);
    Bytes received = {0};
    for (message[0] = 0; message[0] < COUNT; message[0]++) {
        await(socket_receive(guest, &received));
        assert_memory_equal(received.data, message, sizeof message);
    }
    bytes_destroy(&received);
    socket_close(guest);
    assert_closes(client, "closed");
    listener_close(listener);
}

static void a_guest_who_never_reads_shows_a_backlog_and_is_cut_off(void **state) {
    Listener *listener = listen_here(NULL);
    int line = tcp_open_socket(listener_port(listener));
    WebSocket *guest = await_guest(listener);
    uint8_t *megabyte = memory_zeroed(1, 1 << 20);
    int sent = 0;
    for (; socket_state(guest) == SOCKET_OPEN && sent < 100; sent++) {
        assert_true(socket_backlog(guest) >= (size_t)(sent > 0 ? sent - 1 : 0) << 20);
        socket_send(guest, megabyte, 1 << 20);
    }
    assert_between(sent, SOCKET_BACKLOG_LIMIT >> 20, (SOCKET_BACKLOG_LIMIT >> 20) + 2);
    assert_closes(guest, "stopped reading");
    await(tcp_offer(line, "\x8a\x80\0\0\0\0", 6) < 0); // pongs, which need no answer
    tcp_close(line);
    memory_free(megabyte);
    listener_close(listener);
}

static int upgrade_from(Listener *listener, int address, int *line) {
    char header[80];
    text_format(header, sizeof header, "X-Forwarded-For: 127.9.9.9, 127.0.1.%d\r\n", address);
    *line = tcp_connect(listener_port(listener));
    return tcp_upgrade(*line, header);
}

static void sockets_are_limited_for_each_address_and_in_all(void **state) {
    Listener *listener = listen_here(NULL);
    int lines[LISTENER_SOCKET_LIMIT], extra;
    for (int i = 0; i < LISTENER_SOCKET_LIMIT; i++) {
        int address = i / LISTENER_SOCKETS_FROM_ONE_ADDRESS;
        assert_int_equal(upgrade_from(listener, address, &lines[i]), 101);
        if ((i + 1) % LISTENER_SOCKETS_FROM_ONE_ADDRESS == 0) {
            assert_int_equal(upgrade_from(listener, address, &extra), 503);
            tcp_close(extra);
        }
    }
    assert_closes(connect_to("ws://127.0.0.1", listener_port(listener)), "too many connections");
    WebSocket *first = await_guest(listener);
    assert_string_equal(socket_peer(first), "127.0.1.0");
    for (int i = 0; i < LISTENER_SOCKET_LIMIT; i++) {
        tcp_close(lines[i]);
    }
    assert_closes(first, "lost");
    assert_int_equal(upgrade_from(listener, 0, &extra), 101);
    tcp_close(extra);
    listener_close(listener);
}

static void idle_connections_keep_nobody_out_and_push_no_player_off(void **state) {
    Listener *listener = listen_here(NULL);
    WebSocket *early = connect_to("ws://127.0.0.1", listener_port(listener));
    WebSocket *early_guest = await_guest(listener);
    int idlers[2 * LISTENER_CONNECTION_LIMIT + 20];
    for (int i = 0; i < COUNT_OF(idlers); i++) {
        idlers[i] = tcp_connect(listener_port(listener));
        tcp_write(idlers[i], "GET / HT", i % 2 ? 8 : 0);
    }
    WebSocket *late = connect_to("ws://127.0.0.1", listener_port(listener));
    WebSocket *late_guest = await_guest(listener);
    assert_false(tcp_has_ended(idlers[COUNT_OF(idlers) - 1])); // so none has merely timed out
    await(tcp_has_ended(idlers[0]));
    socket_send(early, "still here", 10);
    assert_receives(early_guest, "still here");
    for (int i = 0; i < COUNT_OF(idlers); i++) {
        tcp_close(idlers[i]);
    }
    socket_close(early_guest);
    socket_close(late_guest);
    assert_closes(early, "closed");
    assert_closes(late, "closed");
    listener_close(listener);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_of_every_size_arrive_whole_and_in_order),
        cmocka_unit_test(last_words_are_heard_before_the_end),
        cmocka_unit_test(a_connection_that_fails_says_why),
        cmocka_unit_test(a_connection_can_be_dropped_at_any_stage),
        cmocka_unit_test(ipv6_works_where_the_machine_has_it),
        cmocka_unit_test(a_port_that_cannot_be_had_is_explained_or_passed_over),
        cmocka_unit_test(frames_that_are_not_the_games_end_the_connection),
        cmocka_unit_test(a_message_past_the_limit_is_refused_whole_or_in_pieces),
        cmocka_unit_test(a_flood_waits_in_the_sender_until_it_is_read),
        cmocka_unit_test(a_guest_who_never_reads_shows_a_backlog_and_is_cut_off),
        cmocka_unit_test(sockets_are_limited_for_each_address_and_in_all),
        cmocka_unit_test(idle_connections_keep_nobody_out_and_push_no_player_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
