// The thread that serves a port: it keeps count of the connections, hands requests to download.c,
// and carries the WebSockets.
#define _POSIX_C_SOURCE 200809L
#include "platform/listener.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/sdl/sockets/addresses.h"
#include "platform/sdl/sockets/deadline.h"
#include "platform/sdl/sockets/download.h"
#include "platform/sdl/sockets/floods.h"

#include <pthread.h>

enum {
    // What the system may hold for a guest. Left alone it takes megabytes, and hides a stall.
    SEND_BUFFER = 256 << 10,
    HEADER_ROOM = 16 << 10, // other sites' cookies for the same name come too
};

static const double look_seconds = 0.05;

typedef struct {
    struct lws *wire;
    WebSocket *socket;   // NULL unless it is a WebSocket
    NumericAddress from; // set once it asks to be one
    Download download;
    FrameTally frames;
    bool is_pushed_out;
} Connection;

struct Listener {
    int port;
    ARRAY(SocketAddress) addresses;
    Site site;
    Error site_problem;
    struct lws_context *context;
    pthread_t thread;

    pthread_mutex_t lock; // guards this block
    pthread_cond_t news;
    ARRAY(WebSocket *) unaccepted;
    bool has_news, is_closing;

    // The thread's alone.
    ARRAY(Connection) connections; // oldest first
    FetchTally fetches;
    double next_look; // for floods
    bool is_winding_down, is_out_of_time;
    lws_sorted_usec_list_t last_call;
};

// ---- Connections

static Connection *find_connection(Listener *listener, const struct lws *wire) {
    ARRAY_EACH (connection, &listener->connections) {
        if (connection->wire == wire) {
            return connection;
        }
    }
    return NULL;
}

static int count_sockets(const Listener *listener, const NumericAddress *from) {
    int count = 0;
    ARRAY_EACH (connection, &listener->connections) {
        count += connection->socket && (!from || text_equal(connection->from.text, from->text));
    }
    return count;
}

