#include "base/embedded.h"

#include <stdbool.h>
#include <string.h>

const EmbeddedFile *embedded_find(const char *path) {
    for (int i = 0; i < embedded_root.count; i++) {
        if (strcmp(embedded_root.files[i].path, path) == 0) {
            return &embedded_root.files[i];
        }
    }
    return NULL;
}

static bool is_inside(const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (length > 0 && folder[length - 1] == '/') {
        length--;
    }
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

EmbeddedFolder embedded_folder(const char *folder) {
    EmbeddedFolder found = {0};
    for (int i = 0; i < embedded_root.count; i++) {
        // Sorting keeps a folder's files together.
        if (is_inside(embedded_root.files[i].path, folder) && found.count++ == 0) {
            found.files = &embedded_root.files[i];
        }
    }
    return found;
}
