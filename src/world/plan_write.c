#include "machine/blueprint_file.h"
#include "world/blocks/chunk_file.h"
#include "world/plan_file.h"

enum {
    // Up to these a file is spelt out, for people and other programs to read. Past them it would
    // soon be too large to open, so chunks are packed, and like machines share a blueprint.
    MOST_LISTED_RUNS = 40000,
    MOST_REPEATED_BYTES = 256 << 10,

    PORTABLE_MOST_BLOCKS = 5000,
    PORTABLE_MOST_MACHINES = 64,
};

// ---- Pieces ----

static void add_members(Json *object, Json *more) {
    JSON_EACH (member, more) {
        json_set(object, json_key(member), json_copy(member));
    }
    json_destroy(more);
}

static Json *write_head(const WorldPlan *plan, FieldsDetail detail) {
    Json *head = json_new_object();
    if (detail != FIELDS_PORTABLE) {
        json_set(head, "kind", json_new_text("world"));
    }
    json_set(head, "v", json_new_number(1));
    add_members(head, fields_write(&world_plan_table, plan, detail));
    json_set(head, "seed", json_new_number(plan->seed));
    json_set(head, "online", fields_write(&world_online_table, &plan->settings, detail));
    return head;
}

static bool shares_blueprints(const WorldPlan *plan) {
    size_t size = 0;
    ARRAY_EACH (vehicle, &plan->vehicles) {
        size += vehicle->design->text.size;
    }
    return size > MOST_REPEATED_BYTES;
}

static Json *write_chunk(const Chunk *chunk, bool packed) {
    if (!packed) {
        return chunk_write_list(chunk);
    }
    Bytes text = {0};
    chunk_pack(&text, chunk);
    Json *json = json_new_text((const char *)text.data);
    bytes_destroy(&text);
    return json;
}

// Less its blueprint.
static Json *write_vehicle(const WorldPlan *plan, int index, FieldsDetail detail, bool shares) {
    const VehiclePlan *vehicle = &plan->vehicles.items[index];
    char id[16];
    text_format(id, sizeof id, "v%d", index);
    Json *json = json_new_object();
    json_set(json, "id", json_new_text(id));
    add_members(json, fields_write(&vehicle_plan_table, vehicle, detail));
    if (!vehicle->owner[0]) {
        json_set(json, "owner", json_new_null());
    }
    for (int i = 0; shares && i < index; i++) {
        if (plan->vehicles.items[i].design->hash == vehicle->design->hash) {
            json_set(json, "like", json_new_number(i));
            break;
        }
    }
    return json;
}

// ---- As a tree ----

static Json *write_tree(const WorldPlan *plan, FieldsDetail detail) {
    bool own = detail != FIELDS_PORTABLE, shares = own && shares_blueprints(plan);
    Json *root = write_head(plan, detail);
    Json *chunks = json_set(root, "chunks", json_new_object());
    ARRAY_EACH (entry, &plan->blocks->entries) {
        json_set(chunks, chunk_key(entry->place).text,
                 write_chunk(entry->chunk, plan->blocks->runs > MOST_LISTED_RUNS));
    }
    Json *crates = own && plan->crates.count ? json_set(root, "crates", json_new_list()) : NULL;
    for (int i = 0; crates && i < plan->crates.count; i++) {
        json_push(crates, fields_write(&crate_plan_table, &plan->crates.items[i], detail));
    }
    Json *vehicles = json_set(root, "vehicles", json_new_list());
    for (int i = 0; i < plan->vehicles.count; i++) {
        Json *json = json_push(vehicles, write_vehicle(plan, i, detail, shares));
        if (!json_get(json, "like")) {
            json_set(json, "blueprint",
                     blueprint_write(&plan->vehicles.items[i].design->blueprint));
        }
    }
    JSON_EACH (stray, plan->strays) {
        json_push(vehicles, json_copy(stray));
    }
    return root;
}

Json *world_plan_write(const WorldPlan *plan) {
    return write_tree(plan, FIELDS_BRIEF);
}

static int count_shaped_blocks(const Blocks *blocks) {
    int count = 0;
    ARRAY_EACH (entry, &blocks->entries) {
        for (int i = 0; i < CHUNK_CELLS; i++) {
            count += block_shape_code(entry->chunk->cells[i]) != 0;
        }
    }
    return count;
}

