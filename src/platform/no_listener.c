// "platform/listener.h" in wasm, where no port can be opened. The native one is in sdl/sockets/.
#include "platform/listener.h"

#if !LISTENING_IS_POSSIBLE

Listener *listener_open(const ListenerDef *def, Error *error) {
    (void)def;
    error_set(error, "only the native game can host a world");
    return NULL;
}

void listener_close(Listener *listener) {
    (void)listener;
}

WebSocket *listener_accept(Listener *listener) {
    (void)listener;
    return NULL;
}

void listener_wait(Listener *listener, double seconds) {
    (void)listener;
    (void)seconds;
}

int listener_port(const Listener *listener) {
    (void)listener;
    return 0;
}

const SocketAddress *listener_addresses(const Listener *listener, int *count) {
    (void)listener;
    *count = 0;
    return NULL;
}

const char *listener_site_problem(const Listener *listener) {
    (void)listener;
    return NULL;
}

#endif
