// The builder's dialog of levels to open.
#include "scene/pictures.h"
#include "screens/builder/builder.h"
#include "ui/focus.h"
#include "ui/menu.h"

static bool draw_level(Shell *shell, Rect card, const Listing *listing, bool current) {
    Ui *ui = &shell->ui;
    WidgetId id = ui_id("open.%s", listing->name.text);
    Touch touch = ui_touch(ui, card, &(WidgetDef){id.text, listing->level.name});
    ui_well(ui, card,
            current ? COLOUR_CHOSEN_PALE : colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow));
    Rect words = rect_inset(cut_bottom(&card, 34), 10, 0);
    if (!drafts_holds(listing)) {
        ui_text_right(ui, &words, "as a copy", TEXT_SMALL(.colour = COLOUR_MUTED), 6);
    }
    ui_text(ui, words, listing->level.name, TEXT_STRONG());
    if (shell->will_be_drawn) {
        canvas_picture(ui->canvas, card,
                       scene_level_picture(shell->scene, &listing->level,
                                           (int)(card.width * ui->scale),
                                           (int)(card.height * ui->scale)),
                       (PictureStyle){RADIUS_BUTTON, CORNERS_BOTTOM});
    }
    return touch.clicked;
}

// Returns the listing that was chosen, or -1.
static int draw_shelf(Builder *builder, Shell *shell, Rect view) {
    Ui *ui = &shell->ui;
    const Profile *profile = &shell->profile;
    int count = 0, chosen = -1;
    ARRAY_EACH (listing, &profile->listings) {
        count += (listing->number > 0) == builder->levels_tab;
    }
    if (count == 0) {
        ui_text(ui, view, "What you build is kept here. So is a level whose code you paste.",
                TEXT_LEAD(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    CardGrid grid = chrome_grid_begin(ui, &builder->levels_scroll, view, vec2(210, 150), count);
    for (int i = 0, shown = 0; i < profile->listings.count; i++) {
        const Listing *listing = &profile->listings.items[i];
        if ((listing->number > 0) != builder->levels_tab) {
            continue;
        }
        Rect card = chrome_grid_card(&grid, shown++);
        if (ui_in_sight(ui, card) &&
            draw_level(shell, card, listing,
                       text_equal(listing->name.text, builder->home.name.text))) {
            chosen = i;
        }
    }
    chrome_grid_end(ui, &builder->levels_scroll, &grid);
    return chosen;
}

static bool draw_levels(Builder *builder, Shell *shell) {
    static const Button tabs[] = {{"levels.own", "Made by you"},
                                  {"levels.campaign", "The campaign"}};
    Ui *ui = &shell->ui;
    bool closed = false;
    Rect rest = ui_dialog(ui, "Levels", vec2(scalar_min(820, ui->area.width - 32), 580), &closed);
    Rect row = cut_top(&rest, SIZE_BUTTON);
    cut_top(&rest, 8);
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        Button tab = tabs[i];
        tab.chosen = builder->levels_tab == i;
        if (ui_button(ui, cut_left(&row, 124), &tab)) {
            builder->levels_tab = i;
            builder->levels_scroll = (Scroll){0};
        }
        cut_left(&row, 6);
    }
    if (ui_button(ui, cut_right(&row, 124),
                  &(Button){"levels.new", "New level", .icon = ICON_PLUS})) {
        drafting_open(shell, DRAFT_NEW);
    }
    cut_right(&row, 6);
    if (ui_button(ui, cut_right(&row, 124),
                  &(Button){"levels.cave", "New cave", .icon = ICON_MAIL})) {
        drafting_open(shell, DRAFT_NEW_CAVE);
    }
    cut_right(&row, 6);
    if (ui_button(ui, cut_right(&row, 124),
                  &(Button){"levels.paste", "Paste a code", .icon = ICON_CLIPBOARD})) {
        window_request_paste(ui->window);
        closed = true;
    }
    int chosen = draw_shelf(builder, shell, rest);
    ui_navigate(ui, "levels.new");
    if (chosen >= 0) {
        drafting_open(shell, chosen);
    }
    ui_arrived(ui);
    return closed;
}

void builder_draw_dialog(Builder *builder, Shell *shell) {
    if (builder->dialog == BUILDER_LEVELS && draw_levels(builder, shell)) {
        builder->dialog = BUILDER_NO_DIALOG;
    }
}
