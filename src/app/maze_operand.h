// The mazes that the command line knows by id: maze-1 to maze-30, maze-daily for today's, and
// maze-daily-2026-03-14 for that day's.
#pragma once

#include "app/arguments.h"
#include "base/document.h"
#include "maze/puzzle.h"

bool maze_operand_is_id(const char *operand); // it starts as they do
// Appends its document, or fails with the ids that there are.
bool maze_operand_write(Bytes *out, const char *operand, Error *error);

// The maze of the command's first operand, with --seed in place of its own seed. It refuses the
// options that need a machine.
bool maze_operand_read(Puzzle *out, const Json *document, const Arguments *arguments, Error *error);

// Its size, seed, mechanisms, rating and times.
void maze_describe(Json *out, const Puzzle *puzzle);
const char *maze_skill(const Puzzle *puzzle); // in the words that challenges use
