#include "app/documents.h"
#include "base/text.h"
#include "machine/part_config.h"

#include <stdio.h>

// "power", or "gains.pitch" for one that lies within an object.
static Snippet path_of(const Setting *setting) {
    Snippet path;
    text_format(path.text, sizeof path.text, "%s%s%s", setting->within ? setting->within : "",
                setting->within ? "." : "", setting->key);
    return path;
}

static Json *json_of_setting(const Setting *setting) {
    static const char *const kinds[] = {"number", "flag", "sign", "choice", "key", "part"};
    Json *json = json_new_object();
    json_set(json, "key", json_new_text(path_of(setting).text));
    json_set(json, "label", json_new_text(setting->label));
    json_set(json, "kind", json_new_text(kinds[setting->kind]));
    json_set(json, "default",
             setting->automatic && setting->kind != SETTING_KEY
                 ? json_new_null()
                 : part_config_write_value(setting, setting->fallback));
    if (setting->kind == SETTING_NUMBER) {
        json_set(json, "min", json_new_float(setting->min));
        json_set(json, "max", json_new_float(setting->max));
        json_set(json, "scale", json_new_float(setting->scale));
        json_set(json, "unit", json_new_text(setting->unit));
    } else if (setting->kind == SETTING_CHOICE) {
        Json *choices = json_set(json, "choices", json_new_list());
        json_push(choices, part_config_write_value(setting, 0));
        json_push(choices, part_config_write_value(setting, 1));
    }
    return json;
}

static void push_ports(Json *list, const Port *ports, int count, const char *direction) {
    for (const Port *port = ports; port < ports + count; port++) {
        Json *json = json_push(list, json_new_object());
        json_set(json, "id", json_new_text(port->id));
        json_set(json, "name", json_new_text(port->name));
        json_set(json, "direction", json_new_text(direction));
        json_set(json, "kind", json_new_text(port_kind_name(port->kind)));
        json_set(json, "unit", json_new_text(port->unit));
    }
}

static Json *json_of_part(const PartType *type) {
    Json *json = json_new_object();
    json_set(json, "id", json_new_text(type->id));
    json_set(json, "name", json_new_text(type->name));
    json_set(json, "category", json_new_text(part_category_name(type->category)));
    json_set(json, "blurb", json_new_text(type->blurb));
    json_set(json, "mass", json_new_thousandths(type->mass));
    json_set(json, "cost", json_new_number(type->cost));
    json_set(json, "size", json_new_vec3(vec3_scale(cell_centre(type->size), 1 / CELL_SIZE)));
    Json *settings = json_set(json, "settings", json_new_list());
    for (int i = 0; i < type->setting_count; i++) {
        json_push(settings, json_of_setting(&type->settings[i]));
    }
    Json *ports = json_set(json, "ports", json_new_list());
    push_ports(ports, type->inputs, type->input_count, "in");
    push_ports(ports, type->outputs, type->output_count, "out");
    return json;
}

static void print_ports(const char *heading, const Port *ports, int count) {
    for (int i = 0; i < count; i++) {
        printf("%s%s%s", i ? ", " : heading, ports[i].id, i + 1 == count ? "\n" : "");
    }
}

static void print_part(const PartType *type) {
    Part part = part_make(type, (Cell){0}, 0);
    char rating[80];
    part_rating_text(&part, rating, sizeof rating);
    printf("%-11s %s: costs %d, %s kg%s%s\n", type->id, type->name, type->cost,
           text_of_float(scalar_round(type->mass * 100) / 100).text, rating[0] ? ", " : "", rating);
    for (int i = 0; i < type->setting_count; i++) {
        printf("%s%s%s", i ? ", " : "              settings: ", path_of(&type->settings[i]).text,
               i + 1 == type->setting_count ? "\n" : "");
    }
    print_ports("              inputs: ", type->inputs, type->input_count);
    print_ports("              outputs: ", type->outputs, type->output_count);
}

static ExitStatus list_parts(const Arguments *arguments, Error *error) {
    Catalogue *catalogue = documents_catalogue(arguments, error);
    if (!catalogue) {
        return STATUS_BAD_INPUT;
    }
    if (arguments->json) {
        Json *root = json_new_object();
        Json *parts = json_set(root, "parts", json_new_list());
        for (int i = 0; i < catalogue_count(catalogue); i++) {
            json_push(parts, json_of_part(catalogue_at(catalogue, i)));
        }
        command_print_json(root);
    } else {
        for (int i = 0; i < catalogue_count(catalogue); i++) {
            print_part(catalogue_at(catalogue, i));
        }
    }
    catalogue_destroy(catalogue);
    return STATUS_FINE;
}

const Command parts_command = {
    .name = "parts",
    .operands = "",
    .summary = "Lists the parts, with their settings and ports",
    .example = "boltyard parts --pack heavy-plant.json",
    .options = {{"--pack", "DOC", "list a parts pack's too", .repeats = true}},
    .run = list_parts,
};
