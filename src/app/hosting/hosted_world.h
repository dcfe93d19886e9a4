// The world that `boltyard host` is asked for, as it lies on the disk: found or begun, locked
// against a second host, and read with its private file.
#pragma once

#include "app/arguments.h"
#include "app/hosting/private_file.h"
#include "platform/file_guard.h"
#include "world/plan.h"

typedef struct {
    Path path;
    bool is_new;
    FileGuard *guard;
    Catalogue *catalogue;
    WorldPlan plan;
    PrivateFile private_file;
} HostedWorld;

// From --world, --from and --pack. It changes no file that is there. Close it even if this fails.
bool hosted_world_open(HostedWorld *out, const Arguments *arguments, Error *error);
// Writes what a restart needs and is not on the disk yet: a new world, and the secret.
bool hosted_world_settle(const HostedWorld *world, Error *error);
void hosted_world_close(HostedWorld *world);
