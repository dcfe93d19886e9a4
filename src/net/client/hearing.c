// What a client makes of each record from its host.

#include "net/client/state.h"
#include "net/shipment.h"

enum {
    // A host that sends more than these, unused, is not one of ours.
    MOST_SCHEDULED = 128 << 20, // bytes
    MOST_CHECKS = 65536,
    MOST_ANSWERS = 16384,
    MOST_READ = 8 << 20, // bytes in a frame; the rest waits
};

typedef bool Hearer(NetClient *client, ByteReader *body);

static bool hear_end(NetClient *client, ByteReader *body) {
    uint32_t end = 0;
    char why[TEXT_SIZE(300)];
    bool sound = wire_read(body, "ns", &end, why, sizeof why);
    if (sound) {
        client_end(client, end > NET_END_NONE && end < NET_END_COUNT ? (NetEnd)end : NET_END_CLOSED,
                   why);
    }
    return sound;
}

static bool hear_welcome(NetClient *client, ByteReader *body) {
    NetStatus *status = &client->status;
    uint32_t player = 0, is_owner = 0;
    if (!wire_read(body, "nntn", &player, &is_owner, status->token, sizeof status->token,
                   &client->connection.hosts_tick) ||
        player >= WORLD_MOST_PLAYERS) {
        return false;
    }
    text_clean_id(status->token, sizeof status->token, text_excerpt(status->token).text);
    status->state = NET_LOADING;
    status->player = (int)player;
    status->is_owner = is_owner;
    memset(client->players, 0, sizeof client->players);
    client->script_lines.count = 0;
    return true;
}

// ---- The world ----

static bool hear_load(NetClient *client, ByteReader *body) {
    Connection *connection = &client->connection;
    connection->shipment.size = 0;
    return wire_read(body, "nn", &connection->shipment_tick, &connection->shipment_size) &&
           connection->shipment_tick == connection->hosts_tick &&
           connection->shipment_size <= SHIPMENT_MOST_BYTES;
}

static bool hear_piece(NetClient *client, ByteReader *body) {
    Connection *connection = &client->connection;
    if (body->size == 0 || body->size > connection->shipment_size - connection->shipment.size) {
        return false;
    }
    bytes_append(&connection->shipment, body->data, body->size);
    client->status.loaded = (float)connection->shipment.size / (float)connection->shipment_size;
    if (connection->shipment.size == connection->shipment_size) {
        confirmed_load(client);
    }
    return true;
}

static void doubt_if_stepped(NetClient *client, uint32_t tick, ByteReader orders) {
    if (client->status.state == NET_PLAYING && tick <= prediction_tick(&client->prediction)) {
        prediction_doubt_orders(&client->prediction, orders);
    }
}

static bool read_orders(NetClient *client, ByteReader *body, uint32_t *tick, ByteReader *orders) {
    Connection *connection = &client->connection;
    if (!wire_read(body, "nr", tick, orders) || *tick <= connection->hosts_tick ||
        connection->schedule.size > MOST_SCHEDULED) {
        return false;
    }
    order_schedule_add(&connection->schedule, *tick, orders->data, orders->size);
    return true;
}

static bool hear_orders(NetClient *client, ByteReader *body) {
    uint32_t tick = 0;
    ByteReader orders;
    bool sound = read_orders(client, body, &tick, &orders);
    if (sound) {
        doubt_if_stepped(client, tick, orders);
    }
    for (Order order; sound && order_read(&order, &orders);) {
        if (order.kind == ORDER_KEY || order.kind == ORDER_STRIDE) {
            client->connection.last_orders[order.player] = tick;
        }
    }
    return sound;
}

static bool hear_late(NetClient *client, ByteReader *body) {
    uint32_t player = 0;
    return wire_read(body, "n", &player) && player < WORLD_MOST_PLAYERS &&
           wire_read(body, "n", &client->connection.last_orders[player]);
}

static bool hear_played(NetClient *client, ByteReader *body) {
    Connection *connection = &client->connection;
    uint32_t tick = 0;
    ByteReader orders;
    if (connection->plays.count == 0 || !read_orders(client, body, &tick, &orders)) {
        return false;
    }
    TickOrders *play = connection->plays.items;
    if (play->tick != tick || play->orders.size != orders.size) {
        doubt_if_stepped(client, play->tick < tick ? play->tick : tick,
                         (ByteReader){play->orders.data, play->orders.size});
    }
    bytes_destroy(&play->orders);
    ARRAY_REMOVE(&connection->plays, 0);
    return true;
}

// Our own orders that were meant for a tick now confirmed, and are not in it, are still on the way.
static bool confirm(NetClient *client, uint32_t tick) {
    Connection *connection = &client->connection;
    if (tick < connection->hosts_tick || tick > UINT32_MAX - 2 * PREDICTION_TICKS) {
        return false;
    }
    connection->hosts_tick = tick;
    ARRAY_EACH (play, &connection->plays) {
        if (play->tick <= tick) {
            doubt_if_stepped(client, play->tick,
                             (ByteReader){play->orders.data, play->orders.size});
            play->tick = tick + 1;
        }
    }
    return true;
}

static bool hear_confirm(NetClient *client, ByteReader *body) {
    uint32_t tick = 0;
    return wire_read(body, "n", &tick) && confirm(client, tick);
}

static bool hear_check(NetClient *client, ByteReader *body) {
    Check check = {0};
    bool sound = wire_read(body, "n", &check.tick) &&
                 bytes_read(body, &check.hash, sizeof check.hash) && confirm(client, check.tick) &&
                 client->connection.checks.count < MOST_CHECKS;
    if (sound) {
        ARRAY_PUSH(&client->connection.checks, check);
    }
    return sound;
}

