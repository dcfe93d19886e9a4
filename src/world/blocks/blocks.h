// All the blocks of a world, in chunks of 16 × 16 × 16. Chunks never change: an edit makes new ones
// in place of those that it touches. The whole set is shared until someone edits it, so a snapshot
// takes it, and a hash reads it, in constant time.
//
//     Blocks *blocks = blocks_create();
//     Stroke wall = stroke_fill((CellBox){{0, 0, 0}, {9, 2, 0}}, OF_BRICK);
//     blocks_edit(&blocks, &wall, 1, NULL, &error);
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "world/blocks/block.h"

#include <boltyard/physics.h>

enum {
    CHUNK_SIDE = 16,
    CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE * CHUNK_SIDE,
};

typedef struct {
    int references;
    int count, runs; // of blocks; and of stretches of like cells, air included
    uint64_t hash;
    Block cells[CHUNK_CELLS]; // by chunk_index
} Chunk;

typedef struct {
    Cell place;        // its lowest cell ÷ 16
    ByScenery scenery; // in a running world; otherwise it means nothing
    Chunk *chunk;      // never empty
} ChunkEntry;

// Read it freely, and change it only by the functions below.
typedef struct {
    int references;
    int count, runs;
    uint64_t hash;
    ARRAY(ChunkEntry) entries; // by Y, then Z, then X
} Blocks;

static inline int chunk_index(int x, int y, int z) {
    return (y * CHUNK_SIDE + z) * CHUNK_SIDE + x;
}

Cell chunk_place_of(Cell cell);
CellBox chunk_cells(Cell place);
Cell chunk_cell(Cell place, int index);

Blocks *blocks_create(void);
Blocks *blocks_share(Blocks *blocks);
void blocks_release(Blocks *blocks); // may be NULL

const ChunkEntry *blocks_find(const Blocks *blocks, Cell place); // NULL where all is air
Block blocks_get(const Blocks *blocks, Cell cell);
Bounds blocks_bounds(const Blocks *blocks); // to the block; BOUNDS_EMPTY if there is none

// ---- Editing ----

// A box of cells and what becomes of them. It goes into inputs as it lies.
typedef struct {
    int16_t low[3], high[3];
    Block block;
    uint16_t paints; // only gives the block's material to what is there
} Stroke;

typedef ARRAY(Stroke) Strokes;

Stroke stroke_fill(CellBox cells, Block block); // with 0, it erases
Stroke stroke_paint(CellBox cells, BlockMaterial material);
CellBox stroke_cells(const Stroke *stroke);

// Whether they are sound, within the extent, and few enough for one edit.
bool strokes_check(const Stroke *strokes, int count, Error *error);

// What an edit did. Zeroed, it is ready for use, and it may be used again.
typedef struct {
    ARRAY(ChunkEntry) replaced; // the place and old scenery of each chunk that changed
    Strokes undo;
} BlockChange;

void block_change_destroy(BlockChange *change);

// Refuses in words, changing nothing, strokes that are unsound or outside the extent, or a result
// past a limit. With a `change`, it is a player's edit, and the limit on those holds too.
bool blocks_edit(Blocks **blocks, const Stroke *strokes, int count, BlockChange *change,
                 Error *error);
// Replaces a whole chunk by a copy of sound `cells`, within the same limits.
bool blocks_put(Blocks **blocks, Cell place, const Block *cells, Error *error);
// For a chunk that exists.
void blocks_set_scenery(Blocks **blocks, Cell place, ByScenery scenery);
