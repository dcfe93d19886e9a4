// The maze's shader, against exact geometry.
#include "base/random.h"
#include "render/easel.h"
#include "render/gl/pipework_painter.h"
#include "scene/maze/maze_view.h"
#include "support/check.h"

#include <math.h>

enum {
    SIDE = 160 // pixels
};

typedef struct {
    Vec3 from, to; // the same for a ball
    float radius;
} Capsule;

typedef ARRAY(Capsule) Capsules;

static void fill(MazeCard *card, int size, uint32_t seed) {
    Puzzle puzzle;
    assert_true(puzzle_generate(&puzzle, &(Recipe){size, seed}, NULL));
    maze_card_fill(card, &puzzle.pipes, COLOUR_WHITE);
}

// With no sky or walls, over white.
static void draw_bare(Easel *easel, MazeCard *card) {
    card->picture.stage.weather =
        (Weather){.to_sun = {0, 1, 0}, .light_above = COLOUR_WHITE, .light_below = COLOUR_WHITE};
    canvas_begin(easel->canvas, SIDE, SIDE, 1);
    canvas_box(easel->canvas, rect_grown(canvas_area(easel->canvas), 4),
               (BoxStyle){.fill = COLOUR_WHITE});
    canvas_stage(easel->canvas, canvas_area(easel->canvas), &card->picture.stage);
    easel_capture(easel);
}

static Capsules capsules_of(const Pipework *pipework) {
    Capsules all = {0};
    Pipes grid = {pipework->size};
    for (int cell = 0; cell < pipes_cell_count(&grid); cell++) {
        unsigned links = pipework->cells[cell].links;
        Vec3 centre = vec3_sub(pipes_centre(&grid, cell), vec3_all((float)(grid.size - 1) / 2));
        Vec3 from = quat_rotate(pipework->turn, centre);
        for (Way way = WAY_RIGHT; way < WAY_COUNT; way = (Way)(way + 2)) {
            if (links >> way & 1) {
                Vec3 to = quat_rotate(pipework->turn, vec3_add(centre, way_vector(way)));
                ARRAY_PUSH(&all, (Capsule){from, to, PIPE_RADIUS});
            }
        }
        if (links && links != 3 && links != 12 && links != 48) {
            bool branches = __builtin_popcount(links) > 2;
            ARRAY_PUSH(&all,
                       (Capsule){from, from, branches ? PIPE_JUNCTION_RADIUS : PIPE_BEND_RADIUS});
        }
    }
    return all;
}

// How far outside the nearest capsule the ray passes; negative if it meets one. Seen along the ray,
// a capsule's middle line is a segment in a plane, and the ray a point.
static float clearance(const Capsules *capsules, Ray ray) {
    float least = 1e9f;
    ARRAY_EACH (capsule, capsules) {
        Vec3 start = vec3_reject(vec3_sub(capsule->from, ray.origin), ray.direction);
        Vec3 along = vec3_reject(vec3_sub(capsule->to, capsule->from), ray.direction);
        float share =
            scalar_clamp(-vec3_dot(start, along) / (vec3_dot(along, along) + 1e-12f), 0, 1);
        least =
            scalar_min(least, vec3_length(vec3_add_scaled(start, along, share)) - capsule->radius);
    }
    return least;
}

// Over white and over black: where the two agree, the stage is opaque.
static void capture_coverage(Easel *easel, MazeCard *card, bool *covered) {
    draw_bare(easel, card);
    Image over_white = easel->image;
    easel->image = (Image){0};
    canvas_begin(easel->canvas, SIDE, SIDE, 1);
    canvas_stage(easel->canvas, canvas_area(easel->canvas), &card->picture.stage);
    easel_capture(easel);
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) {
        covered[i] = over_white.rgba[4 * i] - easel->image.rgba[4 * i] < 128;
    }
    image_destroy(&over_white);
}

