// A client's life, and what its player asks of it.

#include "net/client/state.h"

// A ping goes with something else if it can, so that it does not hold up a key by being lost.
#define PING_SECONDS 0.25
#define LONE_PING_SECONDS 0.9
#define FIRST_PING_SECONDS 0.1
// So does an edit, until this long after its maker last changed a machine's keys.
#define STEERING_SECONDS 0.8

enum {
    FIRST_PINGS = 5,  // answers
    PLAY_SIZE = 1024, // bytes, after which orders go in another record
};

static void copy_or_clear(char *out, size_t size, const char *text) {
    text_copy(out, size, text ? text : "");
}

NetClient *net_client_create(const NetClientDef *def) {
    NetClient *client = memory_zeroed(1, sizeof *client);
    text_clean(client->name, sizeof client->name, def->name ? def->name : "");
    copy_or_clear(client->password, sizeof client->password, def->password);
    copy_or_clear(client->secret, sizeof client->secret, def->secret);
    copy_or_clear(client->status.token, sizeof client->status.token, def->token);
    text_copy(client->version, sizeof client->version, def->version ? def->version : net_version());
    client->ticked = def->ticked;
    client->context = def->context;

    WorldPlan plan = world_plan_create();
    client->catalogue = catalogue_create();
    client->confirmed = world_create(&plan, client->catalogue);
    client->prediction = (Prediction){world_create(&plan, client->catalogue), client->confirmed,
                                      stepping_expect, client};
    world_plan_destroy(&plan);
    prediction_restart(&client->prediction);
    easing_tick(&client->easing, client->prediction.world, &client->prediction.actors);
    easing_draw(&client->easing, 1, 0, NULL);
    return client;
}

static void hang_up(NetClient *client, bool says_goodbye) {
    Connection *connection = &client->connection;
    if (connection->link && says_goodbye && client->status.state != NET_JOINING) {
        wire_write(&connection->out, WIRE_END, "nt", NET_END_NONE, "");
        wire_flush(connection->link, &connection->out);
    }
    if (connection->link) {
        connection->link->kind->close(connection->link);
    }
    ARRAY_EACH (play, &connection->plays) {
        bytes_destroy(&play->orders);
    }
    ARRAY_FREE(&connection->plays);
    ARRAY_FREE(&connection->checks);
    order_schedule_destroy(&connection->schedule);
    bytes_destroy(&connection->out);
    bytes_destroy(&connection->edits);
    bytes_destroy(&connection->shipment);
    *connection = (Connection){0};
}

static void forget_answers(Answers *answers) {
    ARRAY_EACH (answer, answers) {
        bytes_destroy(&answer->undo);
    }
    ARRAY_FREE(answers);
}

void net_client_destroy(NetClient *client) {
    if (!client) {
        return;
    }
    hang_up(client, true);
    forget_answers(&client->answers);
    forget_answers(&client->given);
    ARRAY_FREE(&client->receipts);
    ARRAY_FREE(&client->script_lines);
    bytes_destroy(&client->message);
    easing_destroy(&client->easing);
    game_destroy(world_game(client->prediction.world));
    prediction_destroy(&client->prediction);
    game_destroy(world_game(client->confirmed));
    catalogue_destroy(client->catalogue);
    memory_free(client);
}

void net_client_connect(NetClient *client, Link *link) {
    NetStatus *status = &client->status;
    hang_up(client, false);
    client->connection.link = link;
    status->state = NET_JOINING;
    status->end = NET_END_NONE;
    status->why.message[0] = 0;
    status->loaded = 0;
    wire_write(&client->connection.out, WIRE_HELLO, "tttttt", WIRE_MARK, client->version,
               client->name, client->password, client->secret, status->token);
    wire_flush(link, &client->connection.out);
}

void client_end(NetClient *client, NetEnd end, const char *why) {
    if (!client->connection.link) {
        return;
    }
    NetStatus *status = &client->status;
    char *words = status->why.message;
    text_format(words, sizeof status->why.message, "%s.", why);
    words[0] = (char)(words[0] >= 'a' && words[0] <= 'z' ? words[0] - 'a' + 'A' : words[0]);
    hang_up(client, false);
    status->state = NET_ENDED;
    status->end = end;
    easing_correct(&client->easing, client->prediction.world, &client->prediction.actors);
    easing_draw(&client->easing, 1, 0, NULL);
}

