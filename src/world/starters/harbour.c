// A quay on which crates go round for ever. One crane lifts them from the end of a belt onto
// trucks; those take them round the warehouse; and another crane puts them back on the belt's
// start. The machines and their scripts are in content/harbour/.

#include "base/embedded.h"
#include "machine/blueprint_file.h"
#include "machine/program.h"
#include "world/starters/landscapes.h"

#define LOAD_Z 10.7f // where a crate comes to rest against the end of the belt
#define UNLOAD_Z (-10.3f)
// Less than the belt's width from corner to corner, so that none can jam.
#define CRATE_SIZE 0.6f

enum {
    CRATES = 8,
    LOAD_ROW = 10, // of cells, under each crane's rail
    UNLOAD_ROW = -11,
};

typedef struct {
    int8_t low[3], high[3];
    BlockMaterial material;
    BlockShape shape; // zeroed for whole cubes
} Masonry;

#define SLOPE(facing, low, high)                                                                   \
    { BLOCK_SLOPE, facing, low, high }
#define LOW(height)                                                                                \
    { BLOCK_LEVEL, 0, height, height }

#define CHOCK(x, z)                                                                                \
    { {x, 0, z}, {x, 0, z}, OF_HAZARD, LOW(1) }
#define CHOCKS(z)                                                                                  \
    CHOCK(-7, z), CHOCK(-6, (z)-3), CHOCK(-6, (z) + 3), CHOCK(3, z), CHOCK(2, (z)-3),              \
        CHOCK(2, (z) + 3)

static const Masonry masonry[] = {
    // The quay, with a kerb on three sides, and the road round it.
    {{-8, -3, -38}, {29, -1, 29}, OF_STONE},
    {{-7, -1, -37}, {28, -1, 28}, OF_CONCRETE},
    {{-8, -1, -38}, {-8, -1, 29}, OF_HAZARD},
    {{29, 0, -38}, {29, 0, 29}, OF_STONE, LOW(2)},
    {{-8, 0, -38}, {29, 0, -38}, OF_STONE, LOW(2)},
    {{-8, 0, 29}, {29, 0, 29}, OF_STONE, LOW(2)},
    {{-2, -1, -33}, {22, -1, 24}, OF_ROAD},
    {{2, -1, -27}, {17, -1, 18}, OF_CONCRETE},

    // The belt, between glass walls.
    {{-5, 0, -13}, {-3, 0, 11}, OF_GLASS},
    {{-5, 0, 11}, {-3, 0, 11}, OF_HAZARD},
    {{-4, 0, 11},
     {-4, 0, 11},
     OF_ICE}, // the queue pins the first crate to it, until that is lifted
    {{-5, 0, -13}, {-3, 0, -13}, OF_HAZARD},
    {{-4, 0, -12}, {-4, 0, 10}, OF_STEEL, {BLOCK_BELT, 0, 2, 2}},

    // Chocks round the cranes' feet. The jolt of a lift can slide a crane a tenth of a
    // millimetre, always the same way, so one that stood free would in time leave its place.
    CHOCKS(LOAD_ROW),
    CHOCKS(UNLOAD_ROW),

    // The warehouse: walls, windows, a doorway, and a pitched roof.
    {{8, 0, -18}, {15, 3, -1}, OF_BRICK},
    {{8, 2, -16}, {15, 2, -3}, OF_GLASS},
    {{8, 2, -12}, {15, 2, -7}, OF_BRICK},
    {{9, 0, -17}, {14, 3, -2}, OF_AIR},
    {{8, 0, -11}, {8, 2, -8}, OF_AIR},
    {{8, 4, -18}, {15, 4, -1}, OF_BRICK},
    {{8, 4, -19}, {8, 4, 0}, OF_COPPER, SLOPE(1, 0, 2)},
    {{9, 4, -19}, {9, 4, 0}, OF_COPPER, SLOPE(1, 2, 4)},
    {{10, 5, -19}, {10, 5, 0}, OF_COPPER, SLOPE(1, 0, 2)},
    {{11, 5, -19}, {11, 5, 0}, OF_COPPER, SLOPE(1, 2, 4)},
    {{12, 5, -19}, {12, 5, 0}, OF_COPPER, SLOPE(3, 2, 4)},
    {{13, 5, -19}, {13, 5, 0}, OF_COPPER, SLOPE(3, 0, 2)},
    {{14, 4, -19}, {14, 4, 0}, OF_COPPER, SLOPE(3, 2, 4)},
    {{15, 4, -19}, {15, 4, 0}, OF_COPPER, SLOPE(3, 0, 2)},

    // A lawn, and steps up to a platform to watch from.
    {{6, -1, 4}, {15, -1, 15}, OF_GRASS},
    {{8, 0, 9}, {11, 1, 12}, OF_TIMBER},
    {{9, 0, 6}, {10, 0, 6}, OF_TIMBER, LOW(2)},
    {{9, 0, 7}, {10, 0, 8}, OF_TIMBER},
    {{9, 1, 8}, {10, 1, 8}, OF_TIMBER, LOW(2)},

    // A ship alongside: hull, bow, deck, cargo, bridge and funnel.
    {{-17, -3, -16}, {-11, 0, 12}, OF_RUBBER},
    {{-16, -3, 13}, {-12, 0, 15}, OF_RUBBER},
    {{-15, -3, 16}, {-13, 0, 17}, OF_RUBBER},
    {{-14, -3, 18}, {-14, 0, 18}, OF_RUBBER},
    {{-17, -2, -16}, {-11, -2, 12}, OF_BRICK},
    {{-16, 0, -15}, {-12, 0, 12}, OF_TIMBER},
    {{-15, 0, 13}, {-13, 0, 15}, OF_TIMBER},
    {{-16, 1, -6}, {-15, 2, -1}, OF_BRICK},
    {{-13, 1, -6}, {-12, 2, -1}, OF_HAZARD},
    {{-16, 1, 1}, {-15, 2, 6}, OF_ICE},
    {{-16, 3, -6}, {-15, 4, -1}, OF_STEEL},
    {{-16, 1, -15}, {-12, 5, -10}, OF_MARBLE},
    {{-16, 4, -12}, {-12, 4, -10}, OF_GLASS},
    {{-14, 6, -14}, {-14, 7, -13}, OF_HAZARD},
    {{-14, 8, -14}, {-14, 8, -13}, OF_RUBBER, LOW(2)},
    // Its gangway.
    {{-9, 0, 8}, {-9, 0, 9}, OF_TIMBER, SLOPE(3, 0, 2)},
    {{-10, 0, 8}, {-10, 0, 9}, OF_TIMBER, SLOPE(3, 2, 4)},

    // A pier, with a lighthouse at its end.
    {{-26, -3, 25}, {-9, -1, 28}, OF_STONE},
    {{-31, -3, 23}, {-25, -1, 30}, OF_STONE},
    {{-29, 0, 25}, {-27, 8, 27}, OF_MARBLE},
    {{-29, 2, 25}, {-27, 3, 27}, OF_BRICK},
    {{-29, 6, 25}, {-27, 7, 27}, OF_BRICK},
    {{-29, 9, 25}, {-27, 9, 27}, OF_LIGHT},
    {{-29, 10, 25}, {-27, 10, 27}, OF_RUBBER, LOW(2)},
};

