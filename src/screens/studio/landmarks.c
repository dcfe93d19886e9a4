// Names for places in the 3D view, so that a script can click a face as it clicks a button:
// "face.X,Y,Z.up" for each open face in sight, and "placed.ID" for each part.
#include "screens/studio/studio.h"

enum {
    MOST_PARTS = 300 // each face costs a ray through the whole machine
};

static const char *const face_names[FACE_COUNT] = {"left", "right", "up", "down", "front", "back"};

static bool is_covered(const Ui *ui, Vec2 point) {
    ARRAY_EACH (widget, &ui->widgets) {
        if (widget->role == WIDGET_BLOCKER && rect_holds(widget->visible, point)) {
            return true;
        }
    }
    return !rect_holds(ui->area, point);
}

// A point of the face that the pointer can reach: its middle, or else one towards a corner.
static bool find_opening(const Studio *studio, Shell *shell, Cell cell, Face face, Vec2 *out) {
    static const float tries[][2] = {{0, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const Ui *ui = &shell->ui;
    int axis = (int)face / 2;
    Vec3 middle = vec3_add_scaled(cell_centre(cell), face_normal(face), CELL_SIZE / 2);
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Vec3 point = vec3_add_scaled(middle, vec3_axis((axis + 1) % 3), 0.16f * tries[i][0]);
        point = vec3_add_scaled(point, vec3_axis((axis + 2) % 3), 0.16f * tries[i][1]);
        if (!camera_project(&studio->camera, ui->area, point, out) || is_covered(ui, *out)) {
            continue;
        }
        Ray ray = camera_ray(&studio->camera, ui->area, *out);
        Pick pick = pick_along(&shell->job.editor.blueprint, studio->showing.top, ray.origin,
                               ray.direction);
        if (pick.kind == PICK_PART && pick.face == face && cell_equal(pick.cell, cell)) {
            return true;
        }
    }
    return false;
}

static void mark(Ui *ui, Vec2 at, const char *id, const Part *part) {
    ui_touch(ui, (Rect){at.x - 2, at.y - 2, 4, 4},
             &(WidgetDef){id, part->type->name, .role = WIDGET_MARK});
}

static void mark_cell(const Studio *studio, Shell *shell, const Part *part, Cell cell,
                      bool *named) {
    for (int face = 0; face < FACE_COUNT; face++) {
        Cell beyond = cell_add(cell, face_step((Face)face));
        Vec2 at;
        if (cell_box_holds(part_cells(part), beyond) ||
            !find_opening(studio, shell, cell, (Face)face, &at)) {
            continue;
        }
        mark(&shell->ui, at,
             ui_id("face.%d,%d,%d.%s", cell.x, cell.y, cell.z, face_names[face]).text, part);
        if (!*named) {
            mark(&shell->ui, at, ui_id("placed.%s", part->id).text, part);
        }
        *named = true;
    }
}

void studio_mark_places(const Studio *studio, Shell *shell) {
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    for (int i = 0; i < blueprint->parts.count && blueprint->parts.count <= MOST_PARTS; i++) {
        CellBox cells = part_cells(&blueprint->parts.items[i]);
        bool named = false;
        for (int y = cells.high.y; y >= cells.low.y; y--) {
            for (int x = cells.low.x; x <= cells.high.x; x++) {
                for (int z = cells.low.z; z <= cells.high.z; z++) {
                    mark_cell(studio, shell, &blueprint->parts.items[i], (Cell){x, y, z}, &named);
                }
            }
        }
    }
}
