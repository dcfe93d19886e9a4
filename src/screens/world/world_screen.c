#include "screens/world/world_screen.h"

#define TAG_SIGHT 90.0f // m

enum {
    MARKED_REACH = 12, // cells each way from the origin that a script can name
    MOST_MARKED = 64,  // machines, and crates
};

Ray world_pointer_ray(const WorldScreen *screen, const Ui *ui) {
    return camera_ray(&screen->camera, ui->area, ui->pointer);
}

void world_tag_at(Ui *ui, const Camera *camera, Vec3 point, Tag tag) {
    tag.points_down = true;
    Vec2 at, size = ui_tag_size(ui, &tag);
    if (vec3_distance(point, camera->target) < TAG_SIGHT &&
        camera_project(camera, ui->area, point, &at) && rect_holds(ui->area, at)) {
        bool noted = ui->notes_lines;
        ui->notes_lines = false; // it floats under the panels
        ui_tag(ui, (Rect){at.x - size.x / 2, at.y - size.y - 6, size.x, size.y}, &tag);
        ui->notes_lines = noted;
    }
}

static void destroy(void *state) {
    WorldScreen *screen = state;
    ARRAY_FREE(&screen->strokes);
    ARRAY_FREE(&screen->keys);
    collection_destroy(&screen->machines);
}

static void enter(void *state, Shell *shell) {
    WorldScreen *screen = state;
    Visit *visit = shell->visit;
    if (!visit) {
        shell->next = SCREEN_WORLDS;
        return;
    }
    if (visit->is_new) {
        int machines = 0;
        world_vehicles(visit->world, &machines);
        destroy(screen);
        *screen = (WorldScreen){.tool = machines > 0 ? WORLD_TOOL_SELECT : WORLD_TOOL_PLACE,
                                .shaping = {.material = OF_BRICK, .depth = 1, .rise = 1},
                                .shows_fleet = machines > 0 && !shell->ui.compact};
        fields_reset(&crate_kind_table, &screen->crate);
    }
    if (visit->just_built) {
        world_take_piece(screen, shell, PIECE_MACHINE);
    }
    visit->is_new = visit->just_built = false;
    screen->dialog = WORLD_DIALOG_NONE;
    screen->is_down = screen->is_sweeping = screen->chasing = false;
}

// ---- For scripts

static void mark(const WorldScreen *screen, Ui *ui, Vec3 point, const char *id, const char *label) {
    Vec2 at;
    if (camera_project(&screen->camera, ui->area, point, &at) &&
        rect_holds(rect_grown(ui->area, -2), at)) {
        ui_touch(ui, (Rect){at.x - 1, at.y - 1, 2, 2},
                 &(WidgetDef){id, label, .role = WIDGET_MARK});
    }
}

// A label is a position: "1.50 0.42 -3.00".
static void mark_thing(const WorldScreen *screen, Ui *ui, Vec3 point, const char *id) {
    WidgetId label = ui_id("%.2f %.2f %.2f", (double)point.x, (double)point.y, (double)point.z);
    mark(screen, ui, point, id, label.text);
}

static void mark_places(const WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    const World *world = shell->visit->world;
    for (int z = -MARKED_REACH; z <= MARKED_REACH && !shell->visit->playing; z += 2) {
        for (int x = -MARKED_REACH; x <= MARKED_REACH; x += 2) {
            Sight top = world_look(world, vec3((float)x + 0.5f, WORLD_TOP + 2, (float)z + 0.5f),
                                   vec3(0, -1, 0), 1000, true);
            if (top.kind) {
                mark_thing(screen, ui, top.point, ui_id("top.%d.%d", x, z).text);
            }
        }
    }
    int count = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < int_min(count, MOST_MARKED); i++) {
        const Machine *machine = vehicles[i].machine;
        mark_thing(screen, ui, machine_part_pose(machine, machine_core(machine)).position,
                   ui_id("machine.%u", vehicles[i].record.id).text);
    }
    const Crate *crates = world_crates(world, &count);
    for (int i = 0; i < int_min(count, MOST_MARKED); i++) {
        mark_thing(screen, ui, by_body_pose(world_as_game(world)->physics, crates[i].body).position,
                   ui_id("crate.%u", crates[i].id).text);
    }
    if (visit_player(shell->visit)->stance == STANCE_WALKING) {
        mark_thing(screen, ui, visit_player(shell->visit)->stand.at, "walker");
    }
}

// ---- The top of the screen

void world_leave(WorldScreen *screen, Shell *shell) {
    visit_save(shell);
    if (shell->visit->unsaved) {
        screen->dialog = WORLD_DIALOG_UNSAVED;
    } else {
        shell->next = shell->visit->is_guest ? SCREEN_TITLE : SCREEN_WORLDS;
    }
}

// One Esc too many should not end everybody's game.
static void leave(WorldScreen *screen, Shell *shell) {
    if (shell->visit->party) {
        screen->dialog = WORLD_DIALOG_LEAVING;
    } else {
        world_leave(screen, shell);
    }
}

