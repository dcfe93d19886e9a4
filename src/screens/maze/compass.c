// The marker that tells how the cube is turned: a die, and the face of it that is down.
#include "screens/maze/maze_screen.h"

// A die's nine places, row by row, as bits.
static const unsigned pips[WAY_COUNT] = {0020, 0401, 0421, 0505, 0525, 0555};

// A square about `middle`, whose sides are twice `across` and `along`.
static void draw_face(Ui *ui, Way way, Vec2 middle, Vec2 across, Vec2 along) {
    Vec2 corners[5];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = vec2_add(middle, vec2_add(vec2_scale(across, (i + 1) & 2 ? 1.0f : -1.0f),
                                               vec2_scale(along, i & 2 ? 1.0f : -1.0f)));
    }
    canvas_polygon(ui->canvas, corners, 4, maze_wall_colour(way));
    canvas_polyline(ui->canvas, corners, COUNT_OF(corners), (LineStyle){COLOUR_INK, 1.5f});
    float radius = 0.19f * scalar_sqrt(scalar_abs(across.x * along.y - across.y * along.x));
    for (int place = 0; place < 9; place++) {
        int row = place / 3 - 1, column = place % 3 - 1;
        Vec2 off = vec2_add(vec2_scale(across, (float)row), vec2_scale(along, (float)column));
        if (pips[way] >> place & 1) {
            canvas_circle(ui->canvas, vec2_add(middle, vec2_scale(off, 0.52f)), radius, COLOUR_INK);
        }
    }
}

static Vec2 flat(Mat3 seen, Vec3 direction, float size) {
    Vec3 turned = mat3_apply(seen, direction);
    return vec2(turned.x * size, -turned.y * size);
}

void compass_draw(Ui *ui, Rect rect, Quat turn, const Camera *camera) {
    Mat3 seen = mat3_mul(mat3_transpose(camera_axes(camera)), mat3_from_quat(turn));
    Way floor = way_nearest(quat_unrotate(turn, vec3(0, -1, 0)));
    ui_touch(ui, rect,
             &(WidgetDef){"compass", ui_id("%d is down", floor + 1).text, .role = WIDGET_MARK});
    float size = rect.height / 3.4f;
    Vec2 middle = rect_centre(cut_left(&rect, rect.height));
    for (Way way = WAY_RIGHT; way < WAY_COUNT; way++) {
        int axis = (int)way / 2;
        if (mat3_apply(seen, way_vector(way)).z < -0.02f) {
            draw_face(ui, way, vec2_add(middle, flat(seen, way_vector(way), size)),
                      flat(seen, vec3_axis((axis + 1) % 3), size),
                      flat(seen, vec3_axis((axis + 2) % 3), size));
        }
    }
    draw_face(ui, floor, rect_centre(cut_right(&rect, 28)), vec2(12, 0), vec2(0, 12));
    cut_right(&rect, 6);
    ui_text_right(ui, &rect, "Floor", TEXT_STRONG(.colour = COLOUR_MUTED), 0);
}
