#include "base/random.h"
#include "render/draw_list.h"
#include "support/check.h"

enum {
    MODEL_COUNT = 3,
    COPIES = 60,
};

static Model triangle(float size) {
    Model model = {.grain = 1};
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        Mesh *mesh = &model.meshes[detail];
        for (uint32_t corner = 0; corner < 3; corner++) {
            ARRAY_PUSH(&mesh->vertices,
                       (MeshVertex){{corner == 1 ? size : -size, corner == 2 ? size : -size, 0}});
            ARRAY_PUSH(&mesh->indices, corner);
        }
        mesh_finish(mesh);
    }
    return model;
}

typedef struct {
    Model models[MODEL_COUNT];
    Stage stage;
    DrawList list;
} Queue;

// Copies of the models at random distances, straight ahead of the eye.
static void queue_up(Queue *queue, Layer layer, uint32_t seed) {
    *queue = (Queue){.stage.camera = {.target = {0, 0, 10}, .field_of_view = 1}};
    for (int i = 0; i < MODEL_COUNT; i++) {
        queue->models[i] = triangle(1 + (float)i);
    }
    Random random = {seed};
    for (int i = 0; i < COPIES; i++) {
        const Model *model = &queue->models[random_below(&random, MODEL_COUNT)];
        Vec3 at = {0, 0, random_between(&random, 5, 100)};
        stage_add(&queue->stage, (Instance){model, transform_moved(TRANSFORM_IDENTITY, at), layer});
    }
    draw_list_build(&queue->list, &queue->stage, (DrawListDef){1280, 720, 1});
    assert_int_equal(queue->list.instances.count, COPIES);
}

static void queue_destroy(Queue *queue) {
    draw_list_destroy(&queue->list);
    stage_destroy(&queue->stage);
    for (int i = 0; i < MODEL_COUNT; i++) {
        model_destroy(&queue->models[i]);
    }
}

static float distance_of(const Queue *queue, int drawn) {
    return queue->list.instances.items[drawn].rows[2][3];
}

static void solids_are_drawn_nearest_first_in_one_draw_a_mesh(void **state) {
    for (uint32_t seed = 1; seed <= 20; seed++) {
        Queue queue;
        queue_up(&queue, LAYER_SOLID, seed);
        assert_int_equal(queue.list.draws.count, MODEL_COUNT);
        float nearest = 0;
        ARRAY_EACH (draw, &queue.list.draws) {
            assert_true(distance_of(&queue, draw->first) >= nearest);
            nearest = distance_of(&queue, draw->first);
            for (int i = draw->first + 1; i < draw->first + draw->count; i++) {
                assert_true(distance_of(&queue, i) >= distance_of(&queue, i - 1));
            }
        }
        queue_destroy(&queue);
    }
}

static void glass_is_drawn_in_the_order_given(void **state) {
    Queue queue;
    queue_up(&queue, LAYER_GLASS, 1);
    for (int i = 0; i < COPIES; i++) {
        assert_float_equal(distance_of(&queue, i),
                           queue.stage.instances.items[i].transform.position.z, 0);
    }
    queue_destroy(&queue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_are_drawn_nearest_first_in_one_draw_a_mesh),
        cmocka_unit_test(glass_is_drawn_in_the_order_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
