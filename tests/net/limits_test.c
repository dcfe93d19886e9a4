// Going far past each of the network's limits, over links in memory. With the argument "measure",
// it prints what each refusal costs the host and its clients together, for docs/limits.md.
#define _POSIX_C_SOURCE 200809L
#include "net/party.h"

#include "net/shipment.h"
#include "net/wire.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Joins, sends these records in each frame, reads nothing, and must be put out in those words.
static void repeat_until_out(Party *party, Bytes *records, const char *words) {
    Link *link = party_link(party);
    Bytes hello = {0};
    wire_write(&hello, WIRE_HELLO, "tttttt", WIRE_MARK, net_version(), "Rough", "", "", "");
    wire_flush(link, &hello);
    party_run(party, 0.15);
    for (int frame = 0; net_host_counts(party->host).links > 0; frame++) {
        assert_true(frame < 1000);
        if (records->size > 0) {
            link->kind->send(link, records->data, records->size);
        }
        party_frame(party);
    }
    assert_contains((const char *)party->log.data, words);
    link->kind->close(link);
    bytes_destroy(&hello);
    bytes_destroy(records);
}

static void flood(Party *party, WireKind kind, const Order *order, int times) {
    Bytes records = {0}, body = {0};
    if (kind == WIRE_PLAY) {
        bytes_append(&body, "", 1); // the tick
    }
    if (order) {
        order_write(&body, order);
    } else {
        bytes_append(&body, "\1ab", 3); // three numbers, or a text
    }
    for (int i = 0; i < times; i++) {
        wire_write(&records, kind, "r", body.data, body.size);
    }
    bytes_destroy(&body);
    repeat_until_out(party, &records, "too much was sent, too fast");
}

static void a_message(Party *party) {
    Bytes large = {0};
    memset(bytes_extend(&large, 8 << 20), 0, 8 << 20);
    repeat_until_out(party, &large, "too large");
}

static void a_first_message(Party *party) {
    Link *link = party_link(party);
    void *zeros = memory_zeroed(1, LINK_MOST_MESSAGE);
    link->kind->send(link, zeros, LINK_MOST_MESSAGE);
    party_run(party, 0.15);
    assert_contains((const char *)party->log.data, "that is not how Boltyard asks to join");
    link->kind->close(link);
    memory_free(zeros);
}

static void records(Party *party) {
    flood(party, WIRE_PING, NULL, 200000);
}

static void chat(Party *party) {
    flood(party, WIRE_SAY, NULL, 200000);
}

static void snapshots(Party *party) {
    flood(party, WIRE_RELOAD, NULL, 100);
}

// The first guest has seat 1.
static void keys(Party *party) {
    flood(party, WIRE_PLAY, &(Order){ORDER_HOVER, 1}, 100000);
}

static void waiting_edits(Party *party) {
    flood(party, WIRE_EDIT, &(Order){ORDER_UNMARK, 1}, 10000);
    assert_contains((const char *)party->log.data, "too many of your edits are waiting");
}

static void bytes(Party *party) {
    void *zeros = memory_zeroed(1, 1 << 20);
    flood(party, WIRE_EDIT, &(Order){ORDER_DEPLOY, 1, .data = zeros, .size = 1 << 20}, 1);
    memory_free(zeros);
}

static void silence(Party *party) {
    repeat_until_out(party, &(Bytes){0}, "nothing was heard for too long");
}

static void machines(Party *party) {
    Visitor *ada = party_join(party, "Ada");
    for (int i = 0; i < 16; i++) {
        assert_true(party_try_deploy(party, ada, "rover", vec3(5 * (float)i, 0, 0)).done);
    }
    assert_contains(party_try_deploy(party, ada, "rover", vec3(0, 0, 9)).why_not.message,
                    "16 machines");
}

static void parts(Party *party) {
    Bytes text = {0};
    text_append(&text, "{\"parts\":[{\"id\":\"c\",\"type\":\"core\",\"cell\":[0,0,0]}");
    for (int i = 1; i < 4000; i++) {
        text_append(&text, ",{\"id\":\"b%d\",\"type\":\"block\",\"cell\":[%d,%d,%d]}", i, i % 16,
                    i / 256, i / 16 % 16);
    }
    text_append(&text, "]}");
    Order deploy = {ORDER_DEPLOY, .data = text.data, .size = text.size};
    assert_contains(party_try(party, party_join(party, "Ada"), deploy).why_not.message,
                    "2000 parts here, and that makes 4000");
    bytes_destroy(&text);
}

// DEFLATE with its fixed codes: a zero, and then "the last byte 258 times more" over and over.
static Bytes endless_zeros(size_t size) {
    Bytes stream = {0};
    memset(bytes_extend(&stream, size), 0, size);
    const char *start = "01000110000", *again = "1100010100000";
    for (size_t bit = 0; bit < 8 * size; bit++) {
        bool is_set = (bit < 11 ? start[bit] : again[(bit - 11) % 13]) == '1';
        stream.data[bit / 8] |= (uint8_t)(is_set << bit % 8);
    }
    return stream;
}

static void a_world_unpacked(Party *party) {
    Bytes shipment = endless_zeros(2 << 20); // of 317 MiB
    Error error;
    assert_false(shipment_unpack(net_host_world(party->host), party->catalogue, &shipment, &error));
    assert_string_equal(error.message, "it is over the limit of 256 MiB");
    bytes_destroy(&shipment);
}

static const struct {
    const char *name;
    void (*exceed)(Party *party);
} limits[] = {
    {"a message", a_message},
    {"a first message", a_first_message},
    {"records", records},
    {"bytes", bytes},
    {"chat", chat},
    {"snapshots", snapshots},
    {"keys, and getting about", keys},
    {"waiting edits", waiting_edits},
    {"silence", silence},
    {"machines", machines},
    {"parts", parts},
    {"a world, unpacked", a_world_unpacked},
};

static void exceed(int index) {
    Party *party = party_create((NetHostDef){0});
    limits[index].exceed(party);
    party_join(party, "Next");
    party_destroy(party);
}

static void each_limit_is_named_and_the_host_goes_on(void **state) {
    for (int i = 0; i < COUNT_OF(limits); i++) {
        exceed(i);
    }
}

static void measure(int index) {
    pid_t child = fork();
    if (child == 0) {
        exceed(index);
        struct rusage used;
        getrusage(RUSAGE_SELF, &used);
        printf("%-28s %5.2f s %4ld MB\n", limits[index].name, (double)clock() / CLOCKS_PER_SEC,
               used.ru_maxrss >> 10);
        (void)fflush(stdout);
        _exit(0);
    }
    waitpid(child, NULL, 0);
}

int main(int count, char **arguments) {
    if (count > 1 && text_equal(arguments[1], "measure")) {
        for (int i = 0; i < COUNT_OF(limits); i++) {
            measure(i);
        }
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_named_and_the_host_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
