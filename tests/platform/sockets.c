#include "platform/sockets.h"

#include "base/text.h"

Listener *listen_here(const char *site) {
    Error error = {0};
    Listener *listener = listener_open(&(ListenerDef){"127.0.0.1", .site = site}, &error);
    assert_string_equal(error.message, "");
    return listener;
}

WebSocket *connect_to(const char *scheme_and_name, int port) {
    char url[128];
    text_format(url, sizeof url, "%s:%d/any/path?at=all", scheme_and_name, port);
    return socket_connect(url);
}

WebSocket *await_guest(Listener *listener) {
    WebSocket *guest = NULL;
    await((guest = listener_accept(listener)));
    return guest;
}

void assert_receives(WebSocket *socket, const char *text) {
    Bytes message = {0};
    await(socket_receive(socket, &message));
    assert_string_equal((const char *)message.data, text);
    bytes_destroy(&message);
}

void assert_closes(WebSocket *socket, const char *part_of_reason) {
    Bytes message = {0};
    await(!socket_receive(socket, &message) && socket_state(socket) == SOCKET_CLOSED);
    assert_contains(socket_reason(socket), part_of_reason);
    bytes_destroy(&message);
    socket_close(socket);
}
