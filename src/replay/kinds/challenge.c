#include "replay/kinds/challenge.h"

#include "challenge/built_in.h"
#include "machine/blueprint_file.h"

static Json *write_without_proof(const Level *level) {
    Json *json = level_write(level);
    json_remove(json, "proof");
    return json;
}

static bool uses_pack(const Blueprint *blueprint, const Pack *pack) {
    size_t length = strlen(pack->id);
    ARRAY_EACH (part, &blueprint->parts) {
        if (text_starts_with(part->type->id, pack->id) && part->type->id[length] == ':') {
            return true;
        }
    }
    return false;
}

Setup challenge_setup(const ChallengeDef *def) {
    Setup setup = {&challenge_replay_kind, write_without_proof(def->level),
                   blueprint_write(def->blueprint), .seed = def->seed, .fun = def->fun};
    for (int i = 0; i < catalogue_pack_count(def->catalogue); i++) {
        const Pack *pack = catalogue_pack_at(def->catalogue, i);
        if (uses_pack(def->blueprint, pack)) {
            setup.packs = setup.packs ? setup.packs : json_new_list();
            json_push(setup.packs, json_copy(pack->source));
        }
    }
    return setup;
}

// A respawn leaves nothing of the attempt before but its seed.
static void skip_attempts(Challenge *challenge, uint32_t attempts) {
    Game *game = challenge_game(challenge);
    for (uint32_t i = 0; i < attempts && !challenge_level(challenge)->rules.no_respawn; i++) {
        game_step(game, &(InputFrame){.respawn = true});
    }
    game->tick = 0;
    game->events.count = 0;
}

static Game *create(const Setup *setup, const Catalogue *catalogue, Error *error) {
    Level level;
    Blueprint blueprint = {0};
    if (!level_read(&level, setup->level, NULL, error)) {
        error_prefix(error, "level");
        return NULL;
    }
    Challenge *challenge = NULL;
    if (blueprint_read(&blueprint, setup->machine, catalogue, NULL, error)) {
        ChallengeDef def = {&level, &blueprint, catalogue, setup->seed, setup->fun};
        challenge = challenge_create(&def, error);
    } else {
        error_prefix(error, "machine");
    }
    blueprint_destroy(&blueprint);
    level_destroy(&level);
    if (challenge) {
        skip_attempts(challenge, setup->attempt);
    }
    return challenge ? challenge_game(challenge) : NULL;
}

static RunFacts facts(Game *game) {
    const Level *level = challenge_level(challenge_of(game));
    const Machine *machine = challenge_machine(challenge_of(game));
    const Blueprint *blueprint = machine_blueprint(machine);
    int course_poses = course_pose_count(challenge_course(challenge_of(game)));
    RunFacts out = {
        .cost = blueprint_cost(blueprint),
        .parts = blueprint->parts.count,
        .one_go = level->rules.no_respawn,
        .subject =
            course_poses + machine_structure(machine)->links.items[machine_core(machine)].body,
        .course_poses = course_poses,
    };
    text_copy(out.level_id, sizeof out.level_id, level->id);
    text_copy(out.level_name, sizeof out.level_name, level->name);
    text_copy(out.machine_name, sizeof out.machine_name, blueprint_name(blueprint));
    return out;
}

// Each body turns about the part that joins it to the rest, and all go with the core's.
static void anchors(Game *game, Anchor *out) {
    const Machine *machine = challenge_machine(challenge_of(game));
    const Blueprint *blueprint = machine_blueprint(machine);
    const PartLink *links = machine_structure(machine)->links.items;
    RunFacts known = facts(game);
    Anchor *bodies = out + known.course_poses;
    for (int jointed = 0; jointed < 2; jointed++) {
        for (int i = 0; i < blueprint->parts.count; i++) {
            if (!jointed || (links[i].host >= 0 && !links[i].seized)) {
                bodies[links[i].body] = (Anchor){cell_centre(blueprint->parts.items[i].cell),
                                                 links[i].disconnected ? -1 : known.subject};
            }
        }
    }
    out[known.subject] =
        (Anchor){cell_centre(blueprint->parts.items[machine_core(machine)].cell), -1};
}

// ---- Whose level it is

static void list_differences(Bytes *out, const Json *these, const Json *those, bool only_new) {
    JSON_EACH (member, these) {
        const Json *other = json_get(those, json_key(member));
        if (!setup_is_wording(json_key(member)) &&
            (!other || (!only_new && !json_equal(member, other)))) {
            text_append(out, "%s%s", out->size ? ", " : "", json_key(member));
        }
    }
}

static Origin origin(const Json *json, Error *difference) {
    Level level, built_in;
    if (!level_read(&level, json, NULL, NULL)) {
        return ORIGIN_CUSTOM;
    }
    const EmbeddedFile *file = built_in_level_file(level.id);
    Bytes keys = {0};
    if (file) {
        built_in_level_read(&built_in, file);
        Json *theirs = level_write(&level), *ours = level_write(&built_in);
        list_differences(&keys, theirs, ours, false);
        list_differences(&keys, ours, theirs, true);
        error_set(difference, "it differs from %s in %s", built_in.id,
                  keys.size ? (const char *)keys.data : "nothing");
        json_destroy(theirs);
        json_destroy(ours);
        level_destroy(&built_in);
    }
    Origin found = !file ? ORIGIN_CUSTOM : keys.size ? ORIGIN_ALTERED : ORIGIN_BUILT_IN;
    bytes_destroy(&keys);
    level_destroy(&level);
    return found;
}

// ---- As it runs

static bool is_the_machine(const Machine *machine, ByBody body) {
    for (int i = 0; i < machine_structure(machine)->body_count; i++) {
        ByBody own = machine_body(machine, i);
        if (own.index == body.index && own.generation == body.generation) {
            return true;
        }
    }
    return false;
}

// Settling on the ground, or on anything fixed that serves as a floor, is not running into it.
static bool made_contact(Game *game) {
    const float flat = 0.7f;
    const Machine *machine = challenge_machine(challenge_of(game));
    int count = 0;
    const ByEvent *events = by_world_events(game->physics, &count);
    for (const ByEvent *event = events; event && event < events + count; event++) {
        const ByTouch *touch = &event->touch;
        if (event->kind != BY_CONTACT_BEGAN || course_is_ground(touch->other) ||
            course_is_ground(touch->own)) {
            continue;
        }
        bool is_own = is_the_machine(machine, touch->own.body);
        ByBody met = is_own ? touch->other.body : touch->own.body;
        bool is_floor = met.generation == 0 && (is_own ? -1.0f : 1) * touch->normal.y > flat;
        if (is_own != is_the_machine(machine, touch->other.body) && !is_floor) {
            return true;
        }
    }
    return false;
}

const ReplayKind challenge_replay_kind = {
    .id = "challenge",
    .create = create,
    .facts = facts,
    .anchors = anchors,
    .origin = origin,
    .made_contact = made_contact,
    .channels = challenge_channels,
    .read = challenge_read_channel,
    .locate = challenge_locate_channel,
    .program = {challenge_script_start, challenge_script_fill, challenge_script_fault,
                challenge_script_stop},
    .proof = {challenge_proof_start, challenge_proof_press, challenge_proof_stop},
};
