#define _XOPEN_SOURCE 700
#include "platform/files.h"

#include "platform/backend.h"
#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// The C libraries word these differently, and none of them for a player.
static const struct {
    int number;
    const char *words;
} causes[] = {
    {ENOENT, "no such file or folder"},
    {EISDIR, "this is a folder, not a file"},
    {ENOTDIR, "a file stands where the path needs a folder"},
    {EACCES, "permission denied"},
    {EROFS, "the disk is read-only"},
    {ENOSPC, "the disk is full"},
    {ENAMETOOLONG, "the path is too long"},
};

static bool fail(Error *error, const char *path, int number) {
    const char *words = strerror(number);
    for (int i = 0; i < COUNT_OF(causes); i++) {
        if (causes[i].number == number) {
            words = causes[i].words;
        }
    }
    error_set(error, "%s", words);
    return error_prefix(error, "%s", path);
}

// A path that fills a Path may have been cut, and then names some other file.
static bool check_length(const char *path, Error *error) {
    return strlen(path) < sizeof(Path) - 1 || fail(error, path, ENAMETOOLONG);
}

Path path_join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    const char *slash = length == 0 || system_is_slash(folder[length - 1]) ? "" : "/";
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s%s", folder, *name ? slash : "", name);
    return path;
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !system_is_slash(name[-1])) {
        name--;
    }
    return name;
}

Path path_resolved(const char *folder, const char *path) {
    Path whole = path_join(system_root_length(path) ? "" : folder, path), working = {0};
    if (system_home() && path[0] == '~' && (system_is_slash(path[1]) || !path[1])) {
        whole = path_join(system_home(), path + 1);
    }
    if (!system_root_length(whole.text)) {
        whole =
            path_join(getcwd(working.text, sizeof working.text) ? working.text : "/", whole.text);
    }
    for (char *letter = whole.text; *letter; letter++) {
        *letter = (char)(system_is_slash(*letter) ? '/' : *letter);
    }
    int root = system_root_length(whole.text);
    Path resolved = {0};
    memcpy(resolved.text, whole.text, (size_t)root);
    char *rest = NULL;
    for (char *step = strtok_r(whole.text + root, "/", &rest); step;
         step = strtok_r(NULL, "/", &rest)) {
        char *slash = strrchr(resolved.text + root, '/');
        if (strcmp(step, "..") == 0) {
            *(slash ? slash : resolved.text + root) = '\0';
        } else if (strcmp(step, ".") != 0) {
            resolved = path_join(resolved.text, step);
        }
    }
    return resolved;
}

PathKind path_kind(const char *path) {
    struct stat status;
    if (!check_length(path, NULL) || stat(path, &status) != 0) {
        return PATH_NOTHING;
    }
    return S_ISDIR(status.st_mode)   ? PATH_FOLDER
           : S_ISREG(status.st_mode) ? PATH_FILE
                                     : PATH_NOTHING;
}

bool file_exists(const char *path) {
    struct stat status;
    return check_length(path, NULL) && stat(path, &status) == 0;
}

static bool read_to_end(int file, const char *name, Bytes *out, Error *error) {
    char chunk[16384];
    size_t total = 0;
    bytes_extend(out, 0); // so that an empty file reads as "", not NULL
    for (;;) {
        ssize_t count = read(file, chunk, sizeof chunk);
        if (count == 0) {
            return true;
        }
        if (count < 0) {
            if (errno == EINTR) {
                continue;
            }
            return fail(error, name, errno);
        }
        total += (size_t)count;
        if (total > FILE_SIZE_LIMIT) {
            error_set(error, "larger than the limit of %d MB", FILE_SIZE_LIMIT >> 20);
            return error_prefix(error, "%s", name);
        }
        bytes_append(out, chunk, (size_t)count);
    }
}

bool file_read(const char *path, Bytes *out, Error *error) {
    if (strcmp(path, "-") == 0) {
        return read_to_end(STDIN_FILENO, "standard input", out, error);
    }
    if (!check_length(path, error)) {
        return false;
    }
    int file = open(path, O_RDONLY);
    if (file < 0) {
        return fail(error, path, errno);
    }
    bool fine = read_to_end(file, path, out, error);
    close(file);
    return fine;
}

