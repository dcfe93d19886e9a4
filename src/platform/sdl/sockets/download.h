// Answers one HTTP request from a site. The functions return what their callbacks should.
#pragma once

#include "platform/sdl/sockets/carrier.h"
#include "platform/sdl/sockets/floods.h"
#include "platform/sdl/sockets/site.h"

// What is still to be written.
typedef struct {
    const uint8_t *data;
    size_t size;
} Download;

int download_begin(Download *out, struct lws *wire, const Site *site, const char *path,
                   Allowance *allowance);
int download_continue(Download *download, struct lws *wire); // when it can be written to
