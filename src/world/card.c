#include "world/card.h"

#define LEAST_REACH 12.0f // m each way that a relief shows

enum {
    COLUMNS = RELIEF_SIDE * RELIEF_SIDE,
    HIGHEST = 63,
};

// A column is two of these in a card's file: what is on top, and its height.
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static const Field card_fields[] = {
    {"name", FIELD_AT(WorldCard, name), FIELD_TEXT, .fallback_text = "Untitled world"},
    {"blocks", FIELD_AT(WorldCard, blocks), FIELD_INTEGER, .max = WORLD_MOST_BLOCKS},
    {"machines", FIELD_AT(WorldCard, machines), FIELD_INTEGER, .max = WORLD_MOST_MACHINES},
    {"crates", FIELD_AT(WorldCard, crates), FIELD_INTEGER, .max = WORLD_MOST_CRATES},
    {"step", FIELD_AT(WorldCard, relief.step), FIELD_INTEGER, .min = 1, .max = 100, .fallback = 1},
};
static const FieldTable card_table = FIELD_TABLE(WorldCard, card_fields);

// To the chunk, which takes no time however many blocks there are.
static Bounds rough_bounds(const WorldPlan *plan) {
    Bounds bounds = BOUNDS_EMPTY;
    ARRAY_EACH (entry, &plan->blocks->entries) {
        bounds = bounds_join(bounds, block_bounds(chunk_cells(entry->place)));
    }
    ARRAY_EACH (vehicle, &plan->vehicles) {
        bounds = bounds_include(bounds, vehicle->stand.at);
    }
    return bounds.low.x <= bounds.high.x ? bounds : bounds_around(vec3_all(0), vec3_all(1));
}

static uint8_t relief_height(float metres) {
    return (uint8_t)int_clamp(RELIEF_GROUND + scalar_to_int(scalar_ceil(2 * metres)), 1, HIGHEST);
}

static void survey_column(Relief *relief, int column, const WorldPlan *plan, Cell top, int bottom) {
    bool on_ground =
        2 * int_max(int_max(top.x + 1, -top.x), int_max(top.z + 1, -top.z)) <= plan->ground;
    relief->heights[column] = on_ground ? RELIEF_GROUND : 0;
    for (Cell place = chunk_place_of(top); place.y * CHUNK_SIDE >= bottom; place.y--) {
        const ChunkEntry *entry = blocks_find(plan->blocks, place);
        for (int y = CHUNK_SIDE - 1; entry && y >= 0 && (place.y >= 0 || !on_ground); y--) {
            Block block =
                entry->chunk
                    ->cells[chunk_index(top.x & (CHUNK_SIDE - 1), y, top.z & (CHUNK_SIDE - 1))];
            if (block) {
                relief->tops[column] = (uint8_t)block_material(block);
                relief->heights[column] = relief_height((float)(place.y * CHUNK_SIDE + y) +
                                                        (float)block_shape(block).high / 4);
                return;
            }
        }
    }
}

static Relief relief_of(const WorldPlan *plan) {
    Bounds bounds = rough_bounds(plan);
    Vec3 half = bounds_half_size(bounds);
    float reach = scalar_max(LEAST_REACH, scalar_max(half.x, half.z));
    Relief relief = {(int32_t)scalar_ceil(2 * reach / RELIEF_SIDE)};
    Cell corner = block_cell_at(bounds_centre(bounds));
    corner.x -= relief.step * RELIEF_SIDE / 2;
    corner.z -= relief.step * RELIEF_SIDE / 2;
    for (int i = 0; i < COLUMNS; i++) {
        Cell top = {corner.x + i % RELIEF_SIDE * relief.step, scalar_to_int(bounds.high.y),
                    corner.z + i / RELIEF_SIDE * relief.step};
        survey_column(&relief, i, plan, top, scalar_to_int(bounds.low.y) - CHUNK_SIDE + 1);
    }
    ARRAY_EACH (vehicle, &plan->vehicles) {
        Cell cell = cell_sub(block_cell_at(vehicle->stand.at), corner);
        int column = int_clamp(cell.z / relief.step, 0, RELIEF_SIDE - 1) * RELIEF_SIDE +
                     int_clamp(cell.x / relief.step, 0, RELIEF_SIDE - 1);
        relief.tops[column] = RELIEF_MACHINE;
        relief.heights[column] =
            relief_height(vehicle->stand.at.y + vehicle->design->bounds.high.y);
    }
    return relief;
}

WorldCard world_card_of(const WorldPlan *plan) {
    WorldCard card = {"", plan->blocks->count, plan->vehicles.count, plan->crates.count,
                      relief_of(plan)};
    text_copy(card.name, sizeof card.name, plan->settings.name);
    return card;
}

static int letter_value(char letter, int most) {
    const char *found = strchr(letters, letter);
    return found ? int_min((int)(found - letters), most) : 0;
}

WorldCard world_card_read(const Json *json) {
    WorldCard card = {0};
    fields_read(&card_table, &card, json, NULL, NULL);
    const char *text = json_text(json_get(json, "relief"));
    bool whole = text && strlen(text) == (size_t)2 * COLUMNS;
    for (int i = 0; i < COLUMNS; i++) {
        card.relief.tops[i] = (uint8_t)(whole ? letter_value(text[2 * i], RELIEF_MACHINE) : 0);
        card.relief.heights[i] =
            (uint8_t)(whole ? letter_value(text[2 * i + 1], HIGHEST) : RELIEF_GROUND);
    }
    return card;
}

Json *world_card_write(const WorldCard *card) {
    char text[2 * COLUMNS + 1] = "";
    for (int i = 0; i < COLUMNS; i++) {
        text[2 * i] = letters[card->relief.tops[i]];
        text[2 * i + 1] = letters[card->relief.heights[i]];
    }
    Json *json = fields_write(&card_table, card, FIELDS_FULL);
    json_set(json, "relief", json_new_text(text));
    return json;
}
