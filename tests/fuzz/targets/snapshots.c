// Portable snapshots of physics, fluids and games. Each is given the size and checksum that its
// content calls for, as anyone who sends one could, so that the checks behind those are reached.
#include "base/hash.h"
#include "fuzz/playing.h"
#include "fuzz/target.h"
#include "fuzz/targets/worlds.h"
#include "platform/files.h"

#include <boltyard/fluid.h>

#define SAMPLES TESTS_DIR "/challenge/samples/"

// Where each heading keeps what has to be mended.
enum {
    PHYSICS_SIZE_AT = 16,
    PHYSICS_CHECKSUM_AT = 24,
    PHYSICS_HEADING = 32,
    FLUID_LAYOUT_AT = 8,
    FLUID_CHECKSUM_AT = 16,
    FLUID_HEADING = 24,
    GAME_STATE_SIZE_AT = 20,
    GAME_HEADING = 24,
    BEFORE_THE_AIR = 8192,
};

static void put(uint8_t *at, uint64_t value) {
    memcpy(at, &value, sizeof value);
}

// ---- The games that they are taken from

typedef enum {
    SCENE_WORLD,
    SCENE_COURSE, // a level with one of everything
    SCENE_DRONE,  // a graph at work
    SCENE_CAVE,   // whose air is too large for an input, so one gives only what comes before it
    SCENE_COUNT,
} Scene;

static Game *busy_world(void) {
    Game *game = world_game(world_create(worlds_sample(), playing_catalogue()));
    Bytes orders = {0};
    worlds_sample_orders(&orders);
    game_step(game, &(InputFrame){.orders = orders.data, .orders_size = orders.size});
    bytes_destroy(&orders);
    return game;
}

static Game *busy_level(const char *path, const Blueprint *machine) {
    Bytes text = {0};
    Level level;
    REQUIRE(file_read(path, &text, NULL));
    Json *json = json_parse(text.data, text.size, NULL);
    REQUIRE(level_read(&level, json, NULL, NULL));
    ChallengeDef def = {&level, machine, playing_catalogue(), 1, .fun = true};
    Game *game = challenge_game(challenge_create(&def, NULL));
    level_destroy(&level);
    json_destroy(json);
    bytes_destroy(&text);
    return game;
}

static Game *scene_create(Scene scene) {
    ChallengeDef drone = {playing_yard(), playing_drone(), playing_catalogue(), 1, .fun = true};
    Game *game = scene == SCENE_WORLD    ? busy_world()
                 : scene == SCENE_COURSE ? busy_level(SAMPLES "everything-v1.json", playing_rover())
                 : scene == SCENE_CAVE   ? busy_level(SAMPLES "air-v2.json", playing_drone())
                                         : challenge_game(challenge_create(&drone, NULL));
    for (int tick = 0; tick < 30; tick++) {
        game_step(game, NULL);
    }
    return game;
}

// ---- Physics

static void seal_physics(uint8_t *bytes, size_t size) {
    if (size >= PHYSICS_HEADING) {
        put(bytes + PHYSICS_SIZE_AT, size - PHYSICS_HEADING);
        put(bytes + PHYSICS_CHECKSUM_AT,
            hash_bytes(0, bytes + PHYSICS_HEADING, size - PHYSICS_HEADING));
    }
}

static bool take_physics(const uint8_t *data, size_t size) {
    uint8_t *bytes = memory_copy(data, size);
    seal_physics(bytes, size);
    ByWorld *world = by_world_create(&(ByWorldDef){0});
    uint64_t before = by_world_hash(world);
    bool loaded = by_world_load(world, bytes, size) == BY_OK;
    REQUIRE(loaded || by_world_hash(world) == before);
    for (int tick = 0; loaded && tick < PLAYED_TICKS / 2; tick++) {
        by_world_step(world);
    }
    by_world_destroy(world);
    memory_free(bytes);
    return loaded;
}

static void sow_physics(Seeds *seeds) {
    for (int scene = 0; scene < SCENE_COUNT; scene++) {
        Game *game = scene_create((Scene)scene);
        Bytes bytes = {0};
        size_t size = by_world_save(game->physics, NULL, 0);
        by_world_save(game->physics, bytes_extend(&bytes, size), size);
        ARRAY_PUSH(seeds, bytes);
        game_destroy(game);
    }
}

const FuzzTarget physics_reader = {"physics", take_physics, sow_physics};

// ---- Fluids

enum {
    FLUID_SIDE = 8,
    FLUID_PLANES = 4
};

static ByFluid *small_fluid(void) {
    ByFluidDef def = {FLUID_SIDE, FLUID_SIDE, .viscosity = 0.01f, .buoyancy = 2};
    ByFluid *fluid = by_fluid_create(&def, NULL);
    by_fluid_paint(fluid, 0, 0, 1, FLUID_SIDE, (ByFluidCell){BY_FLUID_INFLOW, {4, 0}, 1});
    by_fluid_paint(fluid, FLUID_SIDE - 1, 0, 1, FLUID_SIDE, (ByFluidCell){BY_FLUID_OUTFLOW});
    by_fluid_paint(fluid, 3, 3, 1, 2, (ByFluidCell){BY_FLUID_SOLID});
    return fluid;
}

