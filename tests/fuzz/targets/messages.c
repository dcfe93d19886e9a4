// What a host hears from a guest, and a client from a host, over links in memory. An input is a
// byte that says how far the conversation has got, and then records, which come a tick apart.
#include "base/deflate.h"
#include "fuzz/playing.h"
#include "fuzz/target.h"
#include "fuzz/targets/worlds.h"
#include "net/client.h"
#include "net/host.h"
#include "net/link_pair.h"
#include "net/shipment.h"
#include "net/wire.h"

#define SECRET "open-up"
#define TICK (1.0 / BY_TICKS_PER_SECOND)

enum {
    MOST_RECORDS = 24, // that are sent apart; the rest go together
    OWNER = 1,
    GUEST = 2,
    STAGE_COUNT = 3, // with 0, nothing has been said yet
};

static NetHost *sample_host(void) {
    return net_host_create(&(NetHostDef){worlds_sample(), playing_catalogue(), .secret = SECRET});
}

// Sends the next record, or whatever is left if that is none. False once all has been sent.
static bool send_next(Link *link, ByteReader *input, int sent) {
    if (input->offset == input->size) {
        return false;
    }
    ByteReader past = *input;
    WireRecord record;
    size_t end = sent < MOST_RECORDS && wire_next(&record, &past) ? past.offset : input->size;
    link->kind->send(link, input->data + input->offset, end - input->offset);
    input->offset = end;
    return true;
}

static void receive_all(Link *link, Bytes *out) {
    Bytes message = {0};
    while (link->kind->receive(link, &message)) {
        bytes_append(out, message.data, message.size);
    }
    bytes_destroy(&message);
}

static void write_hello(Bytes *out, bool as_owner) {
    wire_write(out, WIRE_HELLO, "tttttt", WIRE_MARK, net_version(), "Caller", NULL,
               as_owner ? SECRET : NULL, NULL);
}

// Each order of the sample, as this player would send it, and then all else that a client says.
static void write_requests(Seeds *out, int player) {
    Bytes orders = {0}, rest = {0};
    worlds_sample_orders(&orders);
    ByteReader reader = {orders.data, orders.size};
    for (Order order; order_read(&order, &reader);) {
        Bytes one = {0}, record = {0};
        order.player = player;
        order_write(&one, &order);
        if (order_is_edit(order.kind)) {
            wire_write(&record, WIRE_EDIT, "r", one.data, one.size);
            ARRAY_PUSH(out, record);
        } else if (order.kind > ORDER_LEAVE && order.kind != ORDER_WRITE) {
            wire_write(&rest, WIRE_PLAY, "nr", 9, one.data, one.size);
        }
        bytes_destroy(&one);
    }
    wire_write(&rest, WIRE_PING, "nnn", 100, 20, 0);
    wire_write(&rest, WIRE_SAY, "t", "Hello");
    wire_write(&rest, WIRE_UNDO, "n", player);
    wire_write(&rest, WIRE_KICK, "n", 9);
    wire_write(&rest, WIRE_RELOAD, "n", 0);
    ARRAY_PUSH(out, rest);
    bytes_destroy(&orders);
}

// ---- The host. Whatever one caller sends, someone else who is there keeps the host's world

static bool take_as_host(const uint8_t *data, size_t size) {
    int stage = size ? data[0] % STAGE_COUNT : 0;
    NetHost *host = sample_host();
    NetClient *witness = net_client_create(&(NetClientDef){.name = "Witness"});
    LinkPair honest = link_pair_create(NULL), caller = link_pair_create(NULL);
    net_host_accept(host, honest.host);
    net_client_connect(witness, honest.client);
    net_client_advance(witness, 0);
    net_host_advance(host, 0);
    net_host_accept(host, caller.host);
    Bytes hello = {0}, heard = {0};
    if (stage) {
        write_hello(&hello, stage == OWNER);
        wire_flush(caller.client, &hello);
    }
    ByteReader input = {data, size, size > 0};
    for (int tick = 1, quiet = 0; quiet <= NET_CHECK_TICKS; tick++) {
        net_host_advance(host, tick * TICK);
        net_client_advance(witness, tick * TICK);
        quiet += !send_next(caller.client, &input, tick);
    }
    const NetStatus *status = net_client_status(witness);
    REQUIRE(status->mismatches == 0);
    REQUIRE_OK(status->state == NET_PLAYING || (stage == OWNER && status->end == NET_END_KICKED),
               &status->why);
    receive_all(caller.client, &heard);
    bool is_welcome = heard.size && !caller.client->kind->ended(caller.client);
    caller.client->kind->close(caller.client);
    net_client_destroy(witness);
    net_host_destroy(host);
    bytes_destroy(&hello);
    bytes_destroy(&heard);
    return is_welcome;
}

static void add_staged(Seeds *seeds, int stage, const Bytes *records) {
    Bytes seed = {0};
    *bytes_extend(&seed, 1) = (uint8_t)stage;
    bytes_append(&seed, records->data, records->size);
    ARRAY_PUSH(seeds, seed);
}

