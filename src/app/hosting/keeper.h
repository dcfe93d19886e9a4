// Keeps a running host on the disk. The tick pays only for capturing the world; another thread
// words it, backs the file up and replaces it, each in one step.
#pragma once

#include "app/hosting/log.h"
#include "app/hosting/private_file.h"
#include "net/host.h"

enum {
    KEEPER_SAVES_A_BACKUP = 20, // in the time of so many; and before the first of a run
};

typedef struct Keeper Keeper;

// All must outlive it.
typedef struct {
    const NetHost *host;
    const char *path, *secret;
    double seconds; // between saves
    Log *log;
} KeeperDef;

Keeper *keeper_create(const KeeperDef *def, double now);
void keeper_advance(Keeper *keeper, double now); // never waits
// Saves once more, waits for that, and frees it.
bool keeper_finish(Keeper *keeper, Error *error);

// Writes a world's file here and now.
bool keeper_write_plan(const char *path, const WorldPlan *plan, Error *error);
