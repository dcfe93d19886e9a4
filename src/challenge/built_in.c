#include "challenge/built_in.h"

#include "challenge/air_mail.h"
#include "challenge/campaign.h"

const EmbeddedFile *built_in_level_file(const char *id) {
    int challenge = campaign_find(id), flight = air_mail_find(id);
    return challenge >= 0 ? campaign_file(challenge) : flight >= 0 ? air_mail_file(flight) : NULL;
}

void built_in_level_read(Level *out, const EmbeddedFile *file) {
    Json *json = json_parse(file->data, file->size, NULL);
    level_read(out, json, NULL, NULL);
    json_destroy(json);
}

void built_in_level_id(Id out, const EmbeddedFile *file) {
    const char *name = strchr(file->path, '-') + 1;
    text_format(out, sizeof(Id), "%.*s", (int)strcspn(name, "."), name);
}

int built_in_level_find(EmbeddedFolder folder, const char *id) {
    for (int i = 0; i < folder.count; i++) {
        Id own;
        built_in_level_id(own, &folder.files[i]);
        if (text_equal(own, id)) {
            return i;
        }
    }
    return -1;
}
