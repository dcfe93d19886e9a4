// A wasm program of its own, for web/unpack.js. The game's module is served packed with LZMA, which
// leaves a fifth less than gzip does and asks nothing of the server; this opens it.
#include <LzmaDec.h>
#include <emscripten.h>
#include <stdlib.h>

#define HEADER_SIZE (LZMA_PROPS_SIZE + 8) // the settings, and a size that xz leaves unknown

void *unpacker_room(size_t size);
size_t unpacker_open(const Byte *packed, size_t size, Byte *out, size_t room);

EMSCRIPTEN_KEEPALIVE void *unpacker_room(size_t size) {
    return malloc(size);
}

static void *take(ISzAllocPtr allocator, size_t size) {
    (void)allocator;
    return malloc(size);
}

static void give_back(ISzAllocPtr allocator, void *memory) {
    (void)allocator;
    free(memory);
}

// Returns the size of what it wrote, or 0 if the bytes are damaged, cut short or too many.
EMSCRIPTEN_KEEPALIVE size_t unpacker_open(const Byte *packed, size_t size, Byte *out, size_t room) {
    if (size < HEADER_SIZE) {
        return 0;
    }
    size -= HEADER_SIZE;
    ELzmaStatus status = LZMA_STATUS_NOT_SPECIFIED;
    SRes result = LzmaDecode(out, &room, packed + HEADER_SIZE, &size, packed, LZMA_PROPS_SIZE,
                             LZMA_FINISH_END, &status, &(ISzAlloc){take, give_back});
    return result == SZ_OK && status == LZMA_STATUS_FINISHED_WITH_MARK ? room : 0;
}
