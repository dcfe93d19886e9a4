#include "challenge/challenge.h"

#include "base/hash.h"
#include "base/random.h"
#include "challenge/director.h"
#include "challenge/referee.h"
#include "challenge/rules.h"
#include "challenge/sortie.h"
#include "game/report.h"
#include "machine/blueprint_file.h"
#include "machine/computer.h"

#define MACHINE_GROUP 1
#define QUIETEST_IMPACT 0.5f // N·s: anything less makes no event

// All that a challenge adds to the state of its course, its machine and its world. Flat.
typedef struct {
    uint32_t clock;
    Verdict verdict;
    Goals goals;
    Director director;
} Progress;

struct Challenge {
    Game game;
    Level level;
    Course course;
    Machine *machine;
    Sortie *sortie; // NULL unless the level has air
    Progress progress;
    GameSnapshot start; // what a respawn goes back to

    // Worked out afresh whenever they are needed, so not state.
    ARRAY(ByBody) bodies;
    ARRAY(Vec3) parts;
};

// ---- Looking ----

// `props` has room for COURSE_PROP_LIMIT.
static Situation situation_of(const Challenge *challenge, Vec3 *props) {
    const Machine *machine = challenge->machine;
    for (int i = 0; i < challenge->course.props.count; i++) {
        props[i] = course_prop_position(&challenge->course, challenge->game.physics, i);
    }
    Situation situation = {&challenge->course, props, machine != NULL,
                           .clock = challenge->progress.clock};
    if (machine) {
        situation.core = machine_part_pose(machine, machine_core(machine)).position;
    }
    if (challenge->sortie) {
        situation.flight = challenge_flight(challenge);
    }
    return situation;
}

static Vec3 wind_at(const void *context, Vec3 place) {
    const Challenge *challenge = context;
    Vec3 wind = course_wind_at(&challenge->course, place);
    return challenge->sortie ? vec3_add(wind, air_velocity(challenge_air(challenge), place)) : wind;
}

static Visitors machine_as_visitor(const Challenge *challenge) {
    return (Visitors){challenge->bodies.items, challenge->bodies.count, challenge->parts.items,
                      challenge->parts.count};
}

// Only plates and keep-outs look at single parts.
static void make_room_for_machine(Challenge *challenge) {
    const Layout *layout = &challenge->level.layout;
    const Machine *machine = challenge->machine;
    for (int i = 0; i < machine_structure(machine)->body_count; i++) {
        ARRAY_PUSH(&challenge->bodies, machine_body(machine, i));
    }
    if (layout->plates.count + layout->keepouts.count > 0) {
        ARRAY_RESIZE(&challenge->parts, machine_blueprint(machine)->parts.count);
    }
}

// ---- A tick ----

static void respawn(Challenge *challenge) {
    Game *game = &challenge->game;
    uint32_t tick = game->tick;
    uint32_t seed = random_next(&(Random){challenge->course.seed});
    game_restore(game, &challenge->start);
    game->tick = tick;
    course_reseed(&challenge->course, game->physics, seed);
    ARRAY_PUSH(&game->events, (GameEvent){GAME_RESPAWNED, .position = challenge->level.spawn});
}

static void work_machine(Challenge *challenge, const InputFrame *input) {
    Machine *machine = challenge->machine;
    machine_sense(machine);
    computer_think(machine, WAYPOINTS_OF(&challenge->level.layout.zones, id));
    for (int i = 0; i < input->write_count; i++) {
        machine_write(machine, input->writes[i].part, input->writes[i].port,
                      input->writes[i].value);
    }
    const Controls *controls = &input->controls;
    Controls in_flight;
    if (challenge->sortie) {
        sortie_before_machine(challenge->sortie);
        in_flight = sortie_controls(challenge->sortie, controls);
        controls = &in_flight;
    }
    machine_act(machine, challenge->level.rules.hands_off ? NULL : controls);
    game_report_machine(&challenge->game, machine, 0);
}

// A course with no machine on it still has its clock and its triggers, but never ends.
static void judge(Challenge *challenge, bool finishes) {
    Game *game = &challenge->game;
    Progress *progress = &challenge->progress;
    const Level *level = &challenge->level;
    progress->clock++;
    Vec3 props[COURSE_PROP_LIMIT];
    Situation situation = situation_of(challenge, props);
    goals_update(&progress->goals, level, &situation, &game->events);
    director_fire(&progress->director, level, &situation, &progress->goals, &challenge->course,
                  game->physics, challenge->sortie ? sortie_air(challenge->sortie) : NULL,
                  &game->events);
    if (!challenge->machine) {
        return;
    }
    progress->verdict =
        referee_judge(&(Evidence){level, challenge->machine, game->physics, &situation,
                                  &progress->goals, challenge->parts.items, finishes});
    if (progress->verdict.ending) {
        ARRAY_PUSH(&game->events, (GameEvent){GAME_ENDED, .position = situation.core});
    } else if (referee_calls_respawn(level, situation.core)) {
        respawn(challenge);
    }
}

