// Play mode: the camera behind the player, and what the pointer and the keys do.

#include "screens/world/world_screen.h"

#define REACH 300.0f        // m within which a click takes a machine's controls
#define KEY_TURN_RATE 0.55f // views a second

static ChaseSubject subject_of(const Visit *visit) {
    const WorldPlayer *player = visit_player(visit);
    ChaseSubject subject;
    bool drives = player->stance == STANCE_DRIVING &&
                  world_view_subject(visit->view, player->vehicle, visit_fraction(visit), &subject);
    return drives ? subject
                  : world_view_walker(visit->view, visit->hands.player, visit_fraction(visit));
}

// On getting in or out the camera glides from where it is. On foot it keeps its bearing.
static void take_up(WorldScreen *screen, const Visit *visit, uint32_t machine) {
    ChaseCamera old = screen->chase;
    if (!screen->chasing) {
        old = (ChaseCamera){.shown = visit->orbit.shown};
    }
    ChaseCamera *chase = &screen->chase;
    *chase = chase_camera_create(subject_of(visit), machine ? screen->driving_view : CHASE_FREE);
    if (!machine) {
        chase->turn = old.shown.yaw - chase->shown.yaw;
    }
    chase->shown = old.shown;
    screen->chased = machine;
    screen->chasing = true;
}

static void follow(WorldScreen *screen, Shell *shell, Touch touch) {
    Ui *ui = &shell->ui;
    Visit *visit = shell->visit;
    const WorldPlayer *player = visit_player(visit);
    // The order that puts the player there has not been carried out yet.
    if (player->stance <= STANCE_HOVERING) {
        screen->camera = orbit_camera_view(&visit->orbit);
        return;
    }
    uint32_t machine = player->stance == STANCE_DRIVING ? player->vehicle : 0;
    if (!screen->chasing || screen->chased != machine) {
        take_up(screen, visit, machine);
    }
    Vec2 turn = touch.held ? vec2_scale(touch.drag, 1 / ui->area.height) : vec2(0, 0);
    if (!machine && visit->hands_on) {
        // The right stick presses X and Z.
        Controls controls = driver_controls(&shell->driver);
        turn.x += KEY_TURN_RATE * ui->seconds *
                  (controls_depth(&controls, KEY_RIGHT) - controls_depth(&controls, KEY_LEFT) +
                   controls_depth(&controls, KEY_X) - controls_depth(&controls, KEY_Z));
    }
    chase_camera_turn(&screen->chase, turn);
    chase_camera_zoom(&screen->chase, ui_wheel(ui, ui->area));
    ChaseSubject subject = subject_of(visit);
    chase_camera_advance(&screen->chase, subject, ui->seconds);
    Vec3 anchor = vec3_add_scaled(subject.pose.position, vec3_axis(1), machine ? 0.3f : 0.7f);
    screen->camera = world_view_clear_camera(visit->view, chase_camera_view(&screen->chase), anchor,
                                             ui->seconds);
    visit->orbit.wanted.yaw = visit->orbit.shown.yaw = screen->chase.shown.yaw;
}

static bool is_held(const Shell *shell, Hotkey hotkey) {
    Controls controls = driver_controls(&shell->driver);
    return controls_depth(&controls, shell_key(shell, hotkey)) > 0.5f;
}

// The first of the four under the right thumb that the machine leaves free, or else the last.
PadControl world_boarding_button(const WorldScreen *screen) {
    PadControl button = PAD_SOUTH;
    while (button < PAD_NORTH && wiring_find(&screen->keys, driver_pad_key(button))) {
        button++;
    }
    return button;
}

static bool wants_to_board(const WorldScreen *screen, Shell *shell) {
    bool by_pad =
        shell->visit->hands_on && screen->pad_pressed >> world_boarding_button(screen) & 1;
    shell->ui.by_pad |= by_pad;
    return by_pad || world_game_key(screen, shell, HOTKEY_BOARD);
}

