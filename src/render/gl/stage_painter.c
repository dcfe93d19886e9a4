#include "render/gl/stage_painter.h"

#include "base/text.h"
#include "render/gl/program.h"
#include "render/gl/view_uniforms.h"

typedef struct {
    const char *name; // in stage.glsl
    bool lit, blends, two_sided;
    bool lies_on_solids; // is nudged towards the eye, so that it wins against what it lies on
    bool nearest_only;   // depth is drawn first, so that inner surfaces do not show through
    bool on_top;
} Pass;

static const Pass passes[PROGRAM_COUNT] = {
    [LAYER_SOLID] = {"SOLID", .lit = true},
    [LAYER_PAVING] = {"PAVING", .lit = true},
    [LAYER_VERGE] = {"VERGE", .lit = true},
    [LAYER_BLOCKS] = {"BLOCKS", .lit = true},
    [LAYER_GRID] = {"GRID", .lit = true},
    [LAYER_DECAL] = {"DECAL", .lit = true, .blends = true, .lies_on_solids = true},
    [LAYER_BLOB] = {"BLOB", .blends = true, .lies_on_solids = true},
    [LAYER_GLASS] = {"GLASS", .blends = true, .two_sided = true, .lies_on_solids = true},
    [LAYER_HAZE] = {"HAZE", .blends = true, .two_sided = true},
    [LAYER_HATCH] = {"HATCH", .blends = true, .two_sided = true, .lies_on_solids = true},
    [LAYER_GHOST] = {"GHOST", .blends = true, .lies_on_solids = true, .nearest_only = true},
    [LAYER_REFUSED] = {"REFUSED", .blends = true, .lies_on_solids = true, .nearest_only = true},
    [LAYER_OUTLINE] = {"OUTLINE", .two_sided = true, .on_top = true},
    [LAYER_OVERLAY] = {"OVERLAY", .blends = true, .on_top = true},
    [PASS_SHADOW] = {"SHADOW"},
    [PROGRAM_SKY] = {"SKY", .two_sided = true},
};

static GLuint program_for(StagePainter *painter, int pass, Error *error) {
    static const char *const lightings[LIGHTING_COUNT] = {
        [LIGHTING_UNSHADOWED] = "SHADOW_TAPS 0",
        [LIGHTING_SHADOWS] = "SHADOW_TAPS 1",
        [LIGHTING_SOFT_SHADOWS] = "SHADOW_TAPS 9",
        [LIGHTING_PLAIN] = "PLAIN",
    };
    Lighting lighting = passes[pass].lit ? painter->lighting : LIGHTING_UNSHADOWED;
    GLuint *program = &painter->programs[pass][lighting];
    if (!*program) {
        char defines[80];
        text_format(defines, sizeof defines, "#define %s\n#define %s\n", passes[pass].name,
                    lightings[lighting]);
        *program = program_create("src/render/gl/stage.glsl", defines, error);
    }
    return *program;
}

bool stage_painter_create(StagePainter *painter, Residents *residents, RenderCost *cost,
                          Error *error) {
    *painter = (StagePainter){.residents = residents, .cost = cost};
    glGenBuffers(1, &painter->view_buffer);
    glGenBuffers(1, &painter->instance_buffer);
    glGenVertexArrays(1, &painter->empty_vertex_array);
    // The most demanding program stands for them all.
    painter->lighting = LIGHTING_SOFT_SHADOWS;
    return program_for(painter, LAYER_SOLID, error) != 0;
}

static void shadow_map_destroy(ShadowMap *map) {
    glDeleteFramebuffers(1, &map->framebuffer);
    glDeleteTextures(1, &map->texture);
}

