// The browser game's files, read into memory once. A request is only ever compared with their
// names, so nothing that a guest sends comes near the disk.
#pragma once

#include "platform/files.h"

typedef struct {
    char path[128];   // "/game.js"
    const char *type; // for Content-Type
    char tag[24];     // for ETag
    Bytes content;
} SiteFile;

typedef ARRAY(SiteFile) Site;

// Takes the folder's own files of the kinds that a site is made of: no links, folders or hidden
// files. With no folder, looks beside the program, as it lies in a checkout or an installation.
// Fails, leaving the site empty, if the game is not there.
bool site_load(Site *out, const char *folder, Error *error);
void site_unload(Site *site);

const SiteFile *site_find(const Site *site, const char *path); // or NULL
