#include "machine/blueprint.h"

#include "base/text.h"
#include "machine/mass.h"

Blueprint blueprint_copy(const Blueprint *blueprint) {
    Blueprint copy = {.unread = blueprint->unread};
    memcpy(copy.name, blueprint->name, sizeof copy.name);
    ARRAY_COPY(&copy.parts, &blueprint->parts);
    ARRAY_COPY(&copy.groups, &blueprint->groups);
    ARRAY_COPY(&copy.strays, &blueprint->strays);
    if (blueprint->kept.size) {
        bytes_append(&copy.kept, blueprint->kept.data, blueprint->kept.size);
    }
    return copy;
}

void blueprint_destroy(Blueprint *blueprint) {
    ARRAY_FREE(&blueprint->parts);
    ARRAY_FREE(&blueprint->groups);
    ARRAY_FREE(&blueprint->strays);
    bytes_destroy(&blueprint->kept);
    *blueprint = (Blueprint){0};
}

const char *blueprint_name(const Blueprint *blueprint) {
    return blueprint->name[0] ? blueprint->name : "Untitled machine";
}

bool blueprint_fits(const Blueprint *blueprint, const Part *part, int ignore, Error *why_not) {
    CellBox cells = part_cells(part);
    if (!cell_box_contains(BUILD_AREA, cells)) {
        return error_set(why_not, "That is outside the build area");
    }
    if (ignore < 0 && blueprint->parts.count + blueprint->strays.count >= BLUEPRINT_MAX_PARTS) {
        return error_set(why_not, "A machine can have at most %d parts", BLUEPRINT_MAX_PARTS);
    }
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *other = &blueprint->parts.items[i];
        if (i == ignore) {
            continue;
        }
        if (cell_box_overlaps(cells, part_cells(other))) {
            return error_set(why_not, "The %s is in the way", other->type->name);
        }
        if (part->type->unique && other->type == part->type) {
            return error_set(why_not, "A machine can have only one %s", part->type->name);
        }
    }
    return true;
}

// 12 for "p12", and 0 for an id of any other form.
static int64_t id_number(const char *id) {
    size_t digits = strspn(id + (id[0] == 'p'), "0123456789");
    if (id[0] != 'p' || id[1 + digits] || digits > 15) {
        return 0;
    }
    int64_t number = 0;
    for (size_t i = 1; i <= digits; i++) {
        number = 10 * number + (id[i] - '0');
    }
    return number;
}

static bool id_is_taken(const Blueprint *blueprint, const char *id) {
    ARRAY_EACH (stray, &blueprint->strays) {
        if (text_equal(stray->id, id)) {
            return true;
        }
    }
    return blueprint_find(blueprint, id) >= 0;
}

void blueprint_name_parts(Blueprint *blueprint) {
    int64_t highest = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        highest = id_number(part->id) > highest ? id_number(part->id) : highest;
    }
    ARRAY_EACH (stray, &blueprint->strays) {
        highest = id_number(stray->id) > highest ? id_number(stray->id) : highest;
    }
    ARRAY_EACH (part, &blueprint->parts) {
        while (!part->id[0]) {
            char id[PART_ID_SIZE] = {0};
            text_format(id, sizeof id, "p%s", text_of_double((double)++highest).text);
            // Only an id too long for id_number to have counted can be in the way.
            if (id_number(id) || !id_is_taken(blueprint, id)) {
                memcpy(part->id, id, sizeof id);
            }
        }
    }
}

int blueprint_add(Blueprint *blueprint, const Part *part) {
    Part added = *part;
    if (added.id[0] && id_is_taken(blueprint, added.id)) {
        added.id[0] = '\0';
    }
    ARRAY_PUSH(&blueprint->parts, added);
    if (!added.id[0]) {
        blueprint_name_parts(blueprint);
    }
    return blueprint->parts.count - 1;
}

