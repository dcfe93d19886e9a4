#include "render/gl/cavern_painter.h"

#include "base/array.h"
#include "base/hash.h"
#include "render/gl/program.h"
#include "render/gl/target.h"

enum {
    STONES_SIDE = 256, // texels
    STONES_ACROSS = 8,
    UNIT_ROCK = 1, // texture units; 0 is left to the shadow map
    UNIT_DYES,
    UNIT_STONES,
};

void cavern_painter_destroy(CavernPainter *painter) {
    glDeleteProgram(painter->programs[0]);
    glDeleteProgram(painter->programs[1]);
    glDeleteTextures(3, (GLuint[]){painter->rock, painter->dyes, painter->stones});
    glDeleteVertexArrays(1, &painter->vertex_array);
}

// One of four numbers from 0 to 1 that belong to a stone. The pattern repeats.
static float stone_trait(int column, int row, int which) {
    int stone = (column + STONES_ACROSS) % STONES_ACROSS * STONES_ACROSS +
                (row + STONES_ACROSS) % STONES_ACROSS;
    return (float)(hash_mix(hash_mix(7, (uint64_t)stone), 11) >> (16 * which) & 0xffff) / 65535;
}

static uint8_t leaning(float arm, float trait) {
    return (uint8_t)scalar_clamp(78 + 50 * arm + 100 * trait, 0, 255);
}

// A Voronoi pattern: which way the nearest stone's face leans, its shade, and how far its edge is.
static void lay_stone(uint8_t *texel, Vec2 at) {
    float nearest = 9, second = 9;
    for (int i = 0; i < 9; i++) {
        int column = (int)at.x + i % 3 - 1, row = (int)at.y + i / 3 - 1;
        Vec2 arm = {at.x - (float)column - 0.1f - 0.8f * stone_trait(column, row, 0),
                    at.y - (float)row - 0.1f - 0.8f * stone_trait(column, row, 1)};
        float away = vec2_length(arm);
        second = scalar_min(second, scalar_max(away, nearest));
        if (away < nearest) {
            nearest = away;
            texel[0] = leaning(arm.x, stone_trait(column, row, 2));
            texel[1] = leaning(arm.y, stone_trait(column, row, 3));
            texel[2] = (uint8_t)(255 * stone_trait(column + 3, row + 1, 2));
        }
    }
    texel[3] = (uint8_t)(255 * scalar_min(second - nearest, 1));
}

static void upload(GLuint texture, int unit, int width, int height, const void *texels) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    if (texels) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }
}

static void make_textures(CavernPainter *painter) {
    glActiveTexture(GL_TEXTURE0 + UNIT_STONES);
    painter->rock = texture_create(GL_RGBA8, CAVERN_COLUMNS, CAVERN_ROWS);
    painter->dyes = texture_create(GL_RGBA8, CAVERN_COLUMNS, CAVERN_ROWS);
    painter->stones = texture_create(GL_RGBA8, STONES_SIDE, STONES_SIDE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    uint8_t(*texels)[4] = memory_zeroed((size_t)STONES_SIDE * STONES_SIDE, sizeof *texels);
    for (int y = 0; y < STONES_SIDE; y++) {
        for (int x = 0; x < STONES_SIDE; x++) {
            lay_stone(texels[y * STONES_SIDE + x],
                      vec2_scale(vec2((float)x, (float)y), (float)STONES_ACROSS / STONES_SIDE));
        }
    }
    upload(painter->stones, UNIT_STONES, STONES_SIDE, STONES_SIDE, texels);
    memory_free(texels);
    glGenVertexArrays(1, &painter->vertex_array);
}

static Vec4 channels(Colour colour) {
    return (Vec4){colour_channel(colour, 0), colour_channel(colour, 1), colour_channel(colour, 2),
                  0};
}

static void set_uniforms(GLuint program, const Cavern *cavern, const ViewUniforms *view) {
    const CavernColours *colours = &cavern->colours;
    // In the order of the names at the top of cavern.glsl.
    const Vec4 values[] = {
        view->eye,
        view->right,
        view->up,
        view->forward,
        view->pixel,
        {cavern->lamp.z, cavern->lamp.y, cavern->lamp_strength, 0},
        channels(colours->rock),
        channels(colours->crust),
        channels(colours->high_sky),
        channels(colours->low_sky),
        channels(colours->thin_wind),
        channels(colours->thick_wind),
    };
    glUniform4fv(glGetUniformLocation(program, "u_values"), COUNT_OF(values),
                 (const float *)values);
    glUniform1i(glGetUniformLocation(program, "u_rock"), UNIT_ROCK);
    glUniform1i(glGetUniformLocation(program, "u_dyes"), UNIT_DYES);
    glUniform1i(glGetUniformLocation(program, "u_stones"), UNIT_STONES);
}

void cavern_painter_draw(CavernPainter *painter, const Cavern *cavern, const ViewUniforms *view,
                         bool plain) {
    GLuint *program = &painter->programs[plain];
    if (!*program) {
        *program =
            program_create("src/render/gl/cavern.glsl", plain ? "#define PLAIN\n" : "", NULL);
    }
    if (!painter->stones) {
        make_textures(painter);
    }
    upload(painter->rock, UNIT_ROCK, CAVERN_COLUMNS, CAVERN_ROWS,
           cavern->key == painter->rock_key ? NULL : cavern->rock);
    painter->rock_key = cavern->key;
    upload(painter->dyes, UNIT_DYES, CAVERN_COLUMNS, CAVERN_ROWS, cavern->dyes);
    upload(painter->stones, UNIT_STONES, STONES_SIDE, STONES_SIDE, NULL);
    glActiveTexture(GL_TEXTURE0);

    glUseProgram(*program);
    set_uniforms(*program, cavern, view);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glBindVertexArray(painter->vertex_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
