// The rack of things to place or, with the hills tool, of brushes.
#include "scene/pictures.h"
#include "screens/builder/builder.h"

static const float TILE = 66, GAP = 5, HEIGHT = 98;

static void draw_tabs(Builder *builder, Ui *ui, Rect row) {
    const char *last = "";
    ARRAY_EACH (ware, &builder->stock) {
        bool listed = text_equal(ware->tab, last);
        for (const Ware *earlier = builder->stock.items; earlier < ware && !listed; earlier++) {
            listed = text_equal(earlier->tab, ware->tab);
        }
        last = ware->tab;
        if (listed || (text_equal(ware->tab, TAB_AIR) && !builder->caving.air)) {
            continue;
        }
        WidgetId label = ui_id("%c%s", text_upper(*ware->tab), ware->tab + 1);
        Rect rect = cut_left(&row, ui_text_width(ui, label.text, TEXT_TAB()) + 26);
        Touch touch = ui_touch(ui, rect, &(WidgetDef){ui_id("tab.%s", ware->tab).text, label.text});
        if (touch.clicked) {
            text_copy(builder->rack_tab, sizeof builder->rack_tab, ware->tab);
            builder->rack_scroll = (Scroll){0};
        }
        bool open = text_equal(builder->rack_tab, ware->tab);
        rect.height += open ? 1.0f : 0;
        canvas_box(ui->canvas, rect,
                   (BoxStyle){open ? COLOUR_PANEL
                                   : colour_mix(COLOUR_INK, COLOUR_DARK_WELL_HOT, touch.glow),
                              9, CORNERS_BOTTOM});
        ui_text(ui, rect, label.text,
                TEXT_TAB(.colour = open ? COLOUR_INK : COLOUR_TAB_ON_DARK, .align = ALIGN_CENTRE));
    }
}

static void draw_ware(Builder *builder, Shell *shell, Rect rect, const Ware *ware) {
    Ui *ui = &shell->ui;
    WidgetId id = ui_id("ware.%s", ware->id);
    Touch touch =
        ui_touch(ui, rect, &(WidgetDef){id.text, ware->label, *ware->hint ? ware->hint : NULL});
    bool chosen = builder->tool == BUILDER_PLACE && text_equal(builder->ware, ware->id);
    rect.y -= chosen ? SIZE_LIFT : ui->reduced_motion ? 0 : SIZE_LIFT * touch.glow;
    ui_well(ui, rect,
            chosen ? COLOUR_CHOSEN_PALE : colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow));
    if (chosen) {
        ui_outline(ui, rect, RADIUS_BUTTON, 2.5f);
    }
    ui_text(ui, cut_bottom(&rect, 22), ware->label, TEXT_SMALL_STRONG(.align = ALIGN_CENTRE));
    Rect frame = rect_inset(rect, 5, 4);
    int width = (int)(frame.width * ui->scale), height = (int)(frame.height * ui->scale);
    if (shell->will_be_drawn) {
        canvas_picture(ui->canvas, frame,
                       text_equal(ware->id, WARE_START)
                           ? scene_machine_picture(shell->scene, &builder->stand_in, width, height)
                           : scene_things_picture(shell->scene, &ware->clip.layout, width, height),
                       (PictureStyle){0});
    }
    if (touch.clicked) {
        builder_hold(builder, &ware->clip, ware->id);
    }
}

