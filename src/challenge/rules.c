#include "challenge/rules.h"

#include "machine/blueprint_file.h"

// Masses are sums of floats: a machine of exactly the cap must not fail by their rounding.
#define MASS_SLACK 0.001f

// In the order of PartBan's bits.
static const struct {
    const char *id, *label, *meaning;
} bans[] = {
    {"flight", "No flight", "Rotors, thrusters and flight controllers are banned."},
    {"wheels", "No wheels", "Wheels and castors are banned."},
    {"grabber", "No grabbers", "Anything that grabs is banned."},
    {"coupling", "No couplings", "Couplings are banned."},
};

// ---- In words ----

// `label` and `meaning` may each have a %s, for `amount`.
static void note(RuleNotes *notes, bool in_force, const char *id, const char *label,
                 const char *meaning, float amount) {
    if (in_force) {
        RuleNote *added = &notes->items[notes->count++];
        added->id = id;
        text_format(added->label, sizeof added->label, label, text_of_float(amount).text);
        text_format(added->meaning, sizeof added->meaning, meaning, text_of_float(amount).text);
    }
}

RuleNotes rules_notes(const Level *level) {
    const Rules *rules = &level->rules;
    RuleNotes notes = {0};
    for (int i = 0; i < COUNT_OF(bans); i++) {
        note(&notes, rules->bans >> i & 1, bans[i].id, bans[i].label, bans[i].meaning, 0);
    }
    for (int i = 0; i < notes.count; i++) {
        notes.items[i].is_ban = true;
    }
    note(&notes, rules->hands_off, "no-input", "No input",
         "Keys do nothing: the machine has to run itself.", 0);
    note(&notes, rules->no_contact, "no-contact", "No touching",
         "Touching anything, even the ground, loses the run.", 0);
    note(&notes, rules->no_bumps, "no-bumps", "No bumps",
         "Touching anything but the ground loses the run.", 0);
    note(&notes, rules->no_respawn, "one-go", "One go", "There is no respawning.", 0);
    note(&notes, rules->deadline > 0, "deadline", "%s s limit", "The run is lost after %s seconds.",
         rules->deadline);
    note(&notes, rules->mass_cap > 0, "mass-cap", "%s kg at most",
         "The machine may weigh %s kg at most.", rules->mass_cap);
    note(&notes, rules->height_cap > 0, "height-cap", "%s high at most",
         "The machine may be built no more than %s high, in cells.", (float)rules->height_cap);
    note(&notes, level->layout.keepouts.count > 0, "keep-out", "Keep out",
         "No part of the machine may enter a hatched box.", 0);
    note(&notes, level->catch_floor > 0, "catch-floor", "No drops",
         "A load that falls below %s m loses the run.", level->catch_floor);
    note(&notes, rules->machine_locked, "set-machine", "Set machine",
         "The machine is supplied. Tune it and program it, but do not rebuild it.", 0);
    return notes;
}

// ---- Building ----

bool rules_allow_part(const Level *level, const PartType *type, Error *why_not) {
    unsigned broken = part_type_bans(type) & level->rules.bans;
    return !broken || error_set(why_not, "%s is banned here: n%s", type->name,
                                bans[__builtin_ctz(broken)].label + 1);
}

static void list_banned_parts(const Level *level, const Blueprint *blueprint, Problems *reasons) {
    ARRAY(const PartType *) named = {0};
    ARRAY_EACH (part, &blueprint->parts) {
        Error why;
        bool is_named = false;
        ARRAY_EACH (type, &named) {
            is_named = is_named || *type == part->type;
        }
        if (!is_named && !rules_allow_part(level, part->type, &why)) {
            problems_add(reasons, NULL, "%s", why.message);
            ARRAY_PUSH(&named, part->type);
        }
    }
    ARRAY_FREE(&named);
}

static bool has_like_part(const Blueprint *blueprint, const Part *wanted) {
    ARRAY_EACH (part, &blueprint->parts) {
        if (cell_equal(part->cell, wanted->cell) && part->rotation == wanted->rotation &&
            text_equal(part->type->id, wanted->type->id)) {
            return true;
        }
    }
    return false;
}

static bool is_as_supplied(const Level *level, const Blueprint *blueprint,
                           const Catalogue *catalogue) {
    Blueprint supplied = {0};
    bool same = blueprint_read(&supplied, level->machine, catalogue, NULL, NULL) &&
                supplied.parts.count == blueprint->parts.count;
    ARRAY_EACH (part, &supplied.parts) {
        same = same && has_like_part(blueprint, part);
    }
    blueprint_destroy(&supplied);
    return same;
}

bool rules_admit(const Level *level, const Blueprint *blueprint, const Catalogue *catalogue,
                 Problems *problems) {
    const Rules *rules = &level->rules;
    Problems reasons = {0};
    if (blueprint_first_with(blueprint, TRAIT_CORE) < 0) {
        problems_add(&reasons, NULL, "The machine has no core");
    }
    list_banned_parts(level, blueprint, &reasons);
    if (!rules->budget.unlimited && blueprint_cost(blueprint) > rules->budget.cost) {
        problems_add(&reasons, NULL, "The machine costs %d, over the budget of %d",
                     blueprint_cost(blueprint), (int)rules->budget.cost);
    }
    if (rules->height_cap > 0 && blueprint_height(blueprint) > rules->height_cap) {
        problems_add(&reasons, NULL, "The machine is %d cells tall, over the height limit of %d",
                     blueprint_height(blueprint), (int)rules->height_cap);
    }
    if (rules->machine_locked && !is_as_supplied(level, blueprint, catalogue)) {
        problems_add(&reasons, NULL, "This level is played with the machine that it supplies");
    }
    bool admitted = reasons.count == 0;
    problems_take(problems, NULL, &reasons);
    return admitted;
}

bool rules_allow_mass(const Level *level, const Blueprint *blueprint, Error *why_not) {
    float cap = level->rules.mass_cap, mass = blueprint_mass(blueprint);
    return cap <= 0 || mass <= cap + MASS_SLACK ||
           error_set(why_not, "The machine weighs %s kg, over the mass limit of %s kg",
                     text_of_float(scalar_round(mass * 1000) / 1000).text, text_of_float(cap).text);
}

void rules_lift(Level *level) {
    level->rules = (Rules){.budget = {LEVEL_BUDGET_LIMIT, level->rules.budget.unlimited}};
    ARRAY_FREE(&level->layout.keepouts);
    level->layout.slice.fuel = 0;
}
