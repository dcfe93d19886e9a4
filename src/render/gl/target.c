#include "render/gl/target.h"

GLuint texture_create(GLenum format, int width, int height) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static GLuint bind_new_framebuffer(void) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

static GLuint attach_new_buffer(TargetShape shape, GLenum format, GLenum attachment) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, shape.samples, format, shape.width,
                                     shape.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static void rebuild(Target *target, TargetShape shape) {
    target_destroy(target);
    target->shape = shape;
    target->texture = texture_create(GL_RGBA8, shape.width, shape.height);
    glBindTexture(GL_TEXTURE_2D, 0);
    target->texture_framebuffer = bind_new_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    if (shape.samples) {
        target->samples_framebuffer = bind_new_framebuffer();
        target->samples_buffer = attach_new_buffer(shape, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    }
    if (shape.depth) {
        target->depth_buffer =
            attach_new_buffer(shape, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    }
}

void target_begin(Target *target, TargetShape shape) {
    TargetShape had = target->shape;
    if (had.width != shape.width || had.height != shape.height || had.samples != shape.samples ||
        had.depth != shape.depth) {
        rebuild(target, shape);
    }
    glBindFramebuffer(GL_FRAMEBUFFER,
                      shape.samples ? target->samples_framebuffer : target->texture_framebuffer);
    glViewport(0, 0, shape.width, shape.height);
}

void target_finish(Target *target) {
    TargetShape shape = target->shape;
    if (shape.samples) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target->samples_framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->texture_framebuffer);
        glBlitFramebuffer(0, 0, shape.width, shape.height, 0, 0, shape.width, shape.height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
}

void target_destroy(Target *target) {
    glDeleteFramebuffers(1, &target->texture_framebuffer);
    glDeleteFramebuffers(1, &target->samples_framebuffer);
    glDeleteRenderbuffers(1, &target->samples_buffer);
    glDeleteRenderbuffers(1, &target->depth_buffer);
    glDeleteTextures(1, &target->texture);
    *target = (Target){0};
}