void stage_painter_destroy(StagePainter *painter) {
    for (int pass = 0; pass < PROGRAM_COUNT; pass++) {
        for (int lighting = 0; lighting < LIGHTING_COUNT; lighting++) {
            glDeleteProgram(painter->programs[pass][lighting]);
        }
    }
    for (int i = 0; i < SHADOW_MAP_COUNT; i++) {
        shadow_map_destroy(&painter->shadow_maps[i]);
    }
    glDeleteBuffers(1, &painter->view_buffer);
    glDeleteBuffers(1, &painter->instance_buffer);
    glDeleteVertexArrays(1, &painter->empty_vertex_array);
    pipework_painter_destroy(&painter->pipework);
    cavern_painter_destroy(&painter->cavern);
    draw_list_destroy(&painter->list);
}

static void upload_mesh(Resident *resident, const Mesh *mesh) {
    size_t vertex_bytes = (size_t)mesh->vertices.count * sizeof(MeshVertex);
    size_t index_bytes = (size_t)mesh->indices.count * sizeof(uint32_t);
    resident->size = vertex_bytes + index_bytes;
    glGenVertexArrays(1, &resident->vertex_array);
    glGenBuffers(2, resident->buffers);
    glBindVertexArray(resident->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, resident->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_bytes, mesh->vertices.items, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, resident->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)index_bytes, mesh->indices.items,
                 GL_STATIC_DRAW);
    attribute_set(0, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, position));
    attribute_set(1, 4, GL_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, normal));
    attribute_set(2, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, colour));
    for (GLuint attribute = 3; attribute < 8; attribute++) {
        glVertexAttribDivisor(attribute, 1);
    }
}

static void draw_instances(StagePainter *painter, const Draw *draw) {
    Resident *resident = residents_use(painter->residents, draw->mesh->key);
    if (!resident->size) {
        upload_mesh(resident, draw->mesh);
    }
    glBindVertexArray(resident->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->instance_buffer);
    size_t stride = sizeof(DrawInstance);
    size_t start = (size_t)draw->first * stride;
    for (GLuint row = 0; row < 3; row++) {
        attribute_set(3 + row, 4, GL_FLOAT, stride, start + row * sizeof(float[4]));
    }
    attribute_set(6, 4, GL_UNSIGNED_BYTE, stride, start + offsetof(DrawInstance, tint));
    attribute_set(7, 4, GL_UNSIGNED_BYTE, stride, start + offsetof(DrawInstance, wash));
    glDrawElementsInstanced(GL_TRIANGLES, draw->mesh->indices.count, GL_UNSIGNED_INT, NULL,
                            draw->count);
    painter->cost->draw_calls++;
    painter->cost->triangles += draw->mesh->indices.count / 3 * draw->count;
}

static void draw_all(StagePainter *painter, int pass) {
    ARRAY_EACH (draw, &painter->list.draws) {
        if (draw->pass == pass) {
            draw_instances(painter, draw);
        }
    }
}

