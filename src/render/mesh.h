// Triangles with a colour and a finish at each corner, in the computer's memory. The renderer
// knows a mesh by the hash of its content, so one is made, copied and destroyed without GL.
#pragma once

#include "base/array.h"
#include "base/maths.h"
#include "render/colour.h"

typedef enum {
    FINISH_PAINT,
    FINISH_STEEL, // a tighter, brighter highlight
    FINISH_MATT,  // no highlight
    FINISH_GLOW,  // its own colour, whatever the light
    FINISH_CLOUD, // nearly that, and clear of the fog
} Finish;

typedef struct {
    Vec3 position;
    int8_t normal[3];
    int8_t finish;
    uint8_t colour[3];
    uint8_t tinted; // 255 where the instance's tint multiplies the colour
} MeshVertex;

typedef struct {
    ARRAY(MeshVertex) vertices;
    ARRAY(uint32_t) indices; // anticlockwise from outside
    Bounds bounds;
    uint64_t key;
} Mesh;

void mesh_finish(Mesh *mesh); // works out `bounds` and `key`; call it after the last change
void mesh_destroy(Mesh *mesh);

typedef enum {
    DETAIL_FINE,
    DETAIL_PLAIN,
    DETAIL_ROUGH,
    DETAIL_COUNT
} Detail;

// One thing at each level of detail. The renderer picks by how large it shows.
typedef struct {
    Mesh meshes[DETAIL_COUNT];
    float grain; // the size of its small features, such as bevels and bolts
} Model;

void model_destroy(Model *model);
