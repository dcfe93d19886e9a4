// The meshes and pictures that are on the graphics card, each known by the hash of its content.
// What has gone unused the longest is dropped when they take too much room.
#pragma once

#include "base/array.h"
#include "render/gl/target.h"
#include "render/lookup.h"

typedef struct {
    uint64_t key;
    int last_used; // frame
    size_t size;   // bytes, and 0 until the caller has filled it
    GLuint vertex_array, buffers[2];
    Target picture;
} Resident;

typedef struct {
    ARRAY(Resident) all;
    Lookup lookup;
    int frame;
} Residents;

// Finds it or adds it empty. The pointer is good until the next call.
Resident *residents_use(Residents *residents, uint64_t key);
void residents_end_frame(Residents *residents);
void residents_destroy(Residents *residents);