static void seal_fluid(uint8_t *bytes, size_t size) {
    if (size >= FLUID_HEADING) {
        size_t plane = (size - FLUID_HEADING) / FLUID_PLANES;
        uint64_t checksum = 0;
        memcpy(&checksum, bytes + FLUID_LAYOUT_AT, sizeof checksum);
        for (size_t i = 0; i < FLUID_PLANES; i++) {
            checksum = hash_bytes(checksum, bytes + FLUID_HEADING + i * plane, plane);
        }
        put(bytes + FLUID_CHECKSUM_AT, checksum);
    }
}

static bool take_fluid(const uint8_t *data, size_t size) {
    uint8_t *bytes = memory_copy(data, size);
    seal_fluid(bytes, size);
    ByFluid *fluid = small_fluid();
    uint64_t before = by_fluid_hash(fluid);
    bool loaded = !by_fluid_load(fluid, bytes, size);
    REQUIRE(loaded || by_fluid_hash(fluid) == before);
    for (int tick = 0; loaded && tick < PLAYED_TICKS; tick++) {
        by_fluid_step(fluid);
    }
    REQUIRE(!loaded || __builtin_isfinite(by_fluid_divergence(fluid)));
    by_fluid_destroy(fluid);
    memory_free(bytes);
    return loaded;
}

static void sow_fluid(Seeds *seeds) {
    ByFluid *fluid = small_fluid();
    for (int tick = 0; tick < 30; tick++) {
        by_fluid_step(fluid);
    }
    Bytes bytes = {0};
    size_t size = by_fluid_save(fluid, NULL, 0);
    by_fluid_save(fluid, bytes_extend(&bytes, size), size);
    ARRAY_PUSH(seeds, bytes);
    by_fluid_destroy(fluid);
}

const FuzzTarget fluid_reader = {"fluid", take_fluid, sow_fluid};

// ---- Games. An input is a byte that names the scene, and then a snapshot less its last hash

static void seal_game(Bytes *snapshot) {
    uint32_t state_size = 0;
    if (snapshot->size >= GAME_HEADING) {
        memcpy(&state_size, snapshot->data + GAME_STATE_SIZE_AT, sizeof state_size);
    }
    size_t physics_at = GAME_HEADING + (size_t)state_size;
    if (physics_at <= snapshot->size) {
        seal_physics(snapshot->data + physics_at, snapshot->size - physics_at);
    }
    uint64_t hash = hash_bytes(0, snapshot->data, snapshot->size);
    bytes_append(snapshot, &hash, sizeof hash);
}

// Whatever a screen or a saver would ask of it.
static void look_at(Game *game, Scene scene) {
    Pose *poses = memory_zeroed((size_t)game_pose_count(game), sizeof *poses);
    game_poses(game, poses);
    memory_free(poses);
    GameStatus status = game_status(game);
    REQUIRE(outcome_name(status.outcome) && strlen(status.reason) < sizeof status.reason);
    if (scene == SCENE_WORLD) {
        WorldPlan plan = world_capture((World *)game);
        world_plan_destroy(&plan);
    }
}

static void complete_from(Game *game, Bytes *snapshot) {
    Bytes whole = {0};
    game_save(game, &whole);
    size_t size = whole.size - sizeof(uint64_t);
    if (snapshot->size < size) {
        bytes_append(snapshot, whole.data + snapshot->size, size - snapshot->size);
    }
    bytes_destroy(&whole);
}

static bool take_game(const uint8_t *data, size_t size) {
    static Game *games[SCENE_COUNT];
    static GameSnapshot starts[SCENE_COUNT];
    if (size == 0) {
        return false;
    }
    Scene scene = (Scene)(data[0] % SCENE_COUNT);
    if (!games[scene]) {
        games[scene] = scene_create(scene);
        starts[scene] = game_snapshot(games[scene]);
    }
    Game *game = games[scene];
    Bytes snapshot = fuzz_text(data + 1, size - 1);
    if (scene == SCENE_CAVE) {
        complete_from(game, &snapshot);
    }
    Error error = {""};
    seal_game(&snapshot);
    uint64_t before = game_hash(game);
    bool loaded = game_load(game, snapshot.data, snapshot.size, &error) || fuzz_refused(&error);
    REQUIRE(loaded || game_hash(game) == before);
    for (int tick = 0; loaded && tick < PLAYED_TICKS / 2; tick++) {
        look_at(game, scene);
        game_step(game, &(InputFrame){.respawn = tick == PLAYED_TICKS / 2 - 1});
    }
    REQUIRE(game_restore(game, &starts[scene]));
    bytes_destroy(&snapshot);
    return loaded;
}

static void sow_games(Seeds *seeds) {
    for (int scene = 0; scene < SCENE_COUNT; scene++) {
        Game *game = scene_create((Scene)scene);
        Bytes bytes = {0};
        *bytes_extend(&bytes, 1) = (uint8_t)scene;
        game_save(game, &bytes);
        bytes.size = scene == SCENE_CAVE ? BEFORE_THE_AIR : bytes.size - sizeof(uint64_t);
        ARRAY_PUSH(seeds, bytes);
        game_destroy(game);
    }
}

const FuzzTarget game_reader = {"game", take_game, sow_games};
