// The panel on the right: whatever is selected, and the list of the world's machines.

#include "machine/computer.h"
#include "scene/world/figures.h"
#include "screens/world/world_screen.h"
#include "ui/typing.h"

#define ROW 44.0f
#define ACTION 32.0f

// ---- Words

static const char *driver_of(const Visit *visit, const Vehicle *vehicle) {
    if (vehicle->record.driver >= 0) {
        return world_player(visit->world, vehicle->record.driver)->name;
    }
    return vehicle->design->scripted          ? "Script"
           : computer_graph(vehicle->machine) ? "Graph"
                                              : "Nobody";
}

// What its program is at: a graph's state, or the last line that a script printed.
static const char *errand_of(const Vehicle *vehicle, const char *printed) {
    const Graph *graph = computer_graph(vehicle->machine);
    int state = graph ? computer_status(vehicle->machine).state : -1;
    return state >= 0 ? graph_state_name(&graph->states.items[state]) : printed;
}

// ---- Machines

static void go_to(WorldScreen *screen, Shell *shell, const Vehicle *vehicle) {
    Visit *visit = shell->visit;
    ChaseSubject subject;
    world_view_subject(visit->view, vehicle->record.id, 1, &subject);
    visit->orbit.wanted.target = subject.pose.position;
    visit->orbit.wanted.distance = 12 + 5 * subject.radius;
    Stand beside = world_stand_beside(visit->world, vehicle);
    if (visit->playing) {
        visit_send(shell, (Order){ORDER_WALK, .stand = stand_within(beside)});
        screen->picked = (Picked){0};
    }
}

static void draw_actions(WorldScreen *screen, Shell *shell, Rect row, const Vehicle *vehicle) {
    static const Button actions[] = {
        {"machine.drive", "Drive", "Take its controls", ICON_PLAY},
        {"machine.go", "Go to", "Go to it", ICON_FRAME},
        {"machine.right", "Right it", "Stand it upright, as it was built", ICON_RETRY},
        {"machine.edit", "Edit", "Change it in the garage", ICON_WRENCH},
        {"machine.remove", "Remove", "Take it out of the world", ICON_TRASH},
    };
    const Visit *visit = shell->visit;
    int clicked = -1, driver = vehicle->record.driver;
    WidgetId taken = ui_id("%s is driving it", driver_of(visit, vehicle));
    for (int i = 0; i < COUNT_OF(actions); i++) {
        Button button = actions[i];
        button.icon_only = true;
        if (i == 0 && driver >= 0 && driver != visit->hands.player) {
            button.disabled = true;
            button.hint = taken.text;
        }
        clicked =
            ui_button(&shell->ui, rect_column(row, i, COUNT_OF(actions), 4), &button) ? i : clicked;
    }
    uint32_t id = vehicle->record.id;
    if (clicked == 0) {
        visit_play(shell, id);
        screen->picked = (Picked){0};
    } else if (clicked == 1) {
        go_to(screen, shell, vehicle);
    } else if (clicked == 3) {
        visit_garage(shell, id);
    } else if (clicked > 0) {
        visit_send(shell, (Order){clicked == 2 ? ORDER_RIGHT : ORDER_REMOVE, .id = id});
    }
}

static void draw_details(WorldScreen *screen, Shell *shell, Rect *rest, const Vehicle *vehicle) {
    Ui *ui = &shell->ui;
    bool failed = false;
    Error words = visit_script_line(shell->visit, vehicle->record.id, &failed);
    cut_top(rest, 4);
    if (failed) {
        ui_paragraph(ui, rest, words.message, TEXT_SMALL(.colour = COLOUR_BAN));
        cut_top(rest, 4);
    }
    draw_actions(screen, shell, cut_top(rest, ACTION), vehicle);
    cut_top(rest, 4);
    Order order = {ORDER_RENAME, .id = vehicle->record.id};
    text_copy(order.name, sizeof order.name, vehicle->record.name);
    if (ui_text_field(ui, cut_top(rest, ACTION),
                      &(TextField){"machine.name", "Name", "Rename it", .icon = ICON_KEYBOARD},
                      order.name, sizeof order.name)) {
        visit_send(shell, order);
    }
    cut_top(rest, 6);
}

static void draw_row(WorldScreen *screen, Shell *shell, Rect row, const Vehicle *vehicle) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->visit;
    uint32_t id = vehicle->record.id;
    Touch touch = ui_touch(ui, row, &(WidgetDef){ui_id("fleet.%u", id).text, vehicle->record.name});
    bool picked = screen->picked.id == id;
    if (picked || touch.glow > 0) {
        ui_well(ui, row, picked ? COLOUR_CHOSEN_PALE : colour_faded(COLOUR_WELL, touch.glow));
    }
    if (touch.clicked) {
        screen->picked = (Picked){picked ? 0 : id};
        screen->reveals = true;
    }
    VehicleCondition condition = vehicle_condition(visit->world, vehicle);
    bool failed = false;
    Error printed = visit_script_line(visit, id, &failed);
    bool amiss = failed || condition >= VEHICLE_OVERTURNED;
    row = rect_inset(row, 8, 4);
    Rect line = cut_top(&row, 19);
    ui_text_right(ui, &line, failed ? "Script error" : vehicle_condition_name(condition),
                  TEXT_SMALL_STRONG(.colour = amiss                         ? COLOUR_BAN
                                              : condition == VEHICLE_MOVING ? COLOUR_GOAL_TEXT
                                                                            : COLOUR_MUTED),
                  6);
    ui_text(ui, line, vehicle->record.name, TEXT_STRONG());
    const char *errand = errand_of(vehicle, failed ? "" : printed.message);
    if (visit_party(visit) && vehicle->record.driver >= 0) {
        ui_icon_left(ui, &row, ICON_PERSON, 13, figures_vest(vehicle->record.driver), 4);
    }
    ui_text(ui, row,
            ui_id("%s%s%s", driver_of(visit, vehicle), errand[0] ? " · " : "", errand).text,
            TEXT_SMALL(.colour = COLOUR_MUTED));
}

