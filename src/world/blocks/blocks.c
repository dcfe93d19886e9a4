#include "world/blocks/blocks.h"

#include "base/hash.h"
#include "world/limits.h"
#include "world/shared.h"

typedef __typeof__(((Blocks *)0)->entries) Entries;

// ---- Chunks ----

static int floor_sixteenth(int value) {
    return (value - (value & (CHUNK_SIDE - 1))) / CHUNK_SIDE;
}

Cell chunk_place_of(Cell cell) {
    return (Cell){floor_sixteenth(cell.x), floor_sixteenth(cell.y), floor_sixteenth(cell.z)};
}

CellBox chunk_cells(Cell place) {
    Cell low = {place.x * CHUNK_SIDE, place.y * CHUNK_SIDE, place.z * CHUNK_SIDE};
    return (CellBox){low, cell_add(low, (Cell){CHUNK_SIDE - 1, CHUNK_SIDE - 1, CHUNK_SIDE - 1})};
}

static Chunk *chunk_create(const Block *cells) {
    Chunk *chunk = memory_zeroed(1, sizeof *chunk);
    chunk->references = 1;
    if (cells) {
        memcpy(chunk->cells, cells, sizeof chunk->cells);
    }
    return chunk;
}

static void chunk_measure(Chunk *chunk) {
    int count = chunk->cells[0] != 0, runs = 1;
    for (int i = 1; i < CHUNK_CELLS; i++) {
        count += chunk->cells[i] != 0;
        runs += chunk->cells[i] != chunk->cells[i - 1];
    }
    chunk->count = count;
    chunk->runs = count ? runs : 0;
    chunk->hash = hash_bytes(0, chunk->cells, sizeof chunk->cells);
}

static void chunk_release(Chunk *chunk) {
    if (chunk && shared_drop(&chunk->references)) {
        memory_free(chunk);
    }
}

// ---- The set ----

static bool comes_before(Cell a, Cell b) {
    return a.y != b.y ? a.y < b.y : a.z != b.z ? a.z < b.z : a.x < b.x;
}