// A request takes a moment, so the oldest is an idle one, and idlers cannot keep anyone out.
static void admit(Listener *listener, struct lws *wire) {
    int size = SEND_BUFFER;
    setsockopt(lws_get_socket_fd(wire), SOL_SOCKET, SO_SNDBUF, (const char *)&size, sizeof size);
    ARRAY_PUSH(&listener->connections, (Connection){wire});
    int excess = listener->connections.count - LISTENER_CONNECTION_LIMIT;
    ARRAY_EACH (connection, &listener->connections) {
        if (excess > 0 && !connection->socket) {
            excess--;
            if (!connection->is_pushed_out) {
                connection->is_pushed_out = true;
                lws_set_timeout(connection->wire, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
            }
        }
    }
}

static void end_socket(Connection *connection) {
    if (connection->socket) {
        carrier_end(connection->socket, "the connection was lost");
        connection->socket = NULL;
    }
}

// Only a proxy on this machine is believed, and only for the last address, which it added itself.
static NumericAddress origin_of(struct lws *wire) {
    char text[512] = "";
    NumericAddress origin = {"unknown"};
    lws_get_peer_simple(wire, text, sizeof text);
    if (address_read(&origin, text) && address_is_loopback(&origin) &&
        lws_hdr_copy(wire, text, sizeof text, WSI_TOKEN_X_FORWARDED_FOR) > 0) {
        const char *last = strrchr(text, ',') ? strrchr(text, ',') + 1 : text;
        address_read(&origin, last + strspn(last, " "));
    }
    return origin;
}

static int consider_upgrade(Listener *listener, Connection *connection, const char *protocol) {
    connection->from = origin_of(connection->wire);
    pthread_mutex_lock(&listener->lock);
    bool has_room = !listener->is_closing && listener->unaccepted.count < LISTENER_SOCKET_LIMIT;
    pthread_mutex_unlock(&listener->lock);
    if (protocol[0] != 'w' && protocol[0] != 'W') { // HTTP/2, which we have no use for
        lws_return_http_status(connection->wire, HTTP_STATUS_HTTP_VERSION_NOT_SUPPORTED, NULL);
        return -1;
    }
    if (has_room && count_sockets(listener, NULL) < LISTENER_SOCKET_LIMIT &&
        count_sockets(listener, &connection->from) < LISTENER_SOCKETS_FROM_ONE_ADDRESS) {
        return 0;
    }
    lws_return_http_status(connection->wire, HTTP_STATUS_SERVICE_UNAVAILABLE, NULL);
    return -1;
}

static void open_socket(Listener *listener, Connection *connection) {
    connection->socket = carrier_create(connection->from.text);
    carrier_open(connection->socket, connection->wire);
    pthread_mutex_lock(&listener->lock);
    ARRAY_PUSH(&listener->unaccepted, connection->socket);
    pthread_mutex_unlock(&listener->lock);
}

static int begin_download(Listener *listener, Connection *connection, const char *path) {
    NumericAddress from = origin_of(connection->wire);
    return download_begin(&connection->download, connection->wire, &listener->site, path,
                          fetch_allowance(&listener->fetches, &from, clock_seconds()));
}

static void cut_off_floods(Listener *listener) {
    double now = clock_seconds();
    if (now < listener->next_look) {
        return;
    }
    listener->next_look = now + look_seconds;
    ARRAY_EACH (connection, &listener->connections) {
        if (connection->socket &&
            frames_are_flooding(&connection->frames, (int)lws_get_socket_fd(connection->wire),
                                now)) {
            carrier_end(connection->socket, "too much was sent, too fast");
            connection->socket = NULL;
            lws_set_timeout(connection->wire, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        }
    }
}

// ---- The thread

static void run_out_of_time(lws_sorted_usec_list_t *timer) {
    Listener *listener = lws_container_of(timer, Listener, last_call);
    listener->is_out_of_time = true;
    lws_cancel_service(listener->context);
}

static void attend(Listener *listener) {
    pthread_mutex_lock(&listener->lock);
    bool is_closing = listener->is_closing;
    pthread_mutex_unlock(&listener->lock);
    if (is_closing && !listener->is_winding_down) {
        listener->is_winding_down = true;
        lws_sul_schedule(listener->context, 0, &listener->last_call, run_out_of_time,
                         LWS_US_PER_SEC);
    }
    ARRAY_EACH (connection, &listener->connections) {
        if (connection->socket) {
            (is_closing ? carrier_dismiss : carrier_attend)(connection->socket);
        }
    }
}

static int hear(Listener *listener, WebSocket *socket, const void *piece, size_t size) {
    int verdict = carrier_receive(socket, piece, size);
    pthread_mutex_lock(&listener->lock);
    listener->has_news = true;
    pthread_cond_signal(&listener->news);
    pthread_mutex_unlock(&listener->lock);
    return verdict;
}

static int answer_for(Listener *listener, Connection *connection, enum lws_callback_reasons reason,
                      void *in, size_t size) {
    WebSocket *socket = connection->socket;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return begin_download(listener, connection, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return download_continue(&connection->download, connection->wire);
    case LWS_CALLBACK_HTTP_BODY:
    case LWS_CALLBACK_RAW_ADOPT: // after a CONNECT, which would otherwise stay open for good
    case LWS_CALLBACK_RAW_RX:
        return -1;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return consider_upgrade(listener, connection, in);
    case LWS_CALLBACK_ESTABLISHED:
        open_socket(listener, connection);
        return 0;
    case LWS_CALLBACK_RECEIVE:
        frames_note_piece(&connection->frames, size);
        return socket ? hear(listener, socket, in, size) : -1;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return socket ? carrier_write(socket) : -1;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        return socket ? carrier_hear_close(socket, in, size) : -1;
    case LWS_CALLBACK_CLOSED:
        end_socket(connection);
        return 0;
    case LWS_CALLBACK_WSI_DESTROY: {
        int index = (int)(connection - listener->connections.items);
        end_socket(connection);
        ARRAY_REMOVE(&listener->connections, index);
        return 0;
    }
    default:
        return 0;
    }
}

static int answer(struct lws *wire, enum lws_callback_reasons reason, void *session, void *in,
                  size_t size) {
    (void)session;
    Listener *listener = wire ? carrier_user(wire) : NULL;
    if (!listener) {
        return 0;
    }
    if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED) {
        admit(listener, wire);
    } else if (reason == LWS_CALLBACK_EVENT_WAIT_CANCELLED) {
        attend(listener);
    }
    Connection *connection = find_connection(listener, wire);
    return connection ? answer_for(listener, connection, reason, in, size) : 0;
}

static const struct lws_protocols protocols[] = {
    {.name = "boltyard", .callback = answer, .rx_buffer_size = CARRIER_PIECE},
    {0},
};

static void *serve(void *argument) {
    Listener *listener = argument;
    while (!listener->is_winding_down ||
           (!listener->is_out_of_time && count_sockets(listener, NULL) > 0)) {
        lws_service(listener->context, 0);
        cut_off_floods(listener);
    }
    lws_sul_schedule(listener->context, 0, &listener->last_call, NULL, LWS_SET_TIMER_USEC_CANCEL);
    return NULL;
}

// ---- Opening

static bool is_everywhere(const NumericAddress *address) {
    return text_equal(address->text, "::") || text_equal(address->text, "0.0.0.0");
}

static bool choose_address(NumericAddress *out, const char *bind, Error *error) {
    if (!bind) {
        *out = (NumericAddress){"::"};
        return (CARRIER_HAS_IPV6 && address_try_port(out, 0) == PORT_FREE) ||
               address_read(out, "0.0.0.0");
    }
    char bare[sizeof out->text];
    const char *start = bind + strspn(bind, " [");
    text_format(bare, sizeof bare, "%.*s", (int)strcspn(start, "]"), start);
    text_clean(out->text, sizeof out->text, bare);
    return address_read(out, text_equal(out->text, "localhost") ? "127.0.0.1" : out->text) ||
           error_set(error, "\"%s\" is no address such as 127.0.0.1 or ::1",
                     text_excerpt(bind).text);
}

static bool choose_port(int *out, const NumericAddress *address, const ListenerDef *def,
                        Error *error) {
    PortState state = address_try_port(address, *out = def->port);
    while (state == PORT_TAKEN && *out < def->port + def->spare_ports && *out < 65535) {
        state = address_try_port(address, ++*out);
    }
    switch (state) {
    case PORT_TAKEN:
        return error_set(error, "port %d is taken, perhaps by another host", def->port);
    case PORT_FORBIDDEN:
        return error_set(error, "port %d is not allowed to this user: try one above 1023", *out);
    case PORT_NOT_HERE:
        return error_set(error, "%s is not an address of this machine", address->text);
    default:
        return true;
    }
}

static bool start_listening(Listener *listener, const NumericAddress *address, Error *error) {
    if (!CARRIER_HAS_IPV6 && address_is_ipv6(address)) {
        return error_set(error, "%s: " CARRIER_LACKS_IPV6, address->text);
    }
    struct lws_context_creation_info settings = carrier_settings(protocols, listener);
    settings.port = listener->port;
    settings.iface = is_everywhere(address) ? NULL : address->text;
    settings.options |= LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
    settings.options |= address_is_ipv6(address) ? LWS_SERVER_OPTION_IPV6_V6ONLY_MODIFY
                                                 : LWS_SERVER_OPTION_DISABLE_IPV6;
    settings.fd_limit_per_thread = 2 * LISTENER_CONNECTION_LIMIT;
    settings.max_http_header_data = HEADER_ROOM;
    settings.timeout_secs = settings.timeout_secs_ah_idle = LISTENER_PATIENCE;
    listener->context = lws_create_context(&settings);
    struct lws_vhost *host =
        listener->context ? lws_get_vhost_by_name(listener->context, "default") : NULL;
    if (!host) {
        return error_set(error, "the system would not listen on port %d", listener->port);
    }
    listener->port = lws_get_vhost_listen_port(host);
    return pthread_create(&listener->thread, NULL, serve, listener) == 0 ||
           error_set(error, "the system would not start a thread");
}

static void list_addresses(Listener *listener, const NumericAddress *bound) {
    NumericAddresses all = {0};
    if (is_everywhere(bound)) {
        addresses_of_this_machine(address_is_ipv6(bound), &all);
    } else {
        ARRAY_PUSH(&all, *bound);
    }
    ARRAY_EACH (address, &all) {
        SocketAddress url;
        text_format(url.text, sizeof url.text,
                    address_is_ipv6(address) ? "http://[%s]:%d/" : "http://%s:%d/", address->text,
                    listener->port);
        ARRAY_PUSH(&listener->addresses, url);
    }
    ARRAY_FREE(&all);
}

static void destroy(Listener *listener) {
    if (listener->context) {
        lws_context_destroy(listener->context);
    }
    ARRAY_EACH (connection, &listener->connections) {
        end_socket(connection);
    }
    ARRAY_EACH (socket, &listener->unaccepted) {
        socket_close(*socket);
    }
    ARRAY_FREE(&listener->connections);
    ARRAY_FREE(&listener->unaccepted);
    ARRAY_FREE(&listener->addresses);
    site_unload(&listener->site);
    pthread_cond_destroy(&listener->news);
    pthread_mutex_destroy(&listener->lock);
    memory_free(listener);
}

Listener *listener_open(const ListenerDef *def, Error *error) {
    Listener *listener = memory_zeroed(1, sizeof *listener);
    pthread_mutex_init(&listener->lock, NULL);
    pthread_cond_init(&listener->news, NULL);
    site_load(&listener->site, def->site, &listener->site_problem);
    NumericAddress address;
    if (!choose_address(&address, def->bind, error) ||
        !choose_port(&listener->port, &address, def, error) ||
        !start_listening(listener, &address, error)) {
        destroy(listener);
        return NULL;
    }
    list_addresses(listener, &address);
    return listener;
}

void listener_close(Listener *listener) {
    if (!listener) {
        return;
    }
    pthread_mutex_lock(&listener->lock);
    listener->is_closing = true;
    pthread_mutex_unlock(&listener->lock);
    lws_cancel_service(listener->context);
    pthread_join(listener->thread, NULL);
    destroy(listener);
}

WebSocket *listener_accept(Listener *listener) {
    WebSocket *socket = NULL;
    pthread_mutex_lock(&listener->lock);
    if (listener->unaccepted.count > 0) {
        socket = listener->unaccepted.items[0];
        ARRAY_REMOVE(&listener->unaccepted, 0);
    }
    pthread_mutex_unlock(&listener->lock);
    return socket;
}

void listener_wait(Listener *listener, double seconds) {
    struct timespec until = deadline_after(seconds);
    pthread_mutex_lock(&listener->lock);
    if (!listener->has_news) {
        pthread_cond_timedwait(&listener->news, &listener->lock, &until);
    }
    listener->has_news = false;
    pthread_mutex_unlock(&listener->lock);
}

int listener_port(const Listener *listener) {
    return listener->port;
}

const SocketAddress *listener_addresses(const Listener *listener, int *count) {
    *count = listener->addresses.count;
    return listener->addresses.items;
}

const char *listener_site_problem(const Listener *listener) {
    return listener->site.count > 0 ? NULL : listener->site_problem.message;
}
