// Chunks in a world's file: "cx,cy,cz" for a key, and runs of cells for a value. The runs are a
// list of [material, length] or [material, length, shape], or those packed into text.
#pragma once

#include "base/json.h"
#include "base/problems.h"
#include "base/text.h"
#include "world/blocks/blocks.h"

// Reads the object of all chunks. One that is damaged or outside the extent is left out, with a
// line in `problems`. Fails if the rest are past a limit.
bool chunks_read(Blocks **blocks, const Json *chunks, Problems *problems, Error *error);

Snippet chunk_key(Cell place);
Json *chunk_write_list(const Chunk *chunk);

// Packed, each run is two numbers, the Block and the length. A number is digits of five bits, the
// lowest first, in the letters of base64url; every digit but the last has 32 added.
void chunk_pack(Bytes *out, const Chunk *chunk);
bool chunk_unpack(Block *cells, const char *text, size_t size); // false unless it is sound
