// A socket is a pair of queues under a lock, between the game and the thread that carries them.
#define _POSIX_C_SOURCE 200809L
#include "base/array.h"
#include "base/text.h"
#include "platform/sdl/sockets/carrier.h"
#include "platform/sdl/sockets/deadline.h"
#include "platform/work_run.h"

#include <pthread.h>

enum {
    // With this many bytes unreceived, reading stops, and TCP makes the sender wait.
    INBOX_ROOM = 256 << 10,
    LINGER_SECONDS = 3, // for the last messages to be taken
};

// The game waits this long for a connection of its own to say goodbye, in case it is quitting.
static const double farewell_seconds = 0.05;

struct WebSocket {
    char peer[64];

    pthread_mutex_t lock; // guards this block
    pthread_cond_t ended;
    Inbox inbox, outbox;
    size_t backlog;
    struct lws_context *context; // to wake
    bool is_woken, has_opened, is_paused;
    bool is_closing;           // once the outbox is empty
    bool is_abandoned, is_cut; // the game has let go; the carrier has
    char reason[256];          // set once

    // The carrier's alone.
    struct lws *wire;
    Bytes arriving, leaving;
    size_t written; // of `leaving`
    bool lingers;
};

// ---- With the lock held

static void wake(WebSocket *socket) {
    if (socket->context && !socket->is_woken) {
        socket->is_woken = true;
        lws_cancel_service(socket->context);
    }
}

static void give_reason(WebSocket *socket, const char *reason) {
    if (!socket->reason[0]) {
        text_clean(socket->reason, sizeof socket->reason, reason);
    }
}

static bool inbox_is_full(const WebSocket *socket) {
    return socket->inbox.queue.size - socket->inbox.taken > INBOX_ROOM;
}

// One large message must not leave its room taken for the life of the connection.
static bool take(Inbox *queue, Bytes *message) {
    bool is_taken = inbox_take(queue, message);
    if (inbox_is_empty(queue) && queue->queue.capacity > CARRIER_PIECE) {
        inbox_destroy(queue);
    }
    return is_taken;
}

static void unlock_and_free_if_last(WebSocket *socket) {
    bool is_last = socket->is_abandoned && socket->is_cut;
    pthread_mutex_unlock(&socket->lock);
    if (is_last) {
        inbox_destroy(&socket->inbox);
        pthread_cond_destroy(&socket->ended);
        pthread_mutex_destroy(&socket->lock);
        memory_free(socket);
    }
}

static void await_farewell(WebSocket *socket) {
    struct timespec until = deadline_after(farewell_seconds);
    while (!socket->is_cut && pthread_cond_timedwait(&socket->ended, &socket->lock, &until) == 0) {
    }
}

// ---- The game's side

void socket_close(WebSocket *socket) {
    if (!socket) {
        return;
    }
    pthread_mutex_lock(&socket->lock);
    socket->is_closing = true;
    inbox_destroy(&socket->inbox);
    wake(socket);
    if (!socket->peer[0]) {
        await_farewell(socket);
    }
    socket->is_abandoned = true;
    unlock_and_free_if_last(socket);
}

SocketState socket_state(WebSocket *socket) {
    pthread_mutex_lock(&socket->lock);
    SocketState state = socket->reason[0] && inbox_is_empty(&socket->inbox) ? SOCKET_CLOSED
                        : socket->has_opened                                ? SOCKET_OPEN
                                                                            : SOCKET_CONNECTING;
    pthread_mutex_unlock(&socket->lock);
    return state;
}

const char *socket_reason(WebSocket *socket) {
    return socket_state(socket) == SOCKET_CLOSED ? socket->reason : "";
}

const char *socket_peer(WebSocket *socket) {
    return socket->peer;
}

void socket_send(WebSocket *socket, const void *data, size_t size) {
    pthread_mutex_lock(&socket->lock);
    if (socket->backlog + size > SOCKET_BACKLOG_LIMIT) {
        give_reason(socket, "the other end stopped reading");
        inbox_destroy(&socket->outbox);
        socket->is_closing = true;
    } else if (!socket->reason[0]) {
        inbox_put(&socket->outbox, &(Bytes){(uint8_t *)data, size});
        socket->backlog += size;
    }
    wake(socket);
    pthread_mutex_unlock(&socket->lock);
}

