#include "world/blocks/chunk_file.h"

#include "world/limits.h"

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static int run_end(const Chunk *chunk, int first) {
    int end = first + 1;
    while (end < CHUNK_CELLS && chunk->cells[end] == chunk->cells[first]) {
        end++;
    }
    return end;
}

// Returns where the next run starts.
static int fill_run(Block *cells, int first, Block block, int length) {
    int end = int_min(first + length, CHUNK_CELLS);
    for (int i = first; i < end; i++) {
        cells[i] = block;
    }
    return end;
}

// ---- Packed ----

static void pack_number(Bytes *out, int number) {
    for (; number >= 32; number /= 32) {
        bytes_append(out, &letters[32 + number % 32], 1);
    }
    bytes_append(out, &letters[number], 1);
}

void chunk_pack(Bytes *out, const Chunk *chunk) {
    for (int first = 0, end = 0; first < CHUNK_CELLS; first = end) {
        end = run_end(chunk, first);
        pack_number(out, chunk->cells[first]);
        pack_number(out, end - first);
    }
}

// -1 if there is none, or it has more than three digits.
static int unpack_number(ByteReader *reader) {
    int number = 0;
    for (int weight = 1; weight <= 32 * 32; weight *= 32) {
        const uint8_t *letter = bytes_take(reader, 1);
        const char *found = letter && *letter ? strchr(letters, *letter) : NULL;
        if (!found) {
            return -1;
        }
        number += weight * (int)((found - letters) % 32);
        if (found - letters < 32) {
            return number;
        }
    }
    return -1;
}

bool chunk_unpack(Block *cells, const char *text, size_t size) {
    ByteReader reader = {(const uint8_t *)text, size};
    for (int filled = 0; filled < CHUNK_CELLS;) {
        int block = unpack_number(&reader);
        int length = unpack_number(&reader);
        if (block < 0 || length < 1 || !block_is_sound((uint32_t)block)) {
            return false;
        }
        filled = fill_run(cells, filled, (Block)block, length);
    }
    return reader.offset == size;
}

// ---- As lists ----

Json *chunk_write_list(const Chunk *chunk) {
    Json *runs = json_new_list();
    for (int first = 0, end = 0; first < CHUNK_CELLS; first = end) {
        Block block = chunk->cells[first];
        end = run_end(chunk, first);
        Json *run = json_push(runs, json_new_list());
        json_push(run, json_new_number(block_material(block)));
        json_push(run, json_new_number(end - first));
        if (block_shape_code(block)) {
            json_push(run, json_new_number(block_shape_code(block)));
        }
    }
    return runs;
}

// Rounded and clamped; `changed` is set if that made a difference.
static int whole_number(const Json *json, int most, bool *changed) {
    double number = 0;
    bool is_number = json_number(json, &number);
    int whole = (int)(number < 0 ? 0 : number > most ? most : number + 0.5);
    *changed |= !is_number || whole != number;
    return whole;
}

static bool read_list(Block *cells, const Json *runs, const char *place, Problems *problems) {
    int filled = 0, index = 0;
    for (const Json *run = json_first(runs); run && filled < CHUNK_CELLS; run = json_next(run)) {
        int count = json_type(run) == JSON_LIST ? json_count(run) : 0;
        if (count != 2 && count != 3) {
            problems_add(problems, place,
                         "run %d is not [material, length], so the chunk is left out", index + 1);
            return false;
        }
        const Json *second = json_next(json_first(run));
        bool changed = false;
        int material = whole_number(json_first(run), BLOCK_MATERIALS - 1, &changed);
        int length = whole_number(second, CHUNK_CELLS, &changed);
        int shape = count == 3 ? whole_number(json_next(second), CHUNK_CELLS, &changed) : 0;
        int block = material + BLOCK_MATERIALS * shape;
        if (!block_is_sound((uint32_t)block)) {
            block = material;
            changed = true;
        }
        index++;
        if (changed) {
            problems_add(problems, place, "run %d is read as %d of material %d", index, length,
                         material);
        }
        filled = fill_run(cells, filled, (Block)block, length);
    }
    fill_run(cells, filled, 0, CHUNK_CELLS);
    return true;
}

