// A level's rules as they bear on building, and in words. What they forbid during a run is judged
// by "challenge/referee.h".
#pragma once

#include "challenge/level.h"
#include "machine/blueprint.h"
#include "machine/catalogue.h"

enum {
    RULE_NOTE_LIMIT = 16
};

// One rule in force, for a card, a brief or a listing.
typedef struct {
    const char *id; // a ban's "flight", or "no-input", "one-go"...
    bool is_ban;
    char label[40];    // "No flight", "30 s limit"
    char meaning[120]; // a sentence
} RuleNote;

typedef struct {
    RuleNote items[RULE_NOTE_LIMIT]; // bans first
    int count;
} RuleNotes;

RuleNotes rules_notes(const Level *level);

// False, with "Lift Rotor is banned here: no flight", if the level bans that type of part.
bool rules_allow_part(const Level *level, const PartType *type, Error *why_not);
// False if the machine may not start: no core, over budget, too tall, a banned part, or not the
// one that the level insists on. `problems`, which may be NULL, gets every reason.
bool rules_admit(const Level *level, const Blueprint *blueprint, const Catalogue *catalogue,
                 Problems *problems);
// False if it is over the mass cap, which lets it start and then fails it at once.
bool rules_allow_mass(const Level *level, const Blueprint *blueprint, Error *why_not);

// Fun mode: takes the rules, the keep-outs and the limit on fuel off, and leaves the rest.
void rules_lift(Level *level);
