// The course with no machine on it, running, and the camera in the player's hands.
#include "scene/run_sound.h"
#include "screens/drive/goal_tags.h"
#include "screens/drive/playing.h"
#include "screens/shell/brief.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "ui/focus.h"

static const float ROAM_RATE = 0.7f; // distances of the camera from its target, a second

typedef struct {
    Playing playing;
    OrbitCamera orbit;
    bool briefing;
    int hints_shown;
} View;

static void destroy(void *state) {
    playing_stop(&((View *)state)->playing);
}

static void enter(void *state, Shell *shell) {
    View *view = state;
    destroy(view);
    *view =
        (View){.orbit = level_view_survey(&shell->job.level, level_view_bounds(&shell->job.level))};
    ChallengeDef def = {&shell->job.level, NULL, shell->profile.catalogue, shell->next_seed};
    Error error;
    if (!playing_start(&view->playing, &def, &error)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
        shell->next = SCREEN_STUDIO;
    }
}

static Camera roam(View *view, Shell *shell) {
    Ui *ui = &shell->ui;
    Touch touch = ui_touch(ui, ui->area, &(WidgetDef){"view", "Course", .role = WIDGET_SURFACE});
    if (touch.held) {
        bool pans = ui->button == MOUSE_MIDDLE || ui->modifiers & MODIFIER_SHIFT;
        (pans ? orbit_camera_pan : orbit_camera_turn)(&view->orbit,
                                                      vec2_scale(touch.drag, 1 / ui->area.height));
    }
    orbit_camera_zoom(&view->orbit, ui_wheel(ui, ui->area));

    Orbit *wanted = &view->orbit.wanted;
    Vec3 ahead = vec3(-scalar_sin(wanted->yaw), 0, -scalar_cos(wanted->yaw));
    Vec3 way = vec3(0, shell_axis(shell, HOTKEY_LOOK_UP, HOTKEY_LOOK_DOWN), 0);
    way = vec3_add_scaled(way, ahead, shell_axis(shell, HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_BACK));
    way = vec3_add_scaled(way, vec3_cross(ahead, vec3_axis(1)),
                          shell_axis(shell, HOTKEY_LOOK_RIGHT, HOTKEY_LOOK_LEFT));
    wanted->target =
        vec3_add_scaled(wanted->target, way, ROAM_RATE * wanted->distance * ui->seconds);
    orbit_camera_advance(&view->orbit, ui->seconds);
    Camera camera = orbit_camera_view(&view->orbit);
    camera.eye.y = scalar_max(camera.eye.y, shell->job.level.layout.ground_y + 0.3f);
    return camera;
}

static void tag_start(Ui *ui, const Camera *camera, Vec3 spawn) {
    Tag tag = {ICON_WRENCH, "Start", .points_down = true};
    Vec2 at, size = ui_tag_size(ui, &tag);
    if (camera_project(camera, ui->area, spawn, &at)) {
        ui_tag(ui, (Rect){at.x - size.x / 2, at.y - size.y - 6, size.x, size.y}, &tag);
    }
}

static void draw_keys(Shell *shell) {
    Ui *ui = &shell->ui;
    static const Hotkey moves[] = {HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK,
                                   HOTKEY_LOOK_RIGHT};
    TextStyle light = TEXT_BODY(.colour = COLOUR_PANEL);
    Rect row = {rect_centre(ui->area).x - 232, ui->area.height - 55, 464, SIZE_BUTTON};
    ui_panel(ui, row, PANEL_DARK);
    cut_left(&row, 8);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        ui_keycap_left(ui, &row, shell_key_label(shell, moves[i]).text, false, i == 3 ? 6 : 2);
    }
    ui_text_left(ui, &row, "Move", light, 14);
    ui_keycap_left(ui, &row, shell_key_label(shell, HOTKEY_LOOK_DOWN).text, false, 2);
    ui_keycap_left(ui, &row, shell_key_label(shell, HOTKEY_LOOK_UP).text, false, 6);
    ui_text_left(ui, &row, "Down, up", light, 14);
    ui_keycap_left(ui, &row, "Drag", false, 6);
    ui_text_left(ui, &row, "Orbit", light, 14);
    ui_keycap_left(ui, &row, "Wheel", false, 6);
    ui_text_left(ui, &row, "Zoom", light, 0);
}

static void draw_gestures(Shell *shell) {
    Ui *ui = &shell->ui;
    Tag tag = {ICON_EYE, "Drag to look round, pinch to zoom, and pan with three fingers."};
    Vec2 size = ui_tag_size(ui, &tag);
    ui_tag(ui, (Rect){(ui->area.width - size.x) / 2, ui->area.height - 48, size.x, size.y}, &tag);
}

static void pass(void *state, Shell *shell) {
    View *view = state;
    Ui *ui = &shell->ui;
    playing_advance(&view->playing, NULL, ui->seconds);
    Camera camera = roam(view, shell);
    if (shell->will_be_drawn) {
        run_sound(&shell->synth, view->playing.challenge, &view->playing.events, &camera);
        canvas_stage(
            ui->canvas, ui->area,
            scene_run(shell->scene, view->playing.view, camera, playing_fraction(&view->playing)));
    }
    goal_tags_draw(view->playing.challenge, ui, &camera, true);
    tag_start(ui, &camera, shell->job.level.spawn);
    chrome_crumb_to_workplace(shell);
    if (ui_key(ui, KEY_ESCAPE) || shell_hotkey(shell, HOTKEY_TEST)) {
        shell->next = shell_workplace(shell);
    }
    view->briefing |= brief_card(shell);
    chrome_modes(shell);
    (ui->by_finger ? draw_gestures : draw_keys)(shell);
    Rect bar = chrome_top_bar(ui);
    bar = rect_centred(bar, bar.width, SIZE_BUTTON);
    help_button(shell, cut_right(&bar, SIZE_BUTTON), BUTTON_WELL);
    cut_right(&bar, 8);
    Rect corner = cut_right(&bar, 120);
    if (ui_button(ui, corner,
                  &(Button){"tour", "Tour", .icon = ICON_PLAY, .text = TEXT_BUTTON()})) {
        shell->next = SCREEN_TOUR;
    }
    ui_navigate(ui, "mode.view");
    view->briefing = view->briefing && !brief_dialog(shell, &view->hints_shown);
}

static const HelpLine looking[] = {
    {"Camera"},
    {"Orbit", "Drag"},
    {"Pan", "Shift+drag"},
    {"Zoom", "Wheel"},
};

static const HelpLine moving[] = {
    {"Getting about"},
    {"Move", HELP_KEYS(HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK, HOTKEY_LOOK_RIGHT)},
    {"Down, up", HELP_KEYS(HOTKEY_LOOK_DOWN, HOTKEY_LOOK_UP)},
    {"Back to the machine", HELP_KEYS(HOTKEY_TEST, HOTKEY_BACK)},
};

static const Help help = {
    "View",
    "The course, running, with no machine on it. Tour shows you round it again.",
    {HELP_COLUMN(looking), HELP_COLUMN(moving)},
    {HELP_COLUMN(help_camera_by_touch)}};

const Screen view_screen = {sizeof(View), enter, pass, destroy, .keeps_job = true, .help = &help};