static void draw_wares(Builder *builder, Shell *shell, Rect view) {
    Ui *ui = &shell->ui;
    Scroll *scroll = &builder->rack_scroll;
    float length = -GAP;
    ARRAY_EACH (ware, &builder->stock) {
        length += text_equal(ware->tab, builder->rack_tab) ? TILE + GAP : 0;
    }
    scroll->wanted -= 2 * (TILE + GAP) * ui_wheel(ui, view);
    if (length > view.width) {
        Rect arrows = cut_right(&view, ui_target(ui, 28));
        cut_right(&view, GAP);
        float page = scalar_floor(view.width / (TILE + GAP)) * (TILE + GAP);
        Button on = {"rack.next", "More", .icon = ICON_NEXT, .icon_only = true,
                     .disabled = scroll->wanted >= length - view.width};
        Button back = {"rack.previous", "Earlier", .icon = ICON_BACK, .icon_only = true,
                       .disabled = scroll->wanted <= 0};
        scroll->wanted += ui_button(ui, cut_top(&arrows, 39), &on) ? page : 0;
        scroll->wanted -= ui_button(ui, cut_bottom(&arrows, 39), &back) ? page : 0;
    }
    ui_push_clip(ui, rect_inset(view, -4, -8));
    view.x -= ui_scroll_follow(ui, scroll, length - view.width);
    ARRAY_EACH (ware, &builder->stock) {
        if (text_equal(ware->tab, builder->rack_tab)) {
            Rect tile = cut_left(&view, TILE);
            cut_left(&view, GAP);
            if (ui_in_sight(ui, tile)) {
                draw_ware(builder, shell, tile, ware);
            }
        }
    }
    ui_pop_clip(ui);
}

static void draw_brushes(Builder *builder, Shell *shell, Rect rest) {
    static const Button brushes[] = {
        [STROKE_RAISE] = {"brush.raise", "Raise"},
        [STROKE_LOWER] = {"brush.lower", "Lower"},
        [STROKE_LEVEL] = {"brush.level", "Level", "Towards the height where the stroke began"},
        [STROKE_SMOOTH] = {"brush.smooth", "Smooth"},
        [BRUSH_POINT] = {"brush.point", "One point",
                         "Click the hills, and type that point's height"},
    };
    Ui *ui = &shell->ui;
    Rect row = cut_top(&rest, SIZE_BUTTON);
    for (int i = 0; i < COUNT_OF(brushes); i++) {
        Button button = brushes[i];
        button.chosen = builder->brush == i;
        if (ui_button(ui, rect_column(row, i, COUNT_OF(brushes), GAP), &button)) {
            builder->brush = i;
            builder->height = (SlotPath){""};
        }
    }
    cut_top(&rest, 10);
    rest = rect_inset(rest, 6, 1);
    Slot height = slot_find(&builder->draft.level, builder->height.text);
    if (builder->brush != BRUSH_POINT) {
        ui_text_left(ui, &rest, "Brush", TEXT_STRONG(), 12);
        ui_text(ui, cut_right(&rest, 52), ui_id("%g m", (double)builder->brush_radius).text,
                TEXT_VALUE(.align = ALIGN_RIGHT));
        ui_slider(ui, rest,
                  &(Slider){"brush.radius", "Brush", 1, 20, 0.5f, 5, .colour = COLOUR_MOVES},
                  &builder->brush_radius);
    } else if (*builder->height.text && height.record) {
        builder->rows.count = 0;
        ARRAY_PUSH(&builder->rows, (FormRow){ROW_NUMBER, builder->height, "Height", height.field});
        builder_draw_rows(builder, shell, &rest);
    } else {
        ui_text(ui, rest, "Click a point of the hills.", TEXT_BODY(.colour = COLOUR_MUTED));
    }
}

void builder_draw_rack(Builder *builder, Shell *shell, Rect room) {
    Ui *ui = &shell->ui;
    bool sculpting = builder->tool == BUILDER_SCULPT;
    Rect panel =
        rect_centred(cut_bottom(&room, HEIGHT),
                     scalar_min(room.width, sculpting ? 480 : 12 * (TILE + GAP) + 11), HEIGHT);
    shell->notice_bottom = panel.y - 44;
    ui_panel(ui, panel, PANEL_LIGHT);
    if (sculpting && builder->caving.air) {
        builder_draw_cave_brushes(builder, ui, rect_inset(panel, 8, 8));
        return;
    }
    if (sculpting) {
        draw_brushes(builder, shell, rect_inset(panel, 8, 8));
        return;
    }
    canvas_box(ui->canvas, (Rect){panel.x, panel.y, 16, 16}, (BoxStyle){.fill = COLOUR_PANEL});
    draw_tabs(builder, ui, (Rect){panel.x, panel.y - 32, panel.width, 32});
    draw_wares(builder, shell, rect_inset(panel, 8, 8));
}
