// World mode: the camera, and what the pointer and the keys do with each tool.

#include "edit/world/naming.h"
#include "screens/world/world_screen.h"

#define REACH 600.0f         // m that the pointer reaches into the world
#define ROAM_RATE 0.7f       // distances of the camera from its target, a second
#define MARKER_PIXELS 22.0f  // within which the pointer is on one
#define AIMING_DISTANCE 1.0f // m that a drag must go to turn a machine

enum {
    MOST_TAGS = 24
};

// ---- The camera

static void slide(OrbitCamera *orbit, Vec3 way, bool at_once) {
    Vec3 target = vec3_add(orbit->wanted.target, way);
    Vec3 reach = {WORLD_MOST_GROUND / 2.0f, WORLD_TOP, WORLD_MOST_GROUND / 2.0f};
    orbit->wanted.target =
        vec3_max(vec3_min(target, reach), vec3(-reach.x, WORLD_BOTTOM, -reach.z));
    orbit->shown.target = at_once ? vec3_add(orbit->shown.target, way) : orbit->shown.target;
}

// It pans over the ground, as a map does.
static void steer_camera(WorldScreen *screen, Shell *shell, Touch touch) {
    Ui *ui = &shell->ui;
    Visit *visit = shell->visit;
    OrbitCamera *orbit = &visit->orbit;
    Vec3 ahead = vec3(-scalar_sin(orbit->wanted.yaw), 0, -scalar_cos(orbit->wanted.yaw));
    Vec3 right = vec3_cross(ahead, vec3_axis(1));
    Vec2 drag = vec2_scale(touch.drag, 1 / ui->area.height);
    bool pans =
        ui->button == MOUSE_MIDDLE || (ui->button == MOUSE_LEFT ? screen->tool == WORLD_TOOL_SELECT
                                                                : ui->modifiers & MODIFIER_SHIFT);
    if (touch.held && pans) {
        float depth = drag.y / scalar_max(scalar_sin(orbit->shown.pitch), 0.3f);
        Vec3 way = vec3_add_scaled(vec3_scale(right, -drag.x), ahead, depth);
        slide(orbit, vec3_scale(way, 0.54f * orbit->shown.distance), true);
    } else if (touch.held && ui->button != MOUSE_LEFT) {
        orbit_camera_turn(orbit, drag);
    }
    float notches = ui_wheel(ui, ui->area);
    if (screen->is_sweeping) {
        screen->shaping.depth =
            int_clamp(screen->shaping.depth + (notches > 0) - (notches < 0), 1, SHAPING_MOST_DEPTH);
    } else {
        orbit_camera_zoom(orbit, notches + 2.0f * (float)(shell_hotkey(shell, HOTKEY_ZOOM_IN) -
                                                          shell_hotkey(shell, HOTKEY_ZOOM_OUT)));
    }
    if (!ui->typist && !ui_behind_veil(ui) && !(ui->modifiers & MODIFIER_CONTROL)) {
        Vec3 way = vec3(0, 0.5f * shell_axis(shell, HOTKEY_LOOK_UP, HOTKEY_LOOK_DOWN), 0);
        way = vec3_add_scaled(way, ahead, shell_axis(shell, HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_BACK));
        way = vec3_add_scaled(way, right, shell_axis(shell, HOTKEY_LOOK_RIGHT, HOTKEY_LOOK_LEFT));
        slide(orbit, vec3_scale(way, ROAM_RATE * orbit->wanted.distance * ui->seconds), false);
    }
    orbit_camera_advance(orbit, ui->seconds);
    screen->camera = orbit_camera_view(orbit);
    if (world_ground(visit->world) > 0 || world_settings(visit->world)->sea) {
        screen->camera.eye.y = scalar_max(screen->camera.eye.y, 0.3f);
    }
}

// ---- What is under the pointer