static bool hear_receipt(NetClient *client, ByteReader *body) {
    Answer answer = {.receipt.player = client->status.player};
    Receipt *receipt = &answer.receipt;
    uint32_t kind = 0, done = 0;
    char why[TEXT_SIZE(300)];
    ByteReader undo;
    if (!wire_read(body, "nnnnnsr", &answer.tick, &kind, &receipt->ticket, &done, &receipt->id, why,
                   sizeof why, &undo) ||
        kind >= ORDER_KIND_COUNT || client->answers.count >= MOST_ANSWERS) {
        return false;
    }
    receipt->kind = (OrderKind)kind;
    receipt->done = done;
    text_copy(receipt->why_not.message, sizeof receipt->why_not.message, why);
    bytes_append(&answer.undo, undo.data, undo.size);
    ARRAY_PUSH(&client->answers, answer);
    return true;
}

static bool hear_pong(NetClient *client, ByteReader *body) {
    uint32_t sent = 0, tick = 0, held = 0;
    if (!wire_read(body, "nnn", &sent, &tick, &held)) {
        return false;
    }
    uint32_t ago = (uint32_t)(uint64_t)(client->now * 1000) - sent;
    if (ago >= 1U << 30) {
        return false; // it answers a ping that has not been sent
    }
    Pace *pace = &client->connection.pace;
    pace_note(pace, client->now - ago / 1000.0, ago > held ? (ago - held) / 1000.0 : 0, tick);
    client->status.ping = (int)(pace_round_trip(pace) * 1000 + 0.5);
    return true;
}

// ---- People ----

static bool hear_player(NetClient *client, ByteReader *body) {
    NetPlayer player;
    uint32_t number = 0, connected = 0, is_owner = 0, trouble = 0, ping = 0, edits = 0;
    if (!wire_read(body, "nnnnnns", &number, &connected, &is_owner, &trouble, &ping, &edits,
                   player.name, sizeof player.name) ||
        number >= WORLD_MOST_PLAYERS || trouble > NET_TROUBLE_SLOW) {
        return false;
    }
    player.connected = connected;
    player.is_owner = is_owner;
    player.trouble = (NetTrouble)trouble;
    player.ping = (int)(ping & INT32_MAX);
    player.edits = (int)(edits & INT32_MAX);
    client->players[number] = player;
    return true;
}

static bool hear_chat(NetClient *client, ByteReader *body) {
    NetChatLine line;
    uint32_t speaker = 0;
    if (!wire_read(body, "nss", &speaker, line.name, sizeof line.name, line.text,
                   sizeof line.text) ||
        speaker > WORLD_MOST_PLAYERS) {
        return false;
    }
    line.player = (int)speaker - 1;
    client->chat[client->chat_count++ % NET_CHAT_KEPT] = line;
    return true;
}

static bool hear_script(NetClient *client, ByteReader *body) {
    ScriptLine line;
    uint32_t failed = 0;
    char text[TEXT_SIZE(WIRE_SCRIPT_LINE_SIZE)];
    if (!wire_read(body, "nns", &line.id, &failed, text, sizeof text)) {
        return false;
    }
    line.failed = failed;
    text_copy(line.text, sizeof line.text, text);
    for (int i = client->script_lines.count - 1; i >= 0; i--) {
        if (client->script_lines.items[i].id == line.id) {
            ARRAY_REMOVE(&client->script_lines, i);
        }
    }
    if (line.text[0] && client->script_lines.count < WORLD_MOST_MACHINES) {
        ARRAY_PUSH(&client->script_lines, line);
    }
    return true;
}

static Hearer *const hearers[WIRE_KIND_COUNT] = {
    [WIRE_END] = hear_end,         [WIRE_WELCOME] = hear_welcome, [WIRE_LOAD] = hear_load,
    [WIRE_PIECE] = hear_piece,     [WIRE_ORDERS] = hear_orders,   [WIRE_PLAYED] = hear_played,
    [WIRE_CONFIRM] = hear_confirm, [WIRE_CHECK] = hear_check,     [WIRE_RECEIPT] = hear_receipt,
    [WIRE_PONG] = hear_pong,       [WIRE_PLAYER] = hear_player,   [WIRE_CHAT] = hear_chat,
    [WIRE_SCRIPT] = hear_script,   [WIRE_LATE] = hear_late,
};

static void hear_message(NetClient *client) {
    ByteReader message = {client->message.data, client->message.size};
    bool sound = true;
    for (WireRecord record; sound && client->connection.link && wire_next(&record, &message);) {
        bool is_timely = record.kind == WIRE_END ||
                         (record.kind == WIRE_WELCOME) == (client->status.state == NET_JOINING);
        sound = is_timely && hearers[record.kind] && hearers[record.kind](client, &record.body);
    }
    if (!sound || message.failed) {
        client_end(client, NET_END_BROKEN,
                   client->status.state == NET_JOINING ? "what answered is not a Boltyard host"
                                                       : "a message from the host made no sense");
    }
}

void hearing_listen(NetClient *client) {
    Connection *connection = &client->connection;
    for (size_t read = 0; connection->link && read < MOST_READ &&
                          connection->link->kind->receive(connection->link, &client->message);
         read += client->message.size + 64) {
        connection->heard = client->now;
        hear_message(client);
    }
    const char *why = connection->link ? connection->link->kind->ended(connection->link) : NULL;
    if (why) {
        client_end(client, NET_END_LOST, *why ? why : "the connection to the host was lost");
    } else if (client->now - connection->heard > WIRE_LOST_SECONDS) {
        client_end(client, NET_END_LOST, "the host does not answer");
    }
}