static void walk(const WorldScreen *screen, Shell *shell) {
    Visit *visit = shell->visit;
    Vec3 right = camera_axes(&screen->camera).x, ahead = vec3_cross(vec3_axis(1), right);
    Vec3 way = vec3_scale(ahead, shell_axis(shell, HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_BACK));
    way = vec3_add_scaled(way, right, shell_axis(shell, HOTKEY_LOOK_RIGHT, HOTKEY_LOOK_LEFT));
    visit->stride = stride_towards(way, (is_held(shell, HOTKEY_RUN) ? STRIDE_RUNS : 0) |
                                            (is_held(shell, HOTKEY_JUMP) ? STRIDE_JUMPS : 0));
    uint32_t near = world_vehicle_in_reach(visit->world, visit->hands.player);
    if (near && wants_to_board(screen, shell)) {
        visit_play(shell, near);
    }
}

// A machine's own keys come first.
bool world_game_key(const WorldScreen *screen, Shell *shell, Hotkey hotkey) {
    bool taken = shell->visit->playing && wiring_find(&screen->keys, shell_key(shell, hotkey));
    return (shell->pad_pressed || !taken) && shell_hotkey(shell, hotkey);
}

static void drive(WorldScreen *screen, Shell *shell, const Vehicle *vehicle) {
    if (wiring_find(&screen->keys, shell_key(shell, HOTKEY_HELP))) {
        shell_hotkey(shell, HOTKEY_HELP); // taken, so that it opens no help
    }
    if (wants_to_board(screen, shell)) {
        visit_send(shell, (Order){ORDER_ALIGHT});
    } else if (world_game_key(screen, shell, HOTKEY_RESPAWN)) {
        visit_send(shell, (Order){ORDER_RIGHT, .id = vehicle->record.id});
    } else if (world_game_key(screen, shell, HOTKEY_CAMERA)) {
        screen->chase.mode = screen->driving_view = (screen->driving_view + 1) % CHASE_MODE_COUNT;
    }
}

static void answer_pointer(WorldScreen *screen, Shell *shell, Touch touch, const Vehicle *driven) {
    Ui *ui = &shell->ui;
    bool clicked = touch.clicked && ui->travel <= CLICK_TRAVEL;
    if (!clicked && (!touch.hovered || touch.held || ui->by_finger)) {
        return;
    }
    Ray ray = world_pointer_ray(screen, ui);
    Sight sight = world_look(shell->visit->world, ray.origin, ray.direction, REACH, false);
    if (sight.kind != SIGHT_VEHICLE) {
        // A finger strays onto the view too easily for that to be a wish to get out.
        if (clicked && driven && !ui->by_finger) {
            visit_send(shell, (Order){ORDER_ALIGHT});
        }
    } else if (!driven || driven->record.id != sight.id) {
        if (world_find_vehicle(shell->visit->world, sight.id)->record.driver < 0) {
            screen->shot.selected = sight.id;
            ui->cursor = CURSOR_HAND;
        }
        if (clicked) {
            visit_play(shell, sight.id);
        }
    }
}

void world_play(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    Visit *visit = shell->visit;
    const WorldPlayer *player = visit_player(visit);
    const Vehicle *driven =
        player->stance == STANCE_DRIVING ? world_find_vehicle(visit->world, player->vehicle) : NULL;
    uint64_t design = driven ? driven->design->hash : 0;
    if (screen->keys_design != design) {
        ARRAY_FREE(&screen->keys);
        screen->keys = driven ? wiring_keys(&driven->design->blueprint) : (KeyList){0};
        screen->keys_design = design;
    }
    visit->hands_on = shell->driving = !ui->typist && !ui_behind_veil(ui);
    Touch touch = ui_touch(ui, ui->area, &(WidgetDef){"view", "World", .role = WIDGET_SURFACE});
    follow(screen, shell, touch);
    answer_pointer(screen, shell, touch, driven);
    if (driven) {
        drive(screen, shell, driven);
    } else {
        walk(screen, shell);
    }
}
