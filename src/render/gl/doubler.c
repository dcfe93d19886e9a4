#include "render/gl/doubler.h"

#include <GLES2/gl2ext.h>

bool doubler_is_possible(void) {
    const char *version = (const char *)glGetString(GL_VERSION);
    if (!version || !strstr(version, "OpenGL ES")) {
        return false;
    }
    const char *extensions = (const char *)glGetString(GL_EXTENSIONS);
    return extensions && strstr(extensions, "GL_EXT_texture_format_BGRA8888");
}

static void resize(Doubler *doubler, int width, int height) {
    doubler_destroy(doubler);
    *doubler = (Doubler){width, height};
    ARRAY_RESIZE(&doubler->small, (width / 2) * (height / 2));
    ARRAY_RESIZE(&doubler->large, width * height);
    glGenTextures(1, &doubler->texture);
    glBindTexture(GL_TEXTURE_2D, doubler->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_BGRA_EXT, width, height, 0, GL_BGRA_EXT, GL_UNSIGNED_BYTE,
                 NULL);
    glGenFramebuffers(1, &doubler->framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, doubler->framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           doubler->texture, 0);
}

// Of each of the four bytes.
static uint32_t mean(uint32_t a, uint32_t b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7fU);
}

static uint32_t as_bgra(uint32_t rgba) {
    return (rgba & 0xff00ff00U) | (rgba >> 16 & 0xffU) | (rgba & 0xffU) << 16;
}

static void widen(uint32_t *out, int width, const uint32_t *row) {
    uint32_t last = as_bgra(row[0]);
    for (int x = 0; x + 1 < width; x += 2) {
        uint32_t pixel = as_bgra(row[x / 2]);
        out[x] = mean(last, pixel);
        out[x + 1] = last = pixel;
    }
    out[width - 1] = last;
}

static void enlarge(Doubler *doubler) {
    int width = doubler->width, height = doubler->height;
    size_t stride = (size_t)width;
    for (int y = 0; y < height; y += 2) {
        uint32_t *between = doubler->large.items + (size_t)y * stride;
        const uint32_t *above = y > 0 ? between - stride : between + stride;
        const uint32_t *below = above;
        if (y + 1 < height) {
            size_t source = (size_t)(height / 2 - 1 - y / 2);
            widen(between + stride, width, doubler->small.items + source * (stride / 2));
            below = between + stride;
        }
        for (int x = 0; x < width; x++) {
            between[x] = mean(above[x], below[x]);
        }
    }
}

void doubler_copy(Doubler *doubler, const Target *view, int width, int height) {
    if (doubler->width != width || doubler->height != height) {
        resize(doubler, width, height);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, view->texture_framebuffer);
    glReadPixels(0, 0, width / 2, height / 2, GL_RGBA, GL_UNSIGNED_BYTE, doubler->small.items);
    enlarge(doubler);
    glBindTexture(GL_TEXTURE_2D, doubler->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_BGRA_EXT, GL_UNSIGNED_BYTE,
                    doubler->large.items);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, doubler->framebuffer);
    glBlitFramebuffer(0, height, width, 0, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void doubler_destroy(Doubler *doubler) {
    glDeleteFramebuffers(1, &doubler->framebuffer);
    glDeleteTextures(1, &doubler->texture);
    ARRAY_FREE(&doubler->small);
    ARRAY_FREE(&doubler->large);
}
