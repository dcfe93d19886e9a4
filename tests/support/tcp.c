#define _GNU_SOURCE
#include "support/tcp.h"

#include "base/text.h"
#include "support/check.h"

#include <errno.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

int tcp_connect(int port) {
    int line = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), room = 16 << 10;
    struct timeval patience = {TCP_PATIENCE};
    struct sockaddr_in place = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
    setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(line, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(line, SOL_SOCKET, SO_RCVBUF, &room, sizeof room); // so that not reading soon tells
    assert_int_equal(connect(line, (struct sockaddr *)&place, sizeof place), 0);
    return line;
}

void tcp_close(int line) {
    close(line);
}

bool tcp_write(int line, const void *data, size_t size) {
    return send(line, data, size, MSG_NOSIGNAL) == (ssize_t)size;
}

int tcp_offer(int line, const void *data, size_t size) {
    ssize_t count = send(line, data, size, MSG_NOSIGNAL | MSG_DONTWAIT);
    return count < 0 && errno == EAGAIN ? 0 : (int)count;
}

Bytes tcp_read_to_end(int line) {
    Bytes all = {0};
    bytes_extend(&all, 0);
    char piece[16384];
    ssize_t count;
    while ((count = recv(line, piece, sizeof piece, 0)) > 0) {
        bytes_append(&all, piece, (size_t)count);
    }
    assert_true(count == 0 || errno == ECONNRESET); // and not our patience
    return all;
}

bool tcp_has_ended(int line) {
    struct pollfd watch = {line, POLLRDHUP};
    return poll(&watch, 1, 0) > 0;
}

Bytes tcp_request(int port, const char *request) {
    int line = tcp_connect(port);
    tcp_write(line, request, strlen(request));
    Bytes answer = tcp_read_to_end(line);
    tcp_close(line);
    return answer;
}

Bytes tcp_get(int port, const char *path) {
    Bytes request = {0};
    text_append(&request, "GET %s HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n", path);
    Bytes answer = tcp_request(port, (const char *)request.data);
    bytes_destroy(&request);
    return answer;
}

int tcp_upgrade(int line, const char *headers) {
    char text[1024] = "";
    text_format(
        text, sizeof text,
        "GET / HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: Ym9sdHlhcmQgdGVzdGluZw==\r\n%s\r\n",
        headers);
    tcp_write(line, text, strlen(text));
    memset(text, 0, sizeof text);
    for (size_t size = 0; size < sizeof text - 1 && !strstr(text, "\r\n\r\n"); size++) {
        if (recv(line, text + size, 1, 0) != 1) {
            return 0;
        }
    }
    return (int)strtol(text + strlen("HTTP/1.1 "), NULL, 10);
}

int tcp_open_socket(int port) {
    int line = tcp_connect(port);
    assert_int_equal(tcp_upgrade(line, ""), 101);
    return line;
}

void tcp_frame(Bytes *out, int first_byte, uint64_t claimed, const void *data, size_t size) {
    const uint8_t masked = 0x80;
    int length_bytes = claimed < 126 ? 0 : claimed <= UINT16_MAX ? 2 : 8;
    uint8_t *head = bytes_extend(out, 2 + (size_t)length_bytes);
    head[0] = (uint8_t)first_byte;
    head[1] = masked | (length_bytes == 0 ? (uint8_t)claimed : length_bytes == 2 ? 126 : 127);
    for (int i = 0; i < length_bytes; i++) {
        head[2 + i] = (uint8_t)(claimed >> 8 * (length_bytes - 1 - i));
    }
    bytes_append_u32(out, 0); // a mask that changes nothing
    if (size > 0) {
        bytes_append(out, data, size);
    }
}

bool tcp_send(int line, int first_byte, const void *data, size_t size) {
    Bytes frame = {0};
    tcp_frame(&frame, first_byte, size, data, size);
    bool is_sent = tcp_write(line, frame.data, frame.size);
    bytes_destroy(&frame);
    return is_sent;
}
