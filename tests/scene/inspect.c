#include "scene/inspect.h"

#include "support/check.h"

static void assert_mesh_is_sound(const Mesh *mesh) {
    for (int i = 0; i < mesh->indices.count; i += 3) {
        Vec3 corners[3];
        Vec3 normal = {0, 0, 0};
        for (int j = 0; j < 3; j++) {
            uint32_t index = mesh->indices.items[i + j];
            assert_true(index < (uint32_t)mesh->vertices.count);
            const MeshVertex *vertex = &mesh->vertices.items[index];
            Vec3 own = vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]);
            assert_near(vec3_length(own), 127, 1);
            corners[j] = vertex->position;
            normal = vec3_add(normal, own);
        }
        Vec3 face = vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
        assert_between(vec3_dot(vec3_unit(face), vec3_unit(normal)), 0.1, 1.001);
    }
}

void assert_stage_is_sound(const Stage *stage) {
    Lookup checked = {0};
    ARRAY_EACH (instance, &stage->instances) {
        Mat3 axes = instance->transform.axes;
        assert_true(vec3_is_finite(instance->transform.position));
        assert_between(vec3_dot(vec3_cross(axes.x, axes.y), axes.z), 1e-30, 1e30);
        for (int detail = 0; detail < DETAIL_COUNT; detail++) {
            const Mesh *mesh = &instance->model->meshes[detail];
            if (lookup_find(&checked, mesh->key) < 0) {
                lookup_set(&checked, mesh->key, 0);
                assert_mesh_is_sound(mesh);
            }
        }
    }
    lookup_destroy(&checked);
}

Bounds stage_outline(const Stage *stage, Layer layer) {
    Bounds bounds = BOUNDS_EMPTY;
    ARRAY_EACH (instance, &stage->instances) {
        const Mesh *mesh = &instance->model->meshes[DETAIL_FINE];
        for (int i = 0; i < mesh->vertices.count && instance->layer == layer; i++) {
            bounds = bounds_include(
                bounds, transform_apply(instance->transform, mesh->vertices.items[i].position));
        }
    }
    return bounds;
}

int stage_count_in(const Stage *stage, Layer layer) {
    int count = 0;
    ARRAY_EACH (instance, &stage->instances) {
        count += instance->layer == layer;
    }
    return count;
}
