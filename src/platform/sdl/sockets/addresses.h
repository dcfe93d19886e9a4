// What the system knows of network addresses, and libwebsockets does not tell: what a name stands
// for, why a port cannot be had, and where this machine can be reached. The only file of the
// sockets that differs between POSIX and Windows is this one's.
#pragma once

#include "base/array.h"
#include "base/error.h"

typedef struct {
    char text[64]; // "192.168.1.20" or "fd00::2"
} NumericAddress;

typedef ARRAY(NumericAddress) NumericAddresses;

// Appends those of a name, IPv4 first. It may take seconds.
bool addresses_look_up(const char *name, NumericAddresses *out, Error *error);
// Appends this machine's, the most widely useful first and loopback last.
void addresses_of_this_machine(bool with_ipv6, NumericAddresses *out);

// In its usual spelling, and IPv4 as IPv4 even if it came mapped into IPv6. False if it is none.
bool address_read(NumericAddress *out, const char *text);
bool address_is_ipv6(const NumericAddress *address);
bool address_is_loopback(const NumericAddress *address);

typedef enum {
    PORT_FREE,
    PORT_TAKEN,
    PORT_FORBIDDEN,
    PORT_NOT_HERE, // the address is not this machine's
} PortState;

PortState address_try_port(const NumericAddress *address, int port);
