// A connection to a host. Each has a thread, which looks the name up, tries its addresses in turn,
// and then carries the messages until either end closes.
#define _POSIX_C_SOURCE 200809L
#include "base/text.h"
#include "platform/sdl/sockets/addresses.h"
#include "platform/sdl/sockets/carrier.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    CONNECT_SECONDS = 10
};

typedef struct {
    bool is_secure;
    char authority[272]; // as it was written: "[::1]:7777"
    char name[272];      // "::1"
    int port;
    char path[512];
} Target;

typedef struct {
    WebSocket *socket;
    Target target;
    bool has_opened, is_over; // of the attempt under way
    bool was_answered;        // so another address of the name would do no better
    bool is_untrusted;
    Error why;
} Call;

// ---- The address

static bool read_port(Target *target, const char *text) {
    target->port = target->is_secure ? 443 : 80;
    if (text[0] != ':') {
        return !text[0];
    }
    size_t digits = strspn(text + 1, "0123456789");
    target->port = digits <= 5 && !text[1 + digits] ? (int)strtol(text + 1, NULL, 10) : 0;
    return target->port > 0 && target->port <= 65535;
}

static bool read_target(Target *out, const char *url) {
    out->is_secure = text_starts_with(url, "wss://");
    if ((!out->is_secure && !text_starts_with(url, "ws://")) || strlen(url) >= sizeof out->path) {
        return false;
    }
    for (const char *letter = url; *letter; letter++) {
        if ((unsigned char)*letter <= ' ') { // it would break out of its line of the request
            return false;
        }
    }
    const char *start = strstr(url, "//") + 2, *path = start + strcspn(start, "/?#");
    text_format(out->authority, sizeof out->authority, "%.*s", (int)(path - start), start);
    text_format(out->path, sizeof out->path, "%s%.*s", *path == '/' ? "" : "/",
                (int)strcspn(path, "#"), path);
    bool has_brackets = out->authority[0] == '[';
    const char *name = out->authority + has_brackets;
    int length = (int)strcspn(name, has_brackets ? "]" : ":");
    text_format(out->name, sizeof out->name, "%.*s", length, name);
    return length > 0 && (!has_brackets || name[length]) &&
           read_port(out, name + length + has_brackets);
}

// ---- The thread

static void word_failure(Call *call, struct lws *wire, const char *cause) {
    unsigned status = wire ? lws_http_client_http_response(wire) : 0;
    call->was_answered = true;
    if (call->is_untrusted) {
        error_set(&call->why, "its certificate is not trusted, or is for another name");
    } else if (status == HTTP_STATUS_BAD_GATEWAY || status == HTTP_STATUS_GATEWAY_TIMEOUT) {
        error_set(&call->why, "a proxy answers there, but the host behind it does not");
    } else if (status == HTTP_STATUS_SERVICE_UNAVAILABLE) {
        error_set(&call->why, "the host has too many connections");
    } else if (status > 0 || text_starts_with(cause, "HS:")) {
        error_set(&call->why, "a web server answers there, but no host of this game");
    } else if (call->target.is_secure && (strstr(cause, "tls") || strstr(cause, "SSL"))) {
        error_set(&call->why, "what answers there does not speak https");
    } else {
        call->was_answered = false;
    }
}

static int answer(struct lws *wire, enum lws_callback_reasons reason, void *session, void *in,
                  size_t size) {
    (void)session;
    Call *call = wire ? carrier_user(wire) : NULL;
    if (!call) {
        return 0;
    }
    switch (reason) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        call->has_opened = true;
        carrier_open(call->socket, wire);
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        return carrier_receive(call->socket, in, size);
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return carrier_write(call->socket);
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        return carrier_hear_close(call->socket, in, size);
    case LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION: // `size` is OpenSSL's verdict
        call->is_untrusted = call->is_untrusted || !size;
        return !size;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
        if (!call->is_over) {
            carrier_attend(call->socket);
        }
        return 0;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        word_failure(call, wire, in ? in : "");
        // fall through
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        call->is_over = true;
        lws_cancel_service(lws_get_context(wire)); // after a timeout, it would go on to wait
        return 0;
    default:
        return 0;
    }
}

static const struct lws_protocols protocols[] = {
    {.name = "boltyard", .callback = answer, .rx_buffer_size = CARRIER_PIECE},
    {0},
};

static void attempt(Call *call, const NumericAddress *address) {
    if (!CARRIER_HAS_IPV6 && address_is_ipv6(address)) {
        return;
    }
    const Target *target = &call->target;
#ifndef LWS_WITH_TLS
    if (target->is_secure) {
        call->was_answered = true;
        error_set(&call->why, "this build cannot speak https, so open that address in a browser");
        return;
    }
#endif
    struct lws_context_creation_info settings = carrier_settings(protocols, call);
    settings.port = CONTEXT_PORT_NO_LISTEN;
    settings.fd_limit_per_thread = 8;
    settings.timeout_secs = settings.connect_timeout_secs = CONNECT_SECONDS;
    settings.options |= target->is_secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0;
    settings.options |= address_is_ipv6(address) ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6;
    struct lws_context *context = lws_create_context(&settings);
    if (!context) {
        error_set(&call->why, "the system would not open a connection");
        return;
    }
    carrier_use_context(call->socket, context);
    call->is_over = false;
    struct lws_client_connect_info request = {
        .context = context,
        .address = address->text,
        .port = target->port,
        .path = target->path,
        .host = target->authority,
        .ssl_connection = (target->is_secure ? LCCSCF_USE_SSL : 0) | LCCSCF_HTTP_NO_FOLLOW_REDIRECT,
        .local_protocol_name = protocols[0].name,
        .alpn = "http/1.1",
    };
    bool goes_on = lws_client_connect_via_info(&request) != NULL;
    while (goes_on && !call->is_over && (call->has_opened || !carrier_is_abandoned(call->socket))) {
        goes_on = lws_service(context, 0) >= 0;
    }
    call->is_over = true;
    carrier_use_context(call->socket, NULL);
    lws_context_destroy(context);
}

static void *make_call(void *argument) {
    Call *call = argument;
    NumericAddresses addresses = {0};
    error_set(&call->why, "no host answers there");
    addresses_look_up(call->target.name, &addresses, &call->why);
    if (!CARRIER_HAS_IPV6 && addresses.count > 0 && address_is_ipv6(addresses.items)) {
        error_set(&call->why, CARRIER_LACKS_IPV6);
    }
    ARRAY_EACH (address, &addresses) {
        if (!call->has_opened && !call->was_answered && !carrier_is_abandoned(call->socket)) {
            attempt(call, address);
        }
    }
    ARRAY_FREE(&addresses);
    Call done = *call;
    memory_free(call);
    carrier_end(done.socket, done.has_opened ? "the connection was lost" : done.why.message);
    return NULL;
}

WebSocket *socket_connect(const char *url) {
    WebSocket *socket = carrier_create("");
    Call *call = memory_copy(&(Call){socket}, sizeof *call);
    bool is_address = read_target(&call->target, url);
    pthread_t thread;
    if (is_address && pthread_create(&thread, NULL, make_call, call) == 0) {
        pthread_detach(thread);
        return socket;
    }
    memory_free(call);
    carrier_end(socket, is_address ? "the system would not open a connection"
                                   : "that is no address such as ws://192.168.1.20:7777/");
    return socket;
}
