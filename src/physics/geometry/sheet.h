// Sheets of one-sided triangles: meshes and heightfields. A sheet reads the points, indices or
// heights that it was built from, and does not own them.
#pragma once

#include "physics/geometry/bvh.h"

typedef struct {
    Bounds bounds;

    const Vec3 *points; // a mesh
    const uint32_t *indices;
    uint8_t *ridges;
    Bvh bvh;

    const float *heights; // or a heightfield
    int columns, rows;
    float spacing;
} Sheet;

typedef struct {
    Vec3 corners[3];
    // A bit for each edge, from that corner to the next, that juts out or ends the sheet. Only
    // those can be hit; the others are seams.
    uint32_t ridges;
} Triangle;

void sheet_from_mesh(Sheet *sheet, const Vec3 *points, const uint32_t *indices, int triangles);
void sheet_from_heights(Sheet *sheet, const float *heights, int columns, int rows, float spacing);
void sheet_destroy(Sheet *sheet);

Triangle sheet_triangle(const Sheet *sheet, uint32_t index);
// Visits, in a fixed order, at least the triangles that the probe meets.
void sheet_search(const Sheet *sheet, const Probe *probe, ProbeVisitor *visit, void *context);
