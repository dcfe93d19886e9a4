// Each level is content/levels/NN-id.json, where the number sets the order.

#include "challenge/campaign.h"

#include "base/embedded.h"

#include <assert.h>

static EmbeddedFolder level_files(void) {
    return embedded_folder("content/levels");
}

int campaign_count(void) {
    return level_files().count;
}

void campaign_level(Level *out, int index) {
    const EmbeddedFile *file = &level_files().files[index];
    Json *json = json_parse(file->data, file->size, NULL);
    bool read = level_read(out, json, NULL, NULL);
    assert(read);
    (void)read;
    json_destroy(json);
}

int campaign_find(const char *id) {
    EmbeddedFolder folder = level_files();
    for (int i = 0; i < folder.count; i++) {
        const char *name = strchr(folder.files[i].path, '-') + 1;
        if (text_starts_with(name, id) && text_equal(name + strlen(id), ".json")) {
            return i;
        }
    }
    return -1;
}
