#include "challenge/rules.h"
#include "scene/pictures.h"
#include "screens/garage/machine_card.h"
#include "screens/studio/studio.h"
#include "ui/typing.h"

enum {
    TAB_ALL = CATEGORY_CORE, // the core has no tab of its own; the other categories follow
    TAB_SAVED = CATEGORY_COUNT,
};

static const float GAP = 6, TILE = RACK_PITCH - 6;

static bool mentions(const char *text, const char *wanted) {
    for (; *text; text++) {
        if (text_alike(text, wanted, strlen(wanted))) {
            return true;
        }
    }
    return false;
}

static bool is_listed(const Rack *rack, const PartType *type) {
    if (rack->search[0]) {
        return mentions(type->name, rack->search) || mentions(type->id, rack->search) ||
               (strlen(rack->search) > 3 && mentions(type->blurb, rack->search));
    }
    PartCategory category = type->category == CATEGORY_CORE ? CATEGORY_STRUCTURE : type->category;
    return rack->tab == TAB_ALL || rack->tab == (int)category;
}

static bool lists_assembly(const Rack *rack, const Shelved *assembly) {
    return rack->search[0] ? mentions(assembly->blueprint.name, rack->search)
                           : rack->tab == TAB_SAVED;
}

static const char *tab_label(int tab) {
    return tab == TAB_ALL     ? "All"
           : tab == TAB_SAVED ? "Saved"
                              : part_category_label((PartCategory)tab);
}

static void draw_tabs(Rack *rack, Ui *ui, Rect row) {
    const float padding = 26;
    float width = 0;
    for (int tab = 0; tab <= TAB_SAVED; tab++) {
        width += ui_text_width(ui, tab_label(tab), TEXT_TAB()) + padding;
    }
    BoxStyle style = {.fill = COLOUR_INK, .radius = 9, .square_corners = CORNERS_BOTTOM};
    canvas_box(ui->canvas, (Rect){row.x, row.y, width, row.height}, style);
    for (int tab = 0; tab <= TAB_SAVED; tab++) {
        const char *name = tab == TAB_ALL     ? "all"
                           : tab == TAB_SAVED ? "saved"
                                              : part_category_name((PartCategory)tab);
        Rect rect = cut_left(&row, ui_text_width(ui, tab_label(tab), TEXT_TAB()) + padding);
        Touch touch = ui_touch(ui, rect, &(WidgetDef){ui_id("tab.%s", name).text, tab_label(tab)});
        if (touch.clicked) {
            rack->tab = tab;
            rack->search[0] = '\0';
            rack->scroll = (Scroll){0};
        }
        bool open = rack->tab == tab && !rack->search[0];
        style.fill = open ? COLOUR_PANEL : colour_faded(COLOUR_DARK_WELL_HOT, touch.glow);
        canvas_box(ui->canvas, (Rect){rect.x, rect.y, rect.width, rect.height + (open ? 1.0f : 0)},
                   style);
        ui_text(ui, rect, tab_label(tab),
                TEXT_TAB(.colour = open ? COLOUR_INK : COLOUR_TAB_ON_DARK, .align = ALIGN_CENTRE));
    }
}

static void draw_search(Rack *rack, Shell *shell, Rect tab) {
    Ui *ui = &shell->ui;
    tab.y -= ui_fit(ui, 0, 4);
    tab.height += ui_fit(ui, 0, 4);
    canvas_box(ui->canvas, (Rect){tab.x, tab.y, tab.width, tab.height + RADIUS_PANEL},
               (BoxStyle){.fill = COLOUR_PANEL, .radius = 9, .square_corners = CORNERS_BOTTOM});
    ui_block(ui, tab);
    TextField field = {"search",
                       "Search",
                       .placeholder = "Find a part",
                       .icon = ICON_SEARCH,
                       .text = TEXT_STRONG(),
                       .live = true,
                       .starts = shell_hotkey(shell, HOTKEY_FIND)};
    Rect box = {tab.x + 8, tab.y + ui_fit(ui, 6, 4), tab.width - 16, ui_target(ui, 24)};
    if (ui_text_field(ui, box, &field, rack->search, sizeof rack->search)) {
        rack->scroll = (Scroll){0};
    }
}

typedef struct {
    WidgetDef def;
    int cost;
    float mass;
    bool chosen;
} Tile;

