// An AttemptDef as bytes, with all its documents, for another thread or another instance of this
// same program. It is no format to keep.
#pragma once

#include "forecast/attempt.h"

void parcel_write(Bytes *out, const AttemptDef *def);

typedef struct {
    AttemptDef def; // points to the rest. Whether it stops at a fault is for the reader to say
    Level level;
    Catalogue *catalogue;
    Blueprint blueprint;
    KeyScript keys;
    Bytes pilot;
    Json *recording;
} Parcel;

Parcel *parcel_read(ByteReader *reader);
void parcel_destroy(Parcel *parcel);
