// A whole profile as one document. It is a superset of Contraption's browser save, so one reader
// takes both.
#pragma once

#include "profile/job.h"

enum {
    ARCHIVE_VERSION = 1,
    ARCHIVE_ENTRY_LIMIT = 2000, // machines, designs, levels, bests and packs together
};

// With the design that is open as it stands, saved or not.
Json *archive_write(const Profile *profile, const Job *job, Problems *problems);

typedef struct {
    int machines, levels, packs; // that were new
} Arrivals;

// Fails if the document is of a later version, or past the limit.
bool archive_check(const Json *root, Error *error);
// Adds what the profile lacks and removes nothing, so a second time adds nothing. An entry that
// cannot be read or stored is a line in `problems`. Fails, changing nothing, where that does.
bool archive_merge(Profile *profile, const Json *root, Arrivals *out, Problems *problems,
                   Error *error);
