// Finds the command that a command line means, and runs it. With none, that is the game.
#pragma once

#include "app/command.h"

// Every command. The last is NULL.
extern const Command *const commands[];

// Fails with the command that was probably meant.
const Command *command_named(const char *name, Error *error);

// `words` are those after the program's name.
ExitStatus command_line_run(int count, const char *const *words, Error *error);
