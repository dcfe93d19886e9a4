#include "screens/builder/builder.h"

#include "machine/blueprint_file.h"
#include "machine/presets.h"
#include "scene/drafting.h"

static int latest_draft(const Builder *builder, const Profile *profile) {
    int listing = drafts_find(profile, builder->home.name.text);
    for (int i = profile->listings.count - 1; i >= 0 && listing < 0; i--) {
        listing = drafts_holds(&profile->listings.items[i]) ? i : listing;
    }
    return listing;
}

static void close_draft(Builder *builder) {
    playing_stop(&builder->playing);
    builder_stop_air(builder);
    draft_destroy(&builder->draft);
    builder->is_open = false;
}

static void hold_first_ware(Builder *builder) {
    ARRAY_EACH (ware, &builder->stock) {
        if (text_equal(ware->id, builder->draft.level.layout.has_air ? "fan" : "crate")) {
            builder_hold(builder, &ware->clip, ware->id);
            text_copy(builder->rack_tab, sizeof builder->rack_tab, ware->tab);
        }
    }
}

void builder_load(Builder *builder, Shell *shell, int listing) {
    close_draft(builder);
    builder->is_open = true;
    builder->home = drafts_home(&shell->profile, listing);
    Level level = {0};
    if (listing >= 0) {
        level_copy(&level, &shell->profile.listings.items[listing].level);
        // A copy of one of the campaign's is no longer of the campaign.
        for (int i = 0; i < 2 && !*builder->home.name.text; i++) {
            Slot slot = slot_find(&level, i ? "id" : "chapter");
            slot_set(&slot, NULL, NULL);
        }
    } else if (listing == DRAFT_NEW_CAVE) {
        caves_first_draft(&level);
    }
    builder->draft = draft_create(listing >= 0 || listing == DRAFT_NEW_CAVE ? &level : NULL);
    level_destroy(&level);
    builder->kept_revision = builder->draft.revision;
    builder->shown_revision = 0;
    builder->tested_machine = 0;
    builder->tab = PAGE_LEVEL;
    builder->height = builder->palette = (SlotPath){""};

    builder_face_course(builder, &shell->ui);
    hold_first_ware(builder);
    builder->tool = listing >= 0                ? BUILDER_SELECT
                    : listing == DRAFT_NEW_CAVE ? BUILDER_SCULPT
                                                : BUILDER_PLACE;
}

int builder_keep(Builder *builder, Shell *shell) {
    Level level;
    draft_finished(&level, &builder->draft);
    builder->kept_revision = builder->draft.revision;
    int listing = 0;
    Error error;
    bool saved = drafts_keep(&shell->profile, &builder->home, &level, &listing, &error);
    shell_check_saved(shell, saved, &error);
    return listing;
}

static void gather_machines(Builder *builder, Shell *shell) {
    collection_destroy(&builder->machines);
    const Profile *profile = &shell->profile;
    Collection shelves[] = {
        {0},
        collection_of_shelf(profile, SHELF_GARAGE, SERIES_MACHINE, &shell->troubles),
        collection_of_presets(profile->catalogue)};
    if (*builder->home.name.text) {
        ShelfName series = listing_series(&(Listing){.name = builder->home.name});
        shelves[0] = collection_of_shelf(profile, SHELF_DESIGNS, series.text, &shell->troubles);
    }
    for (int i = 0; i < COUNT_OF(shelves); i++) {
        ARRAY_EACH (shelved, &shelves[i]) {
            ARRAY_PUSH(&builder->machines, *shelved);
        }
        ARRAY_FREE(&shelves[i]);
    }
}

static void enter(void *state, Shell *shell) {
    Builder *builder = state;
    const Profile *profile = &shell->profile;
    if (builder->stock.count == 0) {
        builder->stock = stock_create();
        stock_add_air(&builder->stock);
        builder->brush_radius = 5;
    }
    int present = builder->is_open ? drafts_find(profile, builder->home.name.text) : -1;
    int wanted = shell->wants_draft ? shell->draft_wanted : DRAFT_LATEST;
    wanted = wanted == DRAFT_LATEST ? latest_draft(builder, profile) : wanted;
    if (present < 0 || wanted != present) {
        builder_load(builder, shell, wanted);
    } else if (draft_adopt_proof(&builder->draft, &profile->listings.items[present].level)) {
        builder->kept_revision = builder->draft.revision;
        builder->home = drafts_home(profile, present);
    }
    shell->wants_draft = false;
    builder->dialog = BUILDER_NO_DIALOG;
    builder->aiming = (Aiming){.arrived_at = shell->ui.pointer};
    gather_machines(builder, shell);
}