size_t socket_backlog(WebSocket *socket) {
    pthread_mutex_lock(&socket->lock);
    size_t backlog = socket->backlog;
    pthread_mutex_unlock(&socket->lock);
    return backlog;
}

bool socket_receive(WebSocket *socket, Bytes *message) {
    pthread_mutex_lock(&socket->lock);
    bool is_received = take(&socket->inbox, message);
    if (socket->is_paused && !inbox_is_full(socket)) {
        wake(socket);
    }
    pthread_mutex_unlock(&socket->lock);
    return is_received;
}

SocketAddress socket_home_address(void) {
    return (SocketAddress){""};
}

bool socket_is_driving_frames(void) {
    return false;
}

// ---- The carrier's side

struct lws_context_creation_info carrier_settings(const struct lws_protocols *protocols,
                                                  void *user) {
    lws_set_log_level(0, NULL); // we word our own reasons
    return (struct lws_context_creation_info){
        .protocols = protocols,
        .user = user,
        .gid = -1,
        .uid = -1,
        .pt_serv_buf_size = CARRIER_PIECE,
        .options = LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME,
        .http_proxy_address = "", // or it would send even loopback to $http_proxy
    };
}

void *carrier_user(struct lws *wire) {
    return lws_context_user(lws_get_context(wire));
}

WebSocket *carrier_create(const char *peer) {
    WebSocket *socket = memory_zeroed(1, sizeof *socket);
    text_copy(socket->peer, sizeof socket->peer, peer);
    pthread_mutex_init(&socket->lock, NULL);
    pthread_cond_init(&socket->ended, NULL);
    return socket;
}

void carrier_use_context(WebSocket *socket, struct lws_context *context) {
    pthread_mutex_lock(&socket->lock);
    socket->context = context;
    pthread_mutex_unlock(&socket->lock);
}

bool carrier_is_abandoned(WebSocket *socket) {
    pthread_mutex_lock(&socket->lock);
    bool is_closing = socket->is_closing;
    pthread_mutex_unlock(&socket->lock);
    return is_closing;
}

void carrier_open(WebSocket *socket, struct lws *wire) {
    socket->wire = wire;
    pthread_mutex_lock(&socket->lock);
    socket->context = lws_get_context(wire);
    socket->has_opened = true;
    pthread_mutex_unlock(&socket->lock);
    lws_callback_on_writable(wire);
}

void carrier_attend(WebSocket *socket) {
    pthread_mutex_lock(&socket->lock);
    socket->is_woken = false;
    bool is_closing = socket->is_closing, has_output = socket->backlog > 0;
    bool resumes = socket->is_paused && !inbox_is_full(socket);
    socket->is_paused = socket->is_paused && !resumes;
    pthread_mutex_unlock(&socket->lock);
    if (!socket->wire) {
        return;
    }
    if (resumes) {
        lws_rx_flow_control(socket->wire, 1 | LWS_RXFLOW_REASON_FLAG_PROCESS_NOW);
    }
    if (is_closing && !socket->lingers) {
        socket->lingers = true;
        lws_set_timeout(socket->wire, PENDING_TIMEOUT_USER_OK, LINGER_SECONDS);
    }
    if (is_closing || has_output) {
        lws_callback_on_writable(socket->wire);
    }
}

void carrier_dismiss(WebSocket *socket) {
    pthread_mutex_lock(&socket->lock);
    socket->is_closing = true;
    pthread_mutex_unlock(&socket->lock);
    carrier_attend(socket);
}

// Both ends are told the reason.
static int refuse(WebSocket *socket, enum lws_close_status status, const char *reason) {
    pthread_mutex_lock(&socket->lock);
    give_reason(socket, reason);
    pthread_mutex_unlock(&socket->lock);
    lws_close_reason(socket->wire, status, (unsigned char *)reason, strlen(reason));
    return -1;
}

