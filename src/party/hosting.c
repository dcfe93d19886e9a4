#include "party/hosting.h"

#include "net/link_pair.h"
#include "platform/background.h"
#include "platform/entropy.h"
#include "platform/socket_link.h"

enum {
    SPARE_PORTS = 9 // after the usual one, so that several games can host on one computer
};

Hosting *hosting_open(const WorldPlan *plan, const Catalogue *catalogue, const HostingDef *def,
                      Error *error) {
    ListenerDef port = {def->local_only ? "127.0.0.1" : NULL, def->port,
                        def->port == LISTENER_USUAL_PORT ? SPARE_PORTS : 0};
    Listener *listener = listener_open(&port, error);
    if (!listener) {
        return NULL;
    }
    Hosting *hosting = memory_zeroed(1, sizeof *hosting);
    unsigned long long bits[2];
    entropy_fill(bits, sizeof bits);
    text_format(hosting->secret, sizeof hosting->secret, "%016llx%016llx", bits[0], bits[1]);
    hosting->listener = listener;
    hosting->host = net_host_create(
        &(NetHostDef){plan, catalogue, hosting->secret, def->password, .random = entropy_fill});
    by_world_set_threads(world_game(net_host_world(hosting->host))->physics,
                         int_min(background_cores(), 4));
    return hosting;
}

void hosting_close(Hosting *hosting) {
    net_host_destroy(hosting->host);
    listener_close(hosting->listener);
    memory_free(hosting);
}

Link *hosting_link(Hosting *hosting) {
    LinkPair pair = link_pair_create(NULL);
    net_host_accept(hosting->host, pair.host);
    return pair.client;
}

void hosting_advance(Hosting *hosting, double now) {
    for (WebSocket *guest; (guest = listener_accept(hosting->listener));) {
        net_host_accept(hosting->host, socket_link(guest));
    }
    net_host_advance(hosting->host, now);
}
