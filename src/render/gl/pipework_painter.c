#include "render/gl/pipework_painter.h"

#include "render/gl/program.h"
#include "render/gl/view_uniforms.h"
#include "render/pipework.h"

// The `Pipework` block of pipework.glsl.
typedef struct {
    Vec4 eye, right, up, forward;
    Vec4 to_sun, zenith;
    Vec4 sun, above, below, horizon, high_sky;
    Vec4 radii;
    Vec4 walls[6];
    Vec4 paints[PIPEWORK_BLOBS];
    Vec4 bounds[PIPEWORK_BLOBS];
    Vec4 beads[PIPEWORK_BLOBS][PIPEWORK_BEADS];
    Vec4 ghosts[PIPEWORK_GHOSTS];
} PipeworkUniforms;

static const float GLITCH_REACH = 0.04f; // of the view's width, as in the shader
static const float TAIL_TAPER = 0.2f;    // of a blob's radius, from one bead to the next
static const float BLOB_SWELL = 0.2f;    // the most that blending adds to it

void pipework_painter_destroy(PipeworkPainter *painter) {
    for (int i = 0; i < PIPEWORK_PROGRAM_COUNT; i++) {
        glDeleteProgram(painter->programs[i]);
    }
    glDeleteTextures(1, &painter->cells);
    glDeleteBuffers(1, &painter->uniforms);
    glDeleteVertexArrays(1, &painter->vertex_array);
}

float pipework_resolution(Quality quality, float rows) {
    float share = quality.plain ? quality.resolution : quality.samples ? 1 : 0.75f;
    float most_rows = quality.plain          ? 540
                      : quality.soft_shadows ? rows
                      : quality.samples      ? 1200
                                             : 810;
    return scalar_min(share, most_rows / scalar_max(rows, 1));
}

static Vec4 with(Vec3 v, float w) {
    return (Vec4){v.x, v.y, v.z, w};
}

static Vec4 linear(Colour colour) {
    return (Vec4){colour_to_linear(colour_channel(colour, 0)),
                  colour_to_linear(colour_channel(colour, 1)),
                  colour_to_linear(colour_channel(colour, 2)), 0};
}

// The shader works in the cube's frame, in which a cell reaches from one whole number to the next.
static Vec4 in_cube(const Pipework *pipework, Vec4 direction, float w) {
    return with(quat_unrotate(pipework->turn, vec3(direction.x, direction.y, direction.z)), w);
}

static Vec4 ball(Vec3 centre, float radius) {
    return with(vec3_add(centre, vec3_all(0.5f)), radius);
}

static void set_blob(PipeworkUniforms *out, int index, const PipeBlob *blob) {
    Vec3 middle = vec3_lerp(blob->beads[0], blob->beads[PIPEWORK_BEADS - 1], 0.5f);
    float reach = 0;
    for (int i = 0; i < PIPEWORK_BEADS; i++) {
        // One that is not there lies too far off to be blended.
        out->beads[index][i] = ball(blob->radius > 0 ? blob->beads[i] : vec3_all(-100),
                                    blob->radius * (1 - TAIL_TAPER * (float)i));
        reach = scalar_max(reach, vec3_distance(blob->beads[i], middle));
    }
    out->bounds[index] = ball(middle, blob->radius > 0 ? reach + blob->radius + BLOB_SWELL : 0);
    out->paints[index] = linear(blob->colour);
}

