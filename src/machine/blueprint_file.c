// Nothing is lost, because whatever would not be written back as it came is kept as it came, and
// writing changes in that only what the player has changed since.

#include "machine/blueprint_file.h"

#include "base/fields.h"
#include "base/json_large.h"
#include "base/version.h"
#include "machine/groups_file.h"
#include "machine/part_config.h"

#define FARTHEST_CELL 1000 // from the origin; the build area ends long before

enum {
    MACHINE_VERSION = 1,
    PROGRAM_VERSION = 1,
    MACHINE_VALUE_LIMIT = 400000, // the most parts and the largest program take under 300,000
};

static const Field paint_field = {"paint", FIELD_AT(Part, paint), FIELD_COLOUR,
                                  FIELD_GIVEN(Part, painted)};

static Kept keep(Blueprint *blueprint, const Json *json) {
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    Kept kept = blueprint_keep(blueprint, (const char *)text.data);
    bytes_destroy(&text);
    return kept;
}

static Json *recall(const Blueprint *blueprint, Kept kept) {
    const char *text = blueprint_kept(blueprint, kept);
    return text ? json_parse(text, strlen(text), NULL) : NULL;
}

static bool read_whole(const Json *json, int low, int high, int *out) {
    double number = 0;
    if (json_type(json) == JSON_NULL || !json_number(json, &number) || number < low ||
        number > high || number != (int)number) {
        return false;
    }
    *out = (int)number;
    return true;
}

static bool read_cell(const Json *json, Cell *cell) {
    int *axes[] = {&cell->x, &cell->y, &cell->z};
    const Json *value = json_first(json);
    bool read = json_type(json) == JSON_LIST && json_count(json) == 3;
    for (int i = 0; read && i < 3; i++, value = json_next(value)) {
        read = read_whole(value, -FARTHEST_CELL, FARTHEST_CELL, axes[i]);
    }
    return read;
}

// ---- One part ----

// All but its type, its cell, its settings and its program.
static void read_placing(Part *part, const Blueprint *blueprint, const Json *entry,
                         const char *place, Problems *problems) {
    static const char *const keys[] = {"id",     "type",  "cell",  "rot",
                                       "config", "group", "paint", NULL};
    part_config_report_unknown(entry, keys, place, problems);
    part_config_read_id(part->id, json_get(entry, "id"));
    const Json *turn = json_get(entry, "rot");
    int rotation = 0;
    if (json_type(turn) > JSON_NULL && !read_whole(turn, 0, ROTATION_COUNT - 1, &rotation)) {
        problems_add(problems, place, "rot: %s is not a whole number from 0 to %d, so it acts as 0",
                     json_excerpt(turn).text, ROTATION_COUNT - 1);
    }
    part->rotation = (Rotation)rotation;
    part->group = groups_find(blueprint, json_get(entry, "group"));
    if (json_type(json_get(entry, "paint")) > JSON_NULL) {
        field_read(&paint_field, part, json_get(entry, "paint"), place, problems);
    }
}

static void write_labels(Json *entry, const Blueprint *blueprint, const Part *part,
                         const Part *was) {
    if (part->group != was->group) {
        json_remove(entry, "group");
        if (part->group) {
            json_set(entry, "group", json_new_text(blueprint->groups.items[part->group - 1].id));
        }
    }
    if (part->painted != was->painted || (part->painted && part->paint != was->paint)) {
        json_remove(entry, "paint");
        if (part->painted) {
            char colour[8];
            text_format(colour, sizeof colour, "#%06x", (unsigned)part->paint);
            json_set(entry, "paint", json_new_text(colour));
        }
    }
}