static Picked picked_at(const WorldScreen *screen, const Shell *shell) {
    const Ui *ui = &shell->ui;
    const World *world = shell->visit->world;
    Picked picked = {0};
    int count = 0;
    const Marker *markers = world_markers(world, &count);
    for (int i = 0; i < count; i++) {
        Vec2 at;
        Vec3 pin = vec3_add(markers[i].position, vec3(0, 0.5f, 0));
        if (camera_project(&screen->camera, ui->area, pin, &at) &&
            vec2_length(vec2_sub(at, ui->pointer)) < MARKER_PIXELS) {
            text_copy(picked.marker, sizeof picked.marker, markers[i].name);
        }
    }
    Ray ray = world_pointer_ray(screen, ui);
    Sight sight = world_look(world, ray.origin, ray.direction, REACH, false);
    return sight.kind == SIGHT_CRATE || sight.kind == SIGHT_VEHICLE ? (Picked){sight.id} : picked;
}

static bool is_something(const Picked *picked) {
    return picked->id || picked->marker[0];
}

static void remove_picked(Shell *shell, const Picked *picked) {
    Order order = {picked->id ? ORDER_REMOVE : ORDER_UNMARK, .id = picked->id};
    text_copy(order.name, sizeof order.name, picked->marker);
    visit_send(shell, order);
}

// With nothing there, the level Y = 0 stands in, so that a world with no ground can be begun.
static Sight surface_at(const WorldScreen *screen, const Shell *shell, bool fixed_only) {
    Ray ray = world_pointer_ray(screen, &shell->ui);
    Sight sight = world_look(shell->visit->world, ray.origin, ray.direction, REACH, fixed_only);
    float distance = ray.direction.y < 0 ? -ray.origin.y / ray.direction.y : -1;
    if (sight.kind == SIGHT_NOTHING && distance > 0 && distance < REACH) {
        Vec3 point = vec3_add_scaled(ray.origin, ray.direction, distance);
        point.y = 0;
        Cell above = block_cell_at(point);
        bool on_blocks = screen->tool == WORLD_TOOL_PLACE && screen->piece <= PIECE_BLOCK;
        // Blocks go in flush with where the ground would be.
        above.y -= on_blocks;
        sight = (Sight){SIGHT_GROUND, distance, point, {0, 1, 0}, {above.x, above.y - 1, above.z},
                        above};
    }
    return sight;
}

static float heading_of(const WorldScreen *screen, int eighths) {
    int away = facing_nearest(vec3_sub(screen->camera.target, screen->camera.eye));
    return 45.0f * (float)((2 * away + eighths) % 8);
}

// ---- Blocks

static void shape_blocks(WorldScreen *screen, Shell *shell, bool pressed, bool released) {
    Shaping *shaping = &screen->shaping;
    shaping->kind = screen->tool == WORLD_TOOL_ERASE   ? SHAPING_ERASE
                    : screen->tool == WORLD_TOOL_PAINT ? SHAPING_PAINT
                                                       : (ShapingKind)screen->piece;
    shaping->facing = (int)heading_of(screen, screen->turns) / 90;
    if (screen->is_sweeping) {
        Ray ray = world_pointer_ray(screen, &shell->ui);
        if (shell->ui.travel > CLICK_TRAVEL) {
            sweep_follow(&screen->sweep, ray.origin, ray.direction);
        }
    } else {
        Sight sight = surface_at(screen, shell, true);
        if (sight.kind == SIGHT_NOTHING) {
            return;
        }
        screen->sweep = sweep_begin(shaping, &sight);
        screen->is_sweeping = pressed;
    }
    Strokes *strokes = &screen->strokes;
    shaping_strokes(strokes, shaping, &screen->sweep);
    screen->shot.preview = (WorldPreview){shaping->kind == SHAPING_ERASE   ? PREVIEW_ERASES
                                          : shaping->kind == SHAPING_PAINT ? PREVIEW_PAINTS
                                                                           : PREVIEW_ADDS,
                                          !strokes_check(strokes->items, strokes->count, NULL),
                                          strokes->items, strokes->count};
    if (released && screen->is_sweeping) {
        visit_send(shell, (Order){ORDER_BLOCKS, .data = strokes->items,
                                  .size = (size_t)strokes->count * sizeof(Stroke)});
        synth_cue(&shell->synth, shaping->kind == SHAPING_ERASE ? CUE_REMOVE : CUE_PLACE);
    }
}

