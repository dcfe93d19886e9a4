// Each level is content/levels/CCN-id.json: the number of its chapter, then its place there.

#include "challenge/campaign.h"

int campaign_count(void) {
    return embedded_folder("content/levels").count;
}

const EmbeddedFile *campaign_file(int index) {
    return &embedded_folder("content/levels").files[index];
}

void campaign_level(Level *out, int index) {
    Json *json = json_parse(campaign_file(index)->data, campaign_file(index)->size, NULL);
    level_read(out, json, NULL, NULL);
    json_destroy(json);
}

void campaign_id(Id out, int index) {
    const char *name = strchr(campaign_file(index)->path, '-') + 1;
    text_format(out, sizeof(Id), "%.*s", (int)strcspn(name, "."), name);
}

int campaign_find(const char *id) {
    for (int i = 0; i < campaign_count(); i++) {
        Id own;
        campaign_id(own, i);
        if (text_equal(own, id)) {
            return i;
        }
    }
    return -1;
}
