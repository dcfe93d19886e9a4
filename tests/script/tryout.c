#include "script/tryout.h"

#include "game/key_script.h"
#include "machine/blueprint_file.h"
#include "script/scripted.h"
#include "support/check.h"

enum {
    PATIENCE = 5 * BY_TICKS_PER_SECOND
};

#define LEAST_SECONDS 30.0f // or the level's par
#define STILL 0.1f          // metres, in that time

Levels levels_of_campaign(void) {
    Levels levels = {0};
    for (int i = 0; i < campaign_count(); i++) {
        Level level;
        campaign_level(&level, i);
        ARRAY_PUSH(&levels, level);
    }
    return levels;
}

void levels_destroy(Levels *levels) {
    ARRAY_EACH (level, levels) {
        level_destroy(level);
    }
    ARRAY_FREE(levels);
}

bool level_is_lesson(const Level *level) {
    return chapter_info(level->chapter)->teaches;
}

bool level_has_draws(const Level *level) {
    return level->layout.movers.count + level->layout.heaps.count + level->layout.shuffles.count >
           0;
}

const Json *level_proof_machine(const Level *level) {
    return level->proof.machine ? level->proof.machine : level->machine;
}

// Whether something may yet happen by the clock, however still all is now.
static bool has_more_to_come(const Level *level, GameStatus status) {
    float last = level->is_scored && status.score > 0 ? level->scoring.seconds : 0;
    ARRAY_EACH (objective, &level->objectives) {
        last = scalar_max(last, objective->type == OBJECTIVE_SURVIVED ? objective->seconds : 0);
    }
    ARRAY_EACH (trigger, &level->triggers) {
        last = scalar_max(last, trigger->seconds);
    }
    ARRAY_EACH (launcher, &level->layout.launchers) {
        last = scalar_max(last, launcher->first + launcher->gap * (float)launcher->balls.count);
    }
    return seconds_from_ticks(status.clock) <= last + 1;
}

// Whether the machine or a prop has moved since `poses` were taken, or an objective is being held.
// Takes them anew.
static bool stirs(Challenge *challenge, Pose *poses) {
    Game *game = challenge_game(challenge);
    const Course *course = challenge_course(challenge);
    int count = game_pose_count(game);
    Pose *now = memory_zeroed((size_t)count, sizeof *now);
    game_poses(game, now);
    bool moved = false;
    for (int i = 0; i < count; i++) {
        bool is_gadget = i >= course->first[THING_MOVER] && i < course_pose_count(course);
        moved |= !is_gadget && vec3_distance(now[i].position, poses[i].position) > STILL;
        poses[i] = now[i];
    }
    for (int i = 0; i < challenge_level(challenge)->objectives.count; i++) {
        GoalStatus goal = challenge_goal(challenge, i);
        moved |= goal.held > 0 && !goal.done;
    }
    memory_free(now);
    return moved;
}

// A pilot that fails at once has pressed nothing, and doing nothing is tried by itself. One that
// fails later is given a while to coast.
static bool is_hopeless(Challenge *challenge, const ScriptFault *fault, Pose *poses) {
    const Game *game = challenge_game(challenge);
    if (fault && (game->tick == 1 || game->tick > fault->tick + PATIENCE)) {
        return true;
    }
    return game->tick % PATIENCE == 0 && !stirs(challenge, poses) &&
           !has_more_to_come(challenge_level(challenge), game_status(game));
}

static GameStatus play(Challenge *challenge, const Tryout *tryout) {
    Game *game = challenge_game(challenge);
    Bytes pilot = proof_pilot_text(tryout->driver);
    Scripted *scripted = scripted_create(&(ScriptedDef){challenge, (const char *)pilot.data});
    Pose *poses = memory_zeroed((size_t)game_pose_count(game), sizeof *poses);
    ProofPlayback playback = {json_first(tryout->driver->recording)};
    KeyScript keys;
    InputFrame input = {0};
    assert_true(key_script_parse(&keys, tryout->driver->keys, NULL));
    while (!game_status(game).outcome && game->tick < ticks_from_seconds(tryout->seconds)) {
        key_script_apply(&keys, game->tick, &input.controls);
        proof_play(&playback, game->tick, &input);
        scripted_step(scripted, &input);
        if (tryout->gives_up && is_hopeless(challenge, scripted_fault(scripted), poses)) {
            break;
        }
    }
    GameStatus status = game_status(game);
    Error fault;
    if (scripted_explain_fault(scripted, &fault)) {
        text_copy(status.reason, sizeof status.reason, fault.message);
    }
    ARRAY_FREE(&keys);
    memory_free(poses);
    scripted_destroy(scripted);
    bytes_destroy(&pilot);
    return status;
}

GameStatus tryout_play(const Tryout *tryout) {
    Catalogue *catalogue = catalogue_create();
    Blueprint blueprint;
    Error refusal;
    GameStatus status = {0};
    assert_true(blueprint_read(&blueprint, tryout->machine, catalogue, NULL, NULL));
    Challenge *challenge = challenge_create(
        &(ChallengeDef){tryout->level, &blueprint, catalogue, tryout->seed}, &refusal);
    if (challenge) {
        status = play(challenge, tryout);
    } else {
        text_copy(status.reason, sizeof status.reason, refusal.message);
    }
    challenge_destroy(challenge);
    blueprint_destroy(&blueprint);
    catalogue_destroy(catalogue);
    return status;
}

bool tryout_wins(const Level *level, const Json *machine, const Proof *driver) {
    Tryout tryout = {level,           machine, driver, 1, scalar_max(level->par + 1, LEAST_SECONDS),
                     .gives_up = true};
    return tryout_play(&tryout).outcome == OUTCOME_WON;
}