// ---- All of them ----

Snippet chunk_key(Cell place) {
    Snippet key;
    text_format(key.text, sizeof key.text, "%d,%d,%d", place.x, place.y, place.z);
    return key;
}

// Moves past a number of one to five digits, and the `end` that must follow it.
static bool read_coordinate(const char **cursor, char end, int *out) {
    const char *at = *cursor + strspn(*cursor, " ");
    int sign = *at == '-' ? -1 : 1;
    at += sign < 0;
    size_t digits = strspn(at, "0123456789");
    if (digits < 1 || digits > 5 || at[digits] != end) {
        return false;
    }
    *out = 0;
    for (size_t i = 0; i < digits; i++) {
        *out = *out * 10 + sign * (at[i] - '0');
    }
    *cursor = at + digits + 1;
    return true;
}

static bool read_key(const char *key, Cell *place) {
    return read_coordinate(&key, ',', &place->x) && read_coordinate(&key, ',', &place->y) &&
           read_coordinate(&key, 0, &place->z);
}

// A chunk on the far edge reaches past the extent. Returns how many blocks lay out there.
static int trim_to_extent(Block *cells, Cell place) {
    CellBox box = chunk_cells(place), extent = block_extent();
    int trimmed = 0;
    for (int i = 0; i < CHUNK_CELLS && !cell_box_contains(extent, box); i++) {
        Cell cell = cell_box_at(box, i), within = cell_sub(cell, box.low);
        Block *block = &cells[chunk_index(within.x, within.y, within.z)];
        if (*block && !cell_box_holds(extent, cell)) {
            *block = 0;
            trimmed++;
        }
    }
    return trimmed;
}

static bool read_cells(Block *cells, const Json *json, const char *place, Problems *problems) {
    if (json_type(json) == JSON_LIST) {
        return read_list(cells, json, place, problems);
    }
    const char *text = json_text(json);
    if (text && chunk_unpack(cells, text, strlen(text))) {
        return true;
    }
    problems_add(problems, place, "%s, so the chunk is left out",
                 text ? "its packed runs are damaged" : "it is not a list of runs");
    return false;
}

bool chunks_read(Blocks **blocks, const Json *chunks, Problems *problems, Error *error) {
    if (json_type(chunks) != JSON_OBJECT) {
        if (json_type(chunks) > JSON_NULL &&
            (json_type(chunks) != JSON_LIST || json_first(chunks))) {
            problems_add(problems, "chunks", "%s is not an object, so there are no blocks",
                         json_type_name(chunks));
        }
        return true;
    }
    if (json_count(chunks) > 2 * WORLD_MOST_CHUNKS) {
        return error_set(error, "it lists %d chunks, and a world may have %d", json_count(chunks),
                         WORLD_MOST_CHUNKS);
    }
    JSON_EACH (json, chunks) {
        char where[sizeof(Snippet) + 16];
        text_format(where, sizeof where, "chunk \"%s\"", text_excerpt(json_key(json)).text);
        Cell place;
        Block cells[CHUNK_CELLS];
        if (!read_key(json_key(json), &place)) {
            problems_add(problems, where, "its key is not like \"0,0,-1\", so it is left out");
            continue;
        }
        if (!read_cells(cells, json, where, problems)) {
            continue;
        }
        int trimmed = trim_to_extent(cells, place);
        if (trimmed) {
            problems_add(problems, where,
                         "%d blocks are left out: a world reaches %d m each way, %d m down and "
                         "%d m up",
                         trimmed, WORLD_REACH, -WORLD_BOTTOM, WORLD_TOP);
        }
        if (!blocks_put(blocks, place, cells, error)) {
            return error_prefix(error, "%s", where);
        }
    }
    return true;
}
