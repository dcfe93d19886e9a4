// Each level is content/airmail/NN-id.json.

#include "challenge/air_mail.h"

#include "challenge/campaign.h"

int air_mail_count(void) {
    return embedded_folder("content/airmail").count;
}

const EmbeddedFile *air_mail_file(int index) {
    return &embedded_folder("content/airmail").files[index];
}

void air_mail_level(Level *out, int index) {
    built_in_level_read(out, air_mail_file(index));
}

void air_mail_id(Id out, int index) {
    built_in_level_id(out, air_mail_file(index));
}

int air_mail_find(const char *id) {
    return built_in_level_find(embedded_folder("content/airmail"), id);
}
