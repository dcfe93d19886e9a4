#include "physics/geometry/sheet.h"

#include <stdlib.h>

#define RIDGE_SLOPE 0.001f // how steeply a neighbour must fall away to make an edge a ridge

static Vec3 triangle_normal(const Vec3 corners[3]) {
    return vec3_unit(
        vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0])));
}

// `beyond` is the far corner of the triangle on the other side of the edge.
static bool is_ridge(const Vec3 corners[3], Vec3 normal, int edge, Vec3 beyond) {
    Vec3 along = vec3_unit(vec3_sub(corners[(edge + 1) % 3], corners[edge]));
    Vec3 across = vec3_unit(vec3_reject(vec3_sub(beyond, corners[edge]), along));
    return vec3_dot(across, normal) < -RIDGE_SLOPE ||
           vec3_dot(across, vec3_cross(along, normal)) < -0.999f; // folded right back
}

// Edges are matched by where their ends are, so that repeated points make no false ridges.
typedef struct {
    Vec3 ends[2];
    uint32_t corner; // three times the triangle, plus the edge
} Edge;

static int compare_points(Vec3 a, Vec3 b) {
    for (int axis = 0; axis < 3; axis++) {
        if (vec3_get(a, axis) != vec3_get(b, axis)) {
            return vec3_get(a, axis) < vec3_get(b, axis) ? -1 : 1;
        }
    }
    return 0;
}

static int compare_places(const Edge *a, const Edge *b) {
    int order = compare_points(a->ends[0], b->ends[0]);
    return order ? order : compare_points(a->ends[1], b->ends[1]);
}

static int compare_edges(const void *left, const void *right) {
    const Edge *a = left, *b = right;
    int order = compare_places(a, b);
    return order ? order : (a->corner > b->corner) - (a->corner < b->corner);
}

static void mark_if_seam(Sheet *sheet, uint32_t corner, uint32_t neighbour) {
    Triangle own = sheet_triangle(sheet, corner / 3);
    Vec3 beyond = sheet_triangle(sheet, neighbour / 3).corners[(neighbour + 2) % 3];
    if (!is_ridge(own.corners, triangle_normal(own.corners), (int)(corner % 3), beyond)) {
        sheet->ridges[corner / 3] &= (uint8_t) ~(1U << corner % 3);
    }
}

static void find_seams(Sheet *sheet, int triangles) {
    size_t count = 3 * (size_t)triangles;
    Edge *edges = memory_zeroed(count, sizeof(Edge));
    for (uint32_t i = 0; i < count; i++) {
        Vec3 from = sheet->points[sheet->indices[i]];
        Vec3 to = sheet->points[sheet->indices[i - i % 3 + (i + 1) % 3]];
        edges[i] = compare_points(from, to) < 0 ? (Edge){{from, to}, i} : (Edge){{to, from}, i};
    }
    qsort(edges, count, sizeof(Edge), compare_edges);
    for (size_t i = 1; i < count; i++) {
        if (compare_places(&edges[i - 1], &edges[i]) == 0) {
            mark_if_seam(sheet, edges[i - 1].corner, edges[i].corner);
            mark_if_seam(sheet, edges[i].corner, edges[i - 1].corner);
        }
    }
    memory_free(edges);
}

void sheet_from_mesh(Sheet *sheet, const Vec3 *points, const uint32_t *indices, int triangles) {
    *sheet = (Sheet){.points = points, .indices = indices};
    sheet->ridges = memset(memory_zeroed((size_t)triangles, 1), 7, (size_t)triangles);
    find_seams(sheet, triangles);
    Bounds *bounds = memory_zeroed((size_t)triangles, sizeof(Bounds));
    for (int i = 0; i < triangles; i++) {
        bounds[i] = BOUNDS_EMPTY;
        for (int corner = 0; corner < 3; corner++) {
            bounds[i] = bounds_include(bounds[i], points[indices[3 * i + corner]]);
        }
    }
    bvh_build(&sheet->bvh, bounds, triangles);
    sheet->bounds = sheet->bvh.nodes[0].bounds;
    memory_free(bounds);
}

static Vec3 grid_point(const Sheet *sheet, int column, int row) {
    return vec3(((float)column - 0.5f * (float)(sheet->columns - 1)) * sheet->spacing,
                sheet->heights[row * sheet->columns + column],
                ((float)row - 0.5f * (float)(sheet->rows - 1)) * sheet->spacing);
}

