// Tags in the cube: on what is new until the clock starts, and on the ghosts.
#include "screens/maze/maze_screen.h"

static void tag_at(const MazePlay *play, Ui *ui, Vec3 in_cube, const char *id, Tag tag) {
    Vec3 place = maze_view_place_of(play->deck.show.view, in_cube, deck_fraction(&play->deck));
    Vec2 at, size = ui_tag_size(ui, &tag);
    if (camera_project(&play->deck.camera, ui->area, vec3_add(place, vec3(0, 0.3f, 0)), &at)) {
        Rect rect = {at.x - size.x / 2, at.y - size.y - 6, size.x, size.y};
        rect = deck_clear_of_tags(ui, rect);
        tag.points_down = true;
        ui_touch(ui, rect, &(WidgetDef){id, tag.text, .role = WIDGET_MARK});
        ui_tag(ui, rect, &tag);
    }
}

static void tag_fitting(const MazePlay *play, Ui *ui, FittingKind kind, const char *id, Tag tag) {
    const Pipes *pipes = &maze_puzzle(play_maze(play))->pipes;
    int cell = pipes_find(pipes, kind);
    Vec3 way = way_vector((Way)pipes->fittings[cell].way);
    tag_at(play, ui,
           vec3_add_scaled(pipes_centre(pipes, cell), way, kind <= FITTING_GATE ? 0.5f : 0), id,
           tag);
}

// So that nobody takes one for a drop of their own.
static void mark_ghosts(const MazePlay *play, Ui *ui) {
    const MazeView *view = play->deck.show.view;
    for (int i = 0; i < view->drawn->ghost_count; i++) {
        Vec3 ghost = view->drawn->ghosts[i];
        bool is_apart = true;
        for (int drop = 0; drop < PIPEWORK_BLOBS; drop++) {
            const PipeBlob *blob = &view->drawn->blobs[drop];
            is_apart &= blob->radius <= 0 || vec3_distance(ghost, blob->beads[0]) > 0.6f;
        }
        Vec2 at;
        Vec3 place = maze_view_place_of(view, ghost, deck_fraction(&play->deck));
        if (is_apart && camera_project(&play->deck.camera, ui->area, place, &at)) {
            icon_draw(ui->canvas, ICON_GHOST, at, 16, COLOUR_WHITE);
        }
    }
}

// All but the ghosts' go when the clock starts.
void play_tag_places(const MazePlay *play, Shell *shell) {
    Ui *ui = &shell->ui;
    const Pipes *pipes = &maze_puzzle(play_maze(play))->pipes;
    mark_ghosts(play, ui);
    if (!play->deck.is_waiting) {
        return;
    }
    if (play->topic == TOPIC_VALVES) {
        tag_fitting(play, ui, FITTING_INLET, "tag.valve",
                    (Tag){.text = "Valve", .fill = COLOUR_THINKS});
    } else if (play->topic == TOPIC_GATE) {
        tag_fitting(play, ui, FITTING_GATE, "tag.gate",
                    (Tag){ICON_LOCK, "Gate", .fill = COLOUR_GHOST_TEXT});
        tag_fitting(play, ui, FITTING_SWITCH, "tag.switch",
                    (Tag){.text = "Switch", .fill = COLOUR_GHOST_TEXT});
    } else if (play->topic == TOPIC_DRAINS) {
        tag_fitting(play, ui, FITTING_DRAIN, "tag.drain",
                    (Tag){ICON_BAN, "Drain", .fill = COLOUR_BAN});
    } else if (play->topic == TOPIC_TIPPING || play->topic == TOPIC_THIRD_DROP) {
        for (int i = 0; i < pipes->drop_count; i++) {
            tag_at(play, ui, pipes_centre(pipes, pipes->starts[i]), ui_id("tag.drop%d", i + 1).text,
                   (Tag){.text = "Drop"});
        }
    }
    if (!play->shows_hint) {
        WidgetId best = ui_id("Best %s", chrome_stopwatch(play->best.seconds).text);
        Tag tag = {ICON_CLOCK, "The clock starts when you turn it",
                   play->best.finishes > 0 ? best.text : NULL};
        Vec2 size = ui_tag_size(ui, &tag);
        float bottom = ui->area.height - (ui->compact || ui->by_finger ? 8.0f : 94);
        ui_tag(ui, (Rect){(ui->area.width - size.x) / 2, bottom - size.y, size.x, size.y}, &tag);
    }
}