// This and the next two return 0 or an errno.
static int write_all(int file, const char *data, size_t size) {
    while (size > 0) {
        ssize_t count = write(file, data, size);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

// For a pipe or a device such as /dev/stdout, which must not be replaced by a file.
static int write_in_place(const char *path, const void *data, size_t size) {
    int file = open(path, O_WRONLY);
    if (file < 0) {
        return errno;
    }
    int cause = write_all(file, data, size);
    close(file);
    return cause;
}

static int write_and_rename(const char *path, mode_t mode, const void *data, size_t size) {
    // Hidden, so that one left by a crash is never listed; ours alone, for two copies of the game.
    // file_guard.c knows this name.
    char draft[sizeof(Path) + 32];
    int folder_length = (int)(path_name(path) - path);
    snprintf(draft, sizeof draft, "%.*s.boltyard-%d", folder_length, path, (int)getpid());

    unlink(draft);
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (file < 0) {
        return errno;
    }
    int cause = write_all(file, data, size);
    if (!cause && system_flush(file) != 0) {
        cause = errno;
    }
    if (close(file) != 0 && !cause) {
        cause = errno;
    }
    if (!cause && system_replace(draft, path) != 0) {
        cause = errno;
    }
    if (cause) {
        unlink(draft);
    }
    return cause;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    if (!check_length(path, error)) {
        return false;
    }
    struct stat status;
    int cause;
    if (stat(path, &status) != 0) {
        cause = write_and_rename(path, 0666, data, size);
    } else if (S_ISREG(status.st_mode)) {
        char *target = system_real_path(path); // a link stays a link
        cause = write_and_rename(target ? target : path, status.st_mode & 0777, data, size);
        free(target);
    } else {
        cause = write_in_place(path, data, size);
    }
    if (cause) {
        return fail(error, path, cause);
    }
    backend_file_changed(path);
    return true;
}

bool file_rename(const char *from, const char *to, Error *error) {
    if (!check_length(from, error) || !check_length(to, error)) {
        return false;
    }
    if (system_replace(from, to) != 0) {
        return fail(error, from, errno);
    }
    backend_file_changed(to);
    backend_file_changed(from);
    return true;
}

bool file_remove(const char *path, Error *error) {
    if (!check_length(path, error)) {
        return false;
    }
    if (unlink(path) != 0) {
        return fail(error, path, errno);
    }
    backend_file_changed(path);
    return true;
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool folder_create(const char *path, Error *error) {
    if (!check_length(path, error)) {
        return false;
    }
    size_t length = strlen(path);
    for (size_t end = (size_t)system_root_length(path) + 1; end <= length; end++) {
        if (end < length && !system_is_slash(path[end])) {
            continue;
        }
        Path above = path_join(path, "");
        above.text[end] = '\0';
        int cause = system_make_folder(above.text) == 0 ? 0 : errno;
        if (cause && !is_folder(above.text)) {
            return fail(error, above.text, cause == EEXIST ? ENOTDIR : cause);
        }
    }
    return true;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const Path *)a)->text, ((const Path *)b)->text);
}

bool folder_list(const char *path, Paths *names, Error *error) {
    if (!check_length(path, error)) {
        return false;
    }
    DIR *folder = opendir(path);
    if (!folder) {
        return errno == ENOENT || fail(error, path, errno);
    }
    int first = names->count;
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            ARRAY_PUSH(names, path_join("", entry->d_name));
        }
    }
    closedir(folder);
    if (names->count > first) {
        qsort(names->items + first, (size_t)(names->count - first), sizeof(Path), compare_paths);
    }
    return true;
}

Path folder_for_data(void) {
    return path_join(system_data_folder().text, "boltyard");
}

Path folder_for_downloads(void) {
    const char *home = system_home();
    Path downloads = path_join(home ? home : ".", "Downloads");
    return file_exists(downloads.text) ? downloads : path_join(home ? home : ".", "");
}
