// What a level with air adds to a challenge: the air and the bodies act on each other, the bodies
// keep to the slice's plane, and the machine burns fuel, lands or crashes.
//
//     sortie_before_machine(sortie);
//     machine_act(machine, &controls);
//     sortie_before_step(sortie);
//     by_world_step(physics);
//     sortie_after_step(sortie, &events);
#pragma once

#include "challenge/flight_status.h"
#include "course/air/air.h"
#include "course/course.h"
#include "machine/machine.h"

typedef struct Sortie Sortie;

// All must outlive the sortie.
typedef struct {
    const Course *course; // whose layout has a slice
    ByWorld *physics;
    Machine *machine;     // may be NULL
    bool unseen, stilled; // as for AirDef
    // If given, the bodies are dragged by this air and stir it, in place of the sortie's own. Its
    // owner steps it, and it is no part of the state: such a run can be watched, but not replayed.
    Air *felt_air;
} SortieDef;

// NULL if the machine would start in the rock.
Sortie *sortie_create(const SortieDef *def, Error *error);
void sortie_destroy(Sortie *sortie);
Air *sortie_air(const Sortie *sortie);

// The arrows press W, A, S and D, and Space presses W, unless the machine has a use for them. A
// wreck has no keys.
Controls sortie_controls(const Sortie *sortie, const Controls *pressed);

void sortie_before_machine(Sortie *sortie);
void sortie_before_step(Sortie *sortie);
void sortie_after_step(Sortie *sortie, GameEvents *events);

FlightStatus sortie_status(const Sortie *sortie); // with no `target`

void sortie_save(const Sortie *sortie, Bytes *out);
bool sortie_load(Sortie *sortie, ByteReader *reader); // on failure nothing has changed
uint64_t sortie_hash(const Sortie *sortie, uint64_t hash);
