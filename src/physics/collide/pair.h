// Finds the contacts between a dynamic body and one other body or piece of scenery.
#pragma once

#include "physics/collide/space.h"

#define ABSENT_GAP 1000.0f // of a point that a contact does not have

// What the solver needs of a contact besides its record. It lasts one step.
typedef struct {
    float gaps[CONTACT_POINTS]; // now
    Vec3 belt;                  // how the other surface runs against the owner's
    float friction;
    float restitution;
} Grip;

typedef ARRAY(Grip) Grips;

// The two forms behind a contact.
typedef struct {
    const Placed *own, *other;
} Sides;

static inline bool are_solid_together(Sides sides) {
    const Surface *a = &sides.own->surface, *b = &sides.other->surface;
    return !((a->flags | b->flags) & SURFACE_SENSOR) && surfaces_meet(a, b);
}

// The contacts of one owner, as they are found. The three lists run in step.
typedef struct {
    const State *state;
    Space *space;
    ARRAY(Contact) contacts;
    Grips grips;
    ARRAY(Sides) sides;
    bool reports;               // set when a contact that reports is found
    ARRAY(const Placed *) near; // scratch
} Finder;

void finder_destroy(Finder *finder);
void finder_clear(Finder *finder);

// `owner` is dynamic. Each contact starts from the owner's old one of the same name, if any.
void finder_add_body(Finder *finder, uint32_t owner, uint32_t other);
void finder_add_scenery(Finder *finder, uint32_t owner);

// Drops the contacts with edges that are hidden in a flat surface, from `first` on.
void finder_drop_seams(Finder *finder, int first);
