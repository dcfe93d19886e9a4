// What a machine will do, measured before it runs: how far each joint carries what is bolted on its
// far side, how far a sensor sees and a magnet reaches, and how its thrusters push. All is in the
// grid's frame.
#pragma once

#include "machine/structure.h"

typedef enum {
    ENVELOPE_NONE,
    ENVELOPE_ARC,  // `tip` swings about `axis` through `centre`, from `low` to `high` radians
    ENVELOPE_LINE, // `tip` slides along `axis`, from `low` to `high` metres
} EnvelopeKind;

typedef struct {
    EnvelopeKind kind;
    Vec3 centre, axis, tip;
    float low, high;
    bool endless; // it turns right round
} Envelope;

Envelope envelope_of(const Blueprint *blueprint, const Structure *structure, int part);
Vec3 envelope_point(const Envelope *envelope, float travel);

typedef struct {
    char text[160];
} EnvelopeWords;

// The same as a sentence: "Swings from -35° to 110°." Empty if there is nothing to say.
EnvelopeWords envelope_words(const Blueprint *blueprint, const Structure *structure, int part);

// Every thruster at full throttle.
typedef struct {
    Vec3 force, centre; // the second is the middle of the thrusters, weighted by their force
    float total;        // N, whichever way each pushes
} Thrust;

Thrust thrust_of(const Blueprint *blueprint);
// The way that it mostly pushes the machine, "up" or "forward"; "" if it cancels out.
const char *thrust_way(const Thrust *thrust);
// A key whose thrusters neither push nor turn the machine, as they oppose each other; or KEY_NONE.
Key thrust_stalemate(const Blueprint *blueprint);
