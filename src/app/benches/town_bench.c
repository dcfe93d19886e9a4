#include "app/benches/town_bench.h"

#include "app/benches/timing.h"
#include "base/random.h"
#include "bench/yard.h"
#include "machine/presets.h"
#include "world/plan_file.h"
#include "world/world.h"

// The throttle of a rover's outer and inner wheels, and where that has it start on its square.
#define OUTER_THROTTLE 1.0f
#define INNER_THROTTLE 0.1f
#define TRACK_RADIUS 2.6f

enum {
    PITCH = 17, // m from square to square: not 16, so that chunk borders cross most tracks
    SQUARE = 10,
    HOUSE = 5,
    MOST_STOREYS = 24,

    WARM_TICKS = 180,
    SAMPLES = 101,
};

// ---- The town ----

typedef struct {
    Strokes strokes;
    int left; // blocks
    int side; // plots
} Masons;

static Cell plot_corner(const Masons *masons, int plot) {
    int middle = masons->side * PITCH / 2;
    return (Cell){plot % masons->side * PITCH - middle, 0, plot / masons->side * PITCH - middle};
}

// As much of the box as there are blocks left for, row by row.
static void lay(Masons *masons, Cell low, Cell size, BlockMaterial material) {
    if (size.x * size.y * size.z <= masons->left) {
        Cell high = cell_add(low, (Cell){size.x - 1, size.y - 1, size.z - 1});
        ARRAY_PUSH(&masons->strokes, stroke_fill((CellBox){low, high}, (Block)material));
        masons->left -= size.x * size.y * size.z;
        return;
    }
    for (int row = 0; masons->left > 0; row++) {
        lay(masons, cell_add(low, (Cell){0, row / size.z, row % size.z}),
            (Cell){int_min(size.x, masons->left), 1, 1}, material);
    }
}

static void lay_storey(Masons *masons, int plot, int storey) {
    static const BlockMaterial walls[] = {OF_STONE, OF_BRICK, OF_GLASS, OF_STEEL};
    BlockMaterial wall = walls[(storey + plot) % COUNT_OF(walls)];
    Cell low = cell_add(plot_corner(masons, plot), (Cell){SQUARE + 1, storey, SQUARE + 1});
    for (int far = 0; far < HOUSE; far += HOUSE - 1) {
        lay(masons, cell_add(low, (Cell){0, 0, far}), (Cell){HOUSE, 1, 1}, wall);
        lay(masons, cell_add(low, (Cell){far, 0, 1}), (Cell){1, 1, HOUSE - 2}, wall);
    }
}

// Squares first, then houses, and what is left as rock under the town.
static bool lay_blocks(WorldPlan *plan, Masons *masons, int plots, Error *error) {
    for (int plot = 0; plot < plots && masons->left >= SQUARE * SQUARE; plot++) {
        lay(masons, plot_corner(masons, plot), (Cell){SQUARE, 1, SQUARE}, OF_ROAD);
    }
    for (int i = 0; i < plots * MOST_STOREYS; i++) {
        lay_storey(masons, i % plots, i / plots);
    }
    int reach = int_clamp((int)scalar_sqrt((float)masons->left / 28) / 2 + 1,
                          masons->side * PITCH / 2, WORLD_REACH);
    for (int y = -3; y >= WORLD_BOTTOM; y--) {
        lay(masons, (Cell){-reach, y, -reach}, (Cell){2 * reach, 1, 2 * reach}, OF_STONE);
    }
    return blocks_edit(&plan->blocks, masons->strokes.items, masons->strokes.count, NULL, error);
}

static bool plan_town(WorldPlan *plan, const BenchOptions *options, const Catalogue *catalogue,
                      Error *error) {
    if (options->size > WORLD_MOST_MACHINES || options->blocks > WORLD_MOST_BLOCKS) {
        return error_set(error, "a world may hold %d machines and %d blocks", WORLD_MOST_MACHINES,
                         WORLD_MOST_BLOCKS);
    }
    int plots = int_max(options->size, 1);
    Masons masons = {.left = options->blocks, .side = (int)scalar_ceil(scalar_sqrt((float)plots))};
    plan->ground = 2 * WORLD_REACH;
    Blueprint rover = {0};
    bool fine =
        lay_blocks(plan, &masons, plots, error) && preset_load(&rover, "rover", catalogue, error);
    Design *design = fine ? design_of(&rover, catalogue, error) : NULL;
    for (int i = 0; design && i < options->size; i++) {
        Cell corner = plot_corner(&masons, i);
        Vec3 floor = {(float)corner.x + SQUARE / 2.0f + TRACK_RADIUS,
                      blocks_get(plan->blocks, corner) ? 1.0f : 0, (float)corner.z + SQUARE / 2.0f};
        world_plan_add_vehicle(plan, design, (Stand){design_spawn_on(design, floor)});
    }
    design_release(design);
    blueprint_destroy(&rover);
    ARRAY_FREE(&masons.strokes);
    return fine;
}

// By the writes that a script would hold.
static void set_driving(World *world) {
    Bytes orders = {0};
    int count = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        const Blueprint *rover = &vehicles[i].design->blueprint;
        for (int part = 0; part < rover->parts.count; part++) {
            const Part *wheel = &rover->parts.items[part];
            float throttle = part_side(wheel) > 0 ? OUTER_THROTTLE : INNER_THROTTLE;
            if (part_type_is_wheel(wheel->type)) {
                order_write(&orders, &(Order){ORDER_WRITE, .id = vehicles[i].record.id,
                                              .write = {part, 0, throttle}});
            }
        }
    }
    game_step(world_game(world), &(InputFrame){.orders = orders.data, .orders_size = orders.size});
    bytes_destroy(&orders);
}

