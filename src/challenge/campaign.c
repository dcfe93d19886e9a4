// Each level is content/levels/CCN-id.json: the number of its chapter, then its place there.

#include "challenge/campaign.h"

#include "challenge/built_in.h"

int campaign_count(void) {
    return embedded_folder("content/levels").count;
}

const EmbeddedFile *campaign_file(int index) {
    return &embedded_folder("content/levels").files[index];
}

void campaign_level(Level *out, int index) {
    built_in_level_read(out, campaign_file(index));
}

void campaign_id(Id out, int index) {
    built_in_level_id(out, campaign_file(index));
}

int campaign_find(const char *id) {
    return built_in_level_find(embedded_folder("content/levels"), id);
}
