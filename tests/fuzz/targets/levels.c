// Levels and packs of them, each then played with its own proof's machine and pilot.
#include "challenge/level_pack.h"
#include "fuzz/playing.h"
#include "fuzz/target.h"
#include "machine/blueprint_file.h"

static void require_it_saves_whole(const Level *level) {
    Level again;
    Error error;
    Json *saved = fuzz_through_text(level_write(level));
    REQUIRE_OK(level_read(&again, saved, NULL, &error), &error);
    fuzz_require_same(saved, fuzz_through_text(level_write(&again)));
    level_destroy(&again);
}

static void play_level(Level *level, Problems *problems) {
    level_check(level, problems);
    require_it_saves_whole(level);
    json_destroy(level_write_portable(level, problems));

    level->layout.slice.settle = 0; // which would take nearly all of the time
    const Json *machine = level->proof.machine ? level->proof.machine : level->machine;
    Blueprint own = {0};
    bool has_own = blueprint_read(&own, machine, playing_catalogue(), NULL, NULL);
    Bytes pilot = proof_pilot_text(&level->proof);
    ChallengeDef def = {level, has_own ? &own : playing_rover(), playing_catalogue(),
                        proof_seed(&level->proof)};
    if (!playing_challenge(&def, (const char *)pilot.data)) {
        def.blueprint = playing_rover();
        def.fun = true;
        playing_challenge(&def, NULL);
    }
    ProofPlayback playback = {json_first(level->proof.recording)};
    proof_play(&playback, UINT32_MAX, &(InputFrame){0});
    bytes_destroy(&pilot);
    blueprint_destroy(&own);
}

static bool take_level(const uint8_t *data, size_t size) {
    Error error = {""};
    Json *json = json_parse(data, size, &error);
    Problems problems = {0};
    Level level = {0};
    LevelPack pack = {0};
    bool read = json && (json_get(json, "levels") ? level_pack_read(&pack, json, &problems, &error)
                                                  : level_read(&level, json, &problems, &error));
    if (read) {
        play_level(pack.levels.count ? pack.levels.items : &level, &problems);
    }
    level_pack_destroy(&pack);
    level_destroy(&level);
    problems_destroy(&problems);
    json_destroy(json);
    return read || fuzz_refused(&error);
}

static void sow_levels(Seeds *seeds) {
    seeds_add_documents(seeds, "level");
    seeds_add_documents(seeds, "level-pack");
}

const FuzzTarget level_reader = {"level", take_level, sow_levels, .takes_json = true};
