#include "app/cleaning.h"

#include "challenge/level_pack.h"
#include "machine/blueprint_file.h"
#include "machine/pack.h"
#include "maze/recipe.h"
#include "profile/archive.h"
#include "replay/replay.h"
#include "world/plan_file.h"

static Json *clean_level(const Cleaning *asked, Error *error) {
    Level level;
    if (!level_read(&level, asked->root, asked->problems, error)) {
        return NULL;
    }
    Json *json = asked->full ? level_write_full(&level) : level_write(&level);
    level_destroy(&level);
    return json;
}

static Json *clean_level_pack(const Cleaning *asked, Error *error) {
    LevelPack pack;
    Json *json = level_pack_read(&pack, asked->root, asked->problems, error)
                     ? level_pack_write(&pack)
                     : NULL;
    level_pack_destroy(&pack);
    return json;
}

// A machine is written back whole, with whatever its reader could not use, so nothing has changed.
static Json *clean_machine(const Cleaning *asked, Error *error) {
    Catalogue *catalogue = catalogue_create();
    Blueprint blueprint = {0};
    bool read = blueprint_read(&blueprint, asked->root, catalogue, NULL, error);
    Json *json = read ? blueprint_write(&blueprint) : NULL;
    blueprint_destroy(&blueprint);
    catalogue_destroy(catalogue);
    return json;
}

static Json *clean_pack(const Cleaning *asked, Error *error) {
    Pack pack = {0};
    Json *json = pack_read(&pack, asked->root, PACK_IMPORTED, asked->problems, error)
                     ? pack_clean(asked->root)
                     : NULL;
    pack_destroy(&pack);
    return json;
}

// A replay is evidence, so it is passed on just as it came, if it can be read at all.
static Json *clean_replay(const Cleaning *asked, Error *error) {
    Replay replay;
    bool read = replay_read(&replay, asked->root, error);
    replay_destroy(&replay);
    return read ? json_copy(asked->root) : NULL;
}

static Json *clean_world(const Cleaning *asked, Error *error) {
    Catalogue *catalogue = catalogue_create();
    WorldPlan plan;
    bool read = world_plan_read(&plan, asked->root, catalogue, asked->problems, error);
    Json *json = read ? world_plan_write(&plan) : NULL;
    world_plan_destroy(&plan);
    catalogue_destroy(catalogue);
    return json;
}

static Json *clean_maze(const Cleaning *asked, Error *error) {
    Recipe recipe;
    return recipe_read(&recipe, asked->root, asked->problems, error) ? recipe_write(&recipe) : NULL;
}

// What it holds is read when it is merged into a profile.
static Json *clean_profile(const Cleaning *asked, Error *error) {
    return archive_check(asked->root, error) ? json_copy(asked->root) : NULL;
}

Json *cleaning_run(DocumentKind kind, const Cleaning *asked, Error *error) {
    static Json *(*const cleaners[DOCUMENT_KIND_COUNT])(const Cleaning *, Error *) = {
        [DOCUMENT_LEVEL] = clean_level,     [DOCUMENT_LEVEL_PACK] = clean_level_pack,
        [DOCUMENT_MACHINE] = clean_machine, [DOCUMENT_WORLD] = clean_world,
        [DOCUMENT_PACK] = clean_pack,       [DOCUMENT_MAZE] = clean_maze,
        [DOCUMENT_REPLAY] = clean_replay,   [DOCUMENT_SAVE] = clean_profile,
    };
    return cleaners[kind](asked, error);
}