static Json *write_part(const Blueprint *blueprint, const Part *part) {
    Json *entry = recall(blueprint, part->unread);
    bool fresh = !entry;
    entry = fresh ? json_new_object() : entry;
    Part was = {0};
    read_placing(&was, blueprint, entry, NULL, NULL);
    if (!text_equal(was.id, part->id)) {
        json_set(entry, "id", json_new_text(part->id));
    }
    json_set(entry, "type", json_new_text(part->type->id));
    if (!read_cell(json_get(entry, "cell"), &was.cell) || !cell_equal(was.cell, part->cell)) {
        Json *cell = json_set(entry, "cell", json_new_list());
        json_push(cell, json_new_number(part->cell.x));
        json_push(cell, json_new_number(part->cell.y));
        json_push(cell, json_new_number(part->cell.z));
    }
    if (fresh || was.rotation != part->rotation) {
        json_set(entry, "rot", json_new_number(part->rotation));
    }
    Json *config = part_config_write(part, json_get(entry, "config"));
    Json *program = recall(blueprint, part->program);
    if (program) {
        json_set(config, "program", program);
    } else if (part->type->traits & TRAIT_COMPUTER &&
               json_type(json_get(config, "program")) > JSON_NULL) {
        json_remove(config, "program");
    }
    if (fresh || json_count(config) > 0 || json_type(json_get(entry, "config")) == JSON_OBJECT) {
        json_set(entry, "config", config);
    } else {
        json_destroy(config);
    }
    write_labels(entry, blueprint, part, &was);
    return entry;
}

static void report_type(const Json *type, const Catalogue *catalogue, const char *place,
                        Problems *problems) {
    const char *id = json_text(type);
    if (!id) {
        problems_add(problems, place, "it has no type, so it is left out");
        return;
    }
    char pack[TYPE_ID_SIZE];
    text_copy(pack, sizeof pack, id);
    pack[strcspn(pack, ":")] = '\0';
    if (strchr(id, ':') && !catalogue_find_pack(catalogue, pack)) {
        problems_add(problems, place,
                     "%s needs the parts pack \"%s\", which is not installed, so it is left out",
                     json_excerpt(type).text, text_excerpt(pack).text);
        return;
    }
    Guess guess = {.typed = id};
    for (int i = 0; problems && i < catalogue_count(catalogue); i++) {
        guess_consider(&guess, catalogue_at(catalogue, i)->id);
    }
    problems_add(problems, place, "unknown type %s%s, so it is left out", json_excerpt(type).text,
                 guess_hint(&guess).text);
}

static bool read_part(Part *part, Blueprint *blueprint, const Json *entry,
                      const Catalogue *catalogue, const char *place, Problems *problems) {
    *part =
        (Part){.type = catalogue_find(catalogue, part_config_word(json_get(entry, "type")).text)};
    if (!part->type) {
        report_type(json_get(entry, "type"), catalogue, place, problems);
        return false;
    }
    if (!read_cell(json_get(entry, "cell"), &part->cell)) {
        problems_add(problems, place,
                     "cell: %s is not three whole numbers within ±%d, so the %s is left out",
                     json_excerpt(json_get(entry, "cell")).text, FARTHEST_CELL, part->type->name);
        return false;
    }
    read_placing(part, blueprint, entry, place, problems);
    part_config_read(part, json_get(entry, "config"), place, problems);
    const Json *program = json_get(json_get(entry, "config"), "program");
    if (part->type->traits & TRAIT_COMPUTER && json_type(program) > JSON_NULL) {
        part->program = keep(blueprint, program);
    }
    Json *written = write_part(blueprint, part);
    part->unread = json_equal(written, entry) ? 0 : keep(blueprint, entry);
    json_destroy(written);
    return true;
}

// ---- The whole ----

static void read_entry(Blueprint *blueprint, const Json *entry, int index,
                       const Catalogue *catalogue, Problems *problems) {
    StrayPart stray = {.place = index};
    part_config_read_id(stray.id, json_get(entry, "id"));
    char place[sizeof(Snippet) + 24];
    text_format(place, sizeof place, stray.id[0] ? "part %d (%s)" : "part %d", index + 1,
                text_excerpt(stray.id).text);
    Part part;
    if (!read_part(&part, blueprint, entry, catalogue, place, problems)) {
        stray.entry = keep(blueprint, entry);
        ARRAY_PUSH(&blueprint->strays, stray);
        return;
    }
    if (part.id[0] && blueprint_find(blueprint, part.id) >= 0) {
        problems_add(problems, place, "an earlier part has the same id, so this one gets another");
        memset(part.id, 0, sizeof part.id);
    }
    ARRAY_PUSH(&blueprint->parts, part);
}