static void step(Game *game, const InputFrame *input) {
    Challenge *challenge = (Challenge *)game;
    if (input->respawn && !challenge->level.rules.no_respawn) {
        respawn(challenge);
        return;
    }
    Visitors visitors = machine_as_visitor(challenge);
    course_before_step(&challenge->course, game->physics, &visitors, &game->events);
    if (challenge->machine) {
        work_machine(challenge, input);
    }
    if (challenge->sortie) {
        sortie_before_step(challenge->sortie);
    }
    by_world_step(game->physics);
    game_report_impacts(game, QUIETEST_IMPACT);
    if (challenge->sortie) {
        sortie_after_step(challenge->sortie, &game->events);
    }
    for (int i = 0; i < challenge->parts.count; i++) {
        challenge->parts.items[i] = machine_part_pose(challenge->machine, i).position;
    }
    course_after_step(&challenge->course, game->physics, &visitors, &game->events);
    director_age(&challenge->progress.director, &challenge->level);
    if (!challenge->progress.verdict.ending) {
        judge(challenge, input->finish);
    }
}

// ---- The rest of the game interface ----

static GameStatus status(const Game *game) {
    const Challenge *challenge = (const Challenge *)game;
    GameStatus result =
        verdict_status(challenge->progress.verdict, &challenge->level, challenge->machine);
    result.clock = challenge->progress.clock;
    return result;
}

static int pose_count(const Game *game) {
    const Challenge *challenge = (const Challenge *)game;
    return course_pose_count(&challenge->course) + challenge->bodies.count;
}

static void poses(const Game *game, Pose *out) {
    const Challenge *challenge = (const Challenge *)game;
    course_poses(&challenge->course, game->physics, out);
    for (int i = 0; i < challenge->bodies.count; i++) {
        out[course_pose_count(&challenge->course) + i] = machine_grid_pose(challenge->machine, i);
    }
}

static PortValue read_port(const Game *game, int part, int port) {
    const Machine *machine = ((const Challenge *)game)->machine;
    return machine ? machine_read(machine, part, port) : (PortValue){0};
}

static uint64_t hash_state(const Game *game, uint64_t hash) {
    const Challenge *challenge = (const Challenge *)game;
    hash = hash_bytes(hash, &challenge->progress, sizeof challenge->progress);
    hash = course_hash(&challenge->course, hash);
    hash = challenge->sortie ? sortie_hash(challenge->sortie, hash) : hash;
    return challenge->machine ? machine_hash(challenge->machine, hash) : hash;
}

static void save(const Game *game, Bytes *out) {
    const Challenge *challenge = (const Challenge *)game;
    bytes_append(out, &challenge->progress, sizeof challenge->progress);
    course_save(&challenge->course, out);
    if (challenge->machine) {
        machine_save(challenge->machine, out);
    }
    if (challenge->sortie) {
        sortie_save(challenge->sortie, out);
    }
}

// Either can fail, so the machine is put back if the air does.
static bool load_machine_and_air(Challenge *challenge, ByteReader *reader) {
    Machine *machine = challenge->machine;
    Bytes before = {0};
    if (machine && challenge->sortie) {
        machine_save(machine, &before);
    }
    bool loaded = (!machine || machine_load(machine, reader)) &&
                  (!challenge->sortie || sortie_load(challenge->sortie, reader));
    if (!loaded && before.size > 0) {
        machine_load(machine, &(ByteReader){before.data, before.size});
    }
    bytes_destroy(&before);
    return loaded;
}

static bool load(Game *game, ByteReader *reader) {
    Challenge *challenge = (Challenge *)game;
    Progress progress;
    Bytes before = {0};
    course_save(&challenge->course, &before);
    bool loaded = bytes_read(reader, &progress, sizeof progress) &&
                  verdict_is_sound(progress.verdict, &challenge->level, challenge->machine) &&
                  course_load(&challenge->course, reader) &&
                  load_machine_and_air(challenge, reader);
    if (loaded) {
        challenge->progress = progress;
    } else {
        course_load(&challenge->course, &(ByteReader){before.data, before.size});
    }
    bytes_destroy(&before);
    return loaded;
}

static void destroy(Game *game) {
    Challenge *challenge = (Challenge *)game;
    game_snapshot_destroy(&challenge->start);
    sortie_destroy(challenge->sortie);
    if (challenge->machine) {
        machine_destroy(challenge->machine);
    }
    course_destroy(&challenge->course);
    level_destroy(&challenge->level);
    ARRAY_FREE(&challenge->bodies);
    ARRAY_FREE(&challenge->parts);
    memory_free(challenge);
}