static void destroy(void *state) {
    Builder *builder = state;
    close_draft(builder);
    ARRAY_FREE(&builder->boxes);
    ARRAY_FREE(&builder->rows);
    blueprint_destroy(&builder->stand_in);
    stock_destroy(&builder->stock);
    level_destroy(&builder->held);
    collection_destroy(&builder->machines);
}

static void measure_things(Builder *builder, Shell *shell) {
    const Level *level = &builder->draft.level;
    ARRAY_FREE(&builder->boxes);
    builder->boxes = item_boxes_of(level);
    ARRAY_EACH (box, &builder->boxes) {
        if (item_is_in(box->item, "scenery")) {
            const Decoration *decoration = &level->layout.scenery.items[box->item.index];
            Bounds drawn = scene_decoration_bounds(shell->scene, *decoration);
            box->pose.position =
                pose_apply((Pose){decoration->position, box->pose.rotation}, bounds_centre(drawn));
            box->size = vec3_scale(bounds_half_size(drawn), 2);
        }
    }
}

// The draft is the level: after each change the course is built and set running afresh.
static void follow_draft(Builder *builder, Shell *shell) {
    const Level *level = &builder->draft.level;
    const Catalogue *catalogue = shell->profile.catalogue;
    if (builder->shown_revision == builder->draft.revision) {
        return;
    }
    builder->shown_revision = builder->draft.revision;
    measure_things(builder, shell);
    builder_start_course(builder, shell);
    blueprint_destroy(&builder->stand_in);
    if (!level->machine ||
        !blueprint_read(&builder->stand_in, level->machine, catalogue, NULL, NULL)) {
        preset_load(&builder->stand_in, level->layout.has_air ? STOCK_LANDER : "rover", catalogue,
                    NULL);
    }
}

static void draw_course(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    DraftView view = {builder->playing.view, builder->camera, playing_fraction(&builder->playing),
                      &builder->stand_in, level_start(&builder->draft.level)};
    Level offer = {0};
    if (builder_offer(builder, ui, &offer, &view.ghost_at)) {
        view.ghost = &offer.layout;
        offer.spawn = vec3_add(view.ghost_at, vec3_axis(1));
        view.start = text_equal(builder->ware, WARE_START) ? level_start(&offer) : view.start;
    }
    canvas_stage(ui->canvas, ui->area, scene_draft(shell->scene, &view));
    level_destroy(&offer);
    builder_draw_overlays(builder, shell);
}

static void pass(void *state, Shell *shell) {
    Builder *builder = state;
    Ui *ui = &shell->ui;
    // All that happens while a button is held down is one step of undo.
    draft_set_gesture(&builder->draft, ui->active != 0 && ui->event.kind != EVENT_MOUSE_DOWN);
    orbit_camera_advance(&builder->orbit, ui->seconds);
    builder->camera = orbit_camera_view(&builder->orbit);
    follow_draft(builder, shell);
    builder_follow_pointer(builder, shell);
    builder_answer_keys(builder, shell);
    follow_draft(builder, shell);
    builder_advance_course(builder, ui->seconds);
    if (shell->will_be_drawn) {
        draw_course(builder, shell);
    }
    builder_work_handles(builder, shell);
    builder_draw_bars(builder, shell);
    float margin = chrome_top_bar(ui).x;
    Rect room = rect_inset(ui->area, margin, margin);
    Rect rail = cut_right(&room, BUILDER_RAIL_WIDTH);
    cut_right(&room, margin);
    builder_draw_rack(builder, shell, room);
    builder_draw_rail(builder, shell, rail);
    if (shell->marks_wanted) {
        builder_mark_places(builder, shell);
    }
    builder_draw_dialog(builder, shell);
    bool mid_drag =
        ui->active && ui->event.kind != EVENT_MOUSE_UP && builder->draft.gesture_has_step;
    if (builder->kept_revision != builder->draft.revision && !mid_drag) {
        builder_keep(builder, shell);
    }
}

const Screen builder_screen = {sizeof(Builder), enter, pass, destroy, .help = &builder_help};
