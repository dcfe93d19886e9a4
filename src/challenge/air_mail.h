// The levels of Air Mail, from content/airmail/, in order. They are no part of the campaign.
#pragma once

#include "challenge/built_in.h"

int air_mail_count(void);
void air_mail_level(Level *out, int index); // release it with level_destroy
int air_mail_find(const char *id);          // its index, or -1

// Neither reads the level.
void air_mail_id(Id out, int index);
const EmbeddedFile *air_mail_file(int index);
