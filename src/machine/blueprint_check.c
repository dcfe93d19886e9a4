#include "machine/blueprint_check.h"

#include "base/text.h"
#include "machine/cell_map.h"
#include "machine/mixer.h"

#define EARTH_GRAVITY 9.81f

typedef struct {
    char text[300];
} PartName;

// "Hinge p7 at [2, 0, 1]"
static PartName name_of(const Part *part) {
    PartName name;
    text_format(name.text, sizeof name.text, "%s %s at [%d, %d, %d]", part->type->name,
                text_excerpt(part->id).text, part->cell.x, part->cell.y, part->cell.z);
    return name;
}

static void check_placing(const Blueprint *blueprint, const CellMap *map, int index,
                          Problems *problems) {
    const Part *parts = blueprint->parts.items;
    const Part *part = &parts[index];
    CellBox cells = part_cells(part);
    if (!cell_box_contains(BUILD_AREA, cells)) {
        problems_add(problems, name_of(part).text, "it is outside the build area");
    }
    for (int i = 0; i < cell_box_count(cells); i++) {
        int first = cell_map_get(map, cell_box_at(cells, i));
        if (first != index) {
            problems_add(problems, name_of(part).text, "it overlaps %s",
                         name_of(&parts[first]).text);
            break;
        }
    }
    for (int i = 0; part->type->unique && i < index; i++) {
        if (parts[i].type == part->type) {
            problems_add(problems, name_of(part).text, "a machine may have only one");
            break;
        }
    }
}

static void check_joint(const Blueprint *blueprint, const Structure *structure, int index,
                        Problems *problems) {
    const Part *part = &blueprint->parts.items[index];
    const PartLink *link = &structure->links.items[index];
    const char *fault = NULL;
    if (link->disconnected) {
        fault = "disconnected: nothing joins it to the core, so it will fall off";
    } else if (link->seized) {
        fault = "seized: other parts bolt its two sides together, so it cannot move";
    } else if (part->type->joint.kind == JOINT_ROPE && link->host < 0) {
        fault = "nothing hangs from it: put a hook right under it";
    } else if (part->type->joint.kind != JOINT_NONE && link->host < 0) {
        fault = "its base is bolted to nothing, so it has nothing to move against";
    } else if (part->type->actuator.kind == ACTUATOR_DOLLY) {
        RailRun run = structure_rail_run(structure, blueprint, index);
        fault = run.back + run.ahead > 0 ? NULL
                                         : "it is locked: stand it on a line of two rails or more";
    } else if (part->type->traits & TRAIT_GEARED &&
               structure_leader(structure, blueprint, index) < 0) {
        fault = "it has no joint to follow, so it swings freely";
    }
    if (fault) {
        problems_add(problems, name_of(part).text, "%s", fault);
    }
}

static void check_binding(const Blueprint *blueprint, const Part *part, Problems *problems) {
    const Binding *binding = part_binding(part);
    bool flown = binding->mode == BINDING_FLIGHT;
    if (flown && part->type->actuator.kind != ACTUATOR_THRUST) {
        problems_add(problems, name_of(part).text,
                     "a flight controller works only rotors and jets");
    } else if (binding_mode_info(binding->mode)->has_source &&
               blueprint_source(blueprint, binding) < 0) {
        problems_add(problems, name_of(part).text,
                     "the %s that it is bound to is not on the machine",
                     flown ? "flight controller" : "sensor");
    }
}

static void check_flight(const Blueprint *blueprint, const Structure *structure,
                         Problems *problems) {
    Mixer mixer = mixer_of(blueprint, structure, -1);
    if (mixer.rows.count > 0) {
        PartName name = name_of(&blueprint->parts.items[mixer.controller]);
        if (mixer.lift < mixer.mass * EARTH_GRAVITY) {
            problems_add(problems, name.text, "it has %d N of lift for %d N of weight",
                         scalar_to_int(mixer.lift),
                         scalar_to_int(scalar_ceil(mixer.mass * EARTH_GRAVITY)));
        }
        if (!mixer.can_pitch || !mixer.can_roll) {
            problems_add(
                problems, name.text,
                "it has no %s authority: spread its rotors or jets around the centre of mass",
                mixer.can_pitch  ? "roll"
                : mixer.can_roll ? "pitch"
                                 : "pitch or roll");
        }
    }
    mixer_destroy(&mixer);
}

void blueprint_check(const Blueprint *blueprint, const Structure *structure, Problems *problems) {
    if (blueprint_first_with(blueprint, TRAIT_CORE) < 0) {
        problems_add(problems, NULL, "the machine has no core, so it cannot run");
    }
    CellMap map = cell_map_of(blueprint);
    for (int i = 0; i < blueprint->parts.count; i++) {
        check_placing(blueprint, &map, i, problems);
        check_joint(blueprint, structure, i, problems);
        check_binding(blueprint, &blueprint->parts.items[i], problems);
    }
    cell_map_destroy(&map);
    check_flight(blueprint, structure, problems);
}