// ---- Timing ----

static void time_ticks(Game *game, const BenchOptions *options, BenchResult *result) {
    int ticks = options->size > 500 && !options->parked ? 120 : 600;
    double *times = memory_zeroed((size_t)options->reps, sizeof *times);
    bool shared = by_world_set_threads(game->physics, options->threads) > 1;
    double (*clock_ms)(void) = shared ? yard_wall_clock_ms : yard_clock_ms;
    for (int rep = 0; rep < options->reps; rep++) {
        double start = clock_ms();
        for (int i = 0; i < ticks; i++) {
            game_step(game, NULL);
        }
        times[rep] = (clock_ms() - start) / ticks;
        result->hash = rep == 0 ? game_hash(game) : result->hash;
    }
    by_world_set_threads(game->physics, 1);
    result->ms_median = timing_median(times, options->reps);
    result->ms_per_step = times[0];
    memory_free(times);
}

static void note_motion(const World *world, BenchResult *result) {
    int count = 0, moving = 0, paved = 0;
    double speed = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        const Machine *machine = vehicles[i].machine;
        moving += vehicle_condition(world, &vehicles[i]) == VEHICLE_MOVING;
        paved += vehicle_pose(&vehicles[i]).position.y > 1;
        speed += vec3_length(machine_part_velocity(machine, machine_core(machine)));
    }
    bench_note(result, "blocks", world_blocks(world)->count, 0);
    bench_note(result, "chunks", world_blocks(world)->entries.count, 0);
    bench_note(result, "moving", moving, 0);
    bench_note(result, "on_blocks", paved, 0);
    bench_note(result, "speed", speed / int_max(count, 1), 2);
}

// Each straight after a tick, so that neither finds its work done by the other.
static void time_snapshots(Game *game, BenchResult *result) {
    double snapshots[SAMPLES], hashes[SAMPLES];
    GameSnapshot last = {0};
    for (int i = 0; i < SAMPLES; i++) {
        game_step(game, NULL);
        double start = yard_clock_ms();
        game_snapshot_destroy(&last);
        last = game_snapshot(game);
        snapshots[i] = yard_clock_ms() - start;
        game_step(game, NULL);
        start = yard_clock_ms();
        game_hash(game);
        hashes[i] = yard_clock_ms() - start;
    }
    game_snapshot_destroy(&last);
    bench_note(result, "snapshot_ms", timing_median(snapshots, SAMPLES), 4);
    bench_note(result, "hash_ms", timing_median(hashes, SAMPLES), 4);
}

// A block in some chunk, with a snapshot held, as there is for rollback.
static void time_edits(World *world, BenchResult *result) {
    double times[SAMPLES];
    Random random = {1};
    Bytes order = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const Blocks *blocks = world_blocks(world);
        int count = blocks->entries.count;
        Cell place = count ? blocks->entries.items[random_below(&random, count)].place : (Cell){0};
        Cell cell = chunk_cell(place, CHUNK_CELLS - 1 - random_below(&random, CHUNK_CELLS / 2));
        Stroke stroke = stroke_fill((CellBox){cell, cell}, OF_HAZARD);
        order.size = 0;
        order_write(&order, &(Order){ORDER_BLOCKS, .data = &stroke, .size = sizeof stroke});
        GameSnapshot held = game_snapshot(world_game(world));
        double start = yard_clock_ms();
        world_obey(world, order.data, order.size);
        times[i] = yard_clock_ms() - start;
        game_snapshot_destroy(&held);
        game_step(world_game(world), NULL);
    }
    bytes_destroy(&order);
    bench_note(result, "edit_ms", timing_median(times, SAMPLES), 4);
    bench_note(result, "worst_edit_ms", times[SAMPLES - 1], 4);
}

static void time_saving(const World *world, BenchResult *result) {
    double start = yard_clock_ms(), worst = 0;
    WorldPlan plan = world_capture(world);
    bench_note(result, "capture_ms", yard_clock_ms() - start, 4);
    PlanWriter writer = {&plan};
    for (bool more = true; more;) {
        start = yard_clock_ms();
        more = plan_writer_advance(&writer);
        double taken = yard_clock_ms() - start;
        worst = taken > worst ? taken : worst;
    }
    bench_note(result, "worst_save_slice_ms", worst, 4);
    bench_note(result, "file_kb", (double)writer.text.size / 1000, 0);
    plan_writer_destroy(&writer);
    world_plan_destroy(&plan);
}

bool town_bench(const BenchOptions *given, BenchResult *result, Error *error) {
    BenchOptions options = *given;
    options.reps = int_clamp(options.reps, 1, 1000);
    *result = (BenchResult){0};
    Catalogue *catalogue = catalogue_create();
    WorldPlan plan = world_plan_create();
    bool fine = plan_town(&plan, &options, catalogue, error);
    if (fine) {
        World *world = world_create(&plan, catalogue);
        if (!options.parked) {
            set_driving(world);
        }
        for (int i = 0; i < WARM_TICKS; i++) {
            game_step(world_game(world), NULL);
        }
        time_ticks(world_game(world), &options, result);
        note_motion(world, result);
        time_snapshots(world_game(world), result);
        time_saving(world, result);
        time_edits(world, result);
        game_destroy(world_game(world));
    }
    world_plan_destroy(&plan);
    catalogue_destroy(catalogue);
    return fine;
}