static void from_twenty_angles_only_silhouette_pixels_differ_from_exact_capsules(void **state) {
    static const int sizes[] = {2, 3, 4, 6, 8, 12};
    MazeCard *card = memory_zeroed(1, sizeof *card);
    Random random = {14};
    int inside = 0;
    for (int angle = 0; angle < 20; angle++) {
        int size = sizes[angle % COUNT_OF(sizes)];
        fill(card, size, (uint32_t)angle);
        memset(card->pipework.blobs, 0, sizeof card->pipework.blobs);
        // The first three look straight down the grid, where rays run along cells' faces.
        float yaw = angle < 3 ? PI / 4 * (float)angle : random_between(&random, -PI, PI);
        float pitch = angle < 3 ? 0 : random_between(&random, -1.4f, 1.4f);
        card->pipework.turn = quat_about(vec3_axis(2), angle < 3 ? 0 : (float)angle);
        // Closer to a large one, whose pipes would otherwise be nothing but silhouette.
        Camera *camera = &card->picture.stage.camera;
        *camera = maze_camera(size, yaw, pitch, scalar_max((float)size / 3, 1.2f));
        float pixel = 2 * tanf(camera->field_of_view / 2) * vec3_length(camera->eye) / SIDE;
        bool covered[SIDE * SIDE];
        capture_coverage(*state, card, covered);
        Capsules capsules = capsules_of(&card->pipework);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            Ray ray = camera_ray(camera, (Rect){0, 0, SIDE, SIDE},
                                 vec2((float)x + 0.5f, (float)y + 0.5f));
            float outside = clearance(&capsules, ray) / pixel;
            inside += outside < 0;
            if (covered[i] ? outside > 1 : outside < 0) {
                fail_msg("angle %d: pixel %d, %d is %.2f pixels outside", angle, x, y,
                         (double)outside);
            }
        }
        ARRAY_FREE(&capsules);
    }
    assert_true(inside > SIDE * SIDE * 2);
    memory_free(card);
}

static void a_drop_shows_through_a_pipe_and_two_near_ones_run_together(void **state) {
    Easel *easel = *state;
    MazeCard *card = memory_zeroed(1, sizeof *card);
    Pipework *pipework = &card->pipework;
    fill(card, 3, 1);
    *pipework = (Pipework){3, QUAT_IDENTITY};
    card->picture.stage.camera = maze_camera(3, 0, 0, 1);
    const Colour blue = COLOUR(0x0040ff);
    Vec3 behind = {1, 1, 0}, left = {0.64f, 1, 1}, right = {1.36f, 1, 1};
    pipework->blobs[0] = (PipeBlob){{behind, behind, behind}, 0.3f, blue};
    pipework->cells[1 + 3 * (1 + 3 * 2)].links = 3;
    draw_bare(easel, card);
    Colour seen = image_pixel(&easel->image, SIDE / 2, SIDE / 2);
    assert_true(colour_channel(seen, 2) > colour_channel(seen, 0) + 0.25f);

    *pipework = (Pipework){3, QUAT_IDENTITY, {{{left, left, left}, 0.25f, blue}}};
    draw_bare(easel, card);
    assert_int_equal(image_pixel(&easel->image, SIDE / 2, SIDE / 2), COLOUR_WHITE);
    pipework->blobs[1] = (PipeBlob){{right, right, right}, 0.25f, blue};
    draw_bare(easel, card);
    assert_true(colour_channel(image_pixel(&easel->image, SIDE / 2, SIDE / 2), 0) < 0.7f);
    memory_free(card);
}

static float glitch_after(float seconds, bool reduced_motion) {
    Puzzle puzzle;
    assert_true(puzzle_generate(&puzzle, &(Recipe){3, 1}, NULL));
    Maze *maze = maze_create(&puzzle);
    MazeView *view = maze_view_create(maze);
    Scene *scene = scene_create();
    scene_set_reduced_motion(scene, reduced_motion);
    while (maze_seconds_left(maze) > seconds) {
        game_step(maze_game(maze), NULL);
        maze_view_tick(view);
    }
    float glitch = scene_maze(scene, view, maze_camera(3, 0, 0, 1), 1)->pipework->glitch;
    scene_destroy(scene);
    maze_view_destroy(view);
    game_destroy(maze_game(maze));
    return glitch;
}

static void the_picture_tears_as_time_runs_out_unless_motion_is_reduced(void **state) {
    (void)state;
    assert_near(glitch_after(20.9f, false), 0, 0);
    assert_between(glitch_after(8.9f, false), 0.1, glitch_after(1.9f, false) - 0.1);
    assert_near(glitch_after(1.9f, true), 0, 0);
}

static void each_step_down_in_quality_draws_fewer_pixels(void **state) {
    Easel *easel = *state;
    float rows = 2161;
    for (int level = QUALITY_HIGH; level >= QUALITY_LOWEST; level--) {
        float fewer = 2160 * pipework_resolution(quality_preset((QualityLevel)level), 2160);
        assert_between(fewer, 500, rows - 1);
        rows = fewer;
    }
    // The governor heeds only frames that have a view in them.
    MazeCard *card = memory_zeroed(1, sizeof *card);
    fill(card, 2, 1);
    draw_bare(easel, card);
    assert_int_equal(renderer_cost(easel->renderer).views, 1);
    memory_free(card);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_twenty_angles_only_silhouette_pixels_differ_from_exact_capsules),
        cmocka_unit_test(a_drop_shows_through_a_pipe_and_two_near_ones_run_together),
        cmocka_unit_test(each_step_down_in_quality_draws_fewer_pixels),
        cmocka_unit_test(the_picture_tears_as_time_runs_out_unless_motion_is_reduced),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
