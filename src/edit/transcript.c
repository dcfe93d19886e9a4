#include "edit/transcript.h"

#include "base/text.h"
#include "machine/blueprint_file.h"

static void write_heading(Bytes *text, const Blueprint *blueprint) {
    Blueprint bare = *blueprint;
    bare.parts.count = bare.strays.count = 0;
    Json *heading = blueprint_write(&bare);
    json_remove(heading, "parts");
    json_write(text, heading, JSON_COMPACT);
    text->size--; // opens it again
    bytes_append_text(text, ", \"parts\": [");
    json_destroy(heading);
}

// The next parts and the strays that lie among them, as a machine that borrows all but `strays`.
static Blueprint next_slice(const Transcript *transcript, const Blueprint *blueprint, int most) {
    Blueprint slice = *blueprint;
    int left = blueprint->parts.count - transcript->parts;
    slice.parts.items = left > 0 ? &blueprint->parts.items[transcript->parts] : NULL;
    slice.parts.count = int_min(most, left);
    memset(&slice.strays, 0, sizeof slice.strays);
    for (int i = transcript->strays; i < blueprint->strays.count; i++) {
        StrayPart stray = blueprint->strays.items[i];
        stray.place -= transcript->parts + transcript->strays;
        if (left > most && stray.place >= most + slice.strays.count) {
            break;
        }
        ARRAY_PUSH(&slice.strays, stray);
    }
    return slice;
}

bool transcript_continue(Transcript *transcript, const Blueprint *blueprint, int most) {
    Bytes *text = &transcript->text;
    bool first = text->size == 0;
    if (first) {
        write_heading(text, blueprint);
    }
    Blueprint slice = next_slice(transcript, blueprint, most);
    Json *json = blueprint_write(&slice);
    JSON_EACH (part, json_get(json, "parts")) {
        bytes_append_text(text, first ? "\n  " : ",\n  ");
        json_write(text, part, JSON_COMPACT);
        first = false;
    }
    json_destroy(json);
    transcript->parts += slice.parts.count;
    transcript->strays += slice.strays.count;
    ARRAY_FREE(&slice.strays);
    bool whole = transcript->parts == blueprint->parts.count;
    if (whole) {
        bytes_append_text(text, "\n]}\n");
    }
    return whole;
}

void transcript_destroy(Transcript *transcript) {
    bytes_destroy(&transcript->text);
    *transcript = (Transcript){0};
}
