#include "edit/pick.h"

static const float FAR = 1e9f;
static const float GRAZING = 0.02f; // the sine of an angle too fine to aim along

// Where a ray enters a box. A ray that starts inside does not enter it.
static bool enter(Bounds box, Vec3 origin, Vec3 direction, float *distance, Face *face) {
    float nearest = 0, farthest = FAR;
    bool entered = false;
    for (int axis = 0; axis < 3; axis++) {
        float start = vec3_get(origin, axis), rate = vec3_get(direction, axis);
        float low = vec3_get(box.low, axis) - start, high = vec3_get(box.high, axis) - start;
        if (rate == 0) {
            if (low > 0 || high < 0) {
                return false;
            }
            continue;
        }
        float in = (rate > 0 ? low : high) / rate;
        farthest = scalar_min(farthest, (rate > 0 ? high : low) / rate);
        if (in > nearest) {
            nearest = in;
            entered = true;
            *face = (Face)(2 * axis + (rate > 0));
        }
    }
    *distance = nearest;
    return entered && nearest <= farthest;
}

static Cell nearest_cell_of(CellBox box, Vec3 point) {
    Cell cell = cell_at(point);
    return (Cell){int_clamp(cell.x, box.low.x, box.high.x),
                  int_clamp(cell.y, box.low.y, box.high.y),
                  int_clamp(cell.z, box.low.z, box.high.z)};
}

static Pick pick_plate(Vec3 origin, Vec3 direction) {
    Pick nothing = {.kind = PICK_NOTHING, .part = -1};
    float height = origin.y + CELL_SIZE / 2;
    if (height <= 0 || direction.y >= 0) {
        return nothing;
    }
    Cell cell = cell_at(vec3_add_scaled(origin, direction, -height / direction.y));
    cell.y = -1;
    return cell_box_holds(BUILD_AREA, cell) ? (Pick){PICK_PLATE, -1, cell, FACE_POS_Y} : nothing;
}

Pick pick_along(const Blueprint *blueprint, int top, Vec3 origin, Vec3 direction) {
    Pick pick = pick_plate(origin, direction);
    float nearest = FAR;
    for (int i = 0; i < blueprint->parts.count; i++) {
        CellBox cells = part_cells(&blueprint->parts.items[i]);
        float distance = 0;
        Face face = FACE_POS_Y;
        if (cells.low.y <= top &&
            enter(cell_box_bounds(cells), origin, direction, &distance, &face) &&
            distance < nearest) {
            nearest = distance;
            Cell cell = nearest_cell_of(cells, vec3_add_scaled(origin, direction, distance));
            pick = (Pick){PICK_PART, i, cell, face};
        }
    }
    return pick;
}

bool pick_in_layer(Cell start, Face face, Vec3 origin, Vec3 direction, Cell *out) {
    Vec3 normal = face_normal(face);
    Vec3 on_plane = vec3_add_scaled(cell_centre(start), normal, -CELL_SIZE / 2);
    float ahead = vec3_dot(vec3_sub(on_plane, origin), normal), rate = vec3_dot(direction, normal);
    if (ahead * rate <= 0 || scalar_abs(rate) < GRAZING) {
        return false;
    }
    Vec3 met = vec3_add_scaled(origin, direction, ahead / rate);
    *out = nearest_cell_of(BUILD_AREA, vec3_add_scaled(met, normal, CELL_SIZE / 2));
    return true;
}

bool pick_in_column(Cell start, Face face, Vec3 origin, Vec3 direction, Cell *out) {
    Vec3 normal = face_normal(face), across = vec3_reject(normal, direction);
    if (vec3_length(across) < GRAZING) {
        return false;
    }
    Vec3 foot = cell_centre(start);
    float along = vec3_dot(vec3_sub(origin, foot), across) / vec3_length_squared(across);
    *out = nearest_cell_of(BUILD_AREA, vec3_add_scaled(foot, normal, scalar_max(along, 0)));
    return true;
}
