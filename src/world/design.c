#include "world/design.h"

#include "base/hash.h"
#include "machine/blueprint_file.h"
#include "machine/program.h"
#include "machine/structure.h"
#include "world/limits.h"
#include "world/shared.h"

#define STANDING_GAP 0.01f // m under a machine that is put down

static void measure(Design *design) {
    const Blueprint *blueprint = &design->blueprint;
    Pose grid = blueprint_grid_pose(blueprint, POSE_IDENTITY);
    design->middle = vec3_negate(grid.position);
    design->bounds = BOUNDS_EMPTY;
    ARRAY_EACH (part, &blueprint->parts) {
        Bounds own = BOUNDS_EMPTY;
        for (int i = 0; i < part->type->solid_count; i++) {
            const Solid *solid = &part->type->solids[i];
            own = bounds_join(own, bounds_around(solid->centre, solid->half_size));
        }
        Bounds placed = bounds_posed(own, pose_mul(grid, part_pose(part)));
        ARRAY_PUSH(&design->solids, placed);
        design->bounds = bounds_join(design->bounds, placed);
        design->senses |= part->type->sensor.range > 0 || part->type->traits & TRAIT_PAD;
    }
    design->scripted = program_language(blueprint) == PROGRAM_LUA;
    Structure structure = structure_of(blueprint);
    design->body_count = structure.body_count;
    structure_destroy(&structure);
}

static void write_text(Design *design) {
    Json *written = blueprint_write(&design->blueprint);
    design->text.size = 0;
    json_write(&design->text, written, JSON_COMPACT);
    json_destroy(written);
}

static bool has_unread(const Blueprint *blueprint) {
    bool found = blueprint->unread;
    ARRAY_EACH (part, &blueprint->parts) {
        found |= part->unread != 0;
    }
    return found;
}

// Whoever is sent the text must come to the same hash. But what was kept as it came, and mended in
// writing, has its keys in another order once it has been read again.
static void settle_text(Design *design, const Catalogue *catalogue) {
    Json *root = json_parse(design->text.data, design->text.size, NULL);
    Blueprint again;
    if (blueprint_read(&again, root, catalogue, NULL, NULL)) {
        blueprint_destroy(&design->blueprint);
        design->blueprint = again;
        write_text(design);
    }
    json_destroy(root);
}

Design *design_read(const Json *root, const Catalogue *catalogue, Problems *problems,
                    Error *error) {
    Design *design = memory_zeroed(1, sizeof *design);
    design->references = 1;
    if (!blueprint_read(&design->blueprint, root, catalogue, problems, error) ||
        (blueprint_first_with(&design->blueprint, TRAIT_CORE) < 0 &&
         !error_set(error, "the machine has no core, so it cannot run"))) {
        design_release(design);
        return NULL;
    }
    write_text(design);
    if (design->text.size <= WORLD_MOST_DESIGN_BYTES && has_unread(&design->blueprint)) {
        settle_text(design, catalogue);
    }
    design->hash = hash_bytes(0, design->text.data, design->text.size);
    measure(design);
    return design;
}

static bool refuse_design_bytes(Error *error) {
    return error_set(error, "the different machines of a world may take %d MiB between them",
                     WORLD_MOST_DESIGN_BYTES >> 20);
}

Design *design_parse(const void *text, size_t size, const Catalogue *catalogue, Error *error) {
    if (size > WORLD_MOST_DESIGN_BYTES) {
        refuse_design_bytes(error);
        return NULL;
    }
    Json *root = json_parse(text, size, error);
    Design *design = root ? design_read(root, catalogue, NULL, error) : NULL;
    json_destroy(root);
    return design;
}

Design *design_of(const Blueprint *blueprint, const Catalogue *catalogue, Error *error) {
    Json *root = blueprint_write(blueprint);
    Design *design = design_read(root, catalogue, NULL, error);
    json_destroy(root);
    return design;
}

Design *design_share(Design *design) {
    shared_take(&design->references);
    return design;
}

void design_release(Design *design) {
    if (design && shared_drop(&design->references)) {
        bytes_destroy(&design->text);
        blueprint_destroy(&design->blueprint);
        ARRAY_FREE(&design->solids);
        memory_free(design);
    }
}

Vec3 design_spawn_on(const Design *design, Vec3 ground) {
    return vec3(ground.x, ground.y - design->bounds.low.y + STANDING_GAP, ground.z);
}

// ---- Limits ----

Design *fleet_tally_find(const FleetTally *tally, uint64_t hash) {
    ARRAY_EACH (design, &tally->designs) {
        if ((*design)->hash == hash) {
            return *design;
        }
    }
    return NULL;
}

bool fleet_tally_add(FleetTally *tally, Design *design, Error *error) {
    bool is_new = !fleet_tally_find(tally, design->hash);
    if (tally->machines == WORLD_MOST_MACHINES) {
        return error_set(error, "a world may hold %d machines", WORLD_MOST_MACHINES);
    }
    if (design->scripted && tally->scripts == WORLD_MOST_SCRIPTS) {
        return error_set(error, "a world may hold %d machines that run a script",
                         WORLD_MOST_SCRIPTS);
    }
    if (tally->bodies + design->body_count > WORLD_MOST_BODIES) {
        return error_set(error, "the machines of a world may have %d moving bodies between them",
                         WORLD_MOST_BODIES);
    }
    if (tally->parts + design->blueprint.parts.count > WORLD_MOST_PARTS) {
        return error_set(error, "the machines of a world may have %d parts between them",
                         WORLD_MOST_PARTS);
    }
    if (is_new && tally->design_bytes + design->text.size > WORLD_MOST_DESIGN_BYTES) {
        return refuse_design_bytes(error);
    }
    if (is_new) {
        ARRAY_PUSH(&tally->designs, design);
        tally->design_bytes += design->text.size;
    }
    tally->machines++;
    tally->scripts += design->scripted;
    tally->bodies += design->body_count;
    tally->parts += design->blueprint.parts.count;
    return true;
}

void fleet_tally_destroy(FleetTally *tally) {
    ARRAY_FREE(&tally->designs);
    *tally = (FleetTally){0};
}