static void read_heading(Blueprint *blueprint, const Json *root, Problems *problems) {
    static const char *const keys[] = {"version", "kind", "name", "parts", "groups", NULL};
    static const Field name_field = {"name", FIELD_AT(Blueprint, name), FIELD_TEXT};
    part_config_report_unknown(root, keys, NULL, problems);
    field_read(&name_field, blueprint, json_get(root, "name"), NULL, problems);
    groups_read(blueprint, json_get(root, "groups"), problems);
}

// The file with an empty list of parts.
static Json *write_heading(const Blueprint *blueprint) {
    Json *root = recall(blueprint, blueprint->unread);
    Blueprint was = {0};
    read_heading(&was, root, NULL);
    if (!root) {
        root = json_new_object();
        json_set(root, "version", json_new_number(MACHINE_VERSION));
    }
    if (!blueprint->unread || !text_equal(was.name, blueprint->name)) {
        json_set(root, "name", json_new_text(blueprint_name(blueprint)));
    }
    json_set(root, "parts", json_new_list());
    Json *groups = groups_write(blueprint);
    Json *groups_before = groups_write(&was);
    if (!json_equal(groups, groups_before)) {
        json_set(root, "groups", json_copy(groups));
    }
    json_destroy(groups);
    json_destroy(groups_before);
    blueprint_destroy(&was);
    return root;
}

static void keep_heading(Blueprint *blueprint, const Json *root) {
    Json *heading = json_view_with(root, "parts", json_new_list());
    Json *written = write_heading(blueprint);
    blueprint->unread = json_equal(written, heading) ? 0 : keep(blueprint, heading);
    json_destroy(written);
    json_destroy(heading);
}

static bool check_versions(const Json *root, Error *error) {
    if (!version_check(json_get(root, "version"), MACHINE_VERSION, "machine", error)) {
        return false;
    }
    int index = 0;
    JSON_EACH (entry, json_get(root, "parts")) {
        const Json *program = json_get(json_get(entry, "config"), "program");
        if (!version_check(json_get(program, "version"), PROGRAM_VERSION, "program", error)) {
            return error_prefix(error, "%s", text_numbered("part", index).text);
        }
        index++;
    }
    return true;
}

bool blueprint_read(Blueprint *out, const Json *root, const Catalogue *catalogue,
                    Problems *problems, Error *error) {
    *out = (Blueprint){0};
    const Json *parts = json_get(root, "parts");
    if (!check_versions(root, error)) {
        return false;
    }
    if (json_type(parts) != JSON_LIST) {
        return error_set(error, "a machine needs a list of \"parts\"");
    }
    if (json_count(parts) > BLUEPRINT_MAX_PARTS) {
        return error_set(error, "this machine has %d parts, and the most allowed is %d",
                         json_count(parts), BLUEPRINT_MAX_PARTS);
    }
    if (json_value_count(root) > MACHINE_VALUE_LIMIT) {
        return error_set(error, "this machine holds more than %d values", MACHINE_VALUE_LIMIT);
    }
    read_heading(out, root, problems);
    keep_heading(out, root);
    int index = 0;
    JSON_EACH (entry, parts) {
        read_entry(out, entry, index++, catalogue, problems);
    }
    blueprint_name_parts(out);
    return true;
}

Json *blueprint_write(const Blueprint *blueprint) {
    Json *root = write_heading(blueprint);
    Json *parts = json_set(root, "parts", json_new_list());
    int part = 0, stray = 0;
    while (part < blueprint->parts.count || stray < blueprint->strays.count) {
        bool stray_is_due = stray < blueprint->strays.count &&
                            (part == blueprint->parts.count ||
                             blueprint->strays.items[stray].place <= part + stray);
        Json *entry = stray_is_due ? recall(blueprint, blueprint->strays.items[stray++].entry)
                                   : write_part(blueprint, &blueprint->parts.items[part++]);
        json_push(parts, entry ? entry : json_new_null());
    }
    return root;
}
