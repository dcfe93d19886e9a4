// What a host keeps beside its world and shows to nobody: the owner's secret, and the tokens by
// which players come back as themselves. The world's own file can be passed around without it.
#pragma once

#include "base/json.h"
#include "net/session.h"
#include "platform/files.h"

typedef struct {
    char secret[NET_SECRET_SIZE];
    Json *seats; // or NULL
} PrivateFile;

Path private_file_path(const char *world);

// With no file yet, or no secret in it, draws a new secret.
bool private_file_read(PrivateFile *out, const char *world, Error *error);
bool private_file_write(const PrivateFile *file, const char *world, Error *error);
