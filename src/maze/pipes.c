#include "maze/pipes.h"

Way way_nearest(Vec3 direction) {
    Way nearest = WAY_RIGHT;
    for (Way way = WAY_LEFT; way < WAY_COUNT; way++) {
        if (vec3_dot(direction, way_vector(way)) > vec3_dot(direction, way_vector(nearest))) {
            nearest = way;
        }
    }
    return nearest;
}

static int coordinate(const Pipes *pipes, int cell, int axis) {
    int size = pipes->size;
    return (axis == 0 ? cell : axis == 1 ? cell / size : cell / (size * size)) % size;
}

int pipes_neighbour(const Pipes *pipes, int cell, Way way) {
    int edge = way & 1 ? 0 : pipes->size - 1;
    return coordinate(pipes, cell, (int)way / 2) == edge ? -1 : pipes_next(pipes, cell, way);
}

Vec3 pipes_centre(const Pipes *pipes, int cell) {
    return vec3((float)coordinate(pipes, cell, 0), (float)coordinate(pipes, cell, 1),
                (float)coordinate(pipes, cell, 2));
}

Way pipes_way_between(const Pipes *pipes, int from, int to) {
    Way way = WAY_RIGHT;
    while (way < WAY_COUNT &&
           !(pipes->links[from] >> way & 1 && pipes_next(pipes, from, way) == to)) {
        way++;
    }
    return way;
}

int pipes_degree(const Pipes *pipes, int cell) {
    return __builtin_popcount(pipes->links[cell]);
}

int pipes_find(const Pipes *pipes, FittingKind kind) {
    for (int cell = 0; cell < pipes_cell_count(pipes); cell++) {
        if (pipes->fittings[cell].kind == kind) {
            return cell;
        }
    }
    return -1;
}

int pipes_lay(Pipes *pipes, int cell, Way way) {
    int next = pipes_next(pipes, cell, way);
    pipes->links[cell] |= (uint8_t)(1 << way);
    pipes->links[next] |= (uint8_t)(1 << way_opposite(way));
    return next;
}
