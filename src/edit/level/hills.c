#include "edit/level/hills.h"

// A hair under the ground, so that hills that have not been shaped yet do not show.
#define FIRST_DEPTH 0.05f

// In columns along X and rows along Z.
static Vec3 grid_place(const Terrain *terrain, Vec3 point) {
    return vec3_scale(vec3_sub(point, terrain_point(terrain, 0, 0)), 1 / terrain->spacing);
}

float hills_height(const Layout *layout, Vec3 point) {
    const Terrain *terrain = &layout->terrain;
    if (terrain->rows.count == 0) {
        return layout->ground_y;
    }
    Vec3 place = grid_place(terrain, point);
    if (place.x < 0 || place.z < 0 || place.x > (float)(terrain->rows.items[0].count - 1) ||
        place.z > (float)(terrain->rows.count - 1)) {
        return layout->ground_y;
    }
    int column = (int)place.x, row = (int)place.z;
    float across = place.x - (float)column, sides[2];
    for (int i = 0; i < 2; i++) {
        sides[i] = scalar_lerp(terrain_point(terrain, column, row + i).y,
                               terrain_point(terrain, column + 1, row + i).y, across);
    }
    return scalar_max(scalar_lerp(sides[0], sides[1], place.z - (float)row), layout->ground_y);
}

SlotPath hills_nearest(const Layout *layout, Vec3 point, Vec3 *corner) {
    const Terrain *terrain = &layout->terrain;
    Vec3 place = grid_place(terrain, point);
    int column = int_clamp(scalar_to_int(place.x + 0.5f), 0, terrain->rows.items[0].count - 1);
    int row = int_clamp(scalar_to_int(place.z + 0.5f), 0, terrain->rows.count - 1);
    *corner = terrain_point(terrain, column, row);
    return slot_entry_path(slot_entry_path("terrain.heights", row).text, column);
}

static void free_heights(Terrain *terrain) {
    ARRAY_EACH (row, &terrain->rows) {
        ARRAY_FREE(row);
    }
    ARRAY_FREE(&terrain->rows);
}

void hills_resize(Terrain *terrain, int columns, int rows) {
    Terrain old = *terrain;
    int old_columns = old.rows.count ? old.rows.items[0].count : 0;
    memset(&terrain->rows, 0, sizeof terrain->rows);
    for (int row = 0; row < rows && rows >= 2 && columns >= 2; row++) {
        HeightRow heights = {0};
        int from_row = row + (old.rows.count - rows) / 2;
        for (int column = 0; column < columns; column++) {
            int from = column + (old_columns - columns) / 2;
            bool kept =
                from_row >= 0 && from_row < old.rows.count && from >= 0 && from < old_columns;
            ARRAY_PUSH(&heights, kept ? old.rows.items[from_row].items[from] : 0);
        }
        ARRAY_PUSH(&terrain->rows, heights);
    }
    free_heights(&old);
}

static float stroked(const Terrain *terrain, Stroke stroke, int column, int row) {
    Vec3 point = terrain_point(terrain, column, row), away = vec3_sub(point, stroke.centre);
    float reach = scalar_max(stroke.radius, terrain->spacing);
    float near = scalar_max(1 - vec3_length(vec3(away.x, 0, away.z)) / reach, 0);
    float amount = stroke.amount * near * near * (3 - 2 * near);
    float around =
        (terrain_point(terrain, column - 1, row).y + terrain_point(terrain, column + 1, row).y +
         terrain_point(terrain, column, row - 1).y + terrain_point(terrain, column, row + 1).y) /
        4;
    const float changes[] = {
        [STROKE_RAISE] = amount,
        [STROKE_LOWER] = -amount,
        [STROKE_LEVEL] = -away.y * scalar_min(amount, 1),
        [STROKE_SMOOTH] = (around - point.y) * scalar_min(amount, 1),
    };
    float height = terrain->rows.items[row].items[column];
    // The slab would hide a hollow, so the brush stops at the hills' foot.
    float lowest = scalar_min(height, 0);
    return near > 0 ? grid_tidy(scalar_clamp(height + changes[stroke.kind], lowest, 120)) : height;
}

// The points that a side needs to reach so far from the middle. It grows by pairs, so that the
// points that it has stay where they are.
static int side_reaching(const Terrain *terrain, int count, float distance) {
    count = count ? count : 3;
    while (count + 2 <= LAYOUT_TERRAIN_LIMIT &&
           (float)(count - 1) * terrain->spacing / 2 < distance) {
        count += 2;
    }
    return count;
}

bool draft_sculpt(Draft *draft, Stroke stroke) {
    Layout *layout = &draft_begin(draft)->layout;
    Terrain *terrain = &layout->terrain;
    if (terrain->rows.count == 0 && stroke.kind == STROKE_RAISE) {
        terrain->position =
            grid_tidy_point(vec3(grid_snap(stroke.centre.x), layout->ground_y - FIRST_DEPTH,
                                 grid_snap(stroke.centre.z)));
        terrain->position =
            vec3_max(vec3_min(terrain->position, vec3(200, 120, 200)), vec3(-200, -120, -200));
        terrain->spacing = 1;
    }
    if (stroke.kind == STROKE_RAISE) {
        Vec3 reach =
            vec3_add(vec3_abs(vec3_sub(stroke.centre, terrain->position)), vec3_all(stroke.radius));
        hills_resize(
            terrain,
            side_reaching(terrain, terrain->rows.count ? terrain->rows.items[0].count : 0, reach.x),
            side_reaching(terrain, terrain->rows.count, reach.z));
    }
    for (int row = 0; row < terrain->rows.count; row++) {
        for (int column = 0; column < terrain->rows.items[row].count; column++) {
            terrain->rows.items[row].items[column] = stroked(terrain, stroke, column, row);
        }
    }
    return draft_commit(draft);
}