static const Marker markers[] = {
    {{0, 0, LOAD_Z}, "load"},     {{0, 0, 22}, "north-west"},  {{20, 0, 22}, "north-east"},
    {{20, 0, -30}, "south-east"}, {{0, 0, -30}, "south-west"}, {{0, 0, UNLOAD_Z}, "unload"},
};

static void lay_blocks(WorldPlan *plan) {
    Stroke strokes[COUNT_OF(masonry)];
    for (int i = 0; i < COUNT_OF(masonry); i++) {
        const Masonry *piece = &masonry[i];
        CellBox cells = {{piece->low[0], piece->low[1], piece->low[2]},
                         {piece->high[0], piece->high[1], piece->high[2]}};
        strokes[i] =
            stroke_fill(cells, piece->shape.high ? block_make(piece->material, piece->shape)
                                                 : (Block)piece->material);
    }
    blocks_edit(&plan->blocks, strokes, COUNT_OF(strokes), NULL, NULL);
}

static Design *scripted_design(const char *machine, const char *script,
                               const Catalogue *catalogue) {
    const EmbeddedFile *file = embedded_find(machine);
    Json *root = json_parse(file->data, file->size, NULL);
    Blueprint blueprint = {0};
    blueprint_read(&blueprint, root, catalogue, NULL, NULL);
    program_set_source(&blueprint, embedded_find(script)->data);
    Design *design = design_of(&blueprint, catalogue, NULL);
    blueprint_destroy(&blueprint);
    json_destroy(root);
    return design;
}

static void stand(WorldPlan *plan, Design *design, const char *name, Stand floor) {
    VehiclePlan *vehicle =
        world_plan_add_vehicle(plan, design, (Stand){design_spawn_on(design, floor.at), floor.yaw});
    text_copy(vehicle->name, sizeof vehicle->name, name);
}

// Between the chocks round that row of cells.
static void stand_crane(WorldPlan *plan, Design *crane, const char *name, int row) {
    Vec3 at = {-6 - crane->bounds.low.x, 0, (float)row - 2 - crane->bounds.low.z};
    stand(plan, crane, name, (Stand){at});
}

void harbour_build(WorldPlan *plan, const Catalogue *catalogue) {
    plan->ground = 0;
    plan->settings.spawn = vec3(5, 0, 2);
    lay_blocks(plan);
    for (int i = 0; i < COUNT_OF(markers); i++) {
        ARRAY_PUSH(&plan->markers, markers[i]);
    }
    for (int i = 0; i < CRATES; i++) {
        CratePlan crate = {{CRATE_BOX, CRATE_SIZE, 5, 0xd9995a, 1 + i % 4}};
        crate.moment.at = vec3(-3.5f, 0.5f + CRATE_SIZE / 2, LOAD_Z - 2.5f * (float)i);
        ARRAY_PUSH(&plan->crates, crate);
    }
    Design *crane =
        scripted_design("content/harbour/crane.json", "content/harbour/crane.lua", catalogue);
    Design *truck =
        scripted_design("content/harbour/truck.json", "content/harbour/truck.lua", catalogue);
    stand_crane(plan, crane, "Loading crane", LOAD_ROW);
    stand_crane(plan, crane, "Unloading crane", UNLOAD_ROW);
    stand(plan, truck, "Truck 1", (Stand){{0, 0, 3}});
    stand(plan, truck, "Truck 2", (Stand){{0, 0, -21}});
    stand(plan, truck, "Truck 3", (Stand){{20, 0, -5}, 180});
    design_release(crane);
    design_release(truck);
}
