#include "platform/sdl/sockets/download.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/listener.h"

enum {
    TOO_MANY_REQUESTS = 429 // which libwebsockets has no name for
};

typedef struct {
    unsigned status;
    const char *type, *tag;
    Download body;
} Answer;

static Answer in_words(unsigned status, const char *words) {
    return (Answer){
        status, "text/plain; charset=utf-8", NULL, {(const uint8_t *)words, strlen(words)}};
}

static bool is_cached(struct lws *wire, const SiteFile *file) {
    char tags[128];
    return lws_hdr_copy(wire, tags, sizeof tags, WSI_TOKEN_HTTP_IF_NONE_MATCH) > 0 &&
           strstr(tags, file->tag);
}

static Answer choose_answer(struct lws *wire, const Site *site, const char *path) {
    const SiteFile *file = site_find(site, path);
    if (site->count == 0) {
        return in_words(HTTP_STATUS_NOT_FOUND,
                        "A Boltyard world is hosted here, but without the browser game.\n"
                        "Join it from the native game, or ask its owner to run `make host`.\n");
    }
    if (!file) {
        return in_words(HTTP_STATUS_NOT_FOUND, "The game has no such file.\n");
    }
    return (Answer){is_cached(wire, file) ? HTTP_STATUS_NOT_MODIFIED : HTTP_STATUS_OK,
                    file->type,
                    file->tag,
                    {file->content.data, file->content.size}};
}

static bool add_header(struct lws *wire, const char *name, const char *value,
                       unsigned char **cursor, unsigned char *end) {
    return lws_add_http_header_by_name(wire, (const unsigned char *)name,
                                       (const unsigned char *)value, (int)strlen(value), cursor,
                                       end) == 0;
}

// A browser asks again each time, so that it never joins with the game of an older host.
static bool write_headers(struct lws *wire, const Answer *answer) {
    unsigned char room[LWS_PRE + 1024];
    unsigned char *start = room + LWS_PRE, *cursor = start, *end = room + sizeof room;
    return lws_add_http_common_headers(wire, answer->status, answer->type, answer->body.size,
                                       &cursor, end) == 0 &&
           add_header(wire, "cache-control:", "no-cache", &cursor, end) &&
           add_header(wire, "x-content-type-options:", "nosniff", &cursor, end) &&
           (!answer->tag || add_header(wire, "etag:", answer->tag, &cursor, end)) &&
           lws_finalize_write_http_header(wire, start, &cursor, end) == 0;
}

int download_begin(Download *out, struct lws *wire, const Site *site, const char *path,
                   Allowance *allowance) {
    bool is_get = lws_hdr_total_length(wire, WSI_TOKEN_GET_URI) > 0;
    bool is_head = lws_hdr_total_length(wire, WSI_TOKEN_HEAD_URI) > 0;
    *out = (Download){0};
    if (!is_get && !is_head) {
        Answer refusal = in_words(HTTP_STATUS_METHOD_NOT_ALLOWED, "");
        write_headers(wire, &refusal);
        return -1; // rather than read a body of any length
    }
    Answer answer = choose_answer(wire, site, path);
    size_t size = is_head || answer.status == HTTP_STATUS_NOT_MODIFIED ? 0 : answer.body.size;
    if (!fetch_is_allowed(allowance, size, clock_seconds())) {
        lws_return_http_status(wire, TOO_MANY_REQUESTS,
                               "Too much has been fetched from your address. Try again shortly.");
        return -1;
    }
    if (!write_headers(wire, &answer)) {
        return -1;
    }
    *out = (Download){answer.body.data, size};
    lws_set_timeout(wire, PENDING_TIMEOUT_HTTP_CONTENT, LISTENER_PATIENCE);
    lws_callback_on_writable(wire);
    return 0;
}

int download_continue(Download *download, struct lws *wire) {
    if (!download->data) {
        return 0;
    }
    unsigned char room[LWS_PRE + CARRIER_PIECE];
    size_t size = download->size < CARRIER_PIECE ? download->size : CARRIER_PIECE;
    bool is_last = size == download->size;
    memcpy(room + LWS_PRE, download->data, size);
    *download = is_last ? (Download){0} : (Download){download->data + size, download->size - size};
    if (size > 0 && lws_write(wire, room + LWS_PRE, size,
                              is_last ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP) < 0) {
        return -1;
    }
    if (is_last) {
        return lws_http_transaction_completed(wire) ? -1 : 0;
    }
    lws_set_timeout(wire, PENDING_TIMEOUT_HTTP_CONTENT, LISTENER_PATIENCE);
    lws_callback_on_writable(wire);
    return 0;
}
