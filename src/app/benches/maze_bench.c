#include "app/benches/maze_bench.h"

#include "bench/yard.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "scene/maze/maze_view.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    PEER_SIZE = 4,
    FRAMES = 12, // each of another maze, from another side
};

typedef struct {
    Renderer *renderer;
    Canvas *canvas;
    Scene *scene;
} Easel;

// Milliseconds of the processor, summed over the driver's threads.
static double time_frame(const Easel *easel, int size, int frame) {
    Puzzle puzzle;
    puzzle_generate(&puzzle, &(Recipe){size, (uint32_t)frame}, NULL);
    Maze *maze = maze_create(&puzzle);
    MazeView *view = maze_view_create(maze);
    Camera camera = maze_camera(size, MAZE_CAMERA_YAW + 0.5f * (float)frame, MAZE_CAMERA_PITCH, 1);
    double start = yard_clock_ms();
    scene_begin_frame(easel->scene, 0);
    canvas_begin(easel->canvas, WIDTH, HEIGHT, 1);
    canvas_stage(easel->canvas, canvas_area(easel->canvas),
                 scene_maze(easel->scene, view, camera, 1));
    renderer_draw(easel->renderer, easel->canvas);
    renderer_wait();
    double used = yard_clock_ms() - start;
    maze_view_destroy(view);
    game_destroy(maze_game(maze));
    return used;
}

static void measure(const Easel *easel, int size, QualityLevel quality, Json *result) {
    renderer_set_quality(easel->renderer, quality_preset(quality));
    time_frame(easel, size, 0); // which compiles the shader
    double own = 0, peer = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        own += time_frame(easel, size, frame) / FRAMES;
        peer += time_frame(easel, PEER_SIZE, frame) / FRAMES;
    }
    Json *figures = json_set(result, quality_names[quality], json_new_object());
    json_set(figures, "processor_ms", json_new_thousandths((float)own));
    json_set(figures, "size_4_processor_ms", json_new_thousandths((float)peer));
    json_set(figures, "ratio", json_new_thousandths((float)(own / peer)));
}

Json *maze_bench(int size, Error *error) {
    if (size < MAZE_LEAST_SIZE || size > MAZE_SIZE_LIMIT) {
        error_set(error, "a maze is %d to %d cells a side", MAZE_LEAST_SIZE, MAZE_SIZE_LIMIT);
        return NULL;
    }
    Window *window = window_open(&(WindowDef){WIDTH, HEIGHT, true}, error);
    if (!window) {
        return NULL;
    }
    Easel easel = {renderer_create(error), .scene = scene_create()};
    easel.canvas = easel.renderer ? canvas_create(error) : NULL;
    Json *result = easel.canvas ? json_new_object() : NULL;
    if (result) {
        json_set(result, "scene", json_new_text("maze"));
        json_set(result, "n", json_new_number(size));
        for (int quality = 0; quality < QUALITY_COUNT; quality++) {
            measure(&easel, size, (QualityLevel)quality, result);
        }
        canvas_destroy(easel.canvas);
    }
    scene_destroy(easel.scene);
    renderer_destroy(easel.renderer);
    window_close(window);
    return result;
}