static PipeworkUniforms uniforms_of(const Stage *stage, int width, int height) {
    const Pipework *pipework = stage->pipework;
    ViewUniforms view = view_uniforms(stage, width, height, 0);
    float size = (float)pipework->size;
    PipeworkUniforms out = {
        .eye = with(vec3_add(quat_unrotate(pipework->turn, stage->camera.eye), vec3_all(size / 2)),
                    size),
        .right = in_cube(pipework, view.right, view.right.w),
        .up = in_cube(pipework, view.up, view.up.w),
        .forward = in_cube(pipework, view.forward, view.up.w * view.pixel.y),
        .to_sun = in_cube(pipework, view.to_sun, pipework->glitch),
        .zenith = in_cube(pipework, (Vec4){0, 1, 0, 0}, pipework->seconds),
        .sun = view.sun,
        .above = view.above,
        .below = view.below,
        .horizon = view.horizon,
        .high_sky = view.high_sky,
        .radii = {PIPE_RADIUS, PIPE_BEND_RADIUS, PIPE_JUNCTION_RADIUS, pipework->opened},
    };
    out.horizon.w = stage->weather.horizon ? 1 : 0;
    for (int i = 0; i < COUNT_OF(out.walls); i++) {
        out.walls[i] = linear(pipework->walls[i]);
    }
    for (int i = 0; i < PIPEWORK_BLOBS; i++) {
        set_blob(&out, i, &pipework->blobs[i]);
    }
    for (int i = 0; i < pipework->ghost_count; i++) {
        out.ghosts[i] = ball(pipework->ghosts[i], pipework->blobs[0].radius);
    }
    return out;
}

// Its rows are the cube's, one layer after another.
static void upload_cells(PipeworkPainter *painter, const Pipework *pipework) {
    if (!painter->cells) {
        painter->cells = texture_create(GL_RGBA8UI, PIPEWORK_SIZE_LIMIT,
                                        PIPEWORK_SIZE_LIMIT * PIPEWORK_SIZE_LIMIT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glGenBuffers(1, &painter->uniforms);
        glGenVertexArrays(1, &painter->vertex_array);
    }
    glBindTexture(GL_TEXTURE_2D, painter->cells);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, pipework->size, pipework->size * pipework->size,
                    GL_RGBA_INTEGER, GL_UNSIGNED_BYTE, pipework->cells);
}

static void fill(PipeworkPainter *painter, PipeworkProgram which) {
    static const char *const defines[] = {"#define SKY_ONLY\n", "", "#define SHADOWS\n"};
    if (!painter->programs[which]) {
        painter->programs[which] =
            program_create("src/render/gl/pipework.glsl", defines[which], NULL);
    }
    glUseProgram(painter->programs[which]);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

// A software driver pays for most of the shader even where no ray meets the cube.
static void keep_to_cube(const Stage *stage, int width, int height) {
    const Pipework *pipework = stage->pipework;
    Rect view = {0, 0, (float)width, (float)height};
    Bounds seen = BOUNDS_EMPTY;
    for (int i = 0; i < 8; i++) {
        Vec3 corner = {i & 1 ? 0.5f : -0.5f, i & 2 ? 0.5f : -0.5f, i & 4 ? 0.5f : -0.5f};
        Vec3 place = quat_rotate(pipework->turn, vec3_scale(corner, (float)pipework->size));
        Vec2 at;
        if (!camera_project(&stage->camera, view, place, &at)) {
            return;
        }
        seen = bounds_include(seen, vec3(at.x, view.height - at.y, 0));
    }
    float torn = GLITCH_REACH * pipework->glitch * view.width;
    Rect box = {seen.low.x - torn, seen.low.y, seen.high.x - seen.low.x + 2 * torn,
                seen.high.y - seen.low.y};
    box = rect_overlap(rect_grown(box, 3), view);
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)box.x, (int)box.y, (int)box.width + 2, (int)box.height + 2);
}

void pipework_painter_draw(PipeworkPainter *painter, const Stage *stage, Quality quality,
                           Target *target, int width, int height) {
    target_begin(target, (TargetShape){.width = width, .height = height});
    upload_cells(painter, stage->pipework);
    PipeworkUniforms uniforms = uniforms_of(stage, width, height);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, painter->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glBindVertexArray(painter->vertex_array);
    fill(painter, PIPEWORK_SKY_ONLY);
    keep_to_cube(stage, width, height);
    fill(painter, quality.samples && quality.shadow_size ? PIPEWORK_SHADOWS : PIPEWORK_UNSHADOWED);
    glDisable(GL_SCISSOR_TEST);
    glBindTexture(GL_TEXTURE_2D, 0);
}
