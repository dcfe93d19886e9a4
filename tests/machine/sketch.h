// Machines written briefly, for tests.
//
//     Blueprint cart = sketch_blueprint(catalogue, "core 0 0 0; wheel -1 0 0 r4 #near {'power':
//     2}");
//
// A part is its type and cell, and then, if need be, its rotation, its id and its config.
#pragma once

#include "machine/blueprint_file.h"
#include "support/check.h"
#include "support/quoted.h"

// The ladder rover, with this config on each wheel.
#define SKETCH_ROVER(config)                                                                       \
    "core 0 0 0; beam 0 0 1; beam 0 0 -1; wheel 2 0 1 #left " config "; wheel 2 0 -1 " config      \
    "; wheel -2 0 1 r4 #right " config "; wheel -2 0 -1 r4 " config ";"

Json *sketch_file(const char *path); // from the project's root
// Fails the test if the reader finds any problem.
Blueprint sketch_blueprint(const Catalogue *catalogue, const char *parts);
void sketch_install(Catalogue *catalogue, Json *pack); // and destroys it

// The part with this id, or else the first of this type.
int sketch_find(const Blueprint *blueprint, const char *name);
// Fails the test unless one of them contains these words.
void assert_problem(const Problems *problems, const char *words);
void assert_no_problems(const Problems *problems);

// A core, and parts of every kind placed, turned, set and bound at random, each touching another.
Blueprint sketch_random(const Catalogue *catalogue, uint32_t seed, int most_parts);

// A pack whose parts are jumbles of the fields of those in `sample`, some under the wrong keys.
Json *sketch_random_pack(const Json *sample, uint32_t seed);

// For cmocka_run_group_tests: they make `*state` the shipped catalogue.
int sketch_set_up(void **state);
int sketch_tear_down(void **state);
