#define _POSIX_C_SOURCE 200809L
#include "platform/sdl/sockets/site.h"

#include "base/hash.h"
#include "base/text.h"

#include <SDL.h>
#include <inttypes.h>
#include <sys/stat.h>

static const char front_page[] = "/index.html";

static const struct {
    const char *ending, *type;
} kinds[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".wasm", "application/wasm"},
    {".bin", "application/octet-stream"},
};

// From the program's own folder.
static const char *const usual_folders[] = {"web", "../share/boltyard/web"};

static const char *type_of(const char *name) {
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (text_equal(strrchr(name, '.'), kinds[i].ending)) {
            return kinds[i].type;
        }
    }
    return NULL;
}

// A link could lead anywhere.
static bool is_plain_file(const char *path) {
#ifdef _WIN32
    return path_kind(path) == PATH_FILE;
#else
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode);
#endif
}

static Path find_usual_folder(void) {
    char *program = SDL_GetBasePath();
    Path found = path_resolved(program ? program : "", usual_folders[0]);
    for (int i = 0; i < COUNT_OF(usual_folders); i++) {
        Path folder = path_resolved(program ? program : "", usual_folders[i]);
        if (file_exists(path_join(folder.text, front_page + 1).text)) {
            found = folder;
            break;
        }
    }
    SDL_free(program);
    return found;
}

// By this mark web/sockets.js knows that there is a world to join where the page came from.
static void mark_as_hosted(Bytes *page) {
    const char *text = (const char *)page->data, *end_of_head = strstr(text, "</head>");
    size_t before = end_of_head ? (size_t)(end_of_head - text) : page->size;
    Bytes marked = {0};
    bytes_append(&marked, text, before);
    bytes_append_text(&marked, "<meta name=\"boltyard-host\" />");
    bytes_append(&marked, text + before, page->size - before);
    bytes_destroy(page);
    *page = marked;
}

static bool add_file(Site *site, const char *folder, const char *name, Error *error) {
    SiteFile file = {.type = type_of(name)};
    Path path = path_join(folder, name);
    if (!file.type || strlen(name) + 2 > sizeof file.path || !is_plain_file(path.text)) {
        return true;
    }
    text_format(file.path, sizeof file.path, "/%s", name);
    bool is_read = file_read(path.text, &file.content, error);
    if (is_read && text_equal(file.path, front_page)) {
        mark_as_hosted(&file.content);
    }
    text_format(file.tag, sizeof file.tag, "\"%016" PRIx64 "\"",
                hash_bytes(0, file.content.data, file.content.size));
    ARRAY_PUSH(site, file);
    return is_read;
}

bool site_load(Site *out, const char *folder, Error *error) {
    Path place = folder ? path_join(folder, "") : find_usual_folder();
    Paths names = {0};
    *out = (Site){0};
    bool is_loaded = folder_list(place.text, &names, error);
    ARRAY_EACH (name, &names) {
        is_loaded = is_loaded && add_file(out, place.text, name->text, error);
    }
    ARRAY_FREE(&names);
    if (is_loaded && !site_find(out, front_page)) {
        is_loaded =
            error_set(error, "the browser game is not in %s (`make web` builds it)", place.text);
    }
    if (!is_loaded) {
        site_unload(out);
    }
    return is_loaded;
}

void site_unload(Site *site) {
    ARRAY_EACH (file, site) {
        bytes_destroy(&file->content);
    }
    ARRAY_FREE(site);
}

const SiteFile *site_find(const Site *site, const char *path) {
    ARRAY_EACH (file, site) {
        if (text_equal(file->path, text_equal(path, "/") ? front_page : path)) {
            return file;
        }
    }
    return NULL;
}
