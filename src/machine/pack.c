#include "machine/pack.h"

#include "base/version.h"
#include "machine/part_spec.h"

enum {
    PACK_VERSION = 1
};

typedef struct {
    char id[SLUG_SIZE], name[TEXT_SIZE(48)], author[TEXT_SIZE(48)];
    ARRAY(PartSpec) parts;
} PackSpec;

static const Field pack_fields[] = {
    {"version", FIELD_UNSTORED},
    {"kind", FIELD_UNSTORED},
    {"at", FIELD_UNSTORED}, // when a saved profile installed it
    {"id", FIELD_AT(PackSpec, id), FIELD_SLUG},
    {"name", FIELD_AT(PackSpec, name), FIELD_TEXT, .fallback_text = "Parts pack"},
    {"author", FIELD_AT(PackSpec, author), FIELD_TEXT, .always = true},
    {"parts", FIELD_UNSTORED},
};
static const FieldTable pack_table = FIELD_TABLE(PackSpec, pack_fields);

static bool has_part(const PackSpec *pack, const char *slug) {
    ARRAY_EACH (part, &pack->parts) {
        if (text_equal(part->slug, slug)) {
            return true;
        }
    }
    return false;
}

static void read_part(PackSpec *pack, const Json *entry, int number, PackOrigin origin,
                      Problems *problems) {
    Snippet place;
    text_format(place.text, sizeof place.text, "part %d", number);
    if (json_type(entry) != JSON_OBJECT) {
        problems_add(problems, place.text, "this is %s, not an object, so it is dropped",
                     json_type_name(entry));
        return;
    }
    PartSpec part;
    part_spec_read(&part, entry, pack->id, origin, place.text, problems);
    if (has_part(pack, part.slug)) {
        problems_add(problems, place.text,
                     "an earlier part has the id \"%s\", so this one is dropped", part.slug);
        part_spec_destroy(&part);
    } else {
        ARRAY_PUSH(&pack->parts, part);
    }
}

static PackSpec read_spec(const Json *root, PackOrigin origin, Problems *problems) {
    PackSpec pack = {0};
    fields_read(&pack_table, &pack, root, NULL, problems);
    if (!pack.id[0] && json_text(json_get(root, "name"))) {
        text_clean_slug(pack.id, sizeof pack.id, json_text(json_get(root, "name")));
    }
    if (!pack.id[0]) {
        text_copy(pack.id, sizeof pack.id, "pack");
    }
    const Json *parts = json_get(root, "parts");
    int number = 0;
    JSON_EACH (entry, json_type(parts) == JSON_LIST ? parts : NULL) {
        if (++number > PACK_MAX_PARTS && origin == PACK_IMPORTED) {
            problems_add(problems, "parts", "there are %d, so only the first %d are kept",
                         json_count(parts), PACK_MAX_PARTS);
            break;
        }
        read_part(&pack, entry, number, origin, problems);
    }
    return pack;
}

static void destroy_spec(PackSpec *pack) {
    ARRAY_EACH (part, &pack->parts) {
        part_spec_destroy(part);
    }
    ARRAY_FREE(&pack->parts);
}

bool pack_read(Pack *out, const Json *root, PackOrigin origin, Problems *problems, Error *error) {
    *out = (Pack){0};
    if (!version_check(json_get(root, "version"), PACK_VERSION, "parts pack", error)) {
        return false;
    }
    PackSpec pack = read_spec(root, origin, problems);
    if (pack.parts.count == 0) {
        return error_set(error, "this pack has no parts");
    }
    text_copy(out->id, sizeof out->id, pack.id);
    text_copy(out->name, sizeof out->name, pack.name);
    text_copy(out->author, sizeof out->author, pack.author);
    out->source = origin == PACK_IMPORTED ? json_copy(root) : NULL;
    ARRAY_RESIZE(&out->types, pack.parts.count);
    for (int i = 0; i < pack.parts.count; i++) {
        part_spec_type(&pack.parts.items[i], origin == PACK_IMPORTED ? pack.id : NULL,
                       &out->types.items[i]);
    }
    destroy_spec(&pack);
    return true;
}

Json *pack_clean(const Json *root) {
    PackSpec pack = read_spec(root, PACK_IMPORTED, NULL);
    if (pack.parts.count == 0) {
        return NULL;
    }
    Json *json = json_new_object();
    json_set(json, "version", json_new_number(PACK_VERSION));
    json_set(json, "id", json_new_text(pack.id));
    json_set(json, "name", json_new_text(pack.name));
    json_set(json, "author", json_new_text(pack.author));
    Json *parts = json_set(json, "parts", json_new_list());
    ARRAY_EACH (part, &pack.parts) {
        json_push(parts, part_spec_write(part, pack.id));
    }
    destroy_spec(&pack);
    return json;
}