// ---- Crates, markers and machines

CrateKind world_crate_in_hand(const WorldScreen *screen, WorldPiece piece) {
    CrateKind kind = screen->crate;
    kind.shape = piece == PIECE_BALL ? CRATE_BALL : CRATE_BOX;
    kind.colour = piece == PIECE_BALL ? 0xde3f3a : kind.colour;
    return kind;
}

static float on_half_metres(float value) {
    return scalar_round(2 * value) / 2;
}

// Where the button goes down is where it stands; dragging from there turns it.
static bool aim(WorldScreen *screen, Shell *shell) {
    Stand *stand = &screen->stand;
    if (screen->is_sweeping) {
        Ray ray = world_pointer_ray(screen, &shell->ui);
        float distance = ray.direction.y != 0 ? (stand->at.y - ray.origin.y) / ray.direction.y : 0;
        Vec3 way = vec3_sub(vec3_add_scaled(ray.origin, ray.direction, distance), stand->at);
        if (distance > 0 && vec3_length(way) > AIMING_DISTANCE) {
            stand->yaw = 15 * scalar_round(scalar_atan2(way.x, way.z) * DEGREES_PER_RADIAN / 15);
        }
        return true;
    }
    Sight sight = surface_at(screen, shell, screen->piece >= PIECE_MARKER);
    Vec3 at = vec3_add_scaled(sight.point, vec3(sight.normal.x, 0, sight.normal.z), 0.5f);
    *stand = (Stand){{on_half_metres(at.x), at.y, on_half_metres(at.z)},
                     heading_of(screen, screen->turns)};
    return sight.kind != SIGHT_NOTHING;
}

static void put_thing(WorldScreen *screen, Shell *shell, bool pressed, bool released) {
    Visit *visit = shell->visit;
    if (!aim(screen, shell) || (screen->piece == PIECE_MACHINE && !visit->held)) {
        return;
    }
    screen->is_sweeping |= pressed;
    WorldPreview *preview = &screen->shot.preview;
    Order order = {.stand = screen->stand};
    if (screen->piece == PIECE_MACHINE) {
        order.kind = ORDER_DEPLOY;
        order.stand.at = design_spawn_on(visit->held, order.stand.at);
        order.stand = world_clear_stand(visit->world, visit->held, order.stand);
        order.data = visit->held->text.data;
        order.size = visit->held->text.size;
        naming_machine(order.name, sizeof order.name, visit->world, visit->held);
        preview->machine = visit->held;
    } else if (screen->piece == PIECE_MARKER) {
        order.kind = ORDER_MARK;
        naming_marker(order.name, sizeof order.name, visit->world);
        preview->marker = true;
    } else {
        order.kind = ORDER_CRATE;
        order.crate = screen->crate_shown = world_crate_in_hand(screen, screen->piece);
        order.stand.at.y += order.crate.size / 2;
        preview->crate = &screen->crate_shown;
    }
    preview->stand = order.stand;
    preview->refused = !world_holds_point(order.stand.at);
    if (released && screen->is_sweeping) {
        visit_send(shell, order);
        synth_cue(&shell->synth, CUE_PLACE);
        screen->picked = (Picked){0};
        text_copy(screen->picked.marker, sizeof screen->picked.marker,
                  preview->marker ? order.name : "");
    }
}

// ---- The pointer and the keys

static void use_tool(WorldScreen *screen, Shell *shell, bool pressed, bool released) {
    bool picks = screen->tool == WORLD_TOOL_SELECT || screen->tool == WORLD_TOOL_ERASE;
    Picked under = picks && !screen->is_sweeping ? picked_at(screen, shell) : (Picked){0};
    bool clicked = released && shell->ui.travel <= CLICK_TRAVEL;
    if (screen->tool == WORLD_TOOL_SELECT) {
        screen->picked = clicked ? under : screen->picked;
        screen->reveals |= clicked;
        shell->ui.cursor = is_something(&under) ? CURSOR_HAND : shell->ui.cursor;
    } else if (is_something(&under)) {
        screen->shot.doomed = under.id;
        if (clicked) {
            remove_picked(shell, &under);
            synth_cue(&shell->synth, CUE_REMOVE);
        }
    } else if (screen->tool == WORLD_TOOL_PLACE && screen->piece >= PIECE_CRATE) {
        put_thing(screen, shell, pressed, released);
    } else {
        shape_blocks(screen, shell, pressed, released);
    }
}