int blueprint_add_copy(Blueprint *blueprint, const Blueprint *from, const Part *part) {
    Part copy = *part;
    copy.group = 0;
    if (from != blueprint) {
        copy.program = blueprint_keep(blueprint, blueprint_kept(from, part->program));
        copy.unread = blueprint_keep(blueprint, blueprint_kept(from, part->unread));
    }
    return blueprint_add(blueprint, &copy);
}

int blueprint_find(const Blueprint *blueprint, const char *id) {
    for (int i = 0; i < blueprint->parts.count; i++) {
        if (text_equal(blueprint->parts.items[i].id, id)) {
            return i;
        }
    }
    return -1;
}

int blueprint_part_at(const Blueprint *blueprint, Cell cell) {
    for (int i = 0; i < blueprint->parts.count; i++) {
        if (cell_box_holds(part_cells(&blueprint->parts.items[i]), cell)) {
            return i;
        }
    }
    return -1;
}

int blueprint_first_with(const Blueprint *blueprint, PartTrait trait) {
    for (int i = 0; i < blueprint->parts.count; i++) {
        if (blueprint->parts.items[i].type->traits & trait) {
            return i;
        }
    }
    return -1;
}

int blueprint_source(const Blueprint *blueprint, const Binding *binding) {
    if (binding->mode == BINDING_FLIGHT && !binding->source[0]) {
        return blueprint_first_with(blueprint, TRAIT_CONTROLLER);
    }
    if (!binding_mode_info(binding->mode)->has_source) {
        return -1;
    }
    int source = blueprint_find(blueprint, binding->source);
    if (source < 0) {
        return -1;
    }
    const PartType *type = blueprint->parts.items[source].type;
    bool suits = binding->mode == BINDING_FLIGHT ? (type->traits & TRAIT_CONTROLLER) != 0
                                                 : part_type_can_trip(type);
    return suits ? source : -1;
}

int blueprint_cost(const Blueprint *blueprint) {
    int cost = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        cost += part_cost(part);
    }
    return cost;
}

float blueprint_mass(const Blueprint *blueprint) {
    double mass = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        mass += part->type->mass;
    }
    return (float)mass;
}

Vec3 blueprint_centre_of_mass(const Blueprint *blueprint) {
    MassSum sum = {0};
    ARRAY_EACH (part, &blueprint->parts) {
        mass_add_part(&sum, part);
    }
    return mass_total(&sum).centre;
}

CellBox blueprint_cells(const Blueprint *blueprint) {
    CellBox cells = {0};
    for (int i = 0; i < blueprint->parts.count; i++) {
        CellBox own = part_cells(&blueprint->parts.items[i]);
        cells = i ? cell_box_join(cells, own) : own;
    }
    return cells;
}

int blueprint_height(const Blueprint *blueprint) {
    CellBox cells = blueprint_cells(blueprint);
    return blueprint->parts.count ? cells.high.y - cells.low.y + 1 : 0;
}

bool blueprint_uses_packs(const Blueprint *blueprint) {
    ARRAY_EACH (part, &blueprint->parts) {
        if (part->type->custom) {
            return true;
        }
    }
    return false;
}

Pose blueprint_grid_pose(const Blueprint *blueprint, Pose spawn) {
    CellBox cells = blueprint_cells(blueprint);
    Vec3 foot = bounds_centre(cell_box_bounds(cells));
    foot.y = cell_centre(cells.low).y;
    spawn.rotation = quat_unit(spawn.rotation);
    return pose_mul(spawn, (Pose){vec3_negate(foot), QUAT_IDENTITY});
}

Kept blueprint_keep(Blueprint *blueprint, const char *json_text) {
    if (!json_text) {
        return 0;
    }
    Kept kept = (Kept)blueprint->kept.size + 1;
    bytes_append(&blueprint->kept, json_text, strlen(json_text) + 1);
    return kept;
}

const char *blueprint_kept(const Blueprint *blueprint, Kept kept) {
    return kept && kept <= blueprint->kept.size ? (const char *)blueprint->kept.data + kept - 1
                                                : NULL;
}