// ---- A frame ----

static void ping(NetClient *client) {
    Connection *connection = &client->connection;
    double wait = connection->pace.count < FIRST_PINGS ? FIRST_PING_SECONDS
                  : connection->out.size > 0           ? PING_SECONDS
                                                       : LONE_PING_SECONDS;
    if (!connection->has_pinged || client->now - connection->pinged >= wait) {
        connection->pinged = client->now;
        connection->has_pinged = true;
        wire_write(&connection->out, WIRE_PING, "nnn", (uint32_t)(uint64_t)(client->now * 1000),
                   client->status.ping, client->now < client->slow_until);
    }
}

static void flush(NetClient *client) {
    Connection *connection = &client->connection;
    if (connection->edits.size > 0 &&
        (connection->out.size > 0 || client->now >= connection->edits_due)) {
        bytes_append(&connection->out, connection->edits.data, connection->edits.size);
        bytes_destroy(&connection->edits);
    }
    wire_flush(connection->link, &connection->out);
}

// In the order that they came, so a refusal may wait behind an edit.
static void give_receipts(NetClient *client) {
    forget_answers(&client->given);
    client->receipts.count = 0;
    Answers *answers = &client->answers;
    while (answers->count > 0 &&
           (answers->items->tick <= confirmed_tick(client) || client->status.state == NET_ENDED)) {
        Answer answer = answers->items[0];
        ARRAY_REMOVE(answers, 0);
        answer.receipt.undo = answer.undo.size ? answer.undo.data : NULL;
        answer.receipt.undo_size = answer.undo.size;
        ARRAY_PUSH(&client->given, answer);
        ARRAY_PUSH(&client->receipts, answer.receipt);
    }
}

void net_client_advance(NetClient *client, double now) {
    Connection *connection = &client->connection;
    NetStatus *status = &client->status;
    client->start = client->has_started ? client->start : now;
    client->has_started = true;
    double seconds = now - client->start > client->now ? now - client->start - client->now : 0;
    client->now += seconds;
    connection->heard = connection->has_begun ? connection->heard : client->now;
    connection->has_begun = true;

    hearing_listen(client);
    if (status->state == NET_LOADING && connection->has_world && connection->pace.count > 0) {
        status->state = NET_PLAYING;
        client_send_held(client);
    }
    if (status->state == NET_LOADING || status->state == NET_PLAYING) {
        ping(client);
        flush(client);
    }
    if (status->state == NET_PLAYING) {
        stepping_advance(client, seconds);
        flush(client);
    } else if (status->state == NET_LOADING) {
        easing_draw(&client->easing, 1, (float)seconds, NULL);
    }
    give_receipts(client);
    bool is_silent = connection->link && client->now - connection->heard > WIRE_SILENT_SECONDS;
    status->trouble = is_silent                          ? NET_TROUBLE_SILENT
                      : client->now < client->slow_until ? NET_TROUBLE_SLOW
                                                         : NET_TROUBLE_NONE;
}

// ---- Playing ----

static void play(NetClient *client, Bytes *orders) {
    Connection *connection = &client->connection;
    if (orders->size == 0) {
        return;
    }
    uint32_t shown = prediction_tick(&client->prediction);
    uint32_t tick = (shown > connection->hosts_tick ? shown : connection->hosts_tick) + 1;
    wire_write(&connection->out, WIRE_PLAY, "nr", tick, orders->data, orders->size);
    ARRAY_PUSH(&connection->plays, (TickOrders){tick, *orders});
    *orders = (Bytes){0};
}

// Righting a machine is part of driving it, and does not wait.
static void request(NetClient *client, OrderKind kind, const uint8_t *edit, size_t size) {
    Connection *connection = &client->connection;
    wire_write(&connection->edits, WIRE_EDIT, "r", edit, size);
    connection->edits_due = kind == ORDER_RIGHT ? 0 : connection->edits_due;
}

static void note_steering(NetClient *client, OrderKind kind) {
    const WorldPlayer *own = world_player(client->prediction.world, client->status.player);
    bool steers = kind == ORDER_KEY && own->stance == STANCE_DRIVING;
    client->connection.edits_due = steers ? client->now + STEERING_SECONDS : 0;
}