static void sow_for_host(Seeds *seeds) {
    Bytes hello = {0};
    write_hello(&hello, false);
    add_staged(seeds, 0, &hello);
    bytes_destroy(&hello);
    for (int stage = OWNER; stage <= GUEST; stage++) {
        Seeds requests = {0};
        write_requests(&requests, stage == OWNER ? 0 : 2);
        ARRAY_EACH (records, &requests) {
            add_staged(seeds, stage, records);
        }
        seeds_destroy(&requests);
    }
}

const FuzzTarget host_reader = {"host", take_as_host, sow_for_host};

// ---- The client

typedef struct {
    Bytes joining, playing;
} Speech;

// What a real host says to its owner: up to the end of the world's snapshot, and after that.
static const Speech *hosts_speech(void) {
    static Speech speech;
    if (speech.joining.size) {
        return &speech;
    }
    NetHost *host = sample_host();
    LinkPair pair = link_pair_create(NULL);
    Bytes hello = {0};
    Seeds requests = {0};
    net_host_accept(host, pair.host);
    write_hello(&hello, true);
    wire_flush(pair.client, &hello);
    net_host_advance(host, 0);
    net_host_advance(host, TICK);
    receive_all(pair.client, &speech.joining);
    wire_write(&speech.joining, WIRE_PONG, "nnn", 0, 1,
               0); // a client plays once it knows the delay
    write_requests(&requests, 0);
    for (int i = 0; i + 1 < requests.count; i++) {
        wire_flush(pair.client, &requests.items[i]);
    }
    for (int tick = 2; tick <= NET_CHECK_TICKS + 1; tick++) {
        net_host_advance(host, tick * TICK);
    }
    receive_all(pair.client, &speech.playing);
    wire_write(&speech.playing, WIRE_PONG, "nnn", 0, NET_CHECK_TICKS, 0);
    wire_write(&speech.playing, WIRE_SCRIPT, "nns", 1, 1, "line 3: stopped");
    pair.client->kind->close(pair.client);
    net_host_destroy(host);
    seeds_destroy(&requests);
    bytes_destroy(&hello);
    return &speech;
}

static bool take_as_client(const uint8_t *data, size_t size) {
    NetClient *client = net_client_create(&(NetClientDef){.name = "Caller"});
    LinkPair pair = link_pair_create(NULL);
    net_client_connect(client, pair.client);
    if (size && data[0] % STAGE_COUNT) {
        pair.host->kind->send(pair.host, hosts_speech()->joining.data,
                              hosts_speech()->joining.size);
    }
    ByteReader input = {data, size, size > 0};
    const NetStatus *status = net_client_status(client);
    for (int tick = 0, quiet = 0; quiet < 2 && status->state != NET_ENDED; tick++) {
        Bytes key = {0};
        order_write(&key, &(Order){ORDER_KEY, status->player, .key = {KEY_W, (uint8_t)tick}});
        net_client_advance(client, tick * TICK);
        net_client_send(client, key.data, tick % 8 == 1 ? key.size : 0);
        quiet += !send_next(pair.host, &input, tick);
        int count = 0;
        net_client_poses(client, &count);
        REQUIRE(status->state != NET_PLAYING ||
                count == game_pose_count(world_as_game(net_client_world(client))));
        bytes_destroy(&key);
    }
    bool plays = status->state == NET_PLAYING;
    net_client_destroy(client);
    pair.host->kind->close(pair.host);
    return plays;
}

static void sow_for_client(Seeds *seeds) {
    add_staged(seeds, 0, &hosts_speech()->joining);
    add_staged(seeds, OWNER, &hosts_speech()->playing);
}

const FuzzTarget client_reader = {"client", take_as_client, sow_for_client};

// ---- The packs and the snapshot that a client is sent, as they are before they are deflated

static bool take_shipment(const uint8_t *data, size_t size) {
    Catalogue *catalogue = catalogue_create();
    WorldPlan empty = world_plan_create();
    World *world = world_create(&empty, catalogue);
    Bytes packed = {0};
    Error error = {""};
    deflate_bytes_quickly(&packed, data, size);
    bool loaded = shipment_unpack(world, catalogue, &packed, &error) || fuzz_refused(&error);
    game_step(world_game(world), NULL);
    bytes_destroy(&packed);
    game_destroy(world_game(world));
    world_plan_destroy(&empty);
    catalogue_destroy(catalogue);
    return loaded;
}

static void sow_shipments(Seeds *seeds) {
    static const char pack[] = "{\"id\":\"spares\",\"parts\":[{\"id\":\"lump\"}]}";
    WorldPlan empty = world_plan_create();
    World *world = world_create(&empty, playing_catalogue());
    Bytes plain = {0};
    bytes_append_u32(&plain, 1);
    bytes_append_u32(&plain, sizeof pack - 1);
    bytes_append_text(&plain, pack);
    game_save(world_game(world), &plain);
    ARRAY_PUSH(seeds, plain);
    game_destroy(world_game(world));
    world_plan_destroy(&empty);
}

const FuzzTarget shipment_reader = {"shipment", take_shipment, sow_shipments};
