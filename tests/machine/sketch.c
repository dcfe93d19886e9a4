#include "machine/sketch.h"

#include "base/document.h"
#include "base/random.h"
#include "base/text.h"
#include "machine/pack.h"
#include "machine/structure.h"

#include <stdio.h>
#include <stdlib.h>

Json *sketch_file(const char *path) {
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, sizeof text, file);
    (void)fclose(file);
    Document document;
    Error error = {0};
    document_parse(&document, text, size, &error);
    assert_string_equal(error.message, "");
    return document.root;
}

static const char *take_word(const char *text, char *word, size_t size) {
    text += strspn(text, " ");
    size_t length = strcspn(text, " ;");
    text_format(word, size, "%.*s", (int)length, text);
    return text + length + strspn(text + length, " ");
}

static const char *sketch_part(Json *part, const char *text) {
    char word[512];
    text = take_word(text, word, sizeof word);
    json_set(part, "type", json_new_text(word));
    Json *cell = json_set(part, "cell", json_new_list());
    for (int axis = 0; axis < 3; axis++) {
        text = take_word(text, word, sizeof word);
        json_push(cell, json_new_number(strtod(word, NULL)));
    }
    while (*text == 'r' || *text == '#') {
        text = take_word(text, word, sizeof word);
        json_set(part, *word == 'r' ? "rot" : "id",
                 *word == 'r' ? json_new_number(strtod(word + 1, NULL)) : json_new_text(word + 1));
    }
    size_t length = strcspn(text, ";");
    if (length) {
        text_format(word, sizeof word, "%.*s", (int)length, text);
        json_set(part, "config", quoted("%s", word));
    }
    return text + length + strspn(text + length, "; ");
}

Blueprint sketch_blueprint(const Catalogue *catalogue, const char *parts) {
    Json *root = json_new_object();
    Json *list = json_set(root, "parts", json_new_list());
    while (*parts) {
        parts = sketch_part(json_push(list, json_new_object()), parts);
    }
    Blueprint blueprint;
    Problems problems = {0};
    assert_true(blueprint_read(&blueprint, root, catalogue, &problems, NULL));
    assert_no_problems(&problems);
    json_destroy(root);
    return blueprint;
}

void sketch_install(Catalogue *catalogue, Json *pack) {
    Pack read;
    assert_true(pack_read(&read, pack, PACK_IMPORTED, NULL, NULL));
    catalogue_install(catalogue, &read);
    json_destroy(pack);
}

int sketch_find(const Blueprint *blueprint, const char *name) {
    int found = blueprint_find(blueprint, name);
    for (int i = 0; found < 0 && i < blueprint->parts.count; i++) {
        found = text_equal(blueprint->parts.items[i].type->id, name) ? i : -1;
    }
    assert_true(found >= 0);
    return found;
}

void assert_problem(const Problems *problems, const char *words) {
    Bytes all = {0};
    text_append(&all, "%d problems:\n", problems->count);
    ARRAY_EACH (problem, problems) {
        text_append(&all, "%s\n", problem->message);
    }
    assert_contains((const char *)all.data, words);
    bytes_destroy(&all);
}

void assert_no_problems(const Problems *problems) {
    assert_string_equal(problems->count ? problems->items[0].message : "", "");
}

static void set_at_random(Part *part, const Blueprint *blueprint, Random *random) {
    for (int i = 0; i < part->type->setting_count; i++) {
        const Setting *setting = &part->type->settings[i];
        bool is_plain = setting->kind != SETTING_KEY && setting->kind != SETTING_PART;
        if (is_plain && random_below(random, 3) == 0) {
            part_set(part, setting->role, random_between(random, setting->min, setting->max));
        }
    }
    if (part->type->actuator.kind == ACTUATOR_NONE || random_below(random, 2)) {
        return;
    }
    Binding binding = {.mode = (BindingMode)random_below(random, BINDING_MODE_COUNT)};
    for (int i = 0; i < binding_mode_info(binding.mode)->key_count; i++) {
        binding.keys[i] = (Key)(KEY_A + random_below(random, 26));
    }
    if (binding.mode == BINDING_SENSOR) {
        text_copy(binding.source, sizeof binding.source,
                  blueprint->parts.items[random_below(random, blueprint->parts.count)].id);
    }
    part_bind(part, &binding);
}

Blueprint sketch_random(const Catalogue *catalogue, uint32_t seed, int most_parts) {
    Random random = {seed};
    Blueprint blueprint = sketch_blueprint(catalogue, "core 0 0 0");
    for (int wanted = 2 + random_below(&random, most_parts - 1); blueprint.parts.count < wanted;) {
        const PartType *type =
            catalogue_at(catalogue, random_below(&random, catalogue_count(catalogue)));
        // Few of the ways to place a jointed part are held, so each type gets several tries.
        for (int tries = 0; tries < 20; tries++) {
            Cell cell = blueprint.parts.items[random_below(&random, blueprint.parts.count)].cell;
            Cell step = face_step((Face)random_below(&random, FACE_COUNT));
            cell = cell_add(cell_add(cell, step), random_below(&random, 3) ? (Cell){0} : step);
            Part part = part_make(type, cell, (Rotation)random_below(&random, ROTATION_COUNT));
            if (blueprint_fits(&blueprint, &part, -1, NULL) &&
                structure_hold(&blueprint, &part, -1, NULL).kind == HOLD_HELD) {
                set_at_random(&part, &blueprint, &random);
                blueprint_add(&blueprint, &part);
                break;
            }
        }
    }
    return blueprint;
}

static const Json *any_member(const Json *parent, Random *random) {
    const Json *member = json_first(parent);
    for (int skip = random_below(random, json_count(parent)); skip > 0; skip--) {
        member = json_next(member);
    }
    return member;
}

Json *sketch_random_pack(const Json *sample, uint32_t seed) {
    Random random = {seed};
    const Json *sources = json_get(sample, "parts");
    Json *pack = json_new_object();
    Json *parts = json_set(pack, "parts", json_new_list());
    for (int i = 0; i < 12; i++) {
        Json *part = json_push(parts, json_copy(any_member(sources, &random)));
        for (int changes = 0; changes < 8; changes++) {
            const Json *field = any_member(any_member(sources, &random), &random);
            const Json *value =
                changes % 4 ? field : any_member(any_member(sources, &random), &random);
            json_set(part, json_key(field), json_copy(value));
        }
        json_set(part, "id", json_new_number(i));
    }
    return pack;
}

int sketch_set_up(void **state) {
    *state = catalogue_create();
    return 0;
}

int sketch_tear_down(void **state) {
    catalogue_destroy(*state);
    return 0;
}
