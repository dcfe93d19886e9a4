#include "render/image.h"

#include "base/array.h"

#include <stb_image_write.h>

Image image_create(int width, int height) {
    return (Image){width, height, memory_zeroed((size_t)width * (size_t)height, 4)};
}

void image_destroy(Image *image) {
    memory_free(image->rgba);
    *image = (Image){0};
}

void image_flip(Image *image) {
    size_t stride = (size_t)image->width * 4;
    uint8_t *spare = memory_zeroed(stride, 1);
    for (int y = 0; y < image->height / 2; y++) {
        uint8_t *upper = image->rgba + (size_t)y * stride;
        uint8_t *lower = image->rgba + (size_t)(image->height - 1 - y) * stride;
        memcpy(spare, upper, stride);
        memcpy(upper, lower, stride);
        memcpy(lower, spare, stride);
    }
    memory_free(spare);
}

static void append(void *png, void *data, int size) {
    bytes_append(png, data, (size_t)size);
}

void image_append_png(const Image *image, Bytes *png) {
    stbi_write_png_to_func(append, png, image->width, image->height, 4, image->rgba,
                           image->width * 4);
}