static const GameKind challenge_kind = {step,       status, pose_count, poses,  read_port,
                                        hash_state, save,   load,       destroy};

// ---- Making one ----

static uint64_t hash_document(uint64_t hash, Json *json) {
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    hash = hash_bytes(hash, text.data, text.size);
    bytes_destroy(&text);
    json_destroy(json);
    return hash;
}

static bool add_machine(Challenge *challenge, const ChallengeDef *def, Error *error) {
    Problems reasons = {0};
    if (rules_admit(&challenge->level, def->blueprint, def->catalogue, &reasons)) {
        MachineDef machine = {def->blueprint, level_start(&challenge->level), MACHINE_GROUP};
        challenge->machine = machine_create(challenge->game.physics, &machine, error);
    } else {
        error_set(error, "%s", reasons.items[0].message);
    }
    problems_destroy(&reasons);
    if (challenge->machine) {
        make_room_for_machine(challenge);
        machine_set_wind(challenge->machine, wind_at, challenge);
        challenge->game.identity =
            hash_document(challenge->game.identity, blueprint_write(def->blueprint));
    }
    return challenge->machine;
}

static bool add_air(Challenge *challenge, const ChallengeDef *def, Error *error) {
    challenge->sortie =
        sortie_create(&(SortieDef){&challenge->course, challenge->game.physics, challenge->machine,
                                   def->unseen, def->stilled, def->felt_air},
                      error);
    return challenge->sortie;
}

Challenge *challenge_create(const ChallengeDef *def, Error *error) {
    Challenge *challenge = memory_zeroed(1, sizeof *challenge);
    Level *level = &challenge->level;
    level_copy(level, def->level);
    level_tidy(level, NULL); // a draft from the builder may not be
    if (def->fun) {
        rules_lift(level);
    }
    challenge->game = (Game){
        .kind = &challenge_kind,
        .physics = by_world_create(&(ByWorldDef){.gravity = {0, level->layout.gravity, 0}}),
        // The first seed is no state, but the heaps lie by it after every respawn.
        .identity = hash_document(def->seed, level_write(level)),
    };
    course_create(&challenge->course, challenge->game.physics,
                  &(CourseDef){&level->layout, def->seed, def->seed});
    if ((def->blueprint && !add_machine(challenge, def, error)) ||
        (level->layout.has_air && !add_air(challenge, def, error))) {
        challenge_destroy(challenge);
        return NULL;
    }
    challenge->progress.verdict = referee_at_start(level, challenge->machine);
    challenge->start = game_snapshot(&challenge->game);
    return challenge;
}

void challenge_destroy(Challenge *challenge) {
    game_destroy(challenge ? &challenge->game : NULL);
}

// ---- For screens ----

Game *challenge_game(Challenge *challenge) {
    return &challenge->game;
}

const ByWorld *challenge_physics(const Challenge *challenge) {
    return challenge->game.physics;
}

const Level *challenge_level(const Challenge *challenge) {
    return &challenge->level;
}

const Course *challenge_course(const Challenge *challenge) {
    return &challenge->course;
}

const Machine *challenge_machine(const Challenge *challenge) {
    return challenge->machine;
}

uint32_t challenge_seed(const Challenge *challenge) {
    return challenge->course.seed;
}

const Air *challenge_air(const Challenge *challenge) {
    return challenge->sortie ? sortie_air(challenge->sortie) : NULL;
}

FlightStatus challenge_flight(const Challenge *challenge) {
    const Level *level = &challenge->level;
    const Goals *goals = &challenge->progress.goals;
    FlightStatus flight = sortie_status(challenge->sortie);
    for (int i = 0; i < level->objectives.count && flight.target < 0; i++) {
        const Objective *objective = &level->objectives.items[i];
        if (!objective->fails && !goals->done[i] && !goals_locked(goals, level, i)) {
            flight.target = LAYOUT_FIND(&level->layout.slice.pads, objective->pad);
        }
    }
    return flight;
}

GoalStatus challenge_goal(const Challenge *challenge, int objective) {
    const Level *level = &challenge->level;
    const Goals *goals = &challenge->progress.goals;
    Vec3 props[COURSE_PROP_LIMIT];
    Situation situation = situation_of(challenge, props);
    return (GoalStatus){goals->done[objective], goals_locked(goals, level, objective),
                        goals_held(goals, level, objective),
                        objective_measure(&level->objectives.items[objective], &situation)};
}

const Action *challenge_dialogue(const Challenge *challenge, float *age) {
    return director_showing(&challenge->progress.director, &challenge->level, ACTION_SAY, age);
}

const Action *challenge_camera(const Challenge *challenge, float *age) {
    return director_showing(&challenge->progress.director, &challenge->level, ACTION_CAMERA, age);
}