static void deliver(WebSocket *socket) {
    pthread_mutex_lock(&socket->lock);
    if (!socket->is_closing && !socket->reason[0]) {
        inbox_put(&socket->inbox, &socket->arriving);
    }
    bool pauses = !socket->is_paused && inbox_is_full(socket);
    socket->is_paused = socket->is_paused || pauses;
    pthread_mutex_unlock(&socket->lock);
    if (pauses) {
        lws_rx_flow_control(socket->wire, 0);
    }
    socket->arriving.size = 0;
    if (socket->arriving.capacity > CARRIER_PIECE) {
        bytes_destroy(&socket->arriving);
    }
}

int carrier_receive(WebSocket *socket, const void *piece, size_t size) {
    size_t to_come = lws_remaining_packet_payload(socket->wire);
    bool is_last = lws_is_final_fragment(socket->wire) && to_come == 0;
    size_t so_far = socket->arriving.size + size;
    if (!lws_frame_is_binary(socket->wire) || (is_last && so_far == 0)) {
        return refuse(socket, LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE,
                      "what came is no message of this game");
    }
    if (so_far > SOCKET_MESSAGE_LIMIT || to_come > SOCKET_MESSAGE_LIMIT - so_far) {
        char reason[64];
        text_format(reason, sizeof reason, "a message was over the limit of %d MB",
                    SOCKET_MESSAGE_LIMIT >> 20);
        return refuse(socket, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE, reason);
    }
    if (size > 0) {
        bytes_append(&socket->arriving, piece, size);
    }
    if (is_last) {
        deliver(socket);
    }
    return 0;
}

// False if there is nothing more to write.
static bool load_next(WebSocket *socket) {
    if (socket->written < socket->leaving.size) {
        return true;
    }
    if (socket->leaving.capacity > CARRIER_PIECE) {
        bytes_destroy(&socket->leaving);
    }
    socket->written = socket->leaving.size = 0;
    pthread_mutex_lock(&socket->lock);
    bool is_loaded = take(&socket->outbox, &socket->leaving);
    pthread_mutex_unlock(&socket->lock);
    return is_loaded;
}

static bool write_piece(WebSocket *socket) {
    unsigned char frame[LWS_PRE + CARRIER_PIECE];
    size_t left = socket->leaving.size - socket->written;
    size_t size = left < CARRIER_PIECE ? left : CARRIER_PIECE;
    memcpy(frame + LWS_PRE, socket->leaving.data + socket->written, size);
    int flags = lws_write_ws_flags(LWS_WRITE_BINARY, socket->written == 0, size == left);
    socket->written += size;
    pthread_mutex_lock(&socket->lock);
    socket->backlog -= size;
    pthread_mutex_unlock(&socket->lock);
    return lws_write(socket->wire, frame + LWS_PRE, size, (enum lws_write_protocol)flags) >= 0;
}

int carrier_write(WebSocket *socket) {
    bool is_closing = carrier_is_abandoned(socket); // read first: nothing is queued after it is set
    if (load_next(socket)) {
        lws_callback_on_writable(socket->wire);
        return write_piece(socket) ? 0 : -1;
    }
    if (is_closing) {
        lws_close_reason(socket->wire, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return -1;
    }
    return 0;
}

int carrier_hear_close(WebSocket *socket, const uint8_t *payload, size_t size) {
    char words[128] = "";
    if (size > 2 && size < sizeof words) { // they follow a status of two bytes
        memcpy(words, payload + 2, size - 2);
    }
    pthread_mutex_lock(&socket->lock);
    give_reason(socket, words);
    give_reason(socket, "the connection was closed");
    pthread_mutex_unlock(&socket->lock);
    return 0;
}

void carrier_end(WebSocket *socket, const char *reason) {
    bytes_destroy(&socket->arriving);
    bytes_destroy(&socket->leaving);
    pthread_mutex_lock(&socket->lock);
    give_reason(socket, reason);
    inbox_destroy(&socket->outbox);
    socket->backlog = 0;
    socket->context = NULL;
    socket->is_cut = true;
    pthread_cond_signal(&socket->ended);
    unlock_and_free_if_last(socket);
}
