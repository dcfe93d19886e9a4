// For files that a long-running program keeps: a lock against a second such program, and privacy.
#pragma once

#include "platform/files.h"

typedef struct FileGuard FileGuard;

typedef enum {
    GUARD_HELD,
    GUARD_TAKEN,      // by another program
    GUARD_UNWRITABLE, // the folder is missing, or not this user's to write to
} GuardResult;

// Takes the lock on `path`, which need not exist. The system lets go of it if the program is
// killed. Also clears the folder of the drafts of file_write that killed programs have left.
GuardResult file_guard_take(FileGuard **out, const char *path);
void file_guard_release(FileGuard *guard); // NULL will do

// As file_write, but nobody else can read the file, even for a moment.
bool file_write_private(const char *path, const void *data, size_t size, Error *error);
