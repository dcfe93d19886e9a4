#define _DEFAULT_SOURCE
#include "platform/sdl/sockets/addresses.h"

#include "base/text.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

// ---- What differs

#ifdef _WIN32

static void start_up(void) {
    WSADATA about;
    WSAStartup(MAKEWORD(2, 2), &about);
}

static PortState try_to_bind(const struct addrinfo *place) {
    SOCKET probe = socket(place->ai_family, SOCK_STREAM, 0);
    bool is_bound =
        probe != INVALID_SOCKET && bind(probe, place->ai_addr, (int)place->ai_addrlen) == 0;
    int cause = WSAGetLastError();
    closesocket(probe);
    return is_bound                 ? PORT_FREE
           : cause == WSAEADDRINUSE ? PORT_TAKEN
           : cause == WSAEACCES     ? PORT_FORBIDDEN
                                    : PORT_NOT_HERE;
}

static void list_interfaces(NumericAddresses *out) {
    char name[256] = "";
    start_up();
    gethostname(name, sizeof name - 1);
    addresses_look_up(name, out, NULL);
}

#else

static void start_up(void) {
}

static PortState try_to_bind(const struct addrinfo *place) {
    int probe = socket(place->ai_family, SOCK_STREAM, 0), yes = 1, no = 0;
    if (probe < 0) {
        return PORT_NOT_HERE;
    }
    // As the listener itself will: the last host's connections may still be winding down.
    setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    setsockopt(probe, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
    int cause = bind(probe, place->ai_addr, place->ai_addrlen) == 0 ? 0 : errno;
    close(probe);
    return cause == 0            ? PORT_FREE
           : cause == EADDRINUSE ? PORT_TAKEN
           : cause == EACCES     ? PORT_FORBIDDEN
                                 : PORT_NOT_HERE;
}

static void add(NumericAddresses *out, const struct sockaddr *address);

static void list_interfaces(NumericAddresses *out) {
    struct ifaddrs *first = NULL;
    if (getifaddrs(&first) != 0) {
        return;
    }
    for (const struct ifaddrs *one = first; one; one = one->ifa_next) {
        if (one->ifa_addr && (one->ifa_flags & IFF_RUNNING)) {
            add(out, one->ifa_addr);
        }
    }
    freeifaddrs(first);
}

#endif

// ---- The rest

static void add(NumericAddresses *out, const struct sockaddr *address) {
    NumericAddress found = {""};
    size_t size =
        address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    if ((address->sa_family != AF_INET && address->sa_family != AF_INET6) ||
        getnameinfo(address, (socklen_t)size, found.text, sizeof found.text, NULL, 0,
                    NI_NUMERICHOST) != 0) {
        return;
    }
    ARRAY_EACH (known, out) {
        if (text_equal(known->text, found.text)) {
            return;
        }
    }
    ARRAY_PUSH(out, found);
}

bool addresses_look_up(const char *name, NumericAddresses *out, Error *error) {
    start_up();
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM}, *first = NULL;
    int cause = getaddrinfo(name, NULL, &wanted, &first);
    if (cause != 0) {
        return error_set(error,
                         cause == EAI_AGAIN ? "\"%s\" could not be looked up: is the network down?"
                                            : "no computer is called \"%s\"",
                         text_excerpt(name).text);
    }
    for (int wants_ipv6 = 0; wants_ipv6 < 2; wants_ipv6++) {
        for (const struct addrinfo *one = first; one; one = one->ai_next) {
            if ((one->ai_family == AF_INET6) == wants_ipv6) {
                add(out, one->ai_addr);
            }
        }
    }
    freeaddrinfo(first);
    return true;
}

void addresses_of_this_machine(bool with_ipv6, NumericAddresses *out) {
    NumericAddresses all = {0};
    list_interfaces(&all);
    for (int wants_ipv6 = 0; wants_ipv6 <= with_ipv6; wants_ipv6++) {
        ARRAY_EACH (one, &all) {
            // A link-local address needs the name of the guest's own interface, so is no use.
            if (address_is_ipv6(one) == wants_ipv6 && !address_is_loopback(one) &&
                !text_starts_with(one->text, "fe80:")) {
                ARRAY_PUSH(out, *one);
            }
        }
    }
    ARRAY_PUSH(out, (NumericAddress){"127.0.0.1"});
    ARRAY_FREE(&all);
}

bool address_read(NumericAddress *out, const char *text) {
    static const uint8_t mapped[12] = {[10] = 0xff, 0xff};
    uint8_t bytes[16];
    start_up();
    if (inet_pton(AF_INET, text, bytes) == 1) {
        return inet_ntop(AF_INET, bytes, out->text, sizeof out->text) != NULL;
    }
    if (inet_pton(AF_INET6, text, bytes) != 1) {
        return false;
    }
    bool is_mapped = memcmp(bytes, mapped, sizeof mapped) == 0;
    return inet_ntop(is_mapped ? AF_INET : AF_INET6, bytes + (is_mapped ? sizeof mapped : 0),
                     out->text, sizeof out->text) != NULL;
}

bool address_is_ipv6(const NumericAddress *address) {
    return strchr(address->text, ':') != NULL;
}

bool address_is_loopback(const NumericAddress *address) {
    return text_starts_with(address->text, "127.") || text_equal(address->text, "::1");
}

PortState address_try_port(const NumericAddress *address, int port) {
    start_up();
    char service[16];
    text_format(service, sizeof service, "%d", port);
    struct addrinfo wanted = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *place = NULL;
    if (getaddrinfo(address->text, service, &wanted, &place) != 0) {
        return PORT_NOT_HERE;
    }
    PortState state = try_to_bind(place);
    freeaddrinfo(place);
    return state;
}