// Returns where its picture goes.
static Rect draw_tile(Ui *ui, Rect rect, const Tile *tile, bool *clicked) {
    Touch touch = ui_touch(ui, rect, &tile->def);
    *clicked = touch.clicked;
    rect.y -= tile->chosen ? SIZE_LIFT : ui->reduced_motion ? 0 : SIZE_LIFT * touch.glow;
    bool banned = tile->def.disabled;
    canvas_box(ui->canvas, rect,
               (BoxStyle){.fill = tile->chosen
                                      ? COLOUR_CHOSEN_PALE
                                      : colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow),
                          .radius = RADIUS_BUTTON,
                          .stripe = banned ? COLOUR_RULE : 0,
                          .stripe_width = 6});
    if (tile->chosen) {
        ui_outline(ui, rect, RADIUS_BUTTON, 2.5f);
    }
    TextStyle name =
        TEXT_SMALL_STRONG(.colour = banned ? COLOUR_MUTED : COLOUR_INK, .align = ALIGN_CENTRE);
    bool wraps = ui_text_width(ui, tile->def.label, name) > rect.width - 4;
    Rect words = {rect.x + 2, rect_bottom(rect) - (wraps ? 30 : ui_fit(ui, 22, 18)), rect.width - 4,
                  30};
    name.size = wraps ? 10.5f : name.size;
    ui_push_clip(ui, rect);
    ui_paragraph(ui, &words, tile->def.label, name);
    ui_pop_clip(ui);

    Rect corner = {rect_right(rect) - 25, rect.y + 3, 22, 22};
    if (banned) {
        canvas_box(ui->canvas, corner, (BoxStyle){.fill = COLOUR_BAN, .radius = RADIUS_CHIP});
        icon_draw(ui->canvas, ICON_BAN, rect_centre(corner), 14, COLOUR_WHITE);
    } else {
        ui_text(ui, (Rect){rect.x, rect.y + 4, rect.width - 6, 13}, ui_id("%d", tile->cost).text,
                TEXT_VALUE_SMALL(.colour = COLOUR_MUTED, .align = ALIGN_RIGHT));
    }
    float top = wraps ? 4.0f : 8, bottom = rect.height - (wraps ? 26 : ui_fit(ui, 22, 17));
    top = ui_fit(ui, top, 2);
    if (tile->mass > 0 && !ui->compact && (tile->chosen || touch.hovered)) {
        top = 16;
        ui_text(ui, (Rect){rect.x + 5, rect.y + 3, 56, 13},
                ui_id("%.1f kg", (double)tile->mass).text,
                TEXT_IN(FONT_STRONG, 10, .colour = COLOUR_MUTED));
    }
    float width = ui_fit(ui, 76, 56);
    return (Rect){rect_centre(rect).x - width / 2, rect.y + top, width, bottom - top};
}

static void draw_type(Studio *studio, Shell *shell, Rect rect, const PartType *type) {
    Ui *ui = &shell->ui;
    Error hint;
    bool allowed = rules_allow_part(&shell->job.level, type, &hint);
    if (allowed) {
        error_set(&hint, "%s · %s kg · costs %d\n%s", type->name, chrome_amount(type->mass).text,
                  type->cost, type->blurb);
    }
    WidgetId id = ui_id("part.%s", type->id);
    bool in_hand = studio->tool == TOOL_PLACE && studio->held.parts.count == 0, clicked = false;
    Tile tile = {{id.text, type->name, hint.message, !allowed},
                 type->cost,
                 type->mass,
                 in_hand && studio->hand.type == type};
    Rect frame = draw_tile(ui, rect, &tile, &clicked);
    if (shell->will_be_drawn) {
        canvas_picture(ui->canvas, frame,
                       scene_part_picture(shell->scene, type, (int)(frame.width * ui->scale),
                                          (int)(frame.height * ui->scale)),
                       (PictureStyle){.fade = allowed ? 0 : 0.45f, .grey = !allowed});
    }
    if (clicked) {
        studio_hold_part(studio, shell, type);
    }
}

static void draw_assembly(Studio *studio, Shell *shell, Rect rect, const Shelved *assembly) {
    Ui *ui = &shell->ui;
    const Blueprint *blueprint = &assembly->blueprint;
    Error why_not;
    bool allowed = job_welcomes(&shell->job, blueprint, &why_not), clicked = false;
    WidgetId id = ui_id("assembly.%s", assembly->name.text);
    Tile tile = {{id.text, blueprint_name(blueprint), allowed ? NULL : why_not.message, !allowed},
                 blueprint_cost(blueprint)};
    Rect frame = draw_tile(ui, rect, &tile, &clicked);
    if (shell->will_be_drawn) {
        canvas_picture(ui->canvas, frame,
                       scene_machine_picture(shell->scene, blueprint,
                                             (int)(frame.width * ui->scale),
                                             (int)(frame.height * ui->scale)),
                       (PictureStyle){.grey = !allowed});
    }
    if (clicked) {
        studio_hold_clip(studio, shell, blueprint);
    }
    WidgetId remove = ui_id("%s.remove", id.text);
    if (ui_button(ui, (Rect){rect.x + 2, rect.y + 2, ui_target(ui, 20), ui_target(ui, 20)},
                  &(Button){remove.text, "Delete", .icon = ICON_TRASH, .icon_size = 12,
                            .icon_only = true})) {
        studio->rack.removing = assembly;
    }
}

// The rack opens on one part of each common sort. The rest follow in the catalogue's order, but for
// the core, which every machine starts with. One that has lost it finds it first, in every tab.
static const char *const staples[] = {"block",   "beam",   "truss",    "wedge",
                                      "wheel",   "hinge",  "piston",   "turntable",
                                      "grabber", "sensor", "propeller"};

