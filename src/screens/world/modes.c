// World, Garage and Play: going from one to another, and what comes along.

#include "screens/shell/chrome.h"
#include "screens/world/visit.h"

#define MARKER_ZONE_SIZE 1.0f

// World mode's camera takes up where the player was.
static void stop_playing(Shell *shell) {
    Visit *visit = shell->visit;
    const WorldPlayer *player = visit_player(visit);
    const Vehicle *driven = world_find_vehicle(visit->world, player->vehicle);
    if (visit->playing) {
        visit->orbit.wanted.target =
            player->stance == STANCE_DRIVING ? vehicle_pose(driven).position : player->stand.at;
        visit->orbit.shown.target = visit->orbit.wanted.target;
        visit_send(shell, (Order){ORDER_HOVER});
    }
    visit->playing = false;
}

void visit_build(Shell *shell) {
    stop_playing(shell);
    shell->next = SCREEN_WORLD;
}

// Where the camera is looking, or at the spawn if there is nothing there to stand on.
static Stand landing_place(const Visit *visit) {
    Camera camera = orbit_camera_view(&visit->orbit);
    Vec3 ahead = vec3_sub(camera.target, camera.eye);
    Sight sight = world_look(visit->world, camera.eye, ahead, 2 * vec3_length(ahead), true);
    Stand stand = {world_settings(visit->world)->spawn,
                   scalar_atan2(ahead.x, ahead.z) * DEGREES_PER_RADIAN};
    Vec3 point = vec3_add_scaled(sight.point, vec3(sight.normal.x, 0, sight.normal.z), 0.5f);
    stand.at = sight.kind && world_holds_point(point) ? point : stand.at;
    return stand;
}

void visit_play(Shell *shell, uint32_t machine) {
    Visit *visit = shell->visit;
    if (machine) {
        visit_send(shell, (Order){ORDER_BOARD, .id = machine});
    } else if (!visit->playing) {
        visit_send(shell, (Order){ORDER_WALK, .stand = landing_place(visit)});
    }
    visit->playing = true;
    shell->next = SCREEN_WORLD;
}

// ---- The garage

void visit_garage(Shell *shell, uint32_t machine) {
    Visit *visit = shell->visit;
    const Vehicle *vehicle = world_find_vehicle(visit->world, machine);
    // The garage has the player's parts, and a shared world its host's. Those that the player
    // lacks are kept aside, but one that reads otherwise here would come back changed.
    const Bytes *text = vehicle ? &vehicle->design->text : NULL;
    Design *design =
        text ? design_parse(text->data, text->size, shell->profile.catalogue, NULL) : NULL;
    if (vehicle && (!design || design->hash != vehicle->design->hash)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s has parts from a pack that differs from yours.",
                    vehicle->record.name);
        design_release(design);
        return;
    }
    stop_playing(shell);
    shell_open_job(shell, JOB_YARD);
    if (design) {
        job_add_design(&shell->job, &shell->profile, &design->blueprint, &shell->troubles);
        visit->refit_design = design->hash;
    }
    visit->refitting = design ? machine : 0;
    design_release(design);
    visit->refit_serial = shell->job.serial;
}

// The yard stands in for the world, with a zone for each marker, so that a program can name them.
static void dress_garage(Shell *shell) {
    const World *world = shell->visit->world;
    Level *level = &shell->job.level;
    text_copy(level->name, sizeof level->name, world_settings(world)->name);
    text_copy(level->brief, sizeof level->brief,
              shell->visit->refitting
                  ? "Change it, then go back to World: it returns to its place."
                  : "Build a machine, then go back to World to stand it there.");
    int count = 0;
    const Marker *markers = world_markers(world, &count);
    for (int i = 0; i < count; i++) {
        Zone zone = {"", markers[i].position, vec3_all(MARKER_ZONE_SIZE), 0x6feaff};
        text_copy(zone.id, sizeof zone.id, markers[i].name);
        if (LAYOUT_FIND(&level->layout.zones, zone.id) < 0) {
            ARRAY_PUSH(&level->layout.zones, zone);
        }
    }
}

static void refit(Shell *shell, const Vehicle *vehicle, const Design *design) {
    Order order = {ORDER_DEPLOY, .id = vehicle->record.id,
                   .stand = stand_within(world_upright_stand(shell->visit->world, vehicle, design)),
                   .data = design->text.data, .size = design->text.size};
    const char *old_name = blueprint_name(&vehicle->design->blueprint);
    if (text_equal(old_name, blueprint_name(&design->blueprint))) {
        text_copy(order.name, sizeof order.name, vehicle->record.name);
    }
    if (!visit_why_not_build(shell->visit)) {
        notice_show(&shell->notice, NOTICE_GOOD, "Refitted %s.", vehicle->record.name);
    }
    visit_send(shell, order);
}

