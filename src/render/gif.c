#include "render/gif.h"

#include "base/array.h"
#include "render/palette.h"

#include <cgif.h>

struct Gif {
    CGIF *encoder;
    Bytes file;
    int frames;
    bool failed;
};

static int receive(void *context, const uint8_t *data, size_t size) {
    bytes_append(&((Gif *)context)->file, data, size);
    return 0;
}

Gif *gif_begin(int width, int height) {
    Gif *gif = memory_zeroed(1, sizeof *gif);
    gif->encoder = cgif_newgif(&(CGIF_Config){
        .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
        .genFlags = CGIF_GEN_KEEP_IDENT_FRAMES,
        .width = (uint16_t)width,
        .height = (uint16_t)height,
        .pWriteFn = receive,
        .pContext = gif,
    });
    gif->failed = !gif->encoder;
    return gif;
}

void gif_add(Gif *gif, const Image *image, int hundredths) {
    uint8_t *indices = memory_zeroed((size_t)image->width, (size_t)image->height);
    Palette palette = palette_reduce(image, indices);
    CGIF_FrameConfig frame = {
        .pLocalPalette = &palette.colours[0][0],
        .pImageData = indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
        .delay = (uint16_t)hundredths,
        .numLocalPaletteEntries = (uint16_t)palette.count,
    };
    gif->failed = gif->failed || cgif_addframe(gif->encoder, &frame) != CGIF_OK;
    gif->frames++;
    memory_free(indices);
}

bool gif_end(Gif *gif, Bytes *out) {
    bool whole =
        gif->encoder && cgif_close(gif->encoder) == CGIF_OK && !gif->failed && gif->frames > 0;
    if (whole && out) {
        bytes_append(out, gif->file.data, gif->file.size);
    }
    bytes_destroy(&gif->file);
    memory_free(gif);
    return whole;
}