void sheet_from_heights(Sheet *sheet, const float *heights, int columns, int rows, float spacing) {
    *sheet = (Sheet){BOUNDS_EMPTY, .heights = heights, columns, rows, spacing};
    for (int i = 0; i < columns * rows; i++) {
        sheet->bounds = bounds_include(sheet->bounds, grid_point(sheet, i % columns, i / columns));
    }
}

void sheet_destroy(Sheet *sheet) {
    memory_free(sheet->ridges);
    bvh_destroy(&sheet->bvh);
}

static Triangle grid_triangle(const Sheet *sheet, uint32_t index) {
    // For each half of a cell: its corners, then the far corner beyond each of its edges.
    static const int steps[2][6][2] = {{{0, 0}, {0, 1}, {1, 1}, {-1, 0}, {1, 2}, {1, 0}},
                                       {{0, 0}, {1, 1}, {1, 0}, {0, 1}, {2, 1}, {0, -1}}};
    const int(*step)[2] = steps[index % 2];
    int column = (int)(index / 2) % (sheet->columns - 1);
    int row = (int)(index / 2) / (sheet->columns - 1);
    Triangle triangle = {0};
    for (int i = 0; i < 3; i++) {
        triangle.corners[i] = grid_point(sheet, column + step[i][0], row + step[i][1]);
    }
    Vec3 normal = triangle_normal(triangle.corners);
    for (int edge = 0; edge < 3; edge++) {
        int x = column + step[3 + edge][0], z = row + step[3 + edge][1];
        bool outside = x < 0 || z < 0 || x >= sheet->columns || z >= sheet->rows;
        if (outside || is_ridge(triangle.corners, normal, edge, grid_point(sheet, x, z))) {
            triangle.ridges |= 1U << edge;
        }
    }
    return triangle;
}

Triangle sheet_triangle(const Sheet *sheet, uint32_t index) {
    if (sheet->heights) {
        return grid_triangle(sheet, index);
    }
    const uint32_t *at = sheet->indices + 3 * (size_t)index;
    return (Triangle){{sheet->points[at[0]], sheet->points[at[1]], sheet->points[at[2]]},
                      sheet->ridges[index]};
}

typedef struct {
    int column, row, columns, rows;
} Cells;

static Bounds cells_bounds(const Sheet *sheet, Cells cells) {
    Vec3 first = grid_point(sheet, cells.column, cells.row);
    Vec3 last = grid_point(sheet, cells.column + cells.columns, cells.row + cells.rows);
    if (cells.columns > 1 || cells.rows > 1) {
        return (Bounds){{first.x, sheet->bounds.low.y, first.z},
                        {last.x, sheet->bounds.high.y, last.z}};
    }
    Bounds bounds = bounds_include((Bounds){first, first}, last);
    bounds = bounds_include(bounds, grid_point(sheet, cells.column + 1, cells.row));
    return bounds_include(bounds, grid_point(sheet, cells.column, cells.row + 1));
}

// Halves the grid again and again, as if it had a tree.
static void search_cells(const Sheet *sheet, Cells cells, const Probe *probe, ProbeVisitor *visit,
                         void *context) {
    if (!probe_meets(probe, cells_bounds(sheet, cells))) {
        return;
    }
    if (cells.columns == 1 && cells.rows == 1) {
        uint32_t cell = (uint32_t)(cells.row * (sheet->columns - 1) + cells.column);
        visit(context, 2 * cell);
        visit(context, 2 * cell + 1);
        return;
    }
    Cells rest = cells;
    if (cells.columns > cells.rows) {
        cells.columns /= 2;
        rest.column += cells.columns;
        rest.columns -= cells.columns;
    } else {
        cells.rows /= 2;
        rest.row += cells.rows;
        rest.rows -= cells.rows;
    }
    search_cells(sheet, cells, probe, visit, context);
    search_cells(sheet, rest, probe, visit, context);
}

void sheet_search(const Sheet *sheet, const Probe *probe, ProbeVisitor *visit, void *context) {
    if (sheet->heights) {
        Cells all = {0, 0, sheet->columns - 1, sheet->rows - 1};
        search_cells(sheet, all, probe, visit, context);
    } else {
        bvh_search(&sheet->bvh, probe, visit, context);
    }
}