static void draw_machines(WorldScreen *screen, Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    int count = 0;
    const Vehicle *vehicles = world_vehicles(shell->visit->world, &count);
    if (count == 0) {
        ui_paragraph(ui, rest,
                     "No machines yet. In World mode, pick Machine from the rack and click the "
                     "ground.",
                     TEXT_BODY(.colour = COLOUR_MUTED));
    }
    for (int i = 0; i < count; i++) {
        bool picked = screen->picked.id == vehicles[i].record.id;
        if (!screen->shows_fleet && !picked) {
            continue;
        }
        Rect row = cut_top(rest, ROW);
        if (ui_in_sight(ui, row)) {
            draw_row(screen, shell, row, &vehicles[i]);
        }
        if (picked) {
            draw_details(screen, shell, rest, &vehicles[i]);
        }
        if (picked && screen->reveals && shell->will_be_drawn) {
            row.height = rest->y - row.y;
            ui_scroll_reveal(&screen->sheet.scroll, screen->sheet.scroll.view, row);
            screen->reveals = false;
        }
    }
}

// ---- Crates and markers

static bool draw_heading(Ui *ui, Rect *rest, const char *name, const char *id) {
    Rect row = cut_top(rest, ACTION);
    bool removes = ui_button(ui, cut_right(&row, 40),
                             &(Button){id, "Remove", .icon = ICON_TRASH, .icon_only = true});
    ui_text(ui, row, name, TEXT_NAME());
    cut_top(rest, 4);
    return removes;
}

static void draw_crate(Shell *shell, Rect *rest, const Crate *crate) {
    Ui *ui = &shell->ui;
    const CrateKind *kind = &crate->kind;
    if (draw_heading(ui, rest, kind->shape == CRATE_BALL ? "Ball" : "Crate", "crate.remove")) {
        visit_send(shell, (Order){ORDER_REMOVE, .id = crate->id});
    }
    WidgetId figures = ui_id("%s m · %s kg · tag %d", chrome_amount(kind->size).text,
                             chrome_amount(kind->mass).text, kind->tag);
    ui_text(ui, cut_top(rest, 20), figures.text, TEXT_BODY(.colour = COLOUR_MUTED));
}

// One step of undo. The old one goes first, as the world may have no room for another. To give it a
// name that is taken moves that marker here.
static void rename_marker(WorldScreen *screen, Shell *shell, Order removal, Vec3 at,
                          const char *typed) {
    Order renamed = {ORDER_MARK, .stand.at = at};
    text_clean_slug(renamed.name, sizeof(Id), typed);
    if (!renamed.name[0]) {
        visit_send(shell, renamed); // for the world to say what a name is made of
    } else if (!text_equal(renamed.name, removal.name)) {
        visit_send(shell, removal);
        world_hands_send_more(&shell->visit->hands, renamed);
        text_copy(screen->picked.marker, sizeof screen->picked.marker, renamed.name);
    }
}

static void draw_marker(WorldScreen *screen, Shell *shell, Rect *rest, const Marker *marker) {
    Ui *ui = &shell->ui;
    Order old = {ORDER_UNMARK};
    char typed[WORLD_NAME_SIZE];
    text_copy(old.name, sizeof old.name, marker->name);
    text_copy(typed, sizeof typed, marker->name);
    if (draw_heading(ui, rest, "Marker", "marker.remove")) {
        visit_send(shell, old);
    }
    if (ui_text_field(ui, cut_top(rest, ACTION), &(TextField){"marker.name", "Name"}, typed,
                      sizeof typed)) {
        rename_marker(screen, shell, old, marker->position, typed);
    }
    cut_top(rest, 6);
    ui_paragraph(ui, rest,
                 "A Waypoint node or a script's waypoint() finds it by this name. A name that is "
                 "taken moves that marker here.",
                 TEXT_SMALL(.colour = COLOUR_MUTED));
}

void world_draw_fleet(WorldScreen *screen, Shell *shell, Rect room) {
    Ui *ui = &shell->ui;
    const World *world = shell->visit->world;
    const Crate *crate = world_find_crate(world, screen->picked.id);
    const Marker *marker = world_find_marker(world, screen->picked.marker);
    if (!screen->shows_fleet && !crate && !marker &&
        !world_find_vehicle(world, screen->picked.id)) {
        return;
    }
    Rect rest = ui_sheet_begin(ui, &screen->sheet, room);
    if (crate) {
        draw_crate(shell, &rest, crate);
    } else if (marker) {
        draw_marker(screen, shell, &rest, marker);
    }
    if (screen->shows_fleet && (crate || marker)) {
        ui_rule(ui, &rest, 8);
    }
    if (screen->shows_fleet || (!crate && !marker)) {
        draw_machines(screen, shell, &rest);
    }
    ui_sheet_end(ui, &screen->sheet, "fleet.scroll", rest);
}
