// Where a shared world is, from whatever a player types or pastes: "192.168.1.20", "shed:7800",
// "https://example.org/town/#owner=SECRET", or a line of a chat with such a link in it.
#pragma once

#include "base/error.h"

#include <stddef.h>

enum {
    ADDRESS_LENGTH = 300,
    ADDRESS_PASTE_LIMIT = 4096, // bytes that an address is looked for in
    ADDRESS_USUAL_PORT = 7777,
};

typedef struct {
    char text[ADDRESS_LENGTH + 1]; // tidied, with no secret; it reads back as the same address
    // To try in turn. A bare name has two: a host's own port, and a TLS proxy's. Else the second is
    // empty.
    char urls[2][ADDRESS_LENGTH + 16];
    char secret[129]; // the owner's, if it came in the link
} HostAddress;

bool host_address_read(HostAddress *out, const char *typed, Error *error);

// Whether this is a whole link, with no fragment but an owner's secret, and so no share code.
bool host_address_is_link(const char *text);

// An owner's secret, from itself, from "owner=SECRET", or from a link that ends so.
void host_address_read_secret(char *out, size_t size, const char *typed);
