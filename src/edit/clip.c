#include "edit/clip.h"

#include "base/code.h"
#include "edit/arrange.h"
#include "edit/groups.h"
#include "machine/blueprint_file.h"

Blueprint clip_of_selection(const Editor *editor) {
    Blueprint clip = {0};
    int numbers[BLUEPRINT_MAX_GROUPS + 1];
    groups_copy_selected(&clip, editor, numbers);
    for (int i = 0; i < editor->selected.count; i++) {
        if (editor->selected.items[i]) {
            const Part *part = &editor->blueprint.parts.items[i];
            int copy = blueprint_add_copy(&clip, &editor->blueprint, part);
            clip.parts.items[copy].group = numbers[part->group];
        }
    }
    return clip;
}

void clip_turn(Blueprint *clip, Rotation turn) {
    Cell pivot = arrange_middle(blueprint_cells(clip));
    ARRAY_EACH (part, &clip->parts) {
        *part = arrange_turned(part, turn, pivot);
    }
}

static int dot(Cell a, Cell b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

Cell clip_offset(const Blueprint *clip, Pick pick) {
    const int across_the_grid = 1000;
    Cell step = face_step(pick.face);
    Cell middle = arrange_middle(blueprint_cells(clip));
    Cell behind = cell_sub(middle, (Cell){step.x * across_the_grid, step.y * across_the_grid,
                                          step.z * across_the_grid});
    Cell meeting = middle;
    float least = 1e30f;
    ARRAY_EACH (part, &clip->parts) {
        CellBox cells = part_cells(part);
        Cell nearest = {int_clamp(behind.x, cells.low.x, cells.high.x),
                        int_clamp(behind.y, cells.low.y, cells.high.y),
                        int_clamp(behind.z, cells.low.z, cells.high.z)};
        float aside = vec3_distance(cell_centre(nearest), cell_centre(middle));
        float rank = (float)dot(cell_sub(nearest, middle), step) * (float)across_the_grid + aside;
        if (rank < least) {
            least = rank;
            meeting = nearest;
        }
    }
    return cell_sub(cell_add(pick.cell, step), meeting);
}

bool clip_write_code(Bytes *out, const Blueprint *clip) {
    Json *json = blueprint_write(clip);
    json_set(json, "clip", json_new_flag(true));
    bool written = code_write(out, DOCUMENT_MACHINE, json, NULL);
    json_destroy(json);
    return written;
}

bool clip_read_code(Blueprint *out, const char *text, const Catalogue *catalogue) {
    Document document = {0};
    *out = (Blueprint){0};
    if (code_is_in(text) && code_read(&document, text, NULL) && json_get(document.root, "clip")) {
        json_remove(document.root, "clip");
        blueprint_read(out, document.root, catalogue, NULL, NULL);
    }
    document_destroy(&document);
    if (out->parts.count == 0) {
        blueprint_destroy(out);
    }
    return out->parts.count > 0;
}
