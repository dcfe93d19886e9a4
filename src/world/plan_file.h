// World files: the one reader, whether a world comes from a file, a code, the store or a host, and
// the writers. docs/worlds.md gives the format.
#pragma once

#include "world/plan.h"

// Fails, leaving `out` empty, only for another version or a world past a limit. Whatever it drops,
// clamps or cannot run is a line in `problems`, which may be NULL.
bool world_plan_read(WorldPlan *out, const Json *root, const Catalogue *catalogue,
                     Problems *problems, Error *error);

Json *world_plan_write(const WorldPlan *plan);
// In the older format, with a line in `misfits` for whatever that cannot hold. Machines keep their
// place and heading only, which is not counted as a loss.
Json *world_plan_write_portable(const WorldPlan *plan, Problems *misfits);

// Writes the file's text a little at a time, so that saving a large world holds up no frame.
//
//     PlanWriter writer = {&plan};
//     while (plan_writer_advance(&writer)) { ... }
//     file_write(path, writer.text.data, writer.text.size, &error);
//     plan_writer_destroy(&writer);
typedef struct {
    const WorldPlan *plan;
    Bytes text;
    int section, index;
    bool shares; // a machine like an earlier one names that, in place of a blueprint
} PlanWriter;

// Writes one chunk, crate or machine. False once the text is whole.
bool plan_writer_advance(PlanWriter *writer);
void plan_writer_destroy(PlanWriter *writer);
// All at once. Appends to `out`.
void world_plan_write_text(Bytes *out, const WorldPlan *plan);
