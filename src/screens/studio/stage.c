#include "screens/studio/studio.h"

static Colour body_wash(int body) {
    static const Colour washes[] = {0x5fb4ffd0U, 0xff8fb1d0U, 0x2fbf71d0U, 0xb9a2ffd0U,
                                    0xf4692bd0U, 0x6feaffd0U, 0xffe29ad0U};
    return washes[body % COUNT_OF(washes)];
}

static void mark_parts(Studio *studio, const Editor *editor) {
    const Pointing *pointing = &studio->pointing;
    ARRAY_RESIZE(&studio->marks, editor->blueprint.parts.count);
    for (int i = 0; i < studio->marks.count; i++) {
        int twin = editor->mirror && editor->selected_count > 0 ? editor_twin(editor, i) : -1;
        const PartLink *link = &editor->structure.links.items[i];
        studio->marks.items[i] = (PartMarks){
            .selected = editor->selected.items[i],
            .hovered = twin >= 0 && editor->selected.items[twin], // an edit reaches it too
            .warned = link->seized || link->disconnected,
            .hidden = part_cells(&editor->blueprint.parts.items[i]).low.y > studio->showing.top,
            .pop = i >= studio->first_popped ? studio->pop : 0,
            .wash = studio->showing.bodies ? body_wash(link->body) : 0,
        };
    }
    int pointed = pointing->pick.part;
    if (pointed < 0 || pointed >= studio->marks.count || studio->tool == TOOL_PLACE ||
        pointing->drag == DRAG_CAMERA) {
        return;
    }
    int twin = editor->mirror ? editor_twin(editor, pointed) : -1;
    studio->marks.items[pointed].hovered = studio->tool != TOOL_DELETE;
    studio->marks.items[pointed].doomed = studio->tool == TOOL_DELETE;
    if (twin >= 0) {
        studio->marks.items[twin].doomed = studio->tool == TOOL_DELETE;
    }
}

void studio_draw_machine(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    const Editor *editor = &shell->job.editor;
    const Plan *plan = &studio->pointing.plan;
    mark_parts(studio, editor);
    studio->ghosts.count = 0;
    ARRAY_EACH (planned, &plan->parts) {
        ARRAY_PUSH(&studio->ghosts, (PartGhost){planned->part, plan->verdict == PLAN_REFUSED,
                                                planned->twin, studio->shake});
    }
    StudioView view = {.camera = studio->camera,
                       .blueprint = &editor->blueprint,
                       .marks = studio->marks.items,
                       .ghosts = studio->ghosts.items,
                       .ghost_count = studio->ghosts.count,
                       .all_facings = studio->showing.facings,
                       .centre_of_mass = studio->showing.balance,
                       .mirror_line = editor->mirror};
    canvas_stage(ui->canvas, ui->area, scene_studio(shell->scene, &view));
    studio->pop = scalar_max(studio->pop - ui->seconds / STUDIO_POP_SECONDS, 0);
    studio->shake = scalar_max(studio->shake - ui->seconds / STUDIO_SHAKE_SECONDS, 0);
}