// A machine that was brought in goes back with its changes, unless somebody has changed it since.
// Any other design comes out in hand.
static void leave_garage(Shell *shell) {
    Visit *visit = shell->visit;
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    bool refits = visit->refit_serial == shell->job.serial;
    const Vehicle *vehicle = world_find_vehicle(visit->world, refits ? visit->refitting : 0);
    vehicle = vehicle && vehicle->design->hash == visit->refit_design ? vehicle : NULL;
    visit->refitting = 0;
    Error error;
    Design *design = design_of(blueprint, shell->profile.catalogue, &error);
    if (!design) {
        notice_show(&shell->notice, NOTICE_WARNING, "It stays in the garage: %s.", error.message);
    } else if (vehicle && vehicle->design->hash != design->hash) {
        refit(shell, vehicle, design);
    } else if (!vehicle && blueprint->parts.count > 1) {
        design_release(visit->held);
        visit->held = design_share(design);
        visit->just_built = true;
    }
    design_release(design);
}

void visit_follow_screen(Shell *shell) {
    if (!shell->visit) {
        return;
    }
    bool in_yard = shell->job.is_open && shell->job.listing == JOB_YARD;
    if (!shell->visit->world) {
        if (shell->screen != SCREEN_JOIN) {
            visit_close(shell);
        }
    } else if (in_yard && (shell->screen == SCREEN_STUDIO || shell->screen == SCREEN_PROGRAM)) {
        stop_playing(shell);
        dress_garage(shell);
    } else if (shell->screen != SCREEN_WORLD) {
        visit_close(shell);
    } else if (in_yard) {
        leave_garage(shell);
    }
}

// ---- The bar

static void draw_rescue(Shell *shell, Rect rect) {
    Button button = {"rescue",
                     "Not saved",
                     "Storage has refused this world. Click to keep it as a file or a code.",
                     ICON_WARNING,
                     .chosen = true,
                     .icon_only = true};
    if (ui_button(&shell->ui, rect, &button)) {
        visit_share(shell);
    }
}

void visit_draw_modes(Shell *shell) {
    Ui *ui = &shell->ui;
    bool outside = shell->screen == SCREEN_WORLD, playing = shell->visit->playing;
    Button modes[] = {
        {"mode.world", "World", "Build the place, and stand machines in it", ICON_BLOCKS,
         .chosen = outside && !playing},
        {"mode.garage", "Garage", "Build a machine. The world runs on", ICON_WRENCH,
         .chosen = shell->screen == SCREEN_STUDIO},
        {"mode.program", "Program", "Make it drive itself", ICON_NODES,
         .chosen = shell->screen == SCREEN_PROGRAM},
        {"mode.play", "Play", "Walk about, and drive", ICON_PLAY, .chosen = outside && playing},
    };
    int count = outside ? 3 : 4, clicked = -1;
    Rect bar = chrome_top_bar(ui);
    bar = rect_centred(bar, (float)count * ui_fit(ui, 106, 83), bar.height);
    ui_panel(ui, bar, PANEL_DARK);
    if (shell->visit->unsaved) {
        draw_rescue(shell, rect_centred((Rect){rect_right(bar) + 6, bar.y, SIZE_BUTTON, bar.height},
                                        SIZE_BUTTON, SIZE_BUTTON));
    }
    for (int column = 0; column < count; column++) {
        int i = outside && column == 2 ? 3 : column;
        modes[i].look = BUTTON_BARE_DARK;
        modes[i].text = TEXT_BUTTON();
        modes[i].icon = ui->compact ? ICON_NONE : modes[i].icon;
        modes[i].hint = modes[i].chosen ? NULL : modes[i].hint;
        if (ui_button(ui, rect_column(rect_inset(bar, 5, 5), column, count, 2), &modes[i])) {
            clicked = i;
        }
    }
    if (clicked == 0) {
        visit_build(shell);
    } else if (clicked == 3) {
        visit_play(shell, 0);
    } else if (clicked > 0 && outside) {
        visit_garage(shell, 0);
    } else if (clicked > 0) {
        shell->next = clicked == 1 ? SCREEN_STUDIO : SCREEN_PROGRAM;
    }
}
