// Earlier states of a world's file, beside it: town.backup-1.json is the latest of town.json.
#pragma once

#include "platform/files.h"

enum {
    BACKUPS_KEPT = 5
};

Path backup_path(const char *world, int number); // from 1

// Copies the file as it now is to the first backup, and moves the others along. Does nothing if the
// first is that already, so that restarts push no older one out. The file is never absent.
bool backups_add(const char *world, Error *error);