static void refuse(NetClient *client, const Order *order, const char *why) {
    Answer answer = {.receipt = {order->player, order->kind, order->ticket, .id = order->id}};
    error_set(&answer.receipt.why_not, "%s", why);
    ARRAY_PUSH(&client->answers, answer);
}

void net_client_send(NetClient *client, const uint8_t *orders, size_t size) {
    ByteReader reader = {orders, size};
    Bytes plays = {0};
    size_t start = 0;
    for (Order order; order_read(&order, &reader); start = reader.offset) {
        bool is_held = order.kind == ORDER_KEY || order.kind == ORDER_STRIDE;
        if (order.kind == ORDER_KEY && order.key.key < KEY_COUNT) {
            client->controls.depth[order.key.key] = order.key.depth;
        }
        client->stride = order.kind == ORDER_STRIDE ? order.stride : client->stride;
        if (client->status.state != NET_PLAYING) {
            if (!is_held) {
                refuse(client, &order, "you are not connected to the host");
            }
        } else if (reader.offset - start > WIRE_MOST_BODY - 8) {
            refuse(client, &order, "that is too large to send");
        } else if (order_is_edit(order.kind)) {
            request(client, order.kind, orders + start, reader.offset - start);
        } else {
            note_steering(client, order.kind);
            order_write(&plays, &order);
        }
        if (plays.size > PLAY_SIZE) {
            play(client, &plays);
        }
    }
    play(client, &plays);
}

void client_send_held(NetClient *client) {
    Bytes orders = {0};
    int player = client->status.player;
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        uint8_t depth = client->controls.depth[key];
        if (depth) {
            order_write(&orders, &(Order){ORDER_KEY, player, .key = {(Key)key, depth}});
        }
    }
    if (client->stride.pace || client->stride.flags) {
        order_write(&orders, &(Order){ORDER_STRIDE, player, .stride = client->stride});
    }
    play(client, &orders);
}

static bool is_in(const NetClient *client) {
    return client->status.state == NET_LOADING || client->status.state == NET_PLAYING;
}

void net_client_say(NetClient *client, const char *text) {
    NetChatLine line;
    text_clean(line.text, sizeof line.text, text);
    if (is_in(client) && line.text[0]) {
        wire_write(&client->connection.out, WIRE_SAY, "t", line.text);
    }
}

void net_client_kick(NetClient *client, int player) {
    if (is_in(client)) {
        wire_write(&client->connection.out, WIRE_KICK, "n", player);
    }
}

void net_client_undo_player(NetClient *client, int player) {
    if (is_in(client)) {
        wire_write(&client->connection.out, WIRE_UNDO, "n", player);
    }
}

// A crate that nobody else has.
void net_client_spoil(NetClient *client) {
    Bytes order = {0};
    Stand stand = {world_settings(client->confirmed)->spawn};
    order_write(&order, &(Order){ORDER_CRATE, .stand = stand_within(stand)});
    world_obey(client->confirmed, order.data, order.size);
    bytes_destroy(&order);
    client->prediction.is_unfounded = true;
    prediction_audit(&client->prediction);
}

// ---- Looking ----

const NetStatus *net_client_status(const NetClient *client) {
    return &client->status;
}

const NetPlayer *net_client_player(const NetClient *client, int number) {
    return &client->players[number];
}

const World *net_client_world(const NetClient *client) {
    return client->prediction.world;
}

const World *net_client_confirmed(const NetClient *client) {
    return client->confirmed;
}

const Catalogue *net_client_catalogue(const NetClient *client) {
    return client->catalogue;
}

const Pose *net_client_poses(const NetClient *client, int *count) {
    *count = client->easing.drawn.count;
    return client->easing.drawn.items;
}

const char *net_client_script_line(const NetClient *client, uint32_t id, bool *failed) {
    *failed = false;
    ARRAY_EACH (line, &client->script_lines) {
        if (line->id == id) {
            *failed = line->failed;
            return line->text;
        }
    }
    return "";
}

const Receipt *net_client_receipts(const NetClient *client, int *count) {
    *count = client->receipts.count;
    return client->receipts.items;
}

int net_client_chat_count(const NetClient *client) {
    return client->chat_count;
}

const NetChatLine *net_client_chat_line(const NetClient *client, int index) {
    bool is_kept =
        index >= 0 && index < client->chat_count && client->chat_count - index <= NET_CHAT_KEPT;
    return is_kept ? &client->chat[index % NET_CHAT_KEPT] : NULL;
}