Json *world_plan_write_portable(const WorldPlan *plan, Problems *misfits) {
    const struct {
        const char *things;
        int count, most;
    } counts[] = {
        {"blocks", plan->blocks->count, PORTABLE_MOST_BLOCKS},
        {"machines", plan->vehicles.count + json_count(plan->strays), PORTABLE_MOST_MACHINES},
        {"ramps, steps and belts", count_shaped_blocks(plan->blocks), 0},
        {"crates", plan->crates.count, 0},
        {"markers", plan->markers.count, 0},
    };
    for (int i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i].count > counts[i].most && counts[i].most > 0) {
            problems_add(misfits, counts[i].things, "%d, where it takes %d", counts[i].count,
                         counts[i].most);
        } else if (counts[i].count > counts[i].most) {
            problems_add(misfits, counts[i].things, "%d", counts[i].count);
        }
    }
    return write_tree(plan, FIELDS_PORTABLE);
}

// ---- As text, a line an item ----

enum {
    SECTION_HEAD,
    SECTION_CHUNKS,
    SECTION_CRATES,
    SECTION_VEHICLES,
    SECTION_END,
};

// Writes an object but for its closing brace, and destroys it.
static void open_object(Bytes *text, Json *object) {
    json_write(text, object, JSON_COMPACT);
    text->data[--text->size] = 0;
    json_destroy(object);
}

static void write_item(PlanWriter *writer, int index) {
    const WorldPlan *plan = writer->plan;
    Bytes *text = &writer->text;
    if (writer->section == SECTION_CHUNKS) {
        const ChunkEntry *entry = &plan->blocks->entries.items[index];
        Json *runs = write_chunk(entry->chunk, plan->blocks->runs > MOST_LISTED_RUNS);
        text_append(text, "\"%s\":", chunk_key(entry->place).text);
        json_write(text, runs, JSON_COMPACT);
        json_destroy(runs);
        return;
    }
    if (writer->section == SECTION_CRATES) {
        open_object(text,
                    fields_write(&crate_plan_table, &plan->crates.items[index], FIELDS_BRIEF));
    } else {
        Json *vehicle = write_vehicle(plan, index, FIELDS_BRIEF, writer->shares);
        bool is_like_another = json_get(vehicle, "like") != NULL;
        open_object(text, vehicle);
        if (!is_like_another) {
            const Bytes *blueprint = &plan->vehicles.items[index].design->text;
            bytes_append_text(text, ",\"blueprint\":");
            bytes_append(text, blueprint->data, blueprint->size);
        }
    }
    bytes_append_text(text, "}");
}

static void end_section(PlanWriter *writer) {
    static const char *const joins[] = {",\n\"chunks\":{", "},\n\"crates\":[", "],\n\"vehicles\":[",
                                        "]}\n"};
    if (writer->section == SECTION_HEAD) {
        open_object(&writer->text, write_head(writer->plan, FIELDS_BRIEF));
        writer->shares = shares_blueprints(writer->plan);
    } else if (writer->section == SECTION_VEHICLES) {
        JSON_EACH (stray, writer->plan->strays) {
            bytes_append_text(&writer->text, writer->index++ ? ",\n" : "\n");
            json_write(&writer->text, stray, JSON_COMPACT);
        }
    }
    bytes_append_text(&writer->text, joins[writer->section++]);
    writer->index = 0;
}

bool plan_writer_advance(PlanWriter *writer) {
    const WorldPlan *plan = writer->plan;
    const int counts[SECTION_END] = {0, plan->blocks->entries.count, plan->crates.count,
                                     plan->vehicles.count};
    if (writer->section == SECTION_END) {
        return false;
    }
    if (writer->index < counts[writer->section]) {
        bytes_append_text(&writer->text, writer->index ? ",\n" : "\n");
        write_item(writer, writer->index++);
    } else {
        end_section(writer);
    }
    return writer->section != SECTION_END;
}

void plan_writer_destroy(PlanWriter *writer) {
    bytes_destroy(&writer->text);
    *writer = (PlanWriter){0};
}

void world_plan_write_text(Bytes *out, const WorldPlan *plan) {
    PlanWriter writer = {plan};
    while (plan_writer_advance(&writer)) {
    }
    bytes_append(out, writer.text.data, writer.text.size);
    plan_writer_destroy(&writer);
}
