// `run` and `shot` of a maze, which is played by --keys, or by the solver for --proof.
#pragma once

#include "app/arguments.h"
#include "replay/replay.h"

ExitStatus maze_run(const Json *document, const Arguments *arguments, Error *error);
// The replay of its first `seconds`, whether or not it is over by then.
bool maze_run_record(Replay *out, const Json *document, const Arguments *arguments, double seconds,
                     Error *error);
