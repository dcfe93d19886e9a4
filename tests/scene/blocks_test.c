// Blocks as they are drawn.

#include "base/random.h"
#include "scene/world/chunk_mesh.h"
#include "support/check.h"

// By the divergence theorem, so it is right only if the surface is closed and faces outwards.
static double volume_of(const Mesh *mesh) {
    double volume = 0;
    for (int i = 0; i < mesh->indices.count; i += 3) {
        const uint32_t *corner = &mesh->indices.items[i];
        const MeshVertex *vertices = mesh->vertices.items;
        volume += vec3_dot(vertices[corner[0]].position,
                           vec3_cross(vertices[corner[1]].position, vertices[corner[2]].position));
    }
    return volume / 6;
}

static void any_heap_of_cubes_is_drawn_closed_and_to_its_volume(void **state) {
    static Chunk chunk;
    for (int fullness = 1; fullness < 10; fullness += 2) {
        Random random = {(uint32_t)fullness};
        int count = 0;
        for (int i = 0; i < CHUNK_CELLS; i++) {
            bool filled = random_below(&random, 10) < fullness;
            chunk.cells[i] = (Block)(filled ? 1 + random_below(&random, 2) : 0);
            count += filled;
        }
        ChunkModels *models = chunk_models_create(&chunk);
        assert_near(volume_of(&models->solid.meshes[DETAIL_FINE]), count, 0.01);
        chunk_models_destroy(models);
    }
}

static void every_shape_is_drawn_closed_and_to_its_volume(void **state) {
    static const double shares[BLOCK_FORM_COUNT] = {
        [BLOCK_SLOPE] = 1 / 2.0, [BLOCK_PEAK] = 1 / 3.0, [BLOCK_VALLEY] = 2 / 3.0};
    static Chunk chunk;
    for (int block = OF_STONE; block < 1 << 13; block += BLOCK_MATERIALS) {
        if (block_is_sound((uint32_t)block)) {
            BlockShape shape = block_shape((Block)block);
            chunk.cells[chunk_index(1, 2, 3)] = (Block)block;
            ChunkModels *models = chunk_models_create(&chunk);
            assert_near(volume_of(&models->solid.meshes[DETAIL_FINE]),
                        (shape.low + shares[shape.form] * (shape.high - shape.low)) / 4, 1e-4);
            chunk_models_destroy(models);
        }
    }
}

static void a_solid_chunk_is_twelve_triangles(void **state) {
    static Chunk chunk;
    for (int i = 0; i < CHUNK_CELLS; i++) {
        chunk.cells[i] = OF_BRICK;
    }
    ChunkModels *models = chunk_models_create(&chunk);
    assert_int_equal(models->solid.meshes[DETAIL_FINE].indices.count, 36);
    chunk_models_destroy(models);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_heap_of_cubes_is_drawn_closed_and_to_its_volume),
        cmocka_unit_test(every_shape_is_drawn_closed_and_to_its_volume),
        cmocka_unit_test(a_solid_chunk_is_twelve_triangles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
