// A bare TCP connection to a port of this machine, on which a test can say what no client would.
#pragma once

#include "base/bytes.h"

enum {
    TCP_PATIENCE = 60, // seconds after which waiting fails the test

    // A frame's first byte.
    FRAME_CONTINUES = 0x0,
    FRAME_TEXT = 0x1,
    FRAME_BINARY = 0x2,
    FRAME_CLOSE = 0x8,
    FRAME_PING = 0x9,
    FRAME_PONG = 0xa,
    FRAME_FINAL = 0x80,
    FRAME_WHOLE = FRAME_FINAL | FRAME_BINARY,
};

int tcp_connect(int port); // release it with tcp_close
void tcp_close(int line);

bool tcp_write(int line, const void *data, size_t size); // false once the other end has hung up
// As much as the system takes just now; -1 once the other end has hung up.
int tcp_offer(int line, const void *data, size_t size);
Bytes tcp_read_to_end(int line);
bool tcp_has_ended(int line); // looks without reading or waiting

// Sends the request on a connection of its own, and returns all of the answer.
Bytes tcp_request(int port, const char *request);
Bytes tcp_get(int port, const char *path);

// Asks for a WebSocket, with any further lines of headers, and returns the HTTP status.
int tcp_upgrade(int line, const char *headers);
int tcp_open_socket(int port);
// Appends a client's frame that claims `claimed` bytes, and holds the `size` that are given.
void tcp_frame(Bytes *out, int first_byte, uint64_t claimed, const void *data, size_t size);
bool tcp_send(int line, int first_byte, const void *data, size_t size);
