#include "app/hosting/backups.h"

#include "base/text.h"

Path backup_path(const char *world, int number) {
    const char *name = path_name(world), *dot = strrchr(name, '.');
    int stem = dot && dot != name ? (int)(dot - world) : (int)strlen(world);
    Path path;
    text_format(path.text, sizeof path.text, "%.*s.backup-%d%s", stem, world, number, world + stem);
    return path;
}

static bool holds(const char *path, const Bytes *content) {
    Bytes held = {0};
    bool is_same = file_read(path, &held, NULL) && held.size == content->size &&
                   memcmp(held.data, content->data, held.size) == 0;
    bytes_destroy(&held);
    return is_same;
}

// Only as far as the first gap, which is where the last host may have been killed in doing this.
static bool make_room(const char *world, Error *error) {
    int last = 1;
    while (last < BACKUPS_KEPT && file_exists(backup_path(world, last).text)) {
        last++;
    }
    for (int to = last; to > 1; to--) {
        if (!file_rename(backup_path(world, to - 1).text, backup_path(world, to).text, error)) {
            return false;
        }
    }
    return true;
}

bool backups_add(const char *world, Error *error) {
    Path first = backup_path(world, 1);
    Bytes content = {0};
    bool is_kept =
        !file_exists(world) ||
        (file_read(world, &content, error) &&
         (holds(first.text, &content) ||
          (make_room(world, error) && file_write(first.text, content.data, content.size, error))));
    bytes_destroy(&content);
    return is_kept;
}
