#include "replay/kinds/maze.h"

#include "maze/guide.h"
#include "maze/series.h"

Setup maze_setup(const Recipe *recipe) {
    return (Setup){&maze_replay_kind, recipe_write(recipe), .seed = recipe->seed};
}

static Game *create(const Setup *setup, const Catalogue *catalogue, Error *error) {
    (void)catalogue;
    Recipe recipe;
    Puzzle puzzle;
    if (!recipe_read(&recipe, setup->level, NULL, error) ||
        !puzzle_generate(&puzzle, &recipe, error)) {
        error_prefix(error, "level");
        return NULL;
    }
    return maze_game(maze_create(&puzzle));
}

static RunFacts facts(Game *game) {
    const Recipe *recipe = &maze_puzzle(maze_of(game))->recipe;
    RunFacts out = {.subject = MAZE_POSE_DROPS, .course_poses = game_pose_count(game)};
    text_copy(out.level_id, sizeof out.level_id, recipe->id);
    text_copy(out.level_name, sizeof out.level_name, recipe->name);
    return out;
}

static Origin origin(const Json *level, Error *difference) {
    Recipe recipe;
    int index = recipe_read(&recipe, level, NULL, NULL) ? series_find(recipe.id) : -1;
    if (index < 0) {
        return ORIGIN_CUSTOM;
    }
    error_set(difference, "it differs from %s in its size, seed or mechanisms", recipe.id);
    return series_place_of(&recipe) == index ? ORIGIN_BUILT_IN : ORIGIN_ALTERED;
}

// A drop's speed, or for part -1 the cube's spin.
static void channels(Game *game, Channels *out) {
    ARRAY_PUSH(out, (Channel){"cube.spin", "Cube", "Spin", "rad/s", -1});
    for (int i = 0; i < maze_puzzle(maze_of(game))->pipes.drop_count; i++) {
        Channel channel = {.label = "Speed", .unit = "cells/s", .part = i};
        text_format(channel.id, sizeof channel.id, "drop%d.speed", i + 1);
        text_format(channel.source, sizeof channel.source, "Drop %d", i + 1);
        ARRAY_PUSH(out, channel);
    }
}

static float read_channel(Game *game, const Channel *channel) {
    const MazeState *state = maze_state(maze_of(game));
    const Drop *drops = state->flow.drops;
    return channel->part < 0 ? vec3_length(state->cube.spin)
                             : scalar_abs(drops[drops[channel->part].host].speed);
}

static void *start_proof(Setup *setup, const Json *level) {
    (void)setup, (void)level;
    return memory_zeroed(1, sizeof(Guide));
}

static void press_proof(void *guide, Game *game, InputFrame *frame) {
    frame->controls = guide_press(guide, maze_of(game));
}

const ReplayKind maze_replay_kind = {
    .id = "maze",
    .create = create,
    .facts = facts,
    .origin = origin,
    .channels = channels,
    .read = read_channel,
    .proof = {start_proof, press_proof, memory_free},
};