static void draw_crumb(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    const char *name = world_settings(shell->visit->world)->name;
    Rect row = chrome_top_bar(ui);
    row.width = scalar_min(70 + ui_text_width(ui, name, TEXT_NAME()), row.width / 2 - 170);
    if (chrome_way_back(ui, &row, shell->visit->is_guest ? "Leave" : "Save and leave", NULL)) {
        leave(screen, shell);
    }
    ui_text(ui, row, name, TEXT_NAME());
}

static void draw_corner(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    Rect bar = chrome_top_bar(ui);
    Rect panel = cut_right(&bar, SIZE_INSPECTOR), row = rect_inset(panel, 6, 6);
    ui_panel(ui, panel, PANEL_LIGHT);
    help_button(shell, cut_right(&row, SIZE_BUTTON), BUTTON_WELL);
    cut_right(&row, 4);
    Button settings = {"world.settings", "This world", "Its name, its limits, and sharing it",
                       ICON_SLIDERS, .icon_only = true};
    if (ui_button(ui, cut_right(&row, SIZE_BUTTON), &settings)) {
        screen->dialog = WORLD_DIALOG_SETTINGS;
    }
    cut_right(&row, 4);
    WidgetId hint = ui_id("%s (%s)", shell->visit->party ? "Who is here" : "Play together",
                          shell_key_label(shell, HOTKEY_PEOPLE).text);
    Button people = {"people", "Play together", hint.text, ICON_PEOPLE, .icon_only = true};
    if (ui_button(ui, cut_right(&row, SIZE_BUTTON), &people)) {
        world_open_people(screen, shell);
    }
    cut_right(&row, 4);
    int count = 0;
    world_vehicles(shell->visit->world, &count);
    WidgetId label = ui_id("Fleet · %d", count);
    Button fleet = {"fleet", label.text, .icon = count < 100 ? ICON_LIST : ICON_NONE,
                    .chosen = screen->shows_fleet, .text = TEXT_BUTTON()};
    screen->shows_fleet ^= ui_button(ui, row, &fleet);
    Rect room = {panel.x, rect_bottom(panel) + ui_fit(ui, 12, 8), panel.width};
    room.height = screen->rack.y - ui_fit(ui, 12, 8) - room.y;
    world_draw_fleet(screen, shell, room);
}

static void answer_keys(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    bool playing = shell->visit->playing;
    if (shell_hotkey(shell, HOTKEY_TEST) || (playing && ui_key(ui, KEY_ESCAPE))) {
        if (playing) {
            visit_build(shell);
        } else {
            bool is_machine = world_find_vehicle(shell->visit->world, screen->picked.id);
            visit_play(shell, is_machine ? screen->picked.id : 0);
        }
    } else if (world_game_key(screen, shell, HOTKEY_PEOPLE)) {
        world_open_people(screen, shell);
    } else if (ui_key(ui, KEY_ESCAPE)) {
        leave(screen, shell);
    }
}

static void follow_pad(WorldScreen *screen, const Driver *driver) {
    unsigned down = 0;
    for (int button = PAD_SOUTH; button <= PAD_NORTH; button++) {
        down |= (unsigned)(driver->pad[button] > 0) << button;
    }
    screen->pad_pressed = down & ~screen->pad_down;
    screen->pad_down = down;
}

static void pass(void *state, Shell *shell) {
    WorldScreen *screen = state;
    Ui *ui = &shell->ui;
    Visit *visit = shell->visit;
    bool playing = visit->playing;
    if (visit->is_afresh) {
        screen->picked = (Picked){0};
        visit->is_afresh = false;
    }
    follow_pad(screen, &shell->driver);
    visit->hands_on = false;
    screen->shot = (WorldShot){.fraction = visit_fraction(visit)};
    screen->chasing &= playing;
    (playing ? world_play : world_build)(screen, shell);
    screen->shot.camera = screen->camera;
    if (shell->will_be_drawn) {
        canvas_stage(ui->canvas, ui->area, scene_world(shell->scene, visit->view, &screen->shot));
        world_view_sound(visit->view, &shell->synth, &screen->camera);
    }
    if (shell->marks_wanted) {
        mark_places(screen, shell);
    }
    if (!playing) {
        world_build_tags(screen, shell);
    }
    world_draw_names(screen, shell);
    if (playing) {
        world_draw_dashboard(screen, shell);
    } else {
        world_draw_rack(screen, shell);
        world_draw_toolbar(screen, shell);
    }
    shell->notice_bottom = screen->rack.y - 8;
    draw_crumb(screen, shell);
    visit_draw_modes(shell);
    draw_corner(screen, shell);
    world_draw_company(screen, shell);
    answer_keys(screen, shell);
    if (!world_draw_ending(shell)) {
        world_draw_dialog(screen, shell);
    }
}

const Screen world_screen = {sizeof(WorldScreen), enter, pass, destroy, .help = &world_help};
