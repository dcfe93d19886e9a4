#define _XOPEN_SOURCE 700
#include "platform/file_guard.h"

#include "base/text.h"
#include "platform/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

struct FileGuard {
    int lock_file;
};

static void remove_dead_drafts(const char *folder) {
    static const char draft[] = ".boltyard-"; // and the process that writes it
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char *end = NULL;
        long writer = text_starts_with(entry->d_name, draft)
                          ? strtol(entry->d_name + strlen(draft), &end, 10)
                          : 0;
        if (writer > 0 && !*end && system_process_is_gone(writer)) {
            unlink(path_join(folder, entry->d_name).text);
        }
    }
    closedir(listing);
}

// The file itself is replaced at each save, so the lock is on a hidden one that stays.
GuardResult file_guard_take(FileGuard **out, const char *path) {
    char *target = system_real_path(path); // two links to one file are one file
    Path file = path_resolved("", target ? target : path), name;
    free(target);
    Path folder = path_resolved(file.text, "..");
    text_format(name.text, sizeof name.text, ".%s.lock", path_name(file.text));
    int lock_file = open(path_join(folder.text, name.text).text, O_WRONLY | O_CREAT, 0666);
    if (lock_file < 0) {
        return GUARD_UNWRITABLE;
    }
    if (!system_lock(lock_file)) {
        close(lock_file);
        return GUARD_TAKEN;
    }
    remove_dead_drafts(folder.text);
    *out = memory_copy(&(FileGuard){lock_file}, sizeof **out);
    return GUARD_HELD;
}

void file_guard_release(FileGuard *guard) {
    if (guard) {
        close(guard->lock_file);
        memory_free(guard);
    }
}

// file_write gives the new file the mode of the old.
bool file_write_private(const char *path, const void *data, size_t size, Error *error) {
    int file = open(path, O_WRONLY | O_CREAT, 0600);
    if (file >= 0) {
        system_keep_private(file);
        close(file);
    }
    return file_write(path, data, size, error);
}