static void answer_keys(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    for (int i = 0; i < WORLD_TOOL_COUNT && !screen->is_sweeping; i++) {
        screen->tool =
            shell_hotkey(shell, (Hotkey)(HOTKEY_PLACE + i)) ? (WorldTool)i : screen->tool;
    }
    if (shell_hotkey(shell, HOTKEY_TURN)) {
        screen->turns = (screen->turns + (screen->piece == PIECE_MACHINE ? 7 : 6)) % 8;
    } else if (shell_shortcut(shell, HOTKEY_UNDO, false)) {
        visit_undo(shell, false);
    } else if (shell_shortcut(shell, HOTKEY_REDO, false) ||
               shell_shortcut(shell, HOTKEY_UNDO, true)) {
        visit_undo(shell, true);
    } else if (is_something(&screen->picked) && shell_hotkey(shell, HOTKEY_DELETE)) {
        remove_picked(shell, &screen->picked);
    } else if (screen->is_sweeping && ui_key(ui, KEY_ESCAPE)) {
        screen->is_sweeping = false;
    } else if (is_something(&screen->picked) && ui_key(ui, KEY_ESCAPE)) {
        screen->picked = (Picked){0};
    }
}

void world_build(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    Touch touch = ui_touch(ui, ui->area, &(WidgetDef){"view", "World", .role = WIDGET_SURFACE});
    steer_camera(screen, shell, touch);
    answer_keys(screen, shell);
    bool is_down = touch.held && ui->button == MOUSE_LEFT;
    screen->is_sweeping &= is_down;
    if (is_down || (touch.hovered && !touch.held && !ui->by_finger)) {
        use_tool(screen, shell, is_down && !screen->is_down, is_down && touch.released);
    }
    screen->is_down = is_down && !touch.released;
    screen->is_sweeping &= screen->is_down;
    screen->shot.preview.refused |= visit_why_not_build(shell->visit) != NULL;
    screen->shot.shows_markers = true;
    screen->shot.selected = screen->picked.id;
}

void world_build_tags(const WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    int count = 0;
    const Marker *markers = world_markers(shell->visit->world, &count);
    for (int i = 0; i < count; i++) {
        bool picked = text_equal(markers[i].name, screen->picked.marker);
        if (picked || count <= MOST_TAGS ||
            vec3_distance(markers[i].position, screen->camera.target) < 15) {
            world_tag_at(ui, &screen->camera, vec3_add(markers[i].position, vec3(0, 1.1f, 0)),
                         (Tag){.text = markers[i].name, .fill = picked ? 0 : COLOUR_READS_TEXT});
        }
    }
    const WorldPreview *preview = &screen->shot.preview;
    if (screen->is_sweeping && preview->stroke_count > 0) {
        Bounds box = block_bounds(strokes_bounds(&screen->strokes));
        Vec3 size = vec3_sub(box.high, box.low);
        WidgetId sides = ui_id("%d × %d, %d high", (int)size.x, (int)size.z, (int)size.y);
        const char *fault = visit_why_not_build(shell->visit) ? "Not now" : "Too much";
        Tag tag = {preview->refused ? ICON_CROSS : ICON_TICK, preview->refused ? fault : "",
                   sides.text, .fill = preview->refused ? COLOUR_BAN : 0};
        Vec2 room = ui_tag_size(ui, &tag);
        Rect beside = {ui->pointer.x + 18, ui->pointer.y - room.y - 14, room.x, room.y};
        ui_tag(ui, rect_kept_in(beside, ui->area), &tag);
    }
}