// Where the entry for `place` is, or belongs.
static int position_of(const Entries *entries, Cell place) {
    int low = 0, high = entries->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (comes_before(entries->items[middle].place, place)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static ChunkEntry *entry_at(const Entries *entries, Cell place) {
    int at = position_of(entries, place);
    bool found =
        entries->items && at < entries->count && cell_equal(entries->items[at].place, place);
    return found ? &entries->items[at] : NULL;
}

static ChunkEntry *insert_entry(Entries *entries, ChunkEntry entry) {
    int at = position_of(entries, entry.place);
    ARRAY_PUSH(entries, entry);
    memmove(&entries->items[at + 1], &entries->items[at],
            (size_t)(entries->count - 1 - at) * sizeof entry);
    entries->items[at] = entry;
    return &entries->items[at];
}

// These are summed, so that one can be taken out again.
static uint64_t entry_hash(const ChunkEntry *entry) {
    uint64_t hash = hash_bytes(entry->chunk->hash, &entry->place, sizeof entry->place);
    return hash_bytes(hash, &entry->scenery, sizeof entry->scenery);
}

Blocks *blocks_create(void) {
    Blocks *blocks = memory_zeroed(1, sizeof *blocks);
    blocks->references = 1;
    return blocks;
}

Blocks *blocks_share(Blocks *blocks) {
    shared_take(&blocks->references);
    return blocks;
}

void blocks_release(Blocks *blocks) {
    if (blocks && shared_drop(&blocks->references)) {
        ARRAY_EACH (entry, &blocks->entries) {
            chunk_release(entry->chunk);
        }
        ARRAY_FREE(&blocks->entries);
        memory_free(blocks);
    }
}

static Blocks *make_own(Blocks **blocks) {
    Blocks *shared = *blocks;
    if (shared_is_alone(&shared->references)) {
        return shared;
    }
    Blocks *own = blocks_create();
    own->count = shared->count;
    own->runs = shared->runs;
    own->hash = shared->hash;
    ARRAY_COPY(&own->entries, &shared->entries);
    ARRAY_EACH (entry, &own->entries) {
        shared_take(&entry->chunk->references);
    }
    blocks_release(shared);
    return *blocks = own;
}

const ChunkEntry *blocks_find(const Blocks *blocks, Cell place) {
    return entry_at(&blocks->entries, place);
}

Block blocks_get(const Blocks *blocks, Cell cell) {
    const ChunkEntry *entry = blocks_find(blocks, chunk_place_of(cell));
    int last = CHUNK_SIDE - 1;
    return entry ? entry->chunk->cells[chunk_index(cell.x & last, cell.y & last, cell.z & last)]
                 : 0;
}

Cell chunk_cell(Cell place, int index) {
    Cell within = {index % CHUNK_SIDE, index / (CHUNK_SIDE * CHUNK_SIDE),
                   index / CHUNK_SIDE % CHUNK_SIDE};
    return cell_add(chunk_cells(place).low, within);
}

Bounds blocks_bounds(const Blocks *blocks) {
    Bounds bounds = BOUNDS_EMPTY;
    ARRAY_EACH (entry, &blocks->entries) {
        bool adds = !bounds_contain(bounds, block_bounds(chunk_cells(entry->place)));
        for (int i = 0; adds && i < CHUNK_CELLS; i++) {
            if (entry->chunk->cells[i]) {
                Cell cell = chunk_cell(entry->place, i);
                bounds = bounds_join(bounds, block_bounds((CellBox){cell, cell}));
            }
        }
    }
    return bounds;
}

void blocks_set_scenery(Blocks **blocks, Cell place, ByScenery scenery) {
    Blocks *own = make_own(blocks);
    ChunkEntry *entry = entry_at(&own->entries, place);
    own->hash -= entry_hash(entry);
    entry->scenery = scenery;
    own->hash += entry_hash(entry);
}

// ---- Strokes ----

static int16_t narrowed(int value) {
    return (int16_t)int_clamp(value, INT16_MIN, INT16_MAX);
}

Stroke stroke_fill(CellBox cells, Block block) {
    return (Stroke){{narrowed(cells.low.x), narrowed(cells.low.y), narrowed(cells.low.z)},
                    {narrowed(cells.high.x), narrowed(cells.high.y), narrowed(cells.high.z)},
                    block};
}

Stroke stroke_paint(CellBox cells, BlockMaterial material) {
    Stroke stroke = stroke_fill(cells, (Block)material);
    stroke.paints = true;
    return stroke;
}

CellBox stroke_cells(const Stroke *stroke) {
    return (CellBox){{stroke->low[0], stroke->low[1], stroke->low[2]},
                     {stroke->high[0], stroke->high[1], stroke->high[2]}};
}

static bool check_strokes(const Stroke *strokes, int count, bool is_limited, Error *error) {
    int64_t total = 0;
    for (int i = 0; i < count; i++) {
        CellBox cells = stroke_cells(&strokes[i]);
        if (!block_is_sound(strokes[i].block) || !cell_box_holds(cells, cells.low)) {
            return error_set(error, "this edit is damaged");
        }
        if (!cell_box_contains(block_extent(), cells)) {
            return block_refuse_extent(error);
        }
        total += cell_box_count(cells);
    }
    return !is_limited || total <= WORLD_MOST_EDITED_CELLS ||
           error_set(error, "one edit may cover %d blocks, and this covers %lld",
                     WORLD_MOST_EDITED_CELLS, (long long)total);
}

bool strokes_check(const Stroke *strokes, int count, Error *error) {
    return check_strokes(strokes, count, true, error);
}

// ---- Editing: new chunks are drafted aside, and go in only if the result is within limits ----

static Chunk *draft_of(Entries *drafts, const Blocks *blocks, Cell place) {
    ChunkEntry *draft = entry_at(drafts, place);
    if (!draft) {
        const ChunkEntry *old = blocks_find(blocks, place);
        Chunk *copy = chunk_create(old ? old->chunk->cells : NULL);
        draft = insert_entry(drafts, (ChunkEntry){place, .chunk = copy});
    }
    return draft->chunk;
}

static void stroke_chunk(Chunk *chunk, Cell place, const Stroke *stroke) {
    Cell origin = chunk_cells(place).low;
    Cell low = cell_sub(stroke_cells(stroke).low, origin);
    Cell high = cell_sub(stroke_cells(stroke).high, origin);
    for (int y = int_max(low.y, 0); y <= int_min(high.y, CHUNK_SIDE - 1); y++) {
        for (int z = int_max(low.z, 0); z <= int_min(high.z, CHUNK_SIDE - 1); z++) {
            for (int x = int_max(low.x, 0); x <= int_min(high.x, CHUNK_SIDE - 1); x++) {
                Block *cell = &chunk->cells[chunk_index(x, y, z)];
                *cell = stroke->paints ? block_repainted(*cell, block_material(stroke->block))
                                       : stroke->block;
            }
        }
    }
}

static bool refuse_chunks(Error *error) {
    return error_set(error, "a world may have blocks in %d chunks of 16 × 16 × 16",
                     WORLD_MOST_CHUNKS);
}

static bool check_drafts(const Blocks *blocks, const Entries *drafts, Error *error) {
    int count = blocks->count, runs = blocks->runs, chunks = blocks->entries.count;
    ARRAY_EACH (draft, drafts) {
        const ChunkEntry *old = blocks_find(blocks, draft->place);
        chunk_measure(draft->chunk);
        count += draft->chunk->count - (old ? old->chunk->count : 0);
        runs += draft->chunk->runs - (old ? old->chunk->runs : 0);
        chunks += (draft->chunk->count > 0) - (old != NULL);
    }
    if (count > WORLD_MOST_BLOCKS) {
        return error_set(error, "a world may hold %d blocks", WORLD_MOST_BLOCKS);
    }
    if (runs > WORLD_MOST_RUNS) {
        return error_set(error, "a world may hold %d stretches of like blocks and of air between",
                         WORLD_MOST_RUNS);
    }
    return chunks <= WORLD_MOST_CHUNKS || refuse_chunks(error);
}

// Makes one stroke of two where the second is the next row of the first.
static void push_row(Strokes *strokes, Stroke row) {
    Stroke *last = strokes->count ? &strokes->items[strokes->count - 1] : NULL;
    if (last && last->block == row.block && last->low[0] == row.low[0] &&
        last->high[0] == row.high[0] && last->low[1] == row.low[1] &&
        last->high[2] + 1 == row.low[2]) {
        last->high[2] = row.low[2];
    } else {
        ARRAY_PUSH(strokes, row);
    }
}

static void note_undo(Strokes *undo, Cell place, const Chunk *old, const Chunk *new) {
    static const Block air[CHUNK_CELLS];
    const Block *before = old ? old->cells : air;
    for (int first = 0, end = 1; first < CHUNK_CELLS; first = end++) {
        if (before[first] == new->cells[first]) {
            continue;
        }
        while (end % CHUNK_SIDE && before[end] == before[first] && before[end] != new->cells[end]) {
            end++;
        }
        CellBox row = {chunk_cell(place, first), chunk_cell(place, end - 1)};
        push_row(undo, stroke_fill(row, before[first]));
    }
}

// Takes the draft's chunk over.
static void commit(Blocks **blocks, ChunkEntry draft, BlockChange *change) {
    const ChunkEntry *found = blocks_find(*blocks, draft.place);
    if (found ? memcmp(found->chunk->cells, draft.chunk->cells, sizeof draft.chunk->cells) == 0
              : draft.chunk->count == 0) {
        chunk_release(draft.chunk);
        return;
    }
    Blocks *own = make_own(blocks);
    ChunkEntry *old = entry_at(&own->entries, draft.place);
    if (change) {
        ARRAY_PUSH(&change->replaced,
                   (ChunkEntry){draft.place, old ? old->scenery : draft.scenery});
        note_undo(&change->undo, draft.place, old ? old->chunk : NULL, draft.chunk);
    }
    if (old) {
        own->count -= old->chunk->count;
        own->runs -= old->chunk->runs;
        own->hash -= entry_hash(old);
        chunk_release(old->chunk);
        int at = (int)(old - own->entries.items);
        ARRAY_REMOVE(&own->entries, at);
    }
    if (draft.chunk->count == 0) {
        chunk_release(draft.chunk);
        return;
    }
    own->count += draft.chunk->count;
    own->runs += draft.chunk->runs;
    own->hash += entry_hash(insert_entry(&own->entries, draft));
}

static void settle(Blocks **blocks, Entries *drafts, bool fine, BlockChange *change) {
    ARRAY_EACH (draft, drafts) {
        if (fine) {
            commit(blocks, *draft, change);
        } else {
            chunk_release(draft->chunk);
        }
    }
    ARRAY_FREE(drafts);
}

bool blocks_edit(Blocks **blocks, const Stroke *strokes, int count, BlockChange *change,
                 Error *error) {
    if (change) {
        change->replaced.count = change->undo.count = 0;
    }
    Entries drafts = {0};
    bool fine = check_strokes(strokes, count, change != NULL, error);
    for (int i = 0; fine && i < count; i++) {
        CellBox cells = stroke_cells(&strokes[i]);
        CellBox places = {chunk_place_of(cells.low), chunk_place_of(cells.high)};
        for (int j = 0; fine && j < cell_box_count(places); j++) {
            Cell place = cell_box_at(places, j);
            stroke_chunk(draft_of(&drafts, *blocks, place), place, &strokes[i]);
            fine = drafts.count <= WORLD_MOST_CHUNKS || refuse_chunks(error);
        }
    }
    fine = fine && check_drafts(*blocks, &drafts, error);
    settle(blocks, &drafts, fine, change);
    return fine;
}

bool blocks_put(Blocks **blocks, Cell place, const Block *cells, Error *error) {
    Entries drafts = {0};
    ARRAY_PUSH(&drafts, (ChunkEntry){place, .chunk = chunk_create(cells)});
    bool fine = check_drafts(*blocks, &drafts, error);
    settle(blocks, &drafts, fine, NULL);
    return fine;
}

void block_change_destroy(BlockChange *change) {
    ARRAY_FREE(&change->replaced);
    ARRAY_FREE(&change->undo);
}
