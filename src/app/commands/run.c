#include "app/runs/maze_run.h"
#include "app/runs/run_record.h"
#include "app/runs/run_request.h"
#include "app/runs/run_result.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    RunRequest asked;
    Challenge *challenge; // NULL if the rules refused the machine
    AttemptResult result;
} Run;

static Json *describe_core(const Machine *machine) {
    Pose pose = machine_part_pose(machine, machine_core(machine));
    // The machine's own forward and up, however its core was turned when it was placed.
    int body = machine_structure(machine)->links.items[machine_core(machine)].body;
    Quat facing = machine_grid_pose(machine, body).rotation;
    Json *json = json_new_object();
    json_set(json, "position", json_new_vec3(pose.position));
    json_set(json, "velocity",
             json_new_vec3(machine_part_velocity(machine, machine_core(machine))));
    json_set(json, "forward", json_new_vec3(quat_rotate(facing, vec3(0, 0, 1))));
    json_set(json, "up", json_new_vec3(quat_rotate(facing, vec3(0, 1, 0))));
    return json;
}

static void describe_course(Json *result, const Challenge *challenge) {
    const Course *course = challenge_course(challenge);
    const ByWorld *physics = challenge_physics(challenge);
    const Level *level = challenge_level(challenge);
    Json *props = json_set(result, "props", json_new_object());
    for (int i = 0; i < course->props.count; i++) {
        ByBody body = course_thing(course, THING_PROP, i)->body;
        Json *prop = json_set(props, course->props.items[i].id, json_new_object());
        json_set(prop, "position", json_new_vec3(course_prop_position(course, physics, i)));
        json_set(prop, "velocity", json_new_vec3(by_body_velocity(physics, body)));
    }
    Json *objectives = json_set(result, "objectives", json_new_list());
    for (int i = 0; i < level->objectives.count; i++) {
        Json *objective = json_push(objectives, json_new_object());
        json_set(objective, "label",
                 json_new_text(objective_label(&level->objectives.items[i]).text));
        json_set(objective, "done", json_new_flag(challenge_goal(challenge, i).done));
    }
}

static Json *describe_flight(const Challenge *challenge) {
    FlightStatus flight = challenge_flight(challenge);
    const Pad *pads = air_slice(challenge_air(challenge))->pads.items;
    Json *json = json_new_object();
    json_set(json, "fuel", json_new_thousandths(flight.fuel));
    json_set(json, "wind", json_new_vec3(flight.wind));
    json_set(json, "crashed", json_new_flag(flight.crashed));
    json_set(json, "pad", flight.pad < 0 ? json_new_null() : json_new_text(pads[flight.pad].id));
    return json;
}

static void print_json(const Run *run) {
    Challenge *challenge = run->challenge;
    Json *result = json_new_object();
    run_result_describe(result, &run->result);
    json_set(result, "seed", json_new_number(run->result.seed));
    json_set(result, "cost", json_new_number(blueprint_cost(&run->asked.setup.blueprint)));
    json_set(result, "mass", json_new_thousandths(blueprint_mass(&run->asked.setup.blueprint)));
    json_set(result, "core",
             challenge ? describe_core(challenge_machine(challenge)) : json_new_null());
    if (challenge) {
        describe_course(result, challenge);
        if (challenge_air(challenge)) {
            json_set(result, "flight", describe_flight(challenge));
        }
    } else {
        json_set(result, "props", json_new_object());
        json_set(result, "objectives", json_new_list());
    }
    command_print_json(result);
}

static void print_for_people(const Run *run) {
    const GameStatus *status = &run->result.status;
    if (!run->challenge) {
        printf("%s: refused. %s.\n", run->asked.level.name, status->reason);
        return;
    }
    printf("%s: %s at %.2f s. %s.\n", run->asked.level.name, outcome_name(status->outcome),
           (double)seconds_from_ticks(status->clock), status->reason);
    for (int i = 0; i < run->asked.level.objectives.count; i++) {
        const Objective *objective = &run->asked.level.objectives.items[i];
        GoalStatus goal = challenge_goal(run->challenge, i);
        printf("  [%c] %s%s", goal.done ? 'x' : ' ', objective->fails ? "Avoid: " : "",
               objective_label(objective).text);
        if (goal.measure.wanted > 0) {
            printf(" (%d of %d)", goal.measure.count, goal.measure.wanted);
        } else if (!goal.done && !objective->fails && goal.measure.distance > 0) {
            printf(" (%.1f m to go)", (double)goal.measure.distance);
        }
        putchar('\n');
    }
    printf("%s: cost %d, %.2f kg. Seed %" PRIu32 ", hash %s.\n",
           blueprint_name(&run->asked.setup.blueprint), blueprint_cost(&run->asked.setup.blueprint),
           (double)blueprint_mass(&run->asked.setup.blueprint), run->asked.setup.seed,
           run_result_hash(&run->result).text);
}

static ExitStatus run_level(Document *document, const Arguments *arguments, Error *error) {
    Run run = {0};
    RunRecord record;
    ExitStatus exit_status = STATUS_BAD_INPUT;
    if (run_request_read_from(&run.asked, document, arguments, error) &&
        run_record_open(&record, arguments, run.asked.seconds, error)) {
        AttemptDef def = run_request_attempt(&run.asked);
        Attempt *attempt = attempt_create(&def);
        run_record_play(&record, attempt);
        run.challenge = attempt_challenge(attempt);
        run.result = attempt_result(attempt);
        run_result_explain(&run.result, run.asked.seconds);
        (arguments->json ? print_json : print_for_people)(&run);
        if (run_record_close(&record, &def.challenge, error)) {
            exit_status = run.result.status.outcome == OUTCOME_WON ? STATUS_FINE : STATUS_FAILED;
        }
        attempt_destroy(attempt);
    }
    run_request_destroy(&run.asked);
    return exit_status;
}

static ExitStatus run_document(const Arguments *arguments, Error *error) {
    Document document;
    if (!documents_open(&document, arguments_operand(arguments, 0), error)) {
        return STATUS_BAD_INPUT;
    }
    ExitStatus status = document.kind == DOCUMENT_MAZE ? maze_run(document.root, arguments, error)
                                                       : run_level(&document, arguments, error);
    document_destroy(&document);
    return status;
}

const Command run_command = {
    .name = "run",
    .operands = "LEVEL",
    .summary = "Plays a level or a maze with no window, as fast as it can",
    .details = "The exit status is 0 if it is won, and 1 if it is lost, unfinished or refused.",
    .example = "boltyard run loading-bay --machine rover --keys \"0:+W 5:-W\"",
    .options =
        {
            {"--machine", "M", "the machine; leave it out if the level supplies one or has air"},
            {"--keys", "SCRIPT", "such as \"0:+W 2.5:-W\": at that second, press or release a key"},
            {"--pilot", "F.lua", "a script that watches the run and presses keys"},
            {"--program", "F.lua", "put this script in the machine's Computer"},
            {"--proof", NULL, "the level's own winning machine and keys, unless others are given"},
            {"--seed", "N", "for the level's random draws (default 1)"},
            {"--seconds", "S", "stop there (default 600)"},
            {"--fun", NULL, "take the rules off"},
            {"--pack", "DOC", "load a parts pack", .repeats = true},
            {"--record", "F", "write the replay", .writes = true},
            {"--trace", "F.csv", "write a row a tick: the hash, the core, the props and the ports",
             .writes = true},
        },
    .run = run_document,
};
