// The builder in a level that has air: air that goes on moving through every edit, and the brush
// that paints its cave.
#include "screens/builder/builder.h"

enum {
    MOST_TICKS_A_PASS = 4 // on a slow computer the air slows, and the brush does not
};

// The whole cave, between the tools and the rail, and between the bars and the rack.
static OrbitCamera facing_cave(const Ui *ui) {
    Rect clear = ui->area;
    cut_left(&clear, ui_fit(ui, 80, 108));
    cut_right(&clear, BUILDER_RAIL_WIDTH + ui_fit(ui, 28, 16));
    cut_top(&clear, ui_fit(ui, 110, 64));
    cut_bottom(&clear, 106);
    float metre = scalar_min(clear.width / (SLICE_WIDTH + 2), clear.height / (SLICE_HEIGHT + 2));
    OrbitCamera orbit = orbit_camera_side_on();
    float half_angle = orbit_camera_view(&orbit).field_of_view / 2;
    orbit.wanted.distance =
        ui->area.height / metre / 2 * scalar_cos(half_angle) / scalar_sin(half_angle);
    orbit.wanted.pitch = 0;
    orbit.shown = orbit.wanted;
    orbit_camera_pan(&orbit, vec2_scale(vec2_sub(rect_centre(clear), rect_centre(ui->area)),
                                        1 / ui->area.height));
    return orbit;
}

void builder_face_course(Builder *builder, const Ui *ui) {
    const Level *level = &builder->draft.level;
    if (level->layout.has_air) {
        builder->orbit = facing_cave(ui);
        return;
    }
    const float least_view = 30; // metres from the eye, so that there is room to build
    Bounds room = bounds_around(pose_apply(level_start(level), vec3(0, -1, 8)), vec3(6, 0, 8));
    builder->orbit =
        orbit_camera_survey(bounds_join(level_view_bounds(level), room), level->facing);
    builder->orbit.wanted.pitch = 0.68f;
    builder->orbit.wanted.distance = scalar_max(builder->orbit.wanted.distance * 1.3f, least_view);
    builder->orbit.shown = builder->orbit.wanted;
    orbit_camera_pan(&builder->orbit, vec2(-0.14f, -0.04f));
}

void builder_stop_air(Builder *builder) {
    air_destroy(builder->caving.air);
    builder->caving.air = NULL;
}

// The course's own air is still, and so costs nothing to make again. Its things feel the builder's.
void builder_start_course(Builder *builder, const Shell *shell) {
    const Catalogue *catalogue = shell->profile.catalogue;
    Caving *caving = &builder->caving;
    Level level = builder->draft.level;
    level.layout.slice.settle = 0;
    if (level.layout.has_air != builder->orbit.side_on) {
        builder_face_course(builder, &shell->ui);
        text_copy(builder->rack_tab, sizeof builder->rack_tab,
                  level.layout.has_air ? TAB_AIR : builder->stock.items[0].tab);
    }
    if (!level.layout.has_air) {
        builder_stop_air(builder);
    } else if (caving->air) {
        air_reshape(caving->air, &level.layout);
    } else {
        caving->air = air_create(&(AirDef){&level.layout});
    }
    playing_start(&builder->playing,
                  &(ChallengeDef){&level, NULL, catalogue, 1, .unseen = true, .stilled = true,
                                  .felt_air = caving->air},
                  NULL);
    run_view_borrow_air(builder->playing.view, caving->air, &caving->motes);
}

void builder_advance_course(Builder *builder, float seconds) {
    Caving *caving = &builder->caving;
    const Game *game = challenge_game(builder->playing.challenge);
    uint32_t before = game->tick;
    playing_advance(&builder->playing, NULL, seconds);
    for (int i = 0; caving->air && i < int_min((int)(game->tick - before), MOST_TICKS_A_PASS);
         i++) {
        air_step(caving->air);
        motes_step(&caving->motes, caving->air);
    }
}

// ---- The brush

static CaveStroke stroke_of(const Builder *builder, const Ui *ui, Vec3 from) {
    bool shifted = ui->modifiers & MODIFIER_SHIFT;
    return (CaveStroke){from, builder->aiming.sighting.surface, 1 + 2 * builder->caving.size,
                        builder->caving.digs == shifted};
}

void builder_paint_cave(Builder *builder, Shell *shell) {
    Aiming *aiming = &builder->aiming;
    // The press itself is no part of the gesture, so it would be a step of undo by itself.
    if (!aiming->sighting.has_surface || shell->ui.event.kind == EVENT_MOUSE_DOWN) {
        return;
    }
    if (draft_paint_cave(&builder->draft, stroke_of(builder, &shell->ui, aiming->start.surface))) {
        synth_cue(&shell->synth, CUE_ADJUST);
    }
    aiming->start = aiming->sighting;
}

void builder_draw_cave_brushes(Builder *builder, Ui *ui, Rect rest) {
    static const Button paints[] = {{"brush.rock", "Rock", "With Shift it digs"},
                                    {"brush.air", "Dig", "With Shift it adds rock"}};
    static const Button sizes[] = {{"brush.small", "One tile"},
                                   {"brush.medium", "Three across"},
                                   {"brush.large", "Five across"}};
    Caving *caving = &builder->caving;
    Rect top = cut_top(&rest, SIZE_BUTTON), bottom = cut_bottom(&rest, SIZE_BUTTON);
    for (int i = 0; i < COUNT_OF(paints); i++) {
        Button button = paints[i];
        button.chosen = caving->digs == i;
        if (ui_button(ui, rect_column(top, i, COUNT_OF(paints), 5), &button)) {
            caving->digs = i;
        }
    }
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Button button = sizes[i];
        button.chosen = caving->size == i;
        if (ui_button(ui, rect_column(bottom, i, COUNT_OF(sizes), 5), &button)) {
            caving->size = i;
        }
    }
}

// A dot on each tile, and a frame round those that the brush is over.
void builder_draw_tiles(const Builder *builder, Ui *ui) {
    const Vec3 half = {0, CAVE_TILE / 2, CAVE_TILE / 2};
    const Sighting *sighting = &builder->aiming.sighting;
    CaveStroke stroke = stroke_of(builder, ui, sighting->surface);
    for (int i = 0; i < CAVE_ROWS * CAVE_COLUMNS; i++) {
        int column = i % CAVE_COLUMNS, row = i / CAVE_COLUMNS;
        Vec3 centre = slice_tile_centre(column, row);
        Vec2 low, high;
        if (!camera_project(&builder->camera, ui->area, vec3_sub(centre, half), &low) ||
            !camera_project(&builder->camera, ui->area, vec3_add(centre, half), &high)) {
            continue;
        }
        Rect tile = rect_between(low, high);
        bool is_rock = slice_is_rock(&builder->draft.level.layout.slice, column, row);
        canvas_circle(ui->canvas, rect_centre(tile), is_rock ? 2 : 1,
                      colour_faded(COLOUR_WHITE, 0.45f));
        if (sighting->has_surface && cave_stroke_covers(stroke, column, row)) {
            Colour colour = stroke.is_rock ? COLOUR_CHOSEN : COLOUR_READS;
            canvas_box(
                ui->canvas, tile,
                (BoxStyle){colour_faded(colour, 0.25f), 4, .border = colour, .border_width = 2});
        }
    }
}
