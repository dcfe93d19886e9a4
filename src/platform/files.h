// Whole files, read and written at once. Every error starts with the path: "a.json: no such file".
// In a browser, the files in the data folder are kept in IndexedDB, and no others exist.
#pragma once

#include "base/array.h"
#include "base/bytes.h"
#include "base/error.h"

enum {
    FILE_SIZE_LIMIT = 64 << 20, // bytes; a longer file is refused
};

typedef struct {
    char text[1024];
} Path;

typedef ARRAY(Path) Paths;

// A path too long to fit is refused by whatever it is passed to.
Path path_join(const char *folder, const char *name);
// What follows the last slash.
const char *path_name(const char *path);

// Where `path` leads from `folder`, or if that is "" from the working folder, with any "~/", "."
// and ".." worked out. It need not exist.
Path path_resolved(const char *folder, const char *path);

typedef enum {
    PATH_NOTHING, // or nothing that can be read whole, such as a device
    PATH_FILE,
    PATH_FOLDER,
} PathKind;

PathKind path_kind(const char *path);

bool file_exists(const char *path); // a folder counts
// Appends the file to `out`. The path "-" is standard input.
bool file_read(const char *path, Bytes *out, Error *error);
// Replaces the file in one step: whatever fails, the old or the new content is there, whole.
// A browser stores it a moment later, and sends EVENT_PROBLEM if it cannot.
bool file_write(const char *path, const void *data, size_t size, Error *error);
bool file_rename(const char *from, const char *to, Error *error);
bool file_remove(const char *path, Error *error);

// Makes the folders above it too. Fine if it is there already.
bool folder_create(const char *path, Error *error);
// Appends the names in a folder, sorted, without hidden ones. A missing folder is an empty one.
bool folder_list(const char *path, Paths *names, Error *error);

// Where the player's saves belong. It may not exist yet.
Path folder_for_data(void);
// Where files for the player to pass on belong: their Downloads, or else their home.
Path folder_for_downloads(void);
