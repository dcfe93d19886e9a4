// While the run plays, the camera chases the machine. While it is paused the camera is free: it
// goes along with the machine as the player scrubs, until they move it somewhere else.
#include "screens/deck/deck.h"

static const float ROAM_RATE = 0.7f; // distances of the camera from its target, a second

static void chase(Deck *deck, Shell *shell, Touch touch, ChaseSubject subject) {
    static const char *const modes[CHASE_MODE_COUNT] = {"behind", "free", "overhead"};
    static const char *const side_modes[CHASE_MODE_COUNT] = {"near", "the whole cave", "close"};
    Ui *ui = &shell->ui;
    if (deck->is_free) {
        deck->chase.shown = deck->free.shown;
        deck->is_free = false;
    }
    if (deck_hotkey(deck, shell, HOTKEY_CAMERA)) {
        deck->chase.mode = (ChaseMode)((deck->chase.mode + 1) % CHASE_MODE_COUNT);
        notice_show(&shell->notice, NOTICE_GOOD, "Camera: %s",
                    (subject.side_on ? side_modes : modes)[deck->chase.mode]);
        shell->notice.seconds_left = 1;
    }
    if (touch.held) {
        chase_camera_turn(&deck->chase, vec2_scale(touch.drag, 1 / ui->area.height));
    }
    chase_camera_zoom(&deck->chase, ui_wheel(ui, ui->area));
    if (deck->jumped && !deck->rewinding) {
        chase_camera_settle(&deck->chase, subject);
    }
    chase_camera_advance(&deck->chase, subject,
                         ui->seconds * (float)(1 << int_max(deck->speed, 0)));
}

// At the head of a run those keys are the machine's, for the next single step.
static Vec3 way_asked(const Deck *deck, const Shell *shell) {
    if ((deck->recording && !deck_has_ended(deck)) || shell->ui.typist) {
        return vec3_all(0);
    }
    float yaw = deck->free.wanted.yaw;
    Vec3 ahead = vec3(-scalar_sin(yaw), 0, -scalar_cos(yaw));
    Vec3 way = vec3(0, shell_axis(shell, HOTKEY_LOOK_UP, HOTKEY_LOOK_DOWN), 0);
    way = vec3_add_scaled(way, ahead, shell_axis(shell, HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_BACK));
    return vec3_add_scaled(way, vec3_cross(ahead, vec3_axis(1)),
                           shell_axis(shell, HOTKEY_LOOK_RIGHT, HOTKEY_LOOK_LEFT));
}

static void roam(Deck *deck, Shell *shell, Touch touch, ChaseSubject subject) {
    Ui *ui = &shell->ui;
    OrbitCamera *orbit = &deck->free;
    if (!deck->is_free || deck_hotkey(deck, shell, HOTKEY_CAMERA)) {
        if (deck->is_free) {
            chase_camera_settle(&deck->chase, subject);
            deck->subject = subject.pose.position;
        }
        *orbit = (OrbitCamera){deck->chase.shown, deck->is_free ? orbit->shown : deck->chase.shown,
                               .side_on = subject.side_on};
        deck->is_free = true;
        deck->has_roamed = false;
    }
    if (!deck->has_roamed) {
        Vec3 moved = vec3_sub(subject.pose.position, deck->subject);
        orbit->wanted.target = vec3_add(orbit->wanted.target, moved);
        orbit->shown.target = vec3_add(orbit->shown.target, moved);
    }
    bool pans = touch.held && (ui->button != MOUSE_LEFT || ui->modifiers & MODIFIER_SHIFT);
    if (touch.held) {
        (pans ? orbit_camera_pan : orbit_camera_turn)(orbit,
                                                      vec2_scale(touch.drag, 1 / ui->area.height));
    }
    orbit_camera_zoom(orbit, ui_wheel(ui, ui->area));
    Vec3 way = way_asked(deck, shell);
    orbit->wanted.target = vec3_add_scaled(orbit->wanted.target, way,
                                           ROAM_RATE * orbit->wanted.distance * ui->seconds);
    deck->has_roamed |= pans || !vec3_is_zero(way);
    orbit_camera_advance(orbit, ui->seconds);
}

Camera deck_look(Deck *deck, Shell *shell) {
    Ui *ui = &shell->ui;
    ChaseSubject subject = show_subject(&deck->show, deck_fraction(deck));
    Touch touch = ui_touch(ui, ui->area, &(WidgetDef){"view", "Course", .role = WIDGET_SURFACE});
    (deck->paused && !deck->rewinding ? roam : chase)(deck, shell, touch, subject);
    deck->subject = subject.pose.position;
    deck->jumped = false;
    ChaseCamera lens = deck->chase;
    lens.shown = deck->is_free ? deck->free.shown : lens.shown;
    Camera camera = show_clear_camera(&deck->show, chase_camera_view(&lens), ui->seconds);
    // Plots cover the bottom of the view, so it looks down until the machine is clear of them.
    float covered = ui_ease(ui, "plots", 0, deck->plots_height / ui->area.height, 1);
    camera.target.y -= covered * camera.field_of_view * vec3_distance(camera.eye, camera.target);
    return camera;
}

void deck_draw_view(Deck *deck, Shell *shell, Camera camera) {
    Ui *ui = &shell->ui;
    deck->camera = camera;
    if (!deck->paused && !deck->rewinding) {
        show_sound(&deck->show, &shell->synth, &camera);
    }
    deck->show.events.count = 0;
    ShowFrame frame = {shell->scene, ui->canvas, ui->area, camera, deck_fraction(deck)};
    deck_place_ghosts(deck, &frame);
    if (shell->will_be_drawn) {
        show_draw(&deck->show, &frame);
    }
    float haze = ui_ease(ui, "rewinding", 0, deck->rewinding ? 1 : 0, SECONDS_SLIDE);
    if (haze > 0) {
        canvas_box(ui->canvas, ui->area,
                   (BoxStyle){.fill = colour_faded(COLOUR_GHOST, 0.16f * haze)});
    }
}
