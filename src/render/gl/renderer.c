// Paints a canvas's batches in order, calling on the stage painter for its 3D views and pictures.
#include "render/renderer.h"

#include "render/canvas/recording.h"
#include "render/gl/doubler.h"
#include "render/gl/program.h"
#include "render/gl/stage_painter.h"
#include "render/picture.h"

// A picture is drawn this much larger and then shrunk, which smooths highlights as well as edges.
#define PICTURE_OVERSAMPLING 2

struct Renderer {
    Quality quality;
    int max_side, max_samples;
    bool software, doubles;
    Doubler doubler;
    GLuint shape_program, picture_program;
    GLuint vertex_array, vertex_buffer;
    GLuint atlas_texture;
    uint64_t atlas_revision;
    Residents residents;
    StagePainter painter;
    Target view, large_picture;
    RenderCost cost;
};

const char *const quality_names[QUALITY_COUNT] = {"lowest", "low", "medium", "high"};

Quality quality_preset(QualityLevel level) {
    static const Quality presets[QUALITY_COUNT] = {
        [QUALITY_LOWEST] = {.resolution = 0.5f, .detail = 0.2f, .plain = true},
        [QUALITY_LOW] = {.shadow_size = 1024, .resolution = 1, .detail = 0.3f},
        [QUALITY_MEDIUM] = {.samples = 4, .shadow_size = 2048, .resolution = 1, .detail = 0.6f},
        [QUALITY_HIGH] =
            {.samples = 4, .shadow_size = 4096, .soft_shadows = true, .resolution = 1, .detail = 1},
    };
    return presets[level];
}

static void create_vertex_array(Renderer *renderer) {
    glGenVertexArrays(1, &renderer->vertex_array);
    glGenBuffers(1, &renderer->vertex_buffer);
    glBindVertexArray(renderer->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->vertex_buffer);
    size_t stride = sizeof(CanvasVertex);
    attribute_set(0, 2, GL_FLOAT, stride, offsetof(CanvasVertex, position));
    attribute_set(1, 4, GL_FLOAT, stride, offsetof(CanvasVertex, local));
    attribute_set(2, 4, GL_FLOAT, stride, offsetof(CanvasVertex, radius));
    attribute_set(3, 2, GL_FLOAT, stride, offsetof(CanvasVertex, hollow));
    attribute_set(4, 4, GL_UNSIGNED_BYTE, stride, offsetof(CanvasVertex, colour));
}

static bool driver_is_software(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    const char *driver = (const char *)glGetString(GL_RENDERER);
    for (int i = 0; driver && i < COUNT_OF(names); i++) {
        if (strstr(driver, names[i])) {
            return true;
        }
    }
    return false;
}

Renderer *renderer_create(Error *error) {
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    const char *shader = "src/render/gl/canvas.glsl";
    renderer->shape_program = program_create(shader, "", error);
    renderer->picture_program = program_create(shader, "#define PICTURE\n", error);
    if (!renderer->shape_program || !renderer->picture_program ||
        !stage_painter_create(&renderer->painter, &renderer->residents, &renderer->cost, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &renderer->max_side);
    glGetIntegerv(GL_MAX_SAMPLES, &renderer->max_samples);
    renderer->software = driver_is_software();
    renderer->doubles = renderer->software && doubler_is_possible();
    renderer->atlas_texture = texture_create(GL_R8, 1, 1);
    create_vertex_array(renderer);
    renderer_set_quality(renderer, quality_preset(QUALITY_HIGH));
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    doubler_destroy(&renderer->doubler);
    target_destroy(&renderer->view);
    target_destroy(&renderer->large_picture);
    stage_painter_destroy(&renderer->painter);
    residents_destroy(&renderer->residents);
    glDeleteTextures(1, &renderer->atlas_texture);
    glDeleteBuffers(1, &renderer->vertex_buffer);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    glDeleteProgram(renderer->shape_program);
    glDeleteProgram(renderer->picture_program);
    memory_free(renderer);
}

void renderer_set_quality(Renderer *renderer, Quality quality) {
    quality.samples = int_clamp(quality.samples, 0, renderer->max_samples);
    quality.shadow_size = int_clamp(quality.shadow_size, 0, renderer->max_side);
    quality.resolution = scalar_clamp(quality.resolution, 0.25f, 2);
    renderer->quality = quality;
}

bool renderer_is_software(const Renderer *renderer) {
    return renderer->software;
}

RenderCost renderer_cost(const Renderer *renderer) {
    return renderer->cost;
}

static void upload_canvas(Renderer *renderer, const Canvas *canvas) {
    glBindBuffer(GL_ARRAY_BUFFER, renderer->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER,
                 (GLsizeiptr)((size_t)canvas->vertices.count * sizeof(CanvasVertex)),
                 canvas->vertices.items, GL_STREAM_DRAW);
    int height = atlas_height(&canvas->atlas);
    if (height && canvas->atlas.revision != renderer->atlas_revision) {
        renderer->atlas_revision = canvas->atlas.revision;
        glDeleteTextures(1, &renderer->atlas_texture);
        renderer->atlas_texture = texture_create(GL_R8, ATLAS_WIDTH, height);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ATLAS_WIDTH, height, GL_RED, GL_UNSIGNED_BYTE,
                        canvas->atlas.pixels.items);
    }
}