// NULL for a place whose part has been moved forward.
static const PartType *type_in_place(const Rack *rack, const Catalogue *catalogue, int place) {
    bool has_staples = rack->tab == TAB_ALL && !rack->search[0];
    if (place < 0) {
        return catalogue_find(catalogue, "core");
    }
    if (place < COUNT_OF(staples)) {
        return has_staples ? catalogue_find(catalogue, staples[place]) : NULL;
    }
    const PartType *type =
        catalogue_at(catalogue, (place - COUNT_OF(staples) + 1) % catalogue_count(catalogue));
    for (int i = 0; i < COUNT_OF(staples) && has_staples; i++) {
        if (text_equal(type->id, staples[i])) {
            return NULL;
        }
    }
    return is_listed(rack, type) && !(rack->lacks_core && text_equal(type->id, "core")) ? type
                                                                                        : NULL;
}

// Returns how long the row of tiles is. With no `view`, it only measures.
static float lay_tiles(Studio *studio, Shell *shell, const Rect *view) {
    const Rack *rack = &studio->rack;
    const Catalogue *catalogue = shell->profile.catalogue;
    int types = COUNT_OF(staples) + catalogue_count(catalogue);
    float length = 0;
    for (int i = rack->lacks_core ? -1 : 0; i < types + rack->assemblies.count; i++) {
        const PartType *type = i < types ? type_in_place(rack, catalogue, i) : NULL;
        const Shelved *assembly = i < types ? NULL : &rack->assemblies.items[i - types];
        if (!type && !(assembly && lists_assembly(rack, assembly))) {
            continue;
        }
        Rect rect = view ? (Rect){view->x + length, view->y, TILE, view->height} : (Rect){0};
        if (view && ui_in_sight(&shell->ui, rect) && type) {
            draw_type(studio, shell, rect, type);
        } else if (view && ui_in_sight(&shell->ui, rect)) {
            draw_assembly(studio, shell, rect, assembly);
        }
        length += TILE + GAP;
    }
    return scalar_max(length - GAP, 0);
}

static void draw_tiles(Studio *studio, Shell *shell, Rect view) {
    Ui *ui = &shell->ui;
    Scroll *scroll = &studio->rack.scroll;
    float length = lay_tiles(studio, shell, NULL);
    scroll->wanted -= 2 * (TILE + GAP) * ui_wheel(ui, view);
    if (length > view.width) {
        Rect arrows = cut_right(&view, ui_target(ui, 28));
        float half = view.height / 2 - 2;
        cut_right(&view, GAP);
        ui_scroll_swipe_across(ui, scroll, view);
        float page = scalar_floor(view.width / (TILE + GAP)) * (TILE + GAP);
        Button on = {"rack.next", "More parts", .icon = ICON_NEXT, .icon_only = true,
                     .disabled = scroll->wanted >= length - view.width};
        Button back = {"rack.previous", "Earlier parts", .icon = ICON_BACK, .icon_only = true,
                       .disabled = scroll->wanted <= 0};
        scroll->wanted += ui_button(ui, cut_top(&arrows, half), &on) ? page : 0;
        scroll->wanted -= ui_button(ui, cut_bottom(&arrows, half), &back) ? page : 0;
    }
    if (length == 0) {
        ui_text(ui, view,
                studio->rack.search[0] ? "No part is called that."
                                       : "Select some parts and save them, and they are kept here.",
                TEXT_LEAD(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    ui_push_clip(ui, rect_inset(view, -4, -8));
    view.x -= ui_scroll_follow(ui, scroll, length - view.width);
    lay_tiles(studio, shell, &view);
    ui_pop_clip(ui);
}

void studio_draw_rack(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Rack *rack = &studio->rack;
    Rect panel = studio->places.rack;
    Rect above = {panel.x, panel.y - ui_target(ui, 30), panel.width, ui_target(ui, 30)};
    bool lacks_core = blueprint_first_with(&shell->job.editor.blueprint, TRAIT_CORE) < 0;
    rack->scroll.wanted = lacks_core && !rack->lacks_core ? 0 : rack->scroll.wanted;
    rack->lacks_core = lacks_core;
    ui_panel(ui, panel, PANEL_LIGHT);
    canvas_box(ui->canvas, (Rect){panel.x, panel.y, 16, 16}, (BoxStyle){.fill = COLOUR_PANEL});
    draw_search(rack, shell, cut_right(&above, 170));
    draw_tabs(rack, ui, above);
    draw_tiles(studio, shell, rect_inset(panel, 8, ui_fit(ui, 8, 6)));

    if (rack->removing && machine_card_confirm_removal(shell, SHELF_ASSEMBLIES, rack->removing)) {
        rack->removing = NULL;
        collection_destroy(&rack->assemblies);
        rack->assemblies = collection_of_shelf(&shell->profile, SHELF_ASSEMBLIES, SERIES_MACHINE,
                                               &shell->troubles);
    }
}