static void switch_on(GLenum capability, bool on) {
    if (on) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

static void write_colour(bool on) {
    glColorMask(on, on, on, on);
}

static void begin_pass(StagePainter *painter, int index) {
    const Pass *pass = &passes[index];
    glUseProgram(program_for(painter, index, NULL));
    switch_on(GL_BLEND, pass->blends);
    switch_on(GL_CULL_FACE, !pass->two_sided);
    switch_on(GL_DEPTH_TEST, !pass->on_top);
    switch_on(GL_POLYGON_OFFSET_FILL, pass->lies_on_solids);
    glDepthMask(!pass->blends || pass->nearest_only);
}

// The shapes mark the stencil, and are then drawn swollen wherever it is unmarked.
static void draw_outlines(StagePainter *painter) {
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    begin_pass(painter, LAYER_OVERLAY);
    write_colour(false);
    glStencilFunc(GL_ALWAYS, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_all(painter, LAYER_OUTLINE);

    begin_pass(painter, LAYER_OUTLINE);
    write_colour(true);
    glStencilFunc(GL_EQUAL, 0, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    draw_all(painter, LAYER_OUTLINE);
    glDisable(GL_STENCIL_TEST);
}

static void draw_layer(StagePainter *painter, int layer) {
    if (!painter->list.pass_counts[layer]) {
        return;
    }
    if (layer == LAYER_OUTLINE) {
        draw_outlines(painter);
        return;
    }
    begin_pass(painter, layer);
    if (passes[layer].nearest_only) {
        write_colour(false);
        draw_all(painter, layer);
        write_colour(true);
    }
    draw_all(painter, layer);
}

static void draw_sky(StagePainter *painter) {
    begin_pass(painter, PROGRAM_SKY);
    glBindVertexArray(painter->empty_vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static ShadowMap shadow_map_create(int size) {
    ShadowMap map = {size, texture_create(GL_DEPTH_COMPONENT16, size, size), 0};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &map.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, map.framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map.texture, 0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
    return map;
}

// Leaves the map bound as the texture that the lit passes read.
static void draw_shadow_map(StagePainter *painter, int size) {
    ShadowMap *maps = painter->shadow_maps;
    if (maps[0].size != size) {
        ShadowMap other = maps[1];
        maps[1] = maps[0];
        if (other.size != size) {
            shadow_map_destroy(&other);
            other = shadow_map_create(size);
        }
        maps[0] = other;
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, maps[0].framebuffer);
    glViewport(0, 0, size, size);
    begin_pass(painter, PASS_SHADOW);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_all(painter, PASS_SHADOW);
}

static void upload_frame(StagePainter *painter, const ViewUniforms *view) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, painter->view_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *view, view, GL_STREAM_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, painter->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER,
                 (GLsizeiptr)((size_t)painter->list.instances.count * sizeof(DrawInstance)),
                 painter->list.instances.items, GL_STREAM_DRAW);
}

void stage_painter_draw(StagePainter *painter, const Stage *stage, Quality quality, Target *target,
                        int width, int height) {
    if (stage->pipework) {
        pipework_painter_draw(&painter->pipework, stage, quality, target, width, height);
        painter->cost->draw_calls += 2;
        painter->cost->triangles += 2;
        return;
    }
    int shadow_size = stage->shadow_radius > 0 && !quality.plain ? quality.shadow_size : 0;
    painter->lighting = quality.plain          ? LIGHTING_PLAIN
                        : !shadow_size         ? LIGHTING_UNSHADOWED
                        : quality.soft_shadows ? LIGHTING_SOFT_SHADOWS
                                               : LIGHTING_SHADOWS;
    draw_list_build(&painter->list, stage,
                    (DrawListDef){width, height, quality.detail, shadow_size > 0});
    ViewUniforms view = view_uniforms(stage, width, height, shadow_size);
    upload_frame(painter, &view);

    glDisable(GL_SCISSOR_TEST);
    glDepthFunc(GL_LEQUAL);
    glPolygonOffset(-1, -4);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (shadow_size) {
        draw_shadow_map(painter, shadow_size);
    }
    target_begin(target, (TargetShape){width, height, quality.samples, true});
    glBindTexture(GL_TEXTURE_2D, shadow_size ? painter->shadow_maps[0].texture : 0);
    glDepthMask(true);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);

    if (stage->cavern) {
        cavern_painter_draw(&painter->cavern, stage->cavern, &view, quality.plain);
        painter->cost->draw_calls++;
        painter->cost->triangles++;
    }
    // What hides most goes first, so that little is shaded twice.
    draw_layer(painter, LAYER_SOLID);
    draw_layer(painter, LAYER_BLOCKS);
    draw_layer(painter, LAYER_GRID);
    draw_layer(painter, LAYER_PAVING);
    draw_layer(painter, LAYER_VERGE);
    if (stage->weather.horizon && !stage->cavern) {
        draw_sky(painter);
    }
    for (int layer = LAYER_DECAL; layer < LAYER_COUNT; layer++) {
        draw_layer(painter, layer);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    target_finish(target);
}