static void prepare_picture(Renderer *renderer, const Picture *picture) {
    if (residents_use(&renderer->residents, picture->key)->size) {
        return;
    }
    int width = picture->width;
    int height = picture->height;
    int longest = int_max(width, height);
    int factor = longest * PICTURE_OVERSAMPLING <= PICTURE_MAX_SIDE ? PICTURE_OVERSAMPLING : 1;
    Quality quality = {.samples = int_min(4, renderer->max_samples),
                       .shadow_size = longest < 200 ? 512 : 2048,
                       .soft_shadows = true,
                       .detail = 1};
    stage_painter_draw(&renderer->painter, &picture->stage, quality, &renderer->large_picture,
                       width * factor, height * factor);

    Resident *resident = residents_use(&renderer->residents, picture->key);
    resident->size = (size_t)width * (size_t)height * 4;
    target_begin(&resident->picture, (TargetShape){.width = width, .height = height});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->large_picture.texture_framebuffer);
    glBlitFramebuffer(0, 0, width * factor, height * factor, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

static void draw_view(Renderer *renderer, const CanvasBatch *batch) {
    float resolution = batch->stage->pipework
                           ? pipework_resolution(renderer->quality, batch->view.height)
                           : renderer->quality.resolution;
    int width = int_clamp(scalar_to_int(batch->view.width * resolution), 1, renderer->max_side);
    int height = int_clamp(scalar_to_int(batch->view.height * resolution), 1, renderer->max_side);
    stage_painter_draw(&renderer->painter, batch->stage, renderer->quality, &renderer->view, width,
                       height);
    renderer->cost.views++;
}

static void begin_flat(Renderer *renderer, const Canvas *canvas, GLuint framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, canvas->width, canvas->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(renderer->vertex_array);
}

static void draw_batch(Renderer *renderer, const Canvas *canvas, const CanvasBatch *batch) {
    GLuint program = renderer->picture_program;
    GLuint texture = renderer->view.texture;
    if (batch->picture) {
        texture = residents_use(&renderer->residents, batch->picture->key)->picture.texture;
    } else if (!batch->stage) {
        program = renderer->shape_program;
        texture = renderer->atlas_texture;
    }
    Rect clip = batch->clip;
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)clip.x, canvas->height - (int)(clip.y + clip.height), (int)clip.width,
              (int)clip.height);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUseProgram(program);
    glDrawArrays(GL_TRIANGLES, batch->first, batch->count);
    renderer->cost.draw_calls++;
    renderer->cost.triangles += batch->count / 3;
}

// A view that is the first thing drawn, and fills the canvas, needs only to be copied.
static bool is_background(const Canvas *canvas, const CanvasBatch *batch) {
    Rect seen = rect_overlap(batch->view, batch->clip);
    return batch == canvas->batches.items && batch->stage->weather.horizon &&
           canvas->vertices.items[batch->first].colour[3] == 255 &&
           seen.width * seen.height == (float)canvas->width * (float)canvas->height &&
           seen.width == batch->view.width && seen.height == batch->view.height;
}

static void copy_view(Renderer *renderer, const Canvas *canvas) {
    TargetShape shape = renderer->view.shape;
    if (renderer->doubles && shape.width == canvas->width / 2 &&
        shape.height == canvas->height / 2) {
        doubler_copy(&renderer->doubler, &renderer->view, canvas->width, canvas->height);
        return;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->view.texture_framebuffer);
    glBlitFramebuffer(0, 0, shape.width, shape.height, 0, 0, canvas->width, canvas->height,
                      GL_COLOR_BUFFER_BIT, shape.width == canvas->width ? GL_NEAREST : GL_LINEAR);
}

static void set_size(GLuint program, const Canvas *canvas) {
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "u_size"), (float)canvas->width,
                (float)canvas->height);
}

static void paint(Renderer *renderer, const Canvas *canvas, GLuint framebuffer) {
    renderer->cost = (RenderCost){0};
    upload_canvas(renderer, canvas);
    set_size(renderer->shape_program, canvas);
    set_size(renderer->picture_program, canvas);
    ARRAY_EACH (batch, &canvas->batches) {
        if (batch->picture) {
            prepare_picture(renderer, batch->picture);
        }
    }
    begin_flat(renderer, canvas, framebuffer);
    const CanvasBatch *first = canvas->batches.items;
    if (canvas->batches.count == 0 || !first->stage || !is_background(canvas, first)) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    ARRAY_EACH (batch, &canvas->batches) {
        if (batch->stage) {
            draw_view(renderer, batch);
            begin_flat(renderer, canvas, framebuffer);
        }
        if (batch->stage && is_background(canvas, batch)) {
            copy_view(renderer, canvas);
        } else {
            draw_batch(renderer, canvas, batch);
        }
    }
    glDisable(GL_SCISSOR_TEST);
    residents_end_frame(&renderer->residents);
}

void renderer_draw(Renderer *renderer, const Canvas *canvas) {
    paint(renderer, canvas, 0);
}

void renderer_wait(void) {
    glFinish();
}

bool renderer_capture(Renderer *renderer, const Canvas *canvas, Image *out, Error *error) {
    int width = canvas->width;
    int height = canvas->height;
    if (width > renderer->max_side || height > renderer->max_side) {
        return error_set(error, "%dx%d is too large: the graphics driver's limit is %d a side",
                         width, height, renderer->max_side);
    }
    Target target = {0};
    target_begin(&target, (TargetShape){.width = width, .height = height});
    paint(renderer, canvas, target.texture_framebuffer);
    *out = image_create(width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, target.texture_framebuffer);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, out->rgba);
    image_flip(out);
    target_destroy(&target);

    GLenum fault = glGetError();
    if (fault != GL_NO_ERROR) {
        image_destroy(out);
        return error_set(error, "the graphics driver %s (error 0x%x) on a picture of %dx%d",
                         fault == GL_OUT_OF_MEMORY ? "ran out of memory" : "failed", fault, width,
                         height);
    }
    return true;
}
