#include "edit/level/caves.h"

static const char FIRST_DRAFT[] =
    "{\"version\":2,\"name\":\"My cave\",\"brief\":\"Take the post to the colony.\",\"par\":30,"
    "\"spawn\":[0,4,10],\"gravity\":-4,\"mood\":\"night\","
    "\"air\":{\"fuel\":3000,\"crashSpeed\":4.5,\"vents\":[{\"id\":\"vent\",\"pos\":[0,8,32]}],"
    "\"pads\":[{\"id\":\"depot\",\"pos\":[0,3.5,10]},{\"id\":\"colony\",\"pos\":[0,3.5,54]}]},"
    "\"objectives\":[{\"type\":\"landed\",\"pad\":\"colony\",\"hold\":0.5}]}";

void caves_first_draft(Level *out) {
    Json *json = json_parse(FIRST_DRAFT, sizeof FIRST_DRAFT - 1, NULL);
    level_read(out, json, NULL, NULL);
    json_destroy(json);
}

static Vec3 on_tile(Vec3 point) {
    return slice_tile_centre(slice_column_at(point), slice_row_at(point));
}

bool cave_stroke_covers(CaveStroke stroke, int column, int row) {
    Vec3 from = on_tile(stroke.from), way = vec3_sub(on_tile(stroke.to), from);
    Vec3 arm = vec3_sub(slice_tile_centre(column, row), from);
    float share = scalar_clamp(vec3_dot(arm, way) / scalar_max(vec3_dot(way, way), 1), 0, 1);
    return vec3_distance(arm, vec3_scale(way, share)) <
           CAVE_TILE * ((float)stroke.size / 2 + 0.01f);
}

bool draft_paint_cave(Draft *draft, CaveStroke stroke) {
    Slice *slice = &draft_begin(draft)->layout.slice;
    for (int row = 0; row < CAVE_ROWS; row++) {
        for (int column = 0; column < CAVE_COLUMNS; column++) {
            if (cave_stroke_covers(stroke, column, row)) {
                slice_set_rock(slice, column, row, stroke.is_rock);
            }
        }
    }
    return draft_commit(draft);
}
