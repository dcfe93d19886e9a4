#include "render/mesh.h"

#include "base/hash.h"

void mesh_finish(Mesh *mesh) {
    mesh->bounds = BOUNDS_EMPTY;
    ARRAY_EACH (vertex, &mesh->vertices) {
        mesh->bounds = bounds_include(mesh->bounds, vertex->position);
    }
    mesh->key = 0;
    if (mesh->indices.count) {
        uint64_t key =
            hash_bytes(0, mesh->vertices.items, (size_t)mesh->vertices.count * sizeof(MeshVertex));
        mesh->key =
            hash_bytes(key, mesh->indices.items, (size_t)mesh->indices.count * sizeof(uint32_t));
    }
}

void mesh_destroy(Mesh *mesh) {
    ARRAY_FREE(&mesh->vertices);
    ARRAY_FREE(&mesh->indices);
}

void model_destroy(Model *model) {
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        mesh_destroy(&model->meshes[detail]);
    }
}
