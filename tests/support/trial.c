#include "support/trial.h"

#include "machine/blueprint_file.h"
#include "machine/presets.h"
#include "support/check.h"
#include "support/quoted.h"

static void assert_none(Problems *problems) {
    if (problems->count > 0) {
        fail_msg("%s", problems->items[0].message);
    }
}

// Gives each part the id that the macros leave out.
static Json *machine_of(const char *parts) {
    Json *list = quoted("[%.*s]", (int)strlen(parts) - 1, parts);
    Json *machine = json_new_object();
    Json *named = json_set(machine, "parts", json_new_list());
    JSON_EACH (part, list) {
        Id id;
        text_format(id, sizeof id, "p%d", json_count(named) + 1);
        json_set(json_push(named, json_copy(part)), "id", json_new_text(id));
    }
    json_destroy(list);
    return machine;
}

Trial trial_start(const TrialDef *def) {
    Trial trial = {.catalogue = catalogue_create()};
    Problems problems = {0};
    Level level;
    Blueprint blueprint = {0};
    Json *json = quoted("{%s}", def->level);
    assert_true(level_read(&level, json, &problems, NULL));
    json_destroy(json);
    if (def->parts) {
        json = machine_of(def->parts);
        assert_true(blueprint_read(&blueprint, json, trial.catalogue, &problems, NULL));
        json_destroy(json);
    } else if (def->preset) {
        assert_true(preset_load(&blueprint, def->preset, trial.catalogue, NULL));
    }
    assert_none(&problems);
    assert_true(key_script_parse(&trial.keys, def->keys ? def->keys : "", NULL));
    ChallengeDef challenge = {&level, blueprint.parts.count ? &blueprint : NULL, trial.catalogue,
                              def->seed, def->fun};
    trial.challenge = challenge_create(&challenge, &trial.refusal);
    trial.game = trial.challenge ? challenge_game(trial.challenge) : NULL;
    blueprint_destroy(&blueprint);
    level_destroy(&level);
    return trial;
}

void trial_end(Trial *trial) {
    challenge_destroy(trial->challenge);
    catalogue_destroy(trial->catalogue);
    ARRAY_FREE(&trial->keys);
}

void trial_step(Trial *trial) {
    assert_non_null(trial->game);
    key_script_apply(&trial->keys, trial->game->tick, &trial->input.controls);
    game_step(trial->game, &trial->input);
    ARRAY_EACH (event, &trial->game->events) {
        assert_int_equal(event->tick, trial->game->tick);
        trial->events[event->kind]++;
    }
}

void trial_respawn(Trial *trial) {
    trial->input.respawn = true;
    trial_step(trial);
    trial->input.respawn = false;
}

GameStatus trial_run(Trial *trial, float seconds) {
    if (!trial->game) {
        fail_msg("refused: %s", trial->refusal.message);
    }
    for (uint32_t left = ticks_from_seconds(seconds);
         left > 0 && game_status(trial->game).outcome == OUTCOME_UNFINISHED; left--) {
        trial_step(trial);
    }
    return game_status(trial->game);
}

GameStatus trial_play(const TrialDef *def) {
    Trial trial = trial_start(def);
    GameStatus status = trial_run(&trial, 20);
    trial_end(&trial);
    return status;
}

Vec3 trial_core(const Trial *trial) {
    const Machine *machine = challenge_machine(trial->challenge);
    return machine_part_pose(machine, machine_core(machine)).position;
}

ByBody trial_prop_body(const Trial *trial, const char *id) {
    const Course *course = challenge_course(trial->challenge);
    int prop = layout_find_prop(course->layout, id);
    assert_true(prop >= 0);
    return course_thing(course, THING_PROP, prop)->body;
}

Vec3 trial_prop(const Trial *trial, const char *id) {
    return by_body_pose(trial->game->physics, trial_prop_body(trial, id)).position;
}

Vec3 trial_prop_velocity(const Trial *trial, const char *id) {
    return by_body_velocity(trial->game->physics, trial_prop_body(trial, id));
}

Vec3 trial_thing(const Trial *trial, ThingKind kind, int index) {
    ByBody body = course_thing(challenge_course(trial->challenge), kind, index)->body;
    return by_body_pose(trial->game->physics, body).position;
}
